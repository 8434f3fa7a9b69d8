import { BufferGeometry, Color, Mesh } from 'three';
import { Random } from '@/maths/random';
import { smoothstep } from '@/maths/scalar';
import { ribbonTriangles } from '@/render/core/geometry/grid';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { replaceGeometry } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import type { SurfaceLook } from '@/render/environment/lake/looks/types';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { BOUNDS } from '@/waters/measures';
import type { Point, Water } from '@/waters/types';
import fragment from './glsl/streaks.frag.glsl?raw';
import vertex from './glsl/streaks.vert.glsl?raw';

const STREAKS = { all: 520, sparing: 300 };
const REACH = BOUNDS + 15;
/** Each streak is this many steps of this many metres. */
const STEPS = 9;
const STEP = 1.5;
/** Metres a second: foam starts to gather at the first, and is thickest at the second. */
const SPEED = { least: 0.12, full: 0.5 } as const;

/** A flow is the side (-1 or 1), seconds of drift from the streak's start, and strength. */
const ATTRIBUTES = { position: 3, flow: 3 };

/** Follows the current from `at`, and stops where it slackens. */
function traceStreak(
  water: Water,
  at: Point,
  halfWidth: number,
  seconds: number,
  ribbons: MeshBuilder<keyof typeof ATTRIBUTES>,
): void {
  const current = { x: 0, z: 0 };
  for (let step = 0; step <= STEPS; step++) {
    water.currentAt(at.x, at.z, current);
    const speed = Math.hypot(current.x, current.z);
    if (speed < SPEED.least) return;
    const [alongX, alongZ] = [current.x / speed, current.z / speed];
    const strength = smoothstep(SPEED.least, SPEED.full, speed) ** 0.5 * Math.sin((Math.PI * step) / STEPS);
    const first = ribbons.count;
    if (step > 0) ribbons.addTriangles('main', ribbonTriangles(first - 2, first));
    for (const side of [-1, 1]) {
      ribbons.addVertex({
        position: [at.x - side * halfWidth * alongZ, 0, at.z + side * halfWidth * alongX],
        flow: [side, seconds, strength],
      });
    }
    at.x += alongX * STEP;
    at.z += alongZ * STEP;
    seconds += STEP / speed;
  }
}

export function createStreakGeometry(water: Water, count = STREAKS.all): BufferGeometry {
  const random = new Random(water.tier);
  const ribbons = new MeshBuilder(ATTRIBUTES);
  for (let i = 0; i < count; i++) {
    const start = { x: random.between(-REACH, REACH), z: random.between(-REACH, REACH) };
    traceStreak(water, start, random.between(0.25, 0.7), random.between(0, 60), ribbons);
  }
  return toGeometry(ribbons);
}

/** Lines of foam that run along the current at its true speed, so a player can read where the lure will drift. */
export class CurrentStreaks {
  private readonly foam = { value: new Color() };
  readonly root: Mesh = placedByShader(
    new Mesh(
      undefined,
      lakeMaterial({
        vertex,
        fragment,
        uniforms: { uFoam: this.foam },
        ...OVERLAY,
      }),
    ),
    RENDER_ORDER.onSurface,
  );

  show(water: Water, look: SurfaceLook, { sparing }: Quality): void {
    const geometry = createStreakGeometry(water, sparing ? STREAKS.sparing : STREAKS.all);
    replaceGeometry(this.root, geometry);
    this.root.visible = geometry.attributes.position.count > 0;
    this.foam.value.fromArray(look.foam);
  }
}
