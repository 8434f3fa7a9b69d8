import { useRef, type PointerEvent, type ReactElement } from 'react';
import { useGame } from '@/play/useGame';
import styles from './Joystick.module.css';

/** Pixels from the centre: a resting thumb steers nothing, and the knob stops at full speed. */
const THROW = { dead: 5, full: 30 };

export function Joystick({ className }: { className: string }): ReactElement {
  const { controls } = useGame();
  const knob = useRef<HTMLElement>(null);

  function lean(right: number, down: number, at: number): void {
    const reach = Math.hypot(right, down);
    const share = reach < THROW.dead ? 0 : 1 / Math.max(reach, THROW.full);
    controls.setStick('pointer', right * share, -down * share, at);
    knob.current?.style.setProperty(
      'translate',
      `${right * share * THROW.full}px ${down * share * THROW.full}px`,
    );
  }

  function drag({ currentTarget, pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    lean(clientX - left - width / 2, clientY - top - height / 2, timeStamp);
  }

  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  return (
    <div
      className={`${styles.joystick} ${className}`}
      role="img"
      aria-label="Joystick"
      data-yields
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={({ timeStamp }) => lean(0, 0, timeStamp)}
    >
      <i ref={knob} />
    </div>
  );
}
