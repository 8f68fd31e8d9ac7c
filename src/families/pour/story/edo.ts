export const EDO = 'pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0';

/** Of the Edo problem's 20,448 shortest solutions, the one that was posted in 2010. */
export const MOVES_OF_2010 =
  '1.2-1.5-5.3-2.5-5.3-5.4-2.5-3.5-5.2-1.5-2.4-5.2-3.5-1.3-4.5-5.1-4.5-5.1-4.5-1.4-4.5-5.1-4.5-1.4-4.5-5.1';
