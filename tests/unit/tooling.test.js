import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { against, ratioOf } from '../../scripts/bench/figures.js';
import { CHUNKS } from '../../scripts/site/chunks.js';

const groupOf = (path) =>
  CHUNKS.find(({ test }) => (test instanceof RegExp ? test.test(path) : test(path)))?.name;

test("only the project's own `src` decides which file a module is built into", () => {
  expect(groupOf(resolve('src/game/step.ts'))).toBe('rules');
  expect(groupOf(resolve('/usr/src/game/src/pages/rods/RodsPage.tsx'))).toBeUndefined();
  expect(groupOf(resolve('node_modules/other/src/main.js'))).toBeUndefined();
});

test('a figure is over its budget even when it is printed as equal to it', () => {
  expect(against(ratioOf([[2001, 1000]]), 2)).toBe('2 / 2 OVER');
  expect(against(ratioOf([[2000, 1000]]), 2)).toBe('2 / 2');
});
