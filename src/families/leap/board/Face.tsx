import type { ReactNode } from 'react';
import { isFrog, isNumbered } from '../rules/setup';
import { coatOf } from './Frog';

export const FACE_SIDE = 22;

/** What is wanted on a pad: a frog's head, a frog's number, or the bare pad. It is drawn around the origin. */
export function Face({ frog }: { readonly frog: number }): ReactNode {
  return (
    <g className={`face ${coatOf(frog)}`}>
      {!isFrog(frog) ? (
        <ellipse className="pad" cy="2" rx="7" ry="4" />
      ) : isNumbered(frog) ? (
        <>
          <circle r="9.5" />
          <text y="5.5">{frog}</text>
        </>
      ) : (
        <>
          <path d="M-8-2a4 4 0 1 1 7-3h2a4 4 0 1 1 7 3c4 13-20 13-16 0z" />
          <path className="smile" d="M-5 2q5 4 10 0" />
          <path className="eyes" d="M-4.7-4.5h.1M4.6-4.5h.1" />
        </>
      )}
    </g>
  );
}
