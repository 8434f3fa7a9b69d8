import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { MidnightStage } from '@/game/leviathan/types';
import { useInputDevice } from '@/play/input/inputDevice';
import { isLinePhase } from '@/play/input/lineOut';
import { listenToScene } from '@/play/input/scenePointer';
import { useScene } from '@/play/stores/stage';
import { useFishing } from '@/play/useFishing';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { SceneNotice } from '@/ui/SceneNotice';
import { Waking } from './altar/Waking';
import { CatchMoment } from './catch/CatchMoment';
// Not lazy: the connection that has just failed the scene would fail its stand-in too.
import { Chart } from './chart/Chart';
import { useChartShown } from './chart/useChartShown';
import { ControlsPanel } from './controls/ControlsPanel';
import { Deck } from './Deck';
import { LureWords } from './descent/LureWords';
import { CountIn } from './fight/CountIn';
import { Strike } from './fight/Strike';
import styles from './FishingPage.module.css';
import { Announcer } from './guide/Announcer';
import { Herald } from './guide/Herald';
import { LossNotice } from './guide/LossNotice';
import { BesideHook } from './hud/BesideHook';
import { Fishdex } from './hud/Fishdex';
import { Ledger } from './hud/Ledger';
import { LieName } from './hud/LieName';
import { PauseButton } from './hud/PauseButton';
import { Vignette } from './hud/Vignette';
import { Menus, type Menu } from './menus/Menus';
import awe from './midnight/awe.module.css';
import { Contest } from './midnight/Contest';
import { Steer } from './midnight/Steer';
import { useSeekAddress } from './useSeekAddress';
import { Omens } from './night/Omens';

const WATCHED: readonly MidnightStage[] = ['shadow', 'rising', 'leaving'];

export default function FishingPage(): ReactElement {
  const game = useGame();
  const scene = useScene('lake');
  useFishing(scene);
  useSeekAddress();
  const charted = useChartShown(scene);
  const phase = useHud((hud) => hud.phase);
  const isAbove = useHud((hud) => hud.viewpoint === 'above');
  const landed = useHud((hud) => hud.landed);
  const hush = useHud(({ midnight }) =>
    midnight ? awe[WATCHED.includes(midnight) ? 'watching' : 'midnight'] : '',
  );
  const device = useInputDevice();
  const [menu, setMenu] = useState<Menu | null>(null);
  const water = useRef<HTMLDivElement>(null);
  useEffect(() => (water.current ? listenToScene(game, water.current) : undefined), [game]);

  return (
    <main
      className={`${styles.page} ${hush}`}
      data-phase={phase}
      data-device={device}
      data-line-out={isLinePhase(phase)}
    >
      <h1 className="unseen">Fishing</h1>
      <div
        ref={water}
        className={styles.water}
        onPointerDown={({ button, clientX, clientY }) =>
          button === 0 && game.controls.goToScreenPoint(clientX, clientY)
        }
      >
        {charted && <Chart />}
      </div>
      <Vignette />
      <Ledger />
      <Fishdex onOpen={() => setMenu('fishdex')} />
      <PauseButton onPause={() => setMenu('pause')} />
      <ControlsPanel />
      <Contest />
      <Steer />
      <LieName />
      {phase === 'casting' && <LureWords />}
      {phase === 'bite' && !isAbove && (
        <BesideHook>
          <Strike />
        </BesideHook>
      )}
      <div className={styles.notices} data-side-on={!isAbove}>
        <SceneNotice className={styles.scene} />
        <Waking />
        <LossNotice />
        <Omens />
        {phase === 'bite' && isAbove && <Strike />}
        <CountIn />
      </div>
      <Deck onOpen={setMenu} />
      {landed && <CatchMoment key={landed.id} fish={landed} drawn={scene !== 'ready'} onOpen={setMenu} />}
      <Announcer />
      <Herald />
      <Menus open={menu} onChange={setMenu} />
    </main>
  );
}
