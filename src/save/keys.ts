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
  bell: 'KeyB',
  cut: 'KeyC',
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type Keys = Record<KeyAction, string>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

const SPARE_KEYS = [...'VXZNMGHJKLT'].map((letter) => `Key${letter}`);

/** Menus need the first three, and the browser takes a key that is pressed with one of the others. */
export const isReserved = (code: string): boolean =>
  /^(Escape|Tab|(Numpad)?Enter|Control|Alt|Meta|F\d|$)/.test(code);

/** An action that had this key takes the other's old one, so that every action always has a key of its own. */
export function rebind(keys: Keys, action: KeyAction, code: string): Keys {
  const displaced = KEY_ACTIONS.find((each) => keys[each] === code) ?? action;
  return { ...keys, [displaced]: keys[action], [action]: code };
}

/** An action that stored keys do not name takes its usual key or, if she has used that, one that she has left free. */
export function withEveryAction(stored: Record<string, string>): Keys {
  const keys: Partial<Keys> = { ...stored };
  const isFree = (code: string): boolean => !Object.values(keys).includes(code);
  for (const action of KEY_ACTIONS) keys[action] ??= [DEFAULT_KEYS[action], ...SPARE_KEYS].find(isFree);
  return keys as Keys;
}

export function areSound(keys: Keys): boolean {
  const codes = KEY_ACTIONS.map((action) => keys[action]);
  return codes.every((code) => code && !isReserved(code)) && new Set(codes).size === codes.length;
}
