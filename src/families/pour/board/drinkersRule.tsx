import { easeInOut } from 'framer-motion';
import type { ReactNode } from 'react';
import type { Rule } from '../../../ui/board/view';
import { mix, phase } from '../../../ui/geometry';
import { POUR_WORDS } from '../words/words';
import { Drinker } from './Drinker';
import { Liquid } from './Liquid';
import { Paint } from './Paint';
import { measureOf, type Shape, spillAngle } from './shape';
import { Vessel } from './Vessel';

const MEASURE = measureOf(66, 70, 8);
const DRINKER: Shape = { kind: 'drinker', width: 128, height: 172, wall: 0, hollow: [] };
/** The share of the belly that the measure fills. */
const DRAUGHT = 0.75;

/** A measure is tipped to a drinker's mouth until the last drop is gone. */
function Picture({ time }: { readonly time: number }): ReactNode {
  const drunk = easeInOut(phase(time, 0.1, 0.7));
  const fill = mix(0.7, 0, drunk);
  const angle = spillAngle(MEASURE, fill);
  return (
    <Paint isWater={false}>
      <g transform="translate(200 192)">
        <Drinker width={DRINKER.width} thirst={drunk < 1 ? 'drinking' : 'thirsty'}>
          <Liquid shape={DRINKER} fill={drunk * DRAUGHT} />
        </Drinker>
      </g>
      <g
        transform={`translate(116 ${mix(50, 88, drunk)}) rotate(${(angle * 180) / Math.PI}) translate(${-MEASURE.width / 2} ${MEASURE.height})`}
      >
        <Vessel shape={MEASURE}>
          <Liquid shape={MEASURE} fill={fill} angle={angle} />
        </Vessel>
      </g>
      {drunk < 1 && (
        <path className="stream" d={`M116 ${mix(50, 88, drunk)}Q165 40 198 69`} fill="none" strokeWidth="11" />
      )}
    </Paint>
  );
}

export const DRINKERS_RULE: Rule = {
  words: { en: POUR_WORDS.en.ruleDrinkers, ja: POUR_WORDS.ja.ruleDrinkers, zh: POUR_WORDS.zh.ruleDrinkers },
  Picture,
};
