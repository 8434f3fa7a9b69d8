import type { GalleryLook, StonePlacement } from './types';

const ARCH = { x: 0.5, z: -14.5, radius: 5, springs: 5.4, block: 1.75, courses: 4, voussoirs: 9, fallen: 2 };

/** Two piers and a round arch, with stones missing from one shoulder. */
function ruinedArch(): StonePlacement[] {
  const { x, z, radius, springs, block, courses, voussoirs, fallen } = ARCH;
  const piers = [-radius, radius].flatMap((side) =>
    Array.from({ length: courses }, (_, course): StonePlacement => [
      x + side,
      z,
      block * 1.1,
      block * 0.8,
      (course * springs) / courses,
    ]),
  );
  const ring = Array.from({ length: voussoirs }, (_, stone): StonePlacement => {
    const angle = (Math.PI * stone) / (voussoirs - 1);
    return [x + radius * Math.cos(angle), z, block, block * 0.9, springs + radius * 0.85 * Math.sin(angle)];
  });
  return [...piers, ...ring.toSpliced(fallen, 1)];
}

export const BRACKISH_NARROWS: GalleryLook = {
  water: {
    deep: '#0a2c34',
    shallow: '#1a5558',
    halo: '#5a9c88',
    lamp: '#eef8dc',
    absorption: [0.085, 0.058, 0.062],
    sunlight: 0.85,
  },
  sand: '#8e8a74',
  pebbles: { count: 80, color: '#7c7c72' },
  current: -0.3,
  stones: [
    {
      form: 'crag',
      color: '#555c5c',
      crust: '#6a7040',
      places: [
        [-15, -9, 4.6, 12],
        [16, -9, 4.6, 14],
        [-11, -4, 2.2, 2],
        [11.4, -4.4, 2.2, 2.4],
        [-17, -22, 6, 14],
        [20, -24, 6, 14],
      ],
    },
    {
      form: 'block',
      color: '#d0c8ac',
      crust: '#6c7c48',
      places: [...ruinedArch(), [7, -12, 1.7, 1.3, 0.4], [-7.6, -9.5, 1.6, 1.2, 0.3], [8.6, -2.8, 1.2, 0.9]],
    },
  ],
  plants: [
    {
      form: 'stem',
      colors: ['#3c3814', '#c0a03c'],
      beds: [
        [-10, -12, 2, 8, 12],
        [11, -13, 2, 8, 13],
        [12, -3, 0.6, 2, 8],
        [-10, -25, 4, 6, 12],
      ],
    },
    {
      form: 'grass',
      colors: ['#1c4028', '#74a850'],
      beds: [
        [-7.5, -4.5, 1.6, 5, 2.4],
        [6.5, -7, 2, 5, 2.6],
        [-2, -14, 4, 8, 2.4],
      ],
    },
  ],
};

export const REEF_WALL: GalleryLook = {
  water: {
    deep: '#04305c',
    shallow: '#0866a0',
    halo: '#2ab4cc',
    lamp: '#f6fdff',
    absorption: [0.075, 0.05, 0.042],
    sunlight: 1.1,
  },
  sand: '#c8c2ac',
  pebbles: { count: 50, color: '#c4b4a4' },
  current: 0.04,
  stones: [
    {
      form: 'crag',
      color: '#857a80',
      crust: '#b0768a',
      places: [
        [14.5, -9, 4.4, 11],
        [11, -12, 3.4, 5],
        [-12, -8, 3.6, 3.6],
        [-8, -12, 2.6, 2],
        [17, -21, 7, 12],
        [-17, -22, 5, 4],
      ],
    },
    {
      form: 'coral',
      color: '#b89a58',
      crust: '#e0cc84',
      places: [
        [-9.8, -3.4, 1.7, 1.4],
        [7.4, -9.5, 1.6, 1.4],
        [12.8, -8, 2.7, 0.5, 4.2],
        [-10.6, -7.2, 2.2, 0.45, 1.5],
      ],
    },
    {
      form: 'coral',
      color: '#80589c',
      crust: '#c898d0',
      places: [
        [10, -3.6, 1.8, 1.5],
        [-4.6, -13, 1.5, 1.2],
        [13.7, -8.4, 2.1, 0.45, 6.4],
      ],
    },
  ],
  plants: [
    {
      form: 'fan',
      colors: ['#7c2440', '#ff7c78'],
      glow: 0.12,
      beds: [
        [-10.5, -9, 0.5, 1, 4.4],
        [9.4, -12, 0.5, 1, 4.6],
        [12, -3.4, 0.2, 1, 3.6],
      ],
    },
    {
      form: 'fan',
      colors: ['#54348c', '#c8a0ff'],
      glow: 0.1,
      beds: [
        [-6.4, -13, 0.4, 1, 4],
        [4.6, -16, 0.6, 1, 4.4],
      ],
    },
    {
      form: 'antler',
      colors: ['#8c6038', '#ffe0a8'],
      beds: [
        [-7.6, -5.4, 1, 4, 2.2],
        [7.4, -5.6, 1, 4, 2.3],
        [0, -15, 3, 6, 2],
        [-12.5, -6, 1, 3, 2],
      ],
    },
    {
      form: 'anemone',
      colors: ['#a84a30', '#ffc890'],
      glow: 0.25,
      beds: [
        [-7, -2.4, 0.5, 2, 1.1],
        [7.4, -2.4, 0.5, 2, 1.1],
        [-12, -2.6, 0.4, 1, 1.5],
      ],
    },
  ],
};

/** The gallery for every water: the open sea, with a little of each shore at its edges. */
export const GRAND_GALLERY: GalleryLook = {
  water: {
    deep: '#03203e',
    shallow: '#05487a',
    halo: '#1c9cc0',
    lamp: '#e4fbff',
    absorption: [0.1, 0.06, 0.052],
    sunlight: 1,
  },
  sand: '#8c9490',
  pebbles: { count: 60, color: '#70787c' },
  current: 0.08,
  stones: [
    {
      form: 'crag',
      color: '#5c6268',
      crust: '#5c7458',
      places: [
        [-17.2, -4.6, 3.6, 6],
        [-11, -4.8, 2.6, 2.1],
        [-8.4, -3, 1.4, 1.1],
        [-21, -17, 5, 12],
        [-15, -25, 3, 4.5],
        [17.2, -3.2, 3, 7.2],
        [12, -5, 2.8, 2.2],
        [9, -3.2, 1.5, 1.3],
        [17, -27, 3.6, 6],
        [25, -24, 5, 13],
        [-22, -34, 5, 10],
      ],
    },
  ],
  plants: [
    {
      form: 'stem',
      colors: ['#2c4018', '#a8a83c'],
      beds: [
        [-13.4, -4.6, 0.9, 4, 5],
        [13.6, -5.5, 0.9, 4, 6],
      ],
    },
    {
      form: 'grass',
      colors: ['#17432c', '#6cb060'],
      beds: [
        [-7.4, -6, 1.2, 4, 1.7],
        [8, -8, 1.4, 4, 1.9],
      ],
    },
    {
      form: 'fan',
      colors: ['#6c2440', '#f47c78'],
      glow: 0.12,
      beds: [
        [12, -5, 0.3, 1, 2.2],
        [-11, -4.8, 0.2, 1, 1.7],
      ],
    },
    {
      form: 'anemone',
      colors: ['#94482c', '#ffc890'],
      glow: 0.2,
      beds: [
        [7, -2.4, 0.4, 2, 0.9],
        [-6.4, -2.2, 0.3, 1, 0.9],
      ],
    },
  ],
};
