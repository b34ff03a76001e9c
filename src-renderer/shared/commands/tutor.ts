import { type Text, text } from "../i18n/text";
import type { Pace } from "./app";
import { type CommandTable, type MenuPart, takes } from "./command";

const practise = (step: number): Text =>
  text(`Practise Step ${step}`, `练习第 ${step} 步`, `練習第 ${step} 步`);

export const TUTOR_COMMANDS = {
  "solve.hint": { name: text("Hint", "提示", "提示"), keys: ["Mod+I"], needs: ["playing", "unsolved"] },
  "solve.guided": {
    name: text("Guide Me", "带我还原", "帶我還原"),
    keys: ["Mod+G"],
    needs: ["playing", "unsolved", "teachable"],
  },
  "solve.seven": {
    name: text("Solve in Seven Steps", "七步还原", "七步還原"),
    keys: ["Mod+Enter"],
    needs: ["playing", "unsolved", "teachable"],
    argument: takes<Pace>(),
  },
  "solve.sevenShort": {
    name: text("Seven Steps, Shortened", "精简七步还原", "精簡七步還原"),
    needs: ["playing", "unsolved", "teachable"],
  },
  "practice.1": { name: practise(1), place: "learn" },
  "practice.2": { name: practise(2), place: "learn" },
  "practice.3": { name: practise(3), place: "learn" },
  "practice.4": { name: practise(4), place: "learn" },
  "practice.5": { name: practise(5), place: "learn" },
  "practice.6": { name: practise(6), place: "learn" },
  "practice.7": { name: practise(7), place: "learn" },
  "help.tutor": { name: text("Steps and Help", "步骤与帮助", "步驟與協助"), needs: ["playing"] },
} as const satisfies CommandTable;

export const TUTOR_MENU: MenuPart<keyof typeof TUTOR_COMMANDS> = [
  "solve.hint",
  "solve.guided",
  {
    label: text("Practise", "练习", "練習"),
    items: ([1, 2, 3, 4, 5, 6, 7] as const).map((step) => `practice.${step}` as const),
  },
  "-",
  "solve.seven",
  "solve.sevenShort",
];
