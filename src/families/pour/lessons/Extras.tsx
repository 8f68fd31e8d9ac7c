import { type ReactNode, useMemo, useRef, useState } from 'react';
import { gcd, range } from '../../../core/numbers';
import { sentences } from '../../../i18n/phrases';
import { Button } from '../../../ui/Button';
import { download } from '../../../ui/download';
import type { ExtrasProps } from '../../../ui/lesson/familyLessons';
import { usePreferences, useWords } from '../../../ui/preferences';
import { factorOfAmounts } from '../methods/amounts';
import { directionsOf } from '../methods/cycle';
import { tableOf } from '../methods/table';
import { formatAmount, UNIT } from '../rules/amount';
import { formatPourId } from '../rules/notation';
import type { PourPuzzle } from '../rules/puzzle';
import { commonFactor } from '../rules/setup';
import { spotName } from '../words/narrator';
import { EXTRAS_WORDS } from './extrasWords';
import { whyMultiples } from './impossible';
import { Sketch } from './Sketch';

const AMOUNTS_IN_A_PAGE = 60;

export function Extras(props: ExtrasProps<PourPuzzle>): ReactNode {
  return (
    <>
      <Billiards {...props} />
      <Measurable {...props} />
    </>
  );
}

function Billiards({ puzzle, narrator, board, linkTo, keepSketch }: ExtrasProps<PourPuzzle>): ReactNode {
  const words = useWords(EXTRAS_WORDS);
  const { language } = usePreferences();
  const table = useMemo(() => tableOf(puzzle), [puzzle]);
  const picture = useRef<SVGSVGElement>(null);
  if (!table) return null;

  const [store, across, up] = directionsOf(puzzle)[0].spots.map((spot) => spotName(puzzle.setup, spot, language));
  function save(): void {
    if (picture.current)
      download(`${puzzle.id}-table.svg`, 'image/svg+xml', new XMLSerializer().serializeToString(picture.current));
  }
  return (
    <section>
      <h2>{narrator.sketch}</h2>
      <Sketch ref={picture} puzzle={puzzle} narrator={narrator} board={board} />
      <p>{words.tableLead(across, up)}</p>
      <p>{sentences(language, words.tableBounce, table.isCut && words.tableCut(store))}</p>
      <div className="row">
        <Button
          label={words.restart}
          icon="restart"
          disabled={board.moves.length === 0}
          onClick={() => board.show([])}
        />
        <Button label={words.saveSvg} onClick={save} />
        <a className="button accent" href={linkTo(puzzle.id)} onClick={keepSketch}>
          {words.keepTable}
        </a>
      </div>
    </section>
  );
}

function Measurable({ puzzle: { setup }, narrator, firstSeen, linkTo }: ExtrasProps<PourPuzzle>): ReactNode {
  const words = useWords(EXTRAS_WORDS);
  const { language } = usePreferences();
  const [shown, setShown] = useState(AMOUNTS_IN_A_PAGE);
  const factor = factorOfAmounts(setup, firstSeen?.complete ? [...firstSeen.fewest.keys()] : []);
  // Amounts are counted in whole units, unless the puzzle itself has fractions.
  const step = gcd(commonFactor(setup), UNIT);
  const count = Math.floor(Math.max(...setup.vessels.map(({ capacity }) => capacity)) / step);

  function item(amount: number): ReactNode {
    const moves = firstSeen?.fewest.get(amount);
    const isImpossible = moves === undefined && (firstSeen?.complete || amount % factor !== 0);
    return (
      <li key={amount}>
        <a
          href={linkTo(formatPourId({ ...setup, goal: { kind: 'any', amounts: [amount] } }))}
          data-amount={formatAmount(amount)}
          data-fewest={isImpossible ? 'impossible' : moves}
        >
          <b className="numeral">{formatAmount(amount)}</b>
          <span>{moves === undefined ? words[isImpossible ? 'never' : 'unknown'] : words.fewest(moves)}</span>
        </a>
      </li>
    );
  }

  return (
    <section>
      <h2>{words.measures}</h2>
      <p>{words.measuresLead}</p>
      <ul className="measures">
        {firstSeen && range(Math.min(shown, count)).map((index) => item((index + 1) * step))}
      </ul>
      {shown < count && <Button label={words.moreAmounts} onClick={() => setShown(shown + AMOUNTS_IN_A_PAGE)} />}
      {factor > step && <p>{whyMultiples(setup, factor, language)}</p>}
      {narrator.obstacle && <p>{narrator.obstacle}</p>}
    </section>
  );
}
