import { describe, expect, it } from 'vitest';
import { Body } from '@/anatomy/Body';
import { anal, dorsal, tail } from '@/anatomy/fins';
import { raysOf } from '@/anatomy/finShape';
import { formOf, resolveForm } from '@/anatomy/form';
import { PLANS } from '@/anatomy/plans';
import { FORMS } from '@/anatomy/species';
import { shading } from '@/anatomy/vocabulary';
import { SPECIES } from '@/catalogue/species';

const plan = {
  profile: [
    [0, 0, 0, 0],
    [40, 12, -12, 6],
    [100, 4, -4, 0.1],
  ],
  mouth: { corner: [10, -2], teeth: { count: 4, length: 1 } },
  eye: { x: 9, y: 2, radius: 2 },
  gill: { x: 25 },
  skin: { shading: shading('#000000 #444444 #888888 #cccccc #ffffff') },
  fins: {
    dorsal: dorsal([40, 60], [10, 5], [60, 20], 12),
    anal: anal([70, 80], [8, 4], [50, 20], 8),
    tail: tail([20, 12, 20], [30, -30]),
  },
};
const resolve = (entry) => resolveForm('minnow', plan, { plan: 'plain', ...entry });

describe('a form', () => {
  it('merges records, replaces arrays and drops nulls', () => {
    const form = resolve({
      mouth: { corner: [14, -3], teeth: null },
      eye: { radius: 3 },
      fins: { dorsal: null },
    });
    expect(form.eye).toMatchObject({ x: 9, radius: 3 });
    expect(form.mouth.corner).toEqual([14, -3]);
    expect(form.mouth).not.toHaveProperty('teeth');
    expect(Object.keys(form.fins)).toEqual(['anal', 'tail']);
    expect(plan.mouth.teeth.count).toBe(4);
  });

  it('styles every fin with `all`, new ones too, unless the fin says otherwise', () => {
    const { fins } = resolve({
      fins: {
        all: { color: '#111111' },
        tail: { color: '#222222' },
        dorsal2: dorsal([70, 80], [5, 3], [40, 20], 6),
      },
    });
    expect([fins.dorsal.color, fins.dorsal2.color, fins.tail.color]).toEqual([
      '#111111',
      '#111111',
      '#222222',
    ]);
  });

  it('hangs an anal fin downward whichever sign its angles have', () => {
    for (const angle of [
      [50, 20],
      [-50, -20],
    ]) {
      const form = resolve({ fins: { anal: { angle } } });
      const ray = raysOf(new Body(form), form.fins.anal)(0.5);
      expect(ray.at(1).y).toBeLessThan(ray.at(0).y);
    }
  });

  it('says what is missing', () => {
    expect(() => resolve({ eye: { radius: null } })).toThrow('"minnow" lacks eye.radius');
    expect(() => resolve({ fins: { pelvic: { color: '#111111' } } })).toThrow('fins.pelvic.length');
    expect(() => formOf('constructor')).toThrow('No anatomy is described for the species "constructor"');
  });
});

describe('the roster', () => {
  it('has one entry for each species in the catalogue, and no other', () => {
    expect(Object.keys(FORMS).sort()).toEqual(SPECIES.map(({ id }) => id).sort());
  });

  it('uses every plan', () => {
    const used = new Set(Object.values(FORMS).map((entry) => entry.plan));
    expect([...used].sort()).toEqual(Object.keys(PLANS).sort());
  });

  it('has profiles that run in order from snout to tail base, with the back above the belly', () => {
    const isSound = (rows) =>
      rows[0][0] === 0 &&
      rows.at(-1)[0] === 100 &&
      rows.every(
        ([x, back, belly, half], index) =>
          back >= belly && half >= 0 && (index === 0 || x > rows[index - 1][0]),
      );
    expect(Object.keys(FORMS).filter((id) => !isSound(formOf(id).profile))).toEqual([]);
  });
});
