// The angler, turned a little to the left, in centimetres. The origin is between her feet, and she stands 170 tall.
import { INK, type Part } from '@/chart/pen';

const LINE = '#101a26';
const [SKIN, SKIN_SHADE, SKIN_LINE] = ['#f6d9c6', '#dfae9c', '#a8705f'];
const [HAIR, HAIR_SHADE, HAIR_LINE] = ['#e6e4f4', '#9ba6d4', '#6671a3'];
const [PLATE, PLATE_SHADE] = ['#e4e7e6', '#aab6c0'];
const [LACQUER, CLOTH, SILK] = ['#23475a', '#161d2b', '#1f7d6c'];

const inked = (fill: string, path: string, stroke = LINE): Part => ({ path, fill, stroke, width: 0.3 });
const trimmed = (fill: string, path: string): Part => ({ path, fill, stroke: INK.gold, width: 0.5 });
const line = (stroke: string, width: number, path: string): Part => ({ path, stroke, width });

export const HEAD_AT = [-1, -158.5] as const;
export const SHOULDERS = { left: [-15, -136], right: [16, -136] } as const;

// prettier-ignore
export const BEHIND: Part[] = [
  trimmed('#0d3a42', 'M-13 -141C-22 -120 -22 -80 -24 -40L58 -52C44 -80 30 -112 16 -141Z'),
  { path: 'M14 -132C22 -104 30 -76 36 -49L26 -47C24 -80 20 -106 14 -132ZM17 -134C30 -104 40 -78 52 -52L46 -50C36 -80 26 -108 17 -134Z', fill: '#092a32' },
  inked(HAIR_SHADE, 'M3 -172C5 -180 14 -180 18 -171C23 -158 27 -143 45 -131C39 -131 35 -133 32 -136C35 -127 41 -121 48 -117C39 -118 33 -122 29 -128C29 -121 31 -115 35 -110C20 -119 15 -138 12 -155C11 -163 9 -168 3 -172Z', HAIR_LINE),
  { path: 'M6 -175C10 -179 15 -176 17 -170C22 -156 26 -143 38 -133C26 -138 20 -152 15 -166C13 -172 10 -175 6 -175Z', fill: '#cfd3f0' },
  line(HAIR_LINE, 0.25, 'M12 -168C16 -152 19 -138 29 -128M14 -166C19 -152 23 -143 32 -136'),
];

// prettier-ignore
export const BODY: Part[] = [
  inked(CLOTH, 'M-15 -96C-16 -80 -15 -66 -14 -48H-4C-2 -62 -1 -76 0 -88C2 -76 4 -62 7 -48H17C18 -66 18 -80 15 -96Z'),
  trimmed(PLATE, 'M-15.5 -71Q-9 -75 -1.8 -70L-3.6 -48H-14.4ZM3.4 -70Q11 -75 18 -71L17.4 -48H6.6Z'),
  line(LINE, 3.4, 'M15 -101L37 -62'),
  line(LACQUER, 2.6, 'M15 -101L37 -62'),
  line(INK.gold, 0.9, 'M22 -91.5l2.2 -1.2M34.5 -64l2.2 -1.2'),
  trimmed(PLATE_SHADE, 'M-11 -106C-16 -98 -20 -88 -22 -77Q-15 -74 -8 -75L-5 -105ZM11 -106C17 -98 22 -88 24 -77Q16 -74 7 -75L3 -105Z'),
  trimmed(LACQUER, 'M-11 -106C-15 -100 -18 -94 -19.6 -88Q-13 -86 -7 -87L-5 -105ZM11 -106C16 -100 19 -94 21.4 -88Q14 -86 6 -87L3 -105Z'),
  line(INK.gold, 0.35, 'M-14.6 -100Q-10 -98.6 -6 -99M-17.4 -94Q-12 -92.4 -6.4 -93M15.4 -100Q10 -98.6 4 -99M18.8 -94Q12 -92.4 5 -93'),
  trimmed(SILK, 'M-7 -105L-9 -74L-1.5 -65L7 -74L4.6 -105Z'),
  line('#6cc4ae', 0.25, 'M-6 -96q2.2 -2.6 4.6 0q2.2 -2.6 4.6 0M-6.6 -90q2.5 -2.6 5.2 0q2.5 -2.6 5.2 0M-7 -84q2.7 -2.6 5.6 0q2.7 -2.6 5.6 0M-7.4 -78q2.9 -2.6 6 0q2.9 -2.6 6 0'),
  inked(CLOTH, 'M-14 -140C-15 -128 -11 -118 -10 -106H10.5C11 -118 16 -128 15 -140Z'),
  line(INK.gold, 0.4, 'M-11 -119L-1.6 -116.4L11.6 -119M-10.4 -115L-1.6 -112.6L11 -115M-10 -111.2L-1.6 -109.2L10.6 -111.2'),
  trimmed(SILK, 'M-10.6 -108.6Q0 -106 11 -108.6L11.8 -103.6Q0 -100.6 -11.6 -103.6Z'),
  inked(INK.gold, 'M-1.6 -108.4l3 3.6l-3 3.6l-3 -3.6Z'),
  { path: 'M-1.6 -106.8l1.6 2l-1.6 2l-1.6 -2Z', fill: INK.aqua },
  trimmed(PLATE, 'M-12.6 -137C-15.6 -131 -15 -125 -11.4 -121.6L-2.2 -119L11.6 -121.6C14.4 -126 14.4 -132 12.6 -137Z'),
  { path: 'M12.3 -136C14 -131 14 -126 11.3 -122L-2.2 -119.4L-11 -121.9Q-6 -122 -2.4 -124Q10 -122 12.3 -136Z', fill: PLATE_SHADE },
  line('#b8975a', 0.3, 'M-4 -130Q-8 -130 -12 -133M-4 -128.6Q-9 -127.6 -12.8 -130M-4 -127.2Q-8 -125.4 -12 -127M-0.6 -130Q5 -130 10 -133M-0.6 -128.6Q5 -127.6 10.6 -130M-0.6 -127.2Q4 -125.4 9.4 -127'),
  inked(SKIN_SHADE, 'M-4 -152V-143H3.8V-154Z', SKIN_LINE),
  trimmed(LACQUER, 'M-5 -144L-14.6 -140Q-11 -134 -2.2 -132.4Q9 -134 15.4 -140L5 -144Z'),
  line(INK.gold, 0.3, 'M-10.4 -141.6Q-8 -137.4 -2 -136.2Q6 -137.4 10.6 -141.8'),
  trimmed(LACQUER, 'M-4.6 -147.4Q-3 -146 -1.4 -145.6Q2 -146.4 4.6 -149L5.2 -143Q-1 -140 -5 -143Z'),
  trimmed(INK.aqua, 'M-2.3 -134l1.7 3l-1.7 3.2l-1.7 -3.2Z'),
  line(LINE, 2.6, 'M15 -101L9 -112'),
  line(PLATE, 0.6, 'M9.4 -110.6l1.2 -.7M10.8 -108.2l1.2 -.7M12.2 -105.6l1.2 -.7'),
  line(INK.gold, 1.4, 'M12.4 -100l5.4 -2.8'),
];

/** From the middle of her head. */
// prettier-ignore
export const HEAD: Part[] = [
  inked(HAIR_SHADE, 'M-8 -4L-7.4 7L6 8C10 4 10.6 -2 9 -7Z', HAIR_LINE),
  inked(SKIN, 'M-7.6 -4C-8.2 0 -7.6 3.4 -6.4 5.6C-5.2 8 -3.6 10 -2.2 10.8C0.6 10.2 4.6 7.6 6.2 4.4L7.4 -4C6 -11 -6 -11 -7.6 -4Z', SKIN_LINE),
  { path: 'M-7.5 -5L-7.7 -0.6Q-2 -2.4 4.8 -0.6Q5.2 5 1 9.4Q4.8 7.2 6.1 4.3L7.2 -5Z', fill: '#ecc2ae' },
  { path: 'M0 1.5Q1.6 0 4.2 0.7Q3.7 2.6 2 2.6Q0.8 2.5 0 1.5ZM-3.9 1.5Q-5.2 0.1 -7 0.8Q-6.7 2.5 -5.4 2.5Q-4.4 2.4 -3.9 1.5Z', fill: '#fff' },
  { path: 'M0.6 1.45a1 1.1 0 1 0 2 0a1 1.1 0 1 0 -2 0ZM-6.5 1.45a.8 1.05 0 1 0 1.6 0a.8 1.05 0 1 0 -1.6 0Z', fill: '#1d9c88' },
  line('#0b2a2c', 0.85, 'M1.5 1.2v.3M-5.8 1.2v.3'),
  line('#fff', 0.4, 'M2 1h.01M-5.3 1h.01'),
  { path: 'M-0.3 1.6Q1.2 -0.5 4.2 0.1L5.2 -0.2L4.2 1.1Q1.6 0.1 -0.3 1.6ZM-3.7 1.6Q-5 -0.4 -7 0.2L-7.7 0L-7 1.1Q-5.2 0.2 -3.7 1.6Z', fill: '#241a26' },
  line('#4a4668', 0.28, 'M-0.3 -1.1Q2 -2.1 4.6 -1.9M-3.8 -1.1Q-5.4 -1.9 -7 -1.7'),
  line(SKIN_LINE, 0.22, 'M-2.9 4l-.5 1.2l.6 .3'),
  line('#b0605c', 0.3, 'M-3.7 7.4q1.4 .5 3 -.2'),
  line('#e2a098', 0.35, 'M-2.8 8.2h1'),
  inked(HAIR, 'M-8.4 13C-9.6 6 -10 0 -9.4 -4C-8.4 -10 -4.6 -12.6 0.4 -12.6C7 -12.6 10.4 -7 9.4 0C9 5 8 11 5.6 16C6.4 9 6.4 3 5.4 -3.4L4.8 -1.6Q3.8 -4 3 -6.4Q2.8 -4 1.8 -2Q0.2 -4.4 -0.4 -7Q-1.4 -3.6 -1.8 0.6Q-3.6 -3 -3.6 -6.8Q-5 -4.6 -5.6 -1.9Q-6.4 -3.4 -6.5 -5Q-8.4 2 -8.4 13Z', HAIR_LINE),
  { path: 'M4 -12C8.6 -10 10 -5.4 9.2 0C8.8 5 8 10 6 14.6C8 6 8.6 -6 4 -12Z', fill: '#bcc2e6' },
  line(HAIR_SHADE, 0.2, 'M-0.4 -7Q-0.4 -10 0.6 -12M-3.6 -6.8Q-3 -10 -1 -12M3 -6.4Q2.8 -9.6 1.8 -12M-6.5 -5Q-5.6 -9.4 -2.6 -11.8M5.4 -3.4Q5.4 -8 3 -11.8'),
  line(INK.gold, 0.6, 'M1 -13.4L14.6 -15.8'),
  inked(INK.gold, 'M2.6 -12.6Q3.4 -16 6.4 -15L8.2 -11.8Q5 -10.8 2.6 -12.6ZM7.6 -1.6Q11.6 -2 12.8 -9.4Q10.8 -5.6 7.8 -4.6Z', '#8a6c30'),
  { path: 'M15.2 -17.4l1 1.5l-1 1.5l-1 -1.5ZM7.8 -4.4l.9 1.3l-.9 1.3l-.9 -1.3Z', fill: INK.aqua },
];

/** Each bone of an arm is drawn this long, along +x. */
export const BONE = 26;

// prettier-ignore
export const UPPER_ARM: Part[] = [
  inked(CLOTH, 'M0 -4.4C10 -4.6 18 -3.8 26 -3.2A3.2 3.2 0 0 1 26 3.2C18 3.8 10 4.6 0 4.4Z', '#3b4a63'),
  trimmed(PLATE_SHADE, 'M8 -4.9L17 -4.5Q18.6 0 17 4.5L8 4.9Z'),
  trimmed(LACQUER, 'M3 -5.4L11 -5.5Q13 0 11 5.5L3 5.4Z'),
  trimmed(LACQUER, 'M0 -5.6L7.4 -5.9Q9.4 0 7.4 5.9L0 5.6Z'),
  trimmed(PLATE, 'M3.4 -6.4Q5.6 0 3.4 6.4C-8 6.6 -8 -6.6 3.4 -6.4Z'),
];

// prettier-ignore
export const FOREARM: Part[] = [
  inked(CLOTH, 'M0 -3.2L26 -2.1V2.1L0 3.2A3.2 3.2 0 0 1 0 -3.2Z', '#3b4a63'),
  trimmed(LACQUER, 'M1 0L5 -3.9C12 -3.9 18 -3 24 -2.6V2.6C18 3 12 3.9 5 3.9Z'),
  trimmed(PLATE, 'M5 0L8 -1.9L24 -1.2V1.2L8 1.9Z'),
];

const fingers = (path: string): Part[] => [line(SKIN_LINE, 1.95, path), line(SKIN, 1.5, path)];

export type Grip = 'palm' | 'cradle' | 'resting';

/** Each hand's origin is where it meets the fish. The wrist and `under` lie behind the fish, and `over` in front of it. */
// prettier-ignore
export const HANDS: Record<Grip, { wrist: readonly [number, number]; under: Part[]; over: Part[] }> = {
  palm: {
    wrist: [6.5, 3.2],
    under: [
      ...fingers('M-2 0.8L-6.4 0.2L-9 -1.4'),
      ...fingers('M-2 1.6L-7 1.7L-10.2 0.6'),
      ...fingers('M-2 2.6L-6.4 3.2L-9.4 2.7'),
      inked(CLOTH, 'M-3 -0.2Q2 0.2 4.6 -0.4Q7.6 0.6 9 2.6L5.6 5.6Q1 4.6 -3 3.8Z', '#3b4a63'),
      ...fingers('M3 2.6L0.4 2L-1.8 1.4'),
    ],
    over: [],
  },
  cradle: {
    wrist: [0, 1.5],
    under: [],
    over: [
      ...fingers('M-2.8 1L-3.5 -3.8M-0.9 1L-1.1 -5.2M1 1L1.2 -4.9M2.8 1L3.4 -3.2'),
      inked(CLOTH, 'M-4 -0.4Q0 -1.4 4 -0.4Q4 3.8 0 4Q-4 3.8 -4 -0.4Z', '#3b4a63'),
      line(INK.gold, 0.35, 'M-3.8 -0.3Q0 -1.3 3.8 -0.3'),
    ],
  },
  resting: {
    wrist: [0, -4],
    under: [],
    over: [
      ...fingers('M-2.6 1L-4.2 6M-0.9 1L-1.6 7.4M0.9 1L0.9 7.2M2.5 1L3.2 5.6M2.6 -2L5.6 1'),
      inked(CLOTH, 'M-2.3 -4.6H2.3Q4 -1.6 3.7 1.8Q0 3 -3.8 1.8Q-3.8 -1.6 -2.3 -4.6Z', '#3b4a63'),
      trimmed(PLATE, 'M0 -3.4L2 -0.6L0 1.2L-2 -0.6Z'),
    ],
  },
};

/** The skiff, from the side. The origin is on her waterline, where the angler is. */
export const FREEBOARD = 30;
// prettier-ignore
export const SKIFF: Part[] = [
  inked('#4a3826', 'M-250 -62Q-80 -14 150 -38L140 12Q-20 26 -170 16Q-226 4 -250 -62Z'),
  { path: 'M-246 -52Q-80 -8 149 -32L147 -22Q-80 2 -240 -39Z', fill: '#174a50' },
  line('#2a1f14', 0.9, 'M-234 -28Q-80 10 145 -13M-224 -15Q-80 18 143 -4'),
  line('#a58a5e', 4.4, 'M-254 -72L-250 -62Q-80 -14 150 -38'),
  line(INK.gold, 0.7, 'M-249 -64Q-80 -16 150 -40'),
];
