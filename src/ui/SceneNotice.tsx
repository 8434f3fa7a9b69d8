import type { ReactElement } from 'react';
import { RELOAD_WAITS, retryScene, useQualityChoice, useSceneStatus, useStage } from '@/play/stores/stage';
import { ProgressStroke } from './ProgressStroke';
import styles from './SceneNotice.module.css';

/** A stroke while the page's scene builds; if it fails, the reason and a retry. */
export function SceneNotice({ className = '' }: { className?: string }): ReactElement | null {
  const status = useSceneStatus();
  const progress = useStage((stage) => stage.progress);
  const failure = useStage((stage) => stage.failure);
  const waiting = useStage((stage) => stage.reload === 'asked');
  const chartChosen = useQualityChoice() === 'chart';

  if (status === 'loading')
    return <ProgressStroke label="Loading the 3D scene" share={progress} className={className} />;
  if (!failure || chartChosen) return null;
  return (
    <div className={`${styles.failure} ${className}`} role="status" data-notice>
      <p>{waiting ? RELOAD_WAITS : failure}</p>
      {!waiting && (
        <button className="capsule" onClick={retryScene}>
          Retry 3D
        </button>
      )}
    </div>
  );
}
