import { Vector3 } from 'three';
import { blendPose } from '@/game/body';
import { castRange, TAP_RANGE } from '@/game/cast';
import { CATCH_MOMENT_SECONDS } from '@/game/landing';
import { LOSS_KINDS } from '@/game/loss';
import { FULL } from '@/game/meters';
import type { Fight, World } from '@/game/world';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Session } from '@/play/Session';
import { type Action, createCue } from '@/render/heroine/cue';
import { SKIFF } from '@/waters/measures';
import type { Pose } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';
import type { Boat } from './Boat';
import { drawnDepthOf } from './hookedFish';

const SECONDS = { cast: 0.75, strike: 0.45, recoil: 1.1 };
const MOVING = 0.15;
/** How high the lure flies, as a share of the cast's length. */
const ARC = 0.2;
const BITE = { tension: 0.35, dip: 0.12, beat: 22 };
/** The rod nods through a tell, and stays loaded through a move even while the reel runs free. */
const ROD = { least: 0.2, nod: 0.14, nodBeat: 26, inMove: 0.55 };

function fightAction({ beat, reeling }: Fight, phaseTime: number): Action {
  if (phaseTime < SECONDS.strike) return 'strike';
  return reeling && beat !== 'tell' ? 'cranking' : 'bracing';
}

function actionOf({ angler, phase, phaseTime, lure, fight, lastLoss }: World): Action {
  if (angler.stance === 'mantling' && angler.speed === 0) return 'mantling';
  if (fight) return fightAction(fight, phaseTime);
  if (phase === 'landed') return 'lifting';
  if (phase === 'casting' && phaseTime < SECONDS.cast) return 'cast';
  if (phase === 'casting' || phase === 'bite') return 'waiting';
  const loss = phase === 'lost' && lastLoss && LOSS_KINDS[lastLoss];
  if (loss && loss !== 'no-bite' && loss !== 'missed' && phaseTime < SECONDS.recoil) return 'recoil';
  if (lure.windUp !== null) return 'windUp';
  if (angler.speed < MOVING) return 'idle';
  return angler.stance === 'aboard' ? 'sculling' : 'wading';
}

function loadOf({ fight, phase, phaseTime }: World): number {
  if (!fight) return phase === 'bite' ? BITE.tension : 0;
  const load = lerp(ROD.least, 1, fight.tension / FULL);
  if (fight.beat === 'tell') return load + ROD.nod * Math.sin(phaseTime * ROD.nodBeat);
  return fight.beat === 'move' ? Math.max(load, ROD.inMove) : load;
}

/** Turns the state of the world into the heroine's cue. */
export class Director {
  readonly cue = createCue();
  /** The lure, or the mouth of the fish. After a landing it stays where the fish came out. */
  readonly hook = new Vector3();
  private readonly pose: Pose = { x: 0, z: 0, heading: 0 };

  direct(session: Session, boat: Boat, rodTip: Vector3, still: boolean): void {
    const { cue } = this;
    const { world, kit } = session;
    const { angler, lure, phase, phaseTime } = world;
    const pulsing = phase === 'landed' && phaseTime < CATCH_MOMENT_SECONDS && !still;
    const lineIsOut = phase === 'casting' || phase === 'bite' || phase === 'fighting';
    this.stand(session, boat);
    if (lineIsOut) this.placeHook(session, rodTip);

    cue.action = actionOf(world);
    cue.progress =
      cue.action === 'windUp'
        ? smoothstep(TAP_RANGE, kit.rod.castRangeM, castRange(lure.windUp, kit.rod))
        : angler.mantle.progress;
    cue.speed = angler.speed;
    cue.tension = pulsing ? ROD.inMove : loadOf(world);
    cue.lineEnd = lineIsOut || pulsing ? this.hook : null;
    cue.lookAt = cue.lineEnd;
    cue.pulse = pulsing ? phaseTime / CATCH_MOMENT_SECONDS : -1;
    cue.still = still;
  }

  private stand({ world, blend }: Session, boat: Boat): void {
    const { cue } = this;
    const { angler, water } = world;
    const { x, z, heading } = blendPose(angler, blend, this.pose);
    const mantling = angler.stance === 'mantling' && angler.speed === 0;
    const aboard = angler.stance === 'aboard';
    const risen = mantling ? smoothstep(0.15, 0.85, angler.mantle.progress) : Number(aboard);
    cue.position.set(x, lerp(-water.depthAt(x, z), boat.root.position.y + SKIFF.floor, risen), z);
    cue.heading = heading;
    cue.skiff = boat.root.matrixWorld;
    cue.deck = aboard || mantling ? cue.skiff : null;
  }

  private placeHook({ world, blend, time }: Session, rodTip: Vector3): void {
    const { lure, fight, water, phase, phaseTime } = world;
    const { x, z } = blendPose(fight ? fight.fish : lure, blend, this.pose);
    this.hook.set(x, surfaceHeight(water, x, z, time), z);
    if (fight) this.hook.y -= drawnDepthOf(fight, blend);
    if (phase === 'bite') this.hook.y -= BITE.dip * Math.abs(Math.sin((phaseTime * BITE.beat) / 2));
    if (phase !== 'casting' || lure.flight === 1) return;
    const rise = 4 * ARC * this.hook.distanceTo(rodTip) * lure.flight * (1 - lure.flight);
    this.hook.lerp(rodTip, 1 - lure.flight).y += rise;
  }
}
