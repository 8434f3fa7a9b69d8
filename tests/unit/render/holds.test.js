import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { formOf } from '@/anatomy/form';
import { findSpecies, isUnique, SPECIES } from '@/catalogue/species';
import { keep, release } from '@/game/fight/landing';
import { isOpen } from '@/game/space/clearance';
import { holdOf } from '@/play/view/hold';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { toOuter } from '@/render/actors/heroine/rig/bones';
import { PONYTAIL, TRUNK } from '@/render/actors/heroine/rig/joints';
import { freeAreaOf } from '@/render/stages/fishing/hold/framing';
import { reactionTo } from '@/render/stages/fishing/hold/moods';
import { surfaceHeight } from '@/waters/waves';
import { catchOf, drawnPoints, faultsOfAll, land, sunkInHand, rig, WIDE } from './landings.js';

const PHONE = { aspect: 375 / 740, height: 740 };
const FRAME = 1 / 60;

test('her hands are on every species, at its least and greatest, and it is clear of her and the hull', () => {
  const species = SPECIES.filter((each) => !isUnique(each));
  expect(species).toHaveLength(127);
  expect(faultsOfAll(species, false)).toEqual([]);
}, 120_000);

// tests/slow/cursed.test.js tries them all.
test('so it is with cursed fish whose fins, horns or bones are most in the way', () => {
  const awkward = ['longnose-gar', 'striped-bass', 'ocean-sunfish', 'northern-pike', 'giant-oarfish'];
  expect(faultsOfAll(awkward.map(findSpecies), true)).toEqual([]);
});

test('no fish on her hand is sunk in her wrist, or has a finger through it', () => {
  const small = SPECIES.filter((each) => !isUnique(each))
    .flatMap((each) => [each.minLengthCm, each.maxLengthCm].map((lengthCm) => catchOf(each, lengthCm)))
    .filter((fish) => holdOf(fish) === 'hand');
  const sunk = small.map((fish) => [fish.species.id, fish.lengthCm, ...sunkInHand(fish)]);
  expect(small.length).toBeGreaterThan(60);
  expect(sunk.filter(([, , metres]) => metres > 0.004)).toEqual([]);
});

test('a fish of 5 cm is a fifth as long as the window is high', () => {
  const landing = land(catchOf(findSpecies('three-spined-stickleback'), 5));
  landing.pass(4);
  const camera = new PerspectiveCamera(50, WIDE.aspect);
  landing.scene.subject.pose.applyTo(camera);
  const mesh = buildMesh(formOf('three-spined-stickleback'), RECIPES.far.low);
  const across = drawnPoints(landing, mesh).map((point) => (point.project(camera).x * WIDE.aspect) / 2);
  expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(0.2);
});

test.each([
  ['mahi-mahi', 165],
  ['turbot', 85],
  ['john-dory', 62],
])('her mouth is seen over a %s of %i cm', (id, lengthCm) => {
  const landing = land(catchOf(findSpecies(id), lengthCm));
  landing.pass(4);
  rig.update(landing.cue, 0);
  const camera = new PerspectiveCamera(50, WIDE.aspect);
  landing.scene.subject.pose.applyTo(camera);
  const mouth = toOuter(rig.skeleton.bones[TRUNK.head], new Vector3(0, -0.02, 0.08))
    .applyMatrix4(rig.around.frame.matrix)
    .project(camera);
  const before = drawnPoints(landing, buildMesh(formOf(id), RECIPES.far.low))
    .map((point) => point.project(camera))
    .filter(({ x }) => Math.abs(x - mouth.x) < 0.06);
  expect(Math.max(...before.map(({ y }) => y))).toBeLessThan(mouth.y);
});

test('a kept fish goes down in her hands, even if the player casts at once', () => {
  const { world, scene, cue, pass } = land(catchOf(findSpecies('northern-pike'), 110));
  pass(2);
  const overHand = () => scene.fish.position.y - cue.keyPose.hands[0].at[1];
  const held = overHand();
  keep(world);
  world.line = { state: 'aiming', time: 0, heldSeconds: 0 };
  let frames = 0;
  for (pass(FRAME); scene.fish.opacity > 0; pass(FRAME), frames++) {
    expect(cue.keyWeight).toBe(1);
    expect(overHand()).toBeCloseTo(held, 2);
  }
  expect(frames * FRAME).toBeLessThan(0.2);
});

describe.each([
  ['european-perch', 20, 'hand'],
  ['northern-pike', 110, 'arms'],
  ['blue-marlin', 390, 'alongside'],
])('a %s of %i cm', (id, lengthCm, kind) => {
  const fish = catchOf(findSpecies(id), lengthCm);

  test(`is held by ${kind}`, () => expect(holdOf(fish)).toBe(kind));

  test.each([-2.5, -1, 1, 2.5])(
    'comes from the water at %f radians without a jump, and round her',
    (side) => {
      const { world, pass, place } = land(fish, { side });
      expect(place().distanceTo(new Vector3(world.lure.x, 0, world.lure.z))).toBeLessThan(
        0.2 + lengthCm / 180,
      );
      for (let last = place(), frame = 0; frame < 150; frame++, last = place()) {
        pass(FRAME);
        const { x, z } = place();
        expect(place().distanceTo(last)).toBeLessThan(0.2);
        expect(Math.hypot(x - world.angler.x, z - world.angler.z)).toBeGreaterThan(0.25);
      }
    },
  );

  test.each([WIDE, PHONE, { aspect: 1, height: 500 }])(
    'and her face keep clear of the words at $aspect',
    (screen) => {
      const landing = land(fish, { screen });
      landing.pass(4);
      rig.update(landing.cue, 0);
      const camera = new PerspectiveCamera(50, screen.aspect);
      landing.scene.subject.pose.applyTo(camera);
      const head = rig.skeleton.bones[TRUNK.head];
      const face = toOuter(head, new Vector3(0, 0.05, 0.08)).applyMatrix4(rig.around.frame.matrix);
      const facing = new Vector3(0, 0, 1)
        .applyQuaternion(head.quaternion)
        .transformDirection(rig.around.frame.matrix);
      expect(facing.angleTo(camera.position.clone().sub(face))).toBeLessThan(1);
      const dry = drawnPoints(landing, buildMesh(formOf(id), RECIPES.far.low)).filter(({ y }) => y > 0.1);
      const { left, right, bottom, top } = freeAreaOf(screen);
      const seen = [face, ...dry].map((point) => point.project(camera));
      expect(seen.filter(({ x, y }) => x < left || y < bottom || y > top)).toEqual([]);
      // Only a bill may run out of the window.
      const { matrix, hold } = landing.scene.shown.tableau;
      const mouth = hold.fish.place(hold.fish.shape.mouth).applyMatrix4(matrix).project(camera);
      expect(Math.max(seen[0].x, mouth.x)).toBeLessThan(right);
    },
  );

  test('swims away when released, and is watched until the player casts', () => {
    const { world, scene, pass, place } = land(fish);
    pass(2);
    const held = place();
    release(world);
    scene.noteRelease(fish);
    for (let frame = 0; frame < 90; frame++) pass(FRAME);
    expect(scene.fish.opacity).toBe(1);
    const { x, y, z } = place();
    expect(Math.abs(y - surfaceHeight(world.water, x, z, world.time))).toBeLessThan(0.02 + lengthCm / 1000);
    expect(place().distanceTo(held)).toBeGreaterThan(1);
    expect(scene.subject.isWanted).toBe(true);
    const camera = new PerspectiveCamera(50, WIDE.aspect);
    scene.subject.pose.applyTo(camera);
    const seen = place().project(camera);
    const crown = new Vector3(0, 1.8, 0).applyMatrix4(scene.shown.tableau.matrix).project(camera);
    expect(Math.max(...[seen.x, seen.y, crown.x, crown.y].map(Math.abs))).toBeLessThan(0.9);
    world.line = { state: 'aiming', time: 0, heldSeconds: 0 };
    pass(FRAME);
    expect(scene.subject.isWanted).toBe(false);
  });

  test('leaves her as she was within a second of being kept', () => {
    const { world, scene, cue, pass } = land(fish);
    pass(1.2);
    keep(world);
    for (let frame = 0; frame < 60; frame++) pass(FRAME);
    expect([scene.shown, cue.keyPose, cue.heading]).toEqual([undefined, null, world.angler.heading]);
  });

  test('is sharp, with a blur behind it that is gone with the hold', () => {
    const { world, scene, pass, place } = land(fish);
    pass(2);
    const { sharpTo, blur } = scene.focusAt(1);
    expect(sharpTo).toBeGreaterThan(place().distanceTo(scene.subject.pose.position) + lengthCm / 200);
    expect([blur > 0, scene.focusAt(0).blur]).toEqual([true, 0]);
    keep(world);
    for (let frame = 0; frame < 60; frame++) pass(FRAME);
    expect(scene.focusAt(1).blur).toBe(0);
  });

  test('is one still frame with reduced motion', () => {
    const { scene, cue, boat, pass, place } = land(fish, { still: true });
    const picture = () =>
      JSON.stringify([place(), scene.subject, scene.stoppedAt, cue.keyPose, boat.matrixWorld]);
    const first = picture();
    pass(2.4);
    expect(cue.keyWeight).toBe(1);
    expect(picture()).toBe(first);
  });
});

test.each([
  ['northern-pike', 110],
  ['blue-marlin', 390],
  ['great-white-shark', 436],
  ['giant-oarfish', 530],
])('with reduced motion, the cut to a %s leaves her hair hanging', (id, lengthCm) => {
  const { cue } = land(catchOf(findSpecies(id), lengthCm), { still: true });
  const { bones } = rig.skeleton;
  rig.update({ ...cue, still: true, keyPose: null }, FRAME);
  for (let frame = 0; frame < 120; frame++) {
    rig.update({ ...cue, still: true }, FRAME);
    expect(bones[PONYTAIL[0].at(-1)].position.y).toBeLessThan(bones[TRUNK.head].position.y + 0.1);
  }
});

test('the eye looks toward the moon in open water, and beside any trunk it finds a clear line', () => {
  const fish = catchOf(findSpecies('northern-pike'), 110);
  const open = land(fish, { tier: 6, heading: 2.5 });
  expect(open.scene.subject.pose.direction(new Vector3()).z).toBeLessThan(-0.95);

  const { water } = land(fish).world;
  const berths = water.obstacles
    .map(({ x, z, radius }) => ({ x, z: z - radius - 1.2 }))
    .filter((at) => isOpen(at, 1, water));
  expect(berths.length).toBeGreaterThan(10);
  for (const at of berths.slice(0, 20)) {
    const { pose, pivot } = land(fish, { at, heading: Math.PI / 2 }).scene.subject;
    for (const share of [0, 0.25, 0.5, 0.75])
      expect(isOpen(pose.position.clone().lerp(pivot, share), 0.2, water)).toBe(true);
  }
});

test('a curse, a new species, a trophy and an ordinary fish each have their own face', () => {
  const moods = [{ cursed: true, first: true }, { first: true, trophy: true }, { trophy: true }, {}].map(
    (facts) => reactionTo(facts).mood,
  );
  expect(new Set(moods.map((mood) => JSON.stringify(mood))).size).toBe(4);
  expect(moods[0].smile).toBeUndefined();
});
