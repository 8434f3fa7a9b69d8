// Runs in the browser: shades one patch of a fish's back with the lake's own shader.
import { Mesh, PerspectiveCamera, PlaneGeometry, ShaderMaterial, WebGLRenderer } from 'three';
import { includeMedium } from '@/render/core/shaderChunks';
import { LAKE_MEDIUM } from '@/render/environment/lake/lakeMedium';

const vertex = `
#include <fish/shared>
#include <medium>
uniform float curse;
void main() {
  vFishSelf = vec4(0.0, 0.0, curse, 0.0);
  vFishWorld = position;
  gl_Position = projectionMatrix * viewMatrix * vec4(mediumPosition(position), 1.0);
}`;
const fragment = `
#include <fish/shared>
#include <medium>
void main() {
  gl_FragColor = vec4(mediumShade(vec3(0.04), vec3(0.0), vFishWorld, vec3(0.0, 1.0, 0.0)), 1.0);
}`;
const vertexShader = includeMedium(vertex, LAKE_MEDIUM.vertex);
const fragmentShader = includeMedium(fragment, LAKE_MEDIUM.fragment);

/** The linear red, green and blue of a dark back so many metres down, from 0 to 255. */
export function shade({ cursed, depth }) {
  const renderer = new WebGLRenderer();
  const uniforms = { ...LAKE_MEDIUM.uniforms, curse: { value: Number(cursed) } };
  const back = new PlaneGeometry(2, 2).rotateX(-Math.PI / 2).translate(0, -depth, 0);
  const camera = new PerspectiveCamera();
  camera.position.set(0, 4, 1);
  camera.lookAt(0, -depth, 0);
  renderer.setSize(1, 1);
  renderer.render(new Mesh(back, new ShaderMaterial({ vertexShader, fragmentShader, uniforms })), camera);
  const gl = renderer.getContext();
  const pixel = new Uint8Array(4);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return [...pixel.subarray(0, 3)];
}
