import { createRoot, type ReconcilerRoot } from '@react-three/fiber';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Size } from '@/maths/box';
import { failScene } from '@/play/stores/stage';
import { useBox } from '@/ui/useBox';
import { Boundary } from '@/ui/Boundary';

interface Props {
  pixelRatioAt: (size: Size) => number;
  children: ReactNode;
}

/** The game's own loop draws it, and each shader tones its own output. */
const SETUP = { flat: true, frameloop: 'never', gl: { antialias: false, alpha: false } } as const;

const fail = (): void => failScene('The 3D scene could not be built.');

/** A canvas that fills its parent. Fiber's own `Canvas` names every class of three, and so would put them all in the download. */
export function FiberCanvas({ pixelRatioAt, children }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const root = useRef<ReconcilerRoot<HTMLCanvasElement>>(null);
  const size = useBox(frame);

  useLayoutEffect(() => {
    // A canvas serves one root only, since unmounting gives up its context.
    const canvas = document.createElement('canvas');
    canvas.style.display = 'block';
    frame.current?.append(canvas);
    const mounted = (root.current = createRoot(canvas));
    return () => {
      mounted.unmount();
      canvas.remove();
    };
  }, []);

  useLayoutEffect(() => {
    if (!root.current || !size?.height) return;
    root.current
      .configure({ ...SETUP, size: { ...size, left: 0, top: 0 }, dpr: pixelRatioAt(size) })
      .catch(fail);
    root.current.render(<Boundary onError={fail}>{children}</Boundary>);
  });

  return <div ref={frame} style={{ height: '100%', overflow: 'hidden' }} />;
}
