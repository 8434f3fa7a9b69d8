import { RODS } from '@/catalogue/rods';
import { SPECIES_PER_TIER, tierOf } from '@/catalogue/tiers';
import type { Move } from '@/catalogue/types';
import { isDreadful } from '@/game/outing';
import { deepestOpenTier, quoteUpgrade } from '@/game/tackle';
import type { Hud } from '@/play/hud';
import { caughtInTier, caughtOverall } from '@/save/collection';
import type { Progress } from '@/save/schema';
import type { Hand } from '../controls/hand';
import { LOSS_WORDS } from './words';

export interface Guidance {
  words: string;
  /** Where the line leads, if it ends in something to press. */
  offer?: 'rods' | 'water';
}

const PHRASES = {
  keys: {
    cast: 'Press Space to cast',
    strike: 'Press Space now',
    hold: 'hold Space',
    release: 'let go of Space',
    pump: 'Hold Space to reel',
    steer: 'Steer with WASD',
    board: 'Press E to board the skiff',
    aim: 'Hold Space',
  },
  touch: {
    cast: 'Tap CAST to throw the lure',
    strike: 'Tap STRIKE now',
    hold: 'hold REEL',
    release: 'let go of REEL',
    pump: 'Hold REEL to tire it',
    steer: 'Tap the water to steer',
    board: 'Tap Board skiff',
    aim: 'Hold CAST',
  },
} satisfies Record<Hand, object>;

const TELLS: Record<Move, string> = {
  run: 'It runs',
  jump: 'It jumps',
  dive: 'It dives for cover',
  charge: 'It charges at you',
};

/** After this many species she needs no telling how to cast. */
const PRACTISED = 3;

function inFight({ move, cue, spared }: Hud, hand: Hand): string {
  const say = PHRASES[hand];
  if (move && cue) return `${TELLS[move]}: ${say[cue]}.`;
  if (spared) return `Spared, this once. Next time, ${LOSS_WORDS[spared].advice}.`;
  return `${say.pump}. Ease off before the tension fills.`;
}

function atRest(hud: Hud, progress: Progress, hand: Hand): Guidance {
  const say = PHRASES[hand];
  const { rods, points } = progress;
  const deepest = deepestOpenTier(rods);
  const left = SPECIES_PER_TIER - caughtInTier(progress, hud.tier);
  const affordable = RODS.find(({ id }) => quoteUpgrade(rods, points, id).kind === 'affordable');

  if (hud.aiming) return { words: 'Let go when the ring is on a fish.' };
  if (hud.atDropOff)
    return {
      words: `Too deep to wade. ${hud.context === 'board' ? say.board : 'Go back and take the skiff'}.`,
    };
  if (hud.phase === 'lost' && hud.lastLoss === 'noBite')
    return { words: `${say.steer} toward a fish, then cast again.` };
  if (hud.phase === 'lost') return { words: `The rod is ready. ${say.cast} again.` };
  if (deepest > hud.tier && caughtInTier(progress, deepest) === 0)
    return { words: `${tierOf(deepest).name} is open.`, offer: 'water' };
  if (isDreadful(hud)) return { words: 'Your sanity is failing. Rest at the dock, or stay for cursed fish.' };
  if (affordable)
    return {
      words: `You can afford ${affordable.name} level ${(rods[affordable.id] ?? 0) + 1}.`,
      offer: 'rods',
    };
  if (caughtOverall(progress) === 0) return { words: `Fish are near. ${say.cast}.` };
  if (caughtOverall(progress) < PRACTISED) return { words: `${say.steer}. ${say.aim} to aim a longer cast.` };
  if (left === 0) return { words: 'You have caught every species in this water.' };
  return { words: `${left} species still to find in this water.` };
}

/** The one line that matters most now. */
export function guidanceFor(hud: Hud, progress: Progress, hand: Hand): Guidance {
  if (hud.phase === 'casting')
    return {
      words: hud.fishComing ? 'A fish is coming. Wait for the bite.' : 'Wait. Nothing has seen the lure yet.',
    };
  if (hud.phase === 'bite') return { words: `A bite! ${PHRASES[hand].strike}.` };
  if (hud.phase === 'fighting') return { words: inFight(hud, hand) };
  return atRest(hud, progress, hand);
}
