import './review.css';
import type { ReactNode } from 'react';
import { usePlay } from '../../../session/context';
import { reviewOf } from '../../../session/derived';
import { usePreferences, useWords } from '../../../ui/preferences';
import { summary } from './commentary';
import { REVIEW_LABELS } from './labels';
import { MoveList } from './MoveList';
import { ReviewChart } from './ReviewChart';

/** Beside the board on a wide screen: the summary, the chart and the list of moves. */
export default function ReviewPanel(): ReactNode {
  const words = useWords(REVIEW_LABELS);
  const { language } = usePreferences();
  const review = usePlay(reviewOf);
  if (!review) return null;
  return (
    <section className="side review-panel">
      <h2>{words.title}</h2>
      <p>{summary(review, language)}</p>
      <ReviewChart review={review} isList={false} />
      <MoveList review={review} />
    </section>
  );
}
