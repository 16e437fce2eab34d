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

@test "a unit's CacheDirectory is its cache" {
	activate -E "CACHE_DIRECTORY=$folder/cache" boggled --dict words
	same "$(ask PING) $(find cache -type f | wc -l)" 'OK 1'
	CACHE_DIRECTORY=$folder/inherited boggled --check --dict words
	[[ ! -e inherited ]]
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
	needs_linux_extras
	needs systemd-analyze
	sed -E "s|=(!?)[^ ]*/(boggle[cd]) |=\1$BUILD/\2 |; /^Documentation/d" "$BUILD/systemd/boggled.service" >boggled.service
	sed '/^Documentation/d' "$SOURCE/systemd/boggled.socket" >boggled.socket
	systemd-analyze verify --recursive-errors=no ./boggled.service ./boggled.socket
	systemd-analyze security --offline=true --threshold=5 ./boggled.service >/dev/null
}

scores_served() {
	bogglec -c "$1" stats | sed -n 's/^requests.score //p'
}

# balance MAXCONN: HAProxy on ./socket, before two daemons of which the first takes 4 clients.
# Sets $one and $first to that one's address and process, and $tcp to the other's address.
balance() {
	needs haproxy
	launch boggled --listen 0 --dict words --max-clients 4
	one=$tcp first=$pid
	launch boggled --listen 0 --dict words
	sed "s|127.0.0.1:7625|$folder/socket|; s/127.0.0.1:7626 maxconn [0-9]*/$one maxconn $1/; s/127.0.0.1:7627/$tcp/; s/maxconn 4000/maxconn 100/" \
		"$SOURCE/systemd/haproxy.cfg" >haproxy.cfg
	background haproxy -db -f haproxy.cfg 2>haproxy.log
	eventually bogglec ping
}

# hold_clients COUNT: connections that stay open. Prints how many of them were served.
hold_clients() {
	"$BUILD/tests/bench/load" idle ./socket "$1" </dev/null
}

@test "behind HAProxy a daemon that is full gets no more clients" {
	balance 2
	same "$(hold_clients 20)" 20
}

@test "which only its maxconn sees to" {
	balance 50
	(($(hold_clients 20) < 20))
}

@test "behind HAProxy both daemons get work, and either can stop" {
	balance 2
	for _ in 1 2 3 4; do same "$(ask 'SCORE cats')" 'OK score=9 longest=ACTS count=9'; done
	same "$(scores_served "$one") $(scores_served "$tcp")" '2 2'
	stop TERM "$first"
	for _ in 1 2 3 4; do same "$(bogglec score cats)" '9 ACTS 9'; done
	eventually grep -q 'boggled/one is DOWN' haproxy.log
	run -1 grep 'boggled/two is DOWN' haproxy.log
}

# The commands of the block in operating.md that begins with that comment.
documented() {
	sed -n "/^# $1/,/^\`/p" "$SOURCE/docs/operating.md" | sed '$d'
}

@test "through HAProxy's TLS, as documented, only a client with a certificate is served" {
	needs haproxy
	needs openssl
	[[ $(openssl version) == 'OpenSSL '[3-9]* ]] || skip "it needs OpenSSL 3"
	# HAProxy cannot be given port 0, so it takes one that a daemon has just had.
	start
	local port=${tcp#*:}
	stop
	start
	documented 'Make the certificates' | sed 's/boggled.example/localhost/g' | bash -e
	sed "s|/etc/haproxy/||g; s/:7635/127.0.0.1:$port/; s/127.0.0.1:7625/$tcp/; s/maxconn [0-9]*/maxconn 100/" \
		"$SOURCE/systemd/haproxy-tls.cfg" >haproxy.cfg
	background haproxy -db -f haproxy.cfg 2>haproxy.log
	documented 'On the client' | sed "s/boggled.example:7635/localhost:$port/; s/^socat/exec socat/; s/ &$//; /^bogglec/d" >tunnel
	background bash tunnel 2>socat.log
	eventually bogglec -c ./remote.sock ping
	same "$(documented 'On the client' | grep ^bogglec | bash)" '9 ACTS 9'
	same "$(lines 20000 cats | bogglec -c ./remote.sock score -j 2 | uniq -c | xargs)" '20000 9 ACTS 9'
	same "$(echo "$ENDLESS time=1" | over UNIX-CONNECT:remote.sock | cut -c 1-11)" 'ERR timeout'
	fails 2 '*RELOAD is for root*' bogglec -c ./remote.sock reload
	openssl req -x509 -newkey ed25519 -noenc -subj /CN=stranger -keyout stranger.pem -out stranger.pem
	local certificate
	for certificate in '' ,cert=stranger.pem; do
		run socat - "OPENSSL:localhost:$port,cafile=ca.pem$certificate" <<<'PING intruder'
		[[ $output != *intruder* ]]
	done
	same "$(socat -t 30 - "OPENSSL:localhost:$port,cafile=ca.pem,cert=client.pem" <<<'PING friend')" 'OK token=friend'
}
