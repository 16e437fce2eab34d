# Boards that hold given words, Strands, and an operator's own dice, letters and presets.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

FRUIT=apple,lemon,melon,pear,plum,lime

# board_of REQUEST
board_of() {
	ask "$1" | sed -n 's/^OK board=\([^ ]*\).*/\1/p'
}

# Reads replies to ROLL paths=yes, and prints "valid" for each that is a Strands puzzle.
check_strands() {
	awk -f "$SOURCE/tests/strands.awk"
}

@test "six fruits fit a 4x4 on every seed, along the paths that are reported" {
	tr , '\n' <<<"$FRUIT" >words
	start
	printf "ROLL with=$FRUIT paths=yes seed=%d\n" {1..60} | over_unix >rolled
	awk '$1 == "*" { claims[++count] = $2 " " $3; next } { for (; count > 0; count--) print "WORD " $2, claims[count] }' rolled >claims
	same "$(over_unix <claims | grep -c found=yes)" 360
	(($(grep -o 'board=[^ ]*' rolled | sort -u | wc -l) > 55))
	same "$(bogglec roll seed=1 with=pear,plum paths=yes | sed 1d | cut -d ' ' -f 1 | xargs)" 'PEAR PLUM'
	same "$(bogglec --json roll seed=1 with=pear,plum paths=yes | jq -c '.words | map([.word, (.path | length)])')" '[["PEAR",4],["PLUM",4]]'
	same "$(bogglec --json roll seed=1 with=pear | jq -c 'has("words")')" false
}

@test "what plainly cannot fit is refused with the reason; otherwise the words left out are named" {
	start
	converse <<-END
		> RULES lookup=no
		OK...
		> ROLL size=3x3 with=zebra,giraffe,lion
		ERR unsatisfied however the words of with= share letters, they need more than the board's 9 cells...
		> ROLL size=3x4 moves=line with=zebra
		ERR unsatisfied with=ZEBRA takes 5 cells, but no path on this board has more than 4...
		> ROLL size=9x4 moves=line directions=E with=zebra
		ERR unsatisfied with=ZEBRA takes 5 cells, but no path on this board has more than 4...
		> ROLL with=jazz
		ERR unsatisfied the dice cannot show all of the letters of with= at once, and run out of Z...
		> ROLL with=cat,ox
		ERR unsatisfied with=OX has 2 letters, but the rules allow 3 to 255...
		> ROLL with=cat,d0g
		ERR word...
		> ROLL size=99x99 with=$(many_words 1001 | paste -sd , -)
		ERR limit with= has 1001 words; the most is 1000
	END
	like "$(ask 'ROLL seed=1 lookup=no size=1x6 with=abc,abd,abe tries=200')" 'ERR unsatisfied no board met with=AB[CDE] (left out, for want of room), in 200 tries;*'
}

@test "directions= limits the steps, under any moves" {
	start
	converse <<-'END'
		> SOLVE ca/ts directions=e,sw sort=alpha
		* CAT points=1
		* CATS points=1
		OK score=2 longest=CATS count=2
		> SOLVE cat/xxa/xxs moves=line directions=S,E sort=alpha
		* CAT points=1
		* TAS points=1
		OK score=2 longest=CAT count=2
		> RULES directions=w,N,w
		OK rules=boggle min=3 ...
		> WORD board=ta/xc cat
		OK word=CAT found=yes points=1 path=3,1,0
		> WORD board=ca/xt cat
		OK word=CAT found=no reason=not-on-board
		> RULES directions=up
		ERR usage directions must be all, or some of N,NE,E,SE,S,SW,W,NW, not "up"
		> RULES moves=4 directions=NE
		ERR usage moves=4 has no diagonal steps...
	END
	like "$(ask 'RULES directions=w,N,w')" '* directions=N,W *'
}

@test "a Strands puzzle is valid, by a check that shares nothing with its maker" {
	start
	{
		printf 'ROLL rules=strands paths=yes with=vegetables,carrot,potato,onion,turnip,spinach,beetroot seed=%d\n' {1..10}
		printf 'ROLL rules=strands paths=yes size=4x4 with=tests,test,sets,set min=3 seed=%d\n' {1..10}
		printf 'ROLL rules=strands paths=yes shape=.xxx/xxxx/xxxx/xxx. with=north,east,south seed=%d\n' {1..10}
	} | over_unix >rolled
	same "$(check_strands <rolled | uniq -c | xargs)" '30 valid'
}

@test "that check finds each kind of fault" {
	same "$(printf '%s\n' '* AB path=0,1' '* CD path=2,3' 'OK board=AB/CD' \
		'* AB path=0,1' '* DC path=2,3' 'OK board=AB/CD' \
		'* AB path=0,1' '* C path=2' 'OK board=AB/CD' \
		'* AD path=0,3' '* BC path=1,2' 'OK board=AB/CD' \
		'* AC path=0,2' '* B path=1' 'OK board=ABC' \
		'* A path=0' '* BCD path=1,3,2' 'OK board=AB/DC' \
		'* AB path=0,1' '* AC path=2,3' 'OK board=AB/AC' \
		'ERR unsatisfied' | check_strands | paste -sd , -)" \
		'valid,misspelt,not every cell once,crossed,not a step,no spangram,another filling,no board'
}

@test "the words of each published Strands puzzle make a new, valid one" {
	needs_shared
	start
	local puzzles=$SHARED/cases/strands.jsonl
	jq -r '"ROLL rules=strands paths=yes seed=1 with=" + ([.spangram] + .words | join(","))' "$puzzles" | over_unix >rolled
	same "$(check_strands <rolled | uniq -c | xargs)" "$(wc -l <"$puzzles") valid"
	run -1 grep -F -f <(jq -r .board "$puzzles") rolled
}

@test "Strands refuses what cannot be one" {
	start
	converse <<-'END'
		> ROLL rules=strands with=weather,rain
		ERR usage the words have 11 letters, but the board has 48 cells...
		> ROLL rules=strands size=5x5 with=rain,weather,sleet,snow,storm
		ERR unsatisfied ...
		> ROLL rules=strands size=2x4 with=rain,rain
		ERR usage with= has "rain" twice...
		> ROLL rules=strands size=2x4 with=rain,snow wrap=yes
		ERR usage ...
	END
}

@test "your own dice show their own faces, and fit a square or the size given" {
	start
	converse <<-'END'
		> ROLL dice=ab,cd,ef
		ERR usage 3 dice make no square; give size= or shape= too
		> ROLL dice=ab,cd,ef size=2x2
		ERR usage there are 3 dice, but the board has 4 cells; change one
		> ROLL dice=ab,c[d,ef,g
		ERR usage die 2: ...
		> ROLL dice=poker
		ERR usage dice must be 1987, ...
	END
	same "$(bogglec roll -n 200 seed=1 'dice=a[th],b,[e|f]' shape=x./xx | sed 's/\[TH\]/A/; s/\[E|F\]/E/; s|\./||' | sort -u | xargs)" \
		'ABE AEB BAE BEA EAB EBA'
}

@test "with letters=, a board does not change with the list" {
	grep -vx quits words >fewer
	start --dict words --dict fewer --dict empty
	local request='ROLL seed=1 size=9x9'
	[[ $(board_of "$request") != "$(board_of "$request dict=fewer")" ]]
	same "$(board_of "$request letters=E12,T9,[TH]2 dict=fewer")" "$(board_of "$request letters=E12,T9,[TH]2")"
	same "$(board_of "$request letters=E12,T9,[TH]2 dict=empty")" "$(board_of "$request letters=E12,T9,[TH]2")"
	same "$(board_of "$request letters=$(ask 'DICT show=letters' | sed 's/.*letters=//')")" "$(board_of "$request")"
	local threes
	threes=$(board_of 'ROLL seed=1 size=100x100 letters=A3,B' | tr -cd A | wc -c)
	((threes > 7300 && threes < 7700))
	like "$(ask 'ROLL letters=E0')" 'ERR usage *'
}

@test "multipliers= scatters them, one to a tile, and changes no letter" {
	start
	local board
	board=$(board_of 'ROLL seed=1 rules=ruzzle multipliers=2L,2L,3L,DW')
	same "$(grep -o ':..' <<<"$board" | sort | xargs)" ':2L :2L :2W :3L'
	same "$(sed 's/\[\(.\):..\]/\1/g; s/:..//' <<<"$board")" "$(board_of 'ROLL seed=1 rules=ruzzle')"
	like "$(ask 'ROLL multipliers=2L')" 'ERR board *no values to multiply*'
	like "$(ask 'ROLL rules=ruzzle size=1x2 multipliers=2L,2L,2L')" 'ERR usage *'
	like "$(ask 'ROLL seed=1 rules=ruzzle size=2x2 letters=[A:2W],C,T avoid=empty')" 'OK *'
}

@test "BEST keeps to its dice, letters, words and list to avoid" {
	echo sac >rude
	start --dict words --dict rude
	like "$(ask 'BEST seed=1 tries=2000 dice=cx,ay,tz,dq')" '*OK board=* score=2 *'
	like "$(ask 'BEST seed=1 tries=2000 size=3x3 letters=S,A,T')" '*OK board=+([SAT/]) * score=2 *'
	like "$(ask 'BEST seed=1 tries=2000 size=2x3 with=dog' 'WORD dog')" $'*OK board=* score=3 *\nOK word=DOG found=yes *'
	like "$(ask 'BEST seed=1 tries=5000 size=2x3 avoid=rude' 'WORD sac')" $'*OK board=* count=[4-8] *\nOK word=SAC found=no *'
}

@test "the client says when BEST misses its target" {
	start
	run -0 --separate-stderr bogglec best size=2x2 seed=1 tries=3000 target=10
	like "$output" '??/??'
	same "$stderr" 'bogglec: missed target=10: the best board has 9 points; raise tries=, or ask for less'
	silent sh -c 'bogglec best size=2x2 seed=1 target=9 >board'
}

@test "a daily job needs no retry loop" {
	[[ -d /usr/share/dict/scowl ]] || skip "scowl is not installed"
	cat /usr/share/dict/scowl/{english,american}-words.{10,20,35} >common
	printf '%s\n' ass sex tit die kill hate rat sin war gun dead hell damn gore slave >bad
	start --dict common,names=skip --dict bad --time-limit 100
	same "$(printf 'ROLL min=4 size=5x5 count=120-160 longest=12 cover=yes avoid=bad seed=%d\n' {1..40} | over_unix | grep -c '^OK')" 40
}

@test "an operator names presets and dice, and a reload reads them again" {
	printf '%s\n' '# two by two' 'c, c' 'a a' ,, TT 'Qu;Qu' >small.dice
	printf '%s\n' 'dict = words' 'dice = small=small.dice' 'preset = kids=min=2 points=1,+1' 'preset = tiny=rules=big dice=small' >config
	launch boggled --listen "$folder/socket" --config config
	like "$(ask 'RULES kids')" 'OK rules=kids min=2 max=255 * q=q * points=1,+1 *'
	like "$(ask 'RULES tiny')" 'OK rules=tiny min=4 * q=qu *'
	like "$(ask 'HELP RULES')" '*kids or tiny*'
	same "$(bogglec -r tiny roll | grep -o . | sort | tr -d '\n')" '/ACQTU[]'
	same "$(board_of 'ROLL seed=1 dice=small')" "$(board_of 'ROLL seed=1 rules=tiny')"
	printf '%s\n' x x x x >small.dice
	edit 's/kids=min=2/kids=min=1/' config
	bogglec reload
	same "$(bogglec roll dice=small)" XX/XX
	like "$(ask 'RULES kids')" 'OK rules=kids min=1 *'
	echo 'x[' >>small.dice
	like "$(ask RELOAD)" 'ERR dict *small.dice: line 5: *'
	same "$(bogglec roll dice=small)" XX/XX
}

@test "a bad preset or file of dice stops the daemon from starting, and says why" {
	echo abc >one.dice
	local check=(boggled --check --quiet --dict words)
	fails 2 '*"big" is built in*' "${check[@]}" --preset 'big=min=2'
	fails 2 '*"classic" is built in*' "${check[@]}" --dice classic=one.dice
	fails 2 '*named twice*' "${check[@]}" --preset a=min=2 --preset A=min=3
	fails 2 '*kids: min must be a length*' "${check[@]}" --preset kids=min=0
	fails 2 '*a key must be min, *' "${check[@]}" --preset kids=mim=2
	fails 1 '*the preset kids: dice must be*' "${check[@]}" --preset kids=dice=poker
	fails 1 '*one.dice: it has 1 di*' "${check[@]}" --dice mine=one.dice
}

@test "each of Tanglet's files of dice rolls a 4x4 and a 5x5" {
	local file files=(/usr/share/tanglet/gamedata/*/dice)
	[[ -r ${files[0]} ]] || skip "tanglet-data is not installed"
	for file in "${files[@]}"; do
		like "$(printf '%s\n' 'ROLL dice=t' BOARD 'ROLL dice=t size=5x5' BOARD | boggled --stdio --quiet --dict words,lang=none --dice "t=$file")" \
			'OK *OK size=4x4 *OK size=5x5 *'
	done
}

@test "overlap=no and message= say so when the cells or the rules do not allow them" {
	start
	converse <<-'END'
		> RULES wordsearch
		OK ...
		> ROLL size=1x7 with=cat,cats overlap=no once=yes directions=E seed=1
		OK board=CAT...
		> ROLL size=1x6 with=cat,cats overlap=no
		ERR unsatisfied with overlap=no the words need at least 7 cells, but the board has 6; give a larger size=
		> ROLL shape=xxx/.../xx./.../x.. with=cat directions=E message=dog
		OK board=CAT/.../DO./.../G.. ...
		> ROLL size=2x3 with=cat message=dogs
		ERR unsatisfied with message= the words need at least 7 cells...
		> ROLL size=2x3 with=cat message=cat once=yes tries=100
		ERR unsatisfied no board met message= (too few cells were left, or it repeated a word, or spelt one to avoid)...
		> ROLL size=2x3 with=cat message=ass avoid=@rude tries=100
		ERR unsatisfied no board met message= ...
		> ROLL size=3x3 message=dog
		ERR usage message= needs with=...
		> ROLL with=cat message=dog
		ERR usage message= needs with=, and size= or shape= in place of dice
		> ROLL size=3x3 with=cat message=d0g
		ERR word ...
	END
}

@test "the empty dictionary can keep accents, and still knows its language's rude words" {
	start
	converse <<-'END'
		> DICT empty lang=de accents=keep
		OK dict=empty words=0 lang=de
		> LOOKUP Bärenstraße
		OK word=BÄRENSTRASSE found=no
		> ROLL rules=wordsearch size=2x5 with=Bäume message=Arsch letters=X avoid=@rude tries=100
		ERR unsatisfied no board met message= ...
		> DICT empty lang=es accents=strip
		OK dict=empty words=0 lang=es
		> LOOKUP año
		OK word=ANO found=no
		> DICT words accents=keep
		ERR usage accents= goes only with DICT empty...
	END
}
