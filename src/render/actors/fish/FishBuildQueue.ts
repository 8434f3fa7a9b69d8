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
  /** From `modelNameOf`. */
  name: string;
  /** Null cancels an earlier order. */
  job: Job | null;
}

export type Outcome = { name: string; model: FishModel } | { name: string; error: string };

/** Whatever builds fish tells here of each `outcome`, and of a worker whose script is `missing`. */
export const fishBuildEvents = new EventTarget();

/** Builds models in a worker, in the order asked. */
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
    const name = modelNameOf(look);
    if (this.pending.has(name)) return;
    this.pending.add(name);
    try {
      const job = { form: formFor(look.species, look.cursed), recipe: this.recipe };
      (this.worker ?? this.start()).postMessage({ name, job } satisfies Order);
    } catch (error) {
      queueMicrotask(() => this.finish({ name, error: String(error) }));
    }
  }

  cancel(name: string): void {
    if (this.pending.delete(name)) this.worker?.postMessage({ name, job: null } satisfies Order);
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
      for (const name of [...this.pending]) this.finish({ name, error: 'The fish builder did not load' });
      fishBuildEvents.dispatchEvent(new Event('missing'));
    };
    return this.worker;
  }

  private finish(outcome: Outcome): void {
    if (!this.pending.delete(outcome.name)) return;
    this.deliver(outcome);
    fishBuildEvents.dispatchEvent(new Event('outcome'));
  }
}
