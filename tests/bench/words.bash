# What ranks, and the words that are left, cost.
# shellcheck disable=SC2154 # common.bash sets the variables

# time_file NAME: appends the seconds of the requests in $work/NAME.requests to its times.
time_file() {
	"$load" pipeline "$work/ranked" "$work/$1.requests" | awk '$3 > 0 { exit 1 } { print $1 }' >>"$work/$1.times"
}

# Each board has its own hundred words: those on it, and then those of the boards before.
write_left_requests() {
	head -n 10000 "$(small_boards)" >"$work/left.txt"
	sed 's/^/SCORE /' "$work/left.txt" >"$work/plain.requests"
	sed 's/$/ only=common/' "$work/plain.requests" >"$work/common.requests"
	sed 's/^/SOLVE limit=100 /' "$work/left.txt" | "$bogglec" -c "$work/ranked" send | awk -v work="$work" '
		$1 == "*" { words[count++ % 100] = tolower($2); next }
		{
			getline board <(work "/left.txt")
			for (list = i = ""; i < 100 && i < count; i++) list = list (i ? "," : "") words[i + 0]
			print "SCORE " board " except=" list >(work "/except.requests")
			gsub(/^|,/, "\nLOOKUP ", list)
			print "SCORE " board list >(work "/lookups.requests")
		}'
}

bench_left() {
	local round kind unranked
	[[ -d /usr/share/dict/scowl ]] || die "install scowl"
	cat /usr/share/dict/scowl/{english,american}-words.[1-8]? >"$work/scowl"
	start unranked --dict "$work/scowl,names=skip,block=@rude" --threads 1
	start ranked --threads 1
	unranked=$(memory unranked VmRSS)
	printf "The default list's ranks take %.1f MB\n" "$(calculate "($(memory ranked VmRSS) - $unranked) / 1024")"
	stop unranked
	write_left_requests
	rm -f "$work"/*.times
	for ((round = 0; round < ROUNDS; round++)); do
		for kind in plain common except lookups; do time_file "$kind"; done
	done
	printf 'SCORE only=common takes %.2f times as long as SCORE\n' "$(ratio common plain)"
	printf 'SCORE with 100 words in except= takes %.2f times as long as SCORE and a LOOKUP of each (%.1f us; SCORE alone, %.1f)\n' \
		"$(ratio except lookups)" "$(calculate "100 * $(median <"$work/except.times")")" "$(calculate "100 * $(median <"$work/plain.times")")"
	stop ranked
}
