import type { SpeciesId } from '@/catalogue/species';

// Lengths are per cent of the distance from snout to tail base: x runs aft, y up and z sideways.
// `level` is height on the flank, from -1 (belly) to 1 (back). Colours are '#rrggbb'. See docs/fish.md.
import type { Point } from './Body';
import type { Mark } from './markTypes';

export type { Mark } from './markTypes';

export type Pair = readonly [number, number];
export type Offset = readonly [x: number, y: number, z: number];
type ProfileRow = readonly [x: number, back: number, belly: number, halfWidth: number];
/** Colours from back to belly. */
export type Shading = readonly (readonly [level: number, color: string])[];

/** Superellipse exponents: 2 is round, 1.7 keeled, 5 a box. `pear` lowers the widest point. */
interface Section {
  back: number;
  belly: number;
  pear: number;
}

interface Teeth {
  /** On each side of each jaw. */
  count: number;
  length: number;
  /** Tilts the tips aft. */
  lean?: number;
  /** Needles by default; blades are the flat triangles of a shark or a piranha. */
  shape?: 'needle' | 'blade';
  /** Extra long teeth: `at` runs from the jaw's tip (0) to its corner (1); a negative length hangs from the upper jaw. */
  fangs?: readonly (readonly [at: number, length: number])[];
  color?: string;
}

interface Mouth {
  corner: Pair;
  /** How far the lower jaw hangs open. 0 leaves the fish without a mouth. */
  gape: number;
  /** Pushes the lower jaw forward. */
  jut: number;
  lip: number;
  maxilla: number;
  /** Exponent of the mouth line: over 1 turns down at the corner, under 1 scoops. */
  curve?: number;
  /** Brightness inside, 1 by default. */
  lining?: number;
  teeth?: Teeth;
  /** The x at which an underslung mouth begins, as on a shark, a sturgeon or a ray. The snout overhangs it. */
  overhang?: number;
  /** Lips take the skin's colour unless this is set. */
  lipColor?: string;
  /** Radius of a lamprey's toothed disc under the snout. Use it with `gape: 0`. */
  sucker?: number;
}

interface Eye {
  x: number;
  y: number;
  radius: number;
  iris: string;
  /** Share of the radius, 0.56 by default. */
  pupil?: number;
  /** Places the eye by level instead of `y`: about 0.95 puts it on top of a flat head or a ray. */
  level?: number;
  /** Height of the dome in radii, 0.42 by default. */
  bulge?: number;
  /** Eyeshine in the iris's colour, from 0 to 1. */
  glow?: number;
}

/** An eye that a curse has opened, on each flank at [x, level]. */
export interface ExtraEye {
  at: Pair;
  radius: number;
}

interface Gill {
  /** The rear edge of the cover, or the last slit. */
  x: number;
  cover: boolean;
  /** Draws the cover out into a point. */
  point?: number;
  slits?: number;
  spacing?: number;
  /** The middle of the slits, and how far they reach either way, in levels. */
  level?: number;
  reach?: number;
  width?: number;
  /** Round openings instead of slits, as on a lamprey or a moray. */
  pores?: boolean;
}

export interface Scales {
  /** Along the body: carp 27, perch 66, trout 105. */
  count: number;
  contrast: number;
  onCheek?: boolean;
  /** Overlapping discs by default; a gar's armour is 'diamond' and a boxfish's 'hexagon'. */
  shape?: 'round' | 'diamond' | 'hexagon';
  /** Colours the rim of each scale, as on an arapaima or a parrotfish, optionally between two values of x. */
  edge?: { color: string; opacity?: number; x?: Pair };
}

interface Skin {
  shading: Shading;
  metal: number;
  roughness: number;
  /** Levels at the gill and at x = 45, 75 and 100. */
  lateralLine: readonly number[];
  lineStrength?: number;
  /** Colours the lateral line, as on a snook. */
  lineColor?: string;
  wet?: number;
  wrinkle?: number;
  /** How much the shading's bands wander. */
  blur?: number;
  /** The number of raised bony rings along a seahorse or a pipefish. */
  rings?: number;
}

export type FinSlot =
  | 'dorsal'
  | 'dorsal2'
  | 'dorsal3'
  | 'anal'
  | 'anal2'
  | 'tail'
  | 'pectoral'
  | 'pectoral2'
  | 'pelvic'
  | 'finlet';

/** A base line (`x`, `level`) and a fan of rays. `length` and `angle` are keys from the first ray to the last; 0° points aft. */
export interface Fin {
  x?: Pair;
  level: Pair;
  length: readonly number[];
  angle: readonly number[];
  rays: number;
  /** Scales `length`. */
  size?: number;
  /** Degrees by which the rays sweep back. */
  curve?: number;
  /** Paired fins swing out from the flank by `spread` and `roll` degrees. */
  paired?: boolean;
  spread?: number;
  roll?: number;
  spiny?: boolean;
  /** How deeply the membrane is cut between rays. */
  notch?: number;
  /** A strip of membrane that follows each free ray, like a feather. */
  vane?: number;
  /** Half the thickness of a solid fin. */
  fleshy?: number;
  flutter?: number;
  color?: string;
  tip?: string;
  opacity?: number;
  /** Here `level` runs from root (0) to edge (1). On the tail, `x` is height plus 50. */
  marks?: readonly Mark[];
  /** Colours the first ray, as on a brook trout. */
  leadingEdge?: string;
  /** The share of the fin that is a thick, scaled limb, as on a coelacanth. */
  lobe?: number;
  /** Makes the rays shine in the tip's colour, from 0 to 1. */
  glow?: number;
  /** Degrees by which long rays snake. */
  wave?: number;
  /** Tears it into pointed strips, through `depth` of its length. Their edges shine. */
  tatters?: { strips: number; depth: number; color: string };
}

/** A barbel, bill, whip, horn, filament or lure: a tapering tube from `at` ([x, level]) through offsets from there. */
export interface Tendril {
  kind: 'tendril';
  at: Pair;
  path: readonly Offset[];
  radius: readonly number[];
  color?: string;
  /** One on the midline, instead of a pair. */
  single?: boolean;
  onJaw?: boolean;
  /** Scales its width: 0.3 is a ribbon on edge, 4 a paddle. */
  flatten?: number;
  flutter?: number;
  /** A shining ball at the tip, with a halo. */
  bulb?: { radius: number; color: string };
  /** Makes the whole tendril shine, from 0 to 1. */
  glow?: number;
  /** The colour that `color` fades to. It then shines only toward that end. */
  tip?: string;
  /** The radius of an eye at the tip of a `single` one. */
  eye?: number;
  /** Where it starts, if that is not on the skin. */
  root?: Point;
  /** It stands in for missing flesh, so a hand may hold the fish by it. */
  bears?: boolean;
}

/** A row of keeled plates or thorns. */
export interface Scutes {
  kind: 'scutes';
  x: Pair;
  level: number;
  count: number;
  size: number;
  height: number;
  color: string;
}

/** Copies of the `finlet` fin, above and below. */
export interface Finlets {
  kind: 'finlets';
  x: Pair;
  count: number;
}

/** Spines scattered over a window of the skin, `count` on each side. `lean` lays them back. */
export interface Prickles {
  kind: 'prickles';
  x: Pair;
  level: Pair;
  count: number;
  length: number;
  lean?: number;
  color?: string;
}

/** A large light organ with a halo, on each flank at [x, level]. Small ones are `dots` marks with `glow`. */
export interface Lamp {
  kind: 'lamp';
  at: Pair;
  radius: number;
  color: string;
  /** Lengthens it along the body. */
  stretch?: number;
}

export type Attachment = Tendril | Scutes | Finlets | Prickles | Lamp;

interface Swim {
  amplitude: number;
  /** In body lengths: an eel's is 0.5, a tuna's 1.15. */
  wavelength: number;
  /** A second, when cruising. */
  beats: number;
  /** How far a ray's wings rise and fall. */
  wingBeat?: number;
  /** Waves along the wing: about 0.3 flaps like a manta, 1.5 ripples like a skate. */
  wingWaves?: number;
  /** Scales every fin's flutter: 3 suits a fish that rows or ripples its fins and holds its body stiff. */
  finWork?: number;
}

/** Everything that the mesh, the skin and the drawings know about one species. */
export interface Form {
  id: string;
  plan: string;
  profile: readonly ProfileRow[];
  /** Scale the profile's height and width. */
  depth?: number;
  girth?: number;
  section: Section;
  mouth: Mouth;
  eye: Eye;
  gill: Gill;
  scales?: Scales;
  skin: Skin;
  marks: readonly Mark[];
  fins: Partial<Record<FinSlot, Fin>>;
  attachments: readonly Attachment[];
  swim: Swim;
  /** Makes the width a ray's disc, painted in plan view: `level` runs from the midline (±1) to the widest tip (0). */
  wings?: { core: number; sweep: number; lift: number };
  /** Drawings show it from above. */
  silhouette?: 'above';
  /** Describe it upright; it is laid down with both eyes on the `eyed` side, and the other is painted `blind`. */
  flatfish?: { eyed: 'left' | 'right'; blind: string };
  /** Curls the backbone: its heading at each x, where 0° is straight aft and -90° straight down. A seahorse ends near -500°. */
  posture?: readonly (readonly [x: number, degrees: number])[];
  /** Skull, backbone and ribs show through the flesh. */
  skeleton?: { color: string; glow?: number };
  extraEyes?: readonly ExtraEye[];
  /** A second head or tail: another body, of which the part between two values of x is built. It wears this one's skin. */
  twin?: { form: Form; span: Pair };
  /** For a cursed form, the one that it was made from. It is measured by that, so rags and horns add nothing to its length. */
  sound?: Form;
}

/** Records merge key by key, arrays and numbers replace, and null removes. */
type Override<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Override<Value[Key]> | null }
    : Value;

/** What a family shares. */
export type Plan = Override<Omit<Form, 'id' | 'plan' | 'twin' | 'sound'>>;

/** One species: its plan's name and whatever differs. `fins.all` styles every fin first. */
export type Entry = Omit<Plan, 'fins'> & {
  plan: string;
  fins?: Partial<Record<FinSlot | 'all', Override<Fin> | null>>;
};

/** Some species, by catalogue id. */
export type Entries = Partial<Record<SpeciesId, Entry>>;
