import type { SkinSize } from '@/anatomy/skin/paintSkin';
import type { QualityLevel } from '../quality';
import type { FishDetail } from './types';

export interface Recipe {
  /** Scales every tessellation. */
  density: number;
  /** A power of two. A species that would need more vertices is built more coarsely. */
  maxVertices: number;
  skin: SkinSize;
}

export const RECIPES: Record<FishDetail, Record<QualityLevel, Recipe>> = {
  far: {
    high: { density: 0.24, maxVertices: 2048, skin: { width: 256, surfaceShrink: 2 } },
    medium: { density: 0.2, maxVertices: 2048, skin: { width: 192, surfaceShrink: 2 } },
    low: { density: 0.15, maxVertices: 2048, skin: { width: 192, surfaceShrink: 2 } },
  },
  tank: {
    high: { density: 0.4, maxVertices: 4096, skin: { width: 480, surfaceShrink: 2 } },
    medium: { density: 0.32, maxVertices: 2048, skin: { width: 384, surfaceShrink: 2 } },
    low: { density: 0.21, maxVertices: 2048, skin: { width: 288, surfaceShrink: 2 } },
  },
  near: {
    high: { density: 1.2, maxVertices: 32768, skin: { width: 1408, surfaceShrink: 1 } },
    medium: { density: 1, maxVertices: 32768, skin: { width: 1152, surfaceShrink: 1 } },
    low: { density: 0.7, maxVertices: 16384, skin: { width: 896, surfaceShrink: 1 } },
  },
};
