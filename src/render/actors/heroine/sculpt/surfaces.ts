import { type BufferGeometry, Color, Vector3 } from 'three';
import { visitGrid } from '@/render/core/geometry/grid';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
import { toGeometries } from '@/render/core/geometry/toGeometry';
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
const ATTRIBUTES = {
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
const PASSES = ['body', 'face', 'hair', 'ink', 'reflection'] as const;
type Pass = (typeof PASSES)[number];

/** A skinned mesh while it is being built: the angler, her rod or her oar. */
export interface FigureDraft {
  /** Scales every count of columns and rows. At 1, ornaments too small to see from afar are added. */
  readonly detail: number;
  readonly builder: MeshBuilder<keyof typeof ATTRIBUTES, Pass>;
  weights: Weights;
  origin: Vector3;
}

export const figureDraft = (detail: number): FigureDraft => ({
  detail,
  builder: new MeshBuilder(ATTRIBUTES),
  weights: () => [[0, 1]],
  origin: new Vector3(),
});

export const finishFigure = ({ builder }: FigureDraft): Record<Pass, BufferGeometry> =>
  toGeometries(builder, PASSES);

/** The surfaces that follow move with these joints, and are measured from `origin`. */
export function bindTo(draft: FigureDraft, weights: Weights | number, origin = new Vector3()): void {
  draft.weights = typeof weights === 'number' ? () => [[weights, 1]] : weights;
  draft.origin = origin;
}

function insideOf({ colour, ...look }: Look): Look {
  const isCloth = look.finish === 'cloth';
  const dye = isCloth ? tone(PALETTE.lining) : tone('#ffffff', look.finish === 'skin' ? 1 : INSIDE_SHADE);
  return {
    ...look,
    ...(isCloth && { finish: 'lining', fabric: undefined, uv: undefined }),
    colour: (...at) => (typeof colour === 'string' ? tone(colour) : colour(...at)).multiply(dye),
  };
}

function addSide(draft: FigureDraft, grid: Grid, look: Look): void {
  const { builder } = draft;
  const first = builder.count;
  const distances = look.gilt && grid.edgeDistances();
  const { colour } = look;
  const tint = typeof colour === 'string' ? new Color(colour) : colour;

  visitGrid(grid.columns, grid.rows, (u, v, column, row) => {
    const index = grid.at(column, row);
    const [point, normal] = [grid.points[index], grid.normals[index]];
    const weights = draft.weights(u, v, point);
    const ink = typeof look.ink === 'function' ? look.ink(u, v, point) : (look.ink ?? 1);
    builder.addVertex({
      position: point.clone().add(draft.origin),
      normal: look.normal?.(point, normal, v).normalize() ?? normal,
      hullNormal: normal,
      tint: tint instanceof Color ? tint : tint(u, v, point),
      uv: look.uv?.(u, v, point) ?? (look.fabric ? fabricUv(look.fabric, u, v) : fabricUv('plain', 0.5, 0.5)),
      gilt: EDGES.map((edge, slot) =>
        distances && look.gilt?.includes(edge)
          ? distances[index][slot] / (look.giltWidth ?? 0.005)
          : UNGILDED,
      ),
      finish: [FINISH[look.finish], ink],
      skinIndex: weights.map(([joint]) => joint),
      skinWeight: weights.map(([, share]) => share),
    });
  });

  const draw = (pass: Pass, stride?: number): void =>
    builder.addTriangles(pass, grid.triangles(stride), first);
  draw(look.face ? 'face' : look.finish === 'hair' ? 'hair' : 'body');
  if (look.ink === 0) return;
  draw('ink');
  draw('reflection', COARSE);
}

export function addSurface(
  draft: FigureDraft,
  patch: Patch,
  columns: number,
  rows: number,
  look: Look,
): void {
  const { detail } = draft;
  // An even number of columns keeps the point of a chevron.
  const fewerColumns = Math.max(4, 2 * Math.round((columns * detail) / 2));
  const grid = new Grid(patch, fewerColumns, Math.max(Math.min(rows, 2), Math.round(rows * detail)));
  addSide(draft, grid, look);
  if (look.twoSided) addSide(draft, grid.turnOver(), insideOf(look));
}
