/**
 * A sheet of the waters, a row for each tier and camera and a column for each bearing.
 * ?tier=1,2 (all eight) &camera=travel,fight &bearing=0,90,180,270 &quality=low &dread=0 &time=12 &at=x,z
 * &marks adds a wake, rings, spray, and a post for the mirror to reflect.
 */
import { CopyPass, EffectComposer, RenderPass } from 'postprocessing';
import {
  CylinderGeometry,
  HalfFloatType,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { Lake } from '@/render/lake/Lake';
import { LAYER } from '@/render/lake/lakeMaterial';
import { QUALITY, type QualityLevel } from '@/render/quality';
import { waterOf } from '@/waters';
import type { Pose } from '@/waters/types';

const CAMERAS = {
  travel: { behind: 7, height: 5, pitch: -17, fov: 62 },
  fight: { behind: 2.8, height: 0.9, pitch: 0, fov: 46 },
};

const query = new URLSearchParams(location.search);
const list = (name: string, fallback: string): string[] => (query.get(name) ?? fallback).split(',');
const tiers = list('tier', '1,2,3,4,5,6,7,8').map(Number);
const views = list('camera', 'travel,fight').map((name) => CAMERAS[name as keyof typeof CAMERAS]);
const bearings = list('bearing', '0,90,180,270').map((degrees) => MathUtils.degToRad(Number(degrees)));
const quality = QUALITY[(query.get('quality') ?? 'low') as QualityLevel];
let time = Number(query.get('time') ?? 12);
const dread = Number(query.get('dread'));
const [x, z] = list('at', '0,0').map(Number);

const sheet = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
const width = Math.floor(sheet.width / bearings.length);
const height = Math.floor(sheet.height / (tiers.length * views.length));
const renderer = new WebGLRenderer();
renderer.setSize(width, height);
const lake = new Lake(renderer, quality);
const scene = new Scene().add(lake.root);
const camera = new PerspectiveCamera(50, width / height, 0.1, 1000);
// The higher levels blend in a linear buffer, which the water's shaders treat differently from the canvas.
const composer = new EffectComposer(renderer, {
  frameBufferType: HalfFloatType,
  multisampling: quality.samples,
});
composer.addPass(new RenderPass(scene, camera));
composer.addPass(new CopyPass());
renderer.autoClear = !quality.composer;
const post = new Mesh(
  new CylinderGeometry(0.08, 0.08, 1).translate(0, 0.5, 0),
  new MeshBasicMaterial({ color: 'tan' }),
);
post.layers.enable(LAYER.mirrored);

function aim({ behind, height, pitch, fov }: typeof CAMERAS.travel, heading: number): void {
  camera.position.set(x - behind * Math.sin(heading), height, z + behind * Math.cos(heading));
  camera.rotation.set(MathUtils.degToRad(pitch), -heading, 0, 'YXZ');
  camera.fov = fov;
  camera.updateProjectionMatrix();
}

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
  lake.marks.contact(0, post.position.x, post.position.z, 0.08, 1);
}

let row = 0;
for (const tier of tiers) {
  await lake.show(waterOf(tier));
  for (const view of views) {
    for (const [column, heading] of bearings.entries()) {
      aim(view, heading);
      if (query.has('marks')) leaveMarks({ x, z, heading });
      lake.update(camera, time, dread);
      lake.renderMirror(scene, camera);
      if (quality.composer) composer.render();
      else renderer.render(scene, camera);
      sheet.getContext('2d')?.drawImage(renderer.domElement, column * width, row * height);
    }
    row++;
  }
}
document.body.append(sheet);
document.documentElement.dataset.scene = 'ready';
