import type { Case } from "../../../cases/case";
import { readyState } from "../../../cases/pictures";
import { probabilityOf } from "../../../cases/recognise";
import { caseCalled } from "../../../cases/sets";
import { STAGES } from "../../../cases/stages";
import { caseTitle } from "../../../cases/words";
import { sentences, type Text, text } from "../../../language/text";
import type { CardWords, Wording } from "../../../teaching/words";
import { describeOrientation, describePair, describePermutation } from "./described";
import { lookResults, lookWords, whyByStage } from "./last-layer";
import { insertCards, pairName } from "./pairs";

const likePicture = text(
  "Turn the top until it lies as in the picture.",
  "转顶层，摆成图上的样子。",
  "轉頂層，擺成圖上的樣子。",
);
const slotInFront = text("Hold the slot at the front right.", "槽放在右前。", "槽放在右前。");

/** The first look leaves only the second's cases, which then come this many times as often. */
const AFTER_FIRST_LOOK: Readonly<Record<string, number>> = { oll: 8, pll: 6 };

function oddsOf(each: Case): Text {
  if (each.name in lookWords) {
    const share = Math.round(100 * probabilityOf(each) * (AFTER_FIRST_LOOK[each.stage] ?? 1));
    return text(
      `With two looks, you meet it in ${share}% of solves.`,
      `分两步做时，${share}% 的还原会遇到它。`,
      `分兩段做時，${share}% 的還原會遇到它。`,
    );
  }
  const odds = Math.round(1 / probabilityOf(each));
  return text(
    `The case comes once in about ${odds} times.`,
    `这种情况大约每 ${odds} 次出现一次。`,
    `這種情況大約每 ${odds} 次出現一次。`,
  );
}

function whyOf(each: Case): Wording {
  return () => sentences(whyByStage[each.stage === "cp" ? "pll" : each.stage], oddsOf(each));
}

/** Written words hold the cube for the usual algorithm. */
function isHeldAsUsual(each: Case): boolean {
  const usual = caseCalled(each.name);
  const { pattern } = STAGES[each.stage];
  return each === usual || pattern(readyState(each)) === pattern(readyState(usual));
}

export function caseWords(each: Case): CardWords {
  const { name, stage } = each;
  const common = { title: caseTitle(each), why: whyOf(each) };
  if (name in insertCards && isHeldAsUsual(each)) return insertCards[name];
  if (name in lookWords && isHeldAsUsual(each))
    return { ...common, ...lookWords[name], result: lookResults[stage] };
  if (stage !== "f2l") {
    const describe = stage === "eo" || stage === "oll" ? describeOrientation : describePermutation;
    return {
      ...common,
      look: likePicture,
      hold: (setting) => describe(readyState(each), setting),
      result: lookResults[stage],
    };
  }
  return {
    ...common,
    look: (setting) => sentences(slotInFront, describePair(readyState(each), setting)),
    hold: likePicture,
    piece: pairName,
  };
}
