import { MathUtils, Matrix4, type PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { advance, bearing, distance } from '@/game/space/body';
import { damp, lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import { uprightnessOf } from '@/render/core/uprightness';
import { type Shot, TALL, WIDE } from './midnightFramings';

export type ShotName = keyof typeof WIDE;

/** What there is to frame. */
export interface Subject {
  /** Null hands the view back. */
  shot: ShotName | null;
  angler: Vector3;
  snout: Vector3;
  /** The way that the shot faces. */
  heading: number;
  /** At -1 the shot is mirrored. */
  side: number;
}

/** Each a second. */
const RATES = { hold: 2.6, shot: 3, heading: 3, anchor: 7 };
/** The share of the snout's height, above the shot's own, that the camera tilts to follow. */
const TILT = 0.3;
/** The fixed camera stands farther back, looks higher, and cuts when she has been towed this many metres or it has swung this many radians. */
const FIXED = { wider: 1.35, tilt: 0.9, towed: 5, swung: 0.3 };
const FIELDS = Object.keys(WIDE.hooked) as (keyof Shot)[];

const [eye, target] = [new Vector3(), new Vector3()];
const view = new Matrix4();
const facing = new Quaternion();

/** Takes the view over from the following camera while the Leviathan is up, and hands it back. */
export class MidnightCamera {
  private readonly leading: Shot = { ...WIDE.shadow };
  private readonly shot: Shot = { ...WIDE.shadow };
  private readonly anchor = new Vector3();
  private heading = 0;
  private tilt = 0;
  private name: ShotName | null = null;
  private side = 1;
  private hold = 0;

  /** How much of the picture is its own, from 0 to 1. */
  get share(): number {
    return smoothstep(0, 1, this.hold);
  }

  /** Whether the picture is its own, in part or whole. */
  get isHolding(): boolean {
    return this.hold > 0.001;
  }

  release(): void {
    this.hold = 0;
    this.name = null;
  }

  update(camera: PerspectiveCamera, subject: Subject, seconds: number, still: boolean): void {
    const cuts = !this.isHolding || (still && this.isOutdated(subject));
    this.name = subject.shot;
    this.side = subject.side;
    this.hold = damp(this.hold, Number(subject.shot !== null), RATES.hold, still ? Infinity : seconds);
    if (!this.isHolding) return;
    if (cuts || !still) this.move(camera.aspect, subject, cuts ? Infinity : seconds, still);
    this.look(camera, still ? FIXED.wider : 1);
  }

  private isOutdated({ shot, side, angler, snout }: Subject): boolean {
    if (shot !== this.name || side !== this.side || distance(angler, this.anchor) > FIXED.towed) return true;
    return (
      (shot === 'hooked' || shot === 'sounding') &&
      Math.abs(wrapAngle(bearing(this.anchor, snout) - this.heading)) > FIXED.swung
    );
  }

  private move(
    aspect: number,
    { shot: name, angler, snout, heading }: Subject,
    seconds: number,
    still: boolean,
  ): void {
    const { leading, shot } = this;
    this.anchor.lerp(eye.copy(angler).setY(0), damp(0, 1, RATES.anchor, seconds));
    if (!name) return;
    const upright = uprightnessOf(aspect);
    for (let index = 0; index < FIELDS.length; index++) {
      const field = FIELDS[index];
      const mirror = field === 'round' || field === 'right' ? this.side : 1;
      leading[field] = damp(
        leading[field],
        mirror * lerp(WIDE[name][field], TALL[name][field], upright),
        RATES.shot,
        seconds,
      );
      shot[field] = damp(shot[field], leading[field], RATES.shot, seconds);
    }
    this.heading += wrapAngle(heading - this.heading) * damp(0, 1, RATES.heading, seconds);
    this.tilt = damp(
      this.tilt,
      still ? FIXED.tilt : TILT * Math.max(snout.y - WIDE[name].up, 0),
      RATES.shot,
      seconds,
    );
  }

  private look(camera: PerspectiveCamera, wider: number): void {
    const { shot, heading, share } = this;
    advance(
      eye.copy(this.anchor).setY(shot.height),
      heading - MathUtils.degToRad(shot.round),
      -shot.range * wider,
    );
    advance(target.copy(this.anchor).setY(shot.up + this.tilt), heading, shot.away);
    advance(target, heading + Math.PI / 2, shot.right + shot.aside);
    camera.position.lerp(eye, share);
    camera.quaternion.slerp(facing.setFromRotationMatrix(view.lookAt(eye, target, camera.up)), share);
    camera.fov = lerp(camera.fov, shot.fov, share);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
