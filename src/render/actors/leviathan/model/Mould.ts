import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import type { Body, Point } from '@/anatomy/Body';
import { STARLIGHT } from '@/anatomy/species/legends/leviathanHead';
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

const SIZES = { position: 3, uv: 2, paint: 4, opening: 4, rig: 4 } as const;
const colour = new Color();

/** Gathers sheets of vertices into one geometry. */
export class Mould {
  private readonly values: Record<keyof typeof SIZES, number[]> = {
    position: [],
    uv: [],
    paint: [],
    opening: [],
    rig: [],
  };
  private readonly corners: number[] = [];

  /** `density` scales every tessellation. */
  constructor(
    readonly body: Body,
    private readonly density: number,
  ) {}

  steps(atFullDensity: number, least = 2): number {
    return Math.max(Math.round(atFullDensity * this.density), least);
  }

  /** A grid on the left flank and, if `paired`, its mirror image. It faces outward when `u` runs aft and `v` up. */
  sheet(columns: number, rows: number, paired: boolean, shape: (u: number, v: number) => Vertex): void {
    const grid = Array.from({ length: (columns + 1) * (rows + 1) }, (_, index) =>
      shape((index % (columns + 1)) / columns, Math.floor(index / (columns + 1)) / rows),
    );
    for (const side of paired ? [1, -1] : [1]) {
      const first = this.values.position.length / 3;
      for (const vertex of grid) this.store(vertex, side);
      for (let cell = 0; cell < columns * rows; cell++) {
        const here = first + cell + Math.floor(cell / columns);
        const [next, above] = side > 0 ? [here + 1, here + columns + 1] : [here + columns + 1, here + 1];
        this.corners.push(here, next, here + columns + 2, here, here + columns + 2, above);
      }
    }
  }

  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.corners);
    for (const [name, size] of Object.entries(SIZES))
      geometry.setAttribute(name, new Float32BufferAttribute(this.values[name as keyof typeof SIZES], size));
    geometry.computeVertexNormals();
    return geometry;
  }

  private store(vertex: Vertex, side: number): void {
    const { position, uv, paint, opening, rig } = this.values;
    const { at, opened = { at, by: OPENS.jaw } } = vertex;
    position.push(at.x, at.y, side * at.z);
    uv.push(...(vertex.uv ?? [0, 0]));
    paint.push(...colour.set(vertex.colour ?? 'black'), vertex.glow ?? 0);
    opening.push(opened.at.x - at.x, opened.at.y - at.y, side * (opened.at.z - at.z), opened.by);
    const anchor = Math.min(Math.max(vertex.anchor ?? at.x, NAPE), TIP);
    rig.push(anchor, vertex.waver ?? 0, vertex.part, Number(vertex.colour === STARLIGHT));
  }
}
