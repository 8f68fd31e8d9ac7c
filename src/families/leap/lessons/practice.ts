/** The puzzles that lessons end with. A test holds each to its method, and keeps levels and dailies out. */
export const PRACTICE = {
  sweep: ['leap_o3142_o1234', 'leap_o25314_o12345', 'leap_ABBABoA_BBBoAAA_back'],
  'no-jam': ['leap_AAoBAB_BBoAAA', 'leap_AAoBBAB_BBBoAAA', 'leap_AAooBB_BBooAA'],
  column: ['leap_AAB-AAB-AoB-ABB_BBA-BoA-BAA-BAA', 'leap_AAABB-AAoBB-xxBxx_BBBAA-BBoAA-xxAxx'],
  backwards: ['leap_AAo-oBB_BBo-oAA', 'leap_AAB-oBB_BBo-BAA'],
};
