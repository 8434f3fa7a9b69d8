import { cueOf } from '@/game/fight/moves';
import type { Fight } from '@/game/fight/types';
import { boutOf } from '@/game/leviathan/Midnight';
import { descentOf, fightOf, phaseOf } from '@/game/line/state';
import { clamp } from '@/maths/scalar';
import type { Game } from '../Game';
import { isCountingIn } from '../stores/countIn';
import { toldMoveOf } from './toldMove';

/** Pixels of slide at which the lure begins to swim, at which it swims fastest, and at which the angler leans. */
const SLIDE = { dead: 14, full: 30, leans: 28 };
/** A press that would be the wrong answer waits this long, in case it is only the start of a slide. */
const SLIDE_BEGINS_MS = 250;

/**
 * One thumb on the round button, with a line out. A slide swims the lure, or leans against a run or a dive. It cannot both
 * slide and let go, so for the rest of that move the reel gives the move's own answer.
 */
export class Thumb {
  /** Where its slide is measured from. In a fight that is where it lay as the move was told, so drift never adds up. */
  private from: number;
  private lastX: number;
  private told: number | null;
  private isAnswering = false;
  /** What a slide last had the reel do against the Leviathan, or null while there is none. */
  private answered: boolean | null = null;
  private waitingSince: number | null = null;

  /** `press` holds the button down, or lets it up. */
  constructor(
    private readonly game: Game,
    readonly id: number,
    private x: number,
    private readonly press: (down: boolean, at: number) => void,
  ) {
    this.from = this.lastX = x;
    this.told = toldMoveOf(game.session.world);
  }

  touch(at: number): void {
    const { world, kit } = this.game.session;
    const fight = fightOf(world);
    const mayBeWrong = kit.toggles || (fight !== null && cueOf(fight) === 'release');
    const maySlide = this.told !== null || boutOf(world) !== null;
    if (maySlide && mayBeWrong && !isCountingIn()) this.waitingSince = at;
    else this.press(true, at);
  }

  slideTo(x: number, at: number): void {
    const { session, controls } = this.game;
    this.x = x;
    if (fightOf(session.world)) return;
    const push = clamp((Math.abs(x - this.from) - SLIDE.dead) / (SLIDE.full - SLIDE.dead));
    controls.setSide('thumb', push && Math.sign(x - this.from) * push, at);
    // A thumb that slides before it has begun to wind only steers, or the lure could not be swum as it sinks.
    if (push > 0 && phaseOf(session.world) === 'casting' && !descentOf(session.world)?.winding)
      this.press(false, at);
  }

  /** For every frame. */
  follow(now: number): void {
    const { session, controls } = this.game;
    const fight = fightOf(session.world);
    if (!fight) return;
    if (boutOf(session.world)) return this.steer(fight, now);
    const told = toldMoveOf(session.world);
    if (told === null || told !== this.told) this.beginAfresh(now);
    const slid = told === null ? 0 : this.x - this.from;
    const side = Math.abs(slid) < SLIDE.leans ? 0 : Math.sign(slid);
    this.told = told;
    this.lastX = this.x;
    controls.setSide('thumb', side, now);
    if (side !== 0 && !this.isAnswering) this.answer(fight, now);
    if (told === null || now - (this.waitingSince ?? now) >= SLIDE_BEGINS_MS) this.endWait(now);
  }

  lift(at: number): void {
    this.endWait(at);
    this.game.controls.setSide('thumb', 0, at);
  }

  /** Against the Leviathan it may slide at any time. While it does, the reel answers each move and is otherwise let go. */
  private steer(fight: Fight, now: number): void {
    const slid = this.x - this.from;
    const side = Math.abs(slid) < SLIDE.leans ? 0 : Math.sign(slid);
    this.game.controls.setSide('thumb', side, now);
    if (side !== 0) this.waitingSince = null;
    else if (now - (this.waitingSince ?? now) >= SLIDE_BEGINS_MS) this.endWait(now);
    const answer = side === 0 ? null : cueOf(fight) === 'hold';
    if (answer === this.answered) return;
    this.answered = answer;
    if (answer !== null) this.setReel(fight, answer, now);
    else if (!this.game.session.kit.toggles) this.press(true, now);
  }

  private beginAfresh(now: number): void {
    if (this.isAnswering && !this.game.session.kit.toggles) this.press(true, now);
    this.isAnswering = false;
    this.from = this.lastX;
  }

  private answer(fight: Fight, now: number): void {
    this.isAnswering = true;
    this.waitingSince = null;
    this.setReel(fight, cueOf(fight) === 'hold', now);
  }

  private setReel(fight: Fight, reels: boolean, now: number): void {
    if (!this.game.session.kit.toggles) return this.press(reels, now);
    if (fight.reeling === reels) return;
    this.press(false, now);
    this.press(true, now);
  }

  private endWait(at: number): void {
    if (this.waitingSince !== null) this.press(true, at);
    this.waitingSince = null;
  }
}
