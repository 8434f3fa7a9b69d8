import type { ReactElement } from 'react';
import { retryScene, useQualityChoice, useSceneStatus, useStage } from '@/play/stage';
import styles from './SceneNotice.module.css';

/** A stroke while the page's scene builds; if it fails, the reason and a retry. */
export function SceneNotice({ className = '' }: { className?: string }): ReactElement | null {
  const status = useSceneStatus();
  const progress = useStage((stage) => stage.progress);
  const failure = useStage((stage) => stage.failure);
  const chartChosen = useQualityChoice() === 'chart';

  if (status === 'loading') {
    return (
      <div
        className={`${styles.loading} ${className}`}
        role="progressbar"
        aria-label="Loading the 3D scene"
        aria-valuenow={Math.round(progress * 100)}
      >
        <svg viewBox="0 0 160 12" aria-hidden="true">
          <path d="M1 6Q40 -2 80 6T159 6" opacity="0.2" />
          <path d="M1 6Q40 -2 80 6T159 6" pathLength="1" strokeDasharray={`${0.04 + 0.96 * progress} 1`} />
        </svg>
      </div>
    );
  }
  if (!failure || chartChosen) return null;
  return (
    <div className={`${styles.failure} ${className}`} role="status">
      <p>{failure}</p>
      <button className="capsule" onClick={retryScene}>
        Retry 3D
      </button>
    </div>
  );
}
