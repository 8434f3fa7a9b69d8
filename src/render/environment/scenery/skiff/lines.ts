import type { Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import { SKIFF } from '@/waters/measures';
import { point } from '../shapes/sweep';

/** Shares of the length from the stern, and metres. */
const WIDEST_AT = 0.42;
const TRANSOM_WIDTH = 0.62;
const DRAFT = 0.15;
const BOW_RISE = 0.24;
const STERN_ROCKER = 0.13;
const STEM_RAKE = 0.5;
/** How far round a quarter circle the midship section turns: short of it, so that the sides flare. */
const TURN_OF_BILGE = 1.42;

/** On the forward thwart, where the rod stands while the angler climbs: the seat of its butt, and its elevation toward the bow. */
export const ROD_SOCKET = { seat: point(0.27, 0.4, -0.77), elevation: 1.35 };

function halfBeam(along: number): number {
  const aft = Math.max(1 - along / WIDEST_AT, 0);
  const fore = Math.max((along - WIDEST_AT) / (1 - WIDEST_AT), 0);
  return (SKIFF.beam / 2 - 0.02) * (1 - (1 - TRANSOM_WIDTH) * aft ** 2) * (1 - fore ** 2.5);
}

/** A point of the starboard planking, from stern (0) to stem (1) and from keel (0) to sheer (1). */
export function hullPoint(along: number, girth: number): Vector3 {
  const sheer = SKIFF.gunwale - 0.02 + BOW_RISE * Math.max((along - 0.35) / 0.65, 0) ** 2;
  const keel = -DRAFT + STERN_ROCKER * smoothstep(0.35, -0.1, along);
  const vee = 0.75 * smoothstep(0.55, 1, along);
  const angle = girth * TURN_OF_BILGE;
  const out = lerp(Math.sin(angle) / Math.sin(TURN_OF_BILGE), girth, vee);
  const up = lerp(((1 - Math.cos(angle)) / (1 - Math.cos(TURN_OF_BILGE))) ** 1.25, girth, vee);
  const rake = STEM_RAKE * (1 - up) ** 2 * along ** 4;
  return point(halfBeam(along) * out, lerp(keel, sheer, up), lerp(SKIFF.stern, -SKIFF.bow, along) + rake);
}

/** The point of the planking that stands at height `y`. */
export function hullAtHeight(along: number, y: number): Vector3 {
  let girth = 0.5;
  for (let step = 0.25; step > 0.002; step /= 2) girth += hullPoint(along, girth).y < y ? step : -step;
  return hullPoint(along, girth).setY(y);
}

export const alongOf = (z: number): number => (SKIFF.stern - z) / (SKIFF.stern + SKIFF.bow);

export const onSide = (side: number, at: Vector3): Vector3 => at.setX(at.x * side);
