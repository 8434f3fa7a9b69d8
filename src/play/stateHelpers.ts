import * as v from 'valibot';
import type { Appetite } from '@/catalogue/types';
import type { ClimbStage } from '@/game/altars/types';
import { placeAngler } from '@/game/angler/placement';
import { hasHandsFull } from '@/game/angler/types';
import { LOSS_KINDS, type LossKind } from '@/game/fight/loss';
import { cueOf, type Answer } from '@/game/fight/moves';
import { limitOf } from '@/game/fight/tension';
import type { Side } from '@/game/fight/types';
import { depthAt } from '@/game/leviathan/depths';
import { midnightOf } from '@/game/leviathan/Midnight';
import type { Act, MidnightStage } from '@/game/leviathan/types';
import { cast } from '@/game/line/cast';
import { catchOf, descentOf, fightOf, phaseOf, stow } from '@/game/line/state';
import type { Phase, Stage } from '@/game/line/types';
import { depthLabelOf, FULL_SANITY } from '@/game/night/outing';
import { distance } from '@/game/space/body';
import { isInCutscene } from '@/game/world';
import { clamp, TAU } from '@/maths/scalar';
import { useProgress } from '@/save/progress';
import { trueDepthOf } from '@/waters/column';
import type { Session } from './Session';
import { countInSeconds } from './stores/countIn';
import { isHeld } from './stores/pause';
import { viewpointIn } from './view/bout';
import { holdOf, type HoldKind } from './view/hold';
import { publishHud } from './view/hud';
import { viewpointOf, type Viewpoint } from './view/viewpoint';

/** Outside scripts rely on this shape: add to it, but never rename or remove. */
export interface GameState {
  phase: Phase;
  /** A menu is open, or the player is away. It is false during the count that follows. */
  paused: boolean;
  /** Seconds for which a resumed bite or fight will still wait, unless a press comes first. Otherwise 0. */
  resumesIn: number;
  casting: boolean;
  tier: number;
  player: { x: number; z: number; heading: number; stance: string };
  score: number;
  points: number;
  sanity: number;
  depthLabel: string;
  normalCount: number;
  cursedCount: number;
  fishCount: number;
  fish: {
    species: string;
    x: number;
    z: number;
    cursed: boolean;
    depthM: number;
    lengthCm: number;
    picky: boolean;
  }[];
  view: Viewpoint;
  lies: { id: string; name: string; x: number; z: number }[];
  /** Set from the splash until the strike. */
  lure: null | {
    x: number;
    z: number;
    depthM: number;
    action: Appetite;
    attending: null | { species: string; stage: Stage };
  };
  hooked: null | {
    species: string;
    cursed: boolean;
    stamina: number;
    tension: number;
    cue: Answer | null;
    x: number;
    z: number;
    depthM: number;
    /** The hypotenuse of the level distance and the true depth. */
    lineM: number;
    /** 100, or what a soft mouth will bear. */
    limit: number;
    /** The way that a run or a dive is going, from its tell onward: -1 is the screen's left. */
    heading: Side | 0;
    coverSide: Side;
  };
  landed: null | { species: string; lengthCm: number; weightKg: number; hold: HoldKind };
  lastLoss: LossKind | null;
  /** This water's altar. */
  altar: null | { x: number; z: number; awake: boolean };
  climb: ClimbStage | null;
  midnight: null | {
    stage: MidnightStage;
    round: number;
    guardiansLeft: number;
    /** What is going on while the Leviathan is on the line, and the way that she should lean. */
    act: Act | null;
    lean: Side | 0;
  };
}

declare global {
  interface Window {
    getGameState?: () => GameState;
    setGameState?: (patch: unknown) => void;
  }
}

export function getGameState(session: Session): GameState {
  const { angler, lure, outing, shoal, water, lastLoss } = session.world;
  const phase = phaseOf(session.world);
  const fight = fightOf(session.world);
  const midnight = midnightOf(session.world);
  const descent = descentOf(session.world);
  const landed = catchOf(session.world);
  const metresAt = (depth: number): number => trueDepthOf(water, Math.max(depth, 0));
  const bout = midnight?.bout;
  const hookedM = bout ? depthAt(bout.passing) : metresAt(lure.depth);
  return {
    phase,
    paused: isHeld(),
    resumesIn: countInSeconds(),
    casting: phase === 'casting',
    tier: water.tier,
    player: { x: angler.x, z: angler.z, heading: angler.heading, stance: angler.stance },
    ...outing,
    points: useProgress.getState().progress.points,
    depthLabel: depthLabelOf(outing, water.tier),
    fishCount: shoal.length,
    fish: shoal.map(({ species, x, z, cursed, depth, lengthCm, picky }) => ({
      species: species.id,
      x,
      z,
      cursed,
      depthM: metresAt(depth),
      lengthCm,
      picky,
    })),
    view: bout ? viewpointIn(bout) : viewpointOf(session.world),
    lies: water.lies.map((lie) => ({ ...lie })),
    lure: descent && {
      x: lure.x,
      z: lure.z,
      depthM: metresAt(lure.depth),
      action: descent.action,
      attending: descent.attention && {
        species: descent.attention.fish.species.id,
        stage: descent.attention.stage,
      },
    },
    hooked: fight && {
      species: fight.fish.species.id,
      cursed: fight.fish.cursed,
      stamina: fight.stamina,
      tension: fight.tension,
      cue: cueOf(fight),
      x: lure.x,
      z: lure.z,
      depthM: hookedM,
      lineM: Math.hypot(distance(angler, lure), hookedM),
      limit: limitOf(fight),
      heading: fight.heading,
      // The Leviathan has no cover, and never has a heading.
      coverSide: fight.course?.cover.side ?? 1,
    },
    landed: landed && {
      species: landed.species.id,
      lengthCm: landed.lengthCm,
      weightKg: landed.weightKg,
      hold: holdOf(landed),
    },
    lastLoss: lastLoss && LOSS_KINDS[lastLoss],
    altar: water.altar
      ? { x: water.altar.x, z: water.altar.z, awake: session.kit.altars.has(water.tier) }
      : null,
    climb: angler.climb && angler.climb.stage,
    midnight: midnight && {
      stage: midnight.stage,
      round: midnight.round,
      guardiansLeft: midnight.guardians.length,
      act: bout?.act ?? null,
      lean: bout?.wanted ?? 0,
    },
  };
}

const MUST_BE_NUMBER = 'must be a finite number';
const amount = v.optional(v.pipe(v.number(MUST_BE_NUMBER), v.finite(MUST_BE_NUMBER)));
const patchSchema = v.object(
  {
    player: v.optional(v.object({ x: amount, z: amount, heading: amount }, 'must be an object')),
    score: amount,
    sanity: amount,
    casting: v.optional(v.boolean('must be true or false')),
  },
  'must be an object',
);

function setCasting(session: Session, casting: boolean): void {
  const { angler } = session.world;
  const phase = phaseOf(session.world);
  const waiting = phase === 'casting' || phase === 'bite';
  if (casting === waiting) return;
  if (phase === 'fighting' || hasHandsFull(angler) || isInCutscene(session.world)) {
    return console.warn(
      'setGameState: she cannot cast during a fight or a climb, or while the Leviathan comes or goes.',
    );
  }
  stow(session.world);
  if (casting) cast(session.world, session.kit);
}

/** Values out of range are clamped. A value of the wrong kind is refused by name, and nothing changes. */
export function setGameState(session: Session, patch: unknown): void {
  const parsed = v.safeParse(patchSchema, patch);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    console.warn(
      `setGameState: ${v.getDotPath(issue) ?? 'the patch'} ${issue.message}. Nothing was changed.`,
    );
    return;
  }
  const { player, score, sanity, casting } = parsed.output;
  const { angler, outing } = session.world;
  if (player) {
    const { x = angler.x, z = angler.z, heading = angler.heading } = player;
    placeAngler(session.world, { x, z, heading: heading % TAU });
    session.faceAngler();
  }
  if (score !== undefined) outing.score = clamp(Math.round(score), 0, Number.MAX_SAFE_INTEGER);
  if (sanity !== undefined) outing.sanity = clamp(sanity, 0, FULL_SANITY);
  if (casting !== undefined) setCasting(session, casting);
  publishHud(session);
}
