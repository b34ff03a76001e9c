export const LANGUAGES = ["en", "zh-CN", "zh-TW"] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * One message in every language, so a missing translation is a type error and a message
 * already on screen follows a change of language.
 */
export interface Text {
  readonly en: string;
  /** Simplified Chinese. */
  readonly cn: string;
  /** Traditional Chinese. */
  readonly tw: string;
}

export function text(en: string, cn: string, tw: string): Text {
  return { en, cn, tw };
}

/** A name, number or move that reads the same in every language. */
export function verbatim(value: string): Text {
  return text(value, value, value);
}

export function join(parts: readonly Text[], separator: Text): Text {
  const joined = (key: keyof Text): string => parts.map((part) => part[key]).join(separator[key]);
  return text(joined("en"), joined("cn"), joined("tw"));
}

export function sentences(...parts: readonly Text[]): Text {
  return join(parts, text(" ", "", ""));
}

/** "1 move", "2 moves". */
export function plural(count: number, noun: string): string {
  // The first number to be formatted loads the locale's data, which a launch can do without.
  const digits = count < 1000 ? count : count.toLocaleString("en");
  return `${digits} ${noun}${count === 1 ? "" : "s"}`;
}

export function translate(message: Text, language: Language): string {
  return message[({ en: "en", "zh-CN": "cn", "zh-TW": "tw" } as const)[language]];
}

/** The best language for locale names such as `zh_HK.UTF-8` or `zh-Hans-SG`, most wanted first. */
export function languageFor(locales: readonly string[]): Language {
  const locale = locales.find((name) => /^(en|zh)(?![a-z])/i.test(name)) ?? "en";
  if (!/^zh/i.test(locale)) return "en";
  return /hant|[-_](tw|hk|mo)/i.test(locale) && !/hans/i.test(locale) ? "zh-TW" : "zh-CN";
}
