# What the benchmarks and the soak share: a scratch folder, daemons, clocks and medians.
# shellcheck disable=SC2034 # the variables are for the scripts that read this

export LC_ALL=C
BUILD=${BUILD:-$PWD}
WORDS=${WORDS:-/usr/share/dict/american-english-huge}
boggled=$BUILD/boggled bogglec=$BUILD/bogglec
load=$BUILD/tests/bench/load textbook=$BUILD/tests/bench/textbook
# Not in TMPDIR: a socket's path must be short.
work=$(mktemp -d /tmp/boggled.XXXXXX)
export BOGGLED_CACHE=none
declare -A pids

die() {
	echo "bench: $*" >&2
	exit 1
}

stop() {
	kill "${pids[$1]}" 2>/dev/null || true
	wait "${pids[$1]}" 2>/dev/null || true
	unset "pids[$1]"
}

clean_up() {
	local name
	for name in "${!pids[@]}"; do stop "$name"; done
	rm -rf "$work"
}
trap clean_up EXIT
[[ -n ${EPOCHREALTIME:-} ]] || die "the clock needs bash 5"

# start NAME FLAG...: a daemon on the socket $work/NAME. The rest of its log is on the descriptor $ready.
start() {
	local name=$1 line
	shift
	rm -f "$work/$name.log"
	mkfifo "$work/$name.log"
	"$boggled" --quiet --listen "$work/$name" "$@" 2>"$work/$name.log" &
	pids[$name]=$!
	exec {ready}<"$work/$name.log"
	while read -r -u "$ready" line; do
		ready_at=$EPOCHREALTIME
		[[ $line != listening* ]] || return 0
		echo "$line" >&2
	done
	die "the daemon did not start"
}

# seconds COMMAND...: how long it takes. Its output goes to $work/out.
seconds() {
	local started=$EPOCHREALTIME
	"$@" >"$work/out" || return
	calculate "$EPOCHREALTIME - $started"
}

calculate() {
	awk "BEGIN { printf \"%.6f\\n\", ($1) }"
}

median() {
	sort -g | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# memory NAME FIELD: in kilobytes, from VmRSS or VmHWM. Beyond Linux, STATS has the peak.
memory() {
	if [[ $OSTYPE == linux* ]]; then
		awk -v field="$2:" '$1 == field { print $2 }' "/proc/${pids[$1]}/status"
	elif [[ $2 == VmRSS ]]; then
		ps -o rss= -p "${pids[$1]}"
	else
		"$bogglec" -c "$work/$1" stats | awk '$1 == "memory" { print $2 / 1024 }'
	fi
}

# roll COUNT OPTION...: seeded boards as runs of small letters, from the daemon "maker".
roll() {
	local count=$1
	shift
	"$bogglec" -c "$work/maker" roll -n "$count" seed=bench "$@" | sed 's/\[QU\]/Q/g; s|/||g' | tr '[:upper:]' '[:lower:]'
}

# The textbook solver and the peers know only a to z, so every solver gets the list in that form.
prepare_words() {
	[[ -r $WORDS ]] || die "cannot read $WORDS; install wamerican-huge, or set WORDS"
	tr -d '\r' <"$WORDS" >"$work/raw"
	grep -xE '[a-z]+' "$work/raw" >"$work/words" ||
		tr '[:upper:]' '[:lower:]' <"$work/raw" | grep -xE '[a-z]+' >"$work/words"
	start maker --dict "$work/words"
}
