import type { Color } from 'three';
import { TIERS, type WaterId } from '@/catalogue/tiers';
import { lerp } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { shaded } from '@/render/environment/underwater/kit/forms';
import { DEEP_LOOKS } from '@/render/environment/underwater/looks';
import { lookAtDepth } from '@/render/environment/underwater/looks/blend';
import type { DeepLook, DepthLook } from '@/render/environment/underwater/looks/types';
import { fallAt } from './shape';

/** The scene depth at which each water looks most like itself. */
const BEST_DEPTH: Record<WaterId, number> = {
  reedShallows: 1.5,
  riverMouth: 2,
  drownedForest: 2,
  brackishNarrows: 4.6,
  reefWall: 2,
  openBlue: 10,
  twilight: 22,
  abyss: 18,
};
/** The shares of each water's stretch between which its look holds. */
const HELD = [0.3, 0.8];
const BLACK: Rgb = [0, 0, 0];
/** Water may not be quite black. */
const INK: Rgb = [0.0002, 0.0004, 0.001];

const mixed = (from: Rgb, to: Rgb, share: number): Rgb => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
  lerp(from[2], to[2], share),
];

function borrowed(id: WaterId, own: number, depth: number): DepthLook {
  const look = lookAtDepth(DEEP_LOOKS[id], own);
  // The eye sees much farther up and down here than it does round a lure.
  return { ...look, depth, fading: shaded(look.fading, 0.3), moonHeight: 0.62 };
}

/** The chasm from top to bottom, under the surface of the water where the angler is. */
export const chasmLooksOf = (surface: WaterId): DeepLook => ({
  ...DEEP_LOOKS.reefWall,
  depths: [
    borrowed(surface, 0, 3),
    ...TIERS.flatMap(({ id }, index) =>
      HELD.map((share) => borrowed(id, BEST_DEPTH[id], fallAt(index + share))),
    ),
  ],
});

/** What grows on the rock at a sounding's `passing`. */
export function crustAt(passing: number): DeepLook['crust'] {
  const place = Math.min(Math.max(passing - 0.5, 0), TIERS.length - 1);
  const [upper, lower] = [Math.floor, Math.ceil].map((round) => DEEP_LOOKS[TIERS[round(place)].id].crust);
  const blend = (index: number): Rgb => mixed(upper[index], lower[index], place % 1);
  return [blend(0), blend(1), blend(2)];
}

/** Looking down, any water is nearly black. So, by `share`, its colour is carried down to where the eye is going. */
export const lookingDown = (look: DepthLook, share: number): DepthLook => ({
  ...look,
  below: mixed(look.below, shaded(look.level, 0.85), share),
  level: mixed(look.level, mixed(shaded(look.level, 2), look.halo, 0.3), share),
  shafts: shaded(look.shafts, 1 + 2 * share),
});

/** By `share`, all light is the Leviathan's own. */
export function litBy(look: DepthLook, shine: Color, brightness: number, share: number): DepthLook {
  const glow = (red: number, green: number, blue: number): Rgb =>
    mixed(INK, [red * shine.r, green * shine.g, blue * shine.b], brightness);
  return {
    ...look,
    above: mixed(look.above, glow(0.002, 0.008, 0.012), share),
    level: mixed(look.level, glow(0.002, 0.016, 0.016), share),
    below: mixed(look.below, glow(0.006, 0.04, 0.036), share),
    halo: mixed(look.halo, glow(0.025, 0.14, 0.11), share),
    moonlight: mixed(look.moonlight, glow(0.4, 1, 0.7), share),
    sparks: mixed(look.sparks, BLACK, share),
    lamp: mixed(look.lamp, glow(3, 7, 4.5), share),
    snow: lerp(look.snow, 3, share),
    haze: look.haze * (1 - share),
  };
}
