import type { Side } from '@/game/fight/types';
import { tierAt } from '@/game/leviathan/depths';
import type { Act, Bout, Motion } from '@/game/leviathan/types';
import { lerp } from '@/maths/scalar';
import type { Viewpoint } from './viewpoint';

/** Where a view should draw the fight with the Leviathan, `blend` of the way through the latest step. */
export const motionOf = ({ was, along, across, swing, passing, heel }: Bout, blend: number): Motion => ({
  along: lerp(was.along, along, blend),
  across: lerp(was.across, across, blend),
  swing: lerp(was.swing, swing, blend),
  passing: lerp(was.passing, passing, blend),
  heel: lerp(was.heel, heel, blend),
});

/** Seconds at the start of an act in which its controls are told. */
const OPENING_SECONDS = 6;
/** In the dark its eyes are hers to read. The way is pointed out only while she learns, or after these seconds. */
const READING_SECONDS = 1.3;

const VIEWPOINTS: Record<Act, Viewpoint> = {
  tow: 'above',
  down: 'below',
  plunge: 'below',
  dark: 'below',
  up: 'below',
  waterline: 'waterline',
};

export const viewpointIn = ({ act }: Bout): Viewpoint => VIEWPOINTS[act];

/** What the HUD shows of the Leviathan on the line. */
export interface BoutHud {
  act: Act | null;
  isOpening: boolean;
  /** The water whose depths the line is in. */
  passingTier: number;
  /** The way that she leans, the way that she should, and whether the screen says so. */
  lean: Side | 0;
  wanted: Side | 0;
  pointsTheWay: boolean;
}

export const boutHudOf = (bout: Bout | null, isAssisted = false): BoutHud => ({
  act: bout && bout.act,
  isOpening: bout !== null && bout.time < OPENING_SECONDS,
  passingTier: tierAt(bout?.passing ?? 0),
  lean: bout?.lean ?? 0,
  wanted: bout && !isAssisted ? bout.wanted : 0,
  pointsTheWay: !bout?.lights?.hasDecoy || bout.lights.time > READING_SECONDS,
});
