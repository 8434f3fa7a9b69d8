import { Group, type PerspectiveCamera, Vector3 } from 'three';
import type { Bout } from '@/game/leviathan/types';
import { damp } from '@/maths/scalar';
import type { FrameOptions } from '@/render/core/FrameOptions';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import { Bubbles } from '@/render/stages/fishing/below/Bubbles';
import { DeepLine } from '@/render/stages/fishing/below/DeepLine';
import { Lantern } from '@/render/stages/fishing/below/Lantern';
import { isRide, type Track } from '../bout/Track';
import type { Spine } from '../Spine';

/** In a sounding the lantern is what the player steers, so it is drawn this many times its size. */
const ENLARGED = 3.4;
/** Metres of line that are drawn astern of the lantern, and up from its jaws. */
const TRAILING = { lantern: 16, jaws: 50 };
/** Bubbles a second off its body and in a boil, and at once from a blow. */
const BUBBLES = { body: 120, boil: 260, blow: 120 };

const [bend, end, toLine] = [new Vector3(), new Vector3(), new Vector3()];

/** The line under water in the fight with the Leviathan, the lantern that rides on it in a sounding, and the bubbles. */
export class DeepTackle {
  readonly root = new Group();
  /** The point of the line that the player steers. */
  readonly steered = new Vector3();
  readonly lantern: Lantern;
  private readonly toJaws: DeepLine;
  private readonly astern: DeepLine;
  private readonly bubbles: Bubbles;
  /** Where the line astern has swung to. */
  private trail = 0;
  private blows = 0;

  constructor(medium: Medium) {
    this.lantern = new Lantern(medium);
    this.toJaws = new DeepLine(medium, 'line');
    this.astern = new DeepLine(medium, 'line');
    this.bubbles = new Bubbles(medium);
    this.root.add(this.lantern.mesh, this.toJaws.mesh, this.astern.mesh, this.bubbles.points);
  }

  /** `entry` is where the line meets the surface. */
  lay(track: Track, bout: Bout, jaws: Vector3, entry: Vector3, tension: number, seconds: number): void {
    const { lantern, toJaws, astern, steered } = this;
    steered.set(track.steered, -track.depth, 0);
    this.trail = damp(this.trail, steered.x, 1.5, seconds);
    lantern.mesh.visible = astern.mesh.visible = isRide(bout.act);
    // With its lights out, there is nothing to see the line by.
    toJaws.mesh.visible = jaws.y < 0 && (bout.lights?.phase ?? 'found') === 'found';
    toJaws.tension.value = astern.tension.value = tension;
    if (!isRide(bout.act)) {
      if (bout.act === 'dark') end.set(0, jaws.y + TRAILING.jaws, 0);
      else end.copy(entry);
      return toJaws.lay(jaws, bend.lerpVectors(jaws, end, 0.5), end);
    }
    toJaws.lay(
      steered,
      bend
        .lerpVectors(steered, jaws, 0.45)
        .setX(steered.x)
        .setZ(0.25 * jaws.z),
      jaws,
    );
    end.set(this.trail, Math.min(steered.y - track.way * TRAILING.lantern, 0), 0);
    astern.lay(steered, bend.lerpVectors(steered, end, 0.3).setX(this.trail), end);
  }

  update(
    bout: Bout,
    spine: Spine,
    eye: PerspectiveCamera,
    time: number,
    seconds: number,
    options: FrameOptions,
  ): void {
    const { lantern, bubbles, steered } = this;
    const { still, height } = options;
    const isStruck = bout.blows > this.blows;
    this.blows = bout.blows;
    if (isStruck) lantern.jerk(1.5);
    lantern.update(
      steered,
      toLine.set(0, 1, 0),
      0,
      eye,
      height,
      still ? 0 : time,
      still ? Infinity : seconds,
    );
    lantern.mesh.scale.multiplyScalar(ENLARGED);
    lantern.mesh.position.copy(steered);
    bubbles.points.visible = bout.act !== 'dark';
    if (bout.heave)
      bubbles.releaseAlong(
        end.set(2.2 * bout.heave.side, -3, 0),
        toLine.set(0, 3, 0),
        BUBBLES.boil * seconds,
        0.9,
        time,
      );
    if (still || !isRide(bout.act)) return;
    bubbles.release(steered, isStruck ? BUBBLES.blow : 0, 1.6, time);
    bubbles.releaseAlong(
      spine.snout,
      toLine.subVectors(spine.joints[16], spine.snout),
      BUBBLES.body * seconds,
      1.6,
      time,
    );
  }
}
