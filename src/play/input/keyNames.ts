import { create } from 'zustand';
import { KEY_ACTIONS, type KeyAction } from '@/save/keys';
import { useSettings } from '@/save/settings';

interface WithLayout {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** What is printed on each key of the player's keyboard. Chromium says at once; other browsers tell as keys are pressed. */
const usePrinted = create<Partial<Record<string, string>>>(() => ({}));

export function learnKeyNames(): void {
  (navigator as WithLayout).keyboard?.getLayoutMap().then(
    (layout) => usePrinted.setState(Object.fromEntries(layout)),
    // It is refused inside a frame.
    () => undefined,
  );

  addEventListener(
    'keydown',
    ({ code, key, shiftKey, altKey }) => {
      const isNews = /^\S$/u.test(key) && !shiftKey && !altKey && usePrinted.getState()[code] !== key;
      if (isNews) usePrinted.setState({ [code]: key });
    },
    { capture: true },
  );
}

const spelled = (code: string): string =>
  code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');

/** The name of each action's key, as the player's own keyboard shows it. */
export function useKeyNames(): Record<KeyAction, string> {
  const printed = usePrinted();
  const keys = useSettings((settings) => settings.keys);
  const names = KEY_ACTIONS.map((action) => [
    action,
    printed[keys[action]]?.toUpperCase() ?? spelled(keys[action]),
  ]);
  return Object.fromEntries(names) as Record<KeyAction, string>;
}
