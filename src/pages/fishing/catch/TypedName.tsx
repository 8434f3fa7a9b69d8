import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { CATCH_MOMENT_SECONDS } from '@/game/fight/landing';
import { useMotionReduced } from '@/play/stores/motion';
import styles from './TypedName.module.css';

const SIZE_PX = { full: 64, least: 24, step: 2 };

/** 64 px, unless that would overflow the room that the stylesheet gives it. */
function fit(name: HTMLElement): void {
  for (let size = SIZE_PX.full; size >= SIZE_PX.least; size -= SIZE_PX.step) {
    name.style.fontSize = `${size}px`;
    const room = parseFloat(getComputedStyle(name).getPropertyValue('--room'));
    if (name.scrollWidth <= name.clientWidth && !(name.clientHeight > room)) return;
  }
}

/** Every letter is laid out from the start, so nothing shifts as they appear. Then it is one text, which can be translated. */
export function TypedName({ name }: { name: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const [isTyped, setTyped] = useState(false);
  const isMotionReduced = useMotionReduced();

  useLayoutEffect(() => {
    const refit = (): void => void (heading.current && fit(heading.current));
    refit();
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, []);

  return (
    <h2 ref={heading} className={styles.name} aria-label={name}>
      {isTyped || isMotionReduced
        ? name
        : [...name].map((letter, index) => (
            <span
              key={index}
              aria-hidden="true"
              translate="no"
              style={{ animationDuration: `${((index + 1) / name.length) * CATCH_MOMENT_SECONDS}s` }}
              onAnimationEnd={() => index === name.length - 1 && setTyped(true)}
            >
              {letter}
            </span>
          ))}
    </h2>
  );
}
