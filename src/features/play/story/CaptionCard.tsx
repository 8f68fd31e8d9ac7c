import './story.css';
import { AnimatePresence, m } from 'framer-motion';
import type { ReactNode } from 'react';
import { useEntrance } from '../../../ui/Motion';
import { Chain } from './Chain';
import type { Caption } from './caption';

interface Props {
  readonly caption: Caption;
  readonly isReplay: boolean;
  /** Something that has just happened, such as a refused move. It stands in for the move and its reason. */
  readonly notice: ReactNode;
  /** Stands at the end of the title's line. */
  readonly children: ReactNode;
}

/** A hint's aim and move, or a replay's words: the stage, its chain, and the move with its reason. */
export function CaptionCard({ caption, isReplay, notice, children }: Props): ReactNode {
  const { stage, chain, aim, move, reason, sum } = caption;
  const titleEntrance = useEntrance({ opacity: 0, y: 10 });
  const sumEntrance = useEntrance({ opacity: 0, scale: 1.4 }, { delay: 0.5, bounce: 0.4 });
  return (
    <div className={`caption ${isReplay ? 'of-replay' : 'of-hint'}`} data-caption={isReplay || undefined}>
      <div className="caption-head">
        <AnimatePresence initial={false}>
          <m.h2 key={stage?.title} {...titleEntrance} hidden={!stage}>
            {stage?.number ? `${stage.number} · ${stage.title}` : stage?.title}
          </m.h2>
        </AnimatePresence>
        {children}
      </div>
      {chain.length > 1 && <Chain links={chain} changesInPlace={!isReplay} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, which the keyboard must be able to do */}
      <div className="caption-words" tabIndex={0}>
        {aim && <p className="caption-aim">{aim}</p>}
        {notice || (
          <p>
            <span className="move">{move}</span>{' '}
            {sum && isReplay ? (
              <m.b className="sum numeral" {...sumEntrance}>
                {sum}
              </m.b>
            ) : (
              <span className="reason">{reason}</span>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
