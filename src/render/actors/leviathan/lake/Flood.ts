import type { Object3D } from 'three';
import type { Midnight } from '@/game/leviathan/Midnight';
import { distance, pointFrom } from '@/game/space/body';
import type { World } from '@/game/world';
import { approach } from '@/maths/scalar';
import type { Point } from '@/waters/types';

/** Metres that the land sinks, and the seconds that it takes to go and to come back. */
const SINKING = { metres: 34, going: 1.5, coming: 3.5 };
/** The water that it rises in: metres ahead of the angler, and its radius. */
const STAGE = { ahead: 13, radius: 10 };
/** Metres a second. */
const ROWING = 0.3;

const middle: Point = { x: 0, z: 0 };

/** It goes round an altar's stack, but cannot thread a wood or a reef. */
function isCrowded({ angler, water }: World): boolean {
  pointFrom(angler, angler.heading, STAGE.ahead, middle);
  return water.obstacles.some(
    (each) => each !== water.altar && distance(each, middle) < each.radius + STAGE.radius,
  );
}

/** The sea closes over a water's rocks and trunks while the Leviathan needs the room. They are back whenever she can run into them. */
export class Flood {
  /** From 0 to 1, where all is under. */
  risen = 0;
  private isWanted = false;
  private hasRowed = false;

  constructor(private readonly land: Object3D) {}

  /** With `seconds` of Infinity it rises or falls at once. */
  update(world: World, midnight: Midnight | null, seconds: number): void {
    const stage = midnight?.stage;
    this.hasRowed = stage === 'waiting' && (this.hasRowed || world.angler.speed > ROWING);
    if (!midnight || stage === 'guardians' || this.hasRowed) this.isWanted = false;
    else if (midnight.bout) this.isWanted = true;
    else if (stage !== 'landed' && stage !== 'leaving') this.isWanted = isCrowded(world);
    const step = seconds / (this.isWanted ? SINKING.going : SINKING.coming);
    this.risen = approach(this.risen, Number(this.isWanted), step);
    this.land.position.y = -SINKING.metres * this.risen ** 2.5;
    this.land.visible = this.risen < 1;
  }
}
