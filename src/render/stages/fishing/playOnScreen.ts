import { type PerspectiveCamera, Vector3 } from 'three';
import { boxInView, type PlayOnScreen, type ScreenBox, xInView } from '@/play/view/focusOnScreen';
import type { LakeView } from '@/play/view/LakeView';
import { actorOf } from './fish/Actor';
import { ordinaryFight } from './hookedFish';

/** Metres. */
const ANGLER = { tall: 1.7, round: 0.3 };

const [seen, head, edge] = [new Vector3(), new Vector3(), new Vector3()];

/** The box round these points, with `round` metres to spare, or null if one is behind the eye. */
function boxOf(camera: PerspectiveCamera, height: number, points: Vector3[], round = 0): ScreenBox | null {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const point of points) {
    const range = -seen.copy(point).applyMatrix4(camera.matrixWorldInverse).z;
    if (range <= 0) return null;
    seen.applyMatrix4(camera.projectionMatrix);
    const [x, y] = [((1 + seen.x) * height * camera.aspect) / 2, ((1 - seen.y) * height) / 2];
    const spare = (round * camera.projectionMatrix.elements[5] * height) / 2 / range;
    box.left = Math.min(box.left, x - spare);
    box.right = Math.max(box.right, x + spare);
    box.top = Math.min(box.top, y - spare);
    box.bottom = Math.max(box.bottom, y + spare);
  }
  return box;
}

/** Call it once the fish are posed. `feet` are the angler's, and null while the picture has no air. */
export function playOnScreen(
  view: LakeView,
  camera: PerspectiveCamera,
  height: number,
  feet: Vector3 | null,
): PlayOnScreen {
  const width = height * camera.aspect;
  const fight = ordinaryFight(view.world);
  const body = fight && actorOf(fight.fish).drawn;
  const cover = fight?.course?.cover;
  const fish = body && boxOf(camera, height, [body.snout, body.tail], body.round);
  const angler =
    feet && boxOf(camera, height, [feet, head.copy(feet).setY(feet.y + ANGLER.tall)], ANGLER.round);
  const atCover = cover && boxOf(camera, height, [edge.set(cover.x, -view.lure.depth, cover.z)]);
  return {
    fish: fish && boxInView(fish, width, height),
    angler: angler && boxInView(angler, width, height),
    coverX: atCover ? xInView(atCover.left, width) : null,
  };
}
