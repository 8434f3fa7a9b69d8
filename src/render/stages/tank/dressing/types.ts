import type { Ellipsoid } from '../space';

export type StoneForm = 'crag' | 'boulder' | 'block' | 'coral' | 'trunk' | 'chimney';

/** Across, away from the glass, half width, half height, and how far its middle stands above the sand. */
export type StonePlacement = readonly [
  x: number,
  z: number,
  halfWidth: number,
  halfHeight: number,
  lift?: number,
];

interface StoneGroup {
  form: StoneForm;
  color: string;
  /** Moss, silt or living crust on whatever faces up. */
  crust: string;
  places: readonly StonePlacement[];
}

/** Its mesh never leaves its ellipsoid, so a fish that keeps out of one keeps out of the other. */
export interface Stone extends Ellipsoid {
  form: StoneForm;
  color: string;
  crust: string;
}

export type PlantForm = 'grass' | 'sword' | 'stem' | 'lily' | 'roots' | 'fan' | 'antler' | 'anemone' | 'pen';

type PlantBed = readonly [x: number, z: number, radius: number, count: number, height: number];

interface PlantGroup {
  form: PlantForm;
  /** At the root and at the tip. */
  colors: readonly [string, string];
  /** Light of its own, at the tips. */
  glow?: number;
  beds: readonly PlantBed[];
}

/** glsl/water.glsl says what each of these does. */
interface WaterLook {
  deep: string;
  shallow: string;
  halo: string;
  lamp: string;
  absorption: readonly [red: number, green: number, blue: number];
  sunlight: number;
  dark?: number;
}

export interface GalleryLook {
  water: WaterLook;
  sand: string;
  pebbles: { count: number; color: string };
  /** How far the plants lean to the right, for each unit of height. */
  current: number;
  stones: readonly StoneGroup[];
  plants: readonly PlantGroup[];
}
