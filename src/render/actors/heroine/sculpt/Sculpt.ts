import { BufferGeometry, Color, Float32BufferAttribute, Vector3 } from 'three';
import { Grid } from './grid';
import { type Fabric, fabricUv, FINISH, type Finish, PALETTE, tone } from './palette';
import type { Patch } from './shapes';

type Over<Value> = (u: number, v: number, point: Vector3) => Value;
/** Up to four joints, each with its share of a point. */
export type Weights = Over<readonly (readonly [joint: number, share: number])[]>;
type Edge = 'top' | 'bottom' | 'left' | 'right';

export interface Look {
  finish: Finish;
  colour: string | Over<Color>;
  fabric?: Fabric;
  uv?: Over<readonly [number, number]>;
  /** Replaces the true normal for lighting. Outlines keep the true one. */
  normal?: (point: Vector3, trueNormal: Vector3, v: number) => Vector3;
  /** The outline's weight. Zero leaves a detail out of the outline and the reflection. */
  ink?: number | Over<number>;
  /** The edges that the shader gilds, and how many metres wide. */
  gilt?: readonly Edge[];
  giltWidth?: number;
  /** Drawn with the face's material. */
  face?: boolean;
  /** Its inside can be seen too: the lining of cloth, and anything else in shadow. */
  twoSided?: boolean;
}

const EDGES: readonly Edge[] = ['top', 'bottom', 'left', 'right'];
const UNGILDED = 99;
const INSIDE_SHADE = 0.3;
/** A stride that takes every other row and column. */
const COARSE = 2;
const SIZES = {
  position: 3,
  normal: 3,
  hullNormal: 3,
  tint: 3,
  uv: 2,
  gilt: 4,
  finish: 2,
  skinIndex: 4,
  skinWeight: 4,
};
type Attribute = keyof typeof SIZES;
type Pass = 'body' | 'face' | 'hair' | 'ink' | 'halo' | 'reflection';

function insideOf({ colour, ...look }: Look): Look {
  const isCloth = look.finish === 'cloth';
  const dye = isCloth ? tone(PALETTE.lining) : tone('#ffffff', look.finish === 'skin' ? 1 : INSIDE_SHADE);
  return {
    ...look,
    ...(isCloth && { finish: 'lining', fabric: undefined, uv: undefined }),
    colour: (...at) => (typeof colour === 'string' ? tone(colour) : colour(...at)).multiply(dye),
  };
}

/** Gathers skinned surfaces into one set of vertices, with a list of triangles for each pass that draws them. */
export class Sculpt {
  private readonly values = Object.fromEntries(Object.keys(SIZES).map((name) => [name, [] as number[]]));
  private readonly triangles: Record<Pass, number[]> = {
    body: [],
    face: [],
    hair: [],
    ink: [],
    halo: [],
    reflection: [],
  };
  private weights: Weights = () => [[0, 1]];
  private origin = new Vector3();

  /** `detail` scales every count of columns and rows. At 1, ornaments too small to see from afar are added. */
  constructor(readonly detail: number) {}

  /** What follows moves with these joints, and is measured from `origin`. */
  bind(weights: Weights | number, origin = new Vector3()): void {
    this.weights = typeof weights === 'number' ? () => [[weights, 1]] : weights;
    this.origin = origin;
  }

  surface(patch: Patch, columns: number, rows: number, look: Look): void {
    // An even number of columns keeps the point of a chevron.
    const fewerColumns = Math.max(4, 2 * Math.round((columns * this.detail) / 2));
    const grid = new Grid(patch, fewerColumns, Math.max(Math.min(rows, 2), Math.round(rows * this.detail)));
    this.addSide(grid, look, 1);
    // The halo lies well behind her, so an inside's may be coarse. Coarse ink would show through the outside.
    if (look.twoSided) this.addSide(grid.turnOver(), insideOf(look), COARSE);
  }

  finish(): Record<Pass, BufferGeometry> {
    const attributes = Object.entries(SIZES).map(
      ([name, size]) => [name, new Float32BufferAttribute(this.values[name], size)] as const,
    );
    const geometryOf = (pass: Pass): BufferGeometry => {
      const geometry = new BufferGeometry().setIndex(this.triangles[pass]);
      for (const [name, attribute] of attributes) geometry.setAttribute(name, attribute);
      return geometry;
    };
    return {
      body: geometryOf('body'),
      face: geometryOf('face'),
      hair: geometryOf('hair'),
      ink: geometryOf('ink'),
      halo: geometryOf('halo'),
      reflection: geometryOf('reflection'),
    };
  }

  private addSide(grid: Grid, look: Look, haloStride: number): void {
    const first = this.values.position.length / 3;
    const distances = look.gilt && grid.edgeDistances();
    const { colour } = look;
    const tint = typeof colour === 'string' ? new Color(colour) : colour;

    grid.points.forEach((point, index) => {
      const u = (index % (grid.columns + 1)) / grid.columns;
      const v = Math.floor(index / (grid.columns + 1)) / grid.rows;
      const normal = grid.normals[index];
      const weights = this.weights(u, v, point);
      const ink = typeof look.ink === 'function' ? look.ink(u, v, point) : (look.ink ?? 1);
      this.write('position', point.clone().add(this.origin));
      this.write('normal', look.normal?.(point, normal, v).normalize() ?? normal);
      this.write('hullNormal', normal);
      this.write('tint', tint instanceof Color ? tint : tint(u, v, point));
      this.write(
        'uv',
        look.uv?.(u, v, point) ?? (look.fabric ? fabricUv(look.fabric, u, v) : fabricUv('plain', 0.5, 0.5)),
      );
      this.write('finish', [FINISH[look.finish], ink]);
      EDGES.forEach((edge, slot) => {
        const gilded = distances && look.gilt?.includes(edge);
        this.values.gilt.push(gilded ? distances[index][slot] / (look.giltWidth ?? 0.005) : UNGILDED);
        this.values.skinIndex.push(weights[slot]?.[0] ?? 0);
        this.values.skinWeight.push(weights[slot]?.[1] ?? 0);
      });
    });

    const draw = (pass: Pass, stride?: number): void =>
      grid.triangles(stride).forEach((corner) => this.triangles[pass].push(first + corner));
    draw(look.face ? 'face' : look.finish === 'hair' ? 'hair' : 'body');
    if (look.ink === 0) return;
    draw('ink');
    draw('halo', haloStride);
    draw('reflection', COARSE);
  }

  private write(name: Attribute, value: Vector3 | Color | readonly number[]): void {
    this.values[name].push(...('toArray' in value ? value.toArray() : value));
  }
}
