import { FrontSide, type Group, type PerspectiveCamera, Vector3 } from 'three';
import { advance } from '@/game/space/body';
import { damp, lerp, smoothstep, TAU } from '@/maths/scalar';
import type { Quality } from '@/render/core/quality';
import { uprightnessOf } from '@/render/core/uprightness';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import { bedDepthAt } from '@/waters/column';
import type { Water } from '@/waters/types';
import { LeviathanMesh } from '../LeviathanMesh';
import { buildModel } from '../model/buildModel';
import { NAPE, Spine, TIP } from '../Spine';
import { deepMedium } from './medium';

/** It is only for an eye at least this many scene metres down. Seconds there before it first comes, and from each pass to the next. */
const DEEP = 9;
const WAIT = { first: 1.5, between: 70 };
/** Metres: its length, how far off it passes, how far above the eye and the bed, and how far it swims to either side. */
const PASS = { length: 26, range: 19, over: 2.8, overBed: 4, from: 25, to: 58, speed: 3.4 };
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
  private readonly body = new LeviathanMesh(new Spine());
  readonly root: Group = this.body.root;
  private readonly path = Array.from({ length: POINTS }, () => new Vector3());
  /** The middle of its pass, and its heading. */
  private readonly middle = new Vector3();
  private heading = 0;
  private passes = 0;
  private wait = WAIT.first;
  /** Metres that its snout is past the middle, or null between passes. */
  private swum: number | null = null;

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
    if (this.swum === null && mayCome && eye.position.y < -DEEP && (this.wait -= seconds) < 0)
      this.setOff(eye);
    if (this.swum !== null)
      this.swum = this.swum < PASS.to && mayCome ? this.swum + PASS.speed * seconds : null;
    const { swum, middle, path } = this;
    this.root.visible = swum !== null;
    if (swum === null) return;
    middle.y = Math.min(middle.y, damp(middle.y, eye.position.y + PASS.over, SINKING, seconds));
    path.forEach((point, index) => {
      const along =
        swum - (PASS.length * (index === 0 ? 0 : lerp(NAPE, TIP, (index - 1) / (POINTS - 2)))) / 100;
      advance(point.copy(middle), this.heading, along);
      // Where the bed is in its way, it passes above it.
      point.y = Math.max(point.y, PASS.overBed - bedDepthAt(water, point.x, point.z));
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

  private setOff(eye: PerspectiveCamera): void {
    const { x, z } = eye.getWorldDirection(sight);
    const looking = Math.atan2(x, -z);
    advance(this.middle.copy(eye.position), looking, PASS.range);
    this.middle.y += PASS.over;
    this.heading = looking + (this.passes++ % 2 ? 1 : -1) * (Math.PI / 2);
    // It starts just out of the picture.
    this.swum = -PASS.from * lerp(0.85, 0.4, uprightnessOf(eye.aspect));
    this.wait = WAIT.between;
  }
}
