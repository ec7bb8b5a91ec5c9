import '#editors/language/language-picker.ts';
import '#editors/translation/translation-editor.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import { translationItem } from '#authoring/translation/translation.ts';
import { inProject } from './support.ts';

export default { title: 'Editors/Translation' } satisfies Meta;

const string = {
  key: 'ui.example',
  source: '{count, plural, one {# city} other {# cities}} taken',
  comment: 'A line of the dispatch.',
};
const entry = {
  key: string.key,
  text: '{count, plural, one {# город} other {# городов}}',
  source: '{count, plural, one {# city} other {# cities}}',
};
const translation = { strings: { [entry.key]: entry.text }, sources: {} };

export const Editor: StoryObj = {
  render: () => inProject(() => html`<elc-translation-editor .item=${translationItem('de')}></elc-translation-editor>`),
};
export const StaleString: StoryObj = {
  render: () =>
    html`<elc-string-panel
      locale="ru"
      .string=${string}
      .entry=${entry}
      @elc-translate=${action('translate')}
    ></elc-string-panel>`,
};
export const List: StoryObj = {
  render: () =>
    html`<elc-string-list
      style="block-size: 12rem"
      .strings=${[string]}
      .rows=${[0]}
      .translation=${translation}
    ></elc-string-list>`,
};
export const LanguagePicker: StoryObj = { render: () => html`<elc-language-picker></elc-language-picker>` };
