import { Line3, Ray, Vector3 } from 'three';
import { samples } from '@/maths/curves';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { KeyPose, Palm } from '@/render/actors/heroine/motion/keyPose';
import { HAND_SHAPES } from '@/render/actors/heroine/rig/handShapes';
import { REST, RIGHT } from '@/render/actors/heroine/rig/joints';
import { ARM, AXIS, HEAD_CENTRE } from '@/render/actors/heroine/rig/measures';
import { point } from '@/render/actors/heroine/sculpt/shapes';
import type { CatchShape } from './CatchShape';
import {
  bustOf,
  kneelingFeet,
  lookingAt,
  onChest,
  ROD_BEHIND,
  shortOf,
  STANDING_FEET,
  type Trunk,
} from './figure';
import { float, HAND_X, rollOf } from './float';
import { bestOf, boundsOf, type Placement } from './Placement';
import type { Angle, Footing, Hold } from './types';

/** Radians, under her weight and the fish's. */
const HEEL = 0.22;
/** The top of the heeled gunwale, where her left hand takes it. */
const GUNWALE = point(0.26, 0.2, 0.665);
/** Radians that its head may be turned in toward her, to bring it within reach when its body or fins keep it off. */
const NOSED_IN = samples(6, (share) => 0.9 * share);
/** Shares of its trunk at which her hand may go. Nearer the snout, a sail or a crest lies farther from her face. */
const NAPES = [0.17, 0.1, 0.04, 0];
/** Metres round the line from her face to the eye. */
const FACE_ROOM = 0.26;
/** Metres round the bone of her upper arm. */
const ARM_ROOM = 0.08;
/** Metres down at which it is lost to sight. */
const UNSEEN = 0.3;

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

function nearestReach(shape: CatchShape, napeShare: number, footing: Footing): Reach & { nosedIn: number } {
  const missed = [];
  for (const nosedIn of NOSED_IN) {
    const reaches = reachesFor(float(shape, nosedIn, napeShare, footing), footing).map((each) => ({
      ...each,
      nosedIn,
    }));
    const reach = reaches.find(({ short }) => short <= 0);
    if (reach) return reach;
    missed.push(...reaches);
  }
  return missed.reduce((best, each) => (each.short < best.short ? each : best));
}

/** The longer it is, the more nearly it is seen from ahead, so that it runs away into the picture and she stays large. */
function angleFor(shape: CatchShape, nosedIn: number): Angle {
  const ahead = shape.build === 'ray' ? 0.4 : lerp(0.4, 1, smoothstep(1.6, 5.5, shape.length));
  const isFlat = rollOf(shape) < 0;
  return { facing: -Math.max(ahead - 0.5 * nosedIn, 0.25), elevation: isFlat ? 0.25 : 0.13, fov: 41 };
}

/** Metres by which the fish misses the line from her face to the eye. */
function faceRoomOf({ fish, trunk }: Reach, { facing }: Angle): number {
  const face = onChest(trunk, HEAD_CENTRE);
  // She is on the right of the picture, and so is seen from a little to the left of its middle line.
  const sight = new Ray(
    face,
    point(0, 0.02, 1)
      .applyAxisAngle(AXIS.y, -facing - 0.35)
      .normalize(),
  );
  return Math.min(...fish.whole.map((each) => sight.distanceToPoint(each)));
}

/** Whether a horn or a fin stands where her reaching arm must go. */
function foulsArm({ fish, trunk, palm }: Reach): boolean {
  const [shoulder, hand] = [onChest(trunk, REST[RIGHT.arm]), point(...palm.at)];
  const bent = Math.sqrt(Math.max(ARM.upper ** 2 - shoulder.distanceToSquared(hand) / 4, 0));
  const outward = point(...palm.elbow)
    .projectOnPlane(hand.clone().sub(shoulder))
    .setLength(bent);
  const upperArm = new Line3(shoulder, hand.lerp(shoulder, 0.5).add(outward));
  const nearest = new Vector3();
  return fish.whole.some(
    (each) => upperArm.closestPointToPoint(each, true, nearest).distanceTo(each) < ARM_ROOM,
  );
}

function bestReach(shape: CatchShape, footing: Footing): Reach & { nosedIn: number } {
  const cramped = [];
  for (const napeShare of NAPES) {
    const reach = nearestReach(shape, napeShare, footing);
    const faceRoom = foulsArm(reach) ? 0 : faceRoomOf(reach, angleFor(shape, reach.nosedIn));
    const room = reach.short > 0 ? -reach.short : faceRoom;
    if (room > FACE_ROOM) return reach;
    cramped.push({ reach, room });
  }
  return cramped.reduce((best, each) => (each.room > best.room ? each : best)).reach;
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
  const { fish, trunk, palm, nosedIn } = bestReach(shape, footing);
  const isKneeling = trunk.hips[1] < 0.6;
  const angle = angleFor(shape, nosedIn);
  // Refraction lifts what is under water. A bill may run out of the picture, on the side away from the words.
  const snout = shape.build === 'ray' ? Infinity : boundsOf(fish.skin).max.x + 0.15;
  const shown = fish.whole
    .filter(({ x, y }) => y > water - UNSEEN && x < snout)
    .map(({ x, y, z }) => point(x, Math.max(y, lerp(water, y, 0.5)), z));
  return {
    fish,
    pose: {
      ...trunk,
      ...lookingAt(trunk, fish.eye, -0.3 * angle.facing, 0.1),
      feet: isKneeling ? kneelingFeet(trunk.hips, isAboard ? 0.1 : 0) : STANDING_FEET,
      hands: [leftHand(trunk, footing), palm],
      rod: ROD_BEHIND,
      tabard: 0,
      sword: -0.3,
      wind: [-1.2, 0.3, -0.8],
    },
    seen: [...shown, ...bustOf(trunk), point(0.45, water, 0.7)],
    angle,
    skiff: { slack: 0, heel: HEEL },
  };
}
