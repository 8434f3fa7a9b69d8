import type { Box } from '@/maths/box';

/** The places that the camera passes as the page scrolls, in order. */
export const STOPS = [
  'hero',
  'waterline',
  'shallows',
  'blue',
  'twilight',
  'abyss',
  'hidden',
  'shore',
] as const;

export type Stop = (typeof STOPS)[number];

interface LandingScroll {
  /** Where the page lays its still when scrolled to the top, in CSS pixels. The scene frames itself to match. */
  plate: Box;
  /** An index into `STOPS`, with a fraction for the way between two of them. */
  journey: number;
  /** The page hides the whole canvas, so nothing needs drawing. */
  covered: boolean;
}

/** Written by the Landing page as it scrolls, and read by its scene each frame. */
export const landingScroll: LandingScroll = {
  plate: { left: 0, top: 0, width: 1, height: 1 },
  journey: 0,
  covered: false,
};
