import type { WaterId } from '@/catalogue/tiers';
import { chanceOf } from './water';

/** A piece that repeats down the column, in centimetres. x runs away from the near edge, which is at 0. */
interface Tile {
  height: number;
  body: string;
  line: string;
  /** Its body runs on into the next tile's, so `line` has its outline. */
  seamless?: true;
  fill: string;
  ink: string;
}

const repeat = (count: number, part: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => part(index)).join('');
const oval = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
const stemAt = (stem: number): number => 9 * stem + 0.55 * stem ** 2;

export const COVER_TILES: Record<WaterId, Tile> = {
  reedShallows: {
    height: 170,
    fill: '#3f7a45',
    ink: '#a9d27e',
    body: repeat(16, (stem) => `M${stemAt(stem)} ${80 + 90 * chanceOf(stem)}q4 -48 34 -78q-20 36 -34 78Z`),
    line: repeat(16, (stem) => `M${stemAt(stem)} 0q${10 * chanceOf(stem + 0.5)} 85 0 170`),
  },
  riverMouth: {
    height: 190,
    fill: '#3a4a55',
    ink: '#b4ccd6',
    body: oval(64, 50, 64, 50) + oval(52, 143, 52, 45) + oval(180, 128, 76, 60) + oval(196, 34, 66, 34),
    line: 'M4 96L130 84L300 22M130 84l50 26M210 55l18 -42M30 36q18 -20 46 -20M24 132q12 -16 34 -17',
  },
  drownedForest: {
    height: 240,
    seamless: true,
    fill: '#33270f',
    ink: '#d2ae6c',
    body: 'M0 0q10 60 0 120t0 120H135q-12 -60 0 -120t0 -120ZM135 70q80 0 150 80q-70 -56 -150 -52Z',
    line:
      'M0 0q10 60 0 120t0 120M135 0q-12 60 0 120t0 120M135 70q80 0 150 80q-70 -56 -150 -52' +
      'M34 10q-8 50 2 110M66 90q10 60 -2 140M102 0q-8 40 0 84M100 130q8 40 2 80' +
      'M190 100q6 50 -10 96M235 120q10 36 2 70',
  },
  brackishNarrows: {
    height: 380,
    fill: '#56604f',
    ink: '#d2cba6',
    body:
      'M0 0H300V42H0Z' +
      repeat(2, (column) => `M${170 * column} 42h100l-14 26V356l14 8v16h-100v-16l14 -8V68Z`),
    line: repeat(2, (column) => repeat(4, (flute) => `M${170 * column + 28 + 15 * flute} 76V348`)),
  },
  reefWall: {
    height: 220,
    seamless: true,
    fill: '#4d3a62',
    ink: '#f2b09c',
    body: 'M14 0q-26 30 0 56q-24 24 -4 54q-20 34 8 62q-22 24 -4 48H250q30 -50 0 -110t0 -110Z',
    line:
      'M14 0q-26 30 0 56q-24 24 -4 54q-20 34 8 62q-22 24 -4 48' +
      oval(52, 60, 44, 7) +
      oval(150, 150, 50, 8) +
      repeat(
        4,
        (coral) => `M${50 + 48 * coral} ${200 - 45 * coral}v-22m0 0l-16 -24m16 24l3 -30m-3 30l18 -20`,
      ),
  },
  openBlue: {
    height: 130,
    fill: '#6a5a24',
    ink: '#e0a878',
    body: 'M40 30q90 -24 210 40q-110 -40 -210 -40ZM26 96q70 0 140 50q-76 -30 -140 -50Z',
    line: oval(24, 40, 24, 44) + oval(24, 40, 11, 31) + 'M18 68h12v74h-12Z',
  },
  twilight: {
    height: 60,
    fill: '#8ee8f0',
    ink: '#9cb4d8',
    body: oval(0, 30, 4, 4) + oval(100, 30, 3, 3),
    line: 'M0 0V60' + repeat(7, (mesh) => `M${40 * mesh} 0l40 60m0 -60l-40 60`),
  },
  abyss: {
    height: 260,
    fill: '#1c1a22',
    ink: '#d0683c',
    body: repeat(5, (file) => `M${52 * file} 0h48v260h-48Z`),
    line: repeat(5, (file) => `M${52 * file} ${20 + 220 * chanceOf(file + 1)}l16 8h18l14 -8`),
  },
};
