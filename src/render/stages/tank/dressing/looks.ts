import { type WaterId, waterIdOf } from '@/catalogue/tiers';
import type { Gallery } from '@/play/stores/gallery';
import { seabedY } from '../space';
import { BRACKISH_NARROWS, GRAND_GALLERY, REEF_WALL } from './coasts';
import { ABYSS, OPEN_BLUE, TWILIGHT } from './deeps';
import { DROWNED_FOREST, REED_SHALLOWS, RIVER_MOUTH } from './freshWaters';
import type { GalleryLook, Stone } from './types';

const LOOKS: Record<WaterId, GalleryLook> = {
  reedShallows: REED_SHALLOWS,
  riverMouth: RIVER_MOUTH,
  drownedForest: DROWNED_FOREST,
  brackishNarrows: BRACKISH_NARROWS,
  reefWall: REEF_WALL,
  openBlue: OPEN_BLUE,
  twilight: TWILIGHT,
  abyss: ABYSS,
};

/** A column fits inside an ellipsoid only if that is much the taller. */
export const COLUMN_BULK = 3;

export const lookOf = (gallery: Gallery): GalleryLook =>
  gallery === 'all' ? GRAND_GALLERY : LOOKS[waterIdOf(gallery)];

/** Behind a narrower window the stones close in, and slim down to leave the same share of open water. */
export function placeStones({ stones }: GalleryLook, spread: number): Stone[] {
  return stones.flatMap(({ places, ...kind }) =>
    places.map(([across, z, halfWidth, halfHeight, lift = 0]) => {
      const x = across * spread;
      const isColumn = kind.form === 'trunk' || kind.form === 'chimney';
      return {
        ...kind,
        x,
        y: seabedY(x, z) + lift,
        z,
        halfWidth: halfWidth * spread ** 0.75,
        halfHeight: halfHeight * (isColumn ? COLUMN_BULK : 1),
        halfDepth: halfWidth * 0.85 * Math.min(spread, 1) ** 0.75,
      };
    }),
  );
}
