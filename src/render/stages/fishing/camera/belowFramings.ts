import { Vector3 } from 'three';
import type { Fight } from '@/game/fight/types';
import { descentOf } from '@/game/line/state';
import type { Attention } from '@/game/line/types';
import { pursuerOf } from '@/game/night/types';
import { advance, distance } from '@/game/space/body';
import { clamp, DEGREE, lerp, smoothstep } from '@/maths/scalar';
import { carriageOf } from '@/play/view/carriage';
import { coverShareOf } from '@/play/view/fightRoom';
import { uprightnessOf } from '@/render/core/uprightness';
import { bedDepthAt } from '@/waters/column';
import { asideOf, remotenessOf, withCover } from './fightFraming';
import type { ShotContext } from './Shot';
import { type Lens, lensFor, placeOf, rightOf, SAFE } from './sideOn';

/** What the camera is after, under water. */
export interface BelowFraming {
  /** Metres from the middle of the picture. */
  range: number;
  /** From the hook to the middle of the picture, in ranges, so that a zoom leaves the hook where it is on the screen. */
  offset: Vector3;
  /** In degrees. */
  pitch: number;
}

/** Metres of water that a sinking lure's picture shows, top to bottom. */
const SINKING = { wide: 6.7, upright: 7.8 };
/** Where the lure is, in half heights above the middle: with water under it, on the floor, and as the camera looks back up. */
const LEAD = { sinking: 0.22, floor: -0.2, lookingUp: -0.18 };
/** The look back at the hull, in degrees, and the scene depth by which it is over: in a shallow water, and over the Abyss. */
const LOOK_UP = { pitch: [9, 35], until: [4.5, 13], beds: [7, 26] } as const;
/** In a fish's lengths. The least and the most that it may come to are in metres. */
const TAKE = { wide: 1.45, upright: 2.35, least: 0.14 };
const FIGHT = { wide: 1.8, upright: 3.1, least: 1.5 };
/** In degrees. */
const FIGHT_PITCH = { least: 5, most: 28 };
/** The share of that range from which a giant is seen when it is far out. */
const REMOTE = 0.85;
const FARTHEST = 9;
/** The shadow needs room: it multiplies the range, which is at least `least` metres, and lifts the fish by `lift` half heights. */
const PURSUED = { range: 1.4, least: 3.6, lift: 0.3 };

const [mouth, tail] = [new Vector3(), new Vector3()];

/** From 0 with no fish to 1 at the take. A lure that is swum past wins no interest, so the way ahead stays in view. */
export function closenessOf(attention: Attention | null | undefined): number {
  if (!attention) return 0;
  if (attention.stage === 'notice') return 0.08;
  return attention.stage === 'follow' ? lerp(0.12, 0.85, attention.interest) : 1;
}

/** A giant is let fill more of the picture, or the water would hide it. */
const rangeFor = (length: number, lengths: number, least: number): number =>
  clamp(lengths * length, least, Math.max(FARTHEST, 0.75 * lengths * length));

function frameSinking({ view, aspect, hook }: ShotContext, heading: number, out: BelowFraming): void {
  const { water, line } = view.world;
  const { tall } = lensFor(aspect);
  const bed = bedDepthAt(water, hook.x, hook.z);
  const { depth } = view.lure;
  const deepness = smoothstep(...LOOK_UP.beds, bed);
  const until = lerp(...LOOK_UP.until, deepness);
  const isRising = line.state === 'lost' || descentOf(view.world)?.winding;
  const lookingUp = smoothstep(until, 0.65 * until, depth);
  const lead = isRising ? LEAD.floor : lerp(LEAD.floor, LEAD.sinking, smoothstep(0.3, 3, bed - depth));
  out.range =
    lerp(SINKING.wide, SINKING.upright, Math.max(uprightnessOf(aspect), lookingUp * deepness)) / 2 / tall;
  out.pitch = lookingUp * lerp(...LOOK_UP.pitch, deepness);
  const up = -lerp(lead, LEAD.lookingUp, lookingUp * deepness) * tall;
  advance(
    out.offset.set(0, up * Math.cos(out.pitch * DEGREE), 0),
    heading,
    -up * Math.sin(out.pitch * DEGREE),
  );
}

/** The lure, and the fish that attends to it, once that is near enough to share the picture. */
export function frameDescent(context: ShotContext, heading: number, out: BelowFraming): void {
  const { view, aspect, hook } = context;
  const attention = descentOf(view.world)?.attention;
  frameSinking(context, heading, out);
  if (!attention) return;
  const lens = lensFor(aspect);
  const closeness = closenessOf(attention);
  const length = attention.fish.lengthCm / 100;
  const shown = view.show(attention.fish);
  placeOf(view, shown, mouth);
  placeOf(view, shown, tail, length);
  const across = [0, rightOf(hook, mouth, heading), rightOf(hook, tail, heading)];
  const [left, right, rise] = [Math.min(...across), Math.max(...across), mouth.y - hook.y];
  const fitting = Math.max(
    (right - left) / (2 * SAFE.across * lens.wide),
    Math.abs(rise) / (2 * SAFE.below * lens.tall),
  );
  const taking = rangeFor(length, lerp(TAKE.wide, TAKE.upright, uprightnessOf(aspect)), TAKE.least);
  const closing = out.range * (taking / out.range) ** closeness;
  out.range = Math.max(closing, Math.min(fitting, Math.max(out.range, taking)));

  const share = smoothstep(0, 0.5, closeness);
  const [mostAside, mostUp] = [0.66 * lens.wide, 0.45 * lens.tall];
  out.offset.setY(lerp(out.offset.y, clamp(rise / 2 / out.range, -mostUp, mostUp), share));
  advance(
    out.offset,
    heading + Math.PI / 2,
    share * clamp((left + right) / 2 / out.range, -mostAside, mostAside),
  );
  out.pitch *= 1 - share;
}

/** The whole fish with the line going up from it, and either its cover or, far behind, the hull. */
export function frameFight(
  { view, aspect }: ShotContext,
  fight: Fight,
  heading: number,
  lens: Lens,
  out: BelowFraming,
): void {
  const length = fight.fish.lengthCm / 100;
  const { facing, climb } = carriageOf(view.world, fight);
  const remoteness = remotenessOf(view, fight);
  const lengths = lerp(FIGHT.wide, FIGHT.upright, uprightnessOf(aspect)) * lerp(1, REMOTE, remoteness);
  const isPursued = pursuerOf(view.world.night) !== null;
  const usual = isPursued
    ? rangeFor(length, PURSUED.range * lengths, PURSUED.least)
    : rangeFor(length, lengths, FIGHT.least);
  const near = (usual * lensFor(aspect).tall) / lens.tall;
  const half = SAFE.across * lens.wide * near;
  // Its body hangs behind its mouth. The hull has the other side of the picture.
  const middle = -0.3 * facing * length * Math.cos(climb) + asideOf(view) * half;
  const alone = half * (1 - coverShareOf(fight));
  const { left, right } = withCover({ left: middle - alone, right: middle + alone }, fight, aspect);
  out.range = Math.max((right - left) / (2 * SAFE.across * lens.wide), near);

  const toHull = Math.atan2(view.lure.depth, Math.hypot(distance(view.angler, view.lure), out.range));
  out.pitch = lerp(
    FIGHT_PITCH.least,
    clamp(toHull / DEGREE, FIGHT_PITCH.least, FIGHT_PITCH.most),
    remoteness,
  );
  out.offset.set(
    0,
    (isPursued ? -PURSUED.lift : 0.04) * lens.tall - (0.35 * length * Math.sin(climb)) / out.range,
    0,
  );
  advance(out.offset, heading + Math.PI / 2, (left + right) / 2 / out.range);
}
