# ROLL, BEST, CELLS and TALLY.
load helpers

# People publish puzzles by seed. These boards may never change.
@test "honest and re-rolled seeds keep their boards for good" {
	start
	converse <<-'END'
		> ROLL seed=2030-01-31
		OK board=UPER/LITT/TNSR/NMWA seed=2030-01-31 score=0 longest=- count=0
		> ROLL seed=1 dice=classic
		OK board=WASK/GAEM/UTSB/TTHB seed=1 score=2 longest=SAT count=2
		> ROLL seed=1 rules=big
		OK board=XNOSR/SENTP/OHTAO/RREDI/OCEIE seed=1 score=0 longest=- count=0
		> ROLL seed=1 dice=master
		OK board=XNOTT/SENTP/OHTAO/RREDI/OCEIE seed=1 score=0 longest=- count=0
		> ROLL seed=1 rules=superbig
		OK board=ERRELN/IA[IN]HNI/GAEUOT/SHISEW/BNAEOI/OOSVJH seed=1 score=0 longest=- count=0
		> ROLL seed=1 size=3x4
		OK board=CTGI/ASCS/CIOA seed=1 score=9 longest=ACTS count=9
		> ROLL seed=1 shape=.x./xxx
		OK board=.C./TGI seed=1 score=0 longest=- count=0
		> ROLL seed=1 size=2x3 letters=E12,T9,[TH]2
		OK board=EET/EET seed=1 score=0 longest=- count=0
		> ROLL seed=1 dice=AEIOU,ST[TH],RLN,[QU]XZ
		OK board=IX/NS seed=1 score=0 longest=- count=0
		> ROLL seed=1 rules=ruzzle multipliers=2L,3W
		OK board=YAWE/H[A:3W]MI/SVY[B:2L]/[QU]NND seed=1 score=0 longest=- count=0
		> ROLL seed=1 count=3- tries=1000
		OK board=TEAS/PTCJ/HTEI/RFNN seed=1 score=6 longest=SCAT count=6
		> ROLL seed=2 size=3x3 score=8-9 longest=4 tries=1000
		OK board=ATC/ISC/[QU]AU seed=2 score=9 longest=QUITS count=8
	END
}

@test "a seed gives the same reply on every kernel and thread count" {
	local requests=('ROLL seed=s with=quits count=5-' 'ROLL seed=s size=3x3 cover=yes' 'BEST seed=s size=3x3 tries=3000' 'SOLVE paths=yes'
		'ROLL seed=s with=cats,quit,dog once=yes count=5- paths=yes' 'BEST seed=s dice=1987 with=cats,dog tries=3000'
		'ROLL seed=s rules=strands size=3x4 with=cats,dogs,emus' 'ROLL seed=s rules=ruzzle letters=A3,C,T2 multipliers=2W score=20-')
	printf '%s\n' "${requests[@]}" | boggled --stdio --dict words >expected
	same "$(grep -c '^OK' expected)" 8
	same "$(printf '%s\n' "${requests[@]}" | boggled --stdio --dict words --kernel portable --threads 3)" "$(<expected)"
}

@test "an unseeded roll tells its seed, and becomes the board" {
	start
	run ask ROLL BOARD
	local board seed
	read -r _ board seed _ <<<"${lines[0]}"
	same "${lines[1]}" "OK size=4x4 $board"
	same "$(ask "ROLL $seed")" "${lines[0]}"
	[[ $(ask ROLL) != "${lines[0]}" ]]
}

@test "ROLL meets its conditions together" {
	printf 'a\nzzzz\n' >rude
	printf 'sat\n' >mild
	start --dict words --dict rude --dict mild
	run ask 'ROLL seed=1 shape=.xx./xxxx with=cats count=3-4 score=3- longest=4 avoid=mild' 'WORD cats' 'WORD sat'
	like "$output" $'OK board=.+([^/.])./* count=[34]\nOK word=CATS found=yes *\nOK word=SAT found=no *'
	like "$(ask 'ROLL seed=1 size=2x3 cover=yes' CELLS)" '*OK unused=0'
	like "$(ask 'ROLL seed=1 dice=superbig longest=5')" 'OK * longest=QUITS *'
	like "$(ask 'ROLL seed=1 dice=a,b,c,d avoid=rude tries=500')" 'ERR unsatisfied no board met avoid=rude (the nearest had 1 of its words), in 500 tries;*'
	same "$(ask 'ROLL with=cats avoid=rude')" 'ERR unsatisfied with=CATS has A in it, which avoid= forbids; leave one out'
}

@test "what cannot be met is refused, with the nearest value" {
	start
	converse <<-'END'
		> ROLL seed=1 size=2x2 count=10- tries=5000
		ERR unsatisfied no board met count=10- (the nearest was 9), in 5000 tries; ask for less, or raise tries=
		> ROLL seed=1 size=1x2 with=cats tries=10
		ERR unsatisfied with=CATS takes 4 cells, but no path on this board has more than 2; give a larger size=
		> ROLL with=suq tries=10
		ERR unsatisfied the dice have no faces to spell with=SUQ...
		> ROLL longest=9 tries=10
		ERR unsatisfied no board met longest=9 (the nearest was ...
		> ROLL with=zebra
		ERR unsatisfied with=ZEBRA is not in the dictionary...
		> ROLL count=9-3
		ERR usage count must be a range...
		> ROLL dice=big size=4x4
		ERR usage there are 25 dice, but the board has 16 cells; change one
		> ROLL dice=big letters=A,B
		ERR usage dice= and letters= both say what the board is; give one
		> ROLL seed=a/b
		ERR usage seed must be...
		> ROLL size=257x1
		ERR limit...
		> ROLL dict=empty size=3x3
		ERR dict the dictionary has no words...
	END
}

@test "other languages draw their own letters" {
	printf 'кот\nток\n' >russian
	start --dict russian
	like "$(ask 'ROLL seed=1')" 'OK board=+([КОТ/]) *'
}

@test "BEST finds the best small board, and says why it stopped" {
	start
	run ask 'BEST size=2x2 seed=1 target=9' SCORE
	like "$output" '\* * tries=1*OK board=* seed=1 score=9 longest=ACTS count=9 tries=* stopped=target*OK score=9 *'
	grep -o '^\* .* score=[0-9]*' <<<"$output" | cut -d = -f 2 | sort -cnu
	like "$(ask 'BEST from=ca./ts. goal=count tries=50')" '\* CA./TS. score=9 count=9 tries=1*OK board=CA./TS. * tries=50 stopped=tries'
	like "$(ask 'BEST time=0.2 moves=4')" '*OK board=* stopped=time'
}

@test "BEST limit= ends with the best boards, each once however it is turned" {
	start
	# Three ways to lay these letters in a square are not alike, and there are 55 squares in all.
	local request='BEST size=2x2 letters=C,A,T,S seed=1 tries=5000'
	run ask "$request limit=4"
	same "$(grep '^\*' <<<"$output" | tail -n 4 | cut -d ' ' -f 3 | xargs)" 'score=2 score=9 score=9 score=9'
	same "$(tail -n 2 <<<"$output" | grep -oE '[A-Z]{2}/[A-Z]{2}' | uniq | wc -l | xargs)" 1
	ask "$request limit=1000" | grep '^\*' >all
	same "$(wc -l <all | xargs)" 55
	cut -d ' ' -f 3 all | cut -d = -f 2 | sort -cn
	same "$(ask "$request limit=1")" "$(ask "$request")"
	same "$(bogglec best size=2x2 letters=C,A,T,S seed=1 tries=5000 limit=4 | bogglec score | cut -d ' ' -f 1 | xargs)" '9 9 9 2'
	like "$(ask 'BEST limit=0' 'BEST limit=1001')" $'ERR usage limit *\nERR usage limit *1000*'
}

@test "CELLS counts every path of a word, and skips holes" {
	start
	converse <<-'END'
		> CELLS dog/d.g/zzz
		* 0 tile=D starts=1 uses=1
		* 1 tile=O starts=0 uses=1
		* 2 tile=G starts=0 uses=1
		* 3 tile=D starts=1 uses=1
		* 5 tile=G starts=0 uses=1
		* 6 tile=Z starts=0 uses=0
		* 7 tile=Z starts=0 uses=0
		* 8 tile=Z starts=0 uses=0
		OK unused=3
	END
}

@test "TALLY referees a round under each rule" {
	start
	converse <<-'END'
		> BOARD cats
		OK...
		> TALLY Ann:cat,cats,CAT,d0g,min=1 bob:cat,at,stac zoë:
		* Ann score=1 accepted=2 unique=1 rejected=3
		* bob score=0 accepted=1 unique=0 rejected=2
		* zoë score=0 accepted=0 unique=0 rejected=0
		OK missed=7
		> TALLY ann:cat,cats bob:cat shared=keep
		* ann score=2 accepted=2 unique=1 rejected=0
		* bob score=1 accepted=1 unique=0 rejected=0
		OK missed=7
		> TALLY ann:cat,cats,cat,,dog bob:cat,stac shared=double words=yes
		* ann word=CAT points=1 status=shared
		* ann word=CATS points=2 status=unique
		* ann word=CAT points=0 status=repeat
		* ann word=- points=0 status=not-letters
		* ann word=DOG points=0 status=not-on-board
		* bob word=CAT points=1 status=shared
		* bob word=STAC points=0 status=not-in-dict
		OK missed=7
		> TALLY [bob]:cat,cat bob|away:cat,act jo.smith/👩‍🚀:act,cat shared=first words=yes
		* [bob] word=CAT points=1 status=unique
		* [bob] word=CAT points=0 status=repeat
		* bob|away word=CAT points=0 status=shared
		* bob|away word=ACT points=1 status=unique
		* jo.smith/👩‍🚀 word=ACT points=0 status=shared
		* jo.smith/👩‍🚀 word=CAT points=0 status=shared
		OK missed=7
		> TALLY a,b:cat
		ERR usage "a,b:cat" is not a player...
		> TALLY [a]=b:cat
		ERR usage "[a]=b:cat" is not a player...
		> TALLY ann:cat ann:act
		ERR usage two players are named "ann"...
		> TALLY cat,cats
		ERR usage "cat,cats" is not a player...
	END
	like "$(ask $'TALLY board=cats a\u202Eb:cat' $'TALLY board=cats a\u00A0b:cat')" $'ERR usage *is not a player*\nERR usage *is not a player*'
	echo cat >ann.txt
	same "$(bogglec tally cats shared=first -- times=ann.txt bob:cat,act)" $'times 1 1 1 0\nbob 1 2 1 0'
	same "$(bogglec tally cats times=3 ann.txt)" 'ann 3 1 1 0'
	like "$(ask "TALLY board=cats words=yes ann:$(repeat 300 a)")" '* status=too-long*OK missed=9'
}
