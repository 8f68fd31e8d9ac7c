import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { clamp } from '../../../core/numbers';
import { type Story, stageAt, startOfStage } from '../../../core/story';
import { stageTitles } from '../../../levels/stageTitles';
import { useSession } from '../../../session/context';
import { goToStage } from '../../../session/replay';
import { usePreferences, useWords } from '../../../ui/preferences';
import { type Playback, StepSlider } from '../../../ui/Transport';
import { STORY_WORDS } from './words';

const STAGE_KEYS: Partial<Record<string, number>> = { PageUp: 1, PageDown: -1 };

/** The replay's slider, divided into its stages. A tap on one goes to its beginning, and the knob goes anywhere. */
export function StageSlider({ story, playback }: { readonly story: Story; readonly playback: Playback }): ReactNode {
  const words = useWords(STORY_WORDS);
  const session = useSession();
  const titles = stageTitles(session.state.puzzle, story, usePreferences().language);
  const { step, last } = playback;
  const parts = story.stages.length > 0 ? story.stages : [{ end: last, sum: undefined }];

  function turnStage(event: KeyboardEvent): void {
    const by = STAGE_KEYS[event.key];
    // Going back from the middle of a stage leads to its own beginning.
    const wanted = by && (by > 0 ? stageAt(story, step) + 1 : stageAt(story, step - 1));
    if (wanted === undefined || titles.length < 2 || !(wanted in titles) || (by === 1 && step === last)) return;
    event.preventDefault();
    goToStage(session, wanted);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the slider inside it
    <div className={`stage-slider ${titles.length > 1 ? 'staged' : ''}`} onKeyDown={turnStage}>
      <ol aria-label={words.stages}>
        {parts.map(({ end, sum }, index) => {
          const start = startOfStage(story, index);
          const style = { flexGrow: end - start, '--played': clamp((step - start) / (end - start), 0, 1) };
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: Page Up and Page Down on the slider do the same
            <li
              key={end}
              style={style as CSSProperties}
              title={titles[index]}
              data-stage={index in titles ? end : undefined}
              data-sum={sum}
              onClick={() => goToStage(session, index)}
            >
              <span className="spoken">{titles[index]}</span>
            </li>
          );
        })}
      </ol>
      <StepSlider {...playback} />
    </div>
  );
}
