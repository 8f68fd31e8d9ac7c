import type { Dictionary } from '../../../core/language';

export const EDO = 'pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0';

/** Of the Edo problem's 20,448 shortest solutions, the one that was posted in 2010. */
export const MOVES_OF_2010 =
  '1.2-1.5-5.3-2.5-5.3-5.4-2.5-3.5-5.2-1.5-2.4-5.2-3.5-1.3-4.5-5.1-4.5-5.1-4.5-1.4-4.5-5.1-4.5-1.4-4.5-5.1';

export const STAGES_OF_2010: Dictionary<readonly string[]> = {
  en: ['Measure an 8; park a 4 and a 6', 'The parked 4 becomes an 8', 'The parked 6 goes round to 8'],
  ja: ['8升を量り、4升と6升を残す', '残した4升を8升にする', '残した6升を回して8升に'],
  zh: ['量出8升，存下4升和6升', '存下的4升变成8升', '存下的6升循环到8升'],
};
