import { useEffect, useRef, type ComponentProps } from 'react';
import { hasFishOn } from '@/game/line/state';
import { isCountingIn } from '@/play/stores/countIn';
import { isHeld } from '@/play/stores/pause';
import { useGame } from '@/play/useGame';

function isOver(button: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** The props by which pointers, Enter and screen readers work the round button. */
export function useActionPresses(): ComponentProps<'button'> {
  const { session, controls } = useGame();
  const button = useRef<HTMLButtonElement>(null);
  /** The pointers that hold it, by their ids, and Enter. */
  const holders = useRef(new Set<number | 'Enter'>());

  function press(holder: number | 'Enter', at: number): void {
    holders.current.add(holder);
    controls.setButton('pointer', true, at);
  }

  // A dialog makes the button inert, so only the window hears a thumb leave it, or come to wait on it.
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const held = holders.current;

    function lift(holder: number | 'Enter', at: number): void {
      if (held.delete(holder) && held.size === 0) controls.setButton('pointer', false, at);
    }

    function waitOnButton(event: PointerEvent): void {
      // During the count, the shell keeps from the button a press that comes just where Resume was.
      if (!(isHeld() || isCountingIn()) || !hasFishOn(session.world) || event.button !== 0) return;
      if (!button.current || !isOver(button.current, event)) return;
      held.add(event.pointerId);
      controls.findButtonDown('pointer');
    }

    addEventListener('pointerdown', waitOnButton, options);
    addEventListener('pointerup', ({ pointerId, timeStamp }) => lift(pointerId, timeStamp), options);
    addEventListener('pointercancel', ({ pointerId, timeStamp }) => lift(pointerId, timeStamp), options);
    addEventListener('keyup', ({ key, timeStamp }) => key === 'Enter' && lift(key, timeStamp), options);
    addEventListener('blur', () => held.clear(), { signal: listening.signal });
    return () => listening.abort();
  }, [session, controls]);

  return {
    ref: button,
    onPointerDown(event) {
      if (event.button !== 0) return;
      press(event.pointerId, event.timeStamp);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onKeyDown(event) {
      if (event.key !== 'Enter' || event.defaultPrevented) return;
      event.preventDefault();
      if (!event.repeat) press('Enter', event.timeStamp);
    },
    // A screen reader or a switch clicks without pressing. That is a tap.
    onClick({ detail, timeStamp }) {
      if (detail > 0) return;
      controls.setButton('pointer', true, timeStamp);
      controls.setButton('pointer', false, timeStamp);
    },
  };
}
