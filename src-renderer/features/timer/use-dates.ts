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
    return end === undefined
      ? format.format(date)
      : format.formatRange(Math.min(date, end), Math.max(date, end));
  };
}
