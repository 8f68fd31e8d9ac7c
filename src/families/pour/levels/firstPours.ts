import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const FIRST_POURS: Chapter = {
  name: 'firstPours',
  caption: dictionary({
    en: ['First pours', 'No marks on the side: what is left behind is what you have measured.'],
    ja: ['はじめての油分け', '枡に目盛りはありません。注いだ残りが、量った量になります。'],
    zh: ['初学分油', '容器没有刻度：倒剩下的，就是量出来的。'],
  }),
  levels: [
    {
      id: 'pour_5-3-2_5-0-0_2-1-2',
      best: 2,
      caption: dictionary({
        en: ['Your first pour', 'Choose a vessel, then the one to pour it into. Two pours will measure a 1.'],
        ja: ['最初の一杯', '注ぐ枡を選び、次に注ぎ先を選びます。2手で1升を量れます。'],
        zh: ['第一次倒油', '先选一个容器，再选要倒进哪个。两步就能量出1升。'],
      }),
      lesson: '1.2',
    },
    {
      id: 'pour_4-3-1_4-0-0_2-2-0',
      best: 3,
      caption: dictionary({
        en: ['Half and half', 'Two neighbours bought 4 between them. Oil can go back into the tub, too.'],
        ja: ['半分こ', 'お隣さんと4升を買いました。油は桶に戻すこともできます。'],
        zh: ['一人一半', '两位邻居合买了4升油。油也可以倒回大桶里。'],
      }),
    },
    {
      id: 'pour_11-7-3_11-0-0_any-5',
      best: 3,
      caption: dictionary({
        en: ['Any vessel will do', 'The customer wants 5 and does not mind what it stands in.'],
        ja: ['どの枡でも', 'お客の注文は5升。どの枡に入っていてもかまいません。'],
        zh: ['哪个容器都行', '客人要5升油，装在哪个容器里都可以。'],
      }),
    },
    {
      id: 'pour_8-5-3_8-0-0_any-1',
      best: 4,
      caption: dictionary({
        en: ['Topping up', 'A measure that is partly full takes only what it has room for.'],
        ja: ['つぎ足し', '途中まで入った枡には、空いている分しか入りません。'],
        zh: ['添满', '装了一部分的容器，只能再装下空着的那些。'],
      }),
    },
    {
      id: 'pour_7-5-2_7-0-0_6-1-0',
      best: 5,
      caption: dictionary({
        en: ['The last drop', 'Take 2 away, and 2 again, and see what remains.'],
        ja: ['最後のひとしずく', '2升取って、また2升取ると、何が残るでしょう。'],
        zh: ['最后一点', '去掉2升，再去掉2升，看看还剩多少。'],
      }),
    },
    {
      id: 'pour_8-5-3_8-0-0_4-4-0',
      best: 7,
      method: 'cycle',
      caption: dictionary({
        en: ['Eight in halves', 'The classic: halve 8 with nothing but a 5 and a 3.'],
        ja: ['8升を半分に', '5升枡と3升枡だけで8升を二等分する、定番の問題です。'],
        zh: ['八升平分', '经典题：只用5升和3升的容器，把8升分成两半。'],
      }),
    },
  ],
};
