import { useLayoutEffect, useRef, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { clamp } from '@/maths/scalar';
import { type Resident, useGallery } from '@/play/stores/gallery';
import { Handles } from './Handles';
import styles from './Pane.module.css';
import { PaneNotices, SillNotices } from './PaneNotices';
import type { Tour } from './useTour';
import { lengthText } from './words';

interface Props {
  tour: Tour;
  isDrawn: boolean;
  className: string;
  children: ReactNode;
}

/** The name under the pointer keeps this far inside the pane. */
const TAG_MARGIN = 130;

/** The part of the page that is left clear for the tank. It tells the scene where it is, and takes the pointer for it. */
export function Pane({ tour, isDrawn, className, children }: Props): ReactElement {
  const { residents, chosen, inspect } = tour;
  const glass = useRef<HTMLDivElement>(null);
  const controls = useGallery((state) => state.controls);
  const [tag, setTag] = useState<{ resident: Resident; left: number; top: number } | null>(null);

  useLayoutEffect(() => {
    const pane = glass.current;
    if (!pane) return;
    const measure = (): void =>
      useGallery.setState({ pane, frame: pane.getBoundingClientRect(), aspect: innerWidth / innerHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(pane);
    observer.observe(document.documentElement);
    measure();
    return () => {
      observer.disconnect();
      useGallery.setState({ pane: null });
    };
  }, []);

  function residentAt({ clientX, clientY }: MouseEvent): Resident | undefined {
    const key = chosen ? null : controls?.fishAt(clientX, clientY);
    return key ? residents.find((each) => each.key === key) : undefined;
  }

  function point(event: MouseEvent): void {
    const resident = residentAt(event);
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const across = clamp(event.clientX - left, TAG_MARGIN, width - TAG_MARGIN);
    setTag(resident ? { resident, left: across, top: event.clientY - top } : null);
  }

  function choose(event: MouseEvent): void {
    // A fish that has swum from under a still pointer is still the one whose name is showing.
    const resident = residentAt(event) ?? tag?.resident;
    setTag(null);
    if (resident) inspect(resident.species, resident.key);
    else if (!chosen) controls?.feed({ x: event.clientX, y: event.clientY });
  }

  return (
    <div className={`${styles.pane} ${className}`}>
      <div
        ref={glass}
        role="presentation"
        className={styles.glass}
        data-pointer={chosen && !isDrawn ? 'turns' : tag && 'chooses'}
        onPointerMove={point}
        onPointerLeave={() => setTag(null)}
        onClick={choose}
      >
        {children}
      </div>
      {tag && !chosen && (
        <p className={styles.tag} style={{ left: tag.left, top: tag.top }}>
          {tag.resident.species.name} <b>{lengthText(tag.resident.fish.lengthCm)}</b>
        </p>
      )}
      <PaneNotices tour={tour} />
      <div className={styles.sill}>
        <SillNotices tour={tour} />
        {chosen && <Handles chosen={chosen} />}
      </div>
    </div>
  );
}
