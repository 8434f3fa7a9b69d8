import { alongOf } from '@/game/line/plane';
import type { Plane } from '@/game/line/types';
import type { LakeView } from '@/play/view/LakeView';
import type { Point } from '@/waters/types';

/** The upright cut through the water that the sounder shows. */
export class Section implements Plane {
  x = 0;
  z = 0;
  right = 0;

  /** It is the cast's plane, and stays as it was left while the sounder closes. */
  follow({ world }: Pick<LakeView, 'world'>): void {
    Object.assign(this, world.plane);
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
