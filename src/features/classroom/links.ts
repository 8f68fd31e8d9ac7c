import { spell } from './model/envelope';

/** A denser code is too fine for a projector or a worksheet. */
export const LONGEST_SET_QR = 2000;
/**
 * What a QR code of 117 squares a side holds, if the site's address is at most 200 characters of it: a code's capitals
 * and digits take less room. A denser one is too fine to be read from a phone's screen.
 */
export const LONGEST_HAND_IN_QR = 1750;

/** These are kept apart from the game's other `links`, so that a first visit need not download them. */
export const classroomLinks = {
  set: (code: string): string => `#/set/${code}`,
  item: (code: string, index: number): string => `#/set/${code}/${index + 1}`,
  printSet: (code: string): string => `#/print/set/${code}`,
  /** Without a set's code, the plan is for a new use of the ready lesson. */
  plan: (family: string, code?: string): string => `#/plan/${family}${code ? `/${code}` : ''}`,
  handIn: (code: string): string => `#/hand-in/${code}`,
  receipt: (entryName: string): string => `#/receipt/${entryName}`,
  investigate: (id: string): string => `#/investigate/${id}`,
  review: (pupil: string, id: string, route: string): string => `#/class/review/${spell(pupil)}/${id}/${route}`,
};
