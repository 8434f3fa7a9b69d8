import { useEffect } from 'react';
import { ignoreDoubleClicks } from './doubleClick';
import { clickForSecondFingers } from './secondFinger';
import { ignoreKeyStutter } from './stutter';

/** On every page and in every dialog, each press that the player means works a control once. */
export function usePresses(): void {
  useEffect(() => {
    const listening = new AbortController();
    clickForSecondFingers(listening.signal);
    ignoreDoubleClicks(listening.signal);
    ignoreKeyStutter(listening.signal);
    return () => listening.abort();
  }, []);
}
