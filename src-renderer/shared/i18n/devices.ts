import { plural, type Text, text } from "../../core/language/text";

export const deviceText = {
  title: text("Smart Cubes and Timers", "智能魔方和计时器", "智慧方塊和計時器"),
  inReach: text("In reach", "附近的设备", "附近的裝置"),
  looking: text(
    "Looking… Turn a face to wake your cube, and close any app that is using it.",
    "正在查找…请转动一面唤醒魔方，并关闭正在使用它的应用。",
    "正在尋找…請轉動一面喚醒方塊，並關閉正在使用它的應用程式。",
  ),
  lookAgain: text("Look Again", "重新查找", "重新尋找"),
  byCable: text("By cable", "有线连接", "有線連接"),
  stackmat: text("Stackmat", "Stackmat", "Stackmat"),
  onMicrophone: text(
    "Plugged into the microphone socket. No sound is stored.",
    "插在麦克风插孔上。不会保存任何声音。",
    "插在麥克風插孔上。不會儲存任何聲音。",
  ),
  status: {
    connecting: text("Connecting…", "正在连接…", "正在連接…"),
    connected: text("Connected", "已连接", "已連接"),
    asleep: text("Asleep", "休眠中", "休眠中"),
    failed: text("Not connected", "未连接", "未連接"),
  },
  battery: (percent: number) => text(`Battery ${percent}%`, `电量 ${percent}%`, `電量 ${percent}%`),
  connected: (name: string) => text(`${name} is connected.`, `${name} 已连接。`, `${name} 已連接。`),
  asleep: (name: string) =>
    text(
      `${name} is asleep or out of reach. Wake it, and it reconnects.`,
      `${name} 已休眠或不在附近。唤醒后会自动重新连接。`,
      `${name} 已休眠或不在附近。喚醒後會自動重新連接。`,
    ),
  disconnect: text("Disconnect", "断开", "中斷連接"),
  tryAgain: text("Try Again", "重试", "再試一次"),
  address: text("Address", "地址", "位址"),
  markedSolved: text(
    "Your cube now counts as solved.",
    "已将你的魔方记为还原状态。",
    "已將你的方塊記為還原狀態。",
  ),
  tilts: text("Tilt with the cube", "跟随魔方倾斜", "跟隨方塊傾斜"),
  lineUp: text("Line Up the Tilt", "校准朝向", "校正方向"),
  howToLineUp: text(
    "First hold it with white on top and green towards you.",
    "先让白色朝上、绿色朝向自己。",
    "先讓白色朝上、綠色朝向自己。",
  ),
  gameKept: text(
    "Your earlier game comes back when you disconnect.",
    "断开连接后会回到之前的游戏。",
    "中斷連接後會回到之前的遊戲。",
  ),
  setUp: (moves: number) =>
    text(
      `${plural(moves, "move")} to the start:`,
      `再转 ${moves} 步到起始状态：`,
      `再轉 ${moves} 步到起始狀態：`,
    ),
  catchUp: (moves: number) =>
    text(
      `${plural(moves, "move")} to match the game:`,
      `再转 ${moves} 步与游戏一致：`,
      `再轉 ${moves} 步與遊戲一致：`,
    ),
  turnBack: () => text("Wrong turn. Turn it back:", "转错了，请转回去：", "轉錯了，請轉回去："),
  useMine: text("Use My Cube as It Is", "就用魔方现在的状态", "就用方塊現在的狀態"),
  skip: text("Go by the Screen Instead", "改为只看屏幕", "改為只看螢幕"),
  byScreen: (top: Text, front: Text) =>
    text(
      `Go by the screen: ${top.en} on top, ${front.en} in front.`,
      `以屏幕为准，${top.cn}中心朝上，${front.cn}中心朝前。`,
      `以螢幕為準，${top.tw}中心朝上，${front.tw}中心朝前。`,
    ),
  goesOnByItself: text("It goes on as you turn", "转动魔方即可继续", "轉動方塊即可繼續"),
  inLesson: {
    name: text("Use my smart cube", "用我的智能魔方", "用我的智慧方塊"),
    note: text("As it is now, with no scan.", "按它现在的状态，无需扫描。", "依它現在的狀態，不必掃描。"),
  },
  goOn: text(
    "Turn a face there and back to go on.",
    "把任意一面转过去再转回来，即可继续。",
    "把任意一面轉過去再轉回來，即可繼續。",
  ),
  scramble: text(
    "Scramble your cube, with white on top and green in front.",
    "白顶绿前，打乱魔方。",
    "白色朝上、綠色朝前，打亂方塊。",
  ),
  scrambleFromHere: text(
    "Your cube is not solved. These moves take it straight to the scramble.",
    "魔方还没有还原。按这些步骤可以直接转到打乱状态。",
    "方塊還沒有還原。照這些步驟可以直接轉到打亂狀態。",
  ),
  correct: text(
    "Wrong turn. Make the red moves to go on.",
    "转错了。先转红色的步骤，再继续。",
    "轉錯了。先轉紅色的步驟，再繼續。",
  ),
  firstTurnStarts: text(
    "Scrambled. Your first turn starts the clock.",
    "已打乱。转第一步就开始计时。",
    "已打亂。轉第一步就開始計時。",
  ),
  handsOn: text(
    "Put both hands on your timer, and lift them to start.",
    "双手放在计时器上，抬起即开始。",
    "雙手放在計時器上，抬起即開始。",
  ),
  spaceInspects: text(
    "Press Space to inspect, or start your timer.",
    "按空格键开始观察，或直接启动计时器。",
    "按空白鍵開始觀察，或直接啟動計時器。",
  ),
  resetTimer: text(
    "Reset your timer for the next solve.",
    "将计时器归零，准备下一次还原。",
    "將計時器歸零，準備下一次還原。",
  ),
  matchIt: text("Set Mine Up Like This", "把我的转成这样", "把我的轉成這樣"),
};

export const deviceProblems = {
  noAdapter: text(
    "Bluetooth is off, or this computer has none. Turn it on or plug in an adapter, and look again.",
    "蓝牙未开启，或这台电脑没有蓝牙。请开启蓝牙或插入适配器，然后重新查找。",
    "藍牙未開啟，或這台電腦沒有藍牙。請開啟藍牙或插入接收器，然後重新尋找。",
  ),
  noBluetoothPermission: text(
    "The system does not let Mofang use Bluetooth. Allow it in the system's privacy settings, and look again.",
    "系统不允许 Mofang 使用蓝牙。请在系统的隐私设置中允许，然后重新查找。",
    "系統不允許 Mofang 使用藍牙。請在系統的隱私權設定中允許，然後重新尋找。",
  ),
  refused: text(
    "It refused the connection. Close any app that is using it, wake it, and try again.",
    "设备拒绝了连接。请关闭正在使用它的应用，唤醒它后重试。",
    "裝置拒絕了連接。請關閉正在使用它的應用程式，喚醒它後再試一次。",
  ),
  unknown: text(
    "Mofang does not know this model. Choose a GAN (2020 or later), MoYu, QiYi, GoCube, Rubik's or Giiker cube, or GAN's timer.",
    "Mofang 不认识这个型号。请选择 GAN（2020 年及以后）、魔域、奇艺、GoCube、Rubik's、计客的魔方，或 GAN 计时器。",
    "Mofang 不認得這個型號。請選擇 GAN（2020 年及以後）、魔域、奇藝、GoCube、Rubik's、計客的方塊，或 GAN 計時器。",
  ),
  silent: text(
    "It does not answer. Turn a face, or charge it, and try again.",
    "设备没有回应。请转动一面或给它充电，然后重试。",
    "裝置沒有回應。請轉動一面或幫它充電，然後再試一次。",
  ),
  silentOrMisaddressed: text(
    "It does not answer. Turn a face, or charge it. If that is no help, check its address against the one in its maker's app.",
    "设备没有回应。请转动一面或给它充电。如果仍然不行，请对照厂商应用核对它的地址。",
    "裝置沒有回應。請轉動一面或幫它充電。如果仍然不行，請對照廠商的應用程式核對它的位址。",
  ),
  wrongAddress: text(
    "Its packets cannot be read, so this address is wrong. Type the one that its maker's app shows.",
    "无法解读它的数据，说明地址不对。请输入厂商应用中显示的地址。",
    "無法解讀它的資料，表示位址不對。請輸入廠商的應用程式中顯示的位址。",
  ),
  noAddress: text(
    "This cube needs its Bluetooth address. Type the one that its maker's app shows.",
    "这个魔方需要蓝牙地址。请输入厂商应用中显示的地址。",
    "這個方塊需要藍牙位址。請輸入廠商的應用程式中顯示的位址。",
  ),
  notAnAddress: text(
    "An address is six pairs of the digits 0–9 and A–F, such as AB:12:34:5C:DE:F0.",
    "地址由六组 0–9、A–F 的两位字符组成，例如 AB:12:34:5C:DE:F0。",
    "位址由六組 0–9、A–F 的兩位字元組成，例如 AB:12:34:5C:DE:F0。",
  ),
  garbled: (name: string) =>
    text(
      `A garbled packet from ${name} was skipped. If this goes on, bring it closer or charge it.`,
      `已跳过 ${name} 发来的一个损坏的数据包。如果持续出现，请把它拿近些或给它充电。`,
      `已略過 ${name} 傳來的一個損壞的封包。如果持續出現，請把它拿近些或幫它充電。`,
    ),
  lostTurns: text(
    "Some turns were lost, so the cube's own state was taken. If this goes on, bring it closer.",
    "有几步没有收到，已改用魔方自己报告的状态。如果持续出现，请把它拿近些。",
    "有幾步沒有收到，已改用方塊自己回報的狀態。如果持續出現，請把它拿近些。",
  ),
  noMicrophone: text(
    "No microphone socket was found. Plug the Stackmat in, by a USB sound adapter if need be, and try again.",
    "找不到麦克风输入。请插好 Stackmat（必要时使用 USB 声卡），然后重试。",
    "找不到麥克風輸入。請插好 Stackmat（必要時使用 USB 音效卡），然後再試一次。",
  ),
  noMicrophonePermission: text(
    "The system does not let Mofang use the microphone. Allow it in the system's privacy settings, and try again.",
    "系统不允许 Mofang 使用麦克风。请在系统的隐私设置中允许，然后重试。",
    "系統不允許 Mofang 使用麥克風。請在系統的隱私權設定中允許，然後再試一次。",
  ),
  noStackmat: text(
    "No Stackmat is heard. Switch it on, and choose its socket as the system's sound input.",
    "没有收到 Stackmat 的信号。请打开它，并把它的插孔设为系统的声音输入。",
    "沒有收到 Stackmat 的訊號。請開啟它，並把它的插孔設為系統的聲音輸入。",
  ),
};
