import type { Entries } from '../../types';
import { bars, shading, spots, stripes, tendril } from '../../vocabulary';

const banded = { color: '#e6d3c0', marks: [stripes('#5c2118', { spacing: 7, wobble: 1.6 })] };

export const LIONFISH = {
  'red-lionfish': {
    plan: 'scorpionfish',
    eye: { iris: '#a8502c' },
    skin: { shading: shading('#d9bfa8 #e2cbb6 #e9d8c6 #ebdccd #ecdfd2') },
    marks: [
      bars('#9b3a22', { spacing: 7.6, width: 1.4, start: 2.1, slant: 0.1, wobble: 0.9, soft: 0.06 }),
      bars('#5f2016', { spacing: 7.6, width: 4.2, start: 13.5, slant: 0.1, wobble: 0.9, soft: 0.06 }),
    ],
    fins: {
      all: { color: '#d8bfae', marks: [spots('#2c0f0b', { spacing: 2.8, radius: 0.7 })] },
      dorsal: banded,
      pectoral: {
        ...banded,
        rays: 10,
        vane: 0.38,
        notch: 0.7,
        angle: [-8, -112],
        marks: [stripes('#6c2418', { spacing: 10, wobble: 0.5 })],
      },
      pelvic: { color: '#4d1611', marks: [spots('#eadccc', { spacing: 3.6, radius: 0.8 })] },
    },
    attachments: [
      tendril(
        { at: [13, 0.92], radius: [0.6, 0.9, 0.1], color: '#6a2016', flatten: 0.3 },
        [-1.5, 5, 1],
        [-1, 11, 2],
      ),
      tendril(
        { at: [8, -0.75], radius: [0.4, 0.8, 0.1], flatten: 0.3, onJaw: true },
        [-0.5, -2.5, 0.6],
        [0.5, -5, 1],
      ),
    ],
  },
} satisfies Entries;
