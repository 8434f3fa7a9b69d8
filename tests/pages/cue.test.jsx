import { act, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { turnPriceOf } from '@/game/fight/lean';
import { limitOf } from '@/game/fight/tension';
import { restLessonOf } from '@/play/fightLessons';
import { useSettings } from '@/save/settings';
import { session } from './game.js';
import { guidance, hook, land, openLake, overwindUntil, pass, region, send } from './lake.jsx';
import { begin, fight, hookResting, RIVER } from './staged.js';

const said = () => screen.getByRole('status');
const practice = () => useSettings.getState().practice;
const practise = (counts) => act(() => useSettings.setState({ practice: counts }));
const isUnseen = (words) => screen.getByText(words).closest('.unseen') !== null;
const nameOf = (side) => (side < 0 ? 'left' : 'right');

describe('the cue', () => {
  it('says the way to lean, to the eye and the ear, only for a fish that makes for cover', () => {
    hookResting();
    const side = begin('run');
    expect(region('Fight')).toHaveTextContent(`RUN: release Lean ${nameOf(side)}`);
    expect(said()).toHaveTextContent(
      `RUN: release. Lean ${nameOf(side)}. It goes ${nameOf(-side)}, for cover.`,
    );
    begin('run', { heading: side });
    expect(region('Fight')).not.toHaveTextContent('Lean');
    expect(said()).toHaveTextContent(`RUN: release. It goes ${nameOf(side)}.`);
  });

  it('never asks for a turn that would snap the line, and stops a lean that turns nothing', () => {
    hookResting();
    begin('run', { tension: 85 });
    expect(region('Fight')).toHaveTextContent('Too tight to lean');
    begin('jump');
    send('keydown', document.body, { code: 'KeyA' });
    pass(50);
    expect(region('Fight')).toHaveTextContent('Stop leaning');
  });

  it('shrinks to its glyph once that move has often been answered well, unless the words are kept', () => {
    hookResting();
    practise({ 'fight.run': 24, 'fight.jump': 23 });
    begin('jump');
    expect(isUnseen('JUMP:')).toBe(false);
    begin('run');
    expect(isUnseen('RUN:')).toBe(true);
    act(() => useSettings.setState({ cues: 'words' }));
    expect(isUnseen('RUN:')).toBe(false);
  });
});

it('the gauge marks a soft mouth’s limit, and what a turn will cost', () => {
  hookResting();
  fight().soft = true;
  fight().stamina = fight().fullStamina / 2;
  begin('run');
  const { style } = screen.getByRole('meter', { name: 'Line tension' }).parentElement;
  expect(limitOf(fight())).toBeLessThan(75);
  expect(Number(style.getPropertyValue('--limit'))).toBeCloseTo(limitOf(fight()), 0);
  expect(Number(style.getPropertyValue('--price'))).toBeCloseTo(turnPriceOf(fight()), 0);
});

describe('the Wisp in a fight', () => {
  it('teaches a move’s answer, then the lean, and then falls silent', () => {
    hookResting();
    const side = begin('run');
    expect(guidance()).toHaveTextContent('Let go of Space, or the line snaps.');
    practise({ 'fight.run': 2 });
    expect(guidance()).toHaveTextContent(`To turn it from cover, hold ${side < 0 ? 'A' : 'D'}.`);
    practise({ 'fight.run': 2, 'fight.turn': 2 });
    expect(guidance()).toBeEmptyDOMElement();
  });

  it('leaves the lean out of the first water, until a fish is nearly in cover', () => {
    hookResting({});
    begin('run');
    expect(region('Fight')).not.toHaveTextContent('Lean');
    fight().course.cover.pace = fight().course.cover.fullGap;
    pass(20);
    expect(region('Fight')).toHaveTextContent('Lean');
  });

  it('counts what is done well, and teaches again whatever loses a fish', () => {
    openLake(RIVER);
    hook();
    const played = fight();
    land();
    const answered = ['run', 'jump', 'shake'].reduce(
      (sum, move) => sum + (practice()[`fight.${move}`] ?? 0),
      0,
    );
    expect([answered, practice()['fight.pump']]).toEqual([played.moves, 1]);
    pass(1300);
    hook();
    overwindUntil(({ phase }) => phase === 'lost');
    expect(practice()['fight.pump']).toBe(0);
  });

  it('brings each lesson in its own water, one at a time', () => {
    hookResting();
    const known = { 'fight.turn': 1 };
    function lessonsOf(changes) {
      const lesson = restLessonOf({ ...fight(), ...changes }, session.world, known);
      if (!lesson) return [];
      known[`fight.${lesson}`] = 2;
      return [lesson, ...lessonsOf(changes)];
    }
    session.world.angler.stance = 'aboard';
    const waters = [
      { tier: 1 },
      { tier: 2 },
      { tier: 3 },
      { tier: 4, prize: true },
      { tier: 5, pattern: { chains: 0.35 } },
      { tier: 6, fish: { weightKg: 90 } },
      { tier: 7, soft: true },
    ];
    expect(waters.map(lessonsOf)).toEqual([
      ['pump', 'band'],
      ['price'],
      ['cover'],
      ['prize'],
      ['chain'],
      ['tow'],
      ['soft', 'dark'],
    ]);
  });
});
