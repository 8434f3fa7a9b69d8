import { Vector3 } from 'three/src/math/Vector3.js';
import type { Point } from '@/anatomy/Body';
import { finletsOf } from '@/anatomy/finShape';
import { normalAt, pricklesOf, tendrilSpine } from '@/anatomy/growths';
import { rgb } from '@/anatomy/skin/color';
import type { Attachment, Lamp, Prickles, Scutes, Tendril } from '@/anatomy/types';
import { evenSpline } from '@/maths/curves';
import { lerp, TAU } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { addEyeball } from './eyes';
import { addFin } from './fins';
import {
  addPatch,
  addTube,
  BOTH_SIDES,
  type FishDraft,
  ONE_SIDE,
  skinUv,
  type TubeRing,
  vector,
} from './patches';
import { jawMotion } from './mouth';
import { addSpike } from './spike';
import { PART, type Vertex } from './vertex';

const HALO_RADII = 5.5;

/** A shining ball, and a square about it that the shader turns to the eye and fills with haze. */
function addLight(
  draft: FishDraft,
  centre: Point,
  { radius, color, stretch = 1 }: Omit<Lamp, 'kind' | 'at'>,
  sides: number[],
  flutter = 0,
): void {
  const look = { color: rgb(color), glow: 1, flutter, extra: 0 };
  const ringAt = (share: number): TubeRing => ({
    ...look,
    part: PART.plain,
    position: vector(centre).add({ x: Math.cos(share * Math.PI) * radius * stretch, y: 0, z: 0 }),
    radius: Math.sin(share * Math.PI) * radius,
  });
  // A curse's lights are large, and would show their corners.
  const fineness = draft.body.form.sound ? 2 : 1;
  addTube(draft, segments(draft, 8 * fineness, 3), segments(draft, 10 * fineness, 4), ringAt, { sides });
  const extra = radius * HALO_RADII * Math.sqrt(stretch);
  addPatch(
    draft,
    1,
    1,
    (u, v) => ({ ...look, part: PART.halo, position: centre, uv: [u * 2 - 1, v * 2 - 1], extra }),
    { sides, pass: 'halo' },
  );
}

function addTendril(draft: FishDraft, part: Tendril): void {
  const { body } = draft;
  const { at, path, color, flatten, flutter = 1, glow, bulb, tip, eye } = part;
  const spine = tendrilSpine(body, part);
  const radiusAt = evenSpline(part.radius);
  const turn = body.turnAt(at[1]);
  const look = color
    ? { part: PART.plain, color: rgb(color) }
    : { uv: skinUv(draft, Math.max(at[0], 1.5), turn) };
  const motion = part.onJaw && jawMotion(body, body.point(at[0], turn));
  const sides = part.single ? ONE_SIDE : BOTH_SIDES;
  const fadingAt = (share: number): Partial<Vertex> | undefined =>
    color && tip
      ? {
          color: rgb(color).map((channel, index) => lerp(channel, rgb(tip)[index], share)),
          glow: (glow ?? 0) * lerp(0.15, 1, share * share),
        }
      : undefined;
  const ringAt = (share: number): TubeRing => ({
    ...look,
    position: spine(share),
    radius: radiusAt(share),
    flatten,
    glow,
    ...fadingAt(share),
    ...motion,
    flutter: share * share * flutter,
  });
  addTube(
    draft,
    segments(
      draft,
      Math.max(6 * path.length, 3 * part.radius.length),
      Math.max(path.length, part.radius.length - 1),
    ),
    segments(draft, 8, flatten ? 4 : 3),
    ringAt,
    { sides },
  );
  if (bulb) addLight(draft, spine(1), bulb, sides, flutter);
  if (eye) addEyeball(draft, spine(1), eye);
}

/** Each plate has a point that leans toward the tail. */
function addScutes(
  draft: FishDraft,
  { x: [from, to], level, count: fullCount, size, height, color }: Scutes,
): void {
  const { body } = draft;
  const turn = body.turnAt(level);
  const bone = rgb(color);
  const count = Math.ceil(fullCount * Math.min(1, draft.density * 3.5));
  const halfLength = Math.min(((to - from) / count) * 0.55, size * 2.5) || size;
  for (let index = 0; index < count; index++) {
    const share = index / Math.max(count - 1, 1);
    const x = lerp(from, to, share);
    const outward = vector(normalAt(body, x, turn));
    const across = outward
      .clone()
      .cross(new Vector3(1, 0, 0))
      .normalize();
    const aft = across.clone().cross(outward);
    const shrink = lerp(1, 0.55, share * share);
    const vertexAt = (ring: number, around: number): Vertex => {
      const [cos, sin] = [Math.cos(around * TAU), Math.sin(around * TAU)];
      const out = ring / (Math.abs(cos) + Math.abs(sin)) ** 0.8;
      const position = vector(body.point(x, turn))
        .addScaledVector(
          aft,
          halfLength * (cos * out + 0.5 * (1 - ring)) - 0.25 * sin * out * size * (1 - Math.abs(level)),
        )
        .addScaledVector(across, size * shrink * sin * out)
        .addScaledVector(
          outward,
          height * shrink * (1 - ring) ** 1.4 - 0.12 * size * sin * sin * ring + 0.08,
        );
      return {
        position,
        normal: ring ? undefined : outward,
        part: PART.plain,
        color: bone.map((channel) => channel * lerp(1, 0.6, ring)),
      };
    };
    addPatch(draft, segments(draft, 2, 1), segments(draft, 2, 1) * 4, vertexAt, {
      sides: Math.abs(level) < 1 && !body.form.flatfish ? BOTH_SIDES : ONE_SIDE,
    });
  }
}

function addPrickles(draft: FishDraft, part: Prickles): void {
  const { body } = draft;
  const count = Math.ceil(part.count * Math.min(1, draft.density * 2));
  for (const spike of pricklesOf(body, part, count)) {
    const { x, y } = spike.root;
    const look = part.color
      ? { part: PART.plain, color: rgb(part.color) }
      : { uv: skinUv(draft, x, body.turnAt(body.levelAt(x, y))) };
    addSpike(draft, spike, look, body.form.flatfish && { sides: ONE_SIDE });
  }
}

export function addAttachment(draft: FishDraft, part: Attachment): void {
  const { body } = draft;
  switch (part.kind) {
    case 'tendril':
      return addTendril(draft, part);
    case 'scutes':
      return addScutes(draft, part);
    case 'prickles':
      return addPrickles(draft, part);
    case 'lamp':
      return addLight(draft, body.point(part.at[0], body.turnAt(part.at[1])), part, BOTH_SIDES);
    case 'finlets':
      return finletsOf(body.form, part).forEach((finlet) => addFin(draft, 'finlet', finlet));
  }
}
