import type { ReactElement } from 'react';
import { useHud, type Hud } from '@/play/hud';
import { useProgress } from '@/save/progress';
import type { Progress } from '@/save/schema';
import { formatLength } from '@/ui/format';
import { useHand, type Hand } from '../controls/hand';
import { guidanceFor } from './guidance';
import { cueWords, hookedWords, LOSS_WORDS } from './words';

function announcement(hud: Hud, progress: Progress, hand: Hand): string {
  const { landed, hooked, move, phase, lastLoss } = hud;
  if (landed) {
    const { cursed, species, lengthCm, points, first } = landed;
    const news = `${cursed ? 'Cursed' : 'Caught'}: ${species.name}, ${formatLength(lengthCm).join(' ')}, ${points} points.`;
    return first ? `${news} A new species.` : news;
  }
  if (move) return `${cueWords(move)}.`;
  const { words } = guidanceFor(hud, progress, hand);
  if (hooked) return `${words} ${hookedWords(hooked, progress)}.`;
  if (phase === 'lost' && lastLoss)
    return `${LOSS_WORDS[lastLoss].what}: ${LOSS_WORDS[lastLoss].advice}. ${words}`;
  return words;
}

/** The game, told to a screen reader. */
export function Announcer(): ReactElement {
  const progress = useProgress((state) => state.progress);
  return (
    <p className="unseen" role="status" aria-live="polite">
      {announcement(useHud(), progress, useHand())}
    </p>
  );
}
