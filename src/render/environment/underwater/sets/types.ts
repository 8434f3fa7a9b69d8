import type { Vector3 } from 'three';
import type { Paint, Vertex } from '@/render/environment/scenery/shapes/sheets';
import type { Form, Lie, Obstacle } from '@/waters/types';
import type { Plot } from '../kit/Plot';

/** A long piece of work may be a generator, and `yield` between its parts to let a frame be drawn. */
export type Work = void | Iterable<void>;

/** Its `figure` is the gravel's tiles to the metre. */
export interface BedPaint extends Paint {
  /** From 0, all gravel, to 1, all sand or mud. */
  fine: number;
  /** May change a vertex's colour, glow and grain (how fine it is, and how much is bare rock), but not its place. */
  touchUp?: (vertex: Vertex, normal: Vector3) => void;
}

/** Everything that stands in one water, below the surface. */
export interface DeepSet {
  bed: BedPaint;
  /** For cliffs in the bed, and for what carries each rock down to it. */
  rock: Paint;
  /** By the lie's id. */
  lies: Record<string, (plot: Plot, lie: Lie) => Work>;
  atLarge?: (plot: Plot) => Work;
  /** In place of the kit's own way of carrying these down. */
  forms?: Partial<Record<Form, (plot: Plot, obstacle: Obstacle) => Work>>;
  dock?: (plot: Plot) => Work;
}
