import { expect, expectScene, test } from './fixtures.js';

/** Keeps each AudioContext that the page makes, and puts a meter on what reaches its speakers. */
function tapSpeakers() {
  const { connect } = AudioNode.prototype;
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    meter = new AnalyserNode(this, { fftSize: 32_768 });
    index = window.contexts.push(this);
  };
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) connect.call(this, this.context.meter);
    return connect.call(this, to, ...rest);
  };
}

test('the page sounds from the first gesture, stops when hidden or muted, and comes back', async ({
  page,
}) => {
  const warnings = [];
  const scripts = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  page.on('request', (request) => scripts.push(request.url()));
  await page.addInitScript(tapSpeakers);
  const expectStates = (...states) =>
    expect.poll(() => page.evaluate(() => window.contexts.map(({ state }) => state))).toEqual(states);
  const expectLouderThan = (db) =>
    page.waitForFunction(
      (least) => {
        const samples = new Float32Array(32_768);
        window.contexts[0].meter.getFloatTimeDomainData(samples);
        return samples.some((sample) => sample > least);
      },
      10 ** (db / 20),
    );
  // A headless tab is never hidden, so the test says what the browser would.
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await page.goto('/?quality=chart&seed=2');
  await expectScene(page, 'fallback');
  await expectStates();
  expect(scripts.join()).not.toContain('startSound');

  await page.keyboard.press('a');
  await expectStates('running');
  await expectLouderThan(-50);
  expect(scripts.join()).toContain('startSound');
  expect(scripts.join()).not.toContain('listenToLake');

  await setHidden(true);
  await expectStates('suspended');
  await setHidden(false);
  await expectStates('running');

  await page.evaluate(() => window.contexts[0].suspend());
  await expectStates('running');

  // With the ambience and the score turned off, whatever is heard next comes from the game.
  await page.evaluate(() =>
    localStorage.setItem(
      'cast-into-the-deep/settings',
      JSON.stringify({ version: 1, state: { ambienceVolume: 0, musicVolume: 0 } }),
    ),
  );
  await page.goto('/fishing?quality=chart&seed=2');
  await expectScene(page, 'fallback');
  await page.keyboard.press('Shift+F9');
  await expectStates('running');
  await expect.poll(() => scripts.join()).toContain('listenToLake');
  await page.keyboard.press('Space');
  await expectLouderThan(-30);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Mute', exact: true }).click();
  await expectStates('suspended');
  await page.getByRole('button', { name: 'Unmute' }).click();
  await expectStates('running');
  expect(warnings.filter((text) => !text.endsWith('blocked by Playwright'))).toEqual([]);
});
