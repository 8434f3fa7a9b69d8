import { buildModel } from './buildModel';
import type { Recipe } from './detail';
import type { Order, Outcome } from './Workshop';

const queue = new Map<string, Recipe>();
let scheduled = false;

function build(species: string, recipe: Recipe): void {
  try {
    const model = buildModel(species, recipe);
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
    for (const [species, recipe] of [...queue].slice(0, 1)) {
      queue.delete(species);
      build(species, recipe);
    }
    scheduled = false;
    schedule();
  });
}

self.onmessage = ({ data: { species, recipe } }: MessageEvent<Order>) => {
  if (recipe) queue.set(species, recipe);
  else queue.delete(species);
  schedule();
};
