import { dictionary } from '../i18n/dictionary';

export const STEPPER_WORDS = dictionary({
  en: { less: (name: string) => `${name}: less`, more: (name: string) => `${name}: more` },
  ja: { less: (name) => `${name}を減らす`, more: (name) => `${name}を増やす` },
  zh: { less: (name) => `减少${name}`, more: (name) => `增加${name}` },
});
