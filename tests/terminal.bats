# What bogglec draws on a terminal, and keeps out of pipes.
load helpers

# in_colour COMMAND: on a terminal of 80 columns.
in_colour() {
	TERM=xterm on_pty "stty cols 80; $1" </dev/null | tr -d '\r' | sed 's/ *$//'
}

on_terminal() {
	NO_COLOR=1 in_colour "$1"
}

@test "solve draws the board, the words by their points, and the totals" {
	start
	same "$(on_terminal 'bogglec solve qi/ts')" '  Qu  I
  T   S

   2 points  QUITS
   1 point   QUIT

2 words, 3 points; the longest is QUITS'
}

@test "solve shows true spellings where they have accents, and sets bonus words apart" {
	printf '%s\n' 'cote 9' 'côte 1' 'Côte 1' 'écot 1' 'toc 5' >list
	start --dict list,lang=fr,common=2
	like "$(on_terminal 'bogglec solve co/te')" $'*\n   1 point   CÔTE/COTE TOC\n\nBonus words:\n   1 point   ÉCOT\n\n3 words*'
	like "$(on_terminal 'bogglec solve co/te show=rank')" $'*\nCOTE 1 1\nECOT 1 3\n*'
}

@test "word draws its path, and cells a heat map; wide letters line up" {
	start
	same "$(on_terminal 'bogglec word ca/t한 cat')" $'CAT YES 1\n  C 1   A 2\n  T 3   한'
	like "$(on_terminal 'bogglec cells do/gz')" $'  D 1  O 1\n  G 1  Z 0\n\n*no word: 1.'
}

@test "paths are a row, a column and arrows; in a word search, one direction" {
	start
	like "$(on_terminal 'bogglec solve ca/ts paths=yes prefix=ca')" $'*\nCAST 1  1,1 → ↓ ←\nCATS 1  1,1 → ↙ →\nCAT  1  1,1 → ↙\n*'
	like "$(on_terminal 'bogglec solve cat/ paths=yes')" $'*\nCAT 1  1,1 → →\n*'
	like "$(on_terminal 'bogglec -r wordsearch solve xxc/xax/txx paths=yes min=3')" $'*\nCAT 1  1,3 ↙ SW\n*'
	like "$(on_terminal 'bogglec solve atxc/ paths=yes wrap=yes')" $'*\nCAT 1  1,4 → →\n*'
}

@test "roll draws its board, unless it is one of many" {
	start
	same "$(on_terminal 'bogglec roll seed=1 size=2x2 letters=A')" $'  A  A\n  A  A\n\nAA/AA  0 words, 0 points, seed=1'
	same "$(on_terminal 'bogglec roll -n 2' | wc -l)" 2
}

@test "tally gives the standings, each player's words, and the best that nobody found" {
	start
	same "$(on_terminal "bogglec tally ca/ts shared=first 'zoë:cat,dog,cat' '[bob]:cat,cats,acts' 'bob|away:sat' cy: min=3")" '  C  A
  T  S

     Player     Score  Accepted  Unique  Rejected
  1  [bob]          2         3       2         0
  2  zoë            1         1       1         2
  2  bob|away       1         1       1         0
  4  cy             0         0       0         0

zoë
  CAT 1, DOG (not-on-board), CAT (repeat)

[bob]
  CAT 0 (shared), CATS 1, ACTS 1

bob|away
  SAT 1

Words that nobody found: 5. The best:
  CAST 1, SCAT 1, ACT 1, SAC 1, TAS 1'
}

@test "strands has a colour for each strand, or without colour a number" {
	start
	same "$(on_terminal 'bogglec strands quit/stac words=2 limit=2')" '  Q 1→  U 1→  I 1→  T 1·
  S 2·  T 2←  A 2←  C 2←

  1  QUIT  1,1 → → →  (the spangram)
  2  CATS  2,4 ← ← ←

Less likely:
  CATS QUIT'
	same "$(in_colour 'bogglec strands quit/stac words=2' | head -n 2 | grep -o '48;5;[0-9]*' | uniq -c | awk '{ print $1 }' | xargs)" '4 4'
}

@test "words wrap within the terminal" {
	many_words 3000 >words
	start
	same "$(on_terminal "bogglec solve '???/???'" | awk 'length > 79 { wide++ } END { print wide + 0, (NR > 100) }')" '0 1'
}

@test "colour and progress are for terminals only" {
	start
	like "$(in_colour 'bogglec solve cats')" $'*\033[1m*'
	like "$(on_terminal 'bogglec best time=0.6 >board')" '* s  * points, * words: *'
	like "$(<board)" '+([][A-Z/])'
	same "$(on_terminal 'bogglec solve cats limit=1 | cat')" 'ACTS 1'
	silent sh -c 'bogglec best time=0.6 >/dev/null'
}

@test "boggled --stdio serves a terminal" {
	like "$(printf 'PING here\nQUIT\n' | on_pty 'boggled --stdio --dict empty')" '*OK token=here*'
}

@test "bash completes commands, flags and keys" {
	# shellcheck source=client/completion.bash
	. "$SOURCE/client/completion.bash"
	completes() {
		COMP_WORDS=(bogglec "$@") COMP_CWORD=$#
		_bogglec
		echo "${COMPREPLY[*]}"
	}
	same "$(completes so)" solve
	same "$(completes -c ./socket judge al)" algospot
	same "$(completes -r ru) $(completes --js) $(completes roll co)" 'ruzzle --json count= cover= common='
	same "$(completes solve pa) $(completes lookup '')" 'paths= dict= only= common= show='
	same "$(completes '')" "$(bogglec --complete | xargs)"
	same "$(completes - | xargs -n 1 | sort)" "$(bogglec --help | grep -oE ' --?[a-z]+' | xargs -n 1 | sort)"
	start
	same "$(completes -r '')" "$(ask 'HELP RULES' | sed -n 's/^\* Presets: //p' | sed 's/,//g; s/ or / /')"
}
