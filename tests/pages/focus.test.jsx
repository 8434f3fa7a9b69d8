import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { expect, it, onTestFinished } from 'vitest';
import { keepFocus } from '@/app/keepFocus';
import { SPECIES } from '@/catalogue/species';
import AquariumPage from '@/pages/aquarium/AquariumPage';
import { loadSave } from './saves.js';

const roach = (lengthCm) => ({
  species: 'roach',
  lengthCm,
  weightKg: 0.2,
  cursed: false,
  caughtAt: '2026-12-20T12:00:00Z',
});

function press(text) {
  const button = screen.getByText(text).closest('button');
  button.focus();
  fireEvent.click(button);
  return button;
}

function show(page, address = '/') {
  const keeping = new AbortController();
  keepFocus(keeping.signal);
  onTestFinished(() => keeping.abort());
  loadSave({
    species: Object.fromEntries(SPECIES.map(({ id }) => [id, { caught: 2 }])),
    tank: [roach(20), roach(12)],
  });
  render(<MemoryRouter initialEntries={[address]}>{page}</MemoryRouter>);
}

it('after the last spare is released, the focus is on the fish that is left', async () => {
  show(<AquariumPage />, '/?species=roach');
  press('Release');
  press('Release it');
  await waitFor(() => expect(screen.getByText('Roach').closest('h2')).toHaveFocus());
});

it('after the ending, it is back on Altars', async () => {
  show(<AquariumPage />);
  const altars = press('Altars');
  press('See the ending');
  press('Back to the tank');
  await waitFor(() => expect(altars).toHaveFocus());
});

it('any control that takes itself away leaves it on the page’s heading', async () => {
  show(
    <main>
      <h1>Fishing</h1>
    </main>,
  );
  const dismiss = document.body.appendChild(document.createElement('button'));
  dismiss.focus();
  dismiss.remove();
  await waitFor(() => expect(screen.getByRole('heading')).toHaveFocus());
});
