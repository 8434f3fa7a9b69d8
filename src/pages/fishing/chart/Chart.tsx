import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react';
import { ChartView } from '@/chart/ChartView';
import { Rest } from '@/chart/Rest';
import { FrameMeter } from '@/play/FrameMeter';
import { onFrame } from '@/play/loop';
import { noteDrawing } from '@/play/stores/drawing';
import { probeGraphics } from '@/play/stores/graphics';
import { useStage } from '@/play/stores/stage';
import { useGame } from '@/play/useGame';
import styles from './Chart.module.css';

/** The same game, drawn on a bathymetric chart and an echo sounder. It needs no WebGL. */
export function Chart(): ReactElement {
  const { session, controls } = useGame();
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<ChartView>(null);

  useEffect(() => {
    // This asks for a canvas drawn by the processor, which is many times faster than one on an emulated GPU.
    const willReadFrequently = (useStage.getState().graphics ?? probeGraphics())?.software ?? true;
    const pen = canvas.current?.getContext('2d', { alpha: false, willReadFrequently });
    if (!pen) return;
    const chart = (view.current = new ChartView(pen, session.view));
    const meter = new FrameMeter();
    const rest = new Rest(session.view);
    // A reset of the graphics wipes the canvas, and a dialog can act on the world while the clock has stopped.
    const wake = (): void => rest.wake();
    pen.canvas.addEventListener('contextrestored', wake);
    const stopListening = session.onEvent(wake);
    const stopDrawing = onFrame('view', (seconds) => {
      if (rest.isResting(seconds)) return;
      chart.draw(seconds);
      noteDrawing('chart', pen.canvas, meter.count(seconds));
    });
    return () => {
      pen.canvas.removeEventListener('contextrestored', wake);
      stopListening();
      stopDrawing();
    };
  }, [session]);

  function steer(event: PointerEvent): void {
    // On the sounder a press is the button, which is the page's business.
    if (session.view.viewpoint !== 'above') return;
    event.stopPropagation();
    const place = view.current?.plan.camera.waterAt(event.clientX, event.clientY);
    if (place && event.button === 0) controls.sendCommand({ kind: 'goTo', ...place });
  }

  return (
    <canvas
      ref={canvas}
      className={styles.chart}
      role="img"
      aria-label="A chart of the water around her"
      onPointerDown={steer}
    />
  );
}
