import type { Vector3 } from 'three';
import { samples } from '@/maths/curves';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { KeyPose, Palm } from '@/render/actors/heroine/motion/keyPose';
import { HAND_SHAPES } from '@/render/actors/heroine/rig/handShapes';
import { RIGHT } from '@/render/actors/heroine/rig/joints';
import { point } from '@/render/actors/heroine/sculpt/shapes';
import type { CatchShape } from './CatchShape';
import { Drape, STIFF } from './Drape';
import { bustOf, kneelingFeet, lookingAt, ROD_BEHIND, shortOf, STANDING_FEET, type Trunk } from './figure';
import { bestOf, boundsOf, HEAD_LEFT, Placement } from './Placement';
import type { Footing, Hold } from './types';

/** Radians, under her weight and the fish's. */
const HEEL = 0.22;
/** The top of the heeled gunwale, where her left hand takes it. */
const GUNWALE = point(0.26, 0.2, 0.665);
/** Metres over the water that its back stands beside her. */
const STANDS = { least: 0.2, most: 0.55 };
/** Where along the skiff her right hand goes. */
const HAND_X = -0.14;
/** Radians that its head may be turned in toward her, to bring it within reach when its body or fins keep it off. */
const NOSED_IN = samples(6, (share) => 0.9 * share);
/** A ray lifts its near wing to her, and lets the other down into the water. */
const WINGS = { head: -0.8, tail: 1.1, belly: 0 };
/** Metres down at which it is lost to sight. */
const UNSEEN = 0.3;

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
function rollOf({ build, length, whole, skin }: CatchShape): number {
  const { min, max } = boundsOf(whole);
  const width = boundsOf(skin).max.x * 2;
  if (build === 'ray') return -Math.min(0.25, 0.2 / length);
  if (build === 'flatfish' || build === 'broad') return -Math.min(0.6, 0.4 / width);
  return lerp(0.24, 1.2, smoothstep(0.55, 1.3, (max.y - min.y) / length));
}

/** Floats it with its eye out of the water, and as near to her as it can lie. */
function float(shape: CatchShape, nosedIn: number, { isAboard, water }: Footing): Placement {
  const { length, build } = shape;
  const isRay = build === 'ray';
  const drape = isRay
    ? new Drape(length, 'x', [-0.1 * length, 0.15 * length], WINGS, [-length, 0])
    : new Drape(length, 'z', [-length, -0.15 * length], STIFF);
  const fish = new Placement(shape, drape, [
    isRay ? 0.1 : Math.min(0.1, 0.18 / length),
    HEAD_LEFT + nosedIn,
    rollOf(shape),
  ]);
  const trunk = boundsOf(shape.skin);
  const nape = point(0, 0, lerp(trunk.min.z, trunk.max.z, 0.17));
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

/** `lean` runs from upright to as far out as she can go. */
function trunkAt(lean: number, palm: Vector3, { isAboard }: Footing): Trunk {
  const crouched = palm.y < 0.52 ? 0.47 : clamp(palm.y + 0.14, 0.72, 0.93);
  return {
    hips: isAboard ? [0.06, lerp(0.38, 0.33, lean), lerp(0.26, 0.42, lean)] : [0.04, crouched, -0.04],
    pelvis: [lerp(0.2, 0.95, lean), 0, 0.04],
    chest: [lerp(0.35, 1.25, lean), 0.12, lerp(0.08, 0.16, lean)],
  };
}

interface Reach {
  fish: Placement;
  trunk: Trunk;
  palm: Palm;
  /** Metres by which her arm falls short. */
  short: number;
}

/** Her hand goes on top of it if she can reach so far, and otherwise down its near side. */
function reachesFor(fish: Placement, footing: Footing): Reach[] {
  return [0.3, -0.1, -0.7, -2].flatMap((outward) => {
    const normal = point(0, 1, outward).normalize();
    const far = fish.shape.build === 'ray' ? 1.2 : 0.15;
    const at =
      fish.skin[
        bestOf(fish.skin, (each) => each.dot(normal) - 8 * (each.x - HAND_X) ** 2 - far * each.z ** 2)
      ];
    const palm: Palm = {
      at: at.toArray(),
      facing: [0, -1, -Math.max(outward, -0.9)],
      pointing: [-0.25, -Math.max(outward, -0.9), 1],
      elbow: [-1, 0.2, -0.4],
      shape: HAND_SHAPES.flat,
    };
    return samples(8, (lean) => {
      const trunk = trunkAt(lean, at, footing);
      return { fish, trunk, palm, short: shortOf(trunk, RIGHT, at) };
    });
  });
}

function nearestReach(shape: CatchShape, footing: Footing): Reach & { nosedIn: number } {
  const missed = [];
  for (const nosedIn of NOSED_IN) {
    const reaches = reachesFor(float(shape, nosedIn, footing), footing).map((each) => ({ ...each, nosedIn }));
    const reach = reaches.find(({ short }) => short <= 0);
    if (reach) return reach;
    missed.push(...reaches);
  }
  return missed.reduce((best, each) => (each.short < best.short ? each : best));
}

/** Aboard, her left hand has the gunwale. Wading, it rests on her thigh. */
function leftHand({ hips: [x, y, z] }: Trunk, { isAboard }: Footing): KeyPose['hands'][0] {
  const elbow = [1, 0.3, -0.4] as const;
  return isAboard
    ? {
        at: GUNWALE.toArray(),
        facing: [0, -1, -0.2],
        pointing: [-0.1, -0.2, 1],
        elbow,
        shape: HAND_SHAPES.rail,
      }
    : {
        at: [x + 0.17, y - 0.12, z + 0.2],
        facing: [0, -0.5, -1],
        pointing: [-0.2, -1, 0.5],
        elbow,
        shape: HAND_SHAPES.loose,
      };
}

/** A fish that she cannot lift stays in the water, and she kneels to lay a hand on its head. */
export function alongsideHold(shape: CatchShape, footing: Footing): Hold {
  const { isAboard, water } = footing;
  const { fish, trunk, palm, nosedIn } = nearestReach(shape, footing);
  const isKneeling = trunk.hips[1] < 0.6;
  const isFlat = Math.abs(rollOf(shape) - 0.24) > 0.3;
  // The longer it is, the more nearly it is seen from ahead, so that it runs away into the picture and she stays large.
  const ahead = shape.build === 'ray' ? 0.4 : lerp(0.4, 1, smoothstep(1.6, 5.5, shape.length));
  const facing = -Math.max(ahead - 0.5 * nosedIn, 0.25);
  // Refraction lifts what is under water. A bill may run out of the picture, on the side away from the words.
  const snout = boundsOf(fish.skin).max.x + 0.15;
  const shown = fish.whole
    .filter(({ x, y }) => y > water - UNSEEN && x < snout)
    .map(({ x, y, z }) => point(x, Math.max(y, lerp(water, y, 0.5)), z));
  return {
    fish,
    pose: {
      ...trunk,
      ...lookingAt(trunk, fish.eye, -0.3 * facing, 0.1),
      feet: isKneeling ? kneelingFeet(trunk.hips, isAboard ? 0.1 : 0) : STANDING_FEET,
      hands: [leftHand(trunk, footing), palm],
      rod: ROD_BEHIND,
      tabard: 0,
      sword: -0.3,
      wind: [-1.2, 0.3, -0.8],
    },
    seen: [...shown, ...bustOf(trunk), point(0.45, water, 0.7)],
    angle: { facing, elevation: isFlat ? 0.25 : 0.13, fov: 41 },
    skiff: { slack: 0, heel: HEEL },
  };
}
