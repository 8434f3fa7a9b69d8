import type { ReactElement } from 'react';
import { GUARDIANS } from '@/game/leviathan/guardians';
import { ROUNDS } from '@/game/leviathan/rounds';
import { STAGE_SECONDS } from '@/game/leviathan/stages';
import { useHud } from '@/play/view/hud';
import { useRelics } from '@/play/stores/relics';
import { giftOf } from '../altar/gifts';
import { ACT_WORDS } from '../midnight/acts';
import type { Situation } from './situation';
import { phrasesFor } from './phrases';
import { useSituation } from './useSituation';

const COUNTDOWN_STEP = 15;

function contestNews({ hud, prompts }: Situation): string {
  const { midnight, round, guardiansLeft, soundingLeft, act } = hud;
  const demand = act && `${ACT_WORDS[act].name}. ${ACT_WORDS[act].asks}.`;
  if (midnight === 'hooked' || act === 'plunge')
    return `The Leviathan: round ${round} of ${ROUNDS.length}. ${demand}`;
  if (midnight === 'guardians') return `Guardians left: ${guardiansLeft}.`;
  if (midnight !== 'sounding') return '';
  const seconds = Math.ceil(soundingLeft / COUNTDOWN_STEP) * COUNTDOWN_STEP;
  if (seconds < STAGE_SECONDS.sounding) return `Outlast it for ${seconds} seconds more.`;
  return `Round won. ${demand} Outlast it for ${seconds} seconds, or ${phrasesFor(prompts).cut} and land ${GUARDIANS} guardians.`;
}

function waking({ progress, prompts }: Situation): string {
  const { news, name, use } = giftOf(progress, prompts);
  return `${news}: ${name}. ${use}`;
}

/** Tells a screen reader the larger news, apart from the Announcer, whose next cue would wipe it out. */
export function Herald(): ReactElement {
  const situation = useSituation();
  const woken = useHud((hud) => hud.touch?.outcome === 'woken');
  const knifeDrawn = useRelics((relics) => relics.knifeDrawn);
  return (
    <div className="unseen" role="log" aria-label="News" aria-live="polite">
      <p>{woken ? waking(situation) : contestNews(situation)}</p>
      <p>{knifeDrawn && 'The Knife is drawn. Press again to cut the line.'}</p>
    </div>
  );
}
