// The marks that the 3D skin is painted with, traced into outlines.
import { samples } from '@/maths/curves';
import { clamp, lerp } from '@/maths/scalar';
import { raysOf } from '../finShape';
import { climbRing, locateOnFin } from '../skin/locate';
import { type Layer, layersOf } from '../skin/marks';
import { bodyLayersOf } from '../skin/skeleton';
import { Texel } from '../skin/Texel';
import type { Fin, FinSlot } from '../types';
import { contoursOf } from './contours';
import { type Dot, type Shape, strokePath } from './paths';
import type { Sketch } from './Sketch';

/** One path of a drawing: filled, or with a `width`, stroked. */
export interface Ink {
  path: string;
  color: string;
  opacity?: number;
  width?: number;
  blurred?: boolean;
  /** Left out when dread is gentle. */
  dreadful?: boolean;
}

interface Probe {
  dot: Dot;
  coverages: number[];
}

/** Body units between samples. */
const GRAIN = 0.55;

function trace(layers: readonly Layer[], probes: Probe[][], repeat: (shapes: Shape[]) => Shape[]): Ink[] {
  const dots = probes.map((column) => column.map(({ dot }) => dot));
  return layers.flatMap(({ color, opacity, hazy, glow }, layer) => {
    const values = probes.map((column) => column.map(({ coverages }) => coverages[layer]));
    const ink = {
      path: strokePath(repeat(contoursOf({ dots, values }, 0.45))),
      color,
      opacity,
      blurred: hazy,
    };
    return glow && !hazy ? [{ ...ink, width: 1.2, opacity: glow * 0.6, blurred: true }, ink] : [ink];
  });
}

export function bodyCoats(sketch: Sketch): Ink[] {
  const { body, fromAbove } = sketch;
  const layers = bodyLayersOf(sketch.form);
  if (layers.length === 0) return [];
  const texel = new Texel();
  const breadth = fromAbove ? 3 * body.reach : 2.4 * body.ringAt(42).halfDepth;
  const rows = 2 * Math.round(clamp(breadth / GRAIN, 16, 110) / 2);
  const units = samples(rows, (share) => body.unitAt(lerp(-1, 1, share)));
  const probes = samples(Math.round(100 / GRAIN), (share) => {
    const ring = body.ringAt(share * 100);
    const climb = climbRing(body, ring);
    return units.flatMap((unit, row) => {
      climb(texel, unit);
      if (fromAbove && row < rows / 2) return [];
      const onHead = ring.x < sketch.form.mouth.corner[0];
      const dot = sketch.project(
        onHead
          ? sketch.onSkin(ring.x, lerp(-1, 1, row / rows))
          : body.place(ring, unit, { x: 0, y: 0, z: 0 }),
      );
      return [{ dot, coverages: layers.map(({ coverage }) => coverage(texel)) }];
    });
  });
  return trace(layers, probes, (shapes) => sketch.paired(shapes));
}

export function finCoats(sketch: Sketch, slot: FinSlot, fin: Fin): Ink[] {
  const layers = layersOf(fin.marks);
  if (layers.length === 0) return [];
  const texel = new Texel();
  const rayAt = raysOf(sketch.body, fin);
  const probes = samples(fin.x && fin.x[1] - fin.x[0] > 25 ? 80 : 36, (across) => {
    const ray = rayAt(across);
    return samples(24, (along) => {
      const dot = sketch.projectFin(fin, locateOnFin(texel, slot, ray, along));
      return { dot, coverages: layers.map(({ coverage }) => coverage(texel)) };
    });
  });
  return trace(layers, probes, (shapes) => (fin.paired ? sketch.paired(shapes) : shapes));
}
