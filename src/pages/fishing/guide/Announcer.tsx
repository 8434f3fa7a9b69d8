import type { ReactElement } from 'react';
import { isReturning } from '@/game/fight/landing';
import { useSettings } from '@/save/settings';
import { formatLength } from '@/ui/format';
import { guidanceFor } from './guidance';
import type { Situation } from './situation';
import { useSituation } from './useSituation';
import { cueWords, hookedWords, LOSS_WORDS, OFFERS, retryWords, TOO_SOON } from './words';

function announcement(situation: Situation, silenced: boolean): string {
  const { hud, progress } = situation;
  const { landed, hooked, move, phase, lastLoss } = hud;
  if (landed && isReturning(landed)) return 'The Leviathan is landed again. It pays nothing, and goes back.';
  if (landed) {
    const { cursed, species, lengthCm, points, first } = landed;
    const news = `${cursed ? 'Cursed' : 'Caught'}: ${species.name}, ${formatLength(lengthCm).join(' ')}, ${points} points.`;
    return first ? `${news} A new species.` : news;
  }
  if (move) return `${cueWords(move)}.`;
  const { words: line, offer } = guidanceFor(situation);
  // Nothing else would tell her that the line ends in a button.
  const words = offer && !silenced ? `${line} Choose ${OFFERS[offer].name}.` : line;
  if (hooked) return `${words} ${hookedWords(hooked, progress, hud.midnight === 'guardians')}.`;
  if (phase === 'lost' && lastLoss)
    return `${LOSS_WORDS[lastLoss].what}: ${LOSS_WORDS[lastLoss].advice}. ${hud.midnight ? retryWords(hud) : words}`;
  return hud.tooSoon ? `${TOO_SOON.what}: ${TOO_SOON.advice}. ${words}` : words;
}

/** The game, told to a screen reader. */
export function Announcer(): ReactElement {
  const silenced = useSettings(({ wisp }) => wisp === 'silent');
  return (
    <p className="unseen" role="status" aria-live="polite">
      {announcement(useSituation(), silenced)}
    </p>
  );
}
