// Landings played on the real rig, and what can be wrong with one.
import { Line3, Object3D, Triangle, Vector3 } from 'three';
import { formFor } from '@/anatomy/curse';
import { RODS } from '@/catalogue/rods';
import { weightKgAt } from '@/catalogue/species';
import { createWorld } from '@/game/createWorld';
import { copyPose, pointFrom, settle } from '@/game/space/body';
import { holdOf } from '@/play/view/hold';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { createCue } from '@/render/actors/heroine/cue';
import { HeroineRig } from '@/render/actors/heroine/HeroineRig';
import { BodyColliders } from '@/render/actors/heroine/rig/BodyColliders';
import { toOuter } from '@/render/actors/heroine/rig/bones';
import { DIGITS, palmCentre } from '@/render/actors/heroine/rig/digits';
import { LEFT, RIGHT } from '@/render/actors/heroine/rig/joints';
import { alongOf, hullAtHeight, hullPoint } from '@/render/environment/scenery/skiff/lines';
import { CatchScene } from '@/render/stages/fishing/hold/CatchScene';
import { SKIFF } from '@/waters/measures';
import { viewOfGame } from './staging.js';

export const WIDE = { aspect: 16 / 9, height: 720 };
/** Metres: from the middle of a palm to the skin, and half the planking's or the gunwale's thickness. */
const TOUCHING = 0.015;
const TIMBER = 0.04;
const WRIST = 0.018;
const HANDS = { hand: [LEFT], arms: [LEFT, RIGHT], alongside: [RIGHT] };

const kit = { rod: RODS[0].levels[0], caughtSpecies: new Set(), catches: 0, altars: new Set() };
export const rig = new HeroineRig();
const colliders = new BodyColliders(rig.skeleton.bones);
const worlds = new Map();

export function catchOf(species, lengthCm, facts) {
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
export function land(
  fish,
  { wading, heading = 0.7, side = 1, tier = 3, at, screen = WIDE, still = false } = {},
) {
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
export function drawnPoints({ scene }, mesh) {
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

/** The most metres by which its trunk is inside her left wrist or a digit, and which. */
export function sunkInHand(fish) {
  const { scene, cue, pass } = land(fish, { wading: 0.4, still: true });
  pass(4);
  // Her fingers take a moment to open.
  for (let step = 0; step < 4; step++) rig.update({ ...cue, still: true }, 0.25);
  const { bones } = rig.skeleton;
  const wrist = bones[LEFT.hand].position;
  const upArm = wrist.clone().lerp(bones[LEFT.forearm].position, 0.15);
  const limbs = DIGITS.flatMap(({ way, lengths, radius }, digit) =>
    LEFT.digits[digit].map((joint, link) => {
      const end = toOuter(
        bones[joint],
        way.clone().multiplyScalar(lengths[link] - (link === 2 ? radius : 0)),
      );
      return { name: `digit ${digit}`, axis: new Line3(bones[joint].position, end), radius };
    }),
  ).concat({ name: 'wrist', axis: new Line3(wrist, upArm), radius: WRIST });
  const { skin, position } = scene.shown.tableau.hold.fish;
  const points = skin.map((point) => point.clone().add(scene.fish.position).sub(position));
  const nearest = new Vector3();
  const depthIn = ({ axis, radius }) =>
    radius -
    Math.min(...points.map((point) => axis.closestPointToPoint(point, true, nearest).distanceTo(point)));
  return limbs.map((limb) => [depthIn(limb), limb.name]).sort(([one], [other]) => other - one)[0];
}

/** Each species at its least and greatest length, aboard and wading. */
export const faultsOfAll = (species, cursed) =>
  species.flatMap((each, index) => {
    const mesh = buildMesh(formFor(each.id, cursed), RECIPES.tank.high);
    return [each.minLengthCm, each.maxLengthCm].flatMap((lengthCm) =>
      [{ heading: index }, { wading: 0.25 + 0.2 * (index % 4) }].flatMap((options) =>
        faultsOf(catchOf(each, lengthCm, { cursed }), mesh, options),
      ),
    );
  });
