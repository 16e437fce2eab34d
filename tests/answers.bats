# Published answers. The data is not part of the project, so these skip without it.
load helpers

totals() {
	bogglec score <"$SHARED/boards/$1.txt" | awk '{ score += $1; count += $3 } END { print score, count }'
}

@test "every kernel gives the known totals" {
	needs_shared
	local kernel
	for kernel in portable avx2 avx512; do
		[[ $(boggled --check --dict empty --kernel "$kernel" 2>&1) != *'processor cannot run'* ]] || continue
		start --dict "$SHARED/enable2k.txt" --kernel "$kernel"
		same "$(bogglec score PERS/LATG/SINE/TERS)" '3625 REPLASTERING 1045'
		same "$(totals dice4)" '14074705 9846260'
		same "$(totals dice5)" '8640497 4889480'
		same "$(totals dense4)" '35949568 12496339'
		same "$(totals dense5)" '26094229 6653884'
		same "$(totals english100)" '216403 42690'
		stop
	done
	[[ -n $pid ]]
}

@test "Princeton's boards load as they stand, and have their scores" {
	needs_shared
	local from=$SHARED/princeton file name
	start --dict "yawl=$from/dictionary-yawl.txt" --dict "algs4=$from/dictionary-algs4.txt" --dict "16q=$from/dictionary-16q.txt"
	for file in "$from"/board-*.txt; do
		name=${file##*/board-} name=${name%.txt}
		case $name in
		points*) like "$(bogglec score -f "$file")" "${name#points} *" ;;
		qwerty | aqua | diagonal | horizontal | vertical) run -1 bogglec word -f "$file" "$name" ;;
		q) like "$(bogglec -d algs4 score -f "$file")" '84 *' ;;
		16q) like "$(bogglec -d 16q score -f "$file")" '147 * 15' ;;
		*) bogglec word -f "$file" "$name" ;;
		esac
	done
	like "$(bogglec -d algs4 score -f "$from/board4x4.txt")" '33 *'
}

@test "LeetCode's cases" {
	needs_shared
	needs jq
	start --dict empty
	local cases=$SHARED/cases/leetcode.jsonl board='(.board | map(add + "/") | add)'
	same "$(jq -r "select(.word) | \"WORD rules=leetcode board=\" + $board + \" \" + .word" "$cases" | bogglec --json send | jq .found)" \
		"$(jq 'select(.word) | .expect.found' "$cases")"
	same "$(jq -r "select(.dict) | \"DICT empty\nADD \" + (.dict | join(\" \")) + \"\nSOLVE rules=leetcode sort=alpha \" + $board" "$cases" |
		bogglec --json send | jq -c 'select(.score) | .words | map(.word)')" "$(jq -c 'select(.dict) | .expect.words | sort' "$cases")"
}

@test "Exercism's cases" {
	needs_shared
	needs jq
	start --dict empty
	local cases=$SHARED/cases/exercism.jsonl
	same "$(jq -r '"WORD rules=wordsearch board=" + (.board | map(add + "/") | add) + " " + .word' "$cases" |
		bogglec --json send | jq -c 'if .found then [.path[0], .path[-1]] else null end')" \
		"$(jq -c '(.board[0] | length) as $width | .expect.ends | if . then map((.[0] - 1) * $width + .[1] - 1) else null end' "$cases")"
}

# judged JUDGE TOKEN...: the answer to an input with a token on each line, its lines joined by commas.
judged() {
	printf '%s\n' "${@:2}" | bogglec judge "$1" | paste -s -d , -
}

@test "the samples of Algospot's BOGGLE, and of Baekjoon's 9202 and 11521" {
	start --dict empty
	same "$(judged algospot 1 URLPM XPRET GIAET XTNZY XOQRS 6 PRETTY GIRL REPEAT KARA PANDORA GIAZAPX)" \
		'PRETTY YES,GIRL YES,REPEAT YES,KARA NO,PANDORA NO,GIAZAPX YES'
	same "$(judged boj9202 6 ICPC ACM ACE CONTEST GCPC PROGRAMM '' 3 ACMA APCA TOGI NEST '' PCMM RXAI ORCN GPCG '' ICPC GCPC ICPC GCPC)" \
		'8 CONTEST 4,14 PROGRAMM 4,2 GCPC 2'
	same "$(judged boj11521 3 april purple quilt 5 rprit ahqln ietep zrysg ogwey 3 pel aup bcr 0)" 'april,quilt,-,purple,-'
	# Plain backtracking runs out of time on this one.
	same "$(judged algospot 1 AAAAA AAAAA AAAAA AAACC AAACB 1 AAAAAAAAAB)" 'AAAAAAAAAB NO'
}

@test "the judges' published inputs" {
	needs_shared
	start --dict empty
	local input judge
	for input in "$SHARED"/judges/*.in; do
		judge=$(basename "$input")
		same "$(bogglec judge "${judge%%-*}" <"$input")" "$(<"${input%.in}.out")"
	done
}

@test "wildcards with a real list" {
	needs_shared
	start --dict "$SHARED/enable2k.txt"
	# Without reuse, sixteen wildcards spell just the words of 3 to 16 letters.
	like "$(ask 'SCORE ????/????/????/????')" "OK * count=$(tr -d '\r' <"$SHARED/enable2k.txt" | grep -cxE '.{3,16}')"
}
