import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EDO, FROGS, pourIds, seeded, TEN } from '../testing/puzzles';
import { puzzleOf, wordFault } from '.';
import { fieldsWith, pondsOf, resized, withGoalSwapped, withPiece } from './leap/editor/edits';
import { drawnFields, readLeapFields } from './leap/input/typed';
import { formatLeapId, formatPond } from './leap/rules/notation';
import { NO_PAD, SYMBOLS } from './leap/rules/setup';
import { fieldsAfter, withAnotherVessel, withVessel } from './pour/editor/edits';
import { inUnit } from './pour/editor/inUnit';
import { POUR_EDITOR_WORDS } from './pour/editor/words';
import { pourFieldsOf, readPourFields } from './pour/input/typed';
import { formatPourId } from './pour/rules/notation';
import { pourNarrator } from './pour/words/narrator';

function pour(capacities, start, goal, tap = false) {
  const { setup, problem } = readPourFields({ capacities, start, goal, tap, drain: false });
  return problem ? wordFault('pour', problem.fault, 'en') : formatPourId(setup);
}

function leap(board, typedGoal) {
  const { start, goal, problem } = readLeapFields({ board, goal: typedGoal });
  return problem
    ? wordFault('leap', problem.fault, 'en')
    : formatLeapId({ width: start.width, start: start.cells, goal: goal.cells });
}

const HALVES = 'pour_4-2.5-1.5_4-0-0_2-2-0';
const expectReading = (read, expected) =>
  typeof expected === 'string' ? expect(read).toBe(expected) : expect(read).toMatch(expected);

test.each([
  ['32,10,10,10,7', '', '8,8,8,8,0', EDO],
  ['３２　１０　１０　１０　７', '(32,0,0,0,0)', '８、８、８、８、０', EDO],
  ['32, 10×3, 7', '', '8x4', 'pour_32-10-10-10-7_32-0-0-0-0_any-8-8-8-8'],
  ['32升、10升×3、7升', '32 0*4', '8Lx4, 0', EDO],
  ['10升7升3升', '(10・0・0)', '5-5-0', TEN],
  ['【１０，７，３】', '10 - 0 - 0', '５－５－０', TEN],
  ['10リットルと7リットルと3リットル', '', '5:5:0', TEN],
  ['\ufeff10\t7\t3.\r\n', '', '"5","5","0"', TEN],
  ['10 barrels, 7 barrels and 3 barrels', '', '5 barrels', 'pour_10-7-3_10-0-0_any-5'],
  ['10 L, 7 L and 3 L', '', '5 5', 'pour_10-7-3_10-0-0_any-5-5'],
  ['[10, 10, 5, 4]', '10/10/0/0', '?, ?, 3, 3', 'pour_10-10-5-4_10-10-0-0_x-x-3-3'],
  ['10 10 5 4', '10 10 0 0', 'x x 3 3', 'pour_10-10-5-4_10-10-0-0_x-x-3-3'],
  ['1.2 0.5 0.15', '', '0.4', 'pour_1.2-0.5-0.15_1.2-0-0_any-0.4'],
  ['1.2 .5 .15', '', '½', 'pour_1.2-0.5-0.15_1.2-0-0_any-0.5'],
  ['4; 2,5; 1,5', '', '2; 2; 0', HALVES],
  ['4, 2½, 1½', '', '2,2,0', HALVES],
  ['4, 2 ½, 1 1/2', '', '2,2,0', HALVES],
  ['4升 2升半 1升半', '', '2,2,0', HALVES],
  ['4 2 1', '', '2½', 'pour_4-2-1_4-0-0_any-2.5'],
  ['100,200,300', '', '50', 'pour_100-200-300_0-0-300_any-50'],
  ['12 5 3 d4×3', '', 'sum 12', 'pour_12-5-3-d4-d4-d4_12-0-0-0-0-0_sum-12'],
  ['8 5 3', '', 'any 4 4 0', 'pour_8-5-3_8-0-0_any-0-4-4'],
  ['1.2 litres, 50 cl, 15 cl', '', '0.4', /units differ: “litres” and “cl”/],
  ['8 L, 5 L', '', '400 ml', /units differ/],
  ['8,5,3', '8,6,0', '4,4,0', /vessel 2 holds at most 5, not 6/],
  ['8,5,3', '8,0', '4,4,0', /3 vessels, but the start has 2 amounts/],
  ['8,0,3', '', '4', /must be above 0/],
  ['8, -5, 3', '', '4', /“-5” looks negative/],
  ['1,000, 700, 300', '', '500', /“1,000” could be one number or two/],
  ['4 2 1/2 1 1/2', '', '2', /could be a fraction/],
  ['4, 2⅓', '', '2', /cannot be written with 3 decimals/],
  ['32, 10 x 3, 7', '', '8', /write 10×3/],
  ['3×10, 7', '', '8', /“3×10” is unclear/],
  ['4, 2-1/2, 1-1/2', '', '2,2,0', HALVES],
  ['10-litre, 7-litre, 3-litre', '', '_,5,-', 'pour_10-7-3_10-0-0_x-5-x'],
  ['10升×2個, 7升', '', '5,,5', 'pour_10-10-7_10-0-0_5-x-5'],
  ['4, 2 and 1/2', '', '2', /could be a fraction/],
  ['4; 2,5; 1,5', '', '0,5', /“0,5” could be one number or two/],
  ['4, 2.5, 1.5', '', '1/2', /could be a fraction/],
  ['4L 2,5L 1,5L', '', '2', /“2,5” could be one number or two/],
  ['1 500, 700, 300', '', '2', /“1 500” could be one number or two/],
  ['8 lots 3', '', '4', /“lots” cannot be read/],
  ['３２升枡　１０升枡　１０升枡　１０升枡　７升枡', '', '８升ずつ４つ', 'pour_32-10-10-10-7_32-0-0-0-0_any-8-8-8-8'],
  ['三十二升の桶、十升枡が三つ、七升枡', '', '八升ずつ', 'pour_32-10-10-10-7_32-0-0-0-0_any-8-8-8-8'],
  ['14升、6升2つ、5升1つ', '', '7', 'pour_14-6-6-5_14-0-0-0_any-7'],
  ['十斤、七斤、三斤', '', '五斤、五斤', 'pour_10-7-3_10-0-0_any-5-5'],
  ['一个14升的桶、两个6升的瓶子和5升杯子', '', '每人7升', 'pour_14-6-6-5_14-0-0-0_any-7-7'],
  ['10斤油桶，7斤罐，3斤葫芦', '满，空，空', '各5斤', 'pour_10-7-3_10-0-0_any-5-5'],
  ['a 9-pint can, a 5-pint can and a 4-pint can', '', '2', 'pour_9-5-4_9-0-0_any-2'],
  [
    'two 10-quart cans, a five-quart pail and a 4 quart pail',
    'full full empty empty',
    '2 jugs of 2',
    'pour_10-10-5-4_10-10-0-0_any-2-2',
  ],
  ['jugs of 3 and 5 litres', '', '2 litres', 'pour_3-5_0-5_any-2'],
  ['A:9, B:5, C:4', 'full, empty, empty', '(n, 2, n)', 'pour_9-5-4_9-0-0_x-2-x'],
  ['A=9 B=5 C=4', 'C=4, B=full', 'B=2', 'pour_9-5-4_0-5-4_x-2-x'],
  ['Jug 1: 9L, Jug 2: 5L', '', 'jug 2: 1', 'pour_9-5_9-0_x-1'],
  ['大:10 中:7 小:3', '', '中:5 大:5', 'pour_10-7-3_10-0-0_5-5-x'],
  ['Capacities: 10, 7, 3', '', 'Goal: 5', 'pour_10-7-3_10-0-0_any-5'],
  ['10L:7L:3L', '', 'any, 5, any', 'pour_10-7-3_10-0-0_x-5-x'],
  ['6, 4, 1', '', '3 kg each', 'pour_6-4-1_6-0-0_any-3-3'],
  ['10, 7, 3', '', '5 × 2', 'pour_10-7-3_10-0-0_any-5-5'],
  ['10, 7, 3', '', '×, ×, 2', 'pour_10-7-3_10-0-0_x-x-2'],
  ['4, 5', '[1/4], [3/5]', '2', 'pour_4-5_1-3_any-2'],
  ['4, 5', '4/4 0/5', '0/4, 4/5', 'pour_4-5_4-0_0-4'],
  ['4 5 9', '', '0 1 8', 'pour_4-5-9_0-0-9_0-1-8'],
  ['3 jugs of 8, 5 and 3', '', 'halves', 'pour_8-5-3_8-0-0_any-4-4'],
  ['twenty-four litres, 2 × 5 L', 'all empty', 'exactly 4', 'pour_24-5-5_0-0-0_any-4'],
  ['1. 8L 2. 5L', '', '4', 'pour_8-5_8-0_any-4'],
  ['大8 中5 小3', '', '平分', 'pour_8-5-3_8-0-0_any-4-4'],
  ['4 9 9', '', '1', 'pour_4-9-9_0-9-0_any-1'],
  ['4, 5', '[1/5], [3/4]', '2', /“1\/5” could be a fraction/],
  ['A:9, B:5', '', 'D=2', /“D” does not name one vessel/],
  ['9 5 4', '', 'full', /needs an amount for every vessel/],
  ['24, 13, 11', '', '8 each', 'pour_24-13-11_24-0-0_8-8-8'],
  ['10, 7, 3', '', '4 each', /10 .* does not divide .* shares of 4/],
  ['一斗桶、七升枡、三升枡', '', '5', 'pour_10-7-3_10-0-0_any-5'],
  ['一斗二升、七升、五升', '一斗二升、0、0', '六升ずつ', 'pour_12-7-5_12-0-0_any-6-6'],
  ['8, 5, 3', '', '2 x 4', /“2 x 4” could mean “times” or “any amount”.* write 4, 4/],
  ['8, 5, 3', '', '4 x 2, 0', /could mean “times”/],
  ['8, 5, 3', '', 'two 4s', 'pour_8-5-3_8-0-0_any-4-4'],
  ['8, 5, 3', '', 'half', /write “halves”/],
  ['8, 5, 3', '', '4 L in the 5 L jug', 'pour_8-5-3_8-0-0_x-4-x'],
  ['10升、7升、3升', '', '7升枡に5升', 'pour_10-7-3_10-0-0_x-5-x'],
  ['8, 5, 3', '', '4 somewhere', /“somewhere” cannot be read.*like 10, 7, 3/],
  ['5, 3', '0, 0', 'halves', /nothing to share/],
  ['24, 13, 11, 5', '', 'thirds', 'pour_24-13-11-5_24-0-0-0_any-8-8-8'],
  ['24, 13, 11, 5', '', '三等分', 'pour_24-13-11-5_24-0-0-0_any-8-8-8'],
  ['24, 13, 11, 5', '', 'Divide into 4 equal shares.', 'pour_24-13-11-5_24-0-0-0_any-6-6-6-6'],
  ['8, 5, 3', '', 'two equal parts', 'pour_8-5-3_8-0-0_any-4-4'],
  ['8, 5, 3', '', '平均分成两份', 'pour_8-5-3_8-0-0_any-4-4'],
  ['8, 5, 3', '', '２等分', 'pour_8-5-3_8-0-0_any-4-4'],
  ['8, 5, 3', '', 'thirds', /8 .* does not divide into 3 equal shares/],
  ['9L, 4L', '', '6L of water', 'pour_9-4_9-0_any-6'],
  ['8 pints of wine, 5 pints, 3 pints', '', '4 pints of wine in the 5 pint jug', 'pour_8-5-3_8-0-0_x-4-x'],
  ['5升水桶，3升水桶', '', '4升水', 'pour_5-3_5-0_any-4'],
  ['油10升、7升枡、3升枡', '', '5升の油を2つ', 'pour_10-7-3_10-0-0_any-5-5'],
  ['10斤油，7斤，3斤', '', '各5斤油', 'pour_10-7-3_10-0-0_any-5-5'],
  ['1e3 5', '', '4', /“1e3” cannot be read/],
  ['1.2.3 5', '', '4', /“1.2.3” is not a number/],
  ['8 5 3', '', '? 4', /goal has 2 amounts/],
  ['8 '.repeat(300), '', '4', /too long/],
])('vessels %j, start %j, goal %j', (capacities, start, goal, expected) => {
  expectReading(pour(capacities, start, goal), expected);
});

test('with a tap, a blank start is all empty', () => {
  expect(pour('3 5', '', '4', true)).toBe('pour_3-5_0-0_any-4_tap');
});

test.each([
  ['WWW_BBB', '', FROGS],
  ['2221333', '3331222', FROGS],
  ['[1,1,1,0,2,2,2]', '', FROGS],
  ['xxx-ooo', '', FROGS],
  ['│●│●│●│ │○│○│○│', '', FROGS],
  ['www bbb', '', FROGS],
  [' www bbb ', 'bbb_www', FROGS],
  ['W W W _ B B B', '', FROGS],
  ['W W W   B B B', '', FROGS],
  ['白白白　黒黒黒', '', FROGS],
  ['⚪️⚪️⚪️➖⚫️⚫️⚫️', '', FROGS],
  ['>>>.<<<', '', FROGS],
  ['1,1,1,0,-1,-1,-1', '', FROGS],
  ['W W W  B B B', '', FROGS],
  ['000 111', '', FROGS],
  ['ooo_BBB', '', FROGS],
  ['AA oo BB', '', 'leap_AAooBB_BBooAA'],
  ["['W','W','B','B',' ']", '', 'leap_AABBo_oBBAA'],
  ['WWWoBBB', '', FROGS],
  ['WWW_BBB', 'BBBoAAA', FROGS],
  ['BBBoAAA', '', 'leap_BBBoAAA_AAAoBBB'],
  ['*WWBB', 'WWBB*', 'leap_oAABB_AABBo'],
  [' WWBB', 'WWBB ', 'leap_oAABB_AABBo'],
  ['| |W|B|', '', 'leap_oAB_BAo'],
  ['o123456', 'o654321', 'leap_o123456_o654321'],
  ['AAx / AoB / xBB', '', 'leap_AAx-AoB-xBB_BBx-BoA-xAA'],
  ['AAx AoB xBB', '', 'leap_AAx-AoB-xBB_BBx-BoA-xAA'],
  ['1 1 0 -1 -1', '', 'leap_AAoBB_BBoAA'],
  ['+1 +1 0 -1 -1', '-1 -1 0 +1 +1', 'leap_AAoBB_BBoAA'],
  ['toad toad gap frog frog', '', 'leap_AAoBB_BBoAA'],
  ['2-2-2-1-3-3-3', '', FROGS],
  ['GGR G_R GRR', '', 'leap_AAB-AoB-ABB_BBA-BoA-BAA'],
  ['G G R / G _ R / G R R', '', 'leap_AAB-AoB-ABB_BBA-BoA-BAA'],
  ['[[1,1,2],[1,0,2],[1,2,2]]', '221-201-211', 'leap_AAB-AoB-ABB_BBA-BoA-BAA'],
  ['G e e e R', '', 'leap_AoooB_BoooA'],
  ['WWXXBB', '', 'leap_AAooBB_BBooAA'],
  ['_123', '_321', 'leap_o123_o321'],
  ['123 4_5 678', '', 'leap_123-4o5-678_876-5o4-321'],
  ['0 1 2 3 4', '', 'leap_o1234_4321o'],
  [`${'W'.repeat(32)}_${'B'.repeat(31)}`, '', /^leap_A{32}oB{31}_B{31}oA{32}$/],
  [`${'W'.repeat(32)}_${'B'.repeat(32)}`, '', /65 cells/],
  ['BBB_WWW', '', FROGS],
  ['BBB_WWW', 'WWW_BBB', FROGS],
  ['black black gap white white', '', 'leap_AAoBB_BBoAA'],
  ['黑黑空白白', '', 'leap_AAoBB_BBoAA'],
  ['黒黒_白白白', '', 'leap_AAoBBB_BBBoAA'],
  ['_BBWW', '_WWBB', 'leap_oAABB_oBBAA'],
  ['BBW B_W BWW', '', 'leap_AAB-AoB-ABB_BBA-BoA-BAA'],
  ['W__ ___ __B', '', 'leap_Aoo-ooo-ooB_Boo-ooo-ooA'],
  ['BWBWWB_', 'BBB_WWW', 'leap_BABAABo_BBBoAAA'],
  ['黒黒_白白', '黒白_黒白', 'leap_BBoAA_BAoBA'],
  ['白白黑黑空', '', 'leap_AABBo_oBBAA'],
  ['WWWBBBX', '', 'leap_AAABBBo_oBBBAAA'],
  ['ooooo*****__', '', 'leap_AAAAABBBBBoo_ooBBBBBAAAAA'],
  ['ooo***--', '', /Any of \* - could be the empty pad/],
  ['GGGRRRe', '', /Any of R e could be the empty pad/],
  ['*---o', '', 'leap_AoooB_BoooA'],
  ['GeRR', '', 'leap_AoBB_BBoA'],
  ['WWWBBB', '', /no empty pad/],
  ['WWW_BBB', 'BB_WWWW', /goal has other frogs than the start/],
  ['WWW_BBB', 'BBB_WWQ', /“Q” is not on the board/],
  ['GXRGXR', '', /could be the empty pad/],
  ['WW_BBCC', '', /too many symbols/],
])('board %j, goal %j', (board, goal, expected) => {
  expectReading(leap(board, goal), expected);
});

test('the answer settles which sign is the gap', () => {
  const read = (gap) => readLeapFields({ board: 'ooooo*****--', goal: '', gap });
  expect(read().problem.fault).toEqual(['unclearGap', ['*', '-']]);
  expect(formatPond(read('-').start)).toBe('AAAAABBBBBoo');
  expect(formatPond(read('*').start)).toBe('AAAAAoooooBB');
});

test('drawing on the board keeps the signs that were typed, where they can show it', () => {
  const typed = { board: '白白_黒黒', goal: '', isDrawn: false };
  const drawn = (id) => drawnFields(typed, { width: 5, cells: puzzleOf(id).start }, null).board;
  expect(drawn('leap_AooBB_BBooA')).toBe('白__黒黒');
  expect(drawn('leap_A1oBB_BBo1A')).toBe('A1oBB');
});

test('a ring must be one row, and long enough', () => {
  const faultOf = (board) => readLeapFields({ board, goal: '', ring: true }).problem?.fault[0];
  expect(['WW_BB', 'W_B', 'GGR G_R GRR'].map(faultOf)).toEqual([undefined, 'ringTooSmall', 'ringShape']);
});

test('an edit on the board leaves mistyped fields as they are', () => {
  const typed = { capacities: '8, 5', start: '8, oops', goal: '4 what 4', tap: false, drain: false };
  const after = fieldsAfter(typed, withAnotherVessel(readPourFields(typed).setup), POUR_EDITOR_WORDS.en.goalWords);
  expect(after).toEqual({ ...typed, capacities: '8, 5, 4' });
});

test('the editor keeps to the unit that was typed, and a blank start stays blank', () => {
  const typed = { capacities: '十斤、七斤、三斤', start: '', goal: '6斤, 6斤, 0', tap: false, drain: false };
  const { setup, unit } = readPourFields(typed);
  const narrator = inUnit(pourNarrator(puzzleOf(formatPourId(setup)), 'zh'), unit);
  expect(narrator.obstacle).toBe('总量不符：现在只有10斤，目标却需要12斤。');
  const smaller = withVessel(setup, 0, { capacity: 6000, drinker: false });
  expect(fieldsAfter(typed, smaller, POUR_EDITOR_WORDS.zh.goalWords)).toEqual({
    ...typed,
    capacities: '6斤, 7斤, 3斤',
  });
});

test('whatever is drawn on a pond, the fields say just that', () => {
  const edit = fc.tuple(fc.nat(2), fc.nat(63), fc.nat(63));
  const property = fc.property(fc.constantFrom('WWW_BBB', '黒黒_白白', '_123'), fc.array(edit), (board, edits) => {
    let fields = { board, goal: '', isDrawn: false };
    let ponds = pondsOf(readLeapFields(fields).start, null);
    for (const [kind, one, other] of edits) {
      const { cells } = ponds.start;
      const pads = [...cells.keys()].filter((cell) => cells[cell] !== NO_PAD);
      if (kind === 0) ponds = resized(ponds, 1 + (one % 7), 1 + (other % 3));
      else if (kind === 1) ponds = withPiece(ponds, one % cells.length, other % SYMBOLS.length);
      else if (pads.length > 0) ponds = withGoalSwapped(ponds, pads[one % pads.length], pads[other % pads.length]);
      fields = fieldsWith(fields, ponds);
      expect(readLeapFields(fields)).toEqual({ ...ponds, problem: null });
    }
  });
  fc.assert(property, seeded(80));
});

test.each(['en', 'ja', 'zh'])('the fields written for a puzzle in %s read back as that puzzle', (language) => {
  const { goalWords } = POUR_EDITOR_WORDS[language];
  const property = fc.property(
    pourIds,
    (id) => formatPourId(readPourFields(pourFieldsOf(puzzleOf(id).setup, goalWords)).setup) === id,
  );
  fc.assert(property, seeded(300));
});

test('any text gives a puzzle or a message', () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'0123 ,;./-x×½d升L?ABo_|│') }),
  );
  const property = fc.property(text, text, text, (one, two, three) => {
    for (const read of [pour(one, two, three), pour('8 5 3', '', one), leap(one, ''), leap('WW_B', one)]) {
      if (/^(pour|leap)_/.test(read)) expect(puzzleOf(read).id).toBe(read);
      else expect(read).toMatch(/^(?!undefined).+\.$/s);
    }
  });
  fc.assert(property, seeded(1500));
});
