export type Rarity = 'common' | 'uncommon' | 'rare' | 'elusive';

/** What a hooked fish does between rests. A run or a jump wants a release; a dive or a charge wants a hold. */
export type Move = 'run' | 'jump' | 'dive' | 'charge';

/** The shape of a whole fight. `game/fight/moves.ts` says what each does. */
export type Style = 'steady' | 'sprinter' | 'sleeper' | 'bulldog' | 'brawler';

/** Where in the water column a species spends its time, and in what company. */
export type Habit = 'shoal' | 'cruise' | 'hover' | 'bottom' | 'surface';

/** What tempts it: a lure that is sinking, lying still, twitched, or wound away from it. */
export type Appetite = 'drop' | 'still' | 'twitch' | 'chase';

export interface Species {
  /** Saves and addresses hold it, so it never changes, even if the name does. */
  id: string;
  name: string;
  scientificName: string;
  family: string;
  tier: number;
  rarity: Rarity;
  /** Total length, or disc width for rays. */
  minLengthCm: number;
  maxLengthCm: number;
  /** Grams = weightA × cm ^ weightB. */
  weightA: number;
  weightB: number;
  depthM: readonly [shallowest: number, deepest: number];
  habit: Habit;
  /** The ids of its one or two home lies, in its own water. The Leviathan has none. */
  lies: readonly string[];
  appetite: Appetite;
  /** Drawn at random in a fight, so a move listed twice comes twice as often. */
  moves: readonly Move[];
  /** How quickly one move follows another: 0.7 is sluggish, 1.3 frantic. */
  tempo: number;
  style: Style;
  /** Set only on the six species invented for this game, which are worth fixed points. */
  legend?: { points: number; cursed: boolean };
}
