import { clamp, damp, lerp, smoothstep } from '@/maths/scalar';
import { clearPaneOf, type Pane, type Spot } from '../screen';

/** A point of the section, in scene metres. */
export interface Place {
  along: number;
  depth: number;
}

/** What a moving frame is to show. */
export interface Subject {
  /** The lure, or the hooked fish's mouth. */
  focus: Place;
  anglerAlong: number;
  /** Along the section, what must be seen even at the cost of the angler: a fish's tail, and cover. */
  held: number[];
  bedDepth: number;
  /** 1, or more as a fish closes in. */
  zoom: number;
}

/** What a fixed frame is to show, from the sky down to `depth`. */
export interface Extent {
  from: number;
  to: number;
  depth: number;
}

/** Metres: of water between the HUD's top and bottom, of air that the angler needs, and of ground under the bed. */
const SHOWN = { water: 6, air: 2.1, ground: 0.5 };
/** Metres: behind the angler, beyond the lure, and by which the frame looks below it. */
const ROOM = { angler: 0.3, beyond: 1, ahead: 0.7 };
/** The depths between which the angler is let go from the picture. */
const LEAVING = { from: 1.2, to: 2.8 };
/** Pixels a metre: the least to which it draws back, and the least at which anything is drawn. */
const LEAST = { scale: 24, size: 20 };
/** Pixels between the focus and the edge of the clear pane. */
const MARGIN = 36;
const RATE = { pan: 4, zoom: 2.2 };
/** A fixed frame is stretched to use the screen, by no more than this. */
const STRETCH = { across: 3, down: 2.5 };

/** Which part of the section the screen shows. Its `along` and `depth` are at the middle of what the HUD leaves clear. */
export class Frame implements Place {
  along = 0;
  depth = 0;
  /** Pixels a metre. They differ only in a fixed frame. */
  across = 1;
  down = 1;
  width = 0;
  height = 0;
  pane: Pane = clearPaneOf(0, 0);

  /** The pixels a metre at which bodies are drawn. */
  get size(): number {
    return Math.max(this.down, LEAST.size);
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.pane = clearPaneOf(width, height);
  }

  xOf(along: number): number {
    return this.width / 2 + (along - this.along) * this.across;
  }

  yOf(depth: number): number {
    return (this.pane.top + this.pane.bottom) / 2 + (depth - this.depth) * this.down;
  }

  spotOf({ along, depth }: Place): Spot {
    return { x: this.xOf(along), y: this.yOf(depth) };
  }

  alongAt(x: number): number {
    return this.along + (x - this.xOf(this.along)) / this.across;
  }

  depthAt(y: number): number {
    return this.depth + (y - this.yOf(this.depth)) / this.down;
  }

  /** Glides after the subject, and never lets it under the HUD. With `Infinity` for seconds, it cuts. */
  follow({ focus, anglerAlong, held, bedDepth, zoom }: Subject, seconds: number): void {
    const [wide, high] = [this.pane.right - this.pane.left, this.pane.bottom - this.pane.top];
    const withAngler = smoothstep(LEAVING.to, LEAVING.from, focus.depth);
    const toHer = Math.sign(anglerAlong - focus.along);
    const cast = [focus.along - toHer * ROOM.beyond, anglerAlong + toHer * ROOM.angler];
    const [first, last] = [Math.min(focus.along, ...held), Math.max(focus.along, ...held)];
    const ends = [first, last, ...cast.map((end) => lerp(focus.along, end, withAngler))];
    const [from, to] = [Math.min(...ends), Math.max(...ends)];
    const fitted = Math.max(wide / (to - from), Math.min((wide - MARGIN) / (last - first), LEAST.scale));
    const scale = Math.min((lerp(zoom, 1, withAngler) * high) / SHOWN.water, fitted);
    this.across = this.down = damp(this.down, scale, RATE.zoom, seconds);

    const half = high / 2 / this.down;
    const depth = Math.max(
      Math.min(focus.depth + ROOM.ahead, bedDepth + SHOWN.ground - half),
      half - SHOWN.air,
    );
    const spare = { along: (wide / 2 - MARGIN) / this.across, depth: half - MARGIN / this.down };
    const reach = Math.max(wide / scale, last - first) / 2;
    const along = damp(this.along, clamp((from + to) / 2, last - reach, first + reach), RATE.pan, seconds);
    this.along = clamp(along, focus.along - spare.along, focus.along + spare.along);
    const eased = damp(this.depth, lerp(depth, half - SHOWN.air, withAngler), RATE.pan, seconds);
    this.depth = clamp(eased, focus.depth - spare.depth, focus.depth + spare.depth);
  }

  /** Shows the whole of an extent at once. */
  hold({ from, to, depth }: Extent): void {
    const [wide, high] = [this.pane.right - this.pane.left, this.pane.bottom - this.pane.top];
    const foot = depth + SHOWN.ground;
    const across = wide / (to - from);
    const down = Math.min(high / (foot + SHOWN.air), (high - SHOWN.air * LEAST.size) / foot);
    this.across = Math.min(across, down * STRETCH.across);
    this.down = Math.min(down, across * STRETCH.down);
    this.along = (from + to) / 2;
    this.depth = (high / 2 - SHOWN.air * this.size) / this.down;
  }
}
