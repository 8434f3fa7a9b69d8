// The race between the angler and the thing that rises after her fish.
import { lerp, smoothstep } from '@/maths/scalar';
import { STEP } from '../clock';
import { difficultyOf } from '../fight/difficulty';
import { isLeaping } from '../fight/leap';
import { lose } from '../fight/loss';
import { BAND, limitOf } from '../fight/tension';
import type { Fight } from '../fight/types';
import { addFish, removeFish } from '../fish/stock';
import { fightOf } from '../line/state';
import type { Kit, World } from '../world';
import { dreadOf, isDreadful } from './outing';
import { pursuerOf, type Shadow } from './types';

export const FIRST_SHADOW_TIER = 2;
/** The share of fights that it comes to, as dread begins and at its worst. */
const SHARE = { first: 0.25, worst: 0.5 };
/** It passes over a fish that plain pumping would land sooner than this, since it could not be told well ahead. */
const SHORTEST_SECONDS = 6.5;
/** Unchecked, it needs `allowance` of the time that plain pumping does. While the fish moves it comes at `inMove` of its pace. */
const PACE = { allowance: 0.83, inMove: 0.3 };
/** The shares of the limit between which the tension comes to stop it. It has stopped by the foot of the band on the meter. */
const CHECKS = { from: BAND.from, to: BAND.shown[0] };
/** A fish can still be landed while the jaws close. */
export const SHADOW_SECONDS = { strike: 0.8, sinking: 3.5 };
/** The share of the strike after which the fish is lost to sight. */
const ENGULFS = 0.7;

const plainSecondsOf = (fight: Fight): number =>
  (fight.power.seconds * difficultyOf(fight).retrieve) / fight.rod.retrieve;

const isPrey = ({ water, outing, encounter }: World, kit: Kit, fight: Fight): boolean =>
  isDreadful(outing) &&
  water.tier >= FIRST_SHADOW_TIER &&
  kit.caughtSpecies.has(fight.fish.species.id) &&
  !kit.assist &&
  !encounter &&
  plainSecondsOf(fight) >= SHORTEST_SECONDS;

/** It comes at the strike or not at all. */
export function rouseShadow(world: World, kit: Kit, fight: Fight): void {
  const { night, outing } = world;
  if (!isPrey(world, kit, fight)) return;
  night.hunger += lerp(SHARE.first, SHARE.worst, dreadOf(outing)) * night.random.between(0.5, 1.5);
  if (night.hunger < 1) return;
  night.hunger--;
  night.shadow = { fight, stage: 'rising', time: 0, nearness: 0, checked: 0 };
  world.events.push({ kind: 'omen', omen: 'shadow' });
}

function enter({ events }: World, shadow: Shadow, stage: Exclude<Shadow['stage'], 'rising'>): void {
  shadow.stage = stage;
  shadow.time = 0;
  if (stage !== 'fed') events.push({ kind: stage });
}

function rise(world: World, shadow: Shadow): void {
  const { fight } = shadow;
  const isResting = fight.beat === 'rest';
  shadow.checked = isResting ? smoothstep(CHECKS.from, CHECKS.to, fight.tension / limitOf(fight)) : 0;
  const pace = isResting ? 1 - shadow.checked : PACE.inMove;
  shadow.nearness = Math.min(shadow.nearness + (pace * STEP) / (PACE.allowance * plainSecondsOf(fight)), 1);
  if (shadow.nearness === 1 && !isLeaping(fight)) enter(world, shadow, 'striking');
}

function strike(world: World, kit: Kit, shadow: Shadow): void {
  const { fish } = shadow.fight;
  fish.presence = smoothstep(1, ENGULFS, shadow.time / SHADOW_SECONDS.strike);
  if (shadow.time < SHADOW_SECONDS.strike) return;
  enter(world, shadow, 'fed');
  lose(world, 'taken');
  removeFish(world.shoal, fish);
  addFish(world, kit, 1);
}

export function stepShadow(world: World, kit: Kit, shadow: Shadow): void {
  shadow.time += STEP;
  if (!pursuerOf(world.night)) {
    if (shadow.time >= SHADOW_SECONDS.sinking || world.line.state === 'flying') world.night.shadow = null;
  } else if (fightOf(world) !== shadow.fight || kit.assist) enter(world, shadow, 'foiled');
  else if (shadow.stage === 'rising') rise(world, shadow);
  else strike(world, kit, shadow);
}
