import { isUnique } from '@/catalogue/species';
import type { Rarity } from '@/catalogue/types';
import { lerp } from '@/maths/scalar';
import { marksOffered } from '../fish/marks';
import { isTrophy } from '../fish/specimen';
import { addFish, removeFish } from '../fish/stock';
import { catchOf, setLine, stow } from '../line/state';
import { changeSanity, commonWorth, SANITY_CHANGE } from '../night/outing';
import { pursuerOf } from '../night/types';
import type { Kit, World } from '../world';
import type { Catch, Fight } from './types';

/** The gold pulse and the typing of the name. */
export const CATCH_MOMENT_SECONDS = 0.6;
/** A catch ignores the button for this long, so that a last pump of the reel never dismisses it. */
export const CATCH_GUARD_SECONDS = 1.2;

const RARITY_WORTH: Record<Rarity, number> = { common: 1, uncommon: 1.3, rare: 1.8, elusive: 2.6 };
const CURSED_WORTH = 2.2;
const BONUS = { size: 0.2, trophy: 0.25, clean: 0.1, first: 0.4, snatched: 0.5 };
/** A human's late thumb does not spoil a clean fight. */
const CLEAN_SECONDS = 0.4;

/** A unique fish that is landed again pays nothing and goes back to the deep. */
export const isReturning = ({ species, first }: Pick<Catch, 'species' | 'first'>): boolean =>
  isUnique(species) && !first;

export const earnsCleanMark = ({ clean, assisted }: Catch): boolean => clean || assisted;

function worthOf(fish: Omit<Catch, 'points'>): number {
  const { species, cursed, size, trophy, clean, first, snatched } = fish;
  if (isReturning(fish)) return 0;
  if (species.legend) return species.legend.points;
  const base = commonWorth(species.tier) * RARITY_WORTH[species.rarity] * (cursed ? CURSED_WORTH : 1);
  const bonuses =
    (trophy ? BONUS.trophy : 0) +
    (clean ? BONUS.clean : 0) +
    (first ? BONUS.first : 0) +
    (snatched ? BONUS.snatched : 0);
  return Math.round(base * (lerp(1, 1 + BONUS.size, size) + bonuses));
}

function appraise({ fish, fumbled, spared, assisted }: Fight, kit: Kit, snatched: boolean): Catch {
  const { id, species, cursed, lengthCm, weightKg, size } = fish;
  const facts = {
    id,
    species,
    cursed,
    lengthCm,
    weightKg,
    size,
    first: !kit.caughtSpecies.has(species.id),
    trophy: isTrophy(fish),
    snatched,
    clean: !spared && !assisted && fumbled < CLEAN_SECONDS,
    assisted,
  };
  return { ...facts, points: worthOf(facts) };
}

export function land(world: World, kit: Kit, fight: Fight): void {
  const { outing, stock, encounter } = world;
  const fish = appraise(fight, kit, pursuerOf(world.night) !== null);
  outing.score += fish.points;
  outing[fish.cursed ? 'cursedCount' : 'normalCount']++;
  changeSanity(outing, fish.cursed ? SANITY_CHANGE.cursedCatch : SANITY_CHANGE.normalCatch);
  const earnsMark = marksOffered(kit, fish).some((mark) => mark !== 'clean' || earnsCleanMark(fish));
  stock.repeats = fish.first || earnsMark ? 0 : stock.repeats + 1;
  removeFish(world.shoal, fight.fish);
  encounter?.noteLanding(world, fight.fish);
  addFish(world, kit, fish.cursed ? 2 : 1);
  setLine(world, { state: 'landed', time: 0, fish });
  world.lastLoss = null;
  world.events.push({ kind: 'landed', fish });
}

export function keep(world: World): void {
  if (catchOf(world)) stow(world);
}

/** The first of a species is always kept. */
export function release(world: World): void {
  const fish = catchOf(world);
  if (!fish || fish.first || isReturning(fish)) return;
  changeSanity(world.outing, SANITY_CHANGE.release);
  world.events.push({ kind: 'released', fish });
  stow(world);
}
