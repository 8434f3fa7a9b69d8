/**
 * The world below and nothing else, as a contact sheet.
 * Each of these lists multiplies the frames:
 * ?tier=3,4 &lie= (ids, or places from 0) &depth= &heading= (degrees from north) &distance= &time=
 * These take one value:
 * &at=x,z &quality=low &size=426x240 &columns= &pitch= &fov= &clear= (a share of the distance) &lantern= &dread=
 * &fall= (metres a second) &fish=european-perch,0.4
 */
import { Mesh, Vector3 } from 'three';
import { DEGREE } from '@/maths/scalar';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { turned } from '@/render/environment/scenery/shapes/sweep';
import { DEEP_SETS } from '@/render/environment/underwater/sets';
import { Underwater } from '@/render/environment/underwater/Underwater';
import { waterOf } from '@/waters';
import { bedDepthAt } from '@/waters/column';
import type { Point, Water } from '@/waters/types';
import { qualityOr, query, Sheet } from './Sheet';

const STEP = 1 / 30;
/** The share of the way to the lure that is kept clear. */
const CLEAR = 0.8;

const listed = (name: string): string[] | undefined => query.get(name)?.split(',');
const numbers = (name: string): number[] | undefined => listed(name)?.map(Number);
const numberOr = (name: string, usual: number): number => numbers(name)?.[0] ?? usual;

function placesIn(water: Water): (Point & { id: string })[] {
  const at = numbers('at');
  if (at) return [{ id: at.join(), x: at[0], z: at[1] }];
  return water.lies.filter(
    ({ id }, index) => listed('lie')?.some((name) => name === id || name === `${index}`) ?? true,
  );
}

const shots = (numbers('tier') ?? [1]).map(waterOf).flatMap((water) =>
  placesIn(water).flatMap((place) => {
    const deepest = bedDepthAt(water, place.x, place.z) - 0.6;
    const depths = numbers('depth') ?? [1.2, (1.2 + deepest) / 2, deepest];
    return depths.flatMap((depth, index) =>
      (numbers('heading') ?? [[-90, 0, 110][index % 3]]).flatMap((heading) =>
        (numbers('distance') ?? [3]).flatMap((distance) =>
          (numbers('time') ?? [20]).map((time) => ({
            water,
            place,
            depth: Math.min(depth, deepest + 0.45),
            heading,
            distance,
            time,
          })),
        ),
      ),
    );
  }),
);

const quality = qualityOr('low');
const size = query.get('size')?.split('x').map(Number) ?? [426, 240];
const sheet = new Sheet(shots.length, numberOr('columns', Math.min(shots.length, 3)), quality, size);
const { scene, camera, renderer } = sheet;
sheet.compose();
Object.assign(camera, { fov: numberOr('fov', 56), near: 0.05 }).updateProjectionMatrix();
renderer.info.autoReset = false;

const underwater = new Underwater(quality);
const glass = sceneryBuilder();
const profile = [
  [0, -1],
  [0.6, -0.6],
  [0.6, 0.6],
  [0, 1],
] as const;
turned(glass, { colour: [1, 0.7, 0.3], glow: 6 }, { foot: new Vector3(), profile, sides: 6 });
const lantern = new Mesh(toGeometry(glass), underwater.medium.material());
scene.add(underwater.root, lantern);

const [species, length = '0.5'] = listed('fish') ?? [];
const crowd = species
  ? new FishCrowd({ capacity: 1, detail: 'near', medium: underwater.medium.fish, quality })
  : undefined;
const fish = crowd?.add({ species, cursed: false, variant: 0.3 });
if (crowd) scene.add(crowd.root);
await crowd?.settled();

for (const { water, place, depth, heading, distance, time } of shots) {
  await underwater.show(water, DEEP_SETS[water.id]);
  const focus = lantern.position.set(place.x, -depth, place.z);
  lantern.scale.setScalar(0.014 * distance);
  camera.rotation.set(numberOr('pitch', 8) * DEGREE, -heading * DEGREE, 0, 'YXZ');
  camera.position
    .set(0, 0.12 * distance, distance)
    .applyQuaternion(camera.quaternion)
    .add(focus);
  camera.position.y = Math.min(camera.position.y, -0.3);
  if (fish) {
    fish.length = Number(length);
    fish.position
      .set(0.15 + fish.length / 2, 0, 0)
      .applyQuaternion(camera.quaternion)
      .add(focus);
    fish.quaternion.setFromAxisAngle(camera.up, (100 - heading) * DEGREE);
    crowd?.update(0);
  }
  const frame = {
    time,
    focus,
    lantern: focus,
    lanternStrength: numberOr('lantern', 1),
    clear: numberOr('clear', CLEAR) * distance,
    dread: numberOr('dread', 0),
    width: sheet.width,
    height: sheet.height,
    still: false,
  };
  // It is cut to a moment earlier, and then falls for one step.
  const fallen = numberOr('fall', 0) * STEP;
  camera.position.y += fallen;
  underwater.update(camera, frame, 0);
  camera.position.y -= fallen;
  underwater.update(camera, frame, STEP);
  renderer.info.reset();
  sheet.draw(() => {
    const { calls, triangles } = renderer.info.render;
    return `${place.id}  ${depth.toFixed(1)} m  ${heading}°  ${calls} calls  ${Math.round(triangles / 1000)}k`;
  });
}
sheet.show();
