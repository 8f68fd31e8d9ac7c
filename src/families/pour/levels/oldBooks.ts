import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';
import { MOVES_OF_2010, STAGES_OF_2010 } from '../story/edo';

export const OLD_BOOKS: Chapter = {
  name: 'oldBooks',
  caption: dictionary({
    en: ['The old books', 'Problems from print. The shortest way is not always the one that was printed.'],
    ja: ['昔の本から', '本に載った問題たち。載っている解が最短とは限りません。'],
    zh: ['古书里的题', '书上印过的题目。印出来的解法未必最短。'],
  }),
  levels: [
    {
      id: 'pour_40-40-5-4_40-40-0-0_x-x-2-2',
      best: 9,
      setting: 'dairy',
      task: dictionary({
        en: 'Two customers want 2 quarts of milk each.',
        ja: '二人のお客の器に、牛乳を2ずつ。',
        zh: '两位顾客来打牛奶，各要量出2。',
      }),
      caption: dictionary({
        en: ['Loyd’s milkman', 'Sam Loyd’s milkman has two 10-gallon cans, counted here in quarts.'],
        ja: ['ロイドの牛乳屋', 'サム・ロイドの牛乳屋は10ガロン缶を二つ持っています。数は元のクォートのままです。'],
        zh: ['劳埃德的送奶工', '萨姆·劳埃德的送奶工有两只10加仑的奶罐，这里沿用原题的夸脱数。'],
      }),
    },
    {
      id: 'pour_10-10-5-4_10-10-0-0_x-x-3-3',
      best: 11,
      task: dictionary({
        en: 'Leave 3 in each of the two small measures.',
        ja: '小さい二つの枡に、3升ずつ入れましょう。',
        zh: '在两个小容器里各留3升。',
      }),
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
      id: 'pour_18-7-7-4_18-0-0-0_6-6-6-0',
      best: 14,
      method: 'shares',
      task: dictionary({ en: 'Three households want 6 each.', ja: '三軒の家に、6升ずつ。', zh: '三户人家，每户6升。' }),
      caption: dictionary({
        en: ['The apprentice', 'Make one share, set it aside, and make the next. Here nothing is shorter.'],
        ja: ['丁稚の仕事', '一軒分を作って取り置き、次を作ります。ここではそれが最短です。'],
        zh: ['学徒', '分好一份放在一边，再分下一份。这一题没有更短的办法。'],
      }),
    },
    {
      id: 'pour_16-5-5-5-3_16-0-0-0-0_4-4-4-4-0',
      best: 14,
      task: dictionary({ en: 'Four households want 4 each.', ja: '四軒の家に、4升ずつ。', zh: '四户人家，每户4升。' }),
      caption: dictionary({
        en: [
          'The head clerk',
          'The Edo problem in small. One share at a time takes 21: keep what is left over, and use it.',
        ],
        ja: ['番頭の腕前', '江戸の油分け算の小型版。一軒分ずつでは21手です。余りを取っておいて使いましょう。'],
        zh: ['掌柜', '江户分油题的缩小版。一份一份地分要21步：把零头留着，后面用得上。'],
      }),
    },
    {
      id: 'pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0',
      best: 26,
      method: 'shares',
      task: dictionary({
        en: 'Share 32 shō of oil among four: 8 each.',
        ja: '32升の油を、四人で8升ずつに。',
        zh: '四个人分32升油，每人8升。',
      }),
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
          moves: MOVES_OF_2010,
          stages: STAGES_OF_2010,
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
