import { Vector3 } from 'three';
import type { Course, Fight } from '@/game/fight/types';
import { fightOf } from '@/game/line/state';
import { advance } from '@/game/space/body';
import { clamp, DEGREE } from '@/maths/scalar';
import { farEndOf } from '@/play/view/fightRoom';
import { bedDepthAt } from '@/waters/column';
import { CameraPose } from './CameraPose';
import type { Span } from './fightFraming';
import { CUT, type OverlayShot, type ShotContext, type ShotRequest } from './Shot';
import { ANGLER, isLineOut, lensFor, lookingAlong, placeOf, rightOf, SAFE } from './sideOn';

/** Metres: of water that it shows at the least, under the floor, and under a hooked fish for its dives. */
const ROOM = { least: 2.2, floor: 0.3, dive: 2.8 };
/** Degrees added to the lens for each metre of the column, and at most, so that a deep one is not seen from too far to see. */
const WIDER = { aMetre: 0.9, most: 22 };
/** Metres from the plane. */
const FARTHEST = { column: 12, fight: 28 };
/** It cuts when the hook passes this share of the picture. */
const OUTDATED = { across: 0.92, below: 0.8, nearer: 0.45 };

const [hook, middle] = [new Vector3(), new Vector3()];

const spanOf = (places: number[], room: number): Span => ({
  left: Math.min(...places) - room,
  right: Math.max(...places) + room,
});

/** The angler, cover, and the water that the fish may run through. */
const fightSpanOf = (fight: Fight, course: Course, her: number): Span =>
  spanOf([her, course.cover.along - course.along, farEndOf(fight, course) - course.along], ANGLER.wide);

/** With reduced motion: one fixed frame for the whole column, and one for the fight, with the angler at the top of each. */
export class ColumnShot implements OverlayShot {
  private readonly current = new CameraPose();
  private framed = { isFight: false, aspect: 0, heading: 0, range: 0, tall: 0 };

  request({ view, still }: ShotContext): ShotRequest {
    return { isWanted: still && view.viewpoint !== 'above', fade: CUT };
  }

  pose(context: ShotContext, isCut: boolean): CameraPose {
    placeOf(context.view, context.view.lure, hook);
    if (isCut || this.isOutdated(context)) this.frame(context);
    return this.current;
  }

  private isOutdated({ view, aspect }: ShotContext): boolean {
    const { isFight, heading, range, tall } = this.framed;
    const eye = this.current.position;
    if (aspect !== this.framed.aspect) return true;
    if (!isLineOut(view.world)) return false;
    const ahead = rightOf(eye, hook, heading - Math.PI / 2);
    return (
      isFight !== (fightOf(view.world) !== null) ||
      ahead < OUTDATED.nearer * range ||
      Math.abs(rightOf(eye, hook, heading)) > OUTDATED.across * ahead * tall * aspect ||
      eye.y - hook.y > OUTDATED.below * ahead * tall
    );
  }

  private frame({ view, angler, aspect }: ShotContext): void {
    const { current } = this;
    const fight = fightOf(view.world);
    const heading = lookingAlong(view);
    const bed = bedDepthAt(view.world.water, hook.x, hook.z);
    const floor = Math.min(bed, fight ? (fight.course?.deepest ?? ROOM.dive) : view.reach);
    const depth = Math.max(floor, -hook.y, ROOM.least) + ROOM.floor;
    const lens = lensFor(aspect, Math.min(WIDER.aMetre * depth, WIDER.most));
    const byHeight = (ANGLER.tall + depth) / (SAFE.above + SAFE.below) / lens.tall;
    const her = rightOf(hook, angler, heading);
    const { left, right } = fight?.course
      ? fightSpanOf(fight, fight.course, her)
      : spanOf([0, her], ANGLER.wide);
    const byWidth = (right - left) / (2 * SAFE.across * lens.wide);
    const wanted = clamp(byWidth, byHeight, fight ? Infinity : Math.max(byHeight, FARTHEST.column));
    // From any farther the water would hide it all, so the lens widens instead. The plane looks the same by any lens.
    const range = Math.min(wanted, Math.max(FARTHEST.fight, byHeight));
    const tall = (lens.tall * wanted) / range;
    const mostAside = (fight ? 1 : 0.6) * range * tall * aspect;
    middle.copy(hook).setY((ANGLER.tall - depth - (SAFE.above - SAFE.below) * range * tall) / 2);
    advance(middle, heading + Math.PI / 2, clamp((left + right) / 2, -mostAside, mostAside));
    advance(current.position.copy(middle), heading, -range);
    current.aim(heading, 0);
    current.fov = (2 * Math.atan(tall)) / DEGREE;
    this.framed = { isFight: fight !== null, aspect, heading, range, tall };
  }
}
