/** Where the camera stands from her, in metres, and how it looks out, in degrees. */
export interface Shot {
  behind: number;
  right: number;
  height: number;
  pitch: number;
  fov: number;
}

export interface Shots {
  standing: Shot;
  travelling: Shot;
  /** Its pitch is counted up from the hooked fish, which keeps that fish at one height on the screen. */
  fighting: Shot;
  /** With reduced motion. */
  fixed: Shot;
}

/** The pitch and field of view leave the moon in the picture. */
export const WIDE: Shots = {
  standing: { behind: 4.1, right: 0.95, height: 2.45, pitch: -11, fov: 55 },
  travelling: { behind: 5.6, right: 0.5, height: 3.4, pitch: -13, fov: 60 },
  fighting: { behind: 2.45, right: 1.45, height: 1.3, pitch: 6.5, fov: 48 },
  fixed: { behind: 6.5, right: 0.5, height: 4.4, pitch: -22, fov: 58 },
};

/** An upright phone has little width, and its controls at the foot. */
export const TALL: Shots = {
  standing: { behind: 5.2, right: 0.65, height: 2.9, pitch: -12, fov: 70 },
  travelling: { behind: 6.6, right: 0.3, height: 3.7, pitch: -13, fov: 74 },
  fighting: { behind: 3.1, right: 0.95, height: 1.6, pitch: 2.5, fov: 64 },
  fixed: { behind: 8, right: 0.3, height: 6.5, pitch: -32, fov: 76 },
};

/** She stands this much taller in the skiff than on the bed, so the camera moves to see the water past her. */
export const ABOARD = { behind: 0.8, right: 0.45, height: 0.8 };
/** For each metre of a hooked fish. */
export const ROOM_FOR_FISH = { behind: 0.3, height: 0.2 };
