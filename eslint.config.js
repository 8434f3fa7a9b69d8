import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import rules from './.eslintrc.cjs';

const compat = new FlatCompat({
  baseDirectory: import.meta.dirname,
  recommendedConfig: js.configs.recommended,
});

export default [
  { ignores: ['dist', 'shots', 'test-results'] },
  { files: ['**/*.jsx'] },
  ...compat.config(rules),
];
