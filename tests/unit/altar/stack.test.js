import { Box3, Matrix4, Raycaster, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { ALTAR_TIERS } from '@/catalogue/altars';
import { distance } from '@/game/space/body';
import { AltarStack } from '@/render/environment/altar/AltarStack';
import { faceAt, faceFrame, FLAME, LIP, TOP } from '@/render/environment/altar/face';
import { FOOT_STOPS, HAND_STOPS } from '@/render/environment/altar/route';
import { WAKING_SECONDS } from '@/render/environment/altar/AltarGlow';
import { TRUNK } from '@/render/actors/heroine/rig/joints';
import { QUALITY } from '@/render/core/quality';
import { Scenery } from '@/render/environment/scenery/Scenery';
import { waterOf } from '@/waters';
import { meshesOf, surfacesWithin } from '../scenery/probe';
import { approach } from './ascent';
import { stoneOf } from './stone';

const HOLDS = [
  ...HAND_STOPS.flat().filter(({ on }) => on === 'face'),
  ...FOOT_STOPS.flat().filter(({ on }) => on !== 'aboard'),
];
const BUDGETS = [
  { level: 'low', triangles: 12_000 },
  { level: 'high', triangles: 16_000 },
];

describe.each(ALTAR_TIERS.map(waterOf))('the stack of water $tier', (water) => {
  describe.each(BUDGETS)('on $level', ({ level, triangles }) => {
    const stack = new AltarStack(water, water.altar, QUALITY[level]);

    it('has stone under every hold, and a level top', () => {
      const stone = stoneOf(stack);
      const tops = [-0.4, 0, 0.4].flatMap((x) => [0.03, 0.5, 1].map((z) => new Vector3(x, TOP, LIP + z)));
      for (const at of [...HOLDS.map(({ at }) => at), ...tops]) {
        const [surface] = stone.above(at.clone().setY(at.y - 0.02));
        expect(surface.facesUp).toBe(true);
        expect(Math.abs(surface.y - at.y)).toBeLessThan(0.01);
      }
      expect([0.05, -0.3].map((z) => stone.contains(new Vector3(0, 2, faceAt(2) + z)))).toEqual([
        true,
        false,
      ]);
    });

    it('has no more than a full share of living light, and none on the shrine', () => {
      const { position, grain } = stack.root.getObjectByName('stone').geometry.attributes;
      const most = { rock: 0, shrine: 0 };
      for (let index = 0; index < position.count; index++) {
        const part = position.getY(index) > TOP ? 'shrine' : 'rock';
        most[part] = Math.max(most[part], Math.abs(grain.getY(index)));
      }
      expect(most.rock).toBeLessThanOrEqual(1);
      expect(most.shrine).toBe(0);
    });

    it('fits its budget, and has no broken vertex', () => {
      const geometries = meshesOf(stack.root).map(({ geometry }) => geometry);
      const drawn = geometries.reduce(
        (sum, { index, instanceCount = 1 }) => sum + (instanceCount * index.count) / 3,
        0,
      );
      expect(geometries.length).toBeLessThanOrEqual(4);
      expect(drawn).toBeLessThanOrEqual(triangles);
      for (const { attributes } of geometries)
        expect(attributes.position.array.every(Number.isFinite)).toBe(true);
    });
  });

  it('is seen past no tree or arch, all through the climb and the waking', () => {
    const { session, altar, cue, camera, press, play, inWorld } = approach({ tier: water.tier, frame: 0.25 });
    const flame = FLAME.clone().applyMatrix4(faceFrame(altar, new Matrix4()));
    const near = new Box3().expandByPoint(flame).expandByScalar(20);
    const scenery = surfacesWithin(
      new Scenery(water, QUALITY.high).root,
      ['stone', 'timber', 'leaves'],
      near,
    );
    function expectInSight(point) {
      const line = point.clone().sub(camera.position);
      const ray = new Raycaster(camera.position, line.clone().normalize(), 0, line.length());
      expect(ray.intersectObjects(scenery)).toHaveLength(0);
    }
    press();
    play(9, () => cue.climb && expectInSight(inWorld(TRUNK.chest)));
    session.kit.altars.add(water.tier);
    play(WAKING_SECONDS / 2, () => [flame, inWorld(TRUNK.chest)].forEach(expectInSight));
  });
});

describe('the waking', () => {
  const lightOf = ({ waking: { uniforms } }) => ({
    kindled: uniforms.uKindled.value,
    front: uniforms.uFront.value,
  });

  it('waits while the game is held, and then spreads over the water as the camera draws back and returns', () => {
    const { session, world, altar, stack, camera, press, play, tick } = approach();
    press();
    press();
    play(1);
    const range = distance(camera.position, altar);
    session.kit.altars.add(world.water.tier);
    tick(0);
    expect(lightOf(stack)).toEqual({ kindled: 0, front: 0 });
    play(5);
    expect(lightOf(stack).front).toBeGreaterThan(20);
    expect(distance(camera.position, altar)).toBeGreaterThan(range + 5);
    play(WAKING_SECONDS);
    expect(lightOf(stack).kindled).toBe(1);
    expect(distance(camera.position, altar)).toBeCloseTo(range);
  });

  it('is not played again for an altar that was awake when she came', () => {
    expect(approach({ altars: [3] }).stack.waking.since).toBe(WAKING_SECONDS);
  });

  it('with reduced motion is a change of colour, seen by a fixed camera that has her in view', () => {
    const { session, world, stack, camera, press, play, inWorld } = approach({ still: true });
    const before = camera.position.clone();
    press();
    play(0.1);
    const [view, head] = [camera.matrixWorld.clone(), inWorld(TRUNK.head).project(camera)];
    expect(world.angler.climb.stage).toBe('atop');
    expect(Math.max(Math.abs(head.x), Math.abs(head.y))).toBeLessThan(0.6);
    session.kit.altars.add(world.water.tier);
    play(4, () => {
      expect(camera.matrixWorld).toEqual(view);
      expect([lightOf(stack).kindled, stack.waking.uniforms.uBeat.value]).toEqual([1, 0]);
    });
    press();
    play(0.1);
    expect(camera.position.y).toBe(before.y);
  });
});

describe.each([
  { round: 0, turned: Math.PI },
  { round: 3, turned: Math.PI },
  { round: -1.6, turned: 1.5 },
  { round: 2, turned: 0.7 },
])('the camera, when she comes from $round radians round the stack, turned by $turned', (start) => {
  it('keeps out of the rock and keeps her in view, with no jump', () => {
    const { altar, cue, stack, camera, climbAndReturn, inWorld } = approach({ tier: 6, ...start });
    const [stone, toFace] = [stoneOf(stack), faceFrame(altar, new Matrix4()).invert()];
    let last;
    climbAndReturn(() => {
      const { x, y } = inWorld(TRUNK.chest).project(camera);
      expect(stone.contains(camera.position.clone().applyMatrix4(toFace))).toBe(false);
      // It may begin with a cut.
      if (last) expect(camera.position.distanceTo(last)).toBeLessThan(0.3);
      last = camera.position.clone();
      if (!cue.climb) return;
      expect(distance(camera.position, altar)).toBeGreaterThan(altar.radius + 1);
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.7);
    });
  });
});
