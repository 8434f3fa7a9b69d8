import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { describe, expect, it, onTestFinished } from 'vitest';
import { isSafeToReload } from '@/app/reloadSafety';
import { Masthead } from '@/app/Masthead';
import { ALTAR_TIERS, riddleOf } from '@/catalogue/altars';
import { LEVIATHAN_ID, SPECIES, speciesOf } from '@/catalogue/species';
import { midnightOf } from '@/game/leviathan/Midnight';
import { fightOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { setOutAfter } from '@/play/seek';
import { DEFAULT_KEYS } from '@/save/keys';
import { chooseTier } from '@/save/operations';
import { commit, syncProgress } from '@/save/progress';
import { replaceProgress } from '@/save/replace';
import { NEW_PROGRESS } from '@/save/schema';
import { useSettings } from '@/save/settings';
import {
  button,
  caughtOnce,
  guidance,
  hook,
  openLake,
  overwindUntil,
  pass,
  region,
  showLake,
  space,
  state,
  tapKey,
  until,
} from './lake.jsx';
import { stored } from './saves.js';
import { session } from './game.js';

const allBut = (...ids) => caughtOnce(SPECIES.filter(({ id }) => !ids.includes(id)));
const VETERAN = {
  rods: { reedcutter: 1, moonthread: 4 },
  equippedRod: 'moonthread',
  tier: 3,
  species: allBut(LEVIATHAN_ID),
};
const RINGER = { ...VETERAN, altars: ALTAR_TIERS };

const news = () => screen.getByRole('log', { name: 'News' });
const ALL_BUT_SPENT = 1e-6;

const dialog = () => screen.queryByRole('dialog');
const remark = () => within(dialog()).getByRole('status');
const carving = (id) => button(new RegExp(speciesOf(id).name));
const touch = (...ids) => ids.forEach((id) => fireEvent.click(carving(id)));
const untilStage = (stage) => until(({ midnight }) => (midnight?.stage ?? null) === stage);

function press(name) {
  fireEvent.click(button(name));
  pass(100);
}

function climb(save) {
  openLake(save);
  const { x, z } = state().altar;
  act(() => window.setGameState({ player: { x, z: z + 5, heading: 0 } }));
  press('Climb to the altar');
  press('Skip the climb');
}

function summon(save = RINGER) {
  openLake(save);
  press('Ring the Bell');
  untilStage('waiting');
}

/** Takes the last of the hooked fish's stamina. */
function tire() {
  const fight = fightOf(session.world);
  const stage = state().midnight?.stage;
  until(({ hooked, midnight }) => {
    if (!hooked || midnight?.stage !== stage) return true;
    Object.assign(fight, { stamina: ALL_BUT_SPENT, beat: 'rest', beatTime: 0, tension: 20, lastRun: null });
    return false;
  });
  space(false);
}

function landLeviathan() {
  hook();
  midnightOf(session.world).round = 3;
  tire();
}

describe('the scroll', () => {
  const [carp, pike, gar] = riddleOf(3).carvings;

  it.each(ALTAR_TIERS)('opens at the top in tier %i, with the carvings out of order', (tier) => {
    climb({ ...VETERAN, tier });
    const carved = within(screen.getByRole('list', { name: 'Carvings' })).getAllByRole('button');
    const names = carved.map((each) => each.textContent);
    const order = riddleOf(tier).carvings.map((id) => speciesOf(id).name);
    expect(names.toSorted()).toEqual(order.toSorted());
    expect(names).not.toEqual(order);
    expect(names).not.toEqual(order.toReversed());
    touch(...riddleOf(tier).carvings);
    expect(stored().altars).toEqual([tier]);
  });

  it('survives a repeated touch, a wrong one and being closed, then wakes and gives the Knife', () => {
    climb(VETERAN);
    touch(carp, carp);
    expect(remark()).toHaveTextContent('The Common Carp is already alight: 1 of 3');
    expect(carving(carp)).toBePressed();
    touch(gar);
    expect(remark()).toHaveTextContent('Begin again');
    expect(carving(carp)).not.toBePressed();
    touch(carp, pike);
    press('Close');
    expect(stored().altars).toBeUndefined();

    press('Read the scroll');
    expect(carving(pike)).toBePressed();
    touch(gar);
    expect(dialog()).toBeNull();
    expect(region('The altar wakes')).toHaveTextContent('The Ghost Knife');
    expect(news()).toHaveTextContent('The Ghost Knife. In a fight, press C twice');
    expect(screen.getByRole('img', { name: '1 of 5 altars awake' })).toBeVisible();

    press('Read the scroll');
    touch(gar, carp);
    expect(remark()).toHaveTextContent('This altar is awake');
    press('Close');
    press('Climb down');
    expect(news()).toHaveTextContent(/^$/);
    expect(stored().altars).toEqual([3]);
  });

  it('has a sleeping carving say which fish it wants, and keeps the order so far', () => {
    climb({ ...VETERAN, species: allBut(pike) });
    expect(remark()).toHaveTextContent('Catch the fish that it wants');
    touch(carp, pike);
    expect(carving(pike)).toHaveTextContent('Wants the Northern Pike');
    expect(remark()).toHaveTextContent('sleeps until you have caught the Northern Pike');
    expect(carving(carp)).toBePressed();
  });

  it.each([
    [[6], '2 of 5 awake3 altars still sleep'],
    [[7, 5, 4, 6], 'The Bell of the Deep'],
  ])('after the altars %j, gives "%s"', (altars, gift) => {
    climb({ ...VETERAN, altars });
    touch(carp, pike, gar);
    expect(region('The altar wakes')).toHaveTextContent(gift);
  });
});

describe('the Wisp', () => {
  it('hovers toward an altar that she can wake, says where it is, and takes her there', () => {
    openLake(VETERAN);
    const { angler, water } = session.world;
    expect(guidance()).toHaveTextContent('The altar on the rock stack will wake for you now');
    pass(3000);
    expect(distance(session.view.wisp, water.altar)).toBeLessThan(distance(angler, water.altar) - 4);
    tapKey('KeyQ');
    expect(guidance()).toHaveTextContent(/The altar stands \d+ m ahead/);
    pass(7000);
    press('Go there, to the altar');
    expect(guidance()).toHaveTextContent('This way, to the altar');
    until(() => angler.pursuit.arrived);
    expect(guidance()).toHaveTextContent('The altar is above you. Press E to climb');
  });

  it('leads on to a fish from an altar that she has climbed too soon', () => {
    openLake({ ...VETERAN, species: allBut(...SPECIES.filter(({ tier }) => tier > 2).map(({ id }) => id)) });
    press('Go there, to the altar');
    until(() => session.world.angler.pursuit.arrived);
    tapKey('KeyQ');
    expect(guidance()).toHaveTextContent(/Something new swims at the [\w ]+: \d+ m/);
    pass(7000);
    press('Climb to the altar');
    until(({ climb }) => climb === 'atop');
    press('Close');
    expect(guidance()).toHaveTextContent('It sleeps until you have caught its fish. Climb down');
    tapKey('KeyQ');
    expect(guidance()).toHaveTextContent('Something new swims');
    pass(7000);
    press('Climb down');
    until(({ climb }) => climb === null);
    expect(guidance()).toHaveTextContent('The altar above you sleeps');
    press('Follow the Wisp');
    until(() => session.world.angler.pursuit.arrived);
    pass(50);
    expect(guidance()).toHaveTextContent(/Here: the .+\. Press Space to cast/);
  });

  it.each([
    [
      { ...VETERAN, species: allBut(...SPECIES.filter(({ tier }) => tier > 2).map(({ id }) => id)) },
      'An altar sleeps on the rock stack',
    ],
    [{ ...VETERAN, altars: [3, 4, 5, 7] }, 'One altar still sleeps, in the Open Blue'],
    [{ ...RINGER, equippedRod: 'reedcutter' }, 'a rod that reaches the Abyss'],
    [{ ...RINGER, tier: 1 }, 'Take the skiff, and ring the Bell'],
    [RINGER, 'ring the Bell with B'],
  ])('says what remains to do (%#)', (save, words) => {
    openLake(save);
    expect(guidance()).toHaveTextContent(words);
  });
});

describe('the Bell and the Knife', () => {
  it('are not offered before she has them', () => {
    openLake(VETERAN);
    expect(screen.queryByRole('button', { name: 'Ring the Bell' })).toBeNull();
    hook();
    expect(screen.queryByRole('button', { name: /Cut the line/ })).toBeNull();
  });

  it('the Bell says why it will not sound', () => {
    openLake({ ...RINGER, tier: 1 });
    press('Ring the Bell');
    expect(screen.getByRole('status')).toHaveTextContent('The Bell sounds only from the skiff');
    expect(state().midnight).toBeNull();
  });

  it.each([
    [4, 'button', 'Change rod'],
    [3, 'link', 'Upgrade'],
  ])(
    'the Bell, too deep for her rod, with Moonthread level %i in the rack, offers the %s "%s"',
    (moonthread, role, name) => {
      openLake({ ...RINGER, rods: { reedcutter: 1, moonthread }, equippedRod: 'reedcutter' });
      expect(within(guidance()).getByRole(role, { name })).toBeVisible();
      tapKey('KeyB');
      expect(within(guidance()).getByRole(role, { name })).toBeVisible();
    },
  );

  it('the Bell’s refusal does not hide a bite', () => {
    openLake(RINGER);
    tapKey('Space');
    tapKey('KeyB');
    expect(screen.getByRole('status')).toHaveTextContent('only with the line in');
    until(({ phase }) => phase === 'bite');
    expect(screen.getByRole('status')).toHaveTextContent('A bite!');
  });

  it('the Bell brings midnight by its key, one line at a time, and ends it', () => {
    openLake(RINGER);
    tapKey('KeyB');
    expect(screen.getByRole('status')).toHaveTextContent('Something is passing under you');
    untilStage('rising');
    expect(screen.getByRole('status')).toHaveTextContent('It rises');
    untilStage('waiting');
    expect(guidance()).toHaveTextContent('The Leviathan waits for your lure. Press Space to cast');
    press('End midnight');
    press('End it');
    untilStage(null);
    expect(button('Ring the Bell')).toBeVisible();
  });

  it.each([
    ['its button', () => press('End midnight')],
    ['its key, however often', () => ['KeyB', 'KeyB'].forEach((key) => tapKey(key))],
  ])('the Bell asks before it ends midnight, by %s', (_, ring) => {
    summon();
    ring();
    expect(dialog()).toHaveAccessibleName('End midnight?');
    expect(button('Stay')).toHaveFocus();
    press('Stay');
    expect(state()).toMatchObject({ paused: false, midnight: { stage: 'waiting' } });
  });

  it('a change of water asks before it ends midnight', () => {
    function leave() {
      press(/^Water/);
      fireEvent.click(screen.getByRole('radio', { name: /River Mouth/ }));
      press('Fish River Mouth');
    }
    summon();
    leave();
    press('Stay');
    expect([state().tier, stored().tier, state().midnight.stage]).toEqual([3, 3, 'waiting']);
    leave();
    press('End it');
    expect([state().tier, stored().tier, state().midnight]).toEqual([2, 2, null]);
  });

  it.each(['northern-pike', 'tench'])('going after the %s asks too, and then goes', (id) => {
    const species = speciesOf(id);
    summon();
    act(() => setOutAfter(session, species));
    press('Stay');
    expect([state().midnight.stage, session.world.quarry]).toEqual(['waiting', null]);
    act(() => setOutAfter(session, species));
    press('End it');
    untilStage(null);
    expect([state().tier, session.world.quarry]).toEqual([species.tier, species]);
    expect(species.lies).toContain(session.world.angler.pursuit.lie.id);
  });

  it('so does a water that was chosen on another page', () => {
    summon();
    cleanup();
    commit(chooseTier(2));
    showLake();
    expect(dialog()).toHaveTextContent('Leaving for River Mouth');
    press('Stay');
    expect([state().tier, stored().tier, state().midnight.stage]).toEqual([3, 3, 'waiting']);
  });

  it('the Knife cuts only on a second press that follows soon', () => {
    useSettings.setState({ assist: 'on' });
    openLake({ ...VETERAN, altars: [3] });
    hook();
    tapKey('KeyC');
    expect(news()).toHaveTextContent('Press again to cut');
    pass(4100);
    press('Cut the line');
    expect(state().phase).toBe('fighting');
    press(/Cut the line.*press again/);
    expect(state()).toMatchObject({ lastLoss: 'cut', sanity: 100 });
    expect(screen.getByText('YOU CUT THE LINE:')).toBeVisible();
  });

  it('both work from a gamepad', () => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    const [back, rightStick] = [buttons[8], buttons[11]];
    function push(control) {
      for (const pressed of [true, false]) {
        control.pressed = pressed;
        pass(100);
      }
    }
    navigator.getGamepads = () => [{ buttons, axes: [0, 0, 0, 0], timestamp: 1 }];
    openLake(RINGER);
    fireEvent(window, new Event('gamepadconnected'));
    push(back);
    untilStage('waiting');
    expect(button('End midnight')).toHaveAttribute('aria-keyshortcuts', 'Back');
    hook();
    push(rightStick);
    push(rightStick);
    expect(state().lastLoss).toBe('cut');
    navigator.getGamepads = () => [];
    pass(100);
  });

  it('keys that were stored without them still hold, even B and C', async () => {
    const keys = { ...DEFAULT_KEYS, fish: 'KeyB', ask: 'KeyC', bell: undefined, cut: undefined };
    localStorage.setItem('cast-into-the-deep/settings', JSON.stringify({ version: 1, state: { keys } }));
    await useSettings.persist.rehydrate();
    expect(useSettings.getState().keys).toEqual({ ...keys, bell: 'KeyV', cut: 'KeyX' });
    useSettings.setState({ keys: DEFAULT_KEYS });
  });
});

describe('the Leviathan', () => {
  it('shows the round, then both ways while it sounds, and counts down to the next', () => {
    useSettings.setState({ assist: 'on' });
    summon();
    hook();
    expect(region('The Leviathan')).toHaveTextContent('Round 1 of 3');
    tire();
    expect(region('The Leviathan')).toHaveTextContent(
      /Round won.*clear of the walls.*Outlast it for 45 s or cut the line and land 3 guardians/,
    );
    expect(news()).toHaveTextContent('Outlast it for 45 seconds, or press C twice and land 3 guardians');
    pass(15_500);
    expect(screen.getByRole('timer')).toHaveTextContent('30 s');
    expect(region('The Leviathan')).toHaveTextContent('Drowned Forest');
    expect(news()).toHaveTextContent('Outlast it for 30 seconds more');
    untilStage('hooked');
    expect(news()).toHaveTextContent('round 2 of 3. The dark. Lean to its two eyes');
  });

  it('names no cover when it dives, since it has none', () => {
    summon();
    hook();
    Object.assign(fightOf(session.world), { move: 'dive', beat: 'move', beatTime: 0 });
    pass(100);
    expect(guidance()).toHaveTextContent('Hold Space, or the hook works loose.');
  });

  it('counts the guardians once she cuts free', () => {
    summon();
    hook();
    tire();
    tapKey('KeyC');
    tapKey('KeyC');
    for (const left of [3, 2, 1]) {
      expect(region('The Leviathan')).toHaveTextContent(`Guardians left: ${left}`);
      expect(news()).toHaveTextContent(`Guardians left: ${left}`);
      hook();
      expect(region('Fight')).toHaveTextContent('Guardian: ');
      tire();
      press('Keep');
    }
    expect(region('The Leviathan')).toHaveTextContent('Round 2 of 3');
  });

  it('a Knife that was drawn while it sounded does not cut away the next round', () => {
    useSettings.setState({ assist: 'on' });
    summon();
    hook();
    tire();
    midnightOf(session.world).bout.time = 44;
    tapKey('KeyC');
    untilStage('hooked');
    tapKey('KeyC');
    expect(state()).toMatchObject({ phase: 'fighting', midnight: { round: 2 } });
  });

  it('is recorded even if a view throws as it is landed', () => {
    summon();
    hook();
    midnightOf(session.world).round = 3;
    fightOf(session.world).stamina = ALL_BUT_SPENT;
    const leave = session.onEvent(({ stage }) => {
      if (stage === 'landed') throw new Error('A broken view');
    });
    onTestFinished(leave);
    expect(() => act(() => session.advance(0.1, performance.now()))).toThrow('A broken view');
    expect(stored().species[LEVIATHAN_ID].caught).toBe(1);
  });

  it('goes when the Bell does, as it will if another tab starts over', () => {
    openLake({ ...RINGER, tier: 1 });
    act(() => window.setGameState({ player: { x: 0, z: -30 } }));
    press('Ring the Bell');
    untilStage('waiting');
    localStorage.clear();
    act(syncProgress);
    expect(state().midnight).toBeNull();
  });

  it('says that a loss takes nothing she owns, and which round is next', () => {
    summon();
    hook();
    overwindUntil(({ phase }) => phase === 'lost');
    expect(screen.getByText('Nothing you own is lost. Cast again for round 1.')).toBeVisible();
    expect(screen.getByRole('status')).toHaveTextContent('Cast again for round 1');
  });

  it('landed again, pays nothing, can only be let go, and brings no second ending', () => {
    summon({ ...RINGER, species: allBut() });
    landLeviathan();
    expect(region('Catch')).toHaveTextContent(/pays only once.*Length\d\d\.\d mWeight\d\d\.\d t/);
    expect(within(region('Catch')).getAllByRole('button')).toEqual([
      button('Let it go'),
      button('Save a picture'),
    ]);
    press('Let it go');
    untilStage(null);
    expect(stored().points).toBe(0);
    expect(dialog()).toBeNull();
  });
});

describe('a save that is replaced', () => {
  it.each([
    ['a fresh start', NEW_PROGRESS],
    ['an import', { ...NEW_PROGRESS, ...VETERAN }],
  ])('by %s begins a new outing in its own water', (_, next) => {
    openLake({ ...VETERAN, tier: 1, points: 5 });
    act(() => window.setGameState({ score: 500, sanity: 20 }));
    hook();
    act(() => replaceProgress(next));
    expect(state()).toMatchObject({ tier: next.tier, phase: 'idle', score: 0, sanity: 100 });
  });
});

describe('the whole collection', () => {
  it('ends with her own records once the Leviathan has gone down, and play goes on', () => {
    const pike = { caught: 41, cursed: 2, bestLengthCm: 118, bestWeightKg: 12.5 };
    summon({ ...RINGER, species: { ...RINGER.species, 'northern-pike': pike } });
    landLeviathan();
    press('Keep');
    expect(dialog()).toBeNull();
    untilStage(null);
    const ending = screen.getByRole('dialog', { name: '128 of 128' });
    expect(ending).toHaveTextContent('Fish landed168 2 of them cursed');
    expect(ending).toHaveTextContent(
      'Longest real fish118.0 cm Northern PikeHeaviest real fish12.5 kg Northern PikeMet most often×41',
    );
    press('One more cast');
    tapKey('Space');
    expect(state().phase).toBe('casting');
  });

  function landTheLast() {
    openLake({ ...RINGER, species: allBut('common-carp') });
    hook();
    fightOf(session.world).fish.species = speciesOf('common-carp');
    tire();
  }

  it('does not end for a save that has been started over', () => {
    landTheLast();
    act(() => replaceProgress(NEW_PROGRESS));
    pass(100);
    expect(dialog()).toBeNull();
  });

  it('offers the aquarium, and does not play again when she comes back from it', () => {
    landTheLast();
    press('Keep');
    const link = screen.getByRole('link', { name: 'See them swim' });
    expect(link).toHaveAttribute('href', '/aquarium?tier=all');
    fireEvent.click(link);
    cleanup();
    openLake(stored());
    expect(dialog()).toBeNull();
  });

  it('holds back an update while the ending is still to be seen', async () => {
    landTheLast();
    cleanup();
    expect(await isSafeToReload()).toBe(false);
  });

  it('ends on whichever species is last, and not again when the page is next opened', () => {
    landTheLast();
    press('Keep');
    press('One more cast');
    cleanup();
    openLake(stored());
    expect(dialog()).toBeNull();
  });

  it.each([
    [allBut(), 1],
    [allBut(LEVIATHAN_ID), 0],
  ])('is sealed in the masthead only when it is whole (%#)', (species, seals) => {
    openLake({ species });
    render(<Masthead />, { wrapper: MemoryRouter });
    expect(screen.queryAllByRole('img', { name: 'All 128 species caught' })).toHaveLength(seals);
  });
});
