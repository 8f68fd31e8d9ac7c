import { dictionary } from '../../../i18n/dictionary';
import { capitalised } from '../../../i18n/phrases';
import { ORDINALS } from '../words/words';

/**
 * Amounts arrive as text. `vessel` is a vessel's name and `share` a wanted amount's, in which `nth` tells equal ones
 * apart. The words under `uses` finish the sentences that free a vessel.
 */
export const POUR_STORY_WORDS = dictionary({
  en: {
    share: (amount: string, nth: number) => (nth ? `the ${ORDINALS[nth]}${amount}` : amount),
    nth: (nth: number) => ORDINALS[nth].trim(),
    total: (amount: string) => `${amount} in all`,
    stages: {
      measure: (share: string) => `Measure ${share}`,
      turn: (amount: string, share: string) => `Turn the ${amount} into ${share}`,
      fill: (share: string) => `A full measure gives ${share}`,
      arrange: 'Pour it all into place',
    },
    aims: {
      link: (amount: string, share: string) => `Next, make ${amount}, on the way to ${share}.`,
      ahead: (amount: string, share: string) => `Make a spare ${amount} now: ${share} will need it.`,
      share: (share: string) => `Next, make ${share}.`,
      rest: (amount: string) => `Next, gather the last ${amount}: it is what is left.`,
      arrange: 'Next, pour it all into place.',
    },
    takes: (taken: string, had: string, left: string) => `Taking ${taken} from ${had} leaves\u00a0${left}.`,
    topsUp: (there: string, taken: string, had: string, left: string) =>
      `With ${there} there, only ${taken} fits: ${had}\u00a0−\u00a0${taken} leaves\u00a0${left}.`,
    adds: (had: string, poured: string, total: string) => `${had} and ${poured} make ${total}.`,
    isWanted: (amount: string) => `That is a full ${amount}, just as the goal asks.`,
    isRest: 'That is the last share.',
    leavesRoom: (vessel: string, room: string, poured: string, left: string) =>
      `${capitalised(vessel)} then has room for only\u00a0${room}. Later, ${poured}\u00a0−\u00a0${room} will leave ${left}.`,
    awaits: (amount: string, poured: string, total: string) =>
      `There the ${amount} waits for ${poured} more, to make ${total}.`,
    fills: (amount: string, working: string, result: string) =>
      `This ${amount} is for later, when ${working} will make ${result}.`,
    uses: {
      toTake: (had: string, left: string) => `to cut ${had} down to\u00a0${left}`,
      toHold: (amount: string) => `to hold ${amount}`,
      toRefill: 'to be filled again',
      forSpare: 'for the surplus',
    },
    frees: (vessel: string, use: string) => `That frees ${vessel} ${use}.`,
    parks: (amount: string, vessel: string, use: string) =>
      `That parks ${amount} for later, and frees ${vessel} ${use}.`,
    shelters: (amount: string, vessel: string, use: string) =>
      `The finished ${amount} is safe there, and ${vessel} is free ${use}.`,
    places: (amount: string) => `That puts the ${amount} where it is wanted.`,
    supplies: (vessel: string, other: string) => `Then ${vessel} can fill ${other}.`,
    makesRoom: (vessel: string, other: string) => `Then ${other} can be emptied into ${vessel}.`,
    gathers: 'That moves what is left towards its place.',
    clears: (vessel: string) => `${capitalised(vessel)} is to end empty.`,
    spoils: (amount: string, share: string) => `It spoils the ${amount}, which the best way turns into ${share}.`,
    spoilsShare: (amount: string) => `It spoils a finished ${amount}.`,
    forShare: (share: string) => `Later it leads to ${share}.`,
    notYet: (amount: string) => `The ${amount} there came too early to keep.`,
  },
  ja: {
    share: (amount, nth) => `${nth ? `${nth}つ目の` : ''}${amount}升`,
    nth: (nth) => `${nth}つ目`,
    total: (amount) => `合計${amount}升`,
    stages: {
      measure: (share) => `${share}を量る`,
      turn: (amount, share) => `${amount}升を${share}にする`,
      fill: (share) => `満杯で${share}を取る`,
      arrange: '目標の場所へ移す',
    },
    aims: {
      link: (amount, share) => `次は${amount}升。${share}への途中です。`,
      ahead: (amount, share) => `先に${amount}升を作ります。あとで${share}に使います。`,
      share: (share) => `次は${share}を作ります。`,
      rest: (amount) => `次は残りを集めます。それが最後の${amount}升です。`,
      arrange: 'あとは目標の場所へ移すだけです。',
    },
    takes: (taken, had, left) => `${had}升から${taken}升取ると、${left}升残ります。`,
    topsUp: (there, taken, had, left) => `${there}升の上には${taken}升しか入らず、${had}升が${left}升に減ります。`,
    adds: (had, poured, total) => `${had}升と${poured}升で${total}升です。`,
    isWanted: (amount) => `満杯でちょうど目標の${amount}升です。`,
    isRest: 'これが最後の分です。',
    leavesRoom: (vessel, room, poured, left) =>
      `${vessel}の空きは${room}升。あとで${poured}升から注ぐと${left}升残ります。`,
    awaits: (amount, poured, total) => `この${amount}升に、あとで${poured}升足して${total}升にします。`,
    fills: (amount, working, result) => `あとでこの${amount}升を使い、${working}で${result}升を作ります。`,
    uses: {
      toTake: (had, left) => `${had}升を${left}升に減らすため`,
      toHold: (amount) => `${amount}升を入れるため`,
      toRefill: 'もう一度満たすため',
      forSpare: '余りを受けるため',
    },
    frees: (vessel, use) => `${use}、${vessel}を空けます。`,
    parks: (amount, vessel, use) => `${amount}升は取っておき、${use}${vessel}を空けます。`,
    shelters: (amount, vessel, use) => `できた${amount}升をよけ、${use}${vessel}を空けます。`,
    places: (amount) => `${amount}升が目標の場所に納まります。`,
    supplies: (vessel, other) => `これで${vessel}から${other}を満たせます。`,
    makesRoom: (vessel, other) => `これで${other}の中身が${vessel}に入ります。`,
    gathers: '残りを目標の場所へ寄せます。',
    clears: (vessel) => `${vessel}は空にして終わります。`,
    spoils: (amount, share) => `最短の手順では${share}になる${amount}升を、崩してしまいます。`,
    spoilsShare: (amount) => `できていた${amount}升を崩してしまいます。`,
    forShare: (share) => `${share}の準備です。`,
    notYet: (amount) => `そこの${amount}升は、残すにはまだ早すぎます。`,
  },
  zh: {
    share: (amount, nth) => `${nth ? `第${nth}份` : ''}${amount}升`,
    nth: (nth) => `第${nth}份`,
    total: (amount) => `总共${amount}升`,
    stages: {
      measure: (share) => `量出${share}`,
      turn: (amount, share) => `把${amount}升变成${share}`,
      fill: (share) => `装满就是${share}`,
      arrange: '全部倒到位',
    },
    aims: {
      link: (amount, share) => `下一步先得到${amount}升，好量出${share}。`,
      ahead: (amount, share) => `先量好${amount}升备用，以后用来量${share}。`,
      share: (share) => `接下来量出${share}。`,
      rest: (amount) => `接下来把剩下的并在一起，就是最后的${amount}升。`,
      arrange: '接下来倒到位就行。',
    },
    takes: (taken, had, left) => `从${had}升里倒出${taken}升，剩${left}升。`,
    topsUp: (there, taken, had, left) => `那里已有${there}升，${had}升只倒得进${taken}升，剩${left}升。`,
    adds: (had, poured, total) => `${had}升加${poured}升是${total}升。`,
    isWanted: (amount) => `装满正好是目标的${amount}升。`,
    isRest: '这就是最后一份。',
    leavesRoom: (vessel, room, poured, left) => `${vessel}只能再装${room}升，以后用${poured}升加满它就剩${left}升。`,
    awaits: (amount, poured, total) => `这${amount}升等着再加${poured}升，凑成${total}升。`,
    fills: (amount, working, result) => `这${amount}升留着后面用：${working}得${result}升。`,
    uses: {
      toTake: (had, left) => `好把${had}升减到${left}升`,
      toHold: (amount) => `好装那${amount}升`,
      toRefill: '好再装满一次',
      forSpare: '好装多余的',
    },
    frees: (vessel, use) => `腾空${vessel}，${use}。`,
    parks: (amount, vessel, use) => `存下${amount}升备用，并腾空${vessel}，${use}。`,
    shelters: (amount, vessel, use) => `收好量出的${amount}升，并腾空${vessel}，${use}。`,
    places: (amount) => `这${amount}升就到位了。`,
    supplies: (vessel, other) => `这样${vessel}就能把${other}装满。`,
    makesRoom: (vessel, other) => `这样${other}就能全部倒进${vessel}。`,
    gathers: '把剩下的往该去的地方倒。',
    clears: (vessel) => `${vessel}最后是空的。`,
    spoils: (amount, share) => `它毁掉了那${amount}升，而最佳走法要用它量出${share}。`,
    spoilsShare: (amount) => `它毁掉了已经量好的${amount}升。`,
    forShare: (share) => `这是为${share}做准备。`,
    notYet: (amount) => `那里的${amount}升来得太早，留不住。`,
  },
});
