import { KEY_ACTIONS, type KeyAction } from '@/save/keys';
import { useSettings } from '@/save/settings';
import { findButtonDown, sendCommand, setButton, setStick } from './controls';
import { hasFishOn } from './countIn';
import { keysDown, trackKeysDown } from './keysDown';
import { isHeld } from './pause';
import { pressBell, pressKnife } from './relics';
import { askWisp } from './wisp';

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

function reportSteering(at: number): void {
  setStick('keyboard', holding('right') - holding('left'), holding('up') - holding('down'), at);
}

function perform(action: KeyAction): void {
  if (action === 'ask') askWisp();
  else if (action === 'bell') pressBell();
  else if (action === 'cut') pressKnife();
  else if (action === 'context' || action === 'release' || action === 'follow') sendCommand({ kind: action });
}

/** Plays by keyboard until `signal` aborts. The fishing key always fishes, whatever has the focus: Enter works the HUD. */
export function listenToKeyboard(signal: AbortSignal): void {
  /** When the fishing key went down, if that was in a menu. */
  let pressedInMenuAt: number | null = null;

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionOf(event.code);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    // The shell refuses a press that only doubles the last one.
    const isFresh = !event.repeat && !event.defaultPrevented;
    if (!isHeld()) event.preventDefault();
    reportSteering(event.timeStamp);
    if (action !== 'fish') {
      if (isFresh && !isHeld()) perform(action);
    } else if (!isFresh) findButtonDown('keyboard');
    else {
      pressedInMenuAt = isHeld() ? event.timeStamp : null;
      setButton('keyboard', true, event.timeStamp);
    }
  }

  function isForMenu(liftedAt: number): boolean {
    if (!isHeld() || pressedInMenuAt === null) return false;
    return !hasFishOn() || liftedAt - pressedInMenuAt < LONGEST_TAP_MS;
  }

  function onKeyUp(event: KeyboardEvent): void {
    // A button that has the focus is clicked when Space comes up.
    if (actionOf(event.code) === 'fish' && !isForMenu(event.timeStamp)) event.preventDefault();
    if (!holding('fish')) setButton('keyboard', false, event.timeStamp);
    reportSteering(event.timeStamp);
  }

  trackKeysDown();
  if (holding('fish')) findButtonDown('keyboard');
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
}
