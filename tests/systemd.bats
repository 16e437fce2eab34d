# Activation and notices without root, the units, and HAProxy.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

activate() {
	needs systemd-socket-activate
	background_daemon systemd-socket-activate -l "$folder/socket" -E ASAN_OPTIONS -E UBSAN_OPTIONS "$@"
	eventually test -S socket
}

@test "an activated socket serves many clients, and is never removed" {
	activate boggled --dict words
	same "$(ask PING) $(ask PING) $(ask RELOAD)" 'OK OK OK count=2'
	same "$(grep '^listening on' "$log")" "listening on $folder/socket"
	stop
	[[ -S socket ]]
}

@test "it reports readiness, status, life and stopping" {
	[[ ${WITH_SYSTEMD:-} == yes ]] || skip "this build has no libsystemd"
	background socat -u UNIX-RECV:notify OPEN:notices,creat
	eventually test -S notify
	activate -E "NOTIFY_SOCKET=$folder/notify" -E WATCHDOG_USEC=150000 boggled --dict words
	echo fresh >>words
	same "$(ask PING)" OK
	eventually grep -q 'STATUS=Serving 16 words from 1 listREADY=1.*WATCHDOG=1.*WATCHDOG=1' notices
	stop
	eventually grep -q STOPPING=1 notices
}

@test "the units are valid, and their exposure is 0.5 or less" {
	needs systemd-analyze
	sed -E "s|=[^ ]*/(boggle[cd]) |=$BUILD/\1 |; /^Documentation/d" "$BUILD/systemd/boggled.service" >boggled.service
	sed '/^Documentation/d' "$SOURCE/systemd/boggled.socket" >boggled.socket
	systemd-analyze verify --recursive-errors=no ./boggled.service ./boggled.socket
	systemd-analyze security --offline=true --threshold=5 ./boggled.service >/dev/null
}

scores_served() {
	bogglec -c "$1" stats | sed -n 's/^requests.score //p'
}

@test "behind HAProxy both daemons get work, and either can stop" {
	needs haproxy
	launch boggled --listen 0 --dict words
	local one=$tcp first=$pid
	launch boggled --listen 0 --dict words
	sed "s|127.0.0.1:7625|$folder/socket|; s/127.0.0.1:7626/$one/; s/127.0.0.1:7627/$tcp/; s/maxconn 4000/maxconn 100/" \
		"$SOURCE/systemd/haproxy.cfg" >haproxy.cfg
	background haproxy -db -f haproxy.cfg 2>haproxy.log
	eventually bogglec ping
	for _ in 1 2 3 4; do same "$(ask 'SCORE cats')" 'OK score=9 longest=ACTS count=9'; done
	same "$(scores_served "$one") $(scores_served "$tcp")" '2 2'
	stop TERM "$first"
	for _ in 1 2 3 4; do same "$(bogglec score cats)" '9 ACTS 9'; done
	eventually grep -q 'boggled/one is DOWN' haproxy.log
	run -1 grep 'boggled/two is DOWN' haproxy.log
}
