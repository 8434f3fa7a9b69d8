import { Matrix4, Vector3 } from 'three';
import { isGoingDown } from '@/game/altars/climb';
import type { Climb } from '@/game/altars/types';
import { LOSS_KINDS } from '@/game/fight/loss';
import { FULL } from '@/game/fight/tension';
import { cueOf } from '@/game/fight/moves';
import type { Fight } from '@/game/fight/types';
import { midnightOf } from '@/game/leviathan/Midnight';
import { castRange, TAP_RANGE } from '@/game/line/cast';
import { descentOf, fightOf, phaseOf } from '@/game/line/state';
import type { Descent } from '@/game/line/types';
import { LOW_SANITY } from '@/game/night/outing';
import { isInCutscene, type World } from '@/game/world';
import { clamp, damp, lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { slackOf } from '@/play/view/lineLoad';
import { faceFrame, FLAME } from '@/render/environment/altar/face';
import { afloatAt, momentOf, MOMENTS, placeAt } from '@/render/environment/altar/route';
import { type Action, type ClimbCue, createCue } from '@/render/actors/heroine/cue';
import { SKIFF } from '@/waters/measures';
import type { Altar } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';
import type { Boat } from './Boat';
import { heightOf } from './hookedFish';

const SECONDS = { cast: 1.45, strike: 0.45, recoil: 1.5 };
/** The share of its flight for which the lure is still drawn on the rod, as that comes over. */
const ON_THE_ROD = 0.52;
/** The weight that takes all her own strength, and the tenfolds under it at which a fish takes none. */
const HEFT = { kg: 40, tenfolds: 2.4 };
/** How afraid she is as sanity first falls low. */
const FIRST_FEAR = 0.55;
const MOVING = 0.15;
/** How high the lure flies, as a share of the cast's length. */
const ARC = 0.2;
const BITE = { tension: 0.35, dip: 0.12, beat: 22 };
/** The load on the rod as the lure is worked. */
const WORKING = { winding: 0.16, twitch: 0.3, nip: 0.22 };
/** How far a slack line's entry lies from the straight way toward the point over the lure, and how fast a line draws taut. */
const SLACK = { entry: 0.6, rate: 5 };
/** The Leviathan's hook is seen from above, where the water is mostly reflection, so it is drawn at this share of its depth. */
const SHALLOWING = 0.35;
/** The rod nods through a tell, and stays loaded through a move even while the reel runs free. */
const ROD = { least: 0.2, nod: 0.14, nodBeat: 26, inMove: 0.55 };
/** Past this load the line turns rose, which it must not while the player is asked to hold. */
const SAFE_LOAD = 0.8;
/** Metres. The angler looks no deeper than this, or she would seem to study her own feet. */
const DEEPEST_GAZE = 1;

const [berth, sight] = [new Vector3(), new Vector3()];

/** An empty lure is on its way up. */
const isHoming = ({ line, lure }: World): boolean => line.state === 'lost' && lure.depth > 0;

function fightAction({ beat, reeling }: Fight, phaseTime: number): Action {
  if (phaseTime < SECONDS.strike) return 'strike';
  return reeling && beat !== 'tell' ? 'cranking' : 'bracing';
}

/** She feels a fish half against her own strength, and half against the rod's. */
const heftOf = ({ fish, power }: Fight): number =>
  clamp(1 + (Math.log10(fish.weightKg / HEFT.kg) + power.heft) / 2 / HEFT.tenfolds);

function actionOf(world: World): Action {
  const { angler, lastLoss } = world;
  const phase = phaseOf(world);
  const phaseTime = world.line.time;
  const fight = fightOf(world);
  const midnight = midnightOf(world);
  if (angler.climb?.stage === 'atop' || midnight?.stage === 'landed') return 'revering';
  if (isInCutscene(world)) return 'watching';
  if (angler.stance === 'mantling' && angler.speed === 0) return 'mantling';
  if (fight) return fightAction(fight, phaseTime);
  if (phase === 'landed') return 'lifting';
  if (descentOf(world)?.winding || isHoming(world)) return 'cranking';
  if (phase === 'casting' && phaseTime < SECONDS.cast) return 'cast';
  if (phase === 'casting' || phase === 'bite') return 'waiting';
  const loss = phase === 'lost' && lastLoss && LOSS_KINDS[lastLoss];
  if (loss && loss !== 'no-bite' && loss !== 'missed' && phaseTime < SECONDS.recoil) return 'recoil';
  if (world.line.state === 'aiming') return 'windUp';
  if (angler.speed < MOVING) return 'idle';
  return angler.stance === 'aboard' || angler.climb ? 'sculling' : 'wading';
}

function workingLoadOf({ winding, hang, attention }: Descent): number {
  if (attention?.stage === 'nip') return WORKING.nip;
  return winding ? WORKING.winding : WORKING.twitch * smoothstep(0.5, 0.8, hang);
}

function loadOf({ line }: World): number {
  if (line.state === 'sinking') return workingLoadOf(line.descent);
  if (line.state !== 'fighting') return line.state === 'biting' ? BITE.tension : 0;
  const { fight } = line;
  const load = Math.min(lerp(ROD.least, 1, fight.tension / FULL), cueOf(fight) === 'hold' ? SAFE_LOAD : 1);
  if (fight.beat === 'tell') return load + ROD.nod * Math.sin(line.time * ROD.nodBeat);
  return fight.beat === 'move' ? Math.max(load, ROD.inMove) : load;
}

/** Turns the state of the world into the heroine's cue. */
export class HeroineCues {
  readonly cue = createCue();
  /** The lure, or the mouth of the fish. After a landing it stays where the fish came out. */
  readonly hook = new Vector3();
  /** The same, but while the lure flies it is already where that will fall. */
  readonly focus = new Vector3();
  /** Where the line in the air ends: at the surface, or at a hook that is not under it. */
  readonly entry = new Vector3();
  /** Whether the line goes on under water. */
  isSunk = false;
  /** From 0, taut, to 1. */
  slack = 1;
  private readonly climb: ClimbCue = { moment: 0, downward: false, rock: new Matrix4(), side: 1 };

  update(view: LakeView, boat: Boat, rodTip: Vector3, seconds: number, still: boolean): void {
    const { cue } = this;
    const { world, kit } = view;
    const { angler, water } = world;
    const phase = phaseOf(world);
    const pulse = still ? null : view.pulse;
    const pulsing = pulse !== null;
    const lineIsOut = phase === 'casting' || phase === 'bite' || phase === 'fighting' || isHoming(world);
    this.stand(view, boat);
    cue.climb = null;
    if (angler.climb && angler.climb.stage !== 'mooring' && water.altar)
      this.followRoute(angler.climb, water.altar, view.blend, boat);
    this.slack = damp(this.slack, smoothstep(0.2, 0, loadOf(world)), SLACK.rate, seconds);
    this.isSunk = false;
    if (lineIsOut) this.placeHook(view, rodTip);

    cue.action = actionOf(world);
    cue.progress =
      cue.action === 'windUp'
        ? smoothstep(TAP_RANGE, kit.rod.castRangeM, castRange(world.line, kit.rod))
        : angler.mantle.progress;
    cue.speed = angler.speed;
    cue.tension = pulsing && cue.action === 'lifting' ? ROD.inMove : loadOf(world);
    this.feel(view);
    const fought = fightOf(world);
    cue.slack = fought && damp(cue.slack ?? 0, slackOf(fought), SLACK.rate, seconds);
    cue.lineEnd = (lineIsOut && view.flight > ON_THE_ROD) || pulsing ? this.entry : null;
    cue.showsLure = !this.isSunk && phase !== 'fighting';
    cue.lookAt = this.sightOf(view) ?? (view.flight < 1 ? this.focus : cue.lineEnd);
    cue.pulse = pulse ?? -1;
    cue.still = still;
  }

  /** The weight of a fish stays with her through its loss or its landing. */
  private feel({ world, right }: LakeView): void {
    const { cue } = this;
    const { sanity } = world.outing;
    const fight = fightOf(world);
    if (fight) cue.heft = heftOf(fight);
    else if (cue.action !== 'recoil' && phaseOf(world) !== 'landed') cue.heft = 0;
    cue.lean.set(Math.sin(right), 0, -Math.cos(right)).multiplyScalar(fight?.lean ?? 0);
    cue.fear = sanity < LOW_SANITY ? lerp(1, FIRST_FEAR, sanity / LOW_SANITY) : 0;
  }

  private stand(view: LakeView, boat: Boat): void {
    const { cue } = this;
    const { angler, water } = view.world;
    const { x, z, heading } = view.angler;
    const mantling = angler.stance === 'mantling' && angler.speed === 0;
    const aboard = angler.stance === 'aboard' || angler.stance === 'climbing';
    const risen = mantling ? smoothstep(0.15, 0.85, angler.mantle.progress) : Number(aboard);
    cue.position.set(x, lerp(-water.depthAt(x, z), boat.root.position.y + SKIFF.floor, risen), z);
    cue.heading = heading;
    cue.skiff = boat.root.matrixWorld;
    cue.deck = aboard || mantling ? cue.skiff : null;
  }

  /** The rules know only roughly where the angler is on the rock. The route knows exactly, and starts from the deck as it rides. */
  private followRoute(climb: Climb, altar: Altar, blend: number, { pose, root }: Boat): void {
    const { cue } = this;
    const moment = momentOf(climb, blend);
    const toRock = wrapAngle(altar.face + Math.PI - pose.heading);
    const rock = faceFrame(altar, this.climb.rock);
    this.climb.moment = moment;
    this.climb.downward = isGoingDown(climb);
    this.climb.side = Math.sign(toRock);
    cue.climb = this.climb;
    placeAt(0, berth).applyMatrix4(rock).sub(root.position).y -= SKIFF.floor;
    placeAt(moment, cue.position).applyMatrix4(rock).addScaledVector(berth, -afloatAt(moment));
    cue.heading = pose.heading + toRock * smoothstep(MOMENTS.rodStowed, MOMENTS.turned, moment);
  }

  /** What the angler cannot take her eyes from. */
  private sightOf(view: LakeView): Vector3 | null {
    const { world } = view;
    const { angler } = world;
    const midnight = midnightOf(world);
    if (angler.climb?.stage === 'atop') return sight.copy(FLAME).applyMatrix4(this.climb.rock);
    if (!midnight || !isInCutscene(world)) return null;
    const { x, z } = view.poseOf(midnight.fish);
    return sight.set(x, -Math.min(midnight.fish.depth, DEEPEST_GAZE), z);
  }

  private placeHook(view: LakeView, rodTip: Vector3): void {
    const { world, time } = view;
    const flight = clamp((view.flight - ON_THE_ROD) / (1 - ON_THE_ROD));
    const { hook, entry } = this;
    const { line } = world;
    const { x, z, depth } = view.lure;
    const surface = surfaceHeight(world.water, x, z, time);
    const isFromAbove = view.viewpoint === 'above';
    hook.set(
      x,
      heightOf(world.water, { x, z }, isFromAbove ? Math.min(depth, depth * SHALLOWING) : depth, time),
      z,
    );
    if (isFromAbove && line.state === 'biting')
      hook.y -= BITE.dip * Math.abs(Math.sin((line.time * BITE.beat) / 2));
    this.focus.copy(hook);
    const rise = 4 * ARC * hook.distanceTo(rodTip) * flight * (1 - flight);
    hook.lerp(rodTip, 1 - flight).y += rise;
    entry.copy(hook);
    this.isSunk = !isFromAbove && depth > 0;
    if (!this.isSunk) return;
    const straight = (surface - hook.y) / Math.max(rodTip.y - hook.y, surface - hook.y + 0.1);
    entry.lerp(rodTip, straight * (1 - SLACK.entry * this.slack));
    entry.y = surfaceHeight(world.water, entry.x, entry.z, time);
  }
}
