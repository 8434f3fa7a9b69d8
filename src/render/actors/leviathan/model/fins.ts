import type { Body } from '@/anatomy/Body';
import { finsOf, notchOf, raysOf } from '@/anatomy/finShape';
import type { Fin, FinSlot } from '@/anatomy/types';
import { lerp } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { NAPE } from '../Spine';
import { addSheet, type LeviathanDraft, OPENS, PART, type Vertex } from './sheets';
import { addTube } from './tube';

const WING = { roll: 84, spread: 0, curve: 34 };
/** How each fin stands when it is spread, and what spreads it. */
const SPREAD: Partial<Record<FinSlot, { by: keyof typeof OPENS; fin: Partial<Fin> }>> = {
  pectoral: { by: 'wings', fin: { ...WING, angle: [-104, -88, -66, -42, -16] } },
  pelvic: { by: 'wings', fin: { ...WING, angle: [-88, -76, -58, -38, -16] } },
  pectoral2: { by: 'ruff', fin: { spread: 56, angle: [62, 22, -22, -72], size: 1.1 } },
  dorsal: { by: 'ruff', fin: { angle: [80, 66, 50], size: 1.15 } },
  dorsal2: { by: 'ruff', fin: { angle: [68, 58, 40], size: 1.1 } },
};
/** How far an edge wavers, as a share of its ray. */
const WAVER = 0.05;
const SPAR_RADIUS = 0.016;

function surfaceOf(body: Body, slot: FinSlot, fin: Fin): (across: number, along: number) => Vertex {
  const spread = SPREAD[slot];
  const [rays, spreadRays] = [raysOf(body, fin), raysOf(body, { ...fin, ...spread?.fin })];
  return (across, along) => {
    const ray = rays(across);
    const [root, at] = [ray.at(0), ray.at(along)];
    const [from, to] = fin.x ?? [root.x, root.x];
    // A wing swings as one from its shoulder, while a sail bends with the back beneath it.
    const carrier = fin.paired
      ? lerp(root.x, (from + to) / 2, Math.sqrt(along))
      : lerp(root.x, at.x, slot === 'tail' ? 1 : 0.4);
    return {
      at,
      part: PART.MEMBRANE,
      uv: [across * (fin.rays - 1), along],
      glow: notchOf(fin),
      anchor: from < NAPE ? NAPE : carrier,
      waver: WAVER * ray.length * along * along,
      opened: spread && { at: spreadRays(across).at(along), by: OPENS[spread.by] },
    };
  };
}

/** The rays, and the notches between them, are cut by the shader, which finds their depth in `glow`. */
export function addMembranes(draft: LeviathanDraft): void {
  for (const [slot, fin] of finsOf(draft.body.form)) {
    const rows = segments(draft, 4 + Math.max(...fin.length) / 3);
    addSheet(draft, fin.rays - 1, rows, fin.paired ?? false, surfaceOf(draft.body, slot, fin));
  }
}

/** The gilt bone along the front of each wing. */
export function addSpars(draft: LeviathanDraft): void {
  for (const [slot, fin] of finsOf(draft.body.form)) {
    if (!fin.leadingEdge) continue;
    const surface = surfaceOf(draft.body, slot, fin);
    addTube(draft, {
      core: (along) => ({
        ...surface(0, along),
        part: PART.HORN,
        uv: [along, 1],
        colour: fin.leadingEdge,
        glow: 0.1,
      }),
      radius: (along) => SPAR_RADIUS * fin.length[0] * (1.04 - along),
      steps: segments(draft, 14),
      sides: 5,
      paired: true,
    });
  }
}
