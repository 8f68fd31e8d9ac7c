import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import type { Pupil } from '../model/results';
import { NameAndTime } from './Grid';
import { type RowProps, SamePupil } from './Namesakes';
import { RESULTS_WORDS } from './words';

function cameBefore({ handIns: [one] }: Pupil, { handIns: [other] }: Pupil): boolean {
  return one.at === other.at ? one.code < other.code : one.at < other.at;
}

/** The head of a row on the teacher's page. It offers to join an earlier row; of several, the pupil's sheet asks which. */
export function PupilName({ onOpen, ...row }: RowProps & { readonly onOpen: () => void }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { results, pupil } = row;
  const earlier = results.namesakesOf(pupil).filter((other) => cameBefore(other, pupil));
  return (
    <>
      <button type="button" className="pupil-name" aria-haspopup="dialog" onClick={onOpen}>
        <NameAndTime {...{ results, pupil }} />
      </button>
      {earlier.length === 1 && <SamePupil {...row} other={earlier[0]} />}
      {earlier.length > 1 && <Button label={words.samePupil} tone="accent" className="same-pupil" onClick={onOpen} />}
    </>
  );
}
