import type { Rod, RodStats } from '@/catalogue/rods';
import { TIERS, type Tier } from '@/catalogue/tiers';
import { formatIn, type MetricUnit } from '@/ui/format';

export interface Spec {
  key: keyof RodStats;
  label: string;
  unit: MetricUnit;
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
    inPlay: 'A fish’s weight against this sets how long it fights, and how fast tension builds.',
  },
  {
    key: 'retrieve',
    label: 'Retrieve',
    unit: 'm/s',
    digits: 2,
    inPlay: 'A fish tires faster, and so comes in sooner.',
  },
  {
    key: 'flex',
    label: 'Flex',
    unit: '%',
    digits: 0,
    inPlay: 'Softens a wrong answer and a shake of the head, and makes a lean cost less tension.',
  },
  {
    key: 'sensitivity',
    label: 'Sensitivity',
    unit: '%',
    digits: 0,
    inPlay: 'A longer bite to strike in, and a longer warning of each move.',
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

export const figureOf = (stats: RodStats, { key, unit, digits }: Spec): string =>
  formatIn(stats[key], unit, digits)[0];

/** The deepest water that a rod reaches at this level and did not at the one before. */
export function waterReachedAt({ levels }: Rod, level: number): Tier | undefined {
  const before = level > 1 ? levels[level - 2].reachM : 0;
  return TIERS.findLast(({ reachM }) => reachM > before && reachM <= levels[level - 1].reachM);
}
