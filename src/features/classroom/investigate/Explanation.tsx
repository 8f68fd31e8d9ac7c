import type { ReactNode } from 'react';
import { links } from '../../../address/links';
import { useSaved } from '../../../save/progress';
import { LinkButton } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { TextArea } from '../Field';
import { LONGEST_RULE } from '../model/handIn';
import type { StepProps } from './notebook';
import { INVESTIGATION_WORDS } from './words';

/** The pupil's own rule and then, once a prediction of theirs has come true, the formula. */
export function Explanation({ notebook, findings }: StepProps): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { topic, save, set } = notebook;
  const { formula } = useWords(topic.words);
  const rule = useSaved(() => save.get('rule', topic.id)?.text ?? '', save);
  const rightGuess = findings.guesses.find(({ isRight }) => isRight);
  const isTeachersToShow = set && !(set.allowsHelp && set.showsBest);
  return (
    <>
      <p>{words.findRule}</p>
      <TextArea
        label={words.myRule}
        maxLength={LONGEST_RULE}
        placeholder={set ? words.ruleIsHandedIn : undefined}
        value={rule}
        onText={(text) => save.set('rule', topic.id, { text, at: Date.now() })}
      />
      {isTeachersToShow || !rightGuess ? (
        <p className="soft">{isTeachersToShow ? words.formulaFromTeacher : words.formulaLast}</p>
      ) : (
        <details className="formula">
          <summary>{words.formula}</summary>
          <p>{formula}</p>
        </details>
      )}
      {rightGuess && !set && (
        <LinkButton href={links.explore(rightGuess.id, 'hand')} label={words.why} icon="explore" tone="accent" />
      )}
    </>
  );
}
