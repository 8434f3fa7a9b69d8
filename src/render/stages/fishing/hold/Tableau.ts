import { Matrix4, type Object3D, Plane, Quaternion, Vector3 } from 'three';
import type { Catch } from '@/game/fight/types';
import type { World } from '@/game/world';
import { DEGREE, lerp, wrapAngle } from '@/maths/scalar';
import { holdOf, type HoldKind } from '@/play/view/hold';
import { AXIS } from '@/render/actors/heroine/rig/measures';
import { point } from '@/render/actors/heroine/sculpt/shapes';
import { SKIFF } from '@/waters/measures';
import type { Water } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';
import type { CameraPose } from '../camera/CameraPose';
import { lookOf } from '../fish/Troupe';
import { alongsideHold } from './alongsideHold';
import { armsHold } from './armsHold';
import { bearingFor, skiffTurnFor } from './bearing';
import { CatchShape } from './CatchShape';
import { bustOf } from './figure';
import { type Escape, escapeOf, swumTo } from './flights';
import { frameHold, type Framing, freeAreaOf, MIDDLE_AREA, type Screen } from './framing';
import { handHold } from './handHold';
import { boundsOf } from './Placement';
import type { Footing, Hold } from './types';

const HOLDS: Record<HoldKind, (shape: CatchShape, footing: Footing) => Hold> = {
  hand: handHold,
  arms: armsHold,
  alongside: alongsideHold,
};
/** For a release the eye follows the fish down to the water, to see this many seconds of the swim. */
const SEEING_OFF = { elevation: 0.3, fov: 44, seconds: 1.1 };
/** She stands up as it leaves: the crown of her head, and her shoulders. */
const STANDING = [point(0, 1.82, 0), point(0.3, 1.4, 0), point(-0.3, 1.4, 0)];

const [axis, offset] = [new Vector3(), new Vector3()];
const turn = new Quaternion();
const surface = new Plane();

/** One hold, set in the lake: which way it faces, how the skiff lies for it, and where it is seen from. */
export class Tableau {
  readonly hold: Hold;
  readonly isAfloat: boolean;
  readonly footing: Footing;
  /** The angler's, about y. */
  readonly yaw: number;
  readonly escape: Escape;
  /** From her frame in the hold to the world. */
  readonly origin = new Vector3();
  readonly rotation = new Quaternion();
  readonly matrix = new Matrix4();
  /** What the swell adds to her upright frame. */
  readonly tilt = new Quaternion();
  /** In her frame: the middle of all that is seen. */
  readonly middle: Vector3;
  /** Metres from there to the farthest of it. */
  readonly radius: number;
  private readonly bearing: number;
  private readonly skiffTurn: number;
  private readonly water: Water;
  /** In her frame: three points, well apart, of the water that bears a giant and the skiff. */
  private readonly raft: Vector3[];
  private framed?: Screen & { held: Framing; released: Framing };

  constructor(fish: Catch, world: World, screen: Screen) {
    const { angler, skiff, water } = world;
    const isAboard = angler.stance === 'aboard';
    const kind = holdOf(fish);
    this.isAfloat = kind === 'alongside';
    this.footing = { isAboard, water: isAboard ? -SKIFF.floor : water.depthAt(angler.x, angler.z) };
    const shape = new CatchShape(lookOf(fish), fish.lengthCm / 100, fish.weightKg);
    const hold = (this.hold = HOLDS[kind](shape, this.footing));
    this.middle = boundsOf(hold.seen).getCenter(new Vector3());
    this.radius = Math.max(...hold.seen.map((each) => each.distanceTo(this.middle)));
    this.water = water;
    const { min, max } = boundsOf(hold.fish.skin);
    this.raft = [
      point(0.9, 0, 0.2),
      point(Math.min(0.7 * min.x, -1.4), 0, 0.2),
      point(-0.3, 0, Math.max(0.7 * max.z, 1.7)),
    ];
    this.escape = escapeOf(hold.fish, this.isAfloat, this.footing, 0);
    const { held, released } = this.framingsFor(screen);
    this.bearing = bearingFor(world, hold, [held.eye, released.eye]);
    this.yaw = hold.angle.facing - this.bearing;
    this.skiffTurn = isAboard ? skiffTurnFor(-skiff.heading, this.yaw, hold.skiff.slack) : 0;
    // A skiff that is left askew moves the place where a released fish can go over its side.
    const askew = isAboard ? wrapAngle(2 * (this.skiffTurn - skiff.heading - this.yaw - Math.PI / 2)) / 2 : 0;
    this.escape = escapeOf(hold.fish, this.isAfloat, this.footing, askew);
    this.framed = undefined;
    this.origin.set(angler.x, -this.footing.water, angler.z);
  }

  /** Takes the skiff as it floats, rides with it, and brings it a share of the way round and over. */
  ride(skiff: Object3D, turned: number, heeled: number, time: number): void {
    const { origin, rotation, tilt, hold } = this;
    rotation.setFromAxisAngle(AXIS.y, this.yaw);
    if (this.footing.isAboard) {
      if (this.isAfloat) this.floatTogether(skiff, turned, time);
      origin.copy(skiff.position).y += SKIFF.floor;
      // On her feet she keeps herself upright. On her knees she goes with the deck.
      const up = axis.copy(AXIS.y).applyQuaternion(skiff.quaternion);
      skiff.quaternion.premultiply(turn.setFromAxisAngle(up, turned * this.skiffTurn));
      if (hold.skiff.slack === 0) tilt.setFromUnitVectors(AXIS.y, up.applyAxisAngle(AXIS.y, -this.yaw));
      rotation.multiply(tilt);
      turn.setFromAxisAngle(axis.copy(AXIS.x).applyQuaternion(rotation), heeled * hold.skiff.heel);
      skiff.quaternion.premultiply(turn);
      skiff.updateMatrixWorld();
    }
    this.matrix.makeRotationFromQuaternion(rotation).setPosition(origin);
  }

  /** The eye keeps the horizon level, and follows the hold as the swell sways it. */
  aim(camera: CameraPose, moment: 'held' | 'released', screen: Screen): CameraPose {
    const { eye, pitch, fov } = this.framingsFor(screen)[moment];
    const upright = offset.copy(this.middle).applyAxisAngle(AXIS.y, this.yaw);
    camera.position.copy(eye).applyAxisAngle(AXIS.y, -this.bearing).sub(upright);
    camera.position.add(offset.copy(this.middle).applyMatrix4(this.matrix));
    camera.aim(this.bearing, pitch / DEGREE);
    camera.fov = fov;
    return camera;
  }

  /** Metres by which the swell stands over still water, at a point of her frame. */
  swellAt({ x, z }: Vector3, time: number): number {
    const still = offset.set(x, this.footing.water, z).applyMatrix4(this.matrix);
    return surfaceHeight(this.water, still.x, still.z, time) - still.y;
  }

  /** A skiff and a giant that are held together ride the swell as one raft, or its far end would be buried or left in the air. */
  private floatTogether(skiff: Object3D, share: number, time: number): void {
    const [near, aft, out] = this.raft.map((corner) => {
      const at = corner.clone().applyAxisAngle(AXIS.y, this.yaw).add(skiff.position);
      return at.setY(surfaceHeight(this.water, at.x, at.z, time));
    });
    const { normal, constant } = surface.setFromCoplanarPoints(near, aft, out);
    const { x, y, z } = skiff.position;
    skiff.position.y = lerp(y, -(constant + normal.x * x + normal.z * z) / normal.y, share);
    turn.setFromUnitVectors(axis.copy(AXIS.y).applyQuaternion(skiff.quaternion), normal);
    skiff.quaternion.slerp(turn.multiply(skiff.quaternion), share);
  }

  private framingsFor(screen: Screen): Record<'held' | 'released', Framing> {
    if (this.framed?.aspect === screen.aspect && this.framed.height === screen.height) return this.framed;
    const { seen, angle, pose, fish } = this.hold;
    const { water } = this.footing;
    const held = frameHold(seen, angle, water, screen, freeAreaOf(screen));
    const { length } = fish.shape;
    const swim = [this.escape.entry, swumTo(this.escape, length, SEEING_OFF.seconds, new Vector3())];
    const room = this.isAfloat ? 0.4 * length : 0.15 + 0.5 * length;
    const ends = swim.flatMap((each) => [-room, room].map((x) => point(x, -0.1, 0).add(each)));
    const released = this.isAfloat
      ? frameHold([...bustOf(pose), ...STANDING, ...ends], angle, water, screen, MIDDLE_AREA)
      : frameHold([...STANDING, ...ends], { ...angle, ...SEEING_OFF }, water, screen, MIDDLE_AREA);
    return (this.framed = { ...screen, held, released });
  }
}
