import type { Fish } from '@/game/fish/types';
import { CURRENT_TIER } from '@/play/practice';
import type { Lead } from '@/play/stores/wispAnswer';
import { formatDistance } from '@/ui/format';
import { findWords, marksElsewhere, marksSoughtIn } from './markHints';
import { phrasesFor } from './phrases';
import { rodFallsShort } from './prospects';
import type { Guidance, Situation } from './situation';
import { toldRefusal, wantOf } from './tempting';

/** Each lesson is given until the player has hooked this many fish, or met its subject this many times. */
const TAUGHT = { sinking: 1, swimming: 3, working: 4, appetite: 2, current: 2, nip: 2 };
const FIRST_NIPPING_TIER = 2;

function aboutPicky({ species }: Fish, { hud, prompts, practice }: Situation): Guidance | undefined {
  if ((practice[species.appetite] ?? 0) < TAUGHT.appetite) {
    const { what, how } = wantOf(species.appetite, prompts, hud.floor === null);
    const warning = hud.tier >= FIRST_NIPPING_TIER && !practice.nip ? ' Never press at a nip.' : '';
    return { words: `A picky fish. ${what}: ${how}.${warning}` };
  }
  if (hud.tier >= FIRST_NIPPING_TIER && (practice.nip ?? 0) < TAUGHT.nip)
    return { words: 'It may nip first. Once it closes in, wait for STRIKE.' };
}

/** It holds for a whole cast, so that there is time to read it. */
function lessonOfCast({ hud, prompts, practice }: Situation): Guidance {
  const { press, swim, twitch, wind } = phrasesFor(prompts);
  const { hooked = 0, current = 0 } = practice;
  if (hooked < TAUGHT.sinking) return { words: `Let it sink. When a fish bites, ${press}.` };
  if (hud.tier === CURRENT_TIER && current < TAUGHT.current)
    return { words: `The current carries it. ${swim}.` };
  if (hooked < TAUGHT.swimming) return { words: `${swim}. Gold marks a new fish.` };
  if (hooked < TAUGHT.working) return { words: `To twitch the lure, ${twitch}. To wind it up, ${wind}.` };
  return { words: 'The lure sinks.', learned: true };
}

function answerBelow(lead: Lead, { hud, progress }: Situation): Guidance {
  const { lie, depthM } = lead;
  const [found, isHere] = [findWords(lead), lie === hud.lie];
  if (found && lie)
    return {
      words: `${found} ${isHere ? 'here, ' : ''}at the ${lie.name}, ${formatDistance(depthM).join(' ')} down.`,
      offer: isHere ? undefined : 'follow',
    };
  if (marksSoughtIn(progress, hud.tier) > 0) return { words: 'Fish on, and a mark will come.' };
  return { words: marksElsewhere(progress, hud.tier)?.words ?? 'Nothing new is near.' };
}

/** The Wisp's line from the cast to the bite: one lesson at a time, and then silence. */
export function inDescent(situation: Situation): Guidance {
  const { hud, progress, prompts, lead } = situation;
  if (lead) return answerBelow(lead, situation);
  const shortfall = hud.floor === 'reach' && !hud.suitor && rodFallsShort(progress, hud.tier);
  if (shortfall) return shortfall;
  if (prompts.assisted)
    return { words: 'The assist will tempt a fish.', learned: Boolean(situation.practice.hooked) };
  const lesson = (hud.suitor?.picky && aboutPicky(hud.suitor, situation)) || lessonOfCast(situation);
  // A refusal is said beside the lure, and is enough to read.
  return toldRefusal(hud, progress)?.fish.picky ? { ...lesson, learned: true } : lesson;
}
