import { Vector3 } from 'three';
import { Body, type Point } from '@/anatomy/Body';
import { formOf } from '@/anatomy/form';
import { postureOf } from '@/anatomy/posture';
import type { Form } from '@/anatomy/types';
import { samples } from '@/maths/curves';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh, type FishMesh } from '@/render/actors/fish/mesh/buildMesh';
import { COARSE_STEPS, VERTEX_VALUES } from '@/render/actors/fish/mesh/vertex';

/** `upright` is a seahorse, `curled` an eel that is modelled in a curve, and `broad` is wider than it is deep. */
export type Build = 'round' | 'slender' | 'curled' | 'upright' | 'broad' | 'flatfish' | 'ray';

const SKIN = { rings: 40, turns: 10 };
/** Body units. No deeper than this, it hangs like a rope. */
const SLENDER_DEPTH = 11;

function buildOf(body: Body): Build {
  const { wings, flatfish, posture, profile, swim } = body.form;
  const depth = Math.max(...profile.map(([x]) => body.back(x) - body.belly(x)));
  if (wings) return 'ray';
  if (flatfish) return 'flatfish';
  if (posture) return posture.some(([, degrees]) => degrees < -180) ? 'upright' : 'curled';
  if (depth < SLENDER_DEPTH && swim.wavelength < 0.65) return 'slender';
  return body.reach > 0.8 * depth ? 'broad' : 'round';
}

/** One fish as the shader draws it at rest, in metres from its middle: x is to its right, y up, and z toward its tail. */
export class CatchShape {
  readonly build: Build;
  /** Points all over its trunk, where a hand may go. */
  readonly skin: Vector3[];
  /** The same, and every fin, barbel and bill. */
  readonly whole: Vector3[];
  readonly eyes: Vector3[];
  readonly eyeRadius: number;
  readonly mouth: Vector3;
  private readonly form: Form;
  private readonly mesh: FishMesh;

  constructor(
    species: string,
    readonly length: number,
    readonly kilograms: number,
    private readonly variant: number,
  ) {
    this.form = formOf(species);
    this.mesh = buildMesh(this.form, RECIPES.tank.low);
    const body = new Body(this.form);
    const { curl } = postureOf(this.form.posture);
    const onBothSides = (point: Point): Vector3[] =>
      [1, -1].map((side) => this.fromBody(curl({ ...point, z: side * point.z })));
    this.build = buildOf(body);
    this.skin = samples(SKIN.rings, (along) => 100 * along).flatMap((x) =>
      samples(SKIN.turns, (up) => onBothSides(body.point(x, 2 * up - 1))).flat(),
    );
    this.whole = [...this.skin, ...this.verticesOf(this.mesh)];
    this.eyes = onBothSides(body.point(this.form.eye.x, body.eyeTurn()));
    this.eyeRadius = (this.form.eye.radius * length) / this.mesh.extent;
    this.mouth = this.fromBody(curl(body.jawRim(0, false)));
  }

  /** Those of any mesh of its species. */
  verticesOf(mesh: FishMesh): Vector3[] {
    const { vertices } = mesh;
    return Array.from({ length: vertices.length / VERTEX_VALUES }, (_, index) =>
      this.fromBody(
        new Vector3().fromArray(vertices, index * VERTEX_VALUES).divideScalar(COARSE_STEPS),
        mesh,
      ),
    );
  }

  /** As fish.vert.glsl gives an individual its depth, lays a flatfish down and turns to the fish's own axes. */
  private fromBody({ x, y, z }: Point, { centre, extent } = this.mesh): Vector3 {
    const up = (y - centre[1]) * (1 + 0.05 * Math.sin(this.variant * 41));
    const eyed = this.form.flatfish?.eyed;
    const aft = x - centre[0];
    const own = eyed ? new Vector3(eyed === 'left' ? up : -up, z, aft) : new Vector3(-z, up, aft);
    return own.multiplyScalar(this.length / extent);
  }
}
