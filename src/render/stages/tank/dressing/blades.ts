import { Color, Vector3 } from 'three';
import { lerp } from '@/maths/scalar';
import { ribbonTriangles } from '@/render/core/geometry/grid';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';

export interface Blade {
  from: Vector3;
  /** Radians clockwise from straight up, as seen through the glass: at the root, and gained by the tip. */
  angle: number;
  curl: number;
  /** How far it comes toward the glass for each unit of its length. */
  reach?: number;
  length: number;
  halfWidth: number;
  /** Its width along its length, from 0 to 1. */
  outline: (along: number) => number;
  /** Where its root and tip lie between the plant's two colours. */
  tones: readonly [number, number];
  /** Half turns about its own spine. */
  twist?: number;
  steps: number;
}

/** What every blade of one plant shares. */
export interface Growth {
  root: Vector3;
  colors: readonly [Color, Color];
  glow: number;
  /** How far it sways for each unit from its root. */
  suppleness: number;
}

const ATTRIBUTES = { position: 3, color: 3, leaf: 4 };

/** Gathers every leaf, stem and branch of a gallery into one mesh of ribbons. */
export const foliageBuilder = (): MeshBuilder<keyof typeof ATTRIBUTES> => new MeshBuilder(ATTRIBUTES);

/** Returns the points of the blade's spine, from which more may grow. */
export function addBlade(
  builder: MeshBuilder<keyof typeof ATTRIBUTES>,
  { root, colors, glow, suppleness }: Growth,
  blade: Blade,
  shade = 1,
): Vector3[] {
  const { from, angle, curl, reach = 0, length, halfWidth, outline, tones, twist = 0, steps } = blade;
  const color = new Color();
  const at = from.clone();
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = step / steps;
    const heading = angle + curl * along ** 1.5;
    if (step > 0) at.add(new Vector3(Math.sin(heading), Math.cos(heading), reach).setLength(length / steps));
    const turned = Math.cos(twist * Math.PI * along);
    const width = halfWidth * outline(along) * (0.35 + 0.65 * Math.abs(turned));
    const tone = lerp(tones[0], tones[1], along);
    color.lerpColors(colors[0], colors[1], tone).multiplyScalar(shade * (0.8 + 0.2 * turned));
    const first = builder.count;
    for (const side of [-1, 1]) {
      builder.addVertex({
        position: [at.x + side * width * Math.cos(heading), at.y - side * width * Math.sin(heading), at.z],
        color,
        leaf: [side, along, suppleness * at.distanceTo(root), glow * tone * tone],
      });
    }
    if (step > 0) builder.addTriangles('main', ribbonTriangles(first - 2, first));
    return at.clone();
  });
}
