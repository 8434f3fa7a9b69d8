import type { PerspectiveCamera } from 'three';
import type { World } from '@/game/world';
import { ease } from '@/maths/scalar';
import { BelowShot } from './BelowShot';
import { BoutShot } from './BoutShot';
import { CameraPose } from './CameraPose';
import { ClimbShot } from './ClimbShot';
import { ColumnShot } from './ColumnShot';
import { FixedShot } from './FixedShot';
import { FollowShot } from './FollowShot';
import { HoldShot } from './HoldShot';
import { MidnightShot } from './MidnightShot';
import type { OverlayShot, Shot, ShotContext } from './Shot';
import { WaterlineShot } from './WaterlineShot';

export interface ShotList<Name extends string> {
  /** The base shot, which is always beneath the others. */
  moving: Shot;
  /** The base shot with reduced motion. */
  still: Shot;
  /** Each is blended over those before it. */
  overlays: Record<Name, OverlayShot>;
}

/** The lake's shots. To add one, write an `OverlayShot` and list it here. */
export const lakeShots = (): ShotList<
  'waterline' | 'below' | 'column' | 'midnight' | 'bout' | 'hold' | 'climb'
> => ({
  moving: new FollowShot(),
  still: new FixedShot(),
  overlays: {
    waterline: new WaterlineShot(),
    below: new BelowShot(),
    column: new ColumnShot(),
    midnight: new MidnightShot(),
    bout: new BoutShot(),
    hold: new HoldShot(),
    climb: new ClimbShot(),
  },
});

/** A damped weight never quite reaches 0. */
const LEAST_WEIGHT = 0.001;

interface Layer {
  name: string;
  shot: OverlayShot;
  weight: number;
}

const isShown = ({ weight }: Layer): boolean => weight > LEAST_WEIGHT;

/** The only thing that moves the lake's camera. It chooses among the shots, and blends their poses. */
export class CameraDirector<Name extends string> {
  private readonly picture = new CameraPose();
  private readonly layers: Layer[];
  private lastBase?: Shot;
  private lastWorld?: World;

  constructor(private readonly shots: ShotList<Name>) {
    this.layers = Object.entries<OverlayShot>(shots.overlays).map(([name, shot]) => ({
      name,
      shot,
      weight: 0,
    }));
  }

  /** How far an overlay has taken over, from 0 to 1. Its share of the picture is this, eased. */
  weightOf(name: Name): number {
    return this.layers.find((layer) => layer.name === name)?.weight ?? 0;
  }

  /** In the next frame, the base shot starts afresh. */
  cut(): void {
    this.lastBase = undefined;
  }

  /** Takes an overlay off the picture at once. */
  drop(name: Name): void {
    for (const layer of this.layers) if (layer.name === name) layer.weight = 0;
  }

  update(camera: PerspectiveCamera, context: ShotContext): void {
    const { still, view } = context;
    const base = still ? this.shots.still : this.shots.moving;
    // Coming back from an overlay is a cut anyway with reduced motion, so the base may as well reframe.
    const isCut = base !== this.lastBase || (still && this.layers.some(isShown));
    this.picture.copy(base.pose(context, isCut));
    for (const layer of this.layers) {
      if (view.world !== this.lastWorld) layer.weight = 0;
      this.overlay(layer, context);
    }
    this.lastBase = base;
    this.lastWorld = view.world;
    this.picture.applyTo(camera);
  }

  private overlay(layer: Layer, context: ShotContext): void {
    const { shot } = layer;
    const wasShown = isShown(layer);
    const { isWanted, fade } = shot.request(context, this.picture, wasShown);
    layer.weight = fade(layer.weight, Number(isWanted), context.still ? Infinity : context.seconds);
    if (!isShown(layer)) return;
    const pose = shot.pose(context, !wasShown);
    // A blend would let rounding from the shot beneath into a picture that must hold still.
    if (layer.weight === 1) this.picture.copy(pose);
    else if (shot.blend) shot.blend(this.picture, pose, ease(layer.weight));
    else this.picture.lerp(pose, ease(layer.weight));
  }
}
