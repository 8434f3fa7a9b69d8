import type { Side } from '@/game/fight/types';
import { clamp } from '@/maths/scalar';

/** Shares of the window's width: the dead zone to each side of the fish, and the room that is always left beyond it. */
const ASIDE = { dead: 0.12, room: 0.08 };
/** Pixels. A hand that is only clicking moves the mouse less than this. */
const STROKE = 48;

/**
 * A lean costs tension, and the fish and the camera both move under a resting pointer. So the mouse leans only once it has
 * been pushed to that side since the run or the dive was told, and only moving it can change the lean.
 */
export class MouseLean {
  private told: number | null = null;
  private x = NaN;
  private leftmost = NaN;
  private rightmost = NaN;
  private side: Side | 0 = 0;

  /** For every frame. `told` is the move that can be leaned against, if there is one. */
  follow(told: number | null, x: number, fishX: number, width: number): Side | 0 {
    if (told === null || told !== this.told || Number.isNaN(this.leftmost)) {
      this.leftmost = this.rightmost = this.x;
      this.side = 0;
    }
    if (told !== null && x !== this.x) this.side = this.sideAt(x, fishX / width, width);
    this.told = told;
    this.x = x;
    return this.side;
  }

  private sideAt(x: number, fishShare: number, width: number): Side | 0 {
    this.leftmost = Math.min(this.leftmost, x);
    this.rightmost = Math.max(this.rightmost, x);
    const margin = ASIDE.dead + ASIDE.room;
    const aside = x / width - clamp(fishShare, margin, 1 - margin);
    if (aside < -ASIDE.dead && (this.side < 0 || this.rightmost - x >= STROKE)) return -1;
    return aside > ASIDE.dead && (this.side > 0 || x - this.leftmost >= STROKE) ? 1 : 0;
  }
}
