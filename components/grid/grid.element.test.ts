import { expect } from 'chai';
import { html } from 'lit';
import { columnsOf, withValue } from '#engine/cells/columns.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { valueAt } from '#schemas/json.ts';
import { unitField } from '#schemas/unit.ts';
import { expectAccessible, mount, until } from '#tests/support/element.ts';
import './grid.ts';

const columns = columnsOf(unitField).map((column) => ({ ...column, value: (row) => valueAt(row, column.pointer) }));
const at = (name) => columns.findIndex((column) => column.name === name);
const unit = (index) => ({ ...defaultOf(unitField), id: `u${index}`, name: `Unit ${index}`, cost: 10 + (index % 900) });

async function liveGrid(count = 4) {
  const rows = Array.from({ length: count }, (_, index) => unit(index));
  const grid = await mount(
    html`<elc-grid label="Units" style="height:400px" .rows=${rows} .columns=${columns}></elc-grid>`,
  );
  const steps = [];
  grid.addEventListener('elc-grid-edit', ({ detail }) => {
    const next = [...grid.rows];
    for (const { row, column, value } of detail.edits)
      next[row] = withValue(unitField, next[row], columns[column].pointer, value);
    grid.rows = next;
    steps.push(grid.t(detail.label));
  });
  await until(() => grid.viewport.height > 0);
  grid.focus();
  const find = (selector) => grid.shadowRoot.querySelector(selector);
  const press = (key, options?) => {
    grid.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, ...options }));
    return grid.updateComplete;
  };
  const type = async (typed) => {
    await press(typed[0]);
    find('.editor').value = typed;
    await press('Enter');
  };
  const clipboard = async (name, content?) => {
    const clipboardData = new DataTransfer();
    if (content !== undefined) clipboardData.setData('text/plain', content);
    document.dispatchEvent(new ClipboardEvent(name, { clipboardData }));
    await grid.updateComplete;
    return clipboardData.getData('text/plain');
  };
  const all = (name) => grid.rows.map((row) => row[name]);
  return { grid, steps, find, press, type, clipboard, all, status: () => find('[role=status]').textContent };
}

describe('elc-grid', () => {
  it('refuses a number out of range, and keeps the editor open', async () => {
    const { grid, find, type, press, all, status } = await liveGrid();
    await grid.reveal(1, at('hits'));
    await type('21');
    expect(status()).to.contain('u1: Hits is 21, but must be from 1 to 20.');
    find('.editor').value = '12.0';
    await press('Enter');
    expect(all('hits')).to.deep.equal([3, 12, 3, 3]);
    expect(grid.view.cursor.row).to.equal(2);
    await expectAccessible(grid);
  });

  it('calculates over a selection as one step, or not at all', async () => {
    const { grid, steps, press, type, all, status } = await liveGrid();
    await grid.reveal(0, at('cost'));
    await press(' ', { ctrlKey: true });
    await type('×1.5');
    expect(all('cost')).to.deep.equal([15, 17, 18, 20]);
    await type('*55');
    expect(status()).to.contain('Nothing was changed. u3: Cost is 1100');
    expect(steps).to.deep.equal(['Apply ×1.5 to 4 cells']);
  });

  it('pastes blocks, fills a selection, follows a header and refuses what does not fit', async () => {
    const { grid, press, clipboard, all, status } = await liveGrid();
    await grid.reveal(0, at('cost'));
    await clipboard('paste', '30\t2\r\n40\t3\r\n');
    expect([all('cost'), all('upkeep')]).to.deep.equal([
      [30, 40, 12, 13],
      [2, 3, 1, 1],
    ]);
    await clipboard('paste', 'Defence\thits\n7\t8');
    expect([all('def')[0], all('hits')[0]]).to.deep.equal([7, 8]);
    await clipboard('paste', '1\n2\n3\n4\n5');
    expect(status()).to.contain('5 rows by 1 column');
    await press('ArrowDown', { shiftKey: true, ctrlKey: true });
    await clipboard('paste', '9');
    expect(all('cost')).to.deep.equal([9, 9, 9, 9]);
  });

  it('copies text so that it cannot become a formula, and takes it back unchanged', async () => {
    const { grid, type, clipboard, all } = await liveGrid();
    await grid.reveal(0, at('name'));
    await type('=1+1');
    await grid.reveal(0);
    const copied = await clipboard('copy');
    expect(copied).to.equal(`"'=1+1"`);
    await grid.reveal(1);
    await clipboard('paste', copied);
    expect(all('name').slice(0, 2)).to.deep.equal(['=1+1', '=1+1']);
  });

  it('edits the right rows when sorted and filtered, and leaves them in place', async () => {
    const { grid, type, press, all } = await liveGrid();
    grid.arrange({ filter: 'cost > 10 infantry', sort: { name: 'cost', descending: true } });
    await grid.reveal(3, at('cost'));
    expect(grid.model.order).to.deep.equal([3, 2, 1]);
    await type('1');
    expect([all('cost'), grid.model.order]).to.deep.equal([
      [10, 11, 12, 1],
      [3, 2, 1],
    ]);
    await grid.reveal(2, at('capture'));
    await press(' ');
    grid.arrange({ filter: 'capture' });
    await grid.updateComplete;
    expect(grid.model.order).to.deep.equal([2]);
  });

  it('draws only what shows of 200,000 rows', async () => {
    const { grid, find, press } = await liveGrid(200_000);
    await press('End', { ctrlKey: true });
    expect(find('[aria-rowindex="200001"] [role=rowheader]').textContent).to.contain('u199999');
    expect(grid.shadowRoot.querySelectorAll('[role=gridcell]').length).to.be.below(500);
  });
});
