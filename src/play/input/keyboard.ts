import { hasFishOn } from '@/game/line/state';
import { KEY_ACTIONS, type KeyAction } from '@/save/keys';
import { useSettings } from '@/save/settings';
import type { Game } from '../Game';
import { isHeld } from '../stores/pause';
import { pressBell, pressKnife } from '../stores/relics';
import { askWisp } from '../stores/wispAnswer';
import type { Controls } from './Controls';
import { keysDown } from './keysDown';

/** They steer as well, unless she has given one of them another job. */
const ARROWS: Partial<Record<string, KeyAction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** In a fight's menu, the fishing key held for longer than this is waiting to reel, not pressing a button. */
const LONGEST_TAP_MS = 500;

function actionOf(code: string): KeyAction | undefined {
  const { keys } = useSettings.getState();
  return KEY_ACTIONS.find((action) => keys[action] === code) ?? ARROWS[code];
}

const holding = (action: KeyAction): number =>
  Number([...keysDown].some((code) => actionOf(code) === action));

function reportSteering(controls: Controls, at: number): void {
  controls.setStick('keyboard', holding('right') - holding('left'), holding('up') - holding('down'), at);
}

function perform(game: Game, action: KeyAction): void {
  const { session, controls } = game;
  if (action === 'ask') askWisp(session);
  else if (action === 'bell') pressBell(game);
  else if (action === 'cut') pressKnife(game);
  else if (action === 'context' || action === 'release' || action === 'follow')
    controls.sendCommand({ kind: action });
}

/** Plays by keyboard until `signal` aborts. The fishing key always fishes, whatever has the focus: Enter works the HUD. */
export function listenToKeyboard(game: Game, signal: AbortSignal): void {
  const { session, controls } = game;
  /** When the fishing key went down, if that was in a menu. */
  let pressedInMenuAt: number | null = null;

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionOf(event.code);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    // The shell refuses a press that only doubles the last one.
    const isFresh = !event.repeat && !event.defaultPrevented;
    if (!isHeld()) event.preventDefault();
    reportSteering(controls, event.timeStamp);
    if (action !== 'fish') {
      if (isFresh && !isHeld()) perform(game, action);
    } else if (!isFresh) controls.findButtonDown('keyboard');
    else {
      pressedInMenuAt = isHeld() ? event.timeStamp : null;
      controls.setButton('keyboard', true, event.timeStamp);
    }
  }

  function isForMenu(liftedAt: number): boolean {
    if (!isHeld() || pressedInMenuAt === null) return false;
    return !hasFishOn(session.world) || liftedAt - pressedInMenuAt < LONGEST_TAP_MS;
  }

  function onKeyUp(event: KeyboardEvent): void {
    // A button that has the focus is clicked when Space comes up.
    if (actionOf(event.code) === 'fish' && !isForMenu(event.timeStamp)) event.preventDefault();
    if (!holding('fish')) controls.setButton('keyboard', false, event.timeStamp);
    reportSteering(controls, event.timeStamp);
  }

  if (holding('fish')) controls.findButtonDown('keyboard');
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
}
