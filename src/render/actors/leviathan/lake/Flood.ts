import type { Object3D } from 'three';
import type { Midnight } from '@/game/leviathan/Midnight';
import { isRowing } from '@/game/leviathan/swimming';
import { isLineIn } from '@/game/line/state';
import type { World } from '@/game/world';
import { approach } from '@/maths/scalar';

/** Metres that the land sinks, and the seconds that it takes to go and to come back. */
const SINKING = { metres: 34, going: 1.5, coming: 3.5 };
/** Seconds after her last stroke at which the angler is taken to have stopped. */
const RESTING = 2;

/**
 * The Leviathan and the land take turns, so it can pass through none of it. The sea closes over a water's rocks and trunks
 * before it shows itself, and it sinks out of sight to let them back whenever the angler could run into them.
 */
export class Flood {
  /** From 0 to 1, where all is under. */
  risen = 0;
  private needsLand = false;
  private sinceRowing = Infinity;

  constructor(private readonly land: Object3D) {}

  /** The Leviathan must keep out of sight. */
  get barsIt(): boolean {
    return this.needsLand || this.risen < 1;
  }

  /** The land comes back only once the Leviathan `isUnseen`. With `isSudden` it goes or comes at once. */
  update(
    world: World,
    midnight: Midnight | null,
    isUnseen: boolean,
    seconds: number,
    isSudden: boolean,
  ): void {
    if (midnight?.stage !== 'waiting' || !isLineIn(world)) this.sinceRowing = Infinity;
    else this.sinceRowing = isRowing(world) ? 0 : this.sinceRowing + seconds;
    this.needsLand = midnight?.stage === 'guardians' || this.sinceRowing < RESTING;
    const ebbs = !midnight || (this.needsLand && (isUnseen || this.risen < 1));
    const step = isSudden ? 1 : seconds / (ebbs ? SINKING.coming : SINKING.going);
    this.risen = approach(this.risen, Number(!ebbs), step);
    this.land.position.y = -SINKING.metres * this.risen ** 2.5;
    this.land.visible = this.risen < 1;
  }
}
