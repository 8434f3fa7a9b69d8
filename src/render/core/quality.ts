export type QualityLevel = 'high' | 'medium' | 'low';

export interface Quality {
  level: QualityLevel;
  maxPixelRatio: number;
  /** Multisampling of the composer's buffer. A composer with none smooths edges afterward. */
  samples: number;
  /** Bloom and vignette. Without it the scene is drawn straight to the canvas. */
  composer: boolean;
  /** A planar mirror of nearby things, drawn before the water. */
  mirror: boolean;
  /** Light is worked out for each pixel. Otherwise, whatever changes slowly is worked out at the vertices. */
  fine: boolean;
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
    mirror: true,
    fine: true,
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
    mirror: true,
    fine: false,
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
    mirror: false,
    fine: false,
    anisotropy: 1,
    panorama: [3584, 448],
    waterGridStep: 0.085,
    tankFish: 150,
  },
};
