import { Vector3 } from 'three';
import { smoothstep } from '@/maths/scalar';

/** The flame catches, flares and settles. */
const FLARE = { caught: 0.7, settled: 3.5, extra: 0.9 };
/** The gold front creeps round the carvings and down the face, and gathers speed over the water. */
const FRONT = { delay: 0.3, speed: 1.4, gain: 1.1 };
export const WAKING_SECONDS = 10;

/** An altar's light, from asleep to awake, as the uniforms of glsl/waking.glsl. */
export class AltarGlow {
  readonly uniforms = {
    uAltarFlame: { value: new Vector3() },
    uFront: { value: 0 },
    uKindled: { value: 0 },
    uBeat: { value: 0 },
  };
  /** Seconds of play since it woke, up to WAKING_SECONDS. */
  since = 0;
  private seenAsleep = false;

  /** One that was awake when the angler came simply glows, and so does any with reduced motion. */
  update(awake: boolean, seconds: number, still: boolean): void {
    const { uFront, uKindled, uBeat } = this.uniforms;
    this.seenAsleep ||= !awake;
    if (!awake) this.since = 0;
    else
      this.since =
        this.seenAsleep && !still ? Math.min(this.since + seconds, WAKING_SECONDS) : WAKING_SECONDS;

    const running = Math.max(this.since - FRONT.delay, 0);
    uFront.value = FRONT.speed * running + FRONT.gain * running ** 2;
    uKindled.value =
      smoothstep(0, FLARE.caught, this.since) *
      (1 + FLARE.extra * smoothstep(FLARE.settled, FLARE.caught, this.since));
    if (!still) uBeat.value += seconds;
  }
}
