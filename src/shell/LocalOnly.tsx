import './localOnly.css';
import type { ReactNode } from 'react';
import { dictionary } from '../i18n/dictionary';
import { useWords } from '../ui/preferences';
import { isLocalOnly } from './absolute';

const WARNING = dictionary({
  en: 'This opens only on this computer. For other devices on your network, start the game with:',
  ja: 'このコンピューターでしか開けません。同じネットワークの端末でも開くには、次のコマンドで起動します。',
  zh: '这只能在这台电脑上打开。要让同一网络里的其他设备也能打开，请这样启动游戏：',
});

/** Stands beside a link, a QR code or a worksheet, and warns if no other device could open it. */
export function LocalOnly(): ReactNode {
  const warning = useWords(WARNING);
  if (!isLocalOnly(location.hostname)) return null;
  return (
    <p className="local-only" data-local-only>
      {warning} <code translate="no">npm run share</code>
    </p>
  );
}
