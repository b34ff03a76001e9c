const TIME = /(?<![\w.,:(-])\d+[.,:]\d{1,3}(?![\d)])|\(\d+[.:]\d\d|\bDNF\b/i;
const MOVES = /(?:\b[URFDLB]w?[2']?\s+){2}[URFDLB]|R(?:\+\+|--)|\(-?\d, ?-?\d\)|\bALL\d/;
/** An average that is passed round, to try its scrambles, has no more solves. */
const LONGEST_SHARED = 12;

/** Whether pasted text is solves to keep, or else lists their times beside the scrambles to try. */
export function timesIn(text: string): "history" | "beside scrambles" | undefined {
  if (/^\s*\{/.test(text)) return "history";
  if (text.includes("//")) return undefined;
  const lines = text
    .slice(0, 50_000)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== "");
  const timed = lines.filter((line) => TIME.test(line));
  const rows = lines.filter(
    (line) => /\t|;|,\S/.test(line.replace(/\(.*\)/, "")) && (TIME.test(line) || /\d{4}/.test(line)),
  );
  if (rows.length > 1 && rows.length > lines.length / 2) return "history";
  if (timed.length === 0) return undefined;
  if (!lines.some((line) => MOVES.test(line))) return /^\s*[URFDLB]\b/m.test(text) ? undefined : "history";
  const solves = timed.filter((line) => /^\s*\d+[.)]\s/.test(line));
  // csTimer heads the statistics of a whole session with "solves/total: 3/3", in the user's language.
  const isSession = lines.some((line) => /\/.*[:：]\s*\d+\/\d+\s*$/.test(line));
  if (solves.length > LONGEST_SHARED || (isSession && solves.length > 0)) return "history";
  return solves.length > 1 ? "beside scrambles" : undefined;
}
