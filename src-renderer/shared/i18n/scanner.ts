import { plural, type Text, text } from "../../core/language/text";

export const scannerText = {
  back: text("Back", "返回", "返回"),
  useCamera: text("Use the camera", "改用摄像头", "改用相機"),
  usePhotos: text("Use photos", "改用照片", "改用照片"),
  paint: text("Paint by hand", "手动填色", "手動填色"),
  retake: text("Take this face again", "重拍这一面", "重拍這一面"),
  earlier: text("The earlier picture", "之前的图片", "之前的圖片"),
  faces: text("Faces", "各面", "各面"),
  face: (number: number): Text => text(`Face ${number}`, `第 ${number} 面`, `第 ${number} 面`),
  remove: ({ en, cn, tw }: Text): Text => text(`Remove: ${en}`, `移除：${cn}`, `移除：${tw}`),
  working: text("Putting the cube together…", "正在拼出魔方…", "正在拼出方塊…"),
  goOnWithFive: text("Go on with five", "就用这五面", "就用這五面"),
};

export const cameraText = {
  title: text(
    "Show two opposite corners, or each face",
    "把相对的两个角，或每一面，依次对准摄像头",
    "把相對的兩個角，或每一面，輪流對準相機",
  ),
  camera: text("Camera", "摄像头", "相機"),
  numbered: (number: number): Text => text(`Camera ${number}`, `摄像头 ${number}`, `相機 ${number}`),
  view: text("What the camera sees", "摄像头画面", "相機畫面"),
  privacy: text("No picture is stored.", "画面不会被保存。", "畫面不會被儲存。"),
  takeAnyway: text("It’s another face", "这是另一面", "這是另一面"),
  space: text("Space", "空格", "空白鍵"),
  tryAgain: text("Try again", "重试", "再試一次"),
  taken: (count: number, wanted: number): Text =>
    text(
      `${count} of ${wanted} faces taken`,
      `已拍 ${count} 面，共 ${wanted} 面`,
      `已拍 ${count} 面，共 ${wanted} 面`,
    ),
};

export const cameraAdvice = {
  starting: text("Starting the camera…", "正在打开摄像头…", "正在開啟相機…"),
  searching: text(
    "Point a corner or a face at the camera",
    "把一个角或一个面正对摄像头",
    "把一個角或一個面正對相機",
  ),
  opposite: text(
    "Got it. Now show the opposite corner",
    "拍好了，再拍相对的那个角",
    "拍好了，再拍相對的那個角",
  ),
  enough: text("Show the last face, or leave it", "最后一面可拍可不拍", "最後一面可拍可不拍"),
  steadying: text("Hold still…", "别动…", "別動…"),
  taken: text("Got it. Turn to another face", "拍好了，换一面", "拍好了，換一面"),
  repeat: text("That face is done. Show another", "这一面拍过了，请换一面", "這一面拍過了，請換一面"),
};

export const lightAdvice = {
  dim: text("The light is dim. Turn on a lamp.", "光线太暗，请开灯。", "光線太暗，請開燈。"),
  harsh: text(
    "The light is harsh. Tilt the cube a little.",
    "光线太强，请把魔方稍微倾斜。",
    "光線太強，請把方塊稍微傾斜。",
  ),
};

export const cameraProblems = {
  none: text(
    "No camera was found. Plug one in and try again.",
    "没有找到摄像头，请接好后重试。",
    "找不到相機，請接好後再試一次。",
  ),
  busy: text(
    "The camera is busy or did not start. Close any other program that is using it.",
    "摄像头被占用或无法启动，请关闭正在使用它的其他程序。",
    "相機使用中或無法啟動，請關閉正在使用它的其他程式。",
  ),
  refused: text(
    "Mofang is not allowed to use the camera. Allow it in your system’s privacy settings.",
    "Mofang 没有使用摄像头的权限，请在系统的隐私设置里允许。",
    "Mofang 沒有使用相機的權限，請在系統的隱私權設定裡允許。",
  ),
  lost: text("The camera was disconnected.", "摄像头已断开。", "相機已中斷連線。"),
};

export const photoText = {
  title: text(
    "Two photos from opposite corners, or one of each face",
    "从相对的两个角各拍一张，或每面一张",
    "從相對的兩個角各拍一張，或每面一張",
  ),
  choose: text("Choose photos…", "选择照片…", "選擇照片…"),
  chooseOne: text("Choose a photo…", "选择一张照片…", "選擇一張照片…"),
  dropOrPaste: text("or drop or paste here", "也可以拖放或粘贴到这里", "也可以拖放或貼到這裡"),
  nothingToPaste: text("There is no picture on the clipboard.", "剪贴板里没有图片。", "剪貼簿裡沒有圖片。"),
  reading: text("Reading the photos…", "正在识别照片…", "正在辨識照片…"),
  missing: (count: number): Text =>
    text(`${plural(count, "more face")} to go`, `还差 ${count} 面`, `還差 ${count} 面`),
  opposite: text(
    "Now one from the opposite corner, with the other three faces",
    "再从相对的角拍一张，露出另外三面",
    "再從相對的角拍一張，露出另外三面",
  ),
  enough: text("These five faces settle the sixth.", "凭这五面就能推出第六面。", "憑這五面就能推出第六面。"),
  repeat: text("This face is here already", "这一面已经有了", "這一面已經有了"),
  notOpposite: text("One of these faces is here already", "其中一面已经有了", "其中一面已經有了"),
  useAnyway: text("It only looks the same", "只是看起来一样", "只是看起來一樣"),
  shows: text("The photo shows", "照片里有", "照片裡有"),
  oneFace: text("One face", "一个面", "一個面"),
  threeFaces: text("Three faces", "三个面", "三個面"),
  tooMany: (given: number, room: number): Text =>
    text(
      `That is ${given} photos, and there is room for ${room}.`,
      `给了 ${given} 张照片，但只需要 ${room} 张。`,
      `給了 ${given} 張照片，但只需要 ${room} 張。`,
    ),
  noGrid: text("No face found", "没找到魔方", "找不到方塊"),
  noGridAdvice: text(
    "Mark the corners where no face was found, or add another photo in its place.",
    "没找到魔方的照片，可以手动标出各个角，或者换一张。",
    "找不到方塊的照片，可以手動標出各個角，或者換一張。",
  ),
  markCorners: text("Mark the corners", "标出各个角", "標出各個角"),
  cornersTitle: text("Drag the dots to the corners", "把圆点拖到魔方的各个角上", "把圓點拖到方塊的各個角上"),
  corner: (number: number): Text =>
    text(
      `Corner ${number}; the arrow keys move it`,
      `第 ${number} 个角，可用方向键移动`,
      `第 ${number} 個角，可用方向鍵移動`,
    ),
  size: text("Size", "阶数", "階數"),
  done: text("Done", "完成", "完成"),
};
