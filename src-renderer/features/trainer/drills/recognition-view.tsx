import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { pairFacelets } from "../../../core/cases/stages";
import { notationOf } from "../../../core/teaching/card";
import { drillText } from "../../../shared/i18n/trainer";
import { useApp } from "../../../ui/context";
import { CubePicture } from "../../../ui/cube-picture";
import { Panel } from "../../../ui/panel";
import { emphasise } from "../../../view/emphasis";
import { Answer } from "../answer";
import styles from "../trainer.module.css";
import type { Recognition } from "./recognition";
import { Times, Verdict } from "./verdict";

type Props = { readonly drill: Recognition };

function Answers({ drill }: Props): JSX.Element {
  const { t } = useApp();
  return (
    <>
      <p class={styles.task}>{t(drillText.whichCase)}</p>
      <div class={styles.answers}>
        {drill.question.value?.answers.map((topic, index) => (
          <button
            key={topic.name}
            type="button"
            class="way"
            onClick={({ timeStamp }) => drill.give(topic, timeStamp)}
          >
            <kbd>{index + 1}</kbd>
            <span>
              <b>{t(topic.title)}</b>
              <span class="small muted">{topic.case && notationOf(topic.case.algorithm)}</span>
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

export function RecognitionView({ drill }: Props): JSX.Element | null {
  const { sheet, shown, t } = useApp();
  const [question, result] = [drill.question.value, drill.result.value];
  if (!question) return null;
  const { topic, cube } = question;
  // A pair's piece at the back shows one sticker, which could be another piece's.
  const emphasis = topic.case?.stage === "f2l" ? emphasise(cube, { piece: pairFacelets(cube) }) : undefined;
  return (
    <>
      <div class={`screen news-spot ${styles.face} ${styles.twoSides}`}>
        <CubePicture
          state={cube}
          scheme={shown.chosenScheme.value}
          view="above"
          emphasis={emphasis}
          width={360}
        />
        <p class="muted">{t(drillText.twoSides)}</p>
      </div>
      {!sheet.value && (
        <Panel title={drill.sitting.agenda.title}>
          {result ? (
            <>
              <Verdict
                result={result}
                heading={result.isClean ? drillText.right : drillText.wrong(result.given.title)}
              >
                {result.isClean && <Times {...result} />}
              </Verdict>
              <Answer topic={topic} like={cube} isBrief />
              <div class={styles.actions}>
                <button type="button" class="large primary" onClick={() => drill.next()}>
                  {t(drillText.next)}
                  <ArrowRight />
                </button>
              </div>
            </>
          ) : (
            <Answers drill={drill} />
          )}
        </Panel>
      )}
    </>
  );
}
