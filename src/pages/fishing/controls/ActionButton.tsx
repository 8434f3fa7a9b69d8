import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { useHud, type Hud } from '@/play/view/hud';
import styles from './ActionButton.module.css';
import { pressName, usePrompts, type Prompts } from './prompts';
import { useActionPresses } from './useActionPresses';

interface Face {
  word: string;
  hint: string;
  /** A press now would be idle, or a mistake. */
  dim?: boolean;
}

function inDescent({ stage, winding, viewpoint }: Hud, prompts: Prompts): Face {
  if (prompts.assisted || viewpoint === 'above') return { word: 'WAIT', hint: '', dim: true };
  if (winding) return prompts.toggles ? { word: 'STOP', hint: 'hold' } : { word: 'WIND', hint: 'held' };
  if (stage === 'nip') return { word: 'WAIT', hint: '', dim: true };
  return { word: 'TWITCH', hint: pressName(prompts) };
}

/** What to do is the cue's to say. The button only names its key, or says how a toggled reel stands. */
function inFight({ cue, easing, reeling }: Hud, { device, mouse, fish, toggles }: Prompts): Face {
  const dim = cue ? cue === 'release' : easing;
  if (toggles) return { word: 'REEL', hint: reeling ? 'running' : 'stopped', dim };
  return { word: 'REEL', hint: device === 'touch' || mouse ? '' : fish, dim };
}

function faceOf(hud: Hud, prompts: Prompts): Face {
  if (hud.phase === 'casting') return inDescent(hud, prompts);
  if (hud.phase === 'fighting') return inFight(hud, prompts);
  if (hud.phase === 'bite') return { word: 'STRIKE', hint: pressName(prompts) };
  return { word: 'CAST', hint: prompts.device === 'touch' ? 'tap' : prompts.fish, dim: hud.climb !== null };
}

/** The round button, which says what a press will do now. */
export function ActionButton({ className }: { className: string }): ReactElement {
  const prompts = usePrompts();
  const { word, hint, dim = false } = useHud(useShallow((hud) => faceOf(hud, prompts)));
  const presses = useActionPresses();
  return (
    <button
      className={`${styles.action} ${className}`}
      data-dim={dim}
      data-yields
      data-repeats
      {...presses}
      onContextMenu={(event) => event.preventDefault()}
    >
      {word}
      <small aria-hidden="true">{hint}</small>
    </button>
  );
}
