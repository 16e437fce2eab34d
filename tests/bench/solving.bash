# The benchmarks of the search, against the textbook solver and a peer.
# shellcheck disable=SC2154 # common.bash sets the variables

start_kernels() {
	local kernel
	kernels=()
	for kernel in portable avx2 avx512; do
		"$boggled" --check --dict empty --kernel "$kernel" 2>/dev/null || continue
		start "$kernel" --dict "$work/words" --kernel "$kernel" --threads 1
		kernels+=("$kernel")
	done
}

# edits COUNT BOARD: the board, each time with two letters changed.
edits() {
	awk -v count="$1" -v board="$2" '
		function draw(n) { state = state * 16807 % 2147483647; return state % n }
		BEGIN {
			for (state = 1; count-- > 0;) {
				edited = board
				for (i = 0; i < 2; i++) {
					at = draw(length(board))
					edited = substr(edited, 1, at) sprintf("%c", 97 + draw(26)) substr(edited, at + 2)
				}
				print edited
			}
		}'
}

# boards NAME: the path of a seeded file of boards.
boards() {
	local file=$work/$1.txt
	[[ -e $file ]] || case $1 in
	dice4) roll 50000 ;;
	dice5) roll 10000 dice=master ;;
	dense4) edits 10000 perslatgsineters ;;
	dense5) edits 2000 ligdrmanesietildsracsepes ;;
	english[678]) roll 2000 "size=${1#english}x${1#english}" ;;
	english*) roll 1 "size=${1#english}x${1#english}" ;;
	esac >"$file"
	echo "$file"
}

# Times one run of a file on a daemon, and checks it against $work/expected.
time_score() {
	seconds "$bogglec" -c "$work/$1" score <"$2"
	cmp -s "$work/out" "$work/expected" || die "$1 and the textbook solver disagree on $2"
}

expected_sum() {
	awk '{ sum += $1 } END { print sum }' "$work/expected"
}

time_peer() {
	local took score
	read -r took score < <($PEER "$work/words" "$1") || return 0
	[[ $score == "$(expected_sum)" ]] ||
		echo "bench: the peer's scores differ on $1: they add up to $score" >&2
	echo "$took"
}

# ratio A B: the median, over the rounds, of the time of A to that of B.
ratio() {
	paste "$work/$1.times" "$work/$2.times" | awk '{ print $1 / $2 }' | median
}

# compare FILE: alternates the textbook solver, the peer and each kernel; prints a row for each kernel.
compare() {
	local file=$1 round kernel count against
	rm -f "$work"/*.times
	for ((round = 0; round < ROUNDS; round++)); do
		"$textbook" "$work/words" "$file" "$work/expected" | cut -d ' ' -f 1 >>"$work/textbook.times"
		[[ -z ${PEER:-} ]] || time_peer "$file" >>"$work/peer.times"
		for kernel in "${kernels[@]}"; do time_score "$kernel" "$file" >>"$work/$kernel.times"; done
	done
	count=$(wc -l <"$file")
	for kernel in "${kernels[@]}"; do
		against=-
		[[ ! -s $work/peer.times ]] || against=$(printf '%.1fx' "$(ratio peer "$kernel")")
		printf '%-12s %-9s %11.2f %9.1fx %7s %9.2fx\n' "$(basename "$file" .txt)" "$kernel" \
			"$(calculate "$(median <"$work/$kernel.times") * 1e6 / $count")" \
			"$(ratio textbook "$kernel")" "$against" "$(ratio portable "$kernel")"
	done
}

# The first of BOARDS, if it is given.
small_boards() {
	local given=${BOARDS:-$(boards dice4)}
	echo "${given%% *}"
}

all_boards() {
	local name
	echo "${BOARDS:-$(for name in dice4 dense4 dice5 dense5 english{6,7,8,100}; do boards "$name"; done)}"
}

bench_score() {
	local file
	echo "bogglec score, through a Unix socket to one thread: how many times as fast"
	printf '%-12s %-9s %11s %10s %7s %10s\n' boards kernel 'us a board' textbook peer portable
	for file in $(all_boards); do compare "$file"; done
}

# The library uses the best kernel, which is the last one.
bench_library() {
	local file round took score best=${kernels[-1]}
	echo "boggled_score(), in process: how many times as fast"
	printf '%-12s %11s %10s %8s\n' boards 'us a board' textbook socket
	for file in ${BOARDS:-$(boards dice4) $(boards dense5)}; do
		rm -f "$work"/*.times
		for ((round = 0; round < ROUNDS; round++)); do
			"$textbook" "$work/words" "$file" "$work/expected" | cut -d ' ' -f 1 >>"$work/textbook.times"
			time_score "$best" "$file" >>"$work/$best.times"
			read -r took score < <(LD_LIBRARY_PATH=$BUILD "$BUILD/tests/bench/library" "$work/words" "$file")
			[[ $score == "$(expected_sum)" ]] || die "the library and the textbook solver disagree on $file"
			echo "$took" >>"$work/library.times"
		done
		printf '%-12s %11.2f %9.1fx %7.2fx\n' "$(basename "$file" .txt)" \
			"$(calculate "$(median <"$work/library.times") * 1e6 / $(wc -l <"$file")")" \
			"$(ratio textbook library)" "$(ratio "$best" library)"
	done
}

bench_growth() {
	local side round file before
	echo "One board of English letters, as it grows"
	printf '%-9s %8s %10s %14s\n' board ms 'us a cell' 'more peak, MB'
	for side in 16 32 64 100 180 256; do
		file=$(boards "english$side")
		start growing --dict "$work/words" --threads 1
		[[ $OSTYPE != linux* ]] || echo 5 >"/proc/${pids[growing]}/clear_refs"
		before=$(memory growing VmHWM)
		for ((round = 0; round < ROUNDS; round++)); do echo "SCORE $(<"$file")"; done >"$work/requests"
		"$load" serial "$work/growing" "$work/requests" >"$work/out"
		awk -v side="$side" -v before="$before" -v peak="$(memory growing VmHWM)" \
			'{ printf "%-9s %8.2f %10.2f %14.1f\n", side "x" side, $1 / 1000, $1 / side / side, (peak - before) / 1024 }' "$work/out"
		stop growing
	done
}

# on_more_threads NAME COMMAND...: the client's command, on two threads and on all, against one.
on_more_threads() {
	local round threads
	rm -f "$work"/*.times
	for ((round = 0; round < ROUNDS; round++)); do
		for threads in "${thread_counts[@]}"; do
			seconds "$bogglec" -c "$work/threads$threads" "${@:2}" <"$work/heavy.txt" >>"$work/threads$threads.times"
			[[ $threads != 1 ]] || cp "$work/out" "$work/expected"
			cmp -s "$work/out" "$work/expected" || die "$threads threads and one disagree on $1"
		done
	done
	for threads in "${thread_counts[@]:1}"; do
		printf '%s, on %d threads: %.2fx one\n' "$1" "$threads" "$(ratio threads1 "threads$threads")"
	done
}

bench_threads() {
	local threads thread_counts
	read -r -a thread_counts < <(printf '%s\n' 1 2 "$(getconf _NPROCESSORS_ONLN)" | sort -nu | xargs)
	edits 20000 ligdrmanesietildsracsepes >"$work/heavy.txt"
	for threads in "${thread_counts[@]}"; do start "threads$threads" --dict "$work/words" --threads "$threads" --time-limit 100; done
	on_more_threads 'A stream of dense 5x5 boards' score
	on_more_threads 'BEST size=4x4 tries=500000' best size=4x4 tries=500000 seed=bench
	for threads in "${thread_counts[@]}"; do stop "threads$threads"; done
}

# Looks for requests that take far longer than their neighbours.
bench_cliffs() {
	local count=${REQUESTS:-1000} seed=${SEED:-1}
	start cliffs --dict "$work/words" --threads 1 --log-slow 0
	awk -v count="$count" -v seed="$seed" -f "$here/requests.awk" "$work/words" >"$work/requests"
	"$load" each "$work/cliffs" "$work/requests" | sort -g | awk -v seed="$seed" '
		{ ms[NR] = $1; slow += $1 > 1000; unanswered += $1 > 1000 && $2 != "OK"; slowest = $0 }
		END {
			printf "%d random requests, from seed %d: median %.2f ms, p90 %.0f ms, p99 %.0f ms; ", NR, seed, ms[int(NR / 2)], ms[int(NR * 0.9)], ms[int(NR * 0.99)]
			printf "%d took over a second, and %d ran out of time. The slowest, in ms:\n%s\n", slow, unanswered, slowest
		}'
	stop cliffs
}
