import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { descentOf, fightOf } from '@/game/line/state';
import { focusOnScreen } from '@/play/view/focusOnScreen';
import { useSettings } from '@/save/settings';
import { trueDepthOf } from '@/waters/column';
import { controls, session } from './game.js';
import {
  button,
  caughtOnce,
  guidance,
  hook,
  openLake,
  pass,
  region,
  send,
  space,
  state,
  tapKey,
  until,
} from './lake.jsx';

const MIDDLE = innerWidth / 2;
const RIVER = { rods: { reedcutter: 3 }, tier: 2 };
const OPEN_BLUE = { rods: { reedcutter: 1, moonthread: 4 }, equippedRod: 'moonthread', tier: 6 };

const descent = () => descentOf(session.world);
const said = () => screen.getByRole('status');
const scene = () => document.querySelector('[data-side]');
const mouse = (type, target, clientX = MIDDLE) => send(type, target, { pointerType: 'mouse', clientX });
const finger = (type, target, clientX) => send(type, target, { pointerType: 'touch', pointerId: 7, clientX });

/** Casts among fish that will not look at the lure, and waits until it is a little way down. */
function sinkAlone(save) {
  openLake(save);
  for (const fish of session.world.shoal) fish.wary = 99;
  Object.assign(focusOnScreen, { x: MIDDLE, y: 400 });
  tapKey('Space');
  until(({ lure }) => lure?.depthM > 0.5);
}

/** Keeps one fish beside the lure until `reached`. */
function attend(traits, reached) {
  const { shoal, lure } = session.world;
  const [fish] = shoal;
  const { appetite = fish.species.appetite, ...rest } = traits;
  Object.assign(fish, { picky: true, wary: 0, nips: 0, range: [0, 99], ...rest });
  fish.species = { ...fish.species, appetite };
  until((now) => {
    if (reached(now)) return true;
    Object.assign(fish, { x: lure.x, z: lure.z, depth: lure.depth, presence: 1 });
    fish.station.depth = lure.depth;
    return false;
  });
  return fish;
}

const atStage = (stage) => (now) => now.lure?.attending?.stage === stage;

/** Which way the lure is swum in the next moment. */
function drift() {
  pass(60);
  const { along } = descent();
  pass(100);
  return Math.sign(descent().along - along);
}

describe('working the lure', () => {
  it('twitches at a tap and winds at a hold, as the round button says, and the context button brings it in', () => {
    sinkAlone();
    pass(800);
    expect(button('TWITCH')).toHaveTextContent('Space');
    tapKey('Space');
    expect(state()).toMatchObject({ phase: 'casting', lure: { action: 'twitch' } });
    space(true);
    pass(400);
    expect(state().lure.action).toBe('chase');
    expect(button('WIND')).toBeVisible();
    fireEvent.click(button('Bring it in'));
    pass(50);
    expect(state()).toMatchObject({ phase: 'lost', lastLoss: 'no-bite' });
  });

  it('with Toggle, starts and stops winding at a long press', () => {
    useSettings.setState({ reel: 'toggle' });
    sinkAlone();
    pass(1200);
    for (const winding of [true, false]) {
      space(true);
      pass(400);
      space(false);
      pass(100);
      expect(descent().winding).toBe(winding);
      expect(button(winding ? 'STOP' : 'TWITCH')).toBeVisible();
    }
  });

  it('counts a button and a direction that are already down when a paused descent resumes', () => {
    sinkAlone();
    pass(800);
    tapKey('Escape');
    space(true);
    send('keydown', document.body, { code: 'KeyD' });
    fireEvent.click(screen.getByText('Resume'));
    pass(400);
    expect(state()).toMatchObject({ resumesIn: 0, lure: { action: 'chase' } });
    expect(drift()).toBe(1);
  });

  it('takes a press on the scene as the button, through to the reel', () => {
    sinkAlone();
    mouse('pointerdown', scene());
    mouse('pointerup', scene());
    pass(60);
    expect(state().lure.action).toBe('twitch');
    attend({ picky: false }, ({ phase }) => phase === 'bite');
    mouse('pointerdown', scene());
    pass(100);
    expect(fightOf(session.world).reeling).toBe(true);
    mouse('pointerup', document.body);
    pass(100);
    expect(fightOf(session.world).reeling).toBe(false);
  });

  it('swims to the mouse’s side of the lure, but not within the dead zone or over a control', () => {
    sinkAlone();
    mouse('pointerdown', scene());
    mouse('pointerup', scene());
    for (const [target, x, way] of [
      [scene(), MIDDLE + 80, 0],
      [scene(), MIDDLE + 300, 1],
      [button('Pause'), MIDDLE + 300, 0],
      [scene(), MIDDLE - 300, -1],
    ]) {
      mouse('pointermove', target, x);
      expect(drift()).toBe(way);
    }
    focusOnScreen.x = MIDDLE - 300;
    expect(drift()).toBe(0);
  });

  it('ignores a mouse that lies idle during play by keys', () => {
    sinkAlone();
    mouse('pointermove', scene(), MIDDLE + 200);
    expect(drift()).toBe(0);
    mouse('pointermove', scene(), MIDDLE + 300);
    expect(drift()).toBe(1);
    pass(1000);
    expect(drift()).toBe(0);
  });

  it('never rows off for a mouse that is left aside, or for one more click after a loss', () => {
    sinkAlone();
    const waterAt = vi.fn(() => ({ x: 5, z: -5 }));
    onTestFinished(controls.pickWaterBy(waterAt));
    const { player } = state();
    mouse('pointerdown', scene(), MIDDLE + 300);
    mouse('pointerup', scene());
    fireEvent.click(button('Bring it in'));
    pass(200);
    mouse('pointerdown', scene(), MIDDLE + 300);
    pass(5000);
    expect(state().player).toEqual(player);
    mouse('pointerdown', scene());
    expect(waterAt).toHaveBeenCalledOnce();
  });

  it('swims by a slide on the round button, which winds as well only if the thumb was already winding', () => {
    sinkAlone();
    const round = button('TWITCH');
    finger('pointerdown', round, 300);
    finger('pointermove', round, 260);
    pass(900);
    expect([drift(), state().lure.action]).toEqual([-1, 'drop']);
    finger('pointerup', round, 260);
    expect(drift()).toBe(0);

    finger('pointerdown', round, 300);
    pass(400);
    finger('pointermove', round, 340);
    expect([drift(), state().lure.action]).toEqual([1, 'chase']);
    finger('pointerup', round, 340);
  });
});

describe('the readouts', () => {
  it('name the lie, and give the true depth and what has stopped the lure', () => {
    sinkAlone(OPEN_BLUE);
    const { name } = session.world.lie;
    until(() => descent().floor === 'bed');
    expect(state().lure.depthM).toBeGreaterThan(100);
    pass(20);
    expect(region('Depth')).toHaveTextContent(`${Math.round(state().lure.depthM)} m ${name} On the bed`);
    tapKey('KeyE');
    until(({ phase }) => phase === 'idle');
    expect(screen.queryByRole('region', { name: 'Depth' })).toBeNull();
    expect(screen.getByText('Fishing at the').closest('p')).toHaveTextContent(name);
  });

  it('give a fight’s depth in true metres, and call a deep jump a shake', () => {
    sinkAlone(OPEN_BLUE);
    until(({ lure }) => lure.depthM > 60);
    attend({ picky: false }, ({ phase }) => phase === 'bite');
    space(true);
    until(({ phase }) => phase === 'fighting');
    const fight = fightOf(session.world);
    Object.assign(fight, { beat: 'move', move: 'jump', leaps: false, beatTime: 0, beatLength: 2 });
    pass(20);
    const [, shown] = region('Fight').textContent.match(/Depth ([\d.]+) m/);
    expect(Number(shown)).toBeCloseTo(trueDepthOf(session.world.water, fight.fish.depth), -0.1);
    expect(region('Fight')).toHaveTextContent('SHAKE: release');
    expect(said()).toHaveTextContent('SHAKE: release');
  });
});

describe('a picky fish', () => {
  it.each([
    ['twitch', 'It wants it twitched: tap Space'],
    ['chase', 'It wants a chase: hold Space'],
  ])('that wants a %s is taught as it follows, and says so once as it turns away', (appetite, words) => {
    sinkAlone();
    attend({ appetite }, atStage('follow'));
    expect(guidance()).toHaveTextContent(words);
    expect(said()).toHaveTextContent(`Something new follows. ${words}`);
    attend({ appetite }, () => descent().refusal);
    expect(screen.getByText(`${words.split(':')[0]}:`).closest('p')).toHaveTextContent(words);
    expect(guidance()).toHaveTextContent(/^$/);
    expect(said()).toHaveTextContent(`It turned away. ${words}`);
  });

  it('nips without a STRIKE, and a press then scares it', () => {
    sinkAlone(RIVER);
    attend({ appetite: 'still', nips: 1 }, atStage('nip'));
    expect(screen.getByText('Only a nip')).toBeVisible();
    expect(screen.queryByText(/STRIKE!/)).toBeNull();
    expect(button('WAIT')).toBeVisible();
    expect(said()).not.toHaveTextContent('A bite');
    tapKey('Space');
    expect(screen.getByText('never press at a nip')).toBeVisible();
  });

  it('is named by ear if it is known, and nothing more is said until it bites', () => {
    sinkAlone({ species: caughtOnce(speciesInTier(1)) });
    const { species } = attend({ appetite: 'still' }, atStage('follow'));
    const heard = new Set();
    attend({}, ({ phase }) => (heard.add(said().textContent), phase === 'bite'));
    expect([...heard]).toEqual([
      `${species.name} follows, for a mark. It wants it still: leave it be.`,
      'A bite! Press Space now.',
    ]);
    expect(guidance()).toHaveTextContent(/^$/);
  });
});

describe('the Wisp', () => {
  it.each([
    [{}, {}, 'Let it sink'],
    [{ hooked: 1 }, {}, 'Swim the lure with A and D'],
    [{ hooked: 3 }, {}, 'To twitch the lure, tap Space'],
    [{ hooked: 4 }, {}, /^$/],
    [{ hooked: 4 }, RIVER, 'The current carries it'],
    [{ hooked: 6, current: 2 }, RIVER, /^$/],
  ])('after %o in %o says %s', (practice, save, words) => {
    useSettings.setState({ practice });
    sinkAlone(save);
    expect(guidance()).toHaveTextContent(words);
  });

  it('counts each fish that is hooked', () => {
    openLake(RIVER);
    hook();
    expect(useSettings.getState().practice).toMatchObject({ hooked: 1, current: 1 });
  });

  it('warns of nips from the second water, once the appetite is known', () => {
    useSettings.setState({ practice: { hooked: 9, current: 2, twitch: 2 } });
    sinkAlone(RIVER);
    attend({ appetite: 'twitch' }, atStage('follow'));
    expect(guidance()).toHaveTextContent('It may nip first');
  });

  it('answers with the lie, the way and the depth', () => {
    openLake();
    tapKey('KeyQ');
    const [, lie] = guidance().textContent.match(
      /^Something new swims at the (.+): \d+ m [a-z ]+, [\d.]+ m down/,
    );
    expect(state().lies.map(({ name }) => name)).toContain(lie);
  });

  it('says when the line ends above new fish, and offers a rod that reaches them', () => {
    sinkAlone({ ...OPEN_BLUE, equippedRod: 'reedcutter' });
    until(() => descent().floor !== null);
    pass(20);
    expect(region('Depth')).toHaveTextContent('Line’s end');
    expect(said()).toHaveTextContent('stops short of new fish. Moonthread reaches them. Choose Change rod.');
    fireEvent.click(button('Change rod'));
    fireEvent.click(screen.getByRole('radio', { name: /Moonthread/ }));
    fireEvent.click(button('Done'));
    pass(100);
    expect(state().lure.action).toBe('drop');
    expect(guidance()).not.toHaveTextContent('stops short');
  });

  it.each([
    [{}, 'bring the lure to a fish'],
    [{ x: 0, z: 48 }, 'few fish live in open water'],
  ])('after no bite at %o, advises: %s', (player, advice) => {
    openLake(OPEN_BLUE);
    act(() => window.setGameState({ player }));
    tapKey('Space');
    tapKey('KeyE');
    expect(screen.getByText('NO BITE:').parentElement).toHaveTextContent(advice);
    expect(button('Follow the Wisp')).toBeVisible();
  });
});

it('buzzes a phone far more briefly for a nip than for the bite', () => {
  sinkAlone(RIVER);
  Object.assign(navigator, { vibrate: vi.fn(), userActivation: { hasBeenActive: true } });
  onTestFinished(() => void delete navigator.vibrate);
  finger('pointerdown', document.body, 0);
  const lengths = [atStage('nip'), atStage('bite')].map((reached, nipped) => {
    attend({ appetite: 'still', nips: 1 - nipped }, reached);
    return navigator.vibrate.mock.lastCall[0];
  });
  expect(lengths[1]).toBeGreaterThan(5 * lengths[0]);
});
