import { fireEvent, render, screen, within } from '@testing-library/react';
import { MemoryRouter, Route, Routes } from 'react-router-dom';
import { describe, expect, it } from 'vitest';
import { RODS } from '@/catalogue/rods';
import RodsPage from '@/pages/rods/RodsPage';
import { formatCount } from '@/ui/format';
import { loadSave, store, stored } from './saves.js';

const [reedcutter, rivermark] = RODS;
const costOf = (rod, level) => rod.levels[level - 1].cost;

const lineOf = (name) => screen.getByRole('rowgroup', { name });
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

function openSheet(changes = {}) {
  loadSave(changes);
  render(
    <MemoryRouter>
      <Routes>
        <Route path="/" element={<RodsPage />} />
        <Route path="/fishing" element={<h1>On the lake</h1>} />
      </Routes>
    </MemoryRouter>,
  );
}

describe('before any upgrade', () => {
  it('shows the first rod at level 1, with what the next level changes and the path ahead', () => {
    openSheet();
    const [now, next] = reedcutter.levels;
    expect(lineOf('Reedcutter')).toHaveTextContent('1/5');
    expect(lineOf('Reedcutter')).toHaveTextContent(`${now.strengthKg}${next.strengthKg} kg`);
    expect(lineOf('Reedcutter')).toHaveTextContent('Level 3 opens River Mouth');
    const path = within(screen.getByRole('region', { name: 'Upgrade path' })).getAllByRole('listitem');
    expect(path[0]).toHaveTextContent('Owned');
    expect(path[2]).toHaveTextContent(`River Mouth${costOf(reedcutter, 3)} points`);
  });

  it('lists the other four as locked', () => {
    openSheet();
    expect(screen.getAllByRole('button', { name: /^Buy .*Locked/ })).toHaveLength(4);
  });
});

describe('a purchase', () => {
  it('raises the level, spends the points and is stored', () => {
    openSheet({ points: costOf(reedcutter, 2) + 7 });
    press(/^Upgrade Reedcutter/);
    expect(screen.getByRole('status')).toHaveTextContent(
      'Reedcutter is now level 2. Level 3 opens River Mouth',
    );
    expect(lineOf('Reedcutter')).toHaveTextContent('2/5');
    expect(screen.getByRole('link')).toHaveAccessibleName('Back to the lake');
    expect(stored()).toMatchObject({ points: 7, rods: { reedcutter: 2 } });
  });

  it('offers the water that it opens, and the link goes there', () => {
    openSheet({ points: costOf(reedcutter, 3), rods: { reedcutter: 2 } });
    press(/^Upgrade Reedcutter/);
    expect(screen.getByRole('status')).toHaveTextContent('River Mouth is open.');
    fireEvent.click(screen.getByRole('link', { name: 'Fish River Mouth' }));
    expect(screen.getByRole('heading', { name: 'On the lake' })).toBeVisible();
    expect(stored().tier).toBe(2);
  });

  it('puts a new rod in her hands, and the old one can be taken up again', () => {
    openSheet({ points: costOf(rivermark, 1), rods: { reedcutter: 3 } });
    press(/^Buy Rivermark/);
    expect(lineOf('Rivermark')).toHaveTextContent('In hand');
    press(/^Reedcutter/);
    press('Equip Reedcutter');
    expect(lineOf('Reedcutter')).toHaveTextContent('In hand');
    expect(stored()).toMatchObject({ equippedRod: 'reedcutter', rods: { rivermark: 1 } });
  });

  it.each(['Rivermark', 'Stillwater', 'Moonthread'])(
    'leaves the stronger rod in hand on buying %s',
    (name) => {
      openSheet({ points: 9999, rods: { reedcutter: 3, ironwake: 4 }, equippedRod: 'ironwake', tier: 8 });
      press(new RegExp(`^Buy ${name}`));
      expect(stored()).toMatchObject({ equippedRod: 'ironwake', rods: { [name.toLowerCase()]: 1 } });
      expect(screen.getByRole('status')).toHaveTextContent(/weaker than Ironwake.*too light for/);
      press(`Equip ${name}`);
      expect(lineOf(name)).toHaveTextContent('In hand');
    },
  );
});

describe('a refusal says why and changes nothing', () => {
  const shortOfLevel2 = { points: costOf(reedcutter, 2) - 12 };

  it.each([
    ['too few points', shortOfLevel2, /^Upgrade Reedcutter/, /^12 points short.*stays at level 1/],
    [
      'a locked rod',
      { points: 99999 },
      /^Buy Rivermark/,
      /River Mouth is open, which takes Reedcutter level 3/,
    ],
    ['a rod sold much later', { points: 99999 }, /^Buy Ironwake/, /Brackish Narrows, tier 4, is open/],
    [
      'the highest level',
      { points: 99999, rods: { reedcutter: 5 } },
      /^Upgrade Reedcutter/,
      /level 5, its highest/,
    ],
  ])('for %s', (_, save, button, reason) => {
    openSheet(save);
    const before = stored();
    press(button);
    expect(screen.getByRole('alert')).toHaveTextContent(reason);
    expect(stored()).toEqual(before);
  });

  it('leads back to the lake when points would mend it', () => {
    openSheet(shortOfLevel2);
    press(/^Upgrade Reedcutter/);
    expect(screen.getByRole('link', { name: 'Earn them fishing' })).toHaveAttribute('href', '/fishing');
  });

  it('counts points that another tab has spent', () => {
    openSheet({ points: costOf(reedcutter, 2) });
    store({ points: costOf(reedcutter, 2) - 1 });
    press(/^Upgrade Reedcutter/);
    expect(screen.getByRole('alert')).toHaveTextContent('1 point short');
    expect(stored().rods).toEqual({ reedcutter: 1 });
  });
});

describe('comparing', () => {
  it.each(RODS.slice(1))('draws $name and sets it against the rod in hand', ({ name, look, levels }) => {
    openSheet();
    press(new RegExp(`^${name}`));
    expect(
      screen.getByRole('img', { name: new RegExp(`^${name}: ${formatCount(look.lengthMm)} mm`) }),
    ).toBeVisible();
    expect(screen.getByRole('list', { name: `${name} materials` }).children).toHaveLength(3);
    expect(screen.getByRole('region', { name: 'On the water' })).toHaveTextContent(
      `${levels[0].strengthKg} kg · ${reedcutter.levels[0].strengthKg} in hand`,
    );
  });

  it('names the rod that opens the next water, once the one in hand cannot', () => {
    openSheet({ rods: { reedcutter: 3 } });
    expect(lineOf('Reedcutter')).toHaveTextContent('Rivermark level 1 opens Drowned Forest.');
  });

  it('warns of a rod that is too light for her water', () => {
    openSheet({ rods: { reedcutter: 3, rivermark: 1 }, tier: 3 });
    expect(lineOf('Reedcutter')).toHaveTextContent('Too light for Drowned Forest');
  });
});
