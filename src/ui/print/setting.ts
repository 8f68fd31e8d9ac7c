import { createContext, type ReactNode } from 'react';
import type { Size } from '../geometry';

export interface Stage extends Size {
  /** How far down the sky ends. */
  readonly horizon: number;
}

/** Where a level takes place. It dresses its family's one scene, and moves nothing in it. */
export interface Setting {
  /** Values for the custom properties that the scene's style sheet reads. */
  readonly palette: Readonly<Record<`--${string}`, string>>;
  /** The class that colours what is poured. */
  readonly liquid?: string;
  /** Drawn in SVG, in place of the scene's own view. */
  Backdrop(stage: Stage): ReactNode;
}

export type Settings = Readonly<Record<string, Setting>>;

/** Without a setting, a scene is the oil shop or the pond under the mountain. */
export const SettingContext = createContext<Setting | undefined>(undefined);
