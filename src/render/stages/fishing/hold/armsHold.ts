import { Line3, Vector3 } from 'three';
import { samples } from '@/maths/curves';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { KeyPose, Palm } from '@/render/actors/heroine/motion/keyPose';
import { HAND_SHAPES } from '@/render/actors/heroine/rig/handShapes';
import { LEFT, RIGHT } from '@/render/actors/heroine/rig/joints';
import { point, type Triple } from '@/render/actors/heroine/sculpt/shapes';
import type { Build, CatchShape } from './CatchShape';
import { Drape, type Sag } from './Drape';
import { bustOf, kneelingFeet, lookingAt, ROD_BEHIND, shortOf, STANDING_FEET, type Trunk } from './figure';
import { bestOf, boundsOf, HEAD_LEFT, Placement } from './Placement';
import type { Footing, Hold } from './types';

/** Metres between her palms. */
const APART = { least: 0.17, most: 0.56 };
/** Heights as she stands: of a light and a heavy fish's middle, the most for its fins under her chin, and the least for a palm. */
const HEIGHT = { light: 1.27, heavy: 1.17, fins: 1.39, palm: 0.99 };
/** The room that her chest and skirt take ahead of her, and to each side. */
const FRONT = { depth: 0.2, halfWidth: 0.3 };
/** How much lower she is on her knees. */
const KNEELING = 0.47;
/** In the skiff: the heights of the thwarts and the gunwale, with room to spare, and how far ahead of her its side begins. */
const INBOARD = { thwarts: 0.27, gunwale: 0.44, side: 0.42 };
/** The gunwale's rise toward either end, for each metre beyond the first. */
const SHEER = 0.4;
const RAISED_THIGH = { axis: new Line3(point(-0.05, 0.48, 0), point(-0.24, 0.49, 0.38)), radius: 0.125 };
/** With a shorter fish the picture ends at her waist, and a raised knee would only poke into it. */
const SHOWS_KNEES = 0.85;
/** Metres that a fin may hang below the fish's middle, or else below the lowest of its trunk. */
const DROOP = { free: 0.68, pastTrunk: 0.15 };
const FULL_SAG_KILOGRAMS = 12;
/** Radians. A fish too deep to fit under her chin is looked over: from so much higher for each metre too many. */
const ELEVATION = { usual: 0.03, perMetre: 2, most: 0.28 };

const TURNS: Partial<Record<Build, Triple>> = {
  // Flat fish show their backs, or they would be slivers. A ray is held up by its wings, nose high.
  flatfish: [0.14, HEAD_LEFT, -1.2],
  broad: [0.2, HEAD_LEFT + 0.1, -0.75],
  ray: [1.2, 0, 0.08],
  slender: [0.16, HEAD_LEFT + 0.1, 0],
  curled: [0.06, HEAD_LEFT + 0.1, 0],
};
const USUAL_TURN: Triple = [0.24, HEAD_LEFT + 0.13, -0.03];

function sagOf({ build, kilograms, length, skin }: CatchShape): Sag {
  if (build === 'slender') return { head: 1.5, tail: 5, belly: 0.62 };
  if (build === 'curled') return { head: 0.4, tail: 2, belly: 0 };
  if (build === 'ray') return { head: 1.5, tail: 1.5, belly: 0 };
  const { min, max } = boundsOf(skin);
  // A deep body is a stiff one.
  const supple = smoothstep(0.36, 0.14, Math.max(max.y - min.y, max.x - min.x) / length);
  const limp = supple * lerp(0.25, 1, smoothstep(0, 1, Math.sqrt(kilograms / FULL_SAG_KILOGRAMS)));
  return { head: 1.1 * limp, tail: 2.6 * limp, belly: 0.2 * limp };
}

/** Where on its own axis her hands go: either side of its middle of mass, as far apart as is easy. */
function gripOf({ build, length, skin }: CatchShape): [number, number] {
  if (build === 'ray') return [-0.24 * length, 0.24 * length];
  const { min, max } = boundsOf(skin);
  const trunk = max.z - min.z;
  const apart = clamp(0.5 * trunk, APART.least, APART.most);
  const middle = min.z + trunk * (build === 'slender' ? 0.37 : lerp(0.5, 0.43, smoothstep(1, 1.6, trunk)));
  return [middle - apart / 2, middle + apart / 2];
}

/** A tail that trails far, as a cursed one may, is let down only so far as keeps it out of the skiff. */
function drapedOf(shape: CatchShape): Placement {
  const { build } = shape;
  const sag = sagOf(shape);
  for (let tail = sag.tail; ; tail *= 0.7) {
    const drape = new Drape(shape.length, build === 'ray' ? 'x' : 'z', gripOf(shape), { ...sag, tail });
    const fish = new Placement(shape, drape, TURNS[build] ?? USUAL_TURN);
    const lowest = Math.min(-DROOP.free, boundsOf(fish.skin).min.y - DROOP.pastTrunk);
    if (boundsOf(fish.whole).min.y > lowest || tail < 0.3) return fish;
  }
}

/** The lowest skin at a place on its axis, and a little toward the picture, so that her fingers come round its flank. */
function underside({ shape, drape, skin }: Placement, along: number): Vector3 {
  const off = (index: number): number => shape.skin[index][drape.axis] - along;
  return skin[bestOf(skin, ({ y, z }, index) => 0.2 * z - y - (60 / shape.length) * off(index) ** 2)];
}

function palmAt(at: Vector3, side: 1 | -1, { shape, quaternion }: Placement): Palm {
  const slope = shape.build === 'ray' ? -0.5 * side : 0.8 * point(0, 0, -1).applyQuaternion(quaternion).y;
  const { min, max } = boundsOf(shape.skin);
  // Fingers that came far up its flank would hide a shallow fish.
  const wrap = lerp(-0.22, 0.45, smoothstep(0.07, 0.2, Math.max(max.x - min.x, max.y - min.y)));
  return {
    at: at.toArray(),
    facing: [-slope, 1, -wrap],
    pointing: [-0.1 * side, wrap, 1],
    elbow: [side, -0.7, -0.25],
    shape: HAND_SHAPES.cradle,
  };
}

/** Her legs if she can kneel with the fish inside the skiff: on one knee, or on both where it would lie on the raised one. */
function kneelFor({ whole, shape }: Placement, hips: Triple): KeyPose['feet'] | null {
  const lowered = whole.map((each) => point(each.x, each.y - KNEELING, each.z));
  const isInboard = ({ x, y, z }: Vector3): boolean =>
    y >
    (z < INBOARD.side && Math.abs(x) < 0.7
      ? INBOARD.thwarts
      : INBOARD.gunwale + SHEER * Math.max(Math.abs(x) - 1, 0));
  if (!lowered.every(isInboard)) return null;
  const nearest = new Vector3();
  const { axis, radius } = RAISED_THIGH;
  const [left, right] = kneelingFeet(hips);
  const isClear =
    shape.length > SHOWS_KNEES &&
    lowered.every((each) => axis.closestPointToPoint(each, true, nearest).distanceTo(each) > radius);
  return [left, isClear ? { ankle: [-0.17, 0.07, 0.2], turn: [0, -0.5, 0], knee: [-0.4, 0.2, 1] } : right];
}

/** A fish that she can lift lies across both her palms, head high, and she leans back against its weight. */
export function armsHold(shape: CatchShape, { isAboard }: Footing): Hold {
  const { build, kilograms } = shape;
  const heavy = smoothstep(0, 1, Math.sqrt(kilograms / FULL_SAG_KILOGRAMS));
  const fish = drapedOf(shape);
  const [left, right] = fish.drape.grip.map((along) => underside(fish, along)).sort((a, b) => b.x - a.x);

  fish.move(0.02 - (left.x + right.x) / 2, 0, 0);
  const isBefore = ({ x }: Vector3): boolean => Math.abs(x) < FRONT.halfWidth;
  const [trunkBox, wholeBox] = [fish.skin, fish.whole].map((points) => boundsOf(points.filter(isBefore)));
  const easy = lerp(HEIGHT.light, HEIGHT.heavy, heavy) - (trunkBox.min.y + trunkBox.max.y) / 2;
  const rise = Math.max(
    Math.min(easy, HEIGHT.fins - wholeBox.max.y),
    HEIGHT.palm - Math.min(left.y, right.y),
  );
  fish.move(0, rise, Math.max(FRONT.depth - wholeBox.min.z, 0.3 - (left.z + right.z) / 2));
  const overChin = Math.max(wholeBox.max.y + rise - HEIGHT.fins, 0);
  const elevation = Math.min(ELEVATION.usual + ELEVATION.perMetre * overChin, ELEVATION.most);

  const kneeling = isAboard ? kneelFor(fish, [0.03, 0.95 - KNEELING, 0]) : null;
  const drop = kneeling ? KNEELING : 0;
  fish.move(0, -drop, 0);
  const trunks = samples(4, (share): Trunk => {
    const lean = lerp(0.02, 0.24, heavy) * (1 - share);
    return {
      hips: [0.03, 0.95 - drop, 0.02 * heavy],
      pelvis: [-0.45 * lean, -0.08, -0.05],
      chest: [-lean, -0.08, build === 'ray' ? 0.04 : lerp(0.08, 0.18, heavy)],
    };
  });
  // Long fins keep a fish off her, and she can then lean back less.
  const reaches = (each: Trunk): boolean =>
    Math.max(shortOf(each, LEFT, left), shortOf(each, RIGHT, right)) < 0;
  const trunk = trunks.find(reaches) ?? trunks[trunks.length - 1];
  return {
    fish,
    pose: {
      ...trunk,
      ...lookingAt(trunk, fish.eye, 0.04, -0.07),
      feet: kneeling ?? STANDING_FEET,
      hands: [palmAt(left, 1, fish), palmAt(right, -1, fish)],
      tabard: kneeling ? 0.2 : undefined,
      rod: ROD_BEHIND,
      load: fish.load,
      sword: 0.75,
      wind: [-0.7, 0.15, -0.7],
    },
    seen: [
      ...fish.whole,
      ...bustOf(trunk),
      ...[0.3, -0.3].map((x) => point(x, Math.min(left.y, right.y) - 0.1, 0.1)),
    ],
    angle: { facing: -0.28, elevation, fov: 31 },
    skiff: { slack: kneeling ? 0 : 0.5, heel: 0 },
  };
}
