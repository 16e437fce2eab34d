# The benchmarks of the daemon under too much work: whom it serves first, and how well it keeps its limits.
# shellcheck disable=SC2154,SC2034 # common.bash declares the variables, and uses them

WILD='????????????????'
SLOW='CELLS ?.YT/??I?/???S/F??R'
MODERATE='SOLVE PERS/L?TG/S?NE/TERS'

# crowd MODE REQUESTS [COUNT REQUEST]: times so many moderate requests with load.
crowd() {
	copies "$2" "$MODERATE" >"$work/requests"
	"$load" "$1" "$work/busy" "$work/requests" "${@:3}" >"$work/out"
	awk 'NR == 1 && $4 > 0 { exit 1 }' "$work/out" || die "a moderate request failed"
	xargs <"$work/out"
	wait_for_rest
}

wait_for_rest() {
	until "$bogglec" -c "$work/busy" stats | grep -x 'workers.busy 0' >/dev/null; do sleep 0.05; done
}

# copies COUNT REQUEST...: so many lines of each.
copies() {
	local request i
	for request in "${@:2}"; do
		for ((i = 0; i < $1; i++)); do echo "$request"; done
	done
}

# burst FILE: the seconds until all of its requests are answered, each on a connection of its own.
burst() {
	"$load" burst "$work/busy" "$1" | awk '$2 > 0 { exit 1 } { print $1 }' || die "a request of $1 failed"
}

# behind FLOOD FILE: a burst, half a second after a flood began.
behind() {
	"$load" burst "$work/busy" "$1" >/dev/null &
	sleep 0.5
	burst "$2"
	kill $! 2>/dev/null || true
	wait $! 2>/dev/null || true
	wait_for_rest
}

time_floods() {
	local round strands='SEAT?E/TE?SRA/SEAT?E/TE?SRA'
	copies 10 "$SLOW" 'BEST size=5x5' 'ROLL score=9000- tries=100000000' \
		"STRANDS $strands/$strands" >"$work/flood"
	copies 50 "$MODERATE" >"$work/fifty"
	copies 16 BEST >"$work/long"
	echo 'BEST tries=1000 time=2' >"$work/short"
	rm -f "$work"/*.times
	for ((round = 0; round < ROUNDS; round++)); do
		burst "$work/fifty" >>"$work/rest.times"
		behind "$work/flood" "$work/fifty" >>"$work/flood.times"
		behind "$work/long" "$work/short" >>"$work/best.times"
	done
	printf 'Fifty at once, behind ten each of four slow verbs: %.3f s, which is %.1f times as long as at rest\n' \
		"$(median <"$work/flood.times")" "$(ratio flood rest)"
	printf '"%s" behind sixteen long ones: %.3f s\n' "$(<"$work/short")" "$(median <"$work/best.times")"
}

bench_crowds() {
	local round
	start busy --dict "$work/words" --threads 2 --log-slow 0
	printf '"%s" takes %.1f s by itself\n' "$SLOW" "$(seconds "$bogglec" -c "$work/busy" send "$SLOW")"
	crowd serial 50 | awk -v name="$MODERATE" '{ printf "\"%s\" by itself: median %.1f ms\n", name, $1 / 1000 }'
	for ((round = 0; round < 4 * ROUNDS; round++)); do crowd behind 1 60 "$SLOW"; done | sort -g |
		awk '{ ms[NR] = $1 / 1000 } END { printf "Just behind a burst of 60: median %.0f ms, worst of %d %.0f ms\n", ms[int((NR + 1) / 2)], NR, ms[NR] }'
	crowd beside 300 200 "$SLOW" |
		awk '{ printf "Beside 200 that began a second before: median %.0f ms, p99 %.0f ms; %d of those finished in time\n", $1 / 1000, $2 / 1000, $5 }'
	time_floods
	stop busy
}

# overshoot SET-UP REQUEST LIMIT...: the most by which a request passes its time=, in milliseconds.
overshoot() {
	local limit
	for limit in "${@:3}"; do
		{ cat "$1" && printf '%s\n' STATS "$2 time=$limit" STATS; } | { "$bogglec" -c "$work/busy" send 2>/dev/null || true; } |
			awk -F = -v limit="$limit" '/^\* latency.microseconds/ { took = $2 - took } END { print took / 1000 - limit * 1000 }'
	done | sort -g | tail -n 1
}

# together COUNT COMMAND...: waits for so many clients at once.
together() {
	local clients=() client
	for ((client = 0; client < $1; client++)); do
		"$bogglec" -c "$work/busy" "${@:2}" &
		clients+=($!)
	done
	for client in "${clients[@]}"; do wait "$client"; done
}

bench_limits() {
	[[ -r /usr/share/dict/polish ]] || {
		echo "Limits: not measured; install wpolish"
		return
	}
	start busy --dict /usr/share/dict/polish --threads 2 --log-slow 0
	printf 'With Polish, one RELOAD takes %.1f s, and four at once %.1f s\n' "$(seconds together 1 reload)" "$(seconds together 4 reload)"
	printf 'Three of "SOLVE limit=1 paths=yes %s" take %.1f s, ' "$WILD" "$(seconds together 3 send "SOLVE limit=1 paths=yes $WILD")"
	printf 'and %.0f MB at the peak\n' "$(calculate "$(memory busy VmHWM) / 1024")"
	awk 'BEGIN { srand(1); for (i = 0; i < 1000000; i++) { for (word = ""; length(word) < 16;) word = word sprintf("%c", 97 + rand() * 26); print word } }' |
		xargs -n 5000 echo ADD >"$work/added"
	printf 'time= is passed by at most %.0f ms after adding 16 MB of words, ' "$(overshoot "$work/added" 'SCORE cats' 0.05 0.2 0.4)"
	printf 'and %.0f ms in finding and sorting millions of words\n' "$(overshoot /dev/null "SOLVE sort=alpha $WILD" 0.5 1 1.5 2 2.5 3)"
	stop busy
}
