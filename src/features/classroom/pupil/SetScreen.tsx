import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { puzzleOf } from '../../../families';
import { topicOf } from '../../../families/topics';
import type { Save } from '../../../save/save';
import { useNewSession } from '../../../session/context';
import { LinkButton } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { PlayTable } from '../../play/PlayTable';
import { BrokenSet } from '../BrokenSet';
import { Investigation } from '../investigate/Investigation';
import { useItemTitle } from '../items';
import { classroomLinks } from '../links';
import { keyOf, type PuzzleSet, readSet } from '../model/set';
import { SET_WORDS } from '../words';
import { SetPage } from './SetPage';
import { useAttendance } from './useAttendance';
import { policyOf } from './work';

interface Props {
  readonly code: string;
  readonly parts: readonly string[];
}

/** A set for a pupil: its page, or the item whose number follows the code. */
export default function SetScreen({ code, parts }: Props): ReactNode {
  const read = useMemo(() => readSet(code), [code]);
  if (!read.ok) return <BrokenSet fault={read.fault} />;
  const [set, index] = [read.value, Number(parts[0]) - 1];
  return index in set.items ? (
    <Item {...{ code, set, index }} parts={parts.slice(1)} />
  ) : (
    <SetPage {...{ code, set }} />
  );
}

interface ItemProps extends Props {
  readonly set: PuzzleSet;
  readonly index: number;
}

/** Nothing can be played without a name, so a tab that has none is sent to the set's page. */
function Item({ code, set, index, parts }: ItemProps): ReactNode {
  const words = useWords(SET_WORDS);
  const { roster, name, number, isNamed, isEnrolled, enrol } = useAttendance(keyOf(set));
  useLayoutEffect(() => {
    if (!isNamed) location.replace(classroomLinks.set(code));
    else if (!isEnrolled) enrol();
  });
  if (number === null) return null;

  const save = roster.workOf(number);
  const topic = topicOf(set.items[index]);
  const back = { href: classroomLinks.set(code), label: words.back };
  const address = classroomLinks.item(code, index);
  return (
    <>
      <header className="name-tag">
        <bdi translate="no">{name}</bdi>
      </header>
      {topic ? (
        <Investigation notebook={{ topic, address, save, back, set }} parts={parts} />
      ) : (
        <SetPuzzle {...{ code, set, index, save }} />
      )}
    </>
  );
}

function SetPuzzle({ code, set, index, save }: Omit<ItemProps, 'parts'> & { readonly save: Save }): ReactNode {
  const words = useWords(SET_WORDS);
  const titleOf = useItemTitle();
  const id = set.items[index];
  const session = useNewSession({ puzzle: puzzleOf(id), save, policy: policyOf(set) });
  const back = { href: classroomLinks.set(code), label: words.back };
  const onward = index + 1 in set.items ? { href: classroomLinks.item(code, index + 1), label: words.next } : back;
  return (
    <PlayTable
      session={session}
      title={titleOf(id, index)}
      back={back}
      hasTools={false}
      onward={<LinkButton {...onward} tone="primary" />}
    />
  );
}
