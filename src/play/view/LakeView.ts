import { hasHandsFull } from '@/game/angler/types';
import { CATCH_MOMENT_SECONDS } from '@/game/fight/landing';
import type { Fish } from '@/game/fish/types';
import { biteSeconds } from '@/game/line/bite';
import { flightOf } from '@/game/line/cast';
import { fightOf, phaseOf } from '@/game/line/state';
import { blendPose, type Body } from '@/game/space/body';
import { isInCutscene, type Kit, type World } from '@/game/world';
import { lerp } from '@/maths/scalar';
import type { Point, Pose } from '@/waters/types';
import { markOf, type Mark } from './marks';

/** A world, and the moment between its last two steps at which it is to be drawn. */
export interface Moment {
  readonly world: World;
  readonly kit: Kit;
  readonly blend: number;
  readonly time: number;
  readonly viewHeading: number;
}

/** A fish where it is drawn. Its position is that of its mouth. */
export interface ShownFish extends Pose {
  fish: Fish;
  depth: number;
  mark: Mark | null;
}

/** The picture of the world that the scene and the chart both draw. They read it, and change nothing. */
export class LakeView implements Moment {
  /** The marsh light. It is no part of the rules. */
  readonly wisp: Point = { x: 0, z: 0 };

  constructor(private readonly moment: Moment) {}

  get world(): World {
    return this.moment.world;
  }

  get kit(): Kit {
    return this.moment.kit;
  }

  get blend(): number {
    return this.moment.blend;
  }

  get time(): number {
    return this.moment.time;
  }

  get viewHeading(): number {
    return this.moment.viewHeading;
  }

  get angler(): Pose {
    return this.poseOf(this.world.angler);
  }

  get skiff(): Pose {
    return this.poseOf(this.world.skiff);
  }

  /** The aim ring, the lure, or the mouth of the hooked fish. */
  get lure(): Pose {
    return this.poseOf(fightOf(this.world)?.fish ?? this.world.lure);
  }

  get shoal(): ShownFish[] {
    return this.world.shoal.map((fish) => this.show(fish));
  }

  /** Whether the ring that says where a cast would fall is on the water. */
  get showsAim(): boolean {
    const { world } = this;
    return phaseOf(world) === 'idle' && !hasHandsFull(world.angler) && !isInCutscene(world);
  }

  /** How far the lure has flown, from 0 to 1. */
  get flight(): number {
    return flightOf(this.world.line);
  }

  /** The share of a bite that is left to strike in, or null with no bite. */
  get biteLeft(): number | null {
    const { world, kit } = this;
    return world.line.state === 'biting' ? 1 - world.line.time / biteSeconds(world, kit) : null;
  }

  /** How far a catch's gold light has run up the line, from 0 to 1, or null when there is none. */
  get pulse(): number | null {
    const { state, time } = this.world.line;
    return state === 'landed' && time < CATCH_MOMENT_SECONDS ? time / CATCH_MOMENT_SECONDS : null;
  }

  poseOf(body: Body): Pose {
    return blendPose(body, this.blend);
  }

  show(fish: Fish): ShownFish {
    const depth = lerp(fish.wasDepth, fish.depth, this.blend);
    return { ...this.poseOf(fish), fish, depth, mark: markOf(this.world, this.kit, fish) };
  }
}
