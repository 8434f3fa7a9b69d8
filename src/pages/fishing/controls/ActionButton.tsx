import type { KeyboardEvent, MouseEvent, PointerEvent, ReactElement } from 'react';
import type { Phase } from '@/game/world';
import { setButton } from '@/play/controls';
import { useHud } from '@/play/hud';
import styles from './ActionButton.module.css';
import { useHand, type Hand } from './hand';

const CAST = { word: 'CAST', keys: 'Space', touch: 'tap' };
const FACES: Record<Phase, { word: string } & Record<Hand, string>> = {
  idle: CAST,
  casting: { word: 'STRIKE', keys: 'wait', touch: 'wait' },
  bite: { word: 'STRIKE', keys: 'Space', touch: 'now' },
  fighting: { word: 'REEL', keys: 'hold Space', touch: 'hold' },
  landed: CAST,
  lost: CAST,
};

const lift = ({ timeStamp }: { timeStamp: number }): void => setButton('pointer', false, timeStamp);

function press(event: PointerEvent): void {
  if (event.button !== 0) return;
  setButton('pointer', true, event.timeStamp);
  event.currentTarget.setPointerCapture(event.pointerId);
}

function pressByEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  if (!event.repeat) setButton('pointer', true, event.timeStamp);
}

/** A screen reader or a switch clicks without pressing. That is a tap. */
function tap(event: MouseEvent): void {
  if (event.detail > 0) return;
  setButton('pointer', true, event.timeStamp);
  lift(event);
}

export function ActionButton({ className }: { className: string }): ReactElement {
  const face = useHud((hud) => FACES[hud.phase]);
  const hand = useHand();
  return (
    <button
      className={`${styles.action} ${className}`}
      onPointerDown={press}
      onPointerUp={lift}
      onPointerCancel={lift}
      onKeyDown={pressByEnter}
      onKeyUp={(event) => event.key === 'Enter' && lift(event)}
      onBlur={lift}
      onClick={tap}
      onContextMenu={(event) => event.preventDefault()}
    >
      {face.word}
      <small aria-hidden="true">{face[hand]}</small>
    </button>
  );
}
