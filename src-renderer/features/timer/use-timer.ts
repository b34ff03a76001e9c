import { useFeature } from "../../ui/context";
import { makeTimer, type Timer } from "./timer";

export function useTimer(): Timer {
  return useFeature(makeTimer);
}
