import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SPECIES } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { deepestOpenTier } from '@/game/rods/tackle';
import { caughtOverall, sleepingAltars } from '@/save/collection';
import { parseSave } from '@/save/parse';

test('the finished save opens whole, with every species in its tank, every water open and every altar awake', () => {
  const { kind, save } = parseSave(readFileSync('docs/finished-save.json', 'utf8'));
  expect(kind).toBe('sound');
  const { progress } = save;
  expect(caughtOverall(progress)).toBe(128);
  expect(new Set(progress.tank.map(({ species }) => species))).toEqual(new Set(SPECIES.map(({ id }) => id)));
  expect(deepestOpenTier(progress.rods)).toBe(TIERS.length);
  expect(sleepingAltars(progress)).toEqual([]);
});
