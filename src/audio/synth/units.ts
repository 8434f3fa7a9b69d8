/** No sound here is pitched near half of this, and it takes half the processor time of the usual rate. */
export const SAMPLE_RATE = 24_000;

export const gainOf = (db: number): number => 10 ** (db / 20);

export const ratioOf = (semitones: number): number => 2 ** (semitones / 12);
