import { useState, type ReactElement } from 'react';
import { isReturning } from '@/game/fight/landing';
import { marksOffered } from '@/game/fish/marks';
import { useLogbook, type Entry } from '@/play/stores/logbook';
import { isCaught } from '@/save/collection';
import { soughtMarksOf } from '@/save/marks';
import { useSettings } from '@/save/settings';
import { formatLength } from '@/ui/format';
import { newMarksWords } from '../../fieldGuide/markWords';
import { guidanceFor } from './guidance';
import type { Situation } from './situation';
import { refusalWords, toldRefusal, wantOf } from './tempting';
import { useSituation } from './useSituation';
import { hookedWords, leanWords, lossWords, OFFERS, retryWords, spokenCue } from './words';

/** The fish that follows the lure or has turned from it, and what it wants. */
function suitorNews({ hud, progress, prompts }: Situation): string | undefined {
  const { suitor, stage, floor } = hud;
  const refusal = toldRefusal(hud, progress);
  if (refusal?.fish.picky) {
    const { what, how } = refusalWords(refusal, prompts);
    return `It turned away. ${what}${prompts.assisted ? '' : `: ${how}`}.`;
  }
  if (!suitor || stage !== 'follow') return;
  const { species, picky } = suitor;
  const name = isCaught(progress, species.id) ? species.name : 'Something new';
  const isForMark = marksOffered({ soughtMarks: soughtMarksOf(progress) }, suitor).length > 0;
  const follows = `${name} follows${isForMark ? ', for a mark' : ''}.`;
  if (!picky) return `${follows} It takes anything.`;
  const { what, how } = wantOf(species.appetite, prompts, floor === null);
  return `${follows} ${what}${prompts.assisted ? '' : `: ${how}`}.`;
}

function announcement(situation: Situation, silenced: boolean, entry: Entry | null): string {
  const { hud, progress } = situation;
  const { landed, hooked, move, phase, lastLoss } = hud;
  if (landed && isReturning(landed)) return 'The Leviathan is landed again. It pays nothing, and goes back.';
  if (landed) {
    const { cursed, species, lengthCm, points, first } = landed;
    const news = `${cursed ? 'Cursed' : 'Caught'}: ${species.name}, ${formatLength(lengthCm).join(' ')}, ${points} points.`;
    const marks = newMarksWords(entry?.marks);
    return [news, first && 'A new species.', marks && `${marks}.`].filter(Boolean).join(' ');
  }
  if (move) return spokenCue(hud);
  if (hud.leanAdvice || hud.wanted) return `${leanWords(hud)}.`;
  const { words: line, offer, learned } = guidanceFor(situation);
  // A lean is soon wanted again, so the end of one is a single word.
  if (hud.act && learned && !hud.isOpening) return 'Steady.';
  // Nothing else would tell her that the line ends in a button.
  const words = offer && !silenced ? `${line} Choose ${OFFERS[offer].name}.` : line;
  if (hooked) {
    const { kind, name } = hookedWords(hooked, progress, hud.midnight === 'guardians');
    return `${words} ${kind ? `${kind}: ${name}` : name}.`;
  }
  if (phase !== 'lost' || !lastLoss) return words;
  const { what, advice } = lossWords(lastLoss, hud);
  return `${what}: ${advice}. ${hud.midnight ? retryWords(hud) : words}`;
}

/** In a descent the last words stand until there is news, so that each passing fish does not bring the lesson round again. */
function useWords(situation: Situation, silenced: boolean): string {
  const { hud, lead, refusal } = situation;
  const isSinking = hud.phase === 'casting' && !hud.midnight;
  const [last, setLast] = useState({ words: '', isSinking: false });
  const entry = useLogbook((logbook) => logbook.entry);
  const line = announcement(situation, silenced, entry);
  const isWispFirst =
    !isSinking ||
    !last.isSinking ||
    lead !== null ||
    refusal !== null ||
    guidanceFor(situation).offer !== undefined;
  const words = isWispFirst ? line : (suitorNews(situation) ?? last.words);
  if (words !== last.words || isSinking !== last.isSinking) setLast({ words, isSinking });
  return words;
}

/** The game, told to a screen reader. */
export function Announcer(): ReactElement {
  const silenced = useSettings(({ wisp }) => wisp === 'silent');
  const words = useWords(useSituation(), silenced);
  return (
    <p className="unseen" role="status" aria-live="polite">
      {words}
    </p>
  );
}
