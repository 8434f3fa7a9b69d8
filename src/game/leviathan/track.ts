// Steering through hazards, in the tow and in a sounding.
import type { Random } from '@/maths/random';
import { clamp, damp } from '@/maths/scalar';
import { STEP } from '../clock';
import type { Fight, Side } from '../fight/types';
import type { World } from '../world';
import { dealBlow } from './blows';
import type { Bout, Hazard } from './types';

type Span = readonly [from: number, to: number];

/** How hazards are laid. */
export interface Laying {
  /** Metres from one row to the next. */
  apart: Span;
  /** The chances that a row is a gate, or a rock in the middle. The rest jut from a wall. */
  gates: number;
  middles: number;
  /** Metres along, past which there are none. */
  until: number;
}

/** Half of what she steers, in units across. */
export const HALF_WIDTH = 0.1;
/** Units a second, and how quickly that is taken up. */
const STEERING = { speed: 1.15, response: 9 };
/** Metres. */
const SIGHT = { ahead: 100, behind: 25 };
/** In units across: how far past the middle a ledge may reach, and the half-widths and wandering of a gate and a rock. */
const SHAPES = { reach: [-0.15, 0.25], gate: 0.48, gateOff: 0.3, rock: 0.26, rockOff: 0.2 } as const;
/** The chance that a ledge juts from the other wall than the last. */
const ALTERNATES = 0.8;
/** She is told to lean within these seconds of a row, for where she will be a moment on, and to go on until she is well clear. */
const ADVICE = { within: 2.6, ahead: 0.2, berth: 0.17, wellClear: 0.27 };

function rowAfter(last: Hazard | undefined, { gates, middles }: Laying, random: Random): Span[] {
  const kind = last ? random.next() : 1;
  const side = (last?.from === -1) === random.chance(ALTERNATES) ? 1 : -1;
  if (kind < gates) {
    const middle = -side * random.between(0, SHAPES.gateOff);
    return [
      [-1, middle - SHAPES.gate],
      [middle + SHAPES.gate, 1],
    ];
  }
  if (kind < gates + middles) {
    const middle = random.between(-SHAPES.rockOff, SHAPES.rockOff);
    return [[middle - SHAPES.rock, middle + SHAPES.rock]];
  }
  // The first always stands in her way, so that the lean is learned at once.
  const reach = last ? random.between(...SHAPES.reach) : SHAPES.reach[1];
  return [side < 0 ? [-1, reach] : [-reach, 1]];
}

function lay({ random }: World, bout: Bout, laying: Laying): void {
  const { hazards } = bout;
  while (bout.due < Math.min(bout.along + SIGHT.ahead, laying.until)) {
    for (const [from, to] of rowAfter(hazards.at(-1), laying, random))
      hazards.push({ id: (hazards.at(-1)?.id ?? 0) + 1, at: bout.due, from, to, fate: 'ahead' });
    bout.due += random.between(...laying.apart);
  }
  while (hazards.length > 0 && hazards[0].at < bout.along - SIGHT.behind) hazards.shift();
}

/** The nearer way past it, for something at `across`. */
function wayPast({ from, to }: Hazard, across: number): Side {
  if (from === -1 || to === 1) return from === -1 ? 1 : -1;
  return across > (from + to) / 2 ? 1 : -1;
}

/** Units that something at `across` must move, to pass it by `berth`. */
function overlapOf(hazard: Hazard, across: number, berth: number): number {
  return wayPast(hazard, across) > 0 ? hazard.to + berth - across : across - (hazard.from - berth);
}

function nextRowOf({ hazards }: Bout): Hazard[] {
  const next = hazards.find(({ fate }) => fate === 'ahead');
  return hazards.filter(({ at }) => at === next?.at);
}

function pass(world: World, fight: Fight, bout: Bout, row: Hazard[]): void {
  const struck = row.find((hazard) => overlapOf(hazard, bout.across, HALF_WIDTH) > 0);
  for (const hazard of row) hazard.fate = hazard === struck ? 'struck' : 'cleared';
  const way = wayPast(struck ?? row[0], bout.across);
  const side = way > 0 ? -1 : 1;
  if (!struck) return void world.events.push({ kind: 'bout', news: 'met', side: row.length > 1 ? 0 : side });
  // It throws her off, as far as its edge.
  bout.drift = way * overlapOf(struck, bout.across, HALF_WIDTH) * STEERING.response;
  dealBlow(world, fight, bout, side);
}

function wayClear(bout: Bout): Side | 0 {
  const across = bout.across + bout.drift * ADVICE.ahead;
  for (const hazard of nextRowOf(bout)) {
    const way = wayPast(hazard, across);
    const berth = way === bout.lean ? ADVICE.wellClear : ADVICE.berth;
    if (hazard.at - bout.along < ADVICE.within * bout.speed && overlapOf(hazard, across, berth) > 0)
      return way;
  }
  return 0;
}

/** `pull` is how hard the Leviathan draws her after it, a second. Returns the way that she should lean. */
export function runTrack(world: World, fight: Fight, bout: Bout, laying: Laying, pull: number): Side | 0 {
  const wanted = bout.lean * STEERING.speed + (bout.swing - bout.across) * pull;
  bout.drift = damp(bout.drift, wanted, STEERING.response, STEP);
  bout.across = clamp(bout.across + bout.drift * STEP, HALF_WIDTH - 1, 1 - HALF_WIDTH);
  bout.along += bout.speed * STEP;
  lay(world, bout, laying);
  const row = nextRowOf(bout);
  if (row.length > 0 && row[0].at <= bout.along) pass(world, fight, bout, row);
  return wayClear(bout);
}
