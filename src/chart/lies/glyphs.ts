import { Random } from '@/maths/random';
import { GOLDEN_ANGLE, TAU } from '@/maths/scalar';
import { shapeOf, type Pen } from '../pen';

/** An engraving 100 units high, standing on its origin. `body` is washed and outlined, and `line` is `weight` units wide. */
export interface Glyph {
  body?: string;
  line?: string;
  weight?: number;
  /** It bends with the water. */
  supple?: boolean;
}

const repeat = (count: number, part: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => part(index)).join('');

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

const blade = (foot: number, lean: number, height: number, width: number): string =>
  `M${foot - width} 0Q${foot - width} ${-0.6 * height} ${foot + lean} ${-height}Q${foot + width} ${-0.55 * height} ${foot + width} 0Z`;

/** Forks `levels` times, each time by about `spread` radians. */
function branching(seed: number, levels: number, length: number, spread: number): string {
  const random = new Random(seed);
  const grow = (x: number, y: number, angle: number, reach: number, left: number): string => {
    const [toX, toY] = [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
    const fork = (side: number): string =>
      grow(
        toX,
        toY,
        angle + side * spread * random.between(0.6, 1.3),
        reach * random.between(0.7, 0.9),
        left - 1,
      );
    return `M${x} ${y}L${toX} ${toY}${left > 0 ? fork(-1) + fork(1) : ''}`;
  };
  return grow(0, 0, 0, length, levels);
}

/** Things spread evenly over a disc that fills the glyph. */
const swarm = (count: number, part: (x: number, y: number, angle: number, index: number) => string): string =>
  repeat(count, (index) => {
    const [angle, radius] = [index * GOLDEN_ANGLE, 50 * Math.sqrt((index + 0.5) / count)];
    return part(radius * Math.cos(angle), radius * Math.sin(angle) - 50, angle, index);
  });

const spiral = (turns: number): string =>
  repeat(turns * 24, (step) => {
    const [angle, radius] = [(step * TAU) / 24, (50 * step) / (turns * 24)];
    return `${step ? 'L' : 'M'}${radius * Math.cos(angle)} ${radius * Math.sin(angle) - 50}`;
  });

/** Ticks that point inward from a rim, which is how a chart shows a hollow. */
const hachures = (radius: number, count: number): string =>
  repeat(count, (index) => {
    const [east, south] = [Math.cos((index * TAU) / count), Math.sin((index * TAU) / count)];
    const length = index % 2 ? 5 : 10;
    return `M${radius * east} ${radius * south - 50}l${-length * east} ${-length * south}`;
  });

const scarp = (y: number, fall: number): string =>
  `M-90 ${y}Q0 ${y - 16} 90 ${y}` +
  repeat(
    19,
    (index) => `M${index * 10 - 90} ${y - 8 + 8 * (index / 9 - 1) ** 2}v${fall * (index % 2 ? 0.5 : 1)}`,
  );

const chain = (links: number): string =>
  repeat(links, (link) => oval(0, (-100 * (link + 0.5)) / links, (link % 2 ? 8 : 30) / links, 62 / links));

export const GLYPHS = {
  reeds: {
    body:
      blade(-9, -16, 70, 1.2) +
      blade(8, 17, 78, 1.2) +
      blade(2, 8, 55, 1) +
      oval(-3, -88, 1.7, 7) +
      oval(9, -80, 1.5, 6),
    line: 'M-2 0Q0 -50 -3 -100M5 0Q5 -50 9 -90',
    supple: true,
  },
  grass: {
    body: repeat(6, (index) => blade(index * 5 - 12, index * 10 - 16, 60 + ((index * 23) % 41), 2)),
    supple: true,
  },
  pad: {
    body: 'M0 -50L14 -98A50 50 0 1 1 -10 -99Z',
    line: 'M0 -50L-38 -66M0 -50L-30 -22M0 -50L4 -8M0 -50L34 -26M0 -50L38 -66',
  },
  lily: { body: oval(0, 0, 11, 1.2), line: 'M0 0C8 -30 -9 -60 3 -100', weight: 0.7, supple: true },
  punt: {
    body: 'M-100 -8L-88 6L66 -26L104 -70L52 -52L44 -40L-30 -24L-38 -30Z',
    line: 'M-92 -2L78 -40M-24 -25l-7 -26M-6 -29l-6 -30M12 -33l-5 -22M30 -37l-6 -28M-62 -20L-40 -100',
    weight: 1.6,
  },
  bubbles: {
    line: repeat(9, (index) => oval(9 * Math.sin(index * 2.4), -5 - index * 11, 1.2 + index * 0.35)),
    supple: true,
  },
  current: { line: 'M-20 -90q8 16 0 32t0 32M0 -100q8 22 0 44t0 50m-6 -10l6 10l7 -9M20 -84q8 16 0 32t0 32' },
  eddy: { line: spiral(3) },
  chop: {
    line: 'M-60 -58q15 6 20 -14q5 20 20 14q15 6 20 -14q5 20 20 14q15 6 20 -14q5 20 20 14M-40 -32q15 6 20 -14q5 20 20 14q15 6 20 -14q5 20 20 14',
  },
  cobbles: {
    body: 'M-62 4C-70 -50 -20 -74 8 -52C26 -38 28 -14 26 4ZM30 4C28 -34 76 -40 80 4ZM-96 4C-98 -20 -68 -24 -66 4Z',
    line: 'M-44 -34Q-32 -52 -12 -50',
  },
  roots: {
    body: 'M-60 0C-40 -20 -40 -76 0 -100C30 -84 44 -24 70 0H50C34 -22 22 -66 0 -80C-26 -62 -24 -20 -42 0Z',
    line: 'M-30 -58C-52 -50 -60 -24 -80 0M24 -62C10 -40 20 -20 8 0M40 -40Q70 -34 86 0',
    weight: 2,
  },
  rootlets: { line: branching(5, 3, 32, 0.22), supple: true },
  trunk: {
    body:
      'M-84 4Q-50 -20 -27 -40Q-28 -58 -33 -70L-46 -84L-32 -73L-24 -92L-29 -70Q-23 -58 -21 -45Q0 -63 14 -72' +
      'Q12 -84 17 -97Q15 -84 19 -76Q40 -92 56 -100L55 -94L64 -96L62 -89L70 -86Q46 -72 28 -58Q42 -54 52 -48' +
      'L72 -52L54 -45Q62 -36 64 -22Q58 -38 49 -45Q36 -52 22 -53Q-20 -22 -62 4Z',
    line: 'M-70 0Q-30 -28 -8 -46M-44 -13Q0 -46 22 -66M2 -56Q30 -78 52 -92M20 -58Q42 -76 58 -86M-4 -44q5 -7 10 -7q-2 6 -10 7',
  },
  stump: {
    body: 'M-40 4Q-18 -8 -17 -44L-16 -88L-8 -76L0 -100L7 -80L15 -90L17 -44Q20 -8 44 4Z',
    line: 'M-7 -66Q-6 -24 -16 -4M6 -62Q6 -24 16 -4',
  },
  duckweed: { body: swarm(26, (x, y, _, index) => oval(x, y, 3 + (index % 3))) },
  column: {
    body: 'M-17 4V-6H-12L-10 -88H-16V-95L-4 -100L3 -93L10 -96L12 -6H17V4Z',
    line: 'M-6 -8L-5 -86M0 -8V-86M6 -8L5 -86M-11 -36H11M-11 -62H11',
  },
  arch: {
    body: 'M-62 4V-84L-40 -92L-34 -100H46L62 -86V4H38V-42A38 38 0 0 0 -38 -42V4Z',
    line: 'M-62 -42H-38M38 -42H62M-27 -69L-44 -86M27 -69L46 -88M-6 -80L-8 -100M6 -80L8 -100M-62 -18H-38M38 -18H62',
  },
  shell: {
    body: 'M-10 0L-52 -56Q-40 -96 0 -96Q40 -96 52 -56L10 0Z',
    line: 'M0 -4V-90M-4 -6L-30 -80M4 -6L30 -80',
  },
  fan: { line: branching(3, 6, 23, 0.36), weight: 0.9, supple: true },
  staghorn: { line: branching(8, 3, 34, 0.55), weight: 6 },
  anemone: {
    body: 'M-20 4Q-12 -16 -22 -34Q0 -44 22 -34Q12 -16 20 4Z',
    line: repeat(13, (index) => {
      const out = index / 6 - 1;
      return `M${20 * out} -38q${14 * out} -40 ${52 * out} ${-60 + 46 * out * out}`;
    }),
    weight: 3.5,
    supple: true,
  },
  tower: {
    body: 'M-34 4L-22 -26L-24 -44L-13 -56L-11 -86L-1 -100L9 -84L10 -62L20 -48L20 -24L36 4Z',
    line: 'M-1 -96L2 -60L-5 -40L3 -8M10 -58L8 -36L16 -12M-14 -48L-14 -16',
  },
  hole: { body: oval(0, -50, 26), line: oval(0, -50, 50) + hachures(50, 36) },
  scarp: { line: scarp(-34, -26) },
  canyon: { line: scarp(-86, 22) + scarp(-4, -22) },
  raft: { body: repeat(6, (plank) => `M${plank * 15 - 44} -92h12v84h-12Z`), line: 'M-50 -76H50M-50 -24H50' },
  mount: {
    body: 'M-100 4L-56 -38L-40 -42L-8 -100L14 -82L26 -84L58 -32L100 4Z',
    line: 'M-8 -96L-4 -56L-22 -30M14 -78L22 -44L44 -14M-44 -36L-52 -8',
  },
  sargassum: {
    body: swarm(16, (x, y) => oval(0.6 * x, y, 2.6)),
    line: branching(11, 4, 27, 0.4),
    weight: 1.4,
    supple: true,
  },
  buoy: {
    body: 'M-34 -16Q0 12 34 -16L28 -26H-28ZM-8 -48Q-8 -68 0 -68Q8 -68 8 -48Z',
    line: `M-22 -26L-7 -82H7L22 -26M-60 -8H60${oval(0, -91, 7)}`,
  },
  chain: { line: chain(70), weight: 0.2 },
  baitBall: {
    line: swarm(130, (x, y, angle) => `M${x} ${y}l${-4 * Math.sin(angle)} ${4 * Math.cos(angle)}`),
    weight: 1.1,
  },
  cave: {
    body: 'M-76 4L-62 -52L-34 -72L-20 -100L22 -90L54 -60L76 4H34Q32 -56 0 -58Q-32 -56 -34 4Z',
    line: 'M-14 -54l3 14l4 -16M8 -56l4 18l4 -15M-50 -44L-46 -10M44 -52L52 -14',
  },
  sponge: {
    body: `M-4 0Q-24 -50 -16 -94H16Q24 -50 4 0Z${oval(0, -94, 16, 5)}`,
    line:
      repeat(5, (row) => `M${-9 - row * 2.2} ${-20 - row * 14}q${9 + row * 2.2} 7 ${18 + row * 4.4} 0`) +
      'M-2 -4Q-9 -50 -6 -88M2 -4Q9 -50 6 -88',
  },
  jelly: {
    body: 'M-26 -70C-28 -108 28 -108 26 -70Q0 -62 -26 -70Z',
    line: repeat(5, (index) => `M${index * 9 - 18} -66q-7 16 0 32t0 ${18 + (index % 2) * 14}`),
    supple: true,
  },
  tubeWorms: {
    body: repeat(5, (index) => oval(index * 17 - 34, -58 - ((index * 29) % 36), 3.5, 8)),
    line: repeat(
      5,
      (index) => `M${index * 7 - 14} 0Q${index * 7 - 14} -30 ${index * 17 - 34} ${-50 - ((index * 29) % 36)}`,
    ),
    weight: 3,
    supple: true,
  },
  whale: {
    body: 'M-70 -46Q-110 -62 -170 -6Q-120 -22 -76 -14ZM-166 2Q-120 -10 -74 -6L-74 0Z',
    line:
      'M-70 -44Q-20 -112 60 -56T180 0' +
      repeat(9, (rib) => {
        const top = -76 + 1.5 * (rib - 4.6) ** 2;
        return `M${rib * 13 - 58} ${top}q-22 ${-top / 2} -2 ${-top}`;
      }) +
      repeat(8, (bone) => `M${68 + bone * 13} ${-52 + 52 * Math.sin(bone * 0.19)}m2 -5l-4 12`),
    weight: 2.6,
  },
  smoker: {
    body: 'M-20 4L-11 -16L-10 -34L-5 -44L-4 -60H4L6 -38L11 -28L14 -38H18L18 -12L26 4Z',
    line: 'M-2 -62C-12 -70 2 -76 -10 -86S-4 -96 -12 -100M2 -62C10 -72 0 -78 12 -86S8 -96 18 -100M0 -64C-4 -76 6 -84 1 -98',
  },
  seaLily: {
    line:
      'M0 0Q-4 -44 12 -68' +
      repeat(7, (arm) => `M12 -68q${arm * 6 - 14} -22 ${arm * 9 - 18} ${-32 + (arm - 2) ** 2 * 1.5}`),
    weight: 1.3,
    supple: true,
  },
  hexagon: { body: 'M-50 -50L-25 -93H25L50 -50L25 -7H-25Z' },
  basalt: {
    body: repeat(4, (step) => `M${step * 22 - 44} 4V${step * 21 - 94}l11 -6l11 6V4Z`),
    line: repeat(4, (step) => `M${step * 22 - 44} ${step * 21 - 94}l11 5l11 -5m-11 5V4`),
  },
} satisfies Record<string, Glyph>;

export type GlyphName = keyof typeof GLYPHS;

/** Draws at the pen's origin, `pixels` high, or hanging that far if they are negative. `colour` has six hex digits. */
export function drawGlyph(pen: Pen, name: GlyphName, pixels: number, colour: string): void {
  const { body, line, weight = 0 }: Glyph = GLYPHS[name];
  const unit = Math.abs(pixels) / 100;
  pen.scale(unit, pixels / 100);
  pen.strokeStyle = colour;
  if (body) {
    pen.fillStyle = `${colour}55`;
    pen.lineWidth = 1 / unit;
    pen.fill(shapeOf(body));
    pen.stroke(shapeOf(body));
  }
  if (line) {
    pen.lineWidth = Math.max(1.1 / unit, weight);
    pen.stroke(shapeOf(line));
  }
}
