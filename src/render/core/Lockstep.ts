/** Frames that are finished this soon may queue. Waiting on them would hide that the device has recovered. */
const QUICK_MS = 50;

/**
 * Has each slow frame wait until the last is finished. A browser queues about three, so at five frames a second
 * a bite would otherwise be over before it was seen.
 */
export class Lockstep {
  private isOn = false;
  private fence: WebGLSync | null = null;
  private fencedAt = 0;
  private wasSlow = true;

  turn(on: boolean): void {
    this.isOn = on;
  }

  mayDraw(gl: WebGL2RenderingContext, now: number): boolean {
    if (!this.fence) return true;
    if (gl.getSyncParameter(this.fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return !this.wasSlow;
    gl.deleteSync(this.fence);
    this.fence = null;
    this.wasSlow = now - this.fencedAt > QUICK_MS;
    return true;
  }

  noteDrawn(gl: WebGL2RenderingContext, now: number): void {
    if (!this.isOn || this.fence) return;
    this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.fencedAt = now;
  }
}
