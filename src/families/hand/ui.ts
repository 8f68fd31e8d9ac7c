import type { FamilyUi } from '../../ui/familyUi';
import { lazily } from '../../ui/lazily';

export const hand: FamilyUi = { board: lazily(() => import('./board')) };
