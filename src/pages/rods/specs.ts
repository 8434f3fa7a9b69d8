import type { Rod, RodStats } from '@/catalogue/rods';
import { TIERS, type Tier } from '@/catalogue/tiers';

export interface Spec {
  key: keyof RodStats;
  label: string;
  unit: string;
  digits: number;
  /** What the figure does on the water. */
  inPlay: string;
}

export const SPECS: readonly Spec[] = [
  {
    key: 'strengthKg',
    label: 'Strength',
    unit: 'kg',
    digits: 0,
    inPlay: 'Tension builds more slowly, so you can hold on for longer.',
  },
  {
    key: 'retrieve',
    label: 'Retrieve',
    unit: 'm/s',
    digits: 2,
    inPlay: 'A fish tires and comes in sooner while you reel.',
  },
  {
    key: 'flex',
    label: 'Flex',
    unit: '%',
    digits: 0,
    inPlay: 'Forgives a wrong answer: softens a run or a dive, and keeps the hook in.',
  },
  {
    key: 'sensitivity',
    label: 'Sensitivity',
    unit: '%',
    digits: 0,
    inPlay: 'More time to strike, and an earlier warning of each move.',
  },
  {
    key: 'castRangeM',
    label: 'Cast range',
    unit: 'm',
    digits: 0,
    inPlay: 'How far the aim ring slides while you hold the cast.',
  },
  {
    key: 'reachM',
    label: 'Reach',
    unit: 'm',
    digits: 0,
    inPlay: 'How deep the lure can sink. Your best reach decides which waters are open.',
  },
];

export const figureOf = (stats: RodStats, { key, digits }: Spec): string =>
  stats[key].toLocaleString('en', { minimumFractionDigits: digits });

/** The deepest water that a rod reaches at this level and did not at the one before. */
export function waterReachedAt({ levels }: Rod, level: number): Tier | undefined {
  const before = level > 1 ? levels[level - 2].reachM : 0;
  return TIERS.findLast(({ reachM }) => reachM > before && reachM <= levels[level - 1].reachM);
}
