import { type Text, text } from "../../core/language/text";
import type { CommandTable, MenuPart } from "./command";

const practise = (step: number): Text =>
  text(`Practise Step ${step}`, `练习第 ${step} 步`, `練習第 ${step} 步`);

export const COURSE_COMMANDS = {
  "help.method": { name: text("The Course", "课程", "課程"), place: "learn" },
  "course.sheet": { name: text("Cheat Sheet", "速查表", "速查表"), place: "learn" },
  "practice.centres": { name: text("Practise Building Centres", "练习拼中心", "練習拼中心"), place: "learn" },
  "practice.edges": { name: text("Practise Pairing Edges", "练习合棱", "練習併邊"), place: "learn" },
  "practice.1": { name: practise(1), place: "learn" },
  "practice.2": { name: practise(2), place: "learn" },
  "practice.3": { name: practise(3), place: "learn" },
  "practice.4": { name: practise(4), place: "learn" },
  "practice.5": { name: practise(5), place: "learn" },
  "practice.6": { name: practise(6), place: "learn" },
  "practice.7": { name: practise(7), place: "learn" },
} as const satisfies CommandTable;

export const COURSE_MENU: MenuPart<keyof typeof COURSE_COMMANDS> = ["help.method", "course.sheet"];

export const PRACTICE_MENU = {
  label: text("Practise", "练习", "練習"),
  items: [
    ...([1, 2, 3, 4, 5, 6, 7] as const).map((step) => `practice.${step}` as const),
    "-",
    "practice.centres",
    "practice.edges",
  ],
} as const;
