# Solving Strands.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

@test "STRANDS fills the board, spangram first, under its own preset" {
	start
	converse <<-'END'
		> RULES big
		OK...
		> STRANDS quit/stac words=2 limit=2
		* QUIT,CATS paths=0,1,2,3/7,6,5,4
		* CATS,QUIT paths=7,6,5,4/0,1,2,3
		OK count=2 complete=yes
		> STRANDS quit/stac words=3
		OK count=0 complete=yes
		> STRANDS dog/tac words=2
		OK count=0 complete=yes
		> STRANDS dog/tac words=2 min=3 with=dog limit=1
		* DOG,CAT paths=0,1,2/5,4,3
		OK count=1 complete=yes
		> STRANDS dog/tac words=1
		* DOGCAT paths=0,1,2,5,4,3
		* CATDOG paths=5,4,3,0,1,2
		OK count=2 complete=yes
		> STRANDS quit/stac words=0
		ERR usage words must be...
		> STRANDS quit/stac wrap=yes
		ERR usage Strands does not go with wrap=yes or reuse=yes
		> STRANDS 5x13 aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
		ERR limit the board has 65 cells; one for Strands has at most 64
	END
}

@test "more words than there is room for is no way, however rich the board" {
	printf '%s\n' {a,b}{a,b}{a,b}{a,b} >words
	start
	same "$(ask "STRANDS 8x6 $(repeat 16 abb) words=13")" 'OK count=0 complete=yes'
}

@test "strands never cross" {
	printf '%s\n' ad bc >words
	start
	same "$(ask 'STRANDS ab/cd min=2')" 'OK count=0 complete=yes'
	like "$(ask 'STRANDS ad/cb min=2 words=2')" '*OK count=2 complete=yes'
}

@test "known words need not be in the dictionary; and added, removed and bonus words are heeded" {
	printf '%s\n' 'cast 9' 'quit 9' 'cats 1' >list
	start --dict list,common=1
	same "$(bogglec strands zork/stac with=zork limit=1)" 'ZORK CATS'
	same "$(bogglec strands quit/tsac/ words=2 limit=1)" 'QUIT CAST'
	like "$(ask 'ADD zork' 'STRANDS zork/stac limit=1' 'REMOVE cats' 'STRANDS zork/stac')" $'*ZORK*CATS*\nOK count=0 complete=yes'
	same "$(ask 'STRANDS quit/stac only=common')" 'OK count=0 complete=yes'
	# A bonus word is no part of a spangram.
	same "$(ask 'STRANDS quit/stac words=1')" 'OK count=0 complete=yes'
	like "$(ask 'STRANDS quit/stac words=1 common=3')" '\* QUITCATS *'
}

@test "commoner words come first" {
	printf '%s\n' 'quiz 9' 'lemon 1' 'melon 5' >first
	printf '%s\n' 'quiz 9' 'lemon 5' 'melon 1' >second
	many_words 30000 | sed 's/$/x 3/' | tee -a first >>second
	start --dict first --dict second
	same "$(bogglec strands quiz/.m../e.on/.l.. words=2 with=quiz limit=1 | grep -o '[LM]E...')" MELON
	same "$(bogglec strands quiz/.m../e.on/.l.. words=2 with=quiz limit=1 dict=second | grep -o '[LM]E...')" LEMON
}

@test "a search that runs out of effort says so" {
	many_words 2000 >words
	start --time-limit 100
	same "$(ask "STRANDS 8x6 $(repeat 48 '?')")" 'OK count=0 complete=no'
	run -1 --separate-stderr bogglec strands 8x6 "$(repeat 48 '?')"
	like "$stderr" '*stopped early*'
}

@test "the client prints the strands, or says that there is no way" {
	start
	same "$(bogglec strands quit/stac words=2)" $'QUIT CATS\nCATS QUIT'
	same "$(bogglec --json strands quit/stac words=2 limit=1)" \
		'{"count":1,"complete":true,"solutions":[{"words":["QUIT","CATS"],"paths":[[0,1,2,3],[7,6,5,4]]}]}'
	same "$(bogglec strands dog/tac min=3 words=2 | wc -l) $(bogglec -r boggle strands dog/tac words=2 | wc -l)" '2 2'
	same "$(bogglec strands dog/tac rules=boggle words=2 | wc -l)" 2
	fails 1 'bogglec: there is no way to fill the board*' bogglec strands dog/tac words=2
}

@test "it finds the words of a puzzle that ROLL made, and of published ones" {
	needs_shared
	[[ -d /usr/share/dict/scowl ]] || skip "scowl is not installed"
	launch boggled --listen "$folder/socket" --time-limit 100
	same "$(bogglec strands "$(bogglec -r strands roll seed=2 size=5x4 with=weather,rain,snow,sleet)" words=4 with=sleet,rain limit=1)" 'WEATHER RAIN SLEET SNOW'
	! is_sanitized || return 0
	local puzzles=$SHARED/cases/strands.jsonl
	jq -r '[.spangram] + (.words | sort) | join(",")' "$puzzles" >answers
	jq -r '"STRANDS \(.board) words=\(.words | length + 1)"' "$puzzles" | over_unix >solved
	(($(awk '!line++ { print $2 } $1 != "*" { line = 0 }' solved | grep -cxFf answers) >= 22))
	(($(cut -d ' ' -f 2 solved | grep -cxFf answers) >= 33))
}
