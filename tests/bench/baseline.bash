# This build against another, in BASELINE: each kind of request, in alternating runs.
# shellcheck disable=SC2154 # common.bash and solving.bash set the variables

# in_baseline COMMAND...: with the other build's programs.
in_baseline() {
	boggled=$BASELINE/boggled bogglec=$BASELINE/bogglec "$@"
}

# against NAME COUNT TIMER: the timer is given the name of a daemon, and prints seconds. It leaves
# what must be the same for both builds in $work/out.
against() {
	local round
	[[ $1 =~ ${ONLY:-.} ]] || return 0
	rm -f "$work"/*.times
	for ((round = 0; round < ROUNDS; round++)); do
		in_baseline "$3" theirs >>"$work/theirs.times"
		mv "$work/out" "$work/their.out"
		"$3" ours >>"$work/ours.times"
		cmp -s "$work/out" "$work/their.out" || die "the builds disagree on $1"
	done
	printf '%-36s %12.2f %12.2f %8.2fx\n' "$1" "$(calculate "$(median <"$work/theirs.times") * 1e6 / $2")" \
		"$(calculate "$(median <"$work/ours.times") * 1e6 / $2")" "$(ratio theirs ours)"
}

time_client() {
	seconds "$bogglec" -c "$work/$1" "${client_flags[@]}" score <"$work/requests"
}

time_start() {
	seconds "$boggled" --quiet --stdio --dict "$list" <<<DICTS
}

# The boards may differ, but not their scores.
time_best() {
	seconds "$bogglec" -c "$work/$1" send <"$work/requests"
	awk '$1 == "OK" { print $4 }' "$work/out" >"$work/scores"
	mv "$work/scores" "$work/out"
}

# requests NAME: the lines of standard input are sent to each build.
requests() {
	cat >"$work/requests"
	against "$1" "$(wc -l <"$work/requests")" time_requests
}

# in_turns NAME: the same, but a few milliseconds to each in turn, which gives a steadier ratio.
in_turns() {
	cat >"$work/requests"
	[[ $1 =~ ${ONLY:-.} ]] || return 0
	"$load" versus "$work/theirs" "$work/requests" "$work/ours" |
		awk -v name="$1" -v count="$(wc -l <"$work/requests")" \
			'{ printf "%-36s %12.2f %12.2f %8.2fx\n", name, $1 * 1e6 / count, $2 * 1e6 / count, $3 }'
}

start_both() {
	in_baseline start theirs --threads 1 "$@"
	start ours --threads 1 "$@"
}

stop_both() {
	stop theirs
	stop ours
}

baseline_scores() {
	local kernel file client_flags=()
	for kernel in "${kernels[@]}"; do
		start_both --dict "$work/words" --kernel "$kernel"
		for file in $(all_boards); do
			sed 's/^/SCORE /' "$file" | in_turns "SCORE $(basename "$file" .txt), $kernel"
			cp "$file" "$work/requests"
			against "score $(basename "$file" .txt), $kernel" "$(wc -l <"$file")" time_client
		done
		stop_both
	done
}

baseline_searches() {
	local name client_flags=(--json)
	while read -r name; do
		write_kind "$name"
		against "$name" "$(wc -l <"$work/requests")" time_requests
	done < <(kinds)
	{ echo DICT empty && xargs -n 4000 echo ADD <"$work/words" && each 50000 "$(small_boards)" SCORE; } |
		requests 'SCORE of added words'
	head -n 50000 "$(small_boards)" >"$work/requests"
	against 'score --json' "$(wc -l <"$work/requests")" time_client
}

baseline_wildcards() {
	local request
	head -n 300 "$(small_boards)" | with_tiles '?' '?' '?' | sed 's/^/SCORE /' | requests 'SCORE with three wildcards'
	for request in 'SCORE PERS/L??G/S?NE/TERS' 'CELLS PERS/L??G/S??E/TERS' 'SCORE ??/?? rules=ruzzle reuse=yes' \
		'CELLS ??GER/ANSFR/IEHPG/VTEGT/GGEPS rules=wordsearch'; do
		copies 3 "$request" | requests "${request:0:36}"
	done
}

time_judge() {
	seconds "$bogglec" judge boj9202 <"$work/judged"
}

# At the problem's limits. Where the list has too few short words, it is filled up with their rotations.
baseline_judge() {
	local turn
	{
		echo 300000
		grep -xE '.{3,8}' "$work/words" >"$work/short"
		for turn in '' . .. ... ....; do sed -E "s/^($turn)(.*)/\\2\\1/" "$work/short"; done | awk '!seen[$0]++ && count++ < 300000'
		echo 29
		head -n 29 "$(small_boards)" | fold -w 4
	} >"$work/judged"
	against 'judge boj9202' 1 time_judge
}

baseline_games() {
	local options
	write_guesses
	requests WORD <"$work/ours.pipeline"
	each 10000 "$(small_boards)" "TALLY ann:$(head -n 20 "$work/found" | paste -s -d , -) bob:tea,set" |
		sed 's/ \([a-z]*\)$/ board=\1/' | requests TALLY
	for options in count=100-150 with=strawberry cover=yes; do
		printf "ROLL $options seed=bench.%d\n" {1..1000} | requests "ROLL $options"
	done
	printf "BEST size=4x4 target=$(best_target) seed=bench.%d\n" {1..20} >"$work/requests"
	ROUNDS=1 against 'BEST, to the best 4x4 board' 20 time_best
}

baseline_lists() {
	local list
	for list in "$WORDS" /usr/share/dict/{spanish,polish}; do
		[[ -r $list ]] || continue
		against "start with $(basename "$list")" 1 time_start
		[[ $list != "$WORDS" ]] || continue
		start_both --dict "$list"
		"$bogglec" -c "$work/ours" roll -n 5000 seed=bench | sed 's/^/SOLVE /' | requests "SOLVE in $(basename "$list")"
		stop_both
	done
}

bench_baseline() {
	[[ -x ${BASELINE:-}/boggled ]] || die "set BASELINE to the folder of another build"
	echo "Against $BASELINE, through a Unix socket to one thread"
	printf '%-36s %12s %12s %9s\n' work 'theirs, us' 'ours, us' 'as fast'
	baseline_scores
	start_both --dict "$work/words"
	baseline_searches
	baseline_wildcards
	baseline_games
	stop_both
	baseline_judge
	baseline_lists
}
