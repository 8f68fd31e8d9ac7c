import type { ReactNode } from 'react';
import type { Sizes } from '../../../core/investigation';
import type { Topic } from '../../../families/topics';
import { useWords } from '../../../ui/preferences';
import { Stepper } from './Stepper';

interface Props {
  readonly topic: Topic;
  readonly sizes: Sizes;
  readonly onChange: (sizes: Sizes) => void;
}

/** Chooses a case. */
export function SizeSteppers({ topic, sizes, onChange }: Props): ReactNode {
  const change = (side: number, by: number) => (): void =>
    onChange(side === 0 ? [sizes[0] + by, sizes[1]] : [sizes[0], sizes[1] + by]);
  return useWords(topic.words).sizes.map((name, side) => (
    <Stepper
      key={name}
      label={name}
      value={String(sizes[side])}
      onLess={sizes[side] > 1 && change(side, -1)}
      onMore={sizes[side] < topic.most && change(side, 1)}
    />
  ));
}
