import { lerp, smoothstep } from '@/maths/scalar';
import { type Body, type Unit, xFromU } from '../Body';
import { lateralLineOf } from '../creases';
import { cloud } from '../noise';
import type { Atlas } from './Atlas';
import { rgb, shadingOf } from './color';
import { climbRing, quarterGirth } from './locate';
import { painterOf } from './marks';
import { headPainter } from './paintHead';
import { paintLateralLine, raiseMuscles, raiseRings, weather } from './relief';
import { ScaleCover } from './ScaleCover';
import { bodyLayersOf } from './skeleton';
import type { Texel } from './Texel';

// Along the body, in body units.
const WIDEST_X = 42;
/** Sheen and scales fade out toward the tail's root. */
const SHEEN_FULL_X = 93;
const SHEEN_GONE_X = 102;
const SCALES_FULL_X = 98;
const SCALES_GONE_X = 101;
/** A boxfish's shell covers its head too. */
const SHELL_START_X = 4;
/** Behind the gill, muscles and the lateral line fade in over this length. */
const TRUNK_FADE = 5;
/** The head's painter reaches this far past the mouth, or past `HEAD_REACH` lengths of the head. */
const HEAD_MARGIN = 4;
const HEAD_REACH = 1.2;

// In levels.
const SHEEN_TOP_FULL = 0.35;
const SHEEN_TOP_GONE = 1.05;
const SHEEN_BOTTOM_FULL = -0.55;
const SHEEN_BOTTOM_GONE = -1.25;
/** How far blotches, and each scale's own tone, shift the shading from back to belly. */
const USUAL_BLUR = 0.25;
const SCALE_TONE_RANGE = 0.12;

/** The lengths that a species' count of scales fills, along the body and round it. */
const SCALE_SPAN = { along: 115, across: 92 };
/** A fish without scales still has this many pores in its lateral line. */
const USUAL_SCALE_COUNT = 90;
/** The share of the atlas's width that is taken as the resolution of the scales. */
const SCALE_RESOLUTION = 0.8;
/** How much of the body's taper the rows of scales follow, as they converge toward the tail. */
const ROW_CONVERGENCE = 0.35;
/** A pattern is drawn toward this point of a scale by `PIGMENT_PULL` over the count of scales, up to a limit. */
const PIGMENT_CENTRE = 0.45;
const PIGMENT_PULL = 70;
const MOST_PIGMENT_PULL = 0.8;

const CHEEK_SCALE_STRENGTH = 0.55;
/** Cheek scales fade in along the head, in shares of its length, and up from the throat, in levels. */
const CHEEK_START = 0.42;
const CHEEK_FULL = 0.55;
const CHEEK_BOTTOM_GONE = -0.6;
const CHEEK_BOTTOM_FULL = -0.35;

// How many to a body unit.
const CHEEK_SCALES_ALONG = 0.95;
const CHEEK_SCALES_ACROSS = 1.15;
const BLOTCHES_ALONG = 0.22;
const BLOTCHES_ACROSS = 0.3;
const WRINKLES_ALONG = 0.7;
const WRINKLES_ACROSS = 0.45;

const MID_FLANK_BLOTCH = 30;
const SCALED_PEPPER = 0.3;
const BARE_PEPPER = 0.12;

/** A coloured lateral line is solid this far from its middle, in body units, and gone at its edge. */
const LINE_CORE = 0.2;
const LINE_EDGE = 0.45;
const USUAL_LINE_STRENGTH = 0.8;

/** The slope of `xFromU` is this times the root of u. Spans have a floor, or the snout's relief would be too steep. */
const SPAN_U_AT_TAIL = 150;
const LEAST_SPAN_U = 30;
const LEAST_SPAN_V = 2;

/** A silver flank, dull on the back, the belly and the tail's root. */
const sheenAt = (x: number, level: number): number =>
  smoothstep(SHEEN_TOP_GONE, SHEEN_TOP_FULL, level) *
  smoothstep(SHEEN_BOTTOM_GONE, SHEEN_BOTTOM_FULL, level) *
  smoothstep(SHEEN_GONE_X, SHEEN_FULL_X, x);

const blotchinessAt = ({ x, arc }: Texel): number =>
  cloud(x * BLOTCHES_ALONG, arc * BLOTCHES_ACROSS + MID_FLANK_BLOTCH) - 0.5;

const wrinkleAt = ({ x, arc }: Texel): number => cloud(x * WRINKLES_ALONG, arc * WRINKLES_ACROSS);

/** Smaller scales, on the rear half of the head. */
function paintCheekScales(texel: Texel, cover: ScaleCover, headLength: number, amount: number): void {
  const { x, arc, level } = texel;
  const behindEye = smoothstep(CHEEK_START, CHEEK_FULL, x / headLength);
  const aboveThroat = smoothstep(CHEEK_BOTTOM_GONE, CHEEK_BOTTOM_FULL, level);
  cover.find(x * CHEEK_SCALES_ALONG, arc * CHEEK_SCALES_ACROSS);
  cover.paint(texel, CHEEK_SCALE_STRENGTH * amount * behindEye * aboveThroat);
}

export function paintBody(atlas: Atlas, body: Body): void {
  const { skin, scales, gill, wings, mouth } = body.form;
  const shading = shadingOf(skin.shading);
  const paintMarks = painterOf(bodyLayersOf(body.form));
  const paintHead = headPainter(body);
  const lineLevel = lateralLineOf(body.form);
  const lineColor = skin.lineColor && rgb(skin.lineColor);
  const cover = scales && new ScaleCover(scales, atlas.width * SCALE_RESOLUTION);
  const scaleCount = scales?.count ?? USUAL_SCALE_COUNT;
  const pigmentPull = Math.min(PIGMENT_PULL / scaleCount, MOST_PIGMENT_PULL);
  const widestGirth = quarterGirth(body.ringAt(WIDEST_X));
  const headEnd = Math.max(gill.x * HEAD_REACH, mouth.corner[0]) + HEAD_MARGIN;
  const rows: (Unit & { gillEdge: number })[] = [];

  function rowAt(v: number): (typeof rows)[number] {
    const unit = body.unitAt(v * 2 - 1);
    return { ...unit, gillEdge: scales?.shape === 'hexagon' ? SHELL_START_X : body.gillEdge(unit.level) };
  }

  function paintLine(texel: Texel, offLine: number, trunk: number): void {
    if (lineColor) texel.tint(lineColor, trunk * smoothstep(LINE_EDGE, LINE_CORE, Math.abs(offLine)));
    paintLateralLine(texel, offLine, trunk * (skin.lineStrength ?? USUAL_LINE_STRENGTH), scaleCount);
  }

  atlas.paint('body', (u) => {
    const ring = body.ringAt(xFromU(u));
    const { x } = ring;
    const climb = climbRing(body, ring);
    const girth = quarterGirth(ring);
    const lineY = ring.middle + ring.halfDepth * lineLevel(x);
    const paintHeadHere = x < headEnd ? paintHead(x) : undefined;
    const rowSqueeze = lerp(1, widestGirth / (girth + 0.5), x > WIDEST_X ? ROW_CONVERGENCE : 0);

    return (texel, v, row) => {
      const unit = (rows[row] ??= rowAt(v));
      const { level, gillEdge } = unit;
      climb(texel, unit);
      texel.spanU = Math.max(SPAN_U_AT_TAIL * Math.sqrt(u), LEAST_SPAN_U);
      texel.spanV = Math.max(girth * 2, LEAST_SPAN_V);

      const blotchiness = blotchinessAt(texel);
      const scaled = cover ? smoothstep(0, 1, x - gillEdge) * smoothstep(SCALES_GONE_X, SCALES_FULL_X, x) : 0;
      if (cover && scaled)
        cover.find(
          (x * scaleCount) / SCALE_SPAN.along,
          (texel.arc * rowSqueeze * scaleCount) / SCALE_SPAN.across,
        );
      const ownTone = cover ? (cover.id - 0.5) * SCALE_TONE_RANGE * scaled : 0;
      texel.tint(shading(level + blotchiness * (skin.blur ?? USUAL_BLUR) + ownTone));
      texel.metal = skin.metal * sheenAt(x, level);

      // Pigment sits on scales, so a pattern's edges are drawn a little toward each scale's middle.
      if (cover) texel.x -= (cover.dx - PIGMENT_CENTRE) * scaled * pigmentPull;
      paintMarks(texel);
      texel.x = x;
      weather(texel, level, blotchiness, scales ? SCALED_PEPPER : BARE_PEPPER);
      if (skin.wrinkle) texel.height += skin.wrinkle * wrinkleAt(texel);

      const trunk = smoothstep(0, TRUNK_FADE, x - gillEdge);
      if (skin.rings) raiseRings(texel, skin.rings, trunk);
      else if (!wings) raiseMuscles(texel, trunk);
      if (cover && scaled) cover.paint(texel, scaled);
      if (cover && scales.onCheek && scaled < 1) paintCheekScales(texel, cover, gill.x, 1 - scaled);
      const offLine = texel.y - lineY;
      if (Math.abs(offLine) < 1) paintLine(texel, offLine, trunk);
      paintHeadHere?.(texel, gillEdge);
    };
  });
}
