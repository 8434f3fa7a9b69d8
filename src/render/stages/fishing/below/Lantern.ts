import { Mesh, Object3D, type PerspectiveCamera, Vector3 } from 'three';
import { damp, lerp } from '@/maths/scalar';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import { LANTERN, lanternModel } from './lanternModel';

/** Its height is `atOneMetre` times a power of its range, so it grows in a close-up, and is never under `least` CSS pixels. */
const SIZE = { atOneMetre: 0.05, power: 0.7, least: 16, taken: 0.45 };
/** As a pendulum: radians a second, and the share of critical damping. */
const SWING = { frequency: 7, damping: 0.22, idle: 0.07 };
const LONGEST_STEP = 1 / 60;
/** Each a second. */
const FLARE_FADES = 4;
const SHRINKS = 3;

const [ahead, upright] = [new Vector3(), new Vector3()];

/** The lure: a lantern that hangs on the line, with its hook where the rules have the lure. */
export class Lantern {
  readonly mesh: Mesh;
  /** Where the line is tied. */
  readonly ring = new Vector3();
  /** Light above its usual strength, which dies away. */
  flare = 0;
  height = 0;
  /** In a fish's mouth it shrinks and dims, so that it does not hide the head. `taken` eases after this, from 0 to 1. */
  isTaken = false;
  taken = 0;
  private swing = 0;
  private swingSpeed = 0;

  constructor(medium: Medium) {
    this.mesh = new Mesh(lanternModel(), medium.material());
  }

  /** `strength` is 1 for a twitch. It is thrown the other way from the way that it hangs. */
  jerk(strength: number): void {
    this.swingSpeed += (this.swing > 0 ? -7 : 7) * strength;
    this.flare = 0.7 * strength;
  }

  /** `toLine` is the unit way that the line leaves it. */
  update(
    hook: Vector3,
    toLine: Vector3,
    surface: number,
    eye: PerspectiveCamera,
    pixels: number,
    time: number,
    seconds: number,
  ): void {
    const { mesh } = this;
    const range = eye.position.distanceTo(hook);
    const pixel = (2 * range) / (eye.projectionMatrix.elements[5] * pixels);
    const whole = Math.max(SIZE.atOneMetre * range ** SIZE.power, SIZE.least * pixel);
    this.taken = damp(this.taken, Number(this.isTaken), SHRINKS, seconds);
    const height = (this.height = whole * lerp(1, SIZE.taken, this.taken));
    for (let left = Math.min(seconds, 0.5); left > 0; left -= LONGEST_STEP) {
      const step = Math.min(left, LONGEST_STEP);
      const { frequency, damping } = SWING;
      this.swingSpeed -= (frequency * this.swing + 2 * damping * this.swingSpeed) * frequency * step;
      this.swing += this.swingSpeed * step;
    }
    this.flare = damp(this.flare, 0, FLARE_FADES, seconds);

    this.ring.copy(hook).addScaledVector(toLine, (LANTERN.ring - LANTERN.hook) * height);
    // It shows from the moment of the splash.
    this.ring.y = Math.min(this.ring.y, surface);
    eye.getWorldDirection(ahead);
    upright.copy(toLine).applyAxisAngle(ahead, this.swing + SWING.idle * Math.sin(2.1 * time));
    mesh.position.copy(this.ring).addScaledVector(upright, -LANTERN.ring * height);
    mesh.quaternion.setFromUnitVectors(Object3D.DEFAULT_UP, upright);
    // The hook stays about broadside on, where it can be told for one.
    mesh.rotateY(Math.atan2(-ahead.x, -ahead.z) + 0.6 * Math.sin(0.9 * time));
    mesh.scale.setScalar(height);
  }
}
