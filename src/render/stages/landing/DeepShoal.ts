import { Euler, type IUniform, type PerspectiveCamera } from 'three';
import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import { BACKDROP_DISTANCE } from './DeepView';
import fragment from './glsl/deepFish.frag.glsl?raw';
import vertex from './glsl/deepFish.vert.glsl?raw';

/** A level ellipse in front of the lens, in metres. A negative `lapSeconds` swims it the other way. */
interface Circuit {
  species: string;
  length: number;
  centre: readonly [x: number, y: number, z: number];
  across: number;
  lapSeconds: number;
  /** Radians round the ellipse at the start. 0 is nearest the lens. */
  start: number;
  /** Radians that it leans into the turn. */
  bank?: number;
}

const SOLOISTS: Circuit[] = [
  {
    species: 'giant-manta',
    length: 4.6,
    centre: [-1, 2.7, -19],
    across: 4,
    lapSeconds: -90,
    start: -0.2,
    bank: 0.6,
  },
  {
    species: 'scalloped-hammerhead',
    length: 4.4,
    centre: [0.8, -3.5, -16],
    across: 3.4,
    lapSeconds: 70,
    start: -0.1,
  },
  {
    species: 'yellowfin-tuna',
    length: 2.5,
    centre: [0.2, -0.15, -7.4],
    across: 1,
    lapSeconds: 60,
    start: -0.4,
  },
  { species: 'mahi-mahi', length: 1.8, centre: [-0.7, -1.4, -8.6], across: 1.3, lapSeconds: -48, start: 0.1 },
  {
    species: 'emperor-angelfish',
    length: 0.7,
    centre: [0.9, 1.25, -7],
    across: 0.9,
    lapSeconds: -36,
    start: 0.9,
  },
];
const SCHOOL = { species: 'atlantic-mackerel', count: 48, across: 3.8, lapSeconds: 26 };
/** How much shallower each ellipse is than it is wide, so that a fish mostly shows its flank. */
const FLATTENING = 0.55;
/** The shoal is a miniature: this many of its metres fit between the lens and the backdrop. */
const METRES_TO_BACKDROP = 25;
/** Metres that it rises past the lens for each stop of the journey. */
const RISE = 3;

function school(): Circuit[] {
  const random = new Random(3);
  return Array.from({ length: SCHOOL.count }, () => ({
    ...SCHOOL,
    length: random.between(0.5, 0.66),
    centre: [0, random.between(-0.4, 1.5), -13],
    across: SCHOOL.across * random.between(0.7, 1.15),
    start: random.between(-2.4, 1.6),
  }));
}

const CIRCUITS = [...SOLOISTS, ...school()];

/** The fish that circle in the deep. They travel with the camera, and show only under the waterline. */
export class DeepShoal {
  readonly crowd: FishCrowd;
  private readonly bodies: FishBody[];
  private readonly attitude = new Euler(0, 0, 0, 'YXZ');
  private time = 0;

  constructor(waterlineUniforms: Record<string, IUniform>, quality: Quality) {
    const medium = { uniforms: waterlineUniforms, vertex, fragment };
    this.crowd = new FishCrowd({ capacity: CIRCUITS.length, detail: 'tank', medium, quality });
    this.crowd.root.scale.setScalar(BACKDROP_DISTANCE / METRES_TO_BACKDROP);
    this.bodies = CIRCUITS.map(({ species }, index) =>
      this.crowd.add({ species, cursed: false, variant: index / CIRCUITS.length }),
    );
  }

  /** `sunk` is how many stops the camera is past the one where the shoal is level with it. */
  update(camera: PerspectiveCamera, sunk: number, seconds: number): void {
    this.time += seconds;
    this.crowd.root.position.copy(camera.position);
    this.crowd.root.quaternion.copy(camera.quaternion);
    for (let i = 0; i < CIRCUITS.length; i++) {
      const { bank = 0, length, centre, across, lapSeconds, start } = CIRCUITS[i];
      const body = this.bodies[i];
      const way = Math.sign(lapSeconds);
      const angle = start + (TAU * this.time) / lapSeconds;
      const sin = Math.sin(angle);
      const cos = Math.cos(angle);
      body.length = length;
      body.effort = 0.7;
      body.bend = -0.4 * way * sin ** 4;
      body.position.set(
        centre[0] + across * sin,
        centre[1] + RISE * sunk + 0.15 * Math.sin(2 * angle + i),
        centre[2] + across * FLATTENING * cos,
      );
      this.attitude.set(
        0.05 * Math.cos(2 * angle + i),
        Math.atan2(-way * cos, way * FLATTENING * sin),
        way * bank,
      );
      body.quaternion.setFromEuler(this.attitude);
    }
    this.crowd.update(seconds);
  }
}
