import { mostDensityOf, type Size } from '@/maths/box';

export type QualityLevel = 'high' | 'medium' | 'low';

type Neighbours = Record<QualityLevel, QualityLevel>;

export const LEVEL_BELOW: Neighbours = { high: 'medium', medium: 'low', low: 'low' };
export const LEVEL_ABOVE: Neighbours = { high: 'high', medium: 'high', low: 'medium' };

export const isBelow = (one: QualityLevel, other: QualityLevel): boolean =>
  one !== other && (one === 'low' || other === 'high');

/** On a display denser than this, a jagged edge is small enough for fewer samples to hide. */
const DENSE = { from: 1.5, samples: 2 };

export interface Quality {
  level: QualityLevel;
  maxPixelRatio: number;
  /** Multisampling of the composer's buffer. A composer with none smooths edges afterward. */
  samples: number;
  /** Bloom and vignette. Without it the scene is drawn straight to the canvas. */
  composer: boolean;
  /** Buffers may hold half floats. It is turned off for a device that cannot draw to them. */
  halfFloat: boolean;
  /** A planar mirror of nearby things, drawn before the water. */
  mirror: boolean;
  /** Light is worked out for each pixel. Otherwise, whatever changes slowly is worked out at the vertices. */
  fine: boolean;
  /** The faintest patterns are given up, and so are slight things in a frame that shows under water. */
  sparing: boolean;
  anisotropy: number;
  /** Width and height of the baked sky and shore. */
  panorama: readonly [number, number];
  /** How much wider each ring of the water's mesh is than the last. */
  waterGridStep: number;
  /** The most fish that swim in the tank at once. */
  tankFish: number;
}

export const QUALITY: Record<QualityLevel, Quality> = {
  high: {
    level: 'high',
    maxPixelRatio: 2,
    samples: 4,
    composer: true,
    halfFloat: true,
    mirror: true,
    fine: true,
    sparing: false,
    anisotropy: 8,
    panorama: [6144, 1024],
    waterGridStep: 0.06,
    tankFish: 500,
  },
  medium: {
    level: 'medium',
    maxPixelRatio: 1.5,
    samples: 0,
    composer: true,
    halfFloat: true,
    mirror: true,
    fine: false,
    sparing: false,
    anisotropy: 1,
    panorama: [4096, 768],
    waterGridStep: 0.07,
    tankFish: 300,
  },
  low: {
    level: 'low',
    maxPixelRatio: 1,
    samples: 0,
    composer: false,
    halfFloat: false,
    mirror: false,
    fine: false,
    sparing: true,
    anisotropy: 1,
    panorama: [3584, 448],
    waterGridStep: 0.085,
    tankFish: 150,
  },
};

/** The canvas's pixels to a CSS pixel at full resolution, on a display that has `density` of them. */
export const pixelRatioFor = ({ maxPixelRatio }: Quality, size: Size, density: number): number =>
  Math.min(density, maxPixelRatio, mostDensityOf(size));

export const samplesFor = ({ samples }: Quality, density: number): number =>
  density > DENSE.from ? Math.min(samples, DENSE.samples) : samples;
