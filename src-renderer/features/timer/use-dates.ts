import { useMemo } from "preact/hooks";
import { useApp } from "../../ui/context";

/** Writes a date, or the span to a second one, in the language on show. No date is no text. */
export function useDates(
  options: Intl.DateTimeFormatOptions,
): (date: number | undefined, end?: number) => string {
  const language = useApp().settings.shownLanguage.value;
  const format = useMemo(() => new Intl.DateTimeFormat(language, options), [language]);
  return (date, end) => {
    if (date === undefined) return "";
    // Not `formatRange`, which writes a span in Chinese with slashes and a day without.
    const ends = [date, end ?? date].sort((a, b) => a - b).map(format.format);
    return [...new Set(ends)].join(" – ");
  };
}
