import { PerspectiveCamera, Vector3 } from 'three';
import { formOf } from '@/anatomy/form';
import { LakeView } from '@/play/view/LakeView';
import { BaseFishBody } from '@/render/actors/fish/BaseFishBody';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { actorOf } from '@/render/stages/fishing/fish/Actor';
import { placeFish } from '@/render/stages/fishing/placeFish';

export const viewOfGame = ({ world, kit }) => new LakeView({ world, kit, blend: 1, time: world.time });

/** Level with the lure and side on, so many metres off. */
export function sideOn({ lure, right }, metres) {
  const camera = new PerspectiveCamera(55, 16 / 9);
  camera.rotation.y = Math.PI / 2 - right;
  camera.position.set(lure.x, -lure.depth, lure.z);
  camera.translateZ(metres).updateMatrixWorld();
  return camera;
}

/** A fish's body at its true length. `pose` brings it up to the game's present step. */
export function bodyOf(game, fish) {
  const body = new BaseFishBody({ species: fish.species.id, cursed: false, variant: 0 });
  body.shape = buildMesh(formOf(body.species), RECIPES.far.low).shape;
  body.length = fish.lengthCm / 100;
  const actor = actorOf(fish);
  return Object.assign(body, {
    actor,
    pose(still = false) {
      const view = viewOfGame(game);
      actor.advance(view, view.show(fish), still);
      placeFish(body, fish, actor, view);
      return body;
    },
    /** A point of it in the world, from its own lengths up and aft of its middle, bent as the shader bends it. */
    pointAt(up, aft) {
      const curvature = (body.bend * body.shape.arc) / body.shape.mouth.ahead || 1e-9;
      const [right, along] = [1 - Math.cos(curvature * aft), Math.sin(curvature * aft)];
      return new Vector3(right / curvature, up, along / curvature)
        .multiplyScalar(body.length)
        .applyQuaternion(body.quaternion)
        .add(body.position);
    },
    mouth: () => body.pointAt(body.shape.mouth.up, -body.shape.mouth.ahead),
  });
}
