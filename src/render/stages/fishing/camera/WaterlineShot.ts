import { Vector3 } from 'three';
import { isLeaping } from '@/game/fight/leap';
import type { Fight } from '@/game/fight/types';
import { fightOf } from '@/game/line/state';
import { pursuerOf } from '@/game/night/types';
import { advance } from '@/game/space/body';
import { clamp, DEGREE, lerp, smoothstep } from '@/maths/scalar';
import { uprightnessOf } from '@/render/core/uprightness';
import { surfaceHeight } from '@/waters/waves';
import { CameraPose } from './CameraPose';
import { Eased, EasedPoint } from './Eased';
import {
  asideOf,
  endingOf,
  joined,
  lookBackOf,
  remotenessOf,
  type Span,
  widerOf,
  withCover,
} from './fightFraming';
import { fadeOver, type OverlayShot, type ShotContext, type ShotRequest } from './Shot';
import { ANGLER, lensFor, lookingAlong, placeOf, rightOf, SAFE, TURNING } from './sideOn';

/** Seconds for a quarter turn. A longer way round takes longer. */
const SWING = 1.05;
/** Seconds that it stays once an empty lure is up, so that the camera has surfaced before it swings. */
const LINGERS = 0.7;
/** Each a second. */
const RATES = { middle: 7, range: 5, lens: 3.2 };
/** The share of its lag behind a running fish that the picture makes up. */
const LEADS = 0.8;
/** In half widths. However the picture lags, a hooked fish's mouth is no farther from its middle. */
const FISH_WITHIN = 0.78;
/** Metres: of water shown under a sinking lure's splash and a fish that the shadow is after, and round the lure or the fish. */
const ROOM = { sinking: 2.1, pursued: 2.6, round: 0.55 };
/** Metres down that it follows, beneath the shot under water. */
const DEEPEST = { lure: 4, fish: 7 };
/** Metres. From farther off a fish is a speck, so past this the angler is left out, over the next share of it. */
const FARTHEST = { wide: 9.5, upright: 12, over: 0.3 };
/** As a fight ends, the picture comes to draw this much farther back for her. */
const AT_THE_END = 1.8;

const [mouth, middle] = [new Vector3(), new Vector3()];

/** The longest range that is worth it to have the angler in the picture. In a fight it grows as the fish comes in. */
function farthestOf(fight: Fight | null, upright: number, withoutHer: number): number {
  const usual = lerp(FARTHEST.wide, FARTHEST.upright, upright);
  if (!fight) return usual;
  return lerp(usual, Math.max(usual, withoutHer) * AT_THE_END, endingOf(fight));
}

/** Side on from the surface itself, with the angler, the skiff and the water in one frame. */
export class WaterlineShot implements OverlayShot {
  private readonly current = new CameraPose();
  private readonly heading = new Eased();
  private readonly middle = new EasedPoint();
  private readonly range = new Eased();
  private readonly wider = new Eased();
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
    // It comes home with an empty lure too, or the way back from a far fish would be a lurch.
    if (isCut || view.viewpoint !== 'above') this.follow(context, isCut ? Infinity : context.seconds);
    const { x, y, z } = this.middle.value;
    const level = surfaceHeight(view.world.water, x, z, view.time);
    advance(current.position.set(x, level, z), heading.value, -range.value);
    current.aim(heading.value, Math.atan2(y - level, range.value) / DEGREE);
    current.fov = lensFor(aspect, this.wider.value).fov;
    return current;
  }

  blend(picture: CameraPose, pose: CameraPose, share: number): void {
    picture.swingRound(this.middle.value, pose, share);
  }

  private follow({ view, angler, aspect }: ShotContext, seconds: number): void {
    const heading = this.heading.roundTo(
      lookingAlong(view) + lookBackOf(view),
      TURNING.rate,
      TURNING.fastest,
      seconds,
    );
    const lens = lensFor(aspect, this.wider.toward(widerOf(view, aspect), RATES.lens, seconds));
    const upright = uprightnessOf(aspect);
    const fight = fightOf(view.world);
    const length = fight ? fight.fish.lengthCm / 100 : 0;
    placeOf(view, view.lure, mouth);

    const round = ROOM.round + 0.2 * length;
    const top = Math.max(
      Math.max(angler.y, -0.3) + ANGLER.tall,
      mouth.y + round + (fight ? 0.3 * length : 0),
    );
    const under = fight ? -1 - (isLeaping(fight) ? 0.4 * length : 0) : -ROOM.sinking;
    const below = round + (pursuerOf(view.world.night) ? ROOM.pursued : 0);
    const foot = Math.max(Math.min(mouth.y - below, under), -(fight ? DEEPEST.fish : DEEPEST.lure) - length);
    const byHeight = (top - foot) / (SAFE.above + SAFE.below) / lens.tall;
    const rangeOf = ({ left, right }: Span): number =>
      Math.max((right - left) / (2 * SAFE.across * lens.wide), byHeight);

    const reach = Math.max(length, 0.3 * length + round);
    const fish = { left: -reach, right: reach };
    const play = fight ? withCover(fish, fight, aspect) : fish;
    const her = rightOf(mouth, angler, heading);
    const girth =
      view.world.angler.stance === 'aboard' ? lerp(ANGLER.skiff, ANGLER.wide, upright) : ANGLER.wide;
    const herSpan = { left: her - girth, right: her + girth };
    const farthest = farthestOf(fight, upright, rangeOf(play)) + length;
    const near = smoothstep(farthest * (1 + FARTHEST.over), farthest, rangeOf(joined(play, herSpan, 1)));
    // Looking back from far out, she is in the distance, and needs no room made for her.
    const withHer = near * (fight ? 1 - remotenessOf(view, fight) : 1);
    const span = joined(play, herSpan, withHer);

    // While the picture is not square to the plane, one of the two is nearer than the other.
    const herAhead = rightOf(mouth, angler, heading - Math.PI / 2) * withHer;
    const range = rangeOf(span);
    middle.copy(mouth).setY((top + foot - (SAFE.above - SAFE.below) * range * lens.tall) / 2);
    advance(
      middle,
      heading + Math.PI / 2,
      (span.left + span.right) / 2 + 0.6 * asideOf(view) * range * lens.wide,
    );
    advance(middle, heading, Math.min(herAhead, 0));
    // Eased twice, it would trail a running fish by more than the picture's width.
    const speed = fight?.course?.velocity.along ?? 0;
    advance(middle, view.right, (LEADS * speed * (1 - withHer) * 2) / RATES.middle);
    this.middle.toward(middle, RATES.middle, seconds);
    const most = FISH_WITHIN * lens.wide * this.range.toward(range, RATES.range, seconds);
    const aside = rightOf(this.middle.value, mouth, heading);
    if (fight) advance(this.middle.value, heading + Math.PI / 2, aside - clamp(aside, -most, most));
  }
}
