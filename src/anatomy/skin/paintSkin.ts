import { Body } from '../Body';
import { paintedFinsOf } from '../finShape';
import type { Form } from '../types';
import { Atlas } from './Atlas';
import { layoutOf } from './layout';
import { paintBody } from './paintBody';
import { paintFin } from './paintFin';

export interface SkinSize {
  /** Of the colour image. Its height is half that. */
  width: number;
  /** How many times narrower the surface image is. */
  surfaceShrink: number;
}

export interface PaintedSkin {
  color: Uint8ClampedArray<ArrayBuffer>;
  surface: Uint8ClampedArray<ArrayBuffer>;
}

function shrink(pixels: Uint8ClampedArray, width: number, factor: number): Uint8ClampedArray<ArrayBuffer> {
  const sums = new Float32Array(pixels.length / factor ** 2);
  for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
    const target =
      Math.floor(pixel / width / factor) * (width / factor) + Math.floor((pixel % width) / factor);
    for (let channel = 0; channel < 4; channel++)
      sums[target * 4 + channel] += pixels[pixel * 4 + channel] / factor ** 2;
  }
  return new Uint8ClampedArray(sums);
}

/** Plain arithmetic with no canvas, so it runs in a worker and in Node. */
export function paintSkin(form: Form, { width, surfaceShrink }: SkinSize): PaintedSkin {
  const body = new Body(form);
  const atlas = new Atlas(layoutOf(form), width);
  paintBody(atlas, body);
  for (const [slot, fin] of paintedFinsOf(form)) paintFin(atlas, body, slot, fin);
  return {
    color: atlas.color,
    surface: surfaceShrink > 1 ? shrink(atlas.surface, width, surfaceShrink) : atlas.surface,
  };
}
