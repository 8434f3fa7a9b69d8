import type { Move, Species, Style } from '@/catalogue/types';
import { lerp, smoothstep } from '@/maths/scalar';
import { STEP } from '../clock';
import { alongOf } from '../line/plane';
import { keennessOf } from '../rods/tackle';
import type { World } from '../world';
import { clearanceOf, isMakingForCover } from './cover';
import { difficultyOf } from './difficulty';
import { isLeaningAgainst, usualTurnOf } from './lean';
import { isGiant } from './power';
import { LAST_RUN_AT } from './stamina';
import type { Course, Fight, Mistake, Pattern, Side } from './types';

export type Answer = 'hold' | 'release';

interface MoveRule {
  answer: Answer;
  /** It goes to the left or the right, and can be leaned against. */
  sideways: boolean;
  seconds: readonly [least: number, most: number];
  mistake: Mistake;
}

export const MOVES: Record<Move, MoveRule> = {
  run: { answer: 'release', sideways: true, seconds: [1.3, 1.8], mistake: 'heldRun' },
  jump: { answer: 'release', sideways: false, seconds: [1.1, 1.3], mistake: 'heldJump' },
  dive: { answer: 'hold', sideways: true, seconds: [1.3, 1.8], mistake: 'freedDive' },
  charge: { answer: 'hold', sideways: false, seconds: [1.4, 1.9], mistake: 'freedCharge' },
};

/** It can leap from this many scene metres down, and from this many seconds of its boring lower. */
const LEAPS_FROM = { metres: 1.6, seconds: 2.2 };
/** Multiply the usual: the rest that follows the strike, a giant's opening run, and the tell of its last. */
const LENGTHS = { firstRest: 0.5, openingRun: 1.8, lastTell: 1.5 };
/** Seconds of rest, in which to shed the tension of the move before. */
const BEFORE_LAST_RUN = 1.2;
const TURN_SCATTER = 0.2;
/** A fish heads for open water only if there is this many seconds' running in it. */
const OPEN_SECONDS = 0.6;
/** Metres of clearance. A run for cover from farther off does not begin to count until it is this near. */
const NEARLY_THERE = 0.3;
const REST_SECONDS = [1.9, 3] as const;
/** A chain breaks off once she has gone this long without reeling, or obeying it could throw the hook. */
const CHAINS = { fromTier: 5, chance: 0.35, unreeled: 4 };

type Arc = readonly [fresh: number, spent: number];
type Trait = 'rest' | 'move' | 'chains';

/** What each style multiplies the length of a rest, the length of a move and the chance of a chain by. */
const STYLES: Record<Style, Record<Trait, Arc>> = {
  steady: { rest: [1, 1], move: [1, 1], chains: [1, 1] },
  sprinter: { rest: [0.6, 1.5], move: [1.45, 0.8], chains: [1.6, 0] },
  sleeper: { rest: [1.9, 0.55], move: [0.85, 1.1], chains: [0, 2.1] },
  bulldog: { rest: [1.25, 1.25], move: [1.65, 1.65], chains: [0, 0] },
  brawler: { rest: [1.5, 1.5], move: [0.8, 0.8], chains: [2.1, 2.1] },
};
/** The shares of its stamina between which a fish turns from fresh to spent. */
const TURNING = { fresh: 0.7, spent: 0.4 };

function traitOf({ pattern, stamina, fullStamina }: Fight, trait: Trait): number {
  const [fresh, spent] = STYLES[pattern.style][trait];
  return lerp(fresh, spent, smoothstep(TURNING.fresh, TURNING.spent, stamina / fullStamina));
}

export const patternOf = ({ moves, tempo, style }: Species, tier: number): Pattern => ({
  moves,
  tempo,
  style,
  chains: tier >= CHAINS.fromTier ? CHAINS.chance : 0,
});

/** What the screen tells the player to do. At rest there is no cue. */
export const cueOf = ({ beat, move }: Fight): Answer | null => (beat === 'rest' ? null : MOVES[move].answer);

function begin(fight: Fight, beat: Fight['beat'], seconds: number): void {
  fight.beat = beat;
  fight.beatTime = 0;
  fight.beatLength = seconds;
}

export function beginRest({ random }: World, fight: Fight): void {
  const length = traitOf(fight, 'rest') * fight.power.stretch * (fight.moves === 0 ? LENGTHS.firstRest : 1);
  fight.heading = fight.turned = 0;
  if (fight.lastRun === 'on') fight.lastRun = null;
  begin(fight, 'rest', (random.between(...REST_SECONDS) * length) / fight.pattern.tempo);
}

/** An ordinary giant opens with a long run for open water. */
const isOpeningRun = ({ moves, power, prize, lastRun }: Fight): boolean =>
  moves === 1 && isGiant(power) && !prize && lastRun === 'due';

/** A prize makes for cover at once, and a giant at the last. */
const isBolting = ({ moves, prize, lastRun }: Fight): boolean => (moves === 1 && prize) || lastRun === 'on';

function headingOf({ random, plane, angler }: World, fight: Fight, course: Course): Side {
  const { cover, along, openEnd, seeks } = course;
  const hasWater = Math.abs(openEnd - along) > OPEN_SECONDS * fight.power.speed;
  // Once it is past the angler, an ordinary fish keeps on running away from her.
  const isPast = (alongOf(plane, angler) - along) * cover.side > 0 && fight.move === 'run' && !fight.prize;
  const isFleeing = hasWater && !isBolting(fight) && (isOpeningRun(fight) || isPast || !random.chance(seeks));
  return isFleeing === cover.side > 0 ? -1 : 1;
}

function dealMove({ random }: World, { undealt, pattern }: Fight): Move {
  if (undealt.length === 0) undealt.push(...pattern.moves);
  return undealt.splice(Math.floor(random.next() * undealt.length), 1)[0];
}

function beginTell(world: World, fight: Fight, isLastRun: boolean): void {
  const { course, fish, power, rod } = fight;
  fight.moves++;
  if (isLastRun || fight.lastRun === 'on') fight.lastRun = isLastRun ? 'on' : null;
  fight.move = isBolting(fight) || isOpeningRun(fight) ? 'run' : dealMove(world, fight);
  fight.heading = course && MOVES[fight.move].sideways ? headingOf(world, fight, course) : 0;
  fight.leaps = fish.depth < LEAPS_FROM.metres + LEAPS_FROM.seconds * power.bore;
  fight.turned = 0;
  fight.turnSeconds = usualTurnOf(fight) * (1 + world.random.between(-TURN_SCATTER, TURN_SCATTER));
  begin(
    fight,
    'tell',
    difficultyOf(fight).tellSeconds * keennessOf(rod) * (isLastRun ? LENGTHS.lastTell : 1),
  );
  world.events.push({ kind: 'tell', move: fight.move });
}

/** A sluggish fish makes few, long moves, and a frantic one many short ones. No style keeps a fish in the air. */
function beginMove({ random }: World, fight: Fight): void {
  const { move, power, pattern } = fight;
  const style = move === 'jump' ? 1 : isOpeningRun(fight) ? LENGTHS.openingRun : traitOf(fight, 'move');
  const stretch = style * (MOVES[move].sideways ? power.stretch : 1);
  begin(fight, 'move', (random.between(...MOVES[move].seconds) * stretch) / Math.sqrt(pattern.tempo));
}

/** It is running for cover from far off. */
export function isCrossingOpenWater(fight: Fight): boolean {
  const { beat, move, course } = fight;
  const isRunning = beat === 'move' && move === 'run' && isMakingForCover(fight) && !isLeaningAgainst(fight);
  return isRunning && course !== null && clearanceOf(course) > NEARLY_THERE;
}

const chainsOn = ({ random }: World, fight: Fight): boolean =>
  fight.pattern.chains > 0 &&
  fight.unreeled < CHAINS.unreeled &&
  random.chance(fight.pattern.chains * traitOf(fight, 'chains'));

/** Rest, tell, move, and round again. In the deeper waters one move may lead straight to the next tell. */
export function advanceBeat(world: World, fight: Fight): void {
  const isLastDue = fight.lastRun === 'due' && fight.stamina <= LAST_RUN_AT * fight.fullStamina;
  fight.beatTime += STEP;
  if (isLastDue && fight.beat === 'rest') fight.beatLength = BEFORE_LAST_RUN;
  if (isCrossingOpenWater(fight)) fight.beatLength += STEP;
  if (fight.beatTime < fight.beatLength) return;
  if (fight.beat === 'tell') beginMove(world, fight);
  else if (fight.beat === 'rest') beginTell(world, fight, isLastDue);
  else if (!isLastDue && chainsOn(world, fight)) beginTell(world, fight, false);
  else beginRest(world, fight);
}
