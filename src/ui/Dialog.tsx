import {
  useId,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { holdPlay } from '@/play/stores/pause';
import { useBack } from './back';
import styles from './Dialog.module.css';

interface Props {
  title: string;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/** A modal that is open for as long as it is mounted. The game waits behind it, and Back closes it. */
export function Dialog({ title, onClose, className = '', children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBack(onClose);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    const release = holdPlay();
    return () => {
      release();
      // The dialog is still in the document here, and everything else is inert until it has left.
      queueMicrotask(() => opener?.focus());
    };
  }, []);

  // `close` comes a task after Escape, and a key pressed in between would be lost. A dialog inside this one bubbles both.
  function dismiss({ target }: SyntheticEvent): void {
    if (target === dialog.current) onClose();
  }

  return (
    <dialog
      ref={dialog}
      className={`${styles.dialog} ${className}`}
      aria-labelledby={titleId}
      onCancel={dismiss}
      onClose={dismiss}
    >
      {/* Outside `main`, a header would count as a second banner. */}
      <header role="presentation">
        <h2 id={titleId}>{title}</h2>
        <button className={styles.close} aria-label="Close" onClick={onClose}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 5l14 14M19 5L5 19" />
          </svg>
        </button>
      </header>
      {children}
    </dialog>
  );
}
