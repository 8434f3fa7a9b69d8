import { distance } from '@/game/space/body';
import { clamp, damp, lerp } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import type { Spot } from './screen';

/** CSS pixels a metre. */
const SCALE = { least: 27, most: 54 };
/** Metres shown beyond the angler's longest cast, across the screen's shorter side. */
const SPARE_METRES = 4.5;
/** At midnight the chart draws back, to hold something longer than the dock. */
const MIDNIGHT = { metres: 30, leastScale: 14 };
const FOLLOW_RATE = 3;
/** The lure stays within this share of the screen's shorter side from its middle. */
const LURE_ROOM = 0.33;
/** A fixed view cuts when the angler or the lure is this far from its middle, as a share of the screen. */
const CUT_AT = { x: 0.42, z: 0.34 };

/** Which part of the water the screen shows. */
export class Camera implements Point {
  x = Infinity;
  z = Infinity;
  width = 0;
  height = 0;
  scale = 0;

  frame(width: number, height: number, castRangeM: number, atMidnight: boolean): void {
    this.width = width;
    this.height = height;
    const metres = atMidnight ? MIDNIGHT.metres : castRangeM + SPARE_METRES;
    const least = atMidnight ? MIDNIGHT.leastScale : SCALE.least;
    this.scale = Math.round(clamp(Math.min(width, height) / metres, least, SCALE.most));
  }

  /** Keeps both ends of the line in view, or the lure if they will not fit. When `fixed`, it never glides: it holds still, or cuts. */
  follow(angler: Point, lure: Point, fixed: boolean, seconds: number): void {
    const room = (LURE_ROOM * Math.min(this.width, this.height)) / this.scale;
    const towardAngler = Math.min(room / distance(angler, lure), 0.5);
    const x = lerp(lure.x, angler.x, towardAngler);
    const z = lerp(lure.z, angler.z, towardAngler);
    const adrift = Math.hypot(x - this.x, z - this.z) * this.scale;
    const nearEdge = this.isNearEdge(angler) || this.isNearEdge(lure);
    if (adrift > this.height || (fixed && nearEdge && adrift > this.height / 8)) {
      this.x = x;
      this.z = z;
    } else if (!fixed) {
      this.x = damp(this.x, x, FOLLOW_RATE, seconds);
      this.z = damp(this.z, z, FOLLOW_RATE, seconds);
    }
  }

  waterAt(clientX: number, clientY: number): Point {
    return {
      x: this.x + (clientX - this.width / 2) / this.scale,
      z: this.z + (clientY - this.height / 2) / this.scale,
    };
  }

  spotOf({ x, z }: Point): Spot {
    return { x: this.width / 2 + (x - this.x) * this.scale, y: this.height / 2 + (z - this.z) * this.scale };
  }

  private isNearEdge({ x, z }: Point): boolean {
    return (
      Math.abs(x - this.x) * this.scale > CUT_AT.x * this.width ||
      Math.abs(z - this.z) * this.scale > CUT_AT.z * this.height
    );
  }
}
