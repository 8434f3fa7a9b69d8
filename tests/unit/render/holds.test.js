import { Object3D, PerspectiveCamera, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { formOf } from '@/anatomy/form';
import { RODS } from '@/catalogue/rods';
import { findSpecies, isUnique, SPECIES, weightKgAt } from '@/catalogue/species';
import { createWorld } from '@/game/createWorld';
import { keep, release } from '@/game/fight/landing';
import { isOpen } from '@/game/space/clearance';
import { copyPose, pointFrom, settle } from '@/game/space/body';
import { holdOf } from '@/play/view/hold';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { createCue } from '@/render/actors/heroine/cue';
import { HeroineRig } from '@/render/actors/heroine/HeroineRig';
import { BodyColliders } from '@/render/actors/heroine/rig/BodyColliders';
import { toOuter } from '@/render/actors/heroine/rig/bones';
import { palmCentre } from '@/render/actors/heroine/rig/digits';
import { LEFT, PONYTAIL, RIGHT, TRUNK } from '@/render/actors/heroine/rig/joints';
import { alongOf, hullAtHeight, hullPoint } from '@/render/environment/scenery/skiff/lines';
import { CatchScene } from '@/render/stages/fishing/hold/CatchScene';
import { freeAreaOf } from '@/render/stages/fishing/hold/framing';
import { moodFor } from '@/render/stages/fishing/hold/moods';
import { SKIFF } from '@/waters/measures';
import { surfaceHeight } from '@/waters/waves';
import { viewOfGame } from './staging.js';

const WIDE = { aspect: 16 / 9, height: 720 };
const PHONE = { aspect: 375 / 740, height: 740 };
const FRAME = 1 / 60;
/** Metres: from the middle of a palm to the skin, and half the planking's or the gunwale's thickness. */
const TOUCHING = 0.015;
const TIMBER = 0.04;
const HANDS = { hand: [LEFT], arms: [LEFT, RIGHT], alongside: [RIGHT] };

const kit = { rod: RODS[0].levels[0], caughtSpecies: new Set(), catches: 0, altars: new Set() };
const rig = new HeroineRig();
const colliders = new BodyColliders(rig.skeleton.bones);
const worlds = new Map();

function catchOf(species, lengthCm, facts) {
  // The heaviest that the rules roll.
  return {
    id: Math.round(lengthCm),
    species,
    lengthCm,
    weightKg: 1.08 * weightKgAt(species, lengthCm),
    ...facts,
  };
}

/** A landing, played by the game's own scene on the real rig. With `wading` metres she stands in that much water. */
function land(fish, { wading, heading = 0.7, side = 1, tier = 3, at, screen = WIDE, still = false } = {}) {
  if (!worlds.has(tier)) worlds.set(tier, createWorld(tier, 1, kit));
  const usual = worlds.get(tier);
  const world = {
    ...usual,
    water: wading ? { ...usual.water, depthAt: () => wading } : usual.water,
    events: [],
  };
  const { angler, skiff, lure, water } = world;
  copyPose({ ...(at ?? water.lies[0]), heading }, angler);
  copyPose(wading ? water.mooring : angler, skiff);
  angler.stance = wading ? 'wading' : 'aboard';
  pointFrom(angler, heading + side, 3.2, lure);
  [angler, skiff, lure].forEach(settle);
  world.line = { state: 'landed', time: 0, fish };
  const [scene, cue, boat] = [new CatchScene(), createCue(), new Object3D()];

  function pass(seconds) {
    world.line.time += seconds;
    world.time += seconds;
    boat.position.set(skiff.x, 0.1 * Math.sin(world.time), skiff.z);
    boat.rotation.set(0.06, -skiff.heading, -0.07, 'YXZ');
    scene.update(viewOfGame({ world, kit }), boat, screen, seconds, still);
    cue.position.set(angler.x, wading ? -wading : boat.position.y + SKIFF.floor, angler.z);
    Object.assign(cue, { heading, action: 'lifting', deck: wading ? null : boat.matrixWorld });
    scene.direct(cue);
  }
  pass(0);
  const place = () => scene.fish.position.clone().applyMatrix4(scene.shown.tableau.matrix);
  return { world, scene, cue, boat, pass, place };
}

/** The drawn mesh's vertices, in the world. It is not the mesh that the hold was worked out from. */
function drawnPoints({ scene }, mesh) {
  const { matrix, hold } = scene.shown.tableau;
  const { shape, drape } = hold.fish;
  return shape
    .verticesOf(mesh)
    .map((point) =>
      drape.bend(point).applyQuaternion(scene.fish.quaternion).add(scene.fish.position).applyMatrix4(matrix),
    );
}

function distanceToSkin(point, points, corners) {
  const [triangle, nearest] = [new Triangle(), new Vector3()];
  let least = Infinity;
  for (let at = 0; at < corners.length; at += 3) {
    if (points[corners[at]].distanceToSquared(point) > 0.25) continue;
    triangle.setFromPointsAndIndices(points, corners[at], corners[at + 1], corners[at + 2]);
    const metres = triangle.closestPointToPoint(point, nearest).distanceTo(point);
    if (metres < least) least = metres;
  }
  return least;
}

/** A lifted fish may be inside the skiff, over its thwarts. One that is afloat may not. */
function isInTimber({ x, y, z }, mayBeInboard) {
  const along = alongOf(z);
  if (along < 0 || along > 1 || Math.abs(x) > SKIFF.beam / 2 + TIMBER) return false;
  if (y > hullPoint(along, 1).y + TIMBER / 2 || y < hullPoint(along, 0).y - TIMBER) return false;
  const outside = Math.abs(x) - hullAtHeight(along, y).x;
  const isOverFloor = y > SKIFF.floor + 0.03 && Math.abs(z) < 0.75;
  return outside < TIMBER && !(mayBeInboard && outside < -TIMBER && (isOverFloor || y > 0.27));
}

function faultsOf(fish, mesh, options) {
  const landing = land(fish, options);
  landing.pass(4);
  rig.update(landing.cue, 0);
  colliders.follow();
  const kind = holdOf(fish);
  const world = drawnPoints(landing, mesh);
  const points = world.map((point) => point.clone().applyMatrix4(rig.around.fromWorld));
  const faults = [];
  for (const { hand, side } of HANDS[kind]) {
    const metres = distanceToSkin(
      toOuter(rig.skeleton.bones[hand], palmCentre(side)),
      points,
      mesh.indices.solid,
    );
    if (metres > TOUCHING) faults.push(`a palm is ${metres.toFixed(3)} m off`);
  }
  const pushed = new Vector3();
  const isInHer = (point) => {
    colliders.pushOut(pushed.copy(point), 0);
    return !pushed.equals(point);
  };
  if (points.some((point) => Math.hypot(point.x, point.z) < 1.1 && isInHer(point)))
    faults.push('it is in her body');
  const toSkiff = landing.boat.matrixWorld.clone().invert();
  if (!options.wading && world.some((point) => isInTimber(point.applyMatrix4(toSkiff), kind !== 'alongside')))
    faults.push('it is in the hull');
  return faults.map(
    (fault) => `${fish.species.id}, ${fish.lengthCm} cm, ${kind}, ${JSON.stringify(options)}: ${fault}`,
  );
}

test('her hands are on every species, at its least and greatest, and it is clear of her and the hull', () => {
  const species = SPECIES.filter((each) => !isUnique(each));
  const faults = species.flatMap((each, index) => {
    const mesh = buildMesh(formOf(each.id), RECIPES.tank.high);
    return [each.minLengthCm, each.maxLengthCm].flatMap((lengthCm) =>
      [{ heading: index }, { wading: 0.25 + 0.2 * (index % 4) }].flatMap((options) =>
        faultsOf(catchOf(each, lengthCm), mesh, options),
      ),
    );
  });
  expect(species).toHaveLength(127);
  expect(faults).toEqual([]);
}, 120_000);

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
    expect(Math.max(Math.abs(seen.x), Math.abs(seen.y))).toBeLessThan(0.9);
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
    moodFor,
  );
  expect(new Set(moods.map((mood) => JSON.stringify(mood))).size).toBe(4);
  expect(moods[0].smile).toBeUndefined();
});
