// Fish that are only scenery. They swim set courses and know nothing of the bed, so give them room.
import { Box3, type Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Silhouette } from '../drawing/silhouettes';
import { shaded } from './forms';
import type { Plot } from './Plot';

/** glsl/shoal.vert.glsl says what they hold. */
const ATTRIBUTES = { home: 4, course: 4, coat: 4, build: 3 };
/** In its own lengths: how far off a fish is still drawn, and how far a large one keeps from the eye. */
const LENGTHS = { seen: 170, kept: 3.5 };

/** Each vertex is one fish. */
export const swimmerBuilder = (): MeshBuilder<keyof typeof ATTRIBUTES> => new MeshBuilder(ATTRIBUTES);

export interface Shoal {
  silhouette: Silhouette;
  swimmers: ReturnType<typeof swimmerBuilder>;
  bounds: Box3;
  range: number;
}

interface Kind {
  length: number;
  colour?: Rgb;
  /** Its own light, as a multiple of its colour. */
  glow?: number;
  /** The depth of its body. 1 is a minnow's. */
  depth?: number;
  /** Metres a second. A negative speed goes round the other way. */
  speed?: number;
}

interface Course {
  centre: Vector3;
  /** In x and in z. */
  radii: readonly [number, number];
  /** Radians a second. */
  rate: number;
  start: number;
}

function addShoal(
  plot: Plot,
  silhouette: Silhouette,
  kind: Kind,
  count: number,
  courseOf: () => Course,
): void {
  const { length, colour = [0.4, 0.4, 0.4], glow = 0, depth = 1 } = kind;
  const [swimmers, bounds] = [swimmerBuilder(), new Box3()];
  const kept = silhouette === 'minnow' ? 0 : LENGTHS.kept;
  for (let left = count; left > 0; left--) {
    const { centre, radii, rate, start } = courseOf();
    swimmers.addVertex({
      home: [...centre.toArray(), length * plot.random.between(0.8, 1.2)],
      course: [...radii, rate, start],
      coat: [...shaded(colour, plot.random.between(0.6, 1.3)), glow],
      build: [depth, kept, Number(silhouette === 'whale')],
    });
    const reach = point(radii[0], 0, radii[1]).addScalar(length * (1 + kept));
    bounds.expandByPoint(centre.clone().add(reach)).expandByPoint(centre.clone().sub(reach));
  }
  plot.shoals.push({ silhouette, swimmers, bounds, range: LENGTHS.seen * length });
}

interface School extends Kind {
  centre: Vector3;
  /** Of its round, in x and in z. */
  radii: readonly [number, number];
  /** On high. */
  count: number;
  /** Metres that a fish may be from the school's line. */
  spread?: number;
  /** The share of its round that it is strung along. */
  strung?: number;
}

/** Small fish that go round together. */
export function addSchool(plot: Plot, school: School): void {
  const { centre, radii, count, length, spread = 5 * length, strung = 0.15, speed = 2.5 * length } = school;
  const [rate, lead] = [(2 * speed) / (radii[0] + radii[1]), plot.random.between(0, TAU)];
  addShoal(plot, 'minnow', school, plot.count(count), () => ({
    centre: plot
      .jitter(spread)
      .multiply(point(1, 0.6, 1))
      .add(centre),
    radii,
    rate,
    start: lead + strung * Math.PI * plot.jitter(1).x,
  }));
}

/** Small fish milling round an upright axis. */
export function addBaitBall(
  plot: Plot,
  ball: Kind & { centre: Vector3; radius: number; count: number },
): void {
  const { centre, radius, count, length, speed = 3 * length } = ball;
  const { random } = plot;
  addShoal(plot, 'minnow', ball, plot.count(count), () => {
    const out = radius * (random.between(0.1, 1) ** 0.4 + 0.6 * random.next() ** 14);
    const rise = random.between(-0.95, 0.95);
    const ring = out * Math.sqrt(1 - rise * rise);
    return {
      centre: plot
        .jitter(0.12 * radius)
        .add(centre)
        .add(point(0, out * rise, 0)),
      radii: [ring, ring],
      rate: speed / (0.5 * (ring + radius)),
      start: random.between(0, TAU),
    };
  });
}

/** One large dark shape, which keeps its distance from the eye. */
export function addFarShape(
  plot: Plot,
  silhouette: Exclude<Silhouette, 'minnow'>,
  shape: Kind & Pick<School, 'centre' | 'radii'>,
): void {
  const { centre, radii, length, speed = 0.2 * length } = shape;
  const course = {
    centre,
    radii,
    rate: (2 * speed) / (radii[0] + radii[1]),
    start: plot.random.between(0, TAU),
  };
  addShoal(plot, silhouette, { colour: [0.03, 0.03, 0.035], ...shape }, 1, () => course);
}
