import './story.css';
import { AnimatePresence } from 'framer-motion';
import type { ReactNode } from 'react';
import { useEntrance } from '../../../ui/useEntrance';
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
  return (
    <div className={`caption ${isReplay ? 'of-replay' : 'of-hint'}`} data-caption={isReplay || undefined}>
      <div className="caption-head">
        <AnimatePresence initial={false}>
          <StageTitle key={stage?.title} stage={stage} />
        </AnimatePresence>
        {children}
      </div>
      {chain.length > 1 && <Chain links={chain} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, which the keyboard must be able to do */}
      <div className="caption-words" tabIndex={0}>
        {aim && <p className="caption-aim">{aim}</p>}
        {notice || (
          <p>
            <span className="move">{move}</span>{' '}
            {sum && isReplay ? <Sum sum={sum} /> : <span className="reason">{reason}</span>}
          </p>
        )}
      </div>
    </div>
  );
}

function StageTitle({ stage }: Pick<Caption, 'stage'>): ReactNode {
  return (
    <h2 ref={useEntrance({ from: 'translateY(10px)' })} hidden={!stage}>
      {stage?.number ? `${stage.number} · ${stage.title}` : stage?.title}
    </h2>
  );
}

/** It waits for the pour that makes its amount. */
function Sum({ sum }: Pick<Caption, 'sum'>): ReactNode {
  return (
    <b ref={useEntrance({ from: 'scale(1.4)', delay: 500, bounce: 0.4 })} className="sum numeral">
      {sum}
    </b>
  );
}
