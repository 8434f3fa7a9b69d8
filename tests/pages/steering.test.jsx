import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { ALTAR_TIERS } from '@/catalogue/altars';
import { boutOf, midnightOf } from '@/game/leviathan/Midnight';
import { fightOf } from '@/game/line/state';
import { focusOnScreen } from '@/play/view/focusOnScreen';
import { useSettings } from '@/save/settings';
import { session } from './game.js';
import { button, hook, openLake, pass, region, send, space, state, tapKey, until } from './lake.jsx';

const MIDDLE = innerWidth / 2;
const RIGHT_TRIGGER = 7;
const bout = () => boutOf(session.world);
const pointer = () => screen.queryByText(/^Lean (left|right)$/);

function hookLeviathan(round = 1, owesSounding = false) {
  openLake({
    rods: { reedcutter: 1, moonthread: 4 },
    equippedRod: 'moonthread',
    tier: 6,
    altars: ALTAR_TIERS,
  });
  tapKey('KeyB');
  Object.assign(midnightOf(session.world), { stage: 'waiting', round, owesSounding });
  hook();
  space(false);
}

it('says what the tow asks, shows and speaks the way round a rock, and steers by the keys', () => {
  hookLeviathan();
  expect(region('The Leviathan')).toHaveTextContent(/Round 1 of 3: the tow.*keep off the rocks/);
  until(({ midnight }) => midnight.lean !== 0);
  const { lean } = state().midnight;
  const words = `Lean ${lean < 0 ? 'left' : 'right'}`;
  expect(pointer()).toHaveTextContent(words);
  expect(screen.getByRole('status')).toHaveTextContent(words);
  send('keydown', document.body, { code: lean < 0 ? 'KeyA' : 'KeyD' });
  until(({ midnight }) => midnight.lean === 0);
  expect(bout().across * lean).toBeGreaterThan(0);
  expect(pointer()).toBeNull();
});

it('steers toward a mouse, and by a thumb that slides on the round button', () => {
  hookLeviathan();
  const scene = document.querySelector('[data-side]');
  for (const [clientX, lean] of [
    [MIDDLE - 200, -1],
    [MIDDLE + 200, 1],
    [MIDDLE, 0],
  ]) {
    focusOnScreen.x = MIDDLE;
    for (const type of ['pointermove', 'pointerdown', 'pointerup'])
      send(type, scene, { pointerType: 'mouse', clientX });
    pass(100);
    expect(bout().lean).toBe(lean);
  }
  const reel = button('REEL');
  for (const [type, clientX, lean, reeling] of [
    ['pointerdown', 500, 0, true],
    ['pointermove', 450, -1, false],
    ['pointermove', 500, 0, true],
    ['pointerup', 500, 0, false],
  ]) {
    send(type, reel, { pointerType: 'touch', pointerId: 7, clientX });
    pass(350);
    expect([bout().lean, fightOf(session.world).reeling]).toEqual([lean, reeling]);
  }
});

it.each(['hold', 'toggle'])('a sliding thumb answers its moves, with the reel set to %s', (reel) => {
  hookLeviathan(3);
  act(() => useSettings.setState({ reel }));
  const fight = fightOf(session.world);
  const round = button('REEL');
  send('pointerdown', round, { pointerType: 'touch', pointerId: 7, clientX: 500 });
  send('pointermove', round, { pointerType: 'touch', pointerId: 7, clientX: 450 });
  for (const [beat, move, reeling] of [
    ['move', 'dive', true],
    ['move', 'run', false],
    ['tell', 'charge', true],
    ['rest', 'charge', false],
  ]) {
    Object.assign(fight, { beat, move, beatTime: 0, beatLength: 9, tension: 20 });
    pass(150);
    expect([bout().lean, fight.reeling]).toEqual([-1, reeling]);
  }
  send('pointerup', round, { pointerType: 'touch', pointerId: 7, clientX: 450 });
});

it('steers by a gamepad’s left stick, while a trigger reels', () => {
  hookLeviathan();
  const buttons = Array.from({ length: 8 }, () => ({ pressed: false }));
  const axes = [0, 0, 0, 0];
  navigator.getGamepads = () => [{ mapping: 'standard', buttons, axes }];
  fireEvent(window, new Event('gamepadconnected'));
  for (const [push, reeling] of [
    [-0.9, true],
    [0.9, false],
    [0, true],
  ]) {
    const { across } = bout();
    axes[0] = push;
    buttons[RIGHT_TRIGGER].pressed = reeling;
    pass(500);
    expect([bout().lean, fightOf(session.world).reeling]).toEqual([Math.sign(push), reeling]);
    if (push) expect((bout().across - across) * push).toBeGreaterThan(0.1);
  }
  navigator.getGamepads = () => [];
  pass(50);
});

it('holds back a thumb only while the cue is to let go, so pumping after a run is never late', () => {
  hookLeviathan();
  const fight = fightOf(session.world);
  for (const [beat, reeling] of [
    ['rest', true],
    ['tell', false],
  ]) {
    Object.assign(fight, { move: 'run', beat, beatTime: 0, beatLength: 9 });
    send('pointerdown', button('REEL'), { pointerType: 'touch', pointerId: 7, clientX: 500 });
    pass(80);
    expect(fight.reeling).toBe(reeling);
    send('pointerup', button('REEL'), { pointerType: 'touch', pointerId: 7, clientX: 500 });
    pass(400);
  }
});

it('gives the depth of the dark in true metres, and leaves its eyes for her to read', () => {
  hookLeviathan(2);
  until(({ midnight }) => midnight.act === 'dark');
  expect(state()).toMatchObject({ view: 'below', hooked: { depthM: 3200 } });
  expect(state().hooked.lineM).toBeGreaterThan(3200);
  expect(region('Fight')).toHaveTextContent(/Depth 3,?200/);
  bout().time = 20;
  until(({ midnight }) => midnight.lean !== 0);
  expect(pointer()).toBeNull();
  expect(screen.getByRole('status')).toHaveTextContent(/Lean (left|right)/);
  pass(1500);
  expect(pointer()).not.toBeNull();
});

it('does not count a plunge toward the sounding that it leads to', () => {
  hookLeviathan(3, true);
  const news = screen.getByRole('log', { name: 'News' });
  expect(news).toHaveTextContent(/^The Leviathan: round 3 of 3. It plunges. Down to the Abyss.$/);
  until(({ midnight }) => midnight.act === 'up');
  expect(news).toHaveTextContent('Outlast it for 45 seconds');
});
