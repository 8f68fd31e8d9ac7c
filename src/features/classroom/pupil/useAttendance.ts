// Who is working on a set belongs to the tab. Another tab, or a new one, asks for a name of its own.
import { useMemo, useState } from 'react';
import { nameKey } from '../../../core/names';
import { progress, useSaved } from '../../../save/progress';
import { type Member, Roster } from '../../../save/roster';
import { recall, remember } from '../../../ui/visit';

/** A pupil's number in the roster, or a name that has been typed and not yet used. */
type Choice = number | string;

export interface Attendance {
  readonly roster: Roster;
  /** What stands in the Name field. */
  readonly name: string;
  readonly isNamed: boolean;
  /** The pupil of that name; null for a name that is blank or new. */
  readonly number: number | null;
  /** The tab is tied to that pupil, and no longer to a name that was merely typed. */
  readonly isEnrolled: boolean;
  choose(choice: Choice): void;
  /** Ties the tab to the pupil whose name is typed, who is added to the roster if they are new. */
  enrol(): Member;
}

export function useAttendance(setKey: string): Attendance {
  const roster = useMemo(() => new Roster(progress, setKey), [setKey]);
  // Only a change to the pupils draws the screen again, and not every write in another tab.
  useSaved(() => JSON.stringify(roster.members), roster.lists);
  const [choice, setChoice] = useState(() => recall<Choice>(setKey, 'pupil') ?? roster.lastName);
  const name = typeof choice === 'string' ? choice : (roster.numbered(choice)?.name ?? '');
  const isNamed = nameKey(name) !== '';
  const isEnrolled = isNamed && typeof choice === 'number';
  const number = isNamed ? (roster.named(name)?.number ?? null) : null;

  function choose(next: Choice): void {
    remember(setKey, next, 'pupil');
    setChoice(next);
  }

  function enrol(): Member {
    const member = roster.enrol(name);
    choose(member.number);
    return member;
  }

  return { roster, name, isNamed, number, isEnrolled, choose, enrol };
}
