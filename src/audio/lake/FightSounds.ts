import type { Move } from '@/catalogue/types';
import { limitOf } from '@/game/fight/tension';
import type { Fight } from '@/game/fight/types';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { DRAG, GEARS, LINE, REEL, STRAIN, THRASH } from '../sounds/tackle';
import { Drone } from '../synth/Drone';
import type { Synth } from '../synth/Synth';
import { ratioOf } from '../synth/units';
import { WIDEST_PAN } from './cues';

/** The shares of the limit between which the line finds its voice, and between which it warns. */
const SINGS = { from: 0.22, to: 0.9, semitones: 8 };
const WARNS = { from: 0.68, to: 0.88 };
/** The handle turns more slowly under load, and the reel's pitch falls with it. */
const REEL_PACE = { slack: 1.25, taut: 0.7 };
/** Scene metres a second of line leaving the reel: first heard, at full voice, and at its highest pitch. */
const TEARING = { from: 0.15, loud: 1.2, fastest: 9 };
const DRAG_PACE = { slow: 0.6, fast: 2.4 };
const LAG = { tackle: 0.03, water: 0.07 };

/** What is heard for as long as a fish is on: the reel, the drag, the line and the water. */
export class FightSounds {
  private readonly reel: Drone;
  private readonly drag: Drone;
  private readonly line: Drone;
  private readonly strain: Drone;
  private readonly thrash: { move: Move; drone: Drone }[];
  /** A run or a dive is heard from the side to which it goes. */
  private readonly side: StereoPannerNode;
  private heading = 0;

  constructor(synth: Synth, out: AudioNode) {
    this.side = new StereoPannerNode(synth.context);
    this.side.connect(out);
    this.reel = new Drone(synth, [...REEL, ...GEARS], out, LAG.tackle);
    this.drag = new Drone(synth, DRAG, this.side, LAG.tackle);
    this.line = new Drone(synth, LINE, out, LAG.tackle);
    this.strain = new Drone(synth, STRAIN, out, LAG.tackle);
    this.thrash = (Object.keys(THRASH) as Move[]).map((move) => ({
      move,
      drone: new Drone(synth, THRASH[move], this.side, LAG.water),
    }));
  }

  follow(fight: Fight): void {
    const { tension, reeling, beat, move, heading, payingOut } = fight;
    const load = tension / limitOf(fight);
    const moving = beat === 'move';
    const pitch = ratioOf(SINGS.semitones * clamp(load));
    const dragPace = lerp(DRAG_PACE.slow, DRAG_PACE.fast, clamp(payingOut / TEARING.fastest));
    this.reel.set(reeling ? 1 : 0, lerp(REEL_PACE.slack, REEL_PACE.taut, clamp(load)));
    this.drag.set(smoothstep(TEARING.from, TEARING.loud, payingOut), dragPace);
    this.line.set(smoothstep(SINGS.from, SINGS.to, load), pitch);
    this.strain.set(smoothstep(WARNS.from, WARNS.to, load), pitch);
    for (const thrash of this.thrash) thrash.drone.set(moving && move === thrash.move ? 1 : 0);
    if (heading === this.heading) return;
    this.heading = heading;
    this.side.pan.setTargetAtTime(heading * WIDEST_PAN, this.side.context.currentTime, LAG.water);
  }

  stop(): void {
    for (const drone of [this.reel, this.drag, this.line, this.strain]) drone.stop();
    for (const { drone } of this.thrash) drone.stop();
  }
}
