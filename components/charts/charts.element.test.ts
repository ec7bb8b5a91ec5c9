import { expect } from 'chai';
import { html } from 'lit';
import { counterWebOf } from '#engine/balance/counter-web.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { verbatim } from '#schemas/message.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitField } from '#schemas/unit.ts';
import { expectAccessible, findAll, mount, until } from '#tests/support/element.ts';
import './cost-power-chart.ts';
import './counter-graph.ts';
import './counter-matrix.ts';
import './slope-chart.ts';

/** Each unit is stronger than those before it. */
const units = [1, 6, 30].map((atkLand) => ({
  ...defaultOf(unitField),
  id: `u${atkLand}`,
  name: `<b>${atkLand}`,
  atkLand,
}));
const roster = { units, shown: [0, 1, 2], web: counterWebOf(units, { terrainSet: defaultOf(terrainSetField) }) };
const size = 'width:500px;height:500px';

function heard(element, name) {
  const details = [];
  element.addEventListener(name, ({ detail }) => details.push(detail));
  return details;
}

describe('the balance charts', () => {
  it('draw an arrow for each win, which opens its pairing', async () => {
    const graph = await mount(
      html`<elc-counter-graph style=${size} .roster=${roster} .selected=${1}></elc-counter-graph>`,
    );
    const pairings = heard(graph, 'elc-pick-pairing');
    await until(() => findAll(graph, '.edge').length === 3);
    for (const look of ['wins', 'loses']) findAll(graph, `.edge.${look}`)[0].dispatchEvent(new Event('click'));
    expect(pairings).to.deep.equal([
      { attacker: 1, defender: 0 },
      { attacker: 2, defender: 1 },
    ]);
    expect(findAll(graph, '.unit').map((unit) => unit.ariaLabel)).to.include('<b>30: beats 2, loses to 0');
    await expectAccessible(graph);
  });

  it('colour a gain and a loss apart, and tell which cell is clicked', async () => {
    const colours = '--elc-side-a:blue;--elc-side-b:red;--elc-line:white';
    const matrix = await mount(
      html`<elc-counter-matrix style="${size};${colours}" .roster=${roster}></elc-counter-matrix>`,
    );
    const pairings = heard(matrix, 'elc-pick-pairing');
    const [canvas] = findAll(matrix, 'canvas');
    const pointOf = (row, column) => [100 + 56 * column + 50, 100 + 30 * row + 4];
    const blueOverRed = (row, column) => {
      const [red, , blue] = canvas.getContext('2d').getImageData(...pointOf(row, column), 1, 1).data;
      return blue - red;
    };
    await until(() => blueOverRed(2, 0) > 100 && blueOverRed(0, 2) < -100);
    const { left, top } = canvas.getBoundingClientRect();
    const [x, y] = pointOf(2, 1);
    canvas.dispatchEvent(new MouseEvent('click', { clientX: left + x, clientY: top + y }));
    expect(pairings).to.deep.equal([{ attacker: 2, defender: 1 }]);
  });

  it('mark the units above their power ceiling', async () => {
    const chart = await mount(html`<elc-cost-power-chart style=${size} .roster=${roster}></elc-cost-power-chart>`);
    const dotsIn = (selector) => findAll(chart, selector)[0]?.getAttribute('d').match(/M/g).length;
    await until(() => dotsIn('.dots') === 2);
    expect(dotsIn('.dots.outside')).to.equal(1);
    await expectAccessible(chart);
  });

  it('give one line to all that made the same move', async () => {
    const slopes = [
      { name: 'A', from: 0, to: 1 },
      { name: 'B', from: 0, to: 1 },
      { name: 'C', from: 1, to: 0 },
    ];
    const chart = await mount(
      html`<elc-slope-chart
        label="Moves"
        .levels=${['Low', 'High'].map(verbatim)}
        .slopes=${slopes}
      ></elc-slope-chart>`,
    );
    await until(() => findAll(chart, '.slope').length > 0);
    expect(findAll(chart, '.slope text').map((label) => label.textContent.trim())).to.deep.equal(['C', 'A +1']);
  });
});
