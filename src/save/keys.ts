/** Keys are stored by position (`KeyboardEvent.code`), so that the same four steer on every layout. */
export const DEFAULT_KEYS = {
  fish: 'Space',
  up: 'KeyW',
  left: 'KeyA',
  down: 'KeyS',
  right: 'KeyD',
  context: 'KeyE',
  release: 'KeyR',
  follow: 'KeyF',
  ask: 'KeyQ',
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type Keys = Record<KeyAction, string>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** Menus need the first three, and the browser takes a key that is pressed with one of the others. */
export const isReserved = (code: string): boolean =>
  /^(Escape|Tab|(Numpad)?Enter|Control|Alt|Meta|F\d|$)/.test(code);

/** An action that had this key takes the other's old one, so that every action always has a key of its own. */
export function rebind(keys: Keys, action: KeyAction, code: string): Keys {
  const displaced = KEY_ACTIONS.find((each) => keys[each] === code) ?? action;
  return { ...keys, [displaced]: keys[action], [action]: code };
}

export function areSound(keys: unknown): boolean {
  const codes = KEY_ACTIONS.map((action) => (keys as Partial<Record<KeyAction, unknown>> | null)?.[action]);
  return (
    codes.every((code) => typeof code === 'string' && !isReserved(code)) &&
    new Set(codes).size === codes.length
  );
}
