import type { WebGLRenderer } from 'three';
import { yieldToMain } from './Stage';

/** Waits for each shader that has been started, one to a slice. Left to the first frame, the waits would freeze the page. */
export async function finishShaders({ info }: WebGLRenderer, signal: AbortSignal): Promise<void> {
  const programs = info.programs ?? [];
  for (let index = 0; index < programs.length && !signal.aborted; index++) {
    const began = performance.now();
    programs[index].getUniforms();
    // Most are left from an earlier scene, and take no time.
    if (performance.now() - began > 1) await yieldToMain();
  }
}
