import { stopTime } from './clock.js';

export const capture = (page, options) => page.screenshot({ animations: 'disabled', ...options });

/** Runs in the page. Drawing is most of a frame's cost, so it is left out until `window.isPainting` is set. */
function skipDrawing() {
  const { prototype } = WebGL2RenderingContext;
  let isPainting = false;
  Object.defineProperty(window, 'isPainting', {
    get: () => isPainting,
    // A scene at rest believes that its last frame was drawn. It draws again for a page that comes back into view.
    set(wanted) {
      isPainting = wanted;
      if (wanted) dispatchEvent(new Event('pageshow'));
    },
  });
  // The sky is baked while the scene loads, and must be kept. So must mipmaps, or the fish are black.
  const isWanted = () => window.isPainting || document.documentElement.dataset.scene !== 'ready';
  for (const name of Object.keys(prototype).filter((name) =>
    /^(draw(Arrays|Elements)|clear$|blit)/.test(name),
  )) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      if (isWanted()) draw.apply(this, args);
    };
  }
  // Otherwise the view sits out a frame whenever the machine is slow to finish the last.
  prototype.getSyncParameter = function () {
    return this.SIGNALED;
  };
}

/** Runs in the page. As with the scene, the chart is drawn only for the frames that are kept. */
export function skipCharting() {
  const { prototype } = CanvasRenderingContext2D;
  for (const name of ['fill', 'stroke', 'fillRect', 'drawImage', 'fillText', 'strokeText']) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      if (window.isPainting || !this.canvas.isConnected) draw.apply(this, args);
    };
  }
}

/** Runs in the page. `window.finishWork` waits for fish in the worker and for scenery that is built in slices. */
function watchWork() {
  const { setTimeout: later, clearTimeout: cancel } = window;
  const slices = new Set();
  window.setTimeout = (act, delay, ...args) => {
    if (delay) return later(act, delay, ...args);
    const timer = later(() => (slices.delete(timer), act(...args)));
    slices.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => (slices.delete(timer), cancel(timer));

  const workers = [];
  window.Worker = class extends Worker {
    orders = new Set();
    constructor(...args) {
      super(...args);
      workers.push(this);
      this.addEventListener('message', ({ data }) => this.orders.delete(data.name));
      this.addEventListener('error', () => this.orders.clear());
    }
    postMessage(order) {
      this.orders[order.job ? 'add' : 'delete'](order.name);
      super.postMessage(order);
    }
    terminate() {
      this.orders.clear();
      super.terminate();
    }
  };

  window.finishWork = async () => {
    do await new Promise((resolve) => later(resolve));
    while (slices.size > 0 || workers.some(({ orders }) => orders.size > 0));
  };
}

/** Runs in the page. A frame no longer waits for the screen, but for the work that it began. */
function runFrames() {
  window.tick = async (seconds) => {
    await window.finishWork();
    window.step(seconds);
    await window.finishWork();
    return window.getGameState?.();
  };
  // A scene is ready once it has drawn a frame. It gets those with no time between them, however long it takes to load.
  setInterval(() => document.documentElement?.dataset.scene === 'loading' && window.step(0), 20);
}

/** Run before a page's own scripts, it owns the clock from the first frame, so the same steps give the same picture. */
export const FILMING = `(${stopTime})(1000); (${skipDrawing})(); (${watchWork})(); (${runFrames})();`;

/** Draws the next frame of a filmed page, and returns its picture. */
export async function keepFrame(page, options) {
  await page.evaluate(async () => {
    window.isPainting = true;
    await window.tick(1 / 60);
    window.isPainting = false;
  });
  return capture(page, options);
}
