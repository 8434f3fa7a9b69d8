import { Vector3 } from 'three';
import { SKIFF } from '@/waters/measures';

/** On a low, wide screen the fight's lens keeps to the right two fifths, and the buttons lie under it. In clip space. */
const LENS = { left: 0.2, top: 0 };
/** Round the gunwale, in metres to starboard and ahead. */
const HULL = [
  [0, SKIFF.bow],
  ...[-1, 1].flatMap((side) => [
    [0.35 * side * SKIFF.beam, 0.55 * SKIFF.bow],
    [0.5 * side * SKIFF.beam, 0],
    [0.35 * side * SKIFF.beam, -SKIFF.stern],
  ]),
];

function hullOf({ x, z, heading }) {
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  return HULL.map(
    ([aside, ahead]) =>
      new Vector3(x + sin * ahead + cos * aside, SKIFF.gunwale, z - cos * ahead + sin * aside),
  );
}

export const isUnderLens = (skiff, camera) =>
  hullOf(skiff)
    .map((point) => point.project(camera))
    .some(({ x, y }) => x > LENS.left && y < LENS.top);
