import type { ReactNode } from 'react';
import { links } from '../../../address/links';
import { excerpt } from '../../../core/result';
import { topicOf } from '../../../families/topics';
import { progress } from '../../../save/progress';
import BrokenLink from '../../../shell/BrokenLink';
import { SHELL_WORDS } from '../../../shell/words';
import { useWords } from '../../../ui/preferences';
import { classroomLinks } from '../links';
import { Investigation } from './Investigation';

/** An investigation outside any set, in the player's own save. */
export default function OwnInvestigation({
  id,
  parts,
}: {
  readonly id: string;
  readonly parts: readonly string[];
}): ReactNode {
  const back = { href: links.classroom, label: useWords(SHELL_WORDS).classroom };
  const topic = topicOf(id);
  if (!topic) return <BrokenLink id="" fault={['unknownPage', excerpt(`/investigate/${id}`)]} />;
  const notebook = { topic, address: classroomLinks.investigate(id), save: progress, back, set: null };
  return <Investigation notebook={notebook} parts={parts} />;
}
