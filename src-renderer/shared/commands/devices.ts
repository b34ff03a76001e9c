import { text } from "../../core/language/text";
import type { CommandTable } from "./command";

export const DEVICE_COMMANDS = {
  "device.connect": {
    name: text("Connect a Smart Cube or Timer…", "连接智能魔方或计时器…", "連接智慧方塊或計時器…"),
  },
  "device.markSolved": {
    name: text("My Cube Is Solved Now", "我的魔方现在已还原", "我的方塊現在已還原"),
    startsDisabled: true,
  },
} as const satisfies CommandTable;
