### ページの文言の日本語訳です。この翻訳は AI モデルが作成しました。
### 修正の方法は docs/languages.md にあります。小文字の見出しは、そのメッセージを最初に使う src/app 内のモジュール名です。

## board/input

board = 碁盤
arrows-move-enter-places = 矢印キーで移動、Enter で石を置き、Delete で消します。Shift＋矢印キーで範囲を選択します。
tap-again-play = もう一度タップで着手

## board/scene

cell-black = 黒
cell-white = 白
cell-black-or-empty = 黒か空点
cell-white-or-empty = 白か空点
cell-empty = 空点
cell-anything = 任意
continuation-label = 次の手 { $label }
last-move = 直前の手
differs-from-the-pattern = パターンと相違

## choosers

choose-a-folder = フォルダを選択
choose-files-or-archives = ファイル・圧縮ファイルを選択

## collections/bin

closed-file = 閉じたファイル
game-deleted-from-file = ファイルから削除した棋譜
replaced-edit = 上書きされた編集
saved-search = 保存した検索
n-decisions-taken-back = 取り消した判定{ $decisions }件
removed-collection-n-games = 削除した棋譜集（{ $games }局）
n-games-no-longer = ファイルからなくなった{ $games }局
older-version-n-games = { $games }局の旧版
duplicates = 重複
untitled = 無題
restored-n-decisions = 判定{ $decisions }件を復元しました
restored-name = 「{ $name }」を復元しました
saved-search-damaged = この保存した検索は破損しています
among-saved-searches-again = 「{ $name }」を「保存した検索」に戻しました
deleted-for-good = 「{ $name }」を完全に削除しました
restore = 復元
delete-for-good = 完全に削除
deleted-n-items-for = { $items }件を完全に削除しました
recently-deleted = 最近削除した項目
empty-bin = 空にする
delete-all-these-for = すべて完全に削除します
what-you-remove-replace = 削除や上書きをしたもの、保存せずに閉じたものは、ここに{ $days_kept }日間保管されます。

## collections/convert

sgf = SGF
json-raw = JSON（そのまま）
json-verbose = JSON（詳細）
yaml-raw = YAML（そのまま）
yaml-verbose = YAML（詳細）
table-of-games-csv = 棋譜の一覧表（CSV）
table-games-json-lines = 棋譜の一覧表（JSON Lines）
table-of-moves-csv = 着手の一覧表（CSV）
table-moves-json-lines = 着手の一覧表（JSON Lines）
convert-a-file = ファイルの変換
converting = 変換
converted-to = { $converted } に変換しました
drop-sgf-gib-ngf = SGF、GIB、NGF、UGF、JSON、YAML のファイルをここにドロップしてください。ライブラリには追加されません。
repaired = 修復：{ $repair }
choose-a-file = ファイルを選択
convert-to = 変換後の形式
download = ダウンロード

## collections/duplicates

marked-n-pairs-as = { $pairs }組を同じ対局と判定しました
marked-n-pairs-as-different = { $pairs }組を別の対局と判定しました
took-back-n-decisions = 判定{ $decisions }件を取り消しました
a-pass = パス
ends-after-move = { $agreed }手で終了
move-number-is-name = △ { $number }手目は{ $name }
no-games-wait-for = 判定待ちの棋譜はありません。
pair-left-at-first = 残り{ $pairs }組のうち{ $number }組目です。最初に食い違う手を表示しています。同じ対局の棋譜が2つある場合、検索では長いほうを数えます。
the-same-game = 同じ対局
different-games = 別の対局
skip = スキップ
final-positions = 終局図
same-where-final-positions = 終局図が同じなら同じ対局（{ $same_ending }組）
all-the-same = すべて同じ対局
all-different = すべて別の対局
possible-duplicates = 重複の候補
identical-games-all-listed = 同一の棋譜は一覧にすべて表示し、検索では1局と数えます。
n-pairs-may-one = ほかに{ $pairs }組が、同じ対局の棋譜かもしれません。
review-possible-duplicates = 重複の候補を確認
list-the-duplicates = 重複を一覧表示
take-back-n-decisions = 判定{ $decisions }件を取り消す

## counts

n-moves = { $moves }手
n-repairs = 修復{ $repairs }件
n-messages = メッセージ{ $messages }件
n-unusual-moves = 珍しい手{ $moves }手
n-games = { $games }局
n-lines = 手順{ $lines }件
n-hits = 一致{ $hits }件
n-stones = { $stones }子
n-positions = { $positions }局面

## collections/guesses

reading-the-files-again = ファイルの再読み込み
read-n-files-as = ファイル{ $files }件を { $encoding } で読み込みました
read-as-encoding = { $encoding } で読み込む
encoding = 文字コード
encoding-had-guessed-if = ファイル{ $files }件の文字コードを推定しました。名前が文字化けしていたら、正しいものを選んでください。

## collections

import-settings = 取り込み設定…
convert-a-file-ellipsis = ファイルを変換…
published-commentaries = 解説文献
games-these-books-journals = これらの書籍・雑誌に解説がある棋譜には、一覧で★が付きます。お持ちでないものはチェックを外してください。文献は各棋譜の「情報」から追加できます。このリストは Ulrich Görtz 氏が Kombilo のためにまとめたものです。
collections = 棋譜集

## collections/options

list-all-count-once = すべて表示し、1局と数える
keep-and-count-all = すべて残して数える
reject = 取り込まない
utf-8 = UTF-8
chinese-simplified-gbk = 簡体字中国語（GBK）
chinese-traditional-big5 = 繁体字中国語（Big5）
japanese-shift-jis = 日本語（Shift_JIS）
japanese-euc-jp = 日本語（EUC-JP）
korean-euc-kr = 韓国語（EUC-KR）
western-windows-1252 = 西欧（windows-1252）
central-european-windows-1250 = 中欧（windows-1250）
cyrillic-windows-1251 = キリル文字（windows-1251）
utf-16 = UTF-16
automatic = 自動
preview-of-the-names = 名前のプレビュー
import-settings-options = 取り込み設定
these-hold-for-whatever = これからドロップまたは選択するファイルに適用されます。
put-games-into = 棋譜の追加先
collection-for-each-drop = 毎回新しい棋譜集を作る
file-endings-for-all = 拡張子（* ですべて）
read-subfolders = サブフォルダも読み込む
strict-refuse-files-need = 厳密：修復が必要なファイルは取り込まない
preview-names-in-file = ファイル内の名前をプレビュー…
import-that-file = このファイルを取り込む

## collections/progress

messages = メッセージ
these-are-the-first = 最初の{ $listed }件を表示しています。
save-as-text = テキストで保存
import-messages-txt = 取り込みメッセージ.txt
no-games-were-added = 追加された棋譜はありません
added-n-games = { $games }局を追加しました
n-games-already-in = { $games }局は「{ $collections }」に登録済みです
n-games-already-there = { $games }局は登録済みです
n-games-updated = { $games }局を更新しました
n-files-moved = ファイル{ $files }件が移動されていました
rejected-as-duplicates = { $rejected }局は重複のため除外しました
n-files-could-not = ファイル{ $files }件を読み込めませんでした
n-files-with-other = 拡張子が対象外のファイル{ $files }件をスキップしました
backup-restored = バックアップを復元しました
from-now-on-encoding = 今後は各ファイルの文字コードを自動で判別します
import-settings-force-encoding = 取り込み設定で、文字コードが { $encoding } に固定されています。
reset-to-automatic = 自動に戻す
there-are-more = ほかに{ $more_messages }件あります。
import = 取り込み
dismiss = 閉じる
progress = 進行状況
stop = 中止
older-versions-binned = バックアップ内の旧版{ $versions }件を「最近削除した項目」に入れました

## collections/questions

removed-n-games = { $games }局を削除しました
kept-n-games = { $games }局を残しました
your-edits-under-recently = 編集内容は「最近削除した項目」にあります
your-edits-stay = 編集内容はそのまま残ります
edited = {" "}· 編集済み
tagged = {" "}· タグ付き
keep-them = 残す
remove-them = 削除する
keep-my-edits = 編集内容を残す
use-the-files = ファイルの内容を使う
decide-later = あとで決める
stays-on-collections-screen = 「棋譜集」画面に残ります
its-games = 対象の棋譜
and-n-more = ほか{ $listed }局
games-gone = { $games }局が「{ $name }」からなくなっています
games-contested = 編集済みの{ $games }局で、元のファイルが変更されています

## collections/storage

backing-up = バックアップ
the-backup-is-ready = バックアップができました
browser-declined-mostly-agrees = ブラウザに許可されませんでした。ページをインストールするかブックマークすると、多くの場合は許可されます
browser-does-not-say = このブラウザでは使用量を確認できません。
persistent-storage-is-granted = 永続保存が許可されています。
persistent-storage-not-granted = 永続保存が許可されていないため、空き容量が減るとブラウザがデータを消すことがあります。バックアップを取っておいてください。
of-in-use = { $other_size } のうち { $size } を使用中です。{ $safety }
storage = ストレージ
storage-and-backup = ストレージとバックアップ
safari-deletes-sites-data = Safari は、ホーム画面に追加していないサイトを7日間開かないと、そのデータを削除します。
back-up-everything = すべてバックアップ
restore-a-backup = バックアップを復元
ask-for-persistent-storage = 永続保存の許可を求める
backup-one-zip-your = バックアップは、ファイル、タグ、編集内容、保存した検索、設定をまとめた1つの zip です。別のブラウザの Katachi にドロップすれば移行できます。

## collections/table

messages-of-name = 「{ $name }」のメッセージ
as-they-are = 変更しない
encoding-and-duplicates = 文字コードと重複
rule-for-duplicates-set = 重複の扱いを設定しました
the-encoding-is-set = 文字コードを設定しました
apply = 適用
removed-name = 「{ $name }」を削除しました
removed-n-collections = 棋譜集{ $collections }件を削除しました
for-good-disk-too = { $removed }。空き容量が足りず「最近削除した項目」に保管できないため、元には戻せません
does-not-fit-in = {" "}メモリに収まりません。
damaged-drop-it-again = {" "}破損しています。もう一度ドロップしてください。
interrupted-drop-again-finish = {" "}中断されました。もう一度ドロップすると再開します。
update = 更新
read-its-folder-again = フォルダを読み込み直します
select-name = 「{ $name }」を選択
search-name = 「{ $name }」を検索対象にする
rename = 名前を変更
name = 名前
with-the-selected-collections = 選択した棋譜集の操作
rename-ellipsis = 名前を変更…
move-up = 上へ
move-down = 下へ
switch-on = 有効にする
switch-off = 無効にする
encoding-and-duplicates-ellipsis = 文字コードと重複…
remove = 削除
each-folder-or-archive = 追加したフォルダや圧縮ファイルは、それぞれ1つの棋譜集になります。もう一度追加すると更新されます。
selected = 選択
games = 棋譜
size = サイズ
messages-and-updates = メッセージと更新
on = 有効

## commands

go-to-move = 指定の手へ移動
move-number = 手数
not-move-number = 「{ $text }」は手数として読めません
root-cannot-deleted = 最初のノードは削除できません
main-line-cannot-deleted = 本譜は削除できません

## comments

open-this-record-here = この棋譜をこの局面で開く
black-white-here = 元の棋譜とは白黒が逆です。
from-commented-records = コメント付きの棋譜から
other-comments = ほかのコメント

## continuations

color-at-point-count = { $color }{ $point }：{ $count }
play-point = { $point }に打つ
played = 実戦
plays = 出現数
and-wins = 勝率
continuations = 次の手
move = 着手
played-only-after-two = 他所に2手以上打たれたあとの着手
tenuki = 手抜き
of-next-moves = 次の手の{ $share }（{ $elsewhere }件）

## diagram

next-moves-to-number = 番号を付ける手数（この先）
use-the-games-numbers = 実戦の手数を使う
coordinates = 座標
only-the-rectangle = 選択範囲のみ
figures = 譜
black = 黒
white = 白
moves-in-each-figure = 1譜あたりの手数
print = 印刷
download-as-svg = SVG でダウンロード
limit-figures-rest-record = 上限は{ $max_figures }譜です。この棋譜の残りは省略されます。
diagram = 図
subject = 対象
this-position = この局面
whole-game = 棋譜全体
sgf-source = SGF ソース

## editor/continuations

no-game-has-part = この部分が一致する棋譜{ $filters }はありません。範囲を解除すると、直前の手の周辺を検索します。
no-game-has-position = この局面が一致する棋譜{ $filters }はありません。
follow-the-last-move = 直前の手を追う
pick-a-point = 地点を選ぶ
search-around-next-point = 次に選んだ地点の周辺を検索します
board-too-large-searched = { $size }の碁盤は大きすぎて検索できません。
elsewhere = 他所
from-n-games = { $games }局から集計
searching = 検索中

## editor/files

splitting-the-file = ファイルの分割
the-file-is-split = ファイルを分割しました
new-game = 新しい棋譜
board-size-such-as = 碁盤のサイズ（19、9x13 など）
board-has-1-52 = 碁盤は縦横とも1～52路にしてください
file-name = ファイル名
new-file = 新規ファイル…
untitled-sgf = 無題.sgf
paste-sgf = SGF を貼り付け…
download-as-sgf = SGF でダウンロード
split-into-one-file = 1局ずつのファイルに分割
add-game-library = この棋譜をライブラリに追加
restore-the-original = 元の棋譜に戻す
name-unsaved = { $name }（未保存）
not-stored = ブラウザに未保存
downloaded = ダウンロード済み
close-name = { $name } を閉じる
open-files = 開いているファイル
file = ファイル

## editor/games

move-game-up = { $number }局目を上へ
move-game-down = { $number }局目を下へ
delete-game-number = { $number }局目を削除
game-on-size = { $size }の棋譜
show-more-of-the = さらに表示（全{ $total }局）
add-a-game = 棋譜を追加…

## editor/graph

game-tree = 棋譜ツリー

## editor/guess

guess-games-moves-from = この局面から先の手を、盤上に打って当ててください。
guess-for-black = 黒の手を当てる
guess-for-white = 白の手を当てる
guess-for-both = 両方の手を当てる
random-game-from-list = 一覧からランダムに1局
n-moves-found-at = { $moves }手中{ $found_at_once }手を一度で正解、不正解{ $guesses }回
where-did-play = { $color }はどこに打ったでしょう？
next-move-not-yours = 次の手は出題の対象ではありません。
the-line-ends-here = 手順はここで終わりです。
play-on = 進める
was-point-revealed = {" "}正解は{ $point }（答えを表示）
was-you-tried = {" "}正解は{ $point }（あなたの手：{ $tried }）
move-n = { $number }手目
reveal = 答えを見る
start-again = 最初から
another-game = 別の棋譜
stop-guessing = 出題を終了
misses = 間違えた手

## editor/info

black-player = 黒番
black-rank = 黒の段級位
result = 結果
white-player = 白番
white-rank = 白の段級位
date = 対局日
event = 棋戦
round = 回戦
place = 場所
komi = コミ
handicap = 置石
rules = ルール
game-name = 対局名
time-limit = 持ち時間
source = 出典
annotator = 解説者
copyright = 著作権
remove-source = 「{ $source }」を削除
add-a-reference = 文献を追加
book-journal-or-site = 書籍・雑誌・サイト
add-a-reference-ellipsis = 文献を追加…
handicaps-stones-not-placed = 碁盤のサイズや着手の都合で場所がないため、置石は配置していません
about-the-game = 対局情報

## editor

n-captured = {" "}アゲハマ{ $captures }
rank-captures-captured = {" "}{ $rank } · アゲハマ{ $captures }
colours-swapped-as-played = 白黒を反転しています。実戦：{ $facts }
move-editor = 着手：–
tesuji = 手筋
interesting = 面白い手
doubtful = 疑問手
bad = 悪手
position = 形勢：–
good-for-black = 黒よし
good-for-white = 白よし
even = 互角
unclear = 形勢不明
comment = コメント
quality-of-the-move = 着手の評価
judgement-of-the-position = 形勢判断
game = 対局
record = 棋譜
details = 詳細
detail = 詳細

## editor/reading

moves-that-are-tried = 試し打ちの手
trying-n-moves = 試し打ち中（{ $moves }手）
return-to-the-game = 実戦に戻る
keep = 残す
add-them-record-as = 変化図として棋譜に追加します
original = 元の向き
show-game-as-was = 向きと色をパターンに合わせず、実戦のとおりに表示します
hit-number-hits = 一致 { $number }/{ $hits }
game-number = { $number }局目
back-to-search = ‹ 検索

## editor/review

play-the-usual-sequel = よくある進行を並べる
go-to-move-review = { $number }手目へ
move-is-unusual = { $number }手目は珍しい手です。
move-on-thin-evidence = { $number }手目（実戦例は少なめ）。
move-number-review = { $number }手目。
no-game-has-even = この局面は、すぐ近くの石に限っても一致する棋譜がありません。
review-moves-as-they = 検討の対象は実戦の手順です。
no-move-unusual-as = 十分な実戦例がある範囲では、珍しい手はありません。
too-few-games-share = 同じ局面の棋譜が少なく、着手を判断できません。棋譜を追加するか、絞り込みを解除してください。
most-learn-from-unusual = 珍しい手{ $all }手のうち、特に参考になるもの
write-into-the-record = 棋譜に書き込む
as-comments-and-variations = コメントと変化図として書き込みます
region-color-point-at = { $region }：{ $number }手目 { $color }{ $point }
after-n-games = 直前まで{ $games }局
where-left-well-known = 定型を外れたところ
where-left-your-repertoire = レパートリーを外れたところ
choose-its-games = 対象の棋譜を選びます
all-games = すべての棋譜
count-my-own-games = 自分の棋譜も数える
whose-moves = 対象の手番
both-sides = 両方
blacks-moves = 黒の手
whites-moves = 白の手
my-habits = 自分の癖
games-count-as-evidence = 実戦例とする棋譜
open-game-see-here = 棋譜を開くと、一手ごとに、ほかの対局での進行をここで確認できます。
reviewing = 検討中
go-on-with-review = 検討を続ける

## editor/review/timeline

how-well-each-move = 一手ごとの実戦例の多さ
others-played-it = 実戦例あり
none-did = 実戦例なし
unusual = 珍しい手
earlier-unusual-move = 前の珍しい手
later-unusual-move = 次の珍しい手

## editor/review/writing

unusual-sentence = 珍しい手です。{ $sentence }
the-usual-sequel = よくある進行です。
record-has-review-already = この検討はすでに棋譜に書き込まれています
wrote-n-moves-into = 珍しい手{ $moves }手を棋譜に書き込みました
record-has-changed-since = そのあと棋譜が変更されています。編集画面の「元に戻す」を使ってください

## editor/tools

label = ラベル
text = テキスト
drag-from-one-corner = 範囲の角から対角までドラッグしてください
drop-the-rectangle = 範囲を解除
choose-a-rectangle = 範囲を選択
pass = パス
stop-playing = 再生を停止
steps = 手順の操作
go = 移動
erase-mark-or-stone = 記号や石を消す
triangle = 三角
square = 四角
circle = 丸
cross = バツ
letters = 英字
numbers = 数字
any-label = 任意のラベル
tools = ツール
play-moves = 着手
play-moves-press-again = 着手します。もう一度押すと手番が替わります
set-up-black-stones = 黒石を配置
set-up-white-stones = 白石を配置
edit = 編集

## events

open = 開く
only-n-games-listed = { $games }局までを表示しています。絞り込みをお使いください。
scores-count-only-games = 勝敗は、絞り込み条件に合う棋譜だけで数えています。
edition = 期・回
no-game-event-in = この棋戦には、絞り込み条件に合う棋譜がライブラリにありません。
choose-event-see-editions = 棋戦を選ぶと、各期の回戦や番勝負を表示します。
find-an-event = 棋戦を探す

## exporting

png = PNG
svg = SVG
senseis-library = Sensei’s Library
forum = フォーラム
ascii = ASCII
copied = コピーしました
text-to-export = 書き出すテキスト
copy = コピー
preview = プレビュー
the-diagram = 図
format = 形式

## filters/binding

filters = 絞り込み
known-play = 実戦例
first-group = グループ1
second-group = グループ2

## filters/criteria

yes = あり
no = なし
player = 対局者
players-result = 対局者の勝敗
won = 勝ち
lost = 負け
count-the-moves-of = 数える着手
only-this-player = この対局者のみ
only-the-opponent = 相手のみ
opponent = 相手
from = 開始日
like-2016-03-09-or = 2016-03-09、2016-2020 など
until = 終了日
collection = 棋譜集
both-ranks-at-least = 両者の段級位の下限
like-5k-3d-or-1p = 5k、3d、1p など
both-ranks-at-most = 両者の段級位の上限
tags = タグ
winner = 勝者
a-draw = 持碁
r-w-0-5 = +R、W+0.5、Draw など
even-with-komi = 互先（コミあり）
like-0-for-none = なしは 0
duplicate = 重複
published-commentary = 解説文献
comments-in-the-file = ファイル内のコメント
dictionaries-and-problems = 辞典・問題集
count-too = 集計に含める
only-these = これらのみ
not-even-listed = 一覧にも出さない
signature = シグネチャ
e-g-efca-hd = 例：efca??hd
text-anywhere = 全文検索
e-g-re-w = 例：RE[W
case-and-accents = 大文字・小文字とアクセント
must-match = 区別する
is-no-value-for = 「{ $text }」は「{ $label }」に指定できません
not-date-such-as = 「{ $text }」は日付として読めません。2016-03-09、2016-03、2016 のように入力してください
not-rank-such-as = 「{ $text }」は段級位として読めません。5k、3d、1p のように入力してください

## filters

without-n-records-being = 検討中の{ $records }局を除く
only-n-games = 選んだ{ $games }局のみ
without-the-games-of = { $without_players }の棋譜を除く
without-pattern-n-stones = { $stones }子のパターンを含まない
with-pattern-n-stones = { $stones }子のパターンを含む
name-a-player-first = 先に対局者を指定してください
remove-text = 「{ $text }」を解除
ignored = 区別しない
not-counted = 集計に含めない
any = 指定なし
e-g-ko-not = 例：ko and not seen
done = 完了
find-game-by-moves = 着手から棋譜を探す…
remove-all-filters = 絞り込みをすべて解除
earlier-filters = 前の絞り込み
later-filters = 次の絞り込み
only-this-players-moves = この対局者の手のみ

## filters/signature

find-game-by-moves-signature = 着手から棋譜を探す
show-n-games = { $games }局を表示
show-the-games = 棋譜を表示
click-where-these-moves = これらの手が打たれた地点を選んでください。盤の向きは問いません。たいていは2、3手で足ります。石をもう一度選ぶと取り除けます。
does-your-figure-show = お手元の譜にこれらの手がない場合は、検索の碁盤にその一部を並べ、範囲を選択してください。
clear = クリア

## handout

diagram-number = { $number }図
note-on-diagram = { $number }図のメモ
move-diagram-up = { $number }図を上へ
move-diagram-down = { $number }図を下へ
remove-diagram-number = { $number }図を削除
tick-in-handout-beside = 主要手順の横の「配布資料に入れる」にチェックを付けてください。複数のパターンから選べます。
title = タイトル
introduction = 前書き
empty-the-handout = 配布資料を空にする
handout = 配布資料
save-as-sgf = SGF で保存
parts = 構成
order-and-notes = 順序とメモ
print-or-save = 印刷・保存
senseis-markup = Sensei’s Library 記法
handout-ellipsis = 配布資料…

## help

andries-brouwers-archive-at = Andries Brouwer 氏のアーカイブ（CWI）
help-and-keys = ヘルプとキー操作
add-folder-archive-or = フォルダ、圧縮ファイル、棋譜ファイルを追加してください。このブラウザ内に保存され、外部には送信されません。
you-can-drop-them = ページのどこにドロップしても追加できます。
place-stones-search-draw = 石を置くと検索します。範囲を選択すると、その部分だけを検索します。範囲が接する盤端に応じて、四隅、辺、中央のどこにあっても見つかります。タッチ操作では、先に「範囲を選択」を押してください。
right-click-erases-shift = 右クリックで石を消し、Shift＋クリックでワイルドカードを置きます。編集画面では、Shift＋クリックでその地点の手へ移動します。
in-game-list-37 = 棋譜一覧の「37 A ⇄」は、37手目で一致し、次の手が A で、白黒が逆という意味です。★は解説文献あり、“ はコメントあり、= は重複、✎ は編集済み、# はタグ付きを表します。
where-no-game-has = 全局で一致する棋譜がないときは、直前の手の周辺（網掛け部分）を検索します。「検討」では、これを一局のすべての手について行います。
in-game-your-moves = 棋譜の途中で打った手は、「残す」か「棋譜を編集」を押すまでは試し打ちです。
paste-sgf-open-or = SGF を貼り付けると棋譜を開き、Sensei’s Library の図を貼り付けるとその形を検索します。
tab-board-use-by = Tab キーで碁盤に移ると、キーボードで操作できます。矢印キーで移動、Enter で石を置き、Shift＋矢印キーで範囲を選択します。
search = 検索
editor = 編集
katachi-free-software-under = Katachi は MIT ライセンスのフリーソフトウェアです。検索の方式と解説文献のリストは、Ulrich Görtz 氏の Kombilo に基づいています。
free-professional-games = 無料のプロ棋譜：

## index

names = 名前
no-game-has-such = その名前を含む棋譜はありません。
page = ページ

## lesson

you-passed = あなたはパスしました。
color-passed = { $color }はパスしました。
you-played-elsewhere = あなたは手を抜いて{ $point }に打ちました。
color-played-point-elsewhere = { $color }は手を抜いて{ $point }に打ちました。
you-played-point = あなたは{ $point }に打ちました。
color-played-point = { $color }は{ $point }に打ちました。
move-marked-with-triangle = 実戦の手（三角印）と、ほかの対局で打たれた手
n-games-with = { $point }の{ $games }局
all-n-games = 全{ $games }局
lesson-both = 同じ{ $scope ->
        [shape] 形
       *[position] 局面
    }の{ $games }局では、{ $point }が{ $count }局、{ $own_point }が{ $own_count }局です。
lesson-other = 同じ{ $scope ->
        [shape] 形
       *[position] 局面
    }の{ $games }局では、{ $point }が{ $count }局です。
lesson-same = 同じ{ $scope ->
        [shape] 形
       *[position] 局面
    }の{ $games }局のうち、{ $count }局で同じ手が打たれています。
lesson-none = 同じ{ $scope ->
        [shape] 形
       *[position] 局面
    }の{ $games }局には、ここで打てる手の実戦例がありません。

## mod

katachi-has-hit-fault = Katachi でエラーが発生しました。ページを再読み込みしてください。棋譜と編集内容は保存されています。（{ $panic }）

## offers

add = 追加
resume = 再開
on-its-way = 取得中
in-your-library = 追加済み
games-from-this-site = このサイトの棋譜

## overlays

close = 閉じる

## paste

pasted-sgf = 貼り付け.sgf
what-was-pasted-neither = 貼り付けた内容は、SGF でも Sensei’s Library の図でもありません
paste-sgf-or-diagram = SGF や図を貼り付け
text-to-read = 読み込むテキスト
read-it = 読み込む

## players

no-game-has-player = 「{ $spelling }」という対局者の棋譜はありません
players-name-already = すでにこの対局者の名前になっています
games-now-count-as = { $spelling }の棋譜を{ $name }の棋譜として数えます
of-moves-here = この局面の着手の{ $share }
share-of-games = 対局の{ $share }
share-for-everyone = 全体では{ $share }
n-games-won-lost = { $year }年：{ $games }局、{ $won }勝{ $lost }敗
by-year = 年別
solid-part-was-won = {" "}{ $first }～{ $last }年、濃い部分が勝ち
separate-spelling = 「{ $spelling }」の統合を解除
spellings = 表記
another-spelling-name = この名前の別表記
merge = 統合
with-color = { $color }番
games-with-color = { $color }番の棋譜
favourite-openings-with-black = 黒番でよく打つ布石
favourite-openings-with-white = 白番でよく打つ布石
own-moves-in-corners = 隅での本人の手
opponents-moves-in-corners = 隅での相手の手
opponents = 対戦相手
opponents-in-all = {" "}全{ $opponents }人
played-players = 対局数
name-won = { $name }の勝率
show-all-opponents = 対戦相手をすべて表示
no-game-player-in = この対局者には、絞り込み条件に合う棋譜がライブラリにありません。
choose-player-see-their = 対局者を選ぶと、成績、対戦相手、よく打つ布石を表示します。
find-a-player = 対局者を探す
spellings-found = 別表記と思われる名前が{ $names }件あります
spellings-title = 同じ対局者の別表記
spellings-explained = 同じ対局の棋譜が2つあれば、対局者も同じ2人のはずです。統合しても棋譜は変更されず、対局者のページで元に戻せます。
spellings-evidence = 共通の対局{ $games }局
spellings-maybe-handle = 対局サーバーのアカウント名か、不確かな候補
spellings-merge-one = 「{ $spelling }」を「{ $name }」に統合
spellings-merge-all = 確実な{ $names }件を統合
spellings-merged = 名前{ $names }件を統合しました
spellings-none = 同じ対局で対局者の表記が異なる棋譜はありません。
spellings-also = 別表記：{ $spellings }

## preferences

was-key-for-which = { $key } は「{ $label }」のキーでした。その割り当ては解除されました
show-a-button-for = 「{ $label }」のボタンを表示
key-for-label = 「{ $label }」のキー
as-the-system = システムに合わせる
light = ライト
dark = ダーク
small = 小
normal = 標準
large = 大
very-large = 特大
fast = 速い
slow = 遅い
very-slow = とても遅い
settings = 設定
theme = テーマ
text-size = 文字サイズ
autoplay-speed = 自動再生の速さ
recent-searches-to-keep = 最近の検索を残す件数
shaded-stones = 石を立体的に表示
fuzzy-placement = 石を自然にずらす
ghost-stone = 打つ位置に半透明の石を表示
mark-the-last-move = 直前の手に印を付ける
mark-the-next-moves = 棋譜の次の手に印を付ける
move-numbers = 手順番号
upper-case-labels = ラベルを大文字にする
dim-inside-the-rectangle = 範囲の内側を暗くする
tap-twice-record-move = 2回タップで着手
show-continuations-on-board = 次の手を盤上に表示
mark-hits-with-swapped = 白黒反転の一致に印を付ける
search-on-every-change = 変更のたびに検索
open-games-at-match = 一致した局面で棋譜を開く
turn-games-like-pattern = 棋譜の向きをパターンに合わせる
open-games-in-new = 棋譜を新しいタブで開く
keys-and-buttons = キーとボタン
click-key-press-another = 変更するキーをクリックし、新しいキーを押してください。Backspace で割り当てを解除します。
command = 操作
key = キー
button = ボタン
restore-the-defaults = 初期設定に戻す
language = 言語
language-of-browser = ブラウザに合わせる
translations-note = 翻訳は AI モデルが作成したものです。修正するには、Katachi のソースの docs/languages.md をご覧ください。

## search/chart

share-from-at-most = { $first }～{ $last }年の割合（最大{ $share }）

## search/compare

neither-group-has-continuation = どちらのグループにも、このパターンの次の手がありません。
name-color-at-point = { $name }、{ $color }{ $point }：{ $share }
first = グループ1
second = グループ2
differences = 差
in-percentage-points = 単位はパーセントポイント
change = 増減
before-and-since-2016 = 2015年以前と2016年以降
everyone-against-current-filters = 全体と現在の絞り込み
groups-have-filters-their = 絞り込みはグループごとに設定します。上の絞り込みは棋譜一覧に適用されます。
comparing = 比較中

## search/grow

growing-the-tree = ツリーの作成
no-continuation-was-played = { $min_hits }回以上打たれた次の手がありません。最小一致数を下げてください
tree-stones-sgf = ツリー{ $stones }.sgf
open-in-editor = { $name } を編集画面で開きました
follow-continuations-pattern-in = これらの棋譜でパターンの次の手をたどり、ツリーにまとめます。閲覧や印刷、SGF での保存ができます。
minimum-hits = 最小一致数
branches = 分岐数
depth = 深さ
grow-the-tree = ツリーを作成

## search/history

none-these-games-has = 対局日のある棋譜がないため、推移を表示できません。
pattern = パターン
charts-leave-out-n = { $year }年より前の{ $games }局はグラフに含まれません。
share-all-games-have = 全棋譜のうち、このパターンが現れた割合
share-those-games-with = そのうち、次の手ごとの割合
first-played = 初出
last-played = 最新
all-years = 全期間
before-2016 = 2016年より前
since-2016 = 2016年以降
or-drag-over-chart = またはグラフ上をドラッグ

## search/lines

rising = 増加中
gone-out-of-use = 廃れた形
strong = 高段者
typical = 典型
recent = 最近
black-won-share = {" "}黒の勝率は{ $share }です。
also-reached-in-n = ほかに{ $orders }通りの手順で合流
model-games = 参考棋譜
in-the-handout = 配布資料に入れる
too-few-games-go = このパターンから続く棋譜が少ないため、主要手順を表示できません。
following-the-main-lines = 主要手順を集計中

## search/list/columns

move-count = 手数
sort-by-name = { $name }で並べ替え
hits = 一致
sort-games-by = 棋譜の並び順
descending = 降順

## search/list

gave-n-games-tag = { $games }局にタグ「{ $tag }」を付けました
took-tag-off-n = { $games }局からタグ「{ $tag }」を外しました
tag-n-games = { $games }局にタグを付ける
take-tag-off-n = { $games }局からタグを外す
tag-these-games = これらの棋譜にタグを付ける
take-tag-off-these = これらの棋譜からタグを外す
tag = タグ
guess-moves-random-game = ランダムな棋譜で次の一手
exporting = 書き出し
exported-file-name = { $file_name } を書き出しました
zip-files-as-imported = 取り込んだままのファイル（zip）
zip-sgf-files-in = UTF-8 の SGF ファイル（zip）
one-sgf-collection = 1つの SGF にまとめる
columns = 表示項目
export = 書き出し

## search/list/preview

komi-n = コミ{ $komi }
handicap-n = 置石{ $handicap }子
too-large-searched = { $size }は大きすぎて検索できません
the-final-position = 終局図
what-followed-the-hit = 一致したあとの進行
remove-the-tag = タグ「{ $tag }」を外す
tag-this-game = この棋譜にタグを付ける
selected-game = 選択中の棋譜
about-it = 対局情報
commentary-in-references = ★ 解説文献：{ $references }
edit-info = 情報を編集
tag-ellipsis = タグ…
collection-file-signature = { $collection } › { $file } · シグネチャ { $signature }
close-the-preview = プレビューを閉じる

## search/list/row

then-color-at-point = 、次の手は{ $color }{ $point }
with-n-differences = 、相違{ $differences }か所
open-at-move = { $number }手目で開く{ $differs }{ $then }{ $swapped }
has-a-published-commentary = 解説文献あり
has-comments = コメントあり
duplicate-counted-once-in = 重複：検索では1局と数えます
edited-row = 編集済み
tagged-row = タグ付き
hit-swapped = 、白黒反転

## search

n-without-copies = {" "}重複を除くと{ $copies }局
with-colours-swapped = 白黒反転{ $swapped }件
hits-exact = 完全一致{ $hits }件
with-n-differences-search = 相違{ $differences }か所が{ $hits }件
found-in-ms = 検索時間{ $time }ミリ秒
wins = 勝率
search-within-these-games = これらの棋譜の中を検索
games-without-this-pattern = このパターンを含まない棋譜
copy-link-search = この検索のリンクをコピー
diagram-and-statistics = 図と統計…
save-this-search = この検索を保存…
paste-a-diagram = 図を貼り付け…
compare-two-groups-games = 2つのグループを比較
open-the-whole-tree = ツリー全体を開く
how-pattern-was-reached = このパターンに至る手順
saved-searches = 保存した検索
recent-searches = 最近の検索
double-click-board-or = 碁盤をダブルクリック、または：
results = 検索結果
more = その他
answers = 検索結果の内容
answer = 検索結果の表示

## search/moves

frequency = 頻度
win-rate = 勝率
earliest-use = 初出
latest-use = 最新
sort-by = 並び順
these-moves-from-n = 石のない{ $size }の碁盤から始まる{ $games }局の着手です。
library-has-no-collection = 「{ $name }」という棋譜集はライブラリにありません。
collection-switched-off = 棋譜集「{ $name }」は無効になっています。
remove-this-filter = この絞り込みを解除
there-no-games-search = 検索できる棋譜がありません。棋譜を追加するか、棋譜集を有効にしてください。
none-these-games-starts = この碁盤で、石のない状態から始まる棋譜はありません。
no-game-passes-filters = 絞り込み条件に合う棋譜はありません。
no-game-passes-filters-has = 絞り込み条件に合う棋譜には、このパターンがありません。絞り込みを解除するか、石を1つ戻してください。
no-game-has-these = この周辺の形が一致する棋譜はありません。
no-game-has-whole = 全局で一致する棋譜はありません。地点の周辺を検索するか、盤上で範囲を選択してください。
no-game-has-pattern = このパターンが一致する棋譜はありません。範囲を狭めるか、ワイルドカードを使ってみてください。
search-this-corner = この隅を検索
search-around-point = { $point }の周辺を検索
see-what-other-colour = 手抜きのあと、相手がここに打つ手を見ます
these-games-have-no = これらの棋譜では、盤上にほかの石はありません。
show-all-total = 全{ $total }件を表示

## search/recent

restore-the-search-with = { $stones }の検索を呼び出す { $filters }
pin = ピン留め
delete = 削除
your-searches-will-appear = 検索の履歴がここに表示されます。まずは石を置いてみてください。

## search/report

diagram-and-statistics-report = 図と統計
list-the-first-games = 最初の{ $max_games }局の一覧を付ける
list-the-games = 棋譜一覧を付ける
only-the-board = 碁盤のみ
all-continuations-not-ten = 次の手を10件に限らずすべて表示

## search/saved

link-must-start-with = リンクは http:// か https:// で始めてください
name-is-saved = 「{ $name }」を保存しました
show = 表示
folder = フォルダ
joseki-pincers = 定石/ハサミ
note = メモ
link = リンク
save = 保存
mine = 自分の検索
edit-name = 「{ $name }」を編集
delete-name = 「{ $name }」を削除
past-limit-mb-for = { $file } は、保存した検索の上限（{ $max_file } MB）を超えています
these-searches-cannot-imported = これらの検索は取り込めません（{ $detail }）
added-n-searches = 保存した検索を{ $searches }件追加しました
save-the-current-search = 現在の検索を保存…
import-searches = 検索を取り込む
export-searches = 検索を書き出す

## search/tools

either = どちらでも
more-tools = その他のツール
fixed-colour = 白黒を固定
make-automatic = 自動にする
fixed-anchor = 位置を固定
search-variations-too = 変化図も検索
moves-from-here-in = ここからの着手順を指定
who-plays-next = 次の手番
stones-that-may-differ = 許容する相違の数
none = なし
move-limit = 手数の上限
fixed-colour-text = 白黒固定
either-colour = 白黒反転を含む
fixed-anchor-text = 位置固定
variations = 変化図を含む
in-order = 着手順指定
color-next = { $color }番
by-move-limit = { $limit }手目まで
exact-as-variations-sequences = 変化図や着手順の検索は完全一致のみ
exact-until-there-more = 石が増えるまでは完全一致
up-to-n-differences = 相違{ $differences }か所まで
board-size = 碁盤のサイズ
play-in-turn = 交互に打つ
press-again-change-whose = { $hint }。もう一度押すと手番が替わります
options = オプション

## search/ways

set-up-pattern-games = 実戦に現れたパターンを並べると、どの順で石が打たれたかをここに表示します。
the-moves-in-order = 着手の順序
with-capture-from-outside = 範囲外の着手で取られた石あり
following-the-games = 棋譜を集計中

## search/welcome

try-name = 「{ $name }」を試す
examples = 検索例
until-then-you-searching = それまでは、このサイトの{ $games }局を検索します。
until-then-you-searching-n = それまでは、棋力の低いプログラム GNU Go の{ $games }局を検索します。実戦の棋譜はこちらで無料で入手できます：{" "}
these-are-sample-games = これはサンプル棋譜です。
put-stones-on-board = 碁盤に石を置くと、実戦で次に打たれた手とその勝敗がわかります。
add-some-games-search = 棋譜を追加すると、この検索が実行されます。
or-add-your-own = お手持ちの棋譜も追加できます。
add-your-games = お手持ちの棋譜を追加してください。
you-can-drop-folder = フォルダや圧縮ファイルは、このページのどこにでもドロップできます。
they-never-leave-device = 棋譜がこの端末の外に送信されることはありません。

## shell

not-loaded = 読み込み失敗
loading = 読み込み中…
no-games-yet = 棋譜なし
screens = 画面一覧
screen = 画面
menu = メニュー
library = ライブラリ
open-game = 棋譜を開く
add-games = 棋譜を追加
new-version-katachi-ready = Katachi の新しいバージョンがあります
reload = 再読み込み
katachi-will-reload-when = 処理が終わりしだい Katachi を再読み込みします
katachi-working-in-memory = Katachi はメモリ上だけで動作しています。いま追加するものは、このタブを閉じると消えます。
your-library-being-updated = このバージョンの Katachi に合わせてライブラリを更新しています。この処理は一度だけです。
updating-the-library = ライブラリを更新中
drop-one-game-open = 1局をドロップすると開き、複数ならライブラリに追加します
drop-add-these-games = ドロップして棋譜を追加

## similar

the-whole-board = 全局
around-point = { $point }の周辺
surroundings = 周辺
narrower = 狭く
wider = 広く
n-games-with-up = 相違{ $differences }か所までで{ $games }局
near-matches = 類似の形：

## state/address

link-broken-names-no = このリンクは壊れています。棋譜が指定されていません

## state/command

do-start = 最初へ
do-skip-back = 前の分岐点へ
do-ten-moves-earlier = 10手戻る
do-back = 戻る
do-forward = 進む
do-ten-moves-later = 10手進む
do-skip-forward = 次の分岐点へ
do-end = 最後へ
do-previous-variation = 前の変化図
do-next-variation = 次の変化図
do-previous-sibling = 前の候補手
do-next-sibling = 次の候補手
do-beginning-of-this-variation = この変化図の最初へ
do-end-of-this-variation = この変化図の最後へ
do-end-variation-before = 前の変化図の最後へ
do-end-variation-after = 次の変化図の最後へ
do-go-to-move-number = 手数を指定して移動
do-go-move-on-point = 選んだ地点の手へ移動
do-remember-this-node = このノードを記憶
do-return-remembered-node = 記憶したノードに戻る
do-autoplay = 自動再生
do-undo = 元に戻す
do-redo = やり直す
do-pass = パス
do-let-other-colour-play = 相手の手番にする
do-delete-this-node = このノードを削除
do-delete-this-variation = この変化図を削除
do-make-main-line = この手順を本譜にする
do-cut-branch = 分岐を切り取り
do-copy-branch = 分岐をコピー
do-paste-branch = 分岐を貼り付け
do-mirror-left-and-right = 左右反転
do-mirror-top-and-bottom = 上下反転
do-rotate-clockwise = 右に回転
do-swap-colours = 白黒反転
do-edit-game = 棋譜を編集
do-previous-hit = 前の一致
do-next-hit = 次の一致
do-previous-game = 前の棋譜
do-next-game = 次の棋譜
do-save = 保存
do-diagram = 図を作成
do-view-only = 閲覧のみ
do-search-this-position = この局面を検索
do-return-to-search = 検索に戻る
do-play-in-turn = 交互に打つ
do-black-stones = 黒石
do-white-stones = 白石
do-erase = 消す
do-anything = 任意
do-black-or-empty = 黒か空点
do-white-or-empty = 白か空点
do-choose-a-rectangle = 範囲を選択
do-search-around-a-point = 地点の周辺を検索
do-whole-board = 全局
do-change-whose-turn = 手番を替える
do-undo-last-change = 直前の変更を元に戻す
do-redo-last-change = 直前の変更をやり直す
do-clear-the-board = 盤面をクリア
do-reset-pattern-and-filters = パターンと絞り込みをリセット
do-search-now = 今すぐ検索

## state/discarding

closed-without-saving = { $name } を保存せずに閉じました
closed-name = { $name } を閉じました
stays-open-since-could = { $name } は「最近削除した項目」に保管できなかったため、開いたままにします（{ $cause }）
close-it-for-good = 保管せずに閉じる
file-game-number-sgf = { $file }（{ $number }局目）.sgf
game-deleted = 棋譜を削除しました
game-stays-since-could = 「最近削除した項目」に保管できなかったため、棋譜は削除していません（{ $cause }）

## state/document

my-version-sgf = { $stem }（自分の版）.sgf

## state/documents

could-not-stored-save = { $name } をブラウザに保存できませんでした（{ $cause }）。ページを離れる前に「保存」を押してください
read-as-which-import = 取り込み設定に従い、{ $encoding } で読み込みました

## state/drafts

some-unchanged-games-unsaved = 未保存のファイルのうち、変更していない棋譜の一部が失われました。変更した棋譜は開いています

## state/editing

review = 検討
info = 情報
guess = 次の一手
games-in-file = 収録棋譜
for-editing-board-turned = 編集のため、碁盤を実戦の向きに戻しました
nothing-can-edited-in = 「閲覧のみ」や「次の一手」の間は編集できません
keep-moves-you-trying = 試し打ちの手を残すか、実戦に戻ってください
this-node-is-remembered = このノードを記憶しました
no-node-has-been = この棋譜には記憶したノードがありません
go-first-node-branch = 分岐の最初のノードに移動してください
branch-copied = 分岐をコピーしました
branch-has-move-where = この分岐には、すでに石がある地点への着手があります
copy-branch-from-board = 先に同じサイズの碁盤から分岐をコピーしてください

## state/engine

part-katachi-keeps-stopping = Katachi の一部が繰り返し停止しています
katachi-could-not-load = Katachi の一部を読み込めませんでした
your-stored-games-safe = { $trouble }（{ $cause }）。保存済みの棋譜は無事です。ページを再読み込みしてください。
engine-stopped-has-been = エンジンが停止したため（{ $cause }）、再起動しました。保存済みの棋譜は無事です。

## state/guessing

librarys-games-do-not = ライブラリの棋譜にこの形はありません。
list-has-no-games = 一覧に棋譜がありません。棋譜を追加するか、検索を変更してください
right-mirror-image = { $name }で正解です。{ $point }と対称の手です。
name-is-right = { $name }で正解です。
not-move-inside-frame = { $name }ではありません。正解は枠の中にあります。
library-chose = ライブラリの棋譜では、{ $scope ->
        [shape] この部分の形
        [area] この範囲
       *[position] この局面
    }で{ $all }回中{ $chosen }回（{ $share }）打たれた手です。

## state/handout

took-line-note-out = 手順とそのメモを配布資料から外しました
handout-sgf = 配布資料.sgf
the-handout-is-empty = 配布資料は空です

## state/importing

title-and-sources-more = { $title } ほか{ $sources }件
waiting-to-read = { $name } の読み込み待ち
restoring-the-backup = バックアップを復元中
reading-title = { $title } を読み込み中
that-folder-is-empty = このフォルダは空です
reading = 読み込み中
stopped-add-again-go = 中止しました。もう一度追加すると再開します
stopped-drop-same-files = 中止しました。同じファイルをもう一度ドロップすると再開します

## state/library_games

game-open-already-with = この棋譜はすでに開いていて、未保存の変更があります
saved-in-library-other = ライブラリに保存しました。もう一方の版は「最近削除した項目」にあります
saved-in-library-original = ライブラリに保存しました。「ファイル」メニューから元の棋譜に戻せます
was-not-saved-has = { $name } は保存されていません。開いたあとにライブラリ側で変更されています
save-anyway = それでも保存
open-the-other-version = もう一方の版を開く
was-not-saved-no = { $name } は保存されていません。ライブラリから削除されたか、棋譜集が無効になっています
add-library = ライブラリに追加
updated-in-the-library = ライブラリの棋譜を更新しました
my-games = 自分の棋譜
game-in-library-now = この棋譜をライブラリに追加しました
stem-edited-sgf = { $stem }（編集済み）.sgf
the-original-is-restored = 元の棋譜に戻しました
keep-edited-game-as = 編集した棋譜をファイルとして残す
this-is-the-original = これが元の棋譜です

## state/navigation

repertoire = レパートリー
habits = 癖
saved = 保存済み
study = 学習
players = 対局者
events = 棋戦

## state/notices

undo = 元に戻す

## state/offers

size-of-other-size = { $size } / { $other_size }
connection-cut-at-download = { $so_far } で接続が切れました。接続が戻るとダウンロードを再開します
downloading-name-so-far = { $name } をダウンロード中：{ $so_far }
has-been-updated-on = このサイトの「{ $name }」が更新されました（{ $size }）

## state/practising

play-marked-move-position = 印の手を打ってください。この局面はまた出題されます。
not-play-marked-move = { $name }ではありません。印の手を打ってください。この局面はまた出題されます。
known-move-played-n = { $name }は{ $times }回（{ $share }）打たれている手ですが、レパートリーの手ではありません。もう一度どうぞ。

## state/repertoire

repertoire-sgf = レパートリー.sgf
your-repertoire-has-these = これらの手はすでにレパートリーにあります
added-n-moves-your = レパートリーに{ $moves }手を追加しました
removed-n-moves-from = レパートリーから{ $moves }手を削除しました

## state/reviewing

found-n-habits-they = 癖が{ $habits }件見つかりました。「学習 › 癖」で確認できます
going-through-your-games = 自分の棋譜の分析

## state/saved_searches

stays-since-could-not = 「{ $name }」は「最近削除した項目」に保管できなかったため、削除していません（{ $cause }）
deleted-name = 「{ $name }」を削除しました

## state/searching

moves = 次の手
history = 推移
lines = 主要手順

## state/work

doing-was-stopped = { $doing }を中止しました

## study/adding

the-moves-to-add = 追加する手
as-black = 黒番
as-white = 白番
as-both = 両方
where-it-holds = 適用範囲
for-any-corner = どの隅でも
for-the-whole-board = 全局
add-to-my-repertoire = レパートリーに追加
play-moves-you-want = 先に、追加したい手を打ってください。
remove-its-last-move = 最後の手を削除
add-to-my-repertoire-ellipsis = レパートリーに追加…
in-my-repertoire = レパートリーに登録済み

## study/checks

position-with-move-marked = 着手に印を付けた局面
plays-in-games-here = ここでは{ $share }の対局で{ $color }が{ $point }に打っています。
covers-every-common-answer = ライブラリでよく打たれる応手はすべて登録されています。
looking-for-answers = 応手を検索中
you-played-where-your = レパートリーでは{ $expected }のところ、あなたは{ $point }に打ちました。
your-opponent-played-where = { $expected }を想定していたところ、相手は{ $point }に打ちました。
say-under-habits-which = 先に「癖」で自分の名前を登録してください。
none-your-games-leaves = レパートリーを外れた対局はありません。

## study/habits

the-usual-sequel-habits = よくある進行
in-n-games-yours = 自分の棋譜で{ $games }局
usual-sequel = よくある進行
say-which-names-yours = 自分の名前を登録すると、ほかの人はめったに打たないのに、自分は繰り返し打っている手がわかります。
games-names-or-filters = この集計のあとに、棋譜、名前、絞り込みのいずれかが変更されています。
no-rare-move-recurs = 十分な実戦例がある範囲では、繰り返し打っている珍しい手はありません。
rank-my-habits = 自分の癖を集計
all-games-of-others = ほかの人の全棋譜

## study/names

games-now-count-as-yours = { $name }の棋譜を自分の棋譜として扱います
games-no-longer-count = { $name }の棋譜を自分の棋譜から外しました
i-am-name = 私は{ $name }です
reviews-then-about-your = 自分の手が検討の対象になり、自分の棋譜は実戦例に数えなくなります
no-game-has-player-named = 「{ $text }」という対局者の棋譜はありません
i-am-not = 私は{ $name }ではありません
name-you-play-under = 対局で使っている名前

## study/practice

your-opponent-plays-elsewhere = 相手は手を抜きました。あなたの番です。
your-move = あなたの番です。
was-all-for-today = 今日の練習は終わりです。
all-due-in-line = この手順の出題は以上です。
finish = 終了
next-line = 次の手順
show-me = 答えを見る
position-practice = 局面
practice = 練習
n-positions-left = {" "}残り{ $positions }局面
remove-this-move = この手を削除
take-out-my-repertoire = レパートリーから外します

## study/repertoire

import-a-repertoire = レパートリーの取り込み
none-moves-keeps-one = 1つの隅に収まる手がありません
past-limit-nodes-for = { $file } は、レパートリーの上限（{ $max_nodes }ノード）を超えています
how-it-begins = 最初の手順
open-tree-place = ツリー{ $place }を開く
remove-tree-place = ツリー{ $place }を削除
press-add-my-repertoire = 検索結果、主要手順、検討の手にある「レパートリーに追加」を押すと、ここで練習できます。
nothing-due-until-tomorrow = 明日まで復習はありません
practise-ahead = 先取りで練習
nothing-due-for-n = 次の復習は{ $days }日後です
n-positions-due-today = 今日の復習は{ $positions }局面
practise = 練習する
due = 復習予定
these-first-n-trees = ツリー{ $trees }件のうち、最初の{ $shown }件を表示しています。
common-answers-does-not = よく打たれる未登録の応手
where-my-games-left = 自分の対局で外れたところ
my-repertoire = 自分のレパートリー
import-sgf = SGF を取り込む
export-sgf = SGF を書き出す

## widgets/field

suggestions = 候補

## widgets/meters

no-result = 勝敗なし
won-n-games-95 = { $games }局中{ $won }勝、95%信頼区間 { $share }～{ $other_share }
of-games = {" "}({ $games }局)

## Diagrams, reports and records. These arguments are text, so they cannot select a variant

phrase-black = 黒
phrase-white = 白
phrase-whole-board = 全局
phrase-upper-left = 左上
phrase-upper-right = 右上
phrase-lower-left = 左下
phrase-lower-right = 右下
phrase-figure = 第{ $number }譜
phrase-diagram = { $number }図
phrase-variation = 変化図{ $number }（{ $move }手目から）
phrase-continued = { $title }（続き）
phrase-plays = { $color }{ $number }
phrase-pass = { $number }パス
phrase-elsewhere = { $number }手抜き
phrase-at = { $number }（{ $place }）
phrase-pattern = パターン
phrase-continuations = 次の手
phrase-hits = { $games }局で一致{ $hits }件、うち白黒反転{ $swapped }件
phrase-hits-in = { $collection }で一致{ $hits }件
phrase-rate = { $games }局中{ $share }
phrase-undecided = 勝敗のついた対局なし
phrase-both-won = 黒の勝率 { $black }、白の勝率 { $white }
phrase-continuation = { $color }{ $count }件（勝率 { $won }、手抜き { $tenuki }）
phrase-tree = 次の手のツリー
phrase-played = { $count }回打たれています。
phrase-won = { $color }の勝率は{ $games }局中{ $rate }%（{ $low }～{ $high }%）です。
phrase-reached = { $games }局がこの局面になっています。
phrase-transposes = { $moves } の手順に合流します。
phrase-transposes-to-start = 最初の局面に合流します。
phrase-example = 実戦例：{ $game }（{ $file }）
phrase-tree-limit = 上限の{ $limit }局面に達したため、ツリーはここまでです。
phrase-repertoire = { $color }番のレパートリー
phrase-match = 番勝負
phrase-round = { $number }回戦
phrase-starter-games = サンプル棋譜
phrase-recovered-games = 復旧した棋譜

## Errors and import messages. The page adds a capital and a full stop

error-stopped = 中止されました
error-outdated = 処理中にライブラリが変更されました。もう一度お試しください
error-disk-full = ブラウザにこれ以上保存できません。空き容量が不足しているようです
error-storage = ブラウザのストレージでエラーが発生しました（{ $detail }）
error-no-storage = このブラウザでは IndexedDB を利用できません
error-newer-library = 保存されているライブラリは新しいバージョンの Katachi のものなので、変更していません。再読み込みして更新してください
error-newer-backup = このバックアップは新しいバージョンの Katachi のものです。再読み込みして更新してください
error-damaged-manifest = 保存済みの棋譜の目録が破損しているため（{ $detail }）、棋譜は変更していません
error-damaged-backup = Katachi のバックアップとして不完全です（{ $detail }）
error-backup-too-large = 1 GB を超えるバックアップは、zip かフォルダでのみ読み込めます。展開してフォルダをドロップしてください
error-damaged-files = 保存済みの棋譜ファイルが破損しています。元のフォルダか圧縮ファイルをもう一度ドロップすると修復できます
error-out-of-memory = この端末のメモリには、これ以上の棋譜が収まりません。棋譜集をどれか無効にして、もう一度ドロップしてください
error-no-such-game = その棋譜はライブラリにないか、棋譜集が無効になっています
error-no-such-collection = その棋譜集は削除されています
error-not-in-bin = その項目はもう保管されていません
error-nameless-collection = 棋譜集には名前が必要です
error-saved-meanwhile = この棋譜は、開いたあとにライブラリ側で変更されています
error-starter-games = サンプル棋譜は変更できません。お手持ちの棋譜を追加してください
error-bundled-reference = この文献は Katachi に付属するものです。「棋譜集 › 解説文献」で非表示にできます
error-no-folder = ブラウザにそのフォルダの情報が残っていません。もう一度ドロップしてください
error-import-interrupted = 取り込みが中断されました。ファイルをもう一度ドロップすると再開します
error-file = { $file }：{ $trouble }
error-engine-stopped = エンジンが停止しました
notice-index-rebuilt = { $games }局の索引が古いか破損していたため、保存済みのファイルから作り直しました
notice-games-lost = 保存済みの{ $games }局が破損していて読み込めません。元のフォルダか圧縮ファイルをもう一度ドロップすると復旧します
notice-notes-damaged = 保存済みのタグ、編集内容、棋譜集の設定の一部が破損していたため、除外しました。棋譜はすべて残っています。残りはバックアップから復元できます
notice-too-large = 「{ $collection }」はこの端末のメモリに収まらないため、検索されません。ほかの棋譜集を無効にして空きを作ってください
notice-storage-cleared = ブラウザが Katachi のデータを消去したため、ライブラリは空です。バックアップを復元するか、棋譜をもう一度ドロップしてください
notice-bin-emptied = 空き容量が足りないため、削除済みの棋譜集を完全に削除しました
trouble-repaired = { $line }行目：{ $repair }
trouble-refused = { $line }行目：{ $cause }
trouble-not-searched = { $size }の棋譜は一覧には出ますが、検索されません。上限は{ $limit }路です
trouble-too-much-setup = 配置された石が上限の{ $limit }個を超えています
trouble-nested-too-deep = 圧縮ファイルの入れ子が上限の{ $limit }階層を超えています
trouble-unpacks-too-large = 展開後のサイズが上限（{ $limit } MB＋元のサイズの{ $ratio }倍）を超えています
trouble-unknown-archive = rar、bzip2、xz 形式は読み込めません。展開してフォルダをドロップしてください
trouble-needs-password = パスワードが必要です。展開してフォルダをドロップしてください
trouble-unknown-compression = 対応していない圧縮方式です（{ $method }）。展開してフォルダをドロップしてください
trouble-spoiled = 破損しており、どの棋譜も内容が変わっているおそれがあるため、追加しませんでした。入手し直してください
trouble-breaks-off = ダウンロードの中断などでファイルが途中で切れているため、その手前までを読み込みました
trouble-link = { $target } へのリンクで、実体がありません
trouble-damaged = 破損しているか、読み込めません（{ $detail }）
trouble-unreadable = ブラウザで読み込めませんでした（{ $detail }）
trouble-no-game-files = 棋譜ファイル（.{ $endings }）が含まれていません
trouble-rejected = このうち{ $games }局は重複のため除外しました
trouble-removed-meanwhile = 取り込み中に保存済みのデータが削除されました。もう一度ドロップしてください
trouble-hidden-from-update = この名前のファイルは、ブラウザの制限により「更新」では読み込めません。フォルダをドロップして読み込み直してください
trouble-missing-from-backup = バックアップに含まれていません
trouble-not-backed-up = 破損した{ $games }局はバックアップに含まれていません
repair-text-outside = 棋譜の外にあるテキストを読み飛ばしました
repair-stray-characters = プロパティの間の余分な文字を読み飛ばしました
repair-missing-opening = 開き括弧がありません
repair-missing-closing = 閉じ括弧がありません
repair-extra-closing = 余分な閉じ括弧を読み飛ばしました
repair-missing-semicolon = セミコロンのないノードがあります
repair-broken-off = ファイルがプロパティの途中で切れています。棋譜はそこまでを読み込みました
repair-unescaped-bracket = バックスラッシュのない ] をテキストの一部として扱いました
repair-main-line-after-variation = 変化図が閉じたあとに本譜が続いています
repair-repeated-property = 1つのノードに同じプロパティが複数あるため、値をまとめました
repair-conflicting-values = 1つのノードに { $property } の値が2通りあるため、最初の値を使います
repair-handicap-supplied = 置石{ $stones }子とありますが石がないため、通常の位置に置きました
repair-commentary-not-read = コメントの一部は読み込まれません
repair-doubtful-charset = 文字コードの指定がないため、{ $encoding } で読み込みました。名前が文字化けする場合は、GBK、Big5、Shift_JIS、EUC-KR などをお試しください
repair-untidy-point = 座標「{ $text }」の表記を整えました
repair-move-off-board = 着手「{ $text }」は盤外のため、パスとして扱います
repair-setup-off-board = 配置された石「{ $text }」は盤外のため、除外しました
repair-occupied-point = { $number }手目は、すでに石がある地点への着手です
repair-odd-game-type = GM[{ $text }] に該当するゲームがないため、囲碁として読み込みました
repair-not-go = 囲碁以外の棋譜（GM[{ $text }]）をスキップしました
repair-bad-size = 碁盤のサイズ「{ $text }」が縦横1～52路の範囲にないため、棋譜をスキップしました
repair-ambiguous-date = 日付「{ $text }」は月と日の順序がわからないため、年だけを使います。年-月-日の形で書いてください
repair-unreadable-move = 着手として読めない行を読み飛ばしました：「{ $text }」
repair-wrong-charset = テキストが文字コード { $used } に合わず、名前の文字化けの原因と思われます。{ $likely } をお試しください
repair-invalid-bytes = 文字コード { $encoding } では無効なバイトがあります。名前が文字化けする場合は、別の文字コードを選んでください
cause-empty = ファイルが空です
cause-web-page = これは棋譜ではなくウェブページです。ダウンロードに失敗した可能性があります
cause-other-kind = これは棋譜ではなく{ $kind }です
cause-no-game = 棋譜が見つかりませんでした
cause-strict = 厳密な読み込みのため除外しました：{ $repair }
cause-too-large = ファイルのサイズが上限の { $limit } MB を超えています
cause-too-many-games = ファイル内の棋譜が上限の{ $limit }局を超えています
cause-too-many-nodes = 上限の{ $limit }ノードを超える棋譜があります
cause-too-deep = 変化図の入れ子が上限の{ $limit }階層を超える棋譜があります
kind-pdf = PDF 文書
kind-picture = 画像
kind-document = オフィス文書
kind-shortcut = 別のファイルへのショートカット
filter-signature = 「{ $text }」はシグネチャとして読めません。SGF の座標を6つまで入力し、省く手は ?? としてください
filter-tags = 「{ $text }」はタグの条件として読めません。例：joseki and (ko or not seen)
filter-needs-player = 絞り込み条件 { $filter } には対局者の指定が必要です
filter-too-many-bases = within のパターンが上限の{ $limit }件を超えています
query-empty = rows が空です。パターンには1つ以上の点が必要です
query-ragged = 行の長さがそろっていません。{ $row }行目は{ $len }点、1行目は{ $width }点です
query-unknown-cell = rows に「{ $text }」があります。使えるのは X O . x o * のいずれかです
query-off-board = { $width }×{ $height }の範囲は、{ $size }の碁盤のその位置に収まりません
query-board-too-large = size は { $size } ですが、{ $limit }路を超える碁盤は検索できません
query-sequence-outside = 着手順に含まれる{ $point }がパターンの範囲外です
query-sequence-too-long = 着手順が上限の{ $limit }手を超えています
query-too-many-differences = differences が上限の{ $limit }を超えています
query-differences-with-lines = differences は、変化図や着手順の検索と併用できません
query-too-few-stones = differences が{ $differences }の場合、パターンには{ $stones }子より多くの石が必要です
link-too-long = 上限の{ $limit }文字を超えています
link-unreadable = 「{ $text }」の部分を読み取れません
link-off-board = パターンが{ $size }の碁盤に収まりません
paste-no-diagram = 図として読めません。各行は $$ で始まる必要があります
paste-ragged = 図の行の長さがそろっていません
paste-unknown-symbol = 図に不明な記号「{ $text }」があります
paste-too-large = 図が碁盤に収まりません
illegal-off-board = その地点は盤外です
illegal-occupied = そこにはすでに石があります
illegal-suicide = そこは着手禁止点です
illegal-ko = コウはすぐには取り返せません
link-broken = このリンクは壊れています：{ $cause }
error-folder-denied = ブラウザがフォルダの読み込みを許可しませんでした
error-picture-too-large = 画像が大きすぎます
error-needs-https = ブラウザの制限により、コピーは https のページでのみ使えます
error-site-answered = { $file } の取得時にサイトから { $status } が返されました。しばらくしてからお試しください
error-language-not-loaded = その言語を読み込めませんでした。接続を確認して、もう一度お試しください

## Ranks, results and punctuation

rank-kyu = { $level }級
rank-dan = { $level ->
        [1] 初段
        [2] 二段
        [3] 三段
        [4] 四段
        [5] 五段
        [6] 六段
        [7] 七段
        [8] 八段
        [9] 九段
       *[other] { $level }段
    }
rank-pro = { $level ->
        [0] プロ
        [1] 初段
        [2] 二段
        [3] 三段
        [4] 四段
        [5] 五段
        [6] 六段
        [7] 七段
        [8] 八段
        [9] 九段
       *[other] { $level }段
    }
result-points = { $winner ->
        [black] 黒{ $points }目
       *[white] 白{ $points }目
    }
result-half = { $winner ->
        [black] 黒
       *[white] 白
    }{ $whole ->
        [0] 半目
       *[other] { $whole }目半
    }
result-resignation = { $winner ->
        [black] 黒中押し
       *[white] 白中押し
    }
result-time = { $winner ->
        [black] 黒時間勝ち
       *[white] 白時間勝ち
    }
result-forfeit = { $winner ->
        [black] 黒反則勝ち
       *[white] 白反則勝ち
    }
result-unknown = { $winner ->
        [black] 黒勝ち
       *[white] 白勝ち
    }
result-draw = 持碁
result-void = 無勝負
mark-selected = 選択
mark-territory = 地
full-stop = 。
between-sentences = {""}
between-clauses = 。
just-now = たった今

## Bundled searches. A slash divides folders

bundled-openings = 布石
bundled-shusaku-opening = 秀策流
bundled-shusaku-opening-note = 向きを変えて3つの小目を占め、コスミます。
bundled-nirensei = 二連星
bundled-nirensei-note = 黒白ともに星を2つ占めます。
bundled-sanrensei = 三連星
bundled-sanrensei-note = 一辺に星を3つ並べます。
bundled-low-chinese = 中国流
bundled-low-chinese-note = 星と小目、その間の三線に構えます。
bundled-high-chinese = 高中国流
bundled-high-chinese-note = 四線に構える中国流です。
bundled-mini-chinese = ミニ中国流
bundled-mini-chinese-note = 黒はカカってから、小目の方向へヒラきます。
bundled-kobayashi-opening = 小林流
bundled-kobayashi-opening-note = 黒はカカってから、辺の星に構えます。
bundled-orthodox-opening = 星と小ゲイマジマリ
bundled-orthodox-opening-note = 星に小ゲイマジマリを組み合わせた布石です。
bundled-joseki-4-4-point = 定石/星
bundled-early-3-3-invasion = ダイレクト三々
bundled-early-3-3-invasion-note = 2016年より前はまれでしたが、今では定番です。
bundled-3-3-invasion--knight-s-move = 三々入り・ケイマ
bundled-3-3-invasion--knight-s-move-note = 難解定石「羋氏飛刀」の入り口です。
bundled-knight-s-approach = 星への小ゲイマガカリ
bundled-knight-s-approach-note = 最も多いカカリです。
bundled-knight-s-answer-and-slide = 小ゲイマ受け・スベリ
bundled-knight-s-answer-and-slide-note = 黒は三々に受けます。
bundled-one-space-low-pincer = 一間バサミ
bundled-one-space-low-pincer-note = 白はたいてい三々に入ります。
bundled-attach-and-extend = ツケノビ
bundled-attach-and-extend-note = 置碁でおなじみの定石です。
bundled-double-approach = 両ガカリ
bundled-double-approach-note = 黒が手を抜いたあとの形です。
bundled-joseki-3-4-point = 定石/小目
bundled-low-approach = 小目への小ゲイマガカリ
bundled-low-approach-note = 古くからあるカカリです。
bundled-low-approach--one-space-low-pincer = 小ゲイマガカリ・一間バサミ
bundled-low-approach--one-space-low-pincer-note = 最も厳しいハサミです。
bundled-high-approach--attach-and-draw-back = 一間高ガカリ・ツケヒキ
bundled-high-approach--attach-and-draw-back-note = 隅の実利と辺のワカレです。
bundled-avalanche = ナダレ
bundled-avalanche-note = 白が黒石の上からなだれていきます。
bundled-magic-sword = 村正の妖刀
bundled-magic-sword-note = 一間高ガカリに対する二間高バサミです。
bundled-joseki-other-corners = 定石/その他
bundled-3-3-point--shoulder-hit = 三々・カタツキ
bundled-3-3-point--shoulder-hit-note = 白が黒を上から圧迫します。
bundled-taisha = 大斜
bundled-taisha-note = 目ハズシからの大ゲイマのカケです。
bundled-shapes = 石の形
bundled-crosscut = 切り違い
bundled-crosscut-note = 「切り違い一方をノビよ」と言われます。
bundled-ponnuki = ポン抜き
bundled-ponnuki-note = 「ポン抜き三十目」と言われます。
bundled-ko = コウ
bundled-ko-note = 盤端から離れたところのコウです。
