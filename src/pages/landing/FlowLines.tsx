import { useId, type ReactElement } from 'react';
import { curve, pathOf, strandsBetween } from '@/ui/beziers';
import styles from './drawings.module.css';

interface FlowLinesProps {
  /** The first and last line, as paths across a 1280 by 800 box. */
  from: string;
  to: string;
  count?: number;
  className?: string;
}

/** Traces the current across a section. */
export function FlowLines({ from, to, count = 4, className = '' }: FlowLinesProps): ReactElement {
  const fading = useId();
  return (
    <svg
      className={`${styles.drawing} ${styles.flow} ${className}`}
      viewBox="0 0 1280 800"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <linearGradient id={fading}>
        <stop stopOpacity="0" />
        <stop offset="0.3" />
        <stop offset="0.7" />
        <stop offset="1" stopOpacity="0" />
      </linearGradient>
      {strandsBetween(curve(from), curve(to), count).map((line, index) => (
        <path key={index} d={pathOf(line)} stroke={`url(#${fading})`} />
      ))}
    </svg>
  );
}
