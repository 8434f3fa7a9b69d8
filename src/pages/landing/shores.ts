import { smoothstep, TAU } from '@/maths/scalar';
import { curve, type Curve } from '@/ui/beziers';

/** Every shore is drawn this wide, then stretched over its box. */
export const SHORE_WIDTH = 1280;

/** A curved boundary between the water and the page's ground, with a pearl ribbon along it. */
export interface ShoreShape {
  height: number;
  ground: 'above' | 'below';
  /** The two edges of the ribbon. */
  crest: Curve;
  underside: Curve;
  /** Fine strands spread from the crest as far as this. */
  wake: Curve;
  /** The heights between which the ribbon turns from pearl to deep aqua. */
  shading: readonly [pearl: number, aqua: number];
  /** How far scrolling bends it. Nothing left of `fixedUntil` moves. */
  sway: number;
  fixedUntil: number;
  /** A dark opening in the ribbon, because gold cannot be read on pearl. */
  aperture?: string;
}

export const SHORES = {
  wideHero: {
    height: 800,
    ground: 'below',
    crest: curve(
      'M-10 580C120 520 340 540 530 652C645 721 795 770.5 936 766.5C1077.5 762.5 1210 705 1290 560',
    ),
    underside: curve(
      'M-10 650C80 682 200 673 330 659C430 648 510 644 560 672C665 733 807.5 780.5 944 781.5C1080 782.5 1210 737 1290 612',
    ),
    wake: curve(
      'M-10 660C120 640 360 620 520 740C620 815 777.5 842.5 927.5 844C1077.5 845 1220 820 1290 790',
    ),
    shading: [540, 790],
    sway: 150,
    fixedUntil: 560,
    aperture:
      'M30 614C30 578 110 559 200 561C300 563 392 590 452 624C466 632 462 638 444 638C350 638 270 660 160 660C76 660 30 646 30 614Z',
  },
  tallHero: {
    height: 200,
    ground: 'below',
    crest: curve('M-10 62C130 14 340 26 540 104C770 194 1110 226 1290 30'),
    underside: curve('M-10 66C130 18 340 30 540 109C770 200 1120 240 1290 70'),
    wake: curve('M-10 112C130 80 350 70 540 150C770 246 1150 260 1290 200'),
    shading: [20, 200],
    sway: 60,
    fixedUntil: -300,
  },
  bed: {
    height: 240,
    ground: 'below',
    crest: curve('M-10 40C170 210 430 210 660 126C880 46 1090 10 1290 110'),
    underside: curve('M-10 84C170 226 430 214 660 129C880 49 1090 16 1290 126'),
    wake: curve('M-10 230C200 290 440 270 680 190C900 116 1100 120 1290 220'),
    shading: [30, 200],
    sway: 110,
    fixedUntil: -300,
  },
  surface: {
    height: 240,
    ground: 'above',
    crest: curve('M-10 190C190 250 400 210 620 130C850 46 1110 20 1290 150'),
    underside: curve('M-10 200C190 256 400 214 620 134C850 52 1110 34 1290 196'),
    wake: curve('M-10 70C190 130 400 120 600 60C850 -14 1110 -30 1290 20'),
    shading: [40, 240],
    sway: 90,
    fixedUntil: -300,
  },
} satisfies Record<string, ShoreShape>;

/** The distance over which a shore frees itself from its fixed part. */
const LOOSENING = 300;

/** Bends one of a shore's curves. Each handle moves with its own joint, or the joint would become a corner. */
export function bendShore({ sway, fixedUntil }: ShoreShape, points: Curve, flex: number): Curve {
  return points.map(([x, y], index) => {
    const [jointX] = points[3 * Math.round(index / 3)];
    const freedom = smoothstep(fixedUntil, fixedUntil + LOOSENING, jointX);
    return [x, y + flex * sway * freedom * Math.cos((TAU * jointX) / SHORE_WIDTH)];
  });
}
