import { act, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { findSpecies, SPECIES } from '@/catalogue/species';
import { catchOf, fightOf } from '@/game/line/state';
import { useLakePicture } from '@/play/stores/lakePicture';
import { failScene } from '@/play/stores/stage';
import { useSettings } from '@/save/settings';
import { session } from './game.js';
import { button, caughtOnce, hook, land, openLake, pass, region, state, tapKey } from './lake.jsx';

const fish = () => catchOf(session.world);
const settle = () => act(() => vi.advanceTimersByTimeAsync(50));

function landOne(changes, facts = {}) {
  openLake(changes);
  hook();
  Object.assign(fightOf(session.world).fish, facts);
  land();
}

async function loseTheScene() {
  act(() => failScene('This browser has no WebGL.'));
  await act(() => vi.dynamicImportSettled());
}

describe('the words', () => {
  it('type the name over 600 ms, under a label that says what kind of fish it is', () => {
    landOne();
    expect(region('Catch')).toHaveTextContent(/^CAUGHT Normal fish/);
    const name = within(region('Catch')).getByRole('heading', { name: fish().species.name });
    const times = [...name.children].map(({ style }) => parseFloat(style.animationDuration));
    expect(times).toEqual(times.toSorted());
    expect([times[0] < 0.2, times.at(-1), name.style.fontSize]).toEqual([true, 0.6, '64px']);
    expect(within(region('Catch')).queryByRole('img')).toBeNull();
  });

  it.each([
    ['silver-shiver', false, /^CAUGHT Legend/],
    ['gravebone', true, /^CURSED Legend/],
  ])('call %s a legend', (id, cursed, words) => {
    landOne({}, { species: findSpecies(id), cursed });
    expect(region('Catch')).toHaveTextContent(words);
  });

  it('call a cursed fish cursed, and with reduced motion are whole at once', () => {
    useSettings.setState({ motion: 'reduced' });
    landOne({}, { cursed: true });
    expect(region('Catch')).toHaveTextContent(/^CURSED (?!Cursed)/);
    expect(within(region('Catch')).getByRole('heading').children).toHaveLength(0);
  });
});

it('the button is ignored for 1.2 s, and then casts again', () => {
  landOne({ species: caughtOnce(SPECIES.slice(0, 16)) });
  for (const name of ['Keep', 'Release']) expect(button(name)).toBeVisible();
  pass(1050);
  tapKey('Space');
  expect(state().phase).toBe('landed');
  pass(150);
  tapKey('Space');
  expect(state().phase).toBe('casting');
});

describe('Save a picture', () => {
  const PNG = new Blob(['png'], { type: 'image/png' });
  const FRAME = { width: 1280, height: 720 };
  let pen, downloads;
  const written = () => pen.fillText.mock.calls.map(([text]) => text);

  async function save() {
    pass(1300);
    // jsdom has no canvas. Only now, so that the chart has not been given this one.
    vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValueOnce(pen);
    fireEvent.click(button('Save a picture'));
    await settle();
  }

  beforeEach(() => {
    downloads = [];
    pen = { drawImage: vi.fn(), fillRect: vi.fn(), fillText: vi.fn() };
    pen.measureText = ({ length }) => ({ width: 0.6 * length * parseFloat(pen.font.split(' ')[1]) });
    pen.createLinearGradient = () => ({ addColorStop: vi.fn() });
    vi.stubGlobal('createImageBitmap', async () => FRAME);
    vi.spyOn(HTMLCanvasElement.prototype, 'toBlob').mockImplementation((give) => give(PNG));
    vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:picture');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
      downloads.push(this.download);
    });
    useLakePicture.setState({ photograph: async () => PNG });
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    delete navigator.share;
    delete navigator.canShare;
    delete HTMLImageElement.prototype.decode;
  });

  const withShareSheet = (share) => Object.assign(navigator, { canShare: () => true, share }).share;

  it('downloads the frame with the species, size and water set beside the hold, and keeps the catch up', async () => {
    landOne({}, { lengthCm: 21.5, weightKg: 0.18 });
    await save();
    const { id, name } = fish().species;
    expect(pen.drawImage).toHaveBeenCalledWith(FRAME, 0, 0);
    expect(written()).toEqual(expect.arrayContaining(['REED SHALLOWS', '21.5 cm · 180 g']));
    expect(written().join('').replaceAll(' ', '')).toContain(name.toUpperCase().replaceAll(' ', ''));
    expect(downloads).toEqual([`cast-into-the-deep-${id}.png`]);
    expect(region('Catch')).toHaveTextContent('Picture saved.');
  });

  it('goes through the share sheet where there is one', async () => {
    const share = withShareSheet(vi.fn());
    landOne();
    await save();
    const [file] = share.mock.calls[0][0].files;
    expect([file.name, file.type]).toEqual([`cast-into-the-deep-${fish().species.id}.png`, 'image/png']);
    expect(downloads).toEqual([]);
  });

  it.each([
    ['AbortError', 0],
    ['NotAllowedError', 1],
  ])('when the sheet ends in %s, downloads %i files', async (name, count) => {
    withShareSheet(() => Promise.reject(new DOMException('', name)));
    landOne();
    await save();
    expect(downloads).toHaveLength(count);
  });

  it('says so when there is no frame', async () => {
    useLakePicture.setState({ photograph: async () => null });
    landOne();
    await save();
    expect(region('Catch')).toHaveTextContent('The picture could not be made.');
    expect(downloads).toEqual([]);
  });

  it('without 3D, saves the drawing of her and the catch', async () => {
    HTMLImageElement.prototype.decode = vi.fn();
    landOne({}, { lengthCm: 14, weightKg: 0.05 });
    await loseTheScene();
    const label = `The angler with the ${fish().species.name} on her hand, drawn to scale`;
    expect(screen.getByRole('img', { name: label })).toBeVisible();
    await save();
    expect(decodeURIComponent(pen.drawImage.mock.calls[0][0].src)).toContain(label);
    expect(downloads).toHaveLength(1);
  });
});
