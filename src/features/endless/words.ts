import { dictionary } from '../../i18n/dictionary';

export const ENDLESS_WORDS = dictionary({
  en: {
    endless: 'Endless puzzles',
    difficulty: 'Difficulty',
    difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    newPuzzle: (family: string) => `New puzzle: ${family}`,
    making: 'Making a puzzle…',
    another: 'Another',
  },
  ja: {
    endless: 'おかわり問題',
    difficulty: '難しさ',
    difficulties: { easy: 'やさしい', medium: 'ふつう', hard: 'むずかしい' },
    newPuzzle: (family) => `新しい${family}`,
    making: '問題を作っています…',
    another: 'もう一問',
  },
  zh: {
    endless: '无尽题库',
    difficulty: '难度',
    difficulties: { easy: '简单', medium: '中等', hard: '困难' },
    newPuzzle: (family) => `新的${family}题`,
    making: '正在出题……',
    another: '再来一题',
  },
});
