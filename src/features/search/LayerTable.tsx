import type { ReactNode } from 'react';
import { MOST_SURVEYED } from '../../core/limits';
import { range } from '../../core/numbers';
import { figure, sentences } from '../../i18n/phrases';
import type { Survey } from '../../solver/survey';
import { Paged } from '../../ui/Paged';
import { usePreferences, useWords } from '../../ui/preferences';
import { layerCount, layerOf, layerSize } from './surveyed';
import { EXPLORE_WORDS } from './words';

export function LayerTable({ survey }: { readonly survey: Survey }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const { language } = usePreferences();
  const { layerStarts, shortestNodes, goal, complete } = survey;
  const isTraced = goal >= 0 || complete;
  const shortestIn = (layer: number): number =>
    shortestNodes.filter((node) => node >= layerStarts[layer] && node < layerStarts[layer + 1]).length;

  return (
    <div className="layer-table stack">
      <p className="fact">
        {sentences(
          language,
          goal >= 0 && words.goalFound(layerOf(survey, goal)),
          goal >= 0 && words.onShortest(shortestNodes.length, survey.parents.length),
          goal < 0 && complete && words.noGoal,
          !complete && words.cutShort(MOST_SURVEYED),
        )}
      </p>
      <Paged className="card" count={layerCount(survey)} current={0}>
        {(first, last) => (
          <table>
            <caption>{words.tableCaption}</caption>
            <thead>
              <tr>
                {words.columns.map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {range(last + 1)
                .slice(first)
                .map((layer) => (
                  <tr key={layer}>
                    <th scope="row">{figure(layer)}</th>
                    <td>{figure(layerSize(survey, layer))}</td>
                    <td>{figure(layerStarts[layer + 1])}</td>
                    <td>{isTraced ? figure(shortestIn(layer)) : '?'}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        )}
      </Paged>
    </div>
  );
}
