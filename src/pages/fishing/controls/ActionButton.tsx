import type { ReactElement } from 'react';
import type { Phase } from '@/game/line/types';
import { useHud } from '@/play/view/hud';
import styles from './ActionButton.module.css';
import { usePrompts, type Prompts } from './prompts';
import { useActionPresses } from './useActionPresses';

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
  { device, fish, toggles }: Prompts,
  reeling: boolean,
  releasing: boolean,
): string {
  if (phase === 'casting') return 'wait';
  if (phase !== 'fighting') return device === 'touch' ? 'tap' : fish;
  if (toggles) return reeling ? 'running' : 'stopped';
  if (releasing) return 'let go';
  return device === 'touch' ? 'hold' : `hold ${fish}`;
}

export function ActionButton({ className }: { className: string }): ReactElement {
  const phase = useHud((hud) => hud.phase);
  const reeling = useHud((hud) => hud.reeling);
  const releasing = useHud(({ cue, strained }) => (cue ? cue === 'release' : strained));
  const climbing = useHud((hud) => hud.climb !== null);
  const prompts = usePrompts();
  const presses = useActionPresses();
  return (
    <button
      className={`${styles.action} ${className}`}
      data-dim={releasing || climbing || phase === 'casting'}
      data-yields
      data-repeats
      {...presses}
      onContextMenu={(event) => event.preventDefault()}
    >
      {WORDS[phase]}
      <small aria-hidden="true">{hintFor(phase, prompts, reeling, releasing)}</small>
    </button>
  );
}
