import { closeBrackets, closeBracketsKeymap, completionKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, foldGutter, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Format } from '#pipeline/messages/formatter.ts';
import { messages } from '#schemas/message.ts';

/** CodeMirror knows each of its phrases by its English text. */
const phrases = messages('jsonPane.phrase', {
  /** Placeholder in the JSON pane's search bar. */
  find: 'Find',
  /** Placeholder in that search bar. */
  replaceWith: 'Replace',
  /** Button in that search bar. */
  next: 'next',
  /** Button in that search bar. */
  previous: 'previous',
  /** Button in that search bar, which selects every match. */
  all: 'all',
  /** Check box in that search bar. */
  matchCase: 'match case',
  /** Check box in that search bar. */
  regexp: 'regexp',
  /** Check box in that search bar. */
  byWord: 'by word',
  /** Button in that search bar. */
  replace: 'replace',
  /** Button in that search bar. */
  replaceAll: 'replace all',
  /** Button that closes that search bar. */
  close: 'close',
  /** Name of the list of completions. */
  completions: 'Completions',
  /** Tooltip in the margin. */
  fold: 'Fold line',
  /** Tooltip in the margin. */
  unfold: 'Unfold line',
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--elc-accent)' },
  { tag: tags.string, color: 'var(--elc-success)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--elc-side-b)' },
]);

// CodeMirror draws its lint marks from `data:` images, which the Content-Security-Policy does not admit.
const marks = (severity: 'error' | 'warning') => ({
  [`.cm-lintRange-${severity}`]: { backgroundImage: 'none', textDecoration: `underline wavy var(--elc-${severity})` },
  [`.cm-lint-marker-${severity}`]: {
    content: 'normal',
    background: `var(--elc-${severity})`,
    borderRadius: severity === 'error' ? '50%' : 0,
  },
});

const look = EditorView.theme({
  '&': { height: '100%', fontSize: '12px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--elc-mono)' },
  '.cm-gutters': { border: 0, background: 'var(--elc-sunken)', color: 'var(--elc-muted)' },
  '.cm-activeLine': { background: 'light-dark(#1b243508, #ffffff08)' },
  '.cm-cursor': { borderColor: 'var(--elc-text)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'var(--elc-accent-wash)',
  },
  '.cm-tooltip, .cm-panels': {
    borderColor: 'var(--elc-line)',
    background: 'var(--elc-raised)',
    color: 'var(--elc-text)',
  },
  '.cm-tooltip': { maxWidth: '28rem', fontFamily: 'var(--elc-font)' },
  '.cm-button, .cm-textfield': { background: 'var(--elc-surface)', fontSize: '100%' },
  '.cm-lint-marker': { width: '8px', height: '8px', margin: '4px 2px' },
  ...marks('warning'),
  ...marks('error'),
});

/** Editing JSON, with no history of its own: Undo is the project's. */
export function jsonSetup(t: Format): Extension {
  return [
    json(),
    lineNumbers(),
    foldGutter(),
    lintGutter(),
    drawSelection(),
    highlightActiveLine(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    syntaxHighlighting(colours),
    look,
    keymap.of([...closeBracketsKeymap, ...completionKeymap, ...defaultKeymap, ...searchKeymap, ...lintKeymap]),
    EditorState.phrases.of(Object.fromEntries(Object.values(phrases).map((phrase) => [phrase.text, t(phrase)]))),
  ];
}
