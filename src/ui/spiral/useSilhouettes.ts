import { useEffect, useState, type RefObject } from 'react';

export type SilhouetteOf = (id: string) => { path: string; width: number; height: number };

export type Silhouettes = { kind: 'waiting' | 'failed' } | { kind: 'ready'; silhouetteOf: SilhouetteOf };

const RETRY_MS = 4000;
const NEAR = '300px';

/** The anatomy is heavy, so it is fetched only once `host` is near the viewport, and again if that fails. */
export function useSilhouettes(host: RefObject<HTMLElement | null>): Silhouettes {
  const [silhouettes, setSilhouettes] = useState<Silhouettes>({ kind: 'waiting' });

  useEffect(() => {
    let mounted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    function load(): void {
      import('@/anatomy/silhouette').then(
        ({ silhouetteOf }) => setSilhouettes({ kind: 'ready', silhouetteOf }),
        () => {
          setSilhouettes({ kind: 'failed' });
          if (mounted) retry = setTimeout(load, RETRY_MS);
        },
      );
    }
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        load();
      },
      { rootMargin: NEAR },
    );
    if (host.current) observer.observe(host.current);
    return () => {
      mounted = false;
      observer.disconnect();
      clearTimeout(retry);
    };
  }, [host]);

  return silhouettes;
}
