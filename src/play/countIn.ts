import { create } from 'zustand';
import { phaseOf } from '@/game/line/state';
import { game } from './game';

const BEATS = 3;
const BEAT_SECONDS = 0.6;

/** The number on show while a resumed fight waits: 3, 2, 1, and 0 when nothing is being counted. */
export const useCountIn = create<number>(() => 0);

let secondsLeft = 0;

export const countInSeconds = (): number => secondsLeft;

export const isCountingIn = (): boolean => secondsLeft > 0;

/** From the bite to the end of the fight, a moment's inattention loses the fish. */
export const hasFishOn = (): boolean => phaseOf(game.world) === 'bite' || phaseOf(game.world) === 'fighting';

function setSecondsLeft(seconds: number): void {
  secondsLeft = Math.max(seconds, 0);
  useCountIn.setState(Math.ceil(secondsLeft / BEAT_SECONDS));
}

export const startCountIn = (): void => setSecondsLeft(BEATS * BEAT_SECONDS);

export const stopCountIn = (): void => setSecondsLeft(0);

export const advanceCountIn = (seconds: number): void =>
  setSecondsLeft(hasFishOn() ? secondsLeft - seconds : 0);
