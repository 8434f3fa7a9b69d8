import type { Descent } from '@/game/line/types';
import { lerp } from '@/maths/scalar';
import { REEL } from '../sounds/tackle';
import { FOLLOWING } from '../sounds/tempting';
import { Drone } from '../synth/Drone';
import type { Synth } from '../synth/Synth';

const WINDING = { loudness: 0.45, pace: 0.9 };
/** With no interest, and with all of it. */
const INTEREST = { loudness: [0.4, 1], pitch: [1, 1.5] } as const;
const LAG = { reel: 0.03, fish: 0.08 };

/** What is heard for as long as the lure is being worked: the reel, and the fish that follows. */
export class DescentSounds {
  private readonly reel: Drone;
  private readonly following: Drone;

  constructor(synth: Synth, out: AudioNode) {
    this.reel = new Drone(synth, REEL, out, LAG.reel);
    this.following = new Drone(synth, FOLLOWING, out, LAG.fish);
  }

  follow({ winding, attention }: Descent): void {
    this.reel.set(winding ? WINDING.loudness : 0, WINDING.pace);
    // It falls silent at a nip, which is then heard alone.
    if (attention?.stage !== 'follow' && attention?.stage !== 'close') return this.following.set(0);
    const { interest } = attention;
    this.following.set(lerp(...INTEREST.loudness, interest), lerp(...INTEREST.pitch, interest));
  }

  stop(): void {
    this.reel.stop();
    this.following.stop();
  }
}
