import { OrbitControls } from '@react-three/drei';
import { useStore } from '@react-three/fiber';
import { useEffect, useRef, type ReactElement } from 'react';
import type { PerspectiveCamera } from 'three';
import { NO_TANK, useGallery } from '@/play/stores/gallery';
import { isMotionReduced, useMotionReduced } from '@/play/stores/motion';
import { photograph } from '@/render/core/photograph';
import { ORBIT } from '@/render/stages/tank/InspectedFish';
import { pickFish } from '@/render/stages/tank/picking';
import { Tank } from '@/render/stages/tank/Tank';
import { useKept } from './canvasContext';
import { useStageFrame } from './useStageFrame';

/** How far down the glass food is dropped, when no place is given. */
const FEEDING_DEPTH = 0.4;

export default function TankScene(): ReactElement {
  const tank = useKept('tank', (quality) => new Tank(quality, useGallery.getState));
  const store = useStore();
  const pane = useGallery((state) => (state.chosen ? state.pane : null));
  const motionReduced = useMotionReduced();

  const reported = useRef<unknown>(null);
  const lastMeal = useRef(tank.residents.flock.feeding.meal);

  useEffect(() => {
    const { gl } = store.getState();
    const camera = store.getState().camera as PerspectiveCamera;
    function toClipSpace(x: number, y: number): [number, number] {
      const { width, height } = store.getState().size;
      return [(2 * x) / width - 1, 1 - (2 * y) / height];
    }
    useGallery.setState({
      controls: {
        fishAt: (x, y) => pickFish(tank.residents, ...toClipSpace(x, y), camera),
        feed(at) {
          const { left, top, width, height } = useGallery.getState().frame;
          tank.feed(...toClipSpace(at?.x ?? left + width / 2, at?.y ?? top + FEEDING_DEPTH * height), camera);
        },
        turn: (radians) => tank.inspected.turn(radians),
        zoom: (factor) => tank.inspected.zoom(factor),
        photograph() {
          tank.wake();
          return photograph(gl.domElement, useGallery.getState().frame);
        },
      },
    });
    return () => {
      camera.clearViewOffset();
      useGallery.setState(NO_TANK);
    };
  }, [store, tank]);

  useStageFrame(
    'tank',
    tank,
    (camera, seconds, { size, viewport }) => {
      tank.update(camera, size, viewport.dpr, seconds, isMotionReduced());

      const { built, count, flock } = tank.residents;
      const { meal } = flock.feeding;
      const eater =
        meal !== lastMeal.current && tank.residents.entries.find(({ swimmer }) => swimmer === meal?.taker);
      lastMeal.current = meal;
      if (eater)
        useGallery.setState((state) => ({
          meal: { resident: eater.resident, count: (state.meal?.count ?? 0) + 1 },
        }));
      if (built === useGallery.getState().built && flock === reported.current) return;
      reported.current = flock;
      useGallery.setState({ built, swimming: count, failed: tank.residents.failedSpecies() });
    },
    () => tank.isAtRest(),
  );

  return (
    <>
      <primitive object={tank.root} />
      {pane && (
        <OrbitControls
          camera={tank.inspected.viewer}
          domElement={pane}
          enablePan={false}
          enableDamping={!motionReduced}
          dampingFactor={0.2}
          minDistance={ORBIT.nearest}
          maxDistance={ORBIT.farthest}
        />
      )}
    </>
  );
}
