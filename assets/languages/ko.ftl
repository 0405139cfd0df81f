### 이 한국어 번역은 AI 모델이 작성했습니다. 고치는 방법은 docs/languages.md를 참고하세요.

## board/input

board = 바둑판
arrows-move-enter-places = 방향키로 이동하고, Enter로 돌을 놓고, Delete로 지우고, Shift+방향키로 영역을 지정합니다.
tap-again-play = 한 번 더 누르면 착수합니다

## board/scene

cell-black = 흑
cell-white = 백
cell-black-or-empty = 흑 또는 빈 곳
cell-white-or-empty = 백 또는 빈 곳
cell-empty = 빈 곳
cell-anything = 상관없음
continuation-label = 다음 수 { $label }
last-move = 마지막 수
differs-from-the-pattern = 패턴과 다름

## choosers

choose-a-folder = 폴더 선택
choose-files-or-archives = 파일·압축 파일 선택

## collections/bin

closed-file = 닫은 파일
game-deleted-from-file = 파일에서 삭제한 기보
replaced-edit = 덮어쓴 편집본
saved-search = 저장한 검색
n-decisions-taken-back = 취소한 판정 { $decisions }건
removed-collection-n-games = 삭제한 기보집({ $games }국)
n-games-no-longer = 파일에서 사라진 기보 { $games }국
older-version-n-games = 기보 { $games }국의 이전 버전
duplicates = 중복 기보
untitled = 제목 없음
restored-n-decisions = 판정 { $decisions }건을 복원했습니다
restored-name = “{ $name }” 항목을 복원했습니다
saved-search-damaged = 저장한 검색이 손상되었습니다
among-saved-searches-again = “{ $name }” 항목을 저장한 검색에 복원했습니다
deleted-for-good = “{ $name }” 항목을 영구 삭제했습니다
restore = 복원
delete-for-good = 영구 삭제
deleted-n-items-for = 항목 { $items }개를 영구 삭제했습니다
recently-deleted = 휴지통
empty-bin = 비우기
delete-all-these-for = 모두 영구 삭제
what-you-remove-replace = 삭제하거나 덮어쓰거나 저장하지 않고 닫은 항목은 여기에 { $days_kept }일 동안 보관됩니다.

## collections/convert

sgf = SGF
json-raw = JSON(원형)
json-verbose = JSON(상세)
yaml-raw = YAML(원형)
yaml-verbose = YAML(상세)
table-of-games-csv = 기보 목록(CSV)
table-games-json-lines = 기보 목록(JSON Lines)
table-of-moves-csv = 수순 목록(CSV)
table-moves-json-lines = 수순 목록(JSON Lines)
convert-a-file = 파일 변환
converting = 변환 중
converted-to = { $converted } 파일로 변환했습니다
drop-sgf-gib-ngf = SGF, GIB, NGF, UGF, JSON, YAML 파일을 여기에 끌어다 놓으세요. 보관함에는 추가되지 않습니다.
repaired = 보정함: { $repair }
choose-a-file = 파일 선택
convert-to = 변환할 형식
download = 다운로드

## collections/duplicates

marked-n-pairs-as = { $pairs }쌍을 같은 대국으로 판정했습니다
marked-n-pairs-as-different = { $pairs }쌍을 다른 대국으로 판정했습니다
took-back-n-decisions = 판정 { $decisions }건을 취소했습니다
a-pass = 한 수 쉼
ends-after-move = { $agreed }수에서 끝남
move-number-is-name = △ { $number }수: { $name }
no-games-wait-for = 판정할 기보가 없습니다.
pair-left-at-first = 남은 { $pairs }쌍 중 { $number }번째이며, 수순이 처음 달라지는 장면입니다. 같은 대국의 두 기보 중 긴 쪽을 검색에 집계합니다.
the-same-game = 같은 대국
different-games = 다른 대국
skip = 건너뛰기
final-positions = 최종 국면
same-where-final-positions = 최종 국면이 같으면 같은 대국({ $same_ending })
all-the-same = 모두 같은 대국
all-different = 모두 다른 대국
possible-duplicates = 중복 의심 기보
identical-games-all-listed = 똑같은 기보는 목록에 모두 표시하고 검색에는 한 번만 집계합니다.
n-pairs-may-one = 그 밖에 { $pairs }쌍은 한 대국을 두 번 기록한 것일 수 있습니다.
review-possible-duplicates = 중복 의심 기보 확인
list-the-duplicates = 중복 기보 보기
take-back-n-decisions = 판정 { $decisions }건 취소

## counts

n-moves = { $moves }수
n-repairs = 보정 { $repairs }건
n-messages = 메시지 { $messages }개
n-unusual-moves = 드문 수 { $moves }개
n-games = { $games }국
n-lines = 수순 { $lines }개
n-hits = 일치 { $hits }건
n-stones = 돌 { $stones }개
n-positions = 국면 { $positions }개

## collections/guesses

reading-the-files-again = 파일 다시 읽는 중
read-n-files-as = 파일 { $files }개를 { $encoding } 인코딩으로 읽었습니다
read-as-encoding = { $encoding } 인코딩으로 읽기
encoding = 인코딩
encoding-had-guessed-if = 파일 { $files }개는 인코딩을 추정해서 읽었습니다. 이름이 깨져 보이면 올바른 쪽을 누르세요.

## collections

import-settings = 가져오기 설정…
convert-a-file-ellipsis = 파일 변환…
published-commentaries = 출판된 해설
games-these-books-journals = 이 책과 잡지에 해설이 실린 기보에는 목록에서 ★ 표시가 붙습니다. 가지고 있지 않은 것은 선택을 해제하세요. 기보의 ‘정보’에서 참고 문헌을 직접 추가할 수도 있습니다. 이 목록은 Ulrich Görtz가 Kombilo용으로 정리했습니다.
collections = 기보집

## collections/options

list-all-count-once = 모두 표시, 한 번만 집계
keep-and-count-all = 모두 보관하고 집계
reject = 제외
utf-8 = UTF-8
chinese-simplified-gbk = 중국어 간체(GBK)
chinese-traditional-big5 = 중국어 번체(Big5)
japanese-shift-jis = 일본어(Shift_JIS)
japanese-euc-jp = 일본어(EUC-JP)
korean-euc-kr = 한국어(EUC-KR)
western-windows-1252 = 서유럽어(windows-1252)
central-european-windows-1250 = 중부 유럽어(windows-1250)
cyrillic-windows-1251 = 키릴 문자(windows-1251)
utf-16 = UTF-16
automatic = 자동
preview-of-the-names = 이름 미리 보기
import-settings-options = 가져오기 설정
these-hold-for-whatever = 앞으로 끌어다 놓거나 선택하는 모든 파일에 적용됩니다.
put-games-into = 넣을 기보집
collection-for-each-drop = 가져올 때마다 새 기보집
file-endings-for-all = 확장자(전체는 *)
read-subfolders = 하위 폴더 포함
strict-refuse-files-need = 엄격 모드: 보정이 필요한 파일 제외
preview-names-in-file = 파일 속 이름 미리 보기…
import-that-file = 이 파일 가져오기

## collections/progress

messages = 메시지
these-are-the-first = 처음 { $listed }개만 표시합니다.
save-as-text = 텍스트로 저장
import-messages-txt = 가져오기 메시지.txt
no-games-were-added = 추가된 기보 없음
added-n-games = { $games }국 추가됨
n-games-already-in = { $games }국은 { $collections }에 이미 있음
n-games-already-there = { $games }국은 이미 있음
n-games-updated = { $games }국 업데이트됨
n-files-moved = 파일 { $files }개 이동됨
rejected-as-duplicates = 중복 { $rejected }국 제외됨
n-files-could-not = 파일 { $files }개를 읽지 못함
n-files-with-other = 확장자가 다른 파일 { $files }개 건너뜀
backup-restored = 백업 복원됨
from-now-on-encoding = 이제부터 각 파일의 인코딩을 자동으로 판별합니다
import-settings-force-encoding = 가져오기 설정에서 { $encoding } 인코딩으로 고정되어 있습니다.
reset-to-automatic = 자동으로 되돌리기
there-are-more = { $more_messages }개가 더 있습니다.
import = 가져오기
dismiss = 닫기
progress = 진행 상황
stop = 중지
older-versions-binned = 백업에 있던 이전 버전 { $versions }개를 휴지통으로 옮김

## collections/questions

removed-n-games = { $games }국을 삭제했습니다
kept-n-games = { $games }국을 그대로 두었습니다
your-edits-under-recently = 내 편집본은 휴지통에 있습니다
your-edits-stay = 내 편집본을 유지합니다
edited = {" "}· 편집됨
tagged = {" "}· 태그 있음
keep-them = 그대로 두기
remove-them = 삭제하기
keep-my-edits = 내 편집본 유지
use-the-files = 파일 내용 사용
decide-later = 나중에 결정
stays-on-collections-screen = 기보집 화면에 남아 있습니다
its-games = 해당 기보
and-n-more = 외 { $listed }국
games-gone = { $name }에서 기보 { $games }국이 사라졌습니다
games-contested = 편집한 기보 { $games }국의 파일이 바뀌었습니다

## collections/storage

backing-up = 백업 중
the-backup-is-ready = 백업이 준비되었습니다
browser-declined-mostly-agrees = 브라우저가 거부했습니다. 페이지를 설치하거나 북마크하면 대개 허용됩니다
browser-does-not-say = 이 브라우저는 저장 공간 사용량을 알려 주지 않습니다.
persistent-storage-is-granted = 영구 저장이 허용되었습니다.
persistent-storage-not-granted = 영구 저장이 허용되지 않아 공간이 부족하면 브라우저가 데이터를 지울 수 있습니다. 백업해 두세요.
of-in-use = { $other_size } 중 { $size } 사용 중입니다. { $safety }
storage = 저장 공간
storage-and-backup = 저장 공간과 백업
safari-deletes-sites-data = Safari는 홈 화면에 추가하지 않은 사이트를 7일 동안 방문하지 않으면 데이터를 삭제합니다.
back-up-everything = 전체 백업
restore-a-backup = 백업 복원
ask-for-persistent-storage = 영구 저장 요청
backup-one-zip-your = 백업은 파일, 태그, 편집본, 저장한 검색, 설정을 담은 zip 파일 하나입니다. 다른 브라우저의 Katachi에 끌어다 놓으면 그대로 옮겨집니다.

## collections/table

messages-of-name = { $name }의 메시지
as-they-are = 그대로
encoding-and-duplicates = 인코딩과 중복
rule-for-duplicates-set = 중복 처리 방식을 설정했습니다
the-encoding-is-set = 인코딩을 설정했습니다
apply = 적용
removed-name = “{ $name }” 기보집을 삭제했습니다
removed-n-collections = 기보집 { $collections }개를 삭제했습니다
for-good-disk-too = { $removed }. 디스크가 가득 차 휴지통에 보관하지 못하고 영구 삭제했습니다
does-not-fit-in = {" "}메모리가 부족합니다.
damaged-drop-it-again = {" "}손상되었습니다. 다시 추가하세요.
interrupted-drop-again-finish = {" "}중단되었습니다. 다시 추가하면 마저 가져옵니다.
update = 업데이트
read-its-folder-again = 폴더 다시 읽기
select-name = { $name } 선택
search-name = { $name }에서 검색
rename = 이름 바꾸기
name = 이름
with-the-selected-collections = 선택한 기보집 관리
rename-ellipsis = 이름 바꾸기…
move-up = 위로
move-down = 아래로
switch-on = 켜기
switch-off = 끄기
encoding-and-duplicates-ellipsis = 인코딩과 중복…
remove = 삭제
each-folder-or-archive = 추가한 폴더나 압축 파일은 각각 기보집이 되며, 다시 추가하면 업데이트됩니다.
selected = 선택
games = 기보
size = 크기
messages-and-updates = 메시지와 업데이트
on = 사용

## commands

go-to-move = 수 번호로 이동
move-number = 수 번호
not-move-number = 올바른 수 번호가 아닙니다: “{ $text }”
root-cannot-deleted = 첫 노드는 삭제할 수 없습니다
main-line-cannot-deleted = 본 수순은 삭제할 수 없습니다

## comments

open-this-record-here = 이 장면에서 기보 열기
black-white-here = 이 기보의 흑이 여기서는 백입니다.
from-commented-records = 기보에 실린 해설
other-comments = 다른 해설

## continuations

color-at-point-count = { $color } { $point }: { $count }
play-point = { $point }에 두기
played = 실전
plays = 횟수
and-wins = 승률
continuations = 다음 수
move = 수
played-only-after-two = 다른 곳에 두 수 이상 둔 뒤에야 둔 경우
tenuki = 손빼기
of-next-moves = 다음 수의 { $share }({ $elsewhere })

## diagram

next-moves-to-number = 이후 몇 수까지 번호 표시
use-the-games-numbers = 실전 수 번호 사용
coordinates = 좌표
only-the-rectangle = 지정 영역만
figures = 보 목록
black = 흑
white = 백
moves-in-each-figure = 한 보에 실을 수수
print = 인쇄
download-as-svg = SVG로 다운로드
limit-figures-rest-record = 최대 { $max_figures }보까지 만듭니다. 기보의 나머지는 생략됩니다.
diagram = 참고도
subject = 대상
this-position = 현재 국면
whole-game = 기보 전체
sgf-source = SGF 원문

## editor/continuations

no-game-has-part = 이 부분이 같은 기보가 없습니다{ $filters }. 영역을 해제하면 마지막 수를 따라갑니다.
no-game-has-position = 이 국면이 나온 기보가 없습니다{ $filters }.
follow-the-last-move = 마지막 수 따라가기
pick-a-point = 지점 선택
search-around-next-point = 다음에 누르는 지점의 주변을 검색합니다
board-too-large-searched = { $size } 바둑판은 너무 커서 검색할 수 없습니다.
elsewhere = 다른 곳
from-n-games = { $games }국 기준
searching = 검색 중

## editor/files

splitting-the-file = 파일 나누는 중
the-file-is-split = 파일을 나누었습니다
new-game = 새 기보
board-size-such-as = 바둑판 크기(예: 19, 9x13)
board-has-1-52 = 바둑판은 가로세로 각각 1~52줄이어야 합니다
file-name = 파일 이름
new-file = 새 파일…
untitled-sgf = 제목 없음.sgf
paste-sgf = SGF 붙여넣기…
download-as-sgf = SGF로 다운로드
split-into-one-file = 기보별 파일로 나누기
add-game-library = 이 기보를 보관함에 추가
restore-the-original = 원본 복원
name-unsaved = { $name }(저장 안 함)
not-stored = 보관 안 됨
downloaded = 다운로드함
close-name = { $name } 닫기
open-files = 열린 파일
file = 파일

## editor/games

move-game-up = { $number }번 기보 위로
move-game-down = { $number }번 기보 아래로
delete-game-number = { $number }번 기보 삭제
game-on-size = { $size } 기보
show-more-of-the = 더 보기(전체 { $total }국)
add-a-game = 기보 추가…

## editor/graph

game-tree = 수순 트리

## editor/guess

guess-games-moves-from = 바둑판을 눌러 여기서부터 실전의 수를 맞혀 보세요.
guess-for-black = 흑의 수 맞히기
guess-for-white = 백의 수 맞히기
guess-for-both = 흑백 모두 맞히기
random-game-from-list = 목록에서 무작위로 선택
n-moves-found-at = { $moves }수 중 { $found_at_once }수를 한 번에 맞힘, 오답 { $guesses }회
where-did-play = { $color }은 어디에 두었을까요?
next-move-not-yours = 다음 수는 맞힐 차례가 아닙니다.
the-line-ends-here = 수순이 여기서 끝납니다.
play-on = 계속 진행
was-point-revealed = {" "}실전 { $point }, 정답을 봄
was-you-tried = {" "}실전 { $point }, 내 답 { $tried }
move-n = { $number }수
reveal = 정답 보기
start-again = 다시 시작
another-game = 다른 기보
stop-guessing = 그만하기
misses = 틀린 수

## editor/info

black-player = 흑 대국자
black-rank = 흑 단급
result = 결과
white-player = 백 대국자
white-rank = 백 단급
date = 날짜
event = 대회
round = 라운드
place = 장소
komi = 덤
handicap = 접바둑
rules = 규칙
game-name = 대국명
time-limit = 제한 시간
source = 출처
annotator = 해설자
copyright = 저작권
remove-source = { $source } 삭제
add-a-reference = 참고 문헌 추가
book-journal-or-site = 책, 잡지 또는 사이트
add-a-reference-ellipsis = 참고 문헌 추가…
handicaps-stones-not-placed = 바둑판 크기나 수순 때문에 자리가 없어 접바둑 돌을 놓지 않았습니다
about-the-game = 대국 정보

## editor

n-captured = {" "}사석 { $captures }
rank-captures-captured = {" "}{ $rank } · 사석 { $captures }
colours-swapped-as-played = 흑백이 반전되어 있습니다. 실전: { $facts }
move-editor = 수 평가: –
tesuji = 맥점
interesting = 재미있는 수
doubtful = 의문수
bad = 악수
position = 형세: –
good-for-black = 흑 우세
good-for-white = 백 우세
even = 호각
unclear = 형세 불명
comment = 해설
quality-of-the-move = 수 평가
judgement-of-the-position = 형세 판단
game = 대국
record = 기보
details = 상세 정보
detail = 상세 내용

## editor/reading

moves-that-are-tried = 놓아 보는 수
trying-n-moves = { $moves }수 놓아 보는 중
return-to-the-game = 실전으로 돌아가기
keep = 남기기
add-them-record-as = 기보에 변화도로 추가합니다
original = 실전대로
show-game-as-was = 방향과 흑백을 패턴에 맞추지 않고 실전 그대로 표시합니다
hit-number-hits = 일치 { $number }/{ $hits }
game-number = 기보 { $number }
back-to-search = ‹ 검색

## editor/review

play-the-usual-sequel = 보통의 진행 놓아 보기
go-to-move-review = { $number }수로 이동
move-is-unusual = { $number }수는 드문 수입니다.
move-on-thin-evidence = { $number }수(근거 부족).
move-number-review = { $number }수.
no-game-has-even = 바로 주변의 돌만 비교해도 이 국면과 같은 기보가 없습니다.
review-moves-as-they = 복기는 실전 수순을 대상으로 합니다.
no-move-unusual-as = 기보가 충분한 범위에서는 드문 수가 없습니다.
too-few-games-share = 같은 국면의 기보가 너무 적어 수를 판단할 수 없습니다. 기보를 추가하거나 필터를 해제하세요.
most-learn-from-unusual = 드문 수 { $all }개 중 배울 점이 많은 수
write-into-the-record = 기보에 기록
as-comments-and-variations = 해설과 변화도로 기록합니다
region-color-point-at = { $region }: { $number }수 { $color } { $point }
after-n-games = 직전까지 { $games }국
where-left-well-known = 알려진 진행을 벗어난 곳
where-left-your-repertoire = 내 레퍼토리를 벗어난 곳
choose-its-games = 대상 기보 선택
all-games = 모든 기보
count-my-own-games = 내 기보도 집계
whose-moves = 복기할 쪽
both-sides = 흑백 모두
blacks-moves = 흑의 수
whites-moves = 백의 수
my-habits = 내 버릇
games-count-as-evidence = 근거로 삼을 기보
open-game-see-here = 기보를 열면 한 수마다 다른 대국에서는 어떻게 진행되었는지 여기서 볼 수 있습니다.
reviewing = 복기 중
go-on-with-review = 복기 계속하기

## editor/review/timeline

how-well-each-move = 각 수가 알려진 정도
others-played-it = 전례 있음
none-did = 전례 없음
unusual = 드문 수
earlier-unusual-move = 이전 드문 수
later-unusual-move = 다음 드문 수

## editor/review/writing

unusual-sentence = 드문 수입니다. { $sentence }
the-usual-sequel = 보통의 진행입니다.
record-has-review-already = 이 복기는 이미 기보에 기록되어 있습니다
wrote-n-moves-into = 드문 수 { $moves }개를 기보에 기록했습니다
record-has-changed-since = 그 뒤에 기보가 바뀌었습니다. 편집기에서 실행 취소하세요

## editor/tools

label = 문자 표시
text = 내용
drag-from-one-corner = 영역의 한 모서리에서 맞은편 모서리까지 드래그하세요
drop-the-rectangle = 영역 해제
choose-a-rectangle = 영역 지정
pass = 한 수 쉼
stop-playing = 재생 중지
steps = 수순 이동
go = 이동
erase-mark-or-stone = 표시나 돌 지우기
triangle = 세모
square = 네모
circle = 동그라미
cross = 가위표
letters = 알파벳
numbers = 숫자
any-label = 직접 입력
tools = 도구
play-moves = 착수
play-moves-press-again = 착수. 한 번 더 누르면 차례가 바뀝니다
set-up-black-stones = 흑돌 배치
set-up-white-stones = 백돌 배치
edit = 편집

## events

open = 열기
only-n-games-listed = { $games }국만 표시합니다. 필터로 범위를 좁히세요.
scores-count-only-games = 전적에는 필터에 맞는 기보만 집계합니다.
edition = 회차
no-game-event-in = 필터에 맞는 이 대회의 기보가 보관함에 없습니다.
choose-event-see-editions = 대회를 선택하면 회차, 라운드, 번기를 볼 수 있습니다.
find-an-event = 대회 찾기

## exporting

png = PNG
svg = SVG
senseis-library = Sensei’s Library
forum = 포럼
ascii = ASCII
copied = 복사했습니다
text-to-export = 내보낼 텍스트
copy = 복사
preview = 미리 보기
the-diagram = 참고도
format = 형식

## filters/binding

filters = 필터
known-play = 알려진 진행
first-group = 그룹 1
second-group = 그룹 2

## filters/criteria

yes = 예
no = 아니요
player = 대국자
players-result = 대국자의 승패
won = 승
lost = 패
count-the-moves-of = 집계할 수
only-this-player = 이 대국자만
only-the-opponent = 상대만
opponent = 상대
from = 시작일
like-2016-03-09-or = 2016-03-09 또는 2016-2020
until = 종료일
collection = 기보집
both-ranks-at-least = 양쪽 단급 하한
like-5k-3d-or-1p = 5k, 3d, 1p
both-ranks-at-most = 양쪽 단급 상한
tags = 태그
winner = 승자
a-draw = 무승부
r-w-0-5 = +R, W+0.5, Draw
even-with-komi = 호선(덤 있음)
like-0-for-none = 없으면 0
duplicate = 중복
published-commentary = 출판된 해설
comments-in-the-file = 파일 속 해설
dictionaries-and-problems = 사전과 문제
count-too = 함께 집계
only-these = 이것만
not-even-listed = 목록에서도 제외
signature = 시그니처
e-g-efca-hd = 예: efca??hd
text-anywhere = 전체 텍스트
e-g-re-w = 예: RE[W
case-and-accents = 대소문자와 악센트
must-match = 구분
is-no-value-for = { $label }에 쓸 수 없는 값입니다: “{ $text }”
not-date-such-as = “{ $text }”: 날짜는 2016-03-09, 2016-03, 2016처럼 입력하세요
not-rank-such-as = “{ $text }”: 단급은 5k, 3d, 1p처럼 입력하세요

## filters

without-n-records-being = 살펴보는 기보 { $records }국 제외
only-n-games = 선택한 { $games }국만
without-the-games-of = { $without_players }의 기보 제외
without-pattern-n-stones = 돌 { $stones }개 패턴 제외
with-pattern-n-stones = 돌 { $stones }개 패턴 포함
name-a-player-first = 먼저 대국자를 입력하세요
remove-text = { $text } 해제
ignored = 무시
not-counted = 집계 안 함
any = 전체
e-g-ko-not = 예: ko and not seen
done = 완료
find-game-by-moves = 수순으로 기보 찾기…
remove-all-filters = 필터 모두 해제
earlier-filters = 이전 필터
later-filters = 다음 필터
only-this-players-moves = 이 대국자의 수만

## filters/signature

find-game-by-moves-signature = 수순으로 기보 찾기
show-n-games = { $games }국 보기
show-the-games = 기보 보기
click-where-these-moves = 이 수들이 놓인 자리를 누르세요. 방향은 상관없으며 대개 두세 수면 충분합니다. 돌을 누르면 지워집니다.
does-your-figure-show = 가지고 있는 기보에 다른 수만 나와 있나요? 그 일부를 검색 바둑판에 놓고 드래그해 영역을 지정하세요.
clear = 지우기

## handout

diagram-number = 참고도 { $number }
note-on-diagram = 참고도 { $number }의 메모
move-diagram-up = 참고도 { $number } 위로
move-diagram-down = 참고도 { $number } 아래로
remove-diagram-number = 참고도 { $number } 삭제
tick-in-handout-beside = 대표 수순 옆의 ‘학습지에 넣기’를 선택하세요. 여러 패턴에서 골라도 됩니다.
title = 제목
introduction = 머리말
empty-the-handout = 학습지 비우기
handout = 학습지
save-as-sgf = SGF로 저장
parts = 구성
order-and-notes = 순서와 메모
print-or-save = 인쇄·저장
senseis-markup = Sensei’s 마크업
handout-ellipsis = 학습지…

## help

andries-brouwers-archive-at = Andries Brouwer의 CWI 기보 자료실
help-and-keys = 도움말과 단축키
add-folder-archive-or = 폴더, 압축 파일, 기보 파일을 추가하세요. 이 브라우저에만 저장되며 외부로 전송되지 않습니다.
you-can-drop-them = 페이지 아무 곳에나 끌어다 놓아도 됩니다.
place-stones-search-draw = 돌을 놓으면 검색합니다. 영역을 지정하면 그 부분만 검색하며, 영역이 닿은 가장자리에 따라 네 귀, 변, 중앙에서 찾습니다. 터치 화면에서는 먼저 영역 지정 도구를 선택하세요.
right-click-erases-shift = 오른쪽 클릭으로 지우고, Shift+클릭으로 와일드카드를 놓습니다. 편집기에서는 Shift+클릭으로 그 자리에 둔 수로 이동합니다.
in-game-list-37 = 기보 목록의 ‘37 A ⇄’ 표시는 37수에서 일치하고, 다음 수가 A이며, 흑백이 반전되었다는 뜻입니다. ★ 표시는 출판된 해설, “ 표시는 해설, = 표시는 중복, ✎ 표시는 편집, # 표시는 태그입니다.
where-no-game-has = 전체 국면이 같은 기보가 없으면 음영으로 표시된 마지막 수의 주변을 검색합니다. 복기는 기보의 모든 수를 이렇게 살펴봅니다.
in-game-your-moves = 기보 위에 둔 수는 ‘남기기’나 ‘기보 편집’을 누르기 전까지는 놓아 보기일 뿐입니다.
paste-sgf-open-or = SGF를 붙여넣으면 기보를 열고, Sensei’s Library의 참고도를 붙여넣으면 검색합니다.
tab-board-use-by = Tab 키로 바둑판에 가면 키보드로 조작할 수 있습니다. 방향키로 이동하고, Enter로 돌을 놓고, Shift+방향키로 영역을 지정합니다.
search = 검색
editor = 편집기
katachi-free-software-under = Katachi는 MIT 라이선스를 따르는 자유 소프트웨어입니다. 검색 방식과 해설 목록은 Ulrich Görtz의 Kombilo에서 가져왔습니다.
free-professional-games = 무료 프로 기보:

## index

names = 이름
no-game-has-such = 그런 이름이 나오는 기보가 없습니다.
page = 페이지

## lesson

you-passed = 내가 한 수 쉬었습니다.
color-passed = { $color }이 한 수 쉬었습니다.
you-played-elsewhere = 내가 손을 빼고 { $point }에 두었습니다.
color-played-point-elsewhere = { $color }이 손을 빼고 { $point }에 두었습니다.
you-played-point = 내가 { $point }에 두었습니다.
color-played-point = { $color }이 { $point }에 두었습니다.
move-marked-with-triangle = 세모로 표시한 실전의 수와 다른 대국의 선택
n-games-with = { $point }에 둔 { $games }국
all-n-games = 전체 { $games }국
lesson-both = 이 { $scope ->
        [shape] 모양
       *[position] 국면
    }이 나온 { $games }국 중 { $count }국은 { $point }에, { $own_count }국은 { $own_point }에 두었습니다.
lesson-other = 이 { $scope ->
        [shape] 모양
       *[position] 국면
    }이 나온 { $games }국 중 { $count }국은 { $point }에 두었습니다.
lesson-same = 이 { $scope ->
        [shape] 모양
       *[position] 국면
    }이 나온 { $games }국 중 { $count }국도 똑같이 두었습니다.
lesson-none = 이 { $scope ->
        [shape] 모양
       *[position] 국면
    }이 나온 { $games }국 중 여기서 가능한 수를 둔 대국은 없습니다.

## mod

katachi-has-hit-fault = Katachi에 오류가 발생했습니다. 페이지를 새로 고치세요. 기보와 편집 내용은 보관되어 있습니다. ({ $panic })

## offers

add = 추가
resume = 이어받기
on-its-way = 받는 중
in-your-library = 보관함에 있음
games-from-this-site = 이 사이트의 기보

## overlays

close = 닫기

## paste

pasted-sgf = 붙여넣은 기보.sgf
what-was-pasted-neither = 붙여넣은 내용은 SGF도 Sensei’s Library의 참고도도 아닙니다
paste-sgf-or-diagram = SGF 또는 참고도 붙여넣기
text-to-read = 읽을 텍스트
read-it = 읽기

## players

no-game-has-player = “{ $spelling }” 대국자의 기보가 없습니다
players-name-already = 이미 이 대국자의 이름입니다
games-now-count-as = 이제 { $spelling }의 기보를 { $name }의 기보로 집계합니다
of-moves-here = 이 장면에서 둔 수의 { $share }
share-of-games = 대국의 { $share }
share-for-everyone = 전체 평균 { $share }
n-games-won-lost = { $year }년: { $games }국 { $won }승 { $lost }패
by-year = 연도별
solid-part-was-won = {" "}{ $first }~{ $last }년, 진한 부분이 이긴 대국
separate-spelling = { $spelling } 분리
spellings = 이름 표기
another-spelling-name = 이 이름의 다른 표기
merge = 합치기
with-color = { $color }번
games-with-color = { $color }번 기보
favourite-openings-with-black = 흑번에 즐겨 쓰는 포석
favourite-openings-with-white = 백번에 즐겨 쓰는 포석
own-moves-in-corners = 귀에서 본인이 둔 수
opponents-moves-in-corners = 귀에서 상대가 둔 수
opponents = 상대 전적
opponents-in-all = {" "}총 { $opponents }명
played-players = 대국 수
name-won = { $name } 승률
show-all-opponents = 상대 모두 보기
no-game-player-in = 필터에 맞는 이 대국자의 기보가 보관함에 없습니다.
choose-player-see-their = 대국자를 선택하면 전적, 상대, 즐겨 쓰는 포석을 볼 수 있습니다.
find-a-player = 대국자 찾기
spellings-found = 이름 { $names }개가 같은 대국자의 다른 표기일 수 있습니다
spellings-title = 한 대국자의 여러 표기
spellings-explained = 같은 대국의 두 기보에 적힌 대국자는 같은 두 사람입니다. 합쳐도 기보는 바뀌지 않으며, 대국자 페이지에서 되돌릴 수 있습니다.
spellings-evidence = 겹치는 대국 { $games }국
spellings-maybe-handle = 서버 아이디이거나 불확실함
spellings-merge-one = { $spelling } 표기를 { $name }에 합치기
spellings-merge-all = 확실한 { $names }개 합치기
spellings-merged = 이름 { $names }개를 합쳤습니다
spellings-none = 같은 대국에서 대국자 이름을 다르게 적은 기보가 없습니다.
spellings-also = 다른 표기: { $spellings }

## preferences

was-key-for-which = { $key } 키를 쓰던 “{ $label }”에는 이제 단축키가 없습니다
show-a-button-for = { $label } 버튼 표시
key-for-label = { $label } 단축키
as-the-system = 시스템 설정
light = 밝게
dark = 어둡게
small = 작게
normal = 보통
large = 크게
very-large = 아주 크게
fast = 빠르게
slow = 느리게
very-slow = 아주 느리게
settings = 설정
theme = 테마
text-size = 글자 크기
autoplay-speed = 자동 재생 속도
recent-searches-to-keep = 최근 검색 보관 개수
shaded-stones = 입체 돌
fuzzy-placement = 자연스러운 돌 배치
ghost-stone = 놓을 돌 미리 보기
mark-the-last-move = 마지막 수 표시
mark-the-next-moves = 기보의 다음 수 표시
move-numbers = 수 번호
upper-case-labels = 대문자로 표시
dim-inside-the-rectangle = 영역 안쪽을 어둡게
tap-twice-record-move = 두 번 눌러 착수
show-continuations-on-board = 검색된 다음 수를 바둑판에 표시
mark-hits-with-swapped = 흑백이 반전된 일치 표시
search-on-every-change = 바뀔 때마다 검색
open-games-at-match = 일치한 장면에서 기보 열기
turn-games-like-pattern = 기보 방향을 패턴에 맞추기
open-games-in-new = 새 탭에서 기보 열기
keys-and-buttons = 단축키와 버튼
click-key-press-another = 단축키를 클릭한 뒤 새 키를 누르세요. Backspace를 누르면 단축키가 없어집니다.
command = 명령
key = 단축키
button = 버튼
restore-the-defaults = 기본값 복원
language = 언어
language-of-browser = 브라우저 설정
translations-note = 번역은 AI 모델이 작성했습니다. 고치려면 Katachi 소스의 docs/languages.md를 참고하세요.

## search/chart

share-from-at-most = { $first }~{ $last }년의 비율, 최고 { $share }

## search/compare

neither-group-has-continuation = 두 그룹 모두 이 패턴의 다음 수가 없습니다.
name-color-at-point = { $name }, { $color } { $point }: { $share }
first = 그룹 1
second = 그룹 2
differences = 차이
in-percentage-points = 단위: %p
change = 증감
before-and-since-2016 = 2016년 전후
everyone-against-current-filters = 전체와 현재 필터 비교
groups-have-filters-their = 그룹마다 필터가 따로 있습니다. 위의 필터는 기보 목록에 적용됩니다.
comparing = 비교 중

## search/grow

growing-the-tree = 트리 만드는 중
no-continuation-was-played = { $min_hits }회 이상 나온 다음 수가 없습니다. 최소 일치 건수를 낮추세요
tree-stones-sgf = 트리{ $stones }.sgf
open-in-editor = { $name } 파일을 편집기에서 열었습니다
follow-continuations-pattern-in = 이 기보들에서 패턴의 다음 수를 따라가며 트리를 만듭니다. 살펴보고 인쇄하고 SGF로 저장할 수 있습니다.
minimum-hits = 최소 일치 건수
branches = 가지 수
depth = 깊이
grow-the-tree = 트리 만들기

## search/history

none-these-games-has = 날짜가 있는 기보가 없어 추이를 표시할 수 없습니다.
pattern = 패턴
charts-leave-out-n = { $year }년보다 앞선 { $games }국은 그래프에서 제외했습니다.
share-all-games-have = 전체 기보 중 이 패턴이 나온 비율
share-those-games-with = 그중 다음 수별 비율
first-played = 첫 등장
last-played = 최근 등장
all-years = 전체 기간
before-2016 = 2015년까지
since-2016 = 2016년부터
or-drag-over-chart = 또는 그래프를 드래그하세요

## search/lines

rising = 증가세
gone-out-of-use = 요즘 안 둠
strong = 고단자
typical = 전형적
recent = 최근
black-won-share = {" "}흑 승률 { $share }.
also-reached-in-n = 다른 수순 { $orders }가지로도 도달
model-games = 모범 기보
in-the-handout = 학습지에 넣기
too-few-games-go = 이 패턴에서 이어지는 기보가 너무 적어 대표 수순을 표시할 수 없습니다.
following-the-main-lines = 대표 수순 찾는 중

## search/list/columns

move-count = 수수
sort-by-name = { $name } 기준 정렬
hits = 일치
sort-games-by = 기보 정렬 기준
descending = 내림차순

## search/list

gave-n-games-tag = { $games }국에 “{ $tag }” 태그를 달았습니다
took-tag-off-n = { $games }국에서 “{ $tag }” 태그를 뗐습니다
tag-n-games = { $games }국에 태그 달기
take-tag-off-n = { $games }국에서 태그 떼기
tag-these-games = 이 기보들에 태그 달기
take-tag-off-these = 이 기보들에서 태그 떼기
tag = 태그
guess-moves-random-game = 무작위 기보로 수 맞히기
exporting = 내보내는 중
exported-file-name = { $file_name } 파일을 내보냈습니다
zip-files-as-imported = 가져온 파일 그대로(zip)
zip-sgf-files-in = UTF-8 SGF 파일(zip)
one-sgf-collection = SGF 파일 하나로
columns = 표시 항목
export = 내보내기

## search/list/preview

komi-n = 덤 { $komi }
handicap-n = { $handicap }점 접바둑
too-large-searched = { $size } 바둑판은 너무 커서 검색할 수 없습니다
the-final-position = 최종 국면
what-followed-the-hit = 일치 이후의 진행
remove-the-tag = { $tag } 태그 떼기
tag-this-game = 이 기보에 태그 달기
selected-game = 선택한 기보
about-it = 대국 정보
commentary-in-references = ★ 해설 수록: { $references }
edit-info = 정보 편집
tag-ellipsis = 태그…
collection-file-signature = { $collection } › { $file } · 시그니처 { $signature }
close-the-preview = 미리 보기 닫기

## search/list/row

then-color-at-point = , 다음 수 { $color } { $point }
with-n-differences = , { $differences }곳 다름
open-at-move = { $number }수에서 열기{ $differs }{ $then }{ $swapped }
has-a-published-commentary = 출판된 해설 있음
has-comments = 해설 있음
duplicate-counted-once-in = 중복: 검색에는 한 번만 집계
edited-row = 편집됨
tagged-row = 태그 있음
hit-swapped = , 흑백 반전

## search

n-without-copies = {" "}중복 제외 { $copies }국
with-colours-swapped = 흑백 반전 { $swapped }건
hits-exact = 완전 일치 { $hits }건
with-n-differences-search = { $differences }곳 다름 { $hits }건
found-in-ms = 검색 시간 { $time }ms
wins = 승률
search-within-these-games = 결과 내 검색
games-without-this-pattern = 이 패턴이 없는 기보
copy-link-search = 검색 링크 복사
diagram-and-statistics = 참고도와 통계…
save-this-search = 이 검색 저장…
paste-a-diagram = 참고도 붙여넣기…
compare-two-groups-games = 두 기보 그룹 비교
open-the-whole-tree = 전체 트리 열기
how-pattern-was-reached = 이 패턴에 이르는 수순
saved-searches = 저장한 검색
recent-searches = 최근 검색
double-click-board-or = 바둑판을 더블 클릭하거나 버튼을 누르세요.
results = 결과
more = 더 보기
answers = 검색 결과
answer = 결과 내용

## search/moves

frequency = 빈도
win-rate = 승률
earliest-use = 첫 등장
latest-use = 최근 등장
sort-by = 정렬 기준
these-moves-from-n = 빈 { $size } 바둑판에서 시작한 { $games }국에 나온 수입니다.
library-has-no-collection = 보관함에 “{ $name }” 기보집이 없습니다.
collection-switched-off = “{ $name }” 기보집이 꺼져 있습니다.
remove-this-filter = 이 필터 해제
there-no-games-search = 검색할 기보가 없습니다. 기보를 추가하거나 기보집을 켜세요.
none-these-games-starts = 이 크기의 빈 바둑판에서 시작하는 기보가 없습니다.
no-game-passes-filters = 필터에 맞는 기보가 없습니다.
no-game-passes-filters-has = 필터에 맞는 기보에는 이 패턴이 없습니다. 필터를 해제하거나 한 수 물러 보세요.
no-game-has-these = 주변 배석이 같은 기보가 없습니다.
no-game-has-whole = 전체 국면이 같은 기보가 없습니다. 한 지점의 주변을 검색하거나 바둑판에 영역을 지정하세요.
no-game-has-pattern = 이 패턴이 나온 기보가 없습니다. 영역을 줄이거나 와일드카드를 써 보세요.
search-this-corner = 이 귀 검색
search-around-point = { $point } 주변 검색
see-what-other-colour = 손을 뺐을 때 상대가 여기에 두는 수 보기
these-games-have-no = 이 기보들에는 바둑판에 다른 돌이 없습니다.
show-all-total = { $total }개 모두 보기

## search/recent

restore-the-search-with = 검색 불러오기: { $stones } { $filters }
pin = 고정
delete = 삭제
your-searches-will-appear = 검색 기록이 여기에 표시됩니다. 돌을 놓아 첫 검색을 해 보세요.

## search/report

diagram-and-statistics-report = 참고도와 통계
list-the-first-games = 처음 { $max_games }국 목록 포함
list-the-games = 기보 목록 포함
only-the-board = 바둑판만
all-continuations-not-ten = 다음 수 모두 표시(기본 10개)

## search/saved

link-must-start-with = 링크는 http:// 또는 https://로 시작해야 합니다
name-is-saved = “{ $name }” 검색을 저장했습니다
show = 보기
folder = 폴더
joseki-pincers = 정석/협공
note = 메모
link = 링크
save = 저장
mine = 내 검색
edit-name = { $name } 편집
delete-name = { $name } 삭제
past-limit-mb-for = { $file } 파일이 저장한 검색의 한도({ $max_file }MB)를 넘습니다
these-searches-cannot-imported = 이 검색은 가져올 수 없습니다({ $detail })
added-n-searches = 저장한 검색 { $searches }개를 추가했습니다
save-the-current-search = 현재 검색 저장…
import-searches = 검색 가져오기
export-searches = 검색 내보내기

## search/tools

either = 상관없음
more-tools = 도구 더 보기
fixed-colour = 흑백 고정
make-automatic = 자동으로 전환
fixed-anchor = 위치 고정
search-variations-too = 변화도도 검색
moves-from-here-in = 여기부터 수순대로
who-plays-next = 다음 차례
stones-that-may-differ = 달라도 되는 돌
none = 없음
move-limit = 수수 제한
fixed-colour-text = 흑백 고정
either-colour = 흑백 무관
fixed-anchor-text = 위치 고정
variations = 변화도 포함
in-order = 수순대로
color-next = { $color } 차례
by-move-limit = { $limit }수 이내
exact-as-variations-sequences = 변화도·수순 검색은 완전 일치만
exact-until-there-more = 돌이 더 놓일 때까지 완전 일치만
up-to-n-differences = 차이 { $differences }곳까지
board-size = 바둑판 크기
play-in-turn = 번갈아 두기
press-again-change-whose = { $hint }. 한 번 더 누르면 차례가 바뀝니다
options = 옵션

## search/ways

set-up-pattern-games = 실전에 나온 패턴을 놓으면 어떤 수순으로 그렇게 되었는지 여기서 볼 수 있습니다.
the-moves-in-order = 수순
with-capture-from-outside = 영역 밖에서 따낸 수 포함
following-the-games = 기보 살펴보는 중

## search/welcome

try-name = { $name } 검색해 보기
examples = 예시
until-then-you-searching = 그전까지는 이 사이트의 기보 { $games }국을 검색합니다.
until-then-you-searching-n = 그전까지는 기력이 낮은 프로그램 GNU Go의 기보 { $games }국을 검색합니다. 실전 기보는 여기서 무료로 받을 수 있습니다:{" "}
these-are-sample-games = 예시 기보입니다.
put-stones-on-board = 바둑판에 돌을 놓으면 실전에서 다음에 어디에 두었고 누가 이겼는지 볼 수 있습니다.
add-some-games-search = 기보를 추가하면 그 기보에서 이 검색을 실행합니다.
or-add-your-own = 가지고 있는 기보를 추가해도 됩니다.
add-your-games = 기보를 추가하세요.
you-can-drop-folder = 폴더나 압축 파일을 이 페이지 아무 곳에나 끌어다 놓아도 됩니다.
they-never-leave-device = 기보는 이 기기 밖으로 전송되지 않습니다.

## shell

not-loaded = 불러오지 못함
loading = 불러오는 중…
no-games-yet = 아직 기보 없음
screens = 화면 목록
screen = 화면
menu = 메뉴
library = 보관함
open-game = 기보 열기
add-games = 기보 추가
new-version-katachi-ready = Katachi의 새 버전이 준비되었습니다
reload = 새로 고침
katachi-will-reload-when = Katachi가 작업을 마치면 새로 고칩니다
katachi-working-in-memory = Katachi가 메모리에서만 동작하고 있습니다. 지금 추가하는 내용은 이 탭을 닫으면 사라집니다.
your-library-being-updated = 이 버전의 Katachi에 맞게 보관함을 업데이트하고 있습니다. 이 작업은 한 번만 합니다.
updating-the-library = 보관함 업데이트 중
drop-one-game-open = 기보 하나를 놓으면 열고, 여러 개를 놓으면 추가합니다
drop-add-these-games = 여기에 놓으면 기보를 추가합니다

## similar

the-whole-board = 바둑판 전체
around-point = { $point } 주변
surroundings = 주변 범위
narrower = 좁게
wider = 넓게
n-games-with-up = 차이 { $differences }곳 이내 { $games }국
near-matches = 비슷한 기보:

## state/address

link-broken-names-no = 잘못된 링크입니다. 기보가 지정되어 있지 않습니다

## state/command

do-start = 처음으로
do-skip-back = 이전 분기점
do-ten-moves-earlier = 10수 뒤로
do-back = 한 수 뒤로
do-forward = 한 수 앞으로
do-ten-moves-later = 10수 앞으로
do-skip-forward = 다음 분기점
do-end = 끝으로
do-previous-variation = 이전 변화도
do-next-variation = 다음 변화도
do-previous-sibling = 이전 후보 수
do-next-sibling = 다음 후보 수
do-beginning-of-this-variation = 이 변화도의 처음
do-end-of-this-variation = 이 변화도의 끝
do-end-variation-before = 이전 변화도의 끝
do-end-variation-after = 다음 변화도의 끝
do-go-to-move-number = 수 번호로 이동
do-go-move-on-point = 선택한 자리의 수로 이동
do-remember-this-node = 이 노드 기억
do-return-remembered-node = 기억한 노드로 이동
do-autoplay = 자동 재생
do-undo = 실행 취소
do-redo = 다시 실행
do-pass = 한 수 쉼
do-let-other-colour-play = 차례 넘기기
do-delete-this-node = 이 노드 삭제
do-delete-this-variation = 이 변화도 삭제
do-make-main-line = 본 수순으로 지정
do-cut-branch = 가지 잘라내기
do-copy-branch = 가지 복사
do-paste-branch = 가지 붙여넣기
do-mirror-left-and-right = 좌우 반전
do-mirror-top-and-bottom = 상하 반전
do-rotate-clockwise = 시계 방향 회전
do-swap-colours = 흑백 반전
do-edit-game = 기보 편집
do-previous-hit = 이전 일치
do-next-hit = 다음 일치
do-previous-game = 이전 기보
do-next-game = 다음 기보
do-save = 저장
do-diagram = 참고도
do-view-only = 보기 전용
do-search-this-position = 이 국면 검색
do-return-to-search = 검색으로 돌아가기
do-play-in-turn = 번갈아 두기
do-black-stones = 흑돌
do-white-stones = 백돌
do-erase = 지우기
do-anything = 상관없음
do-black-or-empty = 흑 또는 빈 곳
do-white-or-empty = 백 또는 빈 곳
do-choose-a-rectangle = 영역 지정
do-search-around-a-point = 지점 주변 검색
do-whole-board = 바둑판 전체
do-change-whose-turn = 차례 바꾸기
do-undo-last-change = 마지막 변경 취소
do-redo-last-change = 마지막 변경 다시 실행
do-clear-the-board = 바둑판 비우기
do-reset-pattern-and-filters = 패턴과 필터 초기화
do-search-now = 지금 검색

## state/discarding

closed-without-saving = { $name } 파일을 저장하지 않고 닫았습니다
closed-name = { $name } 파일을 닫았습니다
stays-open-since-could = { $name } 파일을 휴지통에 넣을 수 없어 열어 둡니다({ $cause })
close-it-for-good = 버리고 닫기
file-game-number-sgf = { $file }, 기보 { $number }.sgf
game-deleted = 기보를 삭제했습니다
game-stays-since-could = 기보를 휴지통에 넣을 수 없어 그대로 둡니다({ $cause })

## state/document

my-version-sgf = { $stem } (내 버전).sgf

## state/documents

could-not-stored-save = { $name } 파일을 보관하지 못했습니다({ $cause }). 나가기 전에 저장하세요
read-as-which-import = 가져오기 설정에 따라 { $encoding } 인코딩으로 읽었습니다

## state/drafts

some-unchanged-games-unsaved = 저장하지 않은 파일에서 수정하지 않은 기보 일부가 사라졌습니다. 수정한 기보는 열려 있습니다

## state/editing

review = 복기
info = 정보
guess = 맞히기
games-in-file = 파일 속 기보
for-editing-board-turned = 편집을 위해 바둑판을 실전 방향으로 되돌렸습니다
nothing-can-edited-in = 보기 전용일 때나 수 맞히기 중에는 편집할 수 없습니다
keep-moves-you-trying = 놓아 보는 수를 남기거나 실전으로 돌아가세요
this-node-is-remembered = 이 노드를 기억했습니다
no-node-has-been = 이 기보에는 기억한 노드가 없습니다
go-first-node-branch = 가지의 첫 노드로 이동하세요
branch-copied = 가지를 복사했습니다
branch-has-move-where = 이미 돌이 있는 자리에 두는 수가 가지에 있습니다
copy-branch-from-board = 먼저 같은 크기의 바둑판에서 가지를 복사하세요

## state/engine

part-katachi-keeps-stopping = Katachi의 일부 기능이 계속 멈춥니다
katachi-could-not-load = Katachi의 일부를 불러오지 못했습니다
your-stored-games-safe = { $trouble }({ $cause }). 보관된 기보는 안전합니다. 페이지를 새로 고쳐 다시 시도하세요.
engine-stopped-has-been = 엔진이 멈춰({ $cause }) 다시 시작했습니다. 보관된 기보는 안전합니다.

## state/guessing

librarys-games-do-not = 보관함의 기보에는 이 모양이 없습니다.
list-has-no-games = 목록에 기보가 없습니다. 기보를 추가하거나 검색 조건을 바꾸세요
right-mirror-image = { $name }, 정답입니다. { $point }의 대칭점입니다.
name-is-right = { $name }, 정답입니다.
not-move-inside-frame = { $name }, 오답입니다. 정답은 테두리 안에 있습니다.
library-chose = 보관함의 기보에서는 { $scope ->
        [shape] 이 부분 모양
        [area] 이 영역
       *[position] 이 국면
    }에서 { $all }회 중 { $chosen }회({ $share }) 그렇게 두었습니다.

## state/handout

took-line-note-out = 수순과 메모를 학습지에서 뺐습니다
handout-sgf = 학습지.sgf
the-handout-is-empty = 학습지가 비었습니다

## state/importing

title-and-sources-more = { $title } 외 { $sources }개
waiting-to-read = { $name } 읽기 대기 중
restoring-the-backup = 백업 복원 중
reading-title = { $title } 읽는 중
that-folder-is-empty = 폴더가 비어 있습니다
reading = 읽는 중
stopped-add-again-go = 중지했습니다. 다시 추가하면 이어서 진행합니다
stopped-drop-same-files = 중지했습니다. 같은 파일을 다시 추가하면 이어서 진행합니다

## state/library_games

game-open-already-with = 이 기보는 이미 열려 있으며 저장하지 않은 변경 사항이 있습니다
saved-in-library-other = 보관함에 저장했습니다. 다른 버전은 휴지통에 있습니다
saved-in-library-original = 보관함에 저장했습니다. 원본은 파일 메뉴에서 복원할 수 있습니다
was-not-saved-has = { $name } 파일을 저장하지 않았습니다. 파일을 연 뒤에 보관함의 기보가 바뀌었습니다
save-anyway = 그래도 저장
open-the-other-version = 다른 버전 열기
was-not-saved-no = { $name } 파일을 저장하지 않았습니다. 보관함에 더 이상 없거나 기보집이 꺼져 있습니다
add-library = 보관함에 추가
updated-in-the-library = 보관함의 기보를 업데이트했습니다
my-games = 내 기보
game-in-library-now = 이 기보를 보관함에 추가했습니다
stem-edited-sgf = { $stem } (편집본).sgf
the-original-is-restored = 원본을 복원했습니다
keep-edited-game-as = 편집본을 파일로 남기기
this-is-the-original = 이 기보가 원본입니다

## state/navigation

repertoire = 레퍼토리
habits = 버릇
saved = 저장한 검색
study = 학습
players = 대국자
events = 대회

## state/notices

undo = 실행 취소

## state/offers

size-of-other-size = { $size } / { $other_size }
connection-cut-at-download = { $so_far }에서 연결이 끊겼습니다. 다시 연결되면 이어받습니다
downloading-name-so-far = { $name } 다운로드 중: { $so_far }
has-been-updated-on = 이 사이트의 “{ $name }” 기보집이 업데이트되었습니다({ $size })

## state/practising

play-marked-move-position = 표시된 곳에 두세요. 이 국면은 다시 나옵니다.
not-play-marked-move = { $name }, 오답입니다. 표시된 곳에 두세요. 이 국면은 다시 나옵니다.
known-move-played-n = { $name }도 { $times }회({ $share }) 나온 알려진 수지만 내 레퍼토리의 수는 아닙니다. 다시 두어 보세요.

## state/repertoire

repertoire-sgf = 레퍼토리.sgf
your-repertoire-has-these = 이미 레퍼토리에 있는 수순입니다
added-n-moves-your = 레퍼토리에 { $moves }수를 추가했습니다
removed-n-moves-from = 레퍼토리에서 { $moves }수를 삭제했습니다

## state/reviewing

found-n-habits-they = 버릇 { $habits }개를 찾았습니다. 학습 › 버릇에서 볼 수 있습니다
going-through-your-games = 내 기보 살펴보는 중

## state/saved_searches

stays-since-could-not = “{ $name }” 검색을 휴지통에 넣을 수 없어 그대로 둡니다({ $cause })
deleted-name = “{ $name }” 검색을 삭제했습니다

## state/searching

moves = 다음 수
history = 추이
lines = 대표 수순

## state/work

doing-was-stopped = { $doing }에 중지했습니다

## study/adding

the-moves-to-add = 추가할 수순
as-black = 흑번
as-white = 백번
as-both = 흑백 모두
where-it-holds = 적용 범위
for-any-corner = 모든 귀
for-the-whole-board = 바둑판 전체
add-to-my-repertoire = 내 레퍼토리에 추가
play-moves-you-want = 추가할 수순을 먼저 두세요.
remove-its-last-move = 마지막 수 삭제
add-to-my-repertoire-ellipsis = 내 레퍼토리에 추가…
in-my-repertoire = 내 레퍼토리에 있음

## study/checks

position-with-move-marked = 해당 수를 표시한 국면
plays-in-games-here = 이 장면에서 { $color }은 { $share }의 대국에서 { $point }에 둡니다.
covers-every-common-answer = 보관함에 나오는 흔한 응수에 모두 대비되어 있습니다.
looking-for-answers = 응수 찾는 중
you-played-where-your = 내가 { $point }에 두었지만 레퍼토리의 수는 { $expected }입니다.
your-opponent-played-where = 상대가 { $point }에 두었지만 대비해 둔 수는 { $expected }입니다.
say-under-habits-which = 먼저 ‘버릇’에서 내 이름을 등록하세요.
none-your-games-leaves = 레퍼토리를 벗어난 내 기보가 없습니다.

## study/habits

the-usual-sequel-habits = 보통의 진행
in-n-games-yours = 내 기보 { $games }국에서
usual-sequel = 보통의 진행
say-which-names-yours = 내 이름을 등록하면, 남들은 거의 두지 않는데 나는 되풀이해서 두는 수를 볼 수 있습니다.
games-names-or-filters = 이 순위를 매긴 뒤에 기보, 이름 또는 필터가 바뀌었습니다.
no-rare-move-recurs = 비교할 기보가 충분한 범위에서는 내 기보에 되풀이되는 드문 수가 없습니다.
rank-my-habits = 내 버릇 순위 보기
all-games-of-others = 다른 사람의 모든 기보

## study/names

games-now-count-as-yours = 이제 { $name }의 기보를 내 기보로 봅니다
games-no-longer-count = 이제 { $name }의 기보를 내 기보로 보지 않습니다
i-am-name = 내가 { $name }입니다
reviews-then-about-your = 내가 둔 수를 복기하고, 내 기보는 근거에서 제외합니다
no-game-has-player-named = “{ $text }” 대국자의 기보가 없습니다
i-am-not = 내 이름에서 { $name } 빼기
name-you-play-under = 대국할 때 쓰는 이름

## study/practice

your-opponent-plays-elsewhere = 상대가 손을 뺐습니다. 둘 차례입니다.
your-move = 둘 차례입니다.
was-all-for-today = 오늘 연습을 모두 마쳤습니다.
all-due-in-line = 이 수순에서 연습할 국면을 모두 마쳤습니다.
finish = 마치기
next-line = 다음 수순
show-me = 정답 보기
position-practice = 국면
practice = 연습
n-positions-left = {" "}남은 국면 { $positions }개
remove-this-move = 이 수 삭제
take-out-my-repertoire = 내 레퍼토리에서 뺍니다

## study/repertoire

import-a-repertoire = 레퍼토리 가져오기
none-moves-keeps-one = 한 귀 안에서 진행되는 수순이 없습니다
past-limit-nodes-for = { $file } 파일이 레퍼토리의 한도(노드 { $max_nodes }개)를 넘습니다
how-it-begins = 첫 수순
open-tree-place = 트리 { $place } 열기
remove-tree-place = 트리 { $place } 삭제
press-add-my-repertoire = 검색 결과, 대표 수순, 복기의 수 아래에 있는 ‘내 레퍼토리에 추가’를 누른 뒤 여기서 연습하세요.
nothing-due-until-tomorrow = 다음 연습은 내일입니다
practise-ahead = 미리 연습
nothing-due-for-n = 다음 연습은 { $days }일 뒤입니다
n-positions-due-today = 오늘 연습할 국면 { $positions }개
practise = 연습하기
due = 연습 일정
these-first-n-trees = 트리 { $trees }개 중 처음 { $shown }개입니다.
common-answers-does-not = 아직 대비하지 않은 흔한 응수
where-my-games-left = 내 기보가 벗어난 곳
my-repertoire = 내 레퍼토리
import-sgf = SGF 가져오기
export-sgf = SGF 내보내기

## widgets/field

suggestions = 추천

## widgets/meters

no-result = 승패 없음
won-n-games-95 = { $games }국 중 { $won }승, 95% 신뢰 구간 { $share }~{ $other_share }
of-games = {" "}({ $games }국)

## Diagrams, reports and records. These arguments are text, so they cannot select a variant

phrase-black = 흑
phrase-white = 백
phrase-whole-board = 바둑판 전체
phrase-upper-left = 좌상귀
phrase-upper-right = 우상귀
phrase-lower-left = 좌하귀
phrase-lower-right = 우하귀
phrase-figure = 제{ $number }보
phrase-diagram = 참고도 { $number }
phrase-variation = 변화도 { $number }, { $move }수부터
phrase-continued = { $title }(계속)
phrase-plays = { $color } { $number }
phrase-pass = { $number } 한 수 쉼
phrase-elsewhere = { $number } 손빼기
phrase-at = { $number }…{ $place }
phrase-pattern = 패턴
phrase-continuations = 다음 수
phrase-hits = { $games }국에서 일치 { $hits }건, 그중 흑백 반전 { $swapped }건
phrase-hits-in = { $collection }에서 일치 { $hits }건
phrase-rate = { $games }국 중 { $share }
phrase-undecided = 승패가 난 대국 없음
phrase-both-won = 흑 승률 { $black }, 백 승률 { $white }
phrase-continuation = { $color } { $count }(승률 { $won }, 손빼기 { $tenuki })
phrase-tree = 다음 수 트리
phrase-played = { $count }회 나왔습니다.
phrase-won = { $games }국에서 { $color } 승률은 { $rate }%입니다({ $low }%~{ $high }%).
phrase-reached = 이 국면은 { $games }국에 나옵니다.
phrase-transposes = { $moves } 수순으로 환원됩니다.
phrase-transposes-to-start = 처음 국면으로 환원됩니다.
phrase-example = 실전 예: { $game }({ $file })
phrase-tree-limit = 트리는 한도인 국면 { $limit }개에서 끝납니다.
phrase-repertoire = { $color }번 레퍼토리
phrase-match = 번기
phrase-round = { $number }회전
phrase-starter-games = 예시 기보
phrase-recovered-games = 복구한 기보

## Errors and import messages. The page adds a capital and a full stop

error-stopped = 중지되었습니다
error-outdated = 그사이 보관함이 바뀌었습니다. 다시 시도하세요
error-disk-full = 브라우저에 더 저장할 수 없습니다. 디스크가 가득 찬 것 같습니다
error-storage = 브라우저 저장 공간에 오류가 발생했습니다({ $detail })
error-no-storage = 이 브라우저에서는 페이지가 IndexedDB를 사용할 수 없습니다
error-newer-library = 더 새로운 버전의 Katachi에서 만든 보관함이므로 그대로 둡니다. 새로 고쳐 업데이트하세요
error-newer-backup = 더 새로운 버전의 Katachi에서 만든 백업입니다. 새로 고쳐 업데이트하세요
error-damaged-manifest = 보관된 기보의 목록이 손상되어({ $detail }) 기보를 그대로 둡니다
error-damaged-backup = 온전한 Katachi 백업이 아닙니다({ $detail })
error-backup-too-large = 1GB가 넘는 백업은 zip 파일이나 폴더로만 읽을 수 있습니다. 압축을 풀고 폴더를 추가하세요
error-damaged-files = 보관된 기보 파일이 손상되었습니다. 해당 폴더나 압축 파일을 다시 추가하면 복구됩니다
error-out-of-memory = 이 기기의 메모리가 부족해 기보를 더 넣을 수 없습니다. 기보집 하나를 끄고 파일을 다시 추가하세요
error-no-such-game = 그 기보가 보관함에 없거나 기보집이 꺼져 있습니다
error-no-such-collection = 삭제된 기보집입니다
error-not-in-bin = 더 이상 보관되어 있지 않습니다
error-nameless-collection = 기보집 이름을 입력하세요
error-saved-meanwhile = 기보를 연 뒤에 보관함의 기보가 바뀌었습니다
error-starter-games = 예시 기보는 바꿀 수 없습니다. 가지고 있는 기보를 추가하세요
error-bundled-reference = Katachi에 기본으로 들어 있는 참고 문헌입니다. 기보집 › 출판된 해설에서 출처를 숨기세요
error-no-folder = 브라우저가 그 폴더를 기억하고 있지 않습니다. 다시 추가하세요
error-import-interrupted = 가져오기가 중단되었습니다. 파일을 다시 추가하면 이어서 진행합니다
error-file = { $file }: { $trouble }
error-engine-stopped = 엔진이 멈췄습니다
notice-index-rebuilt = 기보 { $games }국의 색인이 오래되었거나 손상되어 보관된 파일로 다시 만들었습니다
notice-games-lost = 보관된 기보 { $games }국이 손상되어 읽을 수 없습니다. 해당 폴더나 압축 파일을 다시 추가하면 복구됩니다
notice-notes-damaged = 보관된 태그, 편집본, 기보집 설정 중 일부가 손상되어 제외했습니다. 기보는 모두 남아 있으며, 나머지는 백업을 복원하면 돌아옵니다
notice-too-large = 이 기기의 메모리가 부족해 “{ $collection }” 기보집은 검색하지 않습니다. 다른 기보집을 꺼서 공간을 확보하세요
notice-storage-cleared = 브라우저가 Katachi의 저장 공간을 지워 보관함이 비어 있습니다. 백업을 복원하거나 기보를 다시 추가하세요
notice-bin-emptied = 디스크가 가득 차서 휴지통의 기보집을 영구 삭제했습니다
trouble-repaired = { $line }행: { $repair }
trouble-refused = { $line }행: { $cause }
trouble-not-searched = { $size } 기보는 목록에만 표시하고 검색하지 않습니다. 검색은 { $limit }줄까지 가능합니다
trouble-too-much-setup = 배치된 돌이 한도({ $limit }개)를 넘습니다
trouble-nested-too-deep = 압축 파일의 중첩 한도({ $limit }단계)를 넘습니다
trouble-unpacks-too-large = 압축을 푼 크기가 한도({ $limit }MB + 압축 파일 크기의 { $ratio }배)를 넘습니다
trouble-unknown-archive = rar, bzip2, xz 압축 파일은 읽을 수 없습니다. 압축을 풀고 폴더를 추가하세요
trouble-needs-password = 암호가 필요합니다. 압축을 풀고 폴더를 추가하세요
trouble-unknown-compression = 읽을 수 없는 압축 방식입니다({ $method }). 압축을 풀고 폴더를 추가하세요
trouble-spoiled = 파일이 손상되어 어느 기보든 내용이 달라졌을 수 있으므로 하나도 추가하지 않았습니다. 파일을 다시 받으세요
trouble-breaks-off = 다운로드가 끊긴 것처럼 파일이 도중에 잘려 있어 그 앞부분만 읽었습니다
trouble-link = { $target }에 대한 링크일 뿐입니다
trouble-damaged = 손상되었거나 읽을 수 없습니다({ $detail })
trouble-unreadable = 브라우저가 읽지 못했습니다({ $detail })
trouble-no-game-files = 기보 파일(.{ $endings })이 들어 있지 않습니다
trouble-rejected = 기보 { $games }국을 중복으로 제외했습니다
trouble-removed-meanwhile = 가져오는 동안 보관된 사본이 삭제되었습니다. 다시 추가하세요
trouble-hidden-from-update = 이런 이름의 파일은 업데이트할 때 브라우저가 숨깁니다. 다시 읽으려면 폴더를 끌어다 놓으세요
trouble-missing-from-backup = 백업에 들어 있지 않습니다
trouble-not-backed-up = 손상된 기보 { $games }국은 백업에서 빠졌습니다
repair-text-outside = 기보 밖의 텍스트를 건너뛰었습니다
repair-stray-characters = 속성 사이의 불필요한 문자를 건너뛰었습니다
repair-missing-opening = 여는 괄호가 없습니다
repair-missing-closing = 닫는 괄호가 없습니다
repair-extra-closing = 불필요한 닫는 괄호를 건너뛰었습니다
repair-missing-semicolon = 세미콜론이 없는 노드가 있습니다
repair-broken-off = 파일이 속성 도중에 잘려 있어 거기까지만 읽었습니다
repair-unescaped-bracket = 백슬래시가 없는 ] 문자를 텍스트의 일부로 읽었습니다
repair-main-line-after-variation = 변화도가 닫힌 뒤에 본 수순이 이어집니다
repair-repeated-property = 한 노드에 같은 속성이 되풀이되어 값을 합쳤습니다
repair-conflicting-values = 한 노드에 서로 다른 { $property } 값이 두 개 있어 첫 번째 값을 씁니다
repair-handicap-supplied = { $stones }점 접바둑인데 배치된 돌이 없어 통상의 자리에 놓았습니다
repair-commentary-not-read = 해설 일부는 읽지 않았습니다
repair-doubtful-charset = 문자 집합이 지정되어 있지 않아 { $encoding } 인코딩으로 읽었습니다. 이름이 깨져 보이면 EUC-KR, GBK, Big5, Shift_JIS 같은 인코딩을 써 보세요
repair-untidy-point = 좌표 “{ $text }”의 표기를 정리했습니다
repair-move-off-board = “{ $text }” 수는 바둑판 밖이므로 한 수 쉼으로 처리합니다
repair-setup-off-board = “{ $text }”에 배치된 돌은 바둑판 밖이므로 제외합니다
repair-occupied-point = { $number }수는 이미 돌이 있는 자리에 둔 수입니다
repair-odd-game-type = GM[{ $text }]에 해당하는 게임이 없어 바둑으로 읽었습니다
repair-not-go = 바둑이 아닌 게임(GM[{ $text }])을 건너뛰었습니다
repair-bad-size = 바둑판 크기(“{ $text }”)가 가로세로 1~52줄을 벗어나는 기보를 건너뛰었습니다
repair-ambiguous-date = 날짜 “{ $text }”의 월과 일을 구분할 수 없어 연도만 씁니다. 연-월-일 순으로 적으세요
repair-unreadable-move = 착수가 아닌 행을 건너뛰었습니다: “{ $text }”
repair-wrong-charset = 텍스트가 { $used } 문자 집합에 맞지 않아 이름이 깨질 수 있습니다. { $likely } 인코딩을 써 보세요
repair-invalid-bytes = { $encoding } 문자 집합에 맞지 않는 바이트가 있습니다. 이름이 깨져 보이면 다른 인코딩을 선택하세요
cause-empty = 파일이 비어 있습니다
cause-web-page = 기보가 아니라 웹 페이지입니다. 다운로드에 실패했을 수 있습니다
cause-other-kind = 기보가 아니라 { $kind }입니다
cause-no-game = 기보를 찾지 못했습니다
cause-strict = 엄격 모드이므로 제외했습니다: { $repair }
cause-too-large = 파일 크기가 한도({ $limit }MB)를 넘습니다
cause-too-many-games = 파일의 기보 수가 한도({ $limit }국)를 넘습니다
cause-too-many-nodes = 노드 수가 한도({ $limit }개)를 넘는 기보가 있습니다
cause-too-deep = 변화도의 중첩 한도({ $limit }단계)를 넘는 기보가 있습니다
kind-pdf = PDF 문서
kind-picture = 그림 파일
kind-document = 오피스 문서
kind-shortcut = 다른 파일의 바로 가기
filter-signature = “{ $text }”: 올바른 시그니처가 아닙니다. SGF 좌표를 여섯 개까지 입력하고, 생략할 자리는 ??로 채우세요
filter-tags = “{ $text }”: 올바른 태그 필터가 아닙니다. 예: joseki and (ko or not seen)
filter-needs-player = { $filter } 필터를 쓰려면 대국자를 지정해야 합니다
filter-too-many-bases = within의 패턴 수가 한도({ $limit }개)를 넘습니다
query-empty = rows가 비어 있습니다. 패턴에는 한 칸 이상이 필요합니다
query-ragged = 행의 길이가 서로 다릅니다. { $row }행은 { $len }칸이고 첫 행은 { $width }칸입니다
query-unknown-cell = rows에 “{ $text }” 문자가 있습니다. 각 칸은 X O . x o * 중 하나여야 합니다
query-off-board = { $width }×{ $height }칸은 { $size } 바둑판의 그 위치에 들어가지 않습니다
query-board-too-large = size 값이 { $size }입니다. { $limit }줄이 넘는 바둑판은 검색하지 않습니다
query-sequence-outside = 수순에 패턴 영역 밖의 수({ $point })가 있습니다
query-sequence-too-long = 수순이 한도({ $limit }수)를 넘습니다
query-too-many-differences = differences 값이 한도({ $limit })를 넘습니다
query-differences-with-lines = differences는 변화도나 수순 검색과 함께 쓸 수 없습니다
query-too-few-stones = differences 값이 { $differences }이면 패턴의 돌이 { $stones }개보다 많아야 합니다
link-too-long = 길이가 한도({ $limit }자)를 넘습니다
link-unreadable = “{ $text }” 부분을 읽을 수 없습니다
link-off-board = 패턴이 { $size } 바둑판에 들어가지 않습니다
paste-no-diagram = 참고도가 아닙니다. 각 행은 $$로 시작해야 합니다
paste-ragged = 참고도의 행 길이가 서로 다릅니다
paste-unknown-symbol = 참고도에 알 수 없는 기호(“{ $text }”)가 있습니다
paste-too-large = 참고도가 바둑판에 들어가지 않습니다
illegal-off-board = 바둑판 밖입니다
illegal-occupied = 이미 돌이 있는 자리입니다
illegal-suicide = 착수 금지점입니다
illegal-ko = 패는 바로 되따낼 수 없습니다
link-broken = 잘못된 링크입니다: { $cause }
error-folder-denied = 브라우저가 폴더 읽기를 허용하지 않았습니다
error-picture-too-large = 그림이 너무 큽니다
error-needs-https = 브라우저가 https 페이지에서만 복사를 허용합니다
error-site-answered = { $file } 요청에 사이트가 { $status } 응답을 보냈습니다. 나중에 다시 시도하세요
error-language-not-loaded = 언어를 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요

## Ranks, results and punctuation

rank-kyu = { $level }급
rank-dan = { $level }단
rank-pro = { $level ->
        [0] 프로
        [1] 초단
       *[other] { $level }단
    }
result-points = { $winner ->
        [black] 흑 { $points }집승
       *[white] 백 { $points }집승
    }
result-half = { $winner ->
        [black] 흑
       *[white] 백
    } { $whole ->
        [0] 반집승
       *[other] { $whole }집반승
    }
result-resignation = { $winner ->
        [black] 흑 불계승
       *[white] 백 불계승
    }
result-time = { $winner ->
        [black] 흑 시간승
       *[white] 백 시간승
    }
result-forfeit = { $winner ->
        [black] 흑 몰수승
       *[white] 백 몰수승
    }
result-unknown = { $winner ->
        [black] 흑 승
       *[white] 백 승
    }
result-draw = 무승부
result-void = 무효
mark-selected = 선택
mark-territory = 집
full-stop = .
between-sentences = {" "}
between-clauses = ,{" "}
just-now = 방금

## Bundled searches. A slash divides folders

bundled-openings = 포석
bundled-shusaku-opening = 슈사쿠류
bundled-shusaku-opening-note = 세 귀의 소목을 돌아가며 차지한 뒤 입구자로 둡니다.
bundled-nirensei = 2연성
bundled-nirensei-note = 흑백 모두 화점 두 곳을 차지합니다.
bundled-sanrensei = 3연성
bundled-sanrensei-note = 한쪽 변의 화점 세 곳을 차지합니다.
bundled-low-chinese = 낮은 중국식
bundled-low-chinese-note = 화점과 소목, 그리고 그 사이의 3선입니다.
bundled-high-chinese = 높은 중국식
bundled-high-chinese-note = 4선에 두는 중국식 포석입니다.
bundled-mini-chinese = 미니 중국식
bundled-mini-chinese-note = 흑이 걸친 뒤 소목 쪽으로 벌립니다.
bundled-kobayashi-opening = 고바야시류
bundled-kobayashi-opening-note = 흑이 걸친 뒤 변의 화점에 둡니다.
bundled-orthodox-opening = 화점·소목 굳힘 포석
bundled-orthodox-opening-note = 화점과 날일자 굳힘입니다.
bundled-joseki-4-4-point = 정석/화점
bundled-early-3-3-invasion = 초반 삼삼 침입
bundled-early-3-3-invasion-note = 2016년 전에는 드물었지만 그 뒤로는 기본이 되었습니다.
bundled-3-3-invasion--knight-s-move = 삼삼 침입, 날일자
bundled-3-3-invasion--knight-s-move-note = 미위팅 정석(비도)의 출발점입니다.
bundled-knight-s-approach = 화점 날일자 걸침
bundled-knight-s-approach-note = 가장 흔한 걸침입니다.
bundled-knight-s-answer-and-slide = 날일자 받음, 날일자 달림
bundled-knight-s-answer-and-slide-note = 흑이 삼삼으로 지킵니다.
bundled-one-space-low-pincer = 한 칸 낮은 협공
bundled-one-space-low-pincer-note = 백은 대개 귀로 뛰어듭니다.
bundled-attach-and-extend = 붙여뻗기
bundled-attach-and-extend-note = 접바둑에서 즐겨 쓰입니다.
bundled-double-approach = 양걸침
bundled-double-approach-note = 흑이 손을 뺀 경우입니다.
bundled-joseki-3-4-point = 정석/소목
bundled-low-approach = 소목 날일자 걸침
bundled-low-approach-note = 고전적인 걸침입니다.
bundled-low-approach--one-space-low-pincer = 날일자 걸침, 한 칸 낮은 협공
bundled-low-approach--one-space-low-pincer-note = 가장 바짝 다가서는 협공입니다.
bundled-high-approach--attach-and-draw-back = 한 칸 높은 걸침, 붙여끌기
bundled-high-approach--attach-and-draw-back-note = 실리와 변을 나누어 가집니다.
bundled-avalanche = 눈사태 정석
bundled-avalanche-note = 백이 흑돌을 위에서 밀어붙입니다.
bundled-magic-sword = 요도 정석
bundled-magic-sword-note = 한 칸 높은 걸침에 대한 두 칸 높은 협공입니다.
bundled-joseki-other-corners = 정석/기타
bundled-3-3-point--shoulder-hit = 삼삼, 어깨짚기
bundled-3-3-point--shoulder-hit-note = 백이 흑을 낮게 누릅니다.
bundled-taisha = 대사 정석
bundled-taisha-note = 외목에서 눈목자로 씌웁니다.
bundled-shapes = 모양
bundled-crosscut = 맞끊음
bundled-crosscut-note = 맞끊으면 한쪽을 뻗으라고 합니다.
bundled-ponnuki = 빵따냄
bundled-ponnuki-note = 빵따냄은 30집이라고 합니다.
bundled-ko = 패
bundled-ko-note = 가장자리에 닿지 않은 모든 패입니다.
