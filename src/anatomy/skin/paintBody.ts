import { bell, spline } from '@/maths/curves';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { type Body, type Unit, xFromU } from '../Body';
import { cloud, noise } from '../noise';
import type { Atlas } from './Atlas';
import { rgb, shadingOf } from './color';
import { climbRing, quarterGirth } from './locate';
import { painterOf } from './marks';
import { headPainter } from './paintHead';
import { ScaleCover } from './ScaleCover';
import { bodyLayersOf } from './skeleton';
import type { Texel } from './Texel';

const WIDEST_X = 42;

/** Grain, and a pepper of pigment cells that thins toward the belly. */
function weather(texel: Texel, level: number, blotchiness: number, pepperiness: number): void {
  const { x, arc } = texel;
  const grain = noise(x * 5, arc * 5) - 0.5;
  const pepper = smoothstep(0.62, 0.9, noise(x * 3.7 + arc * 1.3, arc * 3.7 - x * 1.3 + 80));
  texel.shade(1 + 0.2 * blotchiness + 0.16 * grain * smoothstep(-1, 0.3, level));
  texel.shade(1 - pepperiness * pepper * smoothstep(-0.6, 0.5, level + blotchiness * 2));
  texel.height += 0.012 * grain + 0.16 * blotchiness;
}

/** The chevrons of muscle under the skin, and the groove between the upper and lower blocks. */
function raiseMuscles(texel: Texel, amount: number): void {
  const chevron = Math.sin((texel.x + 0.78 * Math.abs(Math.abs(texel.level) - 0.4) * texel.levelSpan) * 2.4);
  texel.height += amount * (0.012 * chevron - 0.1 * bell(texel.level / 0.14));
}

/** Bony hoops, crossed by ridges that run the length of the body. */
function raiseRings(texel: Texel, rings: number, amount: number): void {
  const hoop = (0.5 + 0.5 * Math.cos((texel.x / 100) * rings * TAU)) ** 3;
  const ridge = bell((Math.abs(texel.level) - 0.72) / 0.1) + bell(texel.level / 0.1);
  texel.height += amount * (0.2 * hoop + 0.15 * ridge * (0.5 + hoop));
  texel.shade(1 + amount * (0.3 * hoop + 0.25 * hoop * ridge - 0.15));
}

function paintLateralLine(texel: Texel, offset: number, amount: number, pores: number): void {
  const pore = 0.6 + 0.4 * Math.sin((texel.x / 100) * pores * TAU);
  texel.shade(1 + amount * (0.25 * bell((offset - 0.3) / 0.16) - 0.55 * pore * bell(offset / 0.16)));
  texel.height += amount * 0.05 * bell(offset / 0.3);
}

export function paintBody(atlas: Atlas, body: Body): void {
  const { skin, scales, gill, wings, mouth } = body.form;
  const shading = shadingOf(skin.shading);
  const paintMarks = painterOf(bodyLayersOf(body.form));
  const paintHead = headPainter(body);
  const lineLevel = spline([Math.min(gill.x, 40), 45, 75, 100], skin.lateralLine);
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
      if (cover && scaled) cover.find((x * scaleCount) / 115, (texel.arc * rowSqueeze * scaleCount) / 92);
      texel.tint(
        shading(level + blotchiness * (skin.blur ?? 0.25) + (cover ? (cover.id - 0.5) * 0.12 * scaled : 0)),
      );
      texel.metal =
        skin.metal * smoothstep(1.05, 0.35, level) * smoothstep(-1.25, -0.55, level) * smoothstep(102, 93, x);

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
      if (cover && scales.onCheek && scaled < 1) {
        cover.find(x * 0.95, texel.arc * 1.15);
        cover.paint(
          texel,
          0.55 * (1 - scaled) * smoothstep(0.42, 0.55, x / gill.x) * smoothstep(-0.6, -0.35, level),
        );
      }
      const offLine = texel.y - lineY;
      if (Math.abs(offLine) < 1) {
        if (lineColor) texel.tint(lineColor, trunk * smoothstep(0.45, 0.2, Math.abs(offLine)));
        paintLateralLine(texel, offLine, trunk * (skin.lineStrength ?? 0.8), scaleCount);
      }
      paintHeadHere?.(texel, gillEdge);
    };
  });
}
