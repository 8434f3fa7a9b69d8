import { fract, hypot, smoothstep } from '@/maths/scalar';
import { cellWall, hash } from '../noise';
import type { Scales } from '../types';
import { type Rgb, rgb } from './color';
import type { Texel } from './Texel';

const DISC_RADIUS = 0.74;
/** A gar's rows run down and back. */
const ARMOUR_SLANT = 0.62;

/** Finds the scale under the brush, then paints it. */
export class ScaleCover {
  /** From 0 to 1, the same all over one scale. */
  id = 0.5;
  /** From the scale's middle, in scales. */
  dx = 0.5;
  private dy = 0.5;
  private tilt = 0.5;
  /** 0 in the middle and 1 at the free edge. */
  private rim = 0.5;
  /** How far out from under the scale ahead. */
  private pocket = 0.5;
  private readonly edgeColor: Rgb | undefined;
  private readonly sharpness: number;

  /** Scales only a texel or two across would alias, so they fade with `texelsAlong`, the skin's resolution. */
  constructor(
    private readonly scales: Scales,
    texelsAlong: number,
  ) {
    this.edgeColor = scales.edge && rgb(scales.edge.color);
    this.sharpness = 0.3 + 0.7 * smoothstep(2, 6, texelsAlong / scales.count);
  }

  /** `along` and `across` are measured in scales. */
  find(along: number, across: number): void {
    if (this.scales.shape === 'diamond') this.findDiamond(along, across);
    else if (this.scales.shape === 'hexagon') this.findHexagon(along, across);
    else this.findDisc(along, across);
  }

  paint(texel: Texel, amount: number): void {
    const { dx, dy, id, tilt, rim, pocket, edgeColor } = this;
    const { contrast, count, edge } = this.scales;
    const shadow = smoothstep(0.34, 0, pocket);
    if (edge && edgeColor) {
      const within = edge.x ? smoothstep(-8, 8, Math.min(texel.x - edge.x[0], edge.x[1] - texel.x)) : 1;
      texel.tint(edgeColor, amount * within * (edge.opacity ?? 0.8) * smoothstep(0.66, 0.88, rim));
    }
    const shown = amount * this.sharpness;
    const grooves = count < 60 ? Math.sin((26 * dy) / (Math.abs(dx) + 0.7)) * 0.03 : 0;
    const litEdge = 0.2 * smoothstep(0.75, 0.95, rim);
    const ownTone = 0.32 * (id - 0.5);
    texel.shade(1 + shown * contrast * (0.16 - 0.7 * shadow + ownTone + litEdge + grooves));
    const slope = 0.05 * dx * (0.2 + id) + 0.14 * tilt * dy;
    const curl = 0.025 * rim * rim * rim * rim;
    texel.height += shown * (100 / count) * (slope - curl);
    texel.metal *= 1 - shown * 0.4 * shadow;
  }

  /** Staggered discs, each lying over the one behind it: the foremost that covers a point owns it. */
  private findDisc(along: number, across: number): void {
    this.pocket = 1;
    const first = Math.floor(along * 2) - 1;
    for (let column = first; column < first + 4; column++) {
      const stagger = (column & 1) / 2;
      const row = Math.round(across - stagger);
      this.dx = along - column / 2 + (hash(column, row + 7) - 0.5) * 0.09;
      this.dy = across - stagger - row;
      this.rim = hypot(this.dx, this.dy * 1.12) / DISC_RADIUS;
      if (this.rim < 1) return this.name(column, row);
      this.pocket = Math.min(this.pocket, this.rim - 1);
    }
  }

  private findDiamond(along: number, across: number): void {
    const file = along + across * ARMOUR_SLANT;
    const rank = across * 0.9 - along * 0.35;
    this.dx = fract(file) - 0.5;
    this.dy = fract(rank) - 0.5;
    this.rim = 2 * Math.max(Math.abs(this.dx), Math.abs(this.dy));
    this.pocket = 1 - this.rim;
    this.name(Math.floor(file), Math.floor(rank));
  }

  private findHexagon(along: number, across: number): void {
    this.rim = 1 - 2 * cellWall(along, across * 0.8, 0.12);
    this.pocket = (1 - this.rim) * 1.5;
    this.dx = this.dy = this.tilt = 0;
    this.id = 0.5;
  }

  private name(column: number, row: number): void {
    this.id = hash(column, row);
    this.tilt = hash(column + 99, row) - 0.5;
  }
}
