import { dictionary } from '../../../i18n/dictionary';

export const TEACHING_WORDS = dictionary({
  en: {
    learnMethod: (name: string) => `Learn: ${name}`,
    learnWhyNot: 'Learn why not',
  },
  ja: {
    learnMethod: (name) => `学ぶ：${name}`,
    learnWhyNot: '解けないわけを学ぶ',
  },
  zh: {
    learnMethod: (name) => `学方法：${name}`,
    learnWhyNot: '学一学为什么无解',
  },
});
