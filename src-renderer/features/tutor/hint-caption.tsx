import { BookOpen, X } from "lucide-preact";
import type { JSX } from "preact";
import type { State } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import { explainPart, pieceOf, settingOf } from "../../core/teaching/explain";
import { slipText } from "../../core/teaching/turn-words";
import type { Scheme } from "../../shared/colours/schemes";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { CaptionLine } from "../../ui/stage/caption";
import { TurnCaption, TurnItButton } from "./captions";
import type { Coach } from "./coach";
import { standingAt } from "./steps";

/** How few moves solve this position, where they are very few. */
export interface Nearby {
  readonly position: State;
  readonly moves: number;
}

/** What the move on show is for: the way back from a slip, a piece, or a case. */
function purposeOf({ following, method, span }: Coach, { palette }: Scheme): Text | undefined {
  const { plan, slip } = following.value ?? {};
  if (slip) return slipText.wayBack;
  if (!plan || !span.value) return undefined;
  const { part, step } = span.value;
  return (
    pieceOf(method.words, part, palette) ??
    explainPart(method.words, part, step, settingOf(method.size, palette, plan)).title
  );
}

interface HintCaptionProps {
  readonly coach: Coach;
  readonly nearby?: Nearby;
  readonly showsCard: boolean;
  /** It is the first help with this cube. */
  readonly tellsStanding: boolean;
}

/** A hint: one sentence for the cube as it stands. */
export function HintCaption({
  coach,
  nearby,
  showsCard,
  tellsStanding,
}: HintCaptionProps): JSX.Element | null {
  const { shown, t } = useApp();
  const { position } = coach.desk.game.value;
  const move = coach.arrow();
  const purpose = purposeOf(coach, shown.scheme.value);
  const { plan, index, slip } = coach.following.value ?? {};
  const standing =
    tellsStanding && !showsCard && !slip && plan && standingAt(plan, index, shown.scheme.value);
  if (!move) return null;
  return (
    <>
      {standing && nearby?.position !== position && (
        <CaptionLine kind="quiet">
          <p>{t(standing)}</p>
        </CaptionLine>
      )}
      {nearby?.position === position && (
        <CaptionLine kind="quiet">
          <p>{t(tutorText.nearby(nearby.moves))}</p>
          <CommandButton id="solve.short" label={tutorText.showMe} class="link" />
        </CaptionLine>
      )}
      <TurnCaption before={position} move={move} purpose={purpose}>
        {showsCard ? (
          <TurnItButton asked={() => coach.arrow()} />
        ) : (
          <>
            <CommandButton id="solve.hint" icon={BookOpen} label={tutorText.card} />
            <CommandButton id="solve.stop" icon={X} iconOnly />
          </>
        )}
      </TurnCaption>
    </>
  );
}
