export const gainOf = (db: number): number => 10 ** (db / 20);

export const ratioOf = (semitones: number): number => 2 ** (semitones / 12);
