import { createContext, useContext, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Position } from '../core/puzzle';
import { SolverClient } from '../worker/client';
import { positionOf } from './derived';
import { Session, type SessionSetup } from './session';
import type { SessionState } from './state';

export const SessionContext = createContext<Session | null>(null);

/** A session with a worker of its own, for as long as the component lasts. A new set-up needs a new `key`. */
export function useNewSession(setup: Omit<SessionSetup, 'solver'>): Session {
  const [session] = useState(() => new Session({ ...setup, solver: new SolverClient() }));
  useLayoutEffect(() => session.open(), [session]);
  return session;
}

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This belongs inside a SessionContext');
  return session;
}

/** A part of the session's state. A list or an object keeps its identity while its items stay the same. */
export function usePlay<Part>(select: (state: SessionState) => Part): Part {
  return useStore(useSession().store, useShallow(select));
}

export function usePosition(): Position {
  return usePlay(positionOf);
}
