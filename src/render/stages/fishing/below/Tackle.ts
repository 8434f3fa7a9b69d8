import { Group, type PerspectiveCamera, Vector3 } from 'three';
import { fightOf } from '@/game/line/state';
import type { GameEvent } from '@/game/world';
import { smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import type { FrameOptions } from '@/render/core/FrameOptions';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import type { HeroineCues } from '../HeroineCues';
import { Bubbles } from './Bubbles';
import { DeepLine } from './DeepLine';
import { drawInFront } from './drawInFront';
import { Lantern } from './Lantern';
import { LineShape } from './LineShape';
import { shedBubbles } from './shedBubbles';

/** How hard each event jerks the lantern, and the bubbles that it shakes loose. */
const JOLTS: Partial<Record<GameEvent['kind'], { jerk: number; bubbles: number }>> = {
  splash: { jerk: 0.6, bubbles: 50 },
  twitch: { jerk: 1, bubbles: 7 },
  nip: { jerk: 0.5, bubbles: 3 },
  bite: { jerk: 0.8, bubbles: 14 },
  hooked: { jerk: 1, bubbles: 30 },
  breach: { jerk: 0, bubbles: 50 },
};
/** Bubbles a second behind a lure that has just gone in, which has shed its air after `seconds`. */
const TRAIL = { splash: 130, seconds: 2.2 };

const [bend, toLine] = [new Vector3(), new Vector3()];

/** The lure and the line under water, up to where the line in the air meets the surface. */
export class Tackle {
  readonly root = new Group();
  readonly lantern: Lantern;
  private readonly line: DeepLine;
  private readonly bubbles: Bubbles;
  private readonly shape = new LineShape();
  private owed = 0;

  constructor(medium: Medium) {
    this.lantern = new Lantern(medium);
    this.line = new DeepLine(medium, 'line');
    this.bubbles = new Bubbles(medium);
    this.root.add(this.lantern.mesh, this.line.mesh, this.bubbles.points);
    drawInFront(this.root);
  }

  react({ kind }: GameEvent): void {
    const jolt = JOLTS[kind];
    if (!jolt) return;
    this.lantern.jerk(jolt.jerk);
    this.owed = jolt.bubbles;
  }

  update(
    view: LakeView,
    cues: HeroineCues,
    eye: PerspectiveCamera,
    seconds: number,
    options: FrameOptions,
  ): void {
    const { lantern, line, bubbles, shape } = this;
    const { hook, entry, slack, isSunk, cue } = cues;
    lantern.mesh.visible = line.mesh.visible = isSunk;
    // A slack line hangs plumb over the lure, and takes up its slant near the surface.
    bend.lerpVectors(hook, entry, 0.5).lerp(toLine.copy(hook).setY(bend.y), 0.85 * slack);
    toLine.subVectors(bend, hook).y += 0.01;
    const fight = fightOf(view.world);
    lantern.isTaken = fight !== null;
    const swing = options.still ? Infinity : seconds;
    lantern.update(
      hook,
      toLine.normalize(),
      entry.y,
      eye,
      options.height,
      options.still ? 0 : view.time,
      swing,
    );
    shape.update(fight, lantern.ring, entry, eye, options.still ? 0 : view.time, seconds);
    line.lay(lantern.ring, bend.setY(Math.max(bend.y, lantern.ring.y)), entry, shape.stray);
    line.tension.value = cue.tension;

    const shedding = view.world.line.state === 'sinking' ? view.world.line.time : Infinity;
    const trail = TRAIL.splash * smoothstep(TRAIL.seconds, 0, shedding);
    if (isSunk && !options.still)
      bubbles.release(lantern.mesh.position, this.owed + trail * seconds, lantern.height, view.time);
    if (fight && !options.still)
      shedBubbles(bubbles, fight, entry, eye.position.distanceTo(hook), view.time, seconds);
    this.owed = 0;
  }

  dispose(): void {
    disposeTree(this.root);
  }
}
