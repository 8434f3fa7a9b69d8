import type { ReactElement } from 'react';
import type { ContextAction } from '@/game/angler/context';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import styles from './capsules.module.css';
import { Key } from './Key';
import { usePrompts } from './prompts';

const LABELS: Record<ContextAction, string> = {
  reelIn: 'Bring it in',
  board: 'Board skiff',
  stepDown: 'Step down',
  rest: 'Rest at dock',
  dropAnchor: 'Drop anchor',
  raiseAnchor: 'Raise anchor',
  climb: 'Climb to the altar',
  skipClimb: 'Skip the climb',
  climbDown: 'Climb down',
};

export function ContextButton({ className }: { className: string }): ReactElement | null {
  const { controls } = useGame();
  const action = useHud((hud) => hud.context);
  const key = usePrompts().context;
  return (
    action && (
      <button
        className={`capsule ${styles.context} ${className}`}
        aria-keyshortcuts={key}
        onClick={() => controls.sendCommand({ kind: 'context' })}
      >
        <Key>{key}</Key>
        {LABELS[action]}
      </button>
    )
  );
}
