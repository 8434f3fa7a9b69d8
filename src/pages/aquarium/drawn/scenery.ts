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
      grow * (1 + wander * (0.16 * Math.sin(3 * angle + grow / 40) + 0.06 * Math.sin(8 * angle - grow / 22)));
    const top = 58 * (1 + 0.42 * across) ** 0.8 * 0.94;
    return [
      100 + across * (96 + reach),
      60 + down * (down < 0 ? top + reach * 1.1 : 38 * (1.22 - 0.22 * down) + reach * 0.55),
    ];
  });
}

export const SHAFTS = [
  'M104-10L58 90H72L110-10Z',
  'M114-10L92 90H112L122-10Z',
  'M128-10L130 90H140L132-10Z',
  'M138-10L160 90H176L143-10Z',
];

const DUNE_COUNT = 11;

/** The sand, as terraces that widen toward the glass. */
export const DUNES = Array.from({ length: DUNE_COUNT }, (_, dune) => {
  const nearness = dune / (DUNE_COUNT - 1);
  const crest = Array.from({ length: 51 }, (_, step) => {
    const swell = Math.sin(step * 0.21 + nearness * 4) + 0.45 * Math.sin(step * 0.53 - nearness * 7);
    return `${step * 4} ${(74 + 23 * nearness ** 1.5 + (0.8 + nearness) * swell).toFixed(2)}`;
  });
  return `M${crest.join('L')}V110H0Z`;
});

export const CRAG_RINGS = 7;

/** A rock drawn as a survey would: rings that shrink toward its lit summit. */
function crag([x, y, halfWidth, halfHeight]: number[]): string[] {
  return Array.from({ length: CRAG_RINGS }, (_, ring) => {
    const size = 1 - ring / CRAG_RINGS;
    return closedCurve((angle) => {
      const radius =
        size * (1 + 0.09 * Math.sin(3 * angle + x + ring * 0.3) + 0.05 * Math.sin(7 * angle + y));
      const down = Math.sin(angle) * (angle < Math.PI ? 0.3 : 1);
      return [x + halfWidth * radius * Math.cos(angle), y + halfHeight * (radius * down - 0.6 * (1 - size))];
    });
  });
}

/** Each is across, down, half width and half height. */
export const CRAGS = {
  far: [
    [20, 76, 19, 30],
    [184, 76, 19, 52],
    [158, 78, 12, 14],
  ].flatMap(crag),
  near: [
    [34, 89, 14, 14],
    [53, 93, 6, 5],
    [166, 88, 15, 17],
    [146, 94, 6, 5],
  ].flatMap(crag),
};

/** Tapering blades that rise from `footing`, tallest at either side. */
export function weedBed(seed: number, footing: number, tallest: number): string {
  const random = new Random(seed);
  return Array.from({ length: 12 }, (_, tuft) => {
    const fromMiddle = random.between(0.35, 0.9);
    const x = 100 + (tuft % 2 ? 86 : -86) * fromMiddle;
    return Array.from({ length: 7 }, (_, blade) => {
      const height = tallest * fromMiddle ** 1.5 * random.between(0.5, 1);
      const lean = height * (0.11 * (blade - 3) + random.between(-0.05, 0.05));
      return `M${x + blade * 0.15} ${footing}q${0.2 * lean - 0.7} ${-height * 0.55} ${lean} ${-height}q${0.7 - 0.8 * lean} ${height * 0.45} ${0.2 - lean} ${height}z`;
    }).join('');
  }).join('');
}
