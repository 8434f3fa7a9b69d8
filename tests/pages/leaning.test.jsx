import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { focusOnScreen } from '@/play/view/focusOnScreen';
import { useSettings } from '@/save/settings';
import { button, pass, region, send, tapKey, until } from './lake.jsx';
import { begin, fight, hookResting } from './staged.js';

const MIDDLE = innerWidth / 2;
const scene = () => document.querySelector('[data-side]');

function mouse(type, clientX) {
  send(type, scene(), { pointerType: 'mouse', clientX });
  pass(50);
}

function thumb(type, clientX) {
  send(type, button('REEL'), { pointerType: 'touch', pointerId: 7, clientX });
  pass(50);
}

function clickAt(x) {
  focusOnScreen.x = MIDDLE;
  mouse('pointerdown', x);
  mouse('pointerup', x);
}

describe('a mouse', () => {
  it('leans once it is pushed to one side of the fish, whatever the fish then does, until it has turned', () => {
    hookResting();
    clickAt(MIDDLE);
    const side = begin('run');
    mouse('pointermove', MIDDLE + 100 * side);
    expect(fight().lean).toBe(0);
    mouse('pointermove', MIDDLE + 300 * side);
    focusOnScreen.x = MIDDLE + 300 * side;
    pass(50);
    expect(fight().lean).toBe(side);
    until(() => fight().beat === 'rest');
    pass(50);
    expect(region('Fight')).toHaveTextContent('TURNED');
    expect(fight().lean).toBe(0);
  });

  it('never leans from where it rests, however the fish moves and the hand trembles', () => {
    hookResting();
    clickAt(MIDDLE);
    mouse('pointermove', 60);
    expect(fight().lean).toBe(0);
    begin('run');
    for (const [fishX, x] of [
      [0, 60],
      [innerWidth, 75],
      [MIDDLE, 45],
      [innerWidth, 60],
    ]) {
      focusOnScreen.x = fishX;
      mouse('pointermove', x);
      expect(fight().lean).toBe(0);
    }
  });

  it('does not lean for having gone to Resume and back', () => {
    hookResting();
    clickAt(MIDDLE);
    begin('run');
    tapKey('Escape');
    fireEvent.click(screen.getByText('Resume'));
    mouse('pointermove', 60);
    pass(2000);
    expect(fight().lean).toBe(0);
  });
});

describe.each(['hold', 'toggle'])('a thumb on the round button, with the reel set to %s', (reel) => {
  function hookByThumb() {
    hookResting();
    act(() => useSettings.setState({ reel }));
    pass(50);
    if (fight().reeling) tapKey('Space');
  }

  it.each([
    ['run', false],
    ['dive', true],
  ])('comes down and slides to lean against a %s, and reels: %s', (move, reels) => {
    hookByThumb();
    const side = begin(move, { beat: 'tell' });
    thumb('pointerdown', 300);
    expect(fight().reeling).toBe(move === 'dive' && reel === 'hold');
    thumb('pointermove', 300 + 40 * side);
    pass(400);
    expect(fight()).toMatchObject({ lean: side, reeling: reels });
    thumb('pointerup', 300);
    expect(fight().lean).toBe(0);
  });

  it('gives line as it slides against a run, though it was reeling, and stops leaning at the turn', () => {
    hookByThumb();
    thumb('pointerdown', 300);
    expect(fight().reeling).toBe(true);
    const side = begin('run');
    thumb('pointermove', 300 + 40 * side);
    expect(fight()).toMatchObject({ lean: side, reeling: false });
    until(() => fight().beat === 'rest');
    pass(50);
    expect(fight()).toMatchObject({ lean: 0, reeling: reel === 'hold' });
    thumb('pointerup', 300);
  });

  it('does not lean by drifting, and its press in a run still counts', () => {
    hookByThumb();
    thumb('pointerdown', 300);
    thumb('pointermove', 345);
    expect(fight().lean).toBe(0);
    begin('dive');
    thumb('pointermove', 365);
    expect(fight().lean).toBe(0);
    thumb('pointerup', 365);

    begin('run');
    const wasReeling = fight().reeling;
    thumb('pointerdown', 300);
    pass(300);
    expect(fight().reeling).toBe(!wasReeling);
    thumb('pointerup', 300);
  });
});

it('the joystick leans', () => {
  hookResting();
  Element.prototype.hasPointerCapture = () => true;
  onTestFinished(() => void delete Element.prototype.hasPointerCapture);
  const side = begin('run');
  send('pointerdown', screen.getByRole('img', { name: 'Joystick' }), {
    pointerType: 'touch',
    clientX: 30 * side,
  });
  pass(50);
  expect(fight().lean).toBe(side);
});

it('a phone ticks longer and faster as the load grows, and not while the game waits', () => {
  hookResting();
  Object.assign(navigator, { vibrate: vi.fn(), userActivation: { hasBeenActive: true } });
  onTestFinished(() => void delete navigator.vibrate);
  send('pointerdown', document.body, { pointerType: 'touch' });
  pass(1000);
  function feel(tension) {
    navigator.vibrate.mockClear();
    for (let frame = 0; frame < 60; frame++) {
      fight().tension = tension;
      pass(16);
    }
    return navigator.vibrate.mock.calls.flat();
  }
  const [slack, firm, taut] = [20, 60, 95].map(feel);
  expect(slack).toEqual([]);
  expect(taut.length).toBeGreaterThan(firm.length);
  expect(taut.at(-1)).toBeGreaterThan(firm.at(-1));
  fireEvent.blur(window);
  expect(feel(95)).toEqual([]);
});
