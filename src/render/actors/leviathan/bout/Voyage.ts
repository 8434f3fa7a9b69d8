import { Quaternion, Vector3 } from 'three';
import { damp, wrapAngle } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { HeroineCue } from '@/render/actors/heroine/cue';
import type { Boat } from '@/render/stages/fishing/Boat';
import { SKIFF } from '@/waters/measures';
import type { Pose, Water } from '@/waters/types';
import type { Track } from './Track';

/** Radians. At the waterline she lies nearly side on, with her bow toward its head. In the tow she points the way that she drifts. */
const YAW = { waterline: 1, drifting: 0.3, rate: 4 };
/** Radians that she heels: with a gunwale under, to the angler's lean in the tow, and at a blow. */
const HEEL = { awash: 0.42, leaning: 0.24, struck: 0.3, rate: 6 };
/** Metres that its back lifts her when a gunwale is under, and radians of bow-up trim for each metre a second. */
const LIFT = 0.4;
const TRIM = 0.008;

const [place, ahead] = [new Vector3(), new Vector3()];
const heeling = new Quaternion();

/** Carries the skiff and the angler along the track, away from where the rules have them. */
export class Voyage {
  private readonly pose: Pose = { x: 0, z: 0, heading: 0 };
  private yaw = 0;
  private heel = 0;

  /** `side` is the side that the Leviathan lies on. */
  carry(
    boat: Boat,
    view: LakeView,
    track: Track,
    sea: Water,
    side: number,
    seconds: number,
    still: boolean,
  ): void {
    const { bout, motion, share } = track;
    if (!bout) return;
    const isTow = bout.act === 'tow';
    const yaw = isTow ? YAW.drifting * bout.drift : bout.act === 'down' ? 0 : side * YAW.waterline;
    this.yaw = damp(this.yaw, yaw, YAW.rate, still && track.isNewAct ? Infinity : seconds);
    const since = Math.min(bout.sinceBlow, 3);
    const tossed = HEEL.leaning * bout.lean + HEEL.struck * Math.exp(-3 * since) * Math.sin(9 * since);
    this.heel = damp(this.heel, isTow && !still ? tossed : 0, HEEL.rate, seconds);

    const { x, z } = place.set(track.aside, 0, 0).applyMatrix4(track.frame);
    Object.assign(this.pose, { x, z, heading: this.headingOf(view.skiff, track) });
    boat.float(view, still, this.pose, sea);
    boat.speed = still ? 0 : track.speed;
    boat.root.rotation.x += TRIM * boat.speed;
    boat.root.position.y += share * LIFT * Math.abs(motion.heel);
    // About the line of sight, so that left and right are the screen's.
    heeling.setFromAxisAngle(
      ahead.set(0, 0, -1).transformDirection(track.frame),
      share * (this.heel + HEEL.awash * motion.heel),
    );
    boat.root.quaternion.premultiply(heeling);
    boat.root.updateMatrixWorld();
  }

  /** Stands her in the skiff, wherever that now is. */
  seat(cue: HeroineCue, boat: Boat, view: LakeView, track: Track): void {
    boat.root.localToWorld(cue.position.set(0, SKIFF.floor, 0));
    cue.heading = this.headingOf(view.angler, track);
    cue.lean
      .set(track.isOn ? (track.bout?.lean ?? 0) : 0, 0, 0)
      .applyAxisAngle(place.set(0, 1, 0), -track.heading);
  }

  private headingOf(real: Pose, { heading, struckHeading, share }: Track): number {
    return heading + (1 - share) * wrapAngle(real.heading - struckHeading) + share * this.yaw;
  }
}
