import { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { SURFACE_Y } from '../space';
import type { Blade } from './blades';
import type { PlantForm } from './types';

interface Seedling {
  from: Vector3;
  height: number;
  current: number;
  random: Random;
  grow: (blade: Blade) => Vector3[];
}

// Outlines: a blade's width along its length, each from 0 to 1.
const strap = (along: number): number => Math.min(1, 0.6 + along * 2, Math.sqrt((1 - along) * 5));
const lance = (along: number): number =>
  Math.max(0.07 * (1 - along), Math.sin(Math.PI * along ** 1.35) ** 1.2);
const oval = (along: number): number => Math.sin(Math.PI * along ** 0.8) ** 0.7;
const disc = (along: number): number => Math.sqrt(1 - (2 * along - 1) ** 2);
const twig = (along: number): number => 1 - 0.25 * along;

/** Runs from -1 to 1 over `count` turns. */
function fanOut(count: number, each: (side: number) => void): void {
  for (let index = 0; index < count; index++) each((2 * index) / (count - 1) - 1);
}

function grass({ from, height, current, random, grow }: Seedling): void {
  fanOut(7, (side) =>
    grow({
      from: from.clone().add(new Vector3(side * 0.2, 0, random.between(-0.3, 0.3))),
      angle: side * (0.1 + 0.5 / height) + current * 0.4,
      curl: side * random.between(0, 0.7) + random.between(-0.3, 0.3) + current * 1.5,
      length: height * random.between(0.5, 1),
      halfWidth: 0.035 + 0.011 * height,
      outline: strap,
      tones: [0, random.between(0.6, 1)],
      twist: random.between(0.5, 3),
      steps: height > 3 ? 10 : 4,
    }),
  );
}

function sword({ from, height, random, grow }: Seedling): void {
  fanOut(15, (side) =>
    grow({
      from,
      angle: side * 0.7 + random.between(-0.15, 0.15),
      curl: side * random.between(0.4, 1.1),
      reach: random.between(-0.5, 0.5),
      length: height * random.between(0.55, 1),
      halfWidth: height * 0.075,
      outline: lance,
      tones: [0, random.between(0.5, 1)],
      twist: random.between(0, 0.6),
      steps: 9,
    }),
  );
}

/** A stalk with a pair of leaves at each joint. */
function leafy(
  { from, height, current, random, grow }: Seedling,
  joints: number,
  leafLength: (along: number) => number,
  angle = 0,
): void {
  const lean = angle + random.between(-0.15, 0.15) + current * 0.5;
  const curl = random.between(-0.45, 0.45) + current;
  const spine = grow({
    from,
    angle: lean,
    curl,
    length: height,
    halfWidth: 0.028,
    outline: twig,
    tones: [0, 0.6],
    steps: joints,
  });
  spine.slice(1).forEach((joint, index) => {
    const along = (index + 1) / joints;
    const length = leafLength(along);
    fanOut(2, (side) =>
      grow({
        from: joint,
        angle: lean + curl * along + side * random.between(0.7, 1.25) * lerp(1.1, 0.6, along ** 4),
        curl: -side * 0.4 + current,
        reach: random.between(-0.5, 0.5),
        length: length * random.between(0.8, 1.1),
        halfWidth: length * 0.12,
        outline: oval,
        tones: [along * 0.6, along * 0.6 + 0.4],
        steps: 4,
      }),
    );
  });
}

function lily({ from, random, grow }: Seedling): void {
  const length = SURFACE_Y - from.y - random.between(0.1, 0.5);
  const angle = random.between(-0.15, 0.15);
  const stalk = grow({
    from,
    angle,
    curl: -2 * angle,
    length,
    halfWidth: 0.035,
    outline: twig,
    tones: [0, 0.6],
    steps: 12,
  });
  const radius = random.between(0.9, 1.5);
  const edge = stalk[stalk.length - 1].add(new Vector3(0, 0, -radius));
  grow({
    from: edge,
    angle: 0,
    curl: 0,
    reach: 12,
    length: 2 * radius,
    halfWidth: radius,
    outline: disc,
    tones: [1, 1],
    steps: 12,
  });
}

interface Branching {
  forks: number;
  /** The trunk's half-width, as a share of the height. */
  stoutness: number;
  /** How far a branch may reach toward the glass or away, for each unit of its length. */
  depthSpread: number;
}

function branching(seedling: Seedling, { forks, stoutness, depthSpread }: Branching): void {
  const { height, random, grow } = seedling;
  function branch(from: Vector3, angle: number, level: number): void {
    const [, , tip] = grow({
      from,
      angle,
      curl: random.between(-0.3, 0.3) - angle * 0.12,
      reach: random.between(-depthSpread, depthSpread),
      length: (height / (forks + 1)) * random.between(0.7, 1.4),
      halfWidth: height * stoutness * 0.86 ** level,
      outline: level === forks ? strap : twig,
      tones: [level / (forks + 1), (level + 1) / (forks + 1)],
      steps: 2,
    });
    if (level < forks) fanOut(2, (side) => branch(tip, angle + side * random.between(0.2, 0.55), level + 1));
  }
  branch(seedling.from, random.between(-0.2, 0.2), 0);
}

function anemone({ from, height, random, grow }: Seedling): void {
  fanOut(26, (side) =>
    grow({
      from: from.clone().add(new Vector3(side * height * 0.2, 0, 0)),
      angle: side * 0.7,
      curl: side * 0.8 + random.between(-0.7, 0.7),
      reach: random.between(-0.6, 0.6),
      length: height * random.between(0.6, 1),
      halfWidth: 0.04,
      outline: strap,
      tones: [0, 1],
      steps: 5,
    }),
  );
}

interface Habit {
  grow: (seedling: Seedling) => void;
  suppleness: number;
  /** It hangs from the surface, and has no root in the sand. */
  hangs?: boolean;
}

export const PLANT_HABITS: Record<PlantForm, Habit> = {
  grass: { grow: grass, suppleness: 0.055 },
  sword: { grow: sword, suppleness: 0.04 },
  lily: { grow: lily, suppleness: 0.015 },
  anemone: { grow: anemone, suppleness: 0.1 },
  stem: { grow: (plant) => leafy(plant, 15, () => 0.35 + plant.height * 0.075), suppleness: 0.04 },
  roots: {
    grow: (plant) => leafy(plant, 12, (along) => 0.75 - 0.4 * along, Math.PI),
    suppleness: 0.04,
    hangs: true,
  },
  pen: {
    grow: (plant) => leafy(plant, 20, (along) => plant.height * 0.17 * lance(along * 0.96)),
    suppleness: 0.03,
  },
  fan: {
    grow: (plant) => branching(plant, { forks: 7, stoutness: 0.019, depthSpread: 0.08 }),
    suppleness: 0.015,
  },
  antler: {
    grow: (plant) => branching(plant, { forks: 4, stoutness: 0.042, depthSpread: 0.6 }),
    suppleness: 0,
  },
};
