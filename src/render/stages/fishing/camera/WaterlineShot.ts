import { Vector3 } from 'three';
import { fightOf } from '@/game/line/state';
import { advance } from '@/game/space/body';
import { DEGREE, lerp, smoothstep } from '@/maths/scalar';
import { uprightnessOf } from '@/render/core/uprightness';
import { surfaceHeight } from '@/waters/waves';
import { CameraPose } from './CameraPose';
import { Eased, EasedPoint } from './Eased';
import { fadeOver, type OverlayShot, type ShotContext, type ShotRequest } from './Shot';
import { ANGLER, isLineOut, lensFor, lookingAlong, placeOf, rightOf, SAFE, TURNING } from './sideOn';

/** Seconds for a quarter turn. A longer way round takes longer. */
const SWING = 1.05;
/** Seconds that it stays once an empty lure is up, so that the camera has surfaced before it swings. */
const LINGERS = 0.7;
/** Each a second. */
const RATES = { middle: 7, range: 5 };
/** Metres: of water shown under a sinking lure's splash, and round the lure or the fish. */
const ROOM = { sinking: 2.1, round: 0.55 };
/** Metres. From farther off a fish is a speck, so past this the angler is left out, over the next share of it. */
const FARTHEST = { wide: 9.5, upright: 12, over: 0.3 };

const [mouth, tail, middle] = [new Vector3(), new Vector3(), new Vector3()];

/** Side on from the surface itself, with the angler, the skiff and the water in one frame. */
export class WaterlineShot implements OverlayShot {
  private readonly current = new CameraPose();
  private readonly heading = new Eased();
  private readonly middle = new EasedPoint();
  private readonly range = new Eased();
  private lingering = 0;

  request({ view, still, seconds }: ShotContext, beneath: CameraPose, isShown: boolean): ShotRequest {
    const quarters = isShown ? beneath.rotation.angleTo(this.current.rotation) / (Math.PI / 2) : 1;
    const isSideOn = view.viewpoint !== 'above';
    this.lingering = isSideOn ? LINGERS : view.world.line.state === 'lost' ? this.lingering - seconds : 0;
    return { isWanted: !still && this.lingering > 0, fade: fadeOver(SWING * Math.max(quarters, 1)) };
  }

  pose(context: ShotContext, isCut: boolean): CameraPose {
    const { view, aspect } = context;
    const { current, heading, range } = this;
    if (isCut || isLineOut(view.world)) this.follow(context, isCut ? Infinity : context.seconds);
    const { x, y, z } = this.middle.value;
    const level = surfaceHeight(view.world.water, x, z, view.time);
    advance(current.position.set(x, level, z), heading.value, -range.value);
    current.aim(heading.value, Math.atan2(y - level, range.value) / DEGREE);
    current.fov = lensFor(aspect).fov;
    return current;
  }

  blend(picture: CameraPose, pose: CameraPose, share: number): void {
    picture.swingRound(this.middle.value, pose, share);
  }

  private follow({ view, angler, aspect }: ShotContext, seconds: number): void {
    const heading = this.heading.roundTo(lookingAlong(view), TURNING.rate, TURNING.fastest, seconds);
    const lens = lensFor(aspect);
    const upright = uprightnessOf(aspect);
    const fight = fightOf(view.world);
    const length = fight ? fight.fish.lengthCm / 100 : 0;
    placeOf(view, view.lure, mouth);
    placeOf(view, view.lure, tail, length);

    const round = ROOM.round + 0.2 * length;
    const top = Math.max(Math.max(angler.y, -0.3) + ANGLER.tall, mouth.y + round);
    const foot = Math.max(Math.min(mouth.y - round, fight ? -1 : -ROOM.sinking), -4 - length);
    const byHeight = (top - foot) / (SAFE.above + SAFE.below) / lens.tall;
    const byWidth = (metres: number): number => Math.max(metres / (2 * SAFE.across * lens.wide), byHeight);

    const tailAt = rightOf(mouth, tail, heading);
    const fish = { left: Math.min(tailAt, 0) - round, right: Math.max(tailAt, 0) + round };
    const her = rightOf(mouth, angler, heading);
    const girth =
      view.world.angler.stance === 'aboard' ? lerp(ANGLER.skiff, ANGLER.wide, upright) : ANGLER.wide;
    const both = { left: Math.min(fish.left, her - girth), right: Math.max(fish.right, her + girth) };
    const farthest = lerp(FARTHEST.wide, FARTHEST.upright, upright) + length;
    const alone = smoothstep(farthest, farthest * (1 + FARTHEST.over), byWidth(both.right - both.left));
    const [left, right] = [lerp(both.left, fish.left, alone), lerp(both.right, fish.right, alone)];

    // While the picture lags the line's turn, one of the two is nearer than the other.
    const herAhead = rightOf(mouth, angler, heading - Math.PI / 2) * (1 - alone);
    const range = byWidth(right - left);
    middle.copy(mouth).setY((top + foot - (SAFE.above - SAFE.below) * range * lens.tall) / 2);
    advance(middle, heading + Math.PI / 2, (left + right) / 2);
    advance(middle, heading, Math.min(herAhead, 0));
    this.middle.toward(middle, RATES.middle, seconds);
    this.range.toward(range, RATES.range, seconds);
  }
}
