import { Matrix4, Vector3 } from 'three';
import { TIERS } from '@/catalogue/tiers';
import { TOW_LINE } from '@/game/leviathan/bout';
import { midnightOf } from '@/game/leviathan/Midnight';
import type { Act, Bout, Hazard, Motion } from '@/game/leviathan/types';
import { advance, distance } from '@/game/space/body';
import type { World } from '@/game/world';
import { approach, clamp, damp, ease, wrapAngle } from '@/maths/scalar';
import { motionOf } from '@/play/view/bout';
import type { LakeView } from '@/play/view/LakeView';
import { fallAt, FOOT, LAIR, LANE } from '../chasm/shape';

/** Metres to each unit across, in the tow. */
export const CHANNEL = 6;

/** Seconds: to take the picture over or hand it back, and to bring the skiff round to the moon, after a wait for the land to sink. */
const SECONDS = { blend: 1.6, turn: 2.6, wait: 0.9 };
/** Each a second. */
const RATES = { coasting: 1.2, lair: 1.1, centring: 2, drawing: 3 };
/** Metres. It draws ahead by the line that a run takes, but less and less, so that it is never lost in the distance. */
const FARTHEST_AHEAD = 8;
/** Scene metres down. From here nothing of the air can be seen, so the skiff is put back where the rules have her. */
const OUT_OF_SIGHT = 30;

export const isRide = (act: Act): boolean => act === 'down' || act === 'plunge' || act === 'up';

/** With reduced motion each water has one fixed frame, at its middle. A plunge would flash through them, so it has only the last. */
const fixedPassing = (act: Act, passing: number): number =>
  act === 'plunge' ? TIERS.length - 0.5 : clamp(Math.floor(passing), 0, TIERS.length - 1) + 0.5;

/**
 * Where the fight with the Leviathan is drawn. The rules leave the skiff where she struck, and give each act a track of its own.
 * This gives that track a frame, with x to the right of the screen and -z ahead, and runs it over the sea toward the moon.
 */
export class Track {
  /** The latest, which is kept until the picture has been handed back. */
  bout: Bout | null = null;
  motion: Motion = { along: 0, across: 0, swing: 0, passing: 0, heel: 0 };
  isOn = false;
  isNewAct = false;
  /** The fight has ended far from the skiff's real place, so the picture cannot glide back. */
  hasCut = false;
  /** From the track to the world: as it is now, and as it was at the strike. */
  readonly frame = new Matrix4();
  readonly home = new Matrix4();
  readonly origin = new Vector3();
  heading = 0;
  /** The angler's, at the strike. */
  struckHeading = 0;
  /** Metres that she has been towed, and a second. */
  towed = 0;
  speed = 0;
  /** Metres that it has drawn ahead of its place in the tow. */
  ahead = 0;
  /** The tow's, which outlast it. */
  rocks: readonly Hazard[] = [];
  /** The skiff's x. */
  aside = 0;
  /** In scene metres, of whatever the camera keeps with. */
  depth = 0;
  /** How far it has come out of the chasm's foot into the dark, from 0 to 1. */
  darkness = 0;
  private readonly struckAt = new Vector3();
  private blended = 0;
  private turned = 0;
  private world?: World;

  /** How much of the picture is the fight's, from 0 to 1. */
  get share(): number {
    return ease(this.blended);
  }

  /** How far it has come round to the moon, from 0 to 1. */
  get turn(): number {
    return ease(clamp(this.turned));
  }

  /** -1 on the way down, and 1 on the way up. */
  get way(): number {
    return this.bout?.act === 'up' ? 1 : -1;
  }

  /** The x of what the player steers. */
  get steered(): number {
    return this.bout && isRide(this.bout.act) ? LANE * this.motion.across : this.aside;
  }

  update(view: LakeView, seconds: number, still: boolean): void {
    const bout = midnightOf(view.world)?.bout ?? null;
    const isAway = view.world !== this.world || this.depth > 0 || this.towed > 0;
    this.hasCut = this.isOn && !bout && isAway;
    if (this.hasCut || (bout && !this.isOn)) this.begin(view);
    this.world = view.world;
    this.isNewAct = bout !== null && bout !== this.bout;
    this.isOn = bout !== null;
    const eased = still ? Infinity : seconds;
    this.blended = approach(this.blended, Number(this.isOn), eased / SECONDS.blend);
    this.turned = approach(this.turned, Number(this.isOn), eased / (bout ? SECONDS.turn : SECONDS.blend));
    this.bout = bout ?? (this.blended > 0 ? this.bout : null);
    this.heading = this.struckHeading - wrapAngle(this.struckHeading) * this.turn;
    if (bout) {
      this.motion = motionOf(bout, view.blend);
      this.tow(bout, seconds, still);
      this.drawAhead(view, bout, seconds);
      this.sink(bout, eased, still);
    }
    this.frame.makeRotationY(-this.heading).setPosition(this.origin);
  }

  private begin({ angler }: LakeView): void {
    this.origin.copy(this.struckAt.set(angler.x, 0, angler.z));
    this.struckHeading = angler.heading;
    this.home.makeRotationY(-angler.heading).setPosition(this.struckAt);
    this.blended = this.towed = this.ahead = this.speed = this.aside = this.depth = this.darkness = 0;
    this.turned = this.hasCut ? 0 : -SECONDS.wait / SECONDS.turn;
    this.rocks = [];
  }

  private tow({ act, speed, hazards }: Bout, seconds: number, still: boolean): void {
    const isTow = act === 'tow';
    if (isTow) this.rocks = hazards;
    this.speed = isTow ? speed : damp(this.speed, 0, RATES.coasting, seconds);
    this.aside = isTow ? CHANNEL * this.motion.across : damp(this.aside, 0, RATES.centring, seconds);
    const run = isTow ? this.motion.along - this.towed : this.speed * seconds;
    this.towed += run;
    // With reduced motion the sea stands still, and only the rocks come on.
    if (!still) advance(this.origin, this.heading, run);
    if (this.depth < OUT_OF_SIGHT) return;
    this.origin.copy(this.struckAt);
    this.towed = this.speed = this.aside = 0;
    this.rocks = [];
  }

  private drawAhead({ angler, lure }: LakeView, { act }: Bout, seconds: number): void {
    const taken = act === 'tow' ? Math.max(distance(angler, lure) - TOW_LINE, 0) : 0;
    this.ahead = damp(this.ahead, FARTHEST_AHEAD * Math.tanh(taken / FARTHEST_AHEAD), RATES.drawing, seconds);
  }

  private sink({ act }: Bout, seconds: number, still: boolean): void {
    const { passing } = this.motion;
    this.darkness = damp(this.darkness, Number(act === 'dark'), RATES.lair, seconds);
    const fall = fallAt(still && isRide(act) ? fixedPassing(act, passing) : passing);
    this.depth = act === 'waterline' ? 0 : fall + (LAIR - FOOT) * this.darkness;
  }
}
