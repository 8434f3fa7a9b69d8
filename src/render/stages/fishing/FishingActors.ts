import { Group, type PerspectiveCamera } from 'three';
import type { Session } from '@/play/Session';
import { wisp } from '@/play/wisp';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { Quality } from '@/render/core/quality';
import type { Director } from './HeroineCues';
import { Shoal } from './Shoal';
import { Tokens } from './SurfaceMarkers';
import { Trophy } from './CatchDisplay';
import type { Viewing } from '@/render/core/FrameOptions';
import { WispLight } from './WispLight';

/** Those who are in every water: she, the Wisp, and the fish with their marks. She is borrowed, and not under `root`. */
export class Company {
  readonly root = new Group();
  /** At 1, all but the Leviathan's guardians have fled. */
  awe = 0;
  private readonly shoal: Shoal;
  private readonly trophy: Trophy;
  private readonly tokens = new Tokens();
  private readonly wisp = new WispLight();

  constructor(
    private readonly session: Session,
    private readonly director: Director,
    private readonly heroine: Heroine,
    quality: Quality,
  ) {
    this.shoal = new Shoal(quality);
    this.trophy = new Trophy(quality);
    this.root.add(this.shoal.root, this.tokens.root, this.wisp.root, this.trophy.root);
  }

  /** Has the fish built, ahead of the first frame. */
  muster(): void {
    this.shoal.muster(this.session.world.shoal);
  }

  update(camera: PerspectiveCamera, seconds: number, viewing: Viewing): void {
    const { session, heroine, director } = this;
    this.shoal.update(session, seconds, this.awe, camera, viewing.height * viewing.pixelRatio);
    heroine.setRod(viewing.rod);
    heroine.update(director.cue, camera, seconds);
    this.tokens.update(session, viewing.height);
    this.wisp.update(wisp, viewing.still ? 0 : session.time);
    this.trophy.update(camera, session, director.hook, seconds, viewing.still);
  }

  dispose(): void {
    for (const part of [this.shoal, this.tokens, this.wisp, this.trophy]) part.dispose();
  }
}
