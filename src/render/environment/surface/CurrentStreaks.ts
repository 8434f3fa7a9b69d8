import { BufferGeometry, Color, Float32BufferAttribute, Mesh } from 'three';
import { Random } from '@/maths/random';
import { smoothstep } from '@/maths/scalar';
import { replaceGeometry } from '@/render/core/dispose';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import type { SurfaceLook } from '@/render/environment/lake/looks/types';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { BOUNDS } from '@/waters/measures';
import type { Point, Water } from '@/waters/types';
import fragment from './glsl/streaks.frag.glsl?raw';
import vertex from './glsl/streaks.vert.glsl?raw';

const STREAKS = 520;
const REACH = BOUNDS + 15;
/** Each streak is this many steps of this many metres. */
const STEPS = 9;
const STEP = 1.5;
/** Metres a second: foam starts to gather at the first, and is thickest at the second. */
const SPEED = { least: 0.12, full: 0.5 } as const;

interface Ribbons {
  position: number[];
  /** Side (-1 or 1), seconds of drift from its start, strength. */
  flow: number[];
  index: number[];
}

/** Follows the current from `at`, and stops where it slackens. */
function traceStreak(
  water: Water,
  at: Point,
  halfWidth: number,
  seconds: number,
  { position, flow, index }: Ribbons,
): void {
  const current = { x: 0, z: 0 };
  for (let step = 0; step <= STEPS; step++) {
    water.currentAt(at.x, at.z, current);
    const speed = Math.hypot(current.x, current.z);
    if (speed < SPEED.least) return;
    const [alongX, alongZ] = [current.x / speed, current.z / speed];
    const strength = smoothstep(SPEED.least, SPEED.full, speed) ** 0.5 * Math.sin((Math.PI * step) / STEPS);
    const first = position.length / 3;
    if (step > 0) index.push(first - 2, first - 1, first, first - 1, first + 1, first);
    for (const side of [-1, 1]) {
      position.push(at.x - side * halfWidth * alongZ, 0, at.z + side * halfWidth * alongX);
      flow.push(side, seconds, strength);
    }
    at.x += alongX * STEP;
    at.z += alongZ * STEP;
    seconds += STEP / speed;
  }
}

export function createStreakGeometry(water: Water): BufferGeometry {
  const random = new Random(water.tier);
  const ribbons: Ribbons = { position: [], flow: [], index: [] };
  for (let i = 0; i < STREAKS; i++) {
    const start = { x: random.between(-REACH, REACH), z: random.between(-REACH, REACH) };
    traceStreak(water, start, random.between(0.25, 0.7), random.between(0, 60), ribbons);
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(ribbons.position, 3))
    .setAttribute('flow', new Float32BufferAttribute(ribbons.flow, 3))
    .setIndex(ribbons.index);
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

  show(water: Water, look: SurfaceLook): void {
    const geometry = createStreakGeometry(water);
    replaceGeometry(this.root, geometry);
    this.root.visible = geometry.attributes.position.count > 0;
    this.foam.value.fromArray(look.foam);
  }
}
