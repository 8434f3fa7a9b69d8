import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import type { Gallery } from '@/play/gallery';

// The drawing is stretched over the pane, which is 200 by 100 of its units.

interface Palette {
  light: string;
  water: string;
  deep: string;
  weed: string;
}

const PALETTES: Record<Gallery, Palette> = {
  1: { light: '#8fe0c8', water: '#12686c', deep: '#06303a', weed: '#4f9448' },
  2: { light: '#a4e4f0', water: '#146284', deep: '#072a42', weed: '#3c8460' },
  3: { light: '#e0bc68', water: '#55501e', deep: '#191c10', weed: '#66722c' },
  4: { light: '#a8d8b8', water: '#205c5c', deep: '#0a2830', weed: '#8c8434' },
  5: { light: '#90f0f8', water: '#0c70a8', deep: '#04305c', weed: '#d0687c' },
  6: { light: '#78c8ff', water: '#08489c', deep: '#021a4a', weed: '#3c5c94' },
  7: { light: '#6874d0', water: '#162460', deep: '#060c26', weed: '#3ca8b4' },
  8: { light: '#286878', water: '#0b222e', deep: '#03080e', weed: '#a84830' },
  all: { light: '#8ce4f0', water: '#08588c', deep: '#03203e', weed: '#44885c' },
};

export const paletteOf = (gallery: Gallery): Palette => PALETTES[gallery];

const STEPS = 96;

function closedCurve(pointAt: (angle: number) => [number, number]): string {
  const points = Array.from({ length: STEPS }, (_, step) =>
    pointAt((TAU * step) / STEPS).map((value) => value.toFixed(2)),
  );
  return `M${points.join('L')}Z`;
}

/** The window, low on the left and tall on the right, pushed out by `grow`. With `wander` it meanders like a contour. */
export function aperture(grow: number, wander = 0): string {
  return closedCurve((angle) => {
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const reach =
      grow * (1 + wander * (0.25 * Math.sin(3 * angle + grow / 9) + 0.1 * Math.sin(7 * angle - grow / 5)));
    const top = 58 * (1 + 0.42 * across) ** 0.8 * 0.94;
    return [
      100 + across * (96 + reach),
      60 + down * (down < 0 ? top + reach * 1.1 : 38 * (1.22 - 0.22 * down) + reach * 0.55),
    ];
  });
}

export const SAND = 'M0 86Q40 78 84 84T200 80V110H0Z';

export const FAR_ROCKS =
  'M0 40L12 36 22 46 27 62 40 68 46 84H0ZM200 14L184 20 176 42 172 60 158 66 150 84H200Z';

export const NEAR_ROCKS =
  'M0 66L14 63 24 70 28 79 40 80 49 88 50 100H0ZM200 58L184 60 174 72 171 80 158 82 149 91 148 100H200Z';

export const SHAFTS = [
  'M104-10L58 90H72L110-10Z',
  'M114-10L92 90H112L122-10Z',
  'M128-10L130 90H140L132-10Z',
  'M138-10L160 90H176L143-10Z',
];

/** Tapering blades, in beds at either side. */
export function weedBed(seed: number, tallest: number): string {
  const random = new Random(seed);
  return Array.from({ length: 44 }, () => {
    const fromMiddle = random.between(0.3, 1);
    const x = 100 + (random.chance(0.5) ? 86 : -86) * fromMiddle;
    const height = tallest * fromMiddle ** 2 * random.between(0.5, 1);
    const lean = height * random.between(-0.16, 0.16);
    return `M${x} 94q${-lean} ${-height / 2} ${lean} ${-height}q${1.4 - 2 * lean} ${height / 2} ${0.9 - lean} ${height}z`;
  }).join('');
}
