/**
 * A sheet of the scenery, with the skiff in the middle of each view.
 * ?views=tier:camera:bearing:x:z,… (the place is the mooring unless given) &columns=2 &quality=low &time=12
 */
import { MathUtils, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { Lake } from '@/render/lake/Lake';
import { QUALITY, type QualityLevel } from '@/render/quality';
import { Scenery } from '@/render/scenery/Scenery';
import { Skiff } from '@/render/scenery/Skiff';
import { waterOf } from '@/waters';
import { surfaceHeight } from '@/waters/waves';

const CAMERAS = {
  travel: { behind: 7, height: 4, pitch: -14, fov: 58 },
  fight: { behind: 2.8, height: 1.7, pitch: -2, fov: 50 },
  close: { behind: 3.3, height: 1.9, pitch: -29, fov: 42 },
};

const query = new URLSearchParams(location.search);
const views = (query.get('views') ?? '1,2,3,4,5,6,7,8').split(',').map((view) => view.split(':'));
const columns = Number(query.get('columns') ?? 2);
const quality = QUALITY[(query.get('quality') ?? 'low') as QualityLevel];
const time = Number(query.get('time') ?? 12);

const sheet = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
const width = Math.floor(sheet.width / columns);
const height = Math.floor(sheet.height / Math.ceil(views.length / columns));
const renderer = new WebGLRenderer({ antialias: quality.samples > 0 });
renderer.setSize(width, height);
// A small panorama bakes quickly, and the sky is not what is being judged.
const lake = new Lake(renderer, { ...quality, panorama: [1024, 192] });
const skiff = new Skiff(quality);
const scene = new Scene().add(lake.root, skiff.root);
const camera = new PerspectiveCamera(50, width / height, 0.1, 1000);

for (const [index, [tier, cameraName = 'travel', bearing = '0', ...place]] of views.entries()) {
  const water = waterOf(Number(tier));
  const [x = water.mooring.x, z = water.mooring.z] = place.map(Number);
  const view = CAMERAS[cameraName as keyof typeof CAMERAS];
  const heading = MathUtils.degToRad(Number(bearing));
  await lake.show(water);
  const scenery = new Scenery(water, quality);
  scene.add(scenery.root);
  skiff.root.position.set(x, surfaceHeight(water, x, z, time), z);
  camera.position.set(x - view.behind * Math.sin(heading), view.height, z + view.behind * Math.cos(heading));
  camera.rotation.set(MathUtils.degToRad(view.pitch), -heading, 0, 'YXZ');
  camera.fov = view.fov;
  camera.updateProjectionMatrix();

  lake.update(camera, time, 0);
  scenery.update(time);
  scenery.keepInSight(new Vector3(x, 1.2, z));
  lake.renderMirror(scene, camera);
  renderer.render(scene, camera);
  sheet
    .getContext('2d')
    ?.drawImage(renderer.domElement, (index % columns) * width, Math.floor(index / columns) * height);
  scene.remove(scenery.root);
}
document.body.append(sheet);
document.documentElement.dataset.scene = 'ready';
