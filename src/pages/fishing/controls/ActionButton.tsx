import type { KeyboardEvent, MouseEvent, PointerEvent, ReactElement } from 'react';
import type { Phase } from '@/game/world';
import { setButton } from '@/play/controls';
import { useHud } from '@/play/hud';
import styles from './ActionButton.module.css';
import { usePrompts, type Prompts } from './prompts';

const WORDS: Record<Phase, string> = {
  idle: 'CAST',
  casting: 'STRIKE',
  bite: 'STRIKE',
  fighting: 'REEL',
  landed: 'CAST',
  lost: 'CAST',
};

function hintFor(
  phase: Phase,
  { hand, fish, toggles }: Prompts,
  reeling: boolean,
  releasing: boolean,
): string {
  if (phase === 'casting') return 'wait';
  if (phase !== 'fighting') return hand === 'touch' ? 'tap' : fish;
  if (toggles) return reeling ? 'running' : 'stopped';
  if (releasing) return 'let go';
  return hand === 'touch' ? 'hold' : `hold ${fish}`;
}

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
  const phase = useHud((hud) => hud.phase);
  const reeling = useHud((hud) => hud.reeling);
  const releasing = useHud(({ cue, strained }) => (cue ? cue === 'release' : strained));
  const climbing = useHud((hud) => hud.climb !== null);
  const prompts = usePrompts();
  return (
    <button
      className={`${styles.action} ${className}`}
      data-dim={releasing || climbing || phase === 'casting'}
      data-yields
      onPointerDown={press}
      onPointerUp={lift}
      onPointerCancel={lift}
      onKeyDown={pressByEnter}
      onKeyUp={(event) => event.key === 'Enter' && lift(event)}
      onBlur={lift}
      onClick={tap}
      onContextMenu={(event) => event.preventDefault()}
    >
      {WORDS[phase]}
      <small aria-hidden="true">{hintFor(phase, prompts, reeling, releasing)}</small>
    </button>
  );
}
