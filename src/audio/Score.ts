import { bowed, harp } from './sounds/instruments';
import type { Key } from './sounds/places';
import type { Synth } from './synth/Synth';
import { ratioOf } from './synth/units';

/** Degrees of the scale, counted from 0. Each note of the tune lasts so many beats. */
interface Phrase {
  bass: number;
  tune: readonly (readonly [degree: number, beats: number])[];
}

/** A falling theme, and its answers. Each water plays them in its own key. */
const PHRASES: readonly Phrase[] = [
  {
    bass: 0,
    tune: [
      [4, 2],
      [7, 1],
      [6, 2],
      [4, 3],
      [1, 2],
    ],
  },
  {
    bass: -2,
    tune: [
      [2, 2],
      [4, 1],
      [3, 3],
      [0, 2],
    ],
  },
  {
    bass: 3,
    tune: [
      [7, 2],
      [9, 1],
      [8, 2],
      [5, 3],
      [4, 2],
    ],
  },
  {
    bass: -1,
    tune: [
      [3, 3],
      [1, 2],
      [-1, 2],
    ],
  },
  {
    bass: 2,
    tune: [
      [6, 1],
      [4, 3],
      [5, 1],
      [2, 2],
    ],
  },
  {
    bass: 0,
    tune: [
      [4, 2],
      [2, 2],
      [1, 3],
      [0, 2],
    ],
  },
];

const BEAT_SECONDS = 1.15;
const SILENCE_SECONDS = [9, 17] as const;
const FIRST_PHRASE_AFTER = 1.5;
const AFTER_A_FIGHT = 7;
const BASS = { db: -35, fifthDb: -41, seconds: 13, octaves: 1 };
const TUNE = { db: -27, touchDb: 4, seconds: 9, octaves: 2, pan: 0.3 };
const HUSH_LAG = 0.25;

export function pitchOf({ rootHz, scale }: Key, degree: number, octaves: number): number {
  const above = Math.floor(degree / scale.length);
  return rootHz * ratioOf(scale[degree - above * scale.length] + 12 * (above + octaves));
}

/** A few plucked notes over a bowed fifth, and then a long silence. */
export class Score {
  private readonly synth: Synth;
  private readonly out: GainNode;
  private phrase = 0;
  private note = 0;
  private due: number;
  private hushed = false;

  constructor(synth: Synth, out: AudioNode) {
    this.synth = synth;
    this.out = new GainNode(synth.context);
    this.out.connect(out);
    this.due = synth.context.currentTime + FIRST_PHRASE_AFTER;
  }

  /** The score gives way to a fight, where any note could be taken for a tell. */
  hush(hushed: boolean): void {
    if (hushed === this.hushed) return;
    const now = this.synth.context.currentTime;
    this.hushed = hushed;
    this.out.gain.setTargetAtTime(hushed ? 0 : 1, now, HUSH_LAG);
    this.due = now + AFTER_A_FIGHT;
    if (this.note > 0) this.endPhrase();
  }

  /** Plays the next note if it falls within `lookahead` seconds. */
  tick(key: Key, lookahead: number): void {
    const { synth, out } = this;
    const { context, random } = synth;
    if (this.hushed || this.due > context.currentTime + lookahead) return;
    const delay = Math.max(this.due - context.currentTime, 0);
    const { bass, tune } = PHRASES[this.phrase];
    const [degree, beats] = tune[this.note];
    if (this.note === 0) {
      synth.play(bowed(pitchOf(key, bass, BASS.octaves), BASS.db, BASS.seconds), out, { delay });
      synth.play(bowed(pitchOf(key, bass + 4, BASS.octaves), BASS.fifthDb, BASS.seconds), out, { delay });
    }
    synth.play(harp(pitchOf(key, degree, TUNE.octaves), TUNE.db, TUNE.seconds), out, {
      delay,
      db: -TUNE.touchDb * random.next(),
      pan: random.between(-TUNE.pan, TUNE.pan),
    });
    this.due = context.currentTime + delay + beats * BEAT_SECONDS;
    if (++this.note < tune.length) return;
    this.due += random.between(...SILENCE_SECONDS);
    this.endPhrase();
  }

  private endPhrase(): void {
    this.note = 0;
    this.phrase = (this.phrase + 1) % PHRASES.length;
  }
}
