import { create } from 'zustand';
import { canCut } from '@/game/fight/fight';
import { bellStateOf, type BellState } from '@/game/leviathan/bell';
import type { Game } from '../Game';
import { askToEndMidnight } from './midnightQuestion';

export type BellRefusal = Exclude<BellState, 'ring' | 'still'>;

interface Relics {
  /** One press has drawn the Knife, and another will cut. */
  knifeDrawn: boolean;
  /** Why the Bell did not sound when it was tried just now. */
  refusal: BellRefusal | null;
}

const AT_REST: Relics = { knifeDrawn: false, refusal: null };
const LINGER_MS = 4000;

export const useRelics = create<Relics>(() => AT_REST);

let lingering: ReturnType<typeof setTimeout> | undefined;

export function stowRelics(): void {
  clearTimeout(lingering);
  useRelics.setState(AT_REST);
}

function linger(change: Partial<Relics>): void {
  stowRelics();
  useRelics.setState(change);
  lingering = setTimeout(stowRelics, LINGER_MS);
}

export function pressBell({ session, controls }: Game): void {
  const state = bellStateOf(session.world, session.kit);
  stowRelics();
  if (state === 'ring') controls.sendCommand({ kind: 'bell' });
  else if (state === 'still') askToEndMidnight('bell');
  else if (state) linger({ refusal: state });
}

/** It takes two presses, so that a stray one never loses a fish. */
export function pressKnife({ session, controls }: Game): void {
  if (!canCut(session.world, session.kit)) return;
  if (!useRelics.getState().knifeDrawn) return linger({ knifeDrawn: true });
  stowRelics();
  controls.sendCommand({ kind: 'cut' });
}
