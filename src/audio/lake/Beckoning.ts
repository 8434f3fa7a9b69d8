import type { Side } from '@/game/fight/types';
import { BECKONING, RIGHT_SEMITONES } from '../sounds/bout';
import { Drone } from '../synth/Drone';
import type { Synth } from '../synth/Synth';
import { ratioOf } from '../synth/units';
import { WIDEST_PAN } from './cues';

const LAG = 0.03;

/** Against the Leviathan, a tone sounds from the side to lean to until she has leaned enough. */
export class Beckoning {
  private readonly tone: Drone;
  private readonly panner: StereoPannerNode;
  private side = 0;

  constructor(synth: Synth, out: AudioNode) {
    this.panner = new StereoPannerNode(synth.context);
    this.panner.connect(out);
    this.tone = new Drone(synth, BECKONING, this.panner, LAG);
  }

  follow(side: Side | 0): void {
    if (side === this.side) return;
    this.side = side;
    if (side === 0) return this.tone.set(0);
    this.tone.set(1, ratioOf(side > 0 ? RIGHT_SEMITONES : 0));
    this.panner.pan.setTargetAtTime(side * WIDEST_PAN, this.panner.context.currentTime, LAG);
  }

  stop(): void {
    this.tone.stop();
  }
}
