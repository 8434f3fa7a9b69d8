/** One oscillator, or one band of noise. */
export interface Timbre {
  wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** The pitch, or the middle of the band of noise. */
  hz: number;
  /** Decibels from full scale. Noise is as strong as a sine of the same figure. */
  db: number;
  /** The pitch of a body that the wave sets ringing. A slow sawtooth then becomes clicks, or a creak. */
  ring?: number;
  /** How narrow the band or the ringing is. */
  q?: number;
  /** Takes off what lies above this frequency. */
  below?: number;
  /** An uneven wavering: how often, what share of the loudness it takes, and how far it bends the pitch. */
  sway?: { hz: number; depth: number; cents?: number };
}

/** A timbre that comes and goes. Times are in seconds. */
export interface Part extends Timbre {
  at?: number;
  attack?: number;
  hold?: number;
  /** The time it takes to die away. */
  decay: number;
  /** The pitches that it slides through, evenly, until it has all but died. */
  glide?: readonly number[];
}

export type Sound = readonly Part[];

/** How one playing of a sound departs from the way it is written. */
export interface Manner {
  semitones?: number;
  db?: number;
  /** From -1, left, to 1. */
  pan?: number;
  delay?: number;
}
