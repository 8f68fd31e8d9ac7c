import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const FIRST_POURS: Chapter = {
  name: 'firstPours',
  caption: dictionary({
    en: ['First pours', 'No marks on the side: what is left behind is what you have measured.'],
    ja: ['はじめての油分け', '枡に目盛りはありません。注いだ残りが、量った量になります。'],
    zh: ['初学分油', '容器没有刻度：倒剩下的，就是量出来的。'],
  }),
  setting: 'press',
  levels: [
    {
      id: 'pour_5-3-2_5-0-0_2-1-2',
      best: 2,
      task: dictionary({
        en: 'Leave just 1 in the middle, and 2 on each side.',
        ja: '真ん中の枡に1升だけ残して、ほかは2升ずつに。',
        zh: '中间的容器只留1升，另外两个各装2升。',
      }),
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
      task: dictionary({
        en: 'Two neighbours want 2 each.',
        ja: 'お隣さんと、2升ずつ分けましょう。',
        zh: '两位邻居，每人要2升。',
      }),
      caption: dictionary({
        en: ['Half and half', 'Two neighbours bought 4 between them. Oil can go back into the tub, too.'],
        ja: ['半分こ', 'お隣さんと4升を買いました。油は桶に戻すこともできます。'],
        zh: ['一人一半', '两位邻居合买了4升油。油也可以倒回大桶里。'],
      }),
    },
    {
      id: 'pour_6-2-d2-d4_6-0-0-0_0-0-2-4',
      best: 3,
      setting: 'picnic',
      lesson: '1.2-2.3',
      task: dictionary({
        en: 'Serve 2 to one guest, and 4 to the other.',
        ja: '一人に2升、もう一人に4升ふるまいましょう。',
        zh: '给一位客人2升，给另一位4升。',
      }),
      caption: dictionary({
        en: ['Thirsty guests', 'A drinker downs all that the vessel holds, and gives nothing back.'],
        ja: ['のどの渇いたお客', '飲み手は枡の中身を飲み干します。飲んだ分は戻りません。'],
        zh: ['口渴的客人', '客人会把容器里的一饮而尽，而且绝不退还。'],
      }),
    },
    {
      id: 'pour_8-5-3_8-0-0_any-1',
      best: 4,
      task: dictionary({
        en: 'A lamp needs just 1. Any vessel will do.',
        ja: '行灯に1升だけ。どの枡でもかまいません。',
        zh: '点灯只要1升油，装在哪里都行。',
      }),
      caption: dictionary({
        en: ['Topping up', 'A measure that is partly full takes only what it has room for.'],
        ja: ['つぎ足し', '途中まで入った枡には、空いている分しか入りません。'],
        zh: ['添满', '装了一部分的容器，只能再装下空着的那些。'],
      }),
    },
    {
      id: 'pour_8-5-3_8-0-0_4-4-0',
      best: 7,
      method: 'cycle',
      task: dictionary({
        en: 'Split the 8 fairly: 4 and 4.',
        ja: '8升を、4升ずつ公平に分けましょう。',
        zh: '把8升公平地分成两份4升。',
      }),
      caption: dictionary({
        en: ['Eight in halves', 'The classic: halve 8 with nothing but a 5 and a 3.'],
        ja: ['8升を半分に', '5升枡と3升枡だけで8升を二等分する、定番の問題です。'],
        zh: ['八升平分', '经典题：只用5升和3升的容器，把8升分成两半。'],
      }),
    },
    {
      id: 'pour_10-7-4_10-0-0_any-9',
      best: 5,
      task: dictionary({
        en: 'A customer wants 9, in any vessel.',
        ja: 'お客の注文は9升。どこに入れてもかまいません。',
        zh: '客人要9升，装在哪里都行。',
      }),
      caption: dictionary({
        en: [
          'The other way round',
          'Only the tub can hold 9. Going round with the 7 first takes 15 pours, and there is a way in 5.',
        ],
        ja: ['逆回り', '9升が入るのは桶だけ。7升枡から回し始めると、15手かかります。最短は5手。'],
        zh: ['反过来转', '只有大桶装得下9升。从7升的容器转起，要倒15次，其实5次就够。'],
      }),
    },
    {
      id: 'pour_9-7-4_9-0-0_3-6-0',
      best: 6,
      task: dictionary({
        en: 'Sell 6 in the big measure. Keep 3 in the tub.',
        ja: '大きい枡に6升量って、桶に3升残しましょう。',
        zh: '大容器里量出6升，桶里留3升。',
      }),
      caption: dictionary({
        en: ['The bottom of the tub', 'Begin as usual. But a tub that runs dry has measured something too.'],
        ja: ['桶の底', '始めはいつもどおり。でも、空になった桶も何かを量っています。'],
        zh: ['桶底', '照常开始。不过，大桶倒空的时候，也量出了一个数。'],
      }),
    },
  ],
};
