import type { Object3D } from 'three';

/** Takes a share of the work done, from 0 to 1. */
export type ReportProgress = (share: number) => void;

/** Whoever waits for a stage to be prepared. */
export interface LoadContext {
  /** Aborts when they have gone. */
  signal: AbortSignal;
  report: ReportProgress;
  /** Draws one frame of what is built so far. */
  glimpse(): void;
}

/** What a scene mounts: plain three.js, built once and kept for as long as its canvas lives. */
export interface Stage {
  readonly root: Object3D;
  /** The slow work before it can be played (baking, compiling), in slices. Called on each mount; quick once done. */
  prepare(context: LoadContext): Promise<void>;
  dispose(): void;
}

/** A slice of slow work. */
export type Step = () => void;

/** Ends a slice of slow work, so that input and painting get a turn. A timer would idle for 4 ms, or in a hidden tab for a second. */
export function yieldToMain(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
