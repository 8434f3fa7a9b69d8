import { clamp, lerp } from '@/maths/scalar';
import type { DeepLook, DepthLook } from './types';

/** The look at a scene depth. Above the first and below the last, those hold. */
export function lookAtDepth({ depths }: DeepLook, depth: number): DepthLook {
  const upper = depths.findLast((each) => each.depth <= depth) ?? depths[0];
  const lower = depths[depths.indexOf(upper) + 1];
  if (!lower) return upper;
  const share = clamp((depth - upper.depth) / (lower.depth - upper.depth));
  const blended = (Object.keys(upper) as (keyof DepthLook)[]).map((name) => {
    const [from, to] = [[upper[name]].flat(), [lower[name]].flat()];
    const values = from.map((value, channel) => lerp(value, to[channel], share));
    return [name, values.length > 1 ? values : values[0]];
  });
  return Object.fromEntries(blended);
}
