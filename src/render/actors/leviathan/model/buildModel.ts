import type { BufferGeometry } from 'three';
import { Body } from '@/anatomy/Body';
import { formOf } from '@/anatomy/form';
import { LEVIATHAN_ID } from '@/catalogue/species';
import type { Quality } from '@/render/core/quality';
import { yieldToMain } from '@/render/core/Stage';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { addMembranes, addSpars } from './fins';
import { addEyes, addTeeth, addTendrils } from './growths';
import { addHide } from './hide';
import { addInlays, addSparks } from './lights';
import { type LeviathanDraft, leviathanDraft } from './sheets';

const DENSITY = { high: 1.25, medium: 1, low: 0.7 } as const;
const PARTS = {
  solid: [addHide, addEyes, addTeeth, addTendrils, addSpars, addInlays],
  sheer: [addMembranes, addSparks],
};

export type Model = Record<keyof typeof PARTS, BufferGeometry>;

/** Builds the Leviathan from its form, lying straight, a part at a time. `fineness` scales its mesh. */
export async function buildModel({ level }: Quality, fineness = 1): Promise<Model> {
  const body = new Body(formOf(LEVIATHAN_ID));
  async function build(parts: ((draft: LeviathanDraft) => void)[]): Promise<BufferGeometry> {
    const draft = leviathanDraft(body, DENSITY[level] * fineness);
    for (const add of parts) {
      add(draft);
      await yieldToMain();
    }
    const geometry = toGeometry(draft.builder);
    geometry.computeVertexNormals();
    return geometry;
  }
  return { solid: await build(PARTS.solid), sheer: await build(PARTS.sheer) };
}
