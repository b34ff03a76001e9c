import { Camera, Images, type LucideIcon, Paintbrush } from "lucide-preact";
import type { JSX } from "preact";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import { sizeOf } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import { type RealColours, realScheme } from "../../shared/colours/real-colours";
import { followText } from "../../shared/i18n/following";
import { myCubeText } from "../../shared/i18n/my-cube";
import { useApp, useFeature } from "../../ui/context";
import { CubePicture } from "../../ui/cube-picture";
import { WayButton } from "../../ui/way-button";
import { createEditor, isBegun } from "../editor";
import type { Follower } from "./follower";
import styles from "./my-cube.module.css";
import { SmartCubeWay } from "./smart-cube-way";

interface Option {
  readonly name: Text;
  readonly note: Text;
  onClick(): void;
}

function Way({
  icon: Icon,
  name,
  note,
  isFirst,
  onClick,
}: Option & { icon: LucideIcon; isFirst?: boolean }): JSX.Element {
  const { t } = useApp();
  return (
    <button type="button" class={isFirst ? "primary" : undefined} onClick={onClick}>
      <Icon />
      <b>{t(name)}</b>
      <span>{t(note)}</span>
    </button>
  );
}

function Unfinished({
  state,
  real,
  name,
  note,
  onClick,
}: Option & { state: string; real: RealColours }): JSX.Element {
  const { queue, settings } = useApp();
  return (
    <WayButton name={name} note={note} onClick={() => queue.enqueue(onClick)}>
      <CubePicture width={48} state={state} scheme={realScheme(settings.scheme.value, real)} />
    </WayButton>
  );
}

function CarryOn({ follower, resume }: StartProps): JSX.Element | null {
  const { t } = useApp();
  const { editor, open } = useFeature(createEditor);
  const guide = follower.isFinished.value ? undefined : follower.guide.value;
  const drafts = editor.drafts.all.value.filter((draft) => isBegun(draft) && !draft.used);
  if (!guide && drafts.length === 0) return null;
  return (
    <div class={styles.carryOn}>
      <h3>{t(myCubeText.carryOn)}</h3>
      {guide && (
        <Unfinished
          state={follower.state.value}
          real={guide}
          name={myCubeText.solving(follower.size.value)}
          note={followText.moveOf(follower.made.value + 1, follower.moves.value.length)}
          onClick={resume}
        />
      )}
      {drafts.map(({ stickers, ...real }) => (
        <Unfinished
          key={stickers.length}
          state={stickers}
          real={real}
          name={myCubeText.entering(sizeOf(stickers))}
          note={myCubeText.painted(stickers.replaceAll(UNPAINTED, "").length, stickers.length)}
          onClick={() => open(() => editor.chooseSize(sizeOf(stickers)))}
        />
      ))}
    </div>
  );
}

interface StartProps {
  readonly follower: Follower;
  resume(): Promise<void>;
}

/** The three ways in, and whatever was left unfinished. */
export function StartView(props: StartProps): JSX.Element {
  const { commands, queue, t } = useApp();
  const { editor, open } = useFeature(createEditor);
  // A cube that has been solved makes way for the next.
  const paint = (): void => open(editor.draft.peek().used ? () => editor.clear() : undefined);
  return (
    <section class={`screen ${styles.myCubeCentred}`} aria-label={t(myCubeText.heading)}>
      <h2>{t(myCubeText.heading)}</h2>
      <p class="muted">{t(myCubeText.lead)}</p>
      <div class={styles.waysIn}>
        <Way
          isFirst
          icon={Camera}
          name={myCubeText.camera}
          note={myCubeText.cameraNote}
          onClick={() => commands.run("scan.camera")}
        />
        <Way
          icon={Images}
          name={myCubeText.photos}
          note={myCubeText.photosNote}
          onClick={() => commands.run("scan.photos")}
        />
        <Way
          icon={Paintbrush}
          name={myCubeText.paint}
          note={myCubeText.paintNote(editor.drafts.size.value)}
          onClick={() => queue.enqueue(paint)}
        />
      </div>
      <SmartCubeWay />
      <CarryOn {...props} />
    </section>
  );
}
