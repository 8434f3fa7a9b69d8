import { Group, type PerspectiveCamera, Vector3 } from 'three';
import type { Shadow, Shape } from '@/game/night/types';
import { clamp, damp, lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { crossingOf, ShadowPose, showingOf } from '@/play/view/shadowPose';
import { disposeTree } from '@/render/core/dispose';
import type { FrameOptions } from '@/render/core/FrameOptions';
import { uprightnessOf } from '@/render/core/uprightness';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import { actorOf } from '../fish/Actor';
import { Remains } from './Remains';
import { ShadowBody } from './ShadowBody';

// Lengths here are in ranges, which are the distance from the eye to the play, so that it looms alike in any shot.
// Each pair is for a wide picture and an upright one.
const RISING = {
  jaws: [0.54, 0.42],
  /**
   * Radians from the vertical at which it comes. It comes more level at a fish that is low in the picture, to keep
   * its jaws over the gauge.
   */
  slant: { steep: [1.02, 0.25], level: [1.5, 0.6], between: [0.35, -0.2] },
  /** At its farthest: across the picture from the fish, and behind it. */
  off: [0.3, 0.24],
  behind: 1.35,
  /** The way that its body trails: aside, and down, for each length into the distance. */
  trail: { aside: [1.25, 0.16], down: [0.42, 1] },
  /** In lengths of its jaws, from the fish to their hinge: before the strike, and after it. */
  poised: 0.95,
  closed: 0.4,
  /** In the same lengths, how far it backs away before it is gone. */
  sinks: 5,
  /** The share of its body and its lamps that shows from farthest off. */
  veiled: 0.72,
  /** In ranges, and in metres at the most, since the eye may skim the bed. */
  pane: { share: 0.2, most: 0.3 },
} as const;
/** A shape passes behind the fish, and before most of the scenery. */
const PASSING = {
  range: 2,
  jaws: [0.55, 0.42],
  height: 0.25,
  pane: 1.12,
  opacity: 0.68,
  dims: 0.55,
} as const;
/** The shares of each that gentle dread leaves. */
const GENTLE = { gape: 0.6, eyes: 0.3, shape: 0.6 };
/** Seconds in which a shape gives way to the shadow, since they share one body. */
const HANDOVER = 0.4;
/** Radians a second of its swimming. */
const SWIMMING = 1.5;

const [prey, seen] = [new Vector3(), new Vector3()];

/** What low sanity brings under the water: the shadow, the shapes that pass, and what is left of phantoms. */
export class NightBelow {
  readonly root = new Group();
  /** The share of its light that the lantern keeps. It sinks as a shape goes by. */
  lanternShare = 1;
  private readonly creature: ShadowBody;
  private readonly remains: Remains;
  private rising: { shadow: Shadow; pose: ShadowPose; hinge: Vector3; jaws: number } | null = null;
  /** From the hooked fish's mouth to its middle, steadied. */
  private readonly toMiddle = new Vector3();

  constructor(medium: Medium) {
    this.creature = new ShadowBody(medium);
    this.remains = new Remains(medium);
    this.root.add(this.creature.mesh, this.remains.mesh);
  }

  get isShown(): boolean {
    return this.creature.mesh.visible || this.remains.mesh.visible;
  }

  update(
    view: LakeView,
    eye: PerspectiveCamera,
    range: number,
    seconds: number,
    options: FrameOptions,
  ): void {
    const { shadow, shape } = view.world.night;
    const { creature } = this;
    const yielded = shadow ? (shadow.stage === 'rising' ? clamp(shadow.time / HANDOVER) : 1) : 0;
    const showing = shape ? showingOf(shape) * (1 - yielded) : 0;
    creature.body.setZ(options.still ? 0 : SWIMMING * view.time).setW(smoothstep(0.2, 1, options.dread));
    creature.show.setX(0);
    if (shape && showing > 0) this.pass(shape, showing, eye, range, options);
    else if (shadow) this.rise(shadow, eye, range, seconds);
    creature.mesh.visible = creature.show.x > 0;
    this.lanternShare = 1 - PASSING.dims * showing * options.dread;
    this.remains.update(view, range, options);
  }

  dispose(): void {
    disposeTree(this.root);
  }

  private pass(
    shape: Shape,
    showing: number,
    eye: PerspectiveCamera,
    range: number,
    options: FrameOptions,
  ): void {
    const { hinge, ahead, trail, backward, body, show } = this.creature;
    const { heading, height } = shape;
    const [wide, tall] = [0, 5].map((index) => 1 / eye.projectionMatrix.elements[index]);
    hinge.set(heading * wide * crossingOf(shape, options.still), PASSING.height * tall * (height - 0.6), -1);
    hinge.multiplyScalar(PASSING.range * range).applyMatrix4(eye.matrixWorld);
    ahead.set(heading, -0.1 * height, 0.15).transformDirection(eye.matrixWorld);
    trail.set(-heading, 0.05 * height, -0.3).transformDirection(eye.matrixWorld);
    backward.set(0, 1, 0).transformDirection(eye.matrixWorld);
    body.setX(range * lerp(...PASSING.jaws, uprightnessOf(eye.aspect))).setY(0.1);
    show.set(PASSING.opacity * showing * lerp(GENTLE.shape, 1, body.w), 0.05, 0.4 * body.w);
    this.creature.range.set(range, PASSING.pane);
  }

  private rise(shadow: Shadow, eye: PerspectiveCamera, range: number, seconds: number): void {
    const { hinge, trail, body, show } = this.creature;
    if (this.rising?.shadow !== shadow)
      this.rising = { shadow, pose: new ShadowPose(), hinge: new Vector3(), jaws: 0 };
    const { rising } = this;
    this.findPrey(shadow, seconds);
    const { gap, gape, fire, opacity, sunk } = rising.pose.follow(
      shadow,
      seen.copy(prey).project(eye).x,
      seconds,
    );
    // Beaten, it stays where it was as the camera leaves.
    if (shadow.stage !== 'foiled') {
      rising.jaws = range * lerp(...RISING.jaws, uprightnessOf(eye.aspect));
      this.aim(rising.pose, eye, rising.jaws, rising.hinge);
    }
    const unveiled = lerp(1, RISING.veiled, gap);
    hinge.copy(rising.hinge).addScaledVector(trail, RISING.sinks * rising.jaws * sunk);
    body.setX(rising.jaws).setY(gape * lerp(GENTLE.gape, 1, body.w));
    show.set(rising.jaws > 0 ? opacity * unveiled : 0, fire * unveiled, lerp(GENTLE.eyes, 1, body.w));
    this.creature.range.set(range, Math.min(RISING.pane.share, RISING.pane.most / range));
  }

  private findPrey({ fight }: Shadow, seconds: number): void {
    const { mouth, drawn } = actorOf(fight.fish);
    seen.lerpVectors(drawn.snout, drawn.tail, 0.4).sub(mouth);
    prey.addVectors(mouth, this.toMiddle.lerp(seen, damp(0, 1, 3, seconds)));
  }

  /** It is placed as the eye sees it: below the fish and to one side, with its body trailing into the distance. */
  private aim({ side, gap, lunge }: ShadowPose, eye: PerspectiveCamera, jaws: number, hinge: Vector3): void {
    const { ahead, trail, backward } = this.creature;
    const upright = uprightnessOf(eye.aspect);
    const { steep, level, between } = RISING.slant;
    const lowness = smoothstep(...between, seen.copy(prey).project(eye).y);
    const slant = side * lerp(lerp(...steep, upright), lerp(...level, upright), lowness);
    const [across, up] = [-Math.sin(slant), Math.cos(slant)];
    const off = gap * lerp(...RISING.off, upright);
    seen.copy(prey).applyMatrix4(eye.matrixWorldInverse);
    hinge
      .set(across, up, 0)
      .multiplyScalar(off * seen.z)
      .add(seen)
      .multiplyScalar(1 + RISING.behind * gap);
    ahead.set(across, up, 0.3).transformDirection(eye.matrixWorld);
    hinge
      .applyMatrix4(eye.matrixWorld)
      .addScaledVector(ahead, -jaws * lerp(RISING.poised, RISING.closed, lunge));
    trail.set(side * lerp(...RISING.trail.aside, upright), -lerp(...RISING.trail.down, upright), -1);
    trail.transformDirection(eye.matrixWorld);
    // It rolls as it changes sides, so that it is never belly up.
    backward.set(side * up, -side * across, 1 - Math.abs(side)).transformDirection(eye.matrixWorld);
  }
}
