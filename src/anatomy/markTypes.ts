type Pair = readonly [number, number];

/** What every mark shares: a soft window of `x` and `level` that confines it. */
export interface MarkWindow {
  x?: Pair;
  level?: Pair;
  /** Softness of the window's top and bottom, 0.12 by default. */
  fade?: number;
  opacity?: number;
  /** Makes the mark a light organ, from 0 to 1. */
  glow?: number;
}

export interface MarkSettings {
  wash: object;
  spots: {
    spacing: number;
    radius: number;
    chance?: number;
    stretch?: number;
    halo?: string;
    ragged?: number;
    seed?: number;
  };
  bars: {
    spacing: number;
    width: number;
    start?: number;
    taper?: number;
    wobble?: number;
    slant?: number;
    soft?: number;
  };
  /** Lengthwise on a body, across the rays on a fin. `cover` is the share painted; `slant` tilts them up toward the tail. */
  stripes: { spacing: number; wobble?: number; cover?: number; slant?: number };
  mottle: { size: number; cover?: number; soft?: number; stretch?: number; seed?: number };
  /** One patch. `at` is [x, level] and `size` its radius in the same units. A `ring` makes it an eyespot; `crisp` gives a clean edge. */
  blotch: { at: Pair; size: Pair; slant?: number; ring?: string; crisp?: boolean };
  /** An even row of round dots between two [x, level] points. With `glow` they are photophores. */
  dots: { from: Pair; to: Pair; count: number; radius: number; halo?: string };
  /** One stroke through [x, level] points, in any direction. `outline` edges it, as on a clownfish. */
  line: { through: readonly Pair[]; width: number; soft?: number; outline?: string };
  /** A honeycomb of lines round cells `size` across. */
  net: { size: number; width: number; stretch?: number };
  /** Winding worm tracks about `size` apart, as on a brook trout's back. */
  worms: { size: number; width?: number; stretch?: number; seed?: number };
}

export type MarkKind = keyof MarkSettings;
export type MarkOf<Kind extends MarkKind> = { kind: Kind; color: string } & MarkWindow & MarkSettings[Kind];
export type Mark = { [Kind in MarkKind]: MarkOf<Kind> }[MarkKind];
