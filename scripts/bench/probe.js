/** Runs in a page before its own scripts. It counts what WebGL draws, and lets `probe.measure` time finished frames. */
function installProbe(sign) {
  const { prototype } = WebGL2RenderingContext;
  const tally = { gl: null, draws: 0, triangles: 0, textureBytes: 0 };
  const VERTICES = {
    drawArrays: (args) => args[2],
    drawElements: (args) => args[1],
    drawArraysInstanced: (args) => args[2] * args[3],
    drawElementsInstanced: (args) => args[1] * args[4],
  };
  for (const [name, verticesOf] of Object.entries(VERTICES)) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      tally.gl = this;
      tally.draws++;
      if (args[0] === this.TRIANGLES) tally.triangles += verticesOf(args) / 3;
      return draw.apply(this, args);
    };
  }

  // The fish, and only the fish, are kept in array textures. Mipmaps add a third.
  const { texStorage3D } = prototype;
  prototype.texStorage3D = function (target, levels, format, width, height, layers) {
    tally.textureBytes +=
      (format === this.RGBA16I ? 8 : 4) * width * height * layers * (levels > 1 ? 4 / 3 : 1);
    return texStorage3D.call(this, target, levels, format, width, height, layers);
  };

  const { linkProgram } = prototype;
  prototype.linkProgram = function (program) {
    window.probe.links++;
    return linkProgram.call(this, program);
  };

  // Reading a pixel waits for the GPU, so a time covers the whole frame and not only its submission.
  const finish = ({ gl }) => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const paint = requestAnimationFrame;
  const due = [];
  // A filmed page stops this clock.
  const now = performance.now.bind(performance);

  window.probe = {
    /** Shaders linked so far. */
    links: 0,
    /** From now on the page draws only when measured, so that several can be open without competing. */
    hold: () => void (window.requestAnimationFrame = (callback) => due.push(callback)),
    /** What is drawn while `act` runs. */
    async count(act) {
      tally.draws = tally.triangles = 0;
      await act();
      return { draws: tally.draws, triangles: tally.triangles };
    },
    measure: () =>
      new Promise((resolve) =>
        paint((time) => {
          finish(tally);
          tally.draws = tally.triangles = 0;
          const start = now();
          if (window.step) window.step(0);
          else due.splice(0).forEach((callback) => callback(time));
          finish(tally);
          const { draws, triangles, textureBytes } = tally;
          const figures = { ms: now() - start, draws, triangles, textureBytes };
          // Showing the frame is work too, which must not slow the page that is measured next.
          paint(() => paint(() => resolve(figures)));
        }),
      ),
  };

  // The moment counts once what was drawn before it is finished. That wait holds the page up, so a visit times only one.
  new MutationObserver((_, observer) => {
    if (!document.querySelector(sign)) return;
    observer.disconnect();
    finish(tally);
    window.probe.signMs = performance.now();
  }).observe(document, { subtree: true, attributeFilter: ['data-glimpsed', 'data-scene'] });
}

export const SIGNS = { firstFrame: '[data-glimpsed=true], [data-scene=ready]', whole: '[data-scene=ready]' };

/** `probe.signMs` will say when the page first matched the selector `sign`. */
export const probedScreen = (sign = SIGNS.whole) => ({
  width: 1280,
  height: 720,
  prepare: `(${installProbe})(${JSON.stringify(sign)})`,
});
