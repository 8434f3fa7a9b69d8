import { Random } from '@/maths/random';
import { Ambience } from './Ambience';
import { Mixer } from './Mixer';
import { Score } from './Score';
import type { Place } from './sounds/places';
import { Synth } from './synth/Synth';
import type { Manner, Sound } from './synth/types';

/** How often `tick` wants calling. */
export const TICK_SECONDS = 0.2;

/** What sounds on every page: a place, the score in its key, and the mixer that effects go through. */
export class Soundscape {
  readonly synth: Synth;
  readonly mixer: Mixer;
  readonly score: Score;
  private ambience: Ambience | null = null;

  constructor(context: BaseAudioContext, seed: number) {
    this.synth = new Synth(context, new Random(seed));
    this.mixer = new Mixer(this.synth);
    this.score = new Score(this.synth, this.mixer.score);
  }

  enter(place: Place): void {
    if (place === this.ambience?.place) return;
    this.ambience?.stop();
    this.ambience = new Ambience(this.synth, place, this.mixer.air);
  }

  play(sound: Sound, manner?: Manner): void {
    this.synth.play(sound, this.mixer.effects, manner);
  }

  /** Starts the calls and notes that are due. It goes by the context's clock, so none pile up while that is stopped. */
  tick(): void {
    if (!this.ambience) return;
    this.ambience.tick();
    this.score.tick(this.ambience.place.key, 2 * TICK_SECONDS);
  }
}
