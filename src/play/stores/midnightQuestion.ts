import { create } from 'zustand';
import type { Species } from '@/catalogue/types';
import { midnightOf } from '@/game/leviathan/Midnight';
import type { World } from '@/game/world';

/** What the player has asked for that would end the midnight: the Bell, the tier of another water, or a species to go after. */
export type MidnightEnd = 'bell' | number | Species;

/** Set until the player has answered. */
export const useMidnightQuestion = create<{ end: MidnightEnd | null }>(() => ({ end: null }));

/** Once the Leviathan is landed or leaving, there is nothing left to lose. */
export function isMidnightAtStake(world: World): boolean {
  const midnight = midnightOf(world);
  return midnight !== null && midnight.stage !== 'landed' && midnight.stage !== 'leaving';
}

export const askToEndMidnight = (end: MidnightEnd): void => useMidnightQuestion.setState({ end });

export const dropMidnightQuestion = (): void => useMidnightQuestion.setState({ end: null });
