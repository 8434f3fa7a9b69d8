import { Vector3 } from 'three';
import { Body, type Point } from '@/anatomy/Body';
import { formFor } from '@/anatomy/curse';
import { tendrilSpine } from '@/anatomy/growths';
import { postureOf } from '@/anatomy/posture';
import type { Form, Pair } from '@/anatomy/types';
import { samples } from '@/maths/curves';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh, type FishMesh } from '@/render/actors/fish/mesh/buildMesh';
import { COARSE_STEPS, VERTEX_VALUES } from '@/render/actors/fish/mesh/vertex';
import type { FishLook } from '@/render/actors/fish/types';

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

/** One side of its trunk and of any second head or tail, and the bones that stand in for missing flesh. */
function holdablePointsOf(body: Body, [from, to]: Pair = [0, 100]): Point[] {
  const { twin, attachments } = body.form;
  return [
    ...samples(SKIN.rings, (along) => 100 * along)
      .filter((x) => x >= from && x <= to)
      .flatMap((x) => samples(SKIN.turns, (up) => body.point(x, 2 * up - 1))),
    ...attachments.flatMap((part) =>
      part.kind === 'tendril' && part.bears ? [0.8, 1].map(tendrilSpine(body, part)) : [],
    ),
    ...(twin ? holdablePointsOf(new Body(twin.form), twin.span) : []),
  ];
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
  private readonly variant: number;
  private readonly form: Form;
  private readonly mesh: FishMesh;

  constructor(
    { species, cursed, variant }: FishLook,
    readonly length: number,
    readonly kilograms: number,
  ) {
    this.variant = variant;
    this.form = formFor(species, cursed);
    this.mesh = buildMesh(this.form, RECIPES.tank.low);
    const body = new Body(this.form);
    const { curl } = postureOf(this.form.posture);
    const onBothSides = (point: Point): Vector3[] =>
      [1, -1].map((side) => this.fromBody(curl({ ...point, z: side * point.z })));
    this.build = buildOf(new Body(this.form.sound ?? this.form));
    this.skin = holdablePointsOf(body).flatMap(onBothSides);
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
