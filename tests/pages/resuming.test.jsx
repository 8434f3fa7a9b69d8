import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { session } from './game.js';
import { useInputDevice } from '@/play/input/inputDevice';
import { useStage } from '@/play/stores/stage';
import { useSettings } from '@/save/settings';
import { button, hook, openLake, pass, send, showLake, space, state, tapKey, until } from './lake.jsx';

const COUNT_MS = 2000;
const count = () => screen.queryByRole('timer', { name: 'Resuming' });
const reeling = () => session.world.line.fight.reeling;
const pause = () => tapKey('Escape');
const resume = () => fireEvent.click(screen.getByText('Resume'));

const padOf = (mapping, axes = [0, 0, 0, 0]) => ({
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  timestamp: mapping ? 1 : 2,
});

function plugIn(...pads) {
  navigator.getGamepads = () => pads;
  fireEvent(window, new Event('gamepadconnected'));
  pass(20);
  return pads[0];
}

/** Hooks a fish, and lets go of the key as it begins `move`. */
function meet(move) {
  openLake();
  hook();
  space(false);
  Object.assign(session.world.line.fight, { beat: 'move', move, beatTime: 0, beatLength: 9 });
  pass(50);
}

function hide(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  fireEvent(document, new Event('visibilitychange'));
}

afterEach(() => {
  plugIn();
  useSettings.setState({ reel: 'hold' });
  vi.restoreAllMocks();
});

describe('a resumed fight', () => {
  it.each([
    ['the pause menu', pause, resume],
    ['another dialog', () => fireEvent.click(button(/^Fishdex/)), () => fireEvent.click(button('Close'))],
    ['another window', () => fireEvent.blur(window), () => fireEvent.focus(window)],
    ['a hidden tab', () => hide(true), () => hide(false)],
    ['another page', cleanup, showLake],
    [
      'a scene that was loading',
      () => act(() => useStage.setState({ drawn: null })),
      () => act(() => useStage.setState({ drawn: 'lake' })),
    ],
  ])('waits for a count after %s', (_, leave, comeBack) => {
    meet('dive');
    const { time } = session.world;
    leave();
    pass(500);
    comeBack();
    pass(1500);
    expect(session.world.time).toBe(time);
    expect(state().paused).toBe(false);
    expect(state().resumesIn).toBeGreaterThan(0);
    expect(count()).toHaveTextContent('DIVE: hold');
    expect(screen.getByText(/^Resuming in 2 seconds. DIVE: hold/).closest('[aria-live]')).not.toBeNull();
    pass(500);
    expect(count()).toBeNull();
    expect(session.world.time).toBeGreaterThan(time);
  });

  const DEVICES = [
    ['a key', () => space],
    [
      'a thumb',
      () => {
        const reel = button('REEL');
        return (down) =>
          send(down ? 'pointerdown' : 'pointerup', down ? reel : document.body, { pointerId: 4 });
      },
    ],
    [
      'a trigger',
      () => {
        const pad = plugIn(padOf('standard'));
        return (down) => ((pad.buttons[7].pressed = down), pass(20));
      },
    ],
  ];

  describe.each(['hold', 'toggle'])('with the reel set to %s', (reel) => {
    it.each(DEVICES)('counts %s that went down in the menu', (_, takeUp) => {
      meet('dive');
      act(() => useSettings.setState({ reel }));
      const hold = takeUp();
      pause();
      const { fumbled } = session.world.line.fight;
      hold(true);
      resume();
      pass(COUNT_MS);
      expect([reeling(), session.world.line.fight.fumbled]).toEqual([true, fumbled]);
      hold(false);
      pass(50);
      expect(reeling()).toBe(reel === 'toggle');
    });
  });

  it.each(DEVICES)('is cut short by %s, which reels', (_, takeUp) => {
    meet('dive');
    const hold = takeUp();
    pause();
    resume();
    expect(count()).toBeVisible();
    hold(true);
    pass(50);
    expect([count(), reeling()]).toEqual([null, true]);
  });

  it.each(DEVICES)('forgets %s that was let go in the menu', (_, takeUp) => {
    meet('run');
    const hold = takeUp();
    hold(true);
    pause();
    hold(false);
    resume();
    pass(COUNT_MS);
    expect(reeling()).toBe(false);
  });

  it('counts a key that went down on another page, whose repeats do not end the count', () => {
    meet('dive');
    cleanup();
    space(true);
    showLake();
    send('keydown', document.body, { code: 'Space', repeat: true });
    expect(count()).toBeVisible();
    pass(COUNT_MS);
    expect(reeling()).toBe(true);
  });

  it.each([
    ['dive', true, false, true],
    ['dive', true, true, true],
    ['dive', false, true, true],
    ['run', false, false, false],
    ['run', false, true, false],
    ['run', true, true, false],
  ])(
    'with Toggle in a %s, left running: %s, pressed in the count: %s, reels: %s',
    (move, left, pressed, reels) => {
      useSettings.setState({ reel: 'toggle' });
      meet(move);
      if (!left) tapKey('Space');
      pause();
      resume();
      if (pressed) tapKey('Space');
      else pass(COUNT_MS - 150);
      expect([count(), reeling()]).toEqual([null, reels]);
    },
  );

  it('lets a tap of Space press Resume, but not the end of a hold', () => {
    const liftClicks = () => fireEvent.keyUp(document.activeElement, { code: 'Space' });
    const liftAfter = (ms) => {
      const lifts = vi.fn();
      space(true);
      pass(ms);
      addEventListener('keyup', lifts, { once: true });
      space(false);
      return !lifts.mock.calls[0][0].defaultPrevented;
    };
    meet('dive');
    space(true);
    pause();
    expect(liftClicks()).toBe(false);
    expect([liftAfter(100), liftAfter(900)]).toEqual([true, false]);
    space(true);
    resume();
    expect(liftClicks()).toBe(false);
  });
});

it.each([
  ['a tap in the count', () => (resume(), pass(1700), tapKey('Space'))],
  ['a key that is already down', () => (space(true), resume(), pass(COUNT_MS))],
])('a bite that was paused at its last moment is struck by %s', (_, strike) => {
  openLake();
  tapKey('Space');
  until(({ phase }) => phase === 'bite');
  pass(1400);
  pause();
  strike();
  expect(state().phase).toBe('fighting');
});

it('with no fish on there is no count, and a key held through the menu does not cast', () => {
  openLake();
  pause();
  space(true);
  resume();
  expect(count()).toBeNull();
  pass(100);
  space(false);
  pass(100);
  expect(state().phase).toBe('idle');
});

describe('odd devices', () => {
  function travel() {
    const { x, z } = state().player;
    pass(1000);
    return [state().player.x - x, state().player.z - z].map((metres) => Math.sign(Math.round(metres)) || 0);
  }

  it('pedals neither steer nor cast, and a standard pad beside them works', () => {
    openLake();
    const [pedals, pad] = [padOf('', [0, -1, 0]), padOf('standard')];
    pedals.buttons[7].pressed = true;
    plugIn(pedals, pad);
    expect(travel()).toEqual([0, 0]);
    expect(session.world.buttonWasDown).toBe(false);
    pad.axes[0] = -1;
    expect(travel()).toEqual([-1, 0]);
  });

  it('a drifting stick neither steers nor takes over the prompts', () => {
    openLake();
    plugIn(padOf('standard', [-0.35, 0, 0, 0]));
    const { player } = state();
    pass(1000);
    expect([state().player, useInputDevice.getState()]).toEqual([player, 'keys']);
  });

  it('the keys outrank even a stick that is stuck', () => {
    openLake();
    const pad = plugIn(padOf('standard', [1, 0, 0, 0]));
    send('keydown', document.body, { code: 'KeyA' });
    pad.axes[0] = 0.9;
    pass(50);
    expect([travel(), useInputDevice.getState()]).toEqual([[-1, 0], 'keys']);
  });

  it('an input stamped in the future holds up nothing', () => {
    openLake();
    const early = new KeyboardEvent('keydown', { code: 'KeyA', bubbles: true });
    fireEvent(document.body, Object.defineProperty(early, 'timeStamp', { value: Date.now() }));
    tapKey('Space');
    expect(state().phase).toBe('casting');
  });
});
