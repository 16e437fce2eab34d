# How words fold: by their language, and by a list's own options.
load helpers

@test "each language folds by its own table" {
	start --dict empty
	folds() { same "$(ask "DICT empty lang=$1" "LOOKUP $2" | sed -n 's/^OK word=\(.*\) .*/\1/p')" "$3"; }
	folds fr cœurÆĳçÉñø COEURAEIJCENO
	folds es añóü AÑOU
	folds de straßeÄöüé STRASSEAEOEUEE
	folds tr iıçğöşüâ İIÇĞÖŞÜA
	folds el λόγος ΛΟΓΟΣ
	folds he שָׁלוֹם שלומ
	folds pl żółć ŻÓŁĆ
	folds none $'i\xcc\x87' İ
	folds ru ёй ЁЙ
	folds ja がー がー
	folds ko $'\xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab' 한
	like "$(ask 'DICT empty lang=xx')" 'ERR usage lang must be a two-letter code * not "xx"'
}

@test "accents= overrides the language, and Debian's names say it" {
	printf 'été\naño\n' | tee french spanish.txt >mine
	holds french ete ano
	holds spanish.txt ete año
	holds french,accents=keep été año
	holds mine,lang=pl,accents=strip ete ano
	fails 1 '*mine: 100% of its entries have letters outside A to Z*add lang=*' boggled --check --dict mine
	{ many_words 19; echo café; } >short
	like "$(digest short)" '?*'
	printf '%s\n' col·legi te·la >catalan
	holds catalan collegi
	cp mine dansk
	holds dansk été año
}

@test "boards and words fold as the list does" {
	printf 'Straße\nBär\n' >ngerman
	printf '한국어\n국어\n' >korean
	start --dict ngerman --dict korean
	converse <<-'END'
		> SOLVE stra/bäeß
		* STRASSE points=5
		* BAER points=1
		OK score=6 longest=STRASSE count=2
		> WORD board=한국/?말 dict=korean 한국어
		OK word=한국어 found=yes points=1 path=0,1,2
	END
}

@test "any two-letter code is a language, and keeps every letter" {
	start --dict empty
	local code
	for code in ca hr fa aa zu; do same "$(ask "DICT empty lang=$code" 'LOOKUP àč' | xargs)" "OK dict=empty words=0 lang=$code OK word=ÀČ found=no"; done
}

@test "fold= folds lists, boards and words alike, after the language" {
	printf '%s\n' ёж йод подъезд >ru
	holds ru,lang=ru,fold=Ё:Е+Ъ: еж йод подезд
	printf '# kana\nが か\nょ:よ\nー:\n' >pairs
	printf '%s\n' がっこー きょう >ja
	holds ja,lang=ja,fold=pairs かっこ きよう
	printf '%s\n' jaw >latin
	start --dict ru,lang=ru,fold=ё:е --dict latin,fold=J:I+W:VV
	converse <<-'END'
		> WORD board=ёж/ли min=2 Ёж
		OK word=ЕЖ found=yes points=0 path=0,1
		> DICT latin
		OK dict=latin words=1 lang=en
		> BOARD jawx
		OK size=2x2 board=IA/[VV]X
		> SOLVE
		* IAVV points=1
		OK score=1 longest=IAVV count=1
	END
}

@test "pairs that cannot mean what they say are refused" {
	fails 1 '*"B" is on both sides of the pairs*' boggled --check --dict words,fold=a:b+b:c
	fails 1 '*"A" is folded in two ways*' boggled --check --dict words,fold=a:b+a:c
	fails 1 '*"ñ:ny": lang=en has changed that letter already; add accents=keep' boggled --check --dict words,fold=ñ:ny
	fails 1 '*"ch:c": only one letter*' boggled --check --dict words,fold=ch:c
	fails 1 '*"a:1" is not a pair*' boggled --check --dict words,fold=a:1
	fails 1 '*pairs: No such file*' boggled --check --dict words,fold=pairs
	: >pairs
	fails 1 '*pairs: it has no pair*' boggled --check --dict words,fold=pairs
}

@test "join=yes closes up phrases, in the list and in players' words" {
	printf '%s\n' 'ice cream' x-ray "м'ята" $'می\u200cروم' 'out of the blue' -ing r2d2 >list
	holds list,lang=none,join=yes icecream xray мята میروم outoftheblue
	start --dict list,lang=none,join=yes --dict words
	same "$(bogglec word XR/AY 'x ray' X-ray "x’ray" | uniq -c | xargs)" '3 XRAY YES 1'
	printf 'x ray\nray\n' >ann
	same "$(bogglec tally XR/AY ann)" 'ann 1 1 1 1'
	like "$(ask 'BOARD [X-R]A/Y.')" 'ERR board *'
	run -1 bogglec -d words word CA/TS 'c at' c-at
	same "$(uniq -c <<<"$output" | xargs)" '2 - NO not-letters'
}

@test "under the new codes a vowel sign is a tile, so rolled boards have words" {
	printf '%s\n' किताब काम कितना नाम बात ताकि >hindi
	start --dict hi=hindi,lang=hi --dict none=hindi,lang=none
	words_rolled() { bogglec -d "$1" roll -n 50 seed=1 size=4x4 | bogglec -d "$1" score | awk '{ sum += $3 } END { print sum }'; }
	(($(words_rolled hi) > 50))
	same "$(words_rolled none)" 0
	same "$(ask 'WORD board=क[ा]/मन काम')" 'OK word=काम found=yes points=1 path=0,1,2'
	like "$(ask 'WORD board=क[ा]/मन dict=none काम')" 'ERR board *'
}
