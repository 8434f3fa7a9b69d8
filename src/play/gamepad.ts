import { sendCommand, setButton, setStick } from './controls';
import { onPad, type PadButton } from './pad';
import { isHeld } from './pause';
import { pressBell, pressKnife } from './relics';
import { askWisp } from './wisp';

const COMMANDS: Partial<Record<PadButton, 'context' | 'release' | 'follow'>> = {
  X: 'context',
  Y: 'release',
  LB: 'follow',
};

const PRESSES: Partial<Record<PadButton, () => void>> = { RB: askWisp, Back: pressBell, RS: pressKnife };

/** Plays the lake by gamepad until the returned function is called. The shell works the menus. */
export function listenToGamepad(): () => void {
  const triggers = new Set<PadButton>();
  let steering = false;

  return onPad({
    button(name, down, at) {
      const kind = COMMANDS[name];
      if (name === 'LT' || name === 'RT') {
        triggers[down ? 'add' : 'delete'](name);
        setButton('gamepad', triggers.size > 0, at);
      } else if (down && kind) sendCommand({ kind });
      else if (down && !isHeld()) PRESSES[name]?.();
    },
    stick(side, x, y) {
      const pushed = x !== 0 || y !== 0;
      // A stick at rest says nothing, or it would cancel the keys.
      if (side === 'right' || (!pushed && !steering)) return;
      steering = pushed;
      setStick(x, y, performance.now());
    },
  });
}
