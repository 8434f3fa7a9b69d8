import { Group, type Object3D, type PerspectiveCamera, type ShaderMaterial, Vector3 } from 'three';
import { clamp, smoothstep } from '@/maths/scalar';
import { STOPS } from '@/play/stores/landingScroll';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import { disposeTree } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import type { UnderwaterFrame } from '@/render/environment/underwater/frame';
import { Underwater } from '@/render/environment/underwater/Underwater';
import { Bubbles } from '../../fishing/below/Bubbles';
import { DeepLine } from '../../fishing/below/DeepLine';
import fragmentShader from '../../fishing/below/glsl/figure.frag.glsl?raw';
import vertexShader from '../../fishing/below/glsl/figure.vert.glsl?raw';
import { Lantern } from '../../fishing/below/Lantern';
import { Crossing } from '../../fishing/crossing/Crossing';
import { COLUMN, COLUMN_LOOKS } from './column';
import { COLUMN_SET } from './dressing';
import { LeapingFish } from './LeapingFish';
import { PassingFish } from './PassingFish';

const WATERLINE = STOPS.indexOf('waterline');
/** The stretch of the journey over which the waterline comes up into the picture. */
const OPENING = [WATERLINE - 0.7, WATERLINE - 0.1] as const;
/** The share of its leap that the trout has made at the waterline's stop, and makes for each stop. */
const LEAP = { atStop: 0.42, pace: 1.1 };
/** Scenery keeps out of this share of the way to the lure. */
const CLEARED = 0.72;
const BUBBLES = { aSecond: 5, aMetreSunk: 14 };
const UP = new Vector3(0, 1, 0);

const bend = new Vector3();

/** What Landing's stage tells the dive each frame. */
export interface DiveFrame {
  /** In stops. At 0 the picture is all air. */
  journey: number;
  lure: Vector3;
  /** Where the line meets the surface. */
  entry: Vector3;
  time: number;
  /** The canvas, in CSS pixels. */
  height: number;
  pixelRatio: number;
}

/** Landing's way down: the waterline, and the lure sinking through every depth of the game. */
export class Dive {
  readonly crossing: Crossing;
  /** For the stage to fill with all that is seen from the air. */
  readonly air = new Group();
  private readonly underwater: Underwater;
  private readonly fish: PassingFish;
  private readonly leap: LeapingFish;
  private readonly lantern: Lantern;
  private readonly line: DeepLine;
  private readonly bubbles: Bubbles;
  private readonly skin: ShaderMaterial;
  private readonly legs: Object3D;
  private readonly tackle = new Group();
  private readonly frame: UnderwaterFrame;

  /** The heroine must be prepared. */
  constructor(heroine: Heroine, quality: Quality) {
    const { medium, root } = (this.underwater = new Underwater(quality));
    this.fish = new PassingFish(medium, quality);
    this.leap = new LeapingFish(quality);
    this.lantern = new Lantern(medium);
    this.line = new DeepLine(medium, 'line');
    this.bubbles = new Bubbles(medium);
    this.skin = medium.material({ vertexShader, fragmentShader });
    this.legs = heroine.doubles(this.skin).body;
    this.tackle.add(this.lantern.mesh, this.line.mesh, this.bubbles.points);
    const water = new Group().add(root, this.fish.root, this.tackle, this.legs);
    this.crossing = new Crossing(this.air.add(this.leap.root), water, medium);
    const unset = { time: 0, clear: 0, width: 1, height: 1, focus: new Vector3() };
    this.frame = {
      ...unset,
      lantern: this.lantern.mesh.position,
      lanternStrength: 1,
      dread: 0,
      still: false,
    };
  }

  build(): Promise<void> {
    return this.underwater.show(COLUMN, COLUMN_SET, COLUMN_LOOKS);
  }

  /** Call it once the camera is placed. It may move the camera to the eye of the side that is drawn first. */
  update(camera: PerspectiveCamera, now: DiveFrame, seconds: number): void {
    const { journey, lure, time } = now;
    const play = {
      focus: lure,
      angler: lure,
      sideOn: smoothstep(...OPENING, journey),
      below: clamp(journey - WATERLINE),
      isCutaway: false,
    };
    this.crossing.update(camera, { world: { water: COLUMN }, time }, play, false);
    const { showsAir, showsWater } = this.crossing.waterline;
    if (showsAir) this.leap.update(LEAP.atStop + LEAP.pace * (journey - WATERLINE), seconds);
    this.legs.visible = showsAir;
    if (showsWater) this.moveWater(now, seconds);
  }

  dispose(): void {
    for (const part of [this.fish, this.leap, this.underwater, this.crossing, this.skin]) part.dispose();
    disposeTree(this.tackle);
  }

  private moveWater({ journey, lure, entry, time, height, pixelRatio }: DiveFrame, seconds: number): void {
    const { frame, lantern } = this;
    const { waterEye: eye, waterline } = this.crossing;
    lantern.update(lure, UP, waterline.level, eye, height, time, seconds);
    this.line.lay(lantern.ring, bend.lerpVectors(lantern.ring, entry, 0.5), entry);
    const sunk = clamp(frame.focus.y - lure.y);
    const bubbles = BUBBLES.aSecond * seconds + BUBBLES.aMetreSunk * sunk;
    this.bubbles.release(lantern.ring, bubbles, lantern.height, time);

    frame.time = time;
    frame.focus.copy(lure);
    frame.clear = CLEARED * waterline.range;
    frame.surface = waterline.level;
    frame.height = height * pixelRatio;
    frame.width = frame.height * eye.aspect;
    this.underwater.update(eye, frame, seconds);
    this.fish.update(journey, time, seconds);
  }
}
