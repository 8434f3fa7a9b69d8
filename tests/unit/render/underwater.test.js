import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { QUALITY } from '@/render/core/quality';
import { sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { point, tube } from '@/render/environment/scenery/shapes/sweep';
import { findFootholds } from '@/render/environment/underwater/drawing/footholds';
import { findSpines } from '@/render/environment/underwater/drawing/spines';
import { addStone } from '@/render/environment/underwater/kit/forms';
import { Plot } from '@/render/environment/underwater/kit/Plot';
import { DEEP_LOOKS } from '@/render/environment/underwater/looks';
import { lookAtDepth } from '@/render/environment/underwater/looks/blend';
import { DEEP_SETS } from '@/render/environment/underwater/sets';
import { Underwater } from '@/render/environment/underwater/Underwater';
import { waterOf } from '@/waters';

const WATERS = [1, 2, 3, 4, 5, 6, 7, 8].map(waterOf);

function finish(work) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

test.each(WATERS)(
  '$id dresses only its own lies, and has looks in order of depth, none of them black',
  ({ id, lies }) => {
    expect(lies.map((lie) => lie.id)).toEqual(expect.arrayContaining(Object.keys(DEEP_SETS[id].lies)));
    const { depths } = DEEP_LOOKS[id];
    expect(depths.toSorted((one, other) => one.depth - other.depth)).toEqual(depths);
    expect(
      Math.min(...depths.flatMap(({ above, level, below }) => [...above, ...level, ...below])),
    ).toBeGreaterThan(0);
  },
);

test('looks blend between their depths, and hold beyond them', () => {
  const depths = [
    { depth: 2, moon: [8, 4, 2] },
    { depth: 6, moon: [0, 0, 0] },
  ];
  expect([0, 3, 9].map((depth) => lookAtDepth({ depths }, depth).moon)).toEqual([
    [8, 4, 2],
    [6, 3, 1.5],
    [0, 0, 0],
  ]);
});

test('the spine of each tube is its own path', () => {
  const builder = sceneryBuilder();
  tube(builder, { colour: [1, 1, 1] }, { path: [point(1, 0, 2), point(1, 3, 2)], radius: 0.5, sides: 4 });
  tube(builder, { colour: [1, 1, 1] }, { path: [point(7, 0, 0), point(9, 0, 0)], radius: 0.25, sides: 6 });
  const { spines } = finish(findSpines(builder));
  const spineOf = (vertex) => [...spines.subarray(4 * vertex, 4 * vertex + 4)];
  const near = (values) => values.map((value) => expect.closeTo(value));
  expect([0, 9, 10, 23].map(spineOf)).toEqual(
    [
      [1, 0, 2, 0.5],
      [1, 3, 2, 0.5],
      [7, 0, 0, 0.25],
      [9, 0, 0, 0.25],
    ].map(near),
  );
});

test('a pebble on the bed goes down with it, but neither a boulder nor a pebble on a ledge does', () => {
  const plot = new Plot(waterOf(1), QUALITY.low, DEEP_SETS.reedShallows);
  const bed = plot.onBed(0, -12);
  for (const [at, radius] of [
    [bed, 0.15],
    [bed, 2],
    [point(0, -2, -12), 0.15],
  ])
    addStone(plot, plot.set.rock, { at, radius });
  const { sheets } = finish(findSpines(plot.stone));
  const footholds = finish(findFootholds(plot, 'stone', sheets));
  const [pebble, boulder, perched] = sheets.map(({ last }) => ({
    range: footholds[2 * last],
    ground: footholds[2 * last + 1],
  }));
  expect(pebble).toEqual({ range: 15, ground: expect.closeTo(bed.y, 1) });
  expect(boulder).toEqual({ range: 1000, ground: -1000 });
  expect(perched).toEqual({ range: 15, ground: -1000 });
});

test('a later water supersedes one that is still being built, and brings no new material', async () => {
  const underwater = new Underwater(QUALITY.low);
  const materials = () => underwater.root.children.map(({ material }) => material.id);
  const before = materials();
  await Promise.all([
    underwater.show(waterOf(1), DEEP_SETS.reedShallows),
    underwater.show(waterOf(8), DEEP_SETS.abyss),
  ]);
  const [camera, focus] = [new PerspectiveCamera(), new Vector3(0, -29, -6)];
  camera.position.set(0, -29, -3);
  const frame = {
    time: 0,
    focus,
    lantern: focus,
    lanternStrength: 1,
    clear: 2,
    dread: 0,
    width: 320,
    height: 180,
    still: false,
  };
  underwater.update(camera, frame, 0);
  const { geometry, visible } = underwater.root.children.find(({ material }) => material.defines.GROUND);
  geometry.computeBoundingBox();
  expect(geometry.boundingBox.min.y).toBeLessThan(-29);
  expect(visible).toBe(true);
  expect(geometry.drawRange.count).toBeLessThan(geometry.index.count / 2);
  expect(materials()).toEqual(before);
});
