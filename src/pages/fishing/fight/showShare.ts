import { clamp } from '@/maths/scalar';

/** Finer than a pixel of any meter. */
const STEPS = 1000;
/** Written once, so that a moving meter makes no garbage. */
const PERCENTS = Array.from({ length: STEPS + 1 }, (_, step) => String((100 * step) / STEPS));

/** Gives a style sheet a share from 0 to 1, as a custom property from 0 to 100. */
export function showShare({ style }: ElementCSSInlineStyle, property: string, share: number): void {
  style.setProperty(property, PERCENTS[Math.round(clamp(share) * STEPS)]);
}
