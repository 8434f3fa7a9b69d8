import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { useGamepadMenus } from '@/app/gamepadMenus';
import { usePresses } from '@/app/presses/usePresses';
import { riddleOf } from '@/catalogue/altars';
import { SPECIES, speciesOf } from '@/catalogue/species';
import { session } from './game.js';
import { button, caughtOnce, hook, openLake, pass, send, space, state, until } from './lake.jsx';

const AT = { clientX: 100, clientY: 100 };
const ALTAR = { rods: { moonthread: 4 }, equippedRod: 'moonthread', tier: 3, species: caughtOnce(SPECIES) };

/** As a browser sends it. iOS counts every tap as a first. */
function click(target, pointerType, nth = 1, at = AT) {
  send('pointerdown', target, { pointerType, isPrimary: true, ...at });
  send('pointerup', target, { pointerType, isPrimary: true, ...at });
  fireEvent.click(target, { detail: pointerType === 'touch' ? 1 : nth, ...at });
  pass(120);
}

function counter(props) {
  const onClick = vi.fn();
  render(<button onClick={onClick} {...props} />);
  return [screen.getAllByRole('button').at(-1), () => onClick.mock.calls.length];
}

beforeEach(() => void renderHook(usePresses));

describe.each(['mouse', 'touch'])('by %s', (device) => {
  it('a double or triple click acts once, and clicking on acts again', () => {
    const [control, clicks] = counter();
    for (const nth of [1, 2, 3]) click(control, device, nth);
    expect(clicks()).toBe(1);
    for (const nth of [4, 5, 6]) click(control, device, nth);
    expect(clicks()).toBe(2);
  });

  it('what appears under the pointer is left alone, but not what lies elsewhere', () => {
    const [[first], [under, clicksUnder], [beside, clicksBeside]] = [counter(), counter(), counter()];
    click(first, device);
    click(under, device, 2);
    click(beside, device, 1, { ...AT, clientX: 150 });
    expect([clicksUnder(), clicksBeside()]).toEqual([0, 1]);
  });

  it('the Knife still takes its two presses', () => {
    openLake({ ...ALTAR, altars: [3] });
    hook();
    const knife = button(/Cut the line/);
    for (const nth of [1, 2]) click(knife, device, nth);
    expect(state().lastLoss).toBe('cut');
  });
});

describe('the last carving, pressed twice, leaves the gift on show', () => {
  const carving = (id) => button(new RegExp(speciesOf(id).name));

  function twiceByPad(last) {
    const buttons = [{ pressed: false }];
    renderHook(useGamepadMenus);
    navigator.getGamepads = () => [{ mapping: 'standard', buttons, axes: [0, 0, 0, 0] }];
    fireEvent(window, new Event('gamepadconnected'));
    const down = button('Climb down');
    for (const control of [last, down]) {
      control.focus();
      for (const pressed of [true, false]) {
        buttons[0].pressed = pressed;
        pass(50);
      }
    }
    navigator.getGamepads = () => [];
  }

  function twiceBySpace(last) {
    last.focus();
    space(true);
    space(false);
    fireEvent.click(last);
    pass(100);
    space(true);
  }

  const twiceBy = (device) => (last) => {
    click(last, device);
    click(button('CAST'), device, 2);
  };

  it.each([
    ['mouse', twiceBy('mouse')],
    ['touch', twiceBy('touch')],
    ['Space', twiceBySpace],
    ['pad', twiceByPad],
  ])('by %s', (_, pressTwice) => {
    openLake(ALTAR);
    const { x, z } = state().altar;
    act(() => window.setGameState({ player: { x, z: z + 5, heading: 0 } }));
    fireEvent.click(button('Climb to the altar'));
    until(({ climb }) => climb === 'atop');
    for (const id of riddleOf(3).carvings.slice(0, -1)) fireEvent.click(carving(id));
    pressTwice(carving(riddleOf(3).carvings.at(-1)));
    pass(200);
    expect(state().climb).toBe('atop');
    expect(screen.getByRole('region', { name: 'The altar wakes' })).toBeVisible();
  });
});

describe('while a thumb is down', () => {
  const finger = (type, target, at = AT) => send(type, target, { pointerType: 'touch', pointerId: 2, ...at });
  beforeEach(() =>
    send('pointerdown', document.body, { pointerType: 'touch', pointerId: 1, isPrimary: true }),
  );

  it('a second finger clicks once, even in a browser that clicks for it too', () => {
    const [control, clicks] = counter({ 'data-repeats': true });
    finger('pointerdown', control);
    finger('pointerup', control);
    expect(clicks()).toBe(1);
    fireEvent.click(control, { detail: 1, ...AT });
    expect(clicks()).toBe(1);
  });

  it('a finger that slides away or is cancelled does not click', () => {
    const [control, clicks] = counter();
    finger('pointerdown', control);
    finger('pointerup', control, { ...AT, clientY: 160 });
    finger('pointerdown', control);
    finger('pointercancel', control);
    finger('pointerup', control);
    expect(clicks()).toBe(0);
  });
});

it('two fingers that tap one control together click it once', () => {
  const [control, clicks] = counter();
  for (const type of ['pointerdown', 'pointerup'])
    for (const pointerId of [1, 2])
      send(type, control, { pointerType: 'touch', pointerId, isPrimary: pointerId === 1, ...AT });
  expect(clicks()).toBe(1);
});

it('Space, tapped on Resume and held down again at once, reels when the count ends', () => {
  openLake();
  hook();
  space(false);
  fireEvent.click(button('Pause'));
  space(true);
  space(false);
  fireEvent.click(button('Resume'));
  space(true);
  expect(state().resumesIn).toBeGreaterThan(0);
  pass(2000);
  expect(session.world.line.fight.reeling).toBe(true);
});

it('a thumb that taps Resume and at once holds the round button beneath it reels when the count ends', () => {
  // In jsdom every element lies at the corner.
  const at = { clientX: 0, clientY: 0 };
  openLake();
  hook();
  space(false);
  fireEvent.click(button('Pause'));
  click(button('Resume'), 'touch', 1, at);
  send('pointerdown', button('REEL'), { pointerType: 'touch', isPrimary: true, ...at });
  pass(2000);
  expect(session.world.line.fight.reeling).toBe(true);
});
