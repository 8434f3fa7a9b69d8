const STUTTER_MS = 400;
/** What each key, and the pad's A, presses when it has the focus. Outside a dialog, Space fishes. */
const PRESSES: Partial<Record<string, string>> = {
  Enter: 'a, button',
  A: 'a, button',
  Space: 'dialog button',
};

let latest: { name: string; control: Element } | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * Told of each press of a key or a pad's button, says whether it only doubles the last. That is so when the first
 * press took its control away, and the second would fall on whatever is there now.
 */
export function isStutter(name: string): boolean {
  if (latest?.name === name && !latest.control.isConnected) return true;
  const pressable = PRESSES[name];
  const control = pressable && document.activeElement?.closest(pressable);
  latest = control ? { name, control } : null;
  clearTimeout(timer);
  timer = setTimeout(() => (latest = null), STUTTER_MS);
  return false;
}

/** Until `signal` aborts, a key that is held or stutters presses one control, once. The rest are marked `defaultPrevented`. */
export function ignoreKeyStutter(signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, repeat, target } = event;
    const pressesOnce = target instanceof Element && target.matches(':is(a, button):not([data-repeats])');
    // A held Escape would close the menu that it has opened.
    if (repeat && (key === 'Escape' || (key === 'Enter' && pressesOnce))) event.preventDefault();
    if (!repeat && code !== '' && isStutter(key === 'Enter' ? key : code)) event.preventDefault();
  }
  addEventListener('keydown', onKeyDown, { signal, capture: true });
}
