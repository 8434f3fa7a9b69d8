import type { Random } from '@/maths/random';
import { lerp, TAU } from '@/maths/scalar';
import { Builder, type Paint } from '../shapes/Builder';
import { point, tube } from '../shapes/sweep';

/** Corals are modelled white and about a metre tall, and are tinted where they are planted. */
const CORAL: Paint = { colour: [0.6, 0.6, 0.6], figure: 1 };

function createBrain(): Builder {
  const brain = new Builder();
  brain.sheet(9, 3, CORAL, (vertex, u, v) => {
    const { at } = vertex;
    at.setFromSphericalCoords(0.55 + 0.05 * Math.sin(u * TAU * 2), (1 - v) * 1.75, u * TAU).y += 0.1;
    vertex.grain.set(at.x, at.z).multiplyScalar(1 + 0.6 * (1 - v));
    vertex.glow = lerp(0, 1.1, v);
  });
  return brain;
}

function createTable(random: Random): Builder {
  const table = new Builder();
  for (let tier = 0; tier < 3; tier++) {
    const centre = point(0, 0, 0).setFromCylindricalCoords(0.3, tier * 2.3, 0.3 + tier * 0.25);
    const rim = Array.from({ length: 10 }, () => (0.62 - tier * 0.12) * random.between(0.82, 1.1));
    table.sheet(rim.length, 1, { ...CORAL, figure: 0.5 }, (vertex, u, v) => {
      const reach = rim[Math.round(u * rim.length) % rim.length] * (1 - v);
      const { x, z } = vertex.at.setFromCylindricalCoords(reach, u * TAU, -0.2 * v).add(centre);
      vertex.grain.set(x + tier, z).multiplyScalar(1.5);
      vertex.colour.multiplyScalar(1 - 0.9 * v);
      vertex.glow = 1.3 * (1 - v);
    });
  }
  return table;
}

function createStaghorn(random: Random): Builder {
  const staghorn = new Builder();
  for (let antler = 0; antler < 9; antler++) {
    const splay = 0.15 + antler * 0.07;
    const elbow = point(0, 0, 0).setFromCylindricalCoords(splay * 0.65, antler * 2.4, 0.35);
    const tip = point(0, 0, 0).setFromCylindricalCoords(
      splay,
      antler * 2.4 + 0.3,
      random.between(0.8, 1.1) - splay * 0.4,
    );
    const tine = point(0, 0, 0).setFromCylindricalCoords(splay * 1.15, antler * 2.4 - 0.45, tip.y - 0.15);
    for (const path of [
      [point(0, 0, 0), elbow, tip],
      [elbow, tine],
    ]) {
      tube(
        staghorn,
        { ...CORAL, figure: 0.1 },
        {
          path,
          radius: (v) => (v === 1 ? 0 : 0.06),
          sides: 3,
          touchUp: (vertex) => (vertex.glow = 2.8 * vertex.at.y ** 2),
        },
      );
    }
  }
  return staghorn;
}

function createFan(random: Random): Builder {
  const fan = new Builder();
  const rim = Array.from({ length: 10 }, () => random.between(0.85, 1.1));
  fan.sheet(rim.length - 1, 1, CORAL, (vertex, u, v) => {
    const angle = lerp(-1.1, 1.1, u);
    const reach = rim[Math.round(u * (rim.length - 1))] * v;
    vertex.at.set(
      0.75 * reach * Math.sin(angle),
      reach * Math.cos(angle),
      reach * (0.45 + 0.12 * Math.sin(angle * 5)),
    );
    vertex.grain.set(vertex.at.x * 1.3, vertex.at.y * 0.55);
    vertex.glow = 1.3 * v;
    vertex.sway = 0.07 * v;
  });
  return fan;
}

export const createCorals = (random: Random): Builder[] => [
  createBrain(),
  createTable(random),
  createStaghorn(random),
  createFan(random),
];
