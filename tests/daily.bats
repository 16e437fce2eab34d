# bogglec puzzle, as text and as JSON. defaults.bats has a year of them, and pages.bats their sheets.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

SMALL=(size=2x3 'letters=C,A,T,S,D,O,G' count=2- longest=4 cover=no)

start_ranked() {
	printf '%s\n' word,count,definition 'cats,9,some "pets"' cast,9, dogs,9, coât,9, acts,9, scat,1,song >ranked.csv
	start --dict ranked.csv,common=5,lang=fr
}

dates() {
	bogglec puzzle "${SMALL[@]}" --from "$1" --days "$2" | cut -d ' ' -f 1 | xargs
}

@test "days follow the calendar, from today in UTC" {
	start_ranked
	same "$(dates 2032-02-28 3)" '2032-02-28 2032-02-29 2032-03-01'
	same "$(dates 2100-02-28 2)" '2100-02-28 2100-03-01'
	same "$(dates 2039-12-31 2)" '2039-12-31 2040-01-01'
	local before line
	before=$(date -u +%F)
	line=$(TZ=XXX-14 bogglec puzzle "${SMALL[@]}")
	like "$line" "@($before|$(date -u +%F)) *"
	for line in 2031-02-29 31/01/2030 30-01-31 2030-13-01 2030-01 2030-01-01x; do
		fails 2 '*--from must be a date such as*' bogglec puzzle --from "$line"
	done
}

@test "a day's puzzle depends on its date and on seed=, and not on the days around it" {
	start_ranked
	bogglec puzzle "${SMALL[@]}" --from 2030-01-01 --days 9 >days
	same "$(bogglec puzzle "${SMALL[@]}" --from 2030-01-05)" "$(sed -n 5p days)"
	same "$(bogglec -r squaredle roll "${SMALL[@]}" only=common avoid=@rude seed=2030-01-05)" "$(awk 'NR == 5 { print $2 }' days)"
	[[ $(bogglec puzzle "${SMALL[@]}" --from 2030-01-01 --days 9 seed=mine) != "$(<days)" ]]
}

@test "a line of JSON has all that a game needs" {
	start_ranked
	bogglec --json puzzle "${SMALL[@]}" --from 2030-01-01 --days 30 >days
	same "$(jq -r '"\(.date) \(.board) \(.required | length) \(.bonus | length)"' days)" "$(bogglec puzzle "${SMALL[@]}" --from 2030-01-01 --days 30)"
	same "$(jq '(.rows | add) as $tiles | all(.required[], .bonus[]; .word == ([$tiles[.path[]]] | add))' days | sort -u)" true
	same "$(jq -c .cells days)" "$(jq -r '"CELLS rules=squaredle only=common " + .board' days | bogglec --json send | jq -c .cells)"
	same "$(jq -r '.required[].word' days | wc -l)" "$(jq -r .board days | bogglec solve min=4 only=common | grep -c .)"
	same "$(jq -c '.required[], .bonus[] | del(.path) | select(.word | test("CATS|COAT|SCAT"))' days | sort -u)" \
		'{"word":"CATS","points":4,"spelling":["cats"],"definition":"some \"pets\""}
{"word":"COAT","points":4,"spelling":["coât"]}
{"word":"SCAT","points":4,"spelling":["scat"],"definition":"song"}'
	same "$(jq -r '.bonus[].word' days | sort -u | xargs)" SCAT
}

@test "other rules and conditions replace the level's, and a day that cannot be made is named" {
	start_ranked
	local square=(size=2x2 'letters=C,A,T,S' count=3 longest=4 --from 2030-01-31)
	like "$(bogglec -r boggle puzzle "${square[@]}" --key | xargs)" '2030-01-31 ??/?? 3 1 ACTS 1 CAST 1 CATS 1'
	like "$(bogglec puzzle "${square[@]}" rules=wordhunt --key | xargs)" '* ACTS 400 *'
	echo dog >avoided.txt
	bogglec --json puzzle "${SMALL[@]}" avoid=avoided.txt --days 40 >days
	run -1 grep DOGS days
	grep -q pets days
	fails 2 'bogglec: 2030-01-31: no board met count=40-60 *' bogglec puzzle --from 2030-01-31 --days 9 tries=10
	fails 2 '*--title*are for a sheet*' bogglec puzzle --title Hello
}

@test "a long run shows its progress on a terminal" {
	start_ranked
	background on_pty "TERM=xterm bogglec puzzle ${SMALL[*]} --days 100000 >days & echo \$! >client; wait" >shown </dev/null
	eventually test -s client
	eventually grep -q '[0-9] of 100000 days' shown
	kill "$(<client)"
}
