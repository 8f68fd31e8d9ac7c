import { expect, test } from 'vitest';
import { LONGEST_LINK } from '../core/text';
import { readItems } from '../features/classroom/model/itemList';
import { parsePuzzle, solve } from '../library';
import { TEN } from '../testing/puzzles';
import { parseRoute } from './route';

const puzzle = { id: TEN };

test.each([
  ['', { screen: 'home' }],
  ['/?utm_source=x', { screen: 'home' }],
  [`/play/${TEN}`, { screen: 'play', puzzle, movesText: '' }],
  [`/play/${TEN}/1.2-2.3/`, { screen: 'play', puzzle, movesText: '1.2-2.3' }],
  [`/play/${TEN}/1.2-2.3).`, { screen: 'play', puzzle, movesText: '1.2-2.3' }],
  [`/play/${TEN}${encodeURI('。どうぞ')}`, { screen: 'play', puzzle, movesText: '' }],
  [`/wall/${TEN}/1.2`, { screen: 'wall', puzzle, movesText: '1.2' }],
  [`/watch/${TEN}`, { screen: 'watch', puzzle, movesText: '' }],
  [`/watch/${TEN}/1.2-2.3).`, { screen: 'watch', puzzle, movesText: '1.2-2.3' }],
  [`/embed/${TEN}`, { screen: 'embed', puzzle }],
  ['/daily', { screen: 'daily', date: '' }],
  ['/daily/2027-01-04', { screen: 'daily', date: '2027-01-04' }],
  [`/explore/${TEN}/depth`, { screen: 'explore', puzzle, tab: 'depth' }],
  ['/new/leap', { screen: 'editor', family: 'leap', puzzle: null }],
  [`/edit/${TEN}`, { screen: 'editor', family: 'pour', puzzle }],
  ['/class', { screen: 'class' }],
  [`/class/review/IE/${TEN}/1.2`, { screen: 'review', pupil: 'IE', puzzle, movesText: '1.2' }],
  ['/set/1-ABC/2', { screen: 'set', code: '1-ABC', parts: ['2'] }],
  ['/hand-in/PL1-IE-ABC-END.', { screen: 'handIn', code: 'PL1-IE-ABC-END' }],
  ['/plan/leap', { screen: 'plan', family: 'leap' }],
  ['/plan/leap/2-ABC', { screen: 'plan', family: 'leap', code: '2-ABC' }],
  ['/receipt/KEY-1-SUM', { screen: 'receipt', name: 'KEY-1-SUM' }],
  ['/investigate/leap_investigation', { screen: 'investigate', id: 'leap_investigation' }],
  [`/print/${TEN}`, { screen: 'print', id: TEN }],
  ['/print/set/1-ABC', { screen: 'print', code: '1-ABC' }],
  ['/new/chess', { screen: 'broken', fault: ['unknownPage', '/new/chess'] }],
  ['/play/pour_3', { screen: 'broken', id: 'pour_3', fault: ['noStart'] }],
  ['/embed/pour_3', { screen: 'embed', fault: ['noStart'] }],
  ['/play/%E0', { screen: 'broken', id: '%E0' }],
])('#%s', (path, route) => expect(parseRoute(path)).toMatchObject(route));

test('an address past the limit is refused', () => {
  expect(parseRoute('/'.repeat(LONGEST_LINK + 1)).fault).toEqual(['linkTooLong', LONGEST_LINK]);
});

const PAGES = ['play', 'watch', 'explore', 'edit', 'embed', 'wall', 'print'];
const ENDINGS = ['', '/', '/1.2-2.3', '&utm_source=x', '?fbclid=1', '。', ').', '）、', '"', '>'];

test.each(PAGES)('the game, the classroom and the library find the same puzzle in a link to #/%s', (page) => {
  for (const ending of ENDINGS) {
    const path = `/${page}/${TEN}${ending}`;
    const link = `https://example.org/oil/?from=mail#${path}`;
    const route = parseRoute(path);
    const found = [route.puzzle?.id ?? route.id, ...readItems(link).value, parsePuzzle(link).id, solve(link).id];
    expect(found, link).toEqual([TEN, TEN, TEN, TEN]);
  }
});
