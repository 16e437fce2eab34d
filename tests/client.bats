# bogglec in scripts.
# shellcheck disable=SC2154 # bats sets $stderr
load helpers

# A server that answers each connection with the output of a shell command.
mock() {
	echo "$1" >script
	background socat UNIX-LISTEN:socket,fork 'EXEC:sh script' 2>/dev/null
	eventually test -S socket
}

@test "each command prints plain columns" {
	start
	same "$(bogglec solve cats limit=2)" $'ACTS 1\nCAST 1'
	same "$(bogglec solve c a / t s limit=1 paths=yes)" 'ACTS 1 1,0,2,3'
	same "$(bogglec -c "$tcp" -r big score cats) $(bogglec score zzzz)" '4 ACTS 4 0 - 0'
	same "$(bogglec score min=3 -r big board=cats)" '9 ACTS 9'
	same "$(bogglec cells dog/)" $'0 D 1 1\n1 O 0 1\n2 G 0 1'
	like "$(bogglec dicts)" $'words 15 en 0 *\nempty 0 en 0 *'
	same "$(bogglec ping) $(bogglec ping hello) $(bogglec -d empty score cats)" 'OK hello 0 - 0'
	same "$(bogglec score "$(bogglec best size=2x2 target=9)")" '9 ACTS 9'
}

@test "word and lookup exit 1 after a no, and 2 after an error" {
	start
	run -0 bogglec word cats cat CATS
	same "$output" $'CAT YES 1\nCATS YES 1'
	run -1 bogglec word min=4 cats < <(printf 'cats\r\n cat \n\ndogs')
	same "$output" $'CATS YES 1\nCAT NO too-short\n- NO not-letters\nDOGS NO not-on-board'
	run -1 bogglec lookup cat zebra c4t
	same "$output" $'CAT YES\nZEBRA NO\n- NO'
	fails 2 'bogglec: there is no word*' bogglec word cats </dev/null
	fails 2 'bogglec: row 2 has 1 cell*' bogglec word ca/t cat
	fails 2 'bogglec: min must be*' bogglec word min=x cats cat
}

@test "a player's word stays text" {
	start
	local word
	for word in $'cat\nQUIT' 'cat dog' min=1 --json -- '' HTTP/1.1 $'\xff' $'\033[2J' '#' -f; do
		run -1 bogglec word cats "$word" cat
		same "$output" $'- NO not-letters\nCAT YES 1'
	done
	run -1 bogglec word cats < <(repeat 3000000 a; printf '\ncat\n')
	same "$output" $'- NO too-long\nCAT YES 1'
	fails 2 '*must be UTF-8 without spaces or control characters' bogglec score cats $'min=3\nQUIT'
	same "$(counter requests.quit)" 0
}

@test "a bad board keeps its place in a stream, and is named" {
	start
	run -2 --separate-stderr bogglec score < <(printf 'cats\r\n\nca/t\nHTTP/1.1\nmin=1\n%s\n\0\nquits' "$(repeat 2000000 a)")
	same "$output" $'9 ACTS 9\n- - -\n- - -\n- - -\n- - -\n- - -\n- - -\n3 QUITS 2'
	like "$stderr" '*line 2: *blank*line 3: "ca/t": row 2 has 1 cell*line 7: *'
	fails 2 'bogglec: SCORE has no option "sort"*' bogglec score sort=alpha <words
}

@test "a long stream keeps its order over several connections" {
	start --threads 3
	lines 40000 'cats\ndogs\nzzzz' >boards
	lines 40000 '9 ACTS 9\n1 DOG 1\n0 - 0' >expected
	bogglec score <boards | cmp - expected
	same "$(counter connections)" $((3 + 1))
	bogglec -c "$tcp" score -j 7 <boards | cmp - expected
	same "$(counter connections)" $((4 + 7 + 1))
	head -n 2 boards | bogglec score | cmp - <(head -n 2 expected)
	same "$(counter connections)" $((12 + 1 + 1))
	bogglec -d ./words score <boards | cmp - expected
	bogglec -d ./words score -j 5 <boards | cmp - expected
}

@test "every connection of a stream has its words and rules, and one that is refused is done without" {
	echo cats >other
	start --threads 4 --max-clients 3 --dict words --dict other
	same "$(lines 100000 cats | bogglec -d other score points=7 | uniq -c | xargs)" '100000 7 CATS 1'
	eventually counter_is clients 1
	(($(counter connections) > 4))
	bogglec roll -n 3000 seed=a count=1- letters=C,A,T,S size=2x2 >together
	printf 'ROLL seed=a.%d count=1- letters=C,A,T,S size=2x2\n' {1..3000} | over_unix | sed 's/OK board=//; s/ .*//' | cmp - together
}

@test "the daemon serves the sockets that it inherits" {
	needs python3
	python3 - <<-'END'
		import socket, subprocess
		ours, theirs = socket.socketpair()
		flags = ["--stdio", "--quiet", "--dict=words", "--threads=2", f"--client={theirs.fileno()}"]
		daemon = subprocess.Popen(["boggled", *flags], stdin=subprocess.PIPE, pass_fds=[theirs.fileno()])
		ours.sendall(b"VERSION\n")
		assert ours.makefile().readline().endswith(" threads=2\n")
		daemon.stdin.close()
		assert daemon.wait() == 0
	END
}

@test "as a coprocess it answers each line at once" {
	start
	local reply board
	mkfifo in out
	background sh -c 'exec bogglec score -j 2 <in >out'
	exec {to}>in {from}<out
	for board in cats dogs cats; do
		echo "$board" >&"$to"
		read -r -t 30 -u "$from" reply
		same "$reply" "$(bogglec score "$board")"
	done
}

@test "it is quiet under head, and a failed write is an error" {
	start
	same "$({ lines 200000 cats 2>/dev/null | bogglec score | head -n 1; } 2>&1)" '9 ACTS 9'
	fails 2 'bogglec: cannot write the results*' sh -c 'bogglec score cats >&-'
	needs_file /dev/full
	fails 2 'bogglec: cannot write the results: No space left on device' sh -c 'bogglec solve cats >/dev/full'
}

@test "send prints raw replies, and exits 2 after an ERR" {
	start
	same "$(bogglec send SOLVE cats limit=1)" $'* ACTS points=1\nOK score=9 longest=ACTS count=9'
	run -0 bogglec send < <(printf '# note\n\nPING a\nquit --\nPING b\n')
	same "$output" $'OK token=a\nOK'
	run -2 bogglec send < <(printf 'nonsense\nPING')
	like "$output" $'ERR command *\nOK'
}

@test "roll -n numbers its seeds" {
	start
	same "$(bogglec roll -n 2 seed=s)" "$(bogglec roll seed=s.1; bogglec roll seed=s.2)"
	same "$(bogglec roll -n 50 | sort -u | wc -l)" 50
	fails 2 'bogglec: no board met count=99-*' bogglec roll count=99- tries=5
}

@test "tally takes a file for each player, whatever they typed" {
	start
	printf 'cat\r\ncats\r\n\r\nact,sat\r\nbob:cat\r\nwords=yes\r\n' >ann.txt
	printf 'cat\n\1\033\nHTTP/1.1\n' >other
	: >cy.txt
	same "$(bogglec tally cats ann.txt bob=other ./cy.txt di:sat,sac)" $'ann 2 4 2 2\nbob 0 1 0 2\ncy 0 0 0 0\ndi 1 2 1 0'
	like "$(bogglec tally cats ann.txt words=yes)" $'ann CAT 1 unique\n*ann - 0 not-letters'
	fails 2 'bogglec: nope.txt: No such file*' bogglec tally cats nope.txt
	fails 2 '*there is no file cat,cats; for words, write NAME:WORD,WORD' bogglec tally cats ann=cat,cats
}

@test "--json has one object a request, and each key one type" {
	needs jq
	start
	is() { bogglec --json "${@:2}" | jq -es "$1" >/dev/null; }
	is '. == [{score: 9, longest: "ACTS", count: 9, words: [{word: "ACTS", points: 1, path: [1, 0, 2, 3]}]}]' solve cats limit=1 paths=yes
	is '.[0].words == []' solve zzzz
	is 'map(.found) == [true, false, false] and .[0].path == [0, 1, 2]' word cats cat dog $'"\\\xff'
	is 'map(.score // .error) == [9, "board", "usage"]' score < <(printf 'cats\n"\\\n\xff\n')
	is '.[0].seed == "123"' roll seed=123
	is '.[0] | .stopped == "tries" and .boards[0].tries == 1' best tries=5
	is '.[0].cells[0] == {cell: 0, tile: "D", starts: 1, uses: 1}' cells dog/
	is '.[0] | .players[0].name == "7" and .missed == 8' tally cats 7:cat
	is '.[0].found' lookup cat
	is '.[0].dicts[0].words == 15' dicts
	is '.[0].stats[1] == {name: "clients", value: 1}' stats
	is '. == [{token: "1"}]' ping 1
	is '. == [{count: 2}]' reload
	is '.[0].min == 3 and .[1].lines[0].text != "" and .[2].error == "command"' send < <(printf 'RULES\nHELP\nx\n')
	is '.[0].count == 1' judge boj9202 < <(printf '1\nCAT\n1\nCATS\nXXXX\nXXXX\nXXXX\n')
	is '.[0].error == "connection"' -c $'./no"\xff' ping
}

@test "a daemon that is down or hung gives one line and status 2" {
	fails 2 "bogglec: cannot connect to $folder/socket: No such file or directory*" bogglec score cats
	start
	kill -STOP "$pid"
	fails 2 'bogglec: the daemon at * has not answered for 0.2 s*' bogglec --timeout 0.2 solve cats
}

@test "one that is gone in mid-reply never gives a short list" {
	mock 'read -r _; echo "OK size=2x2 board=CA/TS"; read -r _; echo "* ACTS points=1"'
	fails 2 'bogglec: the daemon at * closed the connection before it had answered' bogglec solve cats
}

@test "a stranger is not believed" {
	mock 'read -r _; printf "220 \033[2Jmail\n"'
	fails 2 '*does not speak the protocol: it said "220 \\x1B\[2Jmail"' bogglec ping
}

@test "fields that a later daemon adds are passed over" {
	mock 'read -r _; echo "OK score=1 longest=CAT count=1 fresh=yes"'
	same "$(echo cats | bogglec score)" '1 CAT 1'
}

@test "-d FILE runs a private daemon, but never for a health check" {
	run -0 --separate-stderr bogglec -d ./words word cats cat
	same "$output$stderr" 'CAT YES 1'
	fails 2 'boggled: nope.txt: No such file or directory' bogglec -d nope.txt score cats
	fails 2 '*names a file, which only a private daemon can read*' bogglec -c ./socket -d ./words score cats
	fails 2 'bogglec: ping needs a running daemon*' bogglec -d ./words ping
}

@test "with no daemon it finds boggled beside itself, in ../sbin, or on PATH" {
	needs_no_daemon
	fails 2 'bogglec: stats needs a running daemon*' bogglec stats
	mkdir bin sbin
	cp "$BUILD/bogglec" bin
	fails 2 'bogglec: cannot run boggled*' env PATH=/nowhere bin/bogglec -d empty score cats
	same "$(bin/bogglec -d empty score cats)" '0 - 0'
	cp "$BUILD/boggled" sbin
	same "$(env PATH=/nowhere bin/bogglec -d empty score cats)" '0 - 0'
}

# helpers_work BOGGLEC: each helper runs, and finds a daemon to start, with no help from PATH.
helpers_work() {
	local client=(env PATH=/nowhere "$1" -d ./words)
	same "$("${client[@]}" play ca/ts <<<cats)" $'CATS YES 1\n1 1 9'
	like "$("${client[@]}" draw ca/ts --svg)" '<?xml*</svg>'
	like "$("${client[@]}" wordsearch cat dog)" $'*\n\ncat\ndog'
}

@test "the helpers run from the build tree, also through a link" {
	helpers_work "$BUILD/bogglec"
	ln -s "$BUILD/bogglec" link
	helpers_work ./link
}

@test "the helpers run from an installed tree that has been moved" {
	needs "${MAKE:-make}"
	env -u MAKEFLAGS "${MAKE:-make}" -s -C "$BUILD" install-{bin,sbin,pkglibexec}PROGRAMS DESTDIR="$folder/staged"
	mv staged 'moved tree'
	helpers_work "$(find 'moved tree' -name bogglec)"
}

@test "a helper that is missing or cannot be run is a clear error, and help needs none" {
	mkdir bin
	cp "$BUILD/bogglec" bin
	! bin/bogglec -d empty draw ca/ts &>/dev/null || skip "this machine has the helpers installed"
	fails 2 'bogglec: cannot run bogglec-play: No such file or directory; install it in /*/boggled, or beside bogglec' bin/bogglec play
	fails 2 'bogglec: cannot run bogglec-print: No such file*' bin/bogglec wordsearch cat
	run -2 --separate-stderr bin/bogglec draw ca/ts --json
	like "$output" '{"error":"helper","message":"cannot run bogglec-print: *"}'
	touch bin/bogglec-print
	fails 2 'bogglec: cannot run bogglec-print: Permission denied*' bin/bogglec draw ca/ts
	like "$(bin/bogglec play --help)" 'usage: bogglec play *'
}

@test "only bogglec-play links ncurses, and no client program uses dlopen" {
	needs readelf
	[[ $OSTYPE != darwin* ]] || skip "programs are not ELF here"
	local program
	for program in bogglec bogglec-print; do
		run -0 readelf -d "$BUILD/$program"
		[[ $output == *libc.@(so|musl)* && $output != *@(curses|tinfo)* ]]
	done
	[[ ${WITH_NCURSES:-yes} != yes ]] || like "$(readelf -d "$BUILD/bogglec-play")" '*libncursesw*'
	! is_sanitized || skip "a sanitizer has a dlopen of its own"
	run -0 readelf -W --dyn-syms "$BUILD"/bogglec{,-play,-print}
	[[ $output == *execv* && $output != *dlopen* ]]
}

@test "mistakes on the command line" {
	fails 2 'bogglec: unknown command "slove"; did you mean solve?' bogglec slove
	fails 2 'bogglec: name a command*' bogglec
	fails 2 'bogglec: unknown flag "--jsno"*' bogglec --jsno ping
	fails 2 'bogglec: solve needs a board*' bogglec solve </dev/null
	fails 2 'bogglec: there are two boards*' bogglec solve cats -f words
	fails 2 'bogglec: solve takes no -j*' bogglec solve -j 2 cats
	fails 2 'bogglec: -j must be a number*' bogglec score -j 0
}

@test "the judges' formats, with CRLF and stray blank lines" {
	start
	same "$(printf '1\r\n\r\nABXXX\r\nXXXXX\r\nXXXXX\r\nXXXXX\r\nXXXXQ\r\n3\r\nABAB\r\n\r\nAA\r\nXQ\r\n' | bogglec judge algospot)" $'ABAB YES\nAA NO\nXQ YES'
	same "$(printf '4\nQAT\nAT\nTAT\nCAT\n\n2\nQATX\nXXXX\nXXXX\nXXXX\n\nXXXX\nXXXX\nXXXX\nXXXX\n' | bogglec judge boj9202)" $'1 QAT 2\n0 - 0'
	same "$(printf '3\nquit\nit\nqit\n2\nqi\ntx\n1\na\n0\n' | bogglec judge boj11521)" $'it\nquit\n-\n-'
}

@test "a judge leaves out no word that is on one of its boards" {
	many_words 20000 | cut -c 2-4 | sort -u >short
	printf '%s\n' q qu aqu quqa ququ >>short
	start --dict short
	bogglec roll -n 70 seed=1 size=3x3 letters=A,B,E,K,M,O,Q,U,Z | sed 's/\[QU]/Q/g' >boards
	printf '%s\n' Q/ QQ/QQ >>boards
	{
		wc -l <short
		cat short
		awk -F / '{ print length($1); gsub("/", "\n"); print } END { print 0 }' boards
	} | bogglec judge boj11521 >judged
	while read -r board; do
		ask "SOLVE $board min=1 sort=alpha" | awk '{ print $1 == "*" ? tolower($2) : "-" }'
	done <boards >solved
	same "$(<judged)" "$(<solved)"
	grep -q quq judged
}

@test "malformed or cut-off input to a judge gets its line" {
	fails 2 'bogglec: line 3: expected a row of 5 letters, not "ABCD"' bogglec judge algospot < <(printf '1\nABCDE\nABCD\n')
	fails 2 'bogglec: line 3: the input is cut off; expected a word' bogglec judge boj9202 < <(printf '2\nCAT\n')
	fails 2 'bogglec: line 1: expected the number of words*' bogglec judge boj9202 < <(echo many)
	fails 2 'bogglec: line 2: "CAT" is past the end*' bogglec judge algospot < <(printf '0\nCAT\n')
	fails 2 'bogglec: line 5: the input is cut off*' bogglec judge boj11521 < <(printf '1\na\n1\na\n')
}

@test "solve takes a stream of boards, with a blank line after the words of each" {
	start
	printf '%s\n' CA/TS ZZ/ZZ CA/T DO/GS >boards
	run -2 --separate-stderr bogglec solve limit=2 sort=alpha <boards
	same "$(tr '\n' '|' <<<"$output")" 'ACT 1|ACTS 1||||DOG 1|'
	like "$stderr" 'bogglec: line 3: "CA/T": *'
	same "$(bogglec --json solve <boards | jq -r '.count // .error' | xargs)" '9 0 board 1'
	lines 3000 'CA/TS\nDO/GS' >many
	bogglec solve -j 3 paths=yes <many >solved
	same "$(grep -c '^$' solved) $(sort -u solved | wc -l)" '6000 11'
	same "$(tail -n 12 solved)" "$(bogglec solve CA/TS paths=yes; echo; bogglec solve DO/GS paths=yes)"
	fails 2 '*sort*' bogglec solve sort=sideways <boards
	like "$(on_pty 'bogglec solve' </dev/null)" '*solve needs a board*'
}

@test "start= and through= may name any cell of a stream's boards" {
	start
	same "$(echo CA/TS | bogglec score start=3 through=2)" "$(bogglec score CA/TS start=3 through=2)"
	same "$(echo CA/TS | bogglec solve start=3)" "$(bogglec solve CA/TS start=3)"
}
