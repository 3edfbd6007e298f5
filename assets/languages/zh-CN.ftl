### Simplified Chinese: a machine translation that no native reader has checked.
### en.ftl has the notes for translators. After a change, run `cargo xtask font`.

## The language itself

language-name = 简体中文
number-thousands = { $thousands },{ $rest }
number-decimal = { $whole }.{ $fraction }
number-percent = { $number }%
number-ordinal = 第 { $number }
join-sentences = { $first }{ $second }
join-clauses = { $first }；{ $second }
join-list = { $first }，{ $second }
join-colon = { $first }：{ $second }
join-figure = { $label } { $value }
join-full-stop = { $clause }。
direction-up = 向上
direction-down = 向下
direction-left = 向左
direction-right = 向右
direction-with-arrow = { $direction }{ $arrow }

## Dates

date-this-year = { $month }{ $day }日
date-other-year = { $year }年{ $month }{ $day }日
date-month = { $year }年{ $month }
date-and-time = { $year }/{ $month }/{ $day } { $hour }:{ $minute }
month = { $number }月
weekday =
    { $number ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }

## Amounts

count-moves = { $count } 步
count-points = { $count } 分
count-games = { $count } 局

## Names of rules and themes

rules-at-length = { $size }，目标 { $target }
rules-with-target = { $size } 目标 { $target }
rules-with-fours = { $rules }，{ $chance } 出 4
theme-classic = 经典
theme-dark = 深色
theme-high-contrast = 高对比度
theme-colorblind = 色觉友好

## Labels: actions, and the screens that they open

label-move-up = 上移
label-move-down = 下移
label-move-left = 左移
label-move-right = 右移
label-undo = 撤销
label-redo = 重做
label-new-game = 新游戏
label-hint = 提示
label-back-to-own-game = 回到我的对局
label-review = 复盘
label-mute = 声音开关
label-full-screen = 全屏
label-menu = 菜单
label-help = 帮助
label-quit = 退出
label-back = 返回
label-cancel = 取消

## Labels: the game

label-score = 得分
label-best = 最高分
label-new-best = 新纪录
label-next-goal = 下一目标：
label-largest-tile-is = 最大方块：
label-coach-is-playing = 教练演示中。你自己的对局还在。
label-not-saved = 未保存
label-moves = 步数
label-new = 新游戏
label-own-game = 我的对局
label-watch-the-coach = 观看教练演示
label-take-over = 我来接手
label-keep-going = 继续挑战
label-over = 无路可走了
label-arrow-keys = 方向键
label-one-a-second = 1/秒
label-three-a-second = 3/秒
label-four-a-second = 4 步/秒
label-eight-a-second = 8/秒
label-ten-a-second = 10/秒
label-thirty-a-second = 30/秒
label-forty-a-second = 40/秒
label-two-hundred-a-second = 200/秒
label-flat-out = 最快

## Labels: the menu, and help

label-playing = 游戏
label-this-game = 本局
label-review-and-share = 复盘、回放、分享
label-about-review = 教练指出问题出在哪里
label-about-seed = 在“新游戏”中输入它，可再得到同样的方块
label-my-games = 历史对局
label-daily-game = 每日挑战
label-not-played-today = 今日未挑战
label-how-tiles-merge = 相同的数字相撞，就会合二为一。
label-coach = 教练
label-program = 通用

## Labels: a new game

label-start = 开始
label-not-played = 未玩过
label-no-best-yet = 暂无纪录
label-other = 自定义
label-any-size = 任意大小
label-rules = 规则
label-change-the-rules = 更改规则
label-about-rules = 换个目标、多出些 4，或重玩同样的方块
label-about-set-up = 自己摆放方块，再请教练指点
label-about-follow = 为你在别的应用里玩的对局提供提示
label-columns = 列数
label-rows = 行数
label-goal = 目标
label-other-goal = 其他目标
label-four-chance = 出 4 概率
label-other-chance = 其他概率
label-more = …
label-seed = 种子
label-random-seed = 随机
label-erase = 删除
label-clear = 清空

## Labels: saved games

label-saved-game = 对局详情
label-no-games-yet = 还没有对局。从第一步起，每局都会自动保存在这里。
label-finished = 已结束
label-in-play = 进行中
label-unfinished = 未完成
label-given-up = 开局即放弃
label-all-boards = 全部
label-no-help = 无辅助
label-with-help = 有辅助
label-known-tiles = 已知方块
label-no-record = 不计纪录
label-deleted = 已删除
label-today = 今天
label-yesterday = 昨天
label-from-daily = 每日挑战
label-from-replay = 再试一次
label-from-board = 自摆棋盘
label-from-file = 分享的对局
label-side-line = 练习
label-from-autoplay = 教练演示
label-resume = 继续
label-replay = 回放
label-delete = 删除…
label-choose-games-to-delete = 选择要删除的对局
label-to-be-deleted = 待删除
message-delete-games = 删除 { $games }
message-ask-to-delete = 删除 { $games }？
label-records-stay = 删除后无法恢复。你的统计和纪录保持不变。
label-delete-for-good = 永久删除

## Labels: sharing, and opening a game

label-share = 分享
label-send = 发送…
label-copy = 复制
label-about-link = 拿到这个链接的人可以观看你的对局，并试着超过你。
label-link-is-not-copied = 浏览器不允许游戏复制。请选中链接，自行复制。
label-copy-again = 再复制一次
label-export = 存为文件
label-game-files = 2048 对局
label-backup-files = 2048 备份
label-is-copied = 已复制。发给朋友，对方粘贴进 game2048，就能观看你的对局，并试着超过你。
label-link-is-copied = 已复制。拿到这个链接的人可以观看你的对局，并试着超过你。
label-not-copied = 这里无法复制，请把对局存为文件。
label-may-be-copied = 已尝试复制。若未成功，请按住 Shift 选中分享码：
label-open-a-game = 打开对局
label-import = 导入
label-how-to-open-in-a-window = 粘贴好友的消息、分享码或棋盘，也可以选择一个文件。
label-how-to-open-by-touch = 粘贴好友的消息、分享码或棋盘，也可以选择文件。
label-how-to-open-in-a-terminal = 粘贴好友的消息、分享码或棋盘，也可以输入文件路径。
label-browse = 选择文件
label-file = 文件
label-path-or-code = 路径或分享码
label-open = 打开
label-enter-opens = Enter 打开
label-watch = 观看
label-beat-this = 挑战
label-seed-gives-it = 所有方块都是正常发出的
label-has-no-seed = 无法核对它的方块
label-seed-gives-other-start = 开局不是正常发出的
label-rival = 对手
label-to-beat = 要超过：

## Labels: backups, and moves that are not saved

label-back-up-or-restore = 备份与恢复
label-backup = 备份
label-back-up = 备份
label-restore = 恢复
label-what-a-backup-holds = 备份是一个文件，包含你所有的对局、纪录、课程进度、练习题和设置，在窗口、终端和浏览器里都能打开。
label-what-restoring-does = 恢复只会添加这里没有的内容，不会删除任何东西，也不会降低纪录。
label-games-stay-in-this-browser = 你的对局只保存在这个浏览器里。新手机上没有，安装到 iPhone 的应用里也没有：请在这里备份，再到那里恢复。
label-path-of-backup = 路径
label-working = 正在处理对局
label-moves-are-not-saved = 最后几步无法保存，现在离开就会丢失。分享码包含整局游戏：请先保存分享码，以后再粘贴回来。
label-type-quit-again = 如果仍要退出，请再输入一次 quit。
label-stay = 留下
label-quit-anyway = 仍然退出

## Labels: the daily game

label-todays-game = 今天
label-todays-game-is-waiting = 这是以前的挑战，今天的已经开始了。
label-of-longest-streak = 最长连续
label-of-next-game = 下一局开始
label-at-time = { $time }
label-not-for-the-streak = 不计入连续天数
label-play-mine-first = 我先自己玩
label-look-anyway = 仍要查看
label-same-for-everyone = 走一步就算连续天数
label-played-late = 补玩
label-play-again = 再玩一次
label-earlier = 上个月
label-later = 下个月

## Labels: statistics

label-statistics = 战绩
label-of-best-score = 最高分
label-of-best-tile = 最大方块
label-of-games-won = 胜率
label-best-times = 最佳用时（无辅助的对局）
label-scores = 最近的得分
label-scores-and-mean = 最近的得分和平均分
label-top-ten = 十佳对局
label-games-by-best-tile = 最大方块分布
label-games = 局数
label-wins = 胜场
label-best-unassisted-score = 无辅助最高分
label-progress = 进步
label-your-level = 你的水平
label-level-follows-results = 教练按能合出这个方块的玩家来评价你
label-level-is-set = 由你设定
label-costliest-habit = 你最该改的习惯
label-habit-chart = 每 1,000 步犯这个错的次数
label-mean-accuracy = 平均准确率

## Labels: the replay

label-move = 步数
label-before-move = 下一步
label-previous = 上一步
label-next = 下一步
label-play = 播放
label-pause = 暂停
label-jump = 跳转
label-play-on = 接着玩
label-jump-to = 跳转到
label-end = 结尾
label-large-tiles = 大方块
label-no-large-tile-yet = 还没合出大方块
label-show-grades = 问问教练

## Labels: the review, and solving

label-judging = 教练正在看你的走法
label-chance-chart = 合出下一个大方块的概率
label-points-chart = 预计还能得分
label-costliest-moves = 关键失误
label-no-mistakes = 没有明显失误。新方块位置不好只是运气，不算失误。
label-before = 走之前
label-you-played = 你的走法
label-better = 更好的走法
label-last-board = 终局
label-after-move = 走完之后
label-learn-it = 去学习
label-try-again = 再试一次
label-offer-solve = 精确提示
label-exact-hints = 精确提示
label-solve = 开始计算
label-not-now = 以后再说
label-solving = 正在计算

## Labels: grades, lessons, puzzles, and playing with the coach

label-grade-best = 最佳
label-grade-fine = 可行
label-grade-risky = 冒险
label-grade-loses = 会输
label-learn = 学习
label-lessons-and-puzzles = 课程、练习题和残局
label-lessons = 课程，每课两分钟
label-exercise = 练习
label-wrong-move = 这步不对
label-next-lesson = 下一课
label-offer-first-lesson = 上一节两分钟的课，下次走得更远
label-offer-coach = 下一局，试试教练陪练
label-lesson = 上课
label-puzzles = 练习题
label-about-puzzles = 你走错过的局面，这次走对它
label-drills = 残局训练
label-drill = 残局训练
label-about-drills = 高手的残局，每步都有评分
label-how-drills-work = 每步的得分，是它保住了最佳走法成功率（或得分）的多少。准确率是所有走法一共保住了多少。撤销可以查看各个走法的得分。
label-formations = 阵型
label-about-own-drill = 从当前对局开始，算作使用了辅助。
label-accuracy = 准确率
label-from-your-games = 来自你的对局
label-from-the-coach = 教练出的题
label-second-chance = 再试一次
label-play-with-coach = 教练陪练
label-about-warnings = 走坏棋之前，教练会拦住你
label-about-play-with-coach = 走出坏棋之前，教练会拦住你并说明原因。这样的对局仍计入最高分，但不计最佳用时。
label-warn-risky = 提醒冒险和会输的走法
label-about-warn-risky = 学得最多，偶尔会拦住你
label-warn-losing = 只提醒会输的走法
label-about-warn-losing = 只在最糟的走法之前拦住你
label-about-warn-off = 你自己玩
label-chosen = 当前
label-puzzle = 题目
label-found = 答对
label-skip = 跳过
label-finish = 完成

## Labels: setting up a board, and following a game

label-set-up-a-board = 摆盘
label-follow-a-game = 跟盘
label-how-to-set-up = 选中格子后输入数字，或点选方块。也可以直接粘贴整个棋盘。
label-how-to-follow = 把另一局的棋盘照着摆在这里，然后按“开始跟盘”。
label-type-click-or-paste = 输入、点选或粘贴
label-tap-cell-then-tile = 先点格子，再点方块
label-how-to-set-up-by-touch = 先点一个格子，再点要放进去的方块。
label-board-is = 棋盘：
label-size = 大小
label-done = 已完成
label-paste = 粘贴
label-play-this-board = 开始
label-follow = 开始跟盘
label-other-move = 换个方向

## Labels: settings, and problems with them

label-settings = 设置
label-auto = 自动
label-display = 显示
label-sound = 声音
label-on = 开
label-off = 关
label-keys = 按键
label-no-key = 未设置
label-change-key = 更改按键
label-remove-key = 移除按键
label-add-a-key = 添加按键
label-reset-keys = 恢复默认
label-beside-the-others = 请按下要添加的键。如已被占用，将改用于此操作。
label-please-check = 文件有问题
label-play-anyway = 仍然开始
label-error = 错误
label-warning = 警告

## Labels: for a frontend with too little room

label-more-above = ↑ 更多
label-more-below = ↓ 更多

## Labels: reminders of fixed keys

label-arrows-select = 方向键 选择
label-arrows-scroll = 方向键 滚动
label-enter-chooses = Enter 确定
label-enter-starts = Enter 开始
label-enter-solves = Enter 精确提示
label-enter-plays-on = Enter 接着玩
label-esc-goes-back = Esc 返回
label-esc-cancels = Esc 取消
label-end-reaches-buttons = End 到按钮
label-delete-deletes = Del 删除
label-arrows-step = ← → 单步
label-space-plays = 空格 播放
label-arrows-set-speed = ↑ ↓ 速度
label-tab-jumps = Tab 跳转
label-digits-seek = 0-9 定位
label-signs-set-speed = + - 速度
label-any-key-takes-over = 按任意键接手
label-arrows-move = 方向键 移动
label-arrows-choose = 方向键 作答
label-tab-skips = Tab 跳过
label-enter-goes-on = Enter 继续
label-enter-asks = Enter 提示
label-enter-follows = Enter 跟盘
label-digits-are-tile = 0-9 数字
label-space-is-next-cell = 空格 下一格
label-two-or-four-places = 2 或 4 放置

## Labels: what a bound key does, after its name

label-moving = 移动
label-undoing = 撤销
label-hinting = 提示
label-dealing = 新游戏
label-to-menu = 菜单
label-autoplaying = 教练演示
label-to-help = 帮助
label-quitting = 退出

## Notices

message-new-game = 新的一局开始了。按撤销可找回上一局。
message-previous-game-is-back = 已找回上一局。
message-undone-moves-are-kept = 撤销掉的 { $moves }已另存到历史对局。
message-playing-on = 你正在一局新游戏里接着玩。原来的对局保持不变。
message-press-again-to-quit = 再按一次 { $key } 退出。
message-daily-game = 每日挑战：所有玩家同一局。
message-daily-is-assisted = 今天的挑战你用过辅助，或见过它的方块，所以不计最佳用时。
message-daily-again = 今天已经挑战过了，你知道它的方块，所以这次不计最佳用时。
message-coach-plays-a-copy = 教练会另开一局接着玩。你自己的对局还在。
message-watched-twice = 这局里你已经看了两次教练演示，所以它算作有辅助。
message-not-a-copy = 你已经在自己的对局里了。
message-nothing-to-review = 先走几步，再来复盘吧。
message-all-puzzles-are-solved = 练习题都做完了。再玩几局，就会有新题。
message-coach-is-off = 你自己玩，教练不再提醒。
message-coach-warns-of-losing = 走出会输的一步之前，教练会拦住你。
message-coach-warns-of-risky = 走出冒险或会输的一步之前，教练会拦住你。
message-you-found = 共 { $total } 题，你答对了 { $found } 题。
message-nothing-moves = { $direction }走不动。
message-board-is-empty = 请先在棋盘上放一个方块。
message-board-has-no-move = 这个局面已经无路可走。
message-not-a-board = 无法识别为棋盘：{ $cause }。
message-how-to-follow = 那边每走一步，就在这里跟着走，再放上新出现的方块。
message-impossible-tile = 新方块只能放在空格里，且须是规则允许的 2 或 4。
message-coach-failed = 教练已停止：{ $problem }
message-fetching-coach = 正在下载教练（只需一次）：{ $percent }
message-solved = 计算完成，这个棋盘的提示现在是精确的。
message-no-drill-on-size = 教练在这个棋盘上只能猜，无法为残局训练评分。
message-no-drill-when-over = 这个局面已经没有可争取的目标了。
message-cannot-be-solved = 只有 8 格或 9 格的棋盘需要求解。更小的棋盘，提示本来就是精确的。
message-exported = 已存为 { $file }
message-sound-is-on = 声音已开启。
message-sound-is-off = 声音已关闭。
message-key-is-reserved = { $key } 是保留按键，请换一个。
message-key-cannot-be-written = { $key } 无法写入设置，请换一个。
message-keys-are-swapped = 已对调：{ $key } 原用于“{ $action }”，该操作现改用 { $other }。
message-key-is-taken = { $key } 原用于“{ $action }”，该操作的其他按键不变。
message-last-key-is-taken = { $key } 原用于“{ $action }”，该操作现在没有按键了。
message-help-is-off = 撤销和提示已在设置中关闭。
message-not-a-seed = 种子须是 0 到 18,446,744,073,709,551,615 之间的整数。
message-default-keys-are-taken = 部分默认按键已另作他用，保持不变。
message-cannot-save = 无法保存：{ $problem }。可以继续玩，恢复后会自动保存。
message-saving-works-again = 保存已恢复，进度没有丢失。
message-went-two-ways = 这局游戏在别的窗口、标签页或设备上也走过。两个版本都已保存在历史对局里。
message-copy-the-code-of = 复制这局的分享码（{ $points }）

## The game

message-gain = +{ $points }
message-swipe = 滑动屏幕，合并相同的数字。
message-key-reads-board = 使用键盘时，按 { $key } 读出棋盘。
message-press-to-go-on = 按 { $key } 继续。
message-press-to-try-again = 按 { $key } 再试一次。
message-swipe-or-press = 滑动或按{ $keys }，合并相同的数字。
message-press = 按{ $keys }移动，相同的数字会合并。
message-won = 恭喜合出 { $tile }！
message-won-and-over = 恭喜合出 { $tile }！无路可走了
message-move = 第 { $number } 步
message-your-win = 你的{ $ordinal } 场胜利
message-over-old-best = 比原纪录高 { $points } 分
message-key-does = { $keys } { $action }
message-place-the-tile = 已{ $direction }移动。新方块出现在哪一格？

## 标记：这局有什么特别，以及原因

badge-why-none = 这局计入你的所有纪录。
badge-why-not-saved = 最近几步未能保存。可以继续玩：一旦恢复正常就会保存。
badge-daily = 每日挑战
badge-why-daily = 今天所有人拿到的都是这些方块。每天走一步，就能保持连续天数。
badge-why-earlier-daily = 这是 { $date }所有人拿到的方块。今天的挑战在菜单里。
badge-known-tiles = 已知方块
badge-why-known-tiles = 这局的方块可以事先知道。
badge-with-help = 有辅助
badge-why-with-help = 你用过撤销或教练，或者事先看到了方块。
badge-with-coach = 教练陪练
badge-why-with-coach = 走坏棋之前，教练会拦住你。
badge-coachs-game = 教练演示
badge-why-coachs-game = 教练在这里玩，你自己的对局还等着你。
badge-following = 跟盘
badge-why-following = 这局是在别的应用里玩的。
badge-set-up = 自摆棋盘
badge-why-set-up = 这局开始的方块是你摆的。
badge-opened = 分享的对局
badge-why-opened = 这局来自链接、分享码或文件。
badge-practice = 练习
badge-why-practice = 这局是另一局的副本。
badge-so-no-best-time = 本局仍计入最高分，但不计最佳用时。
badge-so-no-record = 本局不计入任何纪录。

## 计时，以及获胜时的数字

race-pace = 每秒 { $pace } 步
race-best = 最佳 { $time }
race-ahead = 领先 { $gap }
race-behind = 落后 { $gap }
race-is-behind = 已落后
race-made-in = { $time } 合出 { $tile }
label-on-the-clock = 计时
label-of-time-played = 用时
label-under-your-best = 快于最佳
label-over-your-best = 慢于最佳
message-of-moves = 步数

## Sharing, and opening a game

share-daily = 2048 每日挑战 { $date }
share-best-tile = 最大方块 { $tile }
message-copied = 已复制。
message-no-game-in-paste = 无法打开：这不是分享码、棋盘或对局。
message-not-pasted = 浏览器不允许本页面读取剪贴板。请用键盘粘贴，或打开链接、文件。
message-not-opened = 无法打开：{ $problem }。
message-no-dialog = 系统没有文件对话框。请把文件拖进窗口，或粘贴它的路径。
message-own-game-is-saved = 你刚才那局已保存，用 { $key } 可以回去。
message-is-own-game = 这是你自己的对局。
message-has-todays-tiles = 这是今天的每日挑战。如果你自己还没走到这么多步，之后将算作有辅助。
message-opened = 已打开对局：{ $points }，{ $moves }；{ $verdict }。
message-opened-with = { $points }的对局
message-opened-position = 已打开一个局面。
message-a-position = 一个局面
message-opened-several = 已打开 { $games }，都可在菜单的“历史对局”中找到。
message-more-not-opened = 另有 { $count } 个文件未能打开。
message-seed-differs-at = 第 { $number } 步的新方块不是发出的那一个
message-same-tiles = 你会拿到和那一局相同的方块。顶部的“对手”是那一局走到这一步时的得分。
message-beat-it-by = 挑战成功，领先 { $points } 分
message-tied = 打成平手
message-fell-short-by = 比对手少 { $points } 分

## Backups

message-part-done = 已完成 { $percent }。
message-backed-up = 已将 { $games }备份到 { $file }
message-restored = 已恢复。备份里有 { $games }，其中 { $added } 局是新的。
message-installed-app-is-empty = 在浏览器里玩过吗？请在那里的“历史对局”中备份，再到这里恢复。

## The daily game

message-daily-of = { $date }的挑战
message-is-daily-of = 这是 { $date }的每日挑战。输入 daily 开始今天的。
message-todays-is-waiting = 今天的挑战还没玩
message-earlier-daily = 补玩往期挑战不计入连续天数。
message-days-in-a-row = 连续 { $count } 天
message-of-days-in-a-row = 连续天数
message-today-is = 今天（{ $date }）
message-next-daily-at = 下一局 { $time } 开始
message-day-changes-at = 所有人拿到的方块都一样。每天在 UTC 零点换题，即你当地的 { $time }。
message-friends-daily = 朋友在今天的挑战中得了 { $points }。现在查看就会看到方块，你自己的这一局将算作有辅助。玩完之后再打开链接，就能比一比。
message-daily-compared = 今天的挑战你得了 { $own }，朋友得了 { $theirs }。
message-par = { $player }在这局大约得 { $score } 分
message-nothing-to-compare = 请先玩完一局每日挑战。

## Lessons and puzzles

message-what-is-best = 这一步怎么走最好？
message-lesson-is = 课程 { $place }
message-solved-count = 已做对 { $count } 题
message-you-chose = 你的选择：{ $direction }

## The replay

message-out-of = { $number } / { $total }
message-played = 实战：{ $direction }
message-first-tile = 首次合出 { $tile }
message-up-to = 最大 { $tile }
message-move-number = 第 { $number } 步

## Pages

message-tile-is = 合出 { $tile }
message-time-played = 用时 { $time }
message-best-is = 最高 { $score }
message-about-seed = 种子是一个数字，它决定一局中所有的方块，所以填了种子的对局不计最佳用时。留空则为随机对局。
message-how-to-win = 每走一步，所有方块一起滑动，并出现一个新方块。合出 { $tile } 即获胜，之后只要还能走，就可以继续挑战。每一步都会自动保存。
message-no-games-with = { $rules } 还没有战绩。
message-in-all = { $rules } 的全部对局
message-in-place-of = 请按下新的键来替换 { $key }。如已被占用，两者将对调。
message-and-more = 另有 { $count } 条

## Problems, each shown after the file and line that it is in

cause-reported = { $words }
cause-library = { $words }

## Files of any kind

cause-no-home = 找不到主目录，请设置 GAME2048_HOME
cause-missing = 文件不存在
cause-directory = 这是文件夹，不是普通文件
cause-device = 这是设备或管道，不是普通文件
cause-denied = 没有权限
cause-disk-is-full = 磁盘空间不足
cause-too-large = 文件太大，上限为 { $limit } MiB
cause-endless-input = 输入太大：设备、管道与文件一样，上限为 { $limit } MiB
cause-read-only = 文件是只读的
cause-exists = 文件已存在，如需覆盖请加 --force
cause-locked = 另一个 game2048 程序正占用此锁
cause-not-text = 这不是 UTF-8 文本，可能是不带 BOM 的 UTF-16，请另存为 UTF-8

## Our own files

cause-newer-format = 此文件由更新版本的 game2048 写入（格式 { $version }），因此未作改动
cause-damaged-title = 第一行已损坏
cause-damaged-line = 文件在此处损坏或不完整
cause-damaged-records = 文件已损坏，将使用其余各行和已保存的对局
cause-damaged-state = 文件已损坏，将根据已保存的对局重建，原文件会在下次保存时另行保留
cause-open-in = 这一局已在另一个窗口或终端中打开（{ $program }）
cause-open-elsewhere = 这一局已在另一个窗口或终端中打开
cause-open-here = 这一局正在进行中
cause-game-is-gone = 这一局的存档已不存在

## Backups that cannot be used

cause-not-a-backup = 这不是 game2048 的备份
cause-damaged-backup = 备份在这里损坏或不完整，所以没有恢复任何内容
cause-is-a-backup = 这是备份，不是单局对局；请在“历史对局”中恢复，或使用 `game2048 restore`
cause-name-is-taken = 文件已存在；可以恢复它，或换一个名字备份

## In a browser

cause-archived = 浏览器打不开以前的对局；请刷新后再试
cause-browser-is-full = 浏览器的存储空间已满，删除一些已保存的对局或其他网页的数据即可
cause-browser-forbids-saving = 浏览器不允许本页面存储数据
cause-open-in-a-tab = 这一局已在另一个标签页中打开
cause-not-downloaded = 教练下载失败，请检查网络后重试
cause-no-game-in-link = 链接里没有对局
cause-too-many-files = 未打开任何文件：一次最多打开 { $most } 个
cause-link-is-too-long = 链接太长，请让对方导出文件发给你
cause-not-a-seed = “{ $text }”不是种子，种子应为整数

## Imports

cause-json = 第 { $column } 列：JSON 有误（{ $words }）
cause-unknown-file = game2048 无法读取此对局。支持的格式有：本游戏的分享码、导出文件或 JSON，2048verse 或 RPL1 回放，andstatus 2048、GNOME 2048 或原版 2048 的存档，局面代码，以及不超过 64 KiB 的棋盘文本
cause-empty-file = 内容为空，没有对局
cause-no-seed = 这一局没有种子，无法校验：只有 game2048 的分享码、导出文件和 JSON 才带种子
cause-grid-mismatch = 棋盘大小写的是 { $size }，但格子不是 { $size }x{ $size }
cause-not-a-score = GNOME 2048 存档应以得分结尾，但“{ $text }”不是得分
cause-rows-mismatch = 这里写的是 { $rows } 行 { $columns } 列，实际却是 { $found_rows } 行 { $found_columns } 列
cause-unknown-record-type = 记录类型是“{ $type_name }”，而不是 GameRecord:1 或 GameRecord:2
cause-loads-position = 第 { $number } 步载入了存档局面，无法导入
cause-bad-spawn = 第 { $number } 步不合规则：新方块不是 2 或 4
cause-no-spawn = 第 { $number } 步不合规则：之后没有出现新方块
cause-bad-slide = 第 { $number } 步不合规则：方块的移动与{ $direction }滑动不符
cause-not-a-slide = 第 { $number } 步不合规则：这不是一次滑动
cause-bad-opening = 开局方块无法放置
cause-wrong-final-board = 记录在第 { $number } 步后结束，但局面与 finalBoard 不符，可能不完整
cause-no-room-for-spawn = 第 { $number } 步不合规则：第 { $row } 行第 { $column } 列不是空格，放不下新方块
cause-no-opening = 回放缺少开局的两个方块
cause-cut-in-move = 回放在第 { $number } 步中断
cause-not-a-digit = 第 { $number } 步中的“{ $text }”不是 2048verse 回放的有效字符
cause-not-a-digit-in-opening = 开局方块中的“{ $text }”不是 2048verse 回放的有效字符
cause-damaged-replay = 回放已损坏或不完整，请重新完整复制或下载
cause-replay-has-undo = 回放在第 { $number } 步之前有撤销；只能读取没有撤销的回放
cause-replay-has-other-record = 回放在第 { $number } 步之前有存档点或其他特殊记录；只能读取仅含普通移动的回放
cause-replay-is-wide = 这是 { $size } 的回放，但只能读取不超过 16 格的 RPL1 回放

## Game codes

cause-damaged-code = 分享码不完整或有错字，请重新完整复制
cause-newer-code = 分享码有错字，或者来自更新版本的 game2048
cause-second-code = 这里还有第二个分享码，一次只能打开一个
cause-too-long-for-a-code = 分享码最多容纳 { $most } 步，请把这局导出为文件
cause-no-game-in-text = 这不是分享码、棋盘或对局，也没有这个名字的文件
name-game-code = 命令行参数
name-pasted-text = 粘贴的文本

## Pasted boards

cause-flat-list = 无法确定形状：{ $cells } 个格子排不成正方形，也没有注明行列数，请把每一行单独写成一行
cause-second-board = 文本中可能有不止一个棋盘，请只给出一个，行与行之间、棋盘周围都不要有别的内容
cause-two-lines-in-a-row = 两条分隔线之间有两行数字，无法确定是一行、两行还是两个棋盘；删除历史对局或其他网页的数据可以腾出空间
cause-row-or-divider = 无法确定这一行是分隔线还是一排空格子；请在空格子里写 0，或用 --- 画分隔线
cause-row-or-heading = 无法确定这一行是一排方块还是各列的编号；请去掉这一行，或用 / 分隔各行
cause-unclear-columns = 无法确定各列：请只画一个棋盘，每格两侧各有一条竖线，空格子里写 0
cause-blank-row = 无法确定这一行是不是一排空格子；请在每个空格子里写 0，或删除这一行
cause-blank-column = 无法确定第 { $number } 列是不是空格子；请在每个空格子里写 0，每行前后不要有分隔符
cause-side-by-side = 列与列之间有空隙，可能是两个棋盘；请只给出一个，行与行之间用“/”分隔
cause-unaligned-columns = 各列没有对齐，无法确定有没有空格子；请在空格子里写 0，行与行之间用“/”分隔
cause-may-be-exponents = { $cause }；如果格子里是指数，可用 game2048 的 import、show、share、hint 或 slide 命令加 --exponents 读取
cause-not-an-exponent = “{ $text }”不是有效的指数（应为 0，或 1 到 52 的整数）
cause-may-be-tiles = { $cause }；如果格子里是方块本身，请去掉 --exponents
cause-code-length = 4x4 的局面代码有 16 位，3x3 的有 9 位，而这个有 { $digits } 位；其他棋盘请用 / 分隔各行

## Settings and themes

cause-unknown-section = 已跳过未知的小节 [{ $section }]，是不是想写 [{ $nearest }]？
cause-unknown-key = 已跳过未知的设置项“{ $key }”，是不是想写 [{ $section }] 中的 { $nearest }？
cause-foreign-key = “{ $key }”不是 game2048 的设置项，这应该是其他程序的文件，已跳过；要使用它，请用 --config 指定
cause-malformed-line = “{ $text }”不是 Key=Value、[小节] 或以 ; 开头的注释
cause-contradicted = 第 { $line } 行给出了不同的值，请只保留一个
cause-legacy-encoding = 此处不是 UTF-8 编码，请把文件另存为 UTF-8
cause-unwritable = “{ $text }”写在这里将无法原样读回
cause-unreachable-target = { $size } 的棋盘最大只能合出 { $largest }，无法达到目标 { $target }
cause-not-a-speed = “{ $text }”不是有效的速度：请用 off、slow、normal 或 fast
cause-not-a-volume = “{ $text }”不是有效的音量：请用 0 到 100 的整数
cause-not-a-switch = “{ $text }”不是有效的开关值：请用 on 或 off
cause-not-a-warning = “{ $text }”不是提醒的选项：请用 off、on 或 risky
cause-not-a-level = “{ $text }”不是水平：请用 auto、512、1024、2048、4096 或 coach
cause-no-file-at = 找不到文件 { $file }
cause-no-theme-name = 请填写主题名，例如 classic 或 dark
cause-not-a-built-in-theme = “{ $text }”不是内置主题：可用的有 { $themes }
cause-not-a-theme = “{ $text }”不是内置主题：请用 { $themes }，或主题文件的路径
cause-not-a-language = game2048 没有“{ $text }”这种语言：请用 { $languages }，或把译文放进 languages 文件夹
cause-not-a-tag = “{ $text }”不是语言标签，应形如 en 或 zh-CN
cause-not-a-color = “{ $text }”不是有效的颜色：请用 #RRGGBB，例如 #edc22e
cause-not-a-picture = 这不是 PNG 或 JPEG 图片
cause-in-file = { $file }：{ $cause }
cause-not-a-key = “{ $text }”不是有效的按键：请写一个字符，或 Left、Space、F2、Ctrl+Z 这样的键名
cause-no-keys = 请填写按键，例如 u, Ctrl+Z；不需要按键则写 none
cause-key-is-reserved = { $key } 是保留按键
cause-key-is-taken = { $key } 已分配给 { $action }
cause-key-moves-over = { $key } 与 { $action } 的默认按键冲突，后者不再使用此键

## Translations

cause-unreadable-translation = { $problem }
cause-not-fluent = 此条目不符合 Fluent 语法，已跳过
cause-nested-too-deep = 括号嵌套过深，已跳过整个文件
cause-unknown-message = 已跳过未知的条目“{ $id }”
cause-repeated-message = “{ $id }”出现了两次，以此处为准
cause-unusable-message = “{ $id }”用到了不存在的变量、术语或函数，已跳过

## What comes of a problem

consequence-kept-as = 原文件已保留为 { $file }
consequence-recovered-to = 对局已恢复到第 { $number } 步
consequence-beginning-is-used = 已采用此前的部分
consequence-can-be-recovered = 可用 `game2048 import --recover` 导入此前的部分
consequence-may-need-saving-as-text = 如果是文本，请另存为 UTF-8
consequence-may-be-one-board = 要把整个标准输入当作一个棋盘，请用 - 作为 BOARD
consequence-new-game-is-dealt = 已为你新开一局
consequence-game-is-kept = 对局未删除
consequence-only-moves-are-saved = 每一步都已保存，但下次启动时可能打开另一局
consequence-moves-are-not-saved = 最后几步没有保存
consequence-game-is-not-backed-up = 备份里只有这局的纪录
consequence-settings-are-not-restored = 设置没有恢复
consequence-code-keeps-them = 这个分享码包含整局游戏：{ $code }
consequence-setting-is-not-saved = 此更改只在退出前有效
consequence-review-is-left-out = 本次复盘不计入战绩
consequence-learning-is-left-out = 有一课或一道题没能记为已完成
consequence-theme-is-skipped = 已跳过该主题
consequence-file-is-skipped = 已跳过该文件
consequence-hints-are-not-exact = 重新求解之前，提示不再精确
consequence-solution-is-not-saved = 求解结果未保存

## Reports of problems

severity-error = 错误
severity-warning = 警告
place-with-line = { $file } 第 { $line } 行
place-line = 第 { $line } 行
place-in-sentence = { $place }：{ $cause }
report-and-more = 另有 { $count } 条

## The library's errors

value-not-a-tile = “{ $text }”不是有效的方块：请用 2 到 2^52 之间 2 的幂，例如 1024 或 2048
value-not-a-size = “{ $text }”不是有效的棋盘大小：行列数须在 2 到 8 之间，例如 4 或 5x3
value-not-a-direction = “{ $text }”不是有效的方向：请用 up、down、left、right，或大写的 U、D、L、R
value-not-a-chance = “{ $text }”不是有效的概率：请用 0 到 100 的百分数，最多两位小数
value-ambiguous-chance = 无法确定“{ $text }”是小数还是百分数：请加上百分号，例如 10% 或 0.1%
board-empty = 棋盘为空：请逐行书写，例如 "2 2 0/0 4 0/0 0 0"
board-too-long = 文本太长，不像是棋盘（上限为 { $limit } 字节）
board-cell = 第 { $row } 行第 { $column } 列：“{ $text }”不是有效的方块（应为 0，或 2 到 2^52 之间 2 的幂）
board-ragged = 第 { $row } 行有 { $found } 格，第 1 行却有 { $expected } 格
board-size = 棋盘为 { $columns }x{ $rows }：行列数须在 2 到 8 之间，各行用“/”隔开
board-brackets = 方括号没有构成按行排列的数组，应形如 [[2,0],[0,4]]
board-not-classic = 棋盘为 { $size }，而不是 4x4
game-size-mismatch = 棋盘为 { $board }，规则却是 { $rules } 的
game-empty-board = 棋盘上没有可移动的方块
game-blocked-move = 第 { $number } 步不合规则：没有方块移动
game-impossible-spawn = 第 { $number } 步不合规则：按规则不会出现这样的新方块
game-past-the-end = “played”是 { $played }，但记录总共只有 { $moves } 步
game-no-seed = 记录没有种子，只有带着原随机数生成器的程序才能继续
verify-no-seed = 这一局没有种子，无法校验
verify-start = 开局不符：种子给出的是 { $expected }，而不是 { $found }
verify-start-score = 开局不符：得分是 { $score }，而不是 0
verify-spawn = 第 { $number } 步不符：种子给出的是{ $expected }，而不是{ $found }
verify-tile-at = 位于第 { $row } 行第 { $column } 列的方块（{ $tile }）
cause-foreign-file = 这不是 { $kind } 文件
cause-newer-file = 此文件由更新版本的 game2048 写入
cause-weights-of-other-size = 这些权重用于 { $given }，所以 { $size } 上改用内置权重
cause-damaged-file = 文件已损坏或不完整
cause-too-large-to-solve = { $size } 太大，无法求解：9 格就有 4900 万个局面，每多一格约增至十倍
cause-solve-interrupted = 求解已中断

## Settings: the rows of the menu

setting-undo-and-hints = 撤销与提示
setting-language = 语言
setting-animation = 动画
setting-clock = 计时与分段时间
setting-volume = 音量
setting-sound = 音效
warn-losing = 拦会输的
warn-risky = 也拦冒险的
speed-off = 关
speed-slow = 慢
speed-normal = 适中
speed-fast = 快

## The coach

coach-sentence = { $direction }{ $does }。
coach-no-move = 无路可走了。
coach-chance-falls = 按你的走法，合出 { $goal } 的概率从 { $before } 降到 { $after }。
coach-mistake-costs = 这步失误平均损失 { $points }。
coach-unfamiliar = 教练在 { $size } 上只能猜。
coach-odds = 教练由此合出 { $goal } 的概率
coach-your-odds = 你由此合出 { $goal } 的概率
coach-odds-short = 合出 { $goal } 的概率
coach-exact = 精确评价
coach-exact-short = 精确
coach-rough = 教练的猜测
coach-rough-short = 猜测
coach-grades = 教练的评价
coach-grades-short = 评价
coach-all-grades = { $title }：{ $moves }。
coach-move-best = { $direction }最佳
coach-move-fine = { $direction }可行
coach-move-risky = { $direction }冒险
coach-move-loses = { $direction }会输
coach-move-blocked = { $direction }走不动
coach-points-to-come = 预计还能得 { $points } 分
coach-best-is = 最佳走法：{ $direction }。
coach-move-again = 确定要走，请再{ $direction }一次。
coach-well-done = 漂亮！
coach-trap = 陷阱：{ $fault }
coach-nearly-best = 不错：{ $direction }和最佳走法相差无几。
coach-puzzle = 题目 { $place }。
coach-puzzle-origin = { $origin }。
coach-exercise = 练习 { $place }。
coach-try-another-move = 换一种走法试试。
coach-lesson-done = 这一课学完了！
coach-player-at = 能合出 { $tile } 的玩家
coach-itself = 教练
coach-solving-nine = 教练可以把 { $name } 的所有局面算一遍，之后的提示就都是精确的。双核约需半分钟，占用 340 MB 内存，并生成 251 MB 的文件。
coach-solving-eight = 教练可以把 { $name } 的所有局面算一遍，之后的提示就都是精确的。只要几秒钟，占用 70 MB 内存，并生成 27 MB 的文件。
drill-block-64 = 方块阵，合出 64
drill-snake = 蛇形阵，合出 64
drill-block-128 = 方块阵，合出 128
drill-two-rows = 两行阵，合出 128
drill-4x3 = 角落阵，合出 128
drill-4x2 = 合出 256 的最后几步
drill-own-position = 你自己的局面
drill-preparing = 教练正在计算这个局面。
drill-goal-block = 再合出一个 { $tile }，并把两个合并。最大的 { $count } 个方块不能移动。
drill-goal-tile = 合出 { $tile }。
drill-is-exact = 评分是精确的。
drill-is-by-hints = 评分来自教练的提示；只有留出八个格子的方块阵才有精确成功率。
drill-percent = { $number }%
drill-full-score = { $direction }得分 100%。
drill-score = { $direction }得分 { $score }。最佳走法是{ $best }。
drill-undone = 已撤销{ $direction }。
drill-score-of = { $direction }：{ $score }。
drill-exact-chance = 走后的精确成功率是 { $chance }。
drill-estimated-chance = 走后的估计成功率是 { $chance }。
drill-exact-points = 走后的精确期望得分是 { $points }。
drill-made = 你合出了 { $tile }。
drill-made-and-merged = 你合出了 { $tile }，并把它合并了。
drill-block-moved = 大方块移动了。
drill-block-must-move = 没有能让大方块不动的走法了。
drill-no-move = 无路可走了。
drill-stopped = 训练已结束。
drill-result = 共 { $moves }，准确率 { $accuracy }，失误 { $count } 次。

## The coach: what a worse move does

fault-at-little-cost = { $fault }，不过影响不大
fault-none = 也差不多
fault-unexplained = 要差一些，但原因一两句说不清
fault-hasty = 能立刻合出 { $goal }，但{ $best }之后的局面更稳
fault-ends = 之后，不管出什么都会终局
fault-can-end = 之后，下一个方块就可能终结本局
fault-leaves-corner = 会把 { $tile } 带出角落
fault-misses-corner = 没能让 { $tile } 回到角落
fault-forces-move = 之后，新方块可能把 { $tile } 逼出角落
fault-traps-tile = 会让一个 { $tile } 困在大方块中间
fault-opens-gap = 会在 { $tile } 旁留下空当，新出的 2 会卡在那里
fault-breaks-order = 会把 { $tile } 和 { $larger } 隔开
fault-misses-merge = 会错过两个 { $tile } 的合并
fault-parts-pair = 会让两个 { $tile } 错开
fault-leaves-edge = 会让 { $tile } 离开边线
fault-spreads-chain = 会让 { $tile } 离 { $larger } 更远
fault-nears-end = 之后，几步之内可能走入死局
fault-fills-board = 会把棋盘几乎填满
fault-shifts-tile = 会把 { $tile } 挪离原位
fault-misses-edge = 会把 { $tile } 留在棋盘中间
fault-buries-tile = 会把一个 { $tile } 埋在大方块中间
fault-opens-row = 会在最大方块靠着的那条边留下空当
fault-pulls-row = 会把 { $tile } 带离最大方块靠着的那条边
fault-other = 要差一些

## The coach: what the best move does

virtue-unexplained = 是教练的选择
virtue-only-move = 是唯一的走法
virtue-ends = 之后，不管出什么都还有路可走
virtue-can-end = 突然终局的风险更小
virtue-leaves-corner = 能让 { $tile } 留在角落
virtue-misses-corner = 能把 { $tile } 送进角落
virtue-forces-move = 能让 { $tile } 稳守角落
virtue-traps-tile = 困住的方块更少
virtue-opens-gap = 不会在大方块之间留下空当
virtue-breaks-order = 能让 { $tile } 紧挨着 { $larger }
virtue-misses-merge = 能合并两个 { $tile }
virtue-parts-pair = 能让两个 { $tile } 对齐，下一步就可合并
virtue-leaves-edge = 能让 { $tile } 继续靠边
virtue-spreads-chain = 能让 { $tile } 离 { $larger } 更近
virtue-fills-board = 能留出更多空间
virtue-shifts-tile = 能让 { $tile } 留在原位
virtue-misses-edge = 能让 { $tile } 靠边
virtue-buries-tile = 埋在大方块中间的小方块更少
virtue-opens-row = 不会在最大方块靠着的那条边留下空当
virtue-pulls-row = 能让大方块紧靠边线
virtue-other = 更好

## The coach: what was wrong with a board of a lost game

flaw-out-of-corner = 你的 { $tile } 不在角落里
flaw-buried = 一个 { $tile } 埋在了大方块中间
flaw-pair-apart = 两个 { $tile } 被隔开了
flaw-scattered = 你的 { $tile } 和 { $larger } 被隔开了
flaw-trapped = 一个 { $tile } 困在了大方块中间
flaw-other = 方块的顺序乱了

## The coach: what a player keeps doing

habit-corner = 让最大方块离开角落
habit-full-row = 最大方块靠着的那条边没有填满
habit-chain = 大方块的顺序乱了
habit-direction = 把大方块带离边线
habit-trouble = 棋盘拥挤时冒险
habit-last-merges = 错过合并
trend-unknown = 再玩几局，就能看出是否在减少
trend-rarer = 正在减少：每 1,000 步从 { $before } 次降到 { $now } 次
trend-steady = 还没有减少：每 1,000 步 { $now } 次
trend-commoner = 正在增多：每 1,000 步从 { $before } 次升到 { $now } 次

## The coach: a review

review-excellent = 精彩绝伦
review-strong = 发挥出色
review-good = 表现不错
review-uneven = 时好时坏
review-shaky = 险象环生
review-accuracy = 准确率 { $percent }
review-only-sudden-ends = 只有可能很快导致终局的走法才算失误。
review-bad-luck = 这一局没有致命的失误，只是运气不好。
review-headline = { $remarks }，共 { $moves }。
review-judged-as = 按{ $player }来评
review-went-wrong = 问题从这里开始
review-held-you-back = 是什么拖了后腿
review-ended-it = 最后输在哪里
review-costly-move = 代价大的一步
review-finding = { $title }（第 { $number } 步）
review-damage = 没过几步，{ $flaw }，局面再也没有恢复。
review-gamble-failed = 这样走常常没事，但这一次出了问题。
review-flaw = { $flaw }。
review-forced-out = 就在这之前，唯一能走的方向把最大方块拉出了角落。
review-made-outside = 你的 { $tile } 不是在角落里合出的，之后也没能在角落安顿下来。
review-corner-early = 趁棋盘还空，早点占住角落最容易。
review-never-cornered-again = 最大方块从此再也没能在角落安顿下来。
review-never-recovered = 局面从此再也没有恢复。
review-worn-down = 棋盘越来越满，最后怎么走都救不回来。
review-next-time = 下次试试
review-before = 之前：{ $board }
review-played = 实战：{ $board }
review-better = 更好：{ $board }

## The lessons, whose boards are in lessons.txt

lesson-corner = 守住角落
lesson-corner-goal = 给最大方块安个家
lesson-corner-rule = 选定一个角落，整局都让最大方块待在那里。
lesson-corner-1 = 最大方块待在角落，就不会挡路。在左上角合出 32。
lesson-corner-2 = 32 滑出了角落。先把它送回去，再在那里合出 64。
lesson-corner-3 = 相反的两个方向能合并同一对方块，但只有一个守得住角落。在角落合出 128。
lesson-corner-4 = 赶在小方块之前，把 128 送进左上角，再把它合成 256。

lesson-full-row = 填满顶行
lesson-full-row-goal = 来回滑动也不丢角落
lesson-full-row-rule = 让最大方块所在的一行保持填满；小方块一旦进去，先把它合大，再往上盖。
lesson-full-row-1 = 填满的一行滑不动，最大方块就不会跑。先填满顶行，再在里面合出 16。
lesson-full-row-2 = 填满的一行里如果有对子，照样会滑动。守住角落，用四步合出 32。
lesson-full-row-3 = 顺着顶行合并，会留下空当。合出 64，再把顶行重新填满。
lesson-full-row-4 = 补上顶行的空当，比下面的合并更要紧。用三步合出 64。

lesson-chain = 排成长链
lesson-chain-goal = 按大小排好，合并一个接一个
lesson-chain-rule = 从角落起把方块由大到小排好，到这一行的末端就拐弯往回排。
lesson-chain-1 = 方块由大到小挨着排，就是一条长链。从小的一头开始，合出 128。
lesson-chain-2 = 不是每次合并都对长链有利。让顶行保持由大到小，合出 64。
lesson-chain-3 = 长链有空当，小方块就会钻进来。别让它们进来，合出 256。
lesson-chain-4 = 长链到了顶行末端，就拐进下面一行。在拐弯处接着合并，再合出一个 64。

lesson-direction = 避开一个方向
lesson-direction-goal = 不走那个方向，也不被逼着走
lesson-direction-rule = 别走会把大方块带离边线的方向，并且总给自己留一条别的路。
lesson-direction-1 = 大方块在最上面时，要避开“向下 ↓”。不用这个方向，再合出一个 32。
lesson-direction-2 = 上面几行全满又没有对子，下面全空，就只能“向下 ↓”。避开这种局面，用三步合出 64。
lesson-direction-3 = 合并之前先想想：新方块会不会逼你“向下 ↓”？用四步合出 64。
lesson-direction-4 = 顶行有空当时，“向右 →”也不安全。留好一条安全的路，用四步合出 64。

lesson-trouble = 摆脱困境
lesson-trouble-goal = 救活又挤又乱的棋盘
lesson-trouble-rule = 棋盘拥挤时，先确认走完还有路可走，再腾出空间。
lesson-trouble-1 = 棋盘快满了，先找能合并的方块。用三步再合出一个 128。
lesson-trouble-2 = 顶行里有个 4 困在大方块中间。用四步把它合成 16。
lesson-trouble-3 = 你刚才被迫“向下 ↓”，又有个 2 挡了路。把 512 送回左上角。
lesson-trouble-4 = 一步不慎就可能终局。对齐相同的方块来腾出空间，用四步再合出一个 64。

lesson-last-merges = 冲刺 2048
lesson-last-merges-goal = 完成最后几次合并，合出你的第一个 2048
lesson-last-merges-rule = 把成对的大方块对齐，从最小的一对起，朝角落合并。
lesson-last-merges-1 = 大方块合并起来和小方块一样。迈过 512 这道坎，用四步合出 1024。
lesson-last-merges-2 = 越到最后空间越紧，别挪动 1024。用四步在它旁边合出 512。
lesson-last-merges-3 = 接下来需要一个 128。用三步在顶行末端把它合出来。
lesson-last-merges-4 = 需要的方块都在棋盘上了。在角落合出 2048 吧！


lesson-why-corner = 这样会把最大方块带出角落。
lesson-why-corner-taken = 这样小方块会抢走最大方块的角落。
lesson-why-not-home = 这样最大方块还是没回去，新方块可能占住角落。
lesson-why-farther = 这样最大方块离它的角落更远了。
lesson-why-pulls-row = 这样会把大方块带离顶行，新方块可能占住它的位置。
lesson-why-row-slides = 这样最大方块会滑出角落，因为它那一行有空当。
lesson-why-row-pair = 这样最大方块会滑出角落，因为它那一行里有对子会合并。
lesson-why-row-gap = 这样顶行还留着空当，仍然可能滑离角落。
lesson-why-parts-pair = 这样会拆散本来可以合并的对子。
lesson-why-no-match = 这样用掉了一步，却没有方块和顶行里相同的方块上下对齐。
lesson-why-no-pair = 这样用掉了一步，却没有对齐下一步能合并的大方块。
lesson-why-breaks-order = 这样会打乱长链：小方块夹在了两个更大的方块中间。
lesson-why-buries = 这样小方块会钻进空当，困在大方块中间。
lesson-why-turn = 这样合出的方块会离开顶行末端，接不上长链拐弯的地方。
lesson-why-forces-down = 这样再出一个方块，就可能几行全满又没有对子，只能“向下 ↓”。
lesson-why-forces-corner = 这样再出一个方块，就可能挤成整齐的一片，怎么走都会丢掉角落。
lesson-why-no-match-buried = 这样用掉了一步，被困的方块下面却没有相同的方块。
lesson-why-parts-buried = 这样会把被困方块下面那个相同的方块移走。
lesson-why-can-end = 这样只剩一个空格，又没有对子，下一个方块就可能终结本局。

## Settings: what `game2048 config` says of each

about-size = 棋盘大小：4，或“列x行”，如 5x3；每边 2 到 8 格
about-prob4 = 新方块是 4 的概率，以百分比计
about-win-target = 获胜所需的方块：2 的幂
about-undo-and-hints = 是否允许撤销和提示：on 或 off
about-theme = 主题名称、相对于本文件的路径，或 auto（跟随系统的浅色或深色设置）
about-animation = 方块移动的速度：off、slow、normal 或 fast
about-clock = 是否显示计时，以及每个大方块的用时与你的最佳用时：on 或 off
about-language = 语言：en、zh-CN、languages 文件夹中某个文件的语言标签，或 auto（跟随系统）
about-volume = 窗口版的音量：0 到 100
about-mute = 窗口版是否静音：on 或 off
about-warn = 教练拦住哪些走法（算作辅助）：off；on 为会输的走法；risky 还包括冒险的走法
about-level = 教练按哪个水平评判：auto（跟随你的成绩）、512、1024、2048、4096 或 coach
about-weights = `game2048 train` 生成的文件，路径相对于本文件；留空则使用内置权重

## The line mode. Its commands are English in every language.

line-greeting = 2048，{ $columns } 列 { $rows } 行，合出 { $tile } 即获胜。输入 help 查看命令。
line-help =
    命令如下，每行输入一条：
    left、right、up、down：向左、右、上、下移动，也可以用 a、d、w、s，或 h、l、k、j。
    undo、redo：撤销一步，或重做。
    board：读出整个棋盘。
    row N、column N：读出一行或一列，从左上角的 1 数起。
    score：读出得分、最高分、最大方块、步数和种子。
    hint：点评每种走法，并说明理由。
    solve：求解 8 格或 9 格的棋盘，让提示完全准确。
    autoplay N：让教练在演示局里走 N 步，不计纪录。
    back：离开教练演示局或打开的对局，回到你自己的对局。
    review：复盘，说出这局输在哪里、为什么。
    hint N：点评第 N 步之前的局面。
    lessons、lesson N：列出课程，或学习其中一课。
    puzzles：把你走错过的局面再做一遍。
    drills、drill N、drill here：列出残局训练、练习其中一个，或练习你自己的局面。
    coach off、coach on、coach risky：教练陪练，分别为不提醒、提醒会输的走法、连冒险的走法也提醒。
    progress：读出你的水平，以及损失最大的习惯。
    level 水平：设定你的水平：auto、512、1024、2048、4096 或 coach。
    setup 棋盘：从摆好的棋盘开始，例如 2 2 . ./4 . . ./. . . ./. . . .
    follow 棋盘：跟盘，让教练指导你在别处玩的对局。
    place 方块 行 列：跟盘时放入新出现的方块。
    retry N：从第 N 步之后的局面另开一局。
    new、daily：开始新游戏，或今天的每日挑战。
    calendar、daily N：读出连续天数和最近一周，或补玩 N 天前的挑战。
    compare：每日挑战结束后，查看同样方块的更强玩家的得分。
    share：读出本局的成绩和分享码。
    open 分享码、open 文件：打开别处的对局。
    beat：用本局的方块从头再玩，挑战它的得分。
    games、resume N：列出历史对局，或继续其中一局。
    backup 文件、restore 文件：把所有对局、纪录和设置写入一个文件，或从这样的文件恢复。
    help：列出这些命令。
    quit：退出。
line-unknown = 没有“{ $line }”这条命令。输入 help 查看命令。
line-figures = 得分 { $score }。最高分 { $best }。最大方块 { $tile }。步数 { $moves }。
line-seed = 种子 { $seed }。
line-clock = 计时 { $time }。
line-row = 第 { $number } 行：{ $tiles }。
line-column = 第 { $number } 列：{ $tiles }。
line-empty = 空
line-name-a-row = 请给出 1 到 { $count } 的行号，例如 row 1。
line-name-a-column = 请给出 1 到 { $count } 的列号，例如 column 1。
line-moved = { $direction }移动：{ $merges }；新出现{ $new }；得分 { $score }。
line-moved-unscored = { $direction }移动：{ $merges }；新出现{ $new }。
line-tile-at = 第 { $row } 行第 { $column } 列的 { $tile }
line-and = { $first }、{ $second }
line-merged = 合成了{ $tiles }
line-nothing-merged = 没有合并
line-undid = 已撤销{ $direction }的一步；得分 { $score }。
line-nothing-to-undo = 没有可以撤销的了。
line-nothing-to-redo = 没有可以重做的了。
line-won = 你赢了！合出了 { $tile }。可以接着玩，或输入 new 再来一局。
line-won-and-over = 你赢了！合出了 { $tile }。
line-over = 游戏结束，得分 { $score }。可以输入 review、new、undo 或 quit。
line-how-to-answer = 请输入这道题的走法；skip 跳过，back 回到对局。
line-nothing-to-skip = 现在没有题目。输入 puzzles 开始做题。
line-practice-is-over = 已回到你的对局。
line-lesson = 第 { $number } 课：{ $title }。{ $goal }。
line-done = 已完成。
line-name-a-lesson = 请给出 1 到 { $count } 的课号，例如 lesson 1。
line-how-to-learn = 请输入这一课的走法；back 回到对局。
line-how-to-drill = 请输入这个残局的走法；undo 撤销并查看各个走法的得分；back 结束。
line-not-in-drill = 残局训练中不能使用这个命令。
line-drill-is-lost = 输入 undo 撤销这一步，或输入 back 结束。
line-name-a-drill = 请给出 1 到 { $count } 的编号，例如 drill 1；输入 drill here 则练习你自己的局面。
line-drill = 残局 { $number }（{ $size }）：{ $title }。
line-retry-before = 要重走第 { $number } 步，请输入 retry { $before }。
line-next-lesson = 输入 lesson { $number } 学下一课。
line-type-lesson = 输入 lesson { $number } 去学习。
line-offer-first-lesson = 想学会取胜，请输入 lesson 1，只需两分钟。
line-offer-coach = 想让教练在坏棋之前拦住你，请输入 coach risky。
line-name-warnings = 输入 coach off 关闭，coach on 提醒会输的走法，coach risky 连冒险的走法也提醒。
line-name-a-level = 要设定水平，请输入 level，再加上 auto、512、1024、2048、4096 或 coach。
line-level = 你的水平：{ $level }（{ $source }）。
line-habit = 你最该改的习惯：{ $habit }。{ $trend }。
line-looking-through-games = 正在查看你的对局。
line-no-habit-yet = 还没有哪个习惯让你损失很大。教练会在你下完的每一局里找。
line-name-a-played-move = 请给出 1 到 { $count } 的步数，例如 hint { $count }。
line-name-a-board = 请逐行给出棋盘，例如 2 2 . ./4 . . ./. . . ./. . . .
line-awaits-tile = { $direction }移动后，新方块出现在哪里？如果是第 1 行第 2 列的 2，请输入 place 2 1 2；也可以输入 undo。
line-nothing-to-place = 现在不需要放方块。跟盘时请先输入走法。
line-type-solve = 输入 solve 开始，按 Ctrl-C 取消。
line-solving = 正在求解：{ $percent }。
line-solve-is-cancelled = 已取消求解。
line-name-a-move-count = 请给出步数，例如 autoplay 100。
line-coach-played = 教练走了 { $moves }；得分 { $score }。
line-in-a-copy = 这是教练演示局。输入 back 回到你自己的对局。
line-game = 第 { $number } 局：{ $facts }。
line-name-what-to-open = 请给出分享码或文件路径，例如 open game.2048。
line-what-to-do-with-it = 直接走棋即可接着玩；输入 review 复盘，输入 beat 用同样的方块从头挑战。
line-what-to-do-with-a-finished-one = 输入 beat，用同样的方块从头挑战。
line-name-a-backup = 请给出文件路径，例如 backup mine.2048backup 或 restore mine.2048backup。
line-nothing-to-beat = 这一局还没走过，无从挑战。请先打开一局。
line-rival-had = 对手此时 { $score } 分。
line-against-rival = { $verdict }。
line-name-a-day = 请给出是几天前，例如 daily 1。输入 calendar 查看最近一周。
line-how-to-compare = 输入 compare，听听更强的玩家用这些方块能得多少分。
line-name-a-game = 请给出 1 到 { $count } 的编号，例如 resume 1。输入 games 查看列表。
line-name-a-move = 请给出 0 到 { $count } 的步数，例如 retry { $example }。

## The terminal and the window themselves

terminal-too-small =
    终端窗口太小。
    至少需要 { $columns }x{ $rows }。
terminal-too-old = 这个控制台版本太旧，请试试 --plain
web-description = 滑动方块，合出 2048。可以撤销、自选棋盘大小，还有每日挑战和教练。离线也能玩。
web-has-stopped = 游戏出错，已停止。重新打开页面，即可从最后保存的一步继续。
web-needs-a-server = 浏览器无法直接从文件启动这个游戏。请把它的文件夹放到网站上，或在本机运行：python3 -m http.server --bind 127.0.0.1
web-cannot-start = 游戏还未启动。需要较新的浏览器并开启 JavaScript，首次打开时还需要网络。
window-cannot-open = 无法打开窗口：{ $cause }。要在这个终端里玩，请运行 game2048-tty。
window-system-failed = 窗口系统出错（{ $words }）
window-no-adapter = 找不到可用的显卡（在 Debian 或 Ubuntu 上，请安装 mesa-vulkan-drivers 和 libvulkan1）
window-no-adapter-windows = 找不到支持 Vulkan 或 DirectX 12 的显卡（请更新显卡驱动）
window-no-adapter-macos = 找不到支持 Metal 的显卡
window-no-display = 找不到显示器（请检查 DISPLAY 或 WAYLAND_DISPLAY）
window-no-library = 缺少系统库（在 Debian 或 Ubuntu 上，请安装 { $packages }）
flag-not-a-number = “{ $text }”不是非负整数，或者太大了
flag-not-one-of = “{ $text }”不在可选的值之中：{ $values }

## The `game2048` command: rows and columns of its tables

row-game = 状态
row-best-score = 最高分
row-best-tile = 最大方块
row-best-time = 合出 { $tile } 的最佳用时
row-accuracy = 准确率
row-also-played = 还玩过
row-positions = 局面数
row-expected-score = 期望得分
row-time = 用时
row-mean-score = 平均分
row-stopped = 中途停止
row-recent-mean-score = 近期平均分
row-weights = 权重文件
column-score-from = 分数下限
column-tile = 方块
column-reached-in = 达成率
state-won-and-over = 已获胜，已结束
state-won = 已获胜，仍在进行
state-over = 已结束
value-accuracy = { $percent }（已复盘 { $games }）
value-also-played = { $rules }（{ $games }）
value-positions = { $count }（对称的算一个）
value-expected-score = { $score }（按最佳走法）
value-seconds = { $seconds } 秒
value-pace = { $moves }，用时 { $seconds } 秒，每秒 { $speed }
value-mean = { $mean } +/- { $margin }（95% 置信区间）
value-stopped = { $count } 局达到 --max-moves
value-trained = { $all }，其中本次 { $new }

## The `game2048` command: notes and errors

command-standard-input = 标准输入
command-line-is-too-long = 标准输入第 { $line } 行：每行最多 { $limit } 字节
command-no-game-yet = 还没有玩过任何一局
command-last-game = 未指定 FILE，这是最近玩的一局。
command-verified = 校验通过：这个种子产生的正是这一局。
command-nothing-moved = 没有方块移动
command-too-deep = { $size } 棋盘的搜索深度只能是 1 到 { $deepest }：每深一层，计算量都会成倍增加
command-offer-solve = 运行 `game2048 solve --size { $size }` 可以让提示完全准确。
command-wrote = 已写入 { $file }
command-read-manual = 如果 `man game2048` 找不到手册，请运行 `man -M { $folder } game2048`。
command-no-extras = Windows 用不到这些文件。要在 PowerShell 里补全命令，请运行 `game2048 completions powershell`。
command-bad-launcher = 启动器里写不了 { $file } 这个路径
command-not-registered = { $program } 不存在或运行失败，双击 .2048 文件可能无法打开
command-not-installed = 启动器要运行的 { $file } 还没有安装
command-too-many-games = --first-game 与 --games 之和必须小于 2^64
command-games-finished = 已中断：以下是已经完成的 { $count } 局。
command-no-checkpoint = { $file }：文件已存在，又没有可供继续的检查点；请换一个 --output
command-other-training = { $file }：这次训练用的是 --size { $size } --network { $network } --seed { $seed }；要继续请给出同样的参数，否则请换一个 --output
command-untrainable-size = 无法为 { $size } 训练网络；请用 { $sizes } 之一
command-retired-network = { $network } 网络只能从已有的检查点继续训练；要开始新的训练，请去掉 --network
command-resuming = 从第 { $count } 局之后继续。
command-can-be-resumed = 已中断：再次运行同一条命令即可从这里继续。
config-default = 默认值
config-own-file = 你的设置文件是 { $file }
config-skipped = 已跳过 { $file }：不是 game2048 的设置文件
progress-figures = { $count } { $unit }，还剩 { $time }
progress-moves = 步
progress-steps = 步
progress-games = 局
progress-mean = 平均分 { $score }
