import {
  type Object3D,
  PerspectiveCamera,
  type WebGLProgram,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { yieldToMain } from './Stage';

const POLL_MS = 4;

/** Three's types leave out the method that its own `compileAsync` waits on. */
type Linking = WebGLProgram & { isReady(): boolean };

/** Starts the shaders of something not yet shown, without waiting for them. */
export function startShaders(renderer: WebGLRenderer, root: Object3D, drawsToBuffer: boolean): void {
  const previous = renderer.getRenderTarget();
  // Three builds one program for the canvas, and another for any buffer.
  const buffer = drawsToBuffer ? new WebGLRenderTarget() : null;
  renderer.setRenderTarget(buffer);
  renderer.compile(root, new PerspectiveCamera());
  renderer.setRenderTarget(previous);
  buffer?.dispose();
}

/** Waits for the shaders that the browser is linking on threads of its own. One that has none is not waited for. */
async function shadersLinked({ info }: WebGLRenderer, signal: AbortSignal): Promise<void> {
  const programs = (info.programs ?? []) as Linking[];
  while (!signal.aborted && !programs.every((program) => program.isReady()))
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** Readies each shader that has been started, one to a slice. Left to the first frame, the waits would freeze the page. */
export async function finishShaders(renderer: WebGLRenderer, signal: AbortSignal): Promise<void> {
  await shadersLinked(renderer, signal);
  const programs = renderer.info.programs ?? [];
  for (let index = 0; index < programs.length && !signal.aborted; index++) {
    const began = performance.now();
    programs[index].getUniforms();
    // Most are left from an earlier scene, and take no time.
    if (performance.now() - began > 1) await yieldToMain();
  }
}
