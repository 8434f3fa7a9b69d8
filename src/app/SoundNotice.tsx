import { useEffect, useState, type ReactElement } from 'react';
import { useSettings } from '@/save/settings';
import styles from './SoundNotice.module.css';
import { useSoundRefused } from './useSound';

export const SOUND_REFUSED =
  'For sound, press a key, click or tap once. This browser will not start it from a gamepad.';

/** It leaves by itself, since the player may have nothing but the pad. Settings goes on saying it. */
const SHOWN_MS = 10_000;

export function SoundNotice(): ReactElement | null {
  const refused = useSoundRefused();
  const muted = useSettings((settings) => settings.muted);
  const [expired, setExpired] = useState(false);
  const shown = refused && !muted && !expired;

  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setExpired(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  if (!shown) return null;
  return (
    <p className={styles.notice} role="alert">
      {SOUND_REFUSED}
    </p>
  );
}
