# Boards as people save them.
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
	reads '# mine\nFun\n---\nQIT\nSAC\n'
	reads 'Qit # top\nsac\n'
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
	printf 'c\ta\r\nt\ts\r\n' | iconv -t UTF-16 >board
	same "$(bogglec score -f board)" '9 ACTS 9'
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
	refused 'ca\n\0\0\0ts' 'it is binary*'
}
