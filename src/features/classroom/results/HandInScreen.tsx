import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { excerpt } from '../../../core/result';
import { Mishap } from '../../../shell/Mishap';
import { useWords } from '../../../ui/preferences';
import { classroomLinks } from '../links';
import { type CheckedHandIn, checkHandIn } from '../model/check';
import { ownerOf } from '../model/handIn';
import { entryNameOf, keepHandIns, useUnstored } from './keptHandIns';
import ReceiptScreen, { AllResults } from './ReceiptScreen';
import { RESULTS_WORDS } from './words';

/** Where a pupil's QR code leads. */
export default function HandInScreen({ code }: { readonly code: string }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const checked = useMemo(() => checkHandIn(code.toUpperCase()), [code]);
  if (checked.ok) return <TakeIn handIn={checked.value} />;
  const owner = ownerOf(code.toUpperCase());
  const why = words.refusedLink(owner && excerpt(owner), words.refusals[checked.fault]);
  return (
    <Mishap title={words.notAdded} why={why}>
      <AllResults />
    </Mishap>
  );
}

/**
 * Once the hand-in is stored, its code leaves the address, or a reload would bring it back after it was deleted.
 * Until then the address is the only copy that outlasts the page.
 */
function TakeIn({ handIn }: { readonly handIn: CheckedHandIn }): ReactNode {
  const name = entryNameOf(handIn);
  const [isTaken, setTaken] = useState(false);
  const isUnstored = useUnstored(name);
  useLayoutEffect(() => {
    keepHandIns([handIn]);
    setTaken(true);
  }, [handIn]);
  useEffect(() => {
    if (isTaken && !isUnstored) location.replace(classroomLinks.receipt(name));
  }, [isTaken, isUnstored, name]);
  return isUnstored && <ReceiptScreen name={name} />;
}
