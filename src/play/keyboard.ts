import { sendCommand, setButton, setStick } from './controls';
import { isHeld, useHolds } from './pause';

/** By position, so that the same four keys steer on every layout. */
const STEERING: Record<string, readonly [x: number, y: number]> = {
  KeyW: [0, 1],
  ArrowUp: [0, 1],
  KeyS: [0, -1],
  ArrowDown: [0, -1],
  KeyA: [-1, 0],
  ArrowLeft: [-1, 0],
  KeyD: [1, 0],
  ArrowRight: [1, 0],
};
const COMMANDS: Record<string, 'context' | 'release'> = { KeyE: 'context', KeyR: 'release' };

/** Plays by keyboard until `signal` aborts. Space always fishes, whatever has the focus: Enter works the HUD. */
export function listenToKeyboard(signal: AbortSignal): void {
  const steering = new Set<string>();

  function steer(at: number): void {
    const held = [...steering].map((code) => STEERING[code]);
    const along = (axis: number): number => Math.sign(held.reduce((sum, way) => sum + way[axis], 0));
    setStick(along(0), along(1), at);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, timeStamp, repeat } = event;
    const isOurs = code === 'Space' || code in STEERING || code in COMMANDS;
    if (!isOurs || isHeld() || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (repeat) return;
    if (code === 'Space') setButton('keyboard', true, timeStamp);
    else if (code in COMMANDS) sendCommand({ kind: COMMANDS[code] });
    else {
      steering.add(code);
      steer(timeStamp);
    }
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (event.code === 'Space' && !isHeld()) event.preventDefault();
    if (event.code === 'Space') setButton('keyboard', false, event.timeStamp);
    if (steering.delete(event.code)) steer(event.timeStamp);
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  signal.addEventListener(
    'abort',
    useHolds.subscribe(() => steering.clear()),
  );
}
