import { hasHandsFull } from '@/game/angler/types';
import { STEP } from '@/game/clock';
import { applyCommand } from '@/game/commands';
import { createWorld } from '@/game/createWorld';
import { cueOf } from '@/game/fight/moves';
import { fightOf, phaseOf } from '@/game/line/state';
import { step } from '@/game/step';
import type { Command, GameEvent, Input, Kit, World } from '@/game/world';
import { wrapAngle } from '@/maths/scalar';
import { InputQueue } from './input/InputQueue';
import { LakeView } from './view/LakeView';
import { headingToWatch } from './view/viewpoint';

/** How quickly the view comes round behind her, as a share of the gap a second. */
const VIEW_SWING = { travelling: 0.9, standing: 1.6, fishing: 3.5 };
/** Keeps rounding from dropping a step that is due. */
const SLACK = 1e-9;

/** What the player is looking at. A fixed frame, which is the chart or reduced motion, keeps north up and skips climbs. */
export type Picture = 'movingCamera' | 'fixedFrame';

/** One world, and the clock that steps it at the same pace whatever the frame rate. */
export class Session {
  world: World;
  kit: Kit;
  readonly queue = new InputQueue();
  readonly view: LakeView = new LakeView(this);
  /** The heading that is up the screen. Steering is relative to it. */
  viewHeading = 0;
  private readonly input: Input = { steer: { x: 0, z: 0 }, side: 0, button: false, command: null };
  private readonly listeners = new Set<(event: GameEvent) => void>();
  private picture: Picture = 'fixedFrame';
  private seed: number;
  private owed = 0;
  private wasDown = false;
  private latched = false;

  constructor(tier: number, seed: number, kit: Kit) {
    this.seed = seed;
    this.kit = kit;
    this.world = createWorld(tier, seed, kit);
  }

  /** How far the clock has run past the latest step, from 0 to 1. */
  get blend(): number {
    return Math.max(this.owed / STEP, 0);
  }

  /** The world's time as a view should draw it. */
  get time(): number {
    return this.world.time + (this.blend - 1) * STEP;
  }

  showThrough(picture: Picture): void {
    this.picture = picture;
  }

  /** Puts the view behind the angler at once. */
  faceAngler(): void {
    if (this.picture === 'movingCamera') this.viewHeading = this.world.angler.heading;
  }

  onEvent(listener: (event: GameEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  enterWater(tier: number): void {
    this.world = createWorld(tier, ++this.seed, this.kit, this.world);
    this.viewHeading = 0;
  }

  /**
   * How the button stands as a descent, a bite or a fight is taken up again. With Toggle the reel is as the player left it, and
   * the button gives whatever answer the cue asks for, since a press that only meant "go on" must not lose the fish.
   */
  resumeWith(button: 'up' | 'down' | 'pressed'): void {
    this.queue.button = this.wasDown = button !== 'up';
    if (button === 'up') return;
    const fight = fightOf(this.world);
    const cue = fight && cueOf(fight);
    this.latched = cue ? cue === 'hold' : button === 'down' || !this.latched;
  }

  /** Runs the steps that fall in the `seconds` up to `now`, which is in milliseconds. */
  advance(seconds: number, now: number): void {
    this.owed += seconds;
    this.input.skipsClimb = this.picture === 'fixedFrame';
    while (this.owed >= STEP - SLACK) {
      this.owed -= STEP;
      this.queue.advanceTo(now - this.owed * 1000);
      this.readInput();
      step(this.world, this.input, this.kit);
      this.turnView();
      if (this.world.events.length > 0) this.report(this.world.events);
    }
  }

  /** Applies a command at once, for a dialog behind which the clock has stopped. */
  perform(command: Command): void {
    this.world.events.length = 0;
    applyCommand(this.world, command, this.kit);
    this.report(this.world.events);
  }

  /** Each listener hears the whole step before the next hears any. The save is first, so no view's fault can cost a catch. */
  private report(events: readonly GameEvent[]): void {
    for (const listener of this.listeners) for (const event of events) listener(event);
  }

  private readInput(): void {
    const { stick, button, command } = this.queue;
    const sin = Math.sin(this.viewHeading);
    const cos = Math.cos(this.viewHeading);
    this.input.steer.x = stick.x * cos + stick.y * sin;
    this.input.steer.z = stick.x * sin - stick.y * cos;
    this.input.side = stick.x || this.queue.side;
    this.input.button = this.kit.toggles ? this.toggle(button) : button;
    this.input.command = command;
  }

  /** In a fight, each press starts or stops the reel. However the hook was set, that leaves it running. */
  private toggle(down: boolean): boolean {
    const { state, time } = this.world.line;
    if (state !== 'fighting') this.latched = down;
    else if (time === 0) this.latched = true;
    else if (down && !this.wasDown) this.latched = !this.latched;
    this.wasDown = down;
    return this.latched;
  }

  private turnView(): void {
    const { angler, skiff } = this.world;
    const phase = phaseOf(this.world);
    if (this.picture === 'fixedFrame') this.viewHeading = 0;
    // The view waits astern, clear of the rock, for the angler to come down.
    else if (angler.climb) this.viewHeading = skiff.heading;
    if (this.picture === 'fixedFrame' || hasHandsFull(angler)) return;
    const gap = wrapAngle(headingToWatch(this.world) - this.viewHeading);
    const steering = this.queue.stick.x !== 0 || this.queue.stick.y !== 0;
    const rate = phase === 'idle' ? VIEW_SWING.standing : VIEW_SWING.fishing;
    // By the sine, so that she can come straight toward the camera without it swinging round her.
    const swing = steering && phase === 'idle' ? Math.sin(gap) * VIEW_SWING.travelling : gap * rate;
    this.viewHeading = wrapAngle(this.viewHeading + swing * STEP);
  }
}
