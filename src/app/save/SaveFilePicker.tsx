import { useRef, type ChangeEvent, type ReactElement } from 'react';

/** The Import button. */
export function SaveFilePicker({ onPick }: { onPick: (file: File) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Or choosing the same file again, once mended, would go unnoticed.
    target.value = '';
    if (file) onPick(file);
  }

  return (
    <>
      <button className="capsule" onClick={() => input.current?.click()}>
        Import
      </button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        aria-label="Save file"
        hidden
        onChange={pick}
      />
    </>
  );
}
