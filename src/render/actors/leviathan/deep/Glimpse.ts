import { FrontSide, type Group, type PerspectiveCamera, Vector3 } from 'three';
import { damp, lerp, smoothstep, TAU } from '@/maths/scalar';
import type { Quality } from '@/render/core/quality';
import { uprightnessOf } from '@/render/core/uprightness';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import type { Water } from '@/waters/types';
import { LeviathanMesh } from '../LeviathanMesh';
import { buildModel } from '../model/buildModel';
import { NAPE, Spine, TIP } from '../Spine';
import { Lane } from './Lane';
import { deepMedium } from './medium';
import type { Rock } from './rockInView';

/** It sets off once the eye is this many scene metres down, so that it is in the picture before the lure has sunk into a canyon. */
const DEEP = 2.5;
/** Seconds there from each pass to the next, and until it looks again for a way through. */
const WAIT = { between: 70, barred: 1.5 };
/** Metres: its length, how far above the eye it passes, the highest that it comes, and how far it swims to either side. */
const PASS = { length: 26, over: 2.8, highest: -5, from: 25, to: 58, speed: 4.6 };
/** In half heights of the picture. While all of it is above this, it waits for the eye to come back up. */
const OVERHEAD = 1.3;
/** Metres: the height and the length of the wave that it swims along. */
const WAVE = { height: 1.3, length: 24 };
/** So far off, a coarse mesh serves. */
const FINENESS = 0.55;
/** How quickly it follows a sinking lure down, a second. */
const SINKING = 1.8;
const POINTS = 24;
/** It keeps this share of its veil, which leaves it just darker than the water. */
const VEILED = 0.8;

const sight = new Vector3();

/** Long before the Bell, it is seen now and then in the deepest waters: a shape and its lights, going by beyond the lure. */
export class Glimpse {
  readonly body = new LeviathanMesh(new Spine());
  readonly root: Group = this.body.root;
  private readonly path = Array.from({ length: POINTS }, () => new Vector3());
  private lane: Lane | null = null;
  private height = 0;
  /** It goes to the right (1) and to the left (-1) by turns. */
  private way = 1;
  private wait = 0;
  /** Metres that its snout is past the middle of the picture. */
  private swum = 0;

  /** `rock` gives that of the water that is shown. */
  constructor(private readonly rock: () => Rock) {}

  async prepare(medium: Medium, quality: Quality): Promise<void> {
    const [solid] = this.body.show(
      await buildModel(quality, FINENESS),
      deepMedium(medium, { value: 0.1 }, VEILED),
    );
    Object.assign(solid.material, { side: FrontSide });
    this.body.uniforms.uOpen.value.set(0.05, 0.4, 0.1);
    this.root.visible = false;
  }

  /** Call it in each frame that shows the water. It sets off only if it `mayCome`. */
  update(water: Water, eye: PerspectiveCamera, mayCome: boolean, seconds: number, still: boolean): void {
    const { spine, uniforms } = this.body;
    if (!this.lane && mayCome && eye.position.y < -DEEP && (this.wait -= seconds) < 0)
      this.setOff(water, eye);
    if (!this.isOverhead(eye)) this.swum += PASS.speed * seconds;
    if (this.swum > PASS.to || !mayCome) this.lane = null;
    const { lane, path, swum } = this;
    this.root.visible = lane !== null;
    if (!lane) return;
    this.height = Math.min(this.height, damp(this.height, eye.position.y + PASS.over, SINKING, seconds));
    path.forEach((point, index) => {
      const behind = index === 0 ? 0 : lerp(NAPE, TIP, (index - 1) / (POINTS - 2));
      const along = swum - (PASS.length * behind) / 100;
      lane.place(point, this.way * along, this.height);
      point.y += WAVE.height * Math.sin((TAU * along) / WAVE.length);
    });
    spine.lay(path, PASS.length);
    spine.orient();
    uniforms.uBrightness.value =
      0.3 * smoothstep(PASS.to, PASS.to - 12, swum) * smoothstep(-PASS.from, 8 - PASS.from, swum);
    uniforms.uPulse.value = Number(!still);
    if (!still) uniforms.uBeat.value += 0.6 * seconds;
  }

  dispose(): void {
    this.body.dispose();
  }

  private isOverhead(eye: PerspectiveCamera): boolean {
    return this.root.visible && this.path.every((point) => sight.copy(point).project(eye).y > OVERHEAD);
  }

  private setOff(water: Water, eye: PerspectiveCamera): void {
    const { x, y, z } = eye.position;
    eye.getWorldDirection(sight);
    this.height = Math.min(y + PASS.over, PASS.highest);
    const heading = Math.atan2(sight.x, -sight.z);
    const spread = 1 / eye.projectionMatrix.elements[0];
    this.lane = Lane.find({ x, z, heading, spread }, this.height, water, this.rock());
    this.wait = this.lane ? WAIT.between : WAIT.barred;
    this.way *= -1;
    // It starts just out of the picture.
    this.swum = -PASS.from * lerp(0.85, 0.4, uprightnessOf(eye.aspect));
  }
}
