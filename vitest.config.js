import { readdirSync, readFileSync } from 'node:fs';
import { mergeConfig } from 'vitest/config';
import { boundImports } from './scripts/testing/boundImports.js';
import site from './vite.config.ts';

const UNIT_TESTS = readdirSync(new URL('tests/unit', import.meta.url), { recursive: true })
  .filter((file) => file.endsWith('.test.js'))
  .map((file) => `tests/unit/${file.replaceAll('\\', '/')}`);

/** A test that mocks, or that changes a store or the save, needs modules of its own. */
const ISOLATED = UNIT_TESTS.filter(
  (file) =>
    file.startsWith('tests/unit/save/') ||
    /\bvi\.|\.setState\(/.test(readFileSync(new URL(file, import.meta.url), 'utf8')),
);

const project = (name, options) => ({ extends: true, test: { name, ...options } });

export default mergeConfig(site, {
  plugins: [boundImports()],
  test: {
    testTimeout: 60_000,
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // The rules make much short-lived garbage, and a larger nursery is swept less often.
    execArgv: ['--max-semi-space-size=64'],
    projects: [
      // These share their modules, which are then loaded and optimised once.
      project('unit', { include: ['tests/unit/**/*.test.js'], exclude: ISOLATED, isolate: false }),
      project('isolated', { include: ISOLATED }),
      project('slow', { include: ['tests/slow/*.test.js'], testTimeout: 300_000 }),
      project('pages', {
        include: ['tests/pages/**/*.test.jsx'],
        environment: 'jsdom',
        // Without a seed in the address, each water that a test moves to would be stocked at random.
        environmentOptions: { jsdom: { url: 'http://localhost/?seed=1' } },
        setupFiles: 'tests/pages/setup.js',
      }),
    ],
  },
});
