# What every test file loads. Each test has its own folder, and its own daemons in it.
# shellcheck disable=SC2034,SC2154 # variables are shared with bats and with the tests

bats_require_minimum_version 1.5.0

SOURCE=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
BUILD=${BUILD:-$SOURCE}
SHARED=$SOURCE/../shared/data
PATH=$BUILD:$PATH:/usr/sbin
BATS_TEST_TIMEOUT=120
# UTF-8, sorted by bytes. Older macOS has no C.UTF-8.
unset "${!LC_@}"
export LANG=C LC_CTYPE=C.UTF-8
[[ $OSTYPE != darwin* ]] || LC_CTYPE=en_US.UTF-8

# A request that no search can finish, and that needs no dictionary: the two halves of this board
# hold enough A's between them, but neither does alone.
HALF=aaaaaa/aaaaaa/aaaaaa/aaaaaa
ENDLESS="WORD board=$HALF/....../$HALF aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"

setup() {
	# Not bats's own folder, nor TMPDIR: a socket's path must be short.
	folder=$(mktemp -d "$(cd /tmp && pwd -P)/boggled.XXXXXX")
	cd "$folder" || return
	children=() daemons=()
	# No test may reach a daemon that it did not start.
	export BOGGLED_ADDRESS=$folder/socket XDG_RUNTIME_DIR=$folder XDG_CACHE_HOME=$folder/caches
	export ASAN_OPTIONS=log_path=$folder/sanitizer TSAN_OPTIONS=log_path=$folder/sanitizer
	export UBSAN_OPTIONS=log_path=$folder/sanitizer:print_stacktrace=1
	unset BOGGLED_CACHE NOTIFY_SOCKET NO_COLOR
	printf '%s\n' a act acts at cast cat cats sac sat scat tas dog quit quits suq >words
}

# A test fails here if a daemon of its own has died or does not stop cleanly, or a sanitizer spoke.
teardown() {
	local child faults
	kill -CONT "${children[@]}" 2>/dev/null || true
	kill "${children[@]}" 2>/dev/null || true
	for child in "${daemons[@]}"; do
		wait "$child" 2>/dev/null || echo "a daemon ended with status $?" >>"$folder/faults"
	done
	for child in "${children[@]}"; do wait "$child" 2>/dev/null || true; done
	faults=$(cat "$folder"/faults "$folder"/sanitizer.* 2>/dev/null || true)
	[[ -n ${BATS_TEST_COMPLETED:-} && -z $faults ]] || tail -n 20 "$folder"/*log 2>/dev/null || true
	cd / || return
	rm -rf "$folder"
	silent printf %s "$faults"
}

# background COMMAND...: runs it until the test ends, and sets $child.
background() {
	"$@" <&0 3>&- &
	child=$!
	children+=("$child")
}

# background_daemon COMMAND...: the same for what must end well. Sets $pid and $log.
background_daemon() {
	log=$folder/${#children[@]}.log
	background "$@" 2>"$log" </dev/null
	pid=$child
	daemons[pid]=$pid
}

# stop [SIGNAL [PID]]: ends a daemon, by default the last one started, and checks how it ended.
stop() {
	local signal=${1:-TERM} daemon=${2:-$pid}
	kill "-$signal" "$daemon"
	ends_well "$daemon" "$([[ $signal == KILL ]] && echo 137 || echo 0)"
}

# ends_well [PID [STATUS]]: waits for a daemon that was told to stop.
ends_well() {
	local daemon=${1:-$pid} status=0
	wait "$daemon" 2>/dev/null || status=$?
	unset 'daemons[daemon]'
	same "$status" "${2:-0}"
}

# eventually COMMAND...: waits for it to succeed.
eventually() {
	local deadline=$((SECONDS + 30))
	until "$@"; do
		((SECONDS < deadline)) || {
			echo "never came true: $*"
			return 1
		}
		sleep 0.01
	done
}

# In a container, nothing may reap an orphan.
is_gone() {
	! kill -0 "$1" 2>/dev/null || grep -qs '^State:.Z' "/proc/$1/status"
}

is_ready() {
	grep -qs '^listening on' "$log" || is_gone "$pid"
}

# launch COMMAND...: waits for a daemon to be ready. Sets $pid and $log, and $tcp if it has a port.
launch() {
	background_daemon "$@"
	eventually is_ready
	grep -q '^listening on' "$log"
	tcp=$(sed -n 's/^listening on \(127.0.0.1:\)/\1/p' "$log")
}

# start [FLAG]...: a daemon on ./socket and a free port, with ./words unless a list is named.
start() {
	local list=(--dict words)
	[[ " $* " != *" --dict "* ]] || list=()
	launch boggled --listen 0 --listen "$folder/socket" "${list[@]}" "$@"
}

# over ADDRESS: standard input to it, and its replies back. A larger write could block on a BSD.
over() {
	socat -b 2048 -t "$BATS_TEST_TIMEOUT" - "$1"
}

over_unix() {
	over "UNIX-CONNECT:$folder/socket"
}

over_tcp() {
	over "TCP:$tcp"
}

# on_pty COMMAND: runs it on a terminal, where standard input is typed.
on_pty() {
	printf '%s\nexit 0\n' "$1" >"$folder/on_pty"
	over "EXEC:sh $folder/on_pty,pty,setsid,ctty,stderr,shut-none"
}

# limited 'ULIMIT FLAGS' COMMAND...: the command takes the place of this shell, which must be a subshell.
limited() {
	exec sh -c "ulimit $1"' && exec "$@"' - "${@:2}"
}

# ask REQUEST...: on one connection.
ask() {
	printf '%s\n' "$@" | over_unix
}

# open_tcp: a connection that stays open, on the descriptor $fd.
open_tcp() {
	exec {fd}<>"/dev/tcp/${tcp%:*}/${tcp#*:}"
}

# tell REQUEST: on $fd; prints the status line.
tell() {
	echo "$1" >&"$fd"
	status_line
}

# The next one on $fd.
status_line() {
	local line
	while read -r -t 60 -u "$fd" line && [[ $line == '* '* ]]; do :; done
	echo "$line"
}

# same GOT WANTED. Nothing is never what is wanted, as two commands that fail print just that.
same() {
	[[ $1 == "$2" && -n $2 ]] || {
		[[ -n $2 ]] || echo 'there is nothing to compare with'
		diff <(echo "$2") <(echo "$1") | cut -c 1-300 | head -n 30
		return 1
	}
}

# silent COMMAND...: it succeeds, and prints nothing.
silent() {
	local said
	said=$("$@" 2>&1) || said+=" (status $?)"
	[[ -z $said ]] || {
		head -n 60 <<<"$said"
		return 1
	}
}

# like TEXT PATTERN
like() {
	# shellcheck disable=SC2053 # it is a pattern
	[[ $1 == $2 ]] || {
		printf 'expected: %s\n but got: %s\n' "$2" "${1:0:600}"
		return 1
	}
}

# Holds a conversation to a transcript on standard input. Requests begin with "> ", and a reply
# that ends in "..." need only begin so.
converse() {
	local script expected replies i
	script=$(cat)
	mapfile -t expected < <(grep -v '^> ' <<<"$script")
	mapfile -t replies < <(sed -n 's/^> //p' <<<"$script" | over_unix)
	for i in "${!expected[@]}"; do
		[[ ${expected[i]} != *... || ${replies[i]} != "${expected[i]%...}"* ]] || replies[i]=${expected[i]}
	done
	same "$(printf '%s\n' "${replies[@]}")" "$(printf '%s\n' "${expected[@]}")"
}

# fails STATUS PATTERN COMMAND...: with one line on standard error, and no results.
fails() {
	run --separate-stderr "${@:3}"
	like "$stderr" "$2" && same "$status" "$1" && silent printf %s "$output" && same "${#stderr_lines[@]}" 1
}

digest() {
	echo DICTS | boggled --stdio --dict "$1" 2>load.log | sed -n '1s/.* digest=//p'
}

# holds LIST WORD...: exactly those words. What the daemon said of it is in load.log.
holds() {
	printf '%s\n' "${@:2}" >clean
	local wanted
	wanted=$(digest clean,lang=none)
	same "$(digest "$1")" "$wanted" || { cat load.log; false; }
}

counter() {
	ask STATS | sed -n "s/^\* $1 value=//p"
}

counter_is() {
	[[ $(counter "$1") == "$2" ]]
}

counter_exceeds() {
	(($(counter "$1") > $2))
}

# Whether that many requests are with the workers, running or waiting.
jobs_are() {
	[[ $(ask STATS | awk -F = '/^\* workers/ { jobs += $2 } END { print jobs }') == "$1" ]]
}

# repeat COUNT TEXT: on one line, with no newline.
repeat() {
	awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}

# lines COUNT TEXT
lines() {
	repeat "$1" "$2\\n"
}

# Without the padding that BSD's has.
wc() {
	command wc "$@" | tr -d ' '
}

# Its input on one line. Unlike xargs, it takes any length and any quotes.
joined() {
	paste -s -d ' ' -
}

# edit SED-SCRIPT FILE
edit() {
	sed "$1" "$2" >"$2.edited"
	mv "$2.edited" "$2"
}

# resize BYTES FILE
resize() {
	dd if=/dev/null of="$2" bs=1 seek="$1" 2>/dev/null
}

# mode_of FILE: such as -rw-r--r--.
mode_of() {
	# shellcheck disable=SC2012
	ls -ld "$1" | cut -c 1-10
}

# with_bom ENCODING: converts its input. Not every iconv writes a BOM unasked.
with_bom() {
	{ printf '\xef\xbb\xbf'; cat; } | iconv -f UTF-8 -t "$1"
}

# Prints that many different words of five letters.
many_words() {
	awk -v count="$1" 'BEGIN {
		for (i = 0; i < count; i++) {
			for (n = i * 7919 % 11881376; length(word) < 5; n = int(n / 26)) word = word sprintf("%c", 97 + n % 26)
			print word; word = ""
		}
	}'
}

# slow_list MILLIONS: ./slow.dic, a small file that takes a while to load, as it has so many forms.
slow_list() {
	{ echo 'SFX A Y 1000'; many_words 1000 | sed 's/^/SFX A 0 /'; } >slow.aff
	{ echo 1; many_words $((1 + $1 * 1000)) | sed 's|$|/A|'; } >slow.dic
}

# Whether the daemon has logged that list so many times.
has_loaded() {
	(($(grep -c "^dictionary $1 " "$log") >= $2))
}

needs() {
	command -v "$1" >/dev/null || skip "$1 is not installed"
}

needs_file() {
	local file
	for file; do [[ -e $file ]] || skip "there is no $file"; done
}

has_linux_extras() {
	[[ ${WITH_LINUX_EXTRAS:-yes} == yes ]]
}

needs_linux_extras() {
	has_linux_extras || skip "this build has no Linux extras"
}

needs_shared() {
	[[ -d $SHARED ]] || skip "there is no ../shared/data"
}

needs_root() {
	((EUID == 0)) || skip "it needs root"
}

# For what must find no daemon, and so run a private one.
needs_no_daemon() {
	[[ ! -e /run/boggled/socket ]] || skip "this machine has a daemon of its own"
	unset BOGGLED_ADDRESS
}

is_sanitized() {
	grep -q '__[at]san_init' "$BUILD/boggled"
}
