import { type Frustum, Matrix4, type PerspectiveCamera, Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { viewOf } from '@/render/core/viewOf';

/** The shortest that a fish is drawn: CSS pixels, or a share of a tall picture's height. */
const SMALLEST = { pixels: 24, share: 0.036 };
/** Metres. What is this far behind the lure is not made larger to make up for it, and nor is anything past `most`. */
const MADE_UP = { behind: 3, most: 14 };

/** The same for a hooked fish, whose body has to be read. The share is of the picture's shorter side. */
const HOOKED = { pixels: 80, share: 0.17, leastPixels: 36 };
/** The most metres that this makes it: fewer near the surface, where the skiff gives its size away, than from `below` metres down. */
const HOOKED_METRES = { shallow: 0.5, deep: 1, below: 3 };

/** It eases from `smallest` for the least of fish to the true length, which it is from twice that. */
export function drawnLength(metres: number, smallest: number): number {
  return metres >= 2 * smallest ? metres : smallest + (metres * metres) / (4 * smallest);
}

const seen = new Vector3();

/** How large things are in one frame's picture. */
export class Lens {
  /** The picture, in CSS pixels. */
  width = 1;
  height = 1;
  /** Metres from the eye to the lure, along the view. */
  focus = 1;
  readonly eye = new Vector3();
  frustum!: Frustum;
  private focalPixels = 1;
  private readonly toView = new Matrix4();

  look(camera: PerspectiveCamera, height: number, { lure }: LakeView): void {
    const { elements } = camera.projectionMatrix;
    this.frustum = viewOf(camera);
    this.toView.copy(camera.matrixWorldInverse);
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    this.height = height;
    this.width = (height * elements[5]) / elements[0];
    this.focalPixels = (elements[5] * height) / 2;
    this.focus = this.rangeOf(seen.set(lure.x, -lure.depth, lure.z));
  }

  /** Metres from the eye along the view, and never quite none. */
  rangeOf(point: Vector3): number {
    return Math.max(-seen.copy(point).applyMatrix4(this.toView).z, 0.01);
  }

  pixelsOf(metres: number, at: Vector3): number {
    return (metres * this.focalPixels) / this.rangeOf(at);
  }

  /** The metres at which a fish of this true length is drawn there. `hooked` is from 0 to 1. */
  lengthOf(metres: number, at: Vector3, hooked = 0): number {
    const range = Math.min(this.rangeOf(at), this.focus + MADE_UP.behind, MADE_UP.most);
    const pixels = Math.max(SMALLEST.pixels, SMALLEST.share * this.height);
    const smallest = (pixels * range) / this.focalPixels;
    const pixel = this.rangeOf(at) / this.focalPixels;
    const readable = Math.min(
      Math.max(HOOKED.pixels, HOOKED.share * Math.min(this.width, this.height)) * pixel,
      lerp(HOOKED_METRES.shallow, HOOKED_METRES.deep, smoothstep(1, HOOKED_METRES.below, -at.y)),
    );
    return drawnLength(
      metres,
      lerp(smallest, Math.max(readable, HOOKED.leastPixels * pixel, smallest), hooked),
    );
  }
}
