import { type Bone, Quaternion, Vector2, Vector3 } from 'three';
import { Random } from '@/maths/random';
import { clamp, damp, lerp, smoothstep } from '@/maths/scalar';
import { REST, TRUNK } from '../rig/joints';
import { HEAD_CENTRE } from '../rig/measures';
import type { KeyPose, Mood } from './keyPose';

const BLINK = { closing: 0.07, opening: 0.16, soonest: 2, latest: 5.5 };
/** How quickly each follows, a second. */
const RATE = { mood: 8, eyes: 20 };
/** Her gaze, for each radian that she looks away from where her head points. */
const GAZE_PER_RADIAN = 2;

const CALM = { lids: 0, smile: 0, awe: 0, parted: 0, unease: 0, strain: 0 } satisfies Required<Mood>;
const PARTS = Object.keys(CALM) as (keyof Mood)[];
const EYES = HEAD_CENTRE.clone().sub(REST[TRUNK.head]);

const sight = new Vector3();
const wanted = new Vector2();
const unturn = new Quaternion();

const gazeOf = (radians: Vector2): Vector2 => radians.multiplyScalar(GAZE_PER_RADIAN).clampScalar(-1, 1);

/** What her face is doing. Each part runs from 0 to 1, and her gaze from -1 to 1, to her left and up. */
export class Expression {
  readonly gaze = new Vector2();
  readonly mood = { ...CALM };
  blink = 0;
  /** The same two, before any key pose is laid over them. */
  private readonly ownGaze = new Vector2();
  private readonly ownMood = { ...CALM };
  private readonly random = new Random(3);
  private sinceBlink = -3;

  update(mood: Mood, still: boolean, seconds: number): void {
    for (const part of PARTS)
      this.mood[part] = this.ownMood[part] = damp(
        this.ownMood[part],
        clamp(mood[part] ?? 0),
        RATE.mood,
        seconds,
      );
    this.sinceBlink += seconds;
    if (still || this.sinceBlink > BLINK.opening)
      this.sinceBlink = -this.random.between(BLINK.soonest, BLINK.latest);
    // A slow frame would hold her eyes shut for as long as it lasts.
    const brief = seconds < BLINK.opening;
    this.blink = brief
      ? smoothstep(-BLINK.closing, 0, this.sinceBlink) * smoothstep(BLINK.opening, 0.02, this.sinceBlink)
      : 0;
  }

  /** Turns her eyes these radians from where her head points. */
  glance(radians: Vector2, seconds: number): void {
    this.gaze.copy(this.ownGaze.lerp(gazeOf(wanted.copy(radians)), damp(0, 1, RATE.eyes, seconds)));
  }

  /** Call it once her head is placed. */
  wear({ mood, look }: KeyPose, weight: number, head: Bone): void {
    for (const part of PARTS) this.mood[part] = lerp(this.ownMood[part], mood[part] ?? 0, weight);
    const { x, y, z } = sight
      .fromArray(look)
      .sub(head.position)
      .applyQuaternion(unturn.copy(head.quaternion).invert())
      .sub(EYES);
    wanted.set(Math.atan2(x, z), Math.atan2(y, Math.hypot(x, z)));
    this.gaze.lerpVectors(this.ownGaze, gazeOf(wanted), weight);
  }
}
