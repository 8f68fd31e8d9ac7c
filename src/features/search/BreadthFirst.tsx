import { type ReactNode, useMemo } from 'react';
import { links } from '../../address/links';
import { MOST_SURVEYED } from '../../core/limits';
import type { Move, Puzzle } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import { useNarrator, useView } from '../../shell/usePuzzle';
import type { Survey } from '../../solver/survey';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { usePreferences, useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import { Transport } from '../../ui/Transport';
import { useVisitState } from '../../ui/visit';
import { PLAY_WORDS } from '../play/words';
import { expansionsOf, FirstLayers } from './FirstLayers';
import { Graph } from './Graph';
import { dotOf, svgOf } from './graphFiles';
import { layerCount, layerOf, layerSize, movesTo, positionOf } from './surveyed';
import { usePlayback } from './usePlayback';
import { EXPLORE_WORDS } from './words';

interface Props {
  readonly puzzle: Puzzle;
  readonly survey: Survey;
  readonly ownMoves: readonly Move[];
}

type Stage = 'tree' | 'layers' | 'trace';

const TREE_STEP_MS = 2400;

/** One timeline in three stages: a few positions one by one, then whole layers, then the way back. */
export function BreadthFirst({ puzzle, survey, ownMoves }: Props): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const { language } = usePreferences();
  const expansions = useMemo(() => expansionsOf(puzzle, survey), [puzzle, survey]);
  const [pointed, setPointed] = useVisitState('pointed', 0);
  const layers = layerCount(survey);
  const goalLayer = layerOf(survey, survey.goal);

  const begins = { tree: 0, layers: expansions.length + 1, trace: expansions.length + 1 + layers };
  const stages: Stage[] = goalLayer < 0 ? ['tree', 'layers'] : ['tree', 'layers', 'trace'];
  const playback = usePlayback('breadth', begins.trace + goalLayer);
  const stage = stages.findLast((candidate) => playback.step >= begins[candidate]) ?? 'tree';
  const step = playback.step - begins[stage];

  function fact(): string {
    if (stage === 'tree') {
      const children = expansions[step - 1];
      return children
        ? words.treeStep(children.length, children.filter((child) => child.node === null).length)
        : words.treeIntro;
    }
    if (stage === 'trace') {
      return sentences(
        language,
        words.traceStep(step),
        words.onShortest(survey.shortestNodes.length, survey.parents.length),
      );
    }
    return sentences(
      language,
      words.layerStep(step, layerSize(survey, step), survey.layerStarts[step + 1]),
      goalLayer >= 0 && step >= goalLayer && words.goalFound(goalLayer),
      step === layers - 1 && goalLayer < 0 && survey.complete && words.noGoal,
    );
  }

  const intro = {
    tree: words.treeRule,
    layers: words.layersIntro,
    trace: words.traceIntro,
  };
  return (
    <div className="exhibit">
      <div className="exhibit-picture">
        {stage === 'tree' ? (
          <FirstLayers puzzle={puzzle} expansions={expansions.slice(0, step)} />
        ) : (
          <Graph
            {...{ puzzle, survey, ownMoves, pointed }}
            lastLayer={stage === 'layers' ? step : layers - 1}
            traced={stage === 'trace' ? step : null}
            onPoint={setPointed}
          />
        )}
      </div>
      <Transport
        {...playback}
        stepMs={stage === 'tree' ? TREE_STEP_MS : Math.min(600, 14_000 / layers)}
        marks={stages.slice(1).map((later) => begins[later])}
      />
      <div className="exhibit-notes stack">
        <p role="status" className="fact steady">
          {fact()}
        </p>
        {stage !== 'tree' && <Pointed puzzle={puzzle} survey={survey} node={pointed} />}
        <Segments
          legend={words.stage}
          values={stages}
          value={stage}
          labelOf={(option) => words.stages[option]}
          onChange={(option) => playback.onGo(begins[option], true)}
        />
        <p>{intro[stage]}</p>
        {!survey.complete && <p className="soft">{words.cutShort(MOST_SURVEYED)}</p>}
        {stage !== 'tree' && <p className="soft">{words.pointHelp}</p>}
        <div className="row">
          <Button
            label={words.saveSvg}
            tone="quiet"
            onClick={() => download(`${puzzle.id}.svg`, 'image/svg+xml', svgOf(puzzle, survey))}
          />
          <Button
            label={words.saveDot}
            tone="quiet"
            onClick={() => download(`${puzzle.id}.dot`, 'text/vnd.graphviz', dotOf(puzzle, survey))}
          />
        </div>
      </div>
    </div>
  );
}

function Pointed({ puzzle, survey, node }: Omit<Props, 'ownMoves'> & { readonly node: number }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const view = useView(puzzle);
  const position = positionOf(survey, node);
  return (
    <div className="card pointed">
      <div className="pointed-picture">
        <view.Thumb puzzle={puzzle} position={position} />
      </div>
      <p aria-live="polite">
        <span>{words.pointed(layerOf(survey, node))}</span>{' '}
        <span className="spoken">{useNarrator(puzzle).board(position)}</span>
      </p>
      <Button
        label={useWords(PLAY_WORDS).takeOver}
        tone="accent"
        onClick={() => location.assign(links.game(puzzle.id, movesTo(puzzle, survey, node)))}
      />
    </div>
  );
}
