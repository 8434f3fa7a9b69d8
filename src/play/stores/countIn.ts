import { create } from 'zustand';
import { hasFishOn } from '@/game/line/state';
import type { World } from '@/game/world';

const BEATS = 3;
const BEAT_SECONDS = 0.6;

/** The number on show while a resumed fight waits: 3, 2, 1, and 0 when nothing is being counted. */
export const useCountIn = create<number>(() => 0);

let secondsLeft = 0;

export const countInSeconds = (): number => secondsLeft;

export const isCountingIn = (): boolean => secondsLeft > 0;

function setSecondsLeft(seconds: number): void {
  secondsLeft = Math.max(seconds, 0);
  useCountIn.setState(Math.ceil(secondsLeft / BEAT_SECONDS));
}

export const startCountIn = (): void => setSecondsLeft(BEATS * BEAT_SECONDS);

export const stopCountIn = (): void => setSecondsLeft(0);

export const advanceCountIn = (world: World, seconds: number): void =>
  setSecondsLeft(hasFishOn(world) ? secondsLeft - seconds : 0);
