import type { Entry } from '../../types';
import { bars, blotch, mottle, shading, wash } from '../../vocabulary';

const perchFin = { color: '#d9742a', tip: '#d2331a', opacity: 0.7 };

export const REED_PERCHES: Record<string, Entry> = {
  'european-perch': {
    plan: 'perch',
    eye: { iris: '#d99a2b' },
    skin: { shading: shading('#1d2817 #485628 #99994a #cdc188 #efeadb') },
    marks: [
      mottle('#2a351c', { size: 1.2, cover: 0.42, opacity: 0.45, x: [0, 29], level: [-0.1, 2] }),
      bars('#141d12', {
        spacing: 11,
        width: 5,
        start: 35,
        taper: 0.55,
        wobble: 1.5,
        soft: 0.16,
        opacity: 0.88,
        x: [29, 97],
        level: [-0.42, 2],
        fade: 0.25,
      }),
    ],
    fins: {
      all: { color: '#77783f', tip: '#6d6a44' },
      dorsal: { color: '#6f7660', marks: [blotch('#07090a', { at: [60, 0.45], size: [4.6, 0.42] })] },
      pectoral: { color: '#b9994a', tip: '#c08c45' },
      pelvic: perchFin,
      anal: perchFin,
      tail: { marks: [wash('#c9421c', { x: [0, 47], level: [0.35, 2], fade: 0.25, opacity: 0.9 })] },
    },
  },
};
