import { limitOf } from '@/game/fight/tension';
import type { Fight } from '@/game/fight/types';
import { fightOf } from '@/game/line/state';
import type { Omen } from '@/game/night/types';
import type { GameEvent } from '@/game/world';
import { lerp, smoothstep } from '@/maths/scalar';
import { useSettings } from '@/save/settings';
import { onFrame } from '../loop';
import type { Session } from '../Session';
import { isCountingIn } from '../stores/countIn';
import { isHeld } from '../stores/pause';
import { useInputDevice } from './inputDevice';
import { currentPad } from './pad';

/** `heavy` and `light` are a pad's two motors, from 0 to 1. A phone can vary only the length. */
interface Buzz {
  ms: number;
  heavy: number;
  light: number;
}

const both = (ms: number, strength: number): Buzz => ({ ms, heavy: strength, light: strength });

/** All that comes before a bite is far shorter than one. */
const BUZZES: Partial<Record<GameEvent['kind'], Buzz>> = {
  twitch: { ms: 6, heavy: 0, light: 0.1 },
  nip: { ms: 14, heavy: 0, light: 0.6 },
  noticed: { ms: 24, heavy: 0, light: 0.15 },
  refused: both(40, 0.2),
  bite: both(160, 0.9),
  tell: both(45, 0.4),
  thrash: both(30, 0.7),
  turned: both(90, 0.8),
  spared: both(140, 0.8),
  lost: both(200, 1),
  midnight: both(320, 0.6),
  striking: { ms: 300, heavy: 0.6, light: 0 },
  landed: both(120, 0.5),
};

/** A way to lean is one tick, which a pad gives in the motor on that side. */
function buzzOf(event: GameEvent): Buzz | undefined {
  if (event.kind === 'omen') return OMEN_BUZZES[event.omen];
  if (event.kind !== 'bout') return BUZZES[event.kind];
  if (event.news === 'told')
    return { ms: 30, heavy: event.side < 0 ? 0.5 : 0, light: event.side > 0 ? 0.7 : 0 };
  return event.news === 'blow' ? both(180, 1) : undefined;
}
/** A shape is not felt, and a phantom hardly. */
const OMEN_BUZZES: Partial<Record<Omen, Buzz>> = {
  knock: { ms: 70, heavy: 0.7, light: 0 },
  phantom: { ms: 10, heavy: 0, light: 0.2 },
  shadow: { ms: 420, heavy: 0.35, light: 0 },
};

/** The load is felt between these shares of the limit, and line that leaves the reel between these scene metres a second. */
const FELT = { load: [0.4, 1], payingOut: [0.5, 8] } as const;
/** At the least load and at the most. A phone ticks, longer and faster. A pad's pulses overlap, into one rumble. */
const PULSE = { phoneMs: [5, 24], everyMs: [320, 90], strength: [0.05, 0.55], overlapMs: 40 } as const;
/** The stillness after an event's buzz, by which it is told from the load. */
const SETTLE_MS = 120;

/** Shakes whichever device is in the player's hands, if it can. */
function shake({ ms, heavy, light }: Buzz, padMs = ms): void {
  if (useSettings.getState().vibration === 'off') return;
  const device = useInputDevice.getState();
  if (device === 'touch' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
  if (device !== 'gamepad') return;
  const effect = { duration: padMs, strongMagnitude: heavy, weakMagnitude: light };
  void currentPad()?.vibrationActuator?.playEffect('dual-rumble', effect);
}

/** Gives one pulse of the load, and returns the milliseconds until the next. */
function pulse(fight: Fight): number {
  const load = smoothstep(...FELT.load, fight.tension / limitOf(fight));
  const tearing = smoothstep(...FELT.payingOut, fight.payingOut);
  if (load + tearing === 0) return 0;
  const everyMs = lerp(...PULSE.everyMs, Math.max(load, tearing));
  const buzz = {
    ms: Math.round(lerp(...PULSE.phoneMs, load)),
    heavy: load && lerp(...PULSE.strength, load),
    light: tearing && lerp(...PULSE.strength, tearing),
  };
  shake(buzz, everyMs + PULSE.overlapMs);
  return everyMs;
}

/** Lets the player feel the game's events and the load on the line, until the returned function is called. */
export function vibrateWith(session: Session): () => void {
  let nextPulse = 0;
  const stops = [
    session.onEvent((event) => {
      const buzz = buzzOf(event);
      if (!buzz || (event.kind === 'lost' && event.cause === 'noBite')) return;
      shake(buzz);
      nextPulse = performance.now() + buzz.ms + SETTLE_MS;
    }),
    onFrame('hud', (_, now) => {
      const fight = fightOf(session.world);
      if (fight && now >= nextPulse && !isHeld() && !isCountingIn()) nextPulse = now + pulse(fight);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
