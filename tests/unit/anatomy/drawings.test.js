import { describe, expect, it } from 'vitest';
import { contoursOf } from '@/anatomy/drawing/contours';
import { silhouetteOf } from '@/anatomy/silhouette';
import { FORMS } from '@/anatomy/species';
import { specimenOf } from '@/anatomy/specimen';
import { polygonsOf } from './likeness';

const inksOf = (id, cursed) => specimenOf(id, cursed).plates.flatMap(({ inks }) => inks);

describe.each(Object.keys(FORMS))('%s', (id) => {
  it('has a silhouette that fills its box', () => {
    const { path, width, height } = silhouetteOf(id);
    const dots = polygonsOf(path).flat();
    const [xs, ys] = [0, 1].map((axis) => dots.map((dot) => dot[axis]));
    expect([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]).toEqual([
      0,
      0,
      width,
      height,
    ]);
    expect(Math.min(width, height)).toBeGreaterThan(3);
  });

  it('has a specimen of well-formed paths and colours', () => {
    const faulty = inksOf(id, false).filter(
      ({ path, color }) => /[^-\d.,MZ ]/.test(path) || !/^(#[\da-f]+|rgb\([\d ]+\))$/i.test(color),
    );
    expect(faulty).toEqual([]);
  });
});

describe('a curse', () => {
  it.each(['roach', 'bluegill', 'european-eel', 'rainbow-trout', 'giant-manta', 'great-barracuda'])(
    'adds well-formed paths to the drawing of a %s',
    (id) => {
      expect(inksOf(id, true).length).toBeGreaterThan(inksOf(id, false).length);
      expect(inksOf(id, true).filter(({ path }) => /[^-\d.,MZ ]/.test(path))).toEqual([]);
    },
  );

  it('keeps its shape with gentle dread, and loses its pall, cracks and stare', () => {
    const [full, gentle] = [false, true].map((isGentle) => specimenOf('bluegill', true, isGentle));
    const dreadfulOf = ({ plates }) => plates.flatMap(({ inks }) => inks.filter(({ dreadful }) => dreadful));
    expect(gentle.bounds).toEqual(full.bounds);
    expect(dreadfulOf(full)).not.toEqual([]);
    expect(dreadfulOf(gentle)).toEqual([]);
  });

  it('leaves a legend as it was designed', () => {
    expect(inksOf('gravebone', true)).toEqual(inksOf('gravebone', false));
  });
});

it('traces one contour round each patch, even one cut by the edge', () => {
  const values = [
    [0, 0, 0, 0, 1],
    [0, 1, 0, 0, 1],
    [0, 0, 0, 0, 0],
  ];
  const dots = values.map((column, x) => column.map((_, y) => [x, y]));
  const contours = contoursOf({ dots, values }, 0.5);
  expect(contours).toHaveLength(2);
  expect(contours.find((contour) => contour.length === 4).toSorted()).toEqual([
    [0.5, 1],
    [1, 0.5],
    [1, 1.5],
    [1.5, 1],
  ]);
});
