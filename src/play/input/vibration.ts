import type { GameEvent } from '@/game/world';
import { useSettings } from '@/save/settings';
import { useInputDevice } from './inputDevice';
import { currentPad } from './pad';

interface Buzz {
  ms: number;
  strength: number;
  /** It uses only a pad's light motor. */
  light?: boolean;
}

/** A phone can vary only the length, so all that comes before a bite is far shorter than one. */
const BUZZES: Partial<Record<GameEvent['kind'], Buzz>> = {
  twitch: { ms: 6, strength: 0.1, light: true },
  nip: { ms: 14, strength: 0.6, light: true },
  noticed: { ms: 24, strength: 0.15, light: true },
  refused: { ms: 40, strength: 0.2 },
  bite: { ms: 160, strength: 0.9 },
  tell: { ms: 45, strength: 0.4 },
  spared: { ms: 140, strength: 0.8 },
  lost: { ms: 200, strength: 1 },
  midnight: { ms: 320, strength: 0.6 },
  landed: { ms: 120, strength: 0.5 },
};

/** Shakes whichever device is in the player's hands, if it can. */
export function vibrate(event: GameEvent): void {
  const buzz = BUZZES[event.kind];
  const isEmpty = event.kind === 'lost' && event.cause === 'noBite';
  if (!buzz || isEmpty || useSettings.getState().vibration === 'off') return;
  const { ms, strength, light } = buzz;
  const device = useInputDevice.getState();
  if (device === 'touch' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
  if (device !== 'gamepad') return;
  const effect = { duration: ms, strongMagnitude: light ? 0 : strength, weakMagnitude: strength };
  void currentPad()?.vibrationActuator?.playEffect('dual-rumble', effect);
}
