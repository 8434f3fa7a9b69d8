import { lerp } from '@/maths/scalar';
import type { Settings } from '@/save/settings';
import { calderaEcho } from './synth/buffers';
import type { Synth } from './synth/Synth';
import { gainOf } from './synth/units';

export type Volumes = Pick<Settings, 'muted' | `${'master' | 'effects' | 'ambience' | 'music'}Volume`>;

/** How much of each bus goes to the echo, in decibels. Effects are near, and the score is far off. */
const ECHO_DB = { effects: -13, ambience: -4, music: 1 };
const LIMITER = { threshold: -12, knee: 6, ratio: 20, attack: 0.002, release: 0.2 };
/** The limiter adds gain of its own, and lets the first instant of a peak through. */
const HEADROOM_DB = -1;
const DUCKED_DB = -12;
const SUBSONIC_HZ = 28;
const LAG = 0.08;
/** What water does to the sounds of the air and to the score: cents off an open filter, and decibels, just under and at the greatest depth. */
const OPEN_HZ = 11_000;
const AIR = { cents: [-5400, -7200], db: [-5, -24] } as const;
const SCORE_CENTS = -4400;

/** Three buses, the echo that they share, and a limiter. Effects are never muffled, since the tells must carry at any depth. */
export class Mixer {
  readonly effects: GainNode;
  readonly ambience: GainNode;
  /** The way into `ambience` for what sounds above the water. */
  readonly air: GainNode;
  /** The way into `music`. */
  readonly score: BiquadFilterNode;
  private readonly music: GainNode;
  private readonly airFilter: BiquadFilterNode;
  private readonly master: GainNode;

  constructor({ context, random }: Synth) {
    const sum = new BiquadFilterNode(context, { type: 'highpass', frequency: SUBSONIC_HZ });
    const echo = new ConvolverNode(context, { buffer: calderaEcho(context, random) });
    this.master = new GainNode(context, { gain: 0 });
    echo.connect(sum).connect(new DynamicsCompressorNode(context, LIMITER)).connect(this.master);
    this.master.connect(context.destination);

    function bus(echoDb: number): GainNode {
      const input = new GainNode(context, { gain: 0 });
      input.connect(sum);
      input.connect(new GainNode(context, { gain: gainOf(echoDb) })).connect(echo);
      return input;
    }
    this.effects = bus(ECHO_DB.effects);
    this.ambience = bus(ECHO_DB.ambience);
    this.music = bus(ECHO_DB.music);

    function muffle(out: AudioNode): BiquadFilterNode {
      const filter = new BiquadFilterNode(context, { type: 'lowpass', frequency: OPEN_HZ, Q: -3 });
      filter.detune.automationRate = 'k-rate';
      filter.connect(out);
      return filter;
    }
    this.score = muffle(this.music);
    this.airFilter = muffle(this.ambience);
    this.air = new GainNode(context);
    this.air.connect(this.airFilter);
  }

  /** `under` runs from 0 in the air to 1 below the surface, and `deep` from 0 there to 1 in the deepest water. */
  submerge(under: number, deep: number): void {
    const now = this.air.context.currentTime;
    this.airFilter.detune.setTargetAtTime(under * lerp(...AIR.cents, deep), now, LAG);
    this.air.gain.setTargetAtTime(gainOf(under * lerp(...AIR.db, deep)), now, LAG);
    this.score.detune.setTargetAtTime(under * SCORE_CENTS, now, LAG);
  }

  set(volumes: Volumes, ducked: boolean): void {
    turn(this.master, volumes.muted ? 0 : volumes.masterVolume, HEADROOM_DB + (ducked ? DUCKED_DB : 0));
    turn(this.effects, volumes.effectsVolume);
    turn(this.ambience, volumes.ambienceVolume);
    turn(this.music, volumes.musicVolume);
  }
}

/** Squared, so that a slider's travel is about even to the ear. */
function turn({ gain, context }: GainNode, volume: number, db = 0): void {
  gain.setTargetAtTime(volume ** 2 * gainOf(db), context.currentTime, LAG);
}
