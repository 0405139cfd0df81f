### 页面的简体中文文案，由 AI 模型翻译撰写。修改方法见 docs/languages.md。
### 小写的标题是 src/app 下最先用到这些文案的模块。

## board/input

board = 棋盘
arrows-move-enter-places = 方向键移动，Enter 落子，Delete 擦除，Shift 加方向键框选。
tap-again-play = 再点一次确认落子

## board/scene

cell-black = 黑子
cell-white = 白子
cell-black-or-empty = 黑子或空点
cell-white-or-empty = 白子或空点
cell-empty = 空点
cell-anything = 任意
continuation-label = 后续着法 { $label }
last-move = 最后一手
differs-from-the-pattern = 与棋形不同

## choosers

choose-a-folder = 选择文件夹
choose-files-or-archives = 选择文件或压缩包

## collections/bin

closed-file = 已关闭的文件
game-deleted-from-file = 从文件中删除的棋谱
replaced-edit = 被替换的修改
saved-search = 收藏的搜索
n-decisions-taken-back = 已撤回的 { $decisions } 项判定
removed-collection-n-games = 已移除的棋谱集（{ $games } 局）
n-games-no-longer = 文件中已不存在的 { $games } 局
older-version-n-games = { $games } 局棋谱的旧版本
duplicates = 重复棋谱
untitled = 未命名
restored-n-decisions = 已恢复 { $decisions } 项判定
restored-name = 已恢复“{ $name }”
saved-search-damaged = 这条收藏的搜索已损坏
among-saved-searches-again = “{ $name }”已恢复到收藏
deleted-for-good = 已彻底删除“{ $name }”
restore = 恢复
delete-for-good = 彻底删除
deleted-n-items-for = 已彻底删除 { $items } 项
recently-deleted = 最近删除
empty-bin = 清空
delete-all-these-for = 全部彻底删除
what-you-remove-replace = 移除、替换或未保存就关闭的内容，会在这里保留 { $days_kept } 天。

## collections/convert

sgf = SGF
json-raw = JSON（原始）
json-verbose = JSON（详细）
yaml-raw = YAML（原始）
yaml-verbose = YAML（详细）
table-of-games-csv = 对局表（CSV）
table-games-json-lines = 对局表（JSON Lines）
table-of-moves-csv = 着法表（CSV）
table-moves-json-lines = 着法表（JSON Lines）
convert-a-file = 转换文件
converting = 正在转换
converted-to = 已转换为 { $converted }
drop-sgf-gib-ngf = 把 SGF、GIB、NGF、UGF、JSON 或 YAML 文件拖到这里。文件不会加入棋谱库。
repaired = 已修复：{ $repair }
choose-a-file = 选择文件
convert-to = 转换为
download = 下载

## collections/duplicates

marked-n-pairs-as = 已将 { $pairs } 对棋谱标为同一局
marked-n-pairs-as-different = 已将 { $pairs } 对棋谱标为不同对局
took-back-n-decisions = 已撤回 { $decisions } 项判定
a-pass = 停一手
ends-after-move = 到第 { $agreed } 手结束
move-number-is-name = △ 第 { $number } 手：{ $name }
no-games-wait-for = 没有待判定的棋谱。
pair-left-at-first = 还剩 { $pairs } 对，这是第 { $number } 对，图中为最先出现不同的一手。同一局有两份棋谱时，搜索只统计较长的一份。
the-same-game = 同一局
different-games = 不同对局
skip = 跳过
final-positions = 终局局面
same-where-final-positions = 终局一致的算同一局（{ $same_ending } 对）
all-the-same = 全是同一局
all-different = 全是不同对局
possible-duplicates = 疑似重复
identical-games-all-listed = 完全相同的棋谱都会列出，搜索时只统计一次。
n-pairs-may-one = 另有 { $pairs } 对棋谱可能记录的是同一局。
review-possible-duplicates = 核对疑似重复
list-the-duplicates = 列出重复棋谱
take-back-n-decisions = 撤回 { $decisions } 项判定

## counts

n-moves = { $moves } 手
n-repairs = { $repairs } 处修复
n-messages = { $messages } 条消息
n-unusual-moves = { $moves } 手罕见着法
n-games = { $games } 局
n-lines = { $lines } 个变化
n-hits = { $hits } 处匹配
n-stones = { $stones } 子
n-positions = { $positions } 个局面

## collections/guesses

reading-the-files-again = 正在重新读取文件
read-n-files-as = 已按 { $encoding } 读取 { $files } 个文件
read-as-encoding = 按 { $encoding } 读取
encoding = 编码
encoding-had-guessed-if = 有 { $files } 个文件的编码是推测的。如果这些名字显示有误，请点击正确的一组。

## collections

import-settings = 导入设置…
convert-a-file-ellipsis = 转换文件…
published-commentaries = 书刊解说
games-these-books-journals = 这些书刊解说过的对局，在列表中标有 ★。你没有的书刊可以取消勾选，也可以在棋谱的“信息”中自行添加出处。这份目录由 Ulrich Görtz 为 Kombilo 编制。
collections = 棋谱集

## collections/options

list-all-count-once = 全部列出，只统计一次
keep-and-count-all = 全部保留并统计
reject = 不导入
utf-8 = UTF-8
chinese-simplified-gbk = 简体中文（GBK）
chinese-traditional-big5 = 繁体中文（Big5）
japanese-shift-jis = 日文（Shift_JIS）
japanese-euc-jp = 日文（EUC-JP）
korean-euc-kr = 韩文（EUC-KR）
western-windows-1252 = 西欧（windows-1252）
central-european-windows-1250 = 中欧（windows-1250）
cyrillic-windows-1251 = 西里尔文（windows-1251）
utf-16 = UTF-16
automatic = 自动
preview-of-the-names = 名字预览
import-settings-options = 导入设置
these-hold-for-whatever = 这些设置适用于此后拖入或选择的所有文件。
put-games-into = 导入到
collection-for-each-drop = 每次导入新建棋谱集
file-endings-for-all = 扩展名（* 表示全部）
read-subfolders = 读取子文件夹
strict-refuse-files-need = 严格模式：不导入需要修复的文件
preview-names-in-file = 预览文件中的名字…
import-that-file = 导入该文件

## collections/progress

messages = 消息
these-are-the-first = 仅显示前 { $listed } 条。
save-as-text = 保存为文本
import-messages-txt = 导入消息.txt
no-games-were-added = 没有添加任何棋谱
added-n-games = 已添加 { $games } 局
n-games-already-in = { $games } 局已在 { $collections } 中
n-games-already-there = { $games } 局已存在
n-games-updated = { $games } 局已更新
n-files-moved = { $files } 个文件已移动
rejected-as-duplicates = { $rejected } 局因重复未导入
n-files-could-not = { $files } 个文件无法读取
n-files-with-other = 已跳过 { $files } 个其他扩展名的文件
backup-restored = 备份已恢复
from-now-on-encoding = 此后将自动识别每个文件的编码
import-settings-force-encoding = 导入设置已将编码指定为 { $encoding }。
reset-to-automatic = 恢复自动识别
there-are-more = 另有 { $more_messages } 条。
import = 导入
dismiss = 知道了
progress = 进度
stop = 停止
older-versions-binned = 备份中的 { $versions } 个旧版本已放入“最近删除”

## collections/questions

removed-n-games = 已移除 { $games } 局
kept-n-games = 已保留 { $games } 局
your-edits-under-recently = 你的修改已放入“最近删除”
your-edits-stay = 已保留你的修改
edited = {" "}· 已修改
tagged = {" "}· 有标签
keep-them = 保留
remove-them = 移除
keep-my-edits = 保留我的修改
use-the-files = 以文件为准
decide-later = 稍后决定
stays-on-collections-screen = 之后可在“棋谱集”页面处理
its-games = 相关棋谱
and-n-more = 另有 { $listed } 局
games-gone = 有 { $games } 局已不在“{ $name }”中
games-contested = 你修改过的 { $games } 局棋谱，原文件有了变动

## collections/storage

backing-up = 正在备份
the-backup-is-ready = 备份已完成
browser-declined-mostly-agrees = 浏览器拒绝了申请。安装本页或加入书签后，通常就会通过
browser-does-not-say = 此浏览器不提供存储用量。
persistent-storage-is-granted = 已获得持久存储权限。
persistent-storage-not-granted = 未获得持久存储权限，空间不足时浏览器可能清除数据，请做好备份。
of-in-use = 已用 { $size }，共 { $other_size }。{ $safety }
storage = 存储
storage-and-backup = 存储与备份
safari-deletes-sites-data = 连续七天未访问，Safari 就会删除网站数据，除非已把页面添加到主屏幕。
back-up-everything = 全部备份
restore-a-backup = 恢复备份
ask-for-persistent-storage = 申请持久存储
backup-one-zip-your = 备份是一个 zip 压缩包，包含你的文件、标签、修改、收藏的搜索和设置。把它拖入另一个浏览器中的 Katachi，即可迁移。

## collections/table

messages-of-name = { $name } 的消息
as-they-are = 保持不变
encoding-and-duplicates = 编码与重复棋谱
rule-for-duplicates-set = 已设置重复棋谱的处理方式
the-encoding-is-set = 已设置编码
apply = 应用
removed-name = 已移除“{ $name }”
removed-n-collections = 已移除 { $collections } 个棋谱集
for-good-disk-too = { $removed }，且无法恢复：磁盘空间不足，不能放入“最近删除”
does-not-fit-in = {" "}内存不足，无法载入。
damaged-drop-it-again = {" "}已损坏，请重新拖入。
interrupted-drop-again-finish = {" "}导入中断，重新拖入即可继续。
update = 更新
read-its-folder-again = 重新读取它的文件夹
select-name = 选择 { $name }
search-name = 搜索 { $name }
rename = 重命名
name = 名称
with-the-selected-collections = 对所选棋谱集的操作
rename-ellipsis = 重命名…
move-up = 上移
move-down = 下移
switch-on = 启用
switch-off = 停用
encoding-and-duplicates-ellipsis = 编码与重复棋谱…
remove = 移除
each-folder-or-archive = 添加的每个文件夹或压缩包都会成为一个棋谱集，再次添加即可更新。
selected = 已选
games = 棋谱
size = 大小
messages-and-updates = 消息与更新
on = 启用

## commands

go-to-move = 跳到指定手数
move-number = 手数
not-move-number = “{ $text }”不是有效的手数
root-cannot-deleted = 不能删除根节点
main-line-cannot-deleted = 不能删除主线

## comments

open-this-record-here = 打开该棋谱的这个局面
black-white-here = 原谱的黑棋在这里是白棋。
from-commented-records = 棋谱中的评注
other-comments = 其他评注

## continuations

color-at-point-count = { $color } { $point }：{ $count } 次
play-point = 下在 { $point }
played = 实战
plays = 次数
and-wins = 胜率
continuations = 后续着法
move = 着法
played-only-after-two = 在别处下了至少两手之后才下
tenuki = 脱先后
of-next-moves = 占下一手的 { $share }（{ $elsewhere } 次）

## diagram

next-moves-to-number = 标出后续几手
use-the-games-numbers = 使用实战手数
coordinates = 坐标
only-the-rectangle = 仅选区
figures = 分谱
black = 黑
white = 白
moves-in-each-figure = 每谱手数
print = 打印
download-as-svg = 下载 SVG
limit-figures-rest-record = 最多 { $max_figures } 谱，其余部分已省略。
diagram = 棋图
subject = 内容
this-position = 当前局面
whole-game = 整局
sgf-source = SGF 源文本

## editor/continuations

no-game-has-part = 没有棋谱{ $filters }出现过这个局部。取消选区即可跟随最后一手。
no-game-has-position = 没有棋谱{ $filters }出现过这个局面。
follow-the-last-move = 跟随最后一手
pick-a-point = 选一个点
search-around-next-point = 点击棋盘上的一点，搜索其周边
board-too-large-searched = { $size } 的棋盘太大，无法搜索。
elsewhere = 脱先
from-n-games = 来自 { $games } 局
searching = 正在搜索

## editor/files

splitting-the-file = 正在拆分文件
the-file-is-split = 文件已拆分
new-game = 新建棋谱
board-size-such-as = 棋盘路数，如 19 或 9x13
board-has-1-52 = 棋盘纵横须各为 1 至 52 路
file-name = 文件名
new-file = 新建文件…
untitled-sgf = 未命名.sgf
paste-sgf = 粘贴 SGF…
download-as-sgf = 下载 SGF
split-into-one-file = 拆分为每局一个文件
add-game-library = 将本局加入棋谱库
restore-the-original = 恢复原谱
name-unsaved = { $name }（未保存）
not-stored = 未暂存
downloaded = 已下载
close-name = 关闭 { $name }
open-files = 已打开的文件
file = 文件

## editor/games

move-game-up = 上移第 { $number } 局
move-game-down = 下移第 { $number } 局
delete-game-number = 删除第 { $number } 局
game-on-size = { $size } 对局
show-more-of-the = 显示更多（共 { $total } 局）
add-a-game = 添加一局…

## editor/graph

game-tree = 变化树

## editor/guess

guess-games-moves-from = 从这里开始，点击棋盘猜实战的下一手。
guess-for-black = 猜黑棋
guess-for-white = 猜白棋
guess-for-both = 猜双方
random-game-from-list = 从列表中随机选一局
n-moves-found-at = { $moves } 手中有 { $found_at_once } 手一次猜中，猜错 { $guesses } 次
where-did-play = { $color }棋下在哪里？
next-move-not-yours = 下一手不用你猜。
the-line-ends-here = 棋谱到此结束。
play-on = 继续
was-point-revealed = {" "}实战下在 { $point }，看了答案
was-you-tried = {" "}实战下在 { $point }，你猜的是 { $tried }
move-n = 第 { $number } 手
reveal = 看答案
start-again = 重新开始
another-game = 换一局
stop-guessing = 结束猜棋
misses = 未猜中

## editor/info

black-player = 黑方
black-rank = 黑方段位
result = 结果
white-player = 白方
white-rank = 白方段位
date = 日期
event = 赛事
round = 轮次
place = 地点
komi = 贴目
handicap = 让子
rules = 规则
game-name = 对局名称
time-limit = 用时
source = 来源
annotator = 评注者
copyright = 版权
remove-source = 移除 { $source }
add-a-reference = 添加出处
book-journal-or-site = 书籍、期刊或网站
add-a-reference-ellipsis = 添加出处…
handicaps-stones-not-placed = 未摆上让子：棋盘太小，或位置已被着法占用
about-the-game = 对局信息

## editor

n-captured = {" "}提子 { $captures }
rank-captures-captured = {" "}{ $rank } · 提子 { $captures }
colours-swapped-as-played = 已黑白互换。实战为：{ $facts }
move-editor = 着法：–
tesuji = 手筋
interesting = 趣向
doubtful = 疑问手
bad = 恶手
position = 形势：–
good-for-black = 黑优
good-for-white = 白优
even = 两分
unclear = 形势不明
comment = 评注
quality-of-the-move = 着法评价
judgement-of-the-position = 形势判断
game = 对局
record = 棋谱
details = 详情
detail = 详细内容

## editor/reading

moves-that-are-tried = 试下的着法
trying-n-moves = 已试下 { $moves } 手
return-to-the-game = 返回实战
keep = 保留
add-them-record-as = 作为变化图加入棋谱
original = 原谱
show-game-as-was = 按实战显示，不随棋形旋转或互换黑白
hit-number-hits = 匹配 { $number }/{ $hits }
game-number = 第 { $number } 局
back-to-search = ‹ 搜索

## editor/review

play-the-usual-sequel = 摆出常见后续
go-to-move-review = 跳到第 { $number } 手
move-is-unusual = 第 { $number } 手是罕见着法。
move-on-thin-evidence = 第 { $number } 手，可参考的棋谱较少。
move-number-review = 第 { $number } 手。
no-game-has-even = 即使只看最邻近的棋子，也没有棋谱与这个局面相同。
review-moves-as-they = 复盘只针对实战着法。
no-move-unusual-as = 在参考棋谱足够的局面中，没有发现罕见着法。
too-few-games-share = 局面相同的棋谱太少，无法判断。请添加棋谱，或去掉筛选条件。
most-learn-from-unusual = { $all } 手罕见着法中最值得研究的
write-into-the-record = 写入棋谱
as-comments-and-variations = 写成评注和变化图
region-color-point-at = { $region }：第 { $number } 手，{ $color } { $point }
after-n-games = 此前有 { $games } 局相同
where-left-well-known = 从哪里脱离常见下法
where-left-your-repertoire = 从哪里脱离你的套路库
choose-its-games = 选择参考棋谱
all-games = 全部棋谱
count-my-own-games = 也统计我的对局
whose-moves = 看哪一方
both-sides = 双方
blacks-moves = 黑方着法
whites-moves = 白方着法
my-habits = 我的习惯
games-count-as-evidence = 用作参考的棋谱
open-game-see-here = 打开一局棋谱，就能在这里看到每一手之后别人是怎么下的。
reviewing = 正在复盘
go-on-with-review = 继续复盘

## editor/review/timeline

how-well-each-move = 每一手的常见程度
others-played-it = 有人下过
none-did = 没人下过
unusual = 罕见
earlier-unusual-move = 上一处罕见着法
later-unusual-move = 下一处罕见着法

## editor/review/writing

unusual-sentence = 罕见着法。{ $sentence }
the-usual-sequel = 常见后续。
record-has-review-already = 棋谱中已有这次复盘的内容
wrote-n-moves-into = 已将 { $moves } 手罕见着法写入棋谱
record-has-changed-since = 棋谱之后又有改动，请在它的打谱页面中撤销

## editor/tools

label = 标注
text = 文字
drag-from-one-corner = 从选区的一角拖到对角
drop-the-rectangle = 取消选区
choose-a-rectangle = 框选
pass = 停一手
stop-playing = 停止播放
steps = 前进后退
go = 跳转
erase-mark-or-stone = 擦除标记或棋子
triangle = 三角
square = 方块
circle = 圆圈
cross = 叉号
letters = 字母
numbers = 数字
any-label = 自定义标注
tools = 工具
play-moves = 落子
play-moves-press-again = 落子。再按一次换另一方下
set-up-black-stones = 摆黑子
set-up-white-stones = 摆白子
edit = 编辑

## events

open = 打开
only-n-games-listed = 仅列出 { $games } 局，可用筛选缩小范围。
scores-count-only-games = 比分只统计符合筛选条件的对局。
edition = 届次
no-game-event-in = 棋谱库中没有该赛事符合筛选条件的对局。
choose-event-see-editions = 选择一项赛事，查看各届、各轮和番棋。
find-an-event = 查找赛事

## exporting

png = PNG
svg = SVG
senseis-library = Sensei’s Library
forum = 论坛
ascii = ASCII
copied = 已复制
text-to-export = 要导出的文本
copy = 复制
preview = 预览
the-diagram = 棋图
format = 格式

## filters/binding

filters = 筛选
known-play = 参考棋谱
first-group = 第一组
second-group = 第二组

## filters/criteria

yes = 是
no = 否
player = 棋手
players-result = 该棋手胜负
won = 胜
lost = 负
count-the-moves-of = 统计谁的着法
only-this-player = 仅该棋手
only-the-opponent = 仅对手
opponent = 对手
from = 起始日期
like-2016-03-09-or = 2016-03-09 或 2016-2020
until = 截止日期
collection = 棋谱集
both-ranks-at-least = 双方段位不低于
like-5k-3d-or-1p = 5k、3d 或 1p
both-ranks-at-most = 双方段位不高于
tags = 标签
winner = 胜方
a-draw = 和棋
r-w-0-5 = +R、W+0.5 或 Draw
even-with-komi = 分先有贴目
like-0-for-none = 0 表示无
duplicate = 重复棋谱
published-commentary = 书刊解说
comments-in-the-file = 文件含评注
dictionaries-and-problems = 辞典与习题
count-too = 一并统计
only-these = 只看这些
not-even-listed = 完全不列出
signature = 特征码
e-g-efca-hd = 如 efca??hd
text-anywhere = 全文包含
e-g-re-w = 如 RE[W
case-and-accents = 大小写与变音符号
must-match = 须一致
is-no-value-for = “{ $text }”不是“{ $label }”的有效值
not-date-such-as = “{ $text }”不是有效日期，请写成 2016-03-09、2016-03 或 2016 的形式
not-rank-such-as = “{ $text }”不是有效段位，请写成 5k、3d 或 1p 的形式

## filters

without-n-records-being = 排除正在研究的 { $records } 局
only-n-games = 仅选定的 { $games } 局
without-the-games-of = 排除 { $without_players } 的对局
without-pattern-n-stones = 不含某棋形（{ $stones } 子）
with-pattern-n-stones = 含某棋形（{ $stones } 子）
name-a-player-first = 请先指定棋手
remove-text = 移除 { $text }
ignored = 忽略
not-counted = 不统计
any = 不限
e-g-ko-not = 如 ko and not seen
done = 完成
find-game-by-moves = 按着法找棋谱…
remove-all-filters = 清除全部筛选
earlier-filters = 上一组筛选
later-filters = 下一组筛选
only-this-players-moves = 只看该棋手的着法

## filters/signature

find-game-by-moves-signature = 按着法找棋谱
show-n-games = 显示 { $games } 局
show-the-games = 显示棋谱
click-where-these-moves = 点出这几手的位置，棋盘方向不限，通常两三手就够。点击棋子可将其拿掉。
does-your-figure-show = 手头的棋谱上没有这几手？可以在搜索棋盘上摆出一个局部，再框选它。
clear = 清除

## handout

diagram-number = 图 { $number }
note-on-diagram = 图 { $number } 的说明
move-diagram-up = 上移图 { $number }
move-diagram-down = 下移图 { $number }
remove-diagram-number = 移除图 { $number }
tick-in-handout-beside = 在主要变化旁勾选“加入讲义”，可以选自一个或多个棋形。
title = 标题
introduction = 前言
empty-the-handout = 清空讲义
handout = 讲义
save-as-sgf = 保存为 SGF
parts = 步骤
order-and-notes = 顺序与说明
print-or-save = 打印或保存
senseis-markup = Sensei’s 代码
handout-ellipsis = 讲义…

## help

andries-brouwers-archive-at = Andries Brouwer 在 CWI 的棋谱存档
help-and-keys = 帮助与快捷键
add-folder-archive-or = 添加文件夹、压缩包或棋谱文件。它们只保存在这个浏览器中，不会上传。
you-can-drop-them = 拖到页面任意位置即可。
place-stones-search-draw = 摆上棋子即可搜索。框选后只搜索该局部：根据选区挨着哪些边线，会在四个角、各条边或中腹任意位置查找。触屏操作时，请先点框选工具。
right-click-erases-shift = 右键擦除，按住 Shift 点击可放置通配符。打谱时，按住 Shift 点击可跳到下在该点的那一手。
in-game-list-37 = 棋谱列表中，37 A ⇄ 表示在第 37 手匹配，后续下在 A 位，且黑白互换。★ 表示有书刊解说，“ 表示有评注，= 表示重复，✎ 表示已修改，# 表示有标签。
where-no-game-has = 没有棋谱与全盘局面相同时，会搜索最后一手周边的阴影区域。复盘就是对一局棋的每一手都这样搜索。
in-game-your-moves = 在棋谱中落子只是试下，按“保留”或“编辑棋谱”后才会写入。
paste-sgf-open-or = 粘贴 SGF 即可打开，粘贴 Sensei’s Library 的棋图即可搜索。
tab-board-use-by = 按 Tab 移到棋盘后可用键盘操作：方向键移动，Enter 落子，Shift 加方向键框选。
search = 搜索
editor = 打谱
katachi-free-software-under = Katachi 是采用 MIT 许可证的自由软件，其搜索方式和书刊解说目录源自 Ulrich Görtz 的 Kombilo。
free-professional-games = 免费职业棋谱：

## index

names = 名称
no-game-has-such = 没有棋谱含有这个名称。
page = 页面

## lesson

you-passed = 你停了一手。
color-passed = { $color }棋停了一手。
you-played-elsewhere = 你脱先下在 { $point }。
color-played-point-elsewhere = { $color }棋脱先下在 { $point }。
you-played-point = 你下在 { $point }。
color-played-point = { $color }棋下在 { $point }。
move-marked-with-triangle = 实战着法（三角标记）与别人的选择
n-games-with = 下 { $point } 的 { $games } 局
all-n-games = 全部 { $games } 局
lesson-both = 出现这个{ $scope ->
        [shape] 棋形
       *[position] 局面
    }的 { $games } 局中，{ $count } 局下在 { $point }，{ $own_count } 局下在 { $own_point }。
lesson-other = 出现这个{ $scope ->
        [shape] 棋形
       *[position] 局面
    }的 { $games } 局中，{ $count } 局下在 { $point }。
lesson-same = 出现这个{ $scope ->
        [shape] 棋形
       *[position] 局面
    }的 { $games } 局中，{ $count } 局也是这样下的。
lesson-none = 出现这个{ $scope ->
        [shape] 棋形
       *[position] 局面
    }的 { $games } 局中，没有一局的着法能下在当前局面。

## mod

katachi-has-hit-fault = Katachi 出错了。请刷新页面，你的棋谱和修改都已保存。（{ $panic }）

## offers

add = 添加
resume = 继续
on-its-way = 正在获取
in-your-library = 已在棋谱库中
games-from-this-site = 本站棋谱

## overlays

close = 关闭

## paste

pasted-sgf = 粘贴的棋谱.sgf
what-was-pasted-neither = 粘贴的内容既不是 SGF，也不是 Sensei’s Library 的棋图
paste-sgf-or-diagram = 粘贴 SGF 或棋图
text-to-read = 要读取的文本
read-it = 读取

## players

no-game-has-player = 棋谱中没有名为“{ $spelling }”的棋手
players-name-already = 这已经是该棋手的名字
games-now-count-as = { $spelling } 的对局现已归入 { $name } 名下
of-moves-here = 占此处着法的 { $share }
share-of-games = 占对局的 { $share }
share-for-everyone = 全体棋手为 { $share }
n-games-won-lost = { $year } 年：{ $games } 局，{ $won } 胜 { $lost } 负
by-year = 历年战绩
solid-part-was-won = {" "}{ $first } 至 { $last } 年，实心部分为胜局
separate-spelling = 取消合并 { $spelling }
spellings = 姓名写法
another-spelling-name = 这个名字的其他写法
merge = 合并
with-color = 执{ $color }
games-with-color = 执{ $color }的对局
favourite-openings-with-black = 执黑常用布局
favourite-openings-with-white = 执白常用布局
own-moves-in-corners = 本人的角部着法
opponents-moves-in-corners = 对手的角部着法
opponents = 对手
opponents-in-all = {" "}共 { $opponents } 人
played-players = 局数
name-won = { $name } 胜
show-all-opponents = 显示全部对手
no-game-player-in = 棋谱库中没有该棋手符合筛选条件的对局。
choose-player-see-their = 选择一位棋手，查看战绩、对手和常用布局。
find-a-player = 查找棋手
spellings-found = 有 { $names } 个名字可能是某位棋手的其他写法
spellings-title = 同一棋手，多种写法
spellings-explained = 同一局的两份棋谱，记的必是同样两位棋手。合并不会改动棋谱，也可以在棋手页面取消。
spellings-evidence = { $games } 局相同
spellings-maybe-handle = 可能是网棋账号，或尚有疑问
spellings-merge-one = 将 { $spelling } 合并到 { $name }
spellings-merge-all = 合并没有疑问的 { $names } 个
spellings-merged = 已合并 { $names } 个名字
spellings-none = 同一局的各份棋谱中，没有发现棋手姓名写法不同。
spellings-also = 又作 { $spellings }

## preferences

was-key-for-which = { $key } 原是“{ $label }”的快捷键，该命令现在没有快捷键
show-a-button-for = 显示“{ $label }”按钮
key-for-label = “{ $label }”的快捷键
as-the-system = 跟随系统
light = 浅色
dark = 深色
small = 小
normal = 标准
large = 大
very-large = 特大
fast = 快
slow = 慢
very-slow = 很慢
settings = 设置
theme = 主题
text-size = 字号
autoplay-speed = 自动播放速度
recent-searches-to-keep = 最近搜索保留条数
shaded-stones = 立体棋子
fuzzy-placement = 棋子自然错落
ghost-stone = 落子预览
mark-the-last-move = 标记最后一手
mark-the-next-moves = 标记下一手
move-numbers = 显示手数
upper-case-labels = 标注用大写字母
dim-inside-the-rectangle = 选区内部变暗
tap-twice-record-move = 点两次确认落子
show-continuations-on-board = 在棋盘上显示后续着法
mark-hits-with-swapped = 标出黑白互换的匹配
search-on-every-change = 每次改动后自动搜索
open-games-at-match = 打开棋谱时跳到匹配处
turn-games-like-pattern = 按棋形的方向显示棋谱
open-games-in-new = 在新标签页中打开棋谱
keys-and-buttons = 快捷键与按钮
click-key-press-another = 点击一个快捷键，再按下新的按键。按 Backspace 可将其清除。
command = 命令
key = 快捷键
button = 按钮
restore-the-defaults = 恢复默认
language = 语言
language-of-browser = 跟随浏览器
translations-note = 译文由 AI 模型撰写。如需更正，请参阅 Katachi 源代码中的 docs/languages.md。

## search/chart

share-from-at-most = { $first } 至 { $last } 年的占比，最高 { $share }

## search/compare

neither-group-has-continuation = 两组棋谱中都没有这个棋形的后续着法。
name-color-at-point = { $name }，{ $color } { $point }：{ $share }
first = 第一组
second = 第二组
differences = 差异
in-percentage-points = 单位：百分点
change = 增减
before-and-since-2016 = 对比 2016 年前后
everyone-against-current-filters = 对比全部棋谱与当前筛选
groups-have-filters-their = 两组各有自己的筛选条件。上方的筛选用于棋谱列表。
comparing = 正在对比

## search/grow

growing-the-tree = 正在生成变化树
no-continuation-was-played = 没有后续着法出现过 { $min_hits } 次，请调低最少匹配数
tree-stones-sgf = 变化树{ $stones }.sgf
open-in-editor = 已在打谱页面打开 { $name }
follow-continuations-pattern-in = 把这个棋形在这些棋谱中的后续着法整理成变化树，可以浏览、打印或保存为 SGF。
minimum-hits = 最少匹配数
branches = 分支数
depth = 深度
grow-the-tree = 生成变化树

## search/history

none-these-games-has = 这些棋谱都没有日期，无法显示趋势。
pattern = 棋形
charts-leave-out-n = 图表未计入 { $year } 年以前的 { $games } 局。
share-all-games-have = 含此棋形的棋谱占全部棋谱的比例
share-those-games-with = 其中各后续着法的比例
first-played = 最早出现
last-played = 最近出现
all-years = 全部年份
before-2016 = 2016 年以前
since-2016 = 2016 年起
or-drag-over-chart = 或在图表上拖选

## search/lines

rising = 日渐流行
gone-out-of-use = 已不流行
strong = 高手
typical = 典型
recent = 近期
black-won-share = {" "}黑棋胜率 { $share }。
also-reached-in-n = 另有 { $orders } 种次序可下成此形
model-games = 实战范例
in-the-handout = 加入讲义
too-few-games-go = 从这个棋形继续下的棋谱太少，无法列出主要变化。
following-the-main-lines = 正在整理主要变化

## search/list/columns

move-count = 手数
sort-by-name = 按{ $name }排序
hits = 匹配
sort-games-by = 棋谱排序
descending = 降序

## search/list

gave-n-games-tag = 已为 { $games } 局添加标签“{ $tag }”
took-tag-off-n = 已移除 { $games } 局的标签“{ $tag }”
tag-n-games = 为 { $games } 局添加标签
take-tag-off-n = 移除 { $games } 局的标签
tag-these-games = 为这些棋谱添加标签
take-tag-off-these = 移除这些棋谱的标签
tag = 标签
guess-moves-random-game = 随机选一局猜棋
exporting = 正在导出
exported-file-name = 已导出 { $file_name }
zip-files-as-imported = 原始文件的 zip 压缩包
zip-sgf-files-in = UTF-8 编码 SGF 的 zip 压缩包
one-sgf-collection = 合为一个 SGF 文件
columns = 显示列
export = 导出

## search/list/preview

komi-n = 贴 { $komi } 目
handicap-n = 让 { $handicap } 子
too-large-searched = { $size } 的棋盘太大，无法搜索
the-final-position = 终局局面
what-followed-the-hit = 匹配之后的实战进行
remove-the-tag = 移除标签 { $tag }
tag-this-game = 为本局添加标签
selected-game = 所选棋谱
about-it = 对局信息
commentary-in-references = ★ 解说见 { $references }
edit-info = 编辑信息
tag-ellipsis = 加标签…
collection-file-signature = { $collection } › { $file } · 特征码 { $signature }
close-the-preview = 关闭预览

## search/list/row

then-color-at-point = ，随后{ $color }下在 { $point }
with-n-differences = ，有 { $differences } 处不同
open-at-move = 打开第 { $number } 手{ $differs }{ $then }{ $swapped }
has-a-published-commentary = 有书刊解说
has-comments = 有评注
duplicate-counted-once-in = 重复棋谱：搜索时只统计一次
edited-row = 已修改
tagged-row = 有标签
hit-swapped = ，黑白互换

## search

n-without-copies = {" "}去重后 { $copies } 局
with-colours-swapped = { $swapped } 处黑白互换
hits-exact = { $hits } 处完全一致
with-n-differences-search = { $hits } 处相差 { $differences } 子
found-in-ms = 用时 { $time } 毫秒
wins = 胜率
search-within-these-games = 在这些棋谱中搜索
games-without-this-pattern = 不含此棋形的棋谱
copy-link-search = 复制搜索链接
diagram-and-statistics = 棋图与统计…
save-this-search = 收藏此搜索…
paste-a-diagram = 粘贴棋图…
compare-two-groups-games = 对比两组棋谱
open-the-whole-tree = 打开完整变化树
how-pattern-was-reached = 此棋形的形成次序
saved-searches = 收藏的搜索
recent-searches = 最近搜索
double-click-board-or = 双击棋盘，或：
results = 搜索结果
more = 更多
answers = 结果分类
answer = 结果内容

## search/moves

frequency = 次数
win-rate = 胜率
earliest-use = 最早出现
latest-use = 最近出现
sort-by = 排序
these-moves-from-n = 这些着法取自以 { $size } 空棋盘开局的 { $games } 局棋谱。
library-has-no-collection = 棋谱库中没有名为“{ $name }”的棋谱集。
collection-switched-off = 棋谱集“{ $name }”已停用。
remove-this-filter = 去掉此筛选条件
there-no-games-search = 没有可搜索的棋谱。请添加棋谱，或启用一个棋谱集。
none-these-games-starts = 这些棋谱都不是从这种空棋盘开始的。
no-game-passes-filters = 没有符合筛选条件的棋谱。
no-game-passes-filters-has = 符合筛选条件的棋谱中没有这个棋形。请去掉一个条件，或退回一子。
no-game-has-these = 没有棋谱出现过这样的周边配置。
no-game-has-whole = 没有棋谱与全盘局面相同。可以搜索某一点的周边，或在棋盘上框选。
no-game-has-pattern = 没有棋谱出现过这个棋形。试试缩小选区，或使用通配符。
search-this-corner = 搜索这个角
search-around-point = 搜索 { $point } 周边
see-what-other-colour = 看看脱先后对方在这里怎么下
these-games-have-no = 这些棋谱的盘上没有其他棋子。
show-all-total = 显示全部 { $total } 个

## search/recent

restore-the-search-with = 恢复搜索：{ $stones } { $filters }
pin = 置顶
delete = 删除
your-searches-will-appear = 搜索记录会显示在这里。摆一颗棋子试试吧。

## search/report

diagram-and-statistics-report = 棋图与统计
list-the-first-games = 列出前 { $max_games } 局
list-the-games = 列出棋谱
only-the-board = 仅棋盘
all-continuations-not-ten = 全部后续着法（不限十个）

## search/saved

link-must-start-with = 链接须以 http:// 或 https:// 开头
name-is-saved = 已收藏“{ $name }”
show = 查看
folder = 文件夹
joseki-pincers = 定式/夹击
note = 备注
link = 链接
save = 保存
mine = 我的
edit-name = 编辑 { $name }
delete-name = 删除 { $name }
past-limit-mb-for = { $file } 超过了收藏文件 { $max_file } MB 的上限
these-searches-cannot-imported = 无法导入这些搜索（{ $detail }）
added-n-searches = 已添加 { $searches } 条收藏的搜索
save-the-current-search = 收藏当前搜索…
import-searches = 导入收藏
export-searches = 导出收藏

## search/tools

either = 不限
more-tools = 更多工具
fixed-colour = 固定黑白
make-automatic = 改为自动
fixed-anchor = 固定位置
search-variations-too = 也搜索变化图
moves-from-here-in = 此后着法须按此次序
who-plays-next = 轮到谁下
stones-that-may-differ = 允许相差的子数
none = 无
move-limit = 手数上限
fixed-colour-text = 固定黑白
either-colour = 黑白不限
fixed-anchor-text = 固定位置
variations = 含变化图
in-order = 按次序
color-next = { $color }先
by-move-limit = { $limit } 手以内
exact-as-variations-sequences = 精确匹配（搜索变化图或次序时必须如此）
exact-until-there-more = 棋子较少，暂用精确匹配
up-to-n-differences = 最多相差 { $differences } 子
board-size = 棋盘路数
play-in-turn = 交替落子
press-again-change-whose = { $hint }。再按一次换另一方下
options = 选项

## search/ways

set-up-pattern-games = 摆出实战中出现过的棋形，就能在这里看到它是按什么次序下成的。
the-moves-in-order = 着法次序
with-capture-from-outside = 有来自选区外的提子
following-the-games = 正在梳理棋谱

## search/welcome

try-name = 试试{ $name }
examples = 示例
until-then-you-searching = 在此之前，搜索的是本站的 { $games } 局棋谱。
until-then-you-searching-n = 在此之前，搜索的是 GNU Go 下的 { $games } 局棋，这个程序棋力较弱。真人棋谱可在这里免费获取：{" "}
these-are-sample-games = 这些是示例棋谱。
put-stones-on-board = 在棋盘上摆几颗棋子，看看实战中接下来怎么下、谁赢了。
add-some-games-search = 添加棋谱后，就会在其中进行这次搜索。
or-add-your-own = 也可以添加自己的棋谱。
add-your-games = 添加你的棋谱。
you-can-drop-folder = 把文件夹或压缩包拖到本页任意位置即可。
they-never-leave-device = 棋谱只保存在本机，不会上传。

## shell

not-loaded = 未加载
loading = 加载中…
no-games-yet = 暂无棋谱
screens = 页面导航
screen = 当前页面
menu = 菜单
library = 棋谱库
open-game = 打开棋谱
add-games = 添加棋谱
new-version-katachi-ready = Katachi 新版本已就绪
reload = 刷新
katachi-will-reload-when = Katachi 将在当前任务完成后刷新
katachi-working-in-memory = Katachi 正在内存中运行：现在添加的内容，关闭此标签页后就会丢失。
your-library-being-updated = 正在更新棋谱库以适配此版本的 Katachi，只需进行一次。
updating-the-library = 正在更新棋谱库
drop-one-game-open = 拖入一局即打开，拖入多局则添加
drop-add-these-games = 松开即可添加这些棋谱

## similar

the-whole-board = 全盘
around-point = { $point } 周边
surroundings = 周边范围
narrower = 缩小
wider = 扩大
n-games-with-up = { $games } 局最多相差 { $differences } 子
near-matches = 近似匹配：

## state/address

link-broken-names-no = 链接无效：没有指明棋谱

## state/command

do-start = 回到开头
do-skip-back = 上一个分支点
do-ten-moves-earlier = 后退十手
do-back = 后退
do-forward = 前进
do-ten-moves-later = 前进十手
do-skip-forward = 下一个分支点
do-end = 跳到末尾
do-previous-variation = 上一个变化图
do-next-variation = 下一个变化图
do-previous-sibling = 本手的上一种下法
do-next-sibling = 本手的下一种下法
do-beginning-of-this-variation = 本变化图开头
do-end-of-this-variation = 本变化图末尾
do-end-variation-before = 上一个变化图末尾
do-end-variation-after = 下一个变化图末尾
do-go-to-move-number = 跳到指定手数
do-go-move-on-point = 跳到下在某点的一手
do-remember-this-node = 记住此节点
do-return-remembered-node = 回到记住的节点
do-autoplay = 自动播放
do-undo = 撤销
do-redo = 重做
do-pass = 停一手
do-let-other-colour-play = 换另一方下
do-delete-this-node = 删除此节点
do-delete-this-variation = 删除此变化图
do-make-main-line = 设为主线
do-cut-branch = 剪切分支
do-copy-branch = 复制分支
do-paste-branch = 粘贴分支
do-mirror-left-and-right = 左右翻转
do-mirror-top-and-bottom = 上下翻转
do-rotate-clockwise = 顺时针旋转
do-swap-colours = 黑白互换
do-edit-game = 编辑棋谱
do-previous-hit = 上一处匹配
do-next-hit = 下一处匹配
do-previous-game = 上一局
do-next-game = 下一局
do-save = 保存
do-diagram = 棋图
do-view-only = 只读
do-search-this-position = 搜索此局面
do-return-to-search = 返回搜索
do-play-in-turn = 交替落子
do-black-stones = 黑子
do-white-stones = 白子
do-erase = 擦除
do-anything = 任意
do-black-or-empty = 黑子或空点
do-white-or-empty = 白子或空点
do-choose-a-rectangle = 框选
do-search-around-a-point = 搜索某点周边
do-whole-board = 全盘
do-change-whose-turn = 换另一方下
do-undo-last-change = 撤销上一步
do-redo-last-change = 重做上一步
do-clear-the-board = 清空棋盘
do-reset-pattern-and-filters = 重置棋形和筛选
do-search-now = 立即搜索

## state/discarding

closed-without-saving = 已关闭 { $name }，未保存
closed-name = 已关闭 { $name }
stays-open-since-could = { $name } 无法放入“最近删除”，因此没有关闭（{ $cause }）
close-it-for-good = 仍然关闭，不保留
file-game-number-sgf = { $file } 第{ $number }局.sgf
game-deleted = 棋谱已删除
game-stays-since-could = 该棋谱无法放入“最近删除”，因此没有删除（{ $cause }）

## state/document

my-version-sgf = { $stem }（我的版本）.sgf

## state/documents

could-not-stored-save = 无法暂存 { $name }（{ $cause }）。离开前请先保存
read-as-which-import = 已按导入设置指定的 { $encoding } 读取

## state/drafts

some-unchanged-games-unsaved = 未保存的文件中，部分未修改的棋谱已丢失；修改过的棋谱已打开

## state/editing

review = 复盘
info = 信息
guess = 猜棋
games-in-file = 文件内棋谱
for-editing-board-turned = 为便于编辑，棋盘已转回实战的方向
nothing-can-edited-in = 只读或猜棋时不能编辑
keep-moves-you-trying = 请先保留试下的着法，或返回实战
this-node-is-remembered = 已记住此节点
no-node-has-been = 本局还没有记住的节点
go-first-node-branch = 请先跳到分支的第一个节点
branch-copied = 已复制分支
branch-has-move-where = 该分支有一手下在已有棋子的位置
copy-branch-from-board = 请先从相同路数的棋盘复制一个分支

## state/engine

part-katachi-keeps-stopping = Katachi 的某个组件反复停止运行
katachi-could-not-load = Katachi 的某个组件加载失败
your-stored-games-safe = { $trouble }（{ $cause }）。已保存的棋谱不受影响，请刷新页面重试。
engine-stopped-has-been = 引擎意外停止（{ $cause }），现已重启。已保存的棋谱不受影响。

## state/guessing

librarys-games-do-not = 棋谱库中没有这个棋形。
list-has-no-games = 列表中没有棋谱，请添加棋谱或更改搜索条件
right-mirror-image = { $name } 猜对了：它与 { $point } 对称。
name-is-right = { $name } 猜对了。
not-move-inside-frame = 不是 { $name }，这一手在框内。
library-chose = 在{ $scope ->
        [shape] 这个局部棋形
        [area] 这个区域
       *[position] 这个局面
    }中，棋谱库的 { $all } 次实战有 { $chosen } 次这样下（{ $share }）。

## state/handout

took-line-note-out = 已从讲义中移除该变化及其说明
handout-sgf = 讲义.sgf
the-handout-is-empty = 讲义已清空

## state/importing

title-and-sources-more = { $title } 及另外 { $sources } 项
waiting-to-read = 等待读取 { $name }
restoring-the-backup = 正在恢复备份
reading-title = 正在读取 { $title }
that-folder-is-empty = 该文件夹是空的
reading = 正在读取
stopped-add-again-go = 已停止，重新添加即可继续
stopped-drop-same-files = 已停止，重新拖入相同的文件即可继续

## state/library_games

game-open-already-with = 这局棋谱已经打开，且有未保存的修改
saved-in-library-other = 已保存到棋谱库。另一版本已放入“最近删除”
saved-in-library-original = 已保存到棋谱库。可在“文件”菜单中恢复原谱
was-not-saved-has = { $name } 未保存：打开之后，棋谱库中的版本有了改动
save-anyway = 仍然保存
open-the-other-version = 打开另一版本
was-not-saved-no = { $name } 未保存：它已不在棋谱库中，或所在棋谱集已停用
add-library = 加入棋谱库
updated-in-the-library = 已在棋谱库中更新
my-games = 我的棋谱
game-in-library-now = 本局已加入棋谱库
stem-edited-sgf = { $stem }（已修改）.sgf
the-original-is-restored = 已恢复原谱
keep-edited-game-as = 将修改过的棋谱留作文件
this-is-the-original = 这就是原谱

## state/navigation

repertoire = 套路库
habits = 习惯
saved = 收藏
study = 学习
players = 棋手
events = 赛事

## state/notices

undo = 撤销

## state/offers

size-of-other-size = { $size } / { $other_size }
connection-cut-at-download = 下载到 { $so_far } 时连接中断，恢复后会自动继续
downloading-name-so-far = 正在下载 { $name }：{ $so_far }
has-been-updated-on = 本站的“{ $name }”有更新（{ $size }）

## state/practising

play-marked-move-position = 请下在标记处。这个局面之后还会再练。
not-play-marked-move = 不是 { $name }。请下在标记处。这个局面之后还会再练。
known-move-played-n = { $name } 也是一种下法，出现过 { $times } 次（{ $share }），但不是你准备的那一手。请再试一次。

## state/repertoire

repertoire-sgf = 套路库.sgf
your-repertoire-has-these = 套路库中已有这些着法
added-n-moves-your = 已将 { $moves } 手加入套路库
removed-n-moves-from = 已从套路库移除 { $moves } 手

## state/reviewing

found-n-habits-they = 发现 { $habits } 个习惯，可在“学习 › 习惯”中查看
going-through-your-games = 正在分析你的对局

## state/saved_searches

stays-since-could-not = “{ $name }”无法放入“最近删除”，因此没有删除（{ $cause }）
deleted-name = 已删除“{ $name }”

## state/searching

moves = 着法
history = 趋势
lines = 变化

## state/work

doing-was-stopped = 任务已停止（{ $doing }）

## study/adding

the-moves-to-add = 要加入的着法
as-black = 执黑
as-white = 执白
as-both = 黑白双方
where-it-holds = 适用范围
for-any-corner = 任意角部
for-the-whole-board = 全盘
add-to-my-repertoire = 加入套路库
play-moves-you-want = 请先摆出要加入的着法。
remove-its-last-move = 移除最后一手
add-to-my-repertoire-ellipsis = 加入套路库…
in-my-repertoire = 已在套路库中

## study/checks

position-with-move-marked = 局面图，已标出该着法
plays-in-games-here = 此时有 { $share } 的对局中{ $color }棋下在 { $point }。
covers-every-common-answer = 棋谱库中的常见应手都已涵盖。
looking-for-answers = 正在查找应手
you-played-where-your = 你下在 { $point }，而套路库中是 { $expected }。
your-opponent-played-where = 对手下在 { $point }，而你准备应对的是 { $expected }。
say-under-habits-which = 请先在“习惯”中填写你用的名字。
none-your-games-leaves = 你的对局都没有脱离套路库。

## study/habits

the-usual-sequel-habits = 常见后续
in-n-games-yours = 在你的 { $games } 局中出现
usual-sequel = 常见后续
say-which-names-yours = 填写你用的名字，看看哪些着法你反复在下，别人却很少下。
games-names-or-filters = 上次分析之后，棋谱、名字或筛选条件有了改动。
no-rare-move-recurs = 在参考棋谱足够的局面中，没有发现你反复下的罕见着法。
rank-my-habits = 分析我的习惯
all-games-of-others = 其他人的全部对局

## study/names

games-now-count-as-yours = { $name } 的对局现在算作你的对局
games-no-longer-count = { $name } 的对局不再算作你的对局
i-am-name = 我是 { $name }
reviews-then-about-your = 此后复盘只看你的着法，你的对局也不再用作参考
no-game-has-player-named = 棋谱中没有名为“{ $text }”的棋手
i-am-not = 我不是 { $name }
name-you-play-under = 你下棋用的名字

## study/practice

your-opponent-plays-elsewhere = 对手脱先了。轮到你下。
your-move = 轮到你下。
was-all-for-today = 今天的练习完成了。
all-due-in-line = 这个变化中该练的都练完了。
finish = 结束
next-line = 下一个变化
show-me = 看答案
position-practice = 局面
practice = 练习
n-positions-left = {" "}还剩 { $positions } 个局面
remove-this-move = 移除这一手
take-out-my-repertoire = 从套路库中移除

## study/repertoire

import-a-repertoire = 导入套路库
none-moves-keeps-one = 其中没有只在一个角部进行的着法
past-limit-nodes-for = { $file } 超过了套路库 { $max_nodes } 个节点的上限
how-it-begins = 开头几手
open-tree-place = 打开变化树 { $place }
remove-tree-place = 移除变化树 { $place }
press-add-my-repertoire = 在搜索结果、主要变化或复盘的着法下方点击“加入套路库”，就可以在这里练习。
nothing-due-until-tomorrow = 今天没有待练局面，明天再来
practise-ahead = 提前练习
nothing-due-for-n = { $days } 天后才有待练局面
n-positions-due-today = 今天有 { $positions } 个待练局面
practise = 开始练习
due = 待练
these-first-n-trees = 共 { $trees } 棵变化树，仅显示前 { $shown } 棵。
common-answers-does-not = 尚未涵盖的常见应手
where-my-games-left = 我的实战从哪里脱离套路库
my-repertoire = 我的套路库
import-sgf = 导入 SGF
export-sgf = 导出 SGF

## widgets/field

suggestions = 建议

## widgets/meters

no-result = 无结果
won-n-games-95 = { $games } 局中胜 { $won } 局；95% 置信区间为 { $share } 至 { $other_share }
of-games = {" "}共 { $games } 局

## Diagrams, reports and records. These arguments are text, so they cannot select a variant

phrase-black = 黑
phrase-white = 白
phrase-whole-board = 全盘
phrase-upper-left = 左上角
phrase-upper-right = 右上角
phrase-lower-left = 左下角
phrase-lower-right = 右下角
phrase-figure = 第 { $number } 谱
phrase-diagram = 图 { $number }
phrase-variation = 变化图 { $number }（第 { $move } 手起）
phrase-continued = { $title }（续）
phrase-plays = 第 { $number } 手为{ $color }棋
phrase-pass = { $number } 停一手
phrase-elsewhere = { $number } 脱先
phrase-at = { $number } = { $place }
phrase-pattern = 棋形
phrase-continuations = 后续着法
phrase-hits = { $games } 局中有 { $hits } 处匹配，其中 { $swapped } 处黑白互换
phrase-hits-in = { $collection } 中有 { $hits } 处匹配
phrase-rate = { $share }（共 { $games } 局）
phrase-undecided = 没有分出胜负的对局
phrase-both-won = 黑胜 { $black }，白胜 { $white }
phrase-continuation = { $color } { $count } 次（胜率 { $won }，脱先后下的占 { $tenuki }）
phrase-tree = 后续着法的变化树
phrase-played = 出现 { $count } 次。
phrase-won = { $games } 局中{ $color }棋胜率 { $rate }%（{ $low }% 至 { $high }%）。
phrase-reached = 有 { $games } 局下成这个局面。
phrase-transposes = 还原为 { $moves }。
phrase-transposes-to-start = 还原为起始局面。
phrase-example = 实战例：{ $game }（{ $file }）
phrase-tree-limit = 变化树已达 { $limit } 个局面的上限。
phrase-repertoire = 执{ $color }套路库
phrase-match = 番棋
phrase-round = 第 { $number } 轮
phrase-starter-games = 示例棋谱
phrase-recovered-games = 找回的棋谱

## Errors and import messages. The page adds a capital and a full stop

error-stopped = 操作已停止
error-outdated = 棋谱库刚有改动，请重试
error-disk-full = 浏览器无法再存入数据，很可能是磁盘已满
error-storage = 浏览器存储出错（{ $detail }）
error-no-storage = 此浏览器不允许本页使用 IndexedDB
error-newer-library = 已保存的棋谱库来自较新版本的 Katachi，因此未作改动。请刷新页面以更新
error-newer-backup = 此备份来自较新版本的 Katachi，请刷新页面以更新
error-damaged-manifest = 已保存棋谱的目录已损坏（{ $detail }），因此未改动这些棋谱
error-damaged-backup = 这不是完整的 Katachi 备份（{ $detail }）
error-backup-too-large = 超过 1 GB 的备份只能以 zip 或文件夹的形式读取，请解压后拖入文件夹
error-damaged-files = 某个棋谱文件的副本已损坏，重新拖入它所在的文件夹或压缩包即可修复
error-out-of-memory = 本机内存装不下更多棋谱，请停用一个棋谱集后重新拖入文件
error-no-such-game = 该棋谱不在棋谱库中，或所在棋谱集已停用
error-no-such-collection = 该棋谱集已被移除
error-not-in-bin = 该内容已不再保留
error-nameless-collection = 棋谱集的名称不能为空
error-saved-meanwhile = 打开之后，棋谱库中的这局棋谱有了改动
error-starter-games = 示例棋谱不能修改，请添加自己的棋谱
error-bundled-reference = 此出处是 Katachi 自带的，可在“棋谱集 › 书刊解说”中隐藏该书刊
error-no-folder = 浏览器没有记住该文件夹，请重新拖入
error-import-interrupted = 导入中断，重新拖入文件即可继续
error-file = { $file }：{ $trouble }
error-engine-stopped = 引擎已停止
notice-index-rebuilt = { $games } 局棋谱的索引已过期或损坏，现已根据保存的文件重建
notice-games-lost = 已保存的棋谱中有 { $games } 局损坏，无法读取。重新拖入它们所在的文件夹或压缩包即可找回
notice-notes-damaged = 部分标签、修改或棋谱集设置已损坏，未能载入。棋谱都还在，其余内容可通过恢复备份找回
notice-too-large = 本机内存装不下“{ $collection }”，搜索时不会包含它。请停用其他棋谱集以腾出空间
notice-storage-cleared = 浏览器清除了 Katachi 的数据，棋谱库现在是空的。请恢复备份，或重新拖入棋谱
notice-bin-emptied = 磁盘已满，先前移除的棋谱集已被彻底删除
trouble-repaired = 第 { $line } 行：{ $repair }
trouble-refused = 第 { $line } 行：{ $cause }
trouble-not-searched = 一局 { $size } 的棋谱已列出，但不参与搜索：上限为 { $limit } 路
trouble-too-much-setup = 摆子数量超过 { $limit } 个点的上限
trouble-nested-too-deep = 压缩包嵌套超过 { $limit } 层的上限
trouble-unpacks-too-large = 解压后的大小超过上限：{ $limit } MB 加上自身大小的 { $ratio } 倍
trouble-unknown-archive = 不支持 rar、bzip2 和 xz 压缩包，请解压后拖入文件夹
trouble-needs-password = 需要密码，请解压后拖入文件夹
trouble-unknown-compression = 不支持这种压缩方式（{ $method }），请解压后拖入文件夹
trouble-spoiled = 文件已损坏，其中每局棋谱都可能有误，因此均未添加，请重新获取一份
trouble-breaks-off = 文件已损坏：内容不完整，可能是下载中断所致，只读取了前面的部分
trouble-link = 这只是一个指向 { $target } 的链接
trouble-damaged = 文件已损坏或无法读取（{ $detail }）
trouble-unreadable = 浏览器无法读取（{ $detail }）
trouble-no-game-files = 其中没有棋谱文件（.{ $endings }）
trouble-rejected = 其中 { $games } 局因重复未导入
trouble-removed-meanwhile = 保存的副本在导入期间被移除，请重新拖入
trouble-hidden-from-update = 使用“更新”时，浏览器会隐藏这类名称的文件，请拖入文件夹以重新读取
trouble-missing-from-backup = 备份中缺少此文件
trouble-not-backed-up = { $games } 局损坏的棋谱未包含在备份中
repair-text-outside = 已跳过棋谱之外的文本
repair-stray-characters = 已跳过属性之间的多余字符
repair-missing-opening = 缺少左括号
repair-missing-closing = 缺少右括号
repair-extra-closing = 已跳过多余的右括号
repair-missing-semicolon = 某个节点缺少分号
repair-broken-off = 文件在某个属性中间中断，已保留此前的内容
repair-unescaped-bracket = 未加反斜杠的 ] 已当作文本的一部分
repair-main-line-after-variation = 主线写在了已结束的变化图之后
repair-repeated-property = 某个节点的属性重复，已合并其值
repair-conflicting-values = 某个节点的 { $property } 有两个不同的值，以第一个为准
repair-handicap-supplied = 棋谱注明让 { $stones } 子却没有摆子，已摆在常规位置
repair-commentary-not-read = 部分评注未读取
repair-doubtful-charset = 文件未注明编码，已按 { $encoding } 读取；如果名字是乱码，请试试 GBK、Big5、Shift_JIS 或 EUC-KR 等编码
repair-untidy-point = 已修正坐标“{ $text }”的写法
repair-move-off-board = 着法“{ $text }”不在棋盘上，按停一手处理
repair-setup-off-board = 摆子“{ $text }”不在棋盘上，已忽略
repair-occupied-point = 第 { $number } 手下在已有棋子的位置
repair-odd-game-type = GM[{ $text }] 不对应任何棋类，已按围棋读取
repair-not-go = 已跳过一局非围棋的棋谱（GM[{ $text }]）
repair-bad-size = 已跳过一局棋谱：棋盘路数“{ $text }”不在纵横各 1 至 52 路的范围内
repair-ambiguous-date = 日期“{ $text }”分不清月和日，因此只取年份；请写成“年-月-日”的形式
repair-unreadable-move = 已跳过不是着法的一行：“{ $text }”
repair-wrong-charset = 文本与编码 { $used } 不符，名字乱码多半由此造成；请试试 { $likely } 编码
repair-invalid-bytes = 部分字节在 { $encoding } 编码中无效；如果名字是乱码，请改选其他编码
cause-empty = 文件是空的
cause-web-page = 这是网页，不是棋谱，可能是下载失败了
cause-other-kind = 这是{ $kind }，不是棋谱
cause-no-game = 其中没有找到棋谱
cause-strict = 严格模式下不予导入：{ $repair }
cause-too-large = 文件大小超过 { $limit } MB 的上限
cause-too-many-games = 文件中的棋谱超过 { $limit } 局的上限
cause-too-many-nodes = 某局棋谱超过 { $limit } 个节点的上限
cause-too-deep = 某局棋谱的变化图嵌套超过 { $limit } 层的上限
kind-pdf = PDF 文档
kind-picture = 图片
kind-document = 办公文档
kind-shortcut = 其他文件的快捷方式
filter-signature = “{ $text }”不是特征码：请输入最多六个 SGF 坐标，空缺的用 ?? 代替
filter-tags = “{ $text }”不是有效的标签筛选，写法如：joseki and (ko or not seen)
filter-needs-player = 筛选条件 { $filter } 需要指定棋手
filter-too-many-bases = within 超过 { $limit } 个棋形的上限
query-empty = rows 为空，棋形至少要有一个点
query-ragged = 各行长度不一致：第 { $row } 行有 { $len } 个点，而第一行有 { $width } 个
query-unknown-cell = rows 中含有“{ $text }”，每个点只能是 X O . x o * 之一
query-off-board = { $size } 棋盘的这个位置放不下 { $width }×{ $height } 的棋形
query-board-too-large = size 为 { $size }，但超过 { $limit } 路的棋盘无法搜索
query-sequence-outside = 着法次序中的 { $point } 在棋形的选区之外
query-sequence-too-long = 着法次序超过 { $limit } 手的上限
query-too-many-differences = differences 超过上限 { $limit }
query-differences-with-lines = differences 不能与变化图或着法次序同时使用
query-too-few-stones = differences 为 { $differences } 时，棋形须多于 { $stones } 子
link-too-long = 长度超过 { $limit } 个字符的上限
link-unreadable = 其中的“{ $text }”无法识别
link-off-board = 其中的棋形在 { $size } 棋盘上放不下
paste-no-diagram = 这不是棋图：每行应以 $$ 开头
paste-ragged = 棋图各行长度不一致
paste-unknown-symbol = 棋图中有无法识别的符号“{ $text }”
paste-too-large = 棋图超出了棋盘范围
illegal-off-board = 该点不在棋盘上
illegal-occupied = 这里已有棋子
illegal-suicide = 这里是禁入点
illegal-ko = 打劫时不能立即提回
link-broken = 链接无效：{ $cause }
error-folder-denied = 浏览器不允许读取该文件夹
error-picture-too-large = 图片太大
error-needs-https = 浏览器只允许在 https 页面上复制
error-site-answered = 请求 { $file } 时网站返回 { $status }，请稍后重试
error-language-not-loaded = 无法加载该语言，请检查网络后重试

## Ranks, results and punctuation

rank-kyu = { $level }级
rank-dan = { $level }段
rank-pro = { $level ->
        [0] 职业
        [1] 初段
        [2] 二段
        [3] 三段
        [4] 四段
        [5] 五段
        [6] 六段
        [7] 七段
        [8] 八段
        [9] 九段
       *[other] 职业{ $level }段
    }
result-points = { $winner ->
        [black] 黑胜{ $points }目
       *[white] 白胜{ $points }目
    }
result-half = { $winner ->
        [black] 黑
       *[white] 白
    }胜{ $whole ->
        [0] 半目
       *[other] { $whole }目半
    }
result-resignation = { $winner ->
        [black] 黑中盘胜
       *[white] 白中盘胜
    }
result-time = { $winner ->
        [black] 黑超时胜
       *[white] 白超时胜
    }
result-forfeit = { $winner ->
        [black] 黑判胜
       *[white] 白判胜
    }
result-unknown = { $winner ->
        [black] 黑胜
       *[white] 白胜
    }
result-draw = 和棋
result-void = 无胜负
mark-selected = 选中
mark-territory = 地域
full-stop = 。
between-sentences = {""}
between-clauses = ；
just-now = 刚刚

## Bundled searches. A slash divides folders

bundled-openings = 布局
bundled-shusaku-opening = 秀策流
bundled-shusaku-opening-note = 一、三、五连占三个小目，再小尖。
bundled-nirensei = 二连星
bundled-nirensei-note = 双方各占两个星位。
bundled-sanrensei = 三连星
bundled-sanrensei-note = 在同一条边上连占三个星位。
bundled-low-chinese = 低中国流
bundled-low-chinese-note = 星位加小目，再在两者之间的三路拆边。
bundled-high-chinese = 高中国流
bundled-high-chinese-note = 拆在四路的中国流。
bundled-mini-chinese = 迷你中国流
bundled-mini-chinese-note = 黑棋挂角后，朝小目方向拆边。
bundled-kobayashi-opening = 小林流
bundled-kobayashi-opening-note = 黑棋挂角后，占边上的星位。
bundled-orthodox-opening = 星·无忧角
bundled-orthodox-opening-note = 星位加小飞守角。
bundled-joseki-4-4-point = 定式/星位
bundled-early-3-3-invasion = 开局点三三
bundled-early-3-3-invasion-note = 2016 年以前少见，此后成为常规下法。
bundled-3-3-invasion--knight-s-move = 点三三·小飞
bundled-3-3-invasion--knight-s-move-note = 芈氏飞刀由此开始。
bundled-knight-s-approach = 星位小飞挂
bundled-knight-s-approach-note = 最常见的挂角。
bundled-knight-s-answer-and-slide = 小飞应·飞进角
bundled-knight-s-answer-and-slide-note = 黑棋尖三三守角。
bundled-one-space-low-pincer = 一间低夹
bundled-one-space-low-pincer-note = 白棋多半点角。
bundled-attach-and-extend = 压长定式
bundled-attach-and-extend-note = 让子棋中的常用下法。
bundled-double-approach = 双飞燕
bundled-double-approach-note = 黑棋脱先后形成。
bundled-joseki-3-4-point = 定式/小目
bundled-low-approach = 小目小飞挂
bundled-low-approach-note = 传统的挂角。
bundled-low-approach--one-space-low-pincer = 小飞挂·一间低夹
bundled-low-approach--one-space-low-pincer-note = 最紧的夹击。
bundled-high-approach--attach-and-draw-back = 一间高挂·托退
bundled-high-approach--attach-and-draw-back-note = 一方取角地，一方得边。
bundled-avalanche = 雪崩型
bundled-avalanche-note = 白棋在黑子上方连压。
bundled-magic-sword = 妖刀定式
bundled-magic-sword-note = 对一间高挂的二间高夹。
bundled-joseki-other-corners = 定式/其他占角
bundled-3-3-point--shoulder-hit = 三三·肩冲
bundled-3-3-point--shoulder-hit-note = 白棋把黑棋压在低位。
bundled-taisha = 大斜定式
bundled-taisha-note = 从目外大飞罩。
bundled-shapes = 棋形
bundled-crosscut = 扭十字
bundled-crosscut-note = 扭十字长一方。
bundled-ponnuki = 空提开花
bundled-ponnuki-note = 中腹开花三十目。
bundled-ko = 劫
bundled-ko-note = 不挨着边线的各种劫。
