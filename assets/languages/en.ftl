### Every word that a player of game2048 reads. docs/languages.md says how to translate them.
### A message that begins with a small letter is part of a longer one.

## The language itself

language-name = English
# Puts the last three digits after those before them.
number-thousands = { $thousands },{ $rest }
number-decimal = { $whole }.{ $fraction }
number-percent = { $number }%
number-ordinal =
    { ORDINAL($number) ->
        [one] { $number }st
        [two] { $number }nd
        [few] { $number }rd
       *[other] { $number }th
    }
join-sentences = { $first } { $second }
join-clauses = { $first }; { $second }
join-list = { $first }, { $second }
join-colon = { $first }: { $second }
# A number with what it counts, where there is no room to set one under the other.
join-figure = { $value } { $label }
join-full-stop = { $clause }.
direction-up = up
direction-down = down
direction-left = left
direction-right = right
# A screen reader is given the words without the arrow.
direction-with-arrow = { $direction } { $arrow }

## Dates

date-this-year = { $day } { $month }
date-other-year = { $day } { $month } { $year }
date-month = { $month } { $year }
# In a table. Each part but the year has two digits.
date-and-time = { $year }-{ $month }-{ $day } { $hour }:{ $minute }
month =
    { $number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
weekday =
    { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

## Amounts

count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Names of rules and themes

rules-at-length = { $size }, goal { $target }
rules-with-target = { $size }, goal { $target }
rules-with-fours = { $rules }, { $chance } fours
theme-classic = Classic
theme-dark = Dark
theme-high-contrast = High contrast
theme-colorblind = Colorblind

## Labels: actions, and the screens that they open

label-move-up = Move up
label-move-down = Move down
label-move-left = Move left
label-move-right = Move right
label-undo = Undo
label-redo = Redo
label-new-game = New game
label-hint = Hint
label-back-to-own-game = Back to your own game
label-review = Review
label-mute = Sound on or off
label-full-screen = Full screen
label-menu = Menu
label-help = Help
label-quit = Quit
label-back = Back
label-cancel = Cancel

## Labels: the game

label-score = Score
label-best = Best
label-new-best = New best
label-next-goal = Next goal:
label-largest-tile-is = Largest tile:
label-coach-is-playing = The coach is playing. Your own game is kept.
label-not-saved = Not saved
label-moves = Moves
label-new = New
label-own-game = My game
label-watch-the-coach = Watch the coach play
label-take-over = Take over
label-keep-going = Keep going
label-over = No move is left
label-arrow-keys = the arrow keys
label-one-a-second = 1/s
label-three-a-second = 3/s
label-four-a-second = 4 moves/s
label-eight-a-second = 8/s
label-ten-a-second = 10/s
label-thirty-a-second = 30/s
label-forty-a-second = 40/s
label-two-hundred-a-second = 200/s
label-flat-out = Max

## Labels: the menu, and help

# A heading, over what has to do with playing.
label-playing = Play
label-this-game = This game
label-review-and-share = review, replay, share
label-about-review = The coach shows where it went wrong
label-about-seed = Enter it under New game for the same tiles again
label-my-games = My games
label-daily-game = Daily game
label-not-played-today = not played today
label-how-tiles-merge = Two tiles that match merge into their sum.
label-coach = Coach
label-program = Other

## Labels: a new game

label-start = Start
label-not-played = not played
label-no-best-yet = no best yet
label-other = Other
label-any-size = any size
label-rules = Rules
label-change-the-rules = Change the rules
label-about-rules = Another goal, more 4s, or the same tiles again
label-about-set-up = Place the tiles yourself, and ask the coach
label-about-follow = Get hints for a game that you play in another app
label-columns = Columns
label-rows = Rows
label-goal = Goal
label-other-goal = Other goal
label-four-chance = Chance of a 4
label-other-chance = Other chance
label-more = …
label-seed = Seed
label-random-seed = random
label-erase = Erase
label-clear = Clear

## Labels: saved games

label-saved-game = Saved game
label-no-games-yet = No games yet. Every game is saved here from its first move.
label-finished = finished
label-in-play = playing now
label-unfinished = unfinished
label-given-up = false start
label-all-boards = All
label-no-help = no help
label-with-help = with help
label-known-tiles = known tiles
label-no-record = sets no record
label-deleted = deleted
label-today = today
label-yesterday = yesterday
label-from-daily = daily
label-from-replay = second try
label-from-board = your own board
label-from-file = shared
label-side-line = practice
label-from-autoplay = the coach's
label-resume = Resume
label-replay = Replay
label-delete = Delete…
label-choose-games-to-delete = Choose the games to delete
label-to-be-deleted = to be deleted
message-delete-games = Delete { $games }
message-ask-to-delete = Delete { $games }?
label-records-stay = This cannot be undone. Your statistics and records stay as they are.
label-delete-for-good = Delete for good

## Labels: sharing, and opening a game

label-share = Share
label-send = Send…
label-copy = Copy
label-about-link = Anyone with this link can watch your game, and try to beat it.
label-link-is-not-copied = This browser did not let the game copy. Select the link, and copy it yourself.
label-copy-again = Copy again
label-export = Save as a file
# The kinds of file, in a file dialog.
label-game-files = 2048 games
label-backup-files = 2048 backups
label-is-copied = Copied. Send it to a friend, who can paste it into game2048 to watch your game and try to beat it.
label-link-is-copied = Copied. Anyone with this link can watch your game, and try to beat it.
label-not-copied = Copying does not work here. Save the game as a file instead.
label-may-be-copied = Copied, if your terminal allows it. If not, hold Shift and select the code:
label-open-a-game = Open a game
# A button in the list of saved games, which leads to opening a friend's.
label-import = Import
label-how-to-open-in-a-window = Paste a friend's message, a game code or a board, or choose a file.
label-how-to-open-by-touch = Paste a friend's message, a game code or a board, or choose a file.
label-how-to-open-in-a-terminal = Paste a friend's message, a game code or a board. Or type a file's path.
label-browse = Choose a file
label-file = File
label-path-or-code = a path or a code
label-open = Open
label-enter-opens = Enter open
label-watch = Watch
label-beat-this = Beat this
label-seed-gives-it = every tile was dealt fairly
label-has-no-seed = its tiles cannot be checked
label-seed-gives-other-start = it did not start from a dealt board
# The score that the game to beat had after as many moves.
label-rival = Rival
label-to-beat = To beat:

## Labels: backups, and moves that are not saved

label-back-up-or-restore = Back up or restore
label-backup = Backup
label-back-up = Back up
label-restore = Restore
label-what-a-backup-holds = A backup is one file with all your games, records, lessons, puzzles and settings. It opens in the window, in the terminal and in a browser.
label-what-restoring-does = Restoring adds what is missing here. It removes nothing, and lowers no record.
label-games-stay-in-this-browser = Your games are kept in this browser alone. A new phone starts without them, and so does the app that you install on an iPhone: back up here, and restore there.
label-path-of-backup = a path
label-working = Going through your games
label-moves-are-not-saved = Your last moves could not be saved, and are lost if you leave now. A game's code holds all of it: keep the code, and paste it back later.
label-type-quit-again = To leave all the same, type quit again.
label-stay = Stay
label-quit-anyway = Quit anyway

## Labels: the daily game

# A button that leads to today's daily game.
label-todays-game = Today
label-todays-game-is-waiting = This is an earlier day's game. Today's is waiting.
label-of-longest-streak = longest streak
label-of-next-game = next game
label-at-time = at { $time }
label-not-for-the-streak = Does not count for your streak
label-play-mine-first = Play mine first
label-look-anyway = Look anyway
label-same-for-everyone = One move is enough for your streak
label-played-late = played on another day
label-play-again = Play again
label-earlier = Last month
label-later = Next month

## Labels: statistics

label-statistics = Statistics
label-of-best-score = best score
label-of-best-tile = largest tile
label-of-games-won = of games won
label-best-times = Best times with no help
label-scores = Recent scores
label-scores-and-mean = Recent scores, and their average
label-top-ten = Top ten
label-games-by-best-tile = Games, by their largest tile
label-games = Games
label-wins = Wins
label-best-unassisted-score = Best score with no help
label-progress = Progress
label-your-level = Your level
label-level-follows-results = The coach judges you as a player who makes this tile
label-level-is-set = As you have set it
label-costliest-habit = Your worst habit
label-habit-chart = How often, in 1,000 moves
label-mean-accuracy = Average accuracy

## Labels: the replay

label-move = Move
label-before-move = Before move
label-previous = Previous
label-next = Next
label-play = Play
label-pause = Pause
label-jump = Jump
label-play-on = Play on
label-jump-to = Jump to
label-end = End
label-large-tiles = Large tiles
label-no-large-tile-yet = No large tile made yet
label-show-grades = Ask the coach

## Labels: the review, and solving

label-judging = The coach is looking at your moves
label-chance-chart = Your chance of the next big tile
label-points-chart = Points that you could still expect
label-costliest-moves = Worst mistakes
label-no-mistakes = No move cost much. Bad luck with new tiles is not a mistake.
label-before = Before
label-you-played = You played
label-better = Better
label-last-board = Last board
label-after-move = After the move
label-learn-it = Learn how
label-try-again = Try again
label-offer-solve = Exact hints
label-exact-hints = Exact hints
label-solve = Work them out
label-not-now = Not now
label-solving = Working them out

## Labels: grades, lessons, puzzles, and playing with the coach

label-grade-best = Best
label-grade-fine = Fine
label-grade-risky = Risky
label-grade-loses = Loses
label-learn = Learn
label-lessons-and-puzzles = lessons, puzzles, drills
label-lessons = Two-minute lessons
label-exercise = Exercise
label-wrong-move = Not that one
label-next-lesson = Next lesson
label-offer-first-lesson = A two-minute lesson shows how to get further
label-offer-coach = Next time, play with the coach
label-lesson = Lesson
label-puzzles = Puzzles
label-about-puzzles = Your own mistakes, to get right this time
label-drills = Drills
label-drill = Drill
label-about-drills = Endgames for experts, with every move scored
label-how-drills-work = A move's score is the share that it keeps of the best move's chance, or else of its points. Your accuracy is the share that all your moves keep together. Undo shows what each move scores.
label-formations = Formations
label-about-own-drill = From the game in play. This counts as help with it.
label-accuracy = Accuracy
label-from-your-games = From your games
label-from-the-coach = From the coach
label-second-chance = Another try
label-play-with-coach = Play with the coach
label-about-warnings = It stops you before a bad move
label-about-play-with-coach = The coach stops you before a bad move, and says why. Such a game still counts for your best score, but sets no best time.
label-warn-risky = Warn of risky and losing moves
label-about-warn-risky = Teaches most, and stops you now and then
label-warn-losing = Warn only of losing moves
label-about-warn-losing = Stops you only before the worst
label-about-warn-off = You play alone
label-chosen = Chosen
label-puzzle = Puzzle
label-found = Solved
label-skip = Skip
label-finish = Finish

## Labels: setting up a board, and following a game

label-set-up-a-board = Set up a board
label-follow-a-game = Follow a game
label-how-to-set-up = Pick a cell, and type its number or click a tile. Or paste a whole board.
label-how-to-follow = Copy the other game's board here, and then press Follow.
label-type-click-or-paste = Type, click or paste
label-tap-cell-then-tile = Tap a cell, then a tile
label-how-to-set-up-by-touch = Tap a cell, and then the tile to put there.
label-board-is = Board:
label-size = Size
label-done = Done
label-paste = Paste
label-play-this-board = Play
label-follow = Follow
label-other-move = Another move

## Labels: settings, and problems with them

label-settings = Settings
label-auto = Auto
label-display = Display
label-sound = Sound
label-on = On
label-off = Off
label-keys = Keys
label-no-key = no key
label-change-key = Change a key
label-remove-key = Remove a key
label-add-a-key = Add a key
label-reset-keys = Reset
label-beside-the-others = Press the key to add. If it is taken, it moves over.
label-please-check = Problems with your files
label-play-anyway = Play anyway
label-error = Error
label-warning = Warning

## Labels: for a frontend with too little room

label-more-above = ↑ more
label-more-below = ↓ more

## Labels: reminders of fixed keys

label-arrows-select = arrows select
label-arrows-scroll = arrows scroll
label-enter-chooses = Enter choose
label-enter-starts = Enter start
label-enter-solves = Enter exact hints
label-enter-plays-on = Enter play on
label-esc-goes-back = Esc back
label-esc-cancels = Esc cancel
label-end-reaches-buttons = End buttons
label-delete-deletes = Del delete
label-arrows-step = ← → step
label-space-plays = Space play
label-arrows-set-speed = ↑ ↓ speed
label-tab-jumps = Tab jump
label-digits-seek = 0-9 skip to
label-signs-set-speed = + - speed
label-any-key-takes-over = any key takes over
label-arrows-move = arrows move
label-arrows-choose = arrows choose a move
label-tab-skips = Tab skip
label-enter-goes-on = Enter go on
label-enter-asks = Enter hint
label-enter-follows = Enter follow
label-digits-are-tile = 0-9 tile
label-space-is-next-cell = Space next
label-two-or-four-places = 2 or 4 place

## Labels: what a bound key does, after its name

label-moving = move
label-undoing = undo
label-hinting = hint
label-dealing = new
label-to-menu = menu
label-autoplaying = coach plays
label-to-help = help
label-quitting = quit

## Notices

message-new-game = New game. Undo brings the previous one back.
message-previous-game-is-back = Your previous game is back.
message-undone-moves-are-kept = The { $moves } that you undid are kept as a saved game.
message-playing-on = You are playing on in a new game. The old one stays as it was.
message-press-again-to-quit = Press { $key } again to quit.
message-daily-game = The daily game, the same for everyone.
message-daily-is-assisted = You have had help with today's game, or have seen its tiles, so it sets no best time.
message-daily-again = You have played today's game and know its tiles, so this try sets no best time.
message-coach-plays-a-copy = The coach plays on in a game of its own. Yours is kept.
message-watched-twice = You have now watched the coach twice from this game, so yours counts as played with help.
message-not-a-copy = You are in your own game already.
message-nothing-to-review = There is no move to review yet.
message-all-puzzles-are-solved = You have solved every puzzle. Your next games will bring new ones.
message-coach-is-off = You play alone, with no warnings.
message-coach-warns-of-losing = The coach will stop you before a move that loses.
message-coach-warns-of-risky = The coach will stop you before a move that is risky, or loses.
message-you-found = You found a good move in { $found } of { $total }.
message-nothing-moves = No tile can slide { $direction }.
message-board-is-empty = Put a tile on the board first.
message-board-has-no-move = No move is left on this board.
message-not-a-board = That is not a board: { $cause }.
message-how-to-follow = Enter each move as you make it there, and then place its new tile.
message-impossible-tile = A new tile goes on an empty cell, and is a 2 or a 4, as the rules allow.
message-coach-failed = The coach has stopped: { $problem }
message-fetching-coach = Downloading the coach, just this once: { $percent }
message-solved = Done: hints on this board are now exact.
message-no-drill-on-size = On this board the coach can only guess, so it cannot score a drill.
message-no-drill-when-over = This position has nothing left to play for.
message-cannot-be-solved = Only boards of 8 or 9 cells can be solved. On smaller ones, hints are exact already.
message-exported = Saved as { $file }
message-sound-is-on = Sound is on.
message-sound-is-off = Sound is off.
message-key-is-reserved = { $key } is reserved. Press another key.
message-key-cannot-be-written = { $key } cannot be written in the settings. Press another key.
message-keys-are-swapped = Swapped: { $key } was for "{ $action }", which now has { $other }.
message-key-is-taken = { $key } was for "{ $action }", which keeps its other keys.
message-last-key-is-taken = { $key } was for "{ $action }", which now has no key.
message-help-is-off = Undo and hints are turned off in the settings.
message-not-a-seed = A seed is a whole number from 0 to 18,446,744,073,709,551,615.
message-default-keys-are-taken = Some of its default keys now do something else, and stay that way.
message-cannot-save = Cannot save: { $problem }. Play on; saving resumes when it can.
message-saving-works-again = Saving works again, and nothing was lost.
message-went-two-ways = This game has also been played in another window, tab or device. Both versions are kept among your saved games.
message-copy-the-code-of = Copy the code of the game with { $points }

## The game

message-gain = +{ $points }
message-swipe = Swipe to move. Tiles that match merge.
# Only a screen reader says the next three.
message-key-reads-board = With a keyboard, { $key } reads the board.
message-press-to-go-on = Press { $key } to go on.
message-press-to-try-again = Press { $key } to try again.
message-swipe-or-press = Swipe, or press { $keys }. Tiles that match merge.
message-press = Press { $keys } to move. Tiles that match merge.
message-won = You made { $tile }!
message-won-and-over = You made { $tile }! No move is left
message-move = Move { $number }
message-your-win = your { $ordinal } win
message-over-old-best = { $points } over your old best
message-key-does = { $keys } { $action }
message-place-the-tile = Moved { $direction }. Where did the new tile come?

## The badge: what is special about a game, and why

badge-why-none = This game counts for all your records.
badge-why-not-saved = Your last moves could not be saved. Play on: they are saved as soon as that works again.
badge-daily = Daily
badge-why-daily = Everyone gets these tiles today. One move a day keeps your streak going.
badge-why-earlier-daily = Everyone got these tiles on { $date }. Today's game is in the menu.
# Each of the next sentences is followed by one of the last two.
badge-known-tiles = Known tiles
badge-why-known-tiles = The tiles could be known in advance.
badge-with-help = With help
badge-why-with-help = You have used Undo or the coach, or seen tiles in advance.
badge-with-coach = With the coach
badge-why-with-coach = The coach stops you before a bad move.
badge-coachs-game = The coach's game
badge-why-coachs-game = The coach plays here, while your own game waits.
badge-following = Following
badge-why-following = This game is played in another app.
badge-set-up = Your own board
badge-why-set-up = You chose this game's first tiles.
badge-opened = Shared game
badge-why-opened = This game came from a link, a code or a file.
badge-practice = Practice
badge-why-practice = This game is a copy of another.
badge-so-no-best-time = This game still counts for your best score, but sets no best time.
badge-so-no-record = This game sets no record.

## The clock, and the figures of a win

race-pace = { $pace } moves/s
race-best = best { $time }
race-ahead = { $gap } ahead
race-behind = { $gap } behind
# The clock has passed the best time for a tile that is still to come.
race-is-behind = behind
race-made-in = { $tile } in { $time }
# Each of these follows its number, or stands under it.
label-on-the-clock = on the clock
label-of-time-played = played
label-under-your-best = ahead of best
label-over-your-best = behind best
message-of-moves = { $count ->
        [one] move
       *[other] moves
    }

## Sharing, and opening a game

share-daily = 2048 daily, { $date }
share-best-tile = largest tile { $tile }
message-copied = Copied.
message-no-game-in-paste = Nothing was opened: this is no game code, board or game.
message-not-pasted = The browser does not let this page read the clipboard. Paste with the keyboard, or open a link or a file.
message-not-opened = Nothing was opened: { $problem }.
message-no-dialog = This system has no file dialog. Drop the file on the window, or paste its path.
message-own-game-is-saved = Your own game is saved: { $key } brings it back.
message-is-own-game = This is one of your own games.
message-has-todays-tiles = These are today's daily tiles. If your own try has not come this far, it now counts as played with help.
message-opened = Opened a game of { $points } and { $moves }; { $verdict }.
message-opened-with = A game of { $points }
message-opened-position = Opened a position.
message-a-position = A position
message-opened-several = Opened { $games }. Find them all in the menu, under My games.
message-more-not-opened = Other files that were not opened: { $count }.
message-seed-differs-at = the new tile of move { $number } is not the one that was dealt
message-same-tiles = You get the same tiles as the other game. At the top, Rival is the score that it had at this point.
message-beat-it-by = you beat the rival by { $points }
message-tied = a tie
message-fell-short-by = { $points } short of the rival

## Backups

message-part-done = { $percent } done.
message-backed-up = Backed up { $games } to { $file }
message-restored = Restored. The backup holds { $games }; new here: { $added }.
message-installed-app-is-empty = Have you played in the browser? Make a backup there, under My games, and restore it here.

## The daily game

message-daily-of = Daily of { $date }
message-is-daily-of = This is the daily game of { $date }. Type daily for today's.
message-todays-is-waiting = today's game is waiting
message-earlier-daily = An earlier day's game does not count for your streak.
message-days-in-a-row = { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
# Under the number.
message-of-days-in-a-row = { $count ->
        [one] day in a row
       *[other] days in a row
    }
message-today-is = Today, { $date }
message-next-daily-at = next game at { $time }
message-day-changes-at = Everyone gets the same tiles. The day changes at midnight UTC, which is { $time } for you.
message-friends-daily = A friend made { $points } in today's game. If you look now, you will see the tiles, and your own try will count as played with help. Afterwards, open the link again to compare.
message-daily-compared = In today's game you made { $own }, and your friend { $theirs }.
message-par = { $player } gets about { $score }
message-nothing-to-compare = Finish a daily game first.

## Lessons and puzzles

message-what-is-best = Which move is best?
message-lesson-is = Lesson { $place }
message-solved-count = { $count } solved
message-you-chose = Your choice: { $direction }

## The replay

message-out-of = { $number } of { $total }
message-played = Played: { $direction }
message-first-tile = First { $tile }
message-up-to = up to { $tile }
message-move-number = move { $number }

## Pages

message-tile-is = made { $tile }
message-time-played = { $time } played
message-best-is = best { $score }
message-about-seed = A seed is a number that fixes all of a game's tiles, so a game with one sets no best time. Leave it empty for a random game.
message-how-to-win = Every move slides all the tiles, and adds a new one. Make { $tile } to win, and play on for as long as a move is left. Every move is saved.
message-no-games-with = No game of { $rules } has counted yet.
message-in-all = All games of { $rules }
message-in-place-of = Press a key to take the place of { $key }. If it is taken, the two are swapped.
message-and-more = and { $count } more

## Problems, each shown after the file and line that it is in

cause-reported = { $words }
cause-library = { $words }

## Files of any kind

cause-no-home = no home folder was found; set GAME2048_HOME
cause-missing = there is no such file
cause-directory = this is a directory, not a regular file
cause-device = this is a device or a pipe, not a regular file
cause-denied = permission is denied
cause-disk-is-full = there is no space left on the disk
cause-too-large = the file is too large: the limit is { $limit } MiB
cause-endless-input = the input is too large: the limit is { $limit } MiB, from a device or a pipe as from a file
cause-read-only = the file is read-only
cause-exists = the file exists; use --force to overwrite it
cause-locked = another game2048 program is holding this lock
cause-not-text = this is not UTF-8 text, and may be UTF-16 with no byte-order mark; save it as UTF-8

## Our own files

cause-newer-format = a newer version of game2048 wrote this file (format { $version }), so it is left untouched
cause-damaged-title = the first line is damaged
cause-damaged-line = the file is damaged or cut short here
cause-damaged-records = the file is damaged; its other lines and the saved games are used
cause-damaged-state = the file is damaged; it is rebuilt from the saved games, and set aside at the next save
cause-open-in = the game is open in another window or terminal ({ $program })
cause-open-elsewhere = the game is open in another window or terminal
cause-open-here = that game is being played here
cause-game-is-gone = that game is no longer saved

## Backups that cannot be used

cause-not-a-backup = this is not a backup of game2048
cause-damaged-backup = the backup is damaged or cut short here, so nothing of it is restored
cause-is-a-backup = this is a backup, not one game; restore it under My games, or with `game2048 restore`
cause-name-is-taken = the file exists; restore it, or back up under another name

## In a browser

cause-archived = the browser could not open its store of earlier games; reload, and try again
cause-browser-is-full = the browser has no more room; deleting saved games, or what other pages have stored, makes some
cause-browser-forbids-saving = the browser does not let this page store anything
cause-open-in-a-tab = the game is open in another tab
cause-not-downloaded = the coach could not be downloaded; check the connection, and ask again
cause-no-game-in-link = the link holds no game
cause-too-many-files = nothing was opened: open at most { $most } files at a time
cause-link-is-too-long = the link is too long; ask for the game as a file
cause-not-a-seed = '{ $text }' is not a seed, which is a whole number

## Imports

cause-json = column { $column }: { $words }
cause-unknown-file = this is not a game that game2048 reads: its own code, export or JSON, a 2048verse or RPL1 replay, a game of andstatus 2048, GNOME 2048 or the original 2048, a position code, or a board as text of up to 64 KiB
cause-empty-file = it is empty, so it holds no game
cause-no-seed = the game has no seed to check it against: only game2048's own code, export and JSON have one
cause-grid-mismatch = the grid's size is { $size }, but its cells are not { $size }x{ $size }
cause-not-a-score = '{ $text }' is not a score, which ends a GNOME 2048 file
cause-rows-mismatch = this says { $rows } rows of { $columns }, but { $found_rows } rows of { $found_columns } follow
cause-unknown-record-type = the record's type is '{ $type_name }', not GameRecord:1 or GameRecord:2
cause-loads-position = move { $number } loads a stored position, which cannot be imported
cause-bad-spawn = move { $number } is not legal: its new tile is not a 2 or a 4
cause-no-spawn = move { $number } is not legal: no new tile follows it
cause-bad-slide = move { $number } is not legal: its tiles do not move as a slide { $direction } would move them
cause-not-a-slide = move { $number } is not legal: it is not a slide
cause-bad-opening = an opening tile cannot be placed
cause-wrong-final-board = the record ends after move { $number }, on a board other than its finalBoard; it may be cut short
cause-no-room-for-spawn = move { $number } is not legal: there is no empty cell for its new tile at row { $row }, column { $column }
cause-no-opening = the replay ends before its two opening tiles
cause-cut-in-move = the replay is cut short in move { $number }
cause-not-a-digit = move { $number } has '{ $text }', which is not a digit of a 2048verse replay
cause-not-a-digit-in-opening = an opening tile has '{ $text }', which is not a digit of a 2048verse replay
cause-damaged-replay = the replay is damaged or cut short; copy or download all of it again
cause-replay-has-undo = before move { $number }, the replay takes a move back; only a replay with no undo can be read
cause-replay-has-other-record = before move { $number }, the replay has a checkpoint or another special record; only a replay of plain moves can be read
cause-replay-is-wide = the replay is on { $size }, but RPL1 replays are read only on up to 16 cells

## Game codes

cause-damaged-code = the game code is cut short or mistyped; copy all of it again
cause-newer-code = the game code is mistyped, or comes from a newer game2048
cause-second-code = here is a second game code; give one at a time
cause-too-long-for-a-code = a game code holds at most { $most } moves; export this game as a file
cause-no-game-in-text = this is no game code, board or game, and no file has this name
name-game-code = the argument
name-pasted-text = pasted text

## Pasted boards

cause-flat-list = the shape is ambiguous: a flat list of { $cells } cells is not a square, and does not say how many rows and columns it has; put each row on its own line
cause-second-board = this is ambiguous: the text may hold more than one board; give one, with nothing between its rows and no other cells around it
cause-two-lines-in-a-row = this is ambiguous: two lines of tiles lie between the same dividers, so they may be one row, two rows or two boards; draw a divider between all rows or none
cause-row-or-divider = this is ambiguous: the line may be a divider or a row of empty cells; write 0 in empty cells, or draw dividers with ---
cause-row-or-heading = this is ambiguous: the line may be a row, or may only number the columns; leave it out, or write the board with / between its rows
cause-unclear-columns = the columns are ambiguous: draw one board, with one wall on each side of every cell, and 0 in empty cells
cause-blank-row = this is ambiguous: the blank line or heading may be a row of empty cells, or no row; write 0 in each empty cell, or delete the line
cause-blank-column = this is ambiguous: column { $number } is blank, so it may be empty cells, or no column; write 0 in each empty cell, and no separator before or after a row
cause-side-by-side = this is ambiguous: the gap between two columns may part two boards; give one board, with '/' between its rows
cause-unaligned-columns = this is ambiguous: the columns do not line up, so spaces may stand for empty cells; write 0 in those, and '/' between the rows
cause-may-be-exponents = { $cause }; if the cells are exponents, add --exponents to game2048 import, show, share, hint or slide
cause-not-an-exponent = '{ $text }' is not an exponent (0, or a whole number from 1 to 52)
cause-may-be-tiles = { $cause }; if the cells are tiles, leave out --exponents
cause-code-length = a position code has 16 digits for 4x4 or 9 for 3x3, but this one has { $digits }; write any other board with / between its rows

## Settings and themes

cause-unknown-section = unknown section [{ $section }] is skipped; did you mean [{ $nearest }]?
cause-unknown-key = unknown key '{ $key }' is skipped; did you mean { $nearest } in [{ $section }]?
cause-foreign-key = '{ $key }' is not a key of game2048, so the file is skipped as another program's; to use it, name it with --config
cause-malformed-line = '{ $text }' is not Key=Value, a [section] or a ; comment
cause-contradicted = a different value is given on line { $line }; keep one of the two
cause-legacy-encoding = this is not in UTF-8; save the file as UTF-8
cause-unwritable = '{ $text }' cannot be written here so that it reads back
cause-unreachable-target = the target { $target } cannot be made on { $size }, where the largest tile is { $largest }
cause-not-a-speed = '{ $text }' is not a speed: use off, slow, normal or fast
cause-not-a-volume = '{ $text }' is not a volume: use a whole percentage from 0 to 100
cause-not-a-switch = '{ $text }' is not a switch: use on or off
cause-not-a-warning = '{ $text }' is not a choice of warnings: use off, on or risky
cause-not-a-level = '{ $text }' is not a level: use auto, 512, 1024, 2048, 4096 or coach
cause-no-file-at = there is no file { $file }
cause-no-theme-name = name a theme, such as classic or dark
cause-not-a-built-in-theme = '{ $text }' is not a built-in theme: use { $themes }
cause-not-a-theme = '{ $text }' is not a built-in theme: use { $themes }, or the path of a theme file
cause-not-a-language = '{ $text }' is not a language that game2048 has: use { $languages }, or put a translation in the languages folder
cause-not-a-tag = '{ $text }' is not a language tag, such as en or zh-CN
cause-not-a-color = '{ $text }' is not a colour: use #RRGGBB, such as #edc22e
cause-not-a-picture = this is not a PNG or JPEG picture
cause-in-file = { $file }: { $cause }
cause-not-a-key = '{ $text }' is not a key: use one character, or a name such as Left, Space, F2 or Ctrl+Z
cause-no-keys = name some keys, such as u, Ctrl+Z, or write none
cause-key-is-reserved = { $key } is reserved
cause-key-is-taken = { $key } is already given to { $action }
cause-key-moves-over = { $key } conflicts with the default for { $action }, which loses it

## Translations

cause-unreadable-translation = { $problem }
cause-not-fluent = this entry is not valid Fluent, and is skipped
cause-nested-too-deep = brackets are nested too deep, so the file is skipped
cause-unknown-message = unknown message '{ $id }' is skipped
cause-repeated-message = '{ $id }' is given twice; this one is used
cause-unusable-message = '{ $id }' asks for a variable, a term or a function that it does not have, and is skipped

## What comes of a problem

consequence-kept-as = it is kept as { $file }
consequence-recovered-to = the game is recovered up to move { $number }
consequence-beginning-is-used = what comes before it is used
consequence-can-be-recovered = `game2048 import --recover` takes what comes before
consequence-may-need-saving-as-text = if it is text, save it as UTF-8
consequence-may-be-one-board = to read all of standard input as one board, give - as BOARD
consequence-new-game-is-dealt = you have a new game here
consequence-game-is-kept = the game is not deleted
consequence-only-moves-are-saved = every move is saved, but the next start may open another game
consequence-moves-are-not-saved = the last moves are not saved
consequence-game-is-not-backed-up = the backup has only that game's record
consequence-settings-are-not-restored = the settings are not restored
consequence-code-keeps-them = this code holds the game: { $code }
consequence-setting-is-not-saved = the change lasts until you quit
consequence-review-is-left-out = the review is left out of the statistics
consequence-learning-is-left-out = a lesson or a puzzle is not kept as done
consequence-theme-is-skipped = that theme is passed over
consequence-file-is-skipped = the file is skipped
consequence-hints-are-not-exact = hints are not exact until it is solved again
consequence-solution-is-not-saved = the solution is not saved

## Reports of problems

severity-error = error
severity-warning = warning
place-with-line = { $file }, line { $line }
place-line = line { $line }
place-in-sentence = in { $place }: { $cause }
report-and-more = and { $count } more

## The library's errors

value-not-a-tile = '{ $text }' is not a tile: use a power of two from 2 to 2^52, such as 1024 or 2048
value-not-a-size = '{ $text }' is not a board size: use 2 to 8 each way, such as 4 or 5x3
value-not-a-direction = '{ $text }' is not a direction: use up, down, left or right, or a capital U, D, L or R
value-not-a-chance = '{ $text }' is not a chance: use a percentage from 0 to 100, with two decimals at most
value-ambiguous-chance = '{ $text }' is ambiguous, a fraction or a percentage: add a percent sign, as in 10% or 0.1%
board-empty = the board is empty: write rows such as "2 2 0/0 4 0/0 0 0"
board-too-long = the text is too long to be a board (the limit is { $limit } bytes)
board-cell = row { $row }, column { $column }: '{ $text }' is not a tile (0, or a power of two from 2 to 2^52)
board-ragged =
    { $found ->
        [one] row { $row } has { $found } cell, but row 1 has { $expected }
       *[other] row { $row } has { $found } cells, but row 1 has { $expected }
    }
board-size = the board is { $columns }x{ $rows }: it needs 2 to 8 columns and rows, with '/' between rows
board-brackets = the brackets do not form an array of rows, such as [[2,0],[0,4]]
board-not-classic = the board is { $size }, not 4x4
game-size-mismatch = the board is { $board }, but the rules are for { $rules }
game-empty-board = the board has no tile to move
game-blocked-move = move { $number } is not legal: it moves no tile
game-impossible-spawn = move { $number } is not legal: the rules cannot give its new tile
game-past-the-end = 'played' is { $played }, but the record ends at move { $moves }
game-no-seed = the record has no seed, so only a program with its generator can resume it
verify-no-seed = the game has no seed to check it against
verify-start = the start differs, before move 1: the seed opens with { $expected }, not { $found }
verify-start-score = the start differs, before move 1: the score is { $score }, not 0
verify-spawn = move { $number } differs: the seed adds { $expected }, not { $found }
verify-tile-at = a { $tile } in row { $row }, column { $column }
cause-foreign-file = this is not a { $kind } file
cause-newer-file = a newer version of game2048 wrote this file
cause-weights-of-other-size = these weights are for { $given }, so the built-in ones are used on { $size }
cause-damaged-file = the file is damaged or cut short
cause-too-large-to-solve = { $size } is too large to solve: 9 cells have 49 million positions, and each cell more multiplies that by about ten
cause-solve-interrupted = solving was interrupted

## Settings: the rows of the menu

setting-undo-and-hints = Undo and hints
setting-language = Language
setting-animation = Animation
setting-clock = Clock and split times
setting-volume = Volume
setting-sound = Sound
warn-losing = Losing moves
warn-risky = Risky too
speed-off = Off
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast

## The coach

# $does is one of the messages that begin with fault- or virtue-.
coach-sentence = { CAPITAL($direction) } { $does }.
coach-no-move = No move is left.
coach-chance-falls = With your move, the chance of { $goal } falls from { $before } to { $after }.
coach-mistake-costs = The mistake costs { $points } on average.
coach-unfamiliar = On { $size } the coach can only guess.
coach-odds = The coach's chance of { $goal } from here
coach-your-odds = Your chance of { $goal } from here
coach-odds-short = Chance of { $goal }
coach-exact = Exact grades
coach-exact-short = Exact
coach-rough = The coach's guesses
coach-rough-short = Guesses
coach-grades = The coach's grades
coach-grades-short = Grades
coach-all-grades = { $title }: { $moves }.
coach-move-best = { $direction } best
coach-move-fine = { $direction } fine
coach-move-risky = { $direction } risky
coach-move-loses = { $direction } loses
coach-move-blocked = { $direction } blocked
coach-points-to-come = { $points } points to come
coach-best-is = Best: { $direction }.
coach-move-again = Move { $direction } again to play it.
coach-well-done = Well done!
coach-trap = The trap: { $fault }
coach-nearly-best = Good: { $direction } is nearly the best.
coach-puzzle = Puzzle { $place }.
coach-puzzle-origin = { $origin }.
coach-exercise = Exercise { $place }.
coach-try-another-move = Try another move.
coach-lesson-done = Lesson done!
coach-player-at = a player who makes { $tile }
coach-itself = the coach
coach-solving-nine = The coach can work out every position of { $name } once, and then give exact hints. That takes about half a minute on two cores, 340 MB of memory and a file of 251 MB.
coach-solving-eight = The coach can work out every position of { $name } once, and then give exact hints. That takes a few seconds, 70 MB of memory and a file of 27 MB.
drill-block-64 = Block, build a 64
drill-snake = Snake, build a 64
drill-block-128 = Block, build a 128
drill-two-rows = Two rows, build a 128
drill-4x3 = Corner, build a 128
drill-4x2 = The last steps to 256
drill-own-position = Your own position
drill-preparing = The coach is working out this position.
drill-goal-block = Build another { $tile }, and merge the two. The { $count } largest tiles must not move.
drill-goal-tile = Make { $tile }.
drill-is-exact = The scores are exact.
drill-is-by-hints = The scores come from the coach's hints. Exact ones need a block of large tiles that leaves exactly eight cells for the rest.
drill-percent = { $number }%
drill-full-score = { CAPITAL($direction) } scores 100%.
drill-score = { CAPITAL($direction) } scores { $score }. { CAPITAL($best) } was best.
drill-undone = You took back { $direction }.
drill-score-of = { CAPITAL($direction) }: { $score }.
drill-exact-chance = Your move left an exact chance of { $chance }.
drill-estimated-chance = Your move left an estimated chance of { $chance }.
drill-exact-points = Your move left exactly { $points } points to expect.
drill-made = You made the { $tile }.
drill-made-and-merged = You built the { $tile }, and merged it.
drill-block-moved = The large tiles have moved.
drill-block-must-move = No move keeps the large tiles still.
drill-no-move = No move is left.
drill-stopped = You have stopped the drill.
drill-result =
    Your accuracy was { $accuracy } over { $moves }, with { $count ->
        [0] no mistake
        [one] one mistake
       *[other] { $count } mistakes
    }.

## The coach: what a worse move does

fault-at-little-cost = { $fault }, but that costs little
fault-none = is about as good
fault-unexplained = is worse, but there is no simple reason
fault-hasty = makes the { $goal } at once, but { $best } leaves a safer board
fault-ends = ends the game, whatever tile comes
fault-can-end = lets the next tile end the game
fault-leaves-corner = pulls the { $tile } out of its corner
fault-misses-corner = leaves the { $tile } away from the corners
fault-forces-move = lets a new tile force the { $tile } out of its corner
fault-traps-tile =
    { $first_digit ->
        [8] leaves an { $tile } trapped among larger tiles
       *[other] leaves a { $tile } trapped among larger tiles
    }
fault-opens-gap = leaves a gap by the { $tile } that would trap a new 2
fault-breaks-order = leaves the { $tile } apart from the { $larger }
fault-misses-merge = misses the merge of two { $tile }s
fault-parts-pair = does not line up the two { $tile }s
fault-leaves-edge = pulls the { $tile } away from the edge
fault-spreads-chain = leaves the { $tile } farther from the { $larger }
fault-nears-end = risks a dead end within a few moves
fault-fills-board = leaves the board nearly full
fault-shifts-tile = moves the { $tile } out of its place
fault-misses-edge = leaves the { $tile } in the middle of the board
fault-buries-tile =
    { $first_digit ->
        [8] leaves an { $tile } buried among your largest tiles
       *[other] leaves a { $tile } buried among your largest tiles
    }
fault-opens-row = leaves a gap along your largest tile's wall
fault-pulls-row = pulls the { $tile } off your largest tile's wall
fault-other = is worse

## The coach: what the best move does

virtue-unexplained = is the coach's choice
virtue-only-move = is the only move
virtue-ends = keeps the game going, whatever tile comes
virtue-can-end = runs less risk of a sudden end
virtue-leaves-corner = keeps the { $tile } in its corner
virtue-misses-corner = brings the { $tile } into a corner
virtue-forces-move = keeps the { $tile } safe in its corner
virtue-traps-tile = leaves fewer tiles trapped
virtue-opens-gap = leaves no gap among the larger tiles
virtue-breaks-order = leaves the { $tile } next to the { $larger }
virtue-misses-merge = merges two { $tile }s
virtue-parts-pair = lines up two { $tile }s to merge next
virtue-leaves-edge = keeps the { $tile } on the edge
virtue-spreads-chain = leaves the { $tile } nearer to the { $larger }
virtue-fills-board = leaves more room
virtue-shifts-tile = leaves the { $tile } where it is
virtue-misses-edge = leaves the { $tile } on the edge
virtue-buries-tile = buries fewer small tiles among your largest
virtue-opens-row = leaves no gap along your largest tile's wall
virtue-pulls-row = keeps your largest tiles against the wall
virtue-other = is better

## The coach: what was wrong with a board of a lost game

flaw-out-of-corner = your { $tile } was out of its corner
flaw-buried =
    { $first_digit ->
        [8] an { $tile } was buried among your largest tiles
       *[other] a { $tile } was buried among your largest tiles
    }
flaw-pair-apart = your two { $tile }s were kept apart
flaw-scattered = your { $tile } was cut off from the { $larger }
flaw-trapped =
    { $first_digit ->
        [8] an { $tile } was trapped among larger tiles
       *[other] a { $tile } was trapped among larger tiles
    }
flaw-other = the tiles were out of order

## The coach: what a player keeps doing

habit-corner = Letting the largest tile out of its corner
habit-full-row = Leaving gaps along your largest tile's wall
habit-chain = Letting the large tiles get out of order
habit-direction = Pulling your largest tiles off their wall
habit-trouble = Taking chances on a crowded board
habit-last-merges = Missing merges
trend-unknown = a few more games will show whether it is getting rarer
trend-rarer = getting rarer: from { $before } to { $now } times in 1,000 moves
trend-steady = no rarer yet: { $now } times in 1,000 moves
trend-commoner = getting more common: from { $before } to { $now } times in 1,000 moves

## The coach: a review

review-excellent = Excellent game
review-strong = Strong game
review-good = Good game
review-uneven = Uneven game
review-shaky = Shaky game
review-accuracy = accuracy { $percent }
review-only-sudden-ends = It only points out moves that could soon end the game.
review-bad-luck = No one move lost this game: unlucky tiles ended it.
review-headline = { $remarks }, over { $moves }.
review-judged-as = for { $player }
review-went-wrong = Where it went wrong
review-held-you-back = What held you back
review-ended-it = What ended it
review-costly-move = A costly move
review-finding = { $title }, at move { $number }
review-damage = Soon { $flaw }, and the board never recovered.
review-gamble-failed = That often goes unpunished, but not this time.
review-flaw = { CAPITAL($flaw) }.
review-forced-out = Just before, your only move had pulled your largest tile out of its corner.
review-made-outside = Your { $tile } was made away from the corners, and never settled in one.
review-corner-early = A corner is easiest to take early in the game.
review-never-cornered-again = Your largest tile never settled in a corner again.
review-never-recovered = The board never recovered.
review-worn-down = The board filled up, until no move could save it.
review-next-time = Next time
review-before = Before: { $board }
review-played = Played: { $board }
review-better = Better: { $board }

## The lessons, whose boards are in lessons.txt

lesson-corner = Keep the corner
lesson-corner-goal = Give your largest tile a home
lesson-corner-rule = Pick one corner, and keep your largest tile in it for the whole game.
lesson-corner-1 = In a corner, your largest tile is out of the way. Make a 32 in the top left corner.
lesson-corner-2 = The 32 has slipped out of its corner. Bring it back, then make a 64 there.
lesson-corner-3 = Two opposite moves merge the same pair, but only one keeps the corner. Make a 128 there.
lesson-corner-4 = Get the 128 into the top left corner before a small tile lands there. Then make it a 256.

lesson-full-row = Fill the top row
lesson-full-row-goal = Slide both ways and keep your corner
lesson-full-row-rule = Keep the row with your largest tile full. If a small tile gets in, build it up before you cover it.
lesson-full-row-1 = A full row cannot slide, so your largest tile stays put. Fill the top row, then make a 16 in it.
lesson-full-row-2 = A full row still slides if it holds a pair. Make a 32 in four moves, and keep your corner.
lesson-full-row-3 = A merge along the top row opens a gap in it. Make a 64, then fill the row again.
lesson-full-row-4 = A gap in the top row matters more than a merge below it. Make a 64 in three moves.

lesson-chain = Build a chain
lesson-chain-goal = Keep tiles in order, so merges follow on
lesson-chain-rule = Keep your tiles in order from the corner, largest first, and turn back at the end of the row.
lesson-chain-1 = Tiles side by side, from large to small, form a chain. Start at its small end, and make a 128.
lesson-chain-2 = Not every merge helps your chain. Make a 64, and keep the top row in falling order.
lesson-chain-3 = A gap in your chain lets small tiles in. Keep them out of it, and make a 256.
lesson-chain-4 = At the row's end, your chain turns into the row below. Grow it there, and make a second 64.

lesson-direction = The move to avoid
lesson-direction-goal = Avoid one direction, and never need it
lesson-direction-rule = Avoid the move that pulls your largest tiles off their wall, and always leave yourself another.
lesson-direction-1 = With your largest tiles at the top, Down ↓ is the move to avoid. Make a second 32 without it.
lesson-direction-2 = Full rows with no pair, and nothing below them, force Down ↓. Avoid that, and make a 64 in three moves.
lesson-direction-3 = Before you merge, picture the next tile: could it force Down ↓? Make a 64 in four moves.
lesson-direction-4 = With a gap in the top row, Right → is unsafe too. Keep a safe move open, and make a 64 in four moves.

lesson-trouble = Get out of trouble
lesson-trouble-goal = Rescue a crowded or untidy board
lesson-trouble-rule = On a crowded board, first make sure that you will still have a move. Then make room.
lesson-trouble-1 = The board is nearly full, so look for merges first. Make a second 128 in three moves.
lesson-trouble-2 = A 4 is buried between larger tiles in the top row. Grow it into a 16 in four moves.
lesson-trouble-3 = You were forced Down ↓, and a 2 is in the way. Get the 512 back into the top left corner.
lesson-trouble-4 = One careless move could end this game. Line up pairs to make room, and make a second 64 in four moves.

lesson-last-merges = Finish the 2048
lesson-last-merges-goal = Make the last merges to your first 2048
lesson-last-merges-rule = Line up your large pairs, and merge them toward your corner, from the smallest up.
lesson-last-merges-1 = Large tiles merge just as small ones do. Get past 512: make a 1024 in four moves.
lesson-last-merges-2 = Room is short near the end, so leave the 1024 where it is. Make a 512 beside it in four moves.
lesson-last-merges-3 = Next you need a 128. Make it at the end of the top row in three moves.
lesson-last-merges-4 = Everything that you need is on the board. Make the 2048 in your corner!


lesson-why-corner = That pulls your largest tile out of its corner.
lesson-why-corner-taken = That lets a small tile take the corner that your largest tile needs.
lesson-why-not-home = That leaves your largest tile out of its corner, where a new tile could land.
lesson-why-farther = That takes your largest tile even farther from its corner.
lesson-why-pulls-row = That pulls a large tile off the top row, and a new tile could take its place.
lesson-why-row-slides = That slides your largest tile out of its corner, because its row has a gap.
lesson-why-row-pair = That slides your largest tile out of its corner, because a pair in its row merges.
lesson-why-row-gap = That leaves a gap in the top row, so the row can still slide out of the corner.
lesson-why-parts-pair = That splits up a pair that was ready to merge.
lesson-why-no-match = That uses up a move, and puts no tile under its match in the top row.
lesson-why-no-pair = That uses up a move, and leaves no large pair lined up to merge next.
lesson-why-breaks-order = That breaks your chain: a small tile ends up between two larger ones.
lesson-why-buries = That lifts a small tile into the gap, and buries it between large ones.
lesson-why-turn = That merges the pair away from the row's end, where your chain turns.
lesson-why-forces-down = That risks full rows with no pair: one new tile could leave only Down ↓.
lesson-why-forces-corner = That risks a solid block: after one new tile, every move could cost you the corner.
lesson-why-no-match-buried = That uses up a move, and leaves the buried tile with no match under it.
lesson-why-parts-buried = That slides the buried tile's match out from under it.
lesson-why-can-end = That leaves one empty cell and no pair, so the next tile could end the game.

## Settings: what `game2048 config` says of each

about-size = The board: 4, or columns by rows as 5x3; 2 to 8 each way
about-prob4 = The chance that a new tile is a 4, in percent
about-win-target = The tile that wins: a power of two
about-undo-and-hints = Whether moves can be undone, and hints asked for: on or off
about-theme = A theme's name, a path from this file, or auto to follow the system's light or dark setting
about-animation = How fast tiles move: off, slow, normal or fast
about-clock = Whether a game shows a running clock, and the time of each large tile beside your best: on or off
about-language = The language: en, zh-CN, the tag of a file in the languages folder, or auto for the system's
about-volume = How loud the window is: 0 to 100
about-mute = Whether the window is silent: on or off
about-warn = Which moves the coach holds back, which counts as help: off, on for those that lose, or risky for those too
about-level = The level that the coach judges you at: auto to follow your results, 512, 1024, 2048, 4096 or coach
about-weights = A file from `game2048 train`, by a path from this file; none for the built-in weights

## The line mode. Its commands are English in every language.

line-greeting = 2048, with { $columns } columns and { $rows } rows. Make { $tile } to win. Type help for the commands.
line-help =
    Commands, one a line:
    left, right, up, down: move. Also a, d, w, s, or h, l, k, j.
    undo, redo: take a move back, or play it again.
    board: read every row.
    row N, column N: read one line, counted from 1 at the top left.
    score: read the score, best score, largest tile, moves, seed and clock.
    hint: grade every move, and say why.
    solve: make hints exact, on a board of 8 or 9 cells.
    autoplay N: let the coach play N moves, in a game of its own.
    back: return to your own game from the coach's, or from a game that you opened.
    review: say where the game was lost, and why.
    hint N: grade the moves as they stood before move N.
    lessons, lesson N: list the lessons, or play one.
    puzzles: get your own mistakes right this time.
    drills, drill N, drill here: list the endgame drills, play one, or practise your own position.
    coach off, coach on, coach risky: have the coach stop you before no move, one that loses, or a risky one too.
    progress: read your level, and the habit that costs you most.
    level LEVEL: set your level: auto, 512, 1024, 2048, 4096 or coach.
    setup BOARD: play from a board, such as 2 2 . ./4 . . ./. . . ./. . . .
    follow BOARD: be coached through a game that is played elsewhere.
    place TILE ROW COLUMN: put in a followed game's new tile.
    retry N: play on from the position after move N, as a new game.
    new, daily: start a new game, or today's game.
    calendar, daily N: read the streak and the last week, or play the game of N days ago.
    compare: hear what a better player scores on a finished daily game's tiles.
    share: say this game's result and code.
    open CODE, open FILE: open a game from elsewhere.
    beat: play this game's tiles from the start, against its score.
    games, resume N: list the saved games, or resume one.
    backup FILE, restore FILE: write all your games, records and settings to one file, or merge such a file in.
    help: list these commands.
    quit: leave.
line-unknown = Unknown command '{ $line }'. Type help for the commands.
line-figures = Score { $score }. Best { $best }. Largest tile { $tile }. Moves { $moves }.
line-seed = Seed { $seed }.
line-clock = Clock { $time }.
line-row = Row { $number }: { $tiles }.
line-column = Column { $number }: { $tiles }.
line-empty = empty
line-name-a-row = Name a row from 1 to { $count }, as in row 1.
line-name-a-column = Name a column from 1 to { $count }, as in column 1.
line-moved = Moved { $direction }: { $merges }; new { $new }; score { $score }.
line-moved-unscored = Moved { $direction }: { $merges }; new { $new }.
line-tile-at = { $tile } at row { $row } column { $column }
line-and = { $first } and { $second }
line-merged = merged into { $tiles }
line-nothing-merged = nothing merged
line-undid = Undid { $direction }; score { $score }.
line-nothing-to-undo = There is nothing to undo.
line-nothing-to-redo = There is nothing to redo.
line-won = You win! You made { $tile }. Play on, or type new.
line-won-and-over = You win! You made { $tile }.
line-over = Game over, with { $score } points. Type review, new, undo or quit.
line-how-to-answer = Type your move for this puzzle, or skip, or back for your game.
line-nothing-to-skip = No puzzle is open. Type puzzles for some.
line-practice-is-over = You are back in your game.
line-lesson = Lesson { $number }: { $title }. { $goal }.
line-done = Done.
line-name-a-lesson = Name a lesson from 1 to { $count }, as in lesson 1.
line-how-to-learn = Type your moves for this lesson, or back for your game.
line-how-to-drill = Type your moves for this drill, undo to see a move's alternatives, or back to stop.
line-not-in-drill = That does not work in a drill.
line-drill-is-lost = Type undo to take that move back, or back to stop.
line-name-a-drill = Name a drill from 1 to { $count }, as in drill 1, or type drill here for your own position.
line-drill = Drill { $number }, on { $size }: { $title }.
line-retry-before = To try move { $number } again, type retry { $before }.
line-next-lesson = Type lesson { $number } for the next.
line-type-lesson = Type lesson { $number } to learn it.
line-offer-first-lesson = To learn how to win, type lesson 1. It takes two minutes.
line-offer-coach = To have the coach stop you before a bad move, type coach risky.
line-name-warnings = Type coach off, coach on for moves that lose, or coach risky for risky ones too.
line-name-a-level = To set it, type level and then auto, 512, 1024, 2048, 4096 or coach.
line-level = Your level: { $level } ({ $source }).
line-habit = Your worst habit: { $habit }. { CAPITAL($trend) }.
line-looking-through-games = Looking through your games.
line-no-habit-yet = No habit has cost you much yet. The coach looks for one in each game that you finish.
line-name-a-played-move = Name a move from 1 to { $count }, as in hint { $count }.
line-name-a-board = Give the board row by row, as in 2 2 . ./4 . . ./. . . ./. . . .
line-awaits-tile = Where did the new tile come after { $direction }? For a 2 in row 1, column 2, type place 2 1 2. Or type undo.
line-nothing-to-place = No tile is awaited. In a followed game, type the move first.
line-type-solve = Type solve to start it, and Ctrl-C to cancel.
line-solving = Solving: { $percent }.
line-solve-is-cancelled = The solve is cancelled.
line-name-a-move-count = Give a number of moves, as in autoplay 100.
line-coach-played = The coach played { $moves }; score { $score }.
line-in-a-copy = This is the coach's game. Type back for your own.
line-game = Game { $number }: { $facts }.
line-name-what-to-open = Give a game code or a file's path, as in open game.2048.
line-what-to-do-with-it = Move to play on, or type review, or beat for the same tiles from the start.
line-what-to-do-with-a-finished-one = Type beat for the same tiles from the start.
line-name-a-backup = Give a file's path, as in backup mine.2048backup or restore mine.2048backup.
line-nothing-to-beat = This game has no move to beat. Open one first.
line-rival-had = The rival had { $score }.
line-against-rival = { CAPITAL($verdict) }.
line-name-a-day = Say how many days ago, as in daily 1. Type calendar for the last week.
line-how-to-compare = Type compare to hear what a better player scores on these tiles.
line-name-a-game = Name a game from 1 to { $count }, as in resume 1. Type games for the list.
line-name-a-move = Name a move from 0 to { $count }, as in retry { $example }.

## The terminal and the window themselves

terminal-too-small =
    Terminal too small.
    It needs { $columns }x{ $rows }.
terminal-too-old = this console is too old; try --plain
web-description = Slide the tiles to make 2048. With undo, any board size, a daily game and a coach. It works offline.
web-has-stopped = The game has stopped because of a fault. Reload the page to play on from the last saved move.
web-needs-a-server = A browser cannot start this game from a file. Put its folder on a web host, or serve it on this computer with: python3 -m http.server --bind 127.0.0.1
web-cannot-start = The game has not started yet. It needs a recent browser with JavaScript on, and a connection for the first visit.
window-cannot-open = cannot open a window: { $cause }. To play in this terminal, run game2048-tty.
window-system-failed = the window system failed ({ $words })
window-no-adapter = no usable graphics adapter was found (on Debian or Ubuntu, install mesa-vulkan-drivers and libvulkan1)
window-no-adapter-windows = no graphics adapter with Vulkan or DirectX 12 was found (update your graphics driver)
window-no-adapter-macos = no graphics adapter with Metal was found
window-no-display = no display was found (check DISPLAY or WAYLAND_DISPLAY)
window-no-library = a system library is missing (on Debian or Ubuntu, install { $packages })
flag-not-a-number = '{ $text }' is not a whole number from 0 up, or is too large
flag-not-one-of = '{ $text }' is not one of { $values }

## The `game2048` command: rows and columns of its tables

row-game = Game
row-best-score = Best score
row-best-tile = Largest tile
row-best-time = Best time to { $tile }
row-accuracy = Accuracy
row-also-played = Also played
row-positions = Positions
row-expected-score = Expected score
row-time = Time
row-mean-score = Mean score
row-stopped = Stopped
row-recent-mean-score = Recent mean score
row-weights = Weights
column-score-from = Score from
column-tile = Tile
column-reached-in = Reached in
state-won-and-over = won, and over
state-won = won, and still in play
state-over = over
value-accuracy = { $percent }, over { $games } reviewed
value-also-played = { $rules } ({ $games })
value-positions = { $count }, up to symmetry
value-expected-score = { $score }, under best play
value-seconds = { $seconds } s
value-pace = { $moves } in { $seconds } s, { $speed } a second
value-mean = { $mean } +/- { $margin } (95% confidence)
value-stopped = { $count } at --max-moves
value-trained = { $all }, of which { $new } in this run

## The `game2048` command: notes and errors

command-standard-input = standard input
command-line-is-too-long = standard input, line { $line }: a line may have { $limit } bytes at most
command-no-game-yet = no game has been played yet
command-last-game = With no FILE, this is the game last played.
command-verified = The seed gives exactly this game.
command-nothing-moved = nothing moved
command-too-deep = the depth on { $size } may be 1 to { $deepest }: each step multiplies the work
command-offer-solve = `game2048 solve --size { $size }` makes its hints exact.
command-wrote = wrote { $file }
command-read-manual = If `man game2048` finds no page, run `man -M { $folder } game2048`.
command-no-extras = Windows has no use for these files. For completions in PowerShell, run `game2048 completions powershell`.
command-bad-launcher = a launcher cannot name { $file }
command-not-registered = { $program } is missing or has failed, so a double click may not open a .2048 file
command-not-installed = the launcher starts { $file }, which is not installed
command-too-many-games = --first-game plus --games must be under 2^64
command-games-finished = Interrupted: these are the { $count } games that finished.
command-no-checkpoint = { $file }: the file exists, and has no checkpoint to resume; choose another --output
command-other-training = { $file }: this run has --size { $size } --network { $network } --seed { $seed }; give those to resume it, or another --output
command-untrainable-size = no network can be trained for { $size }; use one of { $sizes }
command-retired-network = the { $network } network can only be resumed from its checkpoint; leave out --network to start a new run
command-resuming =
    { $count ->
        [one] Resuming after { $count } game.
       *[other] Resuming after { $count } games.
    }
command-can-be-resumed = Interrupted: the same command resumes from here.
config-default = default
config-own-file = Your settings file is { $file }
config-skipped = { $file } is skipped: it is not a settings file of game2048
# $count is as in 5/20, and $unit is one of the next three.
progress-figures = { $count } { $unit }, { $time } left
progress-moves = moves
progress-steps = steps
progress-games = games
progress-mean = mean score { $score }
