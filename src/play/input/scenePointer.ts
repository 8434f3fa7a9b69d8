import { boutOf } from '@/game/leviathan/Midnight';
import type { Bout } from '@/game/leviathan/types';
import { fightOf } from '@/game/line/state';
import { clamp } from '@/maths/scalar';
import type { Game } from '../Game';
import { onFrame } from '../loop';
import { isCountingIn } from '../stores/countIn';
import { isHeld } from '../stores/pause';
import { focusOnScreen } from '../view/focusOnScreen';
import { useMouseInHand } from './inputDevice';
import { isLineOut } from './lineOut';
import { MouseLean } from './MouseLean';
import { toldMoveOf } from './toldMove';

/** Shares of the window's width from the lure: the pointer gives no direction within `dead`, and all of it at `full`. */
const ASIDE = { dead: 0.1, full: 0.18, steered: 0.06 };
/** During play by keys or a pad, the pointer counts only for this long after it has been moved this many pixels. */
const STIRRED = { seconds: 1, pixels: 24 };
/** A last pump that falls just after a loss must not send the angler rowing off. */
const LOSS_GUARD_SECONDS = 1;

function sideOf(x: number): number {
  const share = (x - focusOnScreen.x) / innerWidth;
  const push = clamp((Math.abs(share) - ASIDE.dead) / (ASIDE.full - ASIDE.dead));
  return push && Math.sign(share) * push;
}

/** What she steers past rocks follows the pointer, beyond a narrower dead zone. A lean in one place is taken from the middle of the window. */
function sideIn({ speed }: Bout, x: number): number {
  const share = (x - (speed > 0 ? focusOnScreen.x : innerWidth / 2)) / innerWidth;
  return Math.abs(share) > (speed > 0 ? ASIDE.steered : ASIDE.dead) ? Math.sign(share) : 0;
}

/**
 * With a line out, a press anywhere on `scene` is the button, and a mouse's side of the lure or the fish is the direction.
 * It lasts until the returned function is called.
 */
export function listenToScene({ session, controls }: Game, scene: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const pressing = new Set<number>();
  /** It is not on the scene while it is over a control, or outside the window. */
  const mouse = { x: NaN, isOnScene: false, restingX: NaN, stirred: 0 };
  const lean = new MouseLean();

  function press(event: PointerEvent): void {
    const { world } = session;
    const isOut = isLineOut(world);
    // Otherwise it goes on to steer the angler.
    if (isOut || (world.line.state === 'lost' && world.line.time < LOSS_GUARD_SECONDS))
      event.stopPropagation();
    if (!isOut || event.button !== 0) return;
    pressing.add(event.pointerId);
    // The click may only be bringing the window forward, so it does not cut a count short.
    if (isCountingIn()) controls.findButtonDown('scene');
    else controls.setButton('scene', true, event.timeStamp);
  }

  function lift({ pointerId, timeStamp }: PointerEvent): void {
    if (pressing.delete(pointerId) && pressing.size === 0) controls.setButton('scene', false, timeStamp);
  }

  function letGo(): void {
    pressing.clear();
    mouse.isOnScene = false;
    controls.setButton('scene', false, performance.now());
  }

  function track({ pointerType, target, clientX }: PointerEvent): void {
    mouse.x = clientX;
    mouse.isOnScene = pointerType === 'mouse' && target instanceof Node && scene.contains(target);
    if (Math.abs(clientX - mouse.restingX) < STIRRED.pixels) return;
    if (!Number.isNaN(mouse.restingX)) mouse.stirred = STIRRED.seconds;
    mouse.restingX = clientX;
  }

  function steer(seconds: number, now: number): void {
    mouse.stirred = Math.max(mouse.stirred - seconds, 0);
    const isInUse = useMouseInHand.getState() || mouse.stirred > 0;
    const bout = boutOf(session.world);
    const isSideOn = isLineOut(session.world) && session.view.viewpoint !== 'above';
    // The way to Resume and back is no lean.
    const told = isHeld() || isCountingIn() ? null : toldMoveOf(session.world);
    const leaning = lean.follow(told, mouse.x, focusOnScreen.x, innerWidth);
    const pointed = bout ? sideIn(bout, mouse.x) : fightOf(session.world) ? leaning : sideOf(mouse.x);
    const side = isInUse && (isSideOn || bout) && mouse.isOnScene ? pointed : 0;
    controls.setSide('mouse', side, now);
    const way = side < 0 ? 'left' : side > 0 ? 'right' : 'none';
    if (scene.dataset.side !== way) scene.dataset.side = way;
  }

  scene.addEventListener('pointerdown', press, options);
  scene.addEventListener('pointerleave', () => (mouse.isOnScene = false), { signal: listening.signal });
  addEventListener('pointerdown', track, options);
  addEventListener('pointermove', track, options);
  addEventListener('pointerup', lift, options);
  addEventListener('pointercancel', lift, options);
  addEventListener('keydown', () => (mouse.stirred = 0), options);
  addEventListener('blur', letGo, { signal: listening.signal });
  const leaveLoop = onFrame('devices', steer);
  return () => {
    leaveLoop();
    listening.abort();
    letGo();
  };
}
