import { LEVIATHAN_ID } from '@/catalogue/species';
import { tierOf } from '@/catalogue/tiers';
import type { LossCause } from '@/game/fight/types';
import type { Specimen } from '@/game/fish/types';
import type { Hud } from '@/play/view/hud';
import type { BellRefusal } from '@/play/stores/relics';
import { isCaught } from '@/save/collection';
import type { Progress } from '@/save/schema';
import type { Lie } from '@/waters/types';

export const LOSS_WORDS: Record<LossCause, { what: string; advice: string }> = {
  noBite: { what: 'NO BITE', advice: 'bring the lure to a fish, and give it time' },
  lateStrike: { what: 'IT LET GO', advice: 'strike as soon as it bites' },
  overwound: { what: 'THE LINE SNAPPED', advice: 'ease off when the tension is high' },
  overleaned: {
    what: 'THE LINE SNAPPED',
    advice: 'lean only when the cue says so, and stop as it turns',
  },
  reachedCover: { what: 'IT REACHED COVER', advice: 'keep tension in hand, and lean against it' },
  tornMouth: { what: 'THE HOOK TORE OUT', advice: 'keep a soft mouth under the falling limit' },
  jolted: { what: 'THE JOLT SNAPPED THE LINE', advice: 'lean in time, or ease off before the blow' },
  heldRun: { what: 'THE LINE SNAPPED', advice: 'release when it runs' },
  heldJump: { what: 'IT THREW THE HOOK', advice: 'release when it jumps or shakes' },
  freedCharge: { what: 'THE LINE WENT SLACK', advice: 'hold when it charges' },
  freedDive: { what: 'THE LINE SNAGGED', advice: 'hold when it dives' },
  neglected: { what: 'IT THREW THE HOOK', advice: 'reel while it rests' },
  taken: { what: 'THE SHADOW TOOK IT', advice: 'keep the tension in the gold band to hold it off' },
  cut: { what: 'YOU CUT THE LINE', advice: 'the fish swims free, and you lose nothing' },
};

/** What was lost, and the advice that fits where it happened. */
export function lossWords(cause: LossCause, { lie, midnight }: Hud): { what: string; advice: string } {
  const words = LOSS_WORDS[cause];
  if (cause !== 'noBite') return words;
  if (midnight) return { ...words, advice: 'leave the lure where it falls' };
  return lie ? words : { ...words, advice: 'few fish live in open water' };
}

export const placeName = (lie: Lie | null): string => lie?.name ?? 'Open water';

/** What a line of the Wisp's may end in: the word on its button, and its whole name. */
export const OFFERS = {
  rods: { word: 'Upgrade', name: 'Upgrade' },
  rod: { word: 'Change rod', name: 'Change rod' },
  water: { word: 'Go deeper', name: 'Go deeper' },
  elsewhere: { word: 'Waters', name: 'Waters' },
  follow: { word: 'Follow', name: 'Follow the Wisp' },
  altar: { word: 'Go there', name: 'Go there, to the altar' },
};

export type Offer = keyof typeof OFFERS;

/** The rounds that she has won are kept, so the round is named. */
export const retryWords = ({ midnight, round }: Hud): string =>
  `Nothing you own is lost. Cast again ${midnight === 'guardians' ? 'at once' : `for round ${round}`}.`;

export const BELL_REFUSALS: Record<BellRefusal, string> = {
  busy: 'The Bell sounds only with the line in and the water still.',
  notAboard: 'The Bell sounds only from the skiff.',
  lightRod: 'The Bell sounds only for a rod that reaches the Abyss.',
};

export function sleepersIn([next, ...others]: number[]): string {
  const { name } = tierOf(next);
  return others.length === 0
    ? `One altar still sleeps, in the ${name}.`
    : `${others.length + 1} altars still sleep, one in the ${name}.`;
}

export const sideName = (side: number): string => (side < 0 ? 'left' : 'right');

export const moveWord = ({ move, act }: Hud): string =>
  (move ?? (act === 'down' || act === 'up' || act === 'plunge' ? act : 'rest')).toUpperCase();

export const answerWord = ({ cue, easing }: Hud): string => cue ?? (easing ? 'ease off' : 'reel');

export const cueWords = (hud: Hud): string => `${moveWord(hud)}: ${answerWord(hud)}`;

export function leanWords({ leanAdvice, heading, wanted }: Hud): string | null {
  if (wanted !== 0) return `Lean ${sideName(wanted)}`;
  if (leanAdvice === 'turn') return `Lean ${sideName(-heading)}`;
  return leanAdvice && (leanAdvice === 'tight' ? 'Too tight to lean' : 'Stop leaning');
}

/** The whole cue, by ear. What to do comes first, since the next cue may cut it short. */
export function spokenCue(hud: Hud): string {
  const { heading, coverSide } = hud;
  const way = heading !== 0 && `It goes ${sideName(heading)}${heading === coverSide ? ', for cover' : ''}`;
  return `${[cueWords(hud), leanWords(hud), way].filter(Boolean).join('. ')}.`;
}

export function kindOf({ species, cursed }: Pick<Specimen, 'species' | 'cursed'>): string {
  if (species.legend) return cursed ? 'Cursed legend' : 'Legend';
  return cursed ? 'Cursed fish' : 'Normal fish';
}

/** A species that the player has not caught keeps its name until it is landed. The Leviathan is of no kind. */
export function hookedWords(
  { species, cursed }: Specimen,
  progress: Progress,
  isGuardian: boolean,
): { kind: string | null; name: string } {
  if (species.id === LEVIATHAN_ID) return { kind: null, name: 'The Leviathan' };
  return {
    kind: isGuardian ? 'Guardian' : kindOf({ species, cursed }),
    name: isCaught(progress, species.id) ? species.name : 'something new',
  };
}
