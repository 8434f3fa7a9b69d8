import { useEffect, useRef, useState, type ReactElement } from 'react';
import { fightOf } from '@/game/line/state';
import { timesDone, WELL_DONE, type Skill } from '@/play/fightLessons';
import { onFrame } from '@/play/loop';
import { useGame } from '@/play/useGame';
import type { Hud } from '@/play/view/hud';
import { useSettings } from '@/save/settings';
import { useWispLine } from '../guide/useWispLine';
import { useSituation } from '../guide/useSituation';
import { answerWord, leanWords, moveWord } from '../guide/words';
import { BesideHook } from '../hud/BesideHook';
import styles from './Cue.module.css';
import { MoveGlyph } from './MoveGlyph';
import { showShare } from './showShare';

const TURNED_MS = 900;

/** True for a moment after a lean has turned the fish. */
function useJustTurned(): boolean {
  const { session } = useGame();
  const [turn, setTurn] = useState<object | null>(null);
  useEffect(() => session.onEvent((event) => event.kind === 'turned' && setTurn(event)), [session]);
  useEffect(() => {
    const timer = setTimeout(setTurn, TURNED_MS, null);
    return () => clearTimeout(timer);
  }, [turn]);
  return turn !== null;
}

/** The way to lean, which fills as the fish's head comes round. */
function Lean({ hud, isWordless }: { hud: Hud; isWordless: boolean }): ReactElement {
  const { session } = useGame();
  const row = useRef<HTMLParagraphElement>(null);
  useEffect(
    () =>
      onFrame('hud', () => {
        if (row.current) showShare(row.current, '--turned', fightOf(session.world)?.turned ?? 0);
      }),
    [session],
  );
  const turns = hud.leanAdvice === 'turn';
  return (
    <p ref={row} className={styles.lean} data-advice={hud.leanAdvice} data-way={turns ? -hud.heading : 0}>
      {turns && <MoveGlyph move="lean" />}{' '}
      <span className={turns && isWordless ? 'unseen' : undefined}>{leanWords(hud)}</span>
    </p>
  );
}

/** What the fish is doing and what to do about it, with the Wisp's lesson while there is one. */
export function Cue(): ReactElement {
  const situation = useSituation();
  const { hud, practice } = situation;
  const { move, cue, telling, heading, easing, strained, leanAdvice } = hud;
  const shrinks = useSettings(({ cues }) => cues === 'shrink');
  const isMastered = (skill: Skill): boolean => shrinks && timesDone(practice, skill) >= WELL_DONE.wordless;
  const turned = useJustTurned() && !move;
  const isWrong = move ? !telling && hud.reeling !== (cue === 'hold') : strained;
  const isWordless = isMastered(move ?? 'pump') && !isWrong;
  const lesson = useWispLine(situation);

  return (
    <BesideHook isDocked={hud.viewpoint === 'above'}>
      <div
        className={styles.cue}
        data-answer={cue ?? (easing ? 'ease' : 'reel')}
        data-telling={telling}
        data-strained={strained}
      >
        <p className={styles.move} data-way={heading}>
          <MoveGlyph move={move ?? (easing ? 'ease' : 'rest')} />
          <span className={isWordless && !turned ? 'unseen' : undefined}>
            <strong>{turned ? 'TURNED' : moveWord(hud)}:</strong> {answerWord(hud)}
          </span>
        </p>{' '}
        {leanAdvice && <Lean hud={hud} isWordless={isMastered('turn')} />}{' '}
        <p className={styles.lesson} role="note" aria-label="Guidance">
          {lesson?.words}
        </p>
      </div>
    </BesideHook>
  );
}
