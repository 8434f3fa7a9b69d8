import { isMotionReduced } from '@/play/stores/motion';
import { isHeld } from '@/play/stores/pause';
import type { LakeView } from '@/play/view/LakeView';
import { useSettings } from '@/save/settings';

/** A paused chart is drawn for this long after a change, in which its camera settles. */
const SETTLING_SECONDS = 1;

/** Whatever can change the picture while the game waits: the window, the settings, the rod, or a script that moves the angler. */
function sourcesOf({ world, kit }: LakeView): unknown[] {
  const { x, z, heading } = world.angler;
  const display = [innerWidth, innerHeight, devicePixelRatio, isMotionReduced(), useSettings.getState()];
  return [...display, world, world.line, world.outing.sanity, kit, x, z, heading];
}

/** Says when the chart would only draw the same picture again. */
export class Rest {
  private sources: unknown[] = [];
  private stillSeconds = 0;

  constructor(private readonly view: LakeView) {}

  /** Call it once in each frame. */
  isResting(seconds: number): boolean {
    const sources = isHeld() ? sourcesOf(this.view) : [];
    if (!isHeld() || sources.some((source, index) => source !== this.sources[index])) this.wake();
    else this.stillSeconds += seconds;
    this.sources = sources;
    return this.stillSeconds > SETTLING_SECONDS;
  }

  /** For a change that it cannot see. */
  wake(): void {
    this.stillSeconds = 0;
  }
}
