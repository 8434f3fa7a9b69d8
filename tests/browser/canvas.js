import { expect, expectScene } from './fixtures.js';

export const CANVAS = '[aria-hidden] canvas[data-engine]';

const SCENE_ALONE = `body * { visibility: hidden !important; } ${CANVAS} { visibility: visible !important; }`;

export const pictureScene = (page) => page.screenshot({ style: SCENE_ALONE, animations: 'disabled' });

/** How many different colours a picture has. A blank or broken scene has a handful. */
export function countColours(page, picture) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
    );
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return new Set(new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer)).size;
  }, picture.toString('base64'));
}

export async function expectDrawn(page) {
  await expectScene(page, 'ready');
  await expect.poll(async () => countColours(page, await pictureScene(page))).toBeGreaterThan(2000);
}

export const loseContext = (page) =>
  page
    .locator(CANVAS)
    .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());

/** Runs in the page. Counts draws, and notes each place that the shaders are told the camera is in. */
export function watchDrawing() {
  const gl = WebGL2RenderingContext.prototype;
  const { drawElements, getUniformLocation, uniform3f } = gl;
  const eyes = new WeakSet();
  window.drawing = { draws: 0, cameraPlaces: new Set() };
  gl.drawElements = function (...call) {
    window.drawing.draws++;
    drawElements.apply(this, call);
  };
  gl.getUniformLocation = function (program, name) {
    const location = getUniformLocation.call(this, program, name);
    if (location && name === 'cameraPosition') eyes.add(location);
    return location;
  };
  gl.uniform3f = function (location, ...place) {
    if (eyes.has(location)) window.drawing.cameraPlaces.add(place.join());
    uniform3f.call(this, location, ...place);
  };
}

const FRAMES = 6;

/** In how many of the browser's next few frames anything is drawn, on a page that runs `watchDrawing`. */
export const framesDrawn = (page) =>
  page.evaluate(async (frames) => {
    const totals = new Set();
    for (let frame = 0; frame <= frames; frame++) {
      await new Promise(requestAnimationFrame);
      totals.add(window.drawing.draws);
    }
    return totals.size - 1;
  }, FRAMES);

export const expectResting = (page) => expect.poll(() => framesDrawn(page)).toBe(0);
export const expectMoving = (page) => expect.poll(() => framesDrawn(page)).toBe(FRAMES);
