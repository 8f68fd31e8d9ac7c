import { dictionary } from '../../../i18n/dictionary';

export const TEACHING_WORDS = dictionary({
  en: {
    learnMethod: (name: string) => `Learn: ${name}`,
    learnWhyNot: 'Learn why not',
    save: (moves: number) => `Save ${moves === 10 ? 'ten' : moves}`,
  },
  ja: {
    learnMethod: (name) => `学ぶ：${name}`,
    learnWhyNot: '解けないわけを学ぶ',
    save: (moves) => `${moves}手縮める`,
  },
  zh: {
    learnMethod: (name) => `学方法：${name}`,
    learnWhyNot: '学一学为什么无解',
    save: (moves) => `再省${moves}步`,
  },
});
