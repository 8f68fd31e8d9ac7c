import { dictionary } from '../../../i18n/dictionary';
import type { FAULT_WORDS } from '../../../i18n/faultWords';
import { counted } from '../../../i18n/phrases';

const NUMBER_RULE = 'a number with up to 12 digits and 3 decimals';

export const POUR_FAULT_WORDS = dictionary({
  en: {
    noCapacities: 'The capacities are missing.',
    vesselCount: (count: number) => `The capacities list ${counted(count, 'vessel')}; a puzzle has 2 to 8.`,
    badCapacity: (text: string) => `The capacity “${text}” is not ${NUMBER_RULE}.`,
    badStart: (text: string) => `“${text}” in the start is not ${NUMBER_RULE}.`,
    badGoal: (text: string) => `“${text}” in the goal is not ${NUMBER_RULE}.`,
    zeroCapacity: 'A capacity must be above 0.',
    hugeCapacity: (capacity: string) => `The capacity ${capacity} is above the limit of 1,000,000.`,
    startCount: (vessels: number, amounts: number) =>
      `There are ${vessels} vessels, but the start has ${counted(amounts, 'amount')}.`,
    goalCount: (vessels: number, amounts: number) =>
      `There are ${vessels} vessels, but the goal has ${counted(amounts, 'amount')}.`,
    overfull: (vessel: number, capacity: string, amount: string) =>
      `In the start, vessel ${vessel} holds at most ${capacity}, not ${amount}.`,
    routeAmount: (line: number, text: string, amount: string) =>
      `Line ${line}: “${text}” cannot be done. That pour moves ${amount}, since it stops only at empty or full.`,
    sumCount: 'A “sum” goal takes exactly one amount.',
    anyCount: 'An “any” goal needs at least one amount.',
    unreadable: (text: string) => `“${text}” cannot be read. Write a list of amounts, like 10, 7, 3 or 4 L, 4 L.`,
    unclearTimes: (text: string) =>
      `“${text}” could mean “times” or “any amount”. For two 4s write 4, 4; for any amount write ?, as in 2, ?, 4.`,
    unclearHalf: 'For two equal shares write “halves”. For one amount write its number, like 4.',
    nothingToShare: 'The start holds nothing to share out. Write the amounts that are wanted, like 4, 4.',
    negative: (text: string) => `“${text}” looks negative, and no amount is below 0.`,
    unitsDiffer: (one: string, other: string) =>
      `The units differ: “${one}” and “${other}”. Give every amount in the same unit.`,
    unclearNumber: (text: string) =>
      `“${text}” could be one number or two. Write one number like 1500 or 1.5, and part two with a comma and a space.`,
    unclearFraction: (text: string) =>
      `“${text}” could be a fraction or two amounts. Write a decimal, or part the amounts with commas alone.`,
    inexactFraction: (text: string) =>
      `“${text}” cannot be written with 3 decimals. Multiply all the amounts to make it whole.`,
    badTimes: (text: string) =>
      `“${text}” is unclear. For three 10s write 10×3, without spaces; there can be up to 8 vessels.`,
    unknownVessel: (name: string) => `“${name}” does not name one vessel. Use each name from the capacities once.`,
    unclearFull: '“Full” needs an amount for every vessel, to show which is meant.',
    unevenParts: (total: string, parts: number) =>
      `The ${total} that there is at the start does not divide into ${parts} equal shares.`,
    unevenShares: (total: string, share: string) =>
      `The ${total} that there is at the start does not divide among these vessels into shares of ${share}. List the amounts.`,
    routeCount: (line: number, amounts: number, vessels: number) =>
      `Line ${line} has ${counted(amounts, 'amount')}, but there are ${vessels} vessels.`,
    routeUnreadable: (line: number, text: string) => `Line ${line}: “${text}” cannot be read as a position.`,
    routeTotal: (line: number, found: string, total: string) =>
      `Line ${line} holds ${found} in all, where there are ${total}.`,
    routeOverfull: (line: number, vessel: number, capacity: string, amount: string) =>
      `Line ${line}: vessel ${vessel} holds at most ${capacity}, not ${amount}.`,
  },
  ja: {
    noCapacities: '容量がありません。',
    vesselCount: (count) => `容量が${count}個あります。枡の数は2〜8個です。`,
    badCapacity: (text) => `容量「${text}」を数として読めません（整数12桁、小数3桁まで）。`,
    badStart: (text) => `最初の量「${text}」を数として読めません（整数12桁、小数3桁まで）。`,
    badGoal: (text) => `目標の「${text}」を数として読めません（整数12桁、小数3桁まで）。`,
    zeroCapacity: '容量は0より大きくしてください。',
    hugeCapacity: (capacity) => `容量${capacity}は上限の1,000,000を超えています。`,
    startCount: (vessels, amounts) => `枡は${vessels}つですが、最初の量が${amounts}個あります。`,
    goalCount: (vessels, amounts) => `枡は${vessels}つですが、目標の量が${amounts}個あります。`,
    overfull: (vessel, capacity, amount) => `${vessel}番目の枡は容量が${capacity}なので、最初に${amount}は入りません。`,
    routeAmount: (line, text, amount) =>
      `${line}行目：「${text}」はできません。空か満杯になるまで注ぐので、移る量は${amount}です。`,
    sumCount: '合計の目標には、量を1つだけ書いてください。',
    anyCount: '「どれか」の目標には、量が1つ以上必要です。',
    unreadable: (text) => `「${text}」が読めません。10, 7, 3 や 4升、4升 のように量を並べてください。`,
    unclearTimes: (text) =>
      `「${text}」は「かける」とも「自由な量」とも読めます。4が2つなら 4, 4、自由な量なら 2, ?, 4 のように書いてください。`,
    unclearHalf: '二つに等しく分けるなら「二等分」、一つの量なら 4 のように数で書いてください。',
    nothingToShare: '最初の量が空なので、分けるものがありません。4, 4 のように量を書いてください。',
    negative: (text) => `「${text}」は負の数に見えます。量は0以上です。`,
    unitsDiffer: (one, other) => `単位が「${one}」と「${other}」で違います。同じ単位にそろえてください。`,
    unclearNumber: (text) =>
      `「${text}」は1つの数とも2つの数とも読めます。1つなら1500や1.5のように書き、2つならカンマと空白で区切ってください。`,
    unclearFraction: (text) => `「${text}」は分数とも2つの量とも読めます。小数で書くか、カンマだけで区切ってください。`,
    inexactFraction: (text) => `「${text}」は小数3桁で表せません。すべての量を何倍かして整数にしてください。`,
    badTimes: (text) => `「${text}」の意味がはっきりしません。10が3つなら、空白なしで10×3と書きます（枡は8つまで）。`,
    unknownVessel: (name) => `「${name}」がどの枡なのか決まりません。容量の欄の名前を1回ずつ使ってください。`,
    unclearFull: '「満杯」を使うときは、どの枡か分かるように、すべての枡の量を書いてください。',
    unevenParts: (total, parts) => `最初にある${total}は、${parts}等分できません。`,
    unevenShares: (total, share) =>
      `最初にある${total}は、これらの枡に${share}ずつには分けられません。量を並べて書いてください。`,
    routeCount: (line, amounts, vessels) => `${line}行目には量が${amounts}個ありますが、枡は${vessels}つです。`,
    routeUnreadable: (line, text) => `${line}行目：「${text}」を局面として読めません。`,
    routeTotal: (line, found, total) => `${line}行目は合計が${found}ですが、正しくは${total}です。`,
    routeOverfull: (line, vessel, capacity, amount) =>
      `${line}行目：${vessel}番目の枡は容量が${capacity}なので、${amount}は入りません。`,
  },
  zh: {
    noCapacities: '缺少容量。',
    vesselCount: (count) => `列出了${count}个容量，而容器应有2到8个。`,
    badCapacity: (text) => `容量“${text}”不是有效的数（最多12位整数、3位小数）。`,
    badStart: (text) => `初始量“${text}”不是有效的数（最多12位整数、3位小数）。`,
    badGoal: (text) => `目标中的“${text}”不是有效的数（最多12位整数、3位小数）。`,
    zeroCapacity: '容量必须大于0。',
    hugeCapacity: (capacity) => `容量${capacity}超过了1,000,000的上限。`,
    startCount: (vessels, amounts) => `容器有${vessels}个，初始量却有${amounts}个。`,
    goalCount: (vessels, amounts) => `容器有${vessels}个，目标量却有${amounts}个。`,
    overfull: (vessel, capacity, amount) => `第${vessel}个容器最多装${capacity}，初始量不能是${amount}。`,
    sumCount: '总量目标只能写一个量。',
    anyCount: '“任意”目标至少需要一个量。',
    unreadable: (text) => `读不懂“${text}”。请像 10, 7, 3 或 4升、4升 这样列出各个量。`,
    unclearTimes: (text) => `“${text}”可能是“乘”，也可能是“不限”。两个4请写 4, 4；不限请用 ?，如 2, ?, 4。`,
    unclearHalf: '要分成相等的两份请写“平分”；只要一个量请写数字，如 4。',
    nothingToShare: '一开始是空的，没有东西可分。请写出想要的量，如 4, 4。',
    negative: (text) => `“${text}”看起来是负数，而量不能小于0。`,
    unitsDiffer: (one, other) => `单位不一致：“${one}”和“${other}”。请统一单位。`,
    unclearNumber: (text) =>
      `“${text}”可能是一个数，也可能是两个。一个数请写成1500或1.5的样子，两个数请用逗号加空格隔开。`,
    unclearFraction: (text) => `“${text}”可能是分数，也可能是两个量。请写成小数，或只用逗号分隔。`,
    inexactFraction: (text) => `“${text}”无法用3位小数表示。请把所有的量同时扩大成整数。`,
    badTimes: (text) => `“${text}”含义不明。三个10请写成10×3，中间不留空格（容器最多8个）。`,
    unknownVessel: (name) => `无法确定“${name}”是哪个容器。容量一栏里的名字请各用一次。`,
    unclearFull: '使用“满”时，请写出每个容器的量，才能知道指的是哪一个。',
    unevenParts: (total, parts) => `开始时的${total}无法平分成${parts}份。`,
    unevenShares: (total, share) => `开始时的${total}无法在这些容器里分成每份${share}，请逐个列出。`,
    routeCount: (line, amounts, vessels) => `第${line}行有${amounts}个量，而容器有${vessels}个。`,
    routeUnreadable: (line, text) => `第${line}行：无法把“${text}”读成局面。`,
    routeTotal: (line, found, total) => `第${line}行的总量是${found}，而应该是${total}。`,
    routeOverfull: (line, vessel, capacity, amount) =>
      `第${line}行：第${vessel}个容器最多装${capacity}，装不下${amount}。`,
    routeAmount: (line, text, amount) => `第${line}行：“${text}”做不到。必须倒空或倒满才能停，这一步会倒出${amount}。`,
  },
});

/** A family reports the shared faults as well as its own. */
export type PourFaultWords = (typeof FAULT_WORDS)['en'] & (typeof POUR_FAULT_WORDS)['en'];

declare module '../../../core/result' {
  interface FaultWords {
    pour: PourFaultWords;
  }
}
