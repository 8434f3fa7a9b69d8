import type { Move } from '@/catalogue/types';
import type { Fight } from '@/game/fight/types';
import { lerp, smoothstep } from '@/maths/scalar';
import { DRAG, LINE, REEL, STRAIN, THRASH } from '../sounds/tackle';
import { Drone } from '../synth/Drone';
import type { Synth } from '../synth/Synth';
import { ratioOf } from '../synth/units';

/** The tensions between which the line finds its voice, and between which it warns. */
const SINGS = { from: 22, to: 90, semitones: 8 };
const WARNS = { from: 68, to: 88 };
/** The handle turns more slowly under load. */
const REEL_PACE = { slack: 1.25, taut: 0.7 };
/** A run begins at full speed and tires. */
const DRAG_PACE = { first: 1.3, last: 0.75 };
const LAG = { tackle: 0.03, water: 0.07 };

/** What is heard for as long as a fish is on: the reel, the drag, the line and the water. */
export class FightSounds {
  private readonly reel: Drone;
  private readonly drag: Drone;
  private readonly line: Drone;
  private readonly strain: Drone;
  private readonly thrash: { move: Move; drone: Drone }[];

  constructor(synth: Synth, out: AudioNode) {
    this.reel = new Drone(synth, REEL, out, LAG.tackle);
    this.drag = new Drone(synth, DRAG, out, LAG.tackle);
    this.line = new Drone(synth, LINE, out, LAG.tackle);
    this.strain = new Drone(synth, STRAIN, out, LAG.tackle);
    this.thrash = (Object.keys(THRASH) as Move[]).map((move) => ({
      move,
      drone: new Drone(synth, THRASH[move], out, LAG.water),
    }));
  }

  follow({ tension, reeling, beat, move, beatTime, beatLength }: Fight): void {
    const load = tension / 100;
    const moving = beat === 'move';
    const pitch = ratioOf(SINGS.semitones * load);
    this.reel.set(reeling ? 1 : 0, lerp(REEL_PACE.slack, REEL_PACE.taut, load));
    if (moving && move === 'run')
      this.drag.set(1, lerp(DRAG_PACE.first, DRAG_PACE.last, beatTime / beatLength));
    else this.drag.set(0, DRAG_PACE.first);
    this.line.set(smoothstep(SINGS.from, SINGS.to, tension), pitch);
    this.strain.set(smoothstep(WARNS.from, WARNS.to, tension), pitch);
    for (const thrash of this.thrash) thrash.drone.set(moving && move === thrash.move ? 1 : 0);
  }

  stop(): void {
    for (const drone of [this.reel, this.drag, this.line, this.strain]) drone.stop();
    for (const { drone } of this.thrash) drone.stop();
  }
}
