# The requests, and their replies to the byte.
load helpers

@test "the opening example, over both kinds of socket" {
	start
	local way
	for way in over_unix over_tcp; do
		same "$(printf '%s\n' 'BOARD CA/TS' 'WORD cats' 'WORD dog' 'SOLVE limit=2' 'BOARD CA/T' QUIT | "$way")" \
			'OK size=2x2 board=CA/TS
OK word=CATS found=yes points=1 path=0,1,2,3
OK word=DOG found=no reason=not-on-board
* ACTS points=1
* CAST points=1
OK score=9 longest=ACTS count=9
ERR board row 2 has 1 cell, but row 1 has 2
OK'
	done
}

@test "WORD gives the first reason that applies" {
	start
	converse <<-'END'
		> BOARD CA/TS
		OK size=2x2 board=CA/TS
		> WORD c4
		OK word=- found=no reason=not-letters
		> WORD -- min=1
		OK word=- found=no reason=not-letters
		> WORD zz
		OK word=ZZ found=no reason=too-short
		> WORD zzzz max=3
		OK word=ZZZZ found=no reason=too-long
		> WORD tact
		OK word=TACT found=no reason=not-on-board
		> WORD stac
		OK word=STAC found=no reason=not-in-dict
		> WORD stac lookup=no
		OK word=STAC found=yes points=1 path=3,2,1,0
		> WORD cat path=0,1,2
		OK word=CAT found=yes points=1 path=0,1,2
		> WORD cat path=0,1,3
		OK word=CAT found=no reason=bad-path
		> WORD cat path=0,1,99999999999999999999
		OK word=CAT found=no reason=bad-path
		> WORD cat path=0,,2
		ERR usage path must be cell numbers...
	END
}

@test "SOLVE sorts and cuts its list, but never the totals" {
	start
	converse <<-'END'
		> SOLVE cats sort=alpha limit=3 paths=yes
		* ACT points=1 path=1,0,2
		* ACTS points=1 path=1,0,2,3
		* CAST points=1 path=0,1,3,2
		OK score=9 longest=ACTS count=9
		> SOLVE cats points=0,0,5,1 limit=1
		* ACT points=5
		OK score=29 longest=ACTS count=9
		> SOLVE cats points=0,0,5,1 limit=1 sort=length
		* ACTS points=1
		OK score=29 longest=ACTS count=9
		> SOLVE limit=0 board=cats
		OK score=9 longest=ACTS count=9
		> SOLVE zzzz
		OK score=0 longest=- count=0
	END
}

@test "options last one request, and rules= applies before the other keys" {
	start
	converse <<-'END'
		> BOARD cats
		OK...
		> SCORE min=3 rules=big
		OK score=9 longest=ACTS count=9
		> SCORE rules=big
		OK score=4 longest=ACTS count=4
		> SCORE do/gs
		OK score=1 longest=DOG count=1
		> SCORE
		OK score=9 longest=ACTS count=9
		> BOARD
		OK size=2x2 board=CA/TS
	END
}

@test "a board is read anew under other rules, and again when either changes" {
	start
	converse <<-'END'
		> BOARD qi/ts
		OK size=2x2 board=[QU]I/TS
		> RULES ruzzle
		OK...
		> BOARD
		OK size=2x2 board=[Q]I/TS
		> WORD quits
		OK word=QUITS found=no reason=not-on-board
		> WORD quits q=qu
		OK word=QUITS found=yes...
		> RULES boggle
		OK...
		> BOARD qa/ts
		OK size=2x2 board=[QU]A/TS
		> RULES ruzzle
		OK...
		> BOARD
		OK size=2x2 board=[Q]A/TS
	END
}

@test "a BOARD, ROLL or BEST that fails clears the board, whatever the cause" {
	start
	local bad
	for bad in 'BOARD ca/t' 'BOARD cats min=3' $'BOARD ca\x01ts' "BOARD $(repeat 1100000 a)" 'ROLL dice=x' 'BEST goal=x'; do
		like "$(ask 'BOARD cats' "$bad" SOLVE)" $'OK*\nERR *\nERR no-board *'
	done
	like "$(ask 'BOARD cats' 'SOLVE ca/t' SCORE)" '*OK score=9 *'
}

@test "bad requests are told what is wrong" {
	start
	converse <<-'END'
		> SOLV
		ERR command unknown command "SOLV"; did you mean SOLVE?
		> xyzzy
		ERR command unknown command "xyzzy"; HELP lists them
		> SOLVE cats limt=1
		ERR usage SOLVE has no option "limt"; did you mean limit=?
		> SOLVE cats limit=1 LIMIT=2
		ERR usage limit= is given twice; give it once
		> SOLVE cats limit=
		ERR usage limit= is empty...
		> SOLVE cats limit=+1
		ERR usage limit must be a whole number...
		> SOLVE cats sort=best
		ERR usage sort must be points, alpha, length or rank, not "best"
		> SOLVE cats board=cats
		ERR usage there is board= and also "cats"...
		> SCORE cats time=11
		ERR usage time must be seconds, above 0 and at most the daemon's --time-limit of 10, not "11"
		> WORD
		ERR usage an argument is missing; write WORD word [path=0,1,2] ...
		> WORD cat dog
		ERR usage "dog" is one argument too many...
		> WORD cat
		ERR no-board there is no board...
		> QUIT now
		ERR usage "now" is one argument too many; write QUIT
		> PING still
		OK token=still
	END
}

@test "DRAW aligns the tiles, and numbers any path that can be traced" {
	start
	converse <<-'END'
		> DRAW
		ERR no-board...
		> BOARD q[e:2W]/.한
		OK...
		> DRAW
		* Qu    E:2W
		* .     한
		OK size=2x2
		> DRAW que한 paths=yes
		* Qu 1    E:2W 2
		* .       한 3
		OK size=2x2 word=QUE한 path=0,1,3
		> DRAW board=aa/aa aa path=3,0
		* A 2  A
		* A    A 1
		OK size=2x2
		> DRAW board=ab/ reuse=yes abababababababababababababab
		* A 1,3,5,7,9,11,13,15,17+  B 2,4,6,8,10,12,14,16+
		OK size=1x2
		> DRAW board=cats dog
		* C  A
		* T  S
		OK size=2x2 reason=not-on-board
		> DRAW board=ca/ts cat values=C9007199254740 times=10000
		* C 1  A 2
		* T 3  S
		OK size=2x2
		> DRAW ca/ts
		ERR usage DRAW takes a word, and "ca/ts" looks like a board; put board= before it
		> DRAW path=0
		ERR usage path= is for a word; give that too
	END
	same "$(bogglec draw ca/ts cat)" "$(ask 'DRAW board=ca/ts cat' | sed -n 's/^\* //p')"
	same "$(bogglec --json draw ca/ts)" '{"size":"2x2","lines":[{"text":"C  A"},{"text":"T  S"}]}'
	same "$(ask 'ROLL size=256x256' DRAW | grep -c '^\*')" 256
}

@test "RULES changes all of its keys or none, and RESET forgets everything" {
	start
	converse <<-'END'
		> RULES
		OK rules=boggle min=3 max=255 moves=8 reuse=no wrap=no q=qu lookup=yes points=0,0,1,1,2,3,5,11 values=none shared=cancel times=1 directions=all fill=no
		> rules MOVES=Line Algospot points=1,+2 values=b4,a1 wrap=yes max=9
		OK rules=algospot min=1 max=9 moves=line reuse=yes wrap=yes q=q lookup=no points=1,+2 values=A1,B4 shared=keep times=1 directions=all fill=no
		> RULES big moves=5
		ERR usage moves must be 8, 4 or line, not "5"
		> RULES min=10
		ERR usage min=10 is above max=9...
		> RULES values=A1,a2
		ERR usage values= has A twice...
		> RULES points=1,+2,3
		ERR usage points must be...
		> RULES chess
		ERR usage rules must be boggle, big, ...
		> RULES
		OK rules=algospot min=1 max=9 moves=line ...
		> BOARD cats
		OK...
		> DICT empty
		OK dict=empty words=0 lang=en
		> RESET
		OK
		> BOARD
		ERR no-board...
		> SCORE cats
		OK score=9 longest=ACTS count=9
	END
}

@test "ADD and REMOVE change one connection's view, until DICT names a list" {
	start --dict words --dict other=words
	open_tcp
	same "$(tell 'ADD stac STAC cat')" 'OK added=1'
	converse <<-'END'
		> LOOKUP stac
		OK word=STAC found=no
		> ADD tsac b4d
		ERR word "b4d" is not a word; use letters only
		> LOOKUP tsac
		OK word=TSAC found=no
		> ADD tsac
		OK added=1
		> REMOVE acts cast zebra
		OK removed=2
		> DICT
		OK dict=words words=14 lang=en
		> SCORE cats dict=words
		OK score=8 longest=CATS count=8
		> SCORE cats dict=other
		OK score=9 longest=ACTS count=9
		> DICT nope
		ERR dict there is no dictionary "nope"; the daemon has words, other, empty
		> LOOKUP tsac
		OK word=TSAC found=yes
		> DICT words
		OK dict=words words=15 lang=en
		> LOOKUP tsac
		OK word=TSAC found=no
	END
	same "$(tell 'LOOKUP stac')" 'OK word=STAC found=yes'
}

@test "a long list is in order, with many words of one length and a few removed" {
	many_words 9000 | tee words | tr '[:lower:]' '[:upper:]' | awk 'NR % 1000' | sort >expected
	start
	local removed order
	removed=$(awk 'NR % 1000 == 0' words | xargs)
	for order in points alpha length; do
		ask "REMOVE $removed" "SOLVE ???/??? sort=$order" | awk '/^\*/ { print $2 }' | cmp - expected
	done
}

@test "words that no dictionary has are told apart in a round" {
	start
	same "$(ask 'TALLY board=cats lookup=no words=yes ann:stac,tsac,cat bob:stac' | cut -d ' ' -f 3,5 | xargs)" \
		'word=STAC status=shared word=TSAC status=unique word=CAT status=unique word=STAC status=shared'
}

@test "alternating ADD and SCORE stays right" {
	start --dict empty
	run over_unix < <(many_words 3000 | awk '{ print "ADD " $0; print "SCORE " $0 "/ min=5 q=q" }')
	same "$(grep -c '^OK score=[24] ' <<<"$output")" 3000
}

@test "HELP explains every verb that it lists, and VERSION names the kernel" {
	start --kernel portable
	local verb
	for verb in $(ask HELP | awk '/^\*/ { print $2 }'); do
		like "$(ask "HELP $verb")" "\\* $verb*OK"
	done
	like "$(ask 'HELP rules')" '*Presets: boggle, big, *'
	like "$(ask VERSION)" "OK version=$(boggled --version | cut -d ' ' -f 2) protocol=1 kernel=portable threads=[1-9]*"
}
