import { Vector3 } from 'three';
import type { Body } from '@/anatomy/Body';
import { tendrilSpine } from '@/anatomy/growths';
import { teethOf } from '@/anatomy/teeth';
import type { Tendril } from '@/anatomy/types';
import { evenSpline } from '@/maths/curves';
import { segments } from '@/render/core/geometry/grid';
import { NAPE } from '../Spine';
import { addSheet, type LeviathanDraft, PART, type Vertex } from './sheets';
import { onJaw, skinAt } from './skull';
import { addTube } from './tube';

/** The eye is an almond: this many radii long and high, tilted up toward the nape, and domed. */
const EYE = { long: 1.55, high: 0.78, tilt: 0.2, dome: 0.36 };
/** How far the tip of a tendril wavers for each unit of its flutter. */
const WAVER = 0.5;
const TOOTH_GIRTH = 0.75;

export const tendrilsOf = ({ form }: Body): Tendril[] =>
  form.attachments.filter((part) => part.kind === 'tendril');

export function coreOf(body: Body, tendril: Tendril): (along: number) => Vertex {
  const spine = tendrilSpine(body, tendril);
  const { at, color, glow, flutter = 0 } = tendril;
  return (along) => ({
    at: spine(along),
    part: PART.HORN,
    uv: [along, flutter === 0 ? 1 : 0],
    colour: color,
    glow,
    // The streamer follows the tail, and the rest turn with the skull.
    anchor: at[0] < NAPE ? NAPE : undefined,
    waver: WAVER * flutter * along * along,
    opened: tendril.onJaw ? onJaw(body, spine(along)) : undefined,
  });
}

/** Horns, whiskers and beard. */
export function addTendrils(draft: LeviathanDraft): void {
  for (const tendril of tendrilsOf(draft.body)) {
    addTube(draft, {
      core: coreOf(draft.body, tendril),
      radius: evenSpline(tendril.radius),
      steps: segments(draft, 4.5 * tendril.path.length),
      sides: tendril.flutter === 0 ? segments(draft, 8) : 4,
      paired: !tendril.single,
    });
  }
}

export function addTeeth(draft: LeviathanDraft): void {
  const { body } = draft;
  for (const lower of [false, true]) {
    for (const { root, tip, radius } of teethOf(body, lower)) {
      const core = (along: number): Vertex => {
        const at = new Vector3().copy(root).lerp(tip, along);
        at.z *= 0.93;
        return {
          at,
          part: PART.HORN,
          colour: body.form.mouth.teeth?.color,
          opened: lower ? onJaw(body, at) : undefined,
        };
      };
      addTube(draft, {
        core,
        radius: (along) => TOOTH_GIRTH * radius * (1.02 - along),
        steps: 1,
        sides: 4,
        paired: true,
      });
    }
  }
}

export function addEyes(draft: LeviathanDraft): void {
  const { body } = draft;
  const { x, radius, iris } = body.form.eye;
  const perTurn = (body.ringAt(x).halfDepth * Math.PI) / 2;
  addSheet(draft, segments(draft, 14), segments(draft, 8), true, (u, v) => {
    const along = 2 * u - 1;
    const lid = 1.001 - along * along;
    const up = (2 * v - 1) * lid;
    const turn = body.eyeTurn() + (radius * (EYE.high * up + EYE.tilt * along)) / perTurn;
    const lift = 0.04 + EYE.dome * lid * 4 * v * (1 - v);
    return {
      at: skinAt(body, x + radius * EYE.long * along, turn, lift),
      part: PART.EYE,
      uv: [along, up],
      colour: iris,
    };
  });
}
