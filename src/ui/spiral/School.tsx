import { memo, type ReactElement, useState } from 'react';
import { speciesInTier } from '@/catalogue/species';
import { isCaught } from '@/save/collection';
import { useProgress } from '@/save/progress';
import styles from './TierSpiral.module.css';
import type { SilhouetteOf } from './useSilhouettes';

/** A deep-bodied fish is shrunk to this height, against a length of 100, so that it keeps to its lane. */
const TALLEST = 52;

const Outline = memo(function Outline({ id, silhouetteOf }: { id: string; silhouetteOf: SilhouetteOf }) {
  const { path, width, height } = silhouetteOf(id);
  const fit = Math.min(1, TALLEST / height);
  return <path d={path} transform={`scale(${fit}) translate(${-width / 2} ${-height / 2})`} />;
});

interface Props {
  tier: number;
  open: boolean;
  silhouetteOf?: SilhouetteOf;
}

/** A tier's sixteen species. Their outlines are worked out only once its blade has been opened. */
export function School({ tier, open, silhouetteOf }: Props): ReactElement {
  const progress = useProgress((state) => state.progress);
  const [seen, setSeen] = useState(open);
  if (open && !seen) setSeen(true);

  return (
    <g data-part="school" className={styles.school}>
      {speciesInTier(tier).map(({ id }) => (
        <g key={id} data-caught={isCaught(progress, id)}>
          {seen && silhouetteOf && <Outline id={id} silhouetteOf={silhouetteOf} />}
        </g>
      ))}
    </g>
  );
}
