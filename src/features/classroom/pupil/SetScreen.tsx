import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { puzzleOf } from '../../../families';
import { topicOf } from '../../../families/topics';
import { useNewSession } from '../../../session/context';
import { LinkButton } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { PlayTable } from '../../play/PlayTable';
import { Investigation } from '../investigate/Investigation';
import { classroomLinks } from '../links';
import { keyOf, readSet } from '../model/set';
import { BrokenSet } from './BrokenSet';
import { titleOf } from './items';
import type { OpenSet } from './openSet';
import { SetPage } from './SetPage';
import { Tablet } from './tablet';
import { SET_WORDS } from './words';
import { policyOf } from './work';

/** A set for a pupil: its page, or the item whose number follows the code. */
export default function SetScreen({
  code,
  parts,
}: {
  readonly code: string;
  readonly parts: readonly string[];
}): ReactNode {
  const read = useMemo(() => readSet(code), [code]);
  if (!read.ok) return <BrokenSet fault={read.fault} />;
  const open = { code, set: read.value, tablet: new Tablet(keyOf(read.value)) };
  const index = Number(parts[0]) - 1;
  return index in open.set.items ? <Item {...open} index={index} parts={parts.slice(1)} /> : <SetPage {...open} />;
}

function Item({
  index,
  parts,
  ...open
}: OpenSet & { readonly index: number; readonly parts: readonly string[] }): ReactNode {
  const words = useWords(SET_WORDS);
  const { code, set } = open;
  const [tablet] = useState(open.tablet);
  useEffect(() => tablet.sit(), [tablet]);
  const topic = topicOf(set.items[index]);
  if (!topic) return <SetPuzzle {...open} index={index} />;
  const room = {
    topic,
    address: classroomLinks.item(code, index),
    save: tablet.work,
    policy: policyOf(set),
    back: { href: classroomLinks.set(code), label: words.back },
    secrets: set.items,
  };
  return <Investigation room={room} parts={parts} />;
}

function SetPuzzle({ code, set, tablet, index }: OpenSet & { readonly index: number }): ReactNode {
  const words = useWords(SET_WORDS);
  const { language } = usePreferences();
  const id = set.items[index];
  const session = useNewSession({ puzzle: puzzleOf(id), save: tablet.work, policy: policyOf(set) });
  const back = { href: classroomLinks.set(code), label: words.back };
  const onward = index + 1 in set.items ? { href: classroomLinks.item(code, index + 1), label: words.next } : back;
  return (
    <PlayTable
      session={session}
      title={`${index + 1}. ${titleOf(id, language)}`}
      back={back}
      hasTools={false}
      onward={<LinkButton {...onward} tone="primary" />}
    />
  );
}
