import type { ReactNode } from 'react';
import { excerpt } from '../../core/result';
import { topicOf } from '../../families/investigations';
import { progress } from '../../store/progress';
import { FREE_PLAY } from '../../store/session/policy';
import { useWords } from '../../ui/preferences';
import BrokenLink from '../BrokenLink';
import { classroomLinks } from '../classroomLinks';
import { links } from '../links';
import { SHELL_WORDS } from '../shell/words';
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
  const room = { topic, address: classroomLinks.investigate(id), save: progress, policy: FREE_PLAY, back, secrets: [] };
  return <Investigation room={room} parts={parts} />;
}
