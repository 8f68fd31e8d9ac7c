import '../../../ui/lesson/hand.css';
import './lessons.css';
import { type ReactNode, useMemo } from 'react';
import type { FamilyHand, LessonProps } from '../../../ui/lesson/view';
import { directionsOf, methodOf } from '../methods/cycle';
import type { PourPuzzle } from '../rules/puzzle';
import { CycleLesson } from './CycleLesson';
import { MeasuresLesson } from './MeasuresLesson';
import { Sketch } from './Sketch';
import { StagesLesson } from './StagesLesson';
import { TableLesson } from './TableLesson';

function Lesson(props: LessonProps<PourPuzzle>): ReactNode {
  const { puzzle, answer, plan } = props;
  const method = useMemo(() => methodOf(puzzle), [puzzle]);
  if (answer.kind === 'impossible') {
    return (
      <>
        <MeasuresLesson {...props} />
        <TableLesson {...props} />
      </>
    );
  }
  return (
    <>
      {directionsOf(puzzle).length > 0 && !puzzle.isGoal(puzzle.start) && <CycleLesson {...props} />}
      {method === 'stages' && plan && <StagesLesson {...props} plan={plan} />}
      <TableLesson {...props} />
      <MeasuresLesson {...props} />
    </>
  );
}

const pourHand: FamilyHand<PourPuzzle> = { teaches: () => true, listsValues: true, Lesson, Sketch };

export default pourHand;
