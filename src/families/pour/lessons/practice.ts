/** The puzzles that lessons end with. A test holds each to its method, and keeps levels and dailies out. */
export const PRACTICE = {
  cycle: ['pour_13-8-5_13-0-0_any-6', 'pour_12-7-5_12-0-0_6-6-0', 'pour_14-11-3_14-0-0_7-7-0'],
  cycleAtTap: ['pour_5-7_0-0_any-4_tap_drain', 'pour_3-8_0-0_any-7_tap_drain', 'pour_5-8_0-0_any-4_tap_drain'],
  shares: ['pour_12-7-7-3_12-0-0-0_4-4-4-0', 'pour_18-8-8-5_18-0-0-0_6-6-6-0', 'pour_24-10-10-3_24-0-0-0_8-8-8-0'],
  backwards: ['pour_4-7-7_4-7-7_0-0-6_drain', 'pour_3-4-4_3-4-4_0-0-2_drain'],
};
