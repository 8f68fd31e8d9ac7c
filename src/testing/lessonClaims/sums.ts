// Reads back the sums that a pour lesson writes and draws.
import { renderToStaticMarkup } from 'react-dom/server';
import { sum } from '../../core/numbers';
import { amount } from './claim';
import { isHeld } from './vessels';

const termOf = (text) => text.split('×').reduce((product, factor) => product * factor, 1);
export const totalOf = (text) => sum(text.split(/\s−\s/).map((term, nth) => amount(termOf(term)) * (nth ? -1 : 1)));

const textOf = (figure) =>
  renderToStaticMarkup(figure)
    .replace(/<\/span>/g, ' ')
    .replace(/<.*?>/g, '')
    .replace(/\s+/g, ' ')
    .trim();
export const isTally = (figure) => figure?.type?.name === 'Tally';
/** The sum that was last on show while the player poured. */
export const lastSum = (before) => textOf(before.findLast(({ figure }) => isTally(figure)).figure).split(' = ')[1];

/** A sum under a step is right, and its lit dots add up to what some vessels hold. */
export function isTallyTrue(scene) {
  const { figure } = scene.step;
  if (!isTally(figure)) return true;
  const [share, terms] = textOf(figure).split(' = ');
  const groups = [...renderToStaticMarkup(figure).matchAll(/([\d.]+)<span>(.*?)<\/span>/g)];
  const lit = sum(groups.map(([, size, dots], nth) => amount(size) * (dots.split('done').length - 1) * (nth ? -1 : 1)));
  return totalOf(terms) === amount(share) && (groups.some(([, , dots]) => !dots) || isHeld(scene, lit));
}
