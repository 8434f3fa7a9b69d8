import { Vector2 } from 'three';
import { boundsOf, circle, type Shape } from '@/anatomy/drawing/paths';
import { Sketch } from '@/anatomy/drawing/Sketch';
import { formOf } from '@/anatomy/form';
import { eyeSitesOf } from '@/anatomy/growths';
import { outlinesOf } from '@/anatomy/silhouette';
import { riddleOf } from '@/catalogue/altars';
import { lerp } from '@/maths/scalar';
import { addPolygon, type Paint, type SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { INLAY } from './inlay';
import { onRing, RING } from './shrine';

/** Radians of the ring that the fish share, and the most of its own share, in length and in height, that one may fill. */
const FRIEZE = { arc: 4.5, length: 0.9, height: 0.8 };
/** Each layer's paint, and the metres that it stands out from the ring. */
const LAYERS = {
  fins: [{ ...INLAY, glow: 0.7 }, 0.008],
  body: [{ ...INLAY, glow: 1.4 }, 0.02],
  eye: [{ colour: [0.02, 0.02, 0.02] }, 0.028],
} satisfies Record<string, [Paint, number]>;

function carve(stone: SceneryBuilder, species: string, middle: number, arc: number): void {
  const sketch = new Sketch(formOf(species));
  const [body, ...fins] = outlinesOf(sketch);
  const eyes = eyeSitesOf(sketch.body).map(({ x, turn }) =>
    circle(sketch.project(sketch.body.point(x, turn)), Math.max(sketch.form.eye.radius, 1.8)),
  );
  const { left, top, width, height } = boundsOf([body, ...fins]);
  const scale = Math.min((FRIEZE.length * arc * RING.radius) / width, (FRIEZE.height * RING.band) / height);
  const lay = (shape: Shape, [paint, relief]: [Paint, number]): void => {
    // Turned snout to the right, so that they swim over the ring in the order of the verse.
    const outline = shape.map(([x, y]) =>
      new Vector2(left + width / 2 - x, top + height / 2 - y).multiplyScalar(scale),
    );
    addPolygon(stone, outline, paint, (vertex, along, up) => {
      vertex.at.copy(onRing(middle + along / RING.radius, RING.radius + up, -RING.depth / 2 - relief));
      vertex.glow *= 1 - (1.3 * up) / (height * scale);
    });
  };
  for (const fin of fins) lay(fin, LAYERS.fins);
  lay(body, LAYERS.body);
  for (const eye of eyes) lay(eye, LAYERS.eye);
}

/** The fish of this water's verse, inlaid round the ring. */
export function addCarvings(stone: SceneryBuilder, tier: number): void {
  const { length } = riddleOf(tier).carvings;
  riddleOf(tier).carvings.forEach((species, index) =>
    carve(stone, species, (FRIEZE.arc / 2) * lerp(-1, 1, (index + 0.5) / length), FRIEZE.arc / length),
  );
}
