import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog';
import { usePreferences, useWords } from '../../../ui/preferences';
import { summary } from './commentary';
import { ReviewChart } from './ReviewChart';
import { useReview } from './useReview';
import { REVIEW_WORDS } from './words';

export default function ChartDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const words = useWords(REVIEW_WORDS);
  const { language } = usePreferences();
  const review = useReview();
  if (!review) return null;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{summary(review, language)}</p>
      <ReviewChart review={review} onPicked={onClose} />
    </Dialog>
  );
}
