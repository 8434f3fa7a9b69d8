import type { Point } from './clearance';

/** A flat ring, on which a fish mostly shows its flank and never leaves the view. */
export interface Loop {
  middle: Point;
  radiusX: number;
  radiusZ: number;
  /** Units a second, and how much of that comes and goes. */
  pace: number;
  surge: number;
  /** It is slower by this share at the glass, and as much faster on its way back. */
  linger?: number;
  /** How far it rises and falls. */
  rise: number;
  /** With 1 it passes the glass from left to right, and with -1 the other way. */
  direction: number;
  /** Where it starts. Angle 0 is the middle of the leg nearest the glass. */
  angle: number;
}

/** The way of a fish or a shoal round its loop, which it follows for ever. */
export class Route {
  angle: number;
  speed = 0;

  /** Routes of different ages, in seconds, surge and rise out of step. */
  constructor(
    readonly loop: Loop,
    private age = 0,
  ) {
    this.angle = loop.angle;
    this.advance(0);
  }

  advance(seconds: number): void {
    const { pace, surge, linger = 0, radiusX, radiusZ, direction } = this.loop;
    this.age += seconds;
    this.speed = pace * (1 + surge * Math.sin(this.age * 0.45)) * (1 - linger * Math.cos(this.angle));
    const stride = Math.hypot(radiusX * Math.cos(this.angle), radiusZ * Math.sin(this.angle));
    this.angle += (direction * this.speed * seconds) / stride;
  }

  /** `out` scales the loop. */
  pointAt(angle: number, out: number, target: Point): void {
    const { middle, radiusX, radiusZ, rise } = this.loop;
    target.x = middle.x + out * radiusX * Math.sin(angle);
    target.y = middle.y + rise * Math.sin(this.age * 0.11 + angle);
    target.z = middle.z + out * radiusZ * Math.cos(angle);
  }
}
