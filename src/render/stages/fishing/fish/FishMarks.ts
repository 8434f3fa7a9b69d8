import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  Mesh,
  type PerspectiveCamera,
  ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import { isWithinReach } from '@/game/line/reach';
import { approach, clamp, fract, GOLDEN_RATIO, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { Mark } from '@/play/view/marks';
import { disposeTree } from '@/render/core/dispose';
import { quads } from '@/render/core/quads';
import '@/render/core/shaderChunks';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import fragment from '../glsl/fishMarks.frag.glsl?raw';
import vertex from '../glsl/fishMarks.vert.glsl?raw';
import type { Lens } from './Lens';
import { type Member, MOST_DRAWN } from './Troupe';

const KIND = { UNCAUGHT: 0, CURSED: 1, GUARDIAN: 2, POINTER: 3 } as const;
const KINDS: Record<Mark, number> = { uncaught: KIND.UNCAUGHT, cursed: KIND.CURSED, guardian: KIND.GUARDIAN };
const OVER_EVERYTHING = 20;
const FADE_SECONDS = 0.35;
/** CSS pixels between a fish's back and its glint. */
const ABOVE_BACK = 11;
/** Metres behind the lure. A glint must not show where the water hides its fish. */
const GLINT_BEHIND = { whole: 2, gone: 6 };
const MOST_POINTERS = 3;
/** CSS pixels from the sides, and from the top and the foot, where the HUD is. */
const INSET = { sides: 20, ends: 84, mostShare: 0.16 };

interface Showing {
  mark: Mark;
  glint: number;
  pointer: number;
}

/** Brings a point in along its line to the picture's middle, to just inside the edge. Both are CSS pixels from that middle. */
export function toEdge(point: Vector2, width: number, height: number): Vector2 {
  const ends = Math.min(INSET.ends, INSET.mostShare * height);
  return point.divideScalar(
    Math.max(Math.abs(point.x) / (width / 2 - INSET.sides), Math.abs(point.y) / (height / 2 - ends), 1),
  );
}

const point = new Vector3();
const onScreen = new Vector2();

/** Under water: a glint over each fish that is worth telling apart, and pointers to new ones that are out of the picture. */
export class FishMarks {
  readonly root: Mesh;
  private readonly geometry = quads(0);
  /** x and y in CSS pixels from the middle, the kind with its opacity as the fraction, and a size or a pointer's angle. */
  private readonly marks = new InstancedBufferAttribute(new Float32Array(2 * MOST_DRAWN * 4), 4);
  private readonly picture = new Vector2(1, 1);
  private readonly showing = new WeakMap<Member, Showing>();

  constructor() {
    this.geometry.setAttribute('aMark', this.marks.setUsage(DynamicDrawUsage));
    const material = new ShaderMaterial({
      vertexShader: vertex,
      fragmentShader: fragment,
      uniforms: { uPicture: { value: this.picture } },
      defines: KIND,
      depthTest: false,
      ...OVERLAY,
    });
    this.root = placedByShader(new Mesh(this.geometry, material), OVER_EVERYTHING);
  }

  update(
    members: readonly Member[],
    view: LakeView,
    camera: PerspectiveCamera,
    lens: Lens,
    seconds: number,
    still: boolean,
  ): void {
    this.picture.set(lens.width, lens.height);
    this.geometry.instanceCount = 0;
    this.marks.needsUpdate = true;
    const sought = soughtAmong(members, view, lens);
    // Nothing may draw the eye from a nip or a bite.
    const isTaking = members.some(({ actor }) => actor.act.held > 0.8);
    for (const member of members) {
      const { shown, body } = member;
      const showing = this.showing.get(member) ?? { mark: 'uncaught', glint: 0, pointer: 0 };
      this.showing.set(member, showing);
      showing.mark = shown.mark ?? showing.mark;
      const isMarked = shown.mark !== null && !isTaking;
      showing.glint = approach(showing.glint, Number(isMarked), seconds / FADE_SECONDS);
      showing.pointer = approach(showing.pointer, Number(sought.includes(member)), seconds / FADE_SECONDS);

      point.copy(body.position).y += (body.shape.above + 0.06) * body.length;
      point.applyMatrix4(camera.matrixWorldInverse);
      const isAhead = point.z < 0;
      point.setZ(-Math.max(Math.abs(point.z), 0.01)).applyMatrix4(camera.projectionMatrix);
      onScreen.set((point.x * lens.width) / 2, (point.y * lens.height) / 2 + ABOVE_BACK);
      const twinkle = still ? 0 : Math.sin(1.7 * view.time + 40 * fract(shown.fish.id * GOLDEN_RATIO));
      const size = clamp(0.75 + body.pixels / 250, 0.85, 1.3) * (1 + 0.3 * smoothstep(0.6, 1, twinkle));
      const near = smoothstep(
        GLINT_BEHIND.gone,
        GLINT_BEHIND.whole,
        lens.rangeOf(body.position) - lens.focus,
      );
      if (isAhead) this.add(KINDS[showing.mark], showing.glint * body.opacity * near, size);
      toEdge(onScreen, lens.width, lens.height);
      this.add(KIND.POINTER, showing.pointer, onScreen.angle());
    }
  }

  dispose(): void {
    disposeTree(this.root);
  }

  private add(kind: number, opacity: number, detail: number): void {
    if (opacity < 0.01) return;
    this.marks.setXYZW(this.geometry.instanceCount++, onScreen.x, onScreen.y, kind + 0.99 * opacity, detail);
  }
}

/** The nearest of each new species that the line can reach and the picture lacks. There are none while a fish is at the lure. */
function soughtAmong(members: readonly Member[], { world, kit, lure }: LakeView, lens: Lens): Member[] {
  if (members.some(({ actor }) => actor.act.held > 0.3)) return [];
  point.set(lure.x, -lure.depth, lure.z);
  const lacked = members.filter(
    ({ shown, gone }) => !gone && shown.mark === 'uncaught' && shown.fish.presence > 0.5,
  );
  const inSight = lacked.filter(({ body }) => lens.frustum.containsPoint(body.position));
  const covered = new Set(inSight.map(({ body }) => body.species));
  return lacked
    .filter(({ shown }) => isWithinReach(world.water, kit.rod, shown.fish))
    .sort((one, other) => one.body.position.distanceTo(point) - other.body.position.distanceTo(point))
    .filter(({ body }) => !covered.has(body.species) && covered.add(body.species))
    .slice(0, MOST_POINTERS);
}
