import { useSettings } from '@/save/settings';

const CM_PER_INCH = 2.54;
const METRES_PER_FOOT = 0.3048;
const KG_PER_POUND = 0.45359237;
/** From here up, a weight is given in tonnes or in short tons. */
const VAST_KG = 10_000;

const isImperial = (): boolean => useSettings.getState().units === 'imperial';

/** By their digits. The gauges print in every frame, and a format is slow to make. */
const formats: Intl.NumberFormat[] = [];

function figure(value: number, digits: number): string {
  formats[digits] ??= new Intl.NumberFormat('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return formats[digits].format(value);
}

export const formatCount = (count: number): string => figure(count, 0);

export type Measure = [value: string, unit: string];

export function formatLength(cm: number): Measure {
  const inches = cm / CM_PER_INCH;
  if (isImperial()) return inches < 120 ? [figure(inches, 1), 'in'] : [figure(inches / 12, 1), 'ft'];
  return cm < 300 ? [figure(cm, 1), 'cm'] : [figure(cm / 100, cm < 1000 ? 2 : 1), 'm'];
}

const threeFigures = (value: number): string => figure(value, value < 10 ? 2 : value < 100 ? 1 : 0);

export function formatWeight(kg: number): Measure {
  const pounds = kg / KG_PER_POUND;
  if (kg >= VAST_KG)
    return isImperial() ? [threeFigures(pounds / 2000), 'tons'] : [threeFigures(kg / 1000), 't'];
  if (isImperial()) return pounds < 1 ? [threeFigures(pounds * 16), 'oz'] : [threeFigures(pounds), 'lb'];
  if (kg < 1) return [figure(kg * 1000, kg < 0.01 ? 1 : 0), 'g'];
  return [threeFigures(kg), 'kg'];
}

export function formatDate(iso: string): string {
  const date = new Date(iso);
  return Number.isNaN(date.getTime()) ? 'Unknown' : date.toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

/** The units of the rods' figures, the depths and the line: what each is called in Imperial, and how many of those it makes. */
const IMPERIAL = {
  m: ['ft', 1 / METRES_PER_FOOT],
  'm/s': ['ft/s', 1 / METRES_PER_FOOT],
  mm: ['in', 0.1 / CM_PER_INCH],
  kg: ['lb', 1 / KG_PER_POUND],
  '%': ['%', 1],
} as const;

export type MetricUnit = keyof typeof IMPERIAL;

export const unitOf = (unit: MetricUnit): string => (isImperial() ? IMPERIAL[unit][0] : unit);

export const convert = (value: number, unit: MetricUnit): number =>
  value * (isImperial() ? IMPERIAL[unit][1] : 1);

/** A figure that is given in `unit`, in the player's own units. */
export const formatIn = (value: number, unit: MetricUnit, digits = 0): Measure => [
  figure(convert(value, unit), digits),
  unitOf(unit),
];

/** A depth or a length of line. */
export const formatDistance = (metres: number): Measure =>
  formatIn(metres, 'm', convert(metres, 'm') < 100 ? 1 : 0);

export const formatDepths = ([top, bottom]: readonly [number, number]): string =>
  `${formatIn(top, 'm')[0]}–${formatIn(bottom, 'm').join(' ')}`;

/** The angler's, as people give their own. */
export function formatHeight(cm: number): string {
  const inches = Math.round(cm / CM_PER_INCH);
  return isImperial() ? `${Math.floor(inches / 12)} ft ${inches % 12} in` : `${cm} cm`;
}

export const formatPoints = (points: number): string =>
  `${formatCount(points)} ${points === 1 ? 'point' : 'points'}`;
