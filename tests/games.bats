# Rules, scores, and boards that stall a plain search.
load helpers

@test "each preset has the keys of its game" {
	start
	local points=points=0,0,1,1,2,3,5,11
	same "$(ask 'RULES '{boggle,big,superbig,algospot,boj9202,leetcode,wordsearch,wordhunt,party,ruzzle,blitz,wordament,squaredle,strands} |
		sed -E 's/ times=1 / /; s/ q=q / /; s/ (max=255|moves=8|reuse=no|wrap=no|lookup=yes|values=none|shared=keep|directions=all|fill=no)//g; s/^OK rules=//')" \
		"boggle min=3 q=qu $points shared=cancel
big min=4 q=qu $points shared=cancel
superbig min=4 q=qu points=0,0,0,1,2,3,5,11,18,+2 shared=cancel
algospot min=1 reuse=yes lookup=no $points
boj9202 min=1 $points
leetcode min=1 moves=4 lookup=no $points
wordsearch min=1 moves=line lookup=no $points
wordhunt min=3 points=0,0,100,400,800,1400,+400
party min=3 q=qu points=0,0,1,+1 shared=double
ruzzle min=2 points=0,0,0,0,5,10,15,20,25 values=ruzzle
blitz min=2 points=0,3,4,6,9,11,14,17,19,22,25,29,32,35,39,42 values=blitz
wordament min=3 points=0 values=wordament times=1,1,1,1,1.5,2,2,2.5
squaredle min=4 points=1,+1
strands min=4 points=1,+1 fill=yes"
}

@test "times= multiplies a word's whole score, exactly, and rounds it down" {
	start
	converse <<-'END'
		> RULES lookup=no min=1 points=100 times=0.29,1.10,0,0.57
		OK rules=boggle min=1 max=255 moves=8 reuse=no wrap=no q=qu lookup=no points=100 values=none shared=cancel times=0.29,1.1,0,0.57 ...
		> SOLVE cats/ sort=length
		* CATS points=57
		* CAT points=0
		* AT points=110
		* A points=29
		OK score=196 longest=CATS count=4
		> WORD board=[c:2W]ats/ values=A1 points=1 times=2.5 cats
		OK word=CATS found=yes points=7 path=0,1,2,3
		> WORD board=a points=9007199254740992 times=0.99 a
		OK word=A found=yes points=8917127262193582 path=0
		> WORD board=a points=9007199254740992 times=1.01 a
		ERR limit...
		> WORD board=a points=9007199254740992 values=A5 times=0.5 a
		ERR limit...
		> RULES times=1.255
		ERR usage times must be...
		> RULES times=1,,2
		ERR usage times must be...
		> RULES times=1.
		ERR usage times must be...
		> RULES times=-1
		ERR usage times must be...
	END
}

@test "Wordament has its own value for each letter" {
	start
	local letter
	same "$(for letter in {a..z}; do echo "WORD rules=wordament lookup=no min=1 board=$letter $letter"; done | over_unix |
		sed 's/OK word=\(.\).*points=\([0-9]*\).*/\1\2/' | xargs)" \
		'A2 B5 C3 D3 E1 F5 G4 H4 I2 J10 K6 L3 M4 N2 O2 P4 Q8 R2 S2 T2 U4 V6 W6 X9 Y5 Z8'
}

@test "a word scores at its best path, and a player's own path as it is" {
	start
	converse <<-'END'
		> WORD rules=ruzzle lookup=no board=[C:DW]OH[E:DW]/[E:TW]VIS cohesive
		OK word=COHESIVE found=yes points=224 path=0,1,2,3,7,6,5,4
		> BOARD CA/T[T:3W]
		OK...
		> WORD cat
		ERR board the board has multipliers, but its letters have no values to multiply; try rules=ruzzle, or values=
		> RULES ruzzle
		OK...
		> WORD cat
		OK word=CAT found=yes points=18 path=0,1,3
		> WORD cat path=0,1,2
		OK word=CAT found=yes points=6 path=0,1,2
		> SOLVE sort=alpha paths=yes limit=1
		* ACT points=18 path=1,0,3
		OK score=42 longest=ACT count=3
		> WORD board=?AT/ cat
		OK word=CAT found=yes points=2 path=0,1,2
		> WORD board=[C:8]AT/ values=none cat
		OK word=CAT found=yes points=8 path=0,1,2
		> WORD board=?IT/ quit
		OK word=QUIT found=no reason=not-on-board
	END
}

@test "moves, reuse and wrap" {
	start
	found() { ask "WORD lookup=no min=1 $*" | cut -d ' ' -f 3; }
	same "$(found board=ab/cd ad) $(found board=ab/cd moves=4 ad)" 'found=yes found=no'
	same "$(found board=abc/ aba) $(found board=abc/ reuse=yes aba)" 'found=no found=yes'
	same "$(found board=abc/ ca) $(found board=abc/ wrap=yes ca)" 'found=no found=yes'
	same "$(found board=a/ wrap=yes reuse=yes aa)" 'found=no'
	same "$(found board=ab/cd moves=line abd) $(found board=abc/ moves=line cba)" 'found=no found=yes'
	same "$(found 'board=[re-]a/' are) $(found 'board=[re-]a/' rea) $(found 'board=[-re]a/' are)" 'found=no found=yes found=yes'
}

@test "a score never wraps" {
	start
	converse <<-'END'
		> WORD board=cats cat points=9007199254740992
		OK word=CAT found=yes points=9007199254740992 path=0,1,2
		> SCORE cats points=9007199254740992
		ERR limit the score passes 2^53...
		> WORD board=[C:1:1000000000W][A:1000000000W][T:1000000000W]/ cat
		ERR limit the score passes 2^53...
		> RULES points=9007199254740993
		ERR limit...
	END
}

@test "repetitive boards are answered, not timed out" {
	start --dict empty
	local words='' i
	for i in {1..26}; do words+=" $(repeat "$i" a)"; done
	like "$(ask "ADD$words" "SCORE min=1 points=1 $(repeat 25 a)")" "*OK score=25 longest=$(repeat 25 A) count=25"
	like "$(ask "WORD lookup=no board=$(repeat 35 a)b $(repeat 20 a)bb")" '*not-on-board'
	like "$(ask "WORD lookup=no board=$(repeat 35 a)b $(repeat 10 a)b$(repeat 10 a)")" '*found=yes*'
	like "$(ask "ADD$words aaaaaaaaaaaabb" "SCORE $(repeat 65535 a)b")" '*count=24'
	like "$(ask "WORD rules=algospot board=$(repeat 25 a) $(repeat 254 a)b")" '*not-on-board'
	like "$(ask "WORD rules=ruzzle lookup=no board=$(repeat 12 a)[a:2l]$(repeat 11 a)[a:3w] $(repeat 20 a)")" '*points=88 *'
}

@test "on a large board a path cannot return to a cell, however far it has been" {
	start --dict empty
	local rest
	rest=$(repeat 20 /zzzzzzzzzz)
	like "$(ask 'ADD abcdefgh abcdefgha' "SOLVE zbcdzzzzzz/azzzezzzzz/zhgfzzzzzz$rest")" '*OK score=11 longest=ABCDEFGH count=1'
	like "$(ask 'ADD abcdefgh abcdefgha' "SOLVE zdcbzzzzzz/ezzzazzzzz/zfghzzzzzz$rest")" '*OK score=11 longest=ABCDEFGH count=1'
}

@test "a search that cannot finish is a time-out, never a partial answer" {
	start --time-limit 0.3
	like "$(ask "$ENDLESS time=0.05")" 'ERR timeout no answer within the limit of 0.05 s;*'
	like "$(ask "ADD $(repeat 30 a) aaa" "SOLVE $HALF/....../$HALF" PING)" $'OK added=2\nERR timeout no answer within the limit of 0.3 s;*\nOK'
	same "$(counter timeouts)" 2
}
