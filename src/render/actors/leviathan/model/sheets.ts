import { Color } from 'three';
import type { Body, Point } from '@/anatomy/Body';
import { STARLIGHT } from '@/anatomy/species/legends/leviathanHead';
import { clamp } from '@/maths/scalar';
import { gridTriangles, sampleGrid } from '@/render/core/geometry/grid';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
import { NAPE, TIP } from '../Spine';

/** What a vertex belongs to, which decides how it is shaded. The shaders get these under the same names. */
export const PART = { SKIN: 0, HORN: 1, THROAT: 2, EYE: 3, MEMBRANE: 4, SPARK: 5 } as const;
/** What it can open. */
export const OPENS = { jaw: 0, ruff: 1, wings: 2 } as const;
/** A wing that is open by less than this begins to bend with the backbone. */
export const FOLDED = 0.7;

/** In the form's units. */
export interface Vertex {
  at: Point;
  part: (typeof PART)[keyof typeof PART];
  /** On a spark, the way to this corner from its middle. */
  uv?: readonly [number, number];
  /** Starlight stands for whatever light it shows at the time. */
  colour?: string;
  glow?: number;
  /** The x of the backbone that carries it, if not its own. */
  anchor?: number;
  /** How far it drifts to and fro. */
  waver?: number;
  /** Where it is when that part is wide open. */
  opened?: { at: Point; by: (typeof OPENS)[keyof typeof OPENS] };
}

const ATTRIBUTES = { position: 3, uv: 2, paint: 4, opening: 4, rig: 4 };
const colour = new Color();

/** The Leviathan's mesh while it is being built. */
export interface LeviathanDraft {
  body: Body;
  /** Scales every tessellation. */
  density: number;
  builder: MeshBuilder<keyof typeof ATTRIBUTES>;
}

export const leviathanDraft = (body: Body, density: number): LeviathanDraft => ({
  body,
  density,
  builder: new MeshBuilder(ATTRIBUTES),
});

function addVertex({ builder }: LeviathanDraft, vertex: Vertex, side: number): void {
  const { at, opened = { at, by: OPENS.jaw } } = vertex;
  const anchor = clamp(vertex.anchor ?? at.x, NAPE, TIP);
  builder.addVertex({
    position: [at.x, at.y, side * at.z],
    uv: vertex.uv,
    paint: [...colour.set(vertex.colour ?? 'black'), vertex.glow ?? 0],
    opening: [opened.at.x - at.x, opened.at.y - at.y, side * (opened.at.z - at.z), opened.by],
    rig: [anchor, vertex.waver ?? 0, vertex.part, Number(vertex.colour === STARLIGHT)],
  });
}

/** A grid on the left flank and, if `paired`, its mirror image. It faces outward when `u` runs aft and `v` up. */
export function addSheet(
  draft: LeviathanDraft,
  columns: number,
  rows: number,
  paired: boolean,
  shape: (u: number, v: number) => Vertex,
): void {
  const grid = sampleGrid(columns, rows, (u, v) => shape(u, v));
  for (const side of paired ? [1, -1] : [1]) {
    const first = draft.builder.count;
    for (const vertex of grid) addVertex(draft, vertex, side);
    draft.builder.addTriangles(
      'main',
      gridTriangles(columns, rows, { faces: [side > 0 ? 'front' : 'back'] }),
      first,
    );
  }
}
