import { Group, type IUniform, type Mesh, type Vector3 } from 'three';
import { disposeTree } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import { buildFloor, buildLip, buildShell } from './hall';
import { bakePattern } from './pattern';
import { tankUniforms } from './tankMaterial';
import { buildMotes, buildOpenWater, buildShafts, buildSurface } from './water';

/** The hall and the water, which are the same in every gallery. */
export class Fixtures {
  readonly root = new Group();
  readonly uCompletion = { value: 0 };
  readonly uFocalPixels = { value: 1 };
  private readonly shell: Mesh;

  constructor(
    private readonly quality: Quality,
    uVisitor: IUniform<Vector3>,
  ) {
    this.shell = buildShell(quality);
    if (quality.samples === 0) this.shell.add(buildLip());
    this.root.add(
      this.shell,
      buildFloor({ uCompletion: this.uCompletion, uVisitor }),
      buildOpenWater(),
      buildSurface(),
      buildShafts(quality),
      buildMotes(this.uFocalPixels),
    );
  }

  bakePatterns(): void {
    if (tankUniforms.uPlainPattern.value) return;
    const { plain, slant } = bakePattern(this.quality.anisotropy);
    tankUniforms.uPlainPattern.value = plain;
    tankUniforms.uSlantPattern.value = slant;
  }

  /** As a share of the window's usual width. */
  stretchGlass(width: number): void {
    tankUniforms.uGlass.value = this.shell.scale.x = width;
  }

  /** Whatever else was added to `root` goes too. */
  dispose(): void {
    disposeTree(this.root);
    for (const pattern of [tankUniforms.uPlainPattern, tankUniforms.uSlantPattern]) {
      pattern.value?.dispose();
      pattern.value = null;
    }
  }
}
