### 頁面的繁體中文（台灣）文字。本翻譯由語言模型撰寫，修正方式請見 docs/languages.md。
### 小寫的標題是 src/app 之下最先用到這些訊息的模組名稱。

## board/input

board = 棋盤
arrows-move-enter-places = 方向鍵移動，Enter 落子，Delete 清除，Shift 加方向鍵框選範圍。
tap-again-play = 再點一下即可落子

## board/scene

cell-black = 黑子
cell-white = 白子
cell-black-or-empty = 黑子或空點
cell-white-or-empty = 白子或空點
cell-empty = 空點
cell-anything = 任意
continuation-label = 下一手 { $label }
last-move = 最後一手
differs-from-the-pattern = 與棋形不同

## choosers

choose-a-folder = 選擇資料夾
choose-files-or-archives = 選擇檔案或壓縮檔

## collections/bin

closed-file = 已關閉的檔案
game-deleted-from-file = 從檔案中刪除的棋譜
replaced-edit = 被取代的編輯內容
saved-search = 收藏的搜尋
n-decisions-taken-back = 已撤回的 { $decisions } 項判定
removed-collection-n-games = 已移除的棋譜集，共 { $games } 局
n-games-no-longer = 已不在檔案中的 { $games } 局
older-version-n-games = { $games } 局棋譜的舊版本
duplicates = 重複棋譜
untitled = 未命名
restored-n-decisions = 已還原 { $decisions } 項判定
restored-name = 已還原「{ $name }」
saved-search-damaged = 這個收藏的搜尋已損毀
among-saved-searches-again = 「{ $name }」已放回收藏的搜尋
deleted-for-good = 已永久刪除「{ $name }」
restore = 還原
delete-for-good = 永久刪除
deleted-n-items-for = 已永久刪除 { $items } 個項目
recently-deleted = 最近刪除
empty-bin = 清空
delete-all-these-for = 全部永久刪除
what-you-remove-replace = 移除、取代或未儲存就關閉的內容，會在這裡保留 { $days_kept } 天。

## collections/convert

sgf = SGF
json-raw = JSON（原始）
json-verbose = JSON（詳細）
yaml-raw = YAML（原始）
yaml-verbose = YAML（詳細）
table-of-games-csv = 棋譜列表（CSV）
table-games-json-lines = 棋譜列表（JSON Lines）
table-of-moves-csv = 著手列表（CSV）
table-moves-json-lines = 著手列表（JSON Lines）
convert-a-file = 轉換檔案
converting = 轉換中
converted-to = 已轉換為 { $converted }
drop-sgf-gib-ngf = 將 SGF、GIB、NGF、UGF、JSON 或 YAML 檔案拖放到這裡。檔案不會加入棋譜庫。
repaired = 已修復：{ $repair }
choose-a-file = 選擇檔案
convert-to = 轉換為
download = 下載

## collections/duplicates

marked-n-pairs-as = 已將 { $pairs } 組判定為同一局
marked-n-pairs-as-different = 已將 { $pairs } 組判定為不同局
took-back-n-decisions = 已撤回 { $decisions } 項判定
a-pass = 虛手
ends-after-move = 到第 { $agreed } 手結束
move-number-is-name = △ 第 { $number } 手是 { $name }
no-games-wait-for = 沒有待判定的棋譜。
pair-left-at-first = 還有 { $pairs } 組，這是第 { $number } 組，停在最先出現差異的一手。同一局有兩份棋譜時，搜尋只計入較長的一份。
the-same-game = 同一局
different-games = 不同局
skip = 略過
final-positions = 終局局面
same-where-final-positions = 終局局面一致的算同一局（{ $same_ending } 組）
all-the-same = 全是同一局
all-different = 全是不同局
possible-duplicates = 疑似重複
identical-games-all-listed = 完全相同的棋譜都會列出，但搜尋時只計一次。
n-pairs-may-one = 另有 { $pairs } 組可能是同一局的兩份棋譜。
review-possible-duplicates = 檢查疑似重複的棋譜
list-the-duplicates = 列出重複棋譜
take-back-n-decisions = 撤回 { $decisions } 項判定

## counts

n-moves = { $moves } 手
n-repairs = { $repairs } 處修復
n-messages = { $messages } 則訊息
n-unusual-moves = { $moves } 個罕見手
n-games = { $games } 局
n-lines = { $lines } 個變化
n-hits = { $hits } 處符合
n-stones = { $stones } 子
n-positions = { $positions } 個局面

## collections/guesses

reading-the-files-again = 重新讀取檔案中
read-n-files-as = 已用 { $encoding } 讀取 { $files } 個檔案
read-as-encoding = 用 { $encoding } 讀取
encoding = 編碼
encoding-had-guessed-if = 有 { $files } 個檔案的編碼是推測的。如果這些名字不對，請點選正確的一組。

## collections

import-settings = 匯入設定…
convert-a-file-ellipsis = 轉換檔案…
published-commentaries = 書刊講評
games-these-books-journals = 這些書籍和期刊講評過的棋譜，在列表中標有 ★。手邊沒有的書刊可以取消勾選，也可以在棋譜的「資訊」中自行加入講評出處。這份清單由 Ulrich Görtz 為 Kombilo 編纂。
collections = 棋譜集

## collections/options

list-all-count-once = 全部列出，只計一次
keep-and-count-all = 全部保留並計入
reject = 不匯入
utf-8 = UTF-8
chinese-simplified-gbk = 簡體中文（GBK）
chinese-traditional-big5 = 繁體中文（Big5）
japanese-shift-jis = 日文（Shift_JIS）
japanese-euc-jp = 日文（EUC-JP）
korean-euc-kr = 韓文（EUC-KR）
western-windows-1252 = 西歐語系（windows-1252）
central-european-windows-1250 = 中歐語系（windows-1250）
cyrillic-windows-1251 = 西里爾文（windows-1251）
utf-16 = UTF-16
automatic = 自動
preview-of-the-names = 名字預覽
import-settings-options = 匯入設定
these-hold-for-whatever = 之後拖放或選擇的檔案都會套用這些設定。
put-games-into = 將棋譜放入
collection-for-each-drop = 每次匯入各建一個棋譜集
file-endings-for-all = 副檔名（* 表示全部）
read-subfolders = 讀取子資料夾
strict-refuse-files-need = 嚴格模式：不接受需要修復的檔案
preview-names-in-file = 預覽檔案中的名字…
import-that-file = 匯入這個檔案

## collections/progress

messages = 訊息
these-are-the-first = 這裡只列出前 { $listed } 則。
save-as-text = 存成文字檔
import-messages-txt = 匯入訊息.txt
no-games-were-added = 沒有加入任何棋譜
added-n-games = 已加入 { $games } 局
n-games-already-in = { $games } 局已在 { $collections } 中
n-games-already-there = { $games } 局已存在
n-games-updated = { $games } 局已更新
n-files-moved = { $files } 個檔案已移動
rejected-as-duplicates = { $rejected } 局因重複而未匯入
n-files-could-not = { $files } 個檔案無法讀取
n-files-with-other = 已略過 { $files } 個其他副檔名的檔案
backup-restored = 已還原備份
from-now-on-encoding = 之後會自動偵測每個檔案的編碼
import-settings-force-encoding = 匯入設定指定一律使用 { $encoding } 編碼。
reset-to-automatic = 改回自動
there-are-more = 另外還有 { $more_messages } 則。
import = 匯入
dismiss = 關閉
progress = 進度
stop = 停止
older-versions-binned = 備份中的 { $versions } 個舊版本已放入「最近刪除」

## collections/questions

removed-n-games = 已移除 { $games } 局
kept-n-games = 已保留 { $games } 局
your-edits-under-recently = 你的編輯內容已放入「最近刪除」
your-edits-stay = 已保留你的編輯內容
edited = {" "}· 已編輯
tagged = {" "}· 有標籤
keep-them = 保留
remove-them = 移除
keep-my-edits = 保留我的編輯
use-the-files = 以檔案為準
decide-later = 稍後決定
stays-on-collections-screen = 這個問題會留在「棋譜集」畫面
its-games = 相關棋譜
and-n-more = 另有 { $listed } 局
games-gone = 有 { $games } 局已不在「{ $name }」中
games-contested = 你編輯過的棋譜中，有 { $games } 局的檔案已變更

## collections/storage

backing-up = 備份中
the-backup-is-ready = 備份完成
browser-declined-mostly-agrees = 瀏覽器拒絕了要求。安裝本頁或加入書籤之後，通常就會允許
browser-does-not-say = 這個瀏覽器不提供儲存空間的用量。
persistent-storage-is-granted = 已獲准永久儲存。
persistent-storage-not-granted = 尚未獲准永久儲存，空間不足時瀏覽器可能清除資料，請記得備份。
of-in-use = 已使用 { $size }，共 { $other_size }。{ $safety }
storage = 儲存空間
storage-and-backup = 儲存空間與備份
safari-deletes-sites-data = 七天沒有造訪的網站，Safari 會刪除其資料，除非已將頁面加入主畫面。
back-up-everything = 全部備份
restore-a-backup = 還原備份
ask-for-persistent-storage = 要求永久儲存
backup-one-zip-your = 備份是一個 zip 檔，內含你的檔案、標籤、編輯內容、收藏的搜尋和設定。把它拖放到另一個瀏覽器的 Katachi，就能把資料搬過去。

## collections/table

messages-of-name = 「{ $name }」的訊息
as-they-are = 維持不變
encoding-and-duplicates = 編碼與重複棋譜
rule-for-duplicates-set = 已設定重複棋譜的處理方式
the-encoding-is-set = 已設定編碼
apply = 套用
removed-name = 已移除「{ $name }」
removed-n-collections = 已移除 { $collections } 個棋譜集
for-good-disk-too = { $removed }，且無法還原：磁碟空間不足，無法保留在「最近刪除」中
does-not-fit-in = {" "}記憶體不足，無法載入。
damaged-drop-it-again = {" "}已損毀，請重新拖放。
interrupted-drop-again-finish = {" "}已中斷，請重新拖放以完成匯入。
update = 更新
read-its-folder-again = 重新讀取資料夾
select-name = 選取「{ $name }」
search-name = 搜尋「{ $name }」
rename = 重新命名
name = 名稱
with-the-selected-collections = 對選取的棋譜集
rename-ellipsis = 重新命名…
move-up = 上移
move-down = 下移
switch-on = 啟用
switch-off = 停用
encoding-and-duplicates-ellipsis = 編碼與重複棋譜…
remove = 移除
each-folder-or-archive = 加入的每個資料夾或壓縮檔都會成為一個棋譜集，再加入一次即可更新。
selected = 已選取
games = 棋譜
size = 大小
messages-and-updates = 訊息與更新
on = 啟用

## commands

go-to-move = 跳到指定手數
move-number = 手數
not-move-number = 「{ $text }」不是有效的手數
root-cannot-deleted = 無法刪除根節點
main-line-cannot-deleted = 無法刪除主線

## comments

open-this-record-here = 開啟這份棋譜並跳到此局面
black-white-here = 原譜的黑棋在這裡是白棋。
from-commented-records = 棋譜中的解說
other-comments = 其他解說

## continuations

color-at-point-count = { $color } { $point }：{ $count } 次
play-point = 下在 { $point }
played = 實戰
plays = 次數
and-wins = 勝率
continuations = 下一手
move = 著手
played-only-after-two = 在別處下了兩手以上之後才下
tenuki = 脫先後
of-next-moves = 占下一手的 { $share }（{ $elsewhere } 次）

## diagram

next-moves-to-number = 標上編號的後續手數
use-the-games-numbers = 沿用棋譜的手數
coordinates = 座標
only-the-rectangle = 僅框選範圍
figures = 分譜
black = 黑
white = 白
moves-in-each-figure = 每譜手數
print = 列印
download-as-svg = 下載 SVG
limit-figures-rest-record = 最多 { $max_figures } 譜，這份棋譜的其餘部分已省略。
diagram = 棋圖
subject = 內容
this-position = 目前局面
whole-game = 整局
sgf-source = SGF 原始碼

## editor/continuations

no-game-has-part = 沒有棋譜{ $filters }出現過這個局部。取消框選即可跟隨最後一手。
no-game-has-position = 沒有棋譜{ $filters }出現過這個局面。
follow-the-last-move = 跟隨最後一手
pick-a-point = 選一個點
search-around-next-point = 點選一個點，搜尋它的周邊
board-too-large-searched = { $size } 的棋盤太大，無法搜尋。
elsewhere = 脫先
from-n-games = 根據 { $games } 局
searching = 搜尋中

## editor/files

splitting-the-file = 分割檔案中
the-file-is-split = 檔案已分割
new-game = 新棋譜
board-size-such-as = 棋盤大小，例如 19 或 9x13
board-has-1-52 = 棋盤縱橫都必須是 1 到 52 路
file-name = 檔案名稱
new-file = 新增檔案…
untitled-sgf = 未命名.sgf
paste-sgf = 貼上 SGF…
download-as-sgf = 下載 SGF
split-into-one-file = 分割成每局一個檔案
add-game-library = 將這局加入棋譜庫
restore-the-original = 還原成原譜
name-unsaved = { $name }（未儲存）
not-stored = 未存入
downloaded = 已下載
close-name = 關閉 { $name }
open-files = 已開啟的檔案
file = 檔案

## editor/games

move-game-up = 上移第 { $number } 局
move-game-down = 下移第 { $number } 局
delete-game-number = 刪除第 { $number } 局
game-on-size = { $size } 的棋譜
show-more-of-the = 顯示更多（共 { $total } 局）
add-a-game = 新增一局…

## editor/graph

game-tree = 變化樹

## editor/guess

guess-games-moves-from = 點選棋盤，從這裡開始猜這局的每一手。
guess-for-black = 猜黑棋
guess-for-white = 猜白棋
guess-for-both = 猜雙方
random-game-from-list = 從列表隨機選一局
n-moves-found-at = { $moves } 手中有 { $found_at_once } 手一次猜中，共猜錯 { $guesses } 次
where-did-play = { $color }棋下在哪裡？
next-move-not-yours = 下一手不用你猜。
the-line-ends-here = 這個變化到此結束。
play-on = 繼續
was-point-revealed = {" "}是 { $point }；看了答案
was-you-tried = {" "}是 { $point }；你猜了 { $tried }
move-n = 第 { $number } 手
reveal = 看答案
start-again = 重新開始
another-game = 換一局
stop-guessing = 結束猜棋
misses = 沒猜中的著手

## editor/info

black-player = 黑方
black-rank = 黑方段級位
result = 結果
white-player = 白方
white-rank = 白方段級位
date = 日期
event = 賽事
round = 輪次
place = 地點
komi = 貼目
handicap = 讓子
rules = 規則
game-name = 對局名稱
time-limit = 用時
source = 來源
annotator = 解說者
copyright = 著作權
remove-source = 移除 { $source }
add-a-reference = 加入講評出處
book-journal-or-site = 書籍、期刊或網站
add-a-reference-ellipsis = 加入講評出處…
handicaps-stones-not-placed = 未擺上讓子：棋盤大小或已有的著手使讓子無處可放
about-the-game = 對局資訊

## editor

n-captured = {" "}提子 { $captures }
rank-captures-captured = {" "}{ $rank } · 提子 { $captures }
colours-swapped-as-played = 黑白已互換。實戰：{ $facts }
move-editor = 著手：–
tesuji = 手筋
interesting = 趣向
doubtful = 疑問手
bad = 惡手
position = 形勢：–
good-for-black = 黑優
good-for-white = 白優
even = 兩分
unclear = 形勢不明
comment = 解說
quality-of-the-move = 著手評價
judgement-of-the-position = 形勢判斷
game = 對局
record = 棋譜
details = 詳細資料
detail = 詳細資料

## editor/reading

moves-that-are-tried = 試下的著手
trying-n-moves = 已試下 { $moves } 手
return-to-the-game = 回到實戰
keep = 保留
add-them-record-as = 加入棋譜，成為一個變化
original = 原譜
show-game-as-was = 照實戰顯示，不配合棋形翻轉或互換黑白
hit-number-hits = 符合處 { $number }/{ $hits }
game-number = 第 { $number } 局
back-to-search = ‹ 搜尋

## editor/review

play-the-usual-sequel = 擺出常見後續
go-to-move-review = 跳到第 { $number } 手
move-is-unusual = 第 { $number } 手是罕見手。
move-on-thin-evidence = 第 { $number } 手，參考棋譜不多。
move-number-review = 第 { $number } 手。
no-game-has-even = 即使只看最鄰近的幾顆棋子，也沒有棋譜與這個局面相同。
review-moves-as-they = 覆盤只針對實戰的著手。
no-move-unusual-as = 在棋譜足以判斷的範圍內，沒有罕見手。
too-few-games-share = 出現這些局面的棋譜太少，無法判斷。請加入更多棋譜，或移除篩選條件。
most-learn-from-unusual = { $all } 個罕見手中最值得學習的
write-into-the-record = 寫入棋譜
as-comments-and-variations = 寫成解說與變化
region-color-point-at = { $region }：第 { $number } 手，{ $color } { $point }
after-n-games = 此前有 { $games } 局相同
where-left-well-known = 偏離常見下法之處
where-left-your-repertoire = 偏離拿手下法之處
choose-its-games = 選擇棋譜
all-games = 所有棋譜
count-my-own-games = 也計入我的棋譜
whose-moves = 哪一方的著手
both-sides = 雙方
blacks-moves = 黑棋的著手
whites-moves = 白棋的著手
my-habits = 我的習慣
games-count-as-evidence = 用來參考的棋譜
open-game-see-here = 開啟一份棋譜，就能在這裡看到每一手之後，其他棋譜是怎麼下的。
reviewing = 覆盤中
go-on-with-review = 繼續覆盤

## editor/review/timeline

how-well-each-move = 每一手的常見程度
others-played-it = 有人下過
none-did = 沒人下過
unusual = 罕見手
earlier-unusual-move = 上一個罕見手
later-unusual-move = 下一個罕見手

## editor/review/writing

unusual-sentence = 罕見手。{ $sentence }
the-usual-sequel = 常見後續。
record-has-review-already = 棋譜中已有這次覆盤的內容
wrote-n-moves-into = 已將 { $moves } 個罕見手寫入棋譜
record-has-changed-since = 棋譜後來又有變更，請在「打譜」中使用「復原」

## editor/tools

label = 標註
text = 文字
drag-from-one-corner = 從範圍的一角拖曳到對角
drop-the-rectangle = 取消框選
choose-a-rectangle = 框選範圍
pass = 虛手
stop-playing = 停止播放
steps = 前進與後退
go = 前往
erase-mark-or-stone = 清除記號或棋子
triangle = 三角形
square = 方形
circle = 圓形
cross = 叉號
letters = 字母
numbers = 數字
any-label = 自訂標註
tools = 工具
play-moves = 落子
play-moves-press-again = 落子。再按一下換另一方下
set-up-black-stones = 擺黑子
set-up-white-stones = 擺白子
edit = 編輯

## events

open = 開啟
only-n-games-listed = 只列出 { $games } 局，可用篩選條件縮小範圍。
scores-count-only-games = 比數只計入符合篩選條件的棋譜。
edition = 屆次
no-game-event-in = 棋譜庫中沒有這項賽事符合篩選條件的棋譜。
choose-event-see-editions = 選擇一項賽事，查看各屆、各輪與番棋。
find-an-event = 尋找賽事

## exporting

png = PNG
svg = SVG
senseis-library = Sensei’s Library
forum = 論壇
ascii = ASCII
copied = 已複製
text-to-export = 要匯出的文字
copy = 複製
preview = 預覽
the-diagram = 棋圖
format = 格式

## filters/binding

filters = 篩選
known-play = 參考棋譜
first-group = 第一組
second-group = 第二組

## filters/criteria

yes = 是
no = 否
player = 棋手
players-result = 棋手的勝負
won = 勝
lost = 負
count-the-moves-of = 計入誰的著手
only-this-player = 僅這位棋手
only-the-opponent = 僅對手
opponent = 對手
from = 起始日期
like-2016-03-09-or = 2016-03-09 或 2016-2020
until = 結束日期
collection = 棋譜集
both-ranks-at-least = 雙方段級位下限
like-5k-3d-or-1p = 5k、3d 或 1p
both-ranks-at-most = 雙方段級位上限
tags = 標籤
winner = 勝方
a-draw = 和棋
r-w-0-5 = +R、W+0.5 或 Draw
even-with-komi = 分先（有貼目）
like-0-for-none = 0 表示沒有
duplicate = 重複棋譜
published-commentary = 書刊講評
comments-in-the-file = 檔案內有解說
dictionaries-and-problems = 辭典與題目
count-too = 一併計入
only-these = 只看這些
not-even-listed = 完全不列出
signature = 特徵碼
e-g-efca-hd = 例如 efca??hd
text-anywhere = 全文搜尋
e-g-re-w = 例如 RE[W
case-and-accents = 大小寫與重音符號
must-match = 必須相符
is-no-value-for = 「{ $text }」不是「{ $label }」的有效值
not-date-such-as = 「{ $text }」不是日期，請寫成 2016-03-09、2016-03 或 2016 的形式
not-rank-such-as = 「{ $text }」不是段級位，請寫成 5k、3d 或 1p 的形式

## filters

without-n-records-being = 排除研究中的 { $records } 份棋譜
only-n-games = 僅選定的 { $games } 局
without-the-games-of = 排除 { $without_players } 的棋譜
without-pattern-n-stones = 不含某個 { $stones } 子棋形
with-pattern-n-stones = 含有某個 { $stones } 子棋形
name-a-player-first = 請先指定棋手
remove-text = 移除「{ $text }」
ignored = 不區分
not-counted = 不計入
any = 不限
e-g-ko-not = 例如 ko and not seen
done = 完成
find-game-by-moves = 依著手找棋譜…
remove-all-filters = 清除所有篩選條件
earlier-filters = 上一組篩選條件
later-filters = 下一組篩選條件
only-this-players-moves = 僅這位棋手的著手

## filters/signature

find-game-by-moves-signature = 依著手找棋譜
show-n-games = 顯示 { $games } 局
show-the-games = 顯示棋譜
click-where-these-moves = 點選這幾手的位置，棋盤方向不拘，通常兩三手就夠了。點選棋子可將它拿掉。
does-your-figure-show = 手邊的譜上沒有這幾手嗎？請在搜尋棋盤上擺出其中一部分，再框選起來。
clear = 清除

## handout

diagram-number = 圖 { $number }
note-on-diagram = 圖 { $number } 的備註
move-diagram-up = 上移圖 { $number }
move-diagram-down = 下移圖 { $number }
remove-diagram-number = 移除圖 { $number }
tick-in-handout-beside = 請在主要變化旁勾選「放入講義」，可以選自一個或多個棋形。
title = 標題
introduction = 前言
empty-the-handout = 清空講義
handout = 講義
save-as-sgf = 存成 SGF
parts = 區段
order-and-notes = 順序與備註
print-or-save = 列印或儲存
senseis-markup = Sensei’s 語法
handout-ellipsis = 講義…

## help

andries-brouwers-archive-at = Andries Brouwer 在 CWI 的棋譜典藏
help-and-keys = 說明與快速鍵
add-folder-archive-or = 加入資料夾、壓縮檔或棋譜檔案。它們只會儲存在這個瀏覽器中，不會外傳。
you-can-drop-them = 可以拖放到頁面上的任何位置。
place-stones-search-draw = 擺上棋子即可搜尋。框選範圍則只搜尋該局部：依範圍碰到的棋盤邊線，會在四個角、各邊或中腹各處尋找。用手指操作時，請先選擇框選工具。
right-click-erases-shift = 按右鍵可清除，按住 Shift 點選可放置萬用點。在「打譜」中按住 Shift 點選，會跳到下在該點的那一手。
in-game-list-37 = 棋譜列表中的 37 A ⇄ 表示在第 37 手符合，下一手在 A，且黑白互換。★ 表示有書刊講評，“ 表示有解說，= 表示重複，✎ 表示編輯過，# 表示有標籤。
where-no-game-has = 沒有棋譜出現過整個局面時，會改為搜尋最後一手周邊的陰影區域。覆盤會對整局的每一手這樣搜尋。
in-game-your-moves = 在棋譜中落子只是試下，按「保留」或「編輯棋譜」才會寫入。
paste-sgf-open-or = 貼上 SGF 即可開啟，貼上 Sensei’s Library 的棋圖即可搜尋。
tab-board-use-by = 按 Tab 移到棋盤就能用鍵盤操作：方向鍵移動，Enter 落子，Shift 加方向鍵框選範圍。
search = 搜尋
editor = 打譜
katachi-free-software-under = Katachi 是採用 MIT 授權的自由軟體，其搜尋方式與講評清單源自 Ulrich Görtz 的 Kombilo。
free-professional-games = 免費的職業棋譜：

## index

names = 名稱
no-game-has-such = 沒有棋譜含有這個名稱。
page = 頁面

## lesson

you-passed = 你下了虛手。
color-passed = { $color }棋下了虛手。
you-played-elsewhere = 你脫先下在 { $point }。
color-played-point-elsewhere = { $color }棋脫先下在 { $point }。
you-played-point = 你下在 { $point }。
color-played-point = { $color }棋下在 { $point }。
move-marked-with-triangle = 以三角形標出的這一手，以及其他人的選擇
n-games-with = 下在 { $point } 的 { $games } 局
all-n-games = 全部 { $games } 局
lesson-both = 出現這個{ $scope ->
        [shape] 棋形
       *[position] 局面
    }的 { $games } 局中，{ $count } 局下在 { $point }，{ $own_count } 局下在 { $own_point }。
lesson-other = 出現這個{ $scope ->
        [shape] 棋形
       *[position] 局面
    }的 { $games } 局中，{ $count } 局下在 { $point }。
lesson-same = 出現這個{ $scope ->
        [shape] 棋形
       *[position] 局面
    }的 { $games } 局中，{ $count } 局也這樣下。
lesson-none = 出現這個{ $scope ->
        [shape] 棋形
       *[position] 局面
    }的 { $games } 局中，沒有一局的下一手能用在這裡。

## mod

katachi-has-hit-fault = Katachi 發生錯誤，請重新載入頁面。你的棋譜和編輯內容都已儲存。（{ $panic }）

## offers

add = 加入
resume = 繼續
on-its-way = 下載中
in-your-library = 已在棋譜庫中
games-from-this-site = 本站提供的棋譜

## overlays

close = 關閉

## paste

pasted-sgf = 貼上的棋譜.sgf
what-was-pasted-neither = 貼上的內容不是 SGF，也不是 Sensei’s Library 的棋圖
paste-sgf-or-diagram = 貼上 SGF 或棋圖
text-to-read = 要讀取的文字
read-it = 讀取

## players

no-game-has-player = 棋譜中沒有名為「{ $spelling }」的棋手
players-name-already = 這已經是這位棋手的名字
games-now-count-as = { $spelling } 的棋譜現在歸到 { $name } 名下
of-moves-here = 占此處著手的 { $share }
share-of-games = 占對局的 { $share }
share-for-everyone = 全體棋手為 { $share }
n-games-won-lost = { $year } 年：{ $games } 局，{ $won } 勝 { $lost } 負
by-year = 歷年戰績
solid-part-was-won = {" "}{ $first } 至 { $last } 年；實心部分為勝局
separate-spelling = 取消合併 { $spelling }
spellings = 名字寫法
another-spelling-name = 這個名字的其他寫法
merge = 合併
with-color = 執{ $color }
games-with-color = 執{ $color }的棋譜
favourite-openings-with-black = 執黑愛用的布局
favourite-openings-with-white = 執白愛用的布局
own-moves-in-corners = 本人在角上的著手
opponents-moves-in-corners = 對手在角上的著手
opponents = 對手
opponents-in-all = {" "}共 { $opponents } 位
played-players = 局數
name-won = { $name } 勝
show-all-opponents = 顯示所有對手
no-game-player-in = 棋譜庫中沒有這位棋手符合篩選條件的棋譜。
choose-player-see-their = 選擇一位棋手，查看戰績、對手與愛用的布局。
find-a-player = 尋找棋手
spellings-found = 有 { $names } 個名字可能是棋手名字的其他寫法
spellings-title = 同一棋手，多種寫法
spellings-explained = 同一局的兩份棋譜，記的必是同樣兩個人。合併不會更動棋譜，也可以在棋手頁面取消。
spellings-evidence = { $games } 局相同
spellings-maybe-handle = 可能是網路對弈帳號，或尚有疑問
spellings-merge-one = 將 { $spelling } 合併到 { $name }
spellings-merge-all = 合併沒有疑問的 { $names } 個
spellings-merged = 已合併 { $names } 個名字
spellings-none = 同一局的各份棋譜中，棋手名字的寫法都一致。
spellings-also = 也寫作 { $spellings }

## preferences

was-key-for-which = { $key } 原本是「{ $label }」的快速鍵，該指令現在沒有快速鍵
show-a-button-for = 顯示「{ $label }」按鈕
key-for-label = 「{ $label }」的快速鍵
as-the-system = 依系統設定
light = 淺色
dark = 深色
small = 小
normal = 標準
large = 大
very-large = 特大
fast = 快
slow = 慢
very-slow = 很慢
settings = 設定
theme = 主題
text-size = 文字大小
autoplay-speed = 自動播放速度
recent-searches-to-keep = 最近搜尋的保留筆數
shaded-stones = 立體棋子
fuzzy-placement = 棋子自然錯位
ghost-stone = 落子預覽
mark-the-last-move = 標示最後一手
mark-the-next-moves = 標示譜中的下一手
move-numbers = 顯示手數
upper-case-labels = 標註使用大寫字母
dim-inside-the-rectangle = 調暗框選範圍內部
tap-twice-record-move = 點兩下才落子
show-continuations-on-board = 在棋盤上顯示下一手
mark-hits-with-swapped = 標示黑白互換的符合處
search-on-every-change = 每次變更都立即搜尋
open-games-at-match = 開啟棋譜時跳到符合處
turn-games-like-pattern = 配合棋形翻轉棋譜
open-games-in-new = 在新分頁開啟棋譜
keys-and-buttons = 快速鍵與按鈕
click-key-press-another = 點選一個快速鍵，再按下新的按鍵。按 Backspace 可取消該指令的快速鍵。
command = 指令
key = 快速鍵
button = 按鈕
restore-the-defaults = 還原預設值
language = 語言
language-of-browser = 依瀏覽器設定
translations-note = 翻譯由語言模型撰寫。如需修正，請參閱 Katachi 原始碼中的 docs/languages.md。

## search/chart

share-from-at-most = { $first } 至 { $last } 年的比例，最高 { $share }

## search/compare

neither-group-has-continuation = 兩組棋譜都沒有這個棋形的下一手。
name-color-at-point = { $name }，{ $color } { $point }：{ $share }
first = 第一組
second = 第二組
differences = 差異
in-percentage-points = 以百分點計
change = 增減
before-and-since-2016 = 比較 2016 年前後
everyone-against-current-filters = 比較全體與目前的篩選結果
groups-have-filters-their = 兩組各有自己的篩選條件，上方的條件則用於棋譜列表。
comparing = 比較中

## search/grow

growing-the-tree = 產生變化樹中
no-continuation-was-played = 沒有任何下一手出現達 { $min_hits } 次，請調低最少符合次數
tree-stones-sgf = 變化樹{ $stones }.sgf
open-in-editor = 已在「打譜」中開啟 { $name }
follow-continuations-pattern-in = 在這些棋譜中逐手追蹤這個棋形的後續，整理成可以瀏覽、列印及存成 SGF 的變化樹。
minimum-hits = 最少符合次數
branches = 分支數
depth = 深度
grow-the-tree = 產生變化樹

## search/history

none-these-games-has = 這些棋譜都沒有日期，無法顯示演變。
pattern = 棋形
charts-leave-out-n = 圖表不含 { $year } 年之前的 { $games } 局。
share-all-games-have = 所有棋譜中出現這個棋形的比例
share-those-games-with = 其中各種下一手的比例
first-played = 最早出現
last-played = 最近出現
all-years = 所有年份
before-2016 = 2016 年之前
since-2016 = 2016 年起
or-drag-over-chart = 或在圖表上拖曳

## search/lines

rising = 日漸流行
gone-out-of-use = 已不流行
strong = 高手
typical = 典型
recent = 近期
black-won-share = {" "}黑棋勝率 { $share }。
also-reached-in-n = 另有 { $orders } 種次序可形成
model-games = 範例棋譜
in-the-handout = 放入講義
too-few-games-go = 從這個棋形繼續下的棋譜太少，無法顯示主要變化。
following-the-main-lines = 正在整理主要變化

## search/list/columns

move-count = 手數
sort-by-name = 依{ $name }排序
hits = 符合處
sort-games-by = 棋譜排序依據
descending = 遞減

## search/list

gave-n-games-tag = 已為 { $games } 局加上標籤「{ $tag }」
took-tag-off-n = 已移除 { $games } 局的標籤「{ $tag }」
tag-n-games = 為 { $games } 局加上標籤
take-tag-off-n = 移除 { $games } 局的標籤
tag-these-games = 為這些棋譜加上標籤
take-tag-off-these = 移除這些棋譜的標籤
tag = 標籤
guess-moves-random-game = 隨機選一局猜棋
exporting = 匯出中
exported-file-name = 已匯出 { $file_name }
zip-files-as-imported = 匯入時的原始檔案（zip）
zip-sgf-files-in = UTF-8 編碼的 SGF 檔案（zip）
one-sgf-collection = 合併成一個 SGF 檔案
columns = 欄位
export = 匯出

## search/list/preview

komi-n = 貼 { $komi } 目
handicap-n = 讓 { $handicap } 子
too-large-searched = { $size } 太大，無法搜尋
the-final-position = 終局局面
what-followed-the-hit = 符合處之後的下法
remove-the-tag = 移除標籤「{ $tag }」
tag-this-game = 為這局加上標籤
selected-game = 選取的棋譜
about-it = 對局資訊
commentary-in-references = ★ 講評見 { $references }
edit-info = 編輯資訊
tag-ellipsis = 加上標籤…
collection-file-signature = { $collection } › { $file } · 特徵碼 { $signature }
close-the-preview = 關閉預覽

## search/list/row

then-color-at-point = ，接著{ $color }下在 { $point }
with-n-differences = ，有 { $differences } 處差異
open-at-move = 開啟並跳到第 { $number } 手{ $differs }{ $then }{ $swapped }
has-a-published-commentary = 有書刊講評
has-comments = 有解說
duplicate-counted-once-in = 重複棋譜：搜尋時只計一次
edited-row = 已編輯
tagged-row = 有標籤
hit-swapped = ，黑白互換

## search

n-without-copies = {" "}扣除重複為 { $copies } 局
with-colours-swapped = { $swapped } 處黑白互換
hits-exact = { $hits } 處完全符合
with-n-differences-search = { $hits } 處差 { $differences } 子
found-in-ms = 耗時 { $time } 毫秒
wins = 勝率
search-within-these-games = 在這些棋譜中搜尋
games-without-this-pattern = 不含這個棋形的棋譜
copy-link-search = 複製這次搜尋的連結
diagram-and-statistics = 棋圖與統計…
save-this-search = 收藏這次搜尋…
paste-a-diagram = 貼上棋圖…
compare-two-groups-games = 比較兩組棋譜
open-the-whole-tree = 開啟完整變化樹
how-pattern-was-reached = 這個棋形的形成次序
saved-searches = 收藏的搜尋
recent-searches = 最近搜尋
double-click-board-or = 在棋盤上按兩下，或：
results = 結果
more = 更多
answers = 搜尋結果
answer = 搜尋結果

## search/moves

frequency = 次數
win-rate = 勝率
earliest-use = 最早出現
latest-use = 最近出現
sort-by = 排序依據
these-moves-from-n = 這些著手取自以 { $size } 空棋盤開局的 { $games } 局。
library-has-no-collection = 棋譜庫中沒有名為「{ $name }」的棋譜集。
collection-switched-off = 棋譜集「{ $name }」已停用。
remove-this-filter = 移除這個篩選條件
there-no-games-search = 沒有可搜尋的棋譜。請加入棋譜，或啟用棋譜集。
none-these-games-starts = 這些棋譜都不是從這個空棋盤開始的。
no-game-passes-filters = 沒有符合篩選條件的棋譜。
no-game-passes-filters-has = 符合篩選條件的棋譜都沒有這個棋形。請移除篩選條件，或拿掉一顆棋子。
no-game-has-these = 沒有棋譜出現過這樣的周邊配置。
no-game-has-whole = 沒有棋譜出現過這整個局面。請搜尋某一點的周邊，或在棋盤上框選範圍。
no-game-has-pattern = 沒有棋譜出現過這個棋形。請試著縮小框選範圍，或使用萬用點。
search-this-corner = 搜尋這個角
search-around-point = 搜尋 { $point } 周邊
see-what-other-colour = 看看脫先後另一方在這裡怎麼下
these-games-have-no = 這些棋譜的盤面上沒有其他棋子。
show-all-total = 顯示全部 { $total } 個

## search/recent

restore-the-search-with = 還原搜尋：{ $stones } { $filters }
pin = 釘選
delete = 刪除
your-searches-will-appear = 你的搜尋會顯示在這裡。擺上一顆棋子就能開始。

## search/report

diagram-and-statistics-report = 棋圖與統計
list-the-first-games = 列出前 { $max_games } 局
list-the-games = 列出棋譜
only-the-board = 僅棋盤
all-continuations-not-ten = 列出所有下一手，不限十個

## search/saved

link-must-start-with = 連結必須以 http:// 或 https:// 開頭
name-is-saved = 已收藏「{ $name }」
show = 顯示
folder = 資料夾
joseki-pincers = 定石/夾擊
note = 備註
link = 連結
save = 儲存
mine = 我的收藏
edit-name = 編輯「{ $name }」
delete-name = 刪除「{ $name }」
past-limit-mb-for = { $file } 超過搜尋收藏檔 { $max_file } MB 的上限
these-searches-cannot-imported = 無法匯入這些搜尋（{ $detail }）
added-n-searches = 已加入 { $searches } 個收藏的搜尋
save-the-current-search = 收藏目前的搜尋…
import-searches = 匯入收藏
export-searches = 匯出收藏

## search/tools

either = 不限
more-tools = 更多工具
fixed-colour = 固定黑白
make-automatic = 改為自動
fixed-anchor = 固定位置
search-variations-too = 一併搜尋變化
moves-from-here-in = 之後的著手須依此次序
who-plays-next = 下一手輪到
stones-that-may-differ = 容許差異的子數
none = 無
move-limit = 手數上限
fixed-colour-text = 固定黑白
either-colour = 黑白不限
fixed-anchor-text = 固定位置
variations = 含變化
in-order = 依次序
color-next = { $color }先
by-move-limit = { $limit } 手以內
exact-as-variations-sequences = 搜尋變化或次序時須完全符合
exact-until-there-more = 棋子太少，暫須完全符合
up-to-n-differences = 最多差 { $differences } 子
board-size = 棋盤大小
play-in-turn = 黑白輪流
press-again-change-whose = { $hint }。再按一下換另一方下
options = 選項

## search/ways

set-up-pattern-games = 擺出棋譜中出現過的棋形，就能在這裡看到它是依哪些次序下出來的。
the-moves-in-order = 著手次序
with-capture-from-outside = 含來自範圍外的提子
following-the-games = 正在整理棋譜

## search/welcome

try-name = 試試「{ $name }」
examples = 範例
until-then-you-searching = 在那之前，搜尋的是本站的 { $games } 局棋譜。
until-then-you-searching-n = 在那之前，搜尋的是棋力不強的程式 GNU Go 所下的 { $games } 局。真人的棋譜可在這裡免費取得：{" "}
these-are-sample-games = 這些是示範用的棋譜。
put-stones-on-board = 在棋盤上擺棋子，看看實戰中下一手怎麼下、最後誰贏。
add-some-games-search = 加入棋譜後，就會在其中進行這次搜尋。
or-add-your-own = 或加入你自己的棋譜。
add-your-games = 加入你的棋譜。
you-can-drop-folder = 可以把資料夾或壓縮檔拖放到頁面上的任何位置。
they-never-leave-device = 棋譜只會留在這部裝置上。

## shell

not-loaded = 未載入
loading = 載入中…
no-games-yet = 還沒有棋譜
screens = 畫面
screen = 畫面
menu = 選單
library = 棋譜庫
open-game = 開啟棋譜
add-games = 加入棋譜
new-version-katachi-ready = Katachi 有新版本了
reload = 重新載入
katachi-will-reload-when = Katachi 會在工作完成後重新載入
katachi-working-in-memory = Katachi 目前只使用記憶體：現在加入的內容，關閉這個分頁後就會消失。
your-library-being-updated = 正在為這個版本的 Katachi 更新棋譜庫，只需進行一次。
updating-the-library = 更新棋譜庫中
drop-one-game-open = 拖放一局即可開啟，多局則加入棋譜庫
drop-add-these-games = 放開即可加入這些棋譜

## similar

the-whole-board = 全盤
around-point = { $point } 周邊
surroundings = 周邊
narrower = 縮小
wider = 擴大
n-games-with-up = { $games } 局，最多差 { $differences } 子
near-matches = 相近的棋形：

## state/address

link-broken-names-no = 連結無效：沒有指定棋譜

## state/command

do-start = 回到開頭
do-skip-back = 上一個分歧點
do-ten-moves-earlier = 後退十手
do-back = 後退
do-forward = 前進
do-ten-moves-later = 前進十手
do-skip-forward = 下一個分歧點
do-end = 跳到結尾
do-previous-variation = 上一個變化
do-next-variation = 下一個變化
do-previous-sibling = 這一手的上一種下法
do-next-sibling = 這一手的下一種下法
do-beginning-of-this-variation = 這個變化的開頭
do-end-of-this-variation = 這個變化的結尾
do-end-variation-before = 上一個變化的結尾
do-end-variation-after = 下一個變化的結尾
do-go-to-move-number = 跳到指定手數
do-go-move-on-point = 跳到某一點的著手
do-remember-this-node = 記住這個節點
do-return-remembered-node = 回到記住的節點
do-autoplay = 自動播放
do-undo = 復原
do-redo = 重做
do-pass = 虛手
do-let-other-colour-play = 換另一方下
do-delete-this-node = 刪除這個節點
do-delete-this-variation = 刪除這個變化
do-make-main-line = 設為主線
do-cut-branch = 剪下分支
do-copy-branch = 複製分支
do-paste-branch = 貼上分支
do-mirror-left-and-right = 左右翻轉
do-mirror-top-and-bottom = 上下翻轉
do-rotate-clockwise = 順時針旋轉
do-swap-colours = 黑白互換
do-edit-game = 編輯棋譜
do-previous-hit = 上一個符合處
do-next-hit = 下一個符合處
do-previous-game = 上一局
do-next-game = 下一局
do-save = 儲存
do-diagram = 棋圖
do-view-only = 僅供檢視
do-search-this-position = 搜尋這個局面
do-return-to-search = 回到搜尋
do-play-in-turn = 黑白輪流
do-black-stones = 黑子
do-white-stones = 白子
do-erase = 清除
do-anything = 任意
do-black-or-empty = 黑子或空點
do-white-or-empty = 白子或空點
do-choose-a-rectangle = 框選範圍
do-search-around-a-point = 搜尋某一點的周邊
do-whole-board = 全盤
do-change-whose-turn = 換另一方下
do-undo-last-change = 復原上次變更
do-redo-last-change = 重做上次變更
do-clear-the-board = 清空棋盤
do-reset-pattern-and-filters = 重設棋形與篩選條件
do-search-now = 立即搜尋

## state/discarding

closed-without-saving = 已關閉 { $name }，未儲存
closed-name = 已關閉 { $name }
stays-open-since-could = { $name } 無法放入「最近刪除」，因此沒有關閉（{ $cause }）
close-it-for-good = 捨棄並關閉
file-game-number-sgf = { $file } 第 { $number } 局.sgf
game-deleted = 已刪除棋譜
game-stays-since-could = 這局無法放入「最近刪除」，因此沒有刪除（{ $cause }）

## state/document

my-version-sgf = { $stem }（我的版本）.sgf

## state/documents

could-not-stored-save = 無法將 { $name } 存入瀏覽器（{ $cause }）。離開前請先儲存
read-as-which-import = 已依匯入設定，用 { $encoding } 讀取

## state/drafts

some-unchanged-games-unsaved = 未儲存的檔案中，有些未修改的棋譜已遺失；修改過的棋譜已開啟

## state/editing

review = 覆盤
info = 資訊
guess = 猜棋
games-in-file = 檔內棋譜
for-editing-board-turned = 為了編輯，棋盤已轉回實戰的方向
nothing-can-edited-in = 在「僅供檢視」模式或猜棋時無法編輯
keep-moves-you-trying = 請保留試下的著手，或回到實戰
this-node-is-remembered = 已記住這個節點
no-node-has-been = 這局還沒有記住任何節點
go-first-node-branch = 請移到分支的第一個節點
branch-copied = 已複製分支
branch-has-move-where = 分支中有一手下在已有棋子的位置
copy-branch-from-board = 請先從同樣大小的棋盤複製分支

## state/engine

part-katachi-keeps-stopping = Katachi 的某個元件一再停止運作
katachi-could-not-load = Katachi 無法載入某個元件
your-stored-games-safe = { $trouble }（{ $cause }）。已儲存的棋譜不受影響。請重新載入頁面再試一次。
engine-stopped-has-been = 引擎停止運作（{ $cause }），現已重新啟動。已儲存的棋譜不受影響。

## state/guessing

librarys-games-do-not = 棋譜庫中沒有這個棋形。
list-has-no-games = 列表中沒有棋譜，請加入棋譜或變更搜尋
right-mirror-image = { $name } 猜對了：它與 { $point } 對稱。
name-is-right = { $name } 猜對了。
not-move-inside-frame = 不是 { $name }，這一手在框內。
library-chose = 在這個{ $scope ->
        [shape] 局部棋形
        [area] 範圍
       *[position] 局面
    }中，棋譜庫的 { $all } 次裡有 { $chosen } 次這樣下（{ $share }）。

## state/handout

took-line-note-out = 已從講義移除這個變化及其備註
handout-sgf = 講義.sgf
the-handout-is-empty = 講義已清空

## state/importing

title-and-sources-more = { $title } 及另外 { $sources } 項
waiting-to-read = 等待讀取 { $name }
restoring-the-backup = 還原備份中
reading-title = 正在讀取 { $title }
that-folder-is-empty = 這個資料夾是空的
reading = 讀取中
stopped-add-again-go = 已停止，再加入一次即可繼續
stopped-drop-same-files = 已停止，再拖放同樣的檔案即可繼續

## state/library_games

game-open-already-with = 這局已經開啟，而且有未儲存的變更
saved-in-library-other = 已儲存到棋譜庫。另一個版本在「最近刪除」中
saved-in-library-original = 已儲存到棋譜庫。可從「檔案」選單還原成原譜
was-not-saved-has = { $name } 未儲存：開啟之後，棋譜庫中的版本已有變更
save-anyway = 仍要儲存
open-the-other-version = 開啟另一個版本
was-not-saved-no = { $name } 未儲存：它已不在棋譜庫中，或所屬的棋譜集已停用
add-library = 加入棋譜庫
updated-in-the-library = 已更新棋譜庫中的這一局
my-games = 我的棋譜
game-in-library-now = 這局已加入棋譜庫
stem-edited-sgf = { $stem }（已編輯）.sgf
the-original-is-restored = 已還原成原譜
keep-edited-game-as = 將編輯過的棋譜保留為檔案
this-is-the-original = 這就是原譜

## state/navigation

repertoire = 拿手下法
habits = 習慣
saved = 收藏
study = 學習
players = 棋手
events = 賽事

## state/notices

undo = 復原

## state/offers

size-of-other-size = { $size } / { $other_size }
connection-cut-at-download = 連線在 { $so_far } 時中斷，恢復後會繼續下載
downloading-name-so-far = 正在下載 { $name }：{ $so_far }
has-been-updated-on = 本站的「{ $name }」已更新（{ $size }）

## state/practising

play-marked-move-position = 請下在標示的位置。這個局面之後會再出現。
not-play-marked-move = 不是 { $name }。請下在標示的位置。這個局面之後會再出現。
known-move-played-n = { $name } 也是常見下法，出現過 { $times } 次（{ $share }），但不是你的拿手下法。請再試一次。

## state/repertoire

repertoire-sgf = 拿手下法.sgf
your-repertoire-has-these = 拿手下法中已經有這些著手
added-n-moves-your = 已將 { $moves } 手加入拿手下法
removed-n-moves-from = 已從拿手下法移除 { $moves } 手

## state/reviewing

found-n-habits-they = 找到 { $habits } 個習慣，請到「學習 › 習慣」查看
going-through-your-games = 正在分析你的棋譜

## state/saved_searches

stays-since-could-not = 「{ $name }」無法放入「最近刪除」，因此沒有刪除（{ $cause }）
deleted-name = 已刪除「{ $name }」

## state/searching

moves = 下一手
history = 演變
lines = 變化

## state/work

doing-was-stopped = 工作已停止（{ $doing }）

## study/adding

the-moves-to-add = 要加入的著手
as-black = 執黑
as-white = 執白
as-both = 黑白雙方
where-it-holds = 適用範圍
for-any-corner = 任一角
for-the-whole-board = 全盤
add-to-my-repertoire = 加入拿手下法
play-moves-you-want = 請先擺出要加入的著手。
remove-its-last-move = 移除最後一手
add-to-my-repertoire-ellipsis = 加入拿手下法…
in-my-repertoire = 已在拿手下法中

## study/checks

position-with-move-marked = 局面，已標出這一手
plays-in-games-here = 這裡有 { $share } 的棋譜是{ $color }下在 { $point }。
covers-every-common-answer = 已涵蓋棋譜庫中所有常見的應手。
looking-for-answers = 尋找應手中
you-played-where-your = 你下在 { $point }，而你的拿手下法是 { $expected }。
your-opponent-played-where = 對手下在 { $point }，而你準備應對的是 { $expected }。
say-under-habits-which = 請先在「習慣」中填入你用的名字。
none-your-games-leaves = 你的對局都沒有偏離拿手下法。

## study/habits

the-usual-sequel-habits = 常見後續
in-n-games-yours = 出現在你的 { $games } 局中
usual-sequel = 常見後續
say-which-names-yours = 填入你用的名字，就能看到你一再下出、別人卻很少下的著手。
games-names-or-filters = 上次分析之後，棋譜、名字或篩選條件已有變更。
no-rare-move-recurs = 在其他棋譜足以判斷的範圍內，沒有發現你一再下出的罕見手。
rank-my-habits = 分析我的習慣
all-games-of-others = 其他人的所有棋譜

## study/names

games-now-count-as-yours = { $name } 的棋譜現在算是你的
games-no-longer-count = { $name } 的棋譜不再算是你的
i-am-name = 我是 { $name }
reviews-then-about-your = 覆盤將針對你的著手，你自己的棋譜不列入參考
no-game-has-player-named = 棋譜中沒有名為「{ $text }」的棋手
i-am-not = 我不是 { $name }
name-you-play-under = 你下棋時用的名字

## study/practice

your-opponent-plays-elsewhere = 對手脫先。輪到你下。
your-move = 輪到你下。
was-all-for-today = 今天的練習都完成了。
all-due-in-line = 這個變化該練習的都完成了。
finish = 結束
next-line = 下一個變化
show-me = 看答案
position-practice = 局面
practice = 練習
n-positions-left = {" "}還剩 { $positions } 個局面
remove-this-move = 移除這一手
take-out-my-repertoire = 從拿手下法中移除

## study/repertoire

import-a-repertoire = 匯入拿手下法
none-moves-keeps-one = 其中沒有限於同一角的著手
past-limit-nodes-for = { $file } 超過拿手下法 { $max_nodes } 個節點的上限
how-it-begins = 開頭的下法
open-tree-place = 開啟變化樹 { $place }
remove-tree-place = 移除變化樹 { $place }
press-add-my-repertoire = 在搜尋、主要變化或覆盤的著手下方按「加入拿手下法」，就能在這裡練習。
nothing-due-until-tomorrow = 明天才有要練習的局面
practise-ahead = 提前練習
nothing-due-for-n = { $days } 天後才有要練習的局面
n-positions-due-today = 今天要練習 { $positions } 個局面
practise = 練習
due = 待練習
these-first-n-trees = 共 { $trees } 個變化樹，這裡列出前 { $shown } 個。
common-answers-does-not = 尚未涵蓋的常見應手
where-my-games-left = 我的對局偏離拿手下法之處
my-repertoire = 我的拿手下法
import-sgf = 匯入 SGF
export-sgf = 匯出 SGF

## widgets/field

suggestions = 建議

## widgets/meters

no-result = 無結果
won-n-games-95 = { $games } 局中勝 { $won } 局；95% 信賴區間為 { $share } 至 { $other_share }
of-games = {" "}共 { $games } 局

## Diagrams, reports and records. These arguments are text, so they cannot select a variant

phrase-black = 黑
phrase-white = 白
phrase-whole-board = 全盤
phrase-upper-left = 左上角
phrase-upper-right = 右上角
phrase-lower-left = 左下角
phrase-lower-right = 右下角
phrase-figure = 第 { $number } 譜
phrase-diagram = 圖 { $number }
phrase-variation = 變化圖 { $number }，自第 { $move } 手起
phrase-continued = { $title }（續）
phrase-plays = 第 { $number } 手是{ $color }棋
phrase-pass = { $number } 虛手
phrase-elsewhere = { $number } 脫先
phrase-at = { $number } 下在 { $place } 位
phrase-pattern = 棋形
phrase-continuations = 下一手
phrase-hits = { $games } 局中有 { $hits } 處符合，其中 { $swapped } 處黑白互換
phrase-hits-in = 「{ $collection }」中有 { $hits } 處符合
phrase-rate = { $share }（共 { $games } 局）
phrase-undecided = 沒有分出勝負的棋譜
phrase-both-won = 黑勝 { $black }，白勝 { $white }
phrase-continuation = { $color } { $count } 次（勝率 { $won }，脫先後下的占 { $tenuki }）
phrase-tree = 後續變化樹
phrase-played = 出現 { $count } 次。
phrase-won = { $games } 局中{ $color }棋勝率 { $rate }%（{ $low }% 至 { $high }%）。
phrase-reached = 有 { $games } 局下到這個局面。
phrase-transposes = 次序不同，還原成 { $moves }。
phrase-transposes-to-start = 還原成起始局面。
phrase-example = 實戰例：{ $game }（{ $file }）
phrase-tree-limit = 變化樹已達 { $limit } 個局面的上限，到此為止。
phrase-repertoire = 執{ $color }的拿手下法
phrase-match = 番棋
phrase-round = 第 { $number } 輪
phrase-starter-games = 內建棋譜
phrase-recovered-games = 救回的棋譜

## Errors and import messages. The page adds a capital and a full stop

error-stopped = 已停止
error-outdated = 棋譜庫在這段期間已有變更，請再試一次
error-disk-full = 瀏覽器無法再儲存資料，很可能是磁碟已滿
error-storage = 瀏覽器的儲存空間發生錯誤（{ $detail }）
error-no-storage = 這個瀏覽器不允許本頁使用 IndexedDB
error-newer-library = 已儲存的棋譜庫來自較新版本的 Katachi，因此未作更動。請重新載入以更新
error-newer-backup = 這個備份來自較新版本的 Katachi，請重新載入以更新
error-damaged-manifest = 已儲存棋譜的清單已損毀（{ $detail }），因此未更動這些棋譜
error-damaged-backup = 這不是完整的 Katachi 備份（{ $detail }）
error-backup-too-large = 超過 1 GB 的備份只能以 zip 檔或資料夾讀取，請解壓縮後拖放資料夾
error-damaged-files = 某個棋譜檔案儲存的副本已損毀，請重新拖放它的資料夾或壓縮檔來修復
error-out-of-memory = 這部裝置的記憶體放不下更多棋譜，請停用一個棋譜集，再重新拖放檔案
error-no-such-game = 這局不在棋譜庫中，或所屬的棋譜集已停用
error-no-such-collection = 這個棋譜集已被移除
error-not-in-bin = 這個項目已不再保留
error-nameless-collection = 棋譜集必須有名稱
error-saved-meanwhile = 這局開啟之後，棋譜庫中的版本已有變更
error-starter-games = 內建棋譜無法修改，請加入你自己的棋譜
error-bundled-reference = 這是 Katachi 內建的講評出處，可在「棋譜集 › 書刊講評」中隱藏該書刊
error-no-folder = 瀏覽器沒有記住這個資料夾，請重新拖放
error-import-interrupted = 匯入已中斷，重新拖放檔案即可繼續
error-file = { $file }：{ $trouble }
error-engine-stopped = 引擎已停止運作
notice-index-rebuilt = { $games } 局棋譜的索引過時或損毀，已從儲存的檔案重建
notice-games-lost = 有 { $games } 局已儲存的棋譜損毀，無法讀取。重新拖放它們的資料夾或壓縮檔即可找回
notice-notes-damaged = 部分已儲存的標籤、編輯內容或棋譜集設定損毀，未能載入。棋譜都還在，還原備份即可找回其餘內容
notice-too-large = 這部裝置的記憶體放不下「{ $collection }」，因此不會搜尋它。請停用其他棋譜集以騰出空間
notice-storage-cleared = 瀏覽器清除了 Katachi 的儲存空間，棋譜庫現在是空的。請還原備份，或重新拖放棋譜
notice-bin-emptied = 磁碟已滿，因此先前移除的棋譜集已永久刪除
trouble-repaired = 第 { $line } 行：{ $repair }
trouble-refused = 第 { $line } 行：{ $cause }
trouble-not-searched = { $size } 的棋譜會列出，但不會搜尋：上限為 { $limit } 路
trouble-too-much-setup = 擺子超過 { $limit } 點的上限
trouble-nested-too-deep = 壓縮檔的巢狀層數超過 { $limit } 層的上限
trouble-unpacks-too-large = 解壓縮後的大小超過上限：{ $limit } MB 加上本身大小的 { $ratio } 倍
trouble-unknown-archive = 不支援 rar、bzip2 和 xz 壓縮檔，請解壓縮後拖放資料夾
trouble-needs-password = 需要密碼，請解壓縮後拖放資料夾
trouble-unknown-compression = 不支援這種壓縮方式（{ $method }），請解壓縮後拖放資料夾
trouble-spoiled = 檔案已損毀，其中任何一局都可能有誤，因此全未加入。請重新取得檔案
trouble-breaks-off = 檔案已損毀：內容中途斷掉，像是沒有下載完，只讀取了前面的部分
trouble-link = 這只是指向 { $target } 的連結
trouble-damaged = 已損毀或無法讀取（{ $detail }）
trouble-unreadable = 瀏覽器無法讀取（{ $detail }）
trouble-no-game-files = 裡面沒有棋譜檔案（.{ $endings }）
trouble-rejected = 其中 { $games } 局因重複而未匯入
trouble-removed-meanwhile = 儲存的副本在匯入期間被移除，請重新拖放
trouble-hidden-from-update = 使用「更新」時，瀏覽器會隱藏這類名稱的檔案，請拖放資料夾來重新讀取
trouble-missing-from-backup = 備份中缺少這個檔案
trouble-not-backed-up = 有 { $games } 局損毀的棋譜未納入備份
repair-text-outside = 已略過棋譜以外的文字
repair-stray-characters = 已略過屬性之間多餘的字元
repair-missing-opening = 缺少左括號
repair-missing-closing = 缺少右括號
repair-extra-closing = 已略過多餘的右括號
repair-missing-semicolon = 有節點缺少分號
repair-broken-off = 檔案在屬性中途斷掉，棋譜保留到該處為止
repair-unescaped-bracket = 未加反斜線的 ] 已視為文字的一部分
repair-main-line-after-variation = 主線在已結束的變化之後繼續
repair-repeated-property = 節點中有重複的屬性，已合併其值
repair-conflicting-values = 節點的 { $property } 有兩個不同的值，以第一個為準
repair-handicap-supplied = 棋譜註明讓 { $stones } 子卻沒有擺子，已擺在慣用的位置
repair-commentary-not-read = 部分解說未讀取
repair-doubtful-charset = 檔案未註明編碼，已用 { $encoding } 讀取。如果名字是亂碼，請試試 GBK、Big5、Shift_JIS 或 EUC-KR 等編碼
repair-untidy-point = 已修正座標「{ $text }」的寫法
repair-move-off-board = 著手「{ $text }」不在棋盤上，視為虛手
repair-setup-off-board = 擺子「{ $text }」不在棋盤上，已略過
repair-occupied-point = 第 { $number } 手下在已有棋子的位置
repair-odd-game-type = GM[{ $text }] 不是任何棋類，已當作圍棋讀取
repair-not-go = 已略過不是圍棋的棋譜（GM[{ $text }]）
repair-bad-size = 已略過一局：棋盤大小「{ $text }」不在縱橫 1 到 52 路的範圍內
repair-ambiguous-date = 日期「{ $text }」無法分辨月和日，因此只採用年份。請寫成「年-月-日」
repair-unreadable-move = 已略過不是著手的一行：「{ $text }」
repair-wrong-charset = 文字與 { $used } 編碼不符，名字可能因此變成亂碼。請試試 { $likely } 編碼
repair-invalid-bytes = 部分位元組在 { $encoding } 編碼中無效。如果名字是亂碼，請選擇其他編碼
cause-empty = 檔案是空的
cause-web-page = 這是網頁，不是棋譜，可能是下載失敗了
cause-other-kind = 這是{ $kind }，不是棋譜
cause-no-game = 檔案中找不到棋譜
cause-strict = 嚴格模式不接受這個檔案：{ $repair }
cause-too-large = 檔案超過 { $limit } MB 的大小上限
cause-too-many-games = 檔案超過 { $limit } 局的上限
cause-too-many-nodes = 有一局超過 { $limit } 個節點的上限
cause-too-deep = 有一局的變化超過 { $limit } 層的巢狀上限
kind-pdf = PDF 文件
kind-picture = 圖片
kind-document = Office 文件
kind-shortcut = 其他檔案的捷徑
filter-signature = 「{ $text }」不是特徵碼：請輸入最多六個 SGF 座標，省略的以 ?? 表示
filter-tags = 「{ $text }」不是有效的標籤篩選條件，寫法例如：joseki and (ko or not seen)
filter-needs-player = 篩選條件 { $filter } 需要指定棋手
filter-too-many-bases = within 超過 { $limit } 個棋形的上限
query-empty = rows 是空的，棋形至少要有一個點
query-ragged = 各列長度不同：第 { $row } 列有 { $len } 個點，第一列有 { $width } 個
query-unknown-cell = rows 含有「{ $text }」，每個點必須是 X O . x o * 之一
query-off-board = { $width }×{ $height } 的範圍放不進 { $size } 棋盤的這個位置
query-board-too-large = size 是 { $size }，但超過 { $limit } 路的棋盤無法搜尋
query-sequence-outside = 次序中的 { $point } 在棋形的框選範圍之外
query-sequence-too-long = 次序超過 { $limit } 手的上限
query-too-many-differences = differences 超過上限 { $limit }
query-differences-with-lines = differences 不能與變化或次序同時使用
query-too-few-stones = differences 是 { $differences }，棋形必須多於 { $stones } 子
link-too-long = 超過 { $limit } 個字元的上限
link-unreadable = 無法讀取其中的「{ $text }」
link-off-board = 其中的棋形放不進 { $size } 的棋盤
paste-no-diagram = 這不是棋圖：每一行都應以 $$ 開頭
paste-ragged = 棋圖各列的長度不同
paste-unknown-symbol = 棋圖含有無法辨識的符號「{ $text }」
paste-too-large = 棋圖超出了棋盤
illegal-off-board = 這個點不在棋盤上
illegal-occupied = 這裡已經有棋子了
illegal-suicide = 這裡是禁著點
illegal-ko = 打劫不能立刻提回
link-broken = 連結無效：{ $cause }
error-folder-denied = 瀏覽器不允許讀取這個資料夾
error-picture-too-large = 圖片太大
error-needs-https = 瀏覽器只允許在 https 網頁上複製
error-site-answered = 網站對 { $file } 回應了 { $status }，請稍後再試
error-language-not-loaded = 無法載入這個語言，請檢查網路連線後再試一次

## Ranks, results and punctuation

rank-kyu = { $level }級
rank-dan = { $level }段
rank-pro = { $level ->
        [0] 職業
        [1] 初段
        [2] 二段
        [3] 三段
        [4] 四段
        [5] 五段
        [6] 六段
        [7] 七段
        [8] 八段
        [9] 九段
       *[other] 職業{ $level }段
    }
result-points = { $winner ->
        [black] 黑勝{ $points }目
       *[white] 白勝{ $points }目
    }
result-half = { $winner ->
        [black] 黑勝
       *[white] 白勝
    }{ $whole ->
        [0] 半目
       *[other] { $whole }目半
    }
result-resignation = { $winner ->
        [black] 黑中盤勝
       *[white] 白中盤勝
    }
result-time = { $winner ->
        [black] 黑時間勝
       *[white] 白時間勝
    }
result-forfeit = { $winner ->
        [black] 黑判勝
       *[white] 白判勝
    }
result-unknown = { $winner ->
        [black] 黑勝
       *[white] 白勝
    }
result-draw = 和棋
result-void = 無勝負
mark-selected = 選取
mark-territory = 地域
full-stop = 。
between-sentences = {""}
between-clauses = ；
just-now = 剛剛

## Bundled searches. A slash divides folders

bundled-openings = 布局
bundled-shusaku-opening = 秀策流
bundled-shusaku-opening-note = 一、三、五連占三個小目，再下小尖。
bundled-nirensei = 二連星
bundled-nirensei-note = 雙方各占兩個星位。
bundled-sanrensei = 三連星
bundled-sanrensei-note = 在同一邊連占三個星位。
bundled-low-chinese = 低中國流
bundled-low-chinese-note = 星位、小目，加上兩者之間的三路拆邊。
bundled-high-chinese = 高中國流
bundled-high-chinese-note = 拆在四路的中國流。
bundled-mini-chinese = 迷你中國流
bundled-mini-chinese-note = 黑棋掛角後，朝小目方向拆邊。
bundled-kobayashi-opening = 小林流
bundled-kobayashi-opening-note = 黑棋掛角後，占邊上的星位。
bundled-orthodox-opening = 星無憂角
bundled-orthodox-opening-note = 星位配上小飛締角。
bundled-joseki-4-4-point = 定石/星位
bundled-early-3-3-invasion = 直接點三三
bundled-early-3-3-invasion-note = 2016 年之前很少見，之後成為常型。
bundled-3-3-invasion--knight-s-move = 點三三，小飛
bundled-3-3-invasion--knight-s-move-note = 羋氏飛刀的開端。
bundled-knight-s-approach = 星位小飛掛
bundled-knight-s-approach-note = 最常見的掛角。
bundled-knight-s-answer-and-slide = 小飛應，飛進角
bundled-knight-s-answer-and-slide-note = 黑棋在三三守角。
bundled-one-space-low-pincer = 一間低夾
bundled-one-space-low-pincer-note = 白棋多半點三三進角。
bundled-attach-and-extend = 壓長
bundled-attach-and-extend-note = 讓子棋中常用的定石。
bundled-double-approach = 雙飛燕
bundled-double-approach-note = 黑棋脫先之後的下法。
bundled-joseki-3-4-point = 定石/小目
bundled-low-approach = 小目小飛掛
bundled-low-approach-note = 傳統的掛角。
bundled-low-approach--one-space-low-pincer = 低掛，一間低夾
bundled-low-approach--one-space-low-pincer-note = 最緊的夾擊。
bundled-high-approach--attach-and-draw-back = 高掛，托退
bundled-high-approach--attach-and-draw-back-note = 一方取角地，一方得邊。
bundled-avalanche = 雪崩
bundled-avalanche-note = 白棋貼著黑子從上方壓過去。
bundled-magic-sword = 村正妖刀
bundled-magic-sword-note = 對高掛的二間高夾。
bundled-joseki-other-corners = 定石/其他占角
bundled-3-3-point--shoulder-hit = 三三，肩衝
bundled-3-3-point--shoulder-hit-note = 白棋把黑棋壓在低位。
bundled-taisha = 大斜
bundled-taisha-note = 從目外大飛罩。
bundled-shapes = 棋形
bundled-crosscut = 扭斷
bundled-crosscut-note = 扭十字，長一邊。
bundled-ponnuki = 開花
bundled-ponnuki-note = 俗話說「中央開花三十目」。
bundled-ko = 劫
bundled-ko-note = 不靠棋盤邊線的任何劫。
