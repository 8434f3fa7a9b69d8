import { fract, smoothstep } from '@/maths/scalar';
import { cellWall, hash } from '../noise';
import type { Scales } from '../types';
import { type Rgb, rgb } from './color';
import type { Texel } from './Texel';

// Outlines, in scales.
const DISC_RADIUS = 0.74;
const DISC_SQUASH = 1.12;
const DISC_JITTER = 0.09;
/** A gar's rows run down and back. */
const ARMOUR_SLANT = 0.62;
const RANKS_ACROSS = 0.9;
const RANKS_ALONG = 0.35;
const PLATES_ACROSS = 0.8;
const PLATE_JITTER = 0.12;
const PLATE_POCKET = 1.5;
/** A scale draws each of its chances from another part of the hash. */
const JITTER_DRAW = 7;
const TILT_DRAW = 99;

/** Texels to a scale: at the first, scales are faintest, and at the second they show in full. */
const BLURRED_TEXELS = 2;
const SHARP_TEXELS = 6;

// In shares of the way from a scale's middle to its free edge.
const BORDER_START = 0.66;
const BORDER_FULL = 0.88;
const LIT_EDGE_START = 0.75;
const LIT_EDGE_FULL = 0.95;
const SHADOW_WIDTH = 0.34;
/** A coloured border fades over this many body units, on each side of where its stretch ends. */
const BORDER_FADE = 8;
const USUAL_BORDER_OPACITY = 0.8;

// Each is how much the colour changes at full contrast.
const FACE_LIGHT = 0.16;
const EDGE_LIGHT = 0.2;
const SHADOW_SHADE = 0.7;
const TONE_RANGE = 0.32;
const GROOVE_SHADE = 0.03;

/** Grooves fan out across each scale, on a fish with fewer scales than `GROOVED_COUNT`. */
const GROOVED_COUNT = 60;
const GROOVE_PITCH = 26;
const GROOVE_FOCUS = 0.7;

// Relief, in scales. Each rises toward its free edge, by a share of `RISE` that is its own.
const RISE = 0.05;
const LEAST_RISE_SHARE = 0.2;
const SIDE_TILT = 0.14;
const EDGE_CURL = 0.025;
/** The share of its sheen that a scale loses in shadow. */
const SHADOW_DULLING = 0.4;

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
    this.sharpness = 0.3 + 0.7 * smoothstep(BLURRED_TEXELS, SHARP_TEXELS, texelsAlong / scales.count);
  }

  /** `along` and `across` are measured in scales. */
  find(along: number, across: number): void {
    if (this.scales.shape === 'diamond') this.findDiamond(along, across);
    else if (this.scales.shape === 'hexagon') this.findHexagon(along, across);
    else this.findDisc(along, across);
  }

  paint(texel: Texel, amount: number): void {
    const shown = amount * this.sharpness;
    const shadow = smoothstep(SHADOW_WIDTH, 0, this.pocket);
    this.paintBorder(texel, amount);
    texel.shade(1 + shown * this.scales.contrast * this.light(shadow));
    texel.height += shown * (100 / this.scales.count) * this.relief();
    texel.metal *= 1 - shown * SHADOW_DULLING * shadow;
  }

  private paintBorder(texel: Texel, amount: number): void {
    const { edge } = this.scales;
    if (!edge || !this.edgeColor) return;
    const within = edge.x
      ? smoothstep(-BORDER_FADE, BORDER_FADE, Math.min(texel.x - edge.x[0], edge.x[1] - texel.x))
      : 1;
    const border = smoothstep(BORDER_START, BORDER_FULL, this.rim);
    texel.tint(this.edgeColor, amount * within * (edge.opacity ?? USUAL_BORDER_OPACITY) * border);
  }

  private light(shadow: number): number {
    const grooves =
      this.scales.count < GROOVED_COUNT
        ? Math.sin((GROOVE_PITCH * this.dy) / (Math.abs(this.dx) + GROOVE_FOCUS)) * GROOVE_SHADE
        : 0;
    const litEdge = EDGE_LIGHT * smoothstep(LIT_EDGE_START, LIT_EDGE_FULL, this.rim);
    const ownTone = TONE_RANGE * (this.id - 0.5);
    return FACE_LIGHT - SHADOW_SHADE * shadow + ownTone + litEdge + grooves;
  }

  private relief(): number {
    const { dx, dy, id, tilt, rim } = this;
    const slope = RISE * dx * (LEAST_RISE_SHARE + id) + SIDE_TILT * tilt * dy;
    return slope - EDGE_CURL * rim * rim * rim * rim;
  }

  /** Staggered discs, each lying over the one behind it: the foremost that covers a point owns it. */
  private findDisc(along: number, across: number): void {
    this.pocket = 1;
    const first = Math.floor(along * 2) - 1;
    for (let column = first; column < first + 4; column++) {
      const stagger = (column & 1) / 2;
      const row = Math.round(across - stagger);
      this.dx = along - column / 2 + (hash(column, row + JITTER_DRAW) - 0.5) * DISC_JITTER;
      this.dy = across - stagger - row;
      this.rim = Math.hypot(this.dx, this.dy * DISC_SQUASH) / DISC_RADIUS;
      if (this.rim < 1) return this.name(column, row);
      this.pocket = Math.min(this.pocket, this.rim - 1);
    }
  }

  private findDiamond(along: number, across: number): void {
    const file = along + across * ARMOUR_SLANT;
    const rank = across * RANKS_ACROSS - along * RANKS_ALONG;
    this.dx = fract(file) - 0.5;
    this.dy = fract(rank) - 0.5;
    this.rim = 2 * Math.max(Math.abs(this.dx), Math.abs(this.dy));
    this.pocket = 1 - this.rim;
    this.name(Math.floor(file), Math.floor(rank));
  }

  private findHexagon(along: number, across: number): void {
    this.rim = 1 - 2 * cellWall(along, across * PLATES_ACROSS, PLATE_JITTER);
    this.pocket = (1 - this.rim) * PLATE_POCKET;
    this.dx = this.dy = this.tilt = 0;
    this.id = 0.5;
  }

  private name(column: number, row: number): void {
    this.id = hash(column, row);
    this.tilt = hash(column + TILT_DRAW, row) - 0.5;
  }
}
