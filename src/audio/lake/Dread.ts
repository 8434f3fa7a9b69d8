import { LOW_SANITY } from '@/game/night/outing';
import { clamp, lerp } from '@/maths/scalar';
import type { Settings } from '@/save/settings';
import { HEARTBEAT, UNEASE } from '../sounds/dread';
import { Drone } from '../synth/Drone';
import type { Synth } from '../synth/Synth';

/** It is there at once when sanity turns low, and at its worst at none. */
const ONSET = 0.45;
const SOFTENED = 0.3;
const HEART = { slowest: 1.35, fastest: 0.8, faintestDb: -12 };
const CREEP_LAG = 1.2;

/** Low sanity: a drone and a quickening heart. Turned down, it is a fainter drone and no heart. */
export class Dread {
  private readonly synth: Synth;
  private readonly out: AudioNode;
  private drone: Drone | null = null;
  private nextBeat = 0;

  constructor(synth: Synth, out: AudioNode) {
    this.synth = synth;
    this.out = out;
  }

  follow(sanity: number, setting: Settings['dread']): void {
    if (sanity >= LOW_SANITY) return this.stop();
    const depth = lerp(1, ONSET, clamp(sanity / LOW_SANITY));
    this.drone ??= new Drone(this.synth, UNEASE, this.out, CREEP_LAG);
    this.drone.set(setting === 'full' ? depth : depth * SOFTENED);

    const now = this.synth.context.currentTime;
    if (setting !== 'full' || now < this.nextBeat) return;
    this.nextBeat = now + lerp(HEART.slowest, HEART.fastest, depth);
    this.synth.play(HEARTBEAT, this.out, { db: HEART.faintestDb * (1 - depth) });
  }

  stop(): void {
    this.drone?.stop();
    this.drone = null;
  }
}
