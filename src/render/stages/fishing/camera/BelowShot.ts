import { Vector3 } from 'three';
import { isMakingForCover } from '@/game/fight/cover';
import { isLeaping } from '@/game/fight/leap';
import { isGiant } from '@/game/fight/power';
import type { Fight } from '@/game/fight/types';
import { descentOf, fightOf } from '@/game/line/state';
import { advance } from '@/game/space/body';
import { clamp, damp, DEGREE, lerp } from '@/maths/scalar';
import { WATERLINE_DEPTH } from '@/play/view/viewpoint';
import { bedDepthAt } from '@/waters/column';
import { surfaceHeight } from '@/waters/waves';
import { clearOfSurface } from '../crossing/Waterline';
import { type BelowFraming, closenessOf, frameDescent, frameFight } from './belowFramings';
import { CameraPose } from './CameraPose';
import { Eased, EasedPoint } from './Eased';
import { endingOf, lookBackOf, widerOf } from './fightFraming';
import { fadeOver, type OverlayShot, type ShotContext, type ShotRequest } from './Shot';
import { isLineOut, lensFor, lookingAlong, TURNING } from './sideOn';

/** Seconds to go under, and to come up: alone, with a fish, and for a jump. A lure that falls fast is followed within `metres` of its fall. */
const FADE = { under: 1.25, up: 1.1, withFish: 0.85, toJump: 0.6, metres: 4.4 };
/** Each a second. */
const RATES = { anchor: 5, closing: 6, opening: 4, offset: 7, pitch: 3.2, lift: 4 };
/** A fight's picture opens quickly to take in cover, and is in no hurry to give it up. */
const FIGHT_RATES = { closing: 2.5, opening: 4.8, offset: 5 };
/** The most that the picture lags the hook by, in half heights. */
const LAG = { lure: 0.3, fish: 0.16 };
/** Scene metres. Once under, it stays until the lure is this shallow, and once up with a fish, until that is this much deeper again. */
const TURNS_BACK = { lure: 0.8, haul: 1.4 };
/** Unless it is a giant, even a shallow fish is fought close to, until it is down to this share of its stamina. */
const TIRING = 0.55;
/** Scene metres. The eye surfaces ahead of a fish this deep as the fight ends, and for a giant's run, to show the skiff dragged after it. */
const SURFACES = { ending: 5.5, run: 4.6 };
/** From this closeness, a fish just under the surface is worth going under for. */
const WORTH_A_LOOK = 0.3;
/** In ranges: how far over the bed the eye keeps, and the most that it climbs to do so. Higher ground is cleared away. */
const BED = { over: 0.08, climb: 0.32 };
/** Kept down by the surface, the picture sinks by this share, and tilts up by the rest. */
const DUCKING = 0.6;

const [lag, middle] = [new Vector3(), new Vector3()];

/** Under water, side on, with the lure and then the fish. It eases where they are on the screen, so they never leave it. */
export class BelowShot implements OverlayShot {
  private readonly current = new CameraPose();
  private readonly goal: BelowFraming = { range: 1, offset: new Vector3(), pitch: 0 };
  private readonly anchor = new Vector3();
  private readonly heading = new Eased();
  private readonly logRange = new Eased();
  private readonly offset = new EasedPoint();
  private readonly pitch = new Eased();
  private readonly wider = new Eased();
  private readonly lift = new Eased();
  private isWanted = false;
  /** The cast that it was following is over, and it holds still until it has faded out. */
  private isSpent = false;
  private lastDepth = 0;

  request({ view, still, seconds }: ShotContext, _beneath: CameraPose, isShown: boolean): ShotRequest {
    const { line } = view.world;
    const { depth } = view.lure;
    const fight = fightOf(view.world);
    const isWet = (isLineOut(view.world) && line.state !== 'flying') || line.state === 'lost';
    const falling = seconds > 0 ? (depth - this.lastDepth) / seconds : 0;
    this.lastDepth = depth;
    this.isSpent = isShown && (this.isSpent || !isWet);
    const isFree = !still && !this.isSpent && view.viewpoint !== 'above';
    const isDeep = depth > (this.isWanted ? TURNS_BACK.lure : WATERLINE_DEPTH);
    const isTempting = closenessOf(descentOf(view.world)?.attention) >= WORTH_A_LOOK;
    this.isWanted = isFree && (fight ? this.staysUnderFor(fight) : isDeep || isTempting);
    const under = Math.min(FADE.under, FADE.metres / Math.max(falling, 1));
    const up = fight ? FADE[isLeaping(fight) ? 'toJump' : 'withFish'] : FADE.up;
    return { isWanted: this.isWanted, fade: fadeOver(this.isWanted ? under : up) };
  }

  pose(context: ShotContext, isCut: boolean): CameraPose {
    if (isCut || !this.isSpent) this.follow(context, isCut ? Infinity : context.seconds, isCut);
    return this.current;
  }

  /** A straight line would rush the last metre to a small fish, so it slows as it nears. */
  blend(picture: CameraPose, pose: CameraPose, share: number): void {
    const ratio = Math.sqrt(pose.position.distanceTo(this.anchor) / picture.position.distanceTo(this.anchor));
    picture.lerp(pose, ratio < 0.999 ? (1 - ratio ** share) / (1 - ratio) : share);
  }

  private staysUnderFor(fight: Fight): boolean {
    if (isLeaping(fight)) return false;
    const { fish, power, move, heading, stamina, fullStamina } = fight;
    const isRunningOut = isGiant(power) && move === 'run' && heading !== 0 && !isMakingForCover(fight);
    const ending = endingOf(fight);
    const shallow = lerp(isRunningOut ? SURFACES.run : WATERLINE_DEPTH, SURFACES.ending, ending);
    if (!this.isWanted) return fish.depth > shallow + TURNS_BACK.haul;
    return fish.depth > shallow || (!isGiant(power) && ending < 0.5 && stamina > TIRING * fullStamina);
  }

  private follow(context: ShotContext, seconds: number, isCut: boolean): void {
    const { view, hook, aspect } = context;
    const { goal, current, anchor } = this;
    const fight = fightOf(view.world);
    const lens = lensFor(aspect, this.wider.toward(widerOf(view, aspect), RATES.pitch, seconds));
    const looking =
      isCut || isLineOut(view.world) ? lookingAlong(view) + lookBackOf(view) : this.heading.value;
    const heading = this.heading.roundTo(looking, TURNING.rate, TURNING.fastest, seconds);
    if (fight) frameFight(context, fight, heading, lens, goal);
    else frameDescent(context, heading, goal);

    const logRange = Math.log(goal.range);
    const isClosing = logRange < this.logRange.value;
    const zooming = (fight ? FIGHT_RATES : RATES)[isClosing ? 'closing' : 'opening'];
    const range = Math.exp(this.logRange.toward(logRange, zooming, seconds));
    const pitch = this.pitch.toward(goal.pitch, RATES.pitch, seconds) * DEGREE;
    lag.subVectors(anchor.lerp(hook, damp(0, 1, RATES.anchor, seconds)), hook);
    const most = (fight ? LAG.fish : LAG.lure) * range * Math.min(lens.tall, lens.wide);
    lag.setLength(most * Math.tanh(lag.length() / most));
    middle
      .copy(hook)
      .add(lag)
      .addScaledVector(this.offset.toward(goal.offset, (fight ? FIGHT_RATES : RATES).offset, seconds), range);

    const eye = current.position.copy(middle);
    advance(eye, heading, -range * Math.cos(pitch));
    eye.y -= range * Math.sin(pitch);
    const { water } = view.world;
    const ground = -bedDepthAt(water, eye.x, eye.z);
    const buried = BED.over + (ground - eye.y) / range;
    eye.y += range * this.lift.toward(clamp(buried, 0, BED.climb + Math.sin(pitch)), RATES.lift, seconds);
    // The climb is eased, and ground may rise faster.
    eye.y = Math.max(eye.y, Math.min(ground, hook.y) + (BED.over / 2) * range);
    const tooHigh = Math.max(
      eye.y + clearOfSurface(range) - surfaceHeight(water, hook.x, hook.z, view.time),
      0,
    );
    eye.y -= tooHigh;
    middle.y -= DUCKING * tooHigh;
    current.lookAt(middle);
    current.fov = lens.fov;
  }
}
