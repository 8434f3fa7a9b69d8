// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';
import { keepAwake } from '@/audio/keepAwake';
import { useSettings } from '@/save/settings';

// jsdom has no media queries.
vi.hoisted(() => (window.matchMedia = () => ({ matches: false })));

/** Changes state a moment after it is asked, as a real context does, and refuses while the speaker is taken. */
class Context extends EventTarget {
  state = 'running';
  speakerTaken = false;
  become(state) {
    if (state === this.state) return;
    this.state = state;
    this.dispatchEvent(new Event('statechange'));
  }
  async resume() {
    await null;
    if (this.speakerTaken) throw new DOMException('Interrupted', 'InvalidStateError');
    this.become('running');
  }
  async suspend() {
    await null;
    this.become('suspended');
  }
}

const settled = () => new Promise((resolve) => setTimeout(resolve));

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

let context;
beforeEach(() => {
  setHidden(false);
  useSettings.setState({ muted: false });
  context = new Context();
  keepAwake(context);
});

test.each(['keydown', 'pointerup', 'focus'])(
  'after a call that held the speaker, %s brings the sound back',
  async (sign) => {
    context.speakerTaken = true;
    context.become('interrupted');
    await settled();
    context.speakerTaken = false;
    expect(context.state).toBe('interrupted');
    dispatchEvent(new Event(sign));
    await settled();
    expect(context.state).toBe('running');
  },
);

test('an interruption that ends in a hidden tab leaves it silent', async () => {
  setHidden(true);
  await settled();
  context.become('running');
  await settled();
  expect(context.state).toBe('suspended');
});

test('a tab hidden and shown before the context has answered ends up sounding', async () => {
  setHidden(true);
  setHidden(false);
  await settled();
  expect(context.state).toBe('running');
});

test('neither a gesture nor coming back to the tab undoes mute', async () => {
  useSettings.setState({ muted: true });
  await settled();
  setHidden(false);
  dispatchEvent(new Event('keydown'));
  await settled();
  expect(context.state).toBe('suspended');
});
