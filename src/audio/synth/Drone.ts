import { type Synth, type Voice, within } from './Synth';
import type { Timbre } from './types';

/** A smaller change is not worth a message to the audio thread. */
const NOTICEABLE = 0.01;
/** After this many lags, a fade is over. */
const LAGS_TO_SILENCE = 6;

/** Timbres that sound until stopped, and follow a loudness and a pitch that may be set every frame. */
export class Drone {
  private readonly context: BaseAudioContext;
  private readonly timbres: readonly Timbre[];
  private readonly voices: Voice[];
  private readonly lag: number;
  private loudness = 0;
  private ratio = 1;

  /** `lag` is the seconds that it takes to go two thirds of the way to a new value. */
  constructor(synth: Synth, timbres: readonly Timbre[], out: AudioNode, lag: number) {
    this.context = synth.context;
    this.timbres = timbres;
    this.voices = timbres.map((timbre) => synth.voice(timbre, out, synth.context.currentTime));
    this.lag = lag;
    // A pitch that only drifts need not be worked out for every sample.
    for (const { pitch } of this.voices) pitch.automationRate = 'k-rate';
  }

  /** `loudness` runs from 0 to 1, and `ratio` multiplies every pitch. */
  set(loudness: number, ratio = this.ratio): void {
    const fades = Math.abs(loudness - this.loudness) > (loudness === 0 ? 0 : NOTICEABLE);
    const bends = Math.abs(ratio - this.ratio) > NOTICEABLE;
    if (fades) this.loudness = loudness;
    if (bends) this.ratio = ratio;
    for (let index = 0; index < this.voices.length; index++) {
      const { level, pitch, full } = this.voices[index];
      if (fades) level.setTargetAtTime(full * loudness, this.context.currentTime, this.lag);
      if (bends)
        pitch.setTargetAtTime(
          within(pitch, this.timbres[index].hz * ratio),
          this.context.currentTime,
          this.lag,
        );
    }
  }

  stop(): void {
    this.set(0);
    for (const voice of this.voices) voice.stop(this.context.currentTime + this.lag * LAGS_TO_SILENCE);
  }
}
