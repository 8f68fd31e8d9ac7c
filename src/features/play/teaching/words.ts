import { dictionary } from '../../../i18n/dictionary';
import { counted } from '../../../i18n/phrases';

export const TEACHING_WORDS = dictionary({
  en: {
    learnMethod: (name: string) => `Learn: ${name}`,
    learnWhyNot: 'Learn why not',
    whyOnly: 'It is the only move there is.',
    whyEqual: 'Every move here is equally good.',
    whyFinishes: 'It reaches the goal.',
    whyTies: (count: number) => `${counted(count, 'other move')} would be just as good.`,
    whyCosts: (count: number, least: number, most: number) =>
      `${counted(count, 'other move')} would add ${least === most ? '' : `${least} to `}${counted(most, 'move')} to the finish.`,
    whyWorse: (count: number) => `${counted(count, 'other move')} would not be as good.`,
    whyDead: (count: number) => `${counted(count, 'other move')} would lead to a dead end.`,
    whyStage: (clause: string) =>
      `It is part of a stage that ends when ${clause}, for good. That leaves a smaller puzzle.`,
  },
  ja: {
    learnMethod: (name) => `学ぶ：${name}`,
    learnWhyNot: '解けないわけを学ぶ',
    whyOnly: 'ほかに動かせる手がありません。',
    whyEqual: 'ここでは、どの手も同じように最善です。',
    whyFinishes: 'この一手で完成です。',
    whyTies: (count) => `同じく最善の手がほかに${count}通りあります。`,
    whyCosts: (count, least, most) =>
      `ほかの${count}通りは、${least === most ? '' : `${least}〜`}${most}手の遠回りです。`,
    whyWorse: (count) => `ほかの${count}通りは最善ではありません。`,
    whyDead: (count) => `ほかの${count}通りは行き止まりです。`,
    whyStage: (clause) => `「${clause}」をめざす段階の一手です。そこから先は、ひと回り小さい問題になります。`,
  },
  zh: {
    learnMethod: (name) => `学方法：${name}`,
    learnWhyNot: '学一学为什么无解',
    whyOnly: '这是唯一能走的一步。',
    whyEqual: '这里每种走法都一样好。',
    whyFinishes: '走完这一步就达到目标了。',
    whyTies: (count) => `另有${count}种走法同样好。`,
    whyCosts: (count, least, most) => `另外${count}种走法要多走${least === most ? '' : `${least}到`}${most}步。`,
    whyWorse: (count) => `另外${count}种走法不如它。`,
    whyDead: (count) => `另外${count}种走法是死路。`,
    whyStage: (clause) => `这一阶段要做到：${clause}，之后不再动它。剩下的就是一道更小的题。`,
  },
});
