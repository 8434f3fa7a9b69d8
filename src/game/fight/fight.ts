import { hasKnife } from '../altars/carvings';
import { STEP } from '../clock';
import { isChoice } from '../fish/specimen';
import type { Fish } from '../fish/types';
import type { Hands } from '../line/descent';
import { setLine } from '../line/state';
import { distance } from '../space/body';
import type { Kit, World } from '../world';
import { assistedFight } from './assist';
import { gapOf, isMakingForCover, layCourse } from './cover';
import { difficultyOf } from './difficulty';
import { followFish } from './facing';
import { spikeOf } from './force';
import { handlingOf } from './handling';
import { stepHaul } from './haul';
import { land } from './landing';
import { sideOf } from './lean';
import { lose } from './loss';
import { stepMeters } from './meters';
import { advanceBeat, beginRest, isCrossingOpenWater, MOVES, patternOf } from './moves';
import { hasSoftMouth, isGiant, powerOf } from './power';
import { staminaOf } from './stamina';
import { throwBack } from './swims';
import { FULL, limitOf } from './tension';
import { stepLean } from './turning';
import type { Fight, Mistake } from './types';

const STRIKE_TENSION = 20;
const NEGLECT_SECONDS = 10;
/** A mistake that is let pass leaves the tension at this share of the limit, the hook holding, and half the gap to cover. */
const MERCY = { tension: 0.6, hookHold: 45, gap: 0.5 };

/** `direction` is the one that is held at the strike. */
export function setHook(world: World, kit: Kit, fish: Fish, direction: number): void {
  const { tier } = world.water;
  const { cunning, forgives } = difficultyOf({ tier });
  // An encounter sets its own terms.
  const isWily = isChoice(fish) && !world.encounter;
  const power = powerOf(fish, kit.rod.strengthKg);
  const fight: Fight = {
    fish,
    pattern: patternOf(fish.species, tier),
    handling: handlingOf(world.angler, fish),
    power,
    course: null,
    tier,
    prize: isWily && cunning === 1,
    soft: hasSoftMouth(fish.species),
    forgiving: forgives === 'all' || (forgives === 'ordinary' && !isWily),
    tireless: false,
    rod: kit.rod,
    stamina: staminaOf(fish),
    fullStamina: staminaOf(fish),
    spike: spikeOf(world),
    tension: STRIKE_TENSION,
    hookHold: FULL,
    beat: 'rest',
    move: fish.species.moves[0],
    moves: 0,
    undealt: [],
    beatTime: 0,
    beatLength: 0,
    heading: 0,
    lastRun: isGiant(power) ? 'due' : null,
    leaps: false,
    reeling: true,
    lean: 0,
    staleSide: sideOf(direction),
    turned: 0,
    turnSeconds: power.turnSeconds,
    toHaul: 0,
    wound: 0,
    payingOut: 0,
    unreeled: 0,
    fumbled: 0,
    spared: null,
    assisted: false,
  };
  if (fish !== world.encounter?.fish) fight.course = layCourse(world, fight, isWily ? cunning : 0);
  if (world.encounter) world.encounter.beginFight(world, fight);
  else beginRest(world, fight);
  world.events.push({ kind: 'hooked', x: fish.x, z: fish.z });
  setLine(world, { state: 'fighting', time: 0, fight });
}

function mistakeOf(fight: Fight): Mistake | null {
  const { tension, hookHold, course, beat, move, reeling, lean } = fight;
  const isMoving = beat === 'move';
  if (tension === FULL && isMoving && move === 'run' && reeling) return 'heldRun';
  if (tension === FULL) return lean === 0 ? 'overwound' : 'overleaned';
  if (hookHold === 0) return tension > limitOf(fight) ? 'tornMouth' : MOVES[move].mistake;
  if (!course || !isMoving || !isMakingForCover(fight) || gapOf(course) > 0) return null;
  return move === 'dive' && !reeling ? 'freedDive' : 'reachedCover';
}

function spare(world: World, fight: Fight, mistake: Mistake): void {
  const { course } = fight;
  fight.spared = mistake;
  world.events.push({ kind: 'spared' });
  fight.tension = Math.min(fight.tension, MERCY.tension * limitOf(fight));
  fight.hookHold = Math.max(fight.hookHold, MERCY.hookHold);
  if (course) {
    throwBack(course, course.cover.side, Math.max(MERCY.gap * course.cover.fullGap - gapOf(course), 0));
    // Ill luck alone can bring a fish to cover, and must not do so twice.
    if (mistake === 'reachedCover') course.seeks = 0;
  }
  beginRest(world, fight);
}

function takeHands(fight: Fight, { down, side }: Hands): void {
  const direction = sideOf(side);
  // A direction held since the strike counts once it has changed, or when it is the very lean that would save the fish.
  const isNeeded = fight.beat === 'move' && isMakingForCover(fight) && direction === -fight.heading;
  if (direction !== fight.staleSide || isNeeded) fight.staleSide = 0;
  fight.lean = fight.course && fight.staleSide === 0 ? direction : 0;
  fight.reeling = down;
  if (down) fight.unreeled = 0;
  else if (!isCrossingOpenWater(fight)) fight.unreeled += STEP;
}

function moveFish(world: World, kit: Kit, fight: Fight, { side }: Hands): Mistake | null {
  const { fish, course } = fight;
  const lineOut = (): number => Math.hypot(distance(world.angler, fish), fish.depth);
  const before = lineOut();
  if (course) stepHaul(world, fight, course, Boolean(kit.assist));
  const mistake = course ? null : world.encounter?.moveHooked(world, fight, kit.assist ? null : sideOf(side));
  followFish(world, fight);
  fight.payingOut = (lineOut() - before) / STEP;
  return mistake ?? null;
}

export const canCut = ({ line }: World, kit: Kit): boolean => line.state === 'fighting' && hasKnife(kit);

/** The Ghost Knife. */
export function cutLine(world: World, kit: Kit): void {
  if (canCut(world, kit) && !world.encounter?.takesCut(world)) lose(world, 'cut');
}

export function stepFight(world: World, kit: Kit, fight: Fight, hands: Hands): void {
  advanceBeat(world, fight);
  fight.spike = spikeOf(world);
  if (kit.assist) fight.assisted = true;
  takeHands(fight, kit.assist ? assistedFight(fight) : hands);
  stepMeters(world, fight);
  if (fight.course) stepLean(world, fight, fight.course);
  const blunder = moveFish(world, kit, fight, hands);

  const mistake = kit.assist ? null : (blunder ?? mistakeOf(fight));
  if (fight.stamina === 0 && world.encounter?.outlasts(world, fight)) return;
  if (fight.stamina === 0) land(world, kit, fight);
  else if (mistake && fight.forgiving && !fight.spared) spare(world, fight, mistake);
  else if (mistake) lose(world, mistake);
  else if (fight.unreeled >= NEGLECT_SECONDS && !kit.assist) lose(world, 'neglected');
}
