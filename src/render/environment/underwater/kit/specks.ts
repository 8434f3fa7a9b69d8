import type { Vector3 } from 'three';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { Plot } from './Plot';

/** glsl/specks.vert.glsl says what they hold. */
const ATTRIBUTES = { place: 4, shine: 4, travel: 4, habit: 3 };

/** Each vertex is one speck. */
export const speckBuilder = (): MeshBuilder<keyof typeof ATTRIBUTES> => new MeshBuilder(ATTRIBUTES);

/** A point of light that keeps its place. With a `twinkle` of 1 it is dark between flashes. */
export function addLight(plot: Plot, at: Vector3, radius: number, colour: Rgb, twinkle = 0): void {
  plot.specks.addVertex({
    place: [at.x, at.y, at.z, radius],
    shine: [...colour, 0],
    habit: [0, twinkle, plot.random.next()],
  });
}

interface Stream {
  from: Vector3;
  /** Where they have faded away. Without it they rise to the surface. */
  to?: Vector3;
  /** On high. */
  count: number;
  /** Metres either side of `from` within which they start. */
  spread?: number;
  /** Of the largest. */
  radius?: number;
  /** Metres a second. */
  speed?: number;
  /** Their own light. They also catch the moon and the lantern. */
  colour?: Rgb;
}

/** An endless stream of specks: bubbles, or sand, sparks or falling scales. */
export function addBubbles(plot: Plot, stream: Stream): void {
  const {
    from,
    to = from.clone().setY(0),
    count,
    spread = 0.05,
    radius = 0.018,
    speed = 0.45,
    colour = [0.06, 0.12, 0.13],
  } = stream;
  const { random } = plot;
  const way = to.clone().sub(from);
  for (let left = plot.count(count); left > 0; left--) {
    plot.specks.addVertex({
      place: [...plot.jitter(spread).add(from).toArray(), radius * (0.25 + 0.75 * random.next() ** 3)],
      shine: [...colour, 1.4],
      travel: [...way.toArray(), (speed * random.between(0.7, 1.3)) / way.length()],
      habit: [0, 0, random.next()],
    });
  }
}
