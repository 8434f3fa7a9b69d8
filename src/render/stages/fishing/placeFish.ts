import { Euler, Vector3 } from 'three';
import { STEP } from '@/game/clock';
import type { Fish } from '@/game/fish/types';
import { fightOf } from '@/game/line/state';
import type { World } from '@/game/world';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { LakeView, ShownFish } from '@/play/view/LakeView';
import type { FishBody } from '@/render/actors/fish/types';
import { surfaceHeight } from '@/waters/waves';
import { proportionsOf } from './proportions';
import { drawnDepthOf } from './hookedFish';

/** Metres added to every length, so that a minnow is still a shape, and its tells can be read. */
const LEGIBILITY = { free: 0.45, hooked: 0.7 };
/** A fish that is coming or going is this far under where it swims. */
const FADE_DEPTH = 2.5;
/** Metres that the others sink in a fight, where there is room over the bed, so that the hooked one stands out. */
const GIVING_WAY = { depth: 1.5, overBed: 0.3 };
const STEEPEST = 1.1;

const attitude = new Euler(0, 0, 0, 'YXZ');
const tailward = new Vector3();

function pitchOf(world: World, fish: Fish, depth: number, length: number): number {
  const fight = fightOf(world);
  const climb = Math.atan2((fish.wasDepth - fish.depth) / STEP, Math.max(fish.speed, 0.5));
  const leaping = fish === fight?.fish && fight.beat === 'move' && fight.move === 'jump';
  // It turns about its snout, so a steep dive near the surface would stand its tail in the air.
  const steepestDive = leaping ? STEEPEST : Math.min(Math.asin(clamp(depth / length)), STEEPEST);
  return clamp(climb, -steepestDive, STEEPEST);
}

function freeDepthOf({ world }: LakeView, shown: ShownFish, length: number, givingWay: number): number {
  const { fish } = shown;
  const depth = shown.depth + proportionsOf(fish.species.id).draught * length;
  if (givingWay === 0) return depth;
  const room = world.water.depthAt(fish.x, fish.z) - GIVING_WAY.overBed - depth;
  return depth + givingWay * clamp(room, 0, GIVING_WAY.depth);
}

/** Puts a body where its fish is drawn. `presence` and `givingWay` run from 0 to 1. */
export function placeFish(
  body: FishBody,
  fish: Fish,
  view: LakeView,
  presence: number,
  givingWay: number,
): void {
  const { world, time } = view;
  const shown = view.show(fish);
  const { x, z, heading } = shown;
  const fight = fish === fightOf(world)?.fish ? fightOf(world) : null;
  const hooked = fight ? smoothstep(0, 1, world.line.time) : 0;
  const length = fish.lengthCm / 100 + lerp(LEGIBILITY.free, LEGIBILITY.hooked, hooked);
  const depth = fight
    ? drawnDepthOf(shown)
    : freeDepthOf(view, shown, length, givingWay) + FADE_DEPTH * (1 - presence) ** 2;
  body.length = length * smoothstep(0, 0.4, presence);
  body.visible = presence > 0;
  body.quaternion.setFromEuler(attitude.set(pitchOf(world, fish, depth, length), -heading, 0));
  tailward.set(0, 0, length * proportionsOf(fish.species.id).snoutAhead).applyQuaternion(body.quaternion);
  body.position.set(x, surfaceHeight(world.water, x, z, time) - depth, z).add(tailward);
}
