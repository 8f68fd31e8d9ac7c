import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const OLD_BOOKS: Chapter = {
  name: 'oldBooks',
  caption: dictionary({
    en: ['The old books', 'Problems from print. The shortest way is not always the one that was printed.'],
    ja: ['昔の本から', '本に載った問題たち。載っている解が最短とは限りません。'],
    zh: ['古书里的题', '书上印过的题目。印出来的解法未必最短。'],
  }),
  levels: [
    {
      id: 'pour_21-127-3_0-0-0_any-100_tap_drain',
      best: 5,
      caption: dictionary({
        en: ['Luchins’s jars', 'One of the jar problems of Luchins’s experiment on mental set.'],
        ja: ['ルーチンスの水がめ', '思考の「構え」を調べたルーチンスの実験に出てくる問題の一つです。'],
        zh: ['卢钦斯的水罐', '卢钦斯研究思维定势的实验中的一道量水题。'],
      }),
    },
    {
      id: 'pour_40-40-5-4_40-40-0-0_x-x-2-2',
      best: 9,
      caption: dictionary({
        en: ['Loyd’s milkman', 'Sam Loyd’s milkman has two 10-gallon cans, counted here in quarts.'],
        ja: ['ロイドの牛乳屋', 'サム・ロイドの牛乳屋は10ガロン缶を二つ持っています。数は元のクォートのままです。'],
        zh: ['劳埃德的送奶工', '萨姆·劳埃德的送奶工有两只10加仑的奶罐，这里沿用原题的夸脱数。'],
      }),
    },
    {
      id: 'pour_12-5-3-d4-d4-d4_12-0-0-0-0-0_0-0-0-4-4-4',
      best: 11,
      method: 'shares',
      caption: dictionary({
        en: ['The Wassail Bowl', 'Dudeney, Amusements in Mathematics, no. 362. Three drinkers, 4 each.'],
        ja: ['祝い酒の大杯', 'デュードニー『数学の娯楽』第362問。三人の飲み手に4ずつ。'],
        zh: ['祝酒大碗', '杜德尼《数学娱乐》第362题。三位客人，每人4升。'],
      }),
    },
    {
      id: 'pour_10-10-5-4_10-10-0-0_x-x-3-3',
      best: 11,
      caption: dictionary({
        en: [
          'Three in each',
          'Dudeney, Amusements in Mathematics, no. 365. Only the two small measures matter at the end.',
        ],
        ja: ['3升ずつ', 'デュードニー『数学の娯楽』第365問。最後に問われるのは、小さい二つの枡だけです。'],
        zh: ['各装三升', '杜德尼《数学娱乐》第365题。最后只看两个小容器。'],
      }),
    },
    {
      id: 'pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0',
      best: 26,
      method: 'shares',
      caption: dictionary({
        en: [
          'The Edo oil problem',
          '32 shō into four 8s. Said to be from a Japanese book of 1657, which prints only the opening. The shortest way was posted in February 2010.',
        ],
        ja: [
          '江戸の油分け算',
          '32升を8升ずつに。藤岡茂之の1657年の本にあるとされ、そこには序盤しか載っていません。最少手数は2010年2月に山中和義氏が投稿しました。',
        ],
        zh: [
          '江户分油题',
          '把32升分成四份8升。据说出自藤冈茂之1657年的书，书中只印了开头几步。最少步数由山中和义于2010年2月发帖给出。',
        ],
      }),
      routes: [
        {
          moves:
            '1.2-1.5-5.3-2.5-5.3-5.4-2.5-3.5-5.2-1.5-2.4-5.2-3.5-1.3-4.5-5.1-4.5-5.1-4.5-1.4-4.5-5.1-4.5-1.4-4.5-5.1',
          caption: dictionary({
            en: [
              'The 26 moves of 2010',
              'The shortest way, as a Japanese solver (山中和義) posted it in February 2010.',
            ],
            ja: ['2010年の26手', '2010年2月に山中和義氏が投稿した手順です。'],
            zh: ['2010年的26步', '山中和义于2010年2月发帖给出的解法。'],
          }),
        },
        {
          moves: '1.2-1.3-1.5-5.4-2.5-1.2',
          caption: dictionary({
            en: ['The old book’s opening', 'The book stops after 6 pours. The solver finishes it, in 28 in all.'],
            ja: ['古書の序盤', '本は6手で終わっています。続きをソルバーが補うと、全部で28手です。'],
            zh: ['古书的开局', '书上只写到第6步，由求解器补完，共28步。'],
          }),
        },
      ],
    },
  ],
};
