export const mix = (from: string, to: string, percent: number): string =>
  `color-mix(in srgb, ${from}, ${to} ${percent}%)`;

export const darker = (colour: string, percent: number): string => mix(colour, '#000', percent);

export const lighter = (colour: string, percent: number): string => mix(colour, '#fff', percent);
