// The yardstick for frame times: three's stock Water under a baked sky, and nothing else.
import * as THREE from 'three';
import { Sky } from 'three/addons/objects/Sky.js';
import { Water } from 'three/addons/objects/Water.js';

const renderer = new THREE.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
renderer.toneMapping = THREE.ACESFilmicToneMapping;
document.body.append(renderer.domElement);

const sunDirection = new THREE.Vector3(0, 0.05, -1).normalize();
const sky = new Sky();
sky.scale.setScalar(1000);
sky.material.uniforms.sunPosition.value.copy(sunDirection);
const bakedSky = new THREE.WebGLCubeRenderTarget(512, { type: THREE.HalfFloatType });
new THREE.CubeCamera(1, 5000, bakedSky).update(renderer, sky);

const ripples = Uint8Array.from({ length: 256 * 256 * 4 }, (_, i) =>
  i % 4 < 2 ? 128 + 30 * Math.sin(i * i) : 255,
);
const waterNormals = Object.assign(new THREE.DataTexture(ripples, 256, 256), {
  wrapS: THREE.RepeatWrapping,
  wrapT: THREE.RepeatWrapping,
  minFilter: THREE.LinearMipmapLinearFilter,
  magFilter: THREE.LinearFilter,
  generateMipmaps: true,
  needsUpdate: true,
});
const water = new Water(new THREE.PlaneGeometry(5000, 5000), { waterNormals, sunDirection }).rotateX(
  -Math.PI / 2,
);
const scene = new THREE.Scene().add(water);
scene.background = bakedSky.texture;

const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 1, 5000);
camera.position.set(0, 20, 60);
camera.lookAt(0, 0, 0);
renderer.setAnimationLoop((ms) => {
  water.material.uniforms.time.value = ms / 1000;
  renderer.render(scene, camera);
  document.documentElement.dataset.scene = 'ready';
});
