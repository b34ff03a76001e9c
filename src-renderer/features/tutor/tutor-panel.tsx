import { Footprints, History, ListOrdered, type LucideIcon, Play, Rewind, X, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { canTeach } from "../../core/abilities";
import type { Progress } from "../../core/solver/seven-step/progress";
import type { StepNumber } from "../../core/solver/seven-step/solution";
import type { CommandId } from "../../shared/commands";
import { stepGoal } from "../../shared/explain";
import { commandNames } from "../../shared/i18n/commands";
import { colourName } from "../../shared/i18n/cube-words";
import { playText } from "../../shared/i18n/play";
import type { Text } from "../../shared/i18n/text";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton, IconButton } from "../../ui/controls";
import { HelpTools, Panel } from "../../ui/panel";
import type { LessonPoint } from "./focus";
import { LessonSteps, ProgressSteps } from "./step-list";

function Way({ id, icon: Icon, note }: { id: CommandId; icon: LucideIcon; note: Text }): JSX.Element {
  const { commands, t } = useApp();
  return (
    <button
      type="button"
      class="way"
      data-command={id}
      disabled={!commands.isEnabled(id)}
      onClick={() => commands.run(id)}
    >
      <Icon />
      <span>
        {t(commandNames[id])}
        <span class="muted small">{t(note)}</span>
      </span>
    </button>
  );
}

function Situation({ progress }: { progress?: Progress }): JSX.Element {
  const {
    desk,
    shown: { scheme },
    t,
  } = useApp();
  const { game, solved } = desk.value;
  const { practice } = game.value.marks;
  const { palette } = scheme.value;
  if (practice) {
    return (
      <div class="card">
        <h3>{t(tutorText.practising(Number(practice.step) as StepNumber))}</h3>
        <p>{t(stepGoal(Number(practice.step) as StepNumber, palette[practice.firstColour]))}</p>
      </div>
    );
  }
  const building = progress?.done
    ? tutorText.building(colourName(palette[progress.firstColour]))
    : tutorText.ticksOff;
  return <p class="muted small">{t(solved.value ? tutorText.scrambleToStart : building)}</p>;
}

function ReturnButton(): JSX.Element | null {
  const { commands } = useApp();
  return commands.isEnabled("solve.return") ? <CommandButton id="solve.return" icon={History} /> : null;
}

export function StepsPanel({ progress }: { progress?: Progress }): JSX.Element {
  const {
    desk,
    shown: { size },
    t,
  } = useApp();
  const close = (
    <IconButton
      icon={X}
      label={playText.close}
      onClick={() => {
        desk.value.panel.value = undefined;
      }}
    />
  );
  if (!canTeach(size.value)) {
    return (
      <Panel tools={close} title={tutorText.help}>
        <p class="muted">{t(tutorText.noSolver(size.value))}</p>
        <Way id="solve.retrace" icon={Rewind} note={tutorText.retraceNote} />
        <ReturnButton />
      </Panel>
    );
  }
  return (
    <Panel tools={close} title={size.value === 2 ? tutorText.pocketTitle : tutorText.title}>
      <Situation progress={progress} />
      <ProgressSteps progress={progress} />
      <ReturnButton />
      <div class="stack">
        <Way id="solve.guided" icon={Footprints} note={tutorText.guideNote} />
        <Way id="solve.short" icon={Zap} note={tutorText.shortNote(size.value)} />
        <Way id="solve.seven" icon={Play} note={tutorText.sevenNote} />
        {size.value === 3 && <Way id="solve.sevenShort" icon={ListOrdered} note={tutorText.sevenShortNote} />}
      </div>
    </Panel>
  );
}

export function LessonPanel({
  command,
  point,
  nearby,
}: {
  command: CommandId;
  point: LessonPoint;
  nearby?: number;
}): JSX.Element {
  const { t } = useApp();
  const tools = point.kind === "hint" ? <CommandButton id="solve.stop" icon={X} iconOnly /> : <HelpTools />;
  return (
    <Panel title={commandNames[command]} tools={tools}>
      {nearby && (
        <div class="card" role="status">
          <p>{t(tutorText.nearby(nearby))}</p>
          <CommandButton id="solve.short" icon={Zap} />
        </div>
      )}
      <LessonSteps point={point} />
      {point.kind === "demo" && <p class="muted small">{t(tutorText.takeOver)}</p>}
    </Panel>
  );
}
