import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { CATCH_MOMENT_SECONDS } from '@/game/fight/landing';
import { useMotionReduced } from '@/play/stores/motion';
import styles from './TypedName.module.css';

const SIZE_PX = { full: 64, least: 18, step: 2 };

/** A long word may break before these endings, where the stylesheet allows it, and so keep its size. */
const ENDINGS = /(?<=[a-z]{5})(?=(fish|shark|seed|back|mouth|head|nose|mundi|canth|ling)\b)/gi;
const SOFT_HYPHEN = '\u00ad';

/** 64 px, unless that would overflow the room that the catch leaves for its record. */
function fit(name: HTMLElement): void {
  const record = name.parentElement ?? name;
  for (let size = SIZE_PX.full; size >= SIZE_PX.least; size -= SIZE_PX.step) {
    name.style.fontSize = `${size}px`;
    if (name.scrollWidth <= name.clientWidth && record.scrollHeight <= record.clientHeight) return;
  }
}

/** Every letter is laid out from the start, so nothing shifts as they appear. Then it is one text, which can be translated. */
export function TypedName({ name }: { name: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const [isTyped, setTyped] = useState(false);
  const isMotionReduced = useMotionReduced();
  const text = name.replace(ENDINGS, SOFT_HYPHEN);

  useLayoutEffect(() => {
    const refit = (): void => void (heading.current && fit(heading.current));
    refit();
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, []);

  return (
    <h2 ref={heading} className={styles.name} aria-label={name}>
      {isTyped || isMotionReduced
        ? text
        : [...text].map((letter, index) => (
            <span
              key={index}
              aria-hidden="true"
              translate="no"
              style={{ animationDuration: `${((index + 1) / text.length) * CATCH_MOMENT_SECONDS}s` }}
              onAnimationEnd={() => index === text.length - 1 && setTyped(true)}
            >
              {letter}
            </span>
          ))}
    </h2>
  );
}
