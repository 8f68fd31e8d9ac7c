import { progress } from '../../store/progress';
import { exportProgress } from '../../store/save/transfer';
import { download } from '../../ui/download';

export function downloadProgress(): void {
  download('pour-and-leap-progress.json', 'application/json', exportProgress(progress));
}
