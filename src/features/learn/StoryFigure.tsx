import '../play/story/story.css';
import type { ReactNode } from 'react';
import type { Marks } from '../../core/marks';
import type { Story } from '../../core/story';
import { usePreferences } from '../../ui/preferences';
import { Chain } from '../play/story/Chain';
import { linksToShow } from '../play/story/shownLinks';

/** What is finished after `step` moves, the working of the last of them, and what the next ones make for. */
export function marksAt(story: Story, step: number): Marks {
  const working = step > 0 ? story.beat(step - 1).working : undefined;
  return { stamped: story.stamped(step), working, aim: story.beat(step).aim.holdings };
}

/** The chain that the next move works on, and its aim, just as a hint gives them. */
export function StoryFigure({ story, step }: { readonly story: Story; readonly step: number }): ReactNode {
  const { language } = usePreferences();
  const { chain, aim } = story.beat(step);
  return (
    <div className="story-figure">
      <Chain links={linksToShow(chain, step, aim.step)} />
      <p>{aim.text?.(language)}</p>
    </div>
  );
}
