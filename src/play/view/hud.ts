import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Appetite } from '@/catalogue/types';
import type { ClimbStage, Touch } from '@/game/altars/types';
import { contextOf, type ContextAction } from '@/game/angler/context';
import type { Angler } from '@/game/angler/types';
import { canCut } from '@/game/fight/fight';
import { cueOf, type Answer } from '@/game/fight/moves';
import { FULL, limitOf } from '@/game/fight/tension';
import type { Catch, Fight, LossCause, Mistake, Side } from '@/game/fight/types';
import type { Fish, Specimen } from '@/game/fish/types';
import { bellStateOf, type BellState } from '@/game/leviathan/bell';
import { midnightOf } from '@/game/leviathan/Midnight';
import { STAGE_SECONDS } from '@/game/leviathan/stages';
import type { MidnightStage } from '@/game/leviathan/types';
import { isAimingFar } from '@/game/line/cast';
import { catchOf, descentOf, fightOf, phaseOf, suitorOf } from '@/game/line/state';
import type { Descent, Phase, Refusal, Stage } from '@/game/line/types';
import { depthLabelOf, type DepthLabel, type Outing } from '@/game/night/outing';
import { pursuerOf } from '@/game/night/types';
import type { Kit, World } from '@/game/world';
import { useSettings } from '@/save/settings';
import type { Lie } from '@/waters/types';
import { restLessonOf, shownMoveOf, type RestLesson, type ShownMove } from '../fightLessons';
import { leanAdviceOf, shouldEase, type LeanAdvice } from './advice';
import { boutHudOf, type BoutHud } from './bout';
import type { Moment } from './LakeView';
import { viewpointOf, type Viewpoint } from './viewpoint';

/** What the HUD shows that changes only now and then. It reads the meters from the world, frame by frame. */
export interface Hud extends Outing, BoutHud {
  phase: Phase;
  tier: number;
  depthLabel: DepthLabel;
  stance: Angler['stance'];
  climb: ClimbStage | null;
  touch: Touch | null;
  atDropOff: boolean;
  /** How it stands with "Follow the Wisp". */
  following: 'going' | 'arrived' | null;
  boundForAltar: boolean;
  /** The button has been held for longer than a tap. */
  aiming: boolean;
  /** The lie that the angler is at, which is null in open water. */
  lie: Lie | null;
  viewpoint: Viewpoint;
  /** These are null unless the lure is in the water. `floor` is what has stopped it sinking. */
  action: Appetite | null;
  floor: Descent['floor'];
  winding: boolean;
  suitor: Fish | null;
  stage: Stage | null;
  refusal: Refusal | null;
  context: ContextAction | null;
  hooked: Specimen | null;
  /** The move that is being told or made, and its answer. Both are null while the fish rests. */
  move: ShownMove | null;
  cue: Answer | null;
  /** True during the tell, before the move begins. */
  telling: boolean;
  /** The screen's side to which a run or a dive is going, and that on which cover lies. The Leviathan has neither. */
  heading: Side | 0;
  coverSide: Side | 0;
  leanAdvice: LeanAdvice | null;
  lesson: RestLesson | null;
  reeling: boolean;
  /** The resting fish should be given line. */
  easing: boolean;
  /** The line is about to snap. */
  strained: boolean;
  spared: Mistake | null;
  /** Set while the shadow is after the hooked fish. */
  shadow: 'far' | 'close' | null;
  isShadowChecked: boolean;
  landed: Catch | null;
  /** Stays set until the next landing. */
  lastLoss: LossCause | null;
  canCut: boolean;
  bell: BellState | null;
  midnight: MidnightStage | null;
  /** The Leviathan's round that is on or comes next, and 0 outside midnight. */
  round: number;
  guardiansLeft: number;
  /** Whole seconds for which it will go on sounding, and 0 when it is not. */
  soundingLeft: number;
}

/** The share of the limit, in hundredths, from which the line is about to snap. */
const STRAIN = 88;
/** The nearness from which the shadow is close. */
const CLOSE = 0.7;

export const isStrained = (fight: Fight): boolean => fight.tension >= (STRAIN * limitOf(fight)) / FULL;

function read(world: World, kit: Kit): Hud {
  const { angler, line, outing, water } = world;
  const fight = fightOf(world);
  const midnight = midnightOf(world);
  const descent = descentOf(world);
  const cue = fight && cueOf(fight);
  const shadow = pursuerOf(world.night);
  return {
    phase: phaseOf(world),
    tier: water.tier,
    depthLabel: depthLabelOf(outing, water.tier),
    stance: angler.stance,
    climb: angler.climb && angler.climb.stage,
    touch: angler.climb && angler.climb.touch,
    boundForAltar: angler.pursuit?.lie === null,
    atDropOff: angler.atDropOff,
    following: angler.pursuit && (angler.pursuit.arrived ? 'arrived' : 'going'),
    aiming: isAimingFar(line),
    lie: world.lie,
    viewpoint: viewpointOf(world),
    action: descent && descent.action,
    floor: descent && descent.floor,
    winding: descent?.winding ?? false,
    suitor: suitorOf(world),
    stage: descent?.attention?.stage ?? null,
    refusal: descent && descent.refusal,
    context: contextOf(world),
    hooked: fight && fight.fish,
    cue,
    move: fight && cue && shownMoveOf(fight),
    telling: fight?.beat === 'tell',
    heading: fight?.heading ?? 0,
    coverSide: fight?.course?.cover.side ?? 0,
    leanAdvice: fight && leanAdviceOf(fight),
    lesson: fight && restLessonOf(fight, world, useSettings.getState().practice),
    easing: fight !== null && shouldEase(fight, shadow !== null),
    reeling: fight?.reeling ?? false,
    strained: fight !== null && isStrained(fight),
    spared: fight && fight.spared,
    shadow: shadow && (shadow.nearness < CLOSE ? 'far' : 'close'),
    isShadowChecked: shadow?.checked === 1,
    landed: catchOf(world),
    lastLoss: world.lastLoss,
    canCut: canCut(world, kit),
    bell: bellStateOf(world, kit),
    midnight: midnight && midnight.stage,
    round: midnight?.round ?? 0,
    guardiansLeft: midnight?.guardians.length ?? 0,
    soundingLeft:
      midnight?.stage === 'sounding' ? Math.ceil(STAGE_SECONDS.sounding - (midnight.bout?.time ?? 0)) : 0,
    // These come last because V8 adds every key after a spread the slow way, and this runs each frame.
    ...outing,
    ...boutHudOf(midnight?.bout ?? null, kit.assist),
  };
}

/** Empty until the game is made, which is before any page that reads it is shown. */
export const useHud = create<Hud>(() => ({}) as Hud);

/** React renders only on the frames in which something here has changed. */
export function publishHud({ world, kit }: Pick<Moment, 'world' | 'kit'>): void {
  const hud = read(world, kit);
  if (!shallow(hud, useHud.getState())) useHud.setState(hud);
}
