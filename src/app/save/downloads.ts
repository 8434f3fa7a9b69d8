import { dismissExportReminder } from '@/save/eviction';
import { newerSave } from '@/save/load';
import { useProgress } from '@/save/progress';
import { formatSave } from '@/save/schema';
import { download } from '@/ui/download';

/** From memory, so that it holds the catches that storage has refused too. */
export function exportSave(): void {
  const { progress, envelope } = useProgress.getState();
  download('save.json', new Blob([formatSave(progress, envelope)]));
  dismissExportReminder();
}

export const downloadDamaged = (text: string): void => download('damaged.json', new Blob([text]));

export function downloadNewer(): void {
  const text = newerSave();
  if (text) download('newer-save.json', new Blob([text]));
}
