# bogglec play: line by line, and on the full screen of a tmux that each test has to itself.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

terminal() {
	tmux -S "$folder/tmux" -f /dev/null -u "$@"
}

# play_on_screen COMMAND: typed at a shell in 80x24.
play_on_screen() {
	needs tmux
	[[ ${WITH_NCURSES:-yes} == yes ]] || skip "it was built without ncurses"
	background tmux -S "$folder/tmux" -f /dev/null -u -D </dev/null
	eventually test -S "$folder/tmux"
	terminal new-session -d -x 80 -y 24 "env PS1='$ ' HISTFILE= bash --norc"
	shows '$'
	press "$1" Enter
}

press() {
	terminal send-keys "$@"
}

screen() {
	terminal capture-pane -p "$@"
}

screen_has() {
	[[ $(screen "${@:2}") == *"$1"* ]]
}

# shows TEXT [-e]: waits for it; with -e, the text may have escapes.
shows() {
	eventually screen_has "$@" || { screen; false; }
}

lit_are() {
	[[ $(screen -e | sed -n '4,9p' | cut -b 1-80 | LC_ALL=C grep -oE $'7m(\e\\[[0-9;]*m)* [A-Z]( |$)' | tr -cd '[:upper:]') == "$1" ]]
}

# The shell has its own screen back, with echo and whole lines, and the status was that.
is_restored() {
	eventually is_at_shell
	# shellcheck disable=SC2016 # it is for the other shell
	press 'echo "status $?" $(stty -a | grep -cE -- "-(echo|icanon) ") done' Enter
	shows "status $1 0 done"
}

is_at_shell() {
	[[ $(terminal display-message -p '#{alternate_on}#{cursor_flag}#{pane_current_command}') == 01bash ]]
}

@test "without a terminal it answers each line as word does, and ends with the totals" {
	start
	printf '%s\n' cat ' Cats ' cat dog stac at 'c@t' '' "$(repeat 300 a)" >typed
	run -0 --separate-stderr bogglec play ca/ts <typed
	same "$output" "$(bogglec word ca/ts <typed | sed '3s/YES.*/NO repeat/')
2 2 9"
	silent printf %s "$stderr"
	same "$(bogglec play ca/ts min=4 points=7 <typed | tail -n 1)" '7 1 4'
	same "$(bogglec play ca/ts </dev/null)" '0 0 9'
}

@test "the time ends a round whose input goes on" {
	start
	mkfifo input
	exec {held}<>input
	echo cat >&"$held"
	like "$(bogglec play ca/ts --seconds 0.3 <input | tail -n 1)" '[01] [01] 9'
	like "$(yes cat | bogglec play ca/ts --seconds 0.3 | tail -n 1)" '[01] [01] 9'
}

@test "it rolls by ROLL's options, and --daily by the date in UTC" {
	start
	local day said
	same "$(bogglec play seed=1 size=2x2 count=9 2>&1 </dev/null)" "bogglec: the board is $(bogglec roll seed=1 size=2x2 count=9), from seed=1
0 0 9"
	day=$(date -u +%F)
	said=$(TZ=XXX-23 bogglec -r big play --daily count=1- 2>&1 </dev/null | head -n 1)
	[[ $said == *"$day" ]] || day=$(date -u +%F)
	same "$said" "bogglec: the board is $(bogglec -r big roll avoid=@offensive count=1- "seed=$day"), from seed=$day"
	fails 2 '*--daily chooses the board*' bogglec play --daily seed=1
	fails 2 '*there is a board, and also size=5x5*' bogglec play cats size=5x5
	fails 2 '*--against must be a number from 0 to 100*' bogglec play --against 101
	fails 2 '*no option "against"; did you mean --against?' bogglec play against=40
	fails 2 '*--against needs a value; see bogglec play --help' bogglec play --against
	like "$(bogglec -r leetcode play ca/ts 2>&1 </dev/null)" '*warning: under lookup=no*'
	fails 2 '*solve takes no --daily*' bogglec solve cats --daily
}

@test "an opponent is scored by the rule shared=" {
	start
	against() {
		printf '%s\n' cat cats | bogglec play ca/ts "$@" 2>&1 | tail -n 2 | xargs
	}
	same "$(against --against 100)" 'bogglec: the opponent found 9, and scored 7 0 2 9'
	same "$(against --against 100 shared=keep)" 'bogglec: the opponent found 9, and scored 9 2 2 9'
	same "$(against --against 100 shared=first)" 'bogglec: the opponent found 9, and scored 7 2 2 9'
	same "$(against --against 0 shared=double)" 'bogglec: the opponent found 0, and scored 0 4 2 9'
}

@test "an opponent with too many words to referee is refused before the round" {
	many_words 100000 >words
	start --time-limit 100
	fails 2 '*the opponent finds 9999? words, too many*' bogglec play '???/???' --against 100 <<<cat
}

@test "a terminal that cannot be driven gets the board, lines, and what was missed" {
	start
	# A Ctrl-D that is typed ahead is lost while the terminal is tried.
	# shellcheck disable=SC2094
	TERM=dumb on_pty 'bogglec play ca/ts' >shown < <(echo cat; eventually grep -qs 'CAT YES' shown; printf '\004')
	like "$(tr -d '\r' <shown)" \
		$'*  C  A\n  T  S\n*CAT YES 1\n*You found 1 of 9 words*  CAST 1  1,1 → ↓ ←\n*\n1 1 9'
}

@test "a round on the screen: the path lights up, words are judged, and the missed ones follow" {
	printf '%s\n' word,count,definition 'cat,9,a pet' 'cast,5,to throw' 'côté,7,a side' 'scat,1,' 'cote,2,' >list
	start --dict list,lang=fr
	play_on_screen 'bogglec play cas/tox/exx --against 100 shared=keep'
	shows 'Words 0 of 2'
	screen | grep -qE '^ boggle +(3:00|2:..)$'
	press ca
	eventually lit_are CA
	press o BSpace t
	eventually lit_are CAT
	press Enter
	shows 'Score 1   Words 1 of 2'
	shows 'CAT 1'
	press cat Enter
	shows 'CAT is a repeat'
	press dog Space
	shows 'DOG is not on the board'
	press 'tac' Enter
	shows 'TAC is not in the dictionary'
	press '?' '?'
	shows 'Hint: C O _ _, from row 1, column 1'
	press Tab
	shows Paused
	run -1 screen_has 'C   A'
	press x
	shows 'C   A'
	press C-d
	shows 'You lose, 1 to 2. The opponent found 2; both had 1, which both keep.'
	shows 'You missed COTE/CÔTÉ  1,1 ↘ ← ↓  (the opponent had it)'
	shows 'a side'
	eventually lit_are CTOE
	press q
	shows 'You found 1 of 2 words'
	is_restored 0
}

@test "with no ranks the hint is of an easy word, and the missed ones are called the best" {
	start
	play_on_screen 'bogglec play ca/ts points=0,0,1,2 only=common'
	shows 'Words 0 of 9'
	press '?'
	shows 'Hint: A _ _,'
	press tac Enter
	shows "TAC is not one of this round's words"
	press C-d
	shows 'The best that you missed'
	shows 'You missed ACTS '
}

@test "a letter's bytes may come apart, and bad ones are dropped" {
	start
	play_on_screen 'bogglec play ca/ts'
	shows 'Words 0 of 9'
	press -H e9 63 c3
	shows '> c'
	press -H a1 74
	shows '> cát'
}

@test "a round that starts in the background can be ended by a signal" {
	start
	play_on_screen 'set -b; bogglec play ca/ts &'
	shows Stopped
	press 'kill %1' Enter
	# The shell may say so only at its next prompt.
	has_ended() {
		press Enter
		screen_has Terminated
	}
	eventually has_ended
}

@test "the clock ends it, and the arrows go through what was missed, commonest first" {
	printf '%s\n' 'cat 9' 'cast 1' 'act 5' >list
	start --dict list
	play_on_screen 'bogglec play ca/ts --seconds 1'
	shows 'You missed CAT  1,1 → ↙'
	press Down
	shows 'You missed ACT '
	press Down Down
	shows 'You missed CAST '
	screen_has 'The commonest that you missed'
	# A word that is typed too late does not close the review.
	press cats Enter Up
	shows 'You missed ACT '
	press q
	is_restored 0
}

@test "the terminal is restored after Ctrl-C, and during Ctrl-Z, which pauses" {
	start
	play_on_screen 'bogglec play ca/ts'
	shows 'Words 0 of 9'
	press cat Enter
	shows 'Words 1 of 9'
	press C-z
	is_restored 148
	press fg Enter
	shows Paused
	press x cats Enter
	shows 'Words 2 of 9'
	press C-c
	is_restored 130
}

@test "and after the daemon is lost, with the cause and the words so far" {
	start
	play_on_screen 'bogglec play ca/ts'
	shows 'Words 0 of 9'
	press cat Enter
	shows 'Words 1 of 9'
	stop KILL
	shows 'closed the connection'
	shows $'On CA/TS you had found 1, and scored 1.\n  CAT'
	is_restored 2
}

@test "a small terminal gets a message, and the round goes on when it is enlarged" {
	start
	play_on_screen 'bogglec play ca/ts'
	shows 'Words 0 of 9'
	press ca
	shows '> ca'
	terminal resize-window -x 36 -y 6
	shows 'The terminal is too small'
	terminal resize-window -x 100 -y 30
	shows '> ca'
	press t Enter C-d q
	shows 'You found 1 of 9 words'
	is_restored 0
}

@test "NO_COLOR holds, and the path is still lit" {
	start
	play_on_screen 'bogglec play ca/ts'
	shows 'Words 0 of 9'
	press ca
	shows $'\e[36m' -e
	press C-c
	is_restored 130
	press 'NO_COLOR=1 bogglec play ca/ts' Enter
	shows 'Words 0 of 9'
	press dog Enter ca
	eventually lit_are CA
	run -1 grep -E $'\e\\[([0-9;]*;)?[34][0-8][;m]' <(screen -e)
}
