# What each release answered is recorded in compatibility/VERSION, and must hold for ever.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

TOOLS=$BATS_TEST_DIRNAME/compatibility

# keeps VERSION RECORDING [FLAG]...: against a daemon with that release's lists, and those flags.
keeps() {
	needs jq
	cp "$TOOLS/$1"/* .
	start --dict english --dict french --dict polish --dict rude "${@:3}"
	PORT=${tcp#*:} "$TOOLS/replay" "$2.txt" >today 3>&-
	"$TOOLS/compare" "$2.txt" today
}

# compares ASKED OLD NEW: the replies are formats for printf.
compares() {
	printf '%s\n%b\n' "$1" "$2" >old
	printf '%s\n%b\n' "$1" "$3" >new
	"$TOOLS/compare" old new
}

@test "1.0.0: boards, rules, presets and the verbs that search" { keeps 1.0.0 searching; }
@test "1.0.0: the other verbs, and error codes" { keeps 1.0.0 connection; }
@test "1.0.0: seeds, ROLL and BEST" { keeps 1.0.0 generating; }
@test "1.0.0: the errors of the daemon's limits" { keeps 1.0.0 limits --max-clients 1 --max-memory 1; }
@test "1.0.0: the client's output and exit statuses" { keeps 1.0.0 client; }
@test "1.0.0: flags, config keys and word lists" { keeps 1.0.0 daemon; }

@test "a recording allows what the promise allows" {
	needs jq
	compares '> SCORE' 'OK score=1' 'OK score=1 fresh=yes'
	compares '> SCORE' 'ERR board no tiles' 'ERR board it has none'
	compares '> WORD' 'OK path={0,1|1,0}' 'OK path=1,0'
	compares '> HELP' '* a or b\nOK' '* new\n* a, b or c\nOK'
	compares '> STATS' '* a value=<number>\nOK' '* a value=7\n* b value=1\nOK'
	compares '> BEST' '* <any> <repeated>\nOK' '* A/\n* B/\nOK'
	compares '$ bogglec' '{"a":1,"message":"x"}' '{"a":1,"b":2,"message":"y"}'
}

@test "and nothing else" {
	needs jq
	run -1 compares '> SCORE' 'OK score=1' 'OK score=2'
	run -1 compares '> SCORE' 'OK score=1' 'OK fresh=yes score=1'
	run -1 compares '> SCORE' 'OK score=1 count=1' 'OK score=1'
	run -1 compares '> SCORE' 'ERR board no tiles' 'ERR usage no tiles'
	run -1 compares '> SOLVE' '* A points=1\nOK' '* A points=1 rank=1\nOK'
	run -1 compares '> SOLVE' '* A points=1\nOK' '* A points=1\n* B points=1\nOK'
	run -1 compares '> WORD' 'OK path={0,1|1,0}' 'OK path=0'
	run -1 compares '> HELP' '* a or b\nOK' '* a or c\nOK'
	run -1 compares '> STATS' '* a value=<number>\nOK' '* a value=many\nOK'
	run -1 compares '$ bogglec' 'CAT 1\nexit 0' 'CAT  1\nexit 0'
	run -1 compares '$ bogglec' 'exit 0' 'exit 0, with a message'
	run -1 compares '$ bogglec' '{"a":1}' '{"a":"1"}'
	run -1 compares '$ bogglec' '{"a":1,"b":2}' '{"b":2,"a":1}'
	run -1 compares '$ bogglec' '{"words":[{"a":1}]}' '{"words":[{"a":1,"b":2}]}'
}
