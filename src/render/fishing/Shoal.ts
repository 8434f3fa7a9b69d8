import { Euler, type Object3D, type PerspectiveCamera, Sphere, Vector3 } from 'three';
import { blendPose } from '@/game/body';
import { isGuardian, MOST_FISH } from '@/game/stock';
import { STEP, type Fish } from '@/game/world';
import { clamp, damp, GOLDEN_RATIO, lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import type { Session } from '@/play/Session';
import { FishCrowd } from '@/render/fish/FishCrowd';
import type { FishBody, FishLook } from '@/render/fish/types';
import { RENDER_ORDER } from '@/render/lake/lakeMaterial';
import { LAKE_MEDIUM } from '@/render/lake/lakeMedium';
import type { Quality } from '@/render/quality';
import { viewOf } from '@/render/viewOf';
import { Place } from '@/waters/Place';
import { surfaceHeight } from '@/waters/waves';
import { drawnDepthOf } from './hookedFish';
import { snoutAheadOf } from './snout';

/** Metres added to every length, so that a minnow is still a shape, and its tells can be read. */
const LEGIBILITY = { free: 0.45, hooked: 0.7 };
/** A fish that is coming or going is this far under where it swims. */
const FADE_DEPTH = 2.5;
/** A big fish swims lower, as a share of its length, or its back would be out of the water. */
const DRAUGHT = 0.1;
const STEEPEST = 1.1;
const TELL_SHAKE = { bend: 0.9, beat: 24, effort: 2.6 };

export const lookOf = ({ id, species, cursed }: Pick<Fish, 'id' | 'species' | 'cursed'>): FishLook => ({
  species: species.id,
  cursed,
  variant: (id * GOLDEN_RATIO) % 1,
});

interface Drawn {
  fish: Fish;
  body: FishBody;
  snoutAhead: number;
}

/** The fish of the world, drawn as their real meshes. */
export class Shoal {
  readonly root: Object3D;
  private readonly crowd: FishCrowd;
  private readonly drawn: Drawn[] = [];
  private readonly pose = new Place();
  private readonly attitude = new Euler(0, 0, 0, 'YXZ');
  private readonly tailward = new Vector3();
  private readonly bounds = new Sphere();

  constructor(quality: Quality) {
    const detail = quality.level === 'low' ? 'far' : 'tank';
    this.crowd = new FishCrowd({ capacity: MOST_FISH, detail, medium: LAKE_MEDIUM, quality });
    this.root = this.crowd.root;
    for (const mesh of this.root.children) mesh.renderOrder += RENDER_ORDER.submerged;
  }

  /** Gives each fish a body, and takes back those of the fish that have gone. Both lists keep the order of arrival. */
  muster(shoal: readonly Fish[]): void {
    const { drawn, crowd } = this;
    for (let index = drawn.length - 1; index >= 0; index--) {
      if (!shoal.includes(drawn[index].fish)) crowd.remove(drawn.splice(index, 1)[0].body);
    }
    while (drawn.length < shoal.length) {
      const fish = shoal[drawn.length];
      drawn.push({ fish, body: crowd.add(lookOf(fish)), snoutAhead: snoutAheadOf(fish.species.id) });
    }
  }

  /** At an `awe` of 1, all but the Leviathan's guardians have fled. `height` is the picture's, in pixels. */
  update(session: Session, seconds: number, awe: number, camera: PerspectiveCamera, height: number): void {
    this.muster(session.world.shoal);
    const view = viewOf(camera);
    const focalPixels = (camera.projectionMatrix.elements[5] * height) / 2;
    for (let i = 0; i < this.drawn.length; i++) {
      const drawn = this.drawn[i];
      const { fish, body } = drawn;
      this.place(session, drawn, fish.presence * (isGuardian(session.world, fish) ? 1 : 1 - awe));
      this.animate(session, fish, body, seconds);
      // Refraction lifts a fish by less than its depth, and the mirror shows a leaping one as far below as it is above.
      this.bounds.set(body.position, body.length + Math.abs(body.position.y)).center.y = 0;
      body.visible &&= view.intersectsSphere(this.bounds);
      body.pixels = (body.length * focalPixels) / body.position.distanceTo(camera.position);
    }
    this.crowd.update(seconds);
  }

  dispose(): void {
    this.crowd.dispose();
  }

  private place({ world, blend, time }: Session, { fish, body, snoutAhead }: Drawn, presence: number): void {
    const { x, z, heading } = blendPose(fish, blend, this.pose);
    const hooked = fish === world.fight?.fish ? smoothstep(0, 1, world.phaseTime) : 0;
    const length = fish.lengthCm / 100 + lerp(LEGIBILITY.free, LEGIBILITY.hooked, hooked);
    const climb = Math.atan2((fish.wasDepth - fish.depth) / STEP, Math.max(fish.speed, 0.5));
    const swimming =
      lerp(fish.wasDepth, fish.depth, blend) + DRAUGHT * length + FADE_DEPTH * (1 - presence) ** 2;
    const depth = fish === world.fight?.fish ? drawnDepthOf(world.fight, blend) : swimming;
    body.length = length * smoothstep(0, 0.4, presence);
    body.visible = presence > 0;
    body.quaternion.setFromEuler(this.attitude.set(clamp(climb, -STEEPEST, STEEPEST), -heading, 0));
    this.tailward.set(0, 0, length * snoutAhead).applyQuaternion(body.quaternion);
    body.position.set(x, surfaceHeight(world.water, x, z, time) - depth, z).add(this.tailward);
  }

  private animate({ world, time }: Session, fish: Fish, body: FishBody, seconds: number): void {
    const telling = fish === world.fight?.fish && (world.fight.beat === 'tell' || fish.depth < 0);
    const turning = clamp(wrapAngle(fish.heading - fish.was.heading) / STEP / 3, -1, 1);
    body.effort = telling ? TELL_SHAKE.effort : Math.min(0.4 + 1.2 * fish.speed, 3);
    body.bend = telling
      ? TELL_SHAKE.bend * Math.sin(time * TELL_SHAKE.beat)
      : damp(body.bend, turning, 8, seconds);
  }
}
