import { act, fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { SPECIES, speciesInTier } from '@/catalogue/species';
import { LOSS_KINDS } from '@/game/fight/loss';
import { fightOf } from '@/game/line/state';
import { LOSS_WORDS } from '@/pages/fishing/guide/words';
import { useStage } from '@/play/stores/stage';
import { useSettings } from '@/save/settings';
import {
  button,
  caughtOnce,
  guidance,
  hook,
  land,
  openLake,
  overwindUntil,
  pass,
  region,
  send,
  space,
  state,
  tapKey,
  until,
} from './lake.jsx';
import { stored } from './saves.js';
import { session } from './game.js';

describe('a first visit', () => {
  it('starts empty, and leads from the cast to a kept fish', () => {
    openLake();
    const began = performance.now();
    expect(region('Fishdex')).toHaveTextContent('Nothing caught yet.');
    expect(region('This outing')).toHaveTextContent('Score0Normal0Cursed0Sanity100%Banked0Night 1/3Shallows');
    expect(guidance()).toHaveTextContent('Press Space to cast');

    tapKey('Space');
    expect(guidance()).toHaveTextContent('Let it sink. When a fish bites, press Space.');
    until(({ phase }) => phase === 'bite');
    expect(screen.getByText('STRIKE!')).toBeVisible();
    space(true);
    until(({ phase }) => phase === 'fighting');
    const { species } = fightOf(session.world).fish;
    expect(button('REEL')).toBeVisible();
    expect(region('Fight')).toHaveTextContent('Normal fish: something new');
    expect(document.body).not.toHaveTextContent(species.name);

    land();
    expect(performance.now() - began).toBeLessThan(45_000);
    const moment = within(region('Catch'));
    expect(region('Catch')).toHaveTextContent(/CAUGHT.*New species 1\/128/);
    expect(moment.getByRole('heading', { name: species.name })).toBeVisible();
    expect(moment.getByRole('link', { name: 'See in tank' })).toHaveAttribute(
      'href',
      `/aquarium?species=${species.id}`,
    );
    expect(moment.queryByRole('button', { name: 'Release' })).toBeNull();
    expect(screen.getByRole('status')).toHaveTextContent(`Caught: ${species.name}`);
    expect(stored().tank).toHaveLength(1);

    pass(1000);
    tapKey('Space');
    expect(state().phase).toBe('landed');
    expect(button('Keep').parentElement).toHaveAttribute('data-settled', 'false');
    expect(button('Keep')).not.toHaveFocus();
    pass(200);
    expect(button('Keep').parentElement).toHaveAttribute('data-settled', 'true');
    expect(button('Keep')).toHaveFocus();
    fireEvent.click(button('Keep'));
    until(({ phase }) => phase === 'idle');
    expect(region('Fishdex')).toHaveTextContent(`${species.name} ×1`);
  });

  it('lists the controls until they are dismissed', () => {
    openLake();
    fireEvent.click(button('Dismiss the controls'));
    expect(screen.queryByRole('complementary', { name: 'Controls' })).toBeNull();
    expect(useSettings.getState().controlsDismissed).toBe(true);
  });

  it('puts the list of controls away by itself after three species', () => {
    openLake({ species: caughtOnce(speciesInTier(1).slice(0, 3)) });
    expect(screen.queryByRole('complementary', { name: 'Controls' })).toBeNull();
  });

  it('does not say that nothing is caught when only this water is new', () => {
    openLake({ species: caughtOnce(speciesInTier(2).slice(0, 1)) });
    expect(region('Fishdex')).toHaveTextContent('Nothing caught here yet.');
  });
});

describe('the controls', () => {
  it('casts by touch, and words its guidance for a thumb', () => {
    openLake();
    const cast = button('CAST');
    send('pointerdown', cast, { pointerType: 'touch' });
    send('pointerup', cast, { pointerType: 'touch' });
    until(({ phase }) => phase === 'casting');
    expect(guidance()).toHaveTextContent('When a fish bites, tap STRIKE');
    until(({ phase }) => phase === 'bite');
    expect(screen.getByRole('status')).toHaveTextContent('Tap STRIKE now');
  });

  it('aims while Enter is held on the round button, and casts when it is let go', () => {
    openLake();
    send('keydown', button('CAST'), { key: 'Enter' });
    // A tap would only flash the words.
    pass(150);
    expect(guidance()).toHaveTextContent('Fish are near');
    pass(350);
    expect(guidance()).toHaveTextContent('Let go to cast at the ring');
    send('keyup', button('CAST'), { key: 'Enter' });
    pass(100);
    expect(state().phase).toBe('casting');
  });

  it('sends her to the skiff when the water is too deep to wade', () => {
    openLake();
    send('keydown', document.body, { code: 'KeyW' });
    until(() => session.world.angler.atDropOff);
    expect(guidance()).toHaveTextContent(/Too deep to wade.*skiff/);
  });

  it('boards the skiff by the context button', () => {
    openLake();
    fireEvent.click(button('Board skiff'));
    until(({ player }) => player.stance === 'aboard');
    expect(button('Step down')).toBeVisible();
  });

  it('pauses on Escape until Resume, and while the window is without focus', () => {
    openLake();
    tapKey('Escape');
    expect(state().paused).toBe(true);
    fireEvent.click(button('Resume'));
    expect(state().paused).toBe(false);
    fireEvent.blur(window);
    expect(screen.getByText('Paused')).toBeVisible();
    fireEvent.focus(window);
    expect(screen.queryByText('Paused')).toBeNull();
  });
});

describe('a fight', () => {
  const known = { species: caughtOnce(speciesInTier(1)) };

  it('shows the meters as the rules have them, names a known fish, and locks both pickers', () => {
    openLake(known);
    hook();
    until(({ hooked }) => hooked.cue !== null);
    const { tension, stamina, cue } = state().hooked;
    const { move, fish, leaps } = fightOf(session.world);
    const reading = (name) => Number(screen.getByRole('meter', { name }).getAttribute('aria-valuenow'));
    expect(reading('Line tension')).toBe(Math.round(tension));
    expect(reading('Fish stamina')).toBe(Math.ceil(stamina));
    expect(region('Fight')).toHaveTextContent(
      `${move === 'jump' && !leaps ? 'SHAKE' : move.toUpperCase()}: ${cue}`,
    );
    expect(region('Fight')).toHaveTextContent(`Normal fish: ${fish.species.name}`);
    expect(button(/^Water/)).toBeDisabled();
    expect(button(/^Rod/)).toBeDisabled();
  });

  it('says to ease off, in one place, before the line strains', () => {
    openLake();
    hook();
    expect(region('Fight')).toHaveTextContent('REST: reel');
    expect(button('REEL')).toHaveTextContent(/^REELSpace$/);
    fightOf(session.world).tension = 82;
    pass(20);
    expect(region('Fight')).toHaveTextContent('REST: ease off');
    expect(button('REEL')).toHaveTextContent(/^REELSpace$/);
  });

  it('does not warn of a snap while it asks her to hold a dive', () => {
    openLake();
    hook();
    const warns = () => region('Fight').querySelector('[data-strained=true]') !== null;
    Object.assign(fightOf(session.world), {
      beat: 'move',
      move: 'dive',
      beatTime: 0,
      beatLength: 2,
      tension: 87,
    });
    pass(100);
    expect(region('Fight')).toHaveTextContent('DIVE: hold');
    expect(warns()).toBe(false);
    fightOf(session.world).move = 'run';
    pass(200);
    expect(warns()).toBe(true);
  });

  it('spares a first mistake, then says why the line snapped for long enough to read', () => {
    openLake();
    hook();
    overwindUntil(() => fightOf(session.world).spared !== null);
    expect(guidance()).toHaveTextContent('Spared, this once');
    overwindUntil(({ phase }) => phase === 'lost');
    space(false);
    pass(100);
    space(true);
    pass(2700);
    expect(state().phase).toBe('idle');
    expect(screen.getByText('THE LINE SNAPPED:').parentElement).toHaveTextContent('ease off');
    pass(600);
    expect(screen.queryByText('THE LINE SNAPPED:')).toBeNull();
    expect(stored().tank).toEqual([]);
  });

  it('takes down the last loss at the next bite', () => {
    openLake();
    tapKey('Space');
    until(({ lastLoss }) => lastLoss === 'missed');
    const notice = screen.getByText('IT LET GO:');
    tapKey('Space');
    const { shoal, lure } = session.world;
    until(({ phase }) => {
      Object.assign(shoal[0], { x: lure.x, z: lure.z });
      return phase === 'bite';
    });
    expect(notice).not.toBeInTheDocument();
  });

  it('has different words for every way of losing', () => {
    const lines = Object.keys(LOSS_KINDS).map((cause) => Object.values(LOSS_WORDS[cause]).join(': '));
    expect(new Set(lines).size).toBe(lines.length);
  });

  it('releases a spare fish from the tank, and keeps its points', () => {
    const tank = speciesInTier(1).map(({ id }) => ({
      species: id,
      lengthCm: 9,
      weightKg: 1,
      cursed: false,
      caughtAt: '',
    }));
    openLake({ ...known, tank });
    hook();
    land();
    expect(stored().tank).toHaveLength(17);
    fireEvent.click(button('Release'));
    until(({ phase }) => phase === 'idle');
    expect(stored().tank).toHaveLength(16);
    expect(stored().points).toBeGreaterThan(0);
  });

  it.each([
    [{}, true],
    [{ dread: 'reduced' }, false],
    [{ motion: 'reduced' }, false],
  ])('marks a cursed catch, and with settings %o the vignette beats: %s', (settings, beats) => {
    useSettings.setState(settings);
    openLake();
    hook();
    fightOf(session.world).fish.cursed = true;
    land();
    expect(region('Catch')).toHaveTextContent(/CURSED.*Costs 12 sanity/);
    expect(region('Fishdex')).toHaveTextContent('1 cursed');
    expect(document.querySelector('[class*=beat]') !== null).toBe(beats);
  });
});

describe('the tow', () => {
  it.each([
    ['is explained however many small fish she has landed', { 'fight.pump': 30 }, true],
    ['needs no telling once she has landed a few that tow', { 'fight.tow': 2 }, false],
  ])('%s', (_, practice, told) => {
    useSettings.setState({ practice: { 'fight.prize': 2, ...practice } });
    openLake({
      rods: { moonthread: 4 },
      equippedRod: 'moonthread',
      tier: 6,
    });
    for (const fish of session.world.shoal) fish.weightKg = 90;
    act(() => {
      const [{ x, z }] = session.world.shoal;
      window.setGameState({ player: { x, z: z + 4.2, heading: 0 } });
    });
    hook();
    expect(guidance().textContent.includes('It tows you')).toBe(told);
  });
});

describe('progress', () => {
  it('offers an upgrade that she can afford', () => {
    openLake({ points: 35 });
    expect(within(guidance()).getByRole('link')).toHaveAttribute('href', '/rods?rod=reedcutter');
  });

  it.each([
    [124, 'You can afford Reedcutter level 2.'],
    [125, 'You can afford Reedcutter level 3, which opens River Mouth.'],
  ])('with %i points, says how far they go', (points, words) => {
    openLake({ points });
    expect(guidance()).toHaveTextContent(words);
  });

  it('offers it on the catch too, since Space goes straight on to the next cast', () => {
    openLake({ points: 34 });
    hook();
    land();
    expect(within(region('Catch')).getByRole('link', { name: 'Upgrade' })).toHaveAttribute(
      'href',
      '/rods?rod=reedcutter',
    );
  });

  it('never offers a level of an outgrown rod', () => {
    const species = caughtOnce([...speciesInTier(1), speciesInTier(2)[0]]);
    openLake({ species, rods: { reedcutter: 3 }, tier: 2, points: 400 });
    expect(guidance()).toHaveTextContent('15 species left here. 550 points more will open Drowned Forest.');
  });

  it('leads from a finished water to one that is not, and opens the picker there', () => {
    const species = caughtOnce([...speciesInTier(1).slice(3), ...speciesInTier(2)]);
    openLake({ species, rods: { reedcutter: 3 }, tier: 2 });
    expect(guidance()).toHaveTextContent('Reed Shallows has 3 more.');
    fireEvent.click(button('Waters'));
    fireEvent.click(button('Fish Reed Shallows'));
    expect(state().tier).toBe(1);
  });

  it.each([
    [119, true],
    [120, false],
  ])('from a score of %i, a catch says that the night deepens: %s', (score, says) => {
    openLake();
    act(() => window.setGameState({ score }));
    hook();
    land();
    expect(region('Catch').textContent.includes('Night deepens: Black Tide')).toBe(says);
  });

  it('explains the gold marks after her second species', () => {
    openLake({ species: caughtOnce(speciesInTier(1).slice(0, 2)) });
    expect(guidance()).toHaveTextContent('A gold mark on the water means a new species below.');
  });

  it('counts down to the second water, and explains her first cursed catch', () => {
    openLake({ species: caughtOnce(speciesInTier(1).slice(0, 3)), rods: { reedcutter: 2 }, points: 27 });
    expect(guidance()).toHaveTextContent('13 species left here. 63 points more will open River Mouth.');
    Object.assign(session.world.outing, { cursedCount: 1, sanity: 88 });
    pass(20);
    expect(guidance()).toHaveTextContent('costs sanity');
  });

  it('says what sets a water apart until she has a fish from it', () => {
    openLake({ species: caughtOnce(speciesInTier(1)), rods: { reedcutter: 3 }, tier: 2 });
    expect(guidance()).toHaveTextContent('It carries the lure');
  });

  it('explains the night in the Fishdex sheet', () => {
    openLake();
    act(() => window.setGameState({ score: 140 }));
    pass(20);
    fireEvent.click(button(/^Fishdex/));
    expect(screen.getByRole('dialog')).toHaveTextContent(/The night: Black TideScore140 Normal0 Cursed0/);
  });

  it('says what opens a closed water, and takes her to an open one', () => {
    openLake({ rods: { reedcutter: 3 } });
    expect(guidance()).toHaveTextContent('River Mouth is open');
    fireEvent.click(button(/^Water/));
    fireEvent.click(screen.getByRole('radio', { name: /Drowned Forest/ }));
    expect(screen.getByRole('link', { name: 'Opens with Rivermark level 1' })).toBeVisible();
    expect(screen.queryByRole('button', { name: /^Fish / })).toBeNull();
    fireEvent.click(screen.getByRole('radio', { name: /River Mouth/ }));
    fireEvent.click(button('Fish River Mouth'));
    expect(state()).toMatchObject({ tier: 2, paused: false });
    expect(stored().tier).toBe(2);
  });

  it('warns of a rod that is too light, and changes it', () => {
    openLake({ rods: { reedcutter: 1, rivermark: 1 }, tier: 3 });
    fireEvent.click(button(/^Rod: Reedcutter.*too light/));
    expect(screen.getAllByRole('radio')).toHaveLength(2);
    fireEvent.click(screen.getByRole('radio', { name: /Rivermark/ }));
    expect(stored().equippedRod).toBe('rivermark');
  });

  it('sums up an outing after a rest at the dock', () => {
    openLake();
    act(() => window.setGameState({ score: 140, sanity: 20, player: { x: 3, z: 2 } }));
    expect(guidance()).toHaveTextContent('Rest at the dock');
    fireEvent.click(button('Rest at dock'));
    pass(100);
    expect(screen.getByRole('dialog', { name: 'Rested' })).toHaveTextContent(/Score140.*Black Tide/);
    fireEvent.click(button('Set out again'));
    expect(state()).toMatchObject({ score: 0, sanity: 100, paused: false });
  });

  it('marks a whole collection', () => {
    openLake({ species: caughtOnce(SPECIES) });
    expect(screen.getByRole('img', { name: /collection complete/ })).toBeVisible();
  });
});

describe('without the 3D lake', () => {
  const chart = () => screen.queryByRole('img', { name: /chart/ });

  it('plays on the chart when the scene fails, and shows it again only if a retry stalls', async () => {
    openLake();
    hook();
    act(() => useStage.setState({ failure: 'This browser has no WebGL.', drawn: null }));
    await act(() => vi.dynamicImportSettled());
    expect(chart()).toBeVisible();
    expect(state().phase).toBe('fighting');

    fireEvent.click(button('Retry 3D'));
    expect(screen.getByRole('progressbar')).toBeVisible();
    pass(2000);
    act(() => useStage.setState({ progress: 0.5 }));
    pass(2000);
    expect(chart()).toBeNull();
    pass(600);
    expect(chart()).toBeVisible();
    act(() => useStage.setState({ drawn: 'lake' }));
    expect(chart()).toBeNull();
  });
});
