import type { Body } from '@/anatomy/Body';
import { STARLIGHT } from '@/anatomy/species/legends/leviathanHead';
import { samples, spline, splineThrough } from '@/maths/curves';
import { lerp, smoothstep } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { NAPE } from '../Spine';
import { addSheet, type LeviathanDraft, PART, type Vertex } from './sheets';
import { onJaw, skinAt } from './skull';

/** A scale's length, as a share of the body's half depth there. The skull's are finer. */
const SCALE_LENGTH = { trunk: 0.5, skull: 0.36, least: 0.3 };
const SKULL = { columns: 60, upperRows: 28, lowerRows: 12 };
const TRUNK = { columns: 96, rows: 12 };

/** How many scales lie ahead of each x, so that they keep their shape as the body tapers. */
function countScales(body: Body): (x: number) => number {
  const xs = samples(100, (_, x) => x);
  let count = 0;
  const counts = xs.map((x) => {
    const share = lerp(SCALE_LENGTH.skull, SCALE_LENGTH.trunk, smoothstep(10, NAPE, x));
    return (count += 1 / Math.max(share * body.ringAt(x).halfDepth, SCALE_LENGTH.least));
  });
  return spline(xs, counts);
}

/** The share of the jaw's swing that the skin follows: none at the mouth's corner and behind it, where the two shells join. */
const stretchAt = (body: Body, x: number, belowSeam: number): number =>
  lerp(1, belowSeam, smoothstep(-2, 0, x - body.form.mouth.corner[0]));

/** The skull's two shells, the roof and floor of the mouth, and the trunk. */
export function addHide(draft: LeviathanDraft): void {
  const { body } = draft;
  const scalesTo = countScales(body);
  const skin = (x: number, turn: number, lift = 0): Vertex => ({
    at: skinAt(body, x, turn, lift),
    part: PART.SKIN,
    uv: [scalesTo(x), turn],
  });
  const upper = (x: number, v: number): Vertex => skin(x, v === 1 ? 1 : lerp(body.seamTurn(x), 1, v));
  const lower = (x: number, v: number): Vertex => {
    const vertex = skin(x, lerp(-1, body.seamTurn(x), v));
    body.openJaw(vertex.at);
    return { ...vertex, opened: onJaw(body, vertex.at, stretchAt(body, x, 1 - v)) };
  };
  const lining = ({ at, opened }: Vertex, inward: number): Vertex => {
    const z = at.z * (1 - inward);
    return {
      at: { ...at, z },
      part: PART.THROAT,
      colour: STARLIGHT,
      glow: inward * smoothstep(1, 9, at.x),
      opened: opened && { ...opened, at: { ...opened.at, z } },
    };
  };

  const columns = segments(draft, SKULL.columns);
  const skullX = splineThrough([
    [0, 0],
    [0.1, 0.5],
    [1, NAPE],
  ]);
  addSheet(draft, columns, segments(draft, SKULL.upperRows), true, (u, v) => upper(skullX(u), v));
  addSheet(draft, columns, segments(draft, SKULL.lowerRows), true, (u, v) => lower(skullX(u), v));
  const lipX = (u: number): number => body.jawX(u);
  addSheet(draft, segments(draft, 20), 1, true, (u, v) => lining(upper(lipX(u), 0), 1 - v));
  addSheet(draft, segments(draft, 20), 1, true, (u, v) => lining(lower(lipX(u), 1), v));
  // The trunk starts inside the skull, which is the finer mesh, so that no crack shows between them.
  addSheet(draft, segments(draft, TRUNK.columns), segments(draft, TRUNK.rows), true, (u, v) =>
    skin(lerp(NAPE - 1, 100, u), 2 * v - 1, u === 0 ? -0.1 : 0),
  );
}
