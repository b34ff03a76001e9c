import { Footprints, History, ListOrdered, type LucideIcon, Play, Rewind, X, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { runCommand } from "../../app/commands";
import { isAvailable } from "../../app/conditions";
import { hasReachedPractisedStep } from "../../app/feats";
import { progress } from "../../app/help/first-colour";
import { lessonPoint } from "../../app/help/focus";
import type { Mode } from "../../app/mode";
import { t } from "../../app/settings";
import { game, mode, scheme, size, solved } from "../../app/state";
import type { Method } from "../../core/game/game";
import type { CommandId } from "../../shared/commands";
import { stepGoal } from "../../shared/explain";
import { commandNames } from "../../shared/i18n/commands";
import { colourName } from "../../shared/i18n/cube-words";
import type { Text } from "../../shared/i18n/text";
import { tutorText } from "../../shared/i18n/tutor";
import { CommandButton, Panel } from "../controls";
import { SolutionCard } from "./solution-card";
import { LessonSteps, ProgressSteps } from "./step-list";

const METHOD_COMMANDS: Readonly<Record<Method, CommandId>> = {
  seven: "solve.seven",
  "seven-short": "solve.sevenShort",
  short: "solve.short",
  retrace: "solve.retrace",
};

function Way({ id, icon: Icon, note }: { id: CommandId; icon: LucideIcon; note: Text }): JSX.Element {
  return (
    <button
      type="button"
      class="way"
      data-command={id}
      disabled={!isAvailable(id)}
      onClick={() => runCommand(id)}
    >
      <Icon />
      <span>
        {t(commandNames[id])}
        <span class="muted small">{t(note)}</span>
      </span>
    </button>
  );
}

function Situation(): JSX.Element {
  const { practice } = game.value.marks;
  const { palette } = scheme.value;
  if (practice && !hasReachedPractisedStep(game.value)) {
    return (
      <div class="card">
        <h3>{t(tutorText.practising(practice.step))}</h3>
        <p>{t(stepGoal(practice.step, palette[practice.firstColour]))}</p>
      </div>
    );
  }
  const building = progress.value?.done
    ? tutorText.building(colourName(palette[progress.value.firstColour]))
    : tutorText.ticksOff;
  return <p class="muted small">{t(solved.value ? tutorText.scrambleToStart : building)}</p>;
}

function ReturnButton(): JSX.Element | null {
  return isAvailable("solve.return") ? <CommandButton id="solve.return" icon={History} /> : null;
}

function FreePlay(): JSX.Element {
  if (size.value > 3) {
    return (
      <Panel title={tutorText.help}>
        <p class="muted">{t(tutorText.noSolver(size.value))}</p>
        <Way id="solve.retrace" icon={Rewind} note={tutorText.retraceNote} />
        <ReturnButton />
      </Panel>
    );
  }
  return (
    <Panel title={size.value === 2 ? tutorText.pocketTitle : tutorText.title}>
      <Situation />
      <ProgressSteps />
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

function commandOf(now: Mode): CommandId | undefined {
  if (now.kind === "demo") return METHOD_COMMANDS[now.plan.method];
  return now.kind === "hint" || now.kind === "guided" ? `solve.${now.kind}` : undefined;
}

export function TutorPanel(): JSX.Element {
  const now = mode.value;
  const command = commandOf(now);
  if (!command) return <FreePlay />;
  const nearby = now.kind === "hint" && now.nearby?.position === game.value.position ? now.nearby : undefined;
  const tools = (
    <>
      {now.kind !== "hint" && <CommandButton id="solve.return" icon={History} iconOnly />}
      <CommandButton id="solve.stop" icon={X} iconOnly />
    </>
  );
  return (
    <Panel title={commandNames[command]} tools={tools}>
      {nearby && (
        <div class="card" role="status">
          <p>{t(tutorText.nearby(nearby.moves.length))}</p>
          <CommandButton id="solve.short" icon={Zap} />
        </div>
      )}
      {lessonPoint.value ? (
        <LessonSteps point={lessonPoint.value} />
      ) : (
        now.kind === "demo" && <SolutionCard plan={now.plan} />
      )}
      {now.kind === "demo" && <p class="muted small">{t(tutorText.takeOver)}</p>}
    </Panel>
  );
}
