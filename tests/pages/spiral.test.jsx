import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { useProgress } from '@/save/progress';
import { NEW_PROGRESS } from '@/save/schema';
import { ProgressRings } from '@/ui/spiral/ProgressRings';
import { TierSpiral } from '@/ui/spiral/TierSpiral';

const caught = (species) => Object.fromEntries(species.map(({ id }) => [id, { caught: 1 }]));
const blade = (tier) => screen.getByRole('radio', { name: new RegExp(`^Tier ${tier},`) });

function Picker(props) {
  const [selected, setSelected] = useState(1);
  return <TierSpiral variant="full" label="Water" selected={selected} onSelect={setSelected} {...props} />;
}

function show(element, changes = {}) {
  useProgress.setState({ progress: { ...NEW_PROGRESS, ...changes } });
  render(element);
}

/** An observer that reports `entry` at once, as a browser does for an element that is laid out and in view. */
const reporting = (entry) =>
  class {
    constructor(report) {
      this.observe = () => report([entry]);
    }
    disconnect = vi.fn();
  };

afterEach(() => vi.unstubAllGlobals());

describe('the tier spiral', () => {
  it('has eight arcs, each naming its water and its count', () => {
    show(<Picker />, { species: caught(speciesInTier(2).slice(0, 5)) });
    expect(screen.getAllByRole('radio')).toHaveLength(8);
    expect(blade(2)).toHaveAccessibleName('Tier 2, River Mouth, 3–10 m, 5 of 16 caught');
    expect(blade(1)).toBeChecked();
  });

  it('moves selection and focus with the arrow keys, wrapping at the ends', () => {
    show(<Picker />);
    fireEvent.keyDown(blade(1), { key: 'ArrowUp' });
    expect(blade(8)).toBeChecked();
    expect(blade(8)).toHaveFocus();
    fireEvent.keyDown(blade(8), { key: 'ArrowDown' });
    expect(blade(1)).toBeChecked();
  });

  it('marks the waters that her rods do not open', () => {
    show(<Picker showLocks />, { rods: { reedcutter: 3 } });
    expect(blade(2)).not.toHaveAccessibleName(/locked/);
    expect(screen.getAllByRole('radio', { name: /locked$/ })).toHaveLength(6);
  });

  it('reveals sixteen silhouettes along a hovered arc, without selecting it', async () => {
    vi.stubGlobal('IntersectionObserver', reporting({ isIntersecting: true }));
    vi.stubGlobal('ResizeObserver', reporting({ contentRect: { width: 1280, height: 800 } }));
    const onPreview = vi.fn();
    show(<Picker onPreview={onPreview} />, { species: caught(speciesInTier(3).slice(0, 2)) });
    const outlines = (state = '') => blade(3).querySelectorAll(`[data-caught${state}] path`);
    expect(outlines()).toHaveLength(0);

    fireEvent.pointerEnter(blade(3));
    await waitFor(() => expect(outlines()).toHaveLength(16), { timeout: 20_000 });
    expect(outlines('=true')).toHaveLength(2);
    expect(onPreview).toHaveBeenLastCalledWith(3);
    expect(blade(1)).toBeChecked();
  });
});

describe('the progress rings', () => {
  it('count the whole collection', () => {
    show(<ProgressRings />, { species: caught(speciesInTier(1)) });
    expect(screen.getByRole('img')).toHaveAccessibleName('16 of 128 species caught');
  });
});
