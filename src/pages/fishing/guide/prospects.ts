import { ROD_BY_ID, RODS } from '@/catalogue/rods';
import { LEVIATHAN_ID, speciesInTier } from '@/catalogue/species';
import { tierOf, TIERS } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import { reachOf } from '@/game/line/reach';
import { isDreadful } from '@/game/night/outing';
import { deepestOpenTier, levelOf, openerOf, quoteUpgrade, statsOf, type Opener } from '@/game/rods/tackle';
import { caughtOverall, isCaught } from '@/save/collection';
import { marksLacking } from '@/save/marks';
import { equippedRod, type Progress } from '@/save/schema';
import { formatPoints } from '@/ui/format';
import { waterOf } from '@/waters';
import { homeDepthsOf } from '@/waters/homeDepths';
import { countOfMarks, marksElsewhere, marksSoughtIn } from './markHints';
import type { Guidance, Situation } from './situation';

/** Not counting the Leviathan, which no cast will find. */
export const speciesLeft = (progress: Progress, tier: number): number =>
  speciesInTier(tier).filter(({ id }) => id !== LEVIATHAN_ID && !isCaught(progress, id)).length;

function nextWater({ rods }: Progress): (Opener & { name: string }) | undefined {
  const tier = deepestOpenTier(rods) + 1;
  if (tier <= TIERS.length) return { ...openerOf(rods, tier), name: tierOf(tier).name };
}

/** Only a level on the way to the next water or, with all of them open, of the rod in her hands. An outgrown rod would be affordable for ever. */
export function upgradeDue(progress: Progress): Guidance | undefined {
  const { rods, points } = progress;
  const next = nextWater(progress);
  const { id, name } = next?.rod ?? ROD_BY_ID[equippedRod(progress)];
  if (quoteUpgrade(rods, points, id).kind !== 'affordable') return;
  const level =
    next && next.cost <= points ? `${next.level}, which opens ${next.name}` : levelOf(rods, id) + 1;
  return { words: `You can afford ${name} level ${level}.`, offer: 'rods', rod: { id } };
}

/** A sentence to follow another, and none once every water is open. */
export function savingUp(progress: Progress): string {
  const next = nextWater(progress);
  return next ? ` ${formatPoints(next.cost - progress.points)} more will open ${next.name}.` : '';
}

/** In a complete water: its marks, or else another water's. */
export function towardMarks({ progress, hud }: Situation): Guidance | undefined {
  const { tier } = hud;
  const left = marksSoughtIn(progress, tier);
  if (left === 0) return marksElsewhere(progress, tier);
  const rod = longerRodFor(progress, tier, (species) => marksLacking(progress, species).length > 0);
  if (rod) return { words: `This line stops short of some marks. ${rod} reaches them.`, offer: 'rod' };
  // Cursed marks soon use up her sanity.
  const advice = isDreadful(hud) ? ' A rest at the dock restores sanity.' : ' Gold on the water shows where.';
  return { words: `${countOfMarks(left)} left here.${savingUp(progress) || advice}`, offer: 'follow' };
}

export function leaveFinishedWater(situation: Situation): Guidance {
  const { progress } = situation;
  const finished = 'Nothing new is left here.';
  const open = TIERS.slice(0, deepestOpenTier(progress.rods));
  const unfinished = open.findLast(({ number }) => speciesLeft(progress, number) > 0);
  if (!unfinished) return towardMarks(situation) ?? { words: finished + savingUp(progress) };
  const { name, number } = unfinished;
  return {
    words: `${finished} ${name} has ${speciesLeft(progress, number)} more.`,
    offer: 'elsewhere',
    water: number,
  };
}

/** Names a rod, if the one in hand stops above a wanted species. The rod that opened a water reaches its bed, so she owns one. */
function longerRodFor(
  progress: Progress,
  tier: number,
  isWanted: (species: Species) => boolean,
): string | undefined {
  const { rods } = progress;
  const inHand = statsOf(rods, equippedRod(progress));
  const { reachM } = tierOf(tier);
  const better = RODS.findLast(({ id }) => levelOf(rods, id) > 0 && statsOf(rods, id).reachM >= reachM);
  if (inHand.reachM >= reachM || !better) return;
  const water = waterOf(tier);
  const liesDeeper = speciesInTier(tier).some(
    (species) => isWanted(species) && homeDepthsOf(species, water)[0] > reachOf(water, inHand),
  );
  if (liesDeeper) return better.name;
}

export function rodFallsShort(progress: Progress, tier: number): Guidance | undefined {
  const rod = longerRodFor(progress, tier, ({ id }) => id !== LEVIATHAN_ID && !isCaught(progress, id));
  if (rod) return { words: `This line stops short of new fish. ${rod} reaches them.`, offer: 'rod' };
}

/** After this many species the player needs no telling how to cast. */
const PRACTISED_SPECIES = 3;

export const isPractised = (progress: Progress): boolean => caughtOverall(progress) >= PRACTISED_SPECIES;
