import * as v from "valibot";
import { diagnose } from "../../core/cube/diagnosis/diagnose";
import { algorithm, formatMoves, parsePrinted } from "../../core/cube/notation";
import { type Game, newGame, seek, withFuture, withMarks } from "../../core/game/game";
import { AUTHORS, type Entry, entriesOf, type History, sharedLength } from "../../core/game/history";
import type { Text } from "../../core/language/text";
import { causes, fileKinds } from "../i18n/files";
import { withNamedPractice } from "./game-upgrades";
import {
  countSchema,
  faceSchema,
  paletteSchema,
  type StoredFormat,
  sizeSchema,
  unchanged,
} from "./stored-format";

/** A paste may not take a game past this, so that every game fits a file that can be opened. */
export const MOST_MOVES = 1_000_000;
export const SAVED_GAME_MEGABYTES = 32;

/** A history is stored as runs of moves by one author. */
const runsSchema = v.array(v.object({ by: v.picklist(AUTHORS), moves: v.pipe(v.string(), v.nonEmpty()) }));
type Runs = v.InferOutput<typeof runsSchema>;

const progressEntries = {
  cursor: countSchema,
  elapsedMs: countSchema,
  assisted: v.boolean(),
  won: v.optional(v.boolean()),
  palette: v.optional(paletteSchema),
  help: v.optional(v.object({ method: v.string(), from: countSchema, firstColour: v.optional(faceSchema) })),
  practice: v.optional(
    v.object({
      method: v.string(),
      step: v.string(),
      case: v.optional(v.string()),
      firstColour: faceSchema,
    }),
  ),
  comments: v.optional(v.pipe(v.array(v.object({ at: countSchema, text: v.string() })), v.readonly())),
  history: runsSchema,
};

const shapeSchema = v.object({ size: sizeSchema, start: v.string(), ...progressEntries });
export type SavedGame = v.InferOutput<typeof shapeSchema>;

/** Counts without splitting, so that a history far past the limit is measured quickly. */
function lengthOf(runs: Runs): number {
  let length = runs.length;
  for (const { moves } of runs) {
    for (let index = 0; index < moves.length; index++) if (moves[index] === " ") length++;
  }
  return length;
}

/** What is needed of a game to check its further progress, however long it is. */
export interface Outline {
  readonly size: number;
  readonly scrambleLength: number;
  readonly length: number;
}

export function outlineOf({ size, history }: SavedGame): Outline {
  const scrambleLength = history.at(0)?.by === "scramble" ? lengthOf(history.slice(0, 1)) : 0;
  return { size, scrambleLength, length: lengthOf(history) };
}

export function movesMadeIn(saved: SavedGame): number {
  return saved.cursor - outlineOf(saved).scrambleLength;
}

function isPlayed({ scrambleLength, length }: Outline, index: number): boolean {
  return index >= scrambleLength && index <= length;
}

/** Each check's message is the field that it blames. */
export const savedGameSchema = v.pipe(
  shapeSchema,
  v.check(
    ({ size, start }) =>
      new RegExp(`^[URFDLB]{${6 * size * size}}$`).test(start) && diagnose(start).length === 0,
    "start",
  ),
  v.check(
    ({ size, history }) =>
      history.every(
        ({ by, moves }, index) => (by !== "scramble" || index === 0) && parsePrinted(size, moves),
      ),
    "history",
  ),
  v.check((saved) => isPlayed(outlineOf(saved), saved.cursor), "cursor"),
  v.check((saved) => !saved.help || isPlayed(outlineOf(saved), saved.help.from), "help"),
);

/** Version 2 allows more kinds of help and practice, and comments. Version 3 names the method that is practised, and marks a win. */
export const SAVED_GAME: StoredFormat<SavedGame> = {
  name: "mofang-game",
  upgrades: [unchanged, withNamedPractice],
  kind: fileKinds.game,
  schema: savedGameSchema,
};

export function tooManyMoves(game: unknown): Text | undefined {
  const isTooLong = v.is(v.object({ history: runsSchema }), game) && lengthOf(game.history) > MOST_MOVES;
  return isTooLong ? causes.tooManyMoves(MOST_MOVES) : undefined;
}

/** The player's own files are held to the limit. The data folder is not: a turn by hand is never refused. */
export const GAME_FILE: StoredFormat<SavedGame> = { ...SAVED_GAME, excess: tooManyMoves };

/** What has happened since a game was last stored whole: `history` follows its first `keep` moves. */
export const progressSchema = v.object({ keep: countSchema, ...progressEntries });
export type Progress = v.InferOutput<typeof progressSchema>;

/** Whether a game with this progress would be read back. */
export function canFollow(stored: Outline, { keep, history, cursor, help }: Progress): boolean {
  const outline = { ...stored, length: keep + lengthOf(history) };
  return (
    isPlayed(stored, keep) &&
    history.every(({ by, moves }) => by !== "scramble" && parsePrinted(stored.size, moves)) &&
    isPlayed(outline, cursor) &&
    (!help || isPlayed(outline, help.from))
  );
}

function toRuns(size: number, entries: readonly Entry[]): Runs {
  const runs: Runs = [];
  let start = 0;
  entries.forEach(({ by }, index) => {
    if (entries.at(index + 1)?.by === by) return;
    runs.push({
      by,
      moves: formatMoves(
        size,
        entries.slice(start, index + 1).map(({ move }) => move),
      ),
    });
    start = index + 1;
  });
  return runs;
}

function storedFrom(game: Game, elapsedMs: number, from: number): Omit<Progress, "keep"> {
  const history = toRuns(game.size, entriesOf(game.history, from));
  return { cursor: game.cursor, elapsedMs: Math.floor(elapsedMs), ...game.marks, history };
}

export function toSaved(game: Game, elapsedMs: number): SavedGame {
  return { size: game.size, start: game.start, ...storedFrom(game, elapsedMs, 0) };
}

export function progressSince(stored: History, game: Game, elapsedMs: number): Progress {
  const keep = sharedLength(stored, game.history);
  return { keep, ...storedFrom(game, elapsedMs, keep) };
}

function joinRuns(before: Runs, after: Runs): Runs {
  const last = before.at(-1);
  if (!last || last.by !== after.at(0)?.by) return [...before, ...after];
  return [
    ...before.slice(0, -1),
    { by: last.by, moves: `${last.moves} ${after[0].moves}` },
    ...after.slice(1),
  ];
}

export function withProgress(
  { size, start, history }: SavedGame,
  { keep, ...progress }: Progress,
): SavedGame {
  let left = keep;
  const kept = history.flatMap(({ by, moves }) => {
    const names = moves.split(" ").slice(0, left);
    left -= names.length;
    return names.length > 0 ? { by, moves: names.join(" ") } : [];
  });
  return { size, start, ...progress, history: joinRuns(kept, progress.history) };
}

export function fromSaved(saved: SavedGame): Game {
  const { size, start, history, cursor, assisted, won, palette, help, practice, comments } = saved;
  const entries = history.flatMap(({ by, moves }) => algorithm(moves, size).map((move) => ({ move, by })));
  const scramble = entries.filter(({ by }) => by === "scramble").map(({ move }) => move);
  const game = seek(withFuture(newGame(start, scramble), entries.slice(scramble.length)), cursor);
  return withMarks(game, { assisted, won, palette, help, practice, comments });
}
