import { raysOf } from '@/anatomy/finShape';
import { uvIn } from '@/anatomy/skin/layout';
import type { Fin, FinSlot } from '@/anatomy/types';
import { DEGREE, smoothstep } from '@/maths/scalar';
import { BOTH_SIDES, type MeshBuilder, ONE_SIDE, vector } from './MeshBuilder';
import { PART, type Vertex } from './vertex';

/** The same fin at the full stroke: a paired fin rowed outward, any other folded toward the body. */
function stroked(fin: Fin): Fin {
  const give = fin.fleshy ? 0.2 : Math.min(1, 22 / Math.max(...fin.length));
  if (fin.paired) return { ...fin, spread: (fin.spread ?? 0) + 20 * give, roll: (fin.roll ?? 0) + 12 * give };
  return { ...fin, angle: fin.angle.map((degrees) => degrees * (1 - (fin.fleshy ? 0 : 0.3))) };
}

/** Half the thickness of an aerofoil, as a share of its greatest. A tail is thickest along both its leading edges. */
const aerofoil = (slot: FinSlot, across: number): number =>
  slot === 'tail' ? Math.max(Math.sin(across * Math.PI), 0) ** 0.4 : 2.2 * Math.sqrt(across) * (1 - across);

/** A membrane is one translucent sheet. A fleshy fin, or the limb of a lobed one, is two solid faces. */
export function addFin(mesh: MeshBuilder, slot: FinSlot, fin: Fin): void {
  const [rayAt, strokedRayAt] = [fin, stroked(fin)].map((pose) => raysOf(mesh.body, pose));
  const roll = (fin.roll ?? 0) * DEGREE;
  const base = fin.x ? Math.abs(fin.x[1] - fin.x[0]) : 0;
  const ripples = fin.fleshy ? 0.1 : 0.45 + base / 22;
  const keys = fin.length.length;
  const columns =
    slot === 'finlet' ? 2 : mesh.steps(Math.max(fin.paired ? 22 : 32, keys * 4, base * 0.9), keys - 1);
  const rows = slot === 'finlet' ? 1 : mesh.steps(7, fin.fleshy ? 2 : 1);
  const sides = fin.paired ? BOTH_SIDES : ONE_SIDE;

  function vertexAt(across: number, along: number, thickness: number): Vertex {
    const position = vector(rayAt(across).at(along));
    const stroke = vector(strokedRayAt(across).at(along)).sub(position);
    const pleat = fin.fleshy ? 0 : 0.4 * along * along * Math.sin(across * 11);
    position.add({ x: 0, y: thickness * Math.sin(roll), z: thickness * Math.cos(roll) + pleat });
    const flutter = along * along * (fin.flutter ?? (fin.paired ? 1 : 0.5));
    return {
      position,
      stroke,
      flutter,
      extra: across * ripples,
      part: fin.paired ? PART.pairedFin : PART.medianFin,
      uv: uvIn(mesh.layout, slot, across, along),
    };
  }

  const { fleshy, lobe } = fin;
  if (!fleshy)
    mesh.patch(columns, rows, (across, along) => vertexAt(across, along, 0), { sides, pass: 'membrane' });
  // A fin that hangs down runs round the other way from one that stands up.
  const middle = vertexAt(0.5, 0.5, 0).position;
  const [aft, tipward, thickward] = [vertexAt(0.6, 0.5, 0), vertexAt(0.5, 0.6, 0), vertexAt(0.5, 0.5, 1)].map(
    ({ position }) => vector(position).sub(middle),
  );
  const handedness = aft.cross(tipward).dot(thickward);
  for (const face of [1, -1]) {
    const options = { sides, flip: face * handedness < 0 };
    if (fleshy) {
      mesh.patch(
        columns,
        rows,
        (across, along) =>
          vertexAt(across, along, face * fleshy * aerofoil(slot, across) * (1 - along * along)),
        options,
      );
    } else if (lobe) {
      const limb = (across: number, along: number): number =>
        0.02 + 1.1 * aerofoil('tail', across) * smoothstep(1, 0.4, along);
      mesh.patch(
        mesh.steps(8, 2),
        mesh.steps(5, 2),
        (across, along) => vertexAt(across, along * lobe, face * limb(across, along)),
        options,
      );
    }
  }
}
