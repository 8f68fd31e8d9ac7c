import type { ReactNode } from 'react';
import { RULE_PICTURE, type Rule } from '../../../ui/board/view';
import { phase } from '../../../ui/geometry';
import { BLACK, EMPTY, isFrog, isNumbered, type LeapSetup, WHITE } from '../rules/setup';
import { Frog, Pad } from './Frog';
import { postureIn } from './posture';

const WATERLINE = 168;

/** The frog at one end of a row hops to the free pad at the other. */
function hopAlong(cells: readonly number[]): Rule['Picture'] {
  const to = cells.indexOf(EMPTY);
  const from = cells.length - 1 - to;
  const scale = { 2: 1.3, 3: 1, 4: 0.84 }[cells.length] ?? 1;
  const step = (RULE_PICTURE.width - 100 * scale - 12) / (cells.length - 1);
  const xOf = (cell: number): number => 6 + 50 * scale + cell * step;
  const hop = { start: { x: xOf(from) - xOf(to), y: 0 }, height: cells.length > 2 ? 0.85 : 0.3 };
  const [tail, tip] = [WATERLINE - 84 * scale - 8, WATERLINE - 42];
  const way = Math.sign(to - from);
  const arrow = `M${xOf(from)} ${tail}C${xOf(from) + way * 40} 6 ${xOf(to)} -10 ${xOf(to)} ${tip}m-22-26 22 26 20-28`;

  return function Picture({ time }): ReactNode {
    const { x, lift, pitch, airborne } = postureIn(hop, phase(time, 0.1, 0.62));
    return (
      <>
        {[...cells.entries()].map(([cell, frog]) => (
          <g key={cell} transform={`translate(${xOf(cell)} ${WATERLINE}) scale(${scale})`}>
            <Pad />
            {isFrog(frog) && cell !== from && <Frog frog={frog} facing={frog === BLACK ? -1 : 1} />}
          </g>
        ))}
        {time < 0.2 && <path className="rule-arrow" d={arrow} />}
        <g
          transform={`translate(${xOf(to) + x} ${WATERLINE - lift * 100}) scale(${scale}) rotate(${pitch * way} 0 -30)`}
        >
          <Frog frog={cells[from]} facing={1} leaping={airborne} />
        </g>
      </>
    );
  };
}

const RULES = {
  back: {
    words: { en: 'Frogs may go backward.', ja: 'カエルは後ろにも進めます。', zh: '青蛙可以后退。' },
    Picture: hopAlong([EMPTY, WHITE]),
  },
  numbered: {
    words: {
      en: 'A numbered frog may go any way.',
      ja: '番号つきのカエルは、どの向きにも進めます。',
      zh: '带数字的青蛙可以朝任何方向走。',
    },
    Picture: hopAlong([EMPTY, 1]),
  },
  own: {
    words: { en: 'A frog may jump its own colour.', ja: '同じ色のカエルも跳び越せます。', zh: '可以跳过同色的青蛙。' },
    Picture: hopAlong([WHITE, WHITE, EMPTY]),
  },
  far: {
    words: { en: 'A frog may jump two at once.', ja: '2匹をまとめて跳び越せます。', zh: '可以一次跳过两只青蛙。' },
    Picture: hopAlong([WHITE, BLACK, BLACK, EMPTY]),
  },
} satisfies Record<string, Rule>;

export function rulesOf({ start, back, own, far }: LeapSetup): Rule[] {
  const numbered = !back && start.some(isNumbered);
  return [back && RULES.back, numbered && RULES.numbered, own && RULES.own, far && RULES.far].filter(
    (rule) => rule !== false,
  );
}
