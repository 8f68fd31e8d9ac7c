import { dictionary } from '../../i18n/dictionary';

export const BARE_WORDS = dictionary({
  en: { open: 'Open in Pour & Leap', leave: 'Back' },
  ja: { open: 'Pour & Leapで開く', leave: '前の画面へ' },
  zh: { open: '在Pour & Leap中打开', leave: '返回' },
});
