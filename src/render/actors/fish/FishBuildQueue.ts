import { formFor, showsCurse } from '@/anatomy/curse';
import type { Form } from '@/anatomy/types';
import type { FishModel } from './buildModel';
import type { Recipe } from './detail';
import type { FishLook } from './types';

/** The form is sent, since the page has them all and the worker's script would be a second copy. */
export interface Job {
  form: Form;
  recipe: Recipe;
}

/** Names a model: a species, or its cursed form, which has a mesh and a skin of its own. */
export const modelNameOf = ({ species, cursed }: Pick<FishLook, 'species' | 'cursed'>): string =>
  showsCurse(species, cursed) ? `cursed ${species}` : species;

export interface Order {
  /** The model's name. */
  species: string;
  /** Null cancels an earlier order. */
  job: Job | null;
}

export type Outcome = { species: string; model: FishModel } | { species: string; error: string };

/** Whatever builds fish tells here of each `outcome`, and of a worker whose script is `missing`. */
export const fishBuildEvents = new EventTarget();

/** Builds species in a worker, in the order asked. */
export class FishBuildQueue {
  private worker: Worker | undefined;
  private readonly pending = new Set<string>();

  constructor(
    private readonly recipe: Recipe,
    private readonly deliver: (outcome: Outcome) => void,
  ) {
    // Started at once, so that it has loaded by the time a fish is wanted.
    this.start();
  }

  order(look: FishLook): void {
    const species = modelNameOf(look);
    if (this.pending.has(species)) return;
    this.pending.add(species);
    try {
      const job = { form: formFor(look.species, look.cursed), recipe: this.recipe };
      (this.worker ?? this.start()).postMessage({ species, job } satisfies Order);
    } catch (error) {
      queueMicrotask(() => this.finish({ species, error: String(error) }));
    }
  }

  cancel(species: string): void {
    if (this.pending.delete(species)) this.worker?.postMessage({ species, job: null } satisfies Order);
  }

  dispose(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    this.worker = new Worker(new URL('./builder.worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Outcome>) => this.finish(data);
    // Its script could not be fetched. The next order tries again.
    this.worker.onerror = () => {
      this.dispose();
      for (const species of [...this.pending])
        this.finish({ species, error: 'The fish builder did not load' });
      fishBuildEvents.dispatchEvent(new Event('missing'));
    };
    return this.worker;
  }

  private finish(outcome: Outcome): void {
    if (!this.pending.delete(outcome.species)) return;
    this.deliver(outcome);
    fishBuildEvents.dispatchEvent(new Event('outcome'));
  }
}
