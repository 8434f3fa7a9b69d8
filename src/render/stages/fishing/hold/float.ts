import type { Vector3 } from 'three';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { point } from '@/render/actors/heroine/sculpt/shapes';
import type { CatchShape } from './CatchShape';
import { Drape, type Sag, STIFF } from './Drape';
import { bestOf, boundsOf, HEAD_LEFT, Placement } from './Placement';
import type { Footing } from './types';

/** Metres over the water that its back stands beside her. */
const STANDS = { least: 0.2, most: 0.55 };
/** Where along the skiff her right hand goes. */
export const HAND_X = -0.14;
/** A ray lifts its near wing to her, and lets the other down into the water. */
const wingsOf = (span: number): Sag => ({ head: -Math.min(0.8, 1.2 / span), tail: 1.1, belly: 0 });

/** How far ahead of her a point must be to clear the heeled hull, whichever way its bow points. */
function hullAhead({ x, y }: Vector3): number {
  // Her head is out over the gunwale.
  if (y > 0.42 && Math.abs(x - 0.06) < 0.3) return 1.08;
  if (y < -0.32 || Math.abs(x) > 2.2) return -Infinity;
  return lerp(0.45, 0.76, smoothstep(-0.32, 0.1, y)) * (1 - 0.4 * smoothstep(0.8, 2.2, Math.abs(x)));
}

const legsAhead = ({ x, y }: Vector3): number =>
  Math.abs(x) > 0.5 ? -Infinity : Math.abs(x) < 0.25 && y > 1.25 ? 0.6 : 0.42;

/** A round fish shows its flank, one as tall as a sunfish lies over, and a flat one lifts its near edge to her. */
export function rollOf({ build, length, whole, skin }: CatchShape): number {
  const { min, max } = boundsOf(whole);
  const width = boundsOf(skin).max.x * 2;
  if (build === 'ray') return -Math.min(0.25, 0.2 / length);
  if (build === 'flatfish' || build === 'broad') return -Math.min(0.6, 0.4 / width);
  return lerp(0.24, 0.8, smoothstep(0.55, 1.3, (max.y - min.y) / length));
}

/** Floats it with its eye out of the water, and as near to her as it can lie. */
export function float(
  shape: CatchShape,
  nosedIn: number,
  napeShare: number,
  { isAboard, water }: Footing,
): Placement {
  const { length, build } = shape;
  const isRay = build === 'ray';
  const drape = isRay
    ? new Drape(length, 'x', [-0.1 * length, 0.15 * length], wingsOf(length), [-length, 0])
    : new Drape(length, 'z', [-length, -0.15 * length], STIFF);
  const fish = new Placement(shape, drape, [
    isRay ? 0.1 : Math.min(0.1, 0.18 / length),
    HEAD_LEFT + nosedIn,
    rollOf(shape),
  ]);
  const trunk = boundsOf(shape.skin);
  const nape = point(0, 0, lerp(trunk.min.z, trunk.max.z, napeShare));
  const beside = isRay ? fish.skin[bestOf(fish.skin, ({ z }) => -z)] : fish.place(nape);
  fish.move(HAND_X - beside.x, 0, 0);

  const back = boundsOf(fish.skin.filter(({ x }) => Math.abs(x - HAND_X) < 0.1 + 0.03 * length)).max.y;
  const clear = isRay
    ? -0.08
    : Math.min(fish.eye.y - shape.eyeRadius - 0.08, fish.place(shape.mouth).y - 0.06);
  const stands = clamp(back - clear, STANDS.least, isRay ? Infinity : STANDS.most);
  const aground = isAboard ? -Infinity : Math.min(-boundsOf(fish.skin).min.y, 0.8 - back);
  fish.move(0, Math.max(water + stands - back, aground), 0);
  const ahead = isAboard ? hullAhead : legsAhead;
  fish.move(0, 0, Math.max(...fish.whole.map((each) => ahead(each) - each.z)));
  return fish;
}
