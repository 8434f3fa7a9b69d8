import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SPECIES } from '@/catalogue/species';
import { residentsOf } from '@/pages/aquarium/residents';
import { swimmersOf } from '@/play/view/swimmers';
import { shineOf } from '@/render/stages/tank/lights/shineOf';

const finished = residentsOf(JSON.parse(readFileSync('docs/finished-save.json', 'utf8')).state.tank);

describe.each([150, 500])('All waters, with room for %i', (room) => {
  const swimmers = swimmersOf('all', finished, room);
  const bests = SPECIES.map((kind) => finished.find(({ species }) => species === kind));

  it('shows the best of every species, which is cursed only if she has no other', () => {
    expect(bests.filter((best) => !swimmers.includes(best))).toEqual([]);
    const hasClean = ({ species }) => finished.some((each) => each.species === species && !each.fish.cursed);
    expect(swimmers.filter((each) => each.fish.cursed && hasClean(each))).toEqual([]);
  });

  it('adds only shoals', () => {
    const others = swimmers.filter((each) => !bests.includes(each));
    expect(others.length).toBeGreaterThan(20);
    expect(new Set(others.map(({ species }) => species.habit))).toEqual(new Set(['shoal']));
  });
});

it('a water’s own gallery shows every fish that it has room for', () => {
  const twilight = finished.filter(({ species }) => species.tier === 7);
  expect(swimmersOf(7, twilight, 150)).toEqual(twilight);
});

it('fish with light organs shine, and a plain one does not', () => {
  const strengthOf = (id) => shineOf(finished.find(({ species }) => species.id === id))?.strength;
  const ids = ['humpback-anglerfish', 'spotted-lanternfish', 'sloanes-viperfish', 'abyssal-grenadier'];
  expect(ids.map(strengthOf)).toEqual([1, 1, 1, undefined]);
});
