// A simulated display and GPU, on which the real cadence, meter, governor and memory of Auto are run.
import { Cadence } from '@/play/Cadence';
import { FrameMeter } from '@/play/FrameMeter';
import { Governor } from '@/render/core/Governor';
import { scaleOf } from '@/render/core/pace';
import { isBelow } from '@/render/core/quality';
import { planFor, remember } from '@/scenes/plan';

/** A frame's cost at each level, as a multiple of low's at the same resolution. */
const COST = { low: 1, medium: 2.2, high: 5.5 };
const NEW_SCENE_EVERY_MS = 60_000;

const pictureOf = (pace) => `${pace.level} ${scaleOf(pace)}`;
const valueAt = (value, ms) => (typeof value === 'function' ? value(ms / 1000) : value);

/**
 * Plays one visit. `gpuMs` is a whole frame on low and `cpuMs` is what no lower resolution saves; they and `hz` may be
 * functions of the seconds played. Gives each picture in turn, and the frames a second of the last ten seconds.
 */
export function visit({ hz = 60, gpuMs, cpuMs = 2, handheld, software, choice = 'auto' }, minutes = 4) {
  const graphics = { renderer: 'simulated', handheld, software };
  const [cadence, meter, pictures] = [new Cadence(), new FrameMeter(), []];
  let [pace, governor] = [];
  function show(next) {
    pace = next;
    if (choice === 'auto') remember(graphics, pace);
    if (pictureOf(pace) !== pictures.at(-1)) pictures.push(pictureOf(pace));
  }
  function build() {
    const { start, terms } = planFor(graphics, choice, 'high');
    governor = new Governor(start, terms, show);
    show(start);
  }
  build();

  const end = minutes * 60_000;
  let [now, lastFrame, freeAt, nextScene, lastFrames, withheld] = [0, 0, 0, NEW_SCENE_EVERY_MS, 0, 0];
  while (now < end) {
    const beat = 1000 / valueAt(hz, now);
    // A tick is missed while the last frame still holds the browser up.
    const gapMs = beat * Math.max(1, Math.floor((freeAt - now) / beat + 1e-6));
    now += gapMs;
    const isNewScene = now > nextScene && (nextScene += NEW_SCENE_EVERY_MS);
    if (isBelow(pace.wanted, pace.level) || (isNewScene && pace.wanted !== pace.level)) build();
    const [isDue, isAllowed] = [cadence.isDue(gapMs), governor.mayDraw(gapMs)];
    if (!isAllowed) withheld++;
    if (!isDue || !isAllowed) continue;

    cadence.noteShown();
    const fps = meter.count(Math.min((now - lastFrame) / 1000, 0.5));
    if (fps !== null) governor.judge(fps);
    const pixelsMs = valueAt(gpuMs, now) * COST[pace.level] * scaleOf(pace) ** 2;
    freeAt = Math.max(freeAt, now) + Math.max(pixelsMs, cpuMs);
    lastFrame = now;
    if (now > end - 10_000) lastFrames++;
  }
  return { pictures, fps: lastFrames / 10, withheld };
}
