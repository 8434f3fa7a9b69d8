/** The codes of the keys that are down. */
export const keysDown = new Set<string>();

function press({ code, metaKey }: KeyboardEvent): void {
  if (!metaKey) keysDown.add(code);
}

function lift({ code, key }: KeyboardEvent): void {
  // macOS reports no key as lifted while Command is down.
  if (key === 'Meta') keysDown.clear();
  else keysDown.delete(code);
}

const forget = (): void => keysDown.clear();

/** It never stops, since a key may go down on another page and be held into the fight. */
export function trackKeysDown(): void {
  addEventListener('keydown', press, { capture: true });
  addEventListener('keyup', lift, { capture: true });
  addEventListener('blur', forget);
}
