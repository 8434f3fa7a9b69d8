import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { samples } from '@/maths/curves';
import { lerp, TAU } from '@/maths/scalar';
import { HAIR_TIE } from '../rig/measures';
import { centred, point } from '../sculpt/shapes';
import { hairline, onScalp, SCALP } from './scalp';

/** One clump of hair, as the line that it follows. */
export interface Tress {
  points: Vector3[];
  halfWidth: number;
  rows: number;
  /** It runs into the tie, so it has no tip. */
  gathered?: boolean;
  shade?: number;
  aquaTip?: number;
}

/** Drawn back to the tie from all round the hairline, but for the bearings within `from` of her nose. */
const SWEPT = { count: 20, from: 0.95, sunk: -0.002, lift: 0.004, halfWidth: 0.021, rows: 9 };
const CROWN = { bearings: [-1, -0.5, 0, 0.5, 1], halfWidth: 0.022, rows: 7 };
const NAPE = { count: 7, fan: 1.05, halfWidth: 0.017, rows: 6, shade: 0.8 };
const NAPE_LINE = [
  { elevation: 0.1, lift: -0.002 },
  { elevation: -0.4, lift: -0.001 },
  { elevation: -0.75, lift: -0.014 },
];
const NAPE_TIP = { stray: 0.1, lowest: -1.3, highest: -1.05, lift: -0.036 };
/** Each runs from one bearing to another, and ends at an elevation. The parting is off centre, and the last three are strays. */
const FRINGE = [
  { root: 0.3, tip: -0.06, elevation: -0.36, halfWidth: 0.014, lift: 0.012 },
  { root: 0.18, tip: -0.36, elevation: -0.06, halfWidth: 0.019, lift: 0.009 },
  { root: 0, tip: -0.64, elevation: -0.1, halfWidth: 0.02, lift: 0.012 },
  { root: -0.2, tip: -0.9, elevation: -0.3, halfWidth: 0.019, lift: 0.009 },
  { root: -0.5, tip: -1.08, elevation: -0.55, halfWidth: 0.017, lift: 0.011 },
  { root: 0.32, tip: 0.13, elevation: 0, halfWidth: 0.015, lift: 0.006 },
  { root: 0.42, tip: 0.38, elevation: 0.22, halfWidth: 0.014, lift: 0.003 },
  { root: 0.5, tip: 0.68, elevation: -0.02, halfWidth: 0.017, lift: 0.011 },
  { root: 0.65, tip: 0.92, elevation: -0.25, halfWidth: 0.018, lift: 0.009 },
  { root: 0.9, tip: 1.1, elevation: -0.55, halfWidth: 0.016, lift: 0.011 },
  { root: 0.2, tip: -0.25, elevation: -0.2, halfWidth: 0.004, lift: 0.016 },
  { root: 0.45, tip: 0.52, elevation: -0.14, halfWidth: 0.004, lift: 0.015 },
  { root: -0.1, tip: -0.8, elevation: -0.42, halfWidth: 0.004, lift: 0.017 },
];
const FRINGE_ROWS = 16;
const BROW = 0.45;
const SIDE_LOCKS = [
  { bearing: 1.17, length: 0.15, halfWidth: 0.018 },
  { bearing: 1.36, length: 0.115, halfWidth: 0.018 },
  { bearing: 1.04, length: 0.095, halfWidth: 0.009 },
];
/** Down the side of her head. `round` is a share of the lock's bearing. */
const SIDE_LINE = [
  { round: 0.8, elevation: 1.4, lift: -0.002 },
  { round: 0.9, elevation: 1, lift: 0.01 },
  { round: 1, elevation: 0.6, lift: 0.014 },
  { round: 1, elevation: 0, lift: 0.011 },
  { round: 1, elevation: -0.55, lift: 0.005 },
];
const SIDE_LOCK = { rows: 18, aquaAMetre: 3.5 };

function sweptFrom(bearing: number): Tress {
  const from = onScalp(bearing, hairline(bearing)).sub(SCALP.centre).normalize();
  const to = HAIR_TIE.clone().sub(SCALP.centre).normalize();
  const points = samples(5, (along) => {
    const direction = from.clone().lerp(to, along).normalize();
    const toSkin = 1 / direction.clone().divide(SCALP.radii).length();
    const lift = along === 0 ? SWEPT.sunk : SWEPT.lift * (1 + Math.sin(along * Math.PI));
    return direction.multiplyScalar(toSkin + lift).add(SCALP.centre);
  });
  return { points, halfWidth: SWEPT.halfWidth, rows: SWEPT.rows, gathered: true };
}

function overCrown(bearing: number): Tress {
  const root = onScalp(bearing, 0.9, -0.004);
  const rise = onScalp(bearing * 1.25, 1.25, 0.002);
  const top = point(bearing * 0.035, 0.123, -0.04);
  return {
    points: [root, rise, top, HAIR_TIE],
    halfWidth: CROWN.halfWidth,
    rows: CROWN.rows,
    gathered: true,
  };
}

function atNape(bearing: number, random: Random): Tress {
  const { stray, lowest, highest, lift } = NAPE_TIP;
  const tip = onScalp(bearing + random.between(-stray, stray), random.between(lowest, highest), lift);
  const line = NAPE_LINE.map(({ elevation, lift }) => onScalp(bearing, elevation, lift));
  return { points: [...line, tip], halfWidth: NAPE.halfWidth, rows: NAPE.rows, shade: NAPE.shade };
}

function inFringe({ root, tip, elevation, halfWidth, lift }: (typeof FRINGE)[number]): Tress {
  const line = [
    { across: 0.3, height: 1.66, off: -0.003 },
    { across: 0.2, height: 1.28, off: lift * 0.7 },
    { across: 0.4, height: 0.88, off: lift * 1.25 },
    { across: 0.72, height: BROW, off: lift + 0.004 },
    { across: 0.93, height: lerp(BROW, elevation, 0.55), off: lift },
    { across: 1, height: elevation, off: lift - 0.008 },
  ];
  const points = line.map(({ across, height, off }) => onScalp(lerp(root, tip, across), height, off));
  return { points, halfWidth, rows: FRINGE_ROWS };
}

/** All the hair that moves with her head. */
export function* tressesOnHead(random: Random): Generator<Tress> {
  yield* samples(SWEPT.count - 1, (share) => sweptFrom(lerp(SWEPT.from, TAU - SWEPT.from, share)));
  yield* CROWN.bearings.map(overCrown);
  for (const across of samples(NAPE.count - 1, centred)) yield atNape(Math.PI + across * NAPE.fan, random);
  yield* FRINGE.map(inFringe);
}

/** The locks that hang beside her face, on her left (1) or her right (-1). */
export const sideLocks = (side: number): Tress[] =>
  SIDE_LOCKS.map(({ bearing, length, halfWidth }) => {
    const onHead = SIDE_LINE.map(({ round, elevation, lift }) =>
      onScalp(side * bearing * round, elevation, lift),
    );
    const middle = point(side * 0.075, -0.012 - length * 0.55, 0.043);
    const tip = point(side * 0.063, -length, 0.056);
    return {
      points: [...onHead, middle, tip],
      halfWidth,
      rows: SIDE_LOCK.rows,
      aquaTip: length * SIDE_LOCK.aquaAMetre,
    };
  });
