import type { Language } from './language';

// The run-time half of scripts/splitWords.ts, which writes the calls to `emptyDictionaries` and `withWords`.

type Loaders = Record<Language, () => Promise<{ default: readonly unknown[] }>>;

const fillers: ((language: Language) => Promise<void>)[] = [];
const chosen = new Set<Language>();

/** Stands in for the dictionaries of one file. Each gains a language when that is loaded. */
export function emptyDictionaries(count: number, loaders: Loaders): object[] {
  const dictionaries = Array.from({ length: count }, (): Partial<Record<Language, unknown>> => ({}));
  fillers.push(async (language) => {
    if (language in dictionaries[0]) return;
    const { default: words } = await loaders[language]();
    for (const [index, dictionary] of dictionaries.entries()) dictionary[language] = words[index];
  });
  return dictionaries;
}

/** Loads a language for the code that has come so far, and has later code come with it too. */
export async function loadLanguage(language: Language): Promise<void> {
  chosen.add(language);
  try {
    await Promise.all(fillers.map((fill) => fill(language)));
  } catch (error) {
    chosen.delete(language);
    throw error;
  }
}

/** Holds back a lazily loaded module until its words have come. */
export async function withWords<Module>(module: Module): Promise<Module> {
  await Promise.all([...chosen].flatMap((language) => fillers.map((fill) => fill(language))));
  return module;
}
