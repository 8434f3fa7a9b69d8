import type { Random } from '@/maths/random';
import { lerp, smoothstep, TAU } from '@/maths/scalar';

const NOISE_SECONDS = 5;
/** Three low-passes, each weighted to carry a like share of the power, fall together at about 3 dB an octave. */
const PINK_CORNERS = [40, 400, 4000];
const ECHO = { seconds: 3.4, gap: 0.025, brightestHz: 5000, darkestHz: 500 };

const smoothingAt = (hz: number, sampleRate: number): number => 1 - Math.exp((-TAU * hz) / sampleRate);

function stereo(
  context: BaseAudioContext,
  seconds: number,
  fill: (samples: Float32Array) => void,
): AudioBuffer {
  const buffer = context.createBuffer(2, Math.round(seconds * context.sampleRate), context.sampleRate);
  fill(buffer.getChannelData(0));
  fill(buffer.getChannelData(1));
  return buffer;
}

/** A seamless loop of pink noise, of about unit power, different in each ear. */
export function pinkNoise(context: BaseAudioContext, random: Random): AudioBuffer {
  return stereo(context, NOISE_SECONDS, (samples) => {
    const { length } = samples;
    const white = samples.map(() => random.between(-1, 1));
    for (const corner of PINK_CORNERS) {
      const smoothing = smoothingAt(corner, context.sampleRate);
      const weight = Math.sqrt(1.25 / smoothing);
      let level = 0;
      // The filter first hears the end of the loop, so that the beginning follows on from it.
      for (let index = length - context.sampleRate / 10; index < length; index++)
        level = lerp(level, white[Math.floor(index)], smoothing);
      for (let index = 0; index < length; index++) {
        level = lerp(level, white[index], smoothing);
        samples[index] += level * weight;
      }
    }
  });
}

/** What the caldera's walls give back of one sharp sound: it darkens as it dies. */
export function calderaEcho(context: BaseAudioContext, random: Random): AudioBuffer {
  const brightest = smoothingAt(ECHO.brightestHz, context.sampleRate);
  const darkest = smoothingAt(ECHO.darkestHz, context.sampleRate);
  return stereo(context, ECHO.seconds, (samples) => {
    let level = 0;
    for (let index = 0; index < samples.length; index++) {
      const age = index / samples.length;
      level = lerp(level, random.between(-1, 1), lerp(brightest, darkest, Math.sqrt(age)));
      samples[index] = level * smoothstep(ECHO.gap, 3 * ECHO.gap, age * ECHO.seconds) * Math.exp(-6 * age);
    }
  });
}
