import type { InvestigationWords } from '../../../core/investigation';
import { dictionary } from '../../../i18n/dictionary';

export const FROGS_WORDS = dictionary<InvestigationWords>({
  en: {
    title: 'The Frogs investigation',
    question: 'How many moves does it take to swap any number of frogs? Start small, and look for a pattern.',
    sizes: ['White frogs', 'Black frogs'],
    kinds: ['Slides', 'Jumps'],
    together: 'Frogs in all',
    formula: 'With m white and n black frogs there are m + n slides and m × n jumps: mn + m + n moves.',
    caseName: ([whites, blacks]) => `${whites} white and ${blacks} black`,
  },
  ja: {
    title: 'カエルの入れ替えの探究',
    question: 'カエルが何匹でも、入れ替えの手数を言い当てられるでしょうか。少ない数から試して、きまりを探しましょう。',
    sizes: ['白いカエル', '黒いカエル'],
    kinds: ['となりへ', '跳び越し'],
    together: 'カエルの合計',
    formula: '白m匹、黒n匹なら、となりへの移動がm + n回、跳び越しがm × n回で、合計mn + m + n手です。',
    caseName: ([whites, blacks]) => `白${whites}匹と黒${blacks}匹`,
  },
  zh: {
    title: '青蛙换位探究',
    question: '任意多只青蛙互换位置，需要几步？从少的试起，找找规律。',
    sizes: ['白青蛙', '黑青蛙'],
    kinds: ['平移', '跳跃'],
    together: '青蛙总数',
    formula: 'm只白蛙和n只黑蛙需要平移m + n次、跳跃m × n次，共mn + m + n步。',
    caseName: ([whites, blacks]) => `${whites}只白蛙和${blacks}只黑蛙`,
  },
});
