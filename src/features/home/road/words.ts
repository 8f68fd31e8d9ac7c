import { dictionary } from '../../../i18n/dictionary';

/** `places` are by the chapter's name. */
export const ROAD_WORDS = dictionary({
  en: {
    title: 'The road to Edo',
    solved: (won: number, count: number) => `${won} of ${count} solved`,
    earlier: 'Earlier on the road',
    later: 'Farther along the road',
    places: {
      firstPours: 'The oil press',
      thePond: 'The cherry trees',
      theTap: 'The spring',
      newRules: 'The iris marsh',
      theCycle: 'The water mill',
      rings: 'The lotus shrine',
      fairShares: 'The teahouse',
      longerRows: 'The maple stream',
      oldBooks: 'Edo',
      squarePonds: 'The snow country',
    } as Record<string, string>,
  },
  ja: {
    title: '江戸への道',
    solved: (won, count) => `${count}問中${won}問クリア`,
    earlier: '道を戻る',
    later: '道の先を見る',
    places: {
      firstPours: '菜の花の里',
      thePond: '桜の岸',
      theTap: '山の泉',
      newRules: '菖蒲の沢',
      theCycle: '水車小屋',
      rings: '蓮の社',
      fairShares: '峠の茶屋',
      longerRows: '紅葉の川',
      oldBooks: '江戸',
      squarePonds: '雪国',
    },
  },
  zh: {
    title: '江户之路',
    solved: (won, count) => `${count}关已过${won}关`,
    earlier: '往回看',
    later: '往前看',
    places: {
      firstPours: '榨油坊',
      thePond: '樱花岸',
      theTap: '山泉',
      newRules: '菖蒲泽',
      theCycle: '水磨坊',
      rings: '荷花神社',
      fairShares: '山口茶屋',
      longerRows: '红叶溪',
      oldBooks: '江户',
      squarePonds: '雪乡',
    },
  },
});
