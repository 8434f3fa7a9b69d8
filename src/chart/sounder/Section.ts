import { alongOf } from '@/game/line/plane';
import type { Plane } from '@/game/line/types';
import { pointFrom } from '@/game/space/body';
import { wrapAngle } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { Point } from '@/waters/types';

/** The upright cut through the water that the sounder shows. */
export class Section implements Plane {
  x = 0;
  z = 0;
  right = 0;
  private cast: Plane | null = null;

  /** It starts as the cast's plane. In a fight it turns about the angler, and afterward it stays as it was left. */
  follow({ world, angler, right }: Pick<LakeView, 'world' | 'angler' | 'right'>): void {
    if (this.cast !== world.plane) Object.assign(this, (this.cast = world.plane));
    if (world.line.state !== 'fighting') return;
    const along = this.along(angler);
    // A fish hooked behind her would otherwise mirror the picture at the strike.
    this.right += wrapAngle(2 * (right - this.right)) / 2;
    pointFrom(angler, this.right, -along, this);
  }

  /** Metres to the screen's right. */
  along(point: Point): number {
    return alongOf(this, point);
  }

  /** 1 for a heading to the screen's right, and -1 for one to its left. */
  facing(heading: number): number {
    return Math.cos(heading - this.right);
  }
}
