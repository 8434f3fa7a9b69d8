import type { Body } from '@/anatomy/Body';
import { samples, splineThrough } from '@/maths/curves';
import { lerp } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { NAPE } from '../Spine';
import { coreOf, tendrilsOf } from './growths';
import { addSheet, type LeviathanDraft, PART, type Vertex } from './sheets';
import { onJaw, skinAt } from './skull';
import { addTube } from './tube';

/** A spark's halo, in radii of its light. */
const HALO = 5;
const EYE_GLARE = { halo: 3.4, glow: 0.3 };

function onSkin(body: Body, x: number, level: number, lift: number): Pick<Vertex, 'at' | 'opened'> {
  const turn = body.turnAt(level);
  const at = skinAt(body, x, turn, lift);
  return x < NAPE && turn < body.seamTurn(x) ? { at: body.openJaw(at), opened: onJaw(body, at) } : { at };
}

/** The form's lines, as shining wire let into the skin. */
export function addInlays(draft: LeviathanDraft): void {
  for (const mark of draft.body.form.marks) {
    if (mark.kind !== 'line') continue;
    const { through, width, color, glow } = mark;
    const [from, to, levelAt] = [through[0][0], through[through.length - 1][0], splineThrough(through)];
    addTube(draft, {
      core: (along) => {
        const x = lerp(from, to, along);
        return { ...onSkin(draft.body, x, levelAt(x), 0.02), part: PART.HORN, colour: color, glow };
      },
      radius: (along) => 0.6 * width * Math.sin(Math.PI * lerp(0.02, 0.98, along)) ** 0.4,
      steps: segments(draft, 16 + (to - from) * 0.7),
      sides: 3,
      paired: true,
    });
  }
}

/** Every point of light, as a quad that the shader turns to the eye. */
export function addSparks(draft: LeviathanDraft): void {
  const { body } = draft;
  const { marks, attachments, eye } = body.form;
  const spark = (light: Omit<Vertex, 'part'>, radius: number, paired = true): void =>
    addSheet(draft, 1, 1, paired, (u, v) => ({
      glow: 1,
      ...light,
      part: PART.SPARK,
      uv: [(2 * u - 1) * radius, (2 * v - 1) * radius],
    }));

  for (const mark of marks) {
    if (mark.kind !== 'dots') continue;
    const { from, to, count, radius, color } = mark;
    const places = samples(count - 1, (share) =>
      onSkin(body, lerp(from[0], to[0], share), lerp(from[1], to[1], share), 0),
    );
    for (const place of places) spark({ ...place, colour: color }, HALO * radius);
  }
  for (const part of attachments) {
    if (part.kind === 'lamp')
      spark({ ...onSkin(body, ...part.at, 0), colour: part.color }, HALO * part.radius);
  }
  for (const tendril of tendrilsOf(body)) {
    const { bulb, single } = tendril;
    if (!bulb) continue;
    spark({ ...coreOf(body, tendril)(1), colour: bulb.color, glow: 1 }, HALO * bulb.radius, !single);
  }
  spark(
    { at: skinAt(body, eye.x, body.eyeTurn(), 0.3), colour: eye.iris, glow: EYE_GLARE.glow },
    EYE_GLARE.halo * eye.radius,
  );
}
