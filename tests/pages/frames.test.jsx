import { describe, expect, it, onTestFinished } from 'vitest';
import { useHud } from '@/play/view/hud';
import { hook, land, openLake, pass, send, state } from './lake.jsx';

/** How many times the HUD's snapshot changes, and so React renders, in the course of `play`. */
function changesDuring(play) {
  let changes = 0;
  onTestFinished(useHud.subscribe(() => changes++));
  play();
  return changes;
}

describe('the HUD’s snapshot', () => {
  it('does not change while she stands idle', () => {
    openLake();
    expect(changesDuring(() => pass(3000))).toBe(0);
  });

  it.each(['KeyW', 'KeyA', 'KeyS', 'KeyD'])('hardly changes as %s takes her along the drop-off', (code) => {
    openLake();
    send('keydown', document.body, { code });
    expect(changesDuring(() => pass(30_000))).toBeLessThan(12);
  });

  it('changes with the beats of a fight, and not with its meters', () => {
    openLake();
    hook();
    const began = performance.now();
    const changes = changesDuring(land);
    expect(state().phase).toBe('landed');
    expect(changes).toBeLessThan((3 * (performance.now() - began)) / 1000);
  });
});
