import { sentences, type Text } from "../../core/language/text";
import { endsFor } from "../../core/maze/ends";
import {
  endText,
  noMazeCauses,
  playText,
  routeText,
  stageNames,
  statusText,
  whyUnclear,
} from "../../shared/i18n/maze";
import { isGuess, missingEnd } from "../pins";
import { currentWalk, isOut, level } from "../play";
import { replay } from "../replay";
import { answer, question } from "../study";
import type { Finding } from "../worker/jobs";

export interface Status {
  readonly mood: "good" | "plain" | "doubt" | "bad";
  readonly title: Text;
  readonly detail: Text;
}

function statusOfPicture(finding: Finding): Status {
  if (missingEnd.value) {
    const { click } = endText[missingEnd.value];
    return question.value?.chosen
      ? { mood: "plain", title: statusText.choosing, detail: click }
      : { mood: "doubt", title: statusText.unclear, detail: sentences(whyUnclear(finding.verdict), click) };
  }
  if (isGuess.value) {
    const parts = [whyUnclear(finding.verdict), statusText.correctGuess];
    return {
      mood: "doubt",
      title: finding.routes ? statusText.guess : statusText.unclear,
      detail: sentences(...parts),
    };
  }
  if (finding.routes) {
    const isMarked = finding.verdict.kind === "marked" && !question.value?.chosen;
    return finding.isUnclear
      ? { mood: "doubt", title: statusText.possible, detail: statusText.checkWalls }
      : {
          mood: "good",
          title: statusText.solved,
          detail: isMarked ? sentences(statusText.marked, statusText.dragPins) : statusText.dragPins,
        };
  }
  const searched = endsFor(answer.value?.question.chosen, finding.verdict);
  return searched.entrance && searched.exit
    ? { mood: "bad", title: statusText.noRoute, detail: statusText.walledOff }
    : { mood: "plain", title: statusText.choosing, detail: stageNames.route };
}

/** The one thing that the player most needs to know now. */
export function currentStatus(): Status | undefined {
  if (replay.value) return { mood: "plain", title: routeText.watching, detail: routeText.method };
  if (currentWalk.value) {
    const { steps } = currentWalk.value;
    if (isOut.value) return { mood: "good", title: playText.out, detail: playText.took(steps) };
    return {
      mood: "plain",
      title: level.value ? playText.level(level.value) : playText.walk,
      detail: steps === 0 ? playText.goal : playText.steps(steps),
    };
  }
  const outcome = answer.value?.outcome;
  if (outcome && "fault" in outcome) {
    const advice = outcome.fault === "blank" || question.value?.chosen ? [] : [statusText.insist];
    return {
      mood: "bad",
      title: statusText.noMaze,
      detail: sentences(noMazeCauses[outcome.fault], ...advice),
    };
  }
  return outcome && statusOfPicture(outcome);
}
