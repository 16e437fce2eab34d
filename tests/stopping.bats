# What a stop owes to clients, and what must not hold it up. It also runs under ThreadSanitizer.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

STOPPING='ERR busy the daemon is stopping; try again'

@test "SIGTERM and SIGINT end it cleanly" {
	local signal
	for signal in TERM INT; do
		start --pidfile pid
		open_tcp
		same "$(tell PING)" OK
		stop "$signal"
		[[ ! -e socket && ! -e socket.lock && ! -e pid ]]
	done
}

@test "so do they while the first lists load" {
	mkfifo slow
	background_daemon boggled --listen ./socket --dict slow --pidfile pid
	exec {fd}>slow
	stop
	[[ ! -e socket && ! -e pid ]]
}

@test "a request under way may finish, but not for ever; and those behind it are answered too" {
	start --time-limit 100
	local finishing
	open_tcp
	echo 'BEST time=3' >&"$fd"
	finishing=$fd
	open_tcp
	echo "$ENDLESS" >&"$fd"
	eventually jobs_are 2
	echo 'PING behind' >&"$finishing"
	{ printf '%s\n' '' '# no request'; lines 20000 PING; } >&"$fd"
	kill "$pid"
	like "$(grep -v '^\*' <&"$finishing")" $'OK board=* stopped=time\nOK token=behind'
	cat <&"$fd" >unfinished
	same "$(uniq -c unfinished | xargs)" "20001 $STOPPING"
	ends_well
}

@test "requests that were sent, but whose connections were not yet accepted, are answered" {
	start
	local fds=() i count=200
	[[ $OSTYPE == linux* ]] || count=100 # the BSDs queue only 128
	kill -STOP "$pid"
	for ((i = 0; i < count; i++)); do
		open_tcp
		echo "PING $i" >&"$fd"
		fds+=("$fd")
	done
	kill "$pid"
	kill -CONT "$pid"
	for i in "${!fds[@]}"; do same "$(cat <&"${fds[i]}")" "OK token=$i"; done
	ends_well
}

@test "a client that never stops sending does not keep it running" {
	start
	background socat EXEC:'yes PING'!!OPEN:replies,creat UNIX-CONNECT:socket 2>/dev/null
	eventually test -s replies
	stop
	run -1 grep ERR replies
}

@test "a long reload holds up neither requests nor a stop" {
	slow_list 0
	start --dict words --dict slow.dic
	slow_list 9
	background ask RELOAD 'LOOKUP cat' >reloader
	eventually has_loaded words 2
	same "$(ask "SCORE $(repeat 2500 cats)")" 'OK score=3 longest=CATS count=3'
	stop
	wait "$child"
	same "$(<reloader)" "$STOPPING"$'\nOK word=CAT found=yes'
	[[ ! -e socket ]]
}

# A daemon whose standard error is a full pipe, which can be read on $unread.
start_with_full_log() {
	local lists=() i
	for i in {1..50}; do lists+=(--dict "list$i=words"); done
	mkfifo pipe
	exec {unread}<>pipe
	# socat leaves the descriptor non-blocking, so dd stops when the pipe is full.
	run -1 sh -c 'exec >pipe; socat -u OPEN:/dev/null STDOUT,nonblock; dd if=/dev/zero bs=1'
	background_daemon sh -c 'exec "$@" 2>pipe' - boggled --listen ./socket "${lists[@]}"
	eventually bogglec ping
}

@test "a log that nobody reads holds up neither reloads nor a stop" {
	start_with_full_log
	same "$(lines 10 RELOAD | over_unix | uniq -c | xargs)" '10 OK count=51'
	stop
	[[ ! -e socket ]]
}

@test "the lines that it had no room for are counted, and reported once it is read" {
	start_with_full_log
	same "$(lines 60 RELOAD | over_unix | uniq -c | xargs)" '60 OK count=51'
	local dropped
	dropped=$(counter log.dropped)
	background cat <&"$unread" >drained
	eventually grep -aq "warning: dropped $dropped log lines, as the log was not being read" drained
	same "$(($(grep -ac -e 'dictionary list' -e '^listening' -e '^reloaded' drained) + dropped))" $((61 * 51))
}

@test "a private daemon dies with its client, in the middle of a search or of a load" {
	needs pgrep
	local list client private
	mkfifo slow
	for list in words slow; do
		background bogglec -d "./$list" best time=100 >/dev/null
		client=$child
		eventually pgrep -x -P "$client" boggled >/dev/null
		private=$(pgrep -x -P "$client" boggled)
		[[ $list != slow ]] || exec {fd}>slow
		kill -KILL "$client"
		eventually is_gone "$private"
	done
}
