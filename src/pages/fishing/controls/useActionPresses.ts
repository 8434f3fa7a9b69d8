import { useEffect, useRef, type ComponentProps } from 'react';
import { descentOf, phaseOf } from '@/game/line/state';
import { clamp } from '@/maths/scalar';
import { isLineOut } from '@/play/input/lineOut';
import { isCountingIn } from '@/play/stores/countIn';
import { isHeld } from '@/play/stores/pause';
import { useGame } from '@/play/useGame';

/** Pixels that a thumb slides on the button before it gives a direction, and at which it gives all of it. */
const SLIDE = { dead: 14, full: 30 };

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
  /** The thumb that came down with a line out, and where. */
  const thumb = useRef<{ id: number; x: number }>(null);

  function press(holder: number | 'Enter', at: number): void {
    holders.current.add(holder);
    controls.setButton('pointer', true, at);
  }

  // A dialog makes the button inert, so only the window hears a thumb leave it, or come to wait on it.
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const held = holders.current;

    function endSlide(at: number): void {
      thumb.current = null;
      controls.setSide('thumb', 0, at);
    }

    function slide({ pointerId, clientX, timeStamp }: PointerEvent): void {
      if (pointerId !== thumb.current?.id) return;
      const aside = clientX - thumb.current.x;
      const push = clamp((Math.abs(aside) - SLIDE.dead) / (SLIDE.full - SLIDE.dead));
      controls.setSide('thumb', push && Math.sign(aside) * push, timeStamp);
      // A thumb that slides before it has begun to wind only steers, or the lure could not be swum as it sinks.
      const onlySteers =
        push > 0 && phaseOf(session.world) === 'casting' && !descentOf(session.world)?.winding;
      if (onlySteers && held.delete(pointerId) && held.size === 0)
        controls.setButton('pointer', false, timeStamp);
    }

    function forget(): void {
      held.clear();
      endSlide(performance.now());
    }

    function lift(holder: number | 'Enter', at: number): void {
      if (holder === thumb.current?.id) endSlide(at);
      if (held.delete(holder) && held.size === 0) controls.setButton('pointer', false, at);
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
  }, [session, controls]);

  return {
    ref: button,
    onPointerDown(event) {
      if (event.button !== 0) return;
      press(event.pointerId, event.timeStamp);
      if (event.pointerType !== 'mouse' && isLineOut(session.world) && !thumb.current)
        thumb.current = { id: event.pointerId, x: event.clientX };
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
