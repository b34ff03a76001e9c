import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { App } from "../../app/app";
import type { Case } from "../../core/cases/case";
import { pictureOf, readyState } from "../../core/cases/pictures";
import { describeBars, triggerWords } from "../../core/cases/words";
import type { State } from "../../core/cube/state";
import { sentences, type Text } from "../../core/language/text";
import { notationOf, segmentsOf } from "../../core/teaching/card";
import type { Segment } from "../../core/teaching/solution";
import { worded } from "../../core/teaching/words";
import type { Topic } from "../../core/trainer/topic";
import { useApp } from "../../ui/context";
import { chosenMethod, DiagramPicture, lessonColour, Segments, settingFor } from "../tutor";
import styles from "./trainer.module.css";

export function CasePicture({
  of: each,
  like,
  isBare = true,
}: {
  of: Case;
  like?: State;
  isBare?: boolean;
}): JSX.Element {
  const app = useApp();
  const diagram = useMemo(() => pictureOf(each), [each.name, notationOf(each.algorithm)]);
  return (
    <DiagramPicture
      diagram={diagram}
      scheme={app.shown.chosenScheme.value}
      firstColour={lessonColour(app)}
      like={like}
      isBare={isBare}
    />
  );
}

/** The 2×2's last layers go by their pictures alone. */
function howToHold(app: App, each: Case): Text | undefined {
  if (each.stage === "pbl") return describeBars(readyState(each));
  const card = chosenMethod(app, 3, "cfop").words.cards[each.name];
  const setting = settingFor(3, app.shown.chosenScheme.value, lessonColour(app));
  return card && sentences(worded(card.look, setting), worded(card.hold, setting));
}

interface AnswerProps {
  readonly topic: Topic;
  /** In place of its algorithm: the moves for the cube in hand, and which of them is being made. */
  readonly segments?: readonly Segment[];
  readonly current?: number;
  /** The cube whose colours the picture takes. */
  readonly like?: State;
  /** Without the words on how to recognise it. */
  readonly isBrief?: boolean;
  readonly isUntitled?: boolean;
}

/** A case's name, its picture, how to recognise it, and its algorithm in triggers. */
export function Answer({ topic, segments, current, like, isBrief, isUntitled }: AnswerProps): JSX.Element {
  const app = useApp();
  const { size, case: each } = topic;
  const words = each && !isBrief ? howToHold(app, each) : undefined;
  return (
    <article class="case-card">
      <div class={styles.answer}>
        {each && <CasePicture of={each} like={like} isBare={false} />}
        <div class="stack">
          {!isUntitled && <h3>{app.t(topic.title)}</h3>}
          {words && <p class="small">{app.t(words)}</p>}
        </div>
      </div>
      <Segments
        method={{ size, words: { chunks: triggerWords } }}
        segments={segments ?? (each ? segmentsOf(each.algorithm, size) : [])}
        current={current}
      />
    </article>
  );
}
