import type { GalleryLook } from './types';

export const OPEN_BLUE: GalleryLook = {
  water: {
    deep: '#021a4a',
    shallow: '#04408e',
    halo: '#1c86d4',
    lamp: '#e0f4ff',
    absorption: [0.11, 0.074, 0.062],
    sunlight: 1.1,
  },
  sand: '#2c4468',
  pebbles: { count: 14, color: '#3c4c64' },
  current: 0.12,
  stones: [
    {
      form: 'crag',
      color: '#48546a',
      crust: '#60748c',
      places: [
        [-12, -5, 2.8, 2.2],
        [12.4, -5.5, 2.6, 2.8],
        [-17, -27, 4, 9],
        [-12, -29, 3, 4.5],
        [19, -32, 4, 7],
      ],
    },
  ],
  plants: [
    {
      form: 'roots',
      colors: ['#6c5418', '#d8b040'],
      beds: [
        [10, -9, 2.5, 9, 2.6],
        [-6, -17, 3, 8, 2.4],
      ],
    },
    {
      form: 'fan',
      colors: ['#404c78', '#b4c8f0'],
      beds: [
        [12, -5.5, 0.4, 1, 2.6],
        [-11.6, -5, 0.3, 1, 2],
      ],
    },
  ],
};

export const TWILIGHT: GalleryLook = {
  water: {
    deep: '#02040f',
    shallow: '#070e2c',
    halo: '#182260',
    lamp: '#3c4678',
    absorption: [0.085, 0.075, 0.055],
    sunlight: 0.2,
    dark: 0.85,
  },
  sand: '#585c78',
  pebbles: { count: 50, color: '#4c5068' },
  current: 0.05,
  stones: [
    {
      form: 'crag',
      color: '#4c506c',
      crust: '#6c70a0',
      places: [
        [-13.5, -8, 3.4, 7.5],
        [-10.4, -4, 2, 1.7],
        [15, -9, 3.6, 12],
        [11, -4.6, 2.2, 2.2],
        [8.5, -16, 2.2, 5.5],
        [-8, -21, 2.6, 7],
        [17, -26, 5, 13],
        [1, -31, 3, 5],
      ],
    },
  ],
  plants: [
    {
      form: 'pen',
      colors: ['#24306c', '#58e8e0'],
      glow: 1.1,
      beds: [
        [-7.6, -6, 1.4, 4, 4],
        [7.8, -8, 1.6, 5, 4.6],
        [0, -17, 5, 7, 3.6],
      ],
    },
    {
      form: 'fan',
      colors: ['#302060', '#b080ff'],
      glow: 0.7,
      beds: [
        [11, -4.8, 0.3, 1, 3.6],
        [-5.6, -13, 0.5, 1, 4.4],
        [-10.6, -4, 0.2, 1, 2.4],
      ],
    },
    {
      form: 'anemone',
      colors: ['#283878', '#80c8ff'],
      glow: 0.9,
      beds: [
        [-6.6, -2.4, 0.8, 2, 0.9],
        [7.4, -2.6, 0.6, 2, 1],
      ],
    },
  ],
};

export const ABYSS: GalleryLook = {
  water: {
    deep: '#010306',
    shallow: '#020910',
    halo: '#061c26',
    lamp: '#28404a',
    absorption: [0.08, 0.066, 0.062],
    sunlight: 0,
    dark: 1,
  },
  sand: '#687078',
  pebbles: { count: 70, color: '#30363e' },
  current: 0,
  stones: [
    {
      form: 'chimney',
      color: '#3c3c44',
      crust: '#a06030',
      places: [
        [-16, -3.6, 2, 3.4],
        [-8.5, -25, 1.8, 3.2],
        [16, -2.6, 1.9, 3.6],
        [10.4, -26.5, 1.7, 3.4],
        [3, -30, 2.4, 5],
        [-14.5, -24, 2.8, 6],
        [20, -27, 2.8, 6.5],
      ],
    },
    {
      form: 'crag',
      color: '#2c3038',
      crust: '#485460',
      places: [
        [-10.4, -3.4, 2.2, 1.4],
        [10.4, -3.8, 2.2, 1.7],
        [-2, -16, 2.4, 1.3],
      ],
    },
  ],
  plants: [
    {
      form: 'anemone',
      colors: ['#788084', '#ff5830'],
      glow: 1,
      beds: [
        [-8.6, -6.4, 1.2, 4, 2],
        [9, -7, 1.2, 4, 2.3],
        [-6, -13, 1.5, 3, 1.8],
        [3, -21, 2.5, 4, 2],
      ],
    },
    {
      form: 'pen',
      colors: ['#103038', '#60f0d0'],
      glow: 1.2,
      beds: [
        [-6.6, -3.4, 0.8, 2, 2.4],
        [5.6, -11, 1.5, 3, 3.6],
        [-3, -24, 6, 6, 4],
      ],
    },
    {
      form: 'antler',
      colors: ['#384450', '#d8f4ff'],
      glow: 0.45,
      beds: [
        [10.4, -3.8, 0.6, 2, 2],
        [-10.6, -3.4, 0.5, 2, 1.6],
      ],
    },
  ],
};
