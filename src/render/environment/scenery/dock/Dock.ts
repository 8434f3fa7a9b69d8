import { Group, Vector3 } from 'three';
import { Random } from '@/maths/random';
import { LANTERN_ABOVE_DECK, lakeUniforms } from '@/render/environment/lake/lakeMaterial';
import type { Quality } from '@/render/core/quality';
import { cratesOn } from '@/waters/docks';
import type { Water } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';
import { meshOf } from '../materials';
import { addCopy, sceneryBuilder } from '../shapes/sheets';
import { createCrate } from './crate';
import { addLantern } from './lantern';
import { addPier } from './pier';
import { addRaft } from './raft';
import { addDeck } from './timbers';

/** A pier, or a raft that rides the waves, with its two crates and two lanterns. */
export class Dock {
  readonly root = new Group();
  /** Where each flame is, from the middle of the dock. */
  private readonly flames: Vector3[];

  constructor(
    private readonly water: Water,
    quality: Quality,
  ) {
    const { dock } = water;
    const random = new Random(water.tier);
    const [timber, halos] = [sceneryBuilder(), sceneryBuilder()];
    const outward = Math.sign(dock.x);
    addDeck(timber, random, dock);
    if (dock.kind === 'pier') addPier(timber, random, water);
    else addRaft(timber, random, dock);
    for (const { x, z, size, heading } of cratesOn(dock))
      addCopy(timber, createCrate(random), { x, y: dock.deckHeight, z, scale: size, turn: -heading });
    this.flames = dock.lanterns.map(({ x, z }) => new Vector3(x, dock.deckHeight + LANTERN_ABOVE_DECK, z));
    for (const flame of this.flames)
      addLantern(timber, halos, random, flame, dock.x - (outward * dock.width) / 2);

    // Built in place, but pivoted on its middle, so that a raft can pitch and roll.
    const middle = this.root.position.set(dock.x, 0, (dock.fromZ + dock.toZ) / 2);
    this.root.name = dock.kind;
    this.root.add(meshOf('dock', timber, quality), meshOf('dockHalos', halos, quality));
    for (const part of this.root.children) part.position.sub(middle);
    for (const flame of this.flames) flame.sub(middle);
  }

  update(time: number): void {
    const { water, root } = this;
    const { kind, x, width, fromZ, toZ } = water.dock;
    if (kind !== 'raft') return;
    const fore = surfaceHeight(water, x, fromZ, time);
    const aft = surfaceHeight(water, x, toZ, time);
    const left = surfaceHeight(water, x - width / 2, root.position.z, time);
    const right = surfaceHeight(water, x + width / 2, root.position.z, time);
    root.position.y = (fore + aft + left + right) / 4;
    root.rotation.set(Math.atan2(fore - aft, toZ - fromZ), 0, Math.atan2(right - left, width));
    // The light goes with the lanterns.
    for (let i = 0; i < this.flames.length; i++) {
      lakeUniforms.uLanterns.value[i]
        .copy(this.flames[i])
        .applyQuaternion(root.quaternion)
        .add(root.position);
    }
  }
}
