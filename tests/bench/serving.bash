# The benchmarks of the daemon as a server: small requests, start-up, and rude company.
# shellcheck disable=SC2154,SC2034,SC2004 # common.bash declares the variables, and uses them

start_redis() {
	redis-server --port 0 --unixsocket "$work/redis" --save '' --dir "$work" >/dev/null &
	pids[redis]=$!
	until [[ -S $work/redis ]]; do sleep 0.05; done
	sed 's/^/SADD words /' "$work/words" >"$work/requests"
	"$load" pipeline "$work/redis" "$work/requests" redis >/dev/null
}

# Half of the guesses are on the board, and half are other words of the list.
write_guesses() {
	"$bogglec" -c "$work/maker" solve perslatgsineters | cut -d ' ' -f 1 | tr '[:upper:]' '[:lower:]' >"$work/found"
	awk 'NR == FNR { found[count++] = $0; next } { words[total++] = $0 }
		END { for (i = 0; i < 250000; i++) print found[i * 7919 % count] "\n" words[i * 7919 % total] }' \
		"$work/found" "$work/words" >"$work/guesses"
	sed 's/^/SISMEMBER words /' "$work/guesses" >"$work/redis.pipeline"
	{ echo BOARD perslatgsineters && sed 's/^/WORD /' "$work/guesses"; } >"$work/ours.pipeline"
	head -n 20000 "$work/redis.pipeline" >"$work/redis.serial"
	head -n 20000 "$work/ours.pipeline" >"$work/ours.serial"
}

bench_word() {
	local mode round
	command -v redis-server >/dev/null || {
		echo "WORD against SISMEMBER: not measured; install redis-server"
		return
	}
	start_redis
	write_guesses
	for mode in pipeline serial; do
		rm -f "$work"/*.times
		for ((round = 0; round < ROUNDS; round++)); do
			"$load" "$mode" "$work/portable" "$work/ours.$mode" | cut -d ' ' -f 1 >>"$work/ours.times"
			"$load" "$mode" "$work/redis" "$work/redis.$mode" redis | cut -d ' ' -f 1 >>"$work/redis.times"
		done
		if [[ $mode == pipeline ]]; then
			printf 'WORD, pipelined: %.2f million a second' "$(calculate "0.5 / $(median <"$work/ours.times")")"
		else
			printf 'WORD, one at a time: median round trip %.1f us' "$(median <"$work/ours.times")"
		fi
		printf ", %.2fx as fast as Redis's SISMEMBER\n" "$(ratio redis ours)"
	done
	stop redis
}

# From starting the daemon to its "listening on" line.
bench_load() {
	local file round started peak resident
	echo "Start-up, on one thread"
	printf '%-24s %9s %8s %8s %12s\n' list 'ready ms' 'sort ms' 'peak MB' 'resident MB'
	for file in "$WORDS" /usr/share/dict/polish /usr/share/hunspell/pl_PL.dic; do
		[[ -r $file ]] || continue
		rm -f "$work"/*.times
		for ((round = 0; round < ROUNDS; round++)); do
			started=$EPOCHREALTIME
			start loading --dict "$file" --threads 1
			calculate "$ready_at - $started" >>"$work/ready.times"
			"$bogglec" -c "$work/loading" score perslatgsineters >/dev/null
			peak=$(memory loading VmHWM) resident=$(memory loading VmRSS)
			stop loading
			OMP_NUM_THREADS=1 seconds sort "$file" >>"$work/sort.times"
		done
		printf '%-24s %9.0f %8.0f %8.1f %12.1f\n' "$(basename "$file")" \
			"$(calculate "1000 * $(median <"$work/ready.times")")" "$(calculate "1000 * $(median <"$work/sort.times")")" \
			"$(calculate "$peak / 1024")" "$(calculate "$resident / 1024")"
	done
}

# A client with no daemon, against BASELINE or else against itself with no cache.
bench_cache() {
	local list round theirs=${BASELINE:-$BUILD}/bogglec
	echo "\"bogglec word\" with a private daemon and a warm cache, against $theirs with none"
	[[ ! -e /run/boggled/socket ]] || die "this machine has a daemon of its own, which the client would use"
	local -x XDG_RUNTIME_DIR=$work BOGGLED_ADDRESS=''
	for list in en /usr/share/dict/polish; do
		[[ $list == en || -r $list ]] || continue
		rm -f "$work"/*.times
		BOGGLED_CACHE=$work/cache "$bogglec" -d "$list" word TA/ON tan >/dev/null
		for ((round = 0; round < 3 * ROUNDS; round++)); do
			BOGGLED_CACHE=none seconds "$theirs" -d "$list" word TA/ON tan >>"$work/theirs.times"
			BOGGLED_CACHE=$work/cache seconds "$bogglec" -d "$list" word TA/ON tan >>"$work/ours.times"
		done
		printf '%-24s %6.1f ms, %.1fx as fast\n' "$(basename "$list")" "$(calculate "1000 * $(median <"$work/ours.times")")" "$(ratio theirs ours)"
	done
}

measure_latency() {
	local name board
	board=$(<"$(boards english100)")
	yes "WORD board=perslatgsineters plaster" | head -n 4000 >"$work/requests" || true
	for name in heavy1 heavy2; do
		yes "$board" | "$bogglec" -c "$work/busy" score >/dev/null &
		pids[$name]=$!
	done
	yes RELOAD | "$bogglec" -c "$work/busy" send >/dev/null &
	pids[reloads]=$!
	"$load" paced "$work/busy" "$work/requests" | awk '{
		printf "A small request, beside two streams of 100x100 boards and constant reloads: "
		printf "median %.2f ms, p99 %.2f ms, worst %.2f ms\n", $1 / 1000, $2 / 1000, $3 / 1000 }'
	for name in heavy1 heavy2 reloads; do stop "$name"; done
}

measure_idle() {
	local before answered input
	before=$(memory busy VmRSS)
	coproc holder { "$load" idle "$work/busy" 10000; }
	input=${holder[1]}
	read -r answered <&"${holder[0]}"
	printf '%d idle clients: %.2f KB each\n' "$answered" "$(calculate "($(memory busy VmRSS) - $before) / $answered")"
	exec {input}>&-
	wait "$holder_PID"
}

measure_hogs() {
	local hog size solved=none
	echo "BOARD $(<"$(boards english100)")" >"$work/requests"
	size=$(echo SOLVE | cat "$work/requests" - | "$bogglec" -c "$work/maker" send | wc -c)
	yes SOLVE | head -n $((60000000 / size + 1)) >>"$work/requests" || true
	for hog in {1..20}; do
		socat -u "OPEN:$work/requests,ignoreeof" "UNIX-CONNECT:$work/busy" &
		pids[hog$hog]=$!
	done
	until [[ $solved == "$("$bogglec" -c "$work/busy" stats | grep requests.solve)" ]]; do
		solved=$("$bogglec" -c "$work/busy" stats | grep requests.solve)
		sleep 1
	done
	printf 'Twenty clients that ask for 60 MB each and never read: %.0f MB resident, %.0f MB at the peak\n' \
		"$(calculate "$(memory busy VmRSS) / 1024")" "$(calculate "$(memory busy VmHWM) / 1024")"
	for hog in {1..20}; do stop "hog$hog"; done
}

bench_service() {
	local measure
	for measure in latency idle hogs; do
		start busy --dict "$work/words" --threads 1
		"measure_$measure"
		stop busy
	done
}
