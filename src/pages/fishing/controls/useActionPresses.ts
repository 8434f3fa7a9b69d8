import { useCallback, useEffect, useRef, type ComponentProps } from 'react';
import { isLineOut } from '@/play/input/lineOut';
import { Thumb } from '@/play/input/Thumb';
import { onFrame } from '@/play/loop';
import { isCountingIn } from '@/play/stores/countIn';
import { isHeld } from '@/play/stores/pause';
import { useGame } from '@/play/useGame';

/** What can hold the button: a pointer, by its id, or Enter. */
type Holder = number | 'Enter';

function isOver(button: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** The props by which pointers, Enter and screen readers work the round button. */
export function useActionPresses(): ComponentProps<'button'> {
  const game = useGame();
  const { session, controls } = game;
  const button = useRef<HTMLButtonElement>(null);
  const holders = useRef(new Set<Holder>());
  /** The one that came down with a line out. */
  const thumb = useRef<Thumb>(null);

  const hold = useCallback(
    (holder: Holder, down: boolean, at: number): void => {
      const held = holders.current;
      if (down) held.add(holder);
      if (down || (held.delete(holder) && held.size === 0)) controls.setButton('pointer', down, at);
    },
    [controls],
  );

  useEffect(() => onFrame('devices', (_, now) => thumb.current?.follow(now)), []);

  // A dialog makes the button inert, so only the window hears a thumb leave it, or come to wait on it.
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const held = holders.current;

    function slide({ pointerId, clientX, timeStamp }: PointerEvent): void {
      if (pointerId === thumb.current?.id) thumb.current.slideTo(clientX, timeStamp);
    }

    function forget(): void {
      held.clear();
      thumb.current = null;
      controls.setSide('thumb', 0, performance.now());
    }

    function lift(holder: Holder, at: number): void {
      if (holder === thumb.current?.id) {
        thumb.current.lift(at);
        thumb.current = null;
      }
      hold(holder, false, at);
    }

    function waitOnButton(event: PointerEvent): void {
      // During the count, the shell keeps from the button a press that comes just where Resume was.
      if (!(isHeld() || isCountingIn()) || !isLineOut(session.world) || event.button !== 0) return;
      if (!button.current || !isOver(button.current, event)) return;
      held.add(event.pointerId);
      controls.findButtonDown('pointer');
    }

    addEventListener('pointerdown', waitOnButton, options);
    addEventListener('pointermove', slide, options);
    addEventListener('pointerup', ({ pointerId, timeStamp }) => lift(pointerId, timeStamp), options);
    addEventListener('pointercancel', ({ pointerId, timeStamp }) => lift(pointerId, timeStamp), options);
    addEventListener('keyup', ({ key, timeStamp }) => key === 'Enter' && lift(key, timeStamp), options);
    addEventListener('blur', forget, { signal: listening.signal });
    return () => listening.abort();
  }, [session, controls, hold]);

  return {
    ref: button,
    onPointerDown({ button: pressed, pointerId, pointerType, clientX, timeStamp, currentTarget }) {
      if (pressed !== 0) return;
      if (pointerType !== 'mouse' && isLineOut(session.world) && !thumb.current) {
        thumb.current = new Thumb(game, pointerId, clientX, (down, at) => hold(pointerId, down, at));
        thumb.current.touch(timeStamp);
      } else hold(pointerId, true, timeStamp);
      currentTarget.setPointerCapture(pointerId);
    },
    onKeyDown(event) {
      if (event.key !== 'Enter' || event.defaultPrevented) return;
      event.preventDefault();
      if (!event.repeat) hold('Enter', true, event.timeStamp);
    },
    // A screen reader or a switch clicks without pressing. That is a tap.
    onClick({ detail, timeStamp }) {
      if (detail > 0) return;
      controls.setButton('pointer', true, timeStamp);
      controls.setButton('pointer', false, timeStamp);
    },
  };
}
