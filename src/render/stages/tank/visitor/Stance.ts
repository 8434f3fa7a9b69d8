import { Vector3 } from 'three';
import { clamp, damp } from '@/maths/scalar';
import type { KeyPose, Palm } from '@/render/actors/heroine/motion/keyPose';
import { HAND_SHAPES } from '@/render/actors/heroine/rig/handShapes';
import { HEAD_CENTRE } from '@/render/actors/heroine/rig/measures';
import type { Triple } from '@/render/actors/heroine/sculpt/shapes';

/** She is this many metres from the glass, and turned this far to her right from it, so that her face can be seen. */
export const STANDS = { off: 0.3, heading: 1.15 };
const TO_GLASS: Triple = [Math.sin(STANDS.heading), 0, Math.cos(STANDS.heading)];

const palmAt = (at: Triple): Palm => ({
  at,
  facing: TO_GLASS,
  pointing: [0, 1, 0.1],
  elbow: [-0.5, -1, 0],
  shape: HAND_SHAPES.flat,
});

type Posture = Pick<KeyPose, 'hips' | 'pelvis' | 'feet' | 'hands' | 'sword'>;

/** Her right palm is on the glass, and her left on her hilt. To small fish, she kneels and sits on her heels. */
export const POSTURES: Record<'standing' | 'kneeling', Posture> = {
  standing: {
    hips: [0.04, 0.975, 0],
    pelvis: [0.03, 0.05, 0.08],
    feet: [
      { ankle: [0.08, 0.08, -0.03], turn: [0, 0.25, 0], knee: [0.2, 0, 1] },
      { ankle: [-0.12, 0.08, 0.12], turn: [0, -0.3, 0], knee: [-0.2, 0, 1] },
    ],
    hands: [null, palmAt([0.13, 1.36, 0.42])],
    sword: undefined,
  },
  kneeling: {
    hips: [0.02, 0.33, 0],
    pelvis: [0.08, 0, 0.03],
    feet: [
      { ankle: [0.1, 0.08, -0.06], turn: [2.7, 0, 0], knee: [0.05, -0.2, 1] },
      { ankle: [-0.08, 0.08, -0.06], turn: [2.7, 0, 0], knee: [-0.05, -0.2, 1] },
    ],
    hands: [null, palmAt([0.13, 0.76, 0.42])],
    sword: -0.4,
  },
};

/** Radians: the farthest that she turns and lifts her head, and the share of that which her shoulders take. */
const TURN = { yaw: 1.05, up: 0.6, down: 0.45, chest: 0.22, rate: 2.6 };
const BREATH = { rate: 1.5, chest: 0.014 };

const toward = new Vector3();

/** Her pose, with her head going after what she watches. */
export class Stance {
  readonly pose: KeyPose = {
    ...POSTURES.standing,
    chest: [0, 0, 0],
    head: [0, 0, 0],
    mood: { smile: 0.4, awe: 0.3 },
    look: [0, HEAD_CENTRE.y, 1],
    wind: [0.05, 0, -0.03],
  };
  private yaw = 0;
  private pitch = 0;

  /** `watched` is in her own frame. With `seconds` of Infinity she is looking at it at once. */
  update(watched: Vector3, time: number, seconds: number): void {
    const { pose } = this;
    const { x, y, z } = toward.subVectors(watched, HEAD_CENTRE);
    const sunk = POSTURES.standing.hips[1] - pose.hips[1];
    const pitch = clamp(-Math.atan2(y + sunk, Math.hypot(x, z)), -TURN.up, TURN.down);
    this.yaw = damp(this.yaw, clamp(Math.atan2(x, z), -TURN.yaw, TURN.yaw), TURN.rate, seconds);
    this.pitch = damp(this.pitch, pitch, TURN.rate, seconds);
    const breath = BREATH.chest * Math.sin(time * BREATH.rate);
    pose.chest = [TURN.chest * this.pitch - 0.03 + breath, 0.25 + TURN.chest * this.yaw, -0.05];
    pose.head = [this.pitch, this.yaw, 0];
    pose.look = watched.toArray();
  }
}
