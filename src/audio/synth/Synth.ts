import type { Random } from '@/maths/random';
import { pinkNoise } from './buffers';
import type { Manner, Part, Sound, Timbre } from './types';
import { gainOf, ratioOf } from './units';

/** Harmonics 3, 5 and 8 of a slow wave. The fifth is the rate that is heard, and the others make it uneven. */
const SWAY = { harmonics: [0, 0, 0, 0.5, 0, 1, 0, 0, 0.35], heard: 5 };
/** Brings a band of pink noise with a Q of 1 up to the power of a sine. */
const BAND_MAKEUP = 1.5;
const SHORTEST_ATTACK = 0.004;
/** A part has died at 60 dB down, and its glide ends this far into its decay. */
const DEAD = { gain: gainOf(-60), glideEnds: 0.4 };

/** A timbre that is sounding. It is silent until `level` is raised toward `full`. */
export interface Voice {
  pitch: AudioParam;
  level: AudioParam;
  full: number;
  stop: (at: number) => void;
}

/** Turns written sounds into Web Audio nodes, in a live context or an offline one. */
export class Synth {
  readonly context: BaseAudioContext;
  readonly random: Random;
  private readonly noise: AudioBuffer;
  private readonly swayWave: PeriodicWave;

  constructor(context: BaseAudioContext, random: Random) {
    this.context = context;
    this.random = random;
    this.noise = pinkNoise(context, random);
    this.swayWave = new PeriodicWave(context, { imag: SWAY.harmonics });
  }

  play(sound: Sound, out: AudioNode, { semitones = 0, db = 0, pan = 0, delay = 0 }: Manner = {}): void {
    const start = this.context.currentTime + delay;
    for (const part of sound) {
      const voice = this.voice(part, out, start + (part.at ?? 0), pan);
      shape(voice, part, start + (part.at ?? 0), ratioOf(semitones), gainOf(db));
    }
  }

  voice({ wave, hz, db, ring, q = 1, below, sway }: Timbre, out: AudioNode, start: number, pan = 0): Voice {
    const { context } = this;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.noise, loop: true })
        : new OscillatorNode(context, { type: wave, frequency: hz });
    const tuned = source instanceof OscillatorNode ? source : this.filter('bandpass', hz, q);
    const level = new GainNode(context, { gain: 0 });
    const chain: AudioNode[] = tuned === source ? [source] : [source, tuned];
    if (ring) chain.push(this.filter('bandpass', ring, q));
    if (below) chain.push(this.filter('lowpass', below, 0));
    const swayer = sway && this.sway(sway, tuned.detune, chain);
    chain.push(level);
    if (pan !== 0) chain.push(new StereoPannerNode(context, { pan }));
    chain.reduce((from, to) => from.connect(to)).connect(out);

    source.start(start, wave === 'noise' ? this.random.next() * this.noise.duration : undefined);
    swayer?.start(start);
    source.onended = () => chain[chain.length - 1].disconnect();
    return {
      pitch: tuned.frequency,
      level: level.gain,
      full: gainOf(db) * (wave === 'noise' ? BAND_MAKEUP * Math.sqrt(q) : 1),
      stop(at) {
        source.stop(at);
        swayer?.stop(at);
      },
    };
  }

  private filter(type: BiquadFilterType, frequency: number, Q: number): BiquadFilterNode {
    const filter = new BiquadFilterNode(this.context, { type, frequency, Q });
    // Retuning a filter at every sample costs several times as much as running it.
    filter.frequency.automationRate = filter.detune.automationRate = 'k-rate';
    return filter;
  }

  /** Adds the wavering to the end of `chain`, and returns what drives it. */
  private sway(
    { hz, depth, cents }: NonNullable<Timbre['sway']>,
    detune: AudioParam,
    chain: AudioNode[],
  ): OscillatorNode {
    const { context } = this;
    const swayer = new OscillatorNode(context, { periodicWave: this.swayWave, frequency: hz / SWAY.heard });
    const swayed = new GainNode(context, { gain: 1 - depth / 2 });
    swayer.connect(new GainNode(context, { gain: depth / 2 })).connect(swayed.gain);
    detune.automationRate = 'k-rate';
    if (cents) swayer.connect(new GainNode(context, { gain: cents })).connect(detune);
    chain.push(swayed);
    return swayer;
  }
}

/** A sound that is played higher may pass half the sample rate, which the browser warns of. */
export const within = (pitch: AudioParam, hz: number): number => Math.min(hz, pitch.maxValue);

function shape(
  { pitch, level, full, stop }: Voice,
  part: Part,
  start: number,
  ratio: number,
  gain: number,
): void {
  const { hz, attack = SHORTEST_ATTACK, hold = 0, decay, glide = [] } = part;
  const end = start + attack + hold + decay;
  level.setValueAtTime(0, start);
  level.linearRampToValueAtTime(full * gain, start + attack);
  level.setValueAtTime(full * gain, start + attack + hold);
  level.exponentialRampToValueAtTime(full * gain * DEAD.gain, end);
  stop(end);

  const leg = (attack + hold + decay * DEAD.glideEnds) / glide.length;
  pitch.setValueAtTime(within(pitch, hz * ratio), start);
  glide.forEach((to, index) =>
    pitch.exponentialRampToValueAtTime(within(pitch, to * ratio), start + leg * (index + 1)),
  );
}
