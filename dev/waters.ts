/**
 * A sheet of the waters, a row for each tier and camera and a column for each bearing.
 * ?tier=1,2 (all eight) &camera=travel,fight &bearing=0,90,180,270 &quality=low &dread=0 &time=12 &at=x,z
 * &marks adds a wake, rings, spray, and a post for the mirror to reflect.
 */
import { CylinderGeometry, MathUtils, Mesh, MeshBasicMaterial } from 'three';
import { Lake } from '@/render/environment/lake/Lake';
import { LAYER } from '@/render/environment/lake/lakeMaterial';
import { waterOf } from '@/waters';
import type { Pose } from '@/waters/types';
import { qualityOr, query, Sheet } from './Sheet';

const CAMERAS = {
  travel: { behind: 7, height: 5, pitch: -17, fov: 62 },
  fight: { behind: 2.8, height: 0.9, pitch: 0, fov: 46 },
};

const list = (name: string, fallback: string): string[] => (query.get(name) ?? fallback).split(',');
const tiers = list('tier', '1,2,3,4,5,6,7,8').map(Number);
const views = list('camera', 'travel,fight').map((name) => CAMERAS[name as keyof typeof CAMERAS]);
const bearings = list('bearing', '0,90,180,270').map((degrees) => MathUtils.degToRad(Number(degrees)));
const quality = qualityOr('low');
let time = Number(query.get('time') ?? 12);
const dread = Number(query.get('dread'));
const [x, z] = list('at', '0,0').map(Number);

const sheet = new Sheet(tiers.length * views.length * bearings.length, bearings.length, quality);
const { renderer, scene, camera } = sheet;
const lake = new Lake(renderer, quality);
scene.background = lake.depths;
scene.add(lake.root);
sheet.compose();
const post = new Mesh(
  new CylinderGeometry(0.08, 0.08, 1).translate(0, 0.5, 0),
  new MeshBasicMaterial({ color: 'tan' }),
);
post.layers.enable(LAYER.mirrored);

/** Plays the last few seconds: a skiff curving in to the middle of the view, a line in the water, and a breach. */
function leaveMarks({ x, z, heading }: Pose): void {
  // Long enough for the marks of the last view to fade.
  time += 10;
  const [aheadX, aheadZ] = [Math.sin(heading), -Math.cos(heading)];
  for (let ago = 6; ago >= 0; ago -= 0.125) {
    lake.update(camera, time - ago, dread);
    const course = heading + 1.2 + 0.12 * ago;
    lake.marks.hull(
      x + 20 * (Math.cos(course) - Math.cos(heading + 1.2)),
      z + 20 * (Math.sin(course) - Math.sin(heading + 1.2)),
      course,
      2.4,
    );
    if (ago === 1) lake.marks.ring(x + 5 * aheadX + 2 * aheadZ, z + 5 * aheadZ - 2 * aheadX, 0.6);
    if (ago === 0.375) lake.marks.spray(x + 6 * aheadX - 3 * aheadZ, z + 6 * aheadZ + 3 * aheadX, 1);
  }
  scene.add(post);
  post.position.set(x + 2 * aheadX - aheadZ, 0, z + 2 * aheadZ + aheadX);
  lake.marks.legs([post.position], true);
}

for (const tier of tiers) {
  await lake.show(waterOf(tier)).whole;
  for (const view of views) {
    for (const heading of bearings) {
      sheet.standBehind({ x, z, heading }, view);
      if (query.has('marks')) leaveMarks({ x, z, heading });
      lake.update(camera, time, dread);
      lake.renderMirror(scene, camera);
      sheet.draw();
    }
  }
}
sheet.show();
