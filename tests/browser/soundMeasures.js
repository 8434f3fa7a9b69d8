// A sound here is its two channels, as Float32Arrays.
import { SAMPLE_RATE } from '../../src/audio/synth/units.ts';

const WINDOW = 512;
const FRAME_SECONDS = WINDOW / SAMPLE_RATE;

const decibels = (power) => 10 * Math.log10(power);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const peakDb = (sound) =>
  2 *
  decibels(
    Math.max(
      ...sound.map((samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)),
    ),
  );

const COS = Float64Array.from({ length: WINDOW }, (_, index) => Math.cos((2 * Math.PI * index) / WINDOW));
const SIN = Float64Array.from({ length: WINDOW }, (_, index) => Math.sin((2 * Math.PI * index) / WINDOW));
const REVERSED = COS.map((_, index) =>
  parseInt([...(WINDOW + index).toString(2).slice(1)].reverse().join(''), 2),
);

/** The power at each frequency in the Hann window at `start`, by a radix-2 FFT. It sums to the mean square. */
function spectrum(samples, start) {
  const real = REVERSED.map((index) => (samples[start + index] * (1 - COS[index])) / 2);
  const imaginary = new Float64Array(WINDOW);
  for (let half = 1; half < WINDOW; half *= 2)
    for (let low = 0; low < WINDOW; low++) {
      if (low & half) continue;
      const high = low + half;
      const turn = ((low % half) * WINDOW) / (2 * half);
      const x = real[high] * COS[turn] + imaginary[high] * SIN[turn];
      const y = imaginary[high] * COS[turn] - real[high] * SIN[turn];
      real[high] = real[low] - x;
      imaginary[high] = imaginary[low] - y;
      real[low] += x;
      imaginary[low] += y;
    }
  return real.slice(0, WINDOW / 2).map((x, bin) => ((x ** 2 + imaginary[bin] ** 2) * 16) / 3 / WINDOW ** 2);
}

/** One spectrum for every 32 ms, averaged over both ears. */
export function spectrogram([left, right]) {
  return Array.from({ length: Math.floor(left.length / WINDOW) }, (_, frame) => {
    const other = spectrum(right, frame * WINDOW);
    return spectrum(left, frame * WINDOW).map((power, bin) => (power + other[bin]) / 2);
  });
}

export const between = (frames, from, to) =>
  frames.slice(Math.round(from / FRAME_SECONDS), Math.round(to / FRAME_SECONDS));

const binOf = (hz) => Math.round(hz * FRAME_SECONDS);

/** The power between two frequencies, frame by frame. */
const bandPower = (frames, [low, high]) =>
  frames.map((frame) => frame.slice(binOf(low), binOf(high)).reduce((sum, power) => sum + power, 0));

export const levelDb = (frames, band = [30, 16_000]) => decibels(mean(bandPower(frames, band)));

/** The level of the loudest stretch of so many seconds. */
export function loudestDb(frames, band, seconds) {
  const powers = bandPower(frames, band);
  const length = Math.round(seconds / FRAME_SECONDS);
  return decibels(
    Math.max(...powers.slice(length - 1).map((_, start) => mean(powers.slice(start, start + length)))),
  );
}

/** The frequency that holds the most power. */
export function pitchHz(frames) {
  const powers = frames[0].map((_, bin) => mean(frames.map((frame) => frame[bin])));
  return powers.indexOf(Math.max(...powers)) / FRAME_SECONDS;
}

/** How many times the sound starts, or is struck again: a rise of 6 dB within two frames, to near its loudest. */
export function countStrokes(frames, band) {
  const levels = bandPower(frames, band).map(decibels);
  const near = Math.max(...levels) - 10;
  const rising = levels.map((level, frame) => level > near && level - (levels[frame - 2] ?? -Infinity) > 6);
  return rising.filter((rises, frame) => rises && !rising[frame - 1]).length;
}

const OCTAVES = [45, 90, 180, 360, 720, 1440, 2880, 5760].map((low) => [low, 2 * low]);

/** How unlike two sounds are in colour, whatever their loudness: the RMS gap between their octave levels, in dB. */
export function colourGap(one, other) {
  const gaps = OCTAVES.map((band) => levelDb(one, band) - levelDb(other, band));
  const offset = mean(gaps);
  return Math.sqrt(mean(gaps.map((gap) => (gap - offset) ** 2)));
}
