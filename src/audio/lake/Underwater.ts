import { TIERS } from '@/catalogue/tiers';
import { depthAt } from '@/game/leviathan/depths';
import { boutOf } from '@/game/leviathan/Midnight';
import type { World } from '@/game/world';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { viewpointOf, WATERLINE_DEPTH } from '@/play/view/viewpoint';
import { trueDepthOf } from '@/waters/column';
import { DEPTHS, FAR_BUBBLES, FAR_GROAN, GOING_UNDER, SHALLOWS, SURFACING } from '../sounds/below';
import type { Soundscape } from '../Soundscape';
import { Drone } from '../synth/Drone';

const DEEPEST_M = TIERS[TIERS.length - 1].reachM;
/** Scene metres at which the ear begins to go under. It has come out only above this, so a twitch cannot sound the crossing again. */
const EAR_DEPTH = 0.4;
const DEPTHS_PITCH = { shallow: 1.1, deepest: 0.72 };
const CALL = { seconds: [4, 10], pan: 0.8, semitones: 3 } as const;
const LAG = 0.2;
const NOTICEABLE = 0.01;

/** Takes the sound under with the camera: the air is muffled, and the water grows vaster with depth. */
export class Underwater {
  private beds: { shallows: Drone; depths: Drone } | null = null;
  private under = 0;
  private deep = 0;
  private isBelow = false;
  private nextCall = 0;

  constructor(private readonly soundscape: Soundscape) {}

  follow(world: World): void {
    const depth = viewpointOf(world) === 'above' ? 0 : world.lure.depth;
    const bout = boutOf(world);
    const depthM = bout ? depthAt(bout.passing) : trueDepthOf(world.water, depth);
    const under = smoothstep(EAR_DEPTH, WATERLINE_DEPTH, bout ? depthM : depth);
    // By ratio, so that the first ten metres are heard as well as the last thousand.
    const deep = clamp(Math.log1p(depthM) / Math.log1p(DEEPEST_M));
    if (under === (this.isBelow ? 0 : 1)) this.cross();
    if (this.isBelow) this.call(deep);
    const change = Math.abs(under - this.under) + Math.abs(deep - this.deep);
    if (under === 0 ? this.beds : change > NOTICEABLE) this.mix(under, deep);
  }

  stop(): void {
    this.mix(0, 0);
  }

  private mix(under: number, deep: number): void {
    const { synth, mixer } = this.soundscape;
    this.under = under;
    this.deep = deep;
    mixer.submerge(under, deep);
    if (under === 0) {
      this.beds?.shallows.stop();
      this.beds?.depths.stop();
      this.beds = null;
      return;
    }
    this.beds ??= {
      shallows: new Drone(synth, SHALLOWS, mixer.ambience, LAG),
      depths: new Drone(synth, DEPTHS, mixer.ambience, LAG),
    };
    this.beds.shallows.set(under * (1 - deep) ** 2);
    this.beds.depths.set(under * deep, lerp(DEPTHS_PITCH.shallow, DEPTHS_PITCH.deepest, deep));
  }

  private cross(): void {
    const { synth, mixer } = this.soundscape;
    this.isBelow = !this.isBelow;
    this.nextCall = synth.context.currentTime + CALL.seconds[0];
    synth.play(this.isBelow ? GOING_UNDER : SURFACING, mixer.ambience);
  }

  /** Bubbles near the surface give way to groans in the deep. */
  private call(deep: number): void {
    const { synth, mixer } = this.soundscape;
    const { context, random } = synth;
    if (context.currentTime < this.nextCall) return;
    this.nextCall = context.currentTime + random.between(...CALL.seconds);
    synth.play(random.chance(deep ** 2) ? FAR_GROAN : FAR_BUBBLES, mixer.ambience, {
      pan: random.between(-CALL.pan, CALL.pan),
      semitones: random.between(0, CALL.semitones),
    });
  }
}
