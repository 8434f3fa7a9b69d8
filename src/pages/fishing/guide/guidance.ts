import { LEVIATHAN_ID } from '@/catalogue/species';
import { tierOf, TIERS } from '@/catalogue/tiers';
import { FULL_SANITY, isDreadful } from '@/game/night/outing';
import { deepestOpenTier } from '@/game/rods/tackle';
import type { Lead } from '@/play/stores/wispAnswer';
import { caughtInTier, caughtOverall, isCaught, isComplete } from '@/save/collection';
import type { Progress } from '@/save/schema';
import { formatDistance, formatIn } from '@/ui/format';
import { inDescent } from './descentHints';
import { inFight } from './fightHints';
import { findWords, marksElsewhere, marksSoughtIn } from './markHints';
import { phrasesFor } from './phrases';
import { atAltar, atMidnight, bellRefuses, calling, towardLeviathan } from './questHints';
import {
  isPractised,
  leaveFinishedWater,
  rodFallsShort,
  savingUp,
  speciesLeft,
  towardMarks,
  upgradeDue,
} from './prospects';
import type { Guidance, Situation } from './situation';

const SIDES = ['ahead', 'to your right', 'behind you', 'to your left'];

const isNewToCurses = ({ species }: Progress): boolean =>
  Object.values(species).reduce((total, { cursed = 0 }) => total + cursed, 0) <= 1;

function answer(lead: Lead, { hud, progress }: Situation): Guidance {
  const { lie, depthM, metres, turn } = lead;
  const where = `${formatIn(metres, 'm').join(' ')} ${SIDES.at(Math.round(turn / (Math.PI / 2)))}`;
  if (!lie) return { words: `Nothing new is near. The altar stands ${where}.`, offer: 'follow' };
  const elsewhere = lead.to === 'known' && marksElsewhere(progress, hud.tier);
  if (elsewhere) return elsewhere;
  const nothing = marksSoughtIn(progress, hud.tier) > 0 ? 'Fish on, and a mark will come' : 'Nothing new';
  const what = findWords(lead) ?? `${nothing}. Fish swim`;
  return {
    words: `${what} at the ${lie.name}: ${where}, ${formatDistance(depthM).join(' ')} down.`,
    offer: 'follow',
  };
}

/** What has changed, or what is wrong. */
export function news(situation: Situation): Guidance | undefined {
  const { hud, progress, prompts } = situation;
  const deepest = deepestOpenTier(progress.rods);
  const toSkiff = hud.context === 'board' ? phrasesFor(prompts).board : 'Go back and take the skiff';

  if (hud.atDropOff) return { words: `Too deep to wade. ${toSkiff}.` };
  if (hud.phase === 'lost' && hud.lastLoss === 'noBite')
    return { words: 'I can lead you to where fish gather.', offer: 'follow' };
  if (hud.phase === 'lost') return { words: `The rod is ready. ${phrasesFor(prompts).cast} again.` };
  // Sanity can stay low for good, so in a finished water the way onward comes first.
  if (isDreadful(hud) && speciesLeft(progress, hud.tier) > 0)
    return {
      words: 'Your sanity is failing: trust only my light. Rest at the dock, or stay for cursed fish.',
    };
  const call = calling(situation);
  if (call) return call;
  if (deepest > hud.tier && caughtInTier(progress, deepest) === 0)
    return { words: `${tierOf(deepest).name} is open.`, offer: 'water', water: deepest };
  const moveOn = isComplete(progress) ? marksElsewhere(progress, hud.tier) : undefined;
  return moveOn ?? upgradeDue(progress) ?? rodFallsShort(progress, hud.tier);
}

function nextStep(situation: Situation): Guidance {
  const { hud, progress, prompts } = situation;
  const say = phrasesFor(prompts);
  const left = speciesLeft(progress, hud.tier);
  if (caughtOverall(progress) === 0 && !hud.lie) return { words: 'Few fish live out here.', offer: 'follow' };
  if (caughtOverall(progress) === 0) return { words: `Fish are near. ${say.cast}.` };
  if (caughtOverall(progress) === 1) return { words: `${say.steer}. ${say.aim} to aim a longer cast.` };
  if (!isPractised(progress))
    return { words: 'A gold mark on the water means a new species below.', offer: 'follow' };
  if (isComplete(progress))
    return towardMarks(situation) ?? { words: 'Every fish and every mark is yours. So is the night.' };
  if (left === 0 && (hud.bell || hud.tier === TIERS.length) && !isCaught(progress, LEVIATHAN_ID))
    return towardLeviathan(situation);
  if (left === 0) return leaveFinishedWater(situation);
  if (caughtInTier(progress, hud.tier) === 0) return { words: tierOf(hud.tier).note, offer: 'follow' };
  if (hud.cursedCount > 0 && hud.sanity < FULL_SANITY && isNewToCurses(progress))
    return { words: 'A cursed fish pays double, but costs sanity.', offer: 'follow' };
  return { words: `${left} species left here.${savingUp(progress)}`, offer: 'follow' };
}

/** The one line of the Wisp's that matters most now. */
export function guidanceFor(situation: Situation): Guidance {
  const { hud, progress, prompts, lead, refusal } = situation;
  const say = phrasesFor(prompts);
  // On screen, STRIKE says it.
  if (hud.phase === 'bite') return { words: `A bite! ${say.strike}.`, learned: true };
  if (refusal && !hud.move) return bellRefuses(refusal, progress);
  if (hud.phase === 'fighting') return inFight(situation);
  if (hud.midnight) return atMidnight(situation);
  if (hud.phase === 'casting') return inDescent(situation);
  if (hud.aiming) return { words: 'Let go to cast at the ring.', learned: isPractised(progress) };
  // At its foot, the way to the altar is up.
  if (lead && !(lead.to === 'altar' && (hud.climb || hud.context === 'climb')))
    return answer(lead, situation);
  const climbing = atAltar(situation);
  if (climbing) return climbing;
  if (hud.following)
    return {
      words: hud.following === 'going' ? 'This way.' : `Here: the ${hud.lie?.name ?? 'place'}. ${say.cast}.`,
    };
  return news(situation) ?? nextStep(situation);
}
