import type { ReactElement } from 'react';
import { useSettings } from '@/save/settings';

export function MuteButton(): ReactElement {
  const muted = useSettings((settings) => settings.muted);
  return (
    <button className="capsule" onClick={() => useSettings.setState({ muted: !muted })}>
      {muted ? 'Unmute' : 'Mute'}
    </button>
  );
}
