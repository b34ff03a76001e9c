import { text } from "../../core/language/text";
import type { CommandTable } from "./command";

/** With `paused`, a solution waits for the player to start it. */
export interface Pace {
  readonly paused: boolean;
}

/** The commands that belong to no feature. */
export const APP_COMMANDS = {
  "place.play": { name: text("Play", "玩魔方", "玩方塊"), keys: ["F5"], place: "play", mark: "radio" },
  "place.learn": { name: text("Learn", "学习", "學習"), keys: ["F6"], place: "learn", mark: "radio" },
  "place.myCube": {
    name: text("Solve My Cube", "还原我的魔方", "還原我的方塊"),
    keys: ["F7"],
    place: "myCube",
    mark: "radio",
  },
  "place.timer": { name: text("Timer", "计时", "計時"), keys: ["F8"], place: "timer", mark: "radio" },
  "edit.undo": { name: text("Undo", "撤销", "復原"), keys: ["Mod+Z"], needs: ["canUndo"] },
  "edit.redo": { name: text("Redo", "重做", "重做"), keys: ["Mod+Shift+Z", "Mod+Y"], needs: ["canRedo"] },
  "view.3d": { name: text("3D Cube", "立体魔方", "立體方塊"), mark: "radio", needs: ["hasWebGl"] },
  "view.flat": { name: text("Flat Cube", "平面魔方", "平面方塊"), mark: "radio" },
  "view.net": { name: text("Unfolded Net", "展开图", "展開圖"), mark: "radio" },
  "view.zoomIn": { name: text("Zoom In", "放大", "放大"), keys: ["Mod+="], needs: ["in3d"] },
  "view.zoomOut": { name: text("Zoom Out", "缩小", "縮小"), keys: ["Mod+-"], needs: ["in3d"] },
  "view.reset": { name: text("Reset View", "重置视角", "重設視角"), keys: ["Mod+0"], needs: ["in3d"] },
  "view.letters": {
    name: text("Face Letters", "各面字母", "各面字母"),
    mark: "checkbox",
    toggles: "letters",
  },
  "view.map": { name: text("Small Map", "小展开图", "小展開圖"), mark: "checkbox", toggles: "map" },
  "view.pad": { name: text("Move Pad", "转动面板", "轉動面板"), mark: "checkbox", toggles: "pad" },
  "view.sound": { name: text("Sound", "声音", "音效"), mark: "checkbox", toggles: "sound" },
  "solve.cancel": { name: text("Stop Searching", "停止搜索", "停止搜尋"), needs: ["searching"] },
  "solve.return": {
    name: text("Back to Where Help Began", "回到求助前", "回到求助前"),
    needs: ["playing", "canReturn"],
  },
  "solve.stop": { name: text("Close Help", "结束帮助", "結束協助"), needs: ["helping"] },
  "playback.toggle": {
    name: text("Play or Pause", "播放或暂停", "播放或暫停"),
    keys: ["Space"],
    needs: ["timeline"],
  },
  "playback.back": {
    name: text("Previous Move", "上一次转动", "上一次轉動"),
    keys: ["[", "PageUp"],
    needs: ["timeline"],
  },
  "playback.forward": {
    name: text("Next Move", "下一次转动", "下一次轉動"),
    keys: ["]", "PageDown"],
    needs: ["timeline"],
  },
  "playback.start": {
    name: text("Jump to the Start", "跳到开头", "跳到開頭"),
    keys: ["Home"],
    needs: ["timeline"],
  },
  "playback.end": {
    name: text("Jump to the End", "跳到结尾", "跳到結尾"),
    keys: ["End"],
    needs: ["timeline"],
  },
} as const satisfies CommandTable;
