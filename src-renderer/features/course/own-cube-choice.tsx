import { Bluetooth, Camera, History, ListOrdered, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sizeOf } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import { ownCubeText } from "../../shared/i18n/course";
import { deviceText } from "../../shared/i18n/devices";
import { useApp } from "../../ui/context";
import { WayButton } from "../../ui/way-button";
import type { Course, Sitting } from "./course";
import type { OwnCube } from "./own-cube";

interface Way {
  readonly Icon: LucideIcon;
  readonly name: Text;
  readonly note: Text;
  choose(): Promise<void>;
}

interface Props {
  readonly course: Course;
  readonly ownCube: OwnCube;
  readonly sitting: Sitting;
}

/** How to bring the cube in the learner's hands into this task. */
export function OwnCubeChoice({ course, ownCube, sitting }: Props): JSX.Element {
  const { devices, queue, t } = useApp();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector("button")?.focus(), []);
  const kept = course.learner.document.content.value.ownCube;
  const ways: Way[] = [
    { Icon: Camera, ...ownCubeText.scan, choose: () => ownCube.scan(sitting) },
    { Icon: ListOrdered, ...ownCubeText.setUp, choose: () => ownCube.setUp(sitting) },
  ];
  if (kept && sizeOf(kept.state) === sitting.lesson.size && !sitting.isOwnCube)
    ways.unshift({ Icon: History, ...ownCubeText.asLeft, choose: () => ownCube.goOn(sitting) });
  const smart = sitting.lesson.size === 3 && devices.cube.value;
  if (smart)
    ways.splice(0, ways.length, {
      Icon: Bluetooth,
      ...deviceText.inLesson,
      choose: () => ownCube.take(smart, undefined, sitting),
    });
  const close = (): void => {
    ownCube.choosingFor.value = undefined;
  };
  return (
    <div class="stack" ref={list}>
      {ways.map(({ Icon, name, note, choose }) => (
        <WayButton
          key={name.en}
          name={name}
          note={note}
          onClick={() => queue.enqueue(() => choose().then(close))}
        >
          <Icon />
        </WayButton>
      ))}
      <button type="button" class="link" onClick={close}>
        {t(ownCubeText.onScreen)}
      </button>
    </div>
  );
}
