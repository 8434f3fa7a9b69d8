import type { Body, Point } from '@/anatomy/Body';
import { rgb } from '@/anatomy/skin/color';
import { teethOf } from '@/anatomy/teeth';
import { lerp, smoothstep } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { jawGape } from './gape';
import { addPatch, addTube, type FishDraft, skinUv, vector } from './patches';
import { addSpike } from './spike';
import { addSucker } from './sucker';
import { PART, type Vertex } from './vertex';

const IVORY = '#d9d2bd';
const FLESH = rgb('#a87c76');

// In body units.
/** The most that a breath moves the tip of the jaw. */
const WIDEST_BREATH = 2;
const LONG_JAW = 15;
const WEBBED_GAPE = 1.5;
/** A coarse mesh leaves out shorter teeth, unless there are fangs among them. */
const LONG_TOOTH = 2;
/** Lips take their skin from no nearer the snout than this. */
const LIP_SKIN_X = 1.5;

// Segments at a density of 1.
const JAW_STEPS = 12;
const LONG_JAW_STEPS = 18;
const LIP_FACETS = 8;
const WEB_STEPS = 4;

// In shares of the way from the jaw's tip to its corner.
const THROAT_START = 0.75;
const LIP_TAPER_START = 0.9;
const LIP_TAPER_END = 1.02;
/** The web's free edge is hollow: it starts further back midway between the jaws. */
const WEB_START = 0.62;
const WEB_MIDDLE_START = 0.76;

// In radii of the lip.
const LIP_SUNK = 0.55;
const LIP_OFF_RIM = 0.3;
const LIP_AT_CORNER = 0.6;

// Each multiplies the colour of flesh.
const FRONT_LIGHT = 0.9;
const THROAT_LIGHT = 0.12;
const ROOF_LIGHT = 0.7;
const WEB_LIGHT = 0.16;

/** Lips take their skin from this far round the body from the seam. */
const UPPER_LIP_TURN = 0.22;
const LOWER_LIP_TURN = -0.12;
/** The most of its gape that a breath moves the jaw. */
const BREATH_SHARE = 0.55;
/** A mesh has all its teeth down to a density of one over this. */
const TEETH_A_DENSITY = 3;
const BLADE_THICKNESS = 0.4;
/** As a share of the mouth's width. */
const WEB_WIDTH = 0.8;

export const jawSteps = (draft: FishDraft): number =>
  segments(draft, draft.body.form.mouth.corner[0] > LONG_JAW ? LONG_JAW_STEPS : JAW_STEPS, 3);

type JawMotion = Required<Pick<Vertex, 'stroke' | 'gape'>>;

/** How a point of the closed lower jaw moves at the top of a breath, and in a gape. */
export function jawMotion(body: Body, closed: Point): JawMotion {
  const drop = closed.y - body.openJaw({ ...closed }).y;
  const breath = drop * Math.min(BREATH_SHARE, WIDEST_BREATH / (body.form.mouth.gape + 1e-6));
  return { stroke: { x: 0, y: -breath, z: 0 }, gape: jawGape(body, closed) };
}

const rimMotion = (body: Body, share: number): JawMotion => jawMotion(body, body.jawRim(share, false));

/** The floor or the roof of the mouth, which darkens toward the throat. */
function addLining(draft: FishDraft, lower: boolean): void {
  const { body } = draft;
  const { lining = 1 } = body.form.mouth;
  addPatch(
    draft,
    jawSteps(draft),
    1,
    (share, inward) => {
      const position = body.jawRim(share, lower);
      position.z *= 1 - inward;
      const depth = smoothstep(0, THROAT_START, share);
      const light = lerp(FRONT_LIGHT, THROAT_LIGHT, depth) * (lower ? 1 : ROOF_LIGHT) * Math.sqrt(lining);
      return {
        position,
        part: PART.cavity,
        color: FLESH.map((channel) => Math.min(channel * light, 1)),
        ...(lower && rimMotion(body, share)),
      };
    },
    { flip: !lower },
  );
}

function addLip(draft: FishDraft, lower: boolean): void {
  const { body } = draft;
  const { lip, lipColor } = body.form.mouth;
  if (!draft.fine && !lipColor) return;
  addTube(draft, jawSteps(draft), segments(draft, LIP_FACETS, 4), (share) => ({
    position: vector(body.jawRim(share, lower)).add({
      x: lip * LIP_SUNK * (1 - share),
      y: lip * (lower ? -LIP_OFF_RIM : LIP_OFF_RIM),
      z: -lip * LIP_SUNK * share,
    }),
    radius: lip * lerp(1, LIP_AT_CORNER, share ** 3) * smoothstep(LIP_TAPER_END, LIP_TAPER_START, share),
    uv: skinUv(
      draft,
      Math.max(LIP_SKIN_X, body.jawX(share)),
      body.seamTurn(body.jawX(share)) + (lower ? LOWER_LIP_TURN : UPPER_LIP_TURN),
    ),
    ...(lower && rimMotion(body, share)),
    ...(lipColor && { part: PART.plain, color: rgb(lipColor) }),
  }));
}

function addTeeth(draft: FishDraft, lower: boolean): void {
  const { body } = draft;
  const { teeth } = body.form.mouth;
  if (!teeth || (!draft.fine && teeth.length < LONG_TOOTH && !teeth.fangs)) return;
  for (const tooth of teethOf(body, lower, Math.min(1, draft.density * TEETH_A_DENSITY))) {
    const motion = lower && jawMotion(body, { ...tooth.root, x: Math.max(tooth.root.x, body.mouthStart) });
    addSpike(draft, tooth, {
      part: PART.plain,
      color: rgb(teeth.color ?? IVORY),
      ...motion,
      flatten: teeth.shape === 'blade' ? BLADE_THICKNESS : 1,
    });
  }
}

/** A web of skin in the corner of a wide mouth, so that the far side of the world does not show through it. */
function addCheeks(draft: FishDraft): void {
  const { body } = draft;
  const dark = FLESH.map((channel) => channel * WEB_LIGHT);
  addPatch(
    draft,
    segments(draft, WEB_STEPS, 1),
    2,
    (aft, down) => {
      const share = lerp(down === 0.5 ? WEB_MIDDLE_START : WEB_START, 1, aft);
      const position = vector(body.jawRim(share, false)).lerp(body.jawRim(share, true), down);
      const { stroke, gape } = rimMotion(body, share);
      return {
        position: position.setZ(position.z * WEB_WIDTH),
        stroke: vector(stroke).multiplyScalar(down),
        gape: { x: gape.x * down, y: gape.y * down },
        part: PART.cavity,
        color: dark,
      };
    },
    { twoFaced: true },
  );
}

export function addMouth(draft: FishDraft): void {
  const { gape, sucker } = draft.body.form.mouth;
  if (sucker) addSucker(draft, sucker, FLESH);
  if (gape > WEBBED_GAPE) addCheeks(draft);
  if (!gape) return;
  for (const lower of [false, true]) {
    addLining(draft, lower);
    addLip(draft, lower);
    addTeeth(draft, lower);
  }
}
