import { useSettings } from '@/save/settings';
import { guidanceFor } from './guidance';
import type { Guidance, Situation } from './situation';

/** What the Wisp shows on screen, if anything. It always answers when it is asked. */
export function useWispLine(situation: Situation): Guidance | null {
  const silenced = useSettings(({ wisp }) => wisp === 'silent');
  const { hud, lead, refusal } = situation;
  const guidance = guidanceFor(situation);
  const isAsked = (lead !== null && hud.phase !== 'bite') || refusal !== null;
  return isAsked || !(silenced || guidance.learned) ? guidance : null;
}
