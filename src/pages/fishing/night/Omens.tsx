import { createRef, useEffect, useState, type ReactElement } from 'react';
import type { Omen } from '@/game/night/types';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import styles from './Omens.module.css';

const READING_MS = 3600;
/** By then the player knows what a phantom is. */
const PHANTOMS_CAPTIONED = 3;

/** What is captioned, and what only a screen reader is told, since the picture shows it. */
const WORDS: Record<Omen, { seen?: string; heard?: string }> = {
  knock: { seen: 'Something knocks on the hull.' },
  shape: { heard: 'Something long passes at the edge of the light.' },
  phantom: { seen: 'That fish was never there.', heard: 'A phantom comes apart.' },
  shadow: {
    seen: 'A shadow is rising after your fish.',
    heard: 'Keep the tension in the gold band to hold it off.',
  },
};

/** The caption that is showing, which the cue keeps off. */
export const omenCaption = createRef<HTMLParagraphElement>();

/** Captions what the night brings. It speaks apart from the Announcer, whose next cue would wipe it out. */
export function Omens(): ReactElement {
  const { session } = useGame();
  const isClose = useHud((hud) => hud.shadow === 'close');
  const [latest, setLatest] = useState<{ omen: Omen } | null>(null);
  const [phantoms, setPhantoms] = useState(0);
  useEffect(
    () =>
      session.onEvent((event) => {
        if (event.kind === 'omen') setLatest(event);
        if (event.kind === 'omen' && event.omen === 'phantom') setPhantoms((count) => count + 1);
        if (event.kind === 'bite' || event.kind === 'lost') setLatest(null);
      }),
    [session],
  );
  useEffect(() => {
    const timer = setTimeout(setLatest, READING_MS, null);
    return () => clearTimeout(timer);
  }, [latest]);

  const words = latest && WORDS[latest.omen];
  const heard = words?.heard;
  const seen = latest?.omen === 'phantom' && phantoms > PHANTOMS_CAPTIONED ? undefined : words?.seen;
  return (
    <div className={seen ? undefined : 'unseen'} role="log" aria-label="The night" aria-live="polite">
      {seen && (
        <p key={seen} ref={omenCaption} className={styles.omen}>
          {seen}
        </p>
      )}
      {heard && <p className="unseen">{heard}</p>}
      {isClose && <p className="unseen">The shadow is close.</p>}
    </div>
  );
}
