import type { WaterId } from './tiers';

/** From 0 to 255. */
export type Colour = readonly [red: number, green: number, blue: number];

export type BladePalette = 'daylight' | 'dusk' | 'lit' | 'slate';

export interface TankPalette {
  light: string;
  water: string;
  deep: string;
  weed: string;
}

interface WaterColours {
  /** The chart's tint for the shallowest water, and for the deepest. */
  chart: { shallow: Colour; deep: Colour };
  /** Its blade of the tier spiral. */
  blade: Record<BladePalette, string>;
  /** Its gallery, when the aquarium is drawn without 3D. */
  tank: TankPalette;
}

/** Each water's colours wherever it is drawn in 2D. */
export const WATER_COLOURS: Record<WaterId, WaterColours> = {
  reedShallows: {
    chart: { shallow: [36, 96, 96], deep: [8, 26, 36] },
    blade: { daylight: '#edf3f2', dusk: '#2c6a6d', lit: '#c5e3df', slate: '#34444d' },
    tank: { light: '#8fe0c8', water: '#12686c', deep: '#06303a', weed: '#4f9448' },
  },
  riverMouth: {
    chart: { shallow: [42, 96, 110], deep: [9, 28, 44] },
    blade: { daylight: '#c5e3df', dusk: '#275f63', lit: '#c5e3df', slate: '#304049' },
    tank: { light: '#a4e4f0', water: '#146284', deep: '#072a42', weed: '#3c8460' },
  },
  drownedForest: {
    chart: { shallow: [66, 80, 56], deep: [15, 20, 18] },
    blade: { daylight: '#98cdc6', dusk: '#22545a', lit: '#c5e3df', slate: '#2b3a43' },
    tank: { light: '#e0bc68', water: '#55501e', deep: '#191c10', weed: '#66722c' },
  },
  brackishNarrows: {
    chart: { shallow: [44, 88, 86], deep: [9, 24, 32] },
    blade: { daylight: '#74b9b2', dusk: '#1e4a51', lit: '#c5e3df', slate: '#27353d' },
    tank: { light: '#a8d8b8', water: '#205c5c', deep: '#0a2830', weed: '#8c8434' },
  },
  reefWall: {
    chart: { shallow: [46, 112, 112], deep: [7, 24, 46] },
    blade: { daylight: '#28676b', dusk: '#1a4048', lit: '#b5dcd6', slate: '#222f37' },
    tank: { light: '#90f0f8', water: '#0c70a8', deep: '#04305c', weed: '#d0687c' },
  },
  openBlue: {
    chart: { shallow: [32, 84, 120], deep: [7, 22, 46] },
    blade: { daylight: '#1d4e55', dusk: '#16363f', lit: '#a6d4ce', slate: '#1e2a31' },
    tank: { light: '#78c8ff', water: '#08489c', deep: '#021a4a', weed: '#3c5c94' },
  },
  twilight: {
    chart: { shallow: [46, 60, 104], deep: [9, 13, 32] },
    blade: { daylight: '#163941', dusk: '#132d36', lit: '#98cdc6', slate: '#1a252c' },
    tank: { light: '#6874d0', water: '#162460', deep: '#060c26', weed: '#3ca8b4' },
  },
  abyss: {
    chart: { shallow: [38, 46, 66], deep: [4, 7, 12] },
    blade: { daylight: '#11272f', dusk: '#10252d', lit: '#98cdc6', slate: '#162027' },
    tank: { light: '#286878', water: '#0b222e', deep: '#03080e', weed: '#a84830' },
  },
};
