export const darker = (colour: string, percent: number): string =>
  `color-mix(in srgb, ${colour}, #000 ${percent}%)`;

export const lighter = (colour: string, percent: number): string =>
  `color-mix(in srgb, ${colour}, #fff ${percent}%)`;
