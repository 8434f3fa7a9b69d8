import { create } from 'zustand';
import type { Species } from '@/catalogue/types';
import type { Box } from '@/maths/box';
import type { KeptFish } from '@/save/schema';

/** A tier's own gallery, or the one that holds every water. */
export type Gallery = number | 'all';

/** One kept fish, under a key that survives a fresh read of the save. */
export interface Resident {
  key: string;
  species: Species;
  fish: KeptFish;
}

/** What a page may ask of the 3D tank while it is on show. */
export interface TankControls {
  /** The key of the fish under a point of the viewport. */
  fishAt(x: number, y: number): string | null;
  /** Drops food at a point of the viewport or, with none, in the middle of the view. */
  feed(at?: { x: number; y: number }): void;
  turn(radians: number): void;
  zoom(factor: number): void;
  photograph(): Promise<Blob | null>;
}

/** Where the Aquarium page and the tank meet. The page writes the first group, and the scene the second. */
interface GalleryState {
  gallery: Gallery;
  /** The gallery's fish, in the order in which they earn a place in the water. */
  residents: readonly Resident[];
  chosen: Resident | null;
  /** The share of all species caught. */
  completion: number;
  /** The part of the page that is kept clear for the tank, and takes its drags. */
  pane: HTMLElement | null;
  /** Where the pane lies in the viewport, in CSS pixels. The glass is cut to fill it. */
  frame: Box;
  /** The viewport's width over its height. The window takes its shape from this, so it holds as sheets open and close. */
  aspect: number;
  /** Everything but the tank is hidden, so the eye may wander with the fish. */
  drifting: boolean;

  controls: TankControls | null;
  /** How many of the residents are in the water. */
  swimming: number;
  /** The share of their models that is built. */
  built: number;
  /** Species whose model could not be built. */
  failed: readonly string[];
  /** The first fish to take the latest food. `count` goes up with each feeding that is taken. */
  meal: { resident: Resident; count: number } | null;
}

export const NO_TANK = { controls: null, swimming: 0, built: 1, failed: [], meal: null } as const;

export const useGallery = create<GalleryState>(() => ({
  gallery: 1,
  residents: [],
  chosen: null,
  completion: 0,
  pane: null,
  frame: { left: 0, top: 0, width: 1, height: 1 },
  aspect: 1,
  drifting: false,
  ...NO_TANK,
}));
