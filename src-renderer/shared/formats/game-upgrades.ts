import * as v from "valibot";
import type { Upgrade } from "./stored-format";

const STEPS_BY_NUMBER = [
  "first-corners",
  "first-edges",
  "middle-edges",
  "place-corners",
  "twist-corners",
  "place-edges",
  "flip-edges",
];

const practising = v.looseObject({ practice: v.looseObject({ step: v.union([v.number(), v.string()]) }) });

/** For a game or its progress, of version 2. There was one method then, and a step could be its number. */
export const withNamedPractice: Upgrade = (game) => {
  if (!v.is(practising, game)) return game;
  const { step } = game.practice;
  const named = typeof step === "number" ? STEPS_BY_NUMBER[step - 1] : step;
  return { ...game, practice: { ...game.practice, method: "seven", step: named } };
};

/** The same for the games that a document holds in these fields. */
export function withNamedPracticeIn(...fields: readonly string[]): Upgrade {
  return (document) => {
    const games = fields.flatMap((field) => {
      const game = document[field];
      return v.is(v.looseObject({}), game) ? [[field, withNamedPractice(game)]] : [];
    });
    return { ...document, ...Object.fromEntries(games) };
  };
}
