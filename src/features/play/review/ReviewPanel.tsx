import './review.css';
import type { ReactNode } from 'react';
import { usePreferences, useWords } from '../../../ui/preferences';
import { summary } from './commentary';
import { MoveList } from './MoveList';
import { ReviewChart } from './ReviewChart';
import { useReview } from './useReview';
import { REVIEW_WORDS } from './words';

export default function ReviewPanel(): ReactNode {
  const words = useWords(REVIEW_WORDS);
  const { language } = usePreferences();
  const review = useReview();
  if (!review) return null;
  return (
    <section className="side review-panel">
      <h2>{words.title}</h2>
      <p>{summary(review, language)}</p>
      <ReviewChart review={review} />
      <MoveList review={review} />
    </section>
  );
}
