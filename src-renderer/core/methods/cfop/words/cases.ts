import { type Case, movesOfCase } from "../../../cases/case";
import { readyState } from "../../../cases/pictures";
import { probabilityOf } from "../../../cases/recognise";
import { caseCalled } from "../../../cases/sets";
import { STAGES } from "../../../cases/stages";
import { caseTitle } from "../../../cases/words";
import { sentences, text } from "../../../language/text";
import type { CardWords, Wording } from "../../../teaching/words";
import { isTopTurn } from "../parts";
import { describeOrientation, describePair, describePermutation } from "./described";
import { lookResults, lookWords } from "./last-layer";
import { insertCards, pairIsIn, pairName } from "./pairs";

const likePicture = text(
  "Turn the top until it lies as in the picture.",
  "转顶层，摆成图上的样子。",
  "轉頂層，擺成圖上的樣子。",
);
const slotInFront = text("Hold the slot at the front right.", "槽放在右前。", "槽放在右前。");
const asOne = text(
  "That turn and the algorithm's first are made as one.",
  "这一转和公式的第一步可以合成一步。",
  "這一轉和公式的第一步可以合成一步。",
);

function oddsOf(each: Case): Wording {
  return () => {
    const odds = Math.round(1 / probabilityOf(each));
    return text(
      `It comes about once in ${odds} times.`,
      `大约每 ${odds} 次出现一次。`,
      `大約每 ${odds} 次出現一次。`,
    );
  };
}

/** Written words hold the cube for the usual algorithm. */
function isHeldAsUsual(each: Case): boolean {
  const usual = caseCalled(each.name);
  const { pattern } = STAGES[each.stage];
  return each === usual || pattern(readyState(each)) === pattern(readyState(usual));
}

export function caseWords(each: Case): CardWords {
  const { name, stage } = each;
  const common = { title: caseTitle(each), why: oddsOf(each) };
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
    hold: () => sentences(likePicture, ...(isTopTurn(movesOfCase(each)[0]) ? [asOne] : [])),
    result: pairIsIn,
    piece: pairName,
  };
}
