import { findButtonDown, sendCommand, setButton, setStick } from './controls';
import { isPadDown, onPad, type PadButton } from './pad';
import { isHeld } from './pause';
import { pressBell, pressKnife } from './relics';
import { askWisp } from './wisp';

const COMMANDS: Partial<Record<PadButton, 'context' | 'release' | 'follow'>> = {
  X: 'context',
  Y: 'release',
  LB: 'follow',
};

const PRESSES: Partial<Record<PadButton, () => void>> = { RB: askWisp, Back: pressBell, RS: pressKnife };

const isTriggerDown = (): boolean => isPadDown('LT') || isPadDown('RT');

/** Plays the lake by gamepad until the returned function is called. The shell works the menus. */
export function listenToGamepad(): () => void {
  if (isTriggerDown()) findButtonDown('gamepad');
  return onPad({
    button(name, down, at) {
      const kind = COMMANDS[name];
      if (name === 'LT' || name === 'RT') {
        if (down || !isTriggerDown()) setButton('gamepad', down, at);
      } else if (down && kind) sendCommand({ kind });
      else if (down && !isHeld()) PRESSES[name]?.();
    },
    stick(side, x, y) {
      if (side === 'left') setStick('gamepad', x, y, performance.now());
    },
  });
}
