export type ClimbStage = 'mooring' | 'ascending' | 'lip' | 'mantling' | 'atop' | 'lowering' | 'descending';

/** Her way up an altar's stack and down again. */
export interface Climb {
  stage: ClimbStage;
  /** From 0 to 1 through each stage of the way up. Lowering and descending run back from 1 to 0. */
  progress: number;
  /** Her latest touch of a carving. The carvings go dark again when she leaves the top. */
  touch: Touch | null;
}

export interface Touch {
  species: string;
  /** `asleep` wants its fish caught first, and `again` is a carving that is already lit. Neither changes the order so far. */
  outcome: 'asleep' | 'again' | 'wrong' | 'right' | 'woken';
  /** How many carvings are lit after it. */
  lit: number;
}
