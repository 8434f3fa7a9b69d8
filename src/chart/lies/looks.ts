import { Random } from '@/maths/random';
import { GOLDEN_ANGLE, TAU } from '@/maths/scalar';
import { LIE_RADIUS } from '@/waters/measures';
import type { Lie, Point } from '@/waters/types';
import type { GlyphName } from './glyphs';

/** One alone stands at the lie's middle. */
export type Crop = readonly [glyph: GlyphName, count: number, metres: number];

export interface LieLook {
  ink: string;
  plan: Crop;
  side: Crop;
  /** Seen from the side it grows on the bed, unless it hangs from the surface or drifts between the two. */
  from?: 'surface' | 'midwater';
}

const GREEN = '#7cc48a';
const WOOD = '#c2a06c';
const STONE = '#aebdbb';
const FOAM = '#bfeee6';
const CORAL = '#f0a08c';
const VIOLET = '#bba2f2';
const EMBER = '#f08a5a';
const BONE = '#e4e0cf';

// prettier-ignore
export const LIE_LOOKS: Record<string, LieLook> = {
  'drop-off': { ink: FOAM, plan: ['scarp', 1, 2.4], side: ['grass', 16, 1.5] },
  'lily-pads': { ink: GREEN, plan: ['pad', 60, 0.85], side: ['lily', 26, 3.8], from: 'surface' },
  'reed-edge': { ink: GREEN, plan: ['reeds', 56, 1.3], side: ['reeds', 30, 4.8] },
  'sunken-punt': { ink: WOOD, plan: ['punt', 1, 2.2], side: ['punt', 1, 2.4] },
  'spring-hole': { ink: FOAM, plan: ['hole', 1, 2.8], side: ['bubbles', 12, 3] },
  'deep-run': { ink: FOAM, plan: ['current', 18, 1.3], side: ['cobbles', 14, 0.7] },
  'boulder-eddy': { ink: FOAM, plan: ['eddy', 1, 3], side: ['cobbles', 6, 1.6] },
  'gravel-bar': { ink: BONE, plan: ['cobbles', 44, 0.45], side: ['cobbles', 36, 0.3] },
  'plunge-pool': { ink: FOAM, plan: ['bubbles', 44, 1.3], side: ['bubbles', 24, 5], from: 'surface' },
  'cut-bank': { ink: WOOD, plan: ['scarp', 1, 2.4], side: ['rootlets', 16, 2.6], from: 'surface' },
  'old-creek': { ink: WOOD, plan: ['canyon', 1, 2], side: ['stump', 5, 2.4] },
  'fallen-trunk': { ink: WOOD, plan: ['trunk', 1, 3], side: ['trunk', 1, 6.6] },
  'great-roots': { ink: WOOD, plan: ['roots', 12, 1.2], side: ['roots', 6, 4.5] },
  'duckweed': { ink: GREEN, plan: ['duckweed', 60, 1.3], side: ['rootlets', 44, 0.9], from: 'surface' },
  'stump-field': { ink: WOOD, plan: ['stump', 20, 0.9], side: ['stump', 13, 2.6] },
  'drowned-columns': { ink: STONE, plan: ['column', 14, 1.4], side: ['column', 8, 5] },
  'arch': { ink: STONE, plan: ['arch', 1, 2.6], side: ['arch', 1, 5] },
  'oyster-ledge': { ink: BONE, plan: ['shell', 40, 0.5], side: ['shell', 44, 0.35] },
  'eelgrass': { ink: GREEN, plan: ['grass', 56, 1], side: ['grass', 40, 2.2] },
  'tide-rip': { ink: FOAM, plan: ['chop', 24, 1], side: ['chop', 14, 1], from: 'midwater' },
  'wall': { ink: CORAL, plan: ['scarp', 1, 2.4], side: ['fan', 14, 2] },
  'coral-garden': { ink: CORAL, plan: ['staghorn', 36, 0.9], side: ['staghorn', 26, 1.2] },
  'anemone-bed': { ink: VIOLET, plan: ['anemone', 36, 0.8], side: ['anemone', 26, 0.9] },
  'pinnacle': { ink: CORAL, plan: ['tower', 1, 3], side: ['tower', 1, 10] },
  'blue-hole': { ink: FOAM, plan: ['hole', 1, 3], side: ['tower', 9, 2.2] },
  'rafts-shadow': { ink: WOOD, plan: ['raft', 1, 1.8], side: ['rootlets', 8, 3], from: 'surface' },
  'seamount': { ink: STONE, plan: ['mount', 1, 2.2], side: ['mount', 5, 1.6] },
  'weed-line': { ink: WOOD, plan: ['sargassum', 48, 1.1], side: ['sargassum', 40, 1.3], from: 'surface' },
  'buoy-chain': { ink: STONE, plan: ['buoy', 1, 2], side: ['chain', 1, 19] },
  'bait-ball': { ink: FOAM, plan: ['baitBall', 1, 3], side: ['baitBall', 1, 4.5], from: 'midwater' },
  'canyon': { ink: VIOLET, plan: ['canyon', 1, 2], side: ['tower', 6, 6] },
  'lava-caves': { ink: EMBER, plan: ['cave', 1, 2.4], side: ['cave', 4, 3] },
  'sponge-ridge': { ink: BONE, plan: ['sponge', 28, 1], side: ['sponge', 20, 1.5] },
  'jelly-bloom': { ink: VIOLET, plan: ['jelly', 28, 1.1], side: ['jelly', 60, 1.1], from: 'midwater' },
  'cold-seep': { ink: FOAM, plan: ['bubbles', 32, 1.3], side: ['bubbles', 16, 4] },
  'throat': { ink: EMBER, plan: ['eddy', 1, 2.4], side: ['tower', 7, 2.6] },
  'whale-fall': { ink: BONE, plan: ['whale', 1, 2], side: ['whale', 1, 3] },
  'black-smokers': { ink: EMBER, plan: ['smoker', 14, 1.6], side: ['smoker', 8, 5] },
  'sea-lilies': { ink: BONE, plan: ['seaLily', 36, 1.2], side: ['seaLily', 26, 1.9] },
  'basalt-stair': { ink: STONE, plan: ['hexagon', 44, 0.9], side: ['basalt', 8, 2.2] },
};

export interface Sprout extends Point {
  glyph: GlyphName;
  metres: number;
  /** From 0 to 1, for whatever else should differ from one to the next. */
  chance: number;
}

/** Spreads a crop over a lie, the same way every time. */
export function sow(lie: Lie, [glyph, count, metres]: Crop): Sprout[] {
  if (count === 1) return [{ x: lie.x, z: lie.z, glyph, metres, chance: 0.5 }];
  const random = new Random(lie.x * 131 + lie.z * 977);
  const turn = random.between(0, TAU);
  return Array.from({ length: count }, (_, index) => {
    const angle = turn + index * GOLDEN_ANGLE + random.between(-0.15, 0.15);
    const out = 0.92 * LIE_RADIUS * Math.sqrt((index + 0.5) / count);
    return {
      x: lie.x + out * Math.cos(angle),
      z: lie.z + out * Math.sin(angle),
      glyph,
      metres: metres * random.between(0.7, 1.15),
      chance: random.next(),
    };
  });
}
