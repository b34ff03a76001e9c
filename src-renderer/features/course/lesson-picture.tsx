// Pictures and names for the screens that show no game, in the colours that the player has chosen.
import type { JSX } from "preact";
import type { Chapter } from "../../core/course/path";
import type { Text } from "../../core/language/text";
import type { Diagram } from "../../core/teaching/card";
import type { TeachingMethod } from "../../core/teaching/method";
import { type Setting, worded } from "../../core/teaching/words";
import { useApp } from "../../ui/context";
import { DiagramPicture, lessonColour, settingFor, stepName } from "../tutor";

export function useSetting(size: number): Setting {
  const app = useApp();
  return settingFor(size, app.shown.chosenScheme.value, lessonColour(app));
}

export function LessonPicture({ diagram }: { diagram: Diagram }): JSX.Element {
  const app = useApp();
  return (
    <DiagramPicture diagram={diagram} scheme={app.shown.chosenScheme.value} firstColour={lessonColour(app)} />
  );
}

export function chapterName(method: TeachingMethod, { title, step: id }: Chapter, setting: Setting): Text {
  const step = method.steps.find((each) => each.id === id);
  return step && title === method.words.steps[step.id].title
    ? stepName(method, step, setting)
    : worded(title, setting);
}
