import { MAX_LEVEL, ROD_BY_ID, type Rod } from '@/catalogue/rods';
import { tierOf, TIERS, type Tier } from '@/catalogue/tiers';
import {
  deepestOpenTier,
  isTooLight,
  levelOf,
  openerOf,
  quoteUpgrade,
  statsOf,
  type OwnedRods,
  type Quote,
} from '@/game/rods/tackle';
import { buyLevel } from '@/save/operations';
import { commit, syncProgress, useProgress } from '@/save/progress';
import { currentTier, equippedRod, type Progress } from '@/save/schema';
import { formatCount, formatPoints } from '@/ui/format';
import { waterReachedAt } from './specs';

/** What came of pressing a rod's button. */
export type Outcome =
  { kind: 'bought'; words: string; opened?: Tier } | { kind: 'refused'; words: string; canEarn: boolean };

function lockWords(rods: OwnedRods, needs: Tier): string {
  if (needs.number > deepestOpenTier(rods) + 1)
    return `Sold once ${needs.name}, tier ${needs.number}, is open.`;
  const { rod, level } = openerOf(rods, needs.number);
  return `Sold once ${needs.name} is open, which takes ${rod.name} level ${level}.`;
}

/** The next level of this rod that opens a water, if any does. */
function openingWords(rods: OwnedRods, rod: Rod): string | undefined {
  for (let level = levelOf(rods, rod.id) + 1; level <= MAX_LEVEL; level++) {
    const water = waterReachedAt(rod, level);
    if (water && water.number > deepestOpenTier(rods))
      return `Level ${level} opens ${water.name}, tier ${water.number}.`;
  }
}

const changedWords = (rod: Rod): string => `${rod.name} was changed in another tab. Nothing more was spent.`;

function refusalWords({ rods, points }: Progress, rod: Rod, quote: Quote): string {
  const level = levelOf(rods, rod.id);
  switch (quote.kind) {
    case 'maxed':
      return `${rod.name} is at level ${MAX_LEVEL}, its highest.`;
    case 'locked':
      return `${rod.name} is locked. ${lockWords(rods, quote.needs)}`;
    case 'short': {
      const price = `costs ${formatCount(quote.next.cost)} and you have ${formatCount(points)}`;
      const detail =
        level === 0
          ? `${rod.name} ${price}.`
          : `Level ${level + 1} ${price}, so ${rod.name} stays at level ${level}.`;
      return `${formatPoints(quote.missing)} short. ${detail}`;
    }
    case 'affordable':
      return changedWords(rod);
  }
}

function newRodWords(progress: Progress, rod: Rod): string {
  const inHand = ROD_BY_ID[equippedRod(progress)];
  const water = tierOf(currentTier(progress));
  const owned =
    inHand.id === rod.id
      ? `${rod.name} is yours, and in your hands.`
      : `${rod.name} is yours. It is weaker than ${inHand.name}, so it was not put in your hands.`;
  return isTooLight(statsOf(progress.rods, rod.id), water.number)
    ? `${owned} It is too light for ${water.name}.`
    : owned;
}

/** Buys a rod's next level if she can, and says what happened. A refusal changes nothing. */
export function purchase(rod: Rod): Outcome {
  const level = levelOf(useProgress.getState().progress.rods, rod.id) + 1;
  syncProgress();
  const before = useProgress.getState().progress;
  if (levelOf(before.rods, rod.id) + 1 !== level)
    return { kind: 'refused', words: changedWords(rod), canEarn: false };
  commit(buyLevel(rod.id, level));
  const after = useProgress.getState().progress;

  if (levelOf(after.rods, rod.id) !== level) {
    const quote = quoteUpgrade(after.rods, after.points, rod.id);
    return { kind: 'refused', words: refusalWords(after, rod, quote), canEarn: quote.kind === 'short' };
  }
  const deepest = deepestOpenTier(after.rods);
  const opened = deepest > deepestOpenTier(before.rods) ? tierOf(deepest) : undefined;
  const gained = level === 1 ? newRodWords(after, rod) : `${rod.name} is now level ${level}.`;
  const onward = opened ? `${opened.name} is open.` : openingWords(after.rods, rod);
  return { kind: 'bought', words: onward ? `${gained} ${onward}` : gained, opened };
}

/** What buying more of a rod would bring, before anything is pressed. */
export function prospectWords({ rods, points }: Progress, rod: Rod): string {
  const quote = quoteUpgrade(rods, points, rod.id);
  if (quote.kind === 'locked') return lockWords(rods, quote.needs);
  const opening = openingWords(rods, rod);
  if (opening) return opening;
  const spent = quote.kind === 'maxed' ? 'Fully upgraded.' : 'Its further levels open no new water.';
  const next = deepestOpenTier(rods) + 1;
  if (next > TIERS.length) return spent;
  const opener = openerOf(rods, next);
  return `${spent} ${opener.rod.name} level ${opener.level} opens ${tierOf(next).name}.`;
}
