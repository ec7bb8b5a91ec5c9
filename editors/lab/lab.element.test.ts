import { expect } from 'chai';
import { html } from 'lit';
import { inThisThread } from '#pipeline/plugins/supervisor.ts';
import { failure } from '#pipeline/problem-error.ts';
import { verbatim } from '#schemas/message.ts';
import { error } from '#schemas/problem.ts';
import { expectAccessible, findAll, mount, until } from '#tests/support/element.ts';
import './lab-charts.ts';
import './lab-findings.ts';
import './lab-games.ts';
import { LabRun } from './lab-run.ts';

const units = [{ id: 'constructor', name: '<b>Pikes</b>', cost: 10 }];
const match: any = { map: { width: 8, height: 8 }, players: [{}, {}], setup: { unitSet: { units } } };

/** Seat 1 wins each game in 10 turns for each unit of its seed. Seat 2's AI faults on odd seeds. */
function runOf(games, isUnplayable) {
  async function play(_at, seed) {
    if (isUnplayable(Number(seed))) throw failure('MOD-620', verbatim('No map.'));
    return {
      ...{ seed, turns: 10 * seed, winner: 0, track: 'keys', estimate: { low: 20, likely: 30, high: 40 } },
      problems: seed % 2 ? [error('MOD-620', '/players/1', verbatim('It looped.'))] : [],
      units: new Map([['constructor', { built: 2, fielded: 2, destroyed: 30, captured: 1 }]]),
      holders: new Map(),
    };
  }
  const spawn: any = () => inThisThread({ prepare: async () => undefined, play });
  return new LabRun({ matches: [match], seed: '1', games }, { title: '', items: [] }, spawn);
}

const wordsIn = (element, selector) =>
  findAll(element, selector).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

describe('the Balance Lab', () => {
  it('reports faults with their seat and seeds, and leaves an unplayed game out of the figures', async () => {
    const run = runOf(8, (seed) => seed === 4);
    const findings = await mount(html`<elc-lab-findings .run=${run}></elc-lab-findings>`);
    await run.ended;
    await until(() => wordsIn(findings, '*').some((words) => words.includes('Seat 2. 4 games, first seed 1')));
    expect(wordsIn(findings, 'p').join()).to.contain('1 game could not be played');
    expect(wordsIn(findings, 'li').join()).to.contain('Seat 1 wins 100%').and.contain('median game lasts 50 turns');
    await expectAccessible(findings);
  });

  it('says so when it gives up', async () => {
    const run = runOf(100, () => true);
    await run.ended;
    const findings = await mount(html`<elc-lab-findings .run=${run}></elc-lab-findings>`);
    expect(wordsIn(findings, 'p').join()).to.contain('The run stopped early');
  });

  it('gives each chart a table, in which a unit’s name stays text', async () => {
    const run = runOf(3, () => false);
    await run.ended;
    const charts = await mount(html`<elc-lab-charts .run=${run}></elc-lab-charts>`);
    await until(() => findAll(charts, 'svg.chart').length === 5);
    await expectAccessible(charts);
    for (const toggle of findAll(charts, 'button[aria-pressed]')) toggle.click();
    await until(() => findAll(charts, 'table').length === 4);
    expect(wordsIn(charts, 'tbody tr > *').slice(-6)).to.deep.equal(['<b>Pikes</b>', '2', '100%', '100%', '1.5', '1']);
  });

  it('lists the longest game first on request, and asks for its replay', async () => {
    const run = runOf(20, () => false);
    await run.ended;
    let asked;
    const games = await mount(
      html`<elc-lab-games .run=${run} @elc-replay=${({ detail }) => (asked = detail)}></elc-lab-games>`,
    );
    const [order] = findAll(games, 'select');
    order.value = 'longest';
    order.dispatchEvent(new Event('change'));
    await games.updateComplete;
    findAll(games, 'td button')[0].click();
    expect(asked).to.deep.equal({ side: 0, seed: '20' });
  });
});
