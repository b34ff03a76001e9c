import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Case } from "../../core/cases/case";
import { pictureOf } from "../../core/cases/pictures";
import { triggerWords } from "../../core/cases/words";
import type { State } from "../../core/cube/state";
import { sentences } from "../../core/language/text";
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
  const card = size === 3 && !isBrief ? chosenMethod(app, size, "cfop").words.cards[topic.name] : undefined;
  const setting = settingFor(size, app.shown.chosenScheme.value, lessonColour(app));
  return (
    <article class="case-card">
      <div class={styles.answer}>
        {each && <CasePicture of={each} like={like} isBare={false} />}
        <div class="stack">
          {!isUntitled && <h3>{app.t(topic.title)}</h3>}
          {card && (
            <p class="small">{app.t(sentences(worded(card.look, setting), worded(card.hold, setting)))}</p>
          )}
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
