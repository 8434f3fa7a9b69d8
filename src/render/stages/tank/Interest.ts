import type { Point } from './swim/clearance';
import { WINDOW } from './space';
import type { TankFish } from './TankFish';

const OPEN_WATER: Point = { x: 0, y: WINDOW.middleY, z: -5 };
/** It goes round so many of the fish that look largest. */
const CHOICES = 4;

/** What is most worth watching, for her or for a drifting eye: food, or else a great fish, for some seconds at a time. */
export class Interest {
  private fish: Point = OPEN_WATER;
  private among: unknown;
  private turn = 0;
  private left = 0;

  constructor(private readonly patience: number) {}

  /** `from` is where the watcher is. */
  find({ flock, leviathan }: TankFish, from: Point, seconds: number): Point {
    if ((this.left -= seconds) < 0 || flock !== this.among) {
      const looms = ({ x, z, length }: Point & { length: number }): number =>
        length / (WINDOW.height + Math.hypot(x - from.x, z - from.z));
      const largest: Point[] = flock.swimmers
        .toSorted((one, other) => looms(other) - looms(one))
        .slice(0, CHOICES);
      if (leviathan.visible) largest.push(leviathan.spine.snout);
      this.fish = largest[this.turn++ % largest.length] ?? OPEN_WATER;
      this.among = flock;
      this.left = this.patience;
    }
    return flock.feeding.morsels.findLast(({ kind }) => kind === 'drop')?.place ?? this.fish;
  }
}
