// The manual, drawn from the solver's own cases.
import { Dumbbell, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { showPreview } from "../../app/playback";
import { inTurn } from "../../app/queue";
import { t } from "../../app/settings";
import { chosenScheme } from "../../app/state";
import { routeFrom } from "../../core/game/follow";
import { type Example, examplesOf } from "../../core/solver/seven-step/examples";
import { STEP_NUMBERS, type StepNumber } from "../../core/solver/seven-step/solution";
import { caseDescription, caseTitle, stepGoal, stepIntroduction, stepTitle } from "../../shared/explain";
import { commandNames } from "../../shared/i18n/commands";
import { manualText, tutorText } from "../../shared/i18n/tutor";
import { emphasise, faceletsOfPieces } from "../../view/emphasis";
import { CommandButton, IconButton, Panel } from "../controls";
import { Fold } from "../fold";
import { CubePicture } from "../picture";
import { MoveChips } from "./move-chips";
import { NotationGuide } from "./notation-guide";

function Case({ example: { case: id, state, moves, pieces } }: { example: Example }): JSX.Element {
  const watch = (): void =>
    inTurn(() => showPreview({ title: caseTitle(id), route: routeFrom(state, moves), pieces }));
  const emphasis = emphasise(state, { piece: faceletsOfPieces(state, pieces) });
  return (
    <div class="case">
      <div class="row">
        <CubePicture scene={{ state, emphasis, scheme: chosenScheme.value }} side={60} />
        <h3>{t(caseTitle(id))}</h3>
        <IconButton icon={Play} label={manualText.watchCase(caseTitle(id))} onClick={watch} />
      </div>
      <p>{t(caseDescription(id))}</p>
      <MoveChips size={3} moves={moves} />
    </div>
  );
}

function StepPage({ step }: { step: StepNumber }): JSX.Element {
  const examples = useMemo(() => examplesOf(step), [step]);
  return (
    <>
      <p>
        <b class="topic">{t(tutorText.goal)}</b> {t(stepGoal(step, chosenScheme.value.palette.U))}
      </p>
      <p>{t(stepIntroduction(step))}</p>
      {examples.map((example) => (
        <Case key={example.case} example={example} />
      ))}
      <CommandButton id={`practice.${step}`} icon={Dumbbell} />
    </>
  );
}

export function MethodPanel(): JSX.Element {
  return (
    <Panel title={commandNames["help.method"]}>
      <div>
        <Fold title={t(manualText.basics)} open>
          <p>{t(manualText.pieces)}</p>
          <p>{t(manualText.words)}</p>
        </Fold>
        <Fold title={t(manualText.notation)}>
          <NotationGuide />
        </Fold>
        {STEP_NUMBERS.map((step) => (
          <Fold key={step} title={`${step}. ${t(stepTitle(step))}`}>
            <StepPage step={step} />
          </Fold>
        ))}
      </div>
    </Panel>
  );
}
