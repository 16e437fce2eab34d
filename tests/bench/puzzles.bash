# Making boards, and solving Strands.
# shellcheck disable=SC2154 # common.bash sets the variables

# time_seeds NAME DAEMON SEEDS: a row for the requests on standard input, each with that many seeds.
time_seeds() {
	awk -v seeds="$3" '{ for (seed = 1; seed <= seeds; seed++) print $0, "seed=bench." seed }' >"$work/requests"
	"$load" serial "$work/$2" "$work/requests" |
		awk -v name="$1" '{ printf "%-50s %10.3f %10.3f %7d\n", name, $1 / 1000, $2 / 1000, $4 }'
}

# hidden_words COUNT: evenly spread over the list, of 5 to 10 letters.
hidden_words() {
	grep -xE '.{5,10}' "$work/words" >"$work/middling"
	awk -v step="$(($(wc -l <"$work/middling") / $1))" -v count="$1" 'NR % step == 0 && count-- > 0' "$work/middling"
}

bench_roll() {
	local conditions
	printf '%-50s %10s %10s %7s\n' 'ROLL, over 200 seeds' 'median ms' 'p99 ms' unmet
	for conditions in count=100-150 score=900- with=strawberry 'longest=11 size=5x5' \
		'cover=yes shape=.xxx./xxxxx/xxxxx/xxxxx/.xxx.' with=apple,lemon,melon,pear,plum,lime; do
		time_seeds "$conditions" maker 200 <<<"ROLL $conditions"
	done
}

bench_puzzles() {
	local count level round
	[[ -d /usr/share/dict/scowl ]] || die "install scowl"
	cat /usr/share/dict/scowl/{english,american}-words.{10,20,35} >"$work/common"
	printf '%s\n' ass sex tit die kill hate rat sin war gun dead hell damn gore slave >"$work/bad"
	start daily --dict "$work/common,names=skip" --dict "$work/bad"
	printf '%-50s %10s %10s %7s\n' '' 'median ms' 'p99 ms' unmet
	time_seeds 'a daily job, over 1,000 seeds' daily 1000 <<<'ROLL min=4 size=5x5 count=120-160 longest=12 cover=yes avoid=bad'
	stop daily
	time_seeds '30 words on 20x20, going E, S and SE' maker 200 \
		<<<"ROLL rules=wordsearch once=yes directions=E,S,SE size=20x20 with=$(hidden_words 30 | paste -sd , -)"
	[[ -z ${STRANDS:-} ]] ||
		jq -r '"ROLL rules=strands with=" + ([.spangram] + .words | join(","))' "$STRANDS" |
		time_seeds 'the words of each Strands puzzle, over 10 seeds' maker 10
	for count in 30 1000; do
		hidden_words "$count" >"$work/hidden.txt"
		for ((round = 0; round < ROUNDS; round++)); do
			seconds "$bogglec" -c "$work/maker" wordsearch "$work/hidden.txt" "seed=bench.$round"
		done | median | xargs printf "bogglec wordsearch of $count words, at the default size: %.3f s, "
		echo "on a side of $(head -n 1 "$work/out" | wc -w)"
	done
	start ranked
	for level in easy medium hard; do
		for ((round = 0; round < ROUNDS; round++)); do
			seconds "$bogglec" -c "$work/ranked" puzzle "level=$level" --from 2030-01-01 --days 365 --json
		done | median | xargs printf "bogglec puzzle level=$level --days 365 --json: %.2f s\n"
	done
	stop ranked
}

# solve_strands NAME OPTION: the option is an expression of jq.
solve_strands() {
	jq -r "\"STRANDS \" + .board + $2" "$STRANDS" >"$work/requests"
	jq -r '[.spangram] + (.words | sort) | join(",")' "$STRANDS" >"$work/answers"
	"$bogglec" -c "$work/ranked" send <"$work/requests" | awk -v name="$1" -v answers="$work/answers" '
		!line++ { getline answer <answers }
		$2 == answer { first += line == 1; listed++ }
		$1 != "*" { line = 0; puzzles++; stopped += $3 != "complete=yes" }
		END { printf "Given %s: first on %d of %d, in the first ten on %d; %d stopped early; ", name, first, puzzles, listed, stopped }'
	"$load" serial "$work/ranked" "$work/requests" | awk '{ printf "median %.3f s, slowest %.3f s\n", $1 / 1e6, $3 / 1e6 }'
}

bench_strands() {
	[[ -r ${STRANDS:-} ]] || die "set STRANDS to a file of puzzles"
	[[ -d /usr/share/dict/scowl ]] || die "install scowl"
	start ranked --threads 1
	solve_strands 'the number of words' '" words=\(.words | length + 1)"'
	solve_strands nothing '""'
	stop ranked
}

# BEST_TARGET is the score to reach: by default, that of ENABLE2K's best board with this list.
best_target() {
	echo "${BEST_TARGET:-$("$bogglec" -c "$work/maker" score perslatgsineters | cut -d ' ' -f 1)}"
}

bench_best() {
	local target seed reached=0 stem=$RANDOM
	target=$(best_target)
	rm -f "$work"/*.times
	for seed in {1..10}; do
		seconds "$bogglec" -c "$work/maker" send BEST size=4x4 "target=$target" "seed=$stem.$seed" >>"$work/best.times"
		! grep -q stopped=target "$work/out" || reached=$((reached + 1))
	done
	printf 'BEST size=4x4 target=%d: reached on %d of the fresh seeds %s.1 to .10; median %.2f s\n' \
		"$target" "$reached" "$stem" "$(median <"$work/best.times")"
	start patient --dict "$work/words" --time-limit 60
	echo "BEST size=5x5, in 60 s: $("$bogglec" -c "$work/patient" send BEST size=5x5 "seed=$stem" | tail -n 1 | cut -d ' ' -f 2,4,7)"
	stop patient
}
