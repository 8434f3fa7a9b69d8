import { Group, type Object3D, Vector3 } from 'three';
import { distance } from '@/game/space/body';
import type { GameEvent } from '@/game/world';
import { clamp, damp } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { FrameOptions } from '@/render/core/FrameOptions';
import type { Quality } from '@/render/core/quality';
import type { UnderwaterFrame } from '@/render/environment/underwater/frame';
import type { Underwater } from '@/render/environment/underwater/Underwater';
import { remotenessOf } from '../camera/fightFraming';
import type { Crossing } from '../crossing/Crossing';
import { DeepShoal } from '../DeepShoal';
import { actorOf } from '../fish/Actor';
import type { HeroineCues } from '../HeroineCues';
import { ordinaryFight } from '../hookedFish';
import { NightBelow } from '../night/NightBelow';
import { Cover } from './cover/Cover';
import { Tackle } from './Tackle';
import { Undersides } from './Undersides';

/**
 * The share of the way to the play that scenery keeps out of. Rock is too coarse to be cleared so finely in a close-up,
 * which clears `past` metres beyond the play, up to `close` metres in all.
 */
const CLEARED = { share: 0.8, past: 1.2, close: 2.6 };
/** Metres. From farther off the water is thinned, so that a shark or a whole column shows as well as a lure does from here. */
const CLEAR_RANGE = 7;
/** It is thinned for the hull too, by this share of its distance, when the eye looks back from a giant. */
const TO_HULL = 0.5;
/** The share of its haze that the lantern loses in a fish's mouth. */
const DIMMED = 0.75;
/** A fixed frame may be very wide. Cover is enlarged in it, by at most `most`, to keep this many pixels to its metre. */
const COVER = { pixels: 24, most: 4 };

/** All that is drawn under water: the medium and its set, cover, the fish, the tackle, and the underside of what floats. */
export class BelowScene {
  readonly root = new Group();
  readonly cover: Cover;
  private readonly shoal: DeepShoal;
  private readonly tackle: Tackle;
  private readonly night: NightBelow;
  private readonly undersides: Undersides;
  private toHull = 0;
  private readonly frame: UnderwaterFrame;

  /** The heroine must be prepared. The water is borrowed, since the crossing and the Leviathan use it too. */
  constructor(
    private readonly view: LakeView,
    private readonly cues: HeroineCues,
    private readonly underwater: Underwater,
    heroine: Heroine,
    quality: Quality,
  ) {
    const { medium } = underwater;
    this.tackle = new Tackle(medium);
    this.shoal = new DeepShoal(medium, quality);
    this.cover = new Cover(medium);
    this.night = new NightBelow(medium);
    this.undersides = new Undersides(medium, heroine);
    const parts = [underwater, this.shoal, this.tackle, this.night, this.undersides];
    this.root.add(this.cover.mesh, ...parts.map(({ root }) => root));
    const lantern = this.tackle.lantern.mesh.position;
    const unset = { time: 0, lanternStrength: 0, clear: 0, dread: 0, width: 1, height: 1, still: false };
    this.frame = { ...unset, focus: new Vector3(), lantern };
  }

  /** Has the fish built. Call it in each frame that shows nothing below, so that they are ready before a cast. */
  syncFish(): void {
    this.shoal.syncFish(this.view);
    this.cover.update(this.view, Infinity);
  }

  react(event: GameEvent): void {
    const fight = ordinaryFight(this.view.world);
    if (fight && event.kind === 'thrash') actorOf(fight.fish).jolt = 1;
    this.tackle.react(event);
  }

  update(
    { waterEye: eye, waterline }: Crossing,
    skiff: Object3D,
    dread: number,
    seconds: number,
    options: FrameOptions,
  ): void {
    const { view, cues, frame, tackle, underwater } = this;
    tackle.update(view, cues, eye, seconds, options);
    const pixel = (2 * waterline.range) / (eye.projectionMatrix.elements[5] * options.height);
    if (options.still) this.cover.update(view, Infinity, clamp(COVER.pixels * pixel, 1, COVER.most));
    else this.cover.update(view, seconds);
    this.undersides.update(view, skiff, waterline.showsAir, seconds);
    frame.time = view.time;
    frame.focus.copy(cues.focus).setY(Math.min(cues.focus.y, 0));
    frame.lanternStrength = cues.isSunk ? (1 + tackle.lantern.flare) * this.night.lanternShare : 0;
    frame.clear = Math.max(
      CLEARED.share * waterline.range,
      Math.min(waterline.range + CLEARED.past, CLEARED.close),
    );
    const fight = ordinaryFight(view.world);
    const toHull = fight ? TO_HULL * remotenessOf(view, fight) * distance(eye.position, view.skiff) : 0;
    this.toHull = damp(this.toHull, toHull, 2, seconds);
    frame.thinning = Math.min(CLEAR_RANGE / Math.max(waterline.range, this.toHull), 1);
    frame.surface = waterline.level;
    frame.dread = dread;
    frame.height = options.height * options.pixelRatio;
    frame.width = frame.height * eye.aspect;
    frame.still = options.still;
    underwater.update(eye, frame, seconds);
    underwater.medium.uniforms.uLampShape.value.z *= 1 - DIMMED * tackle.lantern.taken;
    this.shoal.update(view, eye, seconds, options);
    this.night.update(view, eye, waterline.range, seconds, options);
  }

  /** Call it after `update`. A frame that `isFull` pays for what the night brings with the set's shoals. */
  spare(isFull: boolean): void {
    this.underwater.snow.visible = !isFull;
    this.underwater.showShoals(!(isFull && this.night.isShown));
  }

  dispose(): void {
    for (const part of [this.shoal, this.tackle, this.night, this.cover, this.undersides]) part.dispose();
  }
}
