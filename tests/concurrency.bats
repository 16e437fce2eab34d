# Many clients, some of them rude, and the limits that keep them apart. It also runs under ThreadSanitizer.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

# Makes one of the two lists the daemon's, whose words have other numbers in each.
switch_to() {
	cp "$1" next
	mv next words
	same "$(bogglec reload) $(bogglec lookup "$1")" "2 ${1^^} YES"
}

# adds COUNT < WORDS: requests with that many each.
adds() {
	awk -v count="$1" '{ printf "%s %s%s", (NR % count == 1 ? "ADD" : ""), $0, (NR % count ? "" : "\n") } END { if (NR % count) print "" }'
}

all_gone() {
	local process
	for process; do is_gone "$process" || return; done
}

@test "clients on several loops get the answers of one list or the other, across reloads" {
	printf '%s\n' first | cat words - >first
	printf '%s\n' second aa stac tuqs | cat words - | grep -vx acts >second
	start --threads 3
	local clients=() list i rounds=0
	{ lines 4000 cats; repeat 4096 cats; echo; lines 4000 quits; } >boards
	for list in first second; do
		switch_to "$list"
		bogglec score <boards >"$list.expected"
	done
	run -1 cmp first.expected second.expected
	for i in 1 2 3 4; do
		background bogglec score -j 2 <boards >"got$i"
		clients+=("$child")
	done
	background ask 'ADD tsac' 'REMOVE cat' 'BEST tries=2000' 'ROLL count=2-' STATS >mixed
	clients+=("$child")
	while ((rounds++ < 5)) || ! all_gone "${clients[@]}"; do
		for list in first second; do
			switch_to "$list"
			kill -HUP "$pid"
		done
	done
	for i in "${clients[@]}"; do wait "$i"; done
	for i in 1 2 3 4; do
		same "$(paste "got$i" first.expected second.expected | awk -F '\t' '$1 == $2 || $1 == $3' | wc -l)" 8001
	done
	same "$(grep -c '^OK' mixed) $(counter reloads.failed)" '5 0'
}

@test "requests that sort words, and reloads that do, may run at once" {
	many_words 400 >words
	start --threads 3
	local clients=() i request
	request="TALLY board=$(head -n 40 words | paste -sd / -) ann:$(paste -sd , words)"
	for i in {1..10}; do
		lines 30 "$request"
		printf '%s\n' "ADD $(sed 's/$/s/' words | xargs)" "SCORE $(head -n 4 words | paste -sd / -)" RESET RELOAD
	done >requests
	over_unix <requests >expected
	run -1 grep '^ERR' expected
	for i in 1 2 3 4; do
		background over_unix <requests >"got$i"
		clients+=("$child")
	done
	for i in "${clients[@]}"; do wait "$i"; done
	for i in 1 2 3 4; do cmp expected "got$i"; done
}

@test "--stdio may reload with its first request, while the daemon is still starting" {
	for _ in {1..20}; do same "$(lines 3 RELOAD | boggled --stdio --quiet --dict words | uniq)" 'OK count=2'; done
}

@test "--max-clients: one more is told so, and a place that frees is used" {
	start --max-clients 2
	open_tcp
	same "$(tell PING)" OK
	open_tcp
	same "$(tell PING)" OK
	like "$(lines 20000 PING | over_tcp)" 'ERR full the daemon has its limit of 2 clients; try again, or raise --max-clients'
	fails 2 'bogglec: the daemon has its limit of 2 clients*' bogglec score cats
	exec {fd}>&-
	eventually bogglec ping
}

@test "the soft limit on descriptors is raised for many clients" {
	(ulimit -Sn 2200) || skip "the hard limit on descriptors is too low"
	launch limited '-Sn 100' boggled --listen ./socket --dict words
	same "$("$BUILD/tests/bench/load" idle ./socket 2000 </dev/null)" 2000
}

@test "and before the threads take theirs; if they cannot fit, that is said" {
	(ulimit -Sn 2200) || skip "the hard limit on descriptors is too low"
	launch limited '-Sn 1024' boggled --listen ./socket --dict words --threads 254
	same "$(ask PING)" OK
	stop
	fails 2 '*limit of 1024 open files is too low for 254 threads; raise ulimit -n, or lower --threads' \
		limited '-n 1024' boggled --listen ./socket --pidfile pid --dict words --threads 254
	[[ ! -e socket && ! -e pid ]]
}

@test "a start that runs out of descriptors anywhere leaves no file behind" {
	! is_sanitized || skip "sanitizers need descriptors of their own"
	local limit failures=0
	for limit in {5..17}; do
		run limited "-n $limit" boggled --listen ./socket --pidfile pid --dict words --stdio </dev/null 3>&- 4>&-
		[[ ! -e socket && ! -e pid ]]
		((status == 0)) || failures=$((failures + 1))
	done
	((failures > 5))
}

@test "a low hard limit lowers the number of clients" {
	launch limited '-n 64' boggled --listen ./socket --dict words --threads 1
	local served
	served=$("$BUILD/tests/bench/load" idle ./socket 100 </dev/null)
	((served > 10 && served < 64))
	eventually bogglec ping
}

@test "when descriptors run out, new clients wait, and are then served" {
	needs prlimit
	start
	prlimit --pid "$pid" --nofile=3:
	background ask PING >reply
	eventually grep -q 'new clients must wait' "$log"
	prlimit --pid "$pid" --nofile=1000:
	wait "$child"
	same "$(<reply) $(grep -c 'must wait' "$log")" 'OK 1'
}

@test "--max-memory refuses only a connection that is past its own allowance" {
	start --max-memory 1M
	open_tcp
	same "$(tell "ADD $(many_words 4000 | joined)")" 'OK added=4000'
	run ask "ADD $(many_words 15000 | joined)" "BOARD $(repeat 65536 a)" "PING $(repeat 900000 x)" 'SOLVE cats limit=0' 'ADD zzz'
	like "$output" $'ERR busy *\nERR busy *\nERR busy *\nOK score=9 *\nOK added=1'
	same "$(tell RESET)" OK
	like "$(ask "BOARD $(repeat 65536 a)")" 'OK size=256x256 *'
}

@test "a connection may add a million words, and no more" {
	start --dict empty --time-limit 100
	{ many_words 999999 | adds 20000; printf '%s\n' 'ADD one two' 'LOOKUP one' 'ADD one' 'ADD two' DICT; } >requests
	like "$(over_unix <requests | tail -n 5)" $'ERR limit *\nOK word=ONE found=no\nOK added=1\nERR limit *\nOK dict=empty words=1000000 *'
}

@test "or 16 MiB of them" {
	start --dict empty --time-limit 100
	many_words 68000 | sed "s/\$/$(repeat 245 x)/" | adds 400 | over_unix >replies
	same "$(cut -d ' ' -f 1,2 replies | uniq -c | xargs)" '167 OK added=400 3 ERR limit'
}

@test "--idle-timeout closes an idle connection, but not one whose request is running" {
	start --idle-timeout 0.2
	open_tcp
	like "$(tell "$ENDLESS time=0.6")" 'ERR timeout *'
	same "$(read -r -t 30 -u "$fd"; echo "$?$REPLY")" 1
}

@test "a failed allocation fails the request, not the daemon" {
	needs prlimit
	! is_sanitized || skip "sanitizers need all of the address space"
	launch env MALLOC_ARENA_MAX=1 boggled --listen ./socket --dict words
	local size
	size=$(awk '/^VmSize/ { print $2 }' "/proc/$pid/status")
	prlimit --pid "$pid" --as=$((size * 1024 + 2000000)):
	like "$(ask "SOLVE $(repeat 65536 é)" PING)" $'ERR busy out of memory*\nOK'
}
