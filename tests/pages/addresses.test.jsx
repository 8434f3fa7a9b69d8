import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { useLayoutEffect } from 'react';
import { BrowserRouter, Link, Route, Routes, useLocation } from 'react-router-dom';
import { describe, expect, it, vi } from 'vitest';
import { Masthead } from '@/app/Masthead';
import { SaveNotice } from '@/app/save/SaveNotice';
import AquariumPage from '@/pages/aquarium/AquariumPage';
import RodsPage from '@/pages/rods/RodsPage';
import { noteEntry, startBack } from '@/ui/back';
import { loadSave } from './saves.js';

const perch = (lengthCm) => ({
  species: 'european-perch',
  lengthCm,
  weightKg: 0.4,
  cursed: false,
  caughtAt: '2026-12-20T12:00:00Z',
});

// Looking controls up by role is slow on so full a page.
const press = (name) =>
  fireEvent.click(screen.queryByLabelText(name, { selector: 'button' }) ?? screen.getByText(name));
const goBack = () => act(() => history.back());
const expectSide = (side) =>
  waitFor(() => expect(document.querySelector('main')).toHaveAttribute('data-side', side));
const expectPath = (path) => waitFor(() => expect(location.pathname).toBe(path));

function Shell() {
  useLayoutEffect(noteEntry, [useLocation().key]);
  return (
    <>
      <Masthead />
      <Link to="/rods">To the rods</Link>
      <Routes>
        <Route path="/" element={null} />
        <Route path="/aquarium" element={<AquariumPage />} />
        <Route path="/rods" element={<RodsPage />} />
      </Routes>
      <SaveNotice />
    </>
  );
}

/** As though by a link from the last of the pages `before`. */
function arriveAt(address, before = ['/']) {
  loadSave({ species: { 'european-perch': { caught: 2 } }, tank: [perch(30), perch(14)] });
  [...before, address].forEach((each, idx) => history.pushState({ idx }, '', each));
  startBack();
  render(
    <BrowserRouter>
      <Shell />
    </BrowserRouter>,
  );
}

describe('Back', () => {
  it('closes the dialog, then the fish, then the list, and only then leaves', async () => {
    arriveAt('/aquarium?tier=1');
    press('Fish list');
    press('14.0 cm');
    await expectSide('panel');
    press('Release');
    goBack();
    await waitFor(() => expect(document.querySelector('dialog')).toBeNull());
    expect(location.search).toBe('?tier=1&species=european-perch');
    goBack();
    await expectSide('list');
    expect(location.search).toBe('?tier=1');
    goBack();
    await expectSide('floor');
    goBack();
    await expectPath('/');
  });

  it('closes a fish that the address opened', async () => {
    arriveAt('/aquarium?species=european-perch');
    goBack();
    await expectSide('floor');
    expect(location.pathname + location.search).toBe('/aquarium?tier=1');
  });

  it('keeps the gallery that was chosen in the spiral', async () => {
    arriveAt('/aquarium?tier=1');
    press(/^Gallery/);
    press(/^Tier 5/);
    goBack();
    await expectSide('floor');
    expect(location.search).toBe('?tier=5');
  });

  it('leaves at one press, however much has been opened and closed by hand', async () => {
    arriveAt('/aquarium');
    const { length } = history;
    for (const [open, close] of [
      ['Fish list', 'Close the list'],
      [/^European Perch/, 'Back to the tank'],
      ['Altars', 'Close'],
      ['Just watch', 'Show the controls'],
    ]) {
      press(open);
      press(close);
      await expectSide('floor');
    }
    expect(history.length).toBe(length + 1);
    goBack();
    await expectPath('/');
  });

  it.each(['/aquarium', '/aquarium?tier=1'])(
    'is the same after a link to the open page, from %s',
    async (address) => {
      arriveAt(address);
      press('Fish list');
      const { length } = history;
      await act(async () => fireEvent.click(screen.getByText('Aquarium', { selector: 'a' })));
      expect(history.length).toBe(length);
      goBack();
      await expectSide('floor');
      goBack();
      await expectPath('/');
    },
  );

  it('is not set going by a hash that is typed on the first page', async () => {
    arriveAt('/aquarium', []);
    press('Fish list');
    press('Close the list');
    location.hash = 'fish';
    await act(() => new Promise((resolve) => addEventListener('hashchange', resolve, { once: true })));
    expect(location.hash).toBe('#fish');
  });

  it('returns from another page with no press wasted', async () => {
    arriveAt('/aquarium');
    press('Fish list');
    press('To the rods');
    await screen.findByText('Upgrade path');
    goBack();
    await expectSide('floor');
    goBack();
    await expectPath('/');
  });
});

it('a link that names a rod opens on it, and choosing another changes the address in place', () => {
  arriveAt('/rods?rod=ironwake&quality=low');
  expect(screen.getByLabelText('Ironwake')).toHaveAttribute('data-selected', 'true');
  const { length } = history;
  press(/^Buy Stillwater/);
  expect([location.search, history.length]).toEqual(['?rod=stillwater&quality=low', length]);
});

describe('a value that names nothing is said to', () => {
  it.each([
    ['/aquarium?species=dodo', 'the species “dodo”, but there is no such species'],
    ['/aquarium?tier=<b>9', 'the tier “<b>9”'],
    [`/rods?rod=${'x'.repeat(500)}`, `the rod “${'x'.repeat(32)}…”`],
  ])('in case %#', (address, words) => {
    arriveAt(address);
    expect(screen.getByText(/^The address/)).toHaveTextContent(words);
    press('Dismiss');
    expect(screen.queryByText(/^The address/)).toBeNull();
  });

  it('but not a good one', () => {
    arriveAt('/aquarium?tier=all&species=tench');
    expect(screen.queryByText(/^The address/)).toBeNull();
  });

  it('for the quality and the seed too', async () => {
    history.replaceState(null, '', '/?quality=ultra&seed=1.5');
    vi.resetModules();
    const fresh = await import('@/app/save/SaveNotice');
    render(<fresh.SaveNotice />);
    expect(screen.getByRole('status')).toHaveTextContent(
      /“ultra”.*high, medium, low or chart.*“1.5”.*whole number/,
    );
  });
});
