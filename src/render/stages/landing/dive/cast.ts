import type { Stop } from '@/play/stores/landingScroll';
import type { Point } from '../shots';

/** One fish that the camera passes. It is at its place when the camera rests on its stop. */
export interface Part {
  species: string;
  length: number;
  stop: Stop;
  /** From that stop's lure. */
  place: Point;
  /** Degrees: its heading from the screen's right round toward the eye, and how far its snout is raised and it is banked. */
  heading: number;
  pitch?: number;
  roll?: number;
  /** It fills much of the picture, so it is built in full detail. */
  isStar?: boolean;
}

// prettier-ignore
export const CAST: Part[] = [
  { stop: 'waterline', species: 'european-perch', length: 0.62, place: [0.62, 0, 0.25], heading: 170, pitch: 6 },
  { stop: 'waterline', species: 'rudd', length: 0.42, place: [0.95, 0.5, 0.9], heading: 195, pitch: -4 },
  { stop: 'waterline', species: 'tench', length: 0.66, place: [1.1, -0.5, 1.7], heading: 165, pitch: 10 },

  { stop: 'shallows', species: 'northern-pike', length: 1.5, place: [-0.93, -0.06, 0.2], heading: 12, pitch: 5, isStar: true },
  { stop: 'shallows', species: 'european-perch', length: 0.42, place: [0.35, 0.72, -0.9], heading: 200, pitch: -16 },
  { stop: 'shallows', species: 'european-perch', length: 0.36, place: [0.62, -0.5, -0.7], heading: 190, pitch: 18 },
  { stop: 'shallows', species: 'rudd', length: 0.34, place: [-1.3, 0.85, -1.4], heading: -10 },

  { stop: 'blue', species: 'blue-marlin', length: 3.6, place: [2.1, -0.55, 0], heading: 168, pitch: 12, isStar: true },
  { stop: 'blue', species: 'yellowfin-tuna', length: 1.5, place: [2.9, -2.3, -1.4], heading: 180, pitch: 14 },
  { stop: 'blue', species: 'yellowfin-tuna', length: 1.3, place: [1.2, -2.9, -3], heading: 175, pitch: 18 },
  { stop: 'blue', species: 'giant-manta', length: 5, place: [0.4, 4.2, -7], heading: 150, roll: 25 },
  { stop: 'blue', species: 'scalloped-hammerhead', length: 3.6, place: [1, -6, -2], heading: 20 },

  { stop: 'twilight', species: 'giant-oarfish', length: 4.6, place: [-2.05, -1.5, -0.2], heading: 5, pitch: 42, isStar: true },
  { stop: 'twilight', species: 'opah', length: 1.05, place: [0.35, -1.15, -0.6], heading: 175, pitch: 14 },
  { stop: 'twilight', species: 'lovely-hatchetfish', length: 0.26, place: [-0.75, 0.42, 0.8], heading: 5, pitch: -14 },
  { stop: 'twilight', species: 'bluntnose-sixgill-shark', length: 4, place: [-0.6, -5.8, -3], heading: 190 },

  { stop: 'abyss', species: 'humpback-anglerfish', length: 0.86, place: [0.7, 0.02, 0], heading: 160, pitch: 4, isStar: true },
  { stop: 'abyss', species: 'sloanes-viperfish', length: 0.6, place: [0.35, 0.8, -0.7], heading: 195, pitch: -16 },
  { stop: 'abyss', species: 'pelican-eel', length: 1.3, place: [0.7, 3.2, -1.2], heading: 170, pitch: -10 },
];
