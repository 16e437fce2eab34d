# The benchmarks of each kind of request that searches a board.
# shellcheck disable=SC2154 # common.bash and solving.bash set the variables

# each COUNT BOARDS PREFIX: a request for each of the first boards.
each() {
	head -n "$1" "$2" | sed "s/^/$3 /"
}

# with_tiles TILE...: puts them on each board, in cells that change from one to the next.
with_tiles() {
	awk -v tiles="$*" '{
		count = split(tiles, tile)
		split($0, cell, "")
		for (i = 1; i <= count; i++) {
			at = (NR + int(length($0) * i / count) + i) % length($0) + 1
			letters = cell[at] == "q" ? "qu" : cell[at]
			cell[at] = tile[i]
			sub(/@/, letters, cell[at])
		}
		for (i = 1; i <= length($0); i++) printf "%s", cell[i]
		print ""
	}'
}

kinds() {
	printf '%s\n' SCORE SOLVE 'SOLVE sort=alpha' 'SOLVE paths=yes' CELLS 'SCORE values=ruzzle' \
		'Ruzzle, with four multipliers' 'SCORE with a wildcard' 'SCORE with two wildcards' \
		'SCORE with an either-or tile' 'SCORE with four either-or tiles' 'SCORE after REMOVE' \
		'SCORE moves=line' 'SCORE reuse=yes' | grep -E "${ONLY:-.}"
}

# write_kind NAME: its requests for the small boards, in $work/requests. An @ is the cell's own letter.
write_kind() {
	local small
	small=$(small_boards)
	case $1 in
	Ruzzle*) echo RULES ruzzle && head -n 10000 "$small" | with_tiles '[@:DL]' '[@:TL]' '[@:DW]' '[@:TW]' | sed 's/^/SCORE /' ;;
	*'a wildcard') head -n 2000 "$small" | with_tiles '?' | sed 's/^/SCORE /' ;;
	*'two wildcards') head -n 500 "$small" | with_tiles '?' '?' | sed 's/^/SCORE /' ;;
	*'an either-or tile') head -n 10000 "$small" | with_tiles '[@|S]' | sed 's/^/SCORE /' ;;
	*'either-or tiles') head -n 5000 "$small" | with_tiles '[@|S]' '[@|E]' '[@|T]' '[@|A]' | sed 's/^/SCORE /' ;;
	*REMOVE) echo REMOVE tea && each 30000 "$small" SCORE ;;
	CELLS | *paths=yes | *reuse=yes) each 5000 "$small" "$1" ;;
	*) each 20000 "$small" "$1" ;;
	esac >"$work/requests"
}

# Leaves the count of replies in $work/out.
time_requests() {
	"$load" pipeline "$work/$1" "$work/requests" | awk -v out="$work/out" '$3 > 0 { exit 1 } { print $1; print $2 >out }'
}

# The textbook solver only scores plain boards, so it is given those, whatever the kind.
bench_kinds() {
	local name round count
	echo "Each kind of request, on the small boards; and how many times as fast as the textbook solver scores a plain one"
	printf '%-36s %11s %10s\n' request 'us a board' textbook
	start kinds --dict "$work/words" --threads 1
	head -n 5000 "$(small_boards)" >"$work/plain.txt"
	while read -r name; do
		write_kind "$name"
		count=$(wc -l <"$work/requests")
		rm -f "$work"/*.times
		for ((round = 0; round < ROUNDS; round++)); do
			"$textbook" "$work/words" "$work/plain.txt" "$work/expected" |
				awk -v boards="$(wc -l <"$work/plain.txt")" -v count="$count" '{ print $1 / boards * count }' >>"$work/textbook.times"
			time_requests kinds >>"$work/kinds.times"
		done
		printf '%-36s %11.2f %9.1fx\n' "$name" "$(calculate "$(median <"$work/kinds.times") * 1e6 / $count")" "$(ratio textbook kinds)"
	done < <(kinds)
	stop kinds
}

# beside NAME FIRST SECOND: the time of each of two lists of requests, which ; parts, and their ratio.
beside() {
	local round which
	rm -f "$work"/*.times
	for ((round = 0; round < ROUNDS; round++)); do
		for which in 2 3; do
			tr ';' '\n' <<<"${!which}" >"$work/requests"
			time_requests maker >>"$work/$which.times"
		done
	done
	printf '%-56s %9.1f %9.1f %6.2f\n' "$1" "$(calculate "$(median <"$work/2.times") * 1000")" \
		"$(calculate "$(median <"$work/3.times") * 1000")" "$(ratio 2 3)"
}

bench_slow() {
	local board words
	echo "Heavy requests, beside the least work that each needs"
	printf '%-56s %9s %9s %6s\n' requests ms 'ms beside' ratio
	for board in 'PERS/L??G/S??E/TERS' 'reuse=yes EEEN/AB?I/OC?C/E?PA'; do
		beside "CELLS $board; SCORE" "CELLS $board" "SCORE $board"
	done
	board=$(<"$(boards english256)")
	words=$(awk 'NR % 17 == 0 && NR <= 170000' "$work/words" | paste -s -d , -)
	beside 'TALLY of 10,000 words on 256x256; SCORE' "TALLY ann:$words board=$board" "SCORE $board"
	board=$(<"$(boards english100)")
	words=$(printf ';WORD tea%.0s' {1..20000})
	beside 'WORD on 100x100, with RULES after BOARD; before it' "BOARD $board;RULES ruzzle$words" "RULES ruzzle;BOARD $board$words"
}
