import { standing } from './obstacles';
import type { Patch } from './relief';
import type { Dock, Obstacle, Pose } from './types';

/** Each lantern hangs this far out over the water from its post. */
const OVERHANG = 0.33;
const PIER = { width: 1.5, deckHeight: 0.42, lanternSpacing: 4.2 };
const RAFT = { width: 3, length: 4.6, deckHeight: 0.3 };
const BANK = { radius: 3.8, height: 0.75, overlap: 0.8, shallows: 12.5 };

/** Each stands this far in from the deck's far edge, and this far along from its seaward end. */
const CRATES = [
  { inset: 0.44, along: 2.85, size: 0.54, heading: -0.2 },
  { inset: 0.36, along: 3.58, size: 0.38, heading: 0.35 },
];

export const cratesOn = ({ x, width, fromZ }: Dock): (Pose & { size: number })[] =>
  CRATES.map(({ inset, along, ...rest }) => ({
    x: x + Math.sign(x) * (width / 2 - inset),
    z: fromZ + along,
    ...rest,
  }));

/** Lanterns hang on the side that faces the middle of the water. */
const lanternX = (x: number, width: number): number => x - Math.sign(x) * (width / 2 + OVERHANG);

export function pier(x: number, fromZ: number, toZ: number): Dock {
  const { width, deckHeight, lanternSpacing } = PIER;
  const first = { x: lanternX(x, width), z: fromZ + 0.15 };
  const lanterns = [first, { x: first.x, z: first.z + lanternSpacing }] as const;
  return { kind: 'pier', x, fromZ, toZ, width, deckHeight, lanterns };
}

export function raft(x: number, fromZ: number): Dock {
  const { width, length, deckHeight } = RAFT;
  const toZ = fromZ + length;
  const first = { x: lanternX(x, width), z: fromZ + 0.3 };
  const lanterns = [first, { x: first.x, z: toZ - 0.3 }] as const;
  return { kind: 'raft', x, fromZ, toZ, width, deckHeight, lanterns };
}

/** The islet that a pier leads to, and the rocks that shoulder it. */
export function bankOf({ x, toZ }: Dock): Obstacle[] {
  const outward = Math.sign(x);
  const z = toZ + BANK.radius - BANK.overlap;
  return [
    ...standing('islet', [[x + outward * 0.5, z, BANK.radius, BANK.height]]),
    ...standing('boulder', [
      [x + outward * 4, z - 0.6, 2.1, 2.2],
      [x + outward * 2.2, z + 3.4, 1.8, 1.5],
    ]),
  ];
}

/** The shoal on which a pier and its bank stand. It stops short of the first lie. */
export const shallowsOf = ({ x, toZ }: Dock): Patch => [x + Math.sign(x), toZ + 3, BANK.shallows];
