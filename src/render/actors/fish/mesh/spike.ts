import type { Spike } from '@/anatomy/growths';
import { lerp } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { addTube, type FishDraft, type PatchOptions, vector } from './patches';
import type { Vertex } from './vertex';

/** The shares of its lean along the body that come evenly, and that come as a curve. */
const STRAIGHT_LEAN = 0.6;
const CURVED_LEAN = 0.4;
/** Above this density it has four sides, not three. */
const FOUR_SIDED_DENSITY = 0.6;

/** A tooth or a prickle: a cone that curves toward its tip. */
export function addSpike(
  draft: FishDraft,
  { root, tip, radius }: Spike,
  look: Omit<Vertex, 'position'> & { flatten?: number },
  options?: PatchOptions,
): void {
  const ringAt = (along: number): Vertex & { radius: number } => ({
    ...look,
    position: vector(root)
      .lerp(tip, along)
      .setX(lerp(root.x, tip.x, along * (STRAIGHT_LEAN + CURVED_LEAN * along))),
    radius: radius * (1 - along),
  });
  addTube(draft, segments(draft, 3, 1), draft.density > FOUR_SIDED_DENSITY ? 4 : 3, ringAt, options);
}
