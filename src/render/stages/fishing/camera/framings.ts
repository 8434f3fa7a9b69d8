/** Where the camera stands from the angler, in metres, and how it looks out, in degrees. */
export interface Framing {
  behind: number;
  right: number;
  height: number;
  pitch: number;
  fov: number;
}

export interface Framings {
  standing: Framing;
  travelling: Framing;
  /** Its pitch is counted up from the hooked fish, which keeps that fish at one height on the screen. */
  fighting: Framing;
}

/** A part of the screen, which runs from -1 to 1 each way. */
export type ScreenArea = Record<'left' | 'right' | 'bottom' | 'top', number>;

/** With reduced motion: the camera cuts when the angler's feet, or the hook, leave their area. */
export interface FixedFraming extends Pick<Framing, 'height' | 'pitch' | 'fov'> {
  travelling: ScreenArea;
  fishing: ScreenArea;
  hook: ScreenArea;
}

/** The pitch and field of view leave the moon in the picture. */
export const WIDE: Framings = {
  standing: { behind: 4.1, right: 0.95, height: 2.45, pitch: -11, fov: 55 },
  travelling: { behind: 4.8, right: 0.5, height: 2.9, pitch: -13, fov: 60 },
  fighting: { behind: 2.3, right: 1.2, height: 1, pitch: 4.5, fov: 48 },
};

/** An upright phone has little width, and its controls at the foot. */
export const TALL: Framings = {
  standing: { behind: 5.2, right: 0.65, height: 2.9, pitch: -12, fov: 70 },
  travelling: { behind: 6.6, right: 0.3, height: 3.7, pitch: -13, fov: 74 },
  fighting: { behind: 2.6, right: 1.25, height: 1.2, pitch: 3, fov: 62 },
};

/** On a wide screen the pickers have the lower left, and the fight's lens the right. */
export const FIXED: Record<'wide' | 'tall', FixedFraming> = {
  wide: {
    height: 3.6,
    pitch: -20,
    fov: 56,
    travelling: { left: -0.45, right: 0.7, bottom: -0.68, top: 0.18 },
    fishing: { left: -0.45, right: 0.15, bottom: -0.65, top: -0.05 },
    hook: { left: -0.75, right: 0.22, bottom: -0.68, top: 0.7 },
  },
  tall: {
    height: 4.2,
    pitch: -25,
    fov: 72,
    travelling: { left: -0.78, right: 0.78, bottom: -0.52, top: 0.2 },
    fishing: { left: -0.6, right: 0.6, bottom: -0.5, top: 0 },
    hook: { left: -0.72, right: 0.72, bottom: -0.52, top: 0.7 },
  },
};

/** The angler stands this much taller in the skiff than on the bed, so the camera moves to see the water past her. */
export const ABOARD = { behind: 0.8, right: 0.7, height: 0.8 };
/** Degrees right of centre at which an upright screen keeps the hook, to leave room for the fish's body beside the angler. */
export const HOOK_ASIDE = 4.5;
