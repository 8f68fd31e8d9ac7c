import { claim } from './claim';

/** The tub, the three 10s in any order, and the 7. */
const edoHolds =
  (board) =>
  ({ position: [tub, a, b, c, seven] }) =>
    [tub, ...[a, b, c].toSorted((one, other) => other - one), seven].map((held) => held / 1000).join(' ') === board;

export const EDO = [
  claim('It can be done in 26. Oil that goes back into the 32', ({ best }) => best.length === 26),
  claim('# went back', ({ before }, times) => before.at(-1).moves.filter(({ to }) => to === 0).length === +times),
  claim('Take a 10 out of the 32', edoHolds('32 0 0 0 0')),
  claim('Now take out a 7, and keep an eye on the 32', edoHolds('22 10 0 0 0')),
  claim('The 32 has given a 10 and a 7, and holds 15|Free the 7, with no pouring back', edoHolds('15 10 0 0 7')),
  claim('The full 10 need not go back. Use it to fill the 7', edoHolds('15 10 7 0 0')),
  claim(
    'That leaves a 3, which will|A 4 can become a share. Two 7s make 14: which pour leaves just 4',
    edoHolds('15 7 3 0 7'),
  ),
  claim('That 4 was hard won. Free the 7', edoHolds('15 10 3 0 4')),
  claim('park a remainder in a spare 10|A 10 still holds 3', edoHolds('15 10 4 3 0')),
  claim('Now the 7 has room for only 4|fill the 7 to the brim from a full 10', edoHolds('15 10 4 0 3')),
  claim('That leaves a 6, which is|Free the 7 again', edoHolds('15 6 4 0 7')),
  claim('Now look at the 32. One pour makes a share', edoHolds('15 7 6 4 0')),
  claim(
    '32\\s−\\s10\\s−\\s7\\s−\\s7\\s=\\s8|1 \\+ 7 would be a share. Time to use the parked 4: which pour leaves just 1',
    edoHolds('8 7 6 4 7'),
  ),
  claim('Make the second share', edoHolds('8 10 6 1 7')),
  claim('Two shares in 12 pours. One at a time, they take 24', ({ step }) => step.moves.length === 12),
  claim('The 32’s share needs an empty 10 to wait in. Park the 6 in the 7', edoHolds('8 10 8 6 0')),
  claim('You will need the 32 again. Move its share out', edoHolds('8 10 8 0 6')),
  claim('The 32, a full 10 and the 7 are left, with 16 between them|The parked 6 gives it', edoHolds('0 10 8 8 6')),
  claim('That pours oil back', ({ tried }) => tried.to === 0),
];
