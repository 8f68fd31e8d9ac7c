import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, formatSpot, parseMoves, positionAfter, positionsAlong } from '../core/moves';
import { narratorFor, puzzleOf } from '../families';
import { EDO, FROGS, leapIds, pourIds, seeded, TEN } from '../testing/puzzles';
import { games, read } from '../testing/reading';
import HARDER from '../testing/routes/harder.json';
import POSTED from '../testing/routes/posted.json';

const posted = (name) => readFileSync(new URL(`../testing/routes/${name}.txt`, import.meta.url), 'utf8');

/** Read as just these moves, with nothing filled in and nothing asked. */
const expectMoves = (id, text, moves) =>
  expect(read(id, text)).toMatchObject({ message: null, choices: [moves], filled: 0 });

test.each(POSTED)('posted as $layout', ({ puzzle, text, moves, last }) => {
  expect(read(puzzle, text)).toMatchObject({ message: null, length: moves, last, choices: [expect.any(String)] });
});

test.each(HARDER)('posted as $layout', ({ puzzle, text, route, mayAsk }) => {
  const { asks, moves } = read(puzzle, text);
  if (mayAsk && asks) expect(`${route}-`.startsWith(moves && `${moves}-`), moves).toBe(true);
  else expectMoves(puzzle, text, route);
});

test.each([
  ['edo-26-counting-down', EDO, { length: 26, filled: 0, won: true }],
  ['edo-book-with-gaps', EDO, { length: 28, filled: 25, won: true }],
  ['frogs-black-first', FROGS, { length: 15, filled: 0, won: true, moves: expect.stringMatching(/^5\.4-/) }],
  ['frogs-white-first', FROGS, { length: 15, filled: 0, won: true, moves: expect.stringMatching(/^3\.4-/) }],
  ['ten-seven-three-arrows', TEN, { length: 10, filled: 0, won: true }],
  ['ten-seven-three-typo', TEN, { message: 'Line 4 holds 11 in all, where there are 10.' }],
])('%s gives its reading', (name, id, expected) => {
  expect(read(id, posted(name))).toMatchObject(expected);
  expect(read(id, `\ufeff${posted(name).replaceAll('\n', ' \r\n')}`)).toMatchObject(expected);
});

test.each([
  '3 7 0\n3 4 3',
  'My answer in 9 moves\n\n1. 3,7,0\n2. 3,4,3\nHope this helps!',
  'step\t10\t7\t3\n0\t10\t0\t0\n1\t3\t7\t0\n2\t3\t4\t3',
  '10 0 0\n1 3 7 0\n2 3 4 3',
  '2: 3 4 3\n1: 3 7 0',
  '3 4 3\n3 7 0\n10 0 0',
  '[[10,0,0],[3,7,0],[3,4,3]]',
  '10-0-0 -> 3-7-0 -> 3-4-3',
  'Step 1: fill the 7: (3, 7, 0)\nStep 2 (3, 4, 3) by filling the 3',
  '第1步：3升 7升 0升\n2手目 3 4 3',
  '| 10 | 7 | 3 |\n|---|---|---|\n| 3 | 7 | 0 |\n| 3 | 4 | 3 |',
  '- 3 7 0\n- 3 4 3',
  'Pour 7 from 10 (3,7,0)\nPour 3 from 7 (3,4,3)',
  'Posted 2010/2/14\nGoal: 5 5 0\n3 7 0\n3 4 3\nMoves: 2',
  '1. 10→7 (3,7,0)\n2. (3,4,3) B→C',
  '3 7 0 (10→7)\n3 4 3 (7→3)',
  'A=3, B=7, C=0\nJug 1: 3, Jug 2: 4, Jug 3: 3',
  '大3 中7 小0\n大3 中4 小3',
  '10,0,0; 3,7,0; 3,4,3',
  '10-0-0, 3-7-0 > 3-4-3',
  '①3,7,0\n②3,4,3',
  'Goal state: (5,5,0)\nInitial state: (10,0,0)\n(3,7,0)\n(3,4,3)',
  'We want (5,5,0).\n(3,7,0)\n(3,4,3)',
  '5 5 0\n10 0 0\n3 7 0\n3 4 3',
  '3 7 0\nwe still need 5, 5, 0 of course\n3 4 3',
  'Re: jugs of 10, 7 and 3\n2021-03-04 12:30\n> 3 7 0\n> 3 4 3\nsee https://example.org/1/2/3',
  '10 0 0 3 7 0 3 4 3',
  '10.0.0\n3.7.0\n3.4.3',
  '(10,0,0) -> (3,7,0)\n(3,7,0) -> (3,4,3)',
  '3L 7L 10L\n0 7 3\n3 4 3',
  'n,a,b,c,rule\n0,10,0,0,0\n1,3,7,0,4\n2,3,4,3,6',
  '1 3 7 0\n5 3 4 3',
  '回数 0 1 2\n10升 10 3 3\n7升 0 7 4\n3升 0 0 3',
  '| Jug 1 | 3 | 3 |\n| Jug 2 | 7 | 4 |\n| Jug 3 | 0 | 3 |',
  '10L: 3, 7L: 7, 3L: 0\n10L: 3, 7L: 4, 3L: 3',
  'The tub has 3, the big jug has 7 and the small jug has 0.\nThe tub has 3, the big jug has 4 and the small jug has 3.',
  '三升、七升、〇升\n三升、四升、三升',
  '10 & 0 & 0 \\\\\n3 & 7 & 0 \\\\\n3 & 4 & 3',
  'Pour 7 from 10 to 7\n3 7 0\nPour 3 from 7 to 3\n3 4 3',
  'Poured 7 from the 10 into the 7. They now hold 3 and 7.\nPoured 3 from the 7 into the 3. They now hold 4 and 3.',
  '3,7,-\n3,4,3',
  '(0,0) (7,0) (4,3)',
  '1 10→7 3 7 0\n2 7→3 3 4 3',
  '12 23',
  '1 2 7\n2 3 3',
  'B<-A\nC<-B',
  'L→M M→S',
  "[('A','B'),('B','C')]",
  'Pour the ten-pint jug into the seven-pint jug. Use it to fill the three.',
  '一斗桶から七升枡へ7升注ぎ、3升と7升になりました。\n七升枡から三升枡へ3升注ぎ、4升と3升になりました。',
  '把10升里的7升倒入7升的，再把7升里的3升倒入3升的',
  '1.2-2.3',
  'A->B, B->C',
  'a to b; b to c',
  'AB BC',
  'C→B\nB→A',
  '10→7→3',
  '10 => 7 (7 moved)\n7 => 3 (3 moved)',
  '2\n1 2\n2 3',
  '1 10 7\n2 7 3',
  'pour(0, 1)\npour(1, 2)',
  'Pour jug1 into jug2\nPour jug2 into jug3',
  'Pour the first jug into the second jug, then the second into the third one.',
  'Fill the 7 from the 10. Fill the 3 from the 7.',
  'Fill the 7-pint jug and pour it into the 3-pint jug.',
  'Pour 7 litres from the 10 litre jug into the 7 litre jug, leaving 3.\nPour from the 7 into the 3 until the 3 is full.',
  'Pour the large jug into the medium one.\nPour the medium jug into the small one.',
  'You may pour 3 into 7, and so on.\n1) 10 to 7\n2) 7 to 3',
  '①桶から七升枡に油を汲む\n②七升枡から三升枡へ移す',
  '10升の桶の油を7升枡に入れます。次に、7升枡から、3升枡がいっぱいになるまで注ぎます。',
  '大から中へ\n中から小へ',
  'Fill the 7 to the brim\nPour: 7 -> 3',
  '将10L中的油倒入7L中\n将7L中的油倒入3L中',
  '10升の桶から7升枡に油を移す(3,7,0)\n7升枡の油で3升枡を満たす',
  '桶から7升枡に汲み、3升枡に入れる。',
  '第一步：把10斤桶里的油倒入7斤桶；第二步：用7斤桶倒满3斤桶。',
  '从甲倒入乙，再从乙倒入丙',
  '1、大桶倒中桶\n2、中桶倒小桶',
])('two pours written as %j', (text) => {
  expectMoves(TEN, text, '1.2-2.3');
});

test.each([
  'AAoABBB\nAABAoBB',
  'WWW_BBB\nslide white right WW_WBBB\nMove 5 to 3 WWBW_BB',
  'WWW_BBB\nW W _ W B B B  slide\nW W B W _ B B  jump',
  '>>>-<<<\n>>-><<<\n>><>-<<',
  '→→_→←←←\n→→←→_←←',
  'Solution\n0: WWW_BBB\n1: WW_WBBB\n2: WWBW_BB',
  '1 WW_WBBB slide\n2 WWBW_BB jump',
  '○○ ○●●● → ○○●○ ●●',
  '[1,1,0,1,2,2,2]\n[1,1,2,1,0,2,2]',
  'WWBW_BB\nWW_WBBB\nWWW_BBB',
  'WW_WBBB\nwwbw_bb',
  '🐸🐸⬜🐸🐢🐢🐢\n🐸🐸🐢🐸⬜🐢🐢',
  '| L | L |   | L | R | R | R |\n| L | L | R | L |   | R | R |',
  'W W   W B B B\nW W B W   B B',
  "['G', 'G', ' ', 'G', 'R', 'R', 'R']\n['G', 'G', 'R', 'G', ' ', 'R', 'R']",
  '1-1-0-1-2-2-2\n1-1-2-1-0-2-2',
  '0 1 1 1 0 2 2 2\n1 1 1 0 1 2 2 2\n2 1 1 2 1 0 2 2',
  '123_456\n12_3456\n1243_56',
  'G1 G2 G3 _ R1 R2 R3\nG1 G2 _ G3 R1 R2 R3\nG1 G2 R1 G3 _ R2 R3',
  'toad toad gap toad frog frog frog\ntoad toad frog toad gap frog frog',
  'Goal: BBB_WWW\n1 2 3 4 5 6 7\nWW_WBBB\nWWBW_BB',
  '白白空白黑黑黑→白白黑白空黑黑',
  'a1 a2 a3 __ b1 b2 b3\na1 a2 __ a3 b1 b2 b3\na1 a2 b1 a3 __ b2 b3',
  'c→d e→c',
  'W B',
  '3.4-5.3',
  'Moves: 3, 5',
  '35',
  '2->3\n4->2',
  '(3,4), (5,3)',
  'Slide 3. Jump 5.',
  'The frog on pad 3 slides to pad 4.\nThe frog on 5 jumps over 4 to 3.',
  '3番のカエルを4番へ\n5番から3番に跳ぶ',
  '3号青蛙移到4号，5号青蛙跳过4号到3号',
  'White slides, black jumps',
  'White jumps, black jumps',
  'Move the white frog from 3 to 4\nThe black frog on stone 5 jumps onto the empty stone',
  'slide right, jump left',
])('two hops written as %j', (text) => {
  expectMoves(FROGS, text, '3.4-5.3');
});

const JUGS = 'pour_3-5_0-0_any-4_tap_drain';

test.each([
  'Fill the 5-gallon jug. Pour it into the 3-gallon jug. Empty the 3-gallon jug. Pour the remaining 2 gallons from the 5-gallon jug into the 3-gallon jug. Fill the 5-gallon jug again, then top up the 3 from the 5.',
  'How to get 4 from 3 and 5\n6\nFILL B\nPOUR B A\nEMPTY A\nPOUR B A\nFILL B\nPOUR B A\nsuccess',
  'fill_A, pour_A_B, empty_B, pour_A_B, fill_A, pour_A_B',
  'Fill the 5 at the tap.\n5→3\nEmpty the 3 down the drain.\n5→3\n0→5\n5→3',
  '0 0 3 0\n0 5 2 2\n\n2 2 3\n0 5 4',
  'tap.2-2.1-1.drain-2.1-tap.2-2.1',
  'Fill jug B (5L)\nPour B into A until A is full\nThrow away the water in A\nPour what is left in B into A\nFill B\nB to A',
  'Fill the 5 from the river, use it to fill the 3, pour the 3 back into the river, tip the 2 left over into the 3, fill the 5 and top up the 3.',
  '將5公升的水壺裝滿\n從5公升倒進3公升\n把3公升的水倒掉\n將剩餘的2公升倒進3公升\n將5公升的水壺裝滿\n從5公升倒進3公升',
  'fill big; big -> small; dump small; big -> small; fill big; big -> small',
  '5Lの容器を満タンにする\n5Lから3Lに移す\n3Lの水を捨てる\n5Lの水を3Lに移す\n5Lに水を入れる\n5Lから3Lに注ぐ',
  '1.装满5升桶\n2.把5升桶的水倒入3升桶\n3.把3升桶的水倒掉\n4.将5升桶中的水倒进3升桶\n5.把5升桶装满\n6.用5升桶倒满3升桶',
  'Fill 5 (5,0)\nPour 5 into 3 (2,3)\nEmpty 3 (2,0)\nPour 5 into 3 (0,2)\nFill 5 (5,2)\nPour 5 into 3 (4,3)',
  '0/5 → 3/2 → 0/2 → 2/0 → 2/5 → 3/4',
  'Jug1\tJug2\n0\t0\n0\t5\n3\t2\n0\t2\n2\t0\n2\t5\n3\t4\n6',
  '{"a": 0, "b": 5}\n{"a": 3, "b": 2}\n{"a": 0, "b": 2}\n{"a": 2, "b": 0}\n{"a": 2, "b": 5}\n{"a": 3, "b": 4}',
  '05 32 02 20 25 34',
  'Fill the 5 gallon jug. Pour it into the 3 gallon jug, leaving 2 gallons. Empty the 3 gallon jug. Pour the 2 gallons into the 3 gallon jug. Refill the 5 gallon jug and top off the 3 gallon jug.',
  "Don't fill the 3 first.\nFill the 5\nPour the 5 gallons from the 5 into the 3\nEmpty the 3\nPour the rest into the 3\nFill the 5\n5→3",
  '先把5升的桶装满，倒入3升的桶，把3升的桶倒空，再把5升桶里剩下的2升倒入3升桶，再装满5升桶，往3升桶里倒满，5升桶里就剩4升。',
  '5Lを満タンにする。5Lから3Lに移す。3Lの水を捨てる。残りを3Lに移す。5Lを満タンにする。5Lから3Lに注ぐ。',
])('the two jugs written as %j', (text) => {
  expectMoves(JUGS, text, 'tap.2-2.1-1.drain-2.1-tap.2-2.1');
});

const LONG_ROW = `leap_${'A'.repeat(31)}oo${'B'.repeat(31)}_${'B'.repeat(31)}oo${'A'.repeat(31)}`;
const SQUARE = 'leap_AAx-AoB-xBB_BBx-BoA-xAA';

test.each([
  [TEN, '桶の油を3升枡に移す\n3升枡の油を桶に戻す', '1.3-3.1'],
  ['pour_4-2.5-1.5_4-0-0_2-2-0', '1½ 2½ 0\n1½ 1 1½', '1.2-2.3'],
  ['pour_4-2.5-1.5_4-0-0_2-2-0', '1,5; 2,5; 0\n1,5; 1; 1,5', '1.2-2.3'],
  ['pour_4-2.5-1.5_4-0-0_2-2-0', '4→2.5, 2.5→1.5', '1.2-2.3'],
  [EDO, '0 0 0 0 32\n0 10 0 0 22\n7 10 0 0 15', '1.2-1.5'],
  [EDO, 'Pour the tub into the second 10. Pour the second 10 into the 7.', '1.3-3.5'],
  [SQUARE, 'W W\n_ W B\n  B B\n\nW W\nB W _\n  B B', '4.5-6.4'],
  [SQUARE, 'AAx/oAB/xBB -> AAx/BAo/xBB', '4.5-6.4'],
  [FROGS, '3 5 6 4 2 1', '3.4-5.3-6.5-4.6-2.4-1.2'],
  [FROGS, '4 3 5 6 4 2 1', '3.4-5.3-6.5-4.6-2.4-1.2'],
  [FROGS, '3 4 5 3 2 1', '3.4-5.3-6.5-4.6-2.4-1.2'],
  ['leap_AoB_BoA', 'W B\n WB\nBW\nB W', '1.2-3.1-2.3'],
  ['leap_o123_o321', '1 3 2', '2.1-4.2-3.4'],
  ['leap_o123_o321', '_123\n1_23\n132_', '2.1-4.2'],
  ['leap_oBBAA_AABBo_ring', '5→1, 2→5', '5.1-2.5'],
  ['leap_oBBAA_AABBo_ring', 'WBBW_\nW_BWB', '5.1-2.5'],
  [LONG_ROW, '31 34', '31.32-34.33'],
  [LONG_ROW, `${'>'.repeat(30)}_>_${'<'.repeat(31)}`, '31.32'],
])('%s written as %j', (id, text, moves) => {
  expectMoves(id, text, moves);
});

test('the route stops at the goal, and tells whether there was more', () => {
  expect(read(TEN, '10 0 0\n5 5 0\n3 7 0')).toMatchObject({ length: 9, won: true, ending: 'pastGoal' });
  expect(read(TEN, '10 0 0\n5 5 0\nCompare 8, 5, 3')).toMatchObject({ length: 9, ending: 'atGoal' });
});

test('equally good readings are all given', () => {
  expect(read('pour_3-2-1_2-1-0_1-1-1', '3→1').choices).toEqual(['1.3']);
  expect(read('pour_3-2-1_2-1-0_0-2-1', '2→1').choices).toEqual(['2.3', '2.1']);
});

test.each([
  ['3 7 0\n3 4 3\n6 5 0\n6 1 3\n9 1 0', /Line 3 holds 11/],
  ['A→B (3,7,0)\nB→C (3,4,3)\nC→A (6,5,0)\nB→C (6,1,3)\nC→A (9,1,0)', /Line 3 holds 11/],
  ['Now 3, 7, 0\nNow 3, 4, 3\nNow 6, 5, 0\nNow 6, 1, 3', /Line 3 holds 11/],
  ['(3,7,0) → (3,4,3) → (6,4) → (6,1,3)', /Line 1 has 2 amounts/],
  ['0 7 3\n3 4 3\n0 4 7\n3 1 6', /Line 3 holds 11/],
  ['10→7\n7→3\n10→3\n7→10', /Line 3: “10→3” is not a move/],
  ['Pour 10 into 7\nPour 7 into 3\nPour 3 into 11\nPour 7 into 10', /Line 3: “Pour 3 into 11”/],
  ['pour A B\npour B C\npour C\npour B A', /Line 3/],
  ['Pour 7 from A to B\nPour 3 from B to C\nPour 2 litres from C to A', /Line 3.*That pour moves 3/],
  ['10→7\n7→3\nPour the 10 into the 3', /Line 3.*not a move/],
  ['10→7\n7→3\nPour half of the 7 into the 10', /Line 3.*That pour moves 4/],
])('the good part of %j is kept, and its mistake named', (text, message) => {
  expect(read(TEN, text)).toMatchObject({ moves: '1.2-2.3', message: expect.stringMatching(message) });
});

test.each([
  [TEN, '', /No route/],
  [TEN, 'Remplissez le seau, puis videz-le.', /Line 1 was not understood/],
  [EDO, '32→10\n10→7\n32→10', /Line 3.*more than one move/],
  [TEN, '10 0 0\n3 7\n3 4 3', /Line 2 has 2 amounts/],
  [TEN, '3 7 0\n6 5 oops\n6 1 3', /Line 2: “6 5 oops” cannot be read/],
  [TEN, '10 0 0\n3 7 O\n3 4 3', /Line 2: “3 7 O” cannot be read/],
  [TEN, '10 0 0\n2 8 0', /Line 2: vessel 2 holds at most 7/],
  [TEN, '10 0 0\n3 7 0\n4 4 2', /Line 3: “4 4 2” cannot be reached/],
  [TEN, '1'.repeat(200_001), /too long/],
  [FROGS, 'AAAoBBB\nAAoABBB\nAAABoBB', /Line 3: “AAABoBB” cannot be reached/],
  [FROGS, 'AAoABBB\nAABAoBA', /Line 2.*other frogs/],
  [FROGS, 'AAoABBB\nAABAoB', /Line 2 has 6 cells/],
  [FROGS, 'White slides\nBlack slides\nBlack slides\nWhite jumps', /Line 2: “Black slides” is not a move/],
  [FROGS, 'slide right\njump\njump\nslide', /Line 3: “jump” is not a move/],
  [FROGS, 'slide\njump\nslide', /Line 1: “slide” could be more than one move/],
  [FROGS, 'slide right\njump\nslide', /Line 3: “slide” could be more than one move/],
])('a fault is named by its line (%#)', (id, text, message) => {
  expect(read(id, text).message).toMatch(message);
});

const TEN_IN_NINE = '1.2-2.3-3.1-2.3-3.1-2.3-1.2-2.3-3.1';
const FIFTEEN = '3.4-5.3-6.5-4.6-2.4-1.2-3.1-5.3-7.5-6.7-4.6-2.4-3.2-5.3-4.5';

test.each([
  'S J S J J S J J J S J J S J S',
  'SJSJJSJJJSJJSJS'.replace(/./g, (hop) => (hop === 'S' ? 'Slide\n' : 'Jump\n')),
])('slides and jumps alone give the game of each colour (%#)', (text) => {
  expect(read(FROGS, text)).toMatchObject({ won: true, choices: [FIFTEEN, expect.stringMatching(/^5\.4-3\.5-/)] });
});

test.each([
  [TEN, TEN_IN_NINE, '#', (cells) => cells.with(1, Number(cells[1]) + 1)],
  [TEN, TEN_IN_NINE, 'and so (#)', (cells) => cells.with(2, Number(cells[2]) + 1)],
  [TEN, TEN_IN_NINE, '(#)', (cells) => cells.slice(1)],
  [JUGS, 'tap.2-2.1-1.drain-2.1-tap.2-2.1', '#', (cells) => cells.with(0, 9)],
  [FROGS, FIFTEEN, '#', (cells) => cells.with(cells.indexOf('A'), 'B')],
  [FROGS, FIFTEEN, '# next', (cells) => cells.toSpliced(cells.indexOf('B'), 1)],
])('a slip is named on whichever line it is (%#)', (id, route, form, spoil) => {
  const puzzle = puzzleOf(id);
  const rows = positionsAlong(puzzle, parseMoves(puzzle, route).moves).map(narratorFor(puzzle, 'en').cells);
  for (let step = 1; step < rows.length; step++) {
    const text = rows
      .map((cells, row) => form.replace('#', (row === step ? spoil(cells) : cells).join(' ')))
      .join('\n');
    expect(read(id, text), text).toMatchObject({
      message: expect.stringMatching(`^Line ${step + 1}\\b`),
      length: step - 1,
    });
  }
});

const layouts = fc.record({
  above: fc.constantFrom('', 'My answer\n\n', '解答\n', 'Posted 2010/2/14\n'),
  below: fc.constantFrom('', '\nHope this helps!', '\n\n以上'),
  label: fc.constantFrom('', '#. ', 'Step #: ', '(#) ', '第#步：', '#手目 '),
  between: fc.constantFrom('\n', '\r\n', '\n\n'),
  brackets: fc.constantFrom('#', '(#)', '[#]', '【#】', '| # |'),
  comma: fc.constantFrom(' ', ',', ', ', '\t', '、', ' | '),
  move: fc.constantFrom(null, null, null, 'F→T', 'F -> T', 'from F to T', 'FからTへ', '从F到T', 'move(F, T)'),
});

test('a random game in a random layout reads back', () => {
  const property = fc.property(
    games(fc.oneof(pourIds, leapIds)),
    layouts,
    ({ id, moves }, { above, below, label, between, brackets, comma, move }) => {
      const puzzle = puzzleOf(id);
      const { cells } = narratorFor(puzzle, 'en');
      const steps = move
        ? moves.map(({ from, to }) => move.replace('F', formatSpot(from)).replace('T', formatSpot(to)))
        : positionsAlong(puzzle, moves).map((position) => brackets.replace('#', cells(position).join(comma)));
      const text = above + steps.map((step, index) => label.replace('#', index + 1) + step).join(between) + below;
      const { message, choices, won } = read(id, text);
      expect(message).toBeNull();
      // Numbers can name other spots too, and a reading that wins is preferred to one that does not.
      if (!move || !won || puzzle.isGoal(positionAfter(puzzle, moves, moves.length)))
        expect(choices).toContain(formatMoves(moves));
    },
  );
  fc.assert(property, seeded(600));
});

test('any text gives a route or a message', () => {
  const scraps = [...'0137 \n,:()→AoB_a;/|.', 'pour ', 'fill ', ' to ', 'から', '倒入', '十', '½', 'tap', 'big '];
  const noise = fc.string({ unit: fc.constantFrom(...scraps), maxLength: 60, size: 'max' });
  const floods = [...' 1(a:-;/,'].map((unit, index) => [index % 2 ? FROGS : TEN, `${unit.repeat(100_000)}1`]);
  const property = fc.property(
    fc.constantFrom(TEN, JUGS, FROGS, SQUARE),
    fc.oneof(noise, fc.string({ unit: 'binary' })),
    (id, text) => {
      const { message, moves } = read(id, text);
      expect(message ?? moves).toMatch(/^(?!undefined)/);
    },
  );
  fc.assert(property, { ...seeded(800), examples: floods });
});
