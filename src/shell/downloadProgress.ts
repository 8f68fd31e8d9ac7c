import { exportProgress } from '../save/export';
import { progress } from '../save/progress';
import { download } from '../ui/download';

export function downloadProgress(): void {
  download('pour-and-leap-progress.json', 'application/json', exportProgress(progress));
}
