import { act, renderHook, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useStage } from '@/play/stores/stage';
import { useDensity } from '@/scenes/useDensity';

test('a change of density that sends no event is seen, in a scene or on coming back to one', async () => {
  useStage.setState({ scene: 'lake' });
  const { result } = renderHook(useDensity);
  vi.stubGlobal('devicePixelRatio', 2);
  await waitFor(() => expect(result.current).toBe(2));

  act(() => useStage.setState({ scene: null }));
  vi.stubGlobal('devicePixelRatio', 1.5);
  act(() => useStage.setState({ scene: 'tank' }));
  expect(result.current).toBe(1.5);
});
