import { Euler, Group, MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { Fish } from '@/game/fish/types';
import { midnightOf } from '@/game/leviathan/Midnight';
import { catchOf } from '@/game/line/state';
import { lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import { AIR } from '@/render/actors/fish/air';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import { ordinaryFight } from './hookedFish';
import { fittedLength, FRAME, type Presentation, presentationOf } from './presentation';
import { lookOf } from './fish/Troupe';
import { createVeil } from './veil';

/** Metres from the eye. The fish is held nearer than anything in the lake, and the veil hangs between them. */
const RANGE = { fish: 0.9, veil: 1.4 };
/** Seconds after the landing. The gold light runs up the line first. */
const RISE = { from: 0.25, to: 0.95 };
const SWAY = { yaw: 0.22, bend: 0.3, roll: 0.12 };
const DRAWN_LAST = 100;

/** The landed fish, large and wet, in front of a dimmed lake. It is built during the fight. */
export class CatchDisplay {
  readonly root = new Group();
  private readonly crowd: FishCrowd;
  private readonly veil = createVeil(RANGE.veil, DRAWN_LAST - 1);
  private readonly attitude = new Euler(0, 0, 0, 'YXZ');
  private readonly from = new Vector3();
  private held?: { id: number; body: FishBody } & Presentation;

  constructor(quality: Quality) {
    this.crowd = new FishCrowd({ capacity: 1, detail: 'near', medium: AIR, quality });
    for (const mesh of this.crowd.root.children) mesh.renderOrder += DRAWN_LAST;
    this.root.add(this.crowd.root, this.veil.mesh);
  }

  update(camera: PerspectiveCamera, view: LakeView, hook: Vector3, seconds: number, still: boolean): void {
    const { world } = view;
    const phaseTime = world.line.time;
    // The Leviathan cannot be lifted.
    const landed = midnightOf(world)?.stage === 'landed' ? null : catchOf(world);
    const fish = landed ?? ordinaryFight(world)?.fish;
    if (fish && fish.id !== this.held?.id) this.take(fish);
    const risen = still ? 1 : smoothstep(RISE.from, RISE.to, phaseTime);
    this.veil.draw(landed ? risen : 0, landed?.cursed ?? false);
    if (this.held) this.held.body.visible = landed !== null && risen > 0;
    if (landed) this.holdUp(camera, hook, risen, still ? 0 : phaseTime);
    this.crowd.update(still ? 0 : seconds);
  }

  dispose(): void {
    this.crowd.dispose();
    disposeTree(this.veil.mesh);
  }

  private take(fish: Pick<Fish, 'id' | 'species' | 'cursed'>): void {
    if (this.held) this.crowd.remove(this.held.body);
    this.held = {
      id: fish.id,
      body: this.crowd.add(lookOf(fish)),
      ...presentationOf(fish.species.id),
    };
  }

  private holdUp(camera: PerspectiveCamera, hook: Vector3, risen: number, time: number): void {
    if (!this.held) return;
    const { body, yaw, pitch, roll, wide } = this.held;
    const halfHeight = RANGE.fish * Math.tan(MathUtils.degToRad(camera.fov / 2));
    const halfWidth = halfHeight * camera.aspect;
    const fitted = 2 * halfHeight * fittedLength(this.held, camera.aspect);
    const { x, y } = this.from.copy(hook).project(camera);
    this.root.position.copy(camera.position);
    this.root.quaternion.copy(camera.quaternion);
    body.length = Math.min(fitted, RANGE.fish / wide) * lerp(0.1, 1, risen);
    body.position.set(lerp(x, 0, risen) * halfWidth, lerp(y, FRAME.y, risen) * halfHeight, -RANGE.fish);
    this.attitude.set(
      pitch + 1 - risen,
      yaw + SWAY.yaw * Math.sin(0.7 * time + 0.6),
      roll + SWAY.roll * Math.sin(0.5 * time),
    );
    body.quaternion.setFromEuler(this.attitude);
    body.effort = lerp(3, 0.5, smoothstep(0.6, 2.5, time));
    body.bend = SWAY.bend * Math.sin(1.1 * time);
  }
}
