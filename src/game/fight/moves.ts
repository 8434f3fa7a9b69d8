import type { Move, Species, Style } from '@/catalogue/types';
import { lerp, smoothstep } from '@/maths/scalar';
import { STEP } from '../clock';
import { keennessOf } from '../rods/tackle';
import type { World } from '../world';
import { difficultyOf } from './difficulty';
import type { Fight, Mistake, Pattern } from './types';

export type Answer = 'hold' | 'release';

interface MoveRule {
  answer: Answer;
  seconds: readonly [least: number, most: number];
  mistake: Mistake;
}

export const MOVES: Record<Move, MoveRule> = {
  run: { answer: 'release', seconds: [1.3, 1.8], mistake: 'heldRun' },
  jump: { answer: 'release', seconds: [1.1, 1.3], mistake: 'heldJump' },
  dive: { answer: 'hold', seconds: [1.3, 1.8], mistake: 'freedDive' },
  charge: { answer: 'hold', seconds: [1.4, 1.9], mistake: 'freedCharge' },
};

/** Scene metres. */
const LEAPS_ABOVE = 1.6;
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

/** The scene depth to which it has been brought up. */
export const haulDepthOf = ({ struckDepth, stamina, fullStamina }: Fight): number =>
  (struckDepth * stamina) / fullStamina;

function begin(fight: Fight, beat: Fight['beat'], seconds: number): void {
  fight.beat = beat;
  fight.beatTime = 0;
  fight.beatLength = seconds;
}

export function beginRest({ random }: World, fight: Fight): void {
  begin(fight, 'rest', (random.between(...REST_SECONDS) * traitOf(fight, 'rest')) / fight.pattern.tempo);
}

function beginTell({ events, random }: World, fight: Fight): void {
  const { undealt, pattern } = fight;
  if (undealt.length === 0) undealt.push(...pattern.moves);
  [fight.move] = undealt.splice(Math.floor(random.next() * undealt.length), 1);
  fight.leaps = haulDepthOf(fight) < LEAPS_ABOVE;
  fight.side = fight.side > 0 ? -1 : 1;
  begin(fight, 'tell', difficultyOf(fight).tellSeconds * keennessOf(fight.rod));
  events.push({ kind: 'tell', move: fight.move });
}

/** A sluggish fish makes few, long moves, and a frantic one many short ones. No style keeps a fish in the air. */
function beginMove({ random }: World, fight: Fight): void {
  const stretch = fight.move === 'jump' ? 1 : traitOf(fight, 'move');
  begin(
    fight,
    'move',
    (random.between(...MOVES[fight.move].seconds) * stretch) / Math.sqrt(fight.pattern.tempo),
  );
}

const chainsOn = ({ random }: World, fight: Fight): boolean =>
  fight.pattern.chains > 0 &&
  fight.unreeled < CHAINS.unreeled &&
  random.chance(fight.pattern.chains * traitOf(fight, 'chains'));

/** Rest, tell, move, and round again. In the deeper waters one move may lead straight to the next tell. */
export function advanceBeat(world: World, fight: Fight): void {
  fight.beatTime += STEP;
  if (fight.beatTime < fight.beatLength) return;
  if (fight.beat === 'tell') beginMove(world, fight);
  else if (fight.beat === 'rest' || chainsOn(world, fight)) beginTell(world, fight);
  else beginRest(world, fight);
}
