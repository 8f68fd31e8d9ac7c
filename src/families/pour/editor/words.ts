import { dictionary } from '../../../i18n/dictionary';

export const POUR_EDITOR_WORDS = dictionary({
  en: {
    texts: {
      capacities: ['Capacities', 'How much each vessel can hold, like 10, 7, 3. Type d4 for a guest who drinks 4.'],
      start: [
        'Start',
        'How much each holds at first. Leave it blank to start with the biggest full, or with all empty if there is a tap.',
      ],
      goal: [
        'Goal',
        'Type 4 to measure 4 in any vessel, or an amount for each, like 4, 4, 0. Put ? where any amount will do.',
      ],
    },
    switches: { tap: 'Tap', drain: 'Drain' },
    prompt: 'Touch a vessel to change it, or type.',
    add: 'Add a vessel',
    remove: 'Remove',
    whichAmount: 'What to change',
    parts: { size: 'Size', start: 'Start', goal: 'Goal' },
    drinker: 'Drinker',
    kind: 'Where it must be',
    kinds: { each: 'Vessel by vessel', any: 'In any vessel', sum: 'All added up' },
    remedies: {
      drain: { advice: 'With a drain it can be done.', label: 'Add a drain' },
      tap: { advice: 'With a tap it can be done.', label: 'Add a tap' },
      both: { advice: 'With a tap and a drain it can be done.', label: 'Add both' },
    },
    goalWords: { any: 'any', sum: 'sum' },
  },
  ja: {
    texts: {
      capacities: ['容量', 'それぞれの枡に入る量を、10, 7, 3 のように書きます。d4 は、4だけ飲む飲み手です。'],
      start: [
        '最初の量',
        'はじめに入っている量です。空欄なら、いちばん大きい枡が満杯です。蛇口があれば、全部空で始まります。',
      ],
      goal: [
        '目標',
        'どれかの枡に4を量るなら 4、枡ごとに決めるなら 4, 4, 0 と書きます。いくつでもよい枡は ? にします。',
      ],
    },
    switches: { tap: '蛇口', drain: '流し' },
    prompt: '枡をタップするか、数を書いて変えられます。',
    add: '枡を追加',
    remove: '取る',
    whichAmount: '変えるもの',
    parts: { size: '大きさ', start: '最初', goal: '目標' },
    drinker: '飲み手',
    kind: 'どこに量るか',
    kinds: { each: '枡ごとに', any: 'どの枡でも', sum: '合計で' },
    remedies: {
      drain: { advice: '流しがあれば解けます。', label: '流しを足す' },
      tap: { advice: '蛇口があれば解けます。', label: '蛇口を足す' },
      both: { advice: '蛇口と流しがあれば解けます。', label: '両方を足す' },
    },
    goalWords: { any: 'どれか', sum: '合計' },
  },
  zh: {
    texts: {
      capacities: ['容量', '每个容器能装多少，如 10, 7, 3。d4 是一位要喝4的客人。'],
      start: ['初始量', '一开始各装了多少。不填则最大的装满；有水龙头时全部是空的。'],
      goal: ['目标', '要在任意容器里量出4就填 4，也可以逐个填写，如 4, 4, 0。多少都行的容器填 ?。'],
    },
    switches: { tap: '水龙头', drain: '水槽' },
    prompt: '点一个容器来修改，也可以直接输入。',
    add: '添加容器',
    remove: '移除',
    whichAmount: '要修改的量',
    parts: { size: '大小', start: '初始', goal: '目标' },
    drinker: '客人',
    kind: '装在哪里',
    kinds: { each: '逐个指定', any: '任意容器', sum: '只看总量' },
    remedies: {
      drain: { advice: '有水槽就能解。', label: '加上水槽' },
      tap: { advice: '有水龙头就能解。', label: '加上水龙头' },
      both: { advice: '有水龙头和水槽就能解。', label: '都加上' },
    },
    goalWords: { any: '任意', sum: '总量' },
  },
});
