import type { Rgb } from './color';

/** The brush: where it is on the fish, and what has been painted there so far. */
export class Texel {
  // Fractional starting values keep every field a double, which spares the engine a change of layout.
  x = 0.5;
  y = 0.5;
  z = 0.5;
  level = 0.5;
  /** Distance over the skin from mid flank, or from a fin's root. */
  arc = 0.5;
  /** Body units in one whole level here. */
  levelSpan = 0.5;
  /** Body units across the whole of this region of the atlas, which turn height into slope. */
  spanU = 0.5;
  spanV = 0.5;

  red = 0.5;
  green = 0.5;
  blue = 0.5;
  alpha = 0.5;
  height = 0.5;
  metal = 0.5;
  glow = 0.5;

  tint(color: Rgb, amount = 1): void {
    this.red += (color[0] - this.red) * amount;
    this.green += (color[1] - this.green) * amount;
    this.blue += (color[2] - this.blue) * amount;
  }

  shade(factor: number): void {
    this.red *= factor;
    this.green *= factor;
    this.blue *= factor;
  }
}
