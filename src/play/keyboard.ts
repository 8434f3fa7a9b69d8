import { KEY_ACTIONS, type KeyAction } from '@/save/keys';
import { useSettings } from '@/save/settings';
import { sendCommand, setButton, setStick } from './controls';
import { isHeld, useHolds } from './pause';
import { pressBell, pressKnife } from './relics';
import { askWisp } from './wisp';

/** They steer as well, unless she has given one of them another job. */
const ARROWS: Partial<Record<string, KeyAction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

function actionOf(code: string): KeyAction | undefined {
  const { keys } = useSettings.getState();
  return KEY_ACTIONS.find((action) => keys[action] === code) ?? ARROWS[code];
}

/** Plays by keyboard until `signal` aborts. The fishing key always fishes, whatever has the focus: Enter works the HUD. */
export function listenToKeyboard(signal: AbortSignal): void {
  const held = new Map<string, KeyAction>();
  const holding = (action: KeyAction): number => Number([...held.values()].includes(action));

  function report(action: KeyAction, at: number): void {
    if (action === 'fish') setButton('keyboard', holding('fish') > 0, at);
    else setStick(holding('right') - holding('left'), holding('up') - holding('down'), at);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionOf(event.code);
    if (!action || isHeld() || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (action === 'ask') return askWisp();
    if (action === 'bell') return pressBell();
    if (action === 'cut') return pressKnife();
    if (action === 'context' || action === 'release' || action === 'follow')
      return sendCommand({ kind: action });
    held.set(event.code, action);
    report(action, event.timeStamp);
  }

  function lift(code: string, at: number): void {
    const action = held.get(code);
    held.delete(code);
    if (action) report(action, at);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // A button that has the focus is clicked when Space comes up.
    if (held.has(event.code)) event.preventDefault();
    // macOS reports no key as lifted while Command is down.
    for (const code of event.key === 'Meta' ? [...held.keys()] : [event.code]) lift(code, event.timeStamp);
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  signal.addEventListener(
    'abort',
    useHolds.subscribe(() => held.clear()),
  );
}
