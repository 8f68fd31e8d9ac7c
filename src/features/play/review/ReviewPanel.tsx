import './review.css';
import type { ReactNode } from 'react';
import { usePlay } from '../../../session/context';
import { reviewOf } from '../../../session/derived';
import { Dialog } from '../../../ui/Dialog';
import { usePreferences, useWords } from '../../../ui/preferences';
import { summary } from './commentary';
import { MoveList } from './MoveList';
import { ReviewChart } from './ReviewChart';
import { REVIEW_WORDS } from './words';

/** The summary and the chart: beside the board with the list of moves, or, given `onClose`, in a sheet. */
export default function ReviewPanel({ onClose }: { readonly onClose?: () => void }): ReactNode {
  const words = useWords(REVIEW_WORDS);
  const { language } = usePreferences();
  const review = usePlay(reviewOf);
  if (!review) return null;
  const overview = (
    <>
      <p>{summary(review, language)}</p>
      <ReviewChart review={review} onPicked={onClose} />
    </>
  );
  if (onClose)
    return (
      <Dialog title={words.title} onClose={onClose}>
        {overview}
      </Dialog>
    );
  return (
    <section className="side review-panel">
      <h2>{words.title}</h2>
      {overview}
      <MoveList review={review} />
    </section>
  );
}
