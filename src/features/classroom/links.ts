import { spell } from './model/envelope';

/** A denser code is too fine for a projector or a worksheet. */
export const LONGEST_SET_QR = 2000;

/** Apart from `links`, which every first visit downloads. */
export const classroomLinks = {
  set: (code: string): string => `#/set/${code}`,
  item: (code: string, index: number): string => `#/set/${code}/${index + 1}`,
  printSet: (code: string): string => `#/print/set/${code}`,
  investigate: (id: string): string => `#/investigate/${id}`,
  review: (pupil: string, id: string, route: string): string => `#/class/review/${spell(pupil)}/${id}/${route}`,
};
