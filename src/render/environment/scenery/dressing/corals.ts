import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { lerp, TAU } from '@/maths/scalar';
import { addSheet, type Paint, type SceneryBuilder, sceneryBuilder } from '../shapes/sheets';
import { point, tube } from '../shapes/sweep';

/** Corals are modelled white and about a metre tall, and are tinted where they are planted. */
const CORAL: Paint = { colour: [0.6, 0.6, 0.6], figure: 1 };
/** Corners round a table's plate or along a fan's edge. */
const RIM_POINTS = 10;

// Lengths are in metres and angles in radians. Each coral glows toward its growing edge.
const BRAIN = { radius: 0.55, lobes: 0.05, dome: 1.75, lift: 0.1, glow: 1.1 };
/** Plates climb round a stem, each narrower than the one below. */
const TABLE = { plates: 3, offStem: 0.3, turn: 2.3, lowest: 0.3, rise: 0.25 };
const PLATE = { radius: 0.62, narrowing: 0.12, dish: 0.2, glow: 1.3 };
/** Antlers spiral outward, and the outer ones are shorter. */
const STAGHORN = { antlers: 9, turn: 2.4, splay: 0.15, widening: 0.07, droop: 0.4, radius: 0.06, glow: 2.8 };
const ANTLER = {
  elbowOut: 0.65,
  elbowUp: 0.35,
  tipTurn: 0.3,
  tineOut: 1.15,
  tineTurn: 0.45,
  tineBelow: 0.15,
};
const FAN = { halfAngle: 1.1, width: 0.75, lean: 0.45, ripple: 0.12, ripples: 5, glow: 1.3, sway: 0.07 };

const around = (radius: number, angle: number, y: number): Vector3 =>
  point(0, 0, 0).setFromCylindricalCoords(radius, angle, y);

function createBrain(): SceneryBuilder {
  const brain = sceneryBuilder();
  addSheet(brain, 9, 3, CORAL, (vertex, u, v) => {
    const { at } = vertex;
    const radius = BRAIN.radius + BRAIN.lobes * Math.sin(u * TAU * 2);
    at.setFromSphericalCoords(radius, (1 - v) * BRAIN.dome, u * TAU).y += BRAIN.lift;
    vertex.grain.set(at.x, at.z).multiplyScalar(1 + 0.6 * (1 - v));
    vertex.glow = BRAIN.glow * v;
  });
  return brain;
}

function createTable(random: Random): SceneryBuilder {
  const table = sceneryBuilder();
  for (let plate = 0; plate < TABLE.plates; plate++) {
    const centre = around(TABLE.offStem, plate * TABLE.turn, TABLE.lowest + plate * TABLE.rise);
    const radius = PLATE.radius - plate * PLATE.narrowing;
    const rim = Array.from({ length: RIM_POINTS }, () => radius * random.between(0.82, 1.1));
    addSheet(table, RIM_POINTS, 1, { ...CORAL, figure: 0.5 }, (vertex, u, v) => {
      const reach = rim[Math.round(u * RIM_POINTS) % RIM_POINTS] * (1 - v);
      const { x, z } = vertex.at.copy(around(reach, u * TAU, -PLATE.dish * v)).add(centre);
      vertex.grain.set(x + plate, z).multiplyScalar(1.5);
      vertex.colour.multiplyScalar(1 - 0.9 * v);
      vertex.glow = PLATE.glow * (1 - v);
    });
  }
  return table;
}

function createStaghorn(random: Random): SceneryBuilder {
  const staghorn = sceneryBuilder();
  const branch = (...path: Vector3[]): void =>
    tube(
      staghorn,
      { ...CORAL, figure: 0.1 },
      {
        path,
        radius: (v) => (v === 1 ? 0 : STAGHORN.radius),
        sides: 3,
        touchUp: (vertex) => (vertex.glow = STAGHORN.glow * vertex.at.y ** 2),
      },
    );
  for (let antler = 0; antler < STAGHORN.antlers; antler++) {
    const angle = antler * STAGHORN.turn;
    const splay = STAGHORN.splay + antler * STAGHORN.widening;
    const height = random.between(0.8, 1.1) - splay * STAGHORN.droop;
    const elbow = around(splay * ANTLER.elbowOut, angle, ANTLER.elbowUp);
    branch(point(0, 0, 0), elbow, around(splay, angle + ANTLER.tipTurn, height));
    branch(elbow, around(splay * ANTLER.tineOut, angle - ANTLER.tineTurn, height - ANTLER.tineBelow));
  }
  return staghorn;
}

function createFan(random: Random): SceneryBuilder {
  const fan = sceneryBuilder();
  const rim = Array.from({ length: RIM_POINTS }, () => random.between(0.85, 1.1));
  addSheet(fan, RIM_POINTS - 1, 1, CORAL, (vertex, u, v) => {
    const angle = lerp(-FAN.halfAngle, FAN.halfAngle, u);
    const reach = rim[Math.round(u * (RIM_POINTS - 1))] * v;
    const lean = FAN.lean + FAN.ripple * Math.sin(angle * FAN.ripples);
    vertex.at.set(FAN.width * Math.sin(angle), Math.cos(angle), lean).multiplyScalar(reach);
    vertex.grain.set(vertex.at.x * 1.3, vertex.at.y * 0.55);
    vertex.glow = FAN.glow * v;
    vertex.sway = FAN.sway * v;
  });
  return fan;
}

export const createCorals = (random: Random): SceneryBuilder[] => [
  createBrain(),
  createTable(random),
  createStaghorn(random),
  createFan(random),
];
