export interface Size {
  width: number;
  height: number;
}

/** A rectangle, from its top left corner. */
export interface Box extends Size {
  left: number;
  top: number;
}

/** The most that any canvas is given, in 3D or 2D. High's buffers take 56 bytes for each. */
const MOST_PIXELS = 4_000_000;

/** The most pixels to a CSS pixel that a canvas of this size may have. */
export const mostDensityOf = ({ width, height }: Size): number => Math.sqrt(MOST_PIXELS / (width * height));
