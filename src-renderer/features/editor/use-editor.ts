import type { App } from "../../app/app";
import { useFeature } from "../../ui/context";
import { Editor } from "./editor";

export const makeEditor = (app: App): Editor => new Editor(app);

export function useEditor(): Editor {
  return useFeature(makeEditor);
}
