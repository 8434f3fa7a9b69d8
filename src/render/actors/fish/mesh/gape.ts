import { Vector2 } from 'three/src/math/Vector2.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import type { Body, Point } from '@/anatomy/Body';
import { bell } from '@/maths/curves';
import { clamp, smoothstep } from '@/maths/scalar';
import type { FishDraft } from './patches';

/** How far the jaw's tip drops, in body units: so much and so much more for each unit of jaw, within the limits after. */
const DROP = { least: 4.5, perUnit: 0.55, most: 14, steepest: 1.5, ofHead: 0.95 };
/** A jaw that is shorter than this is thrown forward as it opens, as a carp's is. A longer one swings back. */
const PROTRUDES_UNDER = 9;
const SWING = 0.04;
/** The skull tips back by this many radians, or by less where that would lift a bill more than `most` body units. */
const SKULL = { tilt: 0.2, most: 5 };
/** A ray's mouth is underneath, so it rears the whole front of its disc. */
const DISC = { reach: 45, tilt: 0.4 };
/** The throat sinks by this share of the jaw's drop. */
const THROAT = 0.3;
/** Slits have no cover to lift, so the neck swells by this share of its width. */
const SLITS_SWELL = 0.16;

const jawLengthOf = ({ form, mouthStart }: Body): number => form.mouth.corner[0] - mouthStart;

const neckOf = ({ form }: Body): number =>
  form.wings ? DISC.reach : Math.max(form.gill.x, 1.25 * form.mouth.corner[0]);

function dropOf(body: Body): number {
  const jaw = jawLengthOf(body);
  const drop = Math.min(DROP.least + DROP.perUnit * jaw, DROP.most, DROP.steepest * jaw);
  const head = 2 * body.ringAt(neckOf(body)).halfDepth;
  return body.form.mouth.gape ? Math.min(drop, DROP.ofHead * head) : 0;
}

/** How a point of the closed lower jaw moves in a gape, besides going with the head. */
export function jawGape(body: Body, closed: Point): Pick<Point, 'x' | 'y'> {
  const jaw = jawLengthOf(body);
  const drop = dropOf(body) * clamp((body.form.mouth.corner[0] - closed.x) / jaw) ** 1.15;
  return { x: drop * Math.min(SWING * (jaw - PROTRUDES_UNDER), 0.25), y: -drop };
}

/** Tips the skull back and lowers the throat. It goes by place alone, so eyes, teeth and barbels stay where they belong. */
export function addHeadGape({ body, builder }: FishDraft): void {
  const { gill, mouth, wings } = body.form;
  const neck = neckOf(body);
  const pivot = body.ringAt(neck).middle;
  const tilt = wings ? DISC.tilt : Math.min(SKULL.tilt, SKULL.most / neck);
  const throat = wings ? 0 : THROAT * Math.min(dropOf(body), body.ringAt(neck).halfDepth * 1.5);
  const [at, gape] = [new Vector3(), new Vector2()];
  for (let index = 0; index < builder.count; index++) {
    builder.get('position', index, at);
    if (at.x > 1.6 * neck) continue;
    const turn = tilt * smoothstep(1.2 * neck, 0.5 * neck, at.x);
    const { middle, halfDepth } = body.ringAt(Math.max(at.x, 0));
    const under = smoothstep(0.1, 1, (middle - at.y) / halfDepth);
    const pouch =
      smoothstep(0.5 * mouth.corner[0], 1.1 * mouth.corner[0], at.x) *
      smoothstep(1.5 * neck, 0.7 * neck, at.x);
    builder.get('gape', index, gape);
    gape.x += wings ? 0 : turn * (at.y - pivot);
    gape.y += turn * Math.max(neck - at.x, 0) - throat * under * pouch;
    builder.set('gape', index, gape);
    if (gill.slits && !wings)
      builder.set('flare', index, [0, SLITS_SWELL * at.z * bell((at.x - neck) / (0.3 * neck))]);
  }
}
