import { bell, type Curve, spline, splineThrough } from '@/maths/curves';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { Form } from './types';

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** The body's cross-section at one x. */
export interface Ring {
  x: number;
  middle: number;
  halfDepth: number;
  halfWidth: number;
  tailRounding: number;
}

/** A point on a section of unit size. */
export interface Unit {
  level: number;
  out: number;
}

const QUARTER_TURN = Math.PI / 2;

/** Rings and texels are spaced evenly in u, which crowds them toward the head. */
export const xFromU = (u: number): number => 100 * u ** 1.5;
export const uFromX = (x: number): number => (clamp(x, 0, 100) / 100) ** (1 / 1.5);

/**
 * A form as functions, which the mesh, the skin and the drawings all call, so that they stay aligned.
 * `turn` runs from -1 (belly) to 1 (back) like `level`, but evenly round the section.
 */
export class Body {
  readonly back: Curve;
  readonly belly: Curve;
  readonly halfWidth: Curve;
  /** The x of the gill cover's rear edge at a level. */
  readonly gillEdge: Curve;
  /** The greatest half width. */
  readonly reach: number;
  readonly mouthStart: number;

  constructor(readonly form: Form) {
    const { profile, depth = 1, girth = 1, gill, mouth } = form;
    // Interpolating over the root of x rounds the snout instead of leaving a cone.
    const roots = profile.map(([x]) => Math.sqrt(x));
    [this.back, this.belly, this.halfWidth] = [depth, depth, girth].map((scale, column): Curve => {
      const curve = spline(
        roots,
        profile.map((row) => row[column + 1] * scale),
      );
      return (x) => curve(Math.sqrt(Math.max(x, 0)));
    });
    const coverOutline = splineThrough([
      [-1, 0.55],
      [-0.85, 0.72],
      [-0.55, 0.88],
      [-0.15, 0.97],
      [0.2, 1 + (gill.point ?? 0)],
      [0.42, 0.94],
      [0.65, 0.82],
      [1, 0.66],
    ]);
    this.gillEdge = (level) => gill.x * coverOutline(level);
    this.reach = girth * Math.max(...profile.map((row) => row[3]));
    this.mouthStart = clamp(mouth.overhang ?? 0, 0, mouth.corner[0] - 0.5);
  }

  ringAt(x: number): Ring {
    const [back, belly] = [this.back(x), this.belly(x)];
    const halfDepth = Math.max((back - belly) / 2, 0) + 1e-4;
    const tailRounding = Math.min(4, halfDepth * 0.8) * smoothstep(88, 100, x);
    return { x, middle: (back + belly) / 2, halfDepth, halfWidth: this.halfWidth(x), tailRounding };
  }

  unitAt(turn: number): Unit {
    const up = Math.sin(turn * QUARTER_TURN);
    const out = Math.cos(turn * QUARTER_TURN);
    const exponent = this.exponent(turn);
    const radius = (Math.abs(up) ** exponent + Math.abs(out) ** exponent) ** (-1 / exponent);
    return { level: up * radius, out: out * radius * (1 - this.form.section.pear * up * radius) };
  }

  turnAt(level: number): number {
    const up = clamp(level, -1, 1);
    const exponent = this.exponent(level);
    return Math.atan2(up, (1 - Math.abs(up) ** exponent) ** (1 / exponent)) / QUARTER_TURN;
  }

  levelAt(x: number, y: number): number {
    const { middle, halfDepth } = this.ringAt(x);
    return clamp((y - middle) / halfDepth, -0.97, 0.97);
  }

  place(ring: Ring, unit: Unit, target: Point): Point {
    // The scaled flesh ends in a rounded tongue over the root of the tail.
    target.x = ring.x - ring.tailRounding * unit.level * unit.level;
    target.y = ring.middle + ring.halfDepth * unit.level;
    target.z = ring.halfWidth * unit.out;
    const { wings } = this.form;
    if (wings) {
      const tipward = (Math.abs(target.z) / 100) ** 2.5;
      target.y = target.y * lerp(0.4, 1, bell(target.z / wings.core)) + wings.lift * tipward;
      target.x += wings.sweep * tipward;
    }
    return target;
  }

  point(x: number, turn: number): Point {
    return this.place(this.ringAt(x), this.unitAt(turn), { x: 0, y: 0, z: 0 });
  }

  /** Where the eye sits round the section. */
  eyeTurn(): number {
    const { x, y, level } = this.form.eye;
    return this.turnAt(level ?? this.levelAt(x, y));
  }

  /** Where the jaws meet. Behind the mouth's corner it is only the seam between the mesh's two shells. */
  seamTurn(x: number): number {
    const { corner, curve = 1.2 } = this.form.mouth;
    const share = clamp((x - this.mouthStart) / (corner[0] - this.mouthStart));
    if (this.mouthStart > 0) {
      // A quarter ellipse, so that the two sides make a crescent under the snout.
      return lerp(-1, this.turnAt(this.levelAt(...corner)), Math.sqrt(share * (2 - share)));
    }
    const at = clamp(x, 0.05, corner[0]);
    return this.turnAt(this.levelAt(at, lerp(this.back(0), corner[1], (at / corner[0]) ** curve)));
  }

  /** Shears a point of the lower jaw down and forward. A rotation would fold the throat on a wide gape. */
  openJaw<Moved extends Point>(point: Moved): Moved {
    const { corner, gape, jut } = this.form.mouth;
    const tipward = clamp((corner[0] - point.x) / (corner[0] - this.mouthStart));
    point.y -= gape * tipward ** 1.15;
    point.x -= jut * tipward ** 1.5;
    return point;
  }

  /** The edge of a jaw, from its tip (0) to the corner (1). */
  jawRim(share: number, lower: boolean): Point {
    const x = this.jawX(share);
    const point = this.point(x, this.seamTurn(x));
    return lower ? this.openJaw(point) : point;
  }

  jawX(share: number): number {
    return lerp(this.mouthStart, this.form.mouth.corner[0], share * share);
  }

  private exponent(side: number): number {
    return side > 0 ? this.form.section.back : this.form.section.belly;
  }
}
