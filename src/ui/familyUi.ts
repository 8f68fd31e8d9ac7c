import type { LessonPlan } from '../core/lessonPlan';
import type { Chapter } from '../core/level';
import type { FamilyView } from './board/view';
import type { FamilyEditor } from './familyEditor';
import type { Lazy } from './lazily';
import type { FamilyLessons } from './lesson/familyLessons';
import type { Settings } from './print/setting';
import type { FamilyWorksheet } from './worksheet';

/**
 * A family's lazy manifest: what only the page needs. Everything that draws is loaded on first use. The game works
 * without the optional parts, and hides what depends on them.
 */
export interface FamilyUi {
  readonly board: Lazy<FamilyView>;
  readonly editor?: Lazy<FamilyEditor>;
  readonly lessons?: Lazy<FamilyLessons>;
  /** Without it, a worksheet writes a position as the narrator's row of cells. */
  readonly worksheet?: Lazy<FamilyWorksheet>;
  /** Its levels. `levels/journey.json` says where each chapter stands among those of other families. */
  readonly chapters?: readonly Chapter[];
  /** The settings that its levels name. If they fail to load it gives none, so that the levels can still be played. */
  readonly settings?: Lazy<Settings>;
  /** The ids in a first lesson for a class, easiest first. */
  readonly readySet?: readonly string[];
  /** How to teach with the ready set. */
  readonly lessonPlan?: Lazy<LessonPlan>;
}
