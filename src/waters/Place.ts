import type { Pose } from './types';

/**
 * A point or a pose that is rewritten in every frame. Object literals that start with `x` all share a layout, and some
 * hold other things there, so the engine boxes each number stored in any of them. A class has a layout of its own.
 */
export class Place implements Pose {
  x = 0;
  z = 0;
  heading = 0;
}
