import type { Language } from '../../../core/language';
import { listed, sentences } from '../../../i18n/phrases';
import { isNumbered, WHITE } from '../rules/setup';
import { frogName } from '../words/narrator';
import { LEAP_WORDS } from '../words/words';
import type { Reason, Setback } from './reasons';
import type { Cut } from './stages';
import type { Leap } from './trail';
import { LEAP_STORY_WORDS } from './words';

/** More frogs than this are counted, and not named. */
const MOST_NAMED = 4;

function colourOf(frog: number, language: Language): string {
  const { white, black } = LEAP_WORDS[language].cellNames;
  return frog === WHITE ? white : black;
}

/** The mover is "the white frog", so any other of a colour is "a white frog". */
function otherFrog(frog: number, language: Language): string {
  return isNumbered(frog) ? frogName(frog, language) : LEAP_STORY_WORDS[language].someFrog(colourOf(frog, language));
}

export function wordCut(cut: Cut, isFirst: boolean, language: Language): string {
  const { stages } = LEAP_STORY_WORDS[language];
  switch (cut.kind) {
    case 'sweep':
      return stages.sweep(cut.from + 1, cut.to + 1);
    case 'rows':
      return stages.rows(
        listed(
          language,
          cut.rows.map((row) => row + 1),
        ),
        cut.rows.length,
      );
    case 'home':
      return cut.frogs.every(isNumbered) && cut.frogs.length <= MOST_NAMED
        ? stages.numbersHome(listed(language, cut.frogs), cut.frogs.length)
        : stages.home(cut.frogs.length, !isFirst);
    default:
      return stages[cut.kind];
  }
}

export function wordReason(leap: Leap, reason: Reason, setback: Setback | null, language: Language): string {
  const words = LEAP_STORY_WORDS[language];
  const passedBy = ({ passed }: Leap): string =>
    listed(
      language,
      [...new Set(passed)].map((frog) => otherFrog(frog, language)),
    );
  function wordGain(gain: Leap): string {
    const frog = otherFrog(gain.frog, language);
    return gain.passed.length > 0 ? words.gains.jump(frog, passedBy(gain)) : words.gains.home(frog);
  }
  const excuse = setback && words.setbacks[setback];
  switch (reason.kind) {
    case 'passes':
      return (leap.isHome ? words.passesHome : words.passes)(passedBy(leap));
    case 'settles':
      return words.settles;
    case 'avoidsJam':
      return reason.pairs === undefined
        ? words.avoidsJam(reason.pad + 1)
        : words.avoidsPair(reason.pad + 1, colourOf(reason.pairs, language));
    case 'makesRoom':
      return sentences(language, excuse, words.makesRoom(wordGain(reason.gain)));
    case 'prepares':
      return sentences(language, excuse, words.prepares(wordGain(reason.gain), reason.gain.to + 1));
  }
}
