import type { Game } from '../Game';
import { isHeld } from '../stores/pause';
import { pressBell, pressKnife } from '../stores/relics';
import { askWisp } from '../stores/wispAnswer';
import { isPadDown, onPad, type PadButton } from './pad';

const COMMANDS: Partial<Record<PadButton, 'context' | 'release' | 'follow'>> = {
  X: 'context',
  Y: 'release',
  LB: 'follow',
};

const PRESSES: Partial<Record<PadButton, (game: Game) => void>> = {
  RB: ({ session }) => askWisp(session),
  Back: pressBell,
  RS: pressKnife,
};

const isTriggerDown = (): boolean => isPadDown('LT') || isPadDown('RT');

/** Plays the lake by gamepad until the returned function is called. The shell works the menus. */
export function listenToGamepad(game: Game): () => void {
  const { controls } = game;
  if (isTriggerDown()) controls.findButtonDown('gamepad');
  return onPad({
    button(name, down, at) {
      const kind = COMMANDS[name];
      if (name === 'LT' || name === 'RT') {
        if (down || !isTriggerDown()) controls.setButton('gamepad', down, at);
      } else if (down && kind) controls.sendCommand({ kind });
      else if (down && !isHeld()) PRESSES[name]?.(game);
    },
    stick(side, x, y) {
      if (side === 'left') controls.setStick('gamepad', x, y, performance.now());
    },
  });
}
