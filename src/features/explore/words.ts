import { dictionary } from '../../i18n/dictionary';

export const FRAME_WORDS = dictionary({
  en: {
    home: 'Back to the puzzles',
    backToGame: 'Back to the game',
    views: 'How it is solved',
    learn: 'Learn',
    search: 'Search',
    play: 'Play it',
  },
  ja: {
    home: '問題一覧へ戻る',
    backToGame: 'ゲームに戻る',
    views: '解き方',
    learn: '学ぶ',
    search: '探索',
    play: '遊ぶ',
  },
  zh: { home: '返回全部题目', backToGame: '回到对局', views: '解法', learn: '学方法', search: '搜索', play: '去玩' },
});
