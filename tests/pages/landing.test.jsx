import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { MemoryRouter, Route, Routes } from 'react-router-dom';
import { afterEach, describe, expect, it } from 'vitest';
import { SPECIES } from '@/catalogue/species';
import LandingPage from '@/pages/landing/LandingPage';
import { STOPS } from '@/play/stores/landingScroll';
import { failScene, useStage } from '@/play/stores/stage';
import { loadSave, stored } from './saves.js';

const STORY_LOADS = { timeout: 20_000 };

const lens = (name) => within(screen.getByRole('main')).getAllByRole('link', { name })[0];
const still = () => screen.getByRole('img', { name: /thigh-deep/ });
const isFaded = (image) => image.closest('[data-faded]').dataset.faded === 'true';

function openLanding(changes = {}) {
  loadSave(changes);
  render(
    <MemoryRouter>
      <Routes>
        <Route path="/" element={<LandingPage />} />
        <Route path="/fishing" element={<h1>On the lake</h1>} />
      </Routes>
    </MemoryRouter>,
  );
}

afterEach(() => act(() => useStage.setState(useStage.getInitialState())));

describe('the first screen', () => {
  it('can be read and entered while the scene loads', () => {
    openLanding();
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Cast Into the Deep');
    expect(screen.getByRole('main')).toHaveTextContent('128 Species / 8 Tiers');
    expect(screen.getByRole('progressbar')).toBeVisible();
    expect(isFaded(still())).toBe(false);
    fireEvent.click(lens('Enter the water'));
    expect(screen.getByRole('heading', { name: 'On the lake' })).toBeVisible();
  });

  it('gives way to the scene once that is drawn', () => {
    openLanding();
    act(() => useStage.setState({ drawn: 'landing' }));
    expect(isFaded(still())).toBe(true);
    expect(screen.queryByRole('progressbar')).toBeNull();
  });

  it('returns to the still when 3D fails, and can try again', () => {
    openLanding();
    act(() => useStage.setState({ drawn: 'landing' }));
    act(() => failScene('This browser has no WebGL.'));
    expect(isFaded(still())).toBe(false);
    expect(screen.getByRole('status')).toHaveTextContent('no WebGL');
    expect(lens('Enter the water')).toHaveAttribute('href', '/fishing');
    fireEvent.click(screen.getByRole('button', { name: /^Retry/ }));
    expect(screen.getByRole('progressbar')).toBeVisible();
  });

  it('takes a returning player back to the water they left', () => {
    openLanding({ rods: { reedcutter: 3 }, tier: 2 });
    expect(lens('Continue in River Mouth')).toHaveAttribute('href', '/fishing');
  });

  it('marks a complete collection', () => {
    openLanding({ species: Object.fromEntries(SPECIES.map(({ id }) => [id, { caught: 1 }])) });
    expect(screen.getByRole('img', { name: 'Every species caught' })).toBeVisible();
  });
});

describe('further down', () => {
  it('has a chapter for each stop of the camera, in order, and turns to their stills when 3D fails', async () => {
    openLanding();
    const first = await screen.findByRole('region', { name: 'Read the water' }, STORY_LOADS);
    const stops = [...screen.getByRole('main').querySelectorAll('[data-stop]')];
    expect(stops.map(({ dataset }) => dataset.stop)).toEqual(STOPS.slice(1));
    for (const chapter of stops.filter((each) => each.matches('section')))
      expect(chapter.querySelector('img[loading=lazy]').src).toContain(`${chapter.dataset.stop}.avif`);
    expect(first.parentElement).toHaveAttribute('data-drawn', 'false');
    act(() => failScene('This browser has no WebGL.'));
    expect(first.parentElement).toHaveAttribute('data-drawn', 'true');
  });

  it('leads to the tank, the rods and a last call', async () => {
    openLanding();
    expect(await screen.findByRole('link', { name: 'Visit the tank' }, STORY_LOADS)).toHaveAttribute(
      'href',
      '/aquarium',
    );
    expect(lens('Compare the rods')).toHaveAttribute('href', '/rods');
    expect(lens('Cast your line')).toHaveAttribute('href', '/fishing');
  });

  it('enters an open water from the spiral, and says what opens a closed one', async () => {
    openLanding({ rods: { reedcutter: 3 } });
    fireEvent.click(await screen.findByRole('radio', { name: /^Tier 3/ }, STORY_LOADS));
    expect(lens('Opens with Rivermark level 1')).toHaveAttribute('href', '/rods?rod=rivermark');
    fireEvent.click(screen.getByRole('radio', { name: /^Tier 2/ }));
    fireEvent.click(lens('Fish this water'));
    expect(stored().tier).toBe(2);
  });
});
