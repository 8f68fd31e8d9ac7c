// The graph of positions as a file, for a slide or for Graphviz.
import { formatMove } from '../../core/moves';
import { range } from '../../core/numbers';
import { legalMoves, type Puzzle, positionKey } from '../../core/puzzle';
import type { Survey } from '../../solver/survey';
import { layerCount, layerSize, positionOf } from './surveyed';

/** Every surveyed position, and every move between two of them. Ids hold no character that needs escaping. */
export function dotOf(puzzle: Puzzle, survey: Survey): string {
  const positions = range(survey.parents.length).map((node) => positionOf(survey, node));
  const known = new Set(positions.map(positionKey));
  const lines = positions.flatMap((position) => {
    const name = `"${puzzle.format(position)}"`;
    const edges = legalMoves(puzzle, position).flatMap((move) => {
      const next = puzzle.apply(position, move);
      return known.has(positionKey(next)) ? `  ${name} -> "${puzzle.format(next)}" [label="${formatMove(move)}"];` : [];
    });
    return [`  ${name}${puzzle.isGoal(position) ? ' [peripheries=2]' : ''};`, ...edges];
  });
  return `digraph "${puzzle.id}" {\n  rankdir=LR;\n  node [shape=box];\n${lines.join('\n')}\n}\n`;
}

const ROW = 34;
const LETTER = 7.5;

/** Layers side by side, every position labelled, with the shortest solutions picked out. */
export function svgOf(puzzle: Puzzle, survey: Survey): string {
  const nodes = range(survey.parents.length);
  const labels = nodes.map((node) => puzzle.format(positionOf(survey, node)));
  const column = 30 + LETTER * labels.reduce((most, label) => Math.max(most, label.length), 0);
  const layers = layerCount(survey);
  const height = ROW * (1 + range(layers).reduce((most, layer) => Math.max(most, layerSize(survey, layer)), 0));
  const points = range(layers).flatMap((layer) => {
    const size = layerSize(survey, layer);
    return range(size).map((place) => ({ x: column * (layer + 0.5), y: height / 2 + ROW * (place - (size - 1) / 2) }));
  });
  const links = (pairs: readonly (readonly number[])[]): string =>
    pairs.map(([from, to]) => `M${points[from].x} ${points[from].y}L${points[to].x} ${points[to].y}`).join('');
  const shortest = new Set(survey.shortestNodes);
  const marks = nodes.map((node) => {
    const { x, y } = points[node];
    return `<circle cx="${x}" cy="${y}" r="4" fill="${shortest.has(node) ? '#c2402a' : '#56759c'}"/><text x="${x}" y="${y - 9}">${labels[node]}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${column * layers} ${height}" font-family="sans-serif" font-size="12" text-anchor="middle">
<title>${puzzle.id}</title>
<path d="${links(nodes.slice(1).map((node) => [survey.parents[node], node]))}" stroke="#b9c6d8"/>
<path d="${links(survey.shortestEdges)}" stroke="#c2402a" stroke-width="2"/>
${marks.join('\n')}
</svg>
`;
}
