import { type PerspectiveCamera, Vector3 } from 'three';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { Water } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';

export const COLUMNS = 64;
/** In clip space. An edge past this is off the screen, with its meniscus. */
const OFF_SCREEN = 1.1;
/** Shares of the range: how far each picture's eye keeps from the surface, and the port's distance when it is nearest. */
const SHARE = { apart: 0.055, port: 0.12 };
/** The slope down to the play. */
const GRAZING = 0.17;
/** Metres. The port stands this far before the play, which is about the hull's side. */
const BEFORE_PLAY = 0.55;
/** Metres. However long the cast, it draws in this far, which is nearer than any shot from above comes to the water. */
const NEAREST_PORT = 0.6;

/** How far from the surface an eye must be, at this range from the play, to have left the waterline behind. */
export const clearOfSurface = (range: number): number => Math.min(0.19 * range, 1.25);

/** A water, and the clock that its waves follow. */
export interface Swell {
  world: { water: Water };
  time: number;
}

export interface Play {
  /** The lure or the hooked fish. */
  focus: Vector3;
  angler: Vector3;
  /** How far the side-on shots have the picture. At 0 it is all air. */
  sideOn: number;
  /** How far the shot under water has it. */
  below: number;
  /** The water is cut open at the play, wherever the eye is. */
  isCutaway: boolean;
}

const [right, up, ahead, point] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/**
 * Where the surface divides the picture. The camera looks through a port, a pane some way ahead of it, and the edge is
 * where the real swell meets that pane. The port stands at the play while the eye is at the surface, and draws in as it leaves.
 */
export class Waterline {
  /** Its height in clip space, at even steps from the left of the picture to the right. */
  readonly edge = new Float32Array(COLUMNS + 1);
  showsAir = true;
  showsWater = false;
  /** The share of the picture that is water. */
  submerged = 0;
  /** Metres along the view to the play, and to the port. */
  range = 1;
  port = 0;
  /** The height of the surface over the play. */
  level = 0;
  /** The heights from which the two pictures are drawn. */
  airEye = 0;
  waterEye = 0;

  /** Whether the air is seen from so low that whatever lies flat on the water, or under it, is only a sliver. */
  get isGrazing(): boolean {
    return this.showsWater && this.airEye - this.level < GRAZING * this.range;
  }

  measure(camera: PerspectiveCamera, view: Swell, { focus, angler, sideOn, below, isCutaway }: Play): void {
    const eye = camera.position;
    const heightAt = ({ x, z }: Vector3): number => surfaceHeight(view.world.water, x, z, view.time);
    camera.matrixWorld.extractBasis(right, up, ahead);
    ahead.negate();
    const range = (this.range = Math.max(point.subVectors(focus, eye).dot(ahead), 0.1));
    // From any distance, the surface matters most where the hull sits in it.
    this.level = lerp(
      heightAt(focus),
      heightAt(angler),
      smoothstep(1.5, 4, range) * smoothstep(0, 2, -focus.y),
    );
    this.airEye = this.waterEye = eye.y;
    if (sideOn === 0) return this.fill(-OFF_SCREEN);

    const clear = clearOfSurface(range);
    const height = eye.y - heightAt(focus);
    // The eye passes in a moment. The port lingers at the play, so that the waterline is seen to cross the picture.
    const lingering = smoothstep(0.95, 0.25, below);
    const near =
      Math.max(smoothstep(clear, 0.25 * clear, Math.abs(height)), lingering) * smoothstep(0.2, 1, sideOn);
    const nearest = Math.min(SHARE.port * range, NEAREST_PORT);
    const farthest = Math.max(range - BEFORE_PLAY, 0.8 * range);
    this.port = isCutaway ? range : lerp(nearest, farthest, near);
    const [wide, tall] = [0, 5].map((index) => this.port / camera.projectionMatrix.elements[index]);
    // A lens may be off centre, to leave room for a page's words.
    const { 8: aside, 9: raised } = camera.projectionMatrix.elements;
    // A port that has drawn in reads the level over the play, or a near wave would wash over a camera that is well clear.
    const local = isCutaway ? 1 : near;
    for (let column = 0; column <= COLUMNS; column++) {
      point
        .copy(eye)
        .addScaledVector(ahead, this.port)
        .addScaledVector(right, ((2 * column) / COLUMNS - 1 + aside) * wide);
      const surface = lerp(heightAt(focus), heightAt(point), local);
      this.edge[column] = clamp((surface - point.y) / (tall * up.y) - raised, -2, 2);
    }
    this.tally();

    const apart = SHARE.apart * range;
    const crest = Math.max(heightAt(focus), lerp(heightAt(focus), heightAt(eye), 0.5));
    this.airEye = lerp(eye.y, Math.max(eye.y, crest + apart), smoothstep(0, 0.3, sideOn));
    this.waterEye = Math.min(eye.y, Math.min(this.level, heightAt(focus)) - apart);
  }

  private fill(height: number): void {
    this.port = 0;
    this.edge.fill(height);
    this.tally();
  }

  private tally(): void {
    const { edge } = this;
    this.showsAir = edge.some((height) => height < OFF_SCREEN);
    this.showsWater = edge.some((height) => height > -OFF_SCREEN + 1e-3);
    this.submerged = edge.reduce((sum, height) => sum + clamp((height + 1) / 2), 0) / edge.length;
  }
}
