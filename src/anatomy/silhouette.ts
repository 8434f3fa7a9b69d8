import { boundsOf, fillPath, type Shape } from './drawing/paths';
import { Sketch } from './drawing/Sketch';
import { formOf } from './form';

/** SVG path data with its origin at the top left and the snout to the left. The body is 100 units long without its tail. */
export interface Silhouette {
  path: string;
  width: number;
  height: number;
}

const cache = new Map<string, Silhouette>();

export const outlinesOf = (sketch: Sketch): Shape[] => [
  sketch.trunk(),
  ...sketch.fins().flatMap(([, fin]) => sketch.finOutlines(fin)),
  ...sketch.growths().flatMap(({ shapes }) => shapes),
  ...((sketch.form.mouth.teeth?.length ?? 0) > 1 || sketch.form.mouth.teeth?.fangs ? sketch.teeth() : []),
];

function draw(id: string): Silhouette {
  const shapes = outlinesOf(new Sketch(formOf(id)));
  const { left, top, width, height } = boundsOf(shapes);
  return { path: fillPath(shapes.map((shape) => shape.map(([x, y]) => [x - left, y - top]))), width, height };
}

export function silhouetteOf(id: string): Silhouette {
  const silhouette = cache.get(id) ?? draw(id);
  cache.set(id, silhouette);
  return silhouette;
}
