import type { JSX } from "preact";
import { type Part, segmentMoves } from "../../core/solver/seven-step/solution";
import { explainPart, segmentRoleName, stepGoal } from "../../shared/explain";
import type { Text } from "../../shared/i18n/text";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MoveChips } from "../../ui/move-chips";
import type { LessonPoint } from "./focus";
import type { Stretch } from "./plan";

function Paragraph({ topic, text }: { topic: Text; text: Text }): JSX.Element {
  const { t } = useApp();
  return (
    <p>
      <b class="topic">{t(topic)}</b> {t(text)}
    </p>
  );
}

function Segments({ part, played }: { part: Part; played: number }): JSX.Element {
  const {
    t,
    shown: { size },
  } = useApp();
  let before = 0;
  return (
    <dl class="segments" aria-live="off">
      {part.segments.map(({ role, moves }) => {
        before += moves.length;
        return (
          <div key={role}>
            <dt>{t(segmentRoleName(role, part.case))}</dt>
            <dd>
              <MoveChips size={size.value} moves={moves} current={played - before + moves.length} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** A hint gives as much of this as its dose allows. */
export function PartCard({
  point: { tutorial, index, dose, kind, isOffRoute },
  stretch,
}: {
  point: LessonPoint;
  stretch: Stretch;
}): JSX.Element {
  const {
    t,
    shown: { scheme },
  } = useApp();
  const { step, part, from } = stretch;
  const { palette } = scheme.value;
  const { title, where, recognise, how } = explainPart(part, palette);
  const siblings = tutorial.stretches.filter((other) => other.step === step);
  const hasMoved = index - from > segmentMoves(part, "hold").length;
  const more = isOffRoute ? tutorText.hintFromHere : [tutorText.showPiece, tutorText.showMoves].at(dose - 1);
  const goal = <Paragraph topic={tutorText.goal} text={stepGoal(step, palette[part.firstColour])} />;
  return (
    <div class="card" aria-live="polite">
      {dose === 1 ? (
        goal
      ) : (
        <h3>
          {t(title)}
          {siblings.length > 1 && (
            <span class="muted">{t(tutorText.partOf(siblings.indexOf(stretch) + 1, siblings.length))}</span>
          )}
        </h3>
      )}
      {dose === 3 && !isOffRoute && <Segments part={part} played={index - from} />}
      {dose >= 2 && !isOffRoute && (
        <Paragraph topic={hasMoved ? tutorText.whereItWas : tutorText.where} text={where} />
      )}
      {dose === 3 && !isOffRoute && (
        <>
          <Paragraph topic={tutorText.recognise} text={recognise} />
          <Paragraph topic={tutorText.how} text={how} />
        </>
      )}
      {kind === "hint" && more && <CommandButton id="solve.hint" label={more} class="primary" />}
      {dose >= 2 && goal}
      {dose >= 2 && <p class="muted small">{t(tutorText.legend)}</p>}
    </div>
  );
}
