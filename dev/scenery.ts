/**
 * A sheet of the scenery, with the skiff in the middle of each view.
 * ?views=tier:camera:bearing:x:z,… (the place is the mooring unless given) &columns=2 &quality=low &time=12
 */
import { MathUtils, Vector3 } from 'three';
import { Lake } from '@/render/environment/lake/Lake';
import { Scenery } from '@/render/environment/scenery/Scenery';
import { Skiff } from '@/render/environment/scenery/Skiff';
import { waterOf } from '@/waters';
import { surfaceHeight } from '@/waters/waves';
import { qualityOr, query, Sheet } from './Sheet';

const CAMERAS = {
  travel: { behind: 7, height: 4, pitch: -14, fov: 58 },
  fight: { behind: 2.8, height: 1.7, pitch: -2, fov: 50 },
  close: { behind: 3.3, height: 1.9, pitch: -29, fov: 42 },
};

const views = (query.get('views') ?? '1,2,3,4,5,6,7,8').split(',').map((view) => view.split(':'));
const columns = Number(query.get('columns') ?? 2);
const quality = qualityOr('low');
const time = Number(query.get('time') ?? 12);

const sheet = new Sheet(views.length, columns, quality);
const { renderer, scene, camera } = sheet;
// A small panorama bakes quickly, and the sky is not what is being judged.
const lake = new Lake(renderer, { ...quality, panorama: [1024, 192] });
scene.background = lake.depths;
const skiff = new Skiff(quality);
scene.add(lake.root, skiff.root);

for (const [tier, cameraName = 'travel', bearing = '0', ...place] of views) {
  const water = waterOf(Number(tier));
  const [x = water.mooring.x, z = water.mooring.z] = place.map(Number);
  const view = CAMERAS[cameraName as keyof typeof CAMERAS];
  const heading = MathUtils.degToRad(Number(bearing));
  await lake.show(water).whole;
  const scenery = new Scenery(water, quality);
  scene.add(scenery.root);
  skiff.root.position.set(x, surfaceHeight(water, x, z, time), z);
  sheet.standBehind({ x, z, heading }, view);

  lake.update(camera, time, 0);
  scenery.update(time);
  scenery.keepInSight(new Vector3(x, 1.2, z));
  lake.renderMirror(scene, camera);
  sheet.draw();
  scene.remove(scenery.root);
}
sheet.show();
