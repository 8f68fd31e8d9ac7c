import { dictionary } from '../../i18n/dictionary';

export const PASTE_WORDS = dictionary({
  en: {
    title: 'Paste a route',
    route: 'Route',
    routeHelp:
      'Paste a list of positions, one to a line or joined by arrows, in either order. Steps that are left out are filled in.',
    check: 'Check route',
    checking: 'Checking…',
  },
  ja: {
    title: '手順を貼る',
    route: '手順',
    routeHelp:
      '局面を1行に1つずつ、または矢印でつないで貼り付けてください。逆順でもかまいません。省かれた手は補います。',
    check: '手順を確かめる',
    checking: '確認中…',
  },
  zh: {
    title: '粘贴解法',
    route: '解法',
    routeHelp: '请粘贴一串局面，每行一个或用箭头连接，正序倒序都可以。省略的步骤会自动补出。',
    check: '检查解法',
    checking: '正在检查……',
  },
});
