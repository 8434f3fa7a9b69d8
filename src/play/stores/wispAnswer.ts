import { create } from 'zustand';
import { leadsToAltar, wispTarget } from '@/game/angler/following';
import type { Pursuit } from '@/game/angler/types';
import { bearing, distance } from '@/game/space/body';
import { wrapAngle } from '@/maths/scalar';
import { onFrame } from '../loop';
import type { Session } from '../Session';

/** What the Wisp would lead her to, and where that lies from her. */
export interface Lead {
  to: 'altar' | 'uncaught' | 'known';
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

export function askWisp({ world, kit }: Session): void {
  const fish = wispTarget(world, kit);
  const place = (leadsToAltar(world, kit) && world.water.altar) || fish;
  if (!place) return;
  const to = place !== fish ? 'altar' : kit.caughtSpecies.has(fish.species.id) ? 'known' : 'uncaught';
  const turn = wrapAngle(bearing(world.angler, place) - world.angler.heading);
  useWispAnswer.setState({ lead: { to, metres: distance(world.angler, place), turn } });
  clearTimeout(answering);
  askedDuring = world.angler.pursuit;
  answering = setTimeout(dropAnswer, ANSWER_MS);
}

/** Drops an answer that the angler has acted on, until the returned function is called. */
export function keepAnswerFresh(session: Session): () => void {
  const stops = [
    session.onEvent(({ kind }) => (kind === 'arrived' || kind === 'summit') && dropAnswer()),
    onFrame(
      'hud',
      () => useWispAnswer.getState().lead && session.world.angler.pursuit !== askedDuring && dropAnswer(),
    ),
  ];
  return () => stops.forEach((stop) => stop());
}
