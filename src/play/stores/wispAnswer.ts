import { create } from 'zustand';
import type { Species } from '@/catalogue/types';
import { leadsToAltar, wispTarget } from '@/game/angler/following';
import type { Pursuit } from '@/game/angler/types';
import { marksOffered, type SpeciesMark } from '@/game/fish/marks';
import { bearing, distance } from '@/game/space/body';
import type { Kit, World } from '@/game/world';
import { wrapAngle } from '@/maths/scalar';
import { trueDepthOf } from '@/waters/column';
import type { Lie, Point } from '@/waters/types';
import { onFrame } from '../loop';
import type { Session } from '../Session';

/** What the Wisp would lead her to, and where that lies from her. */
export interface Lead {
  to: 'altar' | 'uncaught' | 'known';
  /** Set for a known fish that could earn marks. */
  offered?: { species: Species; marks: readonly SpeciesMark[] };
  /** Null for the altar. */
  lie: Lie | null;
  /** The true depth at which the fish lies, which is 0 for the altar. */
  depthM: number;
  metres: number;
  /** Radians from her heading, to the right. */
  turn: number;
}

const ANSWER_MS = 7000;

/** Set for a while after the player has asked. */
export const useWispAnswer = create<{ lead: Lead | null }>(() => ({ lead: null }));

let answering: ReturnType<typeof setTimeout> | undefined;
/** Where the angler was bound when the question was asked. The answer lapses once she sets out anew. */
let askedDuring: Pursuit | null = null;

const dropAnswer = (): void => useWispAnswer.setState({ lead: null });

function leadOf(world: World, kit: Kit): Lead | null {
  const { angler, water } = world;
  const wayTo = (point: Point): Pick<Lead, 'metres' | 'turn'> => ({
    metres: distance(angler, point),
    turn: wrapAngle(bearing(angler, point) - angler.heading),
  });
  if (water.altar && leadsToAltar(world, kit))
    return { to: 'altar', lie: null, depthM: 0, ...wayTo(water.altar) };
  const target = wispTarget(world, kit);
  if (!target) return null;
  const { lie, fish } = target;
  const to = kit.caughtSpecies.has(fish.species.id) ? 'known' : 'uncaught';
  const marks = marksOffered(kit, fish);
  const offered = marks.length > 0 ? { species: fish.species, marks } : undefined;
  return { to, offered, lie, depthM: trueDepthOf(water, fish.station.depth), ...wayTo(lie) };
}

export function askWisp({ world, kit }: Session): void {
  useWispAnswer.setState({ lead: leadOf(world, kit) });
  clearTimeout(answering);
  askedDuring = world.angler.pursuit;
  answering = setTimeout(dropAnswer, ANSWER_MS);
}

/** Drops an answer that the angler has acted on, until the returned function is called. */
export function keepAnswerFresh(session: Session): () => void {
  const stops = [
    session.onEvent(({ kind }) => ['arrived', 'summit', 'cast'].includes(kind) && dropAnswer()),
    onFrame(
      'hud',
      () => useWispAnswer.getState().lead && session.world.angler.pursuit !== askedDuring && dropAnswer(),
    ),
  ];
  return () => stops.forEach((stop) => stop());
}
