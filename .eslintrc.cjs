/** A layer may import only the layers after it. docs/architecture.md says what each one holds. */
const LAYERS = [
  'app',
  'pages',
  'scenes',
  'chart',
  'ui',
  'render',
  'audio',
  'play',
  'save',
  'game',
  'waters',
  'anatomy',
  'catalogue',
  'maths',
];
const DRAWS_IN_3D = ['scenes', 'render'];
const USES_REACT = ['app', 'pages', 'scenes', 'ui', 'play', 'save'];
const DETERMINISTIC = ['game', 'waters', 'anatomy', 'catalogue', 'maths'];

/** These drei helpers fetch from a CDN, and the game makes no outside request. */
const FETCHING_HELPERS = [
  'Environment',
  'Text',
  'useDetectGPU',
  'Cloud',
  'useGLTF',
  'useKTX2',
  'useMatcapTexture',
  'useNormalTexture',
];

/** Text nodes that a page translator would take from under the code. `src/ui/jsx` makes all other text safe. */
const LOOSE_TEXT = [
  'FunctionDeclaration[id.name=/^[A-Z]/] > TSTypeAnnotation :matches(TSStringKeyword, TSNumberKeyword)',
  'MemberExpression[property.name=/^(createTextNode|nodeValue|insertAdjacentText)$/]',
].map((selector) => ({
  selector,
  message: "A page translator would freeze this text. Return it as JSX, or set an element's textContent.",
}));

const insideLayers = (layers) => `^(@|(\\.\\.\\/)*\\.\\.)\\/(${layers.join('|')})(\\/|$)`;

function bansFor(layer) {
  const above = LAYERS.slice(0, LAYERS.indexOf(layer));
  return [
    above.length > 0 && {
      regex: insideLayers(above),
      message: `${layer}/ may import only the layers below it.`,
    },
    !DRAWS_IN_3D.includes(layer) && {
      regex: '^(three|postprocessing|@react-three)(\\/|$)',
      message: 'Only scenes/ and render/ import three.',
    },
    ['pages', 'chart', 'ui'].includes(layer) && {
      regex: insideLayers(DRAWS_IN_3D),
      message: 'Pages are DOM only: they meet a scene through a store in play/.',
    },
    !USES_REACT.includes(layer) && {
      regex: '^(react|react-dom|react-router-dom|zustand|framer-motion|@react-three)(\\/|$)',
      message: `${layer}/ is free of React.`,
    },
  ].filter(Boolean);
}

function layerRules(layer) {
  const bans = bansFor(layer);
  const shellBan = {
    regex: insideLayers(DRAWS_IN_3D),
    message: 'Load 3D code with import(), so that pages work before it arrives.',
  };
  return {
    files: [`src/${layer}/**/*.{ts,tsx}`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: layer === 'app' ? [...bans, shellBan] : bans,
          paths: [{ name: '@react-three/drei', importNames: FETCHING_HELPERS }],
        },
      ],
      'no-restricted-syntax': [
        'error',
        ...LOOSE_TEXT,
        ...bans.map(({ regex, message }) => ({
          selector: `ImportExpression[source.value=/${regex.replaceAll('\\/', '\\x2F')}/]`,
          message,
        })),
      ],
    },
  };
}

module.exports = {
  env: { browser: true, es2024: true },
  parserOptions: { ecmaVersion: 'latest', sourceType: 'module', ecmaFeatures: { jsx: true } },
  extends: ['eslint:recommended'],
  rules: { eqeqeq: 'error', 'prefer-const': 'error' },
  overrides: [
    {
      files: ['*.ts', '*.tsx', '*.jsx'],
      extends: ['plugin:@typescript-eslint/strict', 'plugin:@typescript-eslint/stylistic'],
    },
    {
      files: ['*.ts', '*.tsx'],
      rules: {
        '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      },
    },
    {
      files: ['src/**/*.{ts,tsx}'],
      extends: ['plugin:react-hooks/recommended', 'plugin:jsx-a11y/recommended'],
    },
    {
      // A scene's job is to mutate three.js objects from the frame loop.
      files: ['src/scenes/**/*.{ts,tsx}'],
      rules: { 'react-hooks/immutability': 'off', 'react-hooks/purity': 'off' },
    },
    {
      files: ['{src,dev,scripts}/**/*.{ts,tsx}'],
      plugins: ['import-x'],
      settings: {
        'import-x/extensions': ['.ts', '.tsx'],
        'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
        'import-x/resolver': 'typescript',
      },
      rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
    },
    ...LAYERS.map(layerRules),
    {
      files: DETERMINISTIC.map((layer) => `src/${layer}/**/*.{ts,tsx}`),
      rules: {
        'no-restricted-globals': [
          'error',
          'window',
          'document',
          'navigator',
          'localStorage',
          'performance',
          'Date',
        ],
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: 'Use a seeded source.' },
        ],
      },
    },
    { files: ['{scripts,bin,tests}/**/*.{js,jsx}', '*.config.*', '.eslintrc.cjs'], env: { node: true } },
  ],
};
