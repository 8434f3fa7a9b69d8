import { buildModel } from './buildModel';
import type { Order, Outcome } from './Workshop';

self.onmessage = ({ data: { species, recipe } }: MessageEvent<Order>) => {
  try {
    const model = buildModel(species, recipe);
    const transfer = [model.mesh.vertices, model.skin.color, model.skin.surface].map(({ buffer }) => buffer);
    self.postMessage({ species, model } satisfies Outcome, { transfer });
  } catch (error) {
    self.postMessage({ species, error: String(error) } satisfies Outcome);
  }
};
