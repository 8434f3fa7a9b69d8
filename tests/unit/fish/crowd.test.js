import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { formOf } from '@/anatomy/form';
import { SPECIES } from '@/catalogue/species';
import { AIR } from '@/render/actors/fish/air';
import { buildModel } from '@/render/actors/fish/buildModel';
import { RECIPES } from '@/render/actors/fish/detail';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import { QUALITY } from '@/render/core/quality';
import { useSettings } from '@/save/settings';

const MEGABYTE = 1e6;
const TINY_SKIN = { width: 16, surfaceShrink: 2 };

/** Node has no Worker. This one builds real meshes, with tiny skins for speed. */
class InlineWorker {
  static orders = [];
  static loads = true;

  postMessage(order) {
    const { name, job } = structuredClone(order);
    InlineWorker.orders.push(job ? name : `no ${name}`);
    if (!job) return;
    queueMicrotask(() => (InlineWorker.loads ? this.onmessage({ data: build(name, job) }) : this.onerror()));
  }

  terminate() {
    this.onmessage = this.onerror = () => undefined;
  }
}

function build(name, { form, recipe }) {
  try {
    return { name, model: buildModel(form, { ...recipe, skin: TINY_SKIN }) };
  } catch (error) {
    return { name, error: String(error) };
  }
}

const crowdOf = (capacity, detail = 'far', level = 'low') =>
  new FishCrowd({ capacity, detail, medium: AIR, quality: QUALITY[level] });
const look = (species, cursed = false) => ({ species, cursed, variant: 0.5 });
const drawn = (crowd) => crowd.root.children.filter(({ visible }) => visible);
const posesOf = (crowd) => [...crowd.root.children[0].material.uniforms.uFishPoses.value.image.data];

function indicesDrawn(crowd) {
  crowd.update(0);
  return drawn(crowd).reduce((sum, { geometry }) => sum + geometry.drawRange.count, 0);
}

function textureBytes(crowd) {
  const textures = new Set(
    drawn(crowd).flatMap(({ material }) => Object.values(material.uniforms).map(({ value }) => value)),
  );
  return [...textures].reduce(
    (sum, { image, generateMipmaps }) => sum + image.data.byteLength * (generateMipmaps ? 4 / 3 : 1),
    0,
  );
}

beforeEach(() => {
  Object.assign(InlineWorker, { orders: [], loads: true });
  vi.stubGlobal('Worker', InlineWorker);
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('a crowd', () => {
  it('builds each species once, and shows its fish when it is ready', async () => {
    const crowd = crowdOf(4);
    const [first] = [crowd.add(look('roach')), crowd.add(look('roach'))];
    expect([first.status, crowd.progress, indicesDrawn(crowd)]).toEqual(['building', 0, 0]);
    await crowd.settled();
    const two = indicesDrawn(crowd);
    expect(crowd.add(look('roach')).status).toBe('ready');
    expect([crowd.progress, indicesDrawn(crowd), InlineWorker.orders]).toEqual([1, two * 1.5, ['roach']]);
  });

  it('builds a cursed fish apart from its species, but a cursed legend as it is', async () => {
    const crowd = crowdOf(4);
    const [sound, cursed] = [
      look('roach'),
      look('roach', true),
      look('gravebone'),
      look('gravebone', true),
    ].map((each) => crowd.add(each));
    await crowd.settled();
    expect(InlineWorker.orders).toEqual(['roach', 'cursed roach', 'gravebone']);
    expect(cursed.stored.layer).not.toBe(sound.stored.layer);
  });

  it('weakens a curse at once when dread is made gentle', async () => {
    const crowd = crowdOf(1);
    crowd.add(look('roach', true));
    await crowd.settled();
    const [gentle, full] = ['reduced', 'full'].map((dread) => {
      vi.spyOn(useSettings, 'getState').mockReturnValue({ dread });
      crowd.update(0);
      return posesOf(crowd)[14];
    });
    expect([gentle > 0 && gentle < 0.5, full]).toEqual([true, 1]);
  });

  it('stops drawing a fish that is hidden or removed', async () => {
    const crowd = crowdOf(2);
    const [hidden, removed] = [crowd.add(look('roach')), crowd.add(look('roach'))];
    await crowd.settled();
    const two = indicesDrawn(crowd);
    hidden.visible = false;
    expect(indicesDrawn(crowd)).toBe(two / 2);
    crowd.remove(removed);
    expect(indicesDrawn(crowd)).toBe(0);
  });

  it('draws a fish with under half the triangles while it is tiny on the screen', async () => {
    const crowd = crowdOf(1, 'tank', 'high');
    const body = crowd.add(look('roach'));
    await crowd.settled();
    const [large, tiny, largeAgain] = [200, 40, 200].map((pixels) => {
      body.pixels = pixels;
      return indicesDrawn(crowd);
    });
    expect(tiny).toBeGreaterThan(0);
    expect(tiny).toBeLessThan(large / 2);
    expect(largeAgain).toBe(large);
  });

  it('cancels a species that is no longer wanted, and spends no room on it', async () => {
    const crowd = crowdOf(1);
    crowd.remove(crowd.add(look('roach')));
    const wanted = crowd.add(look('rudd'));
    await crowd.settled();
    expect([wanted.status, InlineWorker.orders]).toEqual(['ready', ['roach', 'no roach', 'rudd']]);
  });

  it('goes on when one species fails', async () => {
    const crowd = crowdOf(2);
    const bodies = [crowd.add(look('kraken')), crowd.add(look('roach'))];
    await crowd.settled();
    expect(bodies.map(({ status }) => status)).toEqual(['failed', 'ready']);
  });

  it('fails its fish if the worker does not load, and tries again for the next', async () => {
    InlineWorker.loads = false;
    const crowd = crowdOf(2);
    const unlucky = crowd.add(look('roach'));
    await crowd.settled();
    InlineWorker.loads = true;
    const lucky = crowd.add(look('rudd'));
    await crowd.settled();
    expect([unlucky.status, lucky.status]).toEqual(['failed', 'ready']);
  });

  it('makes room for new species as its fish change, but holds no more than its capacity', async () => {
    const crowd = crowdOf(2);
    const stayer = crowd.add(look('tench'));
    for (const species of ['roach', 'rudd', 'bleak', 'roach']) {
      const visitor = crowd.add(look(species));
      expect(() => crowd.add(look(species))).toThrow('full');
      await crowd.settled();
      expect(visitor.status).toBe('ready');
      expect(visitor.stored.layer).not.toBe(stayer.stored.layer);
      crowd.remove(visitor);
    }
  });

  it('swims as time passes, and holds still when none does', async () => {
    const crowd = crowdOf(1);
    crowd.add(look('roach'));
    await crowd.settled();
    crowd.update(0);
    const still = posesOf(crowd);
    crowd.update(0);
    expect(posesOf(crowd)).toEqual(still);
    crowd.update(0.1);
    expect(posesOf(crowd)).not.toEqual(still);
  });

  it.each([
    ['high', 128],
    ['low', 48],
  ])('holds 500 fish of every species in 12 draws, and on %s in %i MB', async (level, megabytes) => {
    const crowd = crowdOf(500, 'tank', level);
    const bodies = Array.from({ length: 500 }, (_, index) =>
      crowd.add(look(SPECIES[index % SPECIES.length].id)),
    );
    await crowd.settled();
    crowd.update(0);
    expect(new Set(bodies.map(({ status }) => status))).toEqual(new Set(['ready']));
    expect(drawn(crowd).length).toBeLessThanOrEqual(12);
    expect(textureBytes(crowd)).toBeLessThan(megabytes * MEGABYTE);
  });

  it('holds every species and every cursed form in 18 draws, with room in 128 MB for the finer fish of the tank', async () => {
    const [far, fine] = [crowdOf(500, 'far', 'high'), crowdOf(32, 'tank', 'high')];
    // The room and the calls are the same whatever a layer holds, so one model with all three passes stands in for each.
    const { model } = build('', { form: formOf('humpback-anglerfish'), recipe: RECIPES.far.high });
    vi.spyOn(InlineWorker.prototype, 'postMessage').mockImplementation(function ({ name }) {
      queueMicrotask(() => this.onmessage({ data: { name, model } }));
    });
    const bodies = SPECIES.flatMap(({ id }) => [far.add(look(id)), far.add(look(id, true))]);
    fine.add(look('roach'));
    await Promise.all([far.settled(), fine.settled()]);
    for (const crowd of [far, fine]) crowd.update(0);
    expect(new Set(bodies.map(({ status }) => status))).toEqual(new Set(['ready']));
    expect(drawn(far).length).toBeLessThanOrEqual(18);
    expect(textureBytes(far) + textureBytes(fine)).toBeLessThan(128 * MEGABYTE);
  });
});

it('can send every form to the worker whole', () => {
  for (const { id } of SPECIES) expect(structuredClone(formOf(id))).toEqual(formOf(id));
});
