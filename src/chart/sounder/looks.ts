import type { WaterId } from '@/catalogue/tiers';
import type { GlyphName } from '../lies/glyphs';

/** Every colour has six hex digits. */
export interface WaterLook {
  /** At the surface, a third of the way down, and at the foot of the column. */
  water: readonly [string, string, string];
  /** The ground, and the bright echo along its top. */
  bed: string;
  echo: string;
  /** What grows anywhere on the bed, and how tall. */
  growth: readonly (readonly [glyph: GlyphName, metres: number, ink: string])[];
  /** The scene depth to which the moon's shafts reach. */
  moonlit: number;
  /** What drifts in the water. From the depth `livingFrom`, some of it shines. */
  motes: string;
  livingFrom?: number;
}

// prettier-ignore
export const WATER_LOOKS: Record<WaterId, WaterLook> = {
  reedShallows: {
    water: ['#2b7f7c', '#17585c', '#0a2e36'], bed: '#2e3c2e', echo: '#c9c694', moonlit: 6, motes: '#cfeedd',
    growth: [['grass', 0.9, '#5fae78'], ['reeds', 1.7, '#6fa866'], ['cobbles', 0.22, '#b5b08c']],
  },
  riverMouth: {
    water: ['#3f8496', '#20566e', '#0c2638'], bed: '#2a3842', echo: '#b4ccd6', moonlit: 7, motes: '#dff4fa',
    growth: [['cobbles', 0.5, '#93a9b4'], ['cobbles', 0.28, '#b7b7a6'], ['grass', 0.8, '#4f9c7c']],
  },
  drownedForest: {
    water: ['#5a5a2c', '#32341a', '#12150d'], bed: '#2a2012', echo: '#c09c5c', moonlit: 8, motes: '#ecd9a0',
    growth: [['stump', 0.9, '#8f7448'], ['rootlets', 1.1, '#8f7448'], ['roots', 0.6, '#7c6a40']],
  },
  brackishNarrows: {
    water: ['#4c7c6c', '#284e4a', '#0d2026'], bed: '#38392c', echo: '#d2cba6', moonlit: 8, motes: '#d6e6cc',
    growth: [['grass', 1.1, '#9a9848'], ['shell', 0.22, '#cfcab4'], ['column', 1.2, '#93a39c']],
  },
  reefWall: {
    water: ['#17809c', '#0d5286', '#071f4a'], bed: '#35304e', echo: '#f2c4ac', moonlit: 13, motes: '#d2f4ff',
    growth: [['fan', 1.3, '#ec8a84'], ['staghorn', 0.7, '#e8bc74'], ['anemone', 0.5, '#b99cf0']],
  },
  openBlue: {
    water: ['#1a589c', '#0b3278', '#040f34'], bed: '#0b1428', echo: '#7c9cd0', moonlit: 15, motes: '#c4dcff',
    growth: [['cobbles', 0.35, '#56709e'], ['seaLily', 0.7, '#6c8cc4']],
  },
  twilight: {
    water: ['#3a4690', '#181c52', '#060718'], bed: '#100e22', echo: '#9a8ce0', moonlit: 9, motes: '#8ee8f0', livingFrom: 6,
    growth: [['sponge', 0.8, '#9cb4d8'], ['seaLily', 0.9, '#54c0c8'], ['cobbles', 0.35, '#5c5890']],
  },
  abyss: {
    water: ['#1c3442', '#08111a', '#020306'], bed: '#1e1110', echo: '#d0683c', moonlit: 5, motes: '#7fe3d4', livingFrom: 11,
    growth: [['tubeWorms', 0.7, '#c8583c'], ['basalt', 0.6, '#5c5a66'], ['cobbles', 0.3, '#6a5048']],
  },
};
