import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { startDevices } from '@/play/startDevices';
import '@/ui/global.css';
import '@/ui/forcedColors.css';
import { App } from '@/app/App';
import { ROOT, tidyAddress } from '@/app/address';
import { keepOffline } from '@/app/offline';
import { fetchOpeningScene } from '@/app/sceneCode';
import { recoverFromDeployments } from '@/app/update';
import { startBack } from '@/ui/back';
import { startSave } from '@/save/start';

startSave();
startDevices();
tidyAddress();
startBack();
recoverFromDeployments();
fetchOpeningScene();
if (import.meta.env.PROD) keepOffline();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <BrowserRouter basename={ROOT}>
      <App />
    </BrowserRouter>
  </StrictMode>,
);
