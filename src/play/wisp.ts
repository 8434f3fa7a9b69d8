import { create } from 'zustand';
import { leadsToAltar, wispTarget } from '@/game/angler/following';
import type { Pursuit } from '@/game/angler/types';
import { MOVES } from '@/game/fight/moves';
import { midnightOf } from '@/game/leviathan/Midnight';
import { phaseOf } from '@/game/line/state';
import { isDreadful } from '@/game/night/outing';
import { bearing, distance, pointFrom } from '@/game/space/body';
import type { GameEvent, Kit, World } from '@/game/world';
import { damp, wrapAngle } from '@/maths/scalar';
import { useSettings } from '@/save/settings';
import type { Point } from '@/waters/types';
import { game } from './game';
import { onFrame } from './loop';
import { isHeld } from './pause';

/** What the Wisp would lead her to, and where that lies from her. */
export interface Lead {
  to: 'altar' | 'uncaught' | 'known';
  metres: number;
  /** Radians from her heading, to the right. */
  turn: number;
}

const ANSWER_MS = 7000;
/** Metres. It leads toward what is farther off, and goes no farther itself. */
const LEASH = 6;
const BESIDE = { turn: -1.1, metres: 1.3 };
const DRIFT_RATE = 1.4;

/** Set for a while after she has asked. */
export const useWispAnswer = create<{ lead: Lead | null }>(() => ({ lead: null }));

let answering: ReturnType<typeof setTimeout> | undefined;
/** Where the angler was bound when the question was asked. The answer lapses once she sets out anew. */
let askedDuring: Pursuit | null = null;

const dropAnswer = (): void => useWispAnswer.setState({ lead: null });

export function askWisp(): void {
  const { world, kit } = game;
  const fish = wispTarget(world, kit);
  const place = (leadsToAltar(world, kit) && world.water.altar) || fish;
  if (!place) return;
  const to = place !== fish ? 'altar' : kit.caughtSpecies.has(fish.species.id) ? 'known' : 'uncaught';
  const turn = wrapAngle(bearing(world.angler, place) - world.angler.heading);
  useWispAnswer.setState({ lead: { to, metres: distance(world.angler, place), turn } });
  clearTimeout(answering);
  askedDuring = world.angler.pursuit;
  answering = setTimeout(dropAnswer, ANSWER_MS);
}

function interestOf(world: World, kit: Kit): Point | null {
  const { angler, outing, skiff, water } = world;
  const phase = phaseOf(world);
  if ((phase !== 'idle' && phase !== 'lost') || midnightOf(world) || angler.climb) return null;
  if (angler.atDropOff) return skiff;
  if (angler.pursuit) return angler.pursuit.fish ?? water.altar ?? null;
  if (isDreadful(outing)) return water.dock.lanterns[0];
  if (water.altar && leadsToAltar(world, kit)) return water.altar;
  const fish = wispTarget(world, kit);
  return fish && !kit.caughtSpecies.has(fish.species.id) ? fish : null;
}

const goal = { x: 0, z: 0, heading: 0 };

function drift(seconds: number): void {
  const { angler } = game.world;
  const { wisp } = game.view;
  const interest = interestOf(game.world, game.kit);
  if (interest)
    pointFrom(angler, bearing(angler, interest), Math.min(distance(angler, interest), LEASH), goal);
  else pointFrom(angler, angler.heading + BESIDE.turn, BESIDE.metres, goal);
  const rate = distance(wisp, angler) > 3 * LEASH ? Infinity : DRIFT_RATE;
  wisp.x = damp(wisp.x, goal.x, rate, seconds);
  wisp.z = damp(wisp.z, goal.z, rate, seconds);
}

/** Counts the moves that she meets, and starts again on one that beats her. */
function notePractice(event: GameEvent): void {
  const { practice } = useSettings.getState();
  const note = (move: string, count: number): void =>
    void useSettings.setState({ practice: { ...practice, [move]: count } });
  if (event.kind === 'tell') note(event.move, (practice[event.move] ?? 0) + 1);
  const beaten =
    event.kind === 'lost' && Object.entries(MOVES).find(([, { mistake }]) => mistake === event.cause);
  if (beaten) note(beaten[0], 0);
}

/** Keeps the Wisp with her until the returned function is called. */
export function keepWisp(): () => void {
  const stops = [
    game.onEvent(notePractice),
    game.onEvent(({ kind }) => (kind === 'arrived' || kind === 'summit') && dropAnswer()),
    onFrame('rules', (seconds) => {
      if (useWispAnswer.getState().lead && game.world.angler.pursuit !== askedDuring) dropAnswer();
      if (seconds > 0 && !isHeld()) drift(seconds);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
