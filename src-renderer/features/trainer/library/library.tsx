import { ArrowLeft, Check } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { groupName, setNames } from "../../../core/cases/words";
import { type Text, verbatim } from "../../../core/language/text";
import { formatMs } from "../../../core/timer/result";
import { weakOnes } from "../../../core/trainer/order";
import { MODES, paceOf } from "../../../core/trainer/record";
import type { Topic } from "../../../core/trainer/topic";
import { libraryText, modeNames, statusNames } from "../../../shared/i18n/trainer";
import { useApp } from "../../../ui/context";
import { CasePicture } from "../answer";
import { namesOn, SHELVES, type Trainer } from "../trainer";
import styles from "../trainer.module.css";
import { CaseDetails } from "./case-details";
import { Segmented } from "./segmented";

type Props = { readonly trainer: Trainer };

function TickBox({ trainer, topics, name }: Props & { topics: readonly Topic[]; name: Text }): JSX.Element {
  const { t } = useApp();
  const names = topics.map((topic) => topic.name);
  const { ticked } = trainer.progress.training.content.value;
  return (
    <input
      type="checkbox"
      aria-label={t(libraryText.ticking(name))}
      checked={names.every((each) => ticked.includes(each))}
      onChange={({ currentTarget }) => trainer.tick(names, currentTarget.checked)}
    />
  );
}

function Tile({ trainer, topic }: Props & { topic: Topic }): JSX.Element {
  const { queue, t } = useApp();
  const { progress, picked } = trainer;
  const { name, title, case: each, par } = topic;
  const status = progress.statusOf(name);
  const pace = paceOf(progress.training.content.value.tries[name], trainer.mode);
  const isNumbered = each?.stage === "oll" && trainer.shelf.value === "oll";
  const isPicked = picked.value === name;
  const tile = useRef<HTMLDivElement>(null);
  // The details take some of the width, and the tiles move.
  useEffect(() => void (isPicked && tile.current?.scrollIntoView({ block: "nearest" })), [isPicked]);
  const open = (): void => {
    if (each) picked.value = picked.peek() === name ? undefined : name;
    else queue.enqueue(() => trainer.drillCases([name], trainer.solvingMode));
  };
  return (
    <div ref={tile} class={styles.tile}>
      <button type="button" aria-current={isPicked} onClick={open}>
        {each ? <CasePicture of={each} /> : <b class={styles.crossLength}>{par}</b>}
        {t(isNumbered ? verbatim(name) : title)}
        <span class={`small ${styles.standing}`} data-status={status}>
          {status === "known" && <Check />}
          <span class={pace && "visually-hidden"}>{status !== "new" && t(statusNames[status])}</span>
          {pace && formatMs(pace.ms)}
        </span>
      </button>
      <TickBox trainer={trainer} topics={[topic]} name={title} />
    </div>
  );
}

/** One click ticks the cases of a kind. */
function QuickTicks({ trainer, topics }: Props & { topics: readonly Topic[] }): JSX.Element {
  const { t } = useApp();
  const { progress } = trainer;
  const kinds = [
    [libraryText.all, topics],
    [statusNames.learning, topics.filter(({ name }) => progress.statusOf(name) === "learning")],
    [statusNames.known, topics.filter(({ name }) => progress.statusOf(name) === "known")],
    [libraryText.weak, weakOnes(topics, progress.training.content.value, trainer.mode)],
  ] as const;
  return (
    <span class="row wrap">
      <span class="muted">{t(libraryText.tick)}</span>
      {kinds.map(
        ([label, some]) =>
          some.length > 0 && (
            <button
              key={label.en}
              type="button"
              class="link"
              onClick={() => progress.training.change({ ticked: some.map(({ name }) => name) })}
            >
              {t(label)}
            </button>
          ),
      )}
    </span>
  );
}

export function Library({ trainer }: Props): JSX.Element {
  const { queue, sheet, t } = useApp();
  const { progress } = trainer;
  const shelf = trainer.shelf.value;
  const topics = progress.topics(namesOn(shelf));
  const known = topics.filter(({ name }) => progress.statusOf(name) === "known").length;
  const groups = [...new Set(topics.map((topic) => topic.case?.group))];
  const [picked] = progress.topics(trainer.picked.value ? [trainer.picked.value] : []);
  return (
    <>
      <div class="screen">
        <div class={styles.page}>
          <div class={styles.heading}>
            <button type="button" class="quiet" onClick={() => queue.enqueue(() => trainer.close())}>
              <ArrowLeft />
              {t(libraryText.back)}
            </button>
            <h2 class="visually-hidden">{t(libraryText.title)}</h2>
            <Segmented
              label={libraryText.set}
              value={shelf}
              options={SHELVES.map((each) => [each, each === "cross" ? libraryText.cross : setNames[each]])}
              onChange={(each) => trainer.showShelf(each)}
            />
          </div>
          <div class={styles.overview}>
            <p>{t(shelf === "cross" ? libraryText.crossLine : libraryText.knownOf(known, topics.length))}</p>
            <QuickTicks trainer={trainer} topics={topics} />
          </div>
          <div class={styles.groups}>
            {groups.map((group) => {
              const family = topics.filter((topic) => topic.case?.group === group);
              return (
                <section key={group ?? shelf}>
                  {group && (
                    <h3>
                      <TickBox trainer={trainer} topics={family} name={groupName(group)} />
                      {t(groupName(group))}
                    </h3>
                  )}
                  <div class={styles.tiles}>
                    {family.map((topic) => (
                      <Tile key={topic.name} trainer={trainer} topic={topic} />
                    ))}
                  </div>
                </section>
              );
            })}
          </div>
        </div>
      </div>
      {picked?.case && !sheet.value && (
        <CaseDetails key={picked.name} trainer={trainer} topic={picked} of={picked.case} />
      )}
    </>
  );
}

export function LibraryBar({ trainer }: Props): JSX.Element {
  const { commands, notices, t } = useApp();
  const { progress } = trainer;
  const { ticked } = progress.training.content.value;
  const unknown = progress
    .topics(ticked)
    .filter((topic) => topic.case && progress.statusOf(topic.name) !== "known");
  const markKnown = (): void => {
    const names = unknown.map(({ name }) => name);
    const learning = names.filter((name) => progress.statusOf(name) === "learning");
    progress.setStatus(names, "known");
    trainer.tick(ticked, false);
    notices.inform(libraryText.markedKnown(names.length), {
      label: libraryText.undo,
      accept() {
        progress.setStatus(names, "new");
        progress.setStatus(learning, "learning");
      },
    });
  };
  return (
    <div class={`toolbar ${styles.bar}`}>
      <div class="row">
        {ticked.length > 0 && (
          <button type="button" class="quiet" onClick={() => trainer.tick(ticked, false)}>
            {t(libraryText.untick)}
          </button>
        )}
        {unknown.length > 0 && (
          <button type="button" onClick={markKnown}>
            {t(libraryText.markKnown)}
          </button>
        )}
      </div>
      <Segmented
        label={libraryText.mode}
        value={trainer.mode}
        options={MODES.map((mode) => [mode, modeNames[mode]])}
        onChange={(mode) => progress.training.change({ mode })}
      />
      <button type="button" class="primary" onClick={() => commands.run("trainer.drill")}>
        {t((ticked.length > 0 ? libraryText.drillTicked : libraryText.drillAll)(trainer.chosen.length))}
      </button>
    </div>
  );
}
