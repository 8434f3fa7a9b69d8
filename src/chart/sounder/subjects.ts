import type { Course, Fight } from '@/game/fight/types';
import { SWIM_RANGE } from '@/game/line/descent';
import { placeOnPlane } from '@/game/line/plane';
import { descentOf, fightOf } from '@/game/line/state';
import type { Plane, Stage } from '@/game/line/types';
import { lerp } from '@/maths/scalar';
import { coverShareOf, farEndOf } from '@/play/view/fightRoom';
import type { LakeView } from '@/play/view/LakeView';
import { bedDepthAt } from '@/waters/column';
import type { Point, Water } from '@/waters/types';
import type { Extent, Subject } from './Frame';
import type { Section } from './Section';

const ZOOM: Record<Stage, number> = { notice: 1, follow: 1.15, close: 1.4, nip: 1.4, bite: 1.4 };
/** Metres: of cover that are shown, and that are left behind the angler. */
const ROOM = { cover: 0.6, behind: 2 };
const SOUNDING_PITCH = 0.5;

const sounded: Point = { x: 0, z: 0 };

/** The scene depth of the bed under a point of a plane, or `behind` it. */
export function bedAlong(water: Water, plane: Plane, along: number, behind = 0): number {
  const { x, z } = placeOnPlane(plane, along, behind, water, sounded);
  return bedDepthAt(water, x, z);
}

const intoCover = ({ cover }: Course): number => cover.along + cover.side * ROOM.cover;

export function subjectOf({ world, lure, angler }: LakeView, section: Section): Subject {
  const attention = descentOf(world)?.attention;
  const fight = fightOf(world);
  const fish = fight?.fish ?? attention?.fish;
  const along = section.along(lure);
  const held = fish ? [section.along(fish) - (section.facing(fish.heading) * fish.lengthCm) / 100] : [];
  if (fight?.course) held.push(lerp(along, intoCover(fight.course), coverShareOf(fight)));
  return {
    focus: { along, depth: lure.depth },
    anglerAlong: section.along(angler),
    held,
    bedDepth: bedDepthAt(world.water, lure.x, lure.z),
    zoom: attention ? ZOOM[attention.stage] : 1,
  };
}

/** The angler, and everywhere that the lure can go. */
export function columnExtent({ world, angler }: LakeView, section: Section): Extent {
  const her = section.along(angler);
  let depth = 0;
  for (let along = -SWIM_RANGE; along <= SWIM_RANGE; along += SOUNDING_PITCH)
    depth = Math.max(depth, bedAlong(world.water, section, along));
  return {
    from: Math.min(-SWIM_RANGE, her - ROOM.behind),
    to: Math.max(SWIM_RANGE, her + ROOM.behind),
    depth,
  };
}

/** The angler, cover, and the water that the hooked fish may run through. */
export function fightExtent({ angler }: LakeView, section: Section, fight: Fight, course: Course): Extent {
  const her = section.along(angler);
  const ends = [her - ROOM.behind, her + ROOM.behind, intoCover(course), farEndOf(fight, course)];
  return { from: Math.min(...ends), to: Math.max(...ends), depth: course.deepest };
}
