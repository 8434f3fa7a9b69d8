import { Group } from 'three';
import { beforeEach, expect, it, vi } from 'vitest';
import { Session } from '@/play/Session';
import { FishingStage } from '@/render/stages/fishing/FishingStage';
import { Heroine } from '@/render/actors/heroine/Heroine';
import { Lake } from '@/render/environment/lake/Lake';
import { lakeUniforms } from '@/render/environment/lake/lakeMaterial';
import { QUALITY } from '@/render/core/quality';
import { kitOf } from '@/save/kit';
import { NEW_PROGRESS } from '@/save/schema';
import { waterOf } from '@/waters';

// The scene starts its fish builder at once, and jsdom has no Worker.
beforeEach(() => {
  vi.stubGlobal(
    'Worker',
    class {
      postMessage = vi.fn();
      terminate = vi.fn();
    },
  );
});

const rendererThat = (render) => ({
  capabilities: { maxTextureSize: 4096 },
  getRenderTarget: () => null,
  setRenderTarget: vi.fn(),
  compile: vi.fn(),
  info: { programs: [] },
  render,
});

/** Starts to build the lake's scene, and leaves before anything but the lake can be built. */
function abandonBuild(viewHeading) {
  const session = Object.assign(new Session(1, 1, kitOf(NEW_PROGRESS, false)), { viewHeading });
  const heroine = new Heroine(QUALITY.low);
  const stage = new FishingStage(
    session.view,
    new Lake(rendererThat(vi.fn()), QUALITY.low),
    heroine,
    QUALITY.low,
  );
  const glimpse = vi.fn();
  return { heroine, glimpse, done: stage.prepare({ signal: AbortSignal.abort(), report: vi.fn(), glimpse }) };
}

it('bakes each strip of the sky once, the north first, and none before the noise that its falls read', async () => {
  const strips = [];
  const renderer = rendererThat(() => {
    expect(lakeUniforms.uNoise.value.version).toBeGreaterThan(0);
    strips.push(lakeUniforms.uPanorama.value.renderTarget.scissor.x / 512);
  });
  const showing = new Lake(renderer, QUALITY.low).show(waterOf(1));
  await showing.bare;
  expect(strips).toEqual([2, 3, 4]);
  await showing.whole;
  expect(strips.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

it('leaves her with the scene that has since borrowed her', async () => {
  const { heroine, done } = abandonBuild(0);
  const landing = new Group().add(heroine.root);
  await done;
  expect(heroine.root.parent).toBe(landing);
});

it.each([
  [0, 1],
  [Math.PI, 0],
])('with the view at %f, glimpses the half-baked sky %i times', async (viewHeading, times) => {
  const { glimpse, done } = abandonBuild(viewHeading);
  await done;
  expect(glimpse).toHaveBeenCalledTimes(times);
});
