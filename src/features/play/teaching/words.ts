import { dictionary } from '../../../i18n/dictionary';
import { capitalised } from '../../../i18n/phrases';

export const TEACHING_WORDS = dictionary({
  en: {
    learnMethod: (name: string) => `Learn: ${name}`,
    learnWhyNot: 'Learn why not',
    whyOnly: 'It is the only move there is.',
    whyBest: 'No other move leads to a quicker win.',
    byMethod: (name: string, reason: string) => `${capitalised(name)}: ${reason[0].toLowerCase()}${reason.slice(1)}`,
  },
  ja: {
    learnMethod: (name) => `学ぶ：${name}`,
    learnWhyNot: '解けないわけを学ぶ',
    whyOnly: 'ほかに動かせる手がありません。',
    whyBest: 'これより早く解ける手はありません。',
    byMethod: (name, reason) => `${name}：${reason}`,
  },
  zh: {
    learnMethod: (name) => `学方法：${name}`,
    learnWhyNot: '学一学为什么无解',
    whyOnly: '这是唯一能走的一步。',
    whyBest: '没有比这更快的走法。',
    byMethod: (name, reason) => `${name}：${reason}`,
  },
});
