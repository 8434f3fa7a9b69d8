import { CatmullRomCurve3, FrontSide, Group, type Mesh, Vector3 } from 'three';
import { LEVIATHAN_ID } from '@/catalogue/species';
import { damp, lerp, smoothstep } from '@/maths/scalar';
import { BaseFishBody } from '@/render/actors/fish/BaseFishBody';
import { fishBuildEvents } from '@/render/actors/fish/FishBuildQueue';
import type { FishMedium } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import type { LeviathanMesh } from '../LeviathanMesh';
import { NAPE, Spine, TIP } from '../Spine';
import { courseAt, cruisingLength, radiansAUnit } from './course';

/** Units a second, and where on its loop it starts: with its face to the glass. So far off, a coarser mesh serves. */
const CRUISE = { speed: 1.6, from: 0.5, fineness: 0.6, open: new Vector3(0.05, 0.25, -0.15) };
/** It is slower by this share as its flank passes the glass, with its head at this angle, and as much faster far off. */
const LINGER = { share: 0.3, at: 0.6 };
/** To be looked at, it draws itself up into this shape. In shares of the room that it is given, with its snout toward -z. */
const DISPLAY = {
  curve: new CatmullRomCurve3(
    [
      [0, 0.13, -0.5],
      [0, 0.18, -0.33],
      [0, 0.13, -0.225],
      [0.02, -0.03, -0.2],
      [0.04, -0.15, -0.1],
      [0, -0.1, 0.03],
      [-0.04, 0.02, 0.12],
      [-0.02, 0.02, 0.24],
      [0.02, -0.04, 0.34],
      [0.02, -0.04, 0.45],
      [0, 0.03, 0.55],
    ].map((place) => new Vector3(...place)),
  ),
  length: 1.12,
  ripple: 0.012,
  open: new Vector3(0.3, 0.7, 0.55),
};
const POINTS = 48;
const POISING = 2.2;

/** The points of its path: how far down its length each lies, as a share, and where that is on the display curve. */
const STATIONS = Array.from({ length: POINTS }, (_, index) => {
  const x = index === 0 ? 0 : lerp(NAPE, TIP, (index - 1) / (POINTS - 2));
  return { share: x / 100, place: DISPLAY.curve.getPointAt(x / TIP) };
});

const [displayed, up] = [new Vector3(), new Vector3()];

/** The Leviathan in the tank. It keeps to a course of its own; while it is inspected, it takes the pose of any other fish's body. */
export class TankLeviathan extends BaseFishBody {
  override visible = false;
  isInspected = false;
  readonly root = new Group();
  readonly spine = new Spine();
  /** Jaw, ruff and wings. */
  readonly open = new Vector3();
  private body?: LeviathanMesh;
  private meshes: Record<'cruising' | 'displayed', Mesh[]> = { cruising: [], displayed: [] };
  private readonly path = Array.from({ length: POINTS }, () => new Vector3());
  private building?: Promise<void>;
  private spread = 1;
  private angle = CRUISE.from;
  private poise = 0;
  private beat = 0;

  constructor(
    private readonly quality: Quality,
    private readonly medium: FishMedium,
  ) {
    super({ species: LEVIATHAN_ID, cursed: false, variant: 0 });
  }

  /** Puts it at the start of its course. It is fetched and built the first time. */
  enter(spread: number): Promise<void> {
    this.spread = spread;
    this.angle = CRUISE.from;
    this.poise = 0;
    this.swim(0);
    return (this.building ??= this.build()
      .catch((error: unknown) => {
        console.error(error);
        this.status = 'failed';
      })
      .finally(() => fishBuildEvents.dispatchEvent(new Event('outcome'))));
  }

  /** With 0 seconds it holds still, and changes its pose at once. */
  swim(seconds: number): void {
    this.root.visible = this.visible;
    this.poise = damp(this.poise, Number(this.isInspected), POISING, seconds || Infinity);
    const speed = CRUISE.speed * (1 - LINGER.share * Math.cos(this.angle - LINGER.at));
    this.angle += speed * seconds * radiansAUnit(this.angle, this.spread);
    this.beat += 0.7 * seconds;
    const poise = smoothstep(0, 1, this.poise);
    for (const mesh of this.meshes.cruising) mesh.visible = poise < 0.5;
    for (const mesh of this.meshes.displayed) mesh.visible = poise >= 0.5;
    const length = cruisingLength(this.spread);
    this.open.lerpVectors(CRUISE.open, DISPLAY.open, poise);
    if (this.body) this.body.uniforms.uBeat.value = this.beat;

    let angle = this.angle;
    let reached = 0;
    for (let index = 0; index < POINTS; index++) {
      const { share, place } = STATIONS[index];
      angle -= (share - reached) * length * radiansAUnit(angle, this.spread);
      reached = share;
      displayed.copy(place).y += DISPLAY.ripple * Math.sin(1.5 * this.beat - 9 * share);
      displayed.multiplyScalar(this.length).applyQuaternion(this.quaternion).add(this.position);
      courseAt(angle, this.spread, this.path[index]).lerp(displayed, poise);
    }
    this.spine.lay(this.path, lerp(length, DISPLAY.length * this.length, poise));
    displayed.set(0, 1, 0).applyQuaternion(this.quaternion);
    this.spine.orient(up.set(0, 1, 0).lerp(displayed, poise).normalize());
  }

  dispose(): void {
    this.body?.dispose();
  }

  private async build(): Promise<void> {
    const [{ LeviathanMesh }, { buildModel }] = await Promise.all([
      import('../LeviathanMesh'),
      import('../model/buildModel'),
    ]);
    this.body = new LeviathanMesh(this.spine);
    this.body.uniforms.uOpen.value = this.open;
    const cruising = this.body.show(await buildModel(this.quality, CRUISE.fineness), this.medium);
    const displayed = this.body.show(await buildModel(this.quality), this.medium);
    for (const [solid] of [cruising, displayed]) Object.assign(solid.material, { side: FrontSide });
    this.meshes = { cruising, displayed };
    this.swim(0);
    this.root.add(this.body.root);
    this.status = 'ready';
  }
}
