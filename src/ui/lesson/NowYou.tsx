import type { ReactNode } from 'react';
import { Icon } from '../Icon';
import { useWords } from '../preferences';
import { HAND_WORDS } from './words';

interface Props {
  readonly href: string;
  readonly task: string;
  readonly onClick?: () => void;
}

/** The end of a lesson: new numbers of the same kind. */
export function NowYou({ href, task, onClick }: Props): ReactNode {
  const words = useWords(HAND_WORDS);
  return (
    <a className="now-you" href={href} onClick={onClick}>
      <b>{words.nowYou}</b>
      <span>
        <span>{task}</span> <span>{words.unaided}</span>
      </span>
      <Icon name="on" />
    </a>
  );
}
