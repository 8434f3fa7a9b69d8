import { Ray, Triangle, Vector3 } from 'three';

const CELL = 0.25;
const UP = new Vector3(0, 1, 0);

/** The triangles that are drawn for a stack, in the face's frame, filed by the columns of air that they cross. */
export function stoneOf({ root }) {
  const { index, attributes } = root.getObjectByName('stone').geometry;
  const columns = new Map();
  const cellOf = (metres) => Math.floor(metres / CELL);
  for (let corner = 0; corner < index.count; corner += 3) {
    const triangle = new Triangle().setFromAttributeAndIndices(
      attributes.position,
      ...index.array.subarray(corner, corner + 3),
    );
    const [xs, zs] = ['x', 'z'].map((axis) =>
      [triangle.a, triangle.b, triangle.c].map((each) => cellOf(each[axis])),
    );
    for (let x = Math.min(...xs); x <= Math.max(...xs); x++) {
      for (let z = Math.min(...zs); z <= Math.max(...zs); z++) {
        if (!columns.has(x * 100 + z)) columns.set(x * 100 + z, []);
        columns.get(x * 100 + z).push(triangle);
      }
    }
  }

  /** Each surface straight above a point, nearest first. */
  function above(point) {
    const ray = new Ray(point, UP);
    const hits = [];
    for (const triangle of columns.get(cellOf(point.x) * 100 + cellOf(point.z)) ?? []) {
      const hit = ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, new Vector3());
      if (hit) hits.push({ y: hit.y, facesUp: triangle.getNormal(new Vector3()).y > 0 });
    }
    return hits.sort((one, other) => one.y - other.y);
  }

  /** From inside, the way up leaves more surfaces than it enters. */
  const contains = (point) => above(point).reduce((sum, { facesUp }) => sum + (facesUp ? 1 : -1), 0) > 0;
  return { above, contains };
}
