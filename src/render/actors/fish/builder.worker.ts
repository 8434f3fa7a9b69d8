import { buildModel } from './buildModel';
import type { Job, Order, Outcome } from './FishBuildQueue';

const queue = new Map<string, Job>();
let scheduled = false;

function build(name: string, { form, recipe }: Job): void {
  try {
    const model = buildModel(form, recipe);
    const transfer = [model.mesh.vertices, model.skin.color, model.skin.surface].map(({ buffer }) => buffer);
    self.postMessage({ name, model } satisfies Outcome, { transfer });
  } catch (error) {
    self.postMessage({ name, error: String(error) } satisfies Outcome);
  }
}

/** One model a task, so that cancellations are heard between them. */
function schedule(): void {
  if (scheduled || queue.size === 0) return;
  scheduled = true;
  setTimeout(() => {
    for (const [name, job] of [...queue].slice(0, 1)) {
      queue.delete(name);
      build(name, job);
    }
    scheduled = false;
    schedule();
  });
}

self.onmessage = ({ data: { name, job } }: MessageEvent<Order>) => {
  if (job) queue.set(name, job);
  else queue.delete(name);
  schedule();
};
