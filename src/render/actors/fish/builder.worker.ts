import { buildModel } from './buildModel';
import type { Job, Order, Outcome } from './FishBuildQueue';

const queue = new Map<string, Job>();
let scheduled = false;

function build(species: string, { form, recipe }: Job): void {
  try {
    const model = buildModel(form, recipe);
    const transfer = [model.mesh.vertices, model.skin.color, model.skin.surface].map(({ buffer }) => buffer);
    self.postMessage({ species, model } satisfies Outcome, { transfer });
  } catch (error) {
    self.postMessage({ species, error: String(error) } satisfies Outcome);
  }
}

/** One species a task, so that cancellations are heard between them. */
function schedule(): void {
  if (scheduled || queue.size === 0) return;
  scheduled = true;
  setTimeout(() => {
    for (const [species, job] of [...queue].slice(0, 1)) {
      queue.delete(species);
      build(species, job);
    }
    scheduled = false;
    schedule();
  });
}

self.onmessage = ({ data: { species, job } }: MessageEvent<Order>) => {
  if (job) queue.set(species, job);
  else queue.delete(species);
  schedule();
};
