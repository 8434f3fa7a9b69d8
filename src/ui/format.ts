const figure = (value: number, digits: number): string =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const formatCount = (count: number): string => figure(count, 0);

export type Measure = [value: string, unit: string];

export const formatLength = (cm: number): Measure =>
  cm < 300 ? [figure(cm, 1), 'cm'] : [figure(cm / 100, 2), 'm'];

export function formatWeight(kg: number): Measure {
  if (kg < 1) return [figure(kg * 1000, kg < 0.01 ? 1 : 0), 'g'];
  return [figure(kg, kg < 10 ? 2 : kg < 100 ? 1 : 0), 'kg'];
}

export const formatDepths = ([top, bottom]: readonly [number, number]): string =>
  `${formatCount(top)}–${formatCount(bottom)} m`;
