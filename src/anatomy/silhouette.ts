import type { Box } from '@/maths/box';
import { formFor } from './curse';
import { boundsOf, fillPath, type Shape } from './drawing/paths';
import { Sketch } from './drawing/Sketch';

/** SVG path data with its origin at the top left and the snout to the left. The body is 100 units long without its tail. The box is in body units. */
export interface Silhouette extends Box {
  path: string;
}

const cache = new Map<string, Silhouette>();

export const outlinesOf = (sketch: Sketch): Shape[] => [
  sketch.trunk(),
  ...(sketch.form.twin ? outlinesOf(new Sketch(sketch.form.twin.form)) : []),
  ...sketch.fins().flatMap(([, fin]) => sketch.finOutlines(fin)),
  ...sketch.growths().flatMap(({ shapes }) => shapes),
  ...((sketch.form.mouth.teeth?.length ?? 0) > 1 || sketch.form.mouth.teeth?.fangs ? sketch.teeth() : []),
];

function draw(id: string, cursed: boolean): Silhouette {
  const shapes = outlinesOf(new Sketch(formFor(id, cursed)));
  const box = boundsOf(shapes);
  return {
    ...box,
    path: fillPath(shapes.map((shape) => shape.map(([x, y]) => [x - box.left, y - box.top]))),
  };
}

export function silhouetteOf(id: string, cursed = false): Silhouette {
  const key = `${id} ${cursed}`;
  const silhouette = cache.get(key) ?? draw(id, cursed);
  cache.set(key, silhouette);
  return silhouette;
}
