/**
 * A sheet of the heroine. Each shot is `scene:camera:seconds`, where a scene is an action or one of SCENES.
 * ?shots=hero:landing,idle:face,casting:side:1.2 &columns=3 &quality=high &rod=reedcutter &tier=1
 * &aboard puts her in the skiff, and &heft=1 gives her a giant.
 * ?strip=casting:side:0.8:2 lays eight frames between two times.
 */
import { Vector3 } from 'three';
import type { RodId } from '@/catalogue/rods';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { type Action, createCue, type HeroineCue } from '@/render/actors/heroine/cue';
import { Heroine } from '@/render/actors/heroine/Heroine';
import { Lake } from '@/render/environment/lake/Lake';
import { QUALITY } from '@/render/core/quality';
import { Skiff } from '@/render/environment/scenery/Skiff';
import { HERO } from '@/render/stages/landing/heroCue';
import { waterOf } from '@/waters';
import { SKIFF } from '@/waters/measures';
import { qualityOr, query, Sheet } from './Sheet';

const FRAME = 1 / 60;
const STRIP_FRAMES = 8;
/** From her feet, as she faces the moon: the bearing round her (0 is in front), the range, and the heights of eye and target. */
const CAMERAS = {
  face: { bearing: 0.4, range: 1.1, eye: 1.6, target: 1.56, fov: 24 },
  profile: { bearing: -1.3, range: 1.3, eye: 1.6, target: 1.56, fov: 24 },
  hands: { bearing: -0.3, range: 1.6, eye: 1.4, target: 1.15, fov: 24 },
  front: { bearing: 0.35, range: 3.4, eye: 1.35, target: 1.15, fov: 24 },
  back: { bearing: 3.5, range: 3.4, eye: 1.5, target: 1.15, fov: 24 },
  left: { bearing: 1.3, range: 4.6, eye: 1.4, target: 1, fov: 26 },
  side: { bearing: -1.45, range: 4.6, eye: 1.5, target: 1.25, fov: 36 },
  port: { bearing: 1.57, range: 6.5, eye: 0.5, target: 1.45, fov: 36 },
  starboard: { bearing: -1.57, range: 6.5, eye: 0.5, target: 1.45, fov: 36 },
  beam: { bearing: 1.5, range: 4, eye: 0.5, target: 1, fov: 30 },
  fight: { bearing: 3.5, range: 3, eye: 1.7, target: 1.5, fov: 46 },
  travel: { bearing: Math.PI, range: 5.2, eye: 3.8, target: 1.2, fov: 50 },
  line: { bearing: -1.9, range: 8, eye: 1.9, target: 1.2, fov: 70 },
  landing: { bearing: 0.2, range: 3.3, eye: 1.15, target: 1.3, fov: 30 },
};

const skiff = new Skiff(QUALITY.low).root;
const fish = new Vector3();

function board(cue: HeroineCue, time: number): void {
  skiff.rotation.set(0.04 * Math.sin(time * 1.3), 0, 0.07 * Math.sin(time * 1.7));
  skiff.updateMatrixWorld();
  cue.deck = cue.skiff = skiff.matrixWorld;
  cue.position.set(0, SKIFF.floor, 0).applyMatrix4(skiff.matrixWorld);
}

function hook(cue: HeroineCue, action: Action, tension: number, time: number): void {
  Object.assign(cue, { action, tension, lineEnd: fish.set(Math.sin(time * 0.8), -0.3, -6) });
}

function cast(cue: HeroineCue, sinceRelease: number, progress: number): void {
  const flown = clamp((sinceRelease - 0.29) / 0.26);
  fish.set(0, 3 * (1 - flown) + 4 * flown * (1 - flown), lerp(1, -8, flown));
  Object.assign(cue, {
    action: sinceRelease < 0 ? 'windUp' : 'cast',
    progress,
    lineEnd: flown > 0 ? fish : null,
  });
}

const SCENES: Record<string, (cue: HeroineCue, time: number) => void> = {
  hero: (cue) => Object.assign(cue, { ...HERO, backlight: 1 }),
  afraid: (cue) => Object.assign(cue, { action: 'idle', fear: 1 }),
  waiting: (cue) => Object.assign(cue, { lineEnd: fish.set(0, 0, -7) }),
  cranking: (cue, time) => hook(cue, 'cranking', 0.5, time),
  bracing: (cue, time) => hook(cue, 'bracing', 0.9, time),
  lifting: (cue, time) =>
    Object.assign(cue, { lineEnd: fish.set(1, 0.8, -3), pulse: time % 1, tension: 0.55 }),
  wading(cue, time) {
    cue.speed = 1.3;
    cue.position.z = 4 - cue.speed * time;
  },
  sculling(cue, time) {
    cue.speed = 3;
    skiff.position.z = 6 - cue.speed * time;
    board(cue, time);
  },
  aboard(cue, time) {
    cue.action = 'idle';
    board(cue, time);
  },
  mantling(cue, time) {
    board(cue, time);
    cue.progress = clamp(time / 1.3);
    cue.heading = (Math.PI / 2) * smoothstep(1.6, 0.9, time);
    cue.position.lerp(fish.set(-1.05, -0.6, 0), smoothstep(0.9, 0.2, cue.progress));
  },
  casting: (cue, time) => cast(cue, time - 1, clamp(time)),
  tapping: (cue, time) => (time > 0.9 ? cast(cue, time - 1, 0) : Object.assign(cue, { action: 'idle' })),
  fighting(cue, time) {
    if (time < 0.5) hook(cue, 'waiting', 0, time);
    else if (time < 1) hook(cue, 'strike', 0.4, time);
    else if (time < 3.5) hook(cue, 'cranking', 0.55, time);
    else if (time < 4.5) hook(cue, 'bracing', 0.95, time);
    else Object.assign(cue, { action: 'recoil', tension: 0, lineEnd: null });
  },
};

function listShots(): string[][] {
  const shots = query.get('shots')?.split(',') ?? [];
  const strips = query.getAll('strip').flatMap((strip) => {
    const [scene, camera, from, to] = strip.split(':');
    return Array.from(
      { length: STRIP_FRAMES },
      (_, frame) => `${scene}:${camera}:${lerp(+from, +to, frame / (STRIP_FRAMES - 1))}`,
    );
  });
  const asked = [...shots, ...strips];
  return (asked.length > 0 ? asked : ['idle:face', 'idle:front', 'idle:back']).map((shot) => shot.split(':'));
}

const shots = listShots();
const columns = Number(query.get('columns') ?? Math.min(shots.length, STRIP_FRAMES));
const quality = qualityOr('high');
const sheet = new Sheet(shots.length, columns, quality);
const { renderer, scene, camera } = sheet;
// The lake is only her backdrop here.
const lake = new Lake(renderer, { ...QUALITY.low, panorama: [1024, 128], mirror: quality.mirror });
scene.background = lake.depths;
const heroine = new Heroine(quality);
scene.add(lake.root, heroine.root, skiff);
heroine.setRod((query.get('rod') ?? 'rivermark') as RodId);
await Promise.all([lake.show(waterOf(Number(query.get('tier') ?? 1))).whole, heroine.prepare()]);

function aim(
  { position, heading }: HeroineCue,
  { bearing, range, eye, target, fov }: typeof CAMERAS.face,
): void {
  camera.position
    .set(range * Math.sin(heading - bearing), eye, -range * Math.cos(heading - bearing))
    .add(position);
  camera.lookAt(position.x, position.y + target, position.z);
  camera.fov = fov;
  camera.updateProjectionMatrix();
}

let playing = { name: '', time: 0, cue: createCue() };
for (const [name, view, until = '2'] of shots) {
  if (name !== playing.name || playing.time > +until + FRAME) {
    playing = {
      name,
      time: -1.5,
      cue: { ...createCue(), action: name as Action, heft: Number(query.get('heft') ?? 0.5) },
    };
    skiff.position.setScalar(0);
  }
  const { cue } = playing;
  for (; playing.time < +until; playing.time += FRAME) {
    if (query.has('aboard')) board(cue, playing.time);
    SCENES[name]?.(cue, Math.max(playing.time, 0));
    aim(cue, CAMERAS[view as keyof typeof CAMERAS]);
    heroine.update(cue, camera, FRAME);
  }
  skiff.visible = cue.skiff !== null;
  aim(cue, CAMERAS[view as keyof typeof CAMERAS]);
  heroine.update(cue, camera, 0);
  lake.update(camera, 12, 0);
  lake.marks.legs(heroine.waterline, !cue.deck);
  lake.renderMirror(scene, camera);
  sheet.draw();
}
sheet.show();
