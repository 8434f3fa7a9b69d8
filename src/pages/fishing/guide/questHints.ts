import { hasAltar, riddleOf } from '@/catalogue/altars';
import { LEVIATHAN_ID } from '@/catalogue/species';
import { SPECIES_TOTAL, TIERS } from '@/catalogue/tiers';
import { deepestOpenTier, openerOf } from '@/game/rods/tackle';
import type { BellRefusal } from '@/play/stores/relics';
import { caughtInTier, caughtOverall, isAwake, isCaught, sleepingAltars } from '@/save/collection';
import type { Progress } from '@/save/schema';
import type { Guidance, Situation } from './situation';
import { phrasesFor } from './phrases';
import { BELL_REFUSALS, sleepersIn } from './words';

/** The Wisp speaks of an altar that she cannot yet wake only until she has this many of its water's species. */
const NEWCOMER_SPECIES = 2;

const isReadyToWake = (progress: Progress, tier: number): boolean =>
  hasAltar(tier) && !isAwake(progress, tier) && riddleOf(tier).carvings.every((id) => isCaught(progress, id));

/** On the way to the altar's stack, at its foot, and on it. */
export function atAltar({ hud, progress, prompts }: Situation): Guidance | undefined {
  const { climb, tier, context, boundForAltar } = hud;
  const awake = isAwake(progress, tier);
  const ready = isReadyToWake(progress, tier);
  if (climb === 'atop') {
    if (ready) return { words: 'It sleeps. The scroll says how to wake it.' };
    const state = awake ? 'It is awake' : 'It sleeps until you have caught its fish';
    return { words: `${state}. Climb down when you are ready.` };
  }
  if (climb)
    return {
      words: climb === 'lowering' || climb === 'descending' ? 'Back to the skiff.' : 'Up the marked face.',
    };
  if (context === 'climb' && (boundForAltar || (ready && !hud.following)))
    return { words: `The altar is above you. ${phrasesFor(prompts).climb}.` };
  if (boundForAltar) return { words: 'This way, to the altar.' };
}

/** The fifth altar can wake before any rod of hers reaches the Abyss, and then there is none to change to. */
export function bellRefuses(refusal: BellRefusal, { rods }: Progress): Guidance {
  const words = BELL_REFUSALS[refusal];
  if (refusal !== 'lightRod') return { words };
  if (deepestOpenTier(rods) === TIERS.length) return { words, offer: 'rod' };
  return { words, offer: 'rods', rod: openerOf(rods, deepestOpenTier(rods) + 1).rod };
}

/** Her next step toward the Leviathan. */
export function towardLeviathan({ hud, progress, prompts }: Situation): Guidance {
  const sleeping = sleepingAltars(progress);
  if (sleeping.length > 0)
    return {
      words: `Only the altars’ Bell brings the Leviathan. ${sleepersIn(sleeping)}`,
      offer: 'elsewhere',
      water: sleeping[0],
    };
  if (hud.bell === 'lightRod') return bellRefuses('lightRod', progress);
  if (hud.bell === 'notAboard')
    return { words: 'The Leviathan is waiting. Take the skiff, and ring the Bell.' };
  return { words: `The Leviathan is waiting. When you are ready, ${phrasesFor(prompts).ring}.` };
}

/** An altar or the Bell, when one of them matters more than the next fish. */
export function calling(situation: Situation): Guidance | undefined {
  const { hud, progress } = situation;
  if (isReadyToWake(progress, hud.tier))
    return { words: 'The altar on the rock stack will wake for you now.', offer: 'altar' };
  if (hasAltar(hud.tier) && !isAwake(progress, hud.tier)) {
    if (hud.context === 'climb')
      return { words: 'The altar above you sleeps until you have caught its fish.', offer: 'follow' };
    if (caughtInTier(progress, hud.tier) < NEWCOMER_SPECIES)
      return {
        words: 'An altar sleeps on the rock stack. Its scroll names the fish it wants.',
        offer: 'altar',
      };
  }
  if (caughtOverall(progress) === SPECIES_TOTAL - 1 && !isCaught(progress, LEVIATHAN_ID))
    return towardLeviathan(situation);
}

/** Midnight, while nothing is on the line. */
export function atMidnight({ hud, prompts }: Situation): Guidance {
  const { midnight, phase, round } = hud;
  const { cast } = phrasesFor(prompts);
  if (midnight === 'shadow') return { words: 'Midnight. Something is passing under you.' };
  if (midnight === 'rising') return { words: 'It rises. Be still.' };
  if (midnight === 'landed' || midnight === 'leaving')
    return { words: 'It sinks, at peace. The Bell will bring it again.' };
  if (phase === 'casting') return { words: 'It is coming. Wait for the bite.' };
  if (phase === 'lost') return { words: `It is still here. ${cast} again.` };
  if (midnight === 'guardians') return { words: `Its guardians bite at once. ${cast}.` };
  return {
    words: `${round === 1 ? 'The Leviathan waits for your lure' : 'It will take the lure again'}. ${cast}.`,
  };
}
