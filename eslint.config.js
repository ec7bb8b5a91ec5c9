import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import ts from 'typescript-eslint';
import elc from './scripts/lint/message-rules.js';

/** What each folder may import, besides itself and libraries. docs/architecture.md gives the reasons. */
const mayImport = {
  schemas: [],
  engine: ['schemas'],
  pipeline: ['schemas', 'engine'],
  authoring: ['schemas', 'engine', 'pipeline'],
  components: ['schemas', 'engine'],
  editors: ['schemas', 'engine', 'pipeline', 'authoring', 'components', 'workshop-client'],
  apps: ['schemas', 'engine', 'pipeline', 'authoring', 'components', 'editors', 'workshop-client'],
  'workshop-client': ['schemas', 'engine', 'pipeline'],
  'workshop-server': ['schemas', 'engine', 'pipeline', 'authoring', 'workshop-client'],
  sdk: ['schemas', 'engine', 'pipeline', 'authoring', 'workshop-client', 'workshop-server'],
};
const pureFolders = ['schemas', 'engine'];
const tests = ['**/*.test.ts', '**/*.soak.ts', 'tests/**'];

const layers = Object.entries(mayImport).map(([folder, allowed]) => {
  const barred = [...Object.keys(mayImport), 'tests'].filter((name) => name !== folder && !allowed.includes(name));
  const patterns = [
    { regex: `^(#|(\\.\\./)+)(${barred.join('|')})/`, message: `${folder} may import: ${allowed.join(', ')}.` },
    { regex: '^lit/directives/unsafe-', message: 'Content is rendered as text, never as markup (MOD-095).' },
  ];
  if (pureFolders.includes(folder)) patterns.push({ regex: '^(node:|lit|comlink)', message: `${folder} is pure.` });
  return { files: [`${folder}/**`], ignores: tests, rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

const platformGlobals = Object.keys({ ...globals.browser, ...globals.node });
const unitId = 'MemberExpression[property.name="id"]';

const purity = {
  files: pureFolders.map((folder) => `${folder}/**`),
  ignores: tests,
  rules: {
    'no-restricted-globals': ['error', 'Date', 'Intl', 'globalThis', 'parseFloat', ...platformGlobals],
    'no-restricted-syntax': [
      'error',
      {
        selector: 'MemberExpression[property.name=/^(localeCompare|toLocale)/]',
        message: 'The rules never depend on a locale (MOD-545).',
      },
      {
        selector:
          'MemberExpression[object.name="Math"][property.name=/^(random|a?(sin|cos|tan)|atan2|exp|log|pow|hypot)/]',
        message: 'This differs between runs or platforms (AR-080).',
      },
      { selector: 'Literal[raw=/^[0-9]*\\.[0-9]/]', message: 'The rules use integers only (AR-080).' },
      {
        selector: `BinaryExpression:has(> ${unitId}):has(> Literal[raw=/^'./]), SwitchStatement > ${unitId}.discriminant`,
        message: 'The engine never branches on an id (US-060).',
      },
    ],
  },
};

export default ts.config(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  ts.configs.stylistic,
  lit.configs['flat/recommended'],
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser }, parserOptions: { projectService: true } },
    plugins: { elc },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 400, skipBlankLines: true, skipComments: true }],
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      // Lit binds an event listener to its host element.
      '@typescript-eslint/unbound-method': 'off',
      'elc/message-comment': 'error',
    },
  },
  { files: ['components/**', 'editors/**', 'apps/**'], ignores: tests, rules: { 'elc/no-hard-coded-text': 'error' } },
  ...layers,
  purity,
  { files: ['**/*.js', '**/assembly/**', ...tests], extends: [ts.configs.disableTypeChecked] },
  { files: tests, rules: { '@typescript-eslint/no-explicit-any': 'off', 'elc/message-comment': 'off' } },
  // AssemblyScript needs its annotations to choose a number type, and has no `for…of`.
  {
    files: ['**/assembly/**'],
    rules: {
      '@typescript-eslint/no-inferrable-types': 'off',
      '@typescript-eslint/prefer-for-of': 'off',
      '@typescript-eslint/consistent-generic-constructors': 'off',
    },
  },
  { files: ['schemas/wit/generated/**'], rules: { 'max-lines': 'off' } },
);
