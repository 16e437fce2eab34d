# The counters, and the log of slow requests. It also runs under ThreadSanitizer.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

@test "STATS counts requests by verb and errors by code" {
	start
	ask PING PING 'SCORE cat' nonsense
	same "$(bogglec stats | grep -E '^(clients|connections|requests|requests.ping|errors|errors.board|errors.command) ' | xargs)" \
		'clients 1 connections 2 requests 3 requests.ping 2 errors 2 errors.command 1 errors.board 1'
	(($(counter memory) > 100000))
}

@test "the latency figures count each request once, and a slow one in no bucket below its time" {
	start
	{ lines 1000 'SCORE cats'; printf '%s\n' '' nonsense "$ENDLESS time=0.2" RELOAD STATS; } | over_unix >replies
	sed -n 's/^\* latency\.\([^ ]*\) value=/\1 /p' replies >latency
	same "$(cut -d ' ' -f 1 latency | xargs)" 'le_0.0001 le_0.001 le_0.01 le_0.1 le_1 le_10 count microseconds'
	head -n 7 latency | sort -c -s -n -k 2
	same "$(grep -E '^\* (requests|latency.count) ' replies | cut -d = -f 2 | xargs)" '1002 1002'
	awk '$1 == "le_0.1" && ($2 > 1001 || $2 < 900) || $1 == "microseconds" && $2 < 200000 { exit 1 }' latency
}

@test "a time-out is logged, and a request slower than --log-slow, each with its peer" {
	local process='pid *, '
	has_linux_extras || process=
	start --log-slow 0.3
	open_tcp
	like "$(tell "$ENDLESS time=0.05")" 'ERR timeout *'
	ask 'best time=0.4' >/dev/null
	eventually grep -q ^slow "$log"
	like "$(grep -E '^(slow|timeout)' "$log")" "timeout: WORD gave up after *.* s, from 127.0.0.1:*: \"$ENDLESS time=0.05\"
slow: BEST took *.* s, from ${process}uid $EUID: \"best time=0.4\""
}

@test "a logged request is short, and holds no control character" {
	start --log-slow 0.000000001
	ask "PING "$'\e[2J\xe2\x80\xae\xff'"$(repeat 5000 x)" >/dev/null
	eventually grep -q ^slow "$log"
	like "$(grep ^slow "$log")" 'slow: PING took * "PING \\x1B\[2J\\u202E\\xFFxxx*x..."'
	(($(grep ^slow "$log" | wc -c) < 300))
}

@test "the log of slow requests is rate-limited, and says how many it left out" {
	start --log-slow 0.000000001
	lines 5000 PING | over_unix >/dev/null
	eventually grep -q 'warning: dropped [0-9]* log lines, as there were too many' "$log"
	stop
	(($(grep -c ^slow "$log") < 500))
	same "$(awk '/^slow/ { all++ } /dropped/ { all += $4 } END { print all }' "$log")" 5000
}

@test "--log-slow 0 logs neither, and a private daemon has that" {
	start --log-slow 0
	like "$(ask "$ENDLESS time=0.05")" 'ERR timeout *'
	stop
	run -1 grep -E '^(slow|timeout)' "$log"
	needs_no_daemon
	run -2 --separate-stderr bogglec -d ./words word time=0.05 "$HALF/....../$HALF" "${ENDLESS##* }"
	like "${#stderr_lines[@]} $stderr" '1 bogglec: *no answer within *'
}

@test "stats --prometheus has every counter of STATS" {
	start
	ask PING PING 'SCORE cat' >/dev/null
	bogglec stats --prometheus >metrics
	grep -Fx -e 'boggled_requests_total{verb="ping"} 2' -e 'boggled_errors_total{code="board"} 1' -e 'boggled_clients 1' \
		-e 'boggled_request_duration_seconds_bucket{le="+Inf"} 3' -e 'boggled_request_duration_seconds_count 3' \
		-e '# TYPE boggled_request_duration_seconds histogram' metrics >found
	same "$(wc -l <found)" 6
	# The totals of requests and errors are left out, and latency.count is there twice.
	same "$(grep -vc '^#' metrics)" $(($(bogglec stats | wc -l) - 2 + 1))
	fails 2 '*dicts takes no --prometheus*' bogglec dicts --prometheus
	run -2 bogglec --json stats --prometheus
}

@test "and promtool finds no fault in it" {
	needs promtool
	start
	ask PING >/dev/null
	bogglec stats --prometheus >text
	silent promtool check metrics <text
}
