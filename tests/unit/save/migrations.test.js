import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { migrate, SAVE_VERSION } from '@/save/migrations';
import { parseSave } from '@/save/parse';

const fixtureOf = (version) =>
  readFileSync(new URL(`../../fixtures/saves/version-${version}.json`, import.meta.url), 'utf8');

test.each(Array.from({ length: SAVE_VERSION }, (_, index) => index + 1))(
  'version %i has a fixture, which opens whole',
  (version) => {
    expect(JSON.parse(fixtureOf(version)).version).toBe(version);
    const { kind, save } = parseSave(fixtureOf(version));
    expect(kind).toBe('sound');
    expect(save.progress).toEqual(JSON.parse(fixtureOf(SAVE_VERSION)).state);
  },
);

test.each([
  [1, [2, 3, 4]],
  [3, [4]],
  [4, []],
])('a version %i state goes through each later migration once, in order', (version, steps) => {
  const migrations = [2, 3, 4].map((to) => (state) => ({ steps: [...state.steps, to] }));
  expect(migrate({ steps: [] }, version, migrations)).toEqual({ steps });
});
