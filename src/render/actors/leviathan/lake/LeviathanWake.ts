import { Group, InstancedBufferGeometry, Mesh, Vector3, Vector4 } from 'three';
import { damp } from '@/maths/scalar';
import { disposeTree } from '@/render/core/dispose';
import { lakeMaterial, lakeUniforms, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { quads, seededQuads } from '@/render/core/quads';
import dropFragment from '@/render/environment/surface/glsl/spray.frag.glsl?raw';
import type { Marks } from '@/render/environment/surface/Marks';
import { type LeviathanMesh, SPINE_DEFINES } from '../LeviathanMesh';
import { TAIL_JOINT } from '../Spine';
import auraFragment from './glsl/aura.frag.glsl?raw';
import auraVertex from './glsl/aura.vert.glsl?raw';
import plumeFragment from './glsl/plume.frag.glsl?raw';
import plumeVertex from './glsl/plume.vert.glsl?raw';
import runoffVertex from './glsl/runoff.vert.glsl?raw';
import washFragment from './glsl/wash.frag.glsl?raw';
import washVertex from './glsl/wash.vert.glsl?raw';

const DROPS = 700;
/** How many stand at once, their cells round and up, and metres high for each unit of a splash's size. */
const PLUMES = { count: 3, round: 66, up: 5, height: 1.25 };
const AURA_CELLS = 36;
/** The share of the drops that still fall long after it has surfaced, and how fast it dries to that, a second. */
const RUNOFF = { least: 0.1, drying: 0.45 };
/** Sizes for `Marks`, and the metres a second between which a crossing of the surface throws water. */
const SPLASH = { snout: 4.2, tail: 2.2, swell: 0.45, speed: 1.5, fastest: 60 };
/** In a run or a charge its breast throws spray this often. */
const BOW_WAVE = { everySeconds: 0.35, size: 1.7, pace: 3.5 };

/** What its body does to the water: the glow, the foam, what pours off it, and each splash. */
export class LeviathanWake {
  readonly root = new Group();
  /** What lies flat on the water, or under it. */
  readonly flat = new Group();
  private readonly uWet = { value: 0 };
  private readonly was = { snout: new Vector3(), tail: new Vector3() };
  private readonly plumes = Array.from({ length: PLUMES.count }, () => new Vector4(0, 0, 0, -1e3));
  private plumesSoFar = 0;
  private sinceSpray = 0;

  constructor(
    private readonly body: LeviathanMesh,
    private readonly marks: Marks,
  ) {
    this.flat.add(
      this.meshOf(quads(1, AURA_CELLS), auraVertex, auraFragment, RENDER_ORDER.submerged - 1),
      this.meshOf(quads(TAIL_JOINT, 2), washVertex, washFragment, RENDER_ORDER.onSurface),
    );
    this.root.add(
      this.flat,
      this.meshOf(quads(2 * PLUMES.count, PLUMES.round, PLUMES.up), plumeVertex, plumeFragment, 2),
      this.meshOf(seededQuads(DROPS, 8), runoffVertex, dropFragment, 2),
    );
  }

  update(pace: number, seconds: number, still: boolean): void {
    const { snout, joints } = this.body.spine;
    this.uWet.value = damp(this.uWet.value, RUNOFF.least, RUNOFF.drying, seconds);
    if (this.splash(snout, this.was.snout, SPLASH.snout, seconds)) {
      this.marks.mound(snout.x, snout.z, SPLASH.swell);
      this.uWet.value = 1;
    }
    this.splash(joints[TAIL_JOINT], this.was.tail, SPLASH.tail, seconds);
    if (still) this.uWet.value = 0;

    this.sinceSpray += seconds;
    if (pace < BOW_WAVE.pace || this.sinceSpray < BOW_WAVE.everySeconds || joints[0].y < -1) return;
    this.sinceSpray = 0;
    this.marks.spray(joints[0].x, joints[0].z, BOW_WAVE.size);
  }

  dispose(): void {
    disposeTree(this.root);
  }

  private splash(now: Vector3, was: Vector3, size: number, seconds: number): boolean {
    // A fresh midnight puts it under the water in one frame, which is no splash.
    const crossed =
      now.y * was.y < 0 &&
      now.distanceTo(was) < SPLASH.fastest * seconds &&
      Math.abs(now.y - was.y) > SPLASH.speed * seconds;
    if (crossed) {
      this.marks.spray(now.x, now.z, size);
      this.plumes[this.plumesSoFar++ % PLUMES.count].set(
        now.x,
        now.z,
        PLUMES.height * size,
        lakeUniforms.uTime.value,
      );
    }
    was.copy(now);
    return crossed;
  }

  private meshOf(geometry: InstancedBufferGeometry, vertex: string, fragment: string, order: number): Mesh {
    const uniforms = {
      ...this.body.spine.uniforms,
      ...this.body.uniforms,
      uFoam: this.marks.foam,
      uWet: this.uWet,
      uPlumes: { value: this.plumes },
    };
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms,
      defines: { ...SPINE_DEFINES, PLUMES: PLUMES.count },
      ...OVERLAY,
    });
    return placedByShader(new Mesh(geometry, material), order);
  }
}
