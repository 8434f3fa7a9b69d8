import { clamp } from '@/maths/scalar';

/** Gives a style sheet a share from 0 to 1, as a custom property from 0 to 100. */
export function showShare({ style }: ElementCSSInlineStyle, property: string, share: number): void {
  style.setProperty(property, (100 * clamp(share)).toFixed(1));
}
