import { midnightOf } from '@/game/leviathan/Midnight';
import { fightOf, phaseOf } from '@/game/line/state';
import { pursuerOf } from '@/game/night/types';
import type { GameEvent, World } from '@/game/world';
import { clamp, lerp } from '@/maths/scalar';
import type { Settings } from '@/save/settings';
import { WATERS } from '../sounds/places';
import { ANCHOR, WAKE } from '../sounds/tackle';
import type { Soundscape } from '../Soundscape';
import { Drone } from '../synth/Drone';
import { Beckoning } from './Beckoning';
import { mannerOf, soundOf } from './cues';
import { DescentSounds } from './DescentSounds';
import { Dread } from './Dread';
import { FightSounds } from './FightSounds';
import { Underwater } from './Underwater';

/** In metres a second, the speed at which the wake is loudest. */
const WAKE_SPEED = 4;
const WAKE_PITCH = { slow: 0.75, fast: 1.15 };
const WAKE_LAG = 0.15;
/** What gentle dread takes off the night's sounds. */
const GENTLE_DB = -7;

/** Turns the world and its events into sound. It reads them and changes nothing. */
export class LakeSounds {
  private readonly soundscape: Soundscape;
  private readonly wake: Drone;
  private readonly dread: Dread;
  private readonly underwater: Underwater;
  private descent: DescentSounds | null = null;
  private fight: FightSounds | null = null;
  private beckoning: Beckoning | null = null;
  private isGentle = false;
  private anchored: boolean | null = null;

  constructor(soundscape: Soundscape) {
    const { synth, mixer } = soundscape;
    this.soundscape = soundscape;
    this.wake = new Drone(synth, WAKE, mixer.effects, WAKE_LAG);
    this.dread = new Dread(synth, mixer.ambience, mixer.effects);
    this.underwater = new Underwater(soundscape);
  }

  hear(event: GameEvent, world: World): void {
    const manner = mannerOf(event, world, this.soundscape.synth.random.next());
    const isSoftened = this.isGentle && (event.kind === 'omen' || event.kind === 'striking');
    this.soundscape.play(soundOf(event), isSoftened ? { ...manner, db: GENTLE_DB } : manner);
  }

  /** For every frame. While the game is paused, only the place and the dread go on. */
  follow(world: World, dread: Settings['dread'], paused: boolean): void {
    const { water, angler, skiff, outing, line } = world;
    const [phase, fight, midnight] = [phaseOf(world), fightOf(world), midnightOf(world)];
    const { soundscape } = this;
    soundscape.enter(WATERS[water.id]);
    soundscape.score.hush(phase === 'bite' || phase === 'fighting' || Boolean(midnight));
    this.isGentle = dread === 'reduced';
    this.dread.follow(outing.sanity, dread);
    this.dread.followShadow(paused ? null : (pursuerOf(world.night)?.nearness ?? null), dread);
    this.underwater.follow(world);

    const pace = paused ? 0 : clamp((midnight?.bout?.speed ?? Math.abs(angler.speed)) / WAKE_SPEED);
    this.wake.set(Math.sqrt(pace), lerp(WAKE_PITCH.slow, WAKE_PITCH.fast, pace));
    if (skiff.anchored && this.anchored === false) soundscape.play(ANCHOR);
    this.anchored = skiff.anchored;

    if (line.state === 'sinking' && !paused) {
      this.descent ??= new DescentSounds(soundscape.synth, soundscape.mixer.effects);
      this.descent.follow(line.descent);
    } else this.endDescent();

    if (!fight || phase !== 'fighting' || paused) return this.endFight();
    this.fight ??= new FightSounds(soundscape.synth, soundscape.mixer.effects);
    this.fight.follow(fight);
    if (!midnight?.bout) return;
    this.beckoning ??= new Beckoning(soundscape.synth, soundscape.mixer.effects);
    this.beckoning.follow(midnight.bout.wanted);
  }

  stop(): void {
    this.endFight();
    this.endDescent();
    this.underwater.stop();
    this.wake.stop();
    this.dread.stop();
    this.soundscape.score.hush(false);
  }

  private endDescent(): void {
    this.descent?.stop();
    this.descent = null;
  }

  private endFight(): void {
    this.fight?.stop();
    this.beckoning?.stop();
    this.fight = this.beckoning = null;
  }
}
