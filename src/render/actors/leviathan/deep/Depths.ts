import { Group, Matrix4, Mesh, type Object3D, type PerspectiveCamera, Vector3 } from 'three';
import type { Bout } from '@/game/leviathan/types';
import { Random } from '@/maths/random';
import { lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import type { FrameOptions } from '@/render/core/FrameOptions';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import type { Quality } from '@/render/core/quality';
import { uprightnessOf } from '@/render/core/uprightness';
import { sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { addPlanking } from '@/render/environment/scenery/skiff/planking';
import type { UnderwaterFrame } from '@/render/environment/underwater/frame';
import { lookAtDepth } from '@/render/environment/underwater/looks/blend';
import type { DeepLook } from '@/render/environment/underwater/looks/types';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import type { Underwater } from '@/render/environment/underwater/Underwater';
import type { Water } from '@/waters/types';
import type { Track } from '../bout/Track';
import { Chasm } from '../chasm/Chasm';
import { chasmLooksOf, crustAt, litBy, lookingDown } from '../chasm/looks';
import { Passers } from '../chasm/Passers';
import { BED } from '../chasm/shape';
import { LeviathanMesh } from '../LeviathanMesh';
import type { Model } from '../model/buildModel';
import type { Spine } from '../Spine';
import { DeepTackle } from './DeepTackle';
import { Glints } from './Glints';
import { Ledges } from './Ledges';
import { deepMedium } from './medium';

const HULL_STATIONS = 12;
/** Metres to half strength and to nothing: of the lantern, and of the Leviathan's own light in the dark. */
const POOL = { lantern: [2.6, 16], dark: [12, 52] } as const;
/** The joint that its light is taken to come from. */
const BREAST = 6;
/** Its key light: in the chasm, at the waterline, and in the dark. */
const KEY = { chasm: 1.3, waterline: 0.8, dark: 0.45 };
/** It must not be lost in the water, nor the steeples in the dark. */
const VEILED = 0.5;
/** The hull is drawn from below down to this scene depth. */
const HULL_SEEN = 50;

const [toTrack, sight] = [new Matrix4(), new Vector3()];

/** All that is seen under water while the Leviathan is on the line. It is drawn in the track's frame. */
export class Depths {
  readonly root = new Group();
  readonly tackle: DeepTackle;
  private readonly medium: Medium;
  private readonly chasm: Chasm;
  private readonly passers: Passers;
  private readonly ledges: Ledges;
  private readonly glints: Glints;
  private readonly body: LeviathanMesh;
  private readonly hull: Mesh;
  private readonly uKey = { value: 1 };
  private readonly frame: UnderwaterFrame;
  private surface?: { water: Water; looks: DeepLook };

  /** It takes its light and its gape from `above`, the same beast as it is drawn in the air. */
  constructor(underwater: Underwater, spine: Spine, above: LeviathanMesh, quality: Quality) {
    const medium = (this.medium = underwater.medium);
    this.chasm = new Chasm(underwater, quality);
    this.passers = new Passers(medium, quality);
    this.ledges = new Ledges(medium);
    this.tackle = new DeepTackle(medium);
    this.glints = new Glints(above.uniforms.uShine);
    this.body = new LeviathanMesh(spine);
    Object.assign(this.body.uniforms, above.uniforms);
    const planking = sceneryBuilder();
    addPlanking(planking, new Random(3), HULL_STATIONS);
    this.hull = Object.assign(new Mesh(toGeometry(planking), medium.material()), { matrixAutoUpdate: false });
    const parts = [this.chasm, this.passers, this.tackle, this.body].map(({ root }) => root);
    this.root.add(...parts, this.ledges.crags.mesh, this.glints.mesh, this.hull).visible = false;
    const unset = { time: 0, lanternStrength: 0, clear: 0, dread: 0, width: 1, height: 1, still: false };
    this.frame = { ...unset, focus: new Vector3(), lantern: new Vector3() };
  }

  show(model: Model): void {
    this.body.show(model, deepMedium(this.medium, this.uKey, VEILED));
  }

  /** Builds the chasm and its fish, in the background. */
  build(): Promise<void> {
    this.passers.call();
    return this.chasm.build();
  }

  /** `level` is the height of the surface. */
  update(
    { view, track, bout, skiff }: { view: LakeView; track: Track; bout: Bout; skiff: Object3D },
    eye: PerspectiveCamera,
    level: number,
    seconds: number,
    options: FrameOptions,
  ): void {
    const { frame, tackle, passers, hull, body } = this;
    tackle.update(bout, body.spine, eye, view.time, seconds, options);
    frame.time = view.time;
    frame.surface = level;
    frame.still = options.still;
    frame.height = options.height * options.pixelRatio;
    frame.width = frame.height * eye.aspect;
    this.light(view.world.water, track, bout, eye, seconds);

    this.ledges.update(track, bout);
    this.glints.update(bout.lights, body.spine, seconds);
    passers.root.visible = bout.act === 'down' || bout.act === 'up';
    const narrowing = lerp(1, 0.62, uprightnessOf(eye.aspect));
    if (passers.root.visible) passers.update(track.depth, track.way, eye.quaternion, narrowing, seconds);
    hull.visible = track.depth < HULL_SEEN;
    hull.matrix.multiplyMatrices(toTrack.copy(track.frame).invert(), skiff.matrixWorld);
    hull.matrixWorldNeedsUpdate = true;
  }

  dispose(): void {
    this.chasm.dispose();
    this.passers.dispose();
    disposeTree(this.root);
  }

  private light(water: Water, track: Track, { act }: Bout, eye: PerspectiveCamera, seconds: number): void {
    const { frame, tackle, body } = this;
    const { darkness, depth } = track;
    const { uShine, uBrightness } = body.uniforms;
    const breast = body.spine.joints[BREAST];
    if (this.surface?.water !== water) this.surface = { water, looks: chasmLooksOf(water.id) };
    const looks = { ...this.surface.looks, crust: crustAt(track.motion.passing) };
    const downward = smoothstep(0, -0.6, eye.getWorldDirection(sight).y);
    const look = litBy(
      lookingDown(lookAtDepth(looks, depth), downward),
      uShine.value,
      uBrightness.value,
      darkness,
    );
    // The shafts would flicker.
    if (act === 'plunge') look.shafts = [0, 0, 0];

    frame.focus.set(0, Math.min(-depth, -1), 0);
    frame.lantern.lerpVectors(tackle.steered, breast, darkness);
    frame.lanternStrength = act === 'waterline' ? 0 : 1 + tackle.lantern.flare;
    this.chasm.update(eye, frame, looks, look, seconds);
    const pool = this.medium.uniforms.uLampShape.value;
    pool.x = lerp(POOL.lantern[0], POOL.dark[0], darkness);
    pool.y = lerp(POOL.lantern[1], POOL.dark[1], darkness);
    this.medium.uniforms.uVeiling.value *= lerp(1, VEILED, darkness);
    this.chasm.glowRound(breast, darkness);
    this.uKey.value = lerp(
      lerp(KEY.waterline, KEY.chasm, smoothstep(0, BED, depth)),
      KEY.dark * uBrightness.value,
      darkness,
    );
  }
}
