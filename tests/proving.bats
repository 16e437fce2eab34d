# PROVE, and bogglec prove. That it is exact is a property test.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

# The three ways to lay C, A, T and S in a square.
BEST_SQUARES=$'9 AC/ST\n9 AC/TS\n9 AS/TC'

# Proofs for ./cats: of sixteen parts, and of a thousand with boards in half of them.
SHORT=(size=3x3 score=9- moves=4)
LONG=(size=3x4 score=9- moves=4)

write_cats() {
	grep -x '[acst]*' words >cats
}

@test "PROVE lists each board once, as the first of its turns, and the best first" {
	start
	same "$(ask 'PROVE size=2x2 score=4-')" '* AC/ST score=9 count=9
* AC/TS score=9 count=9
* AS/TC score=9 count=9
OK count=3'
	same "$(ask 'PROVE size=1x3 count=1- letters=t,a,c,c')" $'* ACT/ score=1 count=1\n* CAT/ score=1 count=1\nOK count=2'
	same "$(ask 'PROVE size=2x2 score=10-')" 'OK count=0'
	same "$(ask 'ADD tsac' 'REMOVE cat' 'PROVE size=2x2 score=4- moves=4' | tail -n 2)" $'* AC/ST score=5 count=5\nOK count=1'
	like "$(ask 'PROVE size=1x4 score=2- letters=q,i,t,s')" '\* STI\[QU]/ score=3 count=2*'
}

@test "it refuses what it cannot bound, and never gives a short list" {
	start
	local bad
	for bad in reuse=yes moves=line directions=E,S 'letters=a,?' 'letters=a,[b|c]' 'letters=a,[b:3]' 'letters=[re-]' count=1- \
		part=0/2 part=3/2 part=1 part=1/0 only=common; do
		like "$(ask "PROVE size=2x2 score=1- $bad")" 'ERR usage *'
	done
	for bad in size=2x2 score=1- 'size=2x2 score=1' 'size=2x2 score=1-5'; do like "$(ask "PROVE $bad")" 'ERR usage *'; done
	like "$(ask 'PROVE size=5x5 score=1-')" 'ERR limit * 16 cells*'
	like "$(ask 'PROVE size=4x4 score=1- time=0.2' 'PING')" $'ERR timeout *\nOK'
}

@test "the client prints what the daemon would, however it cuts the proof up" {
	start --threads 2
	same "$(bogglec prove size=2x2)" "$BEST_SQUARES"
	same "$(bogglec -d ./words prove size=2x2 count=9-)" "$BEST_SQUARES"
	same "$(bogglec prove size=2x2 --json | jq -c '[.count, .boards[0]]')" '[3,{"board":"AC/ST","score":9,"count":9}]'
	ask "PROVE ${SHORT[*]}" | sed -n 's/^\* \(.*\) score=\([0-9]*\) .*/\2 \1/p' >whole
	(($(wc -l <whole) > 100))
	same "$(bogglec prove "${SHORT[@]}" -j 3)" "$(<whole)"
	same "$(for k in 1 2 3; do bogglec prove "${SHORT[@]}" "part=$k/3"; done | sort -k 1,1nr -k 2)" "$(<whole)"
	fails 2 'bogglec: part= needs a bound*' bogglec prove size=2x2 part=1/2
	fails 2 'bogglec: PROVE cannot bound these rules*' bogglec prove size=2x2 reuse=yes --journal unwanted
	[[ ! -e unwanted ]]
}

@test "a part that runs out of time is halved" {
	write_cats
	start --dict cats --time-limit 100
	bogglec prove "${LONG[@]}" letters=a,c,s,t >whole
	same "$(counter errors.timeout) $(wc -l <whole)" '0 100468'
	bogglec prove "${LONG[@]}" letters=a,c,s,t time=0.05 | cmp - whole
	counter_exceeds errors.timeout 0
	fails 2 'bogglec: no answer within the limit*' bogglec prove "${SHORT[@]}" time=0.000000001
}

@test "a run goes on from its journal, and repeats no part" {
	start
	bogglec prove "${SHORT[@]}" --journal journal >whole
	same "$(head -n 1 journal | jq -c '[.journal, .bound, .request]')" '[1,"score=9-","size=3x3 score=9-"]'
	local parts=$(($(wc -l <journal) - 1)) before
	((parts > 4))
	head -n 4 journal >begun
	sed -n 5p journal | head -c 12 >>begun
	before=$(counter requests.prove)
	same "$(bogglec prove "${SHORT[@]}" --journal begun)" "$(<whole)"
	same "$(jq -r .part begun | sort)" "$(jq -r .part journal | sort)"
	# One more request checks the options.
	same $(($(counter requests.prove) - before)) $((parts - 3 + 1))
	same "$(bogglec prove size=2x2 --journal sought)" "$BEST_SQUARES"
	same "$(bogglec prove size=2x2 --journal sought)" "$BEST_SQUARES"
	same "$(counter requests.best)" 1
}

@test "a journal of another proof, or any other file, is refused and left as it was" {
	start
	bogglec prove size=2x2 score=3- --journal journal
	cp journal copy
	fails 2 '*another proof, whose request is*' bogglec prove size=2x2 score=4- --journal journal
	fails 2 '*another proof, whose rules is*' bogglec prove size=2x2 score=3- min=4 --journal journal
	printf '%s\n' cats acts >other
	fails 2 '*another proof, whose digest is*' bogglec -d ./other prove size=2x2 score=3- --journal journal
	cmp journal copy
	printf 'my notes' >notes
	fails 2 '*not a journal of bogglec prove*' bogglec prove size=2x2 score=3- --journal notes
	same "$(<notes)" 'my notes'
	local line
	for line in '{"part":"1/3","boards":[]}' '{"part":"1/2"}' '[]' '{"part":"1/2","boards":[{"board":"\u001b","score":1,"count":1}]}'; do
		printf '%s\n' "$(head -n 1 copy)" "$line" >journal
		fails 2 '*damaged at line 2' bogglec prove size=2x2 score=3- --journal journal
	done
	echo '{"part":"1/2","boards":[]}' | cat copy - >journal
	fails 2 '*two of its parts overlap' bogglec prove size=2x2 score=3- --journal journal
	sed 's/"journal":1/"journal":2/' copy >journal
	fails 2 '*from a later version*' bogglec prove size=2x2 score=3- --journal journal
}

# Its parts must mean what they did, or boards would be lost or counted twice. It has every other one
# of 32, of a proof that is large enough to be split into families.
@test "a journal of format 1 goes on" {
	many_words 8000 >many
	echo keyboard >>many
	start --dict many --time-limit 100
	local request=(size=2x4 score=1000- 'points=1,1,1,1,1,1,1,1000') before
	cp "$BATS_TEST_DIRNAME/compatibility/journal-1.jsonl" journal
	before=$(jq -r '.boards[]?.board' journal | wc -l)
	bogglec prove "${request[@]}" >whole
	same "$(bogglec prove "${request[@]}" --journal journal)" "$(<whole)"
	((before > 20 && $(wc -l <whole) > before + 20))
}

# two_daemons LIST LIST: HAProxy on ./socket, as shipped. Sets $one, $first and $tcp, $pid.
two_daemons() {
	needs haproxy
	launch boggled --listen 0 --dict "words=$1" --threads 1 --time-limit 100
	one=$tcp first=$pid
	launch boggled --listen 0 --dict "words=$2" --threads 1 --time-limit 100
	sed "s|127.0.0.1:7625|$folder/socket|; s/127.0.0.1:7626/$one/; s/127.0.0.1:7627/$tcp/; s/maxconn 4000/maxconn 100/" \
		"$SOURCE/systemd/haproxy.cfg" >haproxy.cfg
	background haproxy -db -f haproxy.cfg 2>haproxy.log
	eventually bogglec ping
}

has_lines() {
	[[ -e journal ]] || return
	(($(wc -l <journal) >= $1))
}

@test "through HAProxy nothing is lost or counted twice, though a daemon and then the client are killed" {
	write_cats
	two_daemons cats cats
	bogglec -c "$tcp" prove "${LONG[@]}" >whole
	background bogglec prove "${LONG[@]}" -j 4 --journal journal >/dev/null
	local client=$child
	eventually has_lines 20
	# Held still, it surely has parts when it is killed, and the client cannot end without those.
	kill -STOP "$first"
	eventually has_lines 40
	kill -STOP "$pid"
	stop KILL "$first"
	fails 2 '*another proof is using it' bogglec -d ./cats prove "${LONG[@]}" --journal journal
	kill -KILL "$client"
	wait "$client" || true
	kill -CONT "$pid"
	eventually grep -q 'boggled/one is DOWN' haproxy.log
	bogglec prove "${LONG[@]}" -j 4 --journal journal | cmp - whole
	same "$(jq -s '[.[1:][].part | 1 / (split("/")[1] | tonumber)] | add' journal)" 1
}

@test "the parts of a daemon that is killed or stopped go to the other" {
	write_cats
	local signal client
	bogglec -d ./cats prove "${LONG[@]}" >whole
	for signal in KILL TERM; do
		two_daemons cats cats
		local proxy=$child
		background bogglec prove "${LONG[@]}" -j 4 --journal journal >survived
		client=$child
		eventually has_lines 20
		stop "$signal" "$first"
		wait "$client"
		cmp whole survived
		kill "$proxy"
		wait "$proxy" || true
		rm -f journal socket
	done
}

@test "daemons whose words differ are an error, and so is one that is gone for good" {
	write_cats
	grep -v scat cats >fewer
	two_daemons cats fewer
	fails 2 'bogglec: the daemons differ in their digest*' bogglec prove "${LONG[@]}" -j 4
	background bogglec -c "$one" prove size=4x4 score=9- time=0.5 --timeout 2 --journal journal 2>errors
	local client=$child status=0
	eventually has_lines 1
	stop KILL "$first"
	wait "$client" || status=$?
	like "$status $(<errors)" '2 bogglec: the daemon at * is gone, and the proof is not finished; run it again to go on'
}

@test "with ENABLE2K, 3x3 has 42 boards of 500 points or more" {
	needs_shared
	! is_sanitized || skip "it takes minutes under a sanitizer"
	run -0 bogglec -d "$SHARED/enable2k.txt" prove size=3x3 score=500-
	same "${#lines[@]} ${lines[0]}" '42 545 DES/LAT/PER'
}
