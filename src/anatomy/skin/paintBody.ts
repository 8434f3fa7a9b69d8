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

const WIDEST_X = 42;
/** The lengths that a species' count of scales fills, along the body and round it. */
const SCALE_SPAN = { along: 115, across: 92 };

/** A silver flank, dull on the back, the belly and the tail's root. */
const sheenAt = (x: number, level: number): number =>
  smoothstep(1.05, 0.35, level) * smoothstep(-1.25, -0.55, level) * smoothstep(102, 93, x);

/** Smaller scales, on the rear half of the head. */
function paintCheekScales(texel: Texel, cover: ScaleCover, headLength: number, amount: number): void {
  const { x, arc, level } = texel;
  cover.find(x * 0.95, arc * 1.15);
  cover.paint(texel, 0.55 * amount * smoothstep(0.42, 0.55, x / headLength) * smoothstep(-0.6, -0.35, level));
}

export function paintBody(atlas: Atlas, body: Body): void {
  const { skin, scales, gill, wings, mouth } = body.form;
  const shading = shadingOf(skin.shading);
  const paintMarks = painterOf(bodyLayersOf(body.form));
  const paintHead = headPainter(body);
  const lineLevel = lateralLineOf(body.form);
  const lineColor = skin.lineColor && rgb(skin.lineColor);
  const cover = scales && new ScaleCover(scales, atlas.width * 0.8);
  const scaleCount = scales?.count ?? 90;
  const widestGirth = quarterGirth(body.ringAt(WIDEST_X));
  const headEnd = Math.max(gill.x * 1.2, mouth.corner[0]) + 4;
  const rows: (Unit & { gillEdge: number })[] = [];

  function rowAt(v: number): (typeof rows)[number] {
    const unit = body.unitAt(v * 2 - 1);
    // A boxfish's shell covers its head too.
    return { ...unit, gillEdge: scales?.shape === 'hexagon' ? 4 : body.gillEdge(unit.level) };
  }

  atlas.paint('body', (u) => {
    const ring = body.ringAt(xFromU(u));
    const { x } = ring;
    const climb = climbRing(body, ring);
    const girth = quarterGirth(ring);
    const lineY = ring.middle + ring.halfDepth * lineLevel(x);
    const paintHeadHere = x < headEnd ? paintHead(x) : undefined;
    // Rows of scales converge toward the tail.
    const rowSqueeze = lerp(1, widestGirth / (girth + 0.5), x > WIDEST_X ? 0.35 : 0);

    return (texel, v, row) => {
      const unit = (rows[row] ??= rowAt(v));
      const { level, gillEdge } = unit;
      climb(texel, unit);
      texel.spanU = Math.max(150 * Math.sqrt(u), 30);
      texel.spanV = Math.max(girth * 2, 2);

      const blotchiness = cloud(x * 0.22, texel.arc * 0.3 + 30) - 0.5;
      const scaled = cover ? smoothstep(0, 1, x - gillEdge) * smoothstep(101, 98, x) : 0;
      if (cover && scaled)
        cover.find(
          (x * scaleCount) / SCALE_SPAN.along,
          (texel.arc * rowSqueeze * scaleCount) / SCALE_SPAN.across,
        );
      const ownTone = cover ? (cover.id - 0.5) * 0.12 * scaled : 0;
      texel.tint(shading(level + blotchiness * (skin.blur ?? 0.25) + ownTone));
      texel.metal = skin.metal * sheenAt(x, level);

      // Pigment sits on scales, so a pattern's edges are drawn a little toward each scale's middle.
      if (cover) texel.x -= (cover.dx - 0.45) * scaled * Math.min(70 / scaleCount, 0.8);
      paintMarks(texel);
      texel.x = x;
      weather(texel, level, blotchiness, scales ? 0.3 : 0.12);
      if (skin.wrinkle) texel.height += skin.wrinkle * cloud(x * 0.7, texel.arc * 0.45);

      const trunk = smoothstep(0, 5, x - gillEdge);
      if (skin.rings) raiseRings(texel, skin.rings, trunk);
      else if (!wings) raiseMuscles(texel, trunk);
      if (cover && scaled) cover.paint(texel, scaled);
      if (cover && scales.onCheek && scaled < 1) paintCheekScales(texel, cover, gill.x, 1 - scaled);
      const offLine = texel.y - lineY;
      if (Math.abs(offLine) < 1) {
        if (lineColor) texel.tint(lineColor, trunk * smoothstep(0.45, 0.2, Math.abs(offLine)));
        paintLateralLine(texel, offLine, trunk * (skin.lineStrength ?? 0.8), scaleCount);
      }
      paintHeadHere?.(texel, gillEdge);
    };
  });
}
