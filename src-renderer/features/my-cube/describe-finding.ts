import type { Finding } from "../../core/following/find-slip";
import type { Followed } from "../../core/following/slips";
import { sentences, type Text } from "../../core/language/text";
import { checkText, slipText } from "../../shared/i18n/slips";

export function describeFinding({ made }: Followed, { slips, reached, regrip }: Finding): Text {
  if (slips.length > 0) return sentences(...slips.map(({ kind, at }) => slipText[kind](at + 1)));
  if (reached < made) return checkText.behind(made - reached);
  if (reached > made) return checkText.ahead(reached - made);
  return regrip.length > 0 ? checkText.onlyHeld : checkText.noSlip;
}
