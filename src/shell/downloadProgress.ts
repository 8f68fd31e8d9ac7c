import { progress } from '../save/progress';
import { exportProgress } from '../save/transfer';
import { download } from '../ui/download';

export function downloadProgress(): void {
  download('pour-and-leap-progress.json', 'application/json', exportProgress(progress));
}
