# Slow requests share the workers, and their memory. It also runs under ThreadSanitizer.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

# It needs a worker, but not for long.
MODERATE="SCORE $(repeat 2500 cats)"

# send_on_many COUNT REQUEST: each on a new connection, whose descriptor goes into $fds.
send_on_many() {
	local i
	for ((i = 0; i < $1; i++)); do
		open_tcp
		echo "$2" >&"$fd"
		fds+=("$fd")
	done
}

@test "a slow request delays nobody else" {
	start --threads 1 --time-limit 100
	send_on_many 1 "$ENDLESS"
	eventually jobs_are 1
	same "$(ask PING "SCORE $(repeat 16384 cats)")" $'OK\nOK score=3 longest=CATS count=3'
	same "$(counter workers.busy) $(counter workers.queued)" '1 0'
	stop KILL
}

@test "short requests of any kind pass more endless ones than there are workers" {
	start --threads 2 --time-limit 100
	send_on_many 100 "$ENDLESS"
	eventually jobs_are 100
	like "$(ask "$MODERATE" "WORD board=$(repeat 16384 cats) cats" "ADD $(many_words 5000 | joined)" RELOAD 'BEST tries=100' | grep -v '^\*')" \
		$'OK score=3 *\nOK word=CATS found=yes *\nOK added=5000\nOK count=2\nOK board=* stopped=tries'
	same "$(counter workers.busy) $(counter workers.queued) $(counter timeouts)" '2 98 0'
	stop KILL
}

@test "every slow request finishes, though some must give up their workers and start again" {
	start --threads 2 --time-limit 100
	local tries=20000 wanted
	! is_sanitized || tries=2000
	wanted=$(ask "ROLL seed=1 count=99- tries=$tries")
	like "$wanted" "ERR unsatisfied * in $tries tries;*"
	send_on_many 1 "$ENDLESS"
	eventually jobs_are 1
	kill -STOP "$pid"
	send_on_many 60 "ROLL seed=1 count=99- tries=$tries"
	kill -CONT "$pid"
	for fd in "${fds[@]:1}"; do same "$(status_line)" "$wanted"; done
	stop KILL
}

@test "a request's time limit holds while it waits, whether or not it has begun" {
	start --threads 1 --time-limit 100
	send_on_many 1 "$ENDLESS"
	send_on_many 59 "$ENDLESS time=1"
	send_on_many 1 "$ENDLESS$(repeat 100000 ' ') time=1"
	for fd in "${fds[@]:1}"; do like "$(status_line)" 'ERR timeout * 1 s*'; done
	eventually jobs_are 1
	stop KILL
}

@test "a short BEST passes long ones, and each sends improvements as it finds them" {
	start --threads 1 --time-limit 100
	local line
	send_on_many 4 BEST
	for fd in "${fds[@]}"; do
		read -r -u "$fd" line
		like "$line" '\* * tries=1'
	done
	like "$(ask 'BEST tries=2000' 'BEST time=0.5' | grep -v '^\*')" $'OK * stopped=tries\nOK * stopped=time'
	stop KILL
}

@test "a short BEST passes more long ones than there are workers" {
	start --threads 2 --time-limit 100
	send_on_many 16 BEST
	eventually jobs_are 16
	like "$(ask 'BEST tries=1000 time=20' | tail -n 1)" 'OK * stopped=tries'
	send_on_many 44 BEST
	eventually jobs_are 60
	like "$(ask 'BEST tries=1000 time=20' "$MODERATE" | grep -v '^\*')" $'OK * stopped=tries\nOK score=3 *'
	stop KILL
}

@test "a BEST that has no worker of its own gives the same lines, at its end" {
	start --threads 2 --time-limit 100
	local alone
	alone=$(ask 'BEST seed=1 tries=5000')
	send_on_many 40 BEST
	eventually jobs_are 40
	same "$(ask 'BEST seed=1 tries=5000')" "$alone"
	stop KILL
}

@test "a seed gives the same BEST on any number of threads" {
	many_words 3000 | cut -c 1-4 >many
	local requests=('ADD tsac' 'BEST size=3x3 seed=1 tries=30000 limit=5' 'BEST size=3x3 seed=2 tries=20000 with=tsac avoid=@rude')
	start --dict many --threads 1 --time-limit 100
	ask "${requests[@]}" >alone
	like "$(tail -n 1 alone)" 'OK * tries=20000 stopped=tries'
	stop
	start --dict many --threads 3 --time-limit 100
	same "$(ask "${requests[@]}")" "$(<alone)"
}

@test "BEST borrows idle threads, and gives them back" {
	has_linux_extras || skip "threads have no names here"
	start --threads 2 --time-limit 100
	has_helper() { cat "/proc/$pid"/task/*/comm 2>/dev/null | grep -q helper; }
	send_on_many 1 BEST
	eventually has_helper
	send_on_many 1 "$ENDLESS"
	eventually jobs_are 2
	lacks_helper() { ! has_helper; }
	eventually lacks_helper
	stop KILL
}

@test "clients that vanish in the middle of their jobs leave nothing behind, and count as no error" {
	start --time-limit 100
	local clients=()
	printf '%s\n' 'ADD zzz' 'BOARD cats' "$ENDLESS" PING >requests
	for _ in {1..40}; do
		background socat -u OPEN:requests,ignoreeof UNIX-CONNECT:socket
		clients+=("$child")
	done
	eventually jobs_are 40
	kill -KILL "${clients[@]}"
	eventually counter_is clients 1
	eventually counter_is memory.connections 0
	eventually jobs_are 0
	same "$(counter memory.work) $(counter errors.busy) $(counter errors)" '0 0 0'
}

@test "--max-work-memory: busy while others hold it, limit if it could never fit, and room for small requests" {
	many_words 100000 >many
	start --dict many --time-limit 100 --max-work-memory 40M
	local large='SOLVE ?????/ paths=yes' hog held
	# It keeps its players' words while it traces the first for ever.
	hog="TALLY ${ENDLESS:5}"
	hog="${hog% *} lookup=no ann:${ENDLESS##* }$(repeat 200000 ,a)"
	like "$(ask "$large" | tail -n 1)" 'OK * count=100000'
	background socat -u OPEN:<(echo "$hog"),ignoreeof UNIX-CONNECT:socket
	eventually counter_exceeds memory.work 25000000
	like "$(ask "$large" 'SCORE ??/')" $'ERR busy other requests * --max-work-memory\nOK score=0 *'
	held=$(counter memory.work)
	((held <= 40 << 20))
	kill "$child"
	eventually counter_is memory.work 0
	like "$(ask "$large" | tail -n 1)" 'OK * count=100000'
	like "$(ask "$hog$(repeat 250000 ,a)")" 'ERR limit * raise --max-work-memory'
}

@test "large requests cannot refuse each other until none finishes" {
	many_words 200000 >many
	start --dict many --time-limit 100 --max-work-memory 50M
	kill -STOP "$pid"
	send_on_many 30 'SOLVE ???/??? limit=1 sort=alpha paths=yes'
	kill -CONT "$pid"
	for fd in "${fds[@]}"; do status_line; done | cut -d ' ' -f 1,2 | sort -u >kinds
	same "$(xargs <kinds)" 'ERR busy OK score=400000'
	eventually counter_is memory.work 0
}

@test "limit= keeps only the words that it lists, and they are the first of the whole list" {
	many_words 200000 >many
	start --dict many --time-limit 100
	local options
	for options in paths=yes 'paths=yes sort=alpha' 'paths=yes reuse=yes'; do
		ask "SOLVE ???/??? $options" | sed -n '1,7p; $p' >"$options"
	done
	same "$(ask 'SOLVE ?????/ values=ruzzle paths=yes limit=7')" "$(ask 'SOLVE ?????/ values=ruzzle paths=yes' | sed -n '1,7p; $p')"
	same "$(ask 'SOLVE ??a/?a?/??? sort=alpha paths=yes limit=3000')" "$(ask 'SOLVE ??a/?a?/??? sort=alpha paths=yes' | sed -n '1,3000p; $p')"
	local edits=("ADD $(many_words 3000 | cut -c 2- | joined)" 'REMOVE aaaaa aaba' 'BOARD ???/???')
	same "$(ask "${edits[@]}" 'SOLVE sort=alpha paths=yes limit=99')" "$(ask "${edits[@]}" 'SOLVE sort=alpha paths=yes' | sed -n '1,102p; $p')"
	stop
	start --dict many --time-limit 100 --max-work-memory 40M
	like "$(ask 'SOLVE ???/??? paths=yes')" 'ERR limit *'
	for options in paths=*; do same "$(ask "SOLVE ???/??? $options limit=7")" "$(<"$options")"; done
}

# in_cgroup MEMBERSHIP FILE=CONTENTS...: starts a daemon that sees only such control groups.
in_cgroup() {
	local file
	unshare --map-root-user --mount true || skip "there are no private mount namespaces"
	rm -rf groups
	printf '%b\n' "$1" >membership
	for file in "${@:2}"; do
		mkdir -p "groups/$(dirname "${file%%=*}")"
		echo "${file#*=}" >"groups/${file%%=*}"
	done
	# shellcheck disable=SC2016 # they are the inner shell's
	launch unshare --map-root-user --mount sh -c 'mount --bind groups /sys/fs/cgroup; mount --bind membership /proc/$$/cgroup; exec "$@"' - \
		boggled --listen 0 --dict words
}

loops_and_memory() {
	echo "$(cat /proc/"$pid"/task/*/comm | grep -cx loop) $(echo "PING$(repeat 200000 ' x')" | over_tcp | cut -d ' ' -f 2)"
}

@test "the limits of a control group, or of one above it, set the defaults" {
	needs_linux_extras
	(($(nproc) > 1)) || skip "there is only one core" # Linux only
	in_cgroup '0::/a/b' 'a/b/cpu.max=max 100000' a/b/memory.max=max 'a/cpu.max=50000 100000' a/memory.max=8000000
	same "$(loops_and_memory)" '1 limit'
	in_cgroup '0::/a' 'a/cpu.max=150000 100000' a/memory.max=max
	same "$(loops_and_memory)" '2 usage'
	in_cgroup '4:memory:/gone\n2:cpu,cpuacct:/a\n0::/' cpu/a/cpu.cfs_{quota,period}_us=100000 memory/memory.limit_in_bytes=8000000
	same "$(loops_and_memory)" '1 limit'
}
