export const LANGUAGES = ['en', 'ja', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The same words in every language. */
export type Dictionary<Words> = Readonly<Record<Language, Words>>;

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', ja: '日本語', zh: '中文' };

export const LANGUAGE_TAGS: Record<Language, string> = { en: 'en', ja: 'ja', zh: 'zh-Hans' };

/** The first of a browser's preferred languages that the game speaks. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) =>
    LANGUAGES.filter((language) => tag.toLowerCase().split('-')[0] === language),
  );
  return spoken[0] ?? 'en';
}
