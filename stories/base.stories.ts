import '#components/base/dialog.ts';
import '#components/base/panes.ts';
import '#components/base/rule-link.ts';
import '#components/commands/command-palette.ts';
import '#components/commands/shortcut-list.ts';
import '#components/problems/problem-list.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { Redo2, Undo2 } from 'lucide';
import { action } from 'storybook/actions';
import { Form } from '#components/form/form.ts';
import { NoticeStack } from '#components/notices/notice-stack.ts';
import { checkShape } from '#engine/shape.ts';
import { defaultOf } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { withChanges } from '#schemas/json.ts';
import { manifestField } from '#schemas/manifest.ts';
import { verbatim } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import { unitField } from '#schemas/unit.ts';

export default { title: 'Components/Base' } satisfies Meta;

function liveForm(field: Field): Form {
  const form = Object.assign(new Form(), { field, value: defaultOf(field) });
  form.addEventListener('elc-change', ({ detail }) => {
    form.value = withChanges(form.value, detail.changes);
    form.problems = checkShape(field, form.value);
  });
  return form;
}

const group = verbatim('Project');
const commands = [
  { id: 'undo', label: verbatim('Undo'), group, icon: Undo2, keys: ['$mod+z'], run: action('undo') },
  { id: 'redo', label: verbatim('Redo'), group, icon: Redo2, keys: ['$mod+Shift+z'], run: action('redo') },
];
const problems = inFile('unitset.json', checkShape(unitField, { ...defaultOf(unitField), hits: 40, class: 'armor' }));

export const UnitForm: StoryObj = { render: () => liveForm(unitField) };
export const ManifestForm: StoryObj = { render: () => liveForm(manifestField) };
export const ProblemList: StoryObj = {
  render: () =>
    html`<elc-problem-list
      navigable
      fixable
      .problems=${problems}
      @elc-reveal-problem=${action('reveal')}
      @elc-fix-problem=${action('fix')}
    ></elc-problem-list>`,
};
export const RuleLink: StoryObj = { render: () => html`<elc-rule-link rule="US-140"></elc-rule-link>` };
export const CommandPalette: StoryObj = {
  render: () => html`<elc-command-palette .commands=${commands}></elc-command-palette>`,
};
export const ShortcutList: StoryObj = {
  render: () => html`<elc-shortcut-list .commands=${commands}></elc-shortcut-list>`,
};
export const Dialog: StoryObj = {
  render: () =>
    html`<elc-dialog
      heading="Add a unit"
      confirm="Add"
      @elc-confirm=${action('confirm')}
      @elc-dismiss=${action('dismiss')}
      ><label>Id <input autofocus value="new_unit" /></label
    ></elc-dialog>`,
};
export const Panes: StoryObj = {
  render: () =>
    html`<elc-panes name="story" style="block-size: 20rem"
      ><p slot="side">List</p>
      <p>Work</p></elc-panes
    >`,
};
export const Notices: StoryObj = {
  render() {
    const stack = new NoticeStack();
    stack.show({ kind: 'error', message: problems[0]!.message, rule: problems[0]!.rule });
    stack.show({
      kind: 'info',
      message: verbatim('Deleted Tanks.'),
      action: { label: verbatim('Undo'), run: action('undo') },
    });
    return stack;
  },
};
