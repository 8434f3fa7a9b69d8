import type { GameEvent } from '@/game/world';
import { useSettings } from '@/save/settings';
import { useInputDevice } from './inputDevice';
import { currentPad } from './pad';

const BUZZES: Partial<Record<GameEvent['kind'], { ms: number; strength: number }>> = {
  bite: { ms: 90, strength: 0.7 },
  tell: { ms: 45, strength: 0.4 },
  spared: { ms: 140, strength: 0.8 },
  lost: { ms: 200, strength: 1 },
  midnight: { ms: 320, strength: 0.6 },
  landed: { ms: 120, strength: 0.5 },
};

/** Shakes whichever device is in her hands, if it can. */
export function vibrate({ kind }: GameEvent): void {
  const buzz = BUZZES[kind];
  if (!buzz || useSettings.getState().vibration === 'off') return;
  const device = useInputDevice.getState();
  if (device === 'touch' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz.ms);
  if (device !== 'gamepad') return;
  const effect = { duration: buzz.ms, strongMagnitude: buzz.strength, weakMagnitude: buzz.strength };
  void currentPad()?.vibrationActuator?.playEffect('dual-rumble', effect);
}
