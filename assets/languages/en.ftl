### The page’s words. docs/languages.md says how to translate them.
### A heading in lower case names the module under src/app that first uses its messages.

## board/input

board = Board
arrows-move-enter-places = Arrows move, Enter places, Delete erases, and Shift with arrows draws a rectangle.
tap-again-play = Tap it again to play

## board/scene

cell-black = black
cell-white = white
cell-black-or-empty = black or empty
cell-white-or-empty = white or empty
cell-empty = empty
cell-anything = anything
continuation-label = continuation { $label }
last-move = last move
differs-from-the-pattern = differs from the pattern

## choosers

choose-a-folder = Choose a folder
choose-files-or-archives = Choose files or archives

## collections/bin

closed-file = Closed file
game-deleted-from-file = Game deleted from a file
replaced-edit = Replaced edit
saved-search = Saved search
n-decisions-taken-back = { $decisions ->
        [one] { $decisions } decision taken back
       *[other] { $decisions } decisions taken back
    }
removed-collection-n-games = { $games ->
        [one] Removed collection of { $games } game
       *[other] Removed collection of { $games } games
    }
n-games-no-longer = { $games ->
        [one] { $games } game no longer in the files
       *[other] { $games } games no longer in the files
    }
older-version-n-games = { $games ->
        [one] Older version of { $games } game
       *[other] Older version of { $games } games
    }
duplicates = Duplicates
untitled = Untitled
restored-n-decisions = { $decisions ->
        [one] Restored { $decisions } decision
       *[other] Restored { $decisions } decisions
    }
restored-name = Restored “{ $name }”
saved-search-damaged = that saved search is damaged
among-saved-searches-again = “{ $name }” is among the saved searches again
deleted-for-good = Deleted “{ $name }” for good
restore = Restore
delete-for-good = Delete for good
deleted-n-items-for = { $items ->
        [one] Deleted { $items } item for good
       *[other] Deleted { $items } items for good
    }
recently-deleted = Recently deleted
empty-bin = Empty
delete-all-these-for = Delete all of these for good
what-you-remove-replace = What you remove, replace or close without saving is kept here for { $days_kept } days.

## collections/convert

sgf = SGF
json-raw = JSON, raw
json-verbose = JSON, verbose
yaml-raw = YAML, raw
yaml-verbose = YAML, verbose
table-of-games-csv = Table of games, CSV
table-games-json-lines = Table of games, JSON Lines
table-of-moves-csv = Table of moves, CSV
table-moves-json-lines = Table of moves, JSON Lines
convert-a-file = Convert a file
converting = Converting
converted-to = Converted to { $converted }
drop-sgf-gib-ngf = Drop an SGF, GIB, NGF, UGF, JSON or YAML file here. It is not added to the library.
repaired = Repaired: { $repair }
choose-a-file = Choose a file
convert-to = Convert to
download = Download

## collections/duplicates

marked-n-pairs-as = { $pairs ->
        [one] Marked { $pairs } pair as the same game
       *[other] Marked { $pairs } pairs as the same game
    }
marked-n-pairs-as-different = { $pairs ->
        [one] Marked { $pairs } pair as different games
       *[other] Marked { $pairs } pairs as different games
    }
took-back-n-decisions = { $decisions ->
        [one] Took back { $decisions } decision
       *[other] Took back { $decisions } decisions
    }
a-pass = a pass
ends-after-move = Ends after move { $agreed }
move-number-is-name = △ Move { $number } is { $name }
no-games-wait-for = No games wait for a decision.
pair-left-at-first = Pair { $number } of the { $pairs } left, at the first move that differs. Of two records of one game, searches count the longer.
the-same-game = The same game
different-games = Different games
skip = Skip
final-positions = Final positions
same-where-final-positions = The same where final positions agree ({ $same_ending })
all-the-same = All the same
all-different = All different
possible-duplicates = Possible duplicates
identical-games-all-listed = Identical games are all listed, and counted once in searches.
n-pairs-may-one = { $pairs ->
        [one] { $pairs } other pair may be one game recorded twice.
       *[other] { $pairs } other pairs may be one game recorded twice.
    }
review-possible-duplicates = Review possible duplicates
list-the-duplicates = List the duplicates
take-back-n-decisions = { $decisions ->
        [one] Take back { $decisions } decision
       *[other] Take back { $decisions } decisions
    }

## counts

n-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
n-repairs = { $repairs ->
        [one] { $repairs } repair
       *[other] { $repairs } repairs
    }
n-messages = { $messages ->
        [one] { $messages } message
       *[other] { $messages } messages
    }
n-unusual-moves = { $moves ->
        [one] { $moves } unusual move
       *[other] { $moves } unusual moves
    }
n-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
n-lines = { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }
n-hits = { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
n-stones = { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }
n-positions = { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }

## collections/guesses

reading-the-files-again = Reading the files again
read-n-files-as = { $files ->
        [one] Read { $files } file as { $encoding }
       *[other] Read { $files } files as { $encoding }
    }
read-as-encoding = Read as { $encoding }
encoding = Encoding
encoding-had-guessed-if = The encoding of { $files ->
        [one] { $files } file
       *[other] { $files } files
    } had to be guessed. If these names are wrong, click the right ones.

## collections

import-settings = Import settings…
convert-a-file-ellipsis = Convert a file…
published-commentaries = Published commentaries
games-these-books-journals = Games that these books and journals comment on have a ★ in the list. Untick those that you do not own, and add references of your own under a game’s Info. The list was compiled by Ulrich Görtz for Kombilo.
collections = Collections

## collections/options

list-all-count-once = List all, count once
keep-and-count-all = Keep and count all
reject = Reject
utf-8 = UTF-8
chinese-simplified-gbk = Chinese, simplified (GBK)
chinese-traditional-big5 = Chinese, traditional (Big5)
japanese-shift-jis = Japanese (Shift_JIS)
japanese-euc-jp = Japanese (EUC-JP)
korean-euc-kr = Korean (EUC-KR)
western-windows-1252 = Western (windows-1252)
central-european-windows-1250 = Central European (windows-1250)
cyrillic-windows-1251 = Cyrillic (windows-1251)
utf-16 = UTF-16
automatic = Automatic
preview-of-the-names = Preview of the names
import-settings-options = Import settings
these-hold-for-whatever = These hold for whatever you drop or choose from now on.
put-games-into = Put games into
collection-for-each-drop = A collection for each drop
file-endings-for-all = File endings (* for all)
read-subfolders = Read subfolders
strict-refuse-files-need = Strict: refuse files that need repair
preview-names-in-file = Preview the names in a file…
import-that-file = Import that file

## collections/progress

messages = Messages
these-are-the-first = These are the first { $listed }.
save-as-text = Save as text
import-messages-txt = import messages.txt
no-games-were-added = No games were added
added-n-games = { $games ->
        [one] Added { $games } game
       *[other] Added { $games } games
    }
n-games-already-in = { $games ->
        [one] { $games } game already there in { $collections }
       *[other] { $games } games already there in { $collections }
    }
n-games-already-there = { $games ->
        [one] { $games } game already there
       *[other] { $games } games already there
    }
n-games-updated = { $games ->
        [one] { $games } game updated
       *[other] { $games } games updated
    }
n-files-moved = { $files ->
        [one] { $files } file moved
       *[other] { $files } files moved
    }
rejected-as-duplicates = { $rejected } rejected as duplicates
n-files-could-not = { $files ->
        [one] { $files } file could not be read
       *[other] { $files } files could not be read
    }
n-files-with-other = { $files ->
        [one] { $files } file with other endings passed over
       *[other] { $files } files with other endings passed over
    }
backup-restored = Backup restored
from-now-on-encoding = From now on, the encoding of each file is found automatically
import-settings-force-encoding = The import settings force the encoding { $encoding }.
reset-to-automatic = Reset to automatic
there-are-more = There are { $more_messages } more.
import = Import
dismiss = Dismiss
progress = Progress
stop = Stop
older-versions-binned = { $versions ->
        [one] { $versions } older version in the backup was put under Recently deleted
       *[other] { $versions } older versions in the backup were put under Recently deleted
    }

## collections/questions

removed-n-games = { $games ->
        [one] Removed { $games } game
       *[other] Removed { $games } games
    }
kept-n-games = { $games ->
        [one] Kept { $games } game
       *[other] Kept { $games } games
    }
your-edits-under-recently = Your edits are under Recently deleted
your-edits-stay = Your edits stay
edited = {" "}· edited
tagged = {" "}· tagged
keep-them = Keep them
remove-them = Remove them
keep-my-edits = Keep my edits
use-the-files = Use the files
decide-later = Decide later
stays-on-collections-screen = It stays on the Collections screen
its-games = Its games
and-n-more = and { $listed } more
games-gone = { $games ->
        [one] { $games } game is no longer in { $name }
       *[other] { $games } games are no longer in { $name }
    }
games-contested = { $games ->
        [one] The file of { $games } game that you edited has changed
       *[other] The files of { $games } games that you edited have changed
    }

## collections/storage

backing-up = Backing up
the-backup-is-ready = The backup is ready
browser-declined-mostly-agrees = The browser declined. It mostly agrees once the page is installed or bookmarked
browser-does-not-say = This browser does not say how much it stores.
persistent-storage-is-granted = Persistent storage is granted.
persistent-storage-not-granted = Persistent storage is not granted, so the browser may clear it when space is short: keep a backup.
of-in-use = { $size } of { $other_size } in use. { $safety }
storage = Storage
storage-and-backup = Storage and backup
safari-deletes-sites-data = Safari deletes a site’s data after seven days without a visit, unless the page is on the home screen.
back-up-everything = Back up everything
restore-a-backup = Restore a backup
ask-for-persistent-storage = Ask for persistent storage
backup-one-zip-your = A backup is one zip of your files, tags, edits, saved searches and settings. Drop it on Katachi in another browser to move there.

## collections/table

messages-of-name = Messages of { $name }
as-they-are = As they are
encoding-and-duplicates = Encoding and duplicates
rule-for-duplicates-set = The rule for duplicates is set
the-encoding-is-set = The encoding is set
apply = Apply
removed-name = Removed “{ $name }”
removed-n-collections = { $collections ->
        [one] Removed { $collections } collection
       *[other] Removed { $collections } collections
    }
for-good-disk-too = { $removed } for good: the disk is too full to keep anything under Recently deleted
does-not-fit-in = {" "}Does not fit in memory.
damaged-drop-it-again = {" "}Damaged: drop it again.
interrupted-drop-again-finish = {" "}Interrupted: drop it again to finish.
update = Update
read-its-folder-again = Read its folder again
select-name = Select { $name }
search-name = Search { $name }
rename = Rename
name = Name
with-the-selected-collections = With the selected collections
rename-ellipsis = Rename…
move-up = Move up
move-down = Move down
switch-on = Switch on
switch-off = Switch off
encoding-and-duplicates-ellipsis = Encoding and duplicates…
remove = Remove
each-folder-or-archive = Each folder or archive that you add becomes a collection, and adding it again updates it.
selected = Selected
games = Games
size = Size
messages-and-updates = Messages and updates
on = On

## commands

go-to-move = Go to move
move-number = Move number
not-move-number = “{ $text }” is not a move number
root-cannot-deleted = The root cannot be deleted
main-line-cannot-deleted = The main line cannot be deleted

## comments

open-this-record-here = Open this record here
black-white-here = Its Black is White here.
from-commented-records = From commented records
other-comments = Other comments

## continuations

color-at-point-count = { $color } at { $point }: { $count }
play-point = Play { $point }
played = played
plays = plays
and-wins = and wins
continuations = Continuations
move = Move
played-only-after-two = Played only after two or more moves elsewhere
tenuki = Tenuki
of-next-moves = { $share } of next moves ({ $elsewhere })

## diagram

next-moves-to-number = Next moves to number
use-the-games-numbers = Use the game’s numbers
coordinates = Coordinates
only-the-rectangle = Only the rectangle
figures = Figures
black = Black
white = White
moves-in-each-figure = Moves in each figure
print = Print
download-as-svg = Download as SVG
limit-figures-rest-record = The limit is { $max_figures } figures. The rest of this record is left out.
diagram = Diagram
subject = Subject
this-position = This position
whole-game = Whole game
sgf-source = SGF source

## editor/continuations

no-game-has-part = No game{ $filters } has this part of the board. Drop the rectangle to follow the last move.
no-game-has-position = No game{ $filters } has this position.
follow-the-last-move = Follow the last move
pick-a-point = Pick a point
search-around-next-point = Search around the next point that you click
board-too-large-searched = A { $size } board is too large to be searched.
elsewhere = Elsewhere
from-n-games = { $games ->
        [one] From { $games } game
       *[other] From { $games } games
    }
searching = Searching

## editor/files

splitting-the-file = Splitting the file
the-file-is-split = The file is split
new-game = New game
board-size-such-as = Board size, such as 19 or 9x13
board-has-1-52 = a board has 1 to 52 lines each way
file-name = File name
new-file = New file…
untitled-sgf = Untitled.sgf
paste-sgf = Paste SGF…
download-as-sgf = Download as SGF
split-into-one-file = Split into one file for each game
add-game-library = Add this game to the library
restore-the-original = Restore the original
name-unsaved = { $name } (unsaved)
not-stored = not stored
downloaded = downloaded
close-name = Close { $name }
open-files = Open files
file = File

## editor/games

move-game-up = Move game { $number } up
move-game-down = Move game { $number } down
delete-game-number = Delete game { $number }
game-on-size = Game on { $size }
show-more-of-the = Show more of the { $total }
add-a-game = Add a game…

## editor/graph

game-tree = Game tree

## editor/guess

guess-games-moves-from = Guess this game’s moves from here, by clicking on the board.
guess-for-black = Guess for Black
guess-for-white = Guess for White
guess-for-both = Guess for both
random-game-from-list = A random game from the list
n-moves-found-at = { $found_at_once } of { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } found at the first try, { $guesses ->
        [one] { $guesses } wrong guess
       *[other] { $guesses } wrong guesses
    }
where-did-play = Where did { $color } play?
next-move-not-yours = The next move is not yours to guess.
the-line-ends-here = The line ends here.
play-on = Play on
was-point-revealed = {" "}was { $point }; revealed
was-you-tried = {" "}was { $point }; you tried { $tried }
move-n = Move { $number }
reveal = Reveal
start-again = Start again
another-game = Another game
stop-guessing = Stop guessing
misses = Misses

## editor/info

black-player = Black player
black-rank = Black rank
result = Result
white-player = White player
white-rank = White rank
date = Date
event = Event
round = Round
place = Place
komi = Komi
handicap = Handicap
rules = Rules
game-name = Game name
time-limit = Time limit
source = Source
annotator = Annotator
copyright = Copyright
remove-source = Remove { $source }
add-a-reference = Add a reference
book-journal-or-site = Book, journal or site
add-a-reference-ellipsis = Add a reference…
handicaps-stones-not-placed = The handicap’s stones are not placed: the board or the moves leave no room for them
about-the-game = About the game

## editor

n-captured = {" "}{ $captures } captured
rank-captures-captured = {" "}{ $rank } · { $captures } captured
colours-swapped-as-played = Colours are swapped. As played: { $facts }
move-editor = Move: –
tesuji = Tesuji
interesting = Interesting
doubtful = Doubtful
bad = Bad
position = Position: –
good-for-black = Good for Black
good-for-white = Good for White
even = Even
unclear = Unclear
comment = Comment
quality-of-the-move = Quality of the move
judgement-of-the-position = Judgement of the position
game = Game
record = Record
details = Details
detail = Detail

## editor/reading

moves-that-are-tried = Moves that are tried
trying-n-moves = { $moves ->
        [one] Trying { $moves } move
       *[other] Trying { $moves } moves
    }
return-to-the-game = Return to the game
keep = Keep
add-them-record-as = Add them to the record as a variation
original = Original
show-game-as-was = Show the game as it was played, and not turned and coloured like the pattern
hit-number-hits = Hit { $number }/{ $hits }
game-number = Game { $number }
back-to-search = ‹ Search

## editor/review

play-the-usual-sequel = Play the usual sequel
go-to-move-review = Go to move { $number }
move-is-unusual = Move { $number } is unusual.
move-on-thin-evidence = Move { $number }, on thin evidence.
move-number-review = Move { $number }.
no-game-has-even = No game has even the nearest stones of this position.
review-moves-as-they = The review is of the moves as they were played.
no-move-unusual-as = No move is unusual, as far as enough games can tell.
too-few-games-share = Too few games share these positions to judge a move by. Add more, or remove filters.
most-learn-from-unusual = The most to learn from, of { $all } unusual moves
write-into-the-record = Write into the record
as-comments-and-variations = As comments and variations
region-color-point-at = { $region }: { $color } { $point } at move { $number }
after-n-games = { $games ->
        [one] after { $games } game
       *[other] after { $games } games
    }
where-left-well-known = Where it left well-known play
where-left-your-repertoire = Where it left your repertoire
choose-its-games = Choose its games
all-games = All games
count-my-own-games = Count my own games too
whose-moves = Whose moves
both-sides = Both sides
blacks-moves = Black’s moves
whites-moves = White’s moves
my-habits = My habits
games-count-as-evidence = The games that count as evidence
open-game-see-here = Open a game, and see here how other games went on after each of its moves.
reviewing = Reviewing
go-on-with-review = Go on with the review

## editor/review/timeline

how-well-each-move = How well each move is known
others-played-it = Others played it
none-did = None did
unusual = Unusual
earlier-unusual-move = Earlier unusual move
later-unusual-move = Later unusual move

## editor/review/writing

unusual-sentence = Unusual. { $sentence }
the-usual-sequel = The usual sequel.
record-has-review-already = The record has this review already
wrote-n-moves-into = { $moves ->
        [one] Wrote { $moves } unusual move into the record
       *[other] Wrote { $moves } unusual moves into the record
    }
record-has-changed-since = The record has changed since. Use Undo in its editor

## editor/tools

label = Label
text = Text
drag-from-one-corner = Drag from one corner of the rectangle to the other
drop-the-rectangle = Drop the rectangle
choose-a-rectangle = Choose a rectangle
pass = pass
stop-playing = Stop playing
steps = Steps
go = Go
erase-mark-or-stone = Erase a mark or a stone
triangle = Triangle
square = Square
circle = Circle
cross = Cross
letters = Letters
numbers = Numbers
any-label = Any label
tools = Tools
play-moves = Play moves
play-moves-press-again = Play moves. Press again to let the other colour play
set-up-black-stones = Set up black stones
set-up-white-stones = Set up white stones
edit = Edit

## events

open = Open
only-n-games-listed = { $games ->
        [one] Only { $games } game is listed. Filters narrow them down.
       *[other] Only { $games } games are listed. Filters narrow them down.
    }
scores-count-only-games = Scores count only the games that pass the filters.
edition = Edition
no-game-event-in = No game of this event is in the library and passes the filters.
choose-event-see-editions = Choose an event to see its editions, rounds and matches.
find-an-event = Find an event

## exporting

png = PNG
svg = SVG
senseis-library = Sensei’s Library
forum = Forum
ascii = ASCII
copied = Copied
text-to-export = Text to export
copy = Copy
preview = Preview
the-diagram = The diagram
format = Format

## filters/binding

filters = Filters
known-play = Known play
first-group = First group
second-group = Second group

## filters/criteria

yes = yes
no = no
player = Player
players-result = Player’s result
won = won
lost = lost
count-the-moves-of = Count the moves of
only-this-player = only this player
only-the-opponent = only the opponent
opponent = Opponent
from = From
like-2016-03-09-or = 2016-03-09 or 2016-2020
until = Until
collection = Collection
both-ranks-at-least = Both ranks at least
like-5k-3d-or-1p = 5k, 3d or 1p
both-ranks-at-most = Both ranks at most
tags = Tags
winner = Winner
a-draw = a draw
r-w-0-5 = +R, W+0.5 or Draw
even-with-komi = Even with komi
like-0-for-none = 0 for none
duplicate = Duplicate
published-commentary = Published commentary
comments-in-the-file = Comments in the file
dictionaries-and-problems = Dictionaries and problems
count-too = count too
only-these = only these
not-even-listed = not even listed
signature = Signature
e-g-efca-hd = e.g. efca??hd
text-anywhere = Text anywhere
e-g-re-w = e.g. RE[W
case-and-accents = Case and accents
must-match = must match
is-no-value-for = “{ $text }” is no value for { $label }
not-date-such-as = “{ $text }” is not a date such as 2016-03-09, 2016-03 or 2016
not-rank-such-as = “{ $text }” is not a rank such as 5k, 3d or 1p

## filters

without-n-records-being = { $records ->
        [one] Without { $records } record being studied
       *[other] Without { $records } records being studied
    }
only-n-games = { $games ->
        [one] Only { $games } chosen game
       *[other] Only { $games } chosen games
    }
without-the-games-of = Without the games of { $without_players }
without-pattern-n-stones = { $stones ->
        [one] Without a pattern of { $stones } stone
       *[other] Without a pattern of { $stones } stones
    }
with-pattern-n-stones = { $stones ->
        [one] With a pattern of { $stones } stone
       *[other] With a pattern of { $stones } stones
    }
name-a-player-first = Name a player first
remove-text = Remove { $text }
ignored = Ignored
not-counted = Not counted
any = Any
e-g-ko-not = e.g. ko and not seen
done = Done
find-game-by-moves = Find a game by its moves…
remove-all-filters = Remove all filters
earlier-filters = Earlier filters
later-filters = Later filters
only-this-players-moves = Only this player’s moves

## filters/signature

find-game-by-moves-signature = Find a game by its moves
show-n-games = { $games ->
        [one] Show { $games } game
       *[other] Show { $games } games
    }
show-the-games = Show the games
click-where-these-moves = Click where these moves were played, in any orientation. Two or three mostly suffice. Click a stone to take it away.
does-your-figure-show = Does your figure show other moves? Set up a part of it on the search board, and drag a rectangle over that.
clear = Clear

## handout

diagram-number = Diagram { $number }
note-on-diagram = Note on diagram { $number }
move-diagram-up = Move diagram { $number } up
move-diagram-down = Move diagram { $number } down
remove-diagram-number = Remove diagram { $number }
tick-in-handout-beside = Tick “In the handout” beside some main lines, of one pattern or of several.
title = Title
introduction = Introduction
empty-the-handout = Empty the handout
handout = Handout
save-as-sgf = Save as SGF
parts = Parts
order-and-notes = Order and notes
print-or-save = Print or save
senseis-markup = Sensei’s markup
handout-ellipsis = Handout…

## help

andries-brouwers-archive-at = Andries Brouwer’s archive at CWI
help-and-keys = Help and keys
add-folder-archive-or = Add a folder, an archive or game files. They are stored in this browser, and never leave it.
you-can-drop-them = You can drop them anywhere on the page.
place-stones-search-draw = Place stones to search. Draw a rectangle to search only that part: it is found in every corner, along the sides or anywhere in the centre, according to the edges that it touches. With a finger, choose the rectangle tool first.
right-click-erases-shift = Right-click erases, and Shift-click places a wildcard. In the editor, Shift-click goes to the move on that point.
in-game-list-37 = In the game list, 37 A ⇄ is a hit at move 37, continued at A, with the colours swapped. ★ marks a published commentary, “ comments, = a duplicate, ✎ an edit and # a tag.
where-no-game-has = Where no game has the whole position, the shaded surroundings of the last move are searched. Review does so for every move of a game.
in-game-your-moves = In a game, your moves are only tried until you press Keep or Edit game.
paste-sgf-open-or = Paste SGF to open it, or a diagram from Sensei’s Library to search for it.
tab-board-use-by = Tab to the board to use it by keyboard: arrows move, Enter places, and Shift with arrows draws a rectangle.
search = Search
editor = Editor
katachi-free-software-under = Katachi is free software under the MIT licence. It owes its way of searching, and its list of commentaries, to Ulrich Görtz’s Kombilo.
free-professional-games = Free professional games:

## index

names = Names
no-game-has-such = No game has such a name.
page = Page

## lesson

you-passed = You passed.
color-passed = { $color } passed.
you-played-elsewhere = You played { $point }, elsewhere.
color-played-point-elsewhere = { $color } played { $point }, elsewhere.
you-played-point = You played { $point }.
color-played-point = { $color } played { $point }.
move-marked-with-triangle = The move, marked with a triangle, and the choices of others
n-games-with = { $games ->
        [one] { $games } game with { $point }
       *[other] { $games } games with { $point }
    }
all-n-games = { $games ->
        [one] All { $games } game
       *[other] All { $games } games
    }
lesson-both = In { $games } { $games ->
        [one] game
       *[other] games
    } with this { $scope ->
        [shape] shape
       *[position] position
    }, { $count } played { $point } and { $own_count } played { $own_point }.
lesson-other = In { $games } { $games ->
        [one] game
       *[other] games
    } with this { $scope ->
        [shape] shape
       *[position] position
    }, { $count } played { $point }.
lesson-same = In { $games } { $games ->
        [one] game
       *[other] games
    } with this { $scope ->
        [shape] shape
       *[position] position
    }, { $count } did too.
lesson-none = In { $games } { $games ->
        [one] game
       *[other] games
    } with this { $scope ->
        [shape] shape
       *[position] position
    }, none played a move that is possible here.

## mod

katachi-has-hit-fault = Katachi has hit a fault. Reload the page; your games and edits are stored. ({ $panic })

## offers

add = Add
resume = Resume
on-its-way = On its way
in-your-library = In your library
games-from-this-site = Games from this site

## overlays

close = Close

## paste

pasted-sgf = Pasted.sgf
what-was-pasted-neither = what was pasted is neither SGF nor a diagram from Sensei’s Library
paste-sgf-or-diagram = Paste SGF or a diagram
text-to-read = Text to read
read-it = Read it

## players

no-game-has-player = no game has a player named “{ $spelling }”
players-name-already = that is this player’s name already
games-now-count-as = The games of { $spelling } now count as those of { $name }
of-moves-here = { $share } of moves here
share-of-games = { $share } of games
share-for-everyone = { $share } for everyone
n-games-won-lost = { $games ->
        [one] { $year }: { $games } game, { $won } won, { $lost } lost
       *[other] { $year }: { $games } games, { $won } won, { $lost } lost
    }
by-year = By year
solid-part-was-won = {" "}{ $first } to { $last }; the solid part was won
separate-spelling = Separate { $spelling }
spellings = Spellings
another-spelling-name = Another spelling of this name
merge = Merge
with-color = With { $color }
games-with-color = Games with { $color }
favourite-openings-with-black = Favourite openings with Black
favourite-openings-with-white = Favourite openings with White
own-moves-in-corners = Own moves in the corners
opponents-moves-in-corners = Opponents’ moves in the corners
opponents = Opponents
opponents-in-all = {" "}{ $opponents } in all
played-players = Played
name-won = { $name } won
show-all-opponents = Show all opponents
no-game-player-in = No game of this player is in the library and passes the filters.
choose-player-see-their = Choose a player to see their record, opponents and favourite openings.
find-a-player = Find a player
spellings-found = { $names ->
        [one] { $names } name may be another spelling of a player
       *[other] { $names } names may be other spellings of players
    }
spellings-title = One player, several spellings
spellings-explained = Two records of one game name the same two people. Merging changes no record, and can be undone on the player’s page.
spellings-evidence = { $games ->
        [one] { $games } shared game
       *[other] { $games } shared games
    }
spellings-maybe-handle = may be a server account, or is in doubt
spellings-merge-one = Merge { $spelling } into { $name }
spellings-merge-all = Merge those that are clear ({ $names })
spellings-merged = { $names ->
        [one] Merged { $names } name
       *[other] Merged { $names } names
    }
spellings-none = No two records of one game name a player differently.
spellings-also = Also written { $spellings }

## preferences

was-key-for-which = { $key } was the key for “{ $label }”, which now has none
show-a-button-for = Show a button for { $label }
key-for-label = Key for { $label }
as-the-system = As the system
light = Light
dark = Dark
small = Small
normal = Normal
large = Large
very-large = Very large
fast = Fast
slow = Slow
very-slow = Very slow
settings = Settings
theme = Theme
text-size = Text size
autoplay-speed = Autoplay speed
recent-searches-to-keep = Recent searches to keep
shaded-stones = Shaded stones
fuzzy-placement = Fuzzy placement
ghost-stone = Ghost stone
mark-the-last-move = Mark the last move
mark-the-next-moves = Mark the next moves
move-numbers = Move numbers
upper-case-labels = Upper-case labels
dim-inside-the-rectangle = Dim inside the rectangle
tap-twice-record-move = Tap twice to record a move
show-continuations-on-board = Show continuations on the board
mark-hits-with-swapped = Mark hits with swapped colours
search-on-every-change = Search on every change
open-games-at-match = Open games at the match
turn-games-like-pattern = Turn games like the pattern
open-games-in-new = Open games in a new tab
keys-and-buttons = Keys and buttons
click-key-press-another = Click a key and press another. Backspace leaves a command without one.
command = Command
key = Key
button = Button
restore-the-defaults = Restore the defaults
language = Language
language-of-browser = As the browser
translations-note = The translations are model-written. To correct one, see docs/languages.md in Katachi’s source.

## search/chart

share-from-at-most = Its share from { $first } to { $last }, at most { $share }

## search/compare

neither-group-has-continuation = Neither group has a continuation of this pattern.
name-color-at-point = { $name }, { $color } at { $point }: { $share }
first = First
second = Second
differences = Differences
in-percentage-points = In percentage points
change = Change
before-and-since-2016 = Before and since 2016
everyone-against-current-filters = Everyone against the current filters
groups-have-filters-their = The groups have filters of their own. Those above apply to the game list.
comparing = Comparing

## search/grow

growing-the-tree = Growing the tree
no-continuation-was-played = no continuation was played { $min_hits } times; lower the minimum hits
tree-stones-sgf = Tree{ $stones }.sgf
open-in-editor = { $name } is open in the editor
follow-continuations-pattern-in = Follow the continuations of this pattern, in these games, into a tree that you can browse, print and save as SGF.
minimum-hits = Minimum hits
branches = Branches
depth = Depth
grow-the-tree = Grow the tree

## search/history

none-these-games-has = None of these games has a date, so they have no history to show.
pattern = Pattern
charts-leave-out-n = { $games ->
        [one] The charts leave out { $games } game from before { $year }.
       *[other] The charts leave out { $games } games from before { $year }.
    }
share-all-games-have = Share of all games that have the pattern
share-those-games-with = Share of those games with each continuation
first-played = First played
last-played = Last played
all-years = All years
before-2016 = Before 2016
since-2016 = Since 2016
or-drag-over-chart = or drag over a chart

## search/lines

rising = Rising
gone-out-of-use = Gone out of use
strong = Strong
typical = Typical
recent = Recent
black-won-share = {" "}Black won { $share }.
also-reached-in-n = { $orders ->
        [one] also reached in { $orders } other order
       *[other] also reached in { $orders } other orders
    }
model-games = Model games
in-the-handout = In the handout
too-few-games-go = Too few games go on from this pattern to show its main lines.
following-the-main-lines = Following the main lines

## search/list/columns

move-count = Moves
sort-by-name = Sort by { $name }
hits = Hits
sort-games-by = Sort games by
descending = Descending

## search/list

gave-n-games-tag = { $games ->
        [one] Gave { $games } game the tag “{ $tag }”
       *[other] Gave { $games } games the tag “{ $tag }”
    }
took-tag-off-n = { $games ->
        [one] Took the tag “{ $tag }” off { $games } game
       *[other] Took the tag “{ $tag }” off { $games } games
    }
tag-n-games = { $games ->
        [one] Tag { $games } game
       *[other] Tag { $games } games
    }
take-tag-off-n = { $games ->
        [one] Take a tag off { $games } game
       *[other] Take a tag off { $games } games
    }
tag-these-games = Tag these games
take-tag-off-these = Take a tag off these games
tag = Tag
guess-moves-random-game = Guess the moves of a random game
exporting = Exporting
exported-file-name = Exported { $file_name }
zip-files-as-imported = Zip of the files as imported
zip-sgf-files-in = Zip of SGF files in UTF-8
one-sgf-collection = One SGF collection
columns = Columns
export = Export

## search/list/preview

komi-n = komi { $komi }
handicap-n = handicap { $handicap }
too-large-searched = { $size } is too large to be searched
the-final-position = The final position
what-followed-the-hit = What followed the hit
remove-the-tag = Remove the tag { $tag }
tag-this-game = Tag this game
selected-game = Selected game
about-it = About it
commentary-in-references = ★ Commentary in { $references }
edit-info = Edit info
tag-ellipsis = Tag…
collection-file-signature = { $collection } › { $file } · signature { $signature }
close-the-preview = Close the preview

## search/list/row

then-color-at-point = , then { $color } at { $point }
with-n-differences = { $differences ->
        [one] , with { $differences } difference
       *[other] , with { $differences } differences
    }
open-at-move = Open at move { $number }{ $differs }{ $then }{ $swapped }
has-a-published-commentary = Has a published commentary
has-comments = Has comments
duplicate-counted-once-in = Duplicate: counted once in searches
edited-row = Edited
tagged-row = Tagged
hit-swapped = , colours swapped

## search

n-without-copies = {" "}{ $copies } without copies
with-colours-swapped = { $swapped } with colours swapped
hits-exact = { $hits } exact
with-n-differences-search = { $differences ->
        [one] { $hits } with { $differences } difference
       *[other] { $hits } with { $differences } differences
    }
found-in-ms = Found in { $time } ms
wins = wins
search-within-these-games = Search within these games
games-without-this-pattern = Games without this pattern
copy-link-search = Copy a link to this search
diagram-and-statistics = Diagram and statistics…
save-this-search = Save this search…
paste-a-diagram = Paste a diagram…
compare-two-groups-games = Compare two groups of games
open-the-whole-tree = Open the whole tree
how-pattern-was-reached = How this pattern was reached
saved-searches = Saved searches
recent-searches = Recent searches
double-click-board-or = Double-click the board, or:
results = Results
more = More
answers = Answers
answer = Answer

## search/moves

frequency = Frequency
win-rate = Win rate
earliest-use = Earliest use
latest-use = Latest use
sort-by = Sort by
these-moves-from-n = { $games ->
        [one] These moves are from the { $games } game that starts on an empty { $size } board.
       *[other] These moves are from the { $games } games that start on an empty { $size } board.
    }
library-has-no-collection = The library has no collection named “{ $name }”.
collection-switched-off = The collection “{ $name }” is switched off.
remove-this-filter = Remove this filter
there-no-games-search = There are no games to search. Add some, or switch a collection on.
none-these-games-starts = None of these games starts on this empty board.
no-game-passes-filters = No game passes the filters.
no-game-passes-filters-has = No game that passes the filters has this pattern. Remove a filter, or take a stone back.
no-game-has-these = No game has these surroundings.
no-game-has-whole = No game has this whole position. Search around a point, or draw a rectangle on the board.
no-game-has-pattern = No game has this pattern. Try a smaller rectangle, or wildcards.
search-this-corner = Search this corner
search-around-point = Search around { $point }
see-what-other-colour = See what the other colour then plays here
these-games-have-no = These games have no other stone on the board.
show-all-total = Show all { $total }

## search/recent

restore-the-search-with = Restore the search with { $stones } { $filters }
pin = Pin
delete = Delete
your-searches-will-appear = Your searches will appear here. Place a stone to make the first.

## search/report

diagram-and-statistics-report = Diagram and statistics
list-the-first-games = List the first { $max_games } games
list-the-games = List the games
only-the-board = Only the board
all-continuations-not-ten = All continuations, not ten

## search/saved

link-must-start-with = a link must start with http:// or https://
name-is-saved = “{ $name }” is saved
show = Show
folder = Folder
joseki-pincers = Joseki/Pincers
note = Note
link = Link
save = Save
mine = Mine
edit-name = Edit { $name }
delete-name = Delete { $name }
past-limit-mb-for = { $file } is past the limit of { $max_file } MB for saved searches
these-searches-cannot-imported = these searches cannot be imported ({ $detail })
added-n-searches = { $searches ->
        [one] Added { $searches } saved search
       *[other] Added { $searches } saved searches
    }
save-the-current-search = Save the current search…
import-searches = Import searches
export-searches = Export searches

## search/tools

either = Either
more-tools = More tools
fixed-colour = Fixed colour
make-automatic = Make automatic
fixed-anchor = Fixed anchor
search-variations-too = Search variations too
moves-from-here-in = Moves from here in this order
who-plays-next = Who plays next
stones-that-may-differ = Stones that may differ
none = None
move-limit = Move limit
fixed-colour-text = fixed colour
either-colour = either colour
fixed-anchor-text = fixed anchor
variations = variations
in-order = in order
color-next = { $color } next
by-move-limit = by move { $limit }
exact-as-variations-sequences = exact, as variations and sequences must be
exact-until-there-more = exact until there are more stones
up-to-n-differences = { $differences ->
        [one] up to { $differences } difference
       *[other] up to { $differences } differences
    }
board-size = Board size
play-in-turn = Play in turn
press-again-change-whose = { $hint }. Press again to change whose turn it is
options = Options

## search/ways

set-up-pattern-games = Set up a pattern that games have reached, and see here in which orders its stones were played.
the-moves-in-order = The moves in order
with-capture-from-outside = With a capture from outside
following-the-games = Following the games

## search/welcome

try-name = Try { $name }
examples = Examples
until-then-you-searching = { $games ->
        [one] Until then you are searching the { $games } game of this site.
       *[other] Until then you are searching the { $games } games of this site.
    }
until-then-you-searching-n = { $games ->
        [one] Until then you are searching { $games } game by GNU Go, a weak program. Real ones are free here:{" "}
       *[other] Until then you are searching { $games } games by GNU Go, a weak program. Real ones are free here:{" "}
    }
these-are-sample-games = These are sample games.
put-stones-on-board = Put stones on the board, and see what was played next in real games and who won.
add-some-games-search = Add some games, and this search will run on them.
or-add-your-own = Or add your own games.
add-your-games = Add your games.
you-can-drop-folder = You can drop a folder or an archive anywhere on this page.
they-never-leave-device = They never leave this device.

## shell

not-loaded = Not loaded
loading = Loading…
no-games-yet = No games yet
screens = Screens
screen = Screen
menu = Menu
library = Library
open-game = Open game
add-games = Add games
new-version-katachi-ready = A new version of Katachi is ready
reload = Reload
katachi-will-reload-when = Katachi will reload when it has finished its work
katachi-working-in-memory = Katachi is working in memory: what you add now is gone when you close this tab.
your-library-being-updated = Your library is being updated for this version of Katachi. This happens once.
updating-the-library = Updating the library
drop-one-game-open = Drop one game to open it, or more to add them
drop-add-these-games = Drop to add these games

## similar

the-whole-board = The whole board
around-point = Around { $point }
surroundings = Surroundings
narrower = Narrower
wider = Wider
n-games-with-up = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } with up to { $differences ->
        [one] { $differences } difference
       *[other] { $differences } differences
    }
near-matches = Near matches:

## state/address

link-broken-names-no = this link is broken: it names no game

## state/command

do-start = Start
do-skip-back = Skip back
do-ten-moves-earlier = Ten moves earlier
do-back = Back
do-forward = Forward
do-ten-moves-later = Ten moves later
do-skip-forward = Skip forward
do-end = End
do-previous-variation = Previous variation
do-next-variation = Next variation
do-previous-sibling = Previous sibling
do-next-sibling = Next sibling
do-beginning-of-this-variation = Beginning of this variation
do-end-of-this-variation = End of this variation
do-end-variation-before = End of the variation before
do-end-variation-after = End of the variation after
do-go-to-move-number = Go to move number
do-go-move-on-point = Go to the move on a point
do-remember-this-node = Remember this node
do-return-remembered-node = Return to the remembered node
do-autoplay = Autoplay
do-undo = Undo
do-redo = Redo
do-pass = Pass
do-let-other-colour-play = Let the other colour play
do-delete-this-node = Delete this node
do-delete-this-variation = Delete this variation
do-make-main-line = Make this the main line
do-cut-branch = Cut branch
do-copy-branch = Copy branch
do-paste-branch = Paste branch
do-mirror-left-and-right = Mirror left and right
do-mirror-top-and-bottom = Mirror top and bottom
do-rotate-clockwise = Rotate clockwise
do-swap-colours = Swap colours
do-edit-game = Edit game
do-previous-hit = Previous hit
do-next-hit = Next hit
do-previous-game = Previous game
do-next-game = Next game
do-save = Save
do-diagram = Diagram
do-view-only = View only
do-search-this-position = Search this position
do-return-to-search = Return to search
do-play-in-turn = Play in turn
do-black-stones = Black stones
do-white-stones = White stones
do-erase = Erase
do-anything = Anything
do-black-or-empty = Black or empty
do-white-or-empty = White or empty
do-choose-a-rectangle = Choose a rectangle
do-search-around-a-point = Search around a point
do-whole-board = Whole board
do-change-whose-turn = Change whose turn it is
do-undo-last-change = Undo last change
do-redo-last-change = Redo last change
do-clear-the-board = Clear the board
do-reset-pattern-and-filters = Reset pattern and filters
do-search-now = Search now

## state/discarding

closed-without-saving = Closed { $name } without saving
closed-name = Closed { $name }
stays-open-since-could = { $name } stays open, since it could not be put under Recently deleted ({ $cause })
close-it-for-good = Close it for good
file-game-number-sgf = { $file }, game { $number }.sgf
game-deleted = Game deleted
game-stays-since-could = The game stays, since it could not be put under Recently deleted ({ $cause })

## state/document

my-version-sgf = { $stem } (my version).sgf

## state/documents

could-not-stored-save = { $name } could not be stored ({ $cause }). Save it before you leave
read-as-which-import = Read as { $encoding }, which the import settings ask for

## state/drafts

some-unchanged-games-unsaved = some unchanged games of an unsaved file are lost; its changed games are open

## state/editing

review = Review
info = Info
guess = Guess
games-in-file = Games in file
for-editing-board-turned = For editing, the board is turned back to how the game was played
nothing-can-edited-in = Nothing can be edited in view mode or while guessing
keep-moves-you-trying = Keep the moves that you are trying, or go back to the game
this-node-is-remembered = This node is remembered
no-node-has-been = No node has been remembered in this game
go-first-node-branch = Go to the first node of the branch
branch-copied = Branch copied
branch-has-move-where = The branch has a move where there is a stone
copy-branch-from-board = Copy a branch from a board of this size first

## state/engine

part-katachi-keeps-stopping = A part of Katachi keeps stopping
katachi-could-not-load = Katachi could not load a part of itself
your-stored-games-safe = { $trouble } ({ $cause }). Your stored games are safe. Reload the page to try again.
engine-stopped-has-been = The engine stopped ({ $cause }) and has been restarted. Your stored games are safe.

## state/guessing

librarys-games-do-not = The library’s games do not have this shape.
list-has-no-games = the list has no games; add some, or change the search
right-mirror-image = { $name } is right: it is the mirror image of { $point }.
name-is-right = { $name } is right.
not-move-inside-frame = Not { $name }: the move is inside the frame.
library-chose = In { $scope ->
        [shape] this local shape
        [area] this part of the board
       *[position] this position
    }, the library’s games chose it { $chosen } of { $all } times ({ $share }).

## state/handout

took-line-note-out = Took the line and its note out of the handout
handout-sgf = Handout.sgf
the-handout-is-empty = The handout is empty

## state/importing

title-and-sources-more = { $title } and { $sources } more
waiting-to-read = Waiting to read { $name }
restoring-the-backup = Restoring the backup
reading-title = Reading { $title }
that-folder-is-empty = that folder is empty
reading = Reading
stopped-add-again-go = stopped; add it again to go on
stopped-drop-same-files = stopped; drop the same files again to go on

## state/library_games

game-open-already-with = This game is open already, with unsaved changes
saved-in-library-other = Saved in the library. The other version is under Recently deleted
saved-in-library-original = Saved in the library. The original can be restored from the File menu
was-not-saved-has = { $name } was not saved: it has changed in the library since you opened it
save-anyway = Save anyway
open-the-other-version = Open the other version
was-not-saved-no = { $name } was not saved: it is no longer in the library, or its collection is off
add-library = Add it to the library
updated-in-the-library = Updated in the library
my-games = My games
game-in-library-now = This game is in the library now
stem-edited-sgf = { $stem } (edited).sgf
the-original-is-restored = The original is restored
keep-edited-game-as = Keep the edited game as a file
this-is-the-original = This is the original

## state/navigation

repertoire = Repertoire
habits = Habits
saved = Saved
study = Study
players = Players
events = Events

## state/notices

undo = Undo

## state/offers

size-of-other-size = { $size } of { $other_size }
connection-cut-at-download = The connection is cut at { $so_far }. The download goes on when it is back
downloading-name-so-far = Downloading { $name }: { $so_far }
has-been-updated-on = “{ $name }” has been updated on this site ({ $size })

## state/practising

play-marked-move-position = Play the marked move. This position will come back.
not-play-marked-move = Not { $name }. Play the marked move. This position will come back.
known-move-played-n = { $times ->
        [one] { $name } is a known move, played { $times } time ({ $share }), but not yours. Try again.
       *[other] { $name } is a known move, played { $times } times ({ $share }), but not yours. Try again.
    }

## state/repertoire

repertoire-sgf = Repertoire.sgf
your-repertoire-has-these = Your repertoire has these moves already
added-n-moves-your = { $moves ->
        [one] Added { $moves } move to your repertoire
       *[other] Added { $moves } moves to your repertoire
    }
removed-n-moves-from = { $moves ->
        [one] Removed { $moves } move from your repertoire
       *[other] Removed { $moves } moves from your repertoire
    }

## state/reviewing

found-n-habits-they = { $habits ->
        [one] Found { $habits } habit. It is under Study › Habits
       *[other] Found { $habits } habits. They are under Study › Habits
    }
going-through-your-games = Going through your games

## state/saved_searches

stays-since-could-not = “{ $name }” stays, since it could not be put under Recently deleted ({ $cause })
deleted-name = Deleted “{ $name }”

## state/searching

moves = Moves
history = History
lines = Lines

## state/work

doing-was-stopped = { $doing } was stopped

## study/adding

the-moves-to-add = The moves to add
as-black = As Black
as-white = As White
as-both = As both
where-it-holds = Where it holds
for-any-corner = For any corner
for-the-whole-board = For the whole board
add-to-my-repertoire = Add to my repertoire
play-moves-you-want = Play the moves that you want to add first.
remove-its-last-move = Remove its last move
add-to-my-repertoire-ellipsis = Add to my repertoire…
in-my-repertoire = In my repertoire

## study/checks

position-with-move-marked = The position, with the move marked
plays-in-games-here = { $color } plays { $point } in { $share } of games here.
covers-every-common-answer = It covers every common answer that the library has.
looking-for-answers = Looking for answers
you-played-where-your = You played { $point }, where your repertoire has { $expected }.
your-opponent-played-where = Your opponent played { $point }, where you had prepared for { $expected }.
say-under-habits-which = Say under Habits which names are yours first.
none-your-games-leaves = None of your games leaves it.

## study/habits

the-usual-sequel-habits = The usual sequel
in-n-games-yours = { $games ->
        [one] In { $games } game of yours
       *[other] In { $games } games of yours
    }
usual-sequel = Usual sequel
say-which-names-yours = Say which names are yours, and see the moves that you play again and again, and others hardly ever.
games-names-or-filters = The games, names or filters have changed since this ranking.
no-rare-move-recurs = No rare move recurs in your games, as far as enough other games can tell.
rank-my-habits = Rank my habits
all-games-of-others = All games of others

## study/names

games-now-count-as-yours = The games of { $name } now count as yours
games-no-longer-count = The games of { $name } no longer count as yours
i-am-name = I am { $name }
reviews-then-about-your = Reviews are then about your moves, and your games are no evidence
no-game-has-player-named = no game has a player named “{ $text }”
i-am-not = I am not { $name }
name-you-play-under = A name that you play under

## study/practice

your-opponent-plays-elsewhere = Your opponent plays elsewhere. Your move.
your-move = Your move.
was-all-for-today = That was all for today.
all-due-in-line = That is all that is due in this line.
finish = Finish
next-line = Next line
show-me = Show me
position-practice = Position
practice = Practice
n-positions-left = { $positions ->
        [one] {" "}{ $positions } position left
       *[other] {" "}{ $positions } positions left
    }
remove-this-move = Remove this move
take-out-my-repertoire = Take it out of my repertoire

## study/repertoire

import-a-repertoire = Import a repertoire
none-moves-keeps-one = None of its moves keeps to one corner
past-limit-nodes-for = { $file } is past the limit of { $max_nodes } nodes for a repertoire
how-it-begins = How it begins
open-tree-place = Open tree { $place }
remove-tree-place = Remove tree { $place }
press-add-my-repertoire = Press “Add to my repertoire” under a search, a main line or a move of a review, and practise it here.
nothing-due-until-tomorrow = Nothing is due until tomorrow
practise-ahead = Practise ahead
nothing-due-for-n = { $days ->
        [one] Nothing is due for { $days } day
       *[other] Nothing is due for { $days } days
    }
n-positions-due-today = { $positions ->
        [one] { $positions } position due today
       *[other] { $positions } positions due today
    }
practise = Practise
due = Due
these-first-n-trees = { $trees ->
        [one] These are the first { $shown } of { $trees } tree.
       *[other] These are the first { $shown } of { $trees } trees.
    }
common-answers-does-not = Common answers that it does not cover yet
where-my-games-left = Where my games left it
my-repertoire = My repertoire
import-sgf = Import SGF
export-sgf = Export SGF

## widgets/field

suggestions = Suggestions

## widgets/meters

no-result = no result
won-n-games-95 = { $games ->
        [one] Won { $won } of { $games } game; 95% interval { $share } to { $other_share }
       *[other] Won { $won } of { $games } games; 95% interval { $share } to { $other_share }
    }
of-games = {" "}of { $games }

## Diagrams, reports and records. These arguments are text, so they cannot select a variant

phrase-black = Black
phrase-white = White
phrase-whole-board = Whole board
phrase-upper-left = Upper left
phrase-upper-right = Upper right
phrase-lower-left = Lower left
phrase-lower-right = Lower right
phrase-figure = Figure { $number }
phrase-diagram = Diagram { $number }
phrase-variation = Variation { $number }, from move { $move }
phrase-continued = { $title }, continued
phrase-plays = { $color } plays { $number }
phrase-pass = { $number } pass
phrase-elsewhere = { $number } elsewhere
phrase-at = { $number } at { $place }
phrase-pattern = Pattern
phrase-continuations = Continuations
phrase-hits = { $hits } hits in { $games } games, { $swapped } of them with colours swapped
phrase-hits-in = { $hits } hits in { $collection }
phrase-rate = { $share } of { $games }
phrase-undecided = no decided game
phrase-both-won = Black won { $black }, White won { $white }
phrase-continuation = { $color } { $count } (won { $won }, tenuki { $tenuki })
phrase-tree = Tree of continuations
phrase-played = Played { $count } times.
phrase-won = { $color } won { $rate }% of { $games } games ({ $low }% to { $high }%).
phrase-reached = { $games } games reach this position.
phrase-transposes = Transposes to { $moves }.
phrase-transposes-to-start = Transposes to the start.
phrase-example = Example: { $game } ({ $file })
phrase-tree-limit = The tree stops at the limit of { $limit } positions.
phrase-repertoire = Repertoire as { $color }
phrase-match = Match
phrase-round = Round { $number }
phrase-starter-games = Starter games
phrase-recovered-games = Recovered games

## Errors and import messages. The page adds a capital and a full stop

error-stopped = it was stopped
error-outdated = the library changed meanwhile; try again
error-disk-full = the browser could not store more, most likely because the disk is full
error-storage = the browser’s storage failed ({ $detail })
error-no-storage = this browser does not let the page use IndexedDB
error-newer-library = the stored library comes from a newer version of Katachi, so it is left untouched. Reload to update
error-newer-backup = this backup comes from a newer version of Katachi; reload to update
error-damaged-manifest = the list of stored games is damaged ({ $detail }), so they are left untouched
error-damaged-backup = this is not a whole Katachi backup ({ $detail })
error-backup-too-large = a backup of over 1 GB is read only as a zip or a folder; unpack it and drop the folder
error-damaged-files = the stored copy of a game file is damaged; drop its folder or archive again to mend it
error-out-of-memory = more games do not fit in this device’s memory; switch a collection off and drop the files again
error-no-such-game = that game is not in the library, or its collection is switched off
error-no-such-collection = that collection has been removed
error-not-in-bin = that is no longer kept
error-nameless-collection = a collection needs a name
error-saved-meanwhile = the game has changed in the library since it was opened
error-starter-games = the starter games cannot be changed; add games of your own
error-bundled-reference = this reference comes with Katachi; hide its source under Collections › Published commentaries
error-no-folder = the browser has not kept that folder; drop it again
error-import-interrupted = the import was interrupted; drop the files again to go on
error-file = { $file }: { $trouble }
error-engine-stopped = the engine stopped
notice-index-rebuilt = the index of { $games } games was outdated or damaged, and has been rebuilt from the stored files
notice-games-lost = { $games } stored games are damaged and cannot be read. Drop their folder or archive again to get them back
notice-notes-damaged = some stored tags, edits or settings of collections are damaged and are left out. The games are all there, and restoring a backup brings the rest back
notice-too-large = “{ $collection }” does not fit in this device’s memory and is not searched. Switch another collection off to make room for it
notice-storage-cleared = the browser has cleared Katachi’s storage, so the library is empty. Restore a backup, or drop the games again
notice-bin-emptied = the disk was full, so removed collections have been deleted for good
trouble-repaired = line { $line }: { $repair }
trouble-refused = line { $line }: { $cause }
trouble-not-searched = a { $size } game is listed but not searched: the limit is { $limit } lines
trouble-too-much-setup = its setup stones are past the limit of { $limit } points
trouble-nested-too-deep = it is past the nesting limit of { $limit } archives
trouble-unpacks-too-large = it is past the limit on unpacked size: { $limit } MB plus { $ratio } times its own
trouble-unknown-archive = rar, bzip2 and xz archives are not read; unpack it and drop the folder
trouble-needs-password = it needs a password; unpack it and drop the folder
trouble-unknown-compression = it is packed by a method that is not read ({ $method }); unpack it and drop the folder
trouble-spoiled = it is damaged, so that any of its games could be altered, and none was added; get another copy
trouble-breaks-off = it is damaged: it breaks off, as a download that was cut short does, and only what comes before was read
trouble-link = it is only a link to { $target }
trouble-damaged = it is damaged or cannot be read ({ $detail })
trouble-unreadable = the browser could not read it ({ $detail })
trouble-no-game-files = it holds no game files (.{ $endings })
trouble-rejected = { $games } of its games were rejected as duplicates
trouble-removed-meanwhile = its stored copy was removed during the import; drop it again
trouble-hidden-from-update = the browser hides files with such a name from Update; drop the folder to read it again
trouble-missing-from-backup = it is missing from the backup
trouble-not-backed-up = { $games } damaged games are not in the backup
repair-text-outside = text outside the game was passed over
repair-stray-characters = stray characters between properties were passed over
repair-missing-opening = an opening parenthesis is missing
repair-missing-closing = a closing parenthesis is missing
repair-extra-closing = a closing parenthesis too many was passed over
repair-missing-semicolon = a node has no semicolon
repair-broken-off = the file breaks off inside a property; the game is kept up to there
repair-unescaped-bracket = a ] without a backslash was taken as part of the text
repair-main-line-after-variation = the main line goes on after a closed variation
repair-repeated-property = a node repeats a property; its values were joined
repair-conflicting-values = a node has two different values for { $property }; the first one counts
repair-handicap-supplied = it states a handicap of { $stones } but has no stones, so they were put on the usual points
repair-commentary-not-read = some of its commentary is not read
repair-doubtful-charset = it names no charset and was read as { $encoding }; if names look garbled, try an encoding such as GBK, Big5, Shift_JIS or EUC-KR
repair-untidy-point = the point “{ $text }” was tidied
repair-move-off-board = the move “{ $text }” is not on the board and counts as a pass
repair-setup-off-board = the setup stone “{ $text }” is not on the board and is left out
repair-occupied-point = move { $number } is on an occupied point
repair-odd-game-type = GM[{ $text }] names no game; it was read as Go
repair-not-go = a game that is not Go (GM[{ $text }]) was skipped
repair-bad-size = a game was skipped: its board size “{ $text }” is not 1 to 52 lines each way
repair-ambiguous-date = the date “{ $text }” could be day or month first, so only its year is used; write it as year-month-day
repair-unreadable-move = a line that is no move was passed over: “{ $text }”
repair-wrong-charset = the text does not fit the charset { $used }, which is the likely cause of garbled names; try the encoding { $likely }
repair-invalid-bytes = some bytes are not valid in the charset { $encoding }; if names look garbled, choose another encoding
cause-empty = the file is empty
cause-web-page = this is a web page, not a game record; the download may have failed
cause-other-kind = this is { $kind }, not a game record
cause-no-game = no game record was found in it
cause-strict = strict reading refuses it: { $repair }
cause-too-large = the file is past the size limit of { $limit } MB
cause-too-many-games = the file is past the limit of { $limit } games
cause-too-many-nodes = a game is past the limit of { $limit } nodes
cause-too-deep = a game is past the nesting limit of { $limit } levels of variations
kind-pdf = a PDF document
kind-picture = a picture
kind-document = an office document
kind-shortcut = a shortcut to another file
filter-signature = “{ $text }” is not a signature: give up to six SGF points, with ?? for one left out
filter-tags = “{ $text }” is not a tag filter such as: joseki and (ko or not seen)
filter-needs-player = the filter { $filter } needs a player
filter-too-many-bases = within is past the limit of { $limit } patterns
query-empty = rows is empty; a pattern needs at least one cell
query-ragged = the rows differ in length: row { $row } has { $len } cells and the first has { $width }
query-unknown-cell = rows holds “{ $text }”; a cell is one of X O . x o *
query-off-board = { $width }×{ $height } cells do not fit there on a { $size } board
query-board-too-large = size is { $size }, but boards with more than { $limit } lines are not searched
query-sequence-outside = the sequence plays on { $point }, outside the pattern's rectangle
query-sequence-too-long = the sequence is past the limit of { $limit } moves
query-too-many-differences = differences is past the limit of { $limit }
query-differences-with-lines = differences cannot be combined with variations or a sequence
query-too-few-stones = differences is { $differences }, which needs a pattern of more than { $stones } stones
link-too-long = it is past the limit of { $limit } characters
link-unreadable = its part “{ $text }” cannot be read
link-off-board = its pattern does not fit on a { $size } board
paste-no-diagram = this is no diagram: its lines should start with $$
paste-ragged = the diagram's rows differ in length
paste-unknown-symbol = the diagram holds “{ $text }”, which is no known symbol
paste-too-large = the diagram does not fit on its board
illegal-off-board = that point is not on the board
illegal-occupied = there is a stone there already
illegal-suicide = that would be suicide
illegal-ko = the ko cannot be retaken at once
link-broken = this link is broken: { $cause }
error-folder-denied = the browser did not allow the folder to be read
error-picture-too-large = the picture is too large
error-needs-https = the browser allows copying only on pages served over https
error-site-answered = the site answered { $status } for { $file }; try again later
error-language-not-loaded = that language could not be loaded; check the connection and try again

## Ranks, results and punctuation

rank-kyu = { $level }k
rank-dan = { $level }d
rank-pro = { $level ->
        [0] pro
       *[other] { $level }p
    }
result-points = { $winner ->
        [black] B+{ $points }
       *[white] W+{ $points }
    }
result-half = { $winner ->
        [black] B+{ $whole }.5
       *[white] W+{ $whole }.5
    }
result-resignation = { $winner ->
        [black] B+R
       *[white] W+R
    }
result-time = { $winner ->
        [black] B+T
       *[white] W+T
    }
result-forfeit = { $winner ->
        [black] B+F
       *[white] W+F
    }
result-unknown = { $winner ->
        [black] B+
       *[white] W+
    }
result-draw = Draw
result-void = Void
mark-selected = Selected
mark-territory = Territory
full-stop = .
between-sentences = {" "}
between-clauses = ;{" "}
just-now = just now

## Bundled searches. A slash divides folders

bundled-openings = Openings
bundled-shusaku-opening = Shusaku opening
bundled-shusaku-opening-note = Three rotating 3-4 points, then the diagonal move.
bundled-nirensei = Nirensei
bundled-nirensei-note = Both players take two star points.
bundled-sanrensei = Sanrensei
bundled-sanrensei-note = Three star points on one side.
bundled-low-chinese = Low Chinese
bundled-low-chinese-note = A star point, a 3-4 point and the third line between them.
bundled-high-chinese = High Chinese
bundled-high-chinese-note = The Chinese opening on the fourth line.
bundled-mini-chinese = Mini Chinese
bundled-mini-chinese-note = Black approaches, then extends towards the 3-4 point.
bundled-kobayashi-opening = Kobayashi opening
bundled-kobayashi-opening-note = Black approaches, then plays the star point on the side.
bundled-orthodox-opening = Orthodox opening
bundled-orthodox-opening-note = A star point and a small knight enclosure.
bundled-joseki-4-4-point = Joseki/4-4 point
bundled-early-3-3-invasion = Early 3-3 invasion
bundled-early-3-3-invasion-note = Rare before 2016, and standard since.
bundled-3-3-invasion--knight-s-move = 3-3 invasion, knight’s move
bundled-3-3-invasion--knight-s-move-note = The start of the flying knife.
bundled-knight-s-approach = Knight’s approach
bundled-knight-s-approach-note = The commonest approach.
bundled-knight-s-answer-and-slide = Knight’s answer and slide
bundled-knight-s-answer-and-slide-note = Black defends at the 3-3 point.
bundled-one-space-low-pincer = One-space low pincer
bundled-one-space-low-pincer-note = White mostly jumps into the corner.
bundled-attach-and-extend = Attach and extend
bundled-attach-and-extend-note = A favourite of handicap games.
bundled-double-approach = Double approach
bundled-double-approach-note = After Black has played elsewhere.
bundled-joseki-3-4-point = Joseki/3-4 point
bundled-low-approach = Low approach
bundled-low-approach-note = The classical approach.
bundled-low-approach--one-space-low-pincer = Low approach, one-space low pincer
bundled-low-approach--one-space-low-pincer-note = The tightest pincer.
bundled-high-approach--attach-and-draw-back = High approach, attach and draw back
bundled-high-approach--attach-and-draw-back-note = Territory against the side.
bundled-avalanche = Avalanche
bundled-avalanche-note = White pushes along the top of Black’s stones.
bundled-magic-sword = Magic sword
bundled-magic-sword-note = The two-space high pincer against the high approach.
bundled-joseki-other-corners = Joseki/Other corners
bundled-3-3-point--shoulder-hit = 3-3 point, shoulder hit
bundled-3-3-point--shoulder-hit-note = White presses Black down.
bundled-taisha = Taisha
bundled-taisha-note = The large knight’s press from the 5-3 point.
bundled-shapes = Shapes
bundled-crosscut = Crosscut
bundled-crosscut-note = Extend from a crosscut.
bundled-ponnuki = Ponnuki
bundled-ponnuki-note = Said to be worth thirty points.
bundled-ko = Ko
bundled-ko-note = Any ko away from the edge.
