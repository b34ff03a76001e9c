import type { JSX } from "preact";
import type { Palette } from "../../core/cube/colour";
import { FACES } from "../../core/cube/face";
import { faceletsOf } from "../../core/cube/geometry";
import { faceMove, slabOf } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { colourName } from "../../core/language/cube-words";
import type { Text } from "../../core/language/text";
import { goalOf, IGNORED, type Puzzle, type Rules, rulesOf } from "../../core/puzzles/puzzle";
import { headline, puzzleText, ruleText } from "../../shared/i18n/puzzles";
import { useApp } from "../../ui/context";
import { CubePicture } from "../../ui/cube-picture";
import styles from "./puzzles.module.css";

/** What is special about these rules, in a sentence. */
export function ruleOf(
  { size, goal, faces, halfTurnsOnly, fromMemory }: Rules,
  palette: Palette,
): Text | undefined {
  if (faces) return ruleText.faces(faces.map((face) => colourName(palette[face])));
  if (halfTurnsOnly) return ruleText.halfTurns;
  if (fromMemory) return ruleText.memory;
  if (goal === "face" || goal === "cross" || goal === "pair") return ruleText[goal];
  return size === 4 ? ruleText.big : undefined;
}

/** The goal, less what the rules keep from turning or from view. */
export function emblemOf(puzzle: Puzzle): State {
  const { size, faces = FACES, fromMemory } = rulesOf(puzzle.kind);
  const goal = goalOf(puzzle);
  const slabs = faces.map((face) => slabOf(size, faceMove(face, 1)));
  const shows = faceletsOf(size).map(({ cubie, index }) =>
    fromMemory ? index % 4 === 0 : slabs.some(({ axis, low }) => cubie[axis] === low),
  );
  return Array.from(goal, (letter, index) => (shows[index] ? letter : IGNORED)).join("");
}

export function GoalCard({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { shown, t } = useApp();
  const scheme = shown.chosenScheme.value;
  const rules = rulesOf(puzzle.kind);
  const rule = ruleOf(rules, scheme.palette);
  const isPattern = rules.goal === "pattern";
  const picture = {
    state: rules.fromMemory ? goalOf(puzzle) : emblemOf(puzzle),
    scheme,
    label: t(puzzleText.goal),
  };
  return (
    <div class={styles.goal} data-large={isPattern}>
      <div class={styles.goalPictures}>
        <CubePicture {...picture} width={isPattern ? 108 : 76} />
        {isPattern && <CubePicture {...picture} view="net" width={144} />}
      </div>
      <div>
        <h3>{t(headline(rules.goal, puzzle.par, colourName(scheme.palette.U)))}</h3>
        {rule && <p>{t(rule)}</p>}
      </div>
    </div>
  );
}
