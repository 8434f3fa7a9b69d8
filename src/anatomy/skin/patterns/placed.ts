// Marks that a species puts at places of its own choosing.
import { clamp, lerp } from '@/maths/scalar';
import { noise } from '../../noise';
import { type Pattern, within } from './pattern';

// In radii of a blotch.
const EYESPOT_RING = 1.38;
const CRISP_BLUR = 0.05;
const CRISP_ROUGHNESS = 0.06;
const HAZY_EDGE = 1.05;
const HAZY_BLUR = 0.22;
const HAZY_ROUGHNESS = 0.25;
const BLOTCH_REACH = 1.6;

// In radii of a dot.
const DOT_EDGE = 0.975;
const DOT_BLUR = 0.175;
const DOT_HALO = 1.6;
const DOT_HALO_BLUR = 0.3;

// In body units. An outline also grows by a share of its line's width.
const THINNEST_OUTLINE = 0.3;
const OUTLINE_SHARE = 0.08;
const LEAST_LINE_BLUR = 0.08;

/** How far along a run from the origin its nearest point to (x, y) lies, from 0 to 1. */
const shareAlong = (x: number, y: number, runX: number, runY: number): number =>
  clamp((x * runX + y * runY) / (runX * runX + runY * runY + 1e-9));

export const blotch: Pattern<'blotch'> =
  ({ at, size, slant = 0, crisp, ring }, rim) =>
  ({ x, arc, level }) => {
    const dy = (level - at[1]) / size[1];
    const radii = Math.hypot((x - at[0]) / size[0] - slant * dy, dy) / (rim ? EYESPOT_RING : 1);
    if (radii > BLOTCH_REACH) return 0;
    const roughness = noise(x * 0.8, arc * 0.8) - 0.5;
    return crisp || ring
      ? within(1, CRISP_BLUR, radii + CRISP_ROUGHNESS * roughness)
      : within(HAZY_EDGE, HAZY_BLUR, radii - HAZY_ROUGHNESS * roughness);
  };

export const dots: Pattern<'dots'> =
  ({ from, to, count, radius }, rim) =>
  ({ x, level, levelSpan }) => {
    const runY = (to[1] - from[1]) * levelSpan;
    const share = shareAlong(x - from[0], (level - from[1]) * levelSpan, to[0] - from[0], runY);
    const nearest = count > 1 ? Math.round(share * (count - 1)) / (count - 1) : 0;
    const dx = x - lerp(from[0], to[0], nearest);
    const dy = (level - lerp(from[1], to[1], nearest)) * levelSpan;
    const radii = Math.hypot(dx, dy) / radius;
    return rim ? within(DOT_HALO, DOT_HALO_BLUR, radii) : within(DOT_EDGE, DOT_BLUR, radii);
  };

export const line: Pattern<'line'> =
  ({ through, width, soft = 0.15 }, rim) =>
  ({ x, arc, level, levelSpan }) => {
    let distance = Infinity;
    for (let index = 1; index < through.length; index++) {
      const from = through[index - 1];
      const dx = x - from[0];
      const dy = (level - from[1]) * levelSpan;
      const runX = through[index][0] - from[0];
      const runY = (through[index][1] - from[1]) * levelSpan;
      const share = shareAlong(dx, dy, runX, runY);
      distance = Math.min(distance, Math.hypot(dx - share * runX, dy - share * runY));
    }
    const half = width / 2 + (rim ? THINNEST_OUTLINE + OUTLINE_SHARE * width : 0);
    const blur = soft * half + LEAST_LINE_BLUR;
    if (distance > 2 * (half + blur)) return 0;
    const unevenness = 0.9 + 0.2 * noise(x * 0.4, arc * 0.4);
    return within(half, blur, distance * unevenness);
  };
