import { LOW_SANITY } from '@/game/night/outing';
import { clamp, lerp } from '@/maths/scalar';
import type { Settings } from '@/save/settings';
import { HEARTBEAT, UNEASE } from '../sounds/dread';
import { SHADOW_RISING } from '../sounds/night';
import { Drone } from '../synth/Drone';
import type { Synth } from '../synth/Synth';

/** It is there at once when sanity turns low, and at its worst at none. */
const ONSET = 0.45;
const SOFTENED = 0.3;
const HEART = { slowest: 1.35, fastest: 0.8, faintestDb: -12 };
const CREEP_LAG = 1.2;
/** The shadow's loudness when it is farthest, and its pitch when it is nearest. */
const SHADOW = { faintest: 0.35, highest: 1.4, lag: 0.3 };

/** Low sanity: a drone and a quickening heart. Turned down, it is a fainter drone and no heart. */
export class Dread {
  private readonly synth: Synth;
  private readonly out: AudioNode;
  private readonly effects: AudioNode;
  private drone: Drone | null = null;
  private shadow: Drone | null = null;
  private nextBeat = 0;

  /** The shadow's nearness is a signal, so it sounds among the `effects`. */
  constructor(synth: Synth, out: AudioNode, effects: AudioNode) {
    this.effects = effects;
    this.synth = synth;
    this.out = out;
  }

  follow(sanity: number, setting: Settings['dread']): void {
    if (sanity >= LOW_SANITY) return this.endUnease();
    const depth = lerp(1, ONSET, clamp(sanity / LOW_SANITY));
    this.drone ??= new Drone(this.synth, UNEASE, this.out, CREEP_LAG);
    this.drone.set(setting === 'full' ? depth : depth * SOFTENED);

    const now = this.synth.context.currentTime;
    if (setting !== 'full' || now < this.nextBeat) return;
    this.nextBeat = now + lerp(HEART.slowest, HEART.fastest, depth);
    this.synth.play(HEARTBEAT, this.out, { db: HEART.faintestDb * (1 - depth) });
  }

  /** `nearness` is the shadow's, or null while none is after a fish. */
  followShadow(nearness: number | null, setting: Settings['dread']): void {
    if (nearness === null) {
      this.shadow?.stop();
      this.shadow = null;
      return;
    }
    const loudness = lerp(SHADOW.faintest, 1, nearness) * (setting === 'full' ? 1 : 2 * SOFTENED);
    this.shadow ??= new Drone(this.synth, SHADOW_RISING, this.effects, SHADOW.lag);
    this.shadow.set(loudness, lerp(1, SHADOW.highest, nearness));
  }

  stop(): void {
    this.followShadow(null, 'full');
    this.endUnease();
  }

  private endUnease(): void {
    this.drone?.stop();
    this.drone = null;
  }
}
