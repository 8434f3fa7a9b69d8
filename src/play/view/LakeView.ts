import { hasHandsFull } from '@/game/angler/types';
import { CATCH_MOMENT_SECONDS } from '@/game/fight/landing';
import { isSought } from '@/game/fish/marks';
import type { Fish, Holding, Submerged } from '@/game/fish/types';
import { depthAt } from '@/game/leviathan/depths';
import { boutOf } from '@/game/leviathan/Midnight';
import { flightOf } from '@/game/line/cast';
import { isWithinReach, reachOf } from '@/game/line/reach';
import { descentOf, fightOf, phaseOf } from '@/game/line/state';
import { biteSeconds } from '@/game/line/tempting';
import type { Stage } from '@/game/line/types';
import { blendPose, distance, type Body } from '@/game/space/body';
import { isInCutscene, type Kit, type World } from '@/game/world';
import { lerp } from '@/maths/scalar';
import { trueDepthOf } from '@/waters/column';
import type { Lie, Point, Pose } from '@/waters/types';
import { motionOf } from './bout';
import { markOf, type Mark } from './marks';
import { viewpointOf, type Viewpoint } from './viewpoint';

/** A world, and the moment between its last two steps at which it is to be drawn. */
export interface Moment {
  readonly world: World;
  readonly kit: Kit;
  readonly blend: number;
  readonly time: number;
  readonly viewHeading: number;
}

/** Something under water, where it is drawn. `depth` is in scene metres. */
export interface ShownBody extends Pose {
  depth: number;
}

/** Its position is that of its mouth. */
export interface ShownFish extends ShownBody {
  fish: Fish;
  mark: Mark | null;
  /** Set for the one fish that is attending to the lure. */
  stage: Stage | null;
}

export interface ShownLie extends Holding {
  lie: Lie;
  /** It holds a species that the angler lacks, and that her line can reach. */
  hasNew: boolean;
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
  get lure(): ShownBody {
    return this.submerged(fightOf(this.world)?.fish ?? this.world.lure);
  }

  /** The depth of the lure or the hooked fish, in true metres. */
  get depthM(): number {
    const bout = boutOf(this.world);
    if (bout) return depthAt(motionOf(bout, this.blend).passing);
    return trueDepthOf(this.world.water, Math.max(this.lure.depth, 0));
  }

  get viewpoint(): Viewpoint {
    return viewpointOf(this.world);
  }

  /** True metres from the angler to the lure or the hooked fish. */
  get lineM(): number {
    return Math.hypot(distance(this.angler, this.lure), this.depthM);
  }

  /** The heading of the screen's right with a line out. */
  get right(): number {
    return this.world.plane.right;
  }

  /** The scene depth at which this rod's line ends. */
  get reach(): number {
    return reachOf(this.world.water, this.kit.rod);
  }

  get lies(): ShownLie[] {
    const { world, kit } = this;
    const isNew = (fish: Fish): boolean => isSought(kit, fish) && isWithinReach(world.water, kit.rod, fish);
    return world.holdings.flatMap(({ lie, fish }) => (lie ? [{ lie, fish, hasNew: fish.some(isNew) }] : []));
  }

  /** The fish that are swimming, one that is making off after a loss, and phantoms, which never bear a mark. */
  get shoal(): ShownFish[] {
    const { shoal, line, night } = this.world;
    const escaping = line.state === 'lost' && line.escaping ? [line.escaping] : [];
    const phantoms = night.phantoms.map(({ fish }) => ({ ...this.show(fish), mark: null }));
    return [...shoal, ...escaping].map((fish) => this.show(fish)).concat(phantoms);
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
    const attention = descentOf(this.world)?.attention;
    const stage = attention?.fish === fish ? attention.stage : null;
    return { ...this.submerged(fish), fish, stage, mark: markOf(this.world, this.kit, fish) };
  }

  private submerged(body: Submerged): ShownBody {
    return { ...this.poseOf(body), depth: lerp(body.wasDepth, body.depth, this.blend) };
  }
}
