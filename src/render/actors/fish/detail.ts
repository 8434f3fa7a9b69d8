import type { SkinSize } from '@/anatomy/skin/paintSkin';
import type { QualityLevel } from '@/render/core/quality';
import type { FishDetail } from './types';

export interface Recipe {
  /** Scales every tessellation. */
  density: number;
  /** The density of a second mesh, for a fish that is under `TINY_PIXELS` long on the screen. */
  tinyDensity?: number;
  /** A multiple of 256, for both meshes. A species that would need more vertices is built more coarsely. */
  maxVertices: number;
  skin: SkinSize;
  /** For fish that are small on the screen: no relief, simpler eyes and cracks, and the skin read with the cheapest filter. */
  lean?: boolean;
  /** It reflects every studio light, even on low quality. */
  rich?: boolean;
  /** A cursed fish's lights have no halos, which would take a draw call that the lake cannot spare on low. */
  dimsCurse?: boolean;
}

export const TINY_PIXELS = 72;

export const RECIPES: Record<FishDetail, Record<QualityLevel, Recipe>> = {
  far: {
    high: {
      density: 0.24,
      tinyDensity: 0.12,
      maxVertices: 3072,
      skin: { width: 256, surfaceShrink: 2 },
      lean: true,
    },
    medium: { density: 0.2, maxVertices: 2048, skin: { width: 192, surfaceShrink: 2 }, lean: true },
    low: {
      density: 0.15,
      maxVertices: 2048,
      skin: { width: 192, surfaceShrink: 2 },
      lean: true,
      dimsCurse: true,
    },
  },
  tank: {
    high: { density: 0.4, tinyDensity: 0.18, maxVertices: 5120, skin: { width: 480, surfaceShrink: 2 } },
    medium: { density: 0.32, tinyDensity: 0.18, maxVertices: 3072, skin: { width: 384, surfaceShrink: 2 } },
    low: { density: 0.21, maxVertices: 2048, skin: { width: 288, surfaceShrink: 2 } },
  },
  near: {
    high: { density: 1.2, maxVertices: 32768, skin: { width: 1408, surfaceShrink: 1 }, rich: true },
    medium: { density: 1, maxVertices: 32768, skin: { width: 1152, surfaceShrink: 1 }, rich: true },
    low: {
      density: 0.7,
      maxVertices: 16384,
      skin: { width: 896, surfaceShrink: 1 },
      rich: true,
      dimsCurse: true,
    },
  },
};
