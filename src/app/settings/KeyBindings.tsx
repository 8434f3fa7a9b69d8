import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useKeyNames } from '@/play/input/keyNames';
import { DEFAULT_KEYS, isReserved, KEY_ACTIONS, rebind, type KeyAction } from '@/save/keys';
import { useSettings } from '@/save/settings';
import styles from './settings.module.css';

const LABELS: Record<KeyAction, string> = {
  fish: 'Cast, strike, reel',
  up: 'Forward',
  left: 'Left',
  down: 'Back',
  right: 'Right',
  context: 'Skiff, dock, anchor',
  release: 'Release a catch',
  follow: 'Follow the Wisp',
  ask: 'Ask the Wisp',
  bell: 'Ring the Bell',
  cut: 'Cut the line',
};
const NOTE = 'Choose an action, then press its new key. If another action has that key, the two swap.';

export function KeyBindings(): ReactElement {
  const names = useKeyNames();
  const [listening, setListening] = useState<KeyAction | null>(null);
  const [refused, setRefused] = useState<string | null>(null);
  /** The key that has just been bound. Coming up, a Space would press the button again. */
  const [settling, setSettling] = useState<string | null>(null);

  function onKeyDown(event: KeyboardEvent): void {
    if (!listening || event.code === 'Tab' || event.repeat) return;
    event.preventDefault();
    const { code, key } = event;
    setRefused(isReserved(code) && code !== 'Escape' ? key : null);
    if (!isReserved(code)) useSettings.setState(({ keys }) => ({ keys: rebind(keys, listening, code) }));
    setSettling(code);
    setListening(null);
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (event.code === settling) event.preventDefault();
    setSettling(null);
  }

  return (
    <fieldset className={styles.choice}>
      <legend className="label aqua">Keys</legend>
      {KEY_ACTIONS.map((action) => (
        <button
          key={action}
          className={styles.binding}
          aria-pressed={listening === action}
          onClick={({ currentTarget }) => {
            // Safari does not focus a button that is clicked.
            currentTarget.focus();
            setListening(action);
          }}
          onBlur={() => setListening(null)}
          onKeyDown={onKeyDown}
          onKeyUp={onKeyUp}
        >
          {LABELS[action]} <kbd>{listening === action ? 'Press a key' : names[action]}</kbd>
        </button>
      ))}
      <button className={styles.binding} onClick={() => useSettings.setState({ keys: DEFAULT_KEYS })}>
        Restore the usual keys
      </button>
      <p role="status">
        {refused ? `${refused} is kept for the menus and the browser. Choose another key.` : NOTE}
      </p>
    </fieldset>
  );
}
