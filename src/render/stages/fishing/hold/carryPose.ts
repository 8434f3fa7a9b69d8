import { Euler, Quaternion } from 'three';
import type { Foothold, KeyPose, Palm } from '@/render/actors/heroine/motion/keyPose';
import { setTurn } from '@/render/actors/heroine/rig/bones';
import { point, type Triple } from '@/render/actors/heroine/sculpt/shapes';

const euler = new Euler(0, 0, 0, 'YXZ');
const quaternion = new Quaternion();

/** A pose as the swell tilts it about her soles, with all but her feet raised by `rise`. */
export function carryPose(pose: KeyPose, tilt: Quaternion, rise: number): KeyPose {
  const tilted = (way: Triple): Triple =>
    point(...way)
      .applyQuaternion(tilt)
      .toArray();
  const raised = ([x, y, z]: Triple): Triple => tilted([x, y + rise, z]);
  function turned(turn: Triple): Triple {
    const { x, y, z } = euler.setFromQuaternion(setTurn(quaternion, ...turn).premultiply(tilt));
    return [x, y, z];
  }
  const foot = (each: Foothold): Foothold => ({ ...each, ankle: tilted(each.ankle) });
  const hand = (palm: Palm | null): Palm | null =>
    palm && { ...palm, at: raised(palm.at), facing: tilted(palm.facing), pointing: tilted(palm.pointing) };
  return {
    ...pose,
    hips: raised(pose.hips),
    pelvis: turned(pose.pelvis),
    chest: turned(pose.chest),
    feet: [foot(pose.feet[0]), foot(pose.feet[1])],
    hands: [hand(pose.hands[0]), hand(pose.hands[1])],
    look: raised(pose.look),
    load: pose.load && { ...pose.load, through: pose.load.through.map(raised) },
  };
}
