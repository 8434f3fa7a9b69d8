import {
  BufferAttribute,
  type BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  type PerspectiveCamera,
  type ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { replaceGeometry } from '@/render/core/dispose';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { quads } from '@/render/core/quads';
import { placedByShader } from '@/render/environment/lake/overlay';
import { sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import glowFragment from '../glsl/glow.frag.glsl?raw';
import shoalFragment from '../glsl/shoal.frag.glsl?raw';
import shoalVertex from '../glsl/shoal.vert.glsl?raw';
import solidVertex from '../glsl/solid.vert.glsl?raw';
import specksFragment from '../glsl/specks.frag.glsl?raw';
import specksVertex from '../glsl/specks.vert.glsl?raw';
import type { Finish, Plot } from '../kit/Plot';
import { type Shoal, swimmerBuilder } from '../kit/shoals';
import { type Medium, SCREENED } from '../medium/Medium';
import type { Viewpoint } from '../medium/Viewpoint';
import { ANY_RANGE, findFootholds } from './footholds';
import { instanced } from './instanced';
import { ORDER } from './order';
import { cutIntoPatches, gatherSpecks, type Patch } from './patches';
import { Sight } from './Sight';
import { type Silhouette, SILHOUETTES } from './silhouettes';
import { findSpines } from './spines';

const FINISHES: Record<Finish, ShaderMaterialParameters> = {
  stone: { defines: { STONE: true } },
  wood: { defines: { WOOD: true } },
  ground: { defines: { GROUND: true } },
  leaf: { defines: { LEAF: true }, side: DoubleSide },
  glow: { defines: { GLOW: true }, fragmentShader: glowFragment, ...SCREENED },
};

/** A geometry, and how to leave in it only what is in sight. That returns whether anything is. */
interface Part {
  geometry: BufferGeometry;
  cull(sight: Sight): boolean;
}

function* solidPart(plot: Plot, finish: Finish): Generator<void, Part> {
  const builder = plot[finish];
  const measured = finish === 'ground' ? undefined : yield* findSpines(builder);
  const footholds = measured && (yield* findFootholds(plot, finish, measured.sheets));
  const patches = yield* cutIntoPatches(builder, (vertex) => footholds?.[2 * vertex] ?? ANY_RANGE);
  const index = new BufferAttribute(new Uint32Array(builder.trianglesOf('main').length), 1).setUsage(
    DynamicDrawUsage,
  );
  const geometry = toGeometry(builder).setIndex(index);
  if (measured) geometry.setAttribute('spine', new BufferAttribute(measured.spines, 4));
  if (footholds) geometry.setAttribute('foothold', new BufferAttribute(footholds, 2));
  function cull(sight: Sight): boolean {
    const count = sight.gather(patches, index.array);
    geometry.setDrawRange(0, count);
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
    return count > 0;
  }
  return { geometry, cull };
}

function instancedPart({ geometry, buffer }: ReturnType<typeof instanced>, patches: readonly Patch[]): Part {
  function cull(sight: Sight): boolean {
    geometry.instanceCount = sight.gather(patches, buffer.array) / buffer.stride;
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, geometry.instanceCount * buffer.stride);
    buffer.needsUpdate = true;
    return geometry.instanceCount > 0;
  }
  return { geometry, cull };
}

function shoalPart(silhouette: Silhouette, shoals: readonly Shoal[]): Part {
  const all = swimmerBuilder();
  for (const { swimmers } of shoals) all.append(swimmers);
  const patches = shoals.map(({ bounds, range, swimmers }) => ({ bounds, range, values: swimmers.data }));
  return instancedPart(instanced(toGeometry(SILHOUETTES[silhouette]()), all), patches);
}

/** Draws one water's set, in one call for each finish and each shape of fish. Its meshes and materials outlast any water. */
export class SetView {
  readonly meshes: Mesh[] = [];
  readonly specks: Mesh<BufferGeometry, ShaderMaterial>;
  /** Of every shoal. */
  readonly scales: ShaderMaterial;
  private readonly solids: (readonly [Finish, Mesh])[];
  private readonly shoals: (readonly [Silhouette, Mesh])[];
  private readonly sight = new Sight();
  private parts = new Map<Mesh, Part>();

  constructor(medium: Medium) {
    // A program depends on whether its geometry has normals, so each blank one is of the kind that will follow.
    const blank = (): BufferGeometry => toGeometry(sceneryBuilder());
    this.solids = (Object.keys(FINISHES) as Finish[]).map((finish) => {
      const material = medium.material({ vertexShader: solidVertex, ...FINISHES[finish] });
      return [finish, this.addMesh(blank(), material, ORDER[finish])];
    });
    this.scales = medium.material({
      vertexShader: shoalVertex,
      fragmentShader: shoalFragment,
      side: DoubleSide,
    });
    this.shoals = (Object.keys(SILHOUETTES) as Silhouette[]).map((name) => [
      name,
      this.addMesh(blank(), this.scales, ORDER.shoals),
    ]);
    const specks = medium.material({
      vertexShader: specksVertex,
      fragmentShader: specksFragment,
      ...SCREENED,
    });
    this.specks = this.addMesh(quads(0), specks, ORDER.specks);
    this.clear();
  }

  geometryOf(finish: Finish): BufferGeometry {
    return this.solids[Object.keys(FINISHES).indexOf(finish)][1].geometry;
  }

  clear(): void {
    this.parts = new Map();
    for (const mesh of this.meshes) mesh.visible = false;
  }

  /** Nothing of it shows until all of it is ready. */
  *take(plot: Plot): Generator<void> {
    const parts = new Map<Mesh, Part>();
    for (const [finish, mesh] of this.solids) parts.set(mesh, yield* solidPart(plot, finish));
    for (const [silhouette, mesh] of this.shoals)
      parts.set(
        mesh,
        shoalPart(
          silhouette,
          plot.shoals.filter((shoal) => shoal.silhouette === silhouette),
        ),
      );
    parts.set(
      this.specks,
      instancedPart(instanced(quads(0), plot.specks), gatherSpecks(plot.specks, ANY_RANGE)),
    );
    for (const [mesh, part] of parts) replaceGeometry(mesh, part.geometry);
    this.parts = parts;
    this.sight.forget();
  }

  cull(camera: PerspectiveCamera, viewpoint: Viewpoint, range: number): void {
    if (!this.sight.follow(camera, viewpoint, range)) return;
    for (const [mesh, part] of this.parts) mesh.visible = part.cull(this.sight);
  }

  private addMesh(
    geometry: BufferGeometry,
    material: ShaderMaterial,
    order: number,
  ): Mesh<BufferGeometry, ShaderMaterial> {
    const mesh = placedByShader(new Mesh(geometry, material), order);
    this.meshes.push(mesh);
    return mesh;
  }
}
