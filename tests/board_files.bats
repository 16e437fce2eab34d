# Boards, streams and players' words as people save them.
# shellcheck disable=SC2154 # bats sets stderr
load helpers

# reads FORMAT: printf makes the file, which must be the board [QU]IT/SAC.
reads() {
	# shellcheck disable=SC2059
	printf -- "$1" >board
	same "$(bogglec cells -f board | cut -d ' ' -f 2 | xargs) $(bogglec word -f - quits <board)" '[QU] I T S A C QUITS NO not-on-board'
}

refused() {
	# shellcheck disable=SC2059
	printf -- "$1" >board
	fails 2 "bogglec: board: $2" bogglec score -f board
}

@test "rows, Princeton's format and titles" {
	start
	reads 'qit\nsac'
	reads '\xef\xbb\xbfQuIT \r\n\r\nSAC\r\n'
	reads '2 3\nQu I  T  \nS  A  C\n\n'
	reads 'QIT/SAC\n'
	reads '2x3\nqitsac\n'
	reads "Monday's board, no. 3\n\nqit\nsac\n"
	reads '# mine\nMonday\n---\nQIT\nSAC\n'
	reads 'qit # top\nsac\n'
	same "$(printf 'ING,ED,THE\nA,B,C\nD,E,F\n' | bogglec cells -f - | wc -l)" 9
	same "$(bogglec score $'ca\nts')" '9 ACTS 9'
}

@test "spreadsheets, Markdown and JSON" {
	start
	reads 'Qu,I,T\nS,A,C\n'
	reads 'My board;;\r\n;;\r\n"Qu";"I";"T"\r\n"S";"A";"C"\r\n;;\r\n'
	reads '\tqu\ti\tt\t\n\ts\ta\tc\t\n'
	reads '1,2,3\nq,i,t\ns,a,c\n'
	reads '## Today\n\n| Qu | I | T |\n|:--:|---|---|\n| S | A | C |\n'
	reads '|  |  |  |\n|-|-|-|\n|Q|I|T|\n|S|A|C|\n'
	reads '[["Qu", "I", "T"],\n ["S", "A", "C"]]'
	reads '{"name": "mine", "board": ["qit", "sac"]}'
	printf 'c\ta\r\nt\ts\r\n' | with_bom UTF-16LE >board
	same "$(bogglec score -f board)" '9 ACTS 9'
}

# shows FORMAT BOARD
shows() {
	# shellcheck disable=SC2059
	printf -- "$1" >board
	same "$(bogglec cells -f board)" "$(bogglec cells "$2")"
}

@test "a # or a space may be a hole, where the rows line up so" {
	start
	shows '# mine\n#AT#\nLATG\nSI#E\n#ER#\n' .AT./LATG/SI.E/.ER.
	shows '# A T\nC A #\n# S #\n' .AT/CA./.S.
	shows '#,A\nT,S\n' .A/TS
	shows '####\n# one\nPERS\nLATG\nSINE\nTERS\n####\n' PERS/LATG/SINE/TERS
	shows 'Daily puzzle\n\n ÇA  \nDOGSE\nHE NS\n' .ÇA../DOGSE/HE.NS
	shows 'C A  \n  T S\n' CA./.TS
	shows '  CA \n  TS \n' CA/TS
	shows 'C A T \n D O G\n' CAT/DOG
	shows '{"board": ["CA ", "   ", " TS"]}' CA./.../.TS
	shows "grid = [['C', ' '], ['#', 'S'],]" C./.S
	shows 'C\xc2\xa0A\nT\xe3\x80\x80S\n' CA/TS
}

@test "a file that is not Unicode needs --encoding" {
	echo şak >list
	start --dict tr=list,lang=tr
	printf '\xdeA\nKK\n' >board
	printf '\xfeak\n' >ann
	fails 2 'bogglec: board: line 1 is not UTF-8 text; * with --encoding' bogglec tally -f board ann
	same "$(bogglec --encoding WINDOWS-1254 tally -f board ann 2>&1)" 'ann 1 1 1 0'
	run -2 bogglec lookup <ann
	like "$output" '*it is not UTF-8*--encoding*'
	same "$(bogglec --encoding WINDOWS-1254 lookup <ann)" 'ŞAK YES'
	fails 2 '*unknown encoding "klingon"*' bogglec --encoding klingon score -f board
}

@test "no line that could be a row is dropped" {
	start
	refused '#ATS\nPERS\nLATG\nSINE\nTERS\n' 'line 1: this could be a row, or a comment*'
	refused 'Cats\nPERS\nLATG\nSINE\nTERS\n' 'line 1: this could be a row, or a title*'
	refused 'Fun\n---\nQIT\nSAC\n' 'line 1: this could be a row, or a title*'
	refused 'ME,MR\nK,R\nE,M\n' 'line 1: this could be a row, or a title*'
	shows '5x4\nCats\nPERS\nLATG\nSINE\nTERS\n' CATS/PERS/LATG/SINE/TERS
	shows '# Cats\nPERS\nLATG\nSINE\nTERS\n' PERS/LATG/SINE/TERS
}

@test "which files exist never changes what an argument means" {
	start
	same "$(bogglec score cats)" '9 ACTS 9'
	echo DO/GS | tee cats >board.txt
	fails 2 '*cats*-f*' bogglec score cats
	fails 2 '*board.txt*-f*' bogglec score board.txt
	fails 2 '*cats*-f*' bogglec wordsearch cats
	echo cat | tee 3 >ann
	same "$(bogglec tally CA/TS times=3 ann)" 'ann 3 1 1 0'
	same "$(bogglec tally CA/TS -- times=3)" 'times 1 1 1 0'
}

@test "players' words, however they are parted" {
	start
	local form
	for form in 'cat, cats; act' 'cat cats\xc2\xa0act\n' '1. cat\n2) cats\n- act\n' 'cat,1\n"cats",1\nact\t1\n' '["cat", "cats", "act"]'; do
		printf '%b' "$form" >ann
		same "$(bogglec tally CA/TS ann)" 'ann 3 3 3 0'
	done
	printf 'cat cats\nact\n' >ann
	same "$(bogglec tally CA/TS ann)" 'ann 1 1 1 1'
}

@test "streams in UTF-16 and UTF-32, and with any line end" {
	start
	local encoding
	for encoding in UTF-16LE UTF-32LE; do
		same "$(lines 20000 'ÇA/TS\r' | with_bom "$encoding" | bogglec score | uniq -c | xargs)" '20000 9 ACTS 9'
		same "$(printf 'cat\nçats' | with_bom "$encoding" | bogglec word CA/TS | xargs)" 'CAT YES 1 CATS YES 1'
	done
	echo CA/TS | iconv -t UTF-16BE >unmarked
	fails 2 '*standard input is not UTF-8*--encoding' bogglec score <unmarked
	same "$(bogglec --encoding UTF-16BE score <unmarked)" '9 ACTS 9'
	same "$(printf 'C\xc2\xa0A/T\xc2\xa0S\rcats\r' | bogglec score | xargs)" '9 ACTS 9 9 ACTS 9'
	run -2 bogglec score < <(printf '\xff\xfec\0\n\0a')
	like "$output" '*standard input is not UTF-16LE text, or is cut off*'
}

@test "a stream that looks like one board gets a hint" {
	start
	run -0 --separate-stderr bogglec score < <(lines 4 cats)
	like "${#lines[@]} $stderr" '4 bogglec: warning: each line was taken for a board; * -f FILE*'
	run -0 --separate-stderr bogglec score < <(lines 5 cats)
	same "${#lines[@]} $stderr" '5 '
}

@test "what is wrong is named by its line, and a mistyped row is no title" {
	start
	refused 'Title here\n\nPERS\nLATG\nSIN\nTERS\n' 'line 5: row 3 has 3 cells, but row 1 has 4'
	refused 'PER\nLATG\nSINE\nTERS\n' 'line 2: row 2 has 4 cells, but row 1 has 3'
	refused 'PE4S\nLATG\nSINE\nTERS\n' 'line 1: row 1: "4" is not a letter*'
	refused 'Per\nlatg\nsine\nters\n' 'line 2: row 2 has 4 cells*'
	refused 'P ERS\nL A T G\nS I N E\nT E R S\n' 'line 2: row 2 has 4 cells*'
	refused 'PERS LATG\nSINE TERS\n' 'line 1: row 1 has spaces*'
	refused 'ca\nts\n\ndo\ngs\n' 'line 4: a second board seems to begin*'
	refused 'c,a,Remarks\nt,s,none\n' 'line 1: a cell holds a whole word*'
	refused '3 2\nC A\nT S\n' 'line 1: the size says 3x2, but the rows make 2x2*'
	refused 'c,a,t\nd,,g\n' 'line 2: a cell is empty; write . for a hole'
	refused 'A,B,C\nc,a,t\nd,o,g\ne,m,u\n' 'line 1: this could be a row, or the names of the columns*'
	refused '[["c", "a"],\n["t"' 'line 2: the JSON is broken or cut off*'
	refused '\n' 'there is no board in it'
	refused 'ca\n\0\0\0ts' 'line 2 is not UTF-8 text*'
}
