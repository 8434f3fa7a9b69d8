import { Vector3 } from 'three';
import { METRES_A_WATER } from '@/game/leviathan/sounding';
import type { Bout, Hazard } from '@/game/leviathan/types';
import { evenSpline } from '@/maths/curves';
import { fract, GOLDEN_RATIO, lerp, smoothstep } from '@/maths/scalar';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import { Crags } from '../bout/Crags';
import vertexShader from '../bout/glsl/crag.vert.glsl?raw';
import type { Track } from '../bout/Track';
import { BED, fallAt, LANE } from '../chasm/shape';
import fragmentShader from './glsl/ledge.frag.glsl?raw';

/** Metres: how far out its root is buried, and half its thickness and breadth. */
const LEDGE = { root: 9.5, thick: 1.1, broad: 1.6 };
/** Each is three spurs: their z, and the metres by which they fall short of its end. */
const SPURS = [
  [0, 0],
  [-1.8, 0.7],
  [1.6, 1.3],
];
/** A struck one breaks back to this x, over these metres of the track. */
const BREAKING = { to: 5.6, metres: 2 };
/** The slabs of the bed: their z, half their breadth, how far out their roots are, and the scene depths of the fall over which they part. */
const GATE = { rows: [-17, -11.5, -6, -0.5, 5], broad: 4.2, root: 19, parting: [0, 3.5] } as const;

const [foot, size] = [new Vector3(), new Vector3()];

/** The ledges that the angler steers the line clear of, and the slabs of the bed, which part to let it through. */
export class Ledges {
  readonly crags: Crags;

  constructor(medium: Medium) {
    const material = medium.material({ vertexShader, fragmentShader });
    this.crags = new Crags(material, 48, evenSpline([1, 1, 1, 0.95, 0.95, 0.85, 0.85, 0.75, 0.72, 0.62, 0]));
  }

  update(track: Track, bout: Bout): void {
    this.crags.clear();
    if (bout.act === 'down' || bout.act === 'up')
      for (const ledge of bout.hazards) this.addLedge(track, ledge);
    if (track.way < 0 && bout.act !== 'waterline') this.addGate(track.depth);
    this.crags.mesh.visible = this.crags.mesh.count > 0;
  }

  private addLedge({ motion, depth, way }: Track, { id, at, from, to, fate }: Hazard): void {
    const ahead = at - motion.along;
    const y = fallAt(motion.passing) - fallAt(motion.passing - (way * ahead) / METRES_A_WATER) - depth;
    const side = from === -1 ? -1 : 1;
    const broken = fate === 'struck' ? smoothstep(0, BREAKING.metres, -ahead) : 0;
    const end = lerp(LANE * side * (side < 0 ? to : from), BREAKING.to, broken);
    SPURS.forEach(([z, short], spur) => {
      const chance = fract((3 * id + spur) * GOLDEN_RATIO);
      size.set(LEDGE.thick * lerp(0.8, 1.1, chance), LEDGE.root - end - short, LEDGE.broad);
      foot.set(side * LEDGE.root, y - 0.3 * short * chance, z);
      this.crags.add(foot, size, chance > 0.5 ? Math.PI : 0, (side * Math.PI) / 2);
    });
  }

  /** It splits first over the Leviathan, and the crack runs toward the eye. */
  private addGate(depth: number): void {
    for (const [row, z] of GATE.rows.entries()) {
      const parted = smoothstep(...GATE.parting, depth - 0.35 * row * row);
      for (const side of parted < 1 ? [-1, 1] : []) {
        foot.set(side * GATE.root * (1 + 0.9 * parted), -BED - 1.4, z + side);
        this.crags.add(foot, size.set(LEDGE.thick, GATE.root + 1, GATE.broad), 0, (side * Math.PI) / 2);
      }
    }
  }
}
