import type { Place } from './sounds/places';
import { Drone } from './synth/Drone';
import type { Synth } from './synth/Synth';

const FADE_LAG = 0.6;
const SCATTER = { db: -6, pan: 0.8, delay: 0.2 };

/** One place: its bed, and its calls, each from a new direction and distance. */
export class Ambience {
  readonly place: Place;
  private readonly synth: Synth;
  private readonly out: AudioNode;
  private readonly bed: Drone;
  private readonly due: number[];

  constructor(synth: Synth, place: Place, out: AudioNode) {
    this.place = place;
    this.synth = synth;
    this.out = out;
    this.bed = new Drone(synth, place.bed, out, FADE_LAG);
    this.bed.set(1);
    // Even the rarest call comes early once, so that a place is known within seconds.
    this.due = place.calls.map(
      ({ every }) => synth.context.currentTime + every[0] * synth.random.between(0.2, 0.5),
    );
  }

  tick(): void {
    const { context, random } = this.synth;
    for (let index = 0; index < this.due.length; index++) {
      if (context.currentTime < this.due[index]) continue;
      const { sound, every, stray } = this.place.calls[index];
      this.due[index] = context.currentTime + random.between(...every);
      this.synth.play(sound, this.out, {
        semitones: random.between(-stray, stray),
        db: SCATTER.db * random.next(),
        pan: random.between(-SCATTER.pan, SCATTER.pan),
        delay: SCATTER.delay * random.next(),
      });
    }
  }

  stop(): void {
    this.bed.stop();
  }
}
