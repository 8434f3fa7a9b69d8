import { useSettings } from '@/save/settings';
import { Cadence } from './Cadence';

/** Within a frame: gamepads are read, the rules step, then the scene or the chart draws, then the HUD reads the result. */
const ORDER = ['devices', 'rules', 'view', 'hud'] as const;

export type LoopTurn = (typeof ORDER)[number];

/** `seconds` since the last frame; `now` is on the clock of `performance.now()` and of input events. */
export type FrameListener = (seconds: number, now: number) => void;

/** One tick of the display. It `isDue` a frame unless the display is faster than the game needs. */
export interface Tick {
  now: number;
  /** Since the last, by the display's own clock. */
  gapMs: number;
  isDue: boolean;
}

/** After a longer stall the game carries on from where it was, so that a fish is not lost unseen. */
const LONGEST_FRAME = 0.5;

let listeners: { turn: LoopTurn; listen: FrameListener; hasThrown: boolean }[] = [];
let mayShow: ((tick: Tick) => boolean) | null = null;
let cadence = new Cadence();
let request = 0;
let previous = 0;
let lastShown = 0;
let lastStamp: number | undefined;

const secondsBetween = (from: number, to: number): number => Math.min((to - from) / 1000, LONGEST_FRAME);

function decideToShow(now: number, stamp: number): boolean {
  const gapMs = Math.max(stamp - (lastStamp ?? stamp), 0);
  const isDue = cadence.isDue(gapMs) || useSettings.getState().frameRate === 'display';
  const shows = mayShow?.({ now, gapMs, isDue }) ?? isDue;
  lastStamp = stamp;
  if (shows) cadence.noteShown();
  return shows;
}

function frame(stamp: number): void {
  request = requestAnimationFrame(frame);
  const now = performance.now();
  const seconds = secondsBetween(previous, now);
  const unshownSeconds = secondsBetween(lastShown, now);
  const shows = decideToShow(now, stamp);
  previous = now;
  if (shows) lastShown = now;
  // Joining or leaving replaces the list, so it cannot shift under this frame.
  for (const entry of listeners) {
    const paints = entry.turn === 'view' || entry.turn === 'hud';
    if (paints && !shows) return;
    // One that throws must not cost the rest their turn, nor fill the console sixty times a second.
    try {
      entry.listen(paints ? unshownSeconds : seconds, now);
    } catch (error) {
      if (!entry.hasThrown) console.error(error);
      entry.hasThrown = true;
    }
  }
}

/** Until `signal` aborts, `gate` says on which ticks the view and the HUD have their turns. The rules have every one. */
export function gateFrames(gate: (tick: Tick) => boolean, signal: AbortSignal): void {
  mayShow = gate;
  signal.addEventListener('abort', () => mayShow === gate && (mayShow = null));
}

/** Joins the game's one animation loop, which runs only while something listens. Returns the way to leave. */
export function onFrame(turn: LoopTurn, listen: FrameListener): () => void {
  if (listeners.length === 0) {
    previous = lastShown = performance.now();
    lastStamp = undefined;
    cadence = new Cadence();
    request = requestAnimationFrame(frame);
  }
  const entry = { turn, listen, hasThrown: false };
  listeners = [...listeners, entry].sort((one, other) => ORDER.indexOf(one.turn) - ORDER.indexOf(other.turn));
  return () => {
    listeners = listeners.filter((each) => each !== entry);
    if (listeners.length === 0) cancelAnimationFrame(request);
  };
}
