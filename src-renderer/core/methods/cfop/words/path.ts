import { text } from "../../../language/text";
import type { Wording } from "../../../teaching/words";

type Line = readonly [say: Wording, praise: Wording];

export const roadText = {
  title: text("3×3 by CFOP", "3×3（CFOP）", "3×3（CFOP）"),
  introduction: text(
    "The speedcubers' method, for anyone who can solve a cube. It begins with 16 algorithms, and grows one at a time.",
    "速拧的解法，会还原魔方就能学。先学 16 个公式，之后一个一个加。",
    "速解的方法，會還原方塊就能學。先學 16 個公式，之後一個一個加。",
  ),
  saves: (turns: number) =>
    text(
      `This step saves about ${turns} turns a solve over Layers.`,
      `这一步比层先法每次约少 ${turns} 步。`,
      `這一步比層先法每次約少 ${turns} 步。`,
    ),
  start: text("Before you start", "出发之前", "出發之前"),
  bridge: text("From the seven steps", "从七步法过来", "從七步法過來"),
  fingers: text("Finger tricks", "指法", "指法"),
  moreTurns: text("B, M and wide turns", "B、M 和双层转", "B、M 和雙層轉"),
  edgeByEdge: text("No daisy", "不用小花", "不用小花"),
  joined: text("A joined pair", "合并好的一组", "合併好的一組"),
  threeTurns: text("In with three turns", "三步入槽", "三步入槽"),
  fourLooks: text("The whole cube in four looks", "四步顶层，还原整个魔方", "四段頂層，還原整顆方塊"),
  f2l: text("The 41 pairs", "41 种 F2L", "41 種 F2L"),
  pll: text("The 21 PLL", "21 个 PLL", "21 個 PLL"),
  oll: text("The 57 OLL", "57 个 OLL", "57 個 OLL"),
} as const;

export const bridgeLines = {
  underneath: [
    ({ first }) =>
      text(
        `Here ${first.en} is underneath from the start, and its edges come before its corners. Turn the cube over.`,
        `这里${first.cn}从一开始就朝下，而且先拼棱块，后拼角块。把魔方翻过来。`,
        `這裡${first.tw}從一開始就朝下，而且先拼邊塊，後拼角塊。把方塊翻過來。`,
      ),
    text(
      "What is left to solve is now on top, in sight.",
      "还没拼的块都在上面，看得见。",
      "還沒拼的塊都在上面，看得見。",
    ),
  ],
  pair: [
    text(
      "Your first and third steps become one: a corner goes in with the middle edge above it. Put this pair in.",
      "第一步和第三步合成一步：角块和它上面的中层棱块一起放。把这一组放进去。",
      "第一步和第三步合成一步：角塊和它上面的中層邊塊一起放。把這一組放進去。",
    ),
    text("Four pairs make two layers.", "四组放完，两层就好了。", "四組放完，兩層就好了。"),
  ],
  sune: [
    ({ last }) =>
      text(
        `The last layer goes the other way round: first all ${last.en} up, then the places. Your corner twist stays, without its U2.`,
        `顶层的顺序反过来：先让${last.cn}全部朝上，再换位置。转角块的公式照用，去掉最后的 U2。`,
        `頂層的順序反過來：先讓${last.tw}全部朝上，再換位置。轉角塊的公式照用，去掉最後的 U2。`,
      ),
    text("Cubers call it the Sune.", "玩家叫它“小鱼”。", "玩家叫它「小魚」。"),
  ],
} as const satisfies Record<string, Line>;

export const fingerLines = {
  sexy: [
    text(
      "Hold a real cube with your thumbs in front and two fingers behind. The right wrist turns R. The right index finger flicks U from the back, and the left one flicks U'.",
      "拿起真魔方，拇指在前，中指和无名指在后。R 靠右手腕；U 用右食指从后面拨，U' 用左食指。",
      "拿起真的方塊，拇指在前，中指和無名指在後。R 靠右手腕；U 用右食指從後面撥，U' 用左食指。",
    ),
    text(
      "A run that goes as one motion is a trigger. Six of these bring a cube back: repeat until your grip never changes.",
      "一气呵成的几步叫作“手法”。这一个连做六遍魔方就复原，练到不用换手为止。",
      "一氣呵成的幾步叫作「手法」。這一個連做六遍方塊就復原，練到不用換手為止。",
    ),
  ],
  sledgehammer: [
    text(
      "After R' your right index finger lies on top: push the front down with it. After R, your right thumb lifts the front back.",
      "做完 R'，右食指正好在上面，用它把前面压下去。做完 R，用右拇指把前面抬回来。",
      "做完 R'，右食指正好在上面，用它把前面壓下去。做完 R，用右拇指把前面抬回來。",
    ),
    text(
      "That is the sledgehammer. Six of them bring a cube back too.",
      "这是“下压上抬”，连做六遍也会复原。",
      "這是「下壓上抬」，連做六遍也會復原。",
    ),
  ],
  "double-flick": [
    text(
      "U2 is two flicks of one hand: the index finger, and at once the middle finger.",
      "U2 是同一只手连拨两下：食指，紧接着中指。",
      "U2 是同一隻手連撥兩下：食指，緊接著中指。",
    ),
    text(
      "Smooth beats fast. Speed comes by itself.",
      "先求顺，不求快，速度自然会来。",
      "先求順，不求快，速度自然會來。",
    ),
  ],
} as const satisfies Record<string, Line>;

export const turnLines = {
  "B2 D": [
    text(
      "B turns the back, clockwise as seen from behind. D turns the bottom: flick it with your left ring finger.",
      "B 是转后面，从后面看是顺时针。D 是转底层，用左手无名指拨。",
      "B 是轉後面，從後面看是順時針。D 是轉底層，用左手無名指撥。",
    ),
    text("B2 ends the same whichever way it goes.", "B2 往哪边转都一样。", "B2 往哪邊轉都一樣。"),
  ],
  "Rw Fw": [
    text(
      "A w takes two layers at once: Rw goes like R, and Fw like F. On the keyboard, press W and then the letter.",
      "带 w 就是两层一起转：Rw 和 R 同向，Fw 和 F 同向。用键盘时先按 W，再按字母。",
      "帶 w 就是兩層一起轉：Rw 和 R 同向，Fw 和 F 同向。用鍵盤時先按 W，再按字母。",
    ),
    text(
      "Elsewhere you will see them in small letters: r and f.",
      "别处常把它们写成小写的 r 和 f。",
      "別處常把它們寫成小寫的 r 和 f。",
    ),
  ],
  "M' M2": [
    text(
      "M is the layer between left and right. M goes down in front, like L, and M' goes up: flick it from behind with your left ring finger.",
      "M 是左右之间的那一层。M 和 L 同向，前面往下；M' 往上，用左手无名指从后面拨。",
      "M 是左右之間的那一層。M 和 L 同向，前面往下；M' 往上，用左手無名指從後面撥。",
    ),
    text(
      "M2 is the ring finger and then the middle finger.",
      "M2 是无名指、中指连拨。",
      "M2 是無名指、中指連撥。",
    ),
  ],
} as const satisfies Record<string, Line>;

export const pairLines: Line = [
  ({ first }) =>
    text(
      `A ${first.en} corner and the middle edge above it are a pair. Their place, between the centres of their two colours, is their slot. Take this pair out of the front right slot.`,
      `一个${first.cn}角块和它上面的中层棱块是“一组”。它们的位置在这两色的中心块之间，叫作“槽”。把右前槽里的这一组取出来。`,
      `一個${first.tw}角塊和它上面的中層邊塊是「一組」。它們的位置在這兩色的中心塊之間，叫作「槽」。把右前槽裡的這一組取出來。`,
    ),
  text(
    "They came out joined, and the cross is whole. The same turns backwards put a pair in.",
    "两块是连着出来的，十字也没坏。倒着做就能把一组放进去。",
    "兩塊是連著出來的，十字也沒壞。倒著做就能把一組放進去。",
  ),
];

export const planLines = {
  "R' F": [
    text(
      "One turn can serve two edges. R' drops one in, and brings the next to where F drops it.",
      "一步可以照顾两个棱块：R' 放下一个，同时把另一个带到 F 能放下的位置。",
      "一步可以照顧兩個邊塊：R' 放下一個，同時把另一個帶到 F 能放下的位置。",
    ),
    text("Two edges in two turns.", "两步放好两个。", "兩步放好兩個。"),
  ],
  "F2 R2 D2": [
    text(
      "Edges only need the centres' order, not the centres. These two are in order with the two below, so drop them and match all four at the end.",
      "棱块只要顺序和中心块一样就行，不必马上对齐。这两个和下面两个的顺序是对的：先放下去，最后一起对齐。",
      "邊塊只要順序和中心塊一樣就行，不必馬上對齊。這兩個和下面兩個的順序是對的：先放下去，最後一起對齊。",
    ),
    text("One turn matched all four.", "一转就全对上了。", "一轉就全對上了。"),
  ],
} as const satisfies Record<string, Line>;
