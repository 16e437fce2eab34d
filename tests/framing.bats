# Lines in, lines out, and the ends of a connection.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

# Each PING returns 100 KB.
big_pings() {
	lines "$1" "PING $(repeat 100000 x)"
}

@test "CRLF, tabs, a BOM, comments, blank lines and a last line without a newline" {
	start
	same "$(printf '\xef\xbb\xbfping a\r\n\n \t\r\n# note\n\tPiNg\t b \nPING c' | over_unix)" $'OK token=a\nOK token=b\nOK token=c'
}

@test "a request may arrive a byte at a time" {
	start
	same "$(printf 'SCORE cats\nPING\n' | socat -b 1 -t 30 - "TCP:$tcp,nodelay")" $'OK score=9 longest=ACTS count=9\nOK'
}

@test "replies keep their order, whether a loop or a worker made them" {
	start
	local large
	large="SCORE $(repeat 16384 cats)"
	run over_tcp < <(for i in {1..10}; do printf "PING $i.%d\n" {1..500}; echo "$large"; done)
	same "$output" "$(for i in {1..10}; do printf "OK token=$i.%d\n" {1..500}; echo 'OK score=3 longest=CATS count=3'; done)"
}

@test "20 MB of replies arrive whole after a half-close" {
	start
	same "$(big_pings 200 | over_unix | wc -c)" 20002000
	same "$(big_pings 200 | over_tcp | wc -c)" 20002000
}

@test "and after a QUIT with unread input behind it" {
	start
	{ big_pings 200; echo QUIT; big_pings 30; } >requests
	same "$(over_unix <requests | wc -c)" 20002003
	same "$(over_tcp <requests | wc -c)" 20002003
}

@test "a comment gets no reply, however long it is" {
	start
	same "$(ask "#$(repeat 5000000 x)" 'PING one' "  # $(repeat 1048577 x)" 'PING two')" $'OK token=one\nOK token=two'
}

@test "a line may have 1 MiB; a longer one gets one error, and the connection goes on" {
	start
	local pad
	pad=$(repeat $((1048576 - 4)) ' ')
	like "$(ask "PING$pad" "PING$pad"$'\r' "PING $pad" "PING $(repeat 5000000 x)" 'PING end')" \
		$'OK\nOK\nERR limit the line is longer than 1 MiB; send less in each request\nERR limit+([^\n])\nOK token=end'
}

@test "a client that does not read is not served further, and loses nothing" {
	start
	open_tcp
	background big_pings 600 >&"$fd"
	local before=-1
	# It has stalled once two looks agree.
	while [[ $before != "$(counter requests.ping)" || $before == 0 ]]; do before=$(counter requests.ping); done
	((before < 600 && $(counter memory.connections) < 1000000))
	same "$(head -c 60006000 <&"$fd" | wc -l)" 600
}

@test "NULs, bad UTF-8 and escape sequences get an error, and are never echoed or logged raw" {
	start
	printf 'PING a\0b\nPING \xff\nPING \033[2J\nWORD \xc2\x9b\n\033]0;x\a\nPING \xed\xa0\x80\nPING a\rb\nSCORE \xe2\x80\xae\n' | over_unix >replies
	same "$(cut -d ' ' -f 1,2 replies | uniq -c | xargs)" '7 ERR usage 1 ERR board'
	like "$(<replies)" '*"\\x00", is a control character*"\\xFF", is not UTF-8*"\\u202E" is not a letter*'
	run -1 env LC_ALL=C grep '[^ -~]' replies "$log"
}

@test "echoed input is shortened" {
	start
	(($(ask "$(repeat 100000 é)" | wc -c) < 150))
}

@test "a line that looks like HTTP closes the connection, and nothing after it runs" {
	start
	same "$(printf 'POST / HTTP/1.1\r\nHost: x\r\n\r\nPING\n' | over_tcp)" \
		'ERR usage this is not an HTTP server; connect with bogglec or netcat'
	like "$(printf 'POST /%s HTTP/1.1\r\nhost: x\r\n\r\nPING\n' "$(repeat 2000000 a)" | over_tcp)" $'ERR limit *\nERR usage this is not an HTTP*netcat'
	same "$(counter requests.ping)" 0
}

@test "--stdio serves pipes and files alike" {
	printf 'SCORE cats\nPING' >requests
	boggled --stdio --dict words <requests >replies
	same "$(<replies)" $'OK score=9 longest=ACTS count=9\nOK'
	same "$(big_pings 50 | boggled --stdio --dict empty | wc -c)" 5000500
	silent boggled --stdio --dict empty </dev/null
	needs_file /dev/full
	run -1 sh -c 'echo PING | boggled --stdio --dict empty >/dev/full'
	like "$output" '*cannot write to standard output*'
}

@test "QUIT ends --stdio, though its input is still open" {
	mkfifo input
	exec {fd}<>input
	echo QUIT >&"$fd"
	same "$(boggled --stdio --dict empty <input)" OK
}
