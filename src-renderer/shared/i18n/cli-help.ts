import { type Text, text } from "../../core/language/text";

export const help: Text = text(
  `Mofang: a Rubik's cube game that teaches you to solve it.

Usage:
  mofang [FILE]      Open the game, with a saved game or a maze picture
  mofang apply       [--size N] [--from STATE] [--notation standard|original]
                     [--lowercase wide|slice] [FILE]
                     Print the state after the moves
  mofang check       [--json] [FILE]
                     Print "solvable", or what is wrong and how to mend it
  mofang solve       [--method M] [--knows LIST] [--time MS] [--threads N]
                     [--to STATE] [--batch] [--json] [FILE]
                     Print moves that solve the cube
  mofang review      [--size N] [--method M] [--batch] [--json] [FILE]
                     Print a solve's steps, their cases and better ways
  mofang scramble    [--size N | --event ID | --case NAME] [--count K] [--seed S]
                     Print a scramble a line
  mofang scan        [--size N] [--json] PICTURE…
                     Print the state of the cube in six pictures of its faces
  mofang maze        [--from X,Y --to X,Y] [--out PNG] [--json] PICTURE
                     Print the length of the way through a maze
  mofang tables      --make|--remove
                     Make or remove the large table that speeds up "optimal"

Without FILE, a subcommand reads standard input.

Options:
  --size N               2 to 7; 3 unless given
  --from STATE           Start here instead of from a solved cube
  --notation original    Read the original game's move names (UL, RD, FC…)
  --lowercase slice      Read r as the inner slice 2R, not as Rw
  --knows LIST           For cfop: two-look, oll, pll, and cases such as "OLL 27,PLL T"
  --case NAME            Scramble to this case, such as "OLL 27"
  --method M             layers: cross first; cfop: the speedcubers' method;
                         seven: the original's (default); seven-short: its cases in
                         fewer moves; short: about 20 on a 3×3; optimal: the fewest,
                         proven (Ctrl+C gives the best so far)
  --time MS              Let "short" go on improving for this long, or stop "optimal"
  --threads N            How many threads search; one for each core unless given
  --to STATE             Reach this pattern, not the solved cube (short, optimal)
  --batch                Take a state a line, and print a line for each
  --json                 Print JSON, an object a line
  --event ID             A WCA event (333oh, 333bf, pyram, minx, sq1…) or fto
  --count K, --seed S    How many scrambles; a seed gives the same ones again
  --lang en|zh-CN|zh-TW  The language of messages
  --user-data-dir=DIR    Where the game keeps its data
  --help, --version

A state lists the faces U R F D L B, each row by row, in face letters, colours or
digits; the unfolded cube works too. Moves are standard notation:
  echo "R U R' U'" | mofang apply | mofang solve --method short

Exit status: 0 done, 1 bad input, 2 wrong usage.`,
  `Mofang：教你还原魔方的魔方游戏。

用法：
  mofang [文件]      打开游戏，可带一个存档或迷宫图片
  mofang apply       [--size N] [--from 状态] [--notation standard|original]
                     [--lowercase wide|slice] [文件]
                     输出做完这些转动之后的状态
  mofang check       [--json] [文件]
                     能还原则输出 solvable，否则说明问题和修正办法
  mofang solve       [--method M] [--knows LIST] [--time 毫秒] [--threads N]
                     [--to 状态] [--batch] [--json] [文件]
                     输出魔方的还原步骤
  mofang review      [--size N] [--method M] [--batch] [--json] [文件]
                     输出一次还原的各个步骤、情况和更好的做法
  mofang scramble    [--size N | --event ID | --case NAME] [--count K] [--seed S]
                     每行输出一条打乱公式
  mofang scan        [--size N] [--json] 图片…
                     从六个面的照片读出魔方的状态
  mofang maze        [--from X,Y --to X,Y] [--out PNG] [--json] 图片
                     输出穿过迷宫的路线长度
  mofang tables      --make|--remove
                     生成或删除让 optimal 更快的大表

不指定文件时，子命令读取标准输入。

选项：
  --size N               阶数，2 到 7，默认为 3
  --from 状态            从这个状态开始，而不是从已还原的魔方开始
  --notation original    读取原版游戏的转动名称（UL、RD、FC……）
  --lowercase slice      把 r 读作内层 2R，而不是 Rw
  --knows LIST           用于 cfop：two-look、oll、pll，或“OLL 27,PLL T”这样的情况
  --case NAME            打乱成这种情况，例如“OLL 27”
  --method M             layers：层先法；cfop：速拧解法；
                         seven：七步教学（默认）；seven-short：同样的公式，
                         步数更少；short：3×3 约 20 步；optimal：最少步数，并加以证明
                         （按 Ctrl+C 输出目前最短的解法）
  --time 毫秒            让 short 在这段时间内继续寻找更短的解法，或让 optimal 到时停止
  --threads N            搜索的线程数，默认每个核心一个
  --to 状态              转成这个图案，而不是还原（short、optimal）
  --batch                每行读一个状态，各输出一行
  --json                 输出 JSON，每行一个对象
  --event ID             WCA 项目（333oh、333bf、pyram、minx、sq1……）或 fto
  --count K, --seed S    打乱的条数；种子相同，打乱也相同
  --lang en|zh-CN|zh-TW  提示信息的语言
  --user-data-dir=目录   游戏保存数据的位置
  --help, --version      显示帮助；显示版本

状态按 U R F D L B 的顺序逐面逐行书写，可用面的字母、颜色或数字，也可写成展开图。
转动使用标准记号：
  echo "R U R' U'" | mofang apply | mofang solve --method short

退出状态：0 完成，1 输入有误，2 用法有误。`,
  `Mofang：教你還原魔術方塊的遊戲。

用法：
  mofang [檔案]      開啟遊戲，可帶一個存檔或迷宮圖片
  mofang apply       [--size N] [--from 狀態] [--notation standard|original]
                     [--lowercase wide|slice] [檔案]
                     輸出做完這些轉動之後的狀態
  mofang check       [--json] [檔案]
                     能還原則輸出 solvable，否則說明問題和修正方法
  mofang solve       [--method M] [--knows LIST] [--time 毫秒] [--threads N]
                     [--to 狀態] [--batch] [--json] [檔案]
                     輸出魔術方塊的還原步驟
  mofang review      [--size N] [--method M] [--batch] [--json] [檔案]
                     輸出一次還原的各個步驟、情況和更好的做法
  mofang scramble    [--size N | --event ID | --case NAME] [--count K] [--seed S]
                     每行輸出一條打亂公式
  mofang scan        [--size N] [--json] 圖片…
                     從六個面的照片讀出魔術方塊的狀態
  mofang maze        [--from X,Y --to X,Y] [--out PNG] [--json] 圖片
                     輸出穿過迷宮的路線長度
  mofang tables      --make|--remove
                     建立或刪除讓 optimal 更快的大表

未指定檔案時，子命令會讀取標準輸入。

選項：
  --size N               階數，2 到 7，預設為 3
  --from 狀態            從這個狀態開始，而不是從已還原的方塊開始
  --notation original    讀取原版遊戲的轉動名稱（UL、RD、FC……）
  --lowercase slice      把 r 讀作內層 2R，而不是 Rw
  --knows LIST           用於 cfop：two-look、oll、pll，或「OLL 27,PLL T」這樣的情況
  --case NAME            打亂成這種情況，例如「OLL 27」
  --method M             layers：層先法；cfop：速解法；
                         seven：七步教學（預設）；seven-short：同樣的公式，
                         步數更少；short：3×3 約 20 步；optimal：最少步數，並加以證明
                         （按 Ctrl+C 輸出目前最短的解法）
  --time 毫秒            讓 short 在這段時間內繼續尋找更短的解法，或讓 optimal 到時停止
  --threads N            搜尋的執行緒數，預設每個核心一個
  --to 狀態              轉成這個圖案，而不是還原（short、optimal）
  --batch                每行讀一個狀態，各輸出一行
  --json                 輸出 JSON，每行一個物件
  --event ID             WCA 項目（333oh、333bf、pyram、minx、sq1……）或 fto
  --count K, --seed S    打亂的條數；種子相同，打亂也相同
  --lang en|zh-CN|zh-TW  訊息的語言
  --user-data-dir=目錄   遊戲儲存資料的位置
  --help, --version      顯示說明；顯示版本

狀態依 U R F D L B 的順序逐面逐排書寫，可用面的字母、顏色或數字，也可寫成展開圖。
轉動使用標準代號：
  echo "R U R' U'" | mofang apply | mofang solve --method short

結束狀態：0 完成，1 輸入有誤，2 用法有誤。`,
);
