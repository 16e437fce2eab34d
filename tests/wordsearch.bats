# bogglec wordsearch and draw, as text and as pages.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

# places WORD... < PUZZLE: for each, every "row,column direction" from which it can be read.
places() {
	awk -v list="${*^^}" '
		!NF { exit }
		{ for (i = 1; i <= NF; i++) grid[NR, i] = $i; rows = NR; columns = NF }
		END {
			split("NW N NE W - E SW S SE", compass)
			for (w = 1; w <= split(list, words); w++) {
				found = ""
				for (r = 1; r <= rows; r++) for (c = 1; c <= columns; c++) for (d = 0; d < 9; d++) {
					if (d == 4) continue
					for (i = 0; i < length(words[w]); i++)
						if (grid[r + i * (int(d / 3) - 1), c + i * (d % 3 - 1)] != substr(words[w], i + 1, 1)) break
					if (i == length(words[w])) found = found " " r "," c " " compass[d + 1]
				}
				print tolower(words[w]) found
			}
		}'
}

listed() {
	sed '1,/^$/d'
}

# texts < SVG
texts() {
	xmllint --xpath '//*[local-name() = "text"]/text()' -
}

@test "each word lies there once, just where the key says, in the directions asked for" {
	start
	local seed hidden
	mapfile -t hidden < <(many_words 900 | tail -n 30 | sed 's/$/xyz/')
	for seed in 1 2 3; do
		bogglec wordsearch "${hidden[@]}" size=20x20 directions=E,S,SE "seed=$seed" --key >puzzle
		same "$(listed <puzzle)" "$(places "${hidden[@]}" <puzzle)"
		listed <puzzle | cut -d ' ' -f 3 >>directions
		same "$(grep -cE '^[A-Z]( [A-Z]){19}$' puzzle)" 20
	done
	same "$(sort directions | uniq -c | awk '{ print $2, ($1 >= 20) }' | xargs)" 'E 1 S 1 SE 1'
}

@test "the filler repeats no word, even when it has only their letters" {
	start
	bogglec wordsearch cat tact size=12x12 letters=C,A,T seed=1 --key >puzzle
	same "$(listed <puzzle)" "$(places cat tact <puzzle)"
	bogglec wordsearch cat cats size=8x8 seed=1 --key >puzzle
	same "$(listed <puzzle | cut -d ' ' -f 2- | uniq | wc -l)" 1
}

@test "without size= it takes the smallest square, and a seed gives the same puzzle with and without its key" {
	start
	bogglec wordsearch elephant cat dog seed=1 >puzzle
	same "$(sed '/^$/,$d' puzzle | awk '{ print NF }' | uniq -c | xargs)" '8 8'
	same "$(bogglec wordsearch elephant cat dog seed=1 --key | sed 's/ [0-9].*//')" "$(<puzzle)"
	same "$(bogglec wordsearch abc def ghi | sed '/^$/,$d' | wc -w)" 9
	same "$(bogglec --json wordsearch cat dog seed=1 | jq -c '[.seed, .words[].word]')" '["1","CAT","DOG"]'
}

@test "any kind of list will do, and phrases are listed as they were written" {
	printf '%s\n' {a..z} >words
	start
	local file
	printf '%s\n' 'ice cream' "Jack-o'-lantern" Café >lines.txt
	printf '\xEF\xBB\xBFIce things:\r\n1. ice cream\r\n2. Jack-o'\''-lantern\r\n\r\n3. Café\r\n' >bullets.txt
	echo "ice cream, Jack-o'-lantern, Café" >commas.txt
	printf '%s\n' word,clue 'ice cream,"cold, and sweet"' "Jack-o'-lantern,a pumpkin" 'Café,a place' >table.csv
	printf '%s\n' 'Week one;' ';' 'Clue;Word' $'"cold\nand sweet";ice cream' "pumpkin;Jack-o'-lantern" 'place;Café' >titled.csv
	printf '%s\n' '| # | Word |' '|---|---|' '| 1 | ice cream |' "| 2 | Jack-o'-lantern |" '| 3 | Café |' >table.md
	jq -Rn '[inputs]' lines.txt >list.json
	with_bom UTF-16LE <lines.txt >wide.txt
	iconv -t LATIN1 lines.txt >old.txt
	bogglec wordsearch lines.txt lang=en seed=1 >puzzle
	same "$(listed <puzzle)" "$(<lines.txt)"
	like "$(places icecream jackolantern cafe <puzzle | xargs)" 'icecream *,* jackolantern *,* cafe *,*'
	for file in bullets.txt commas.txt table.csv titled.csv table.md list.json wide.txt; do
		same "$(bogglec wordsearch "$file" lang=en seed=1 2>&1)" "$(<puzzle)"
	done
	same "$(bogglec wordsearch lang=en seed=1 <lines.txt)" "$(<puzzle)"
	fails 2 '*old.txt: line 3 is not UTF-8*' bogglec wordsearch old.txt
	same "$(bogglec wordsearch old.txt encoding=LATIN1 lang=en seed=1)" "$(<puzzle)"
}

# hides FORMAT [OPTION]...: printf makes the list, whose puzzle must have otter, heron and newt.
hides() {
	# shellcheck disable=SC2059
	printf -- "$1" >list.txt
	same "$(bogglec wordsearch list.txt "${@:2}" | listed | xargs)" 'otter heron newt'
}

@test "headings and clues are never hidden, and what is unclear is asked about" {
	start
	hides 'Word\notter\nheron\nnewt\n'
	hides 'Pond life\n1. otter\n2. heron\n3. newt\n'
	hides 'Headword,Part of speech\notter,noun\nheron,noun\nnewt,noun\n'
	hides 'Wort;Bedeutung\notter;ein Tier\nheron;ein Vogel\nnewt;ein Molch\n'
	hides 'otter   heron\nnewt\n'
	hides 'otter: it swims\nheron: it wades\nnewt: it crawls\n'
	hides 'English\tFrench\notter\tloutre\nheron\théron\nnewt\ttriton\n' column=english
	fails 2 '*column 1 and column 2 could each be the words; add column=*' bogglec wordsearch list.txt
	hides 'otter it likes to swim\nheron a wading bird\nnewt a small amphibian\n' format=glossary
	fails 2 '*line 1: *add format=glossary*' bogglec wordsearch list.txt
	hides 'Pond\n\notter\nheron\nnewt\n' skip=1
	fails 2 '*line 1: "Pond" stands apart*header=yes*' bogglec wordsearch list.txt
	same "$(bogglec wordsearch plum Plum plum fig | listed | xargs)" 'plum fig'
}

@test "no word is left out silently" {
	start
	: >none.txt
	fails 2 '*"R2D2" cannot be hidden*' bogglec wordsearch cat R2D2
	fails 2 '*ELEPHANT takes 8 cells*' bogglec wordsearch cat elephant size=5x5
	fails 2 '*with=* (left out*' bogglec wordsearch abc abd abe acd ace ade bcd size=3x3 directions=E,S tries=500
	fails 2 '*no words to hide*' bogglec wordsearch none.txt
	fails 2 '*animals.txt: No such file*' bogglec wordsearch animals.txt
	fails 2 '*has no option "min"*' bogglec wordsearch cat min=4
}

@test "an accent that English would drop needs lang=, unless the dictionary spells the word so" {
	printf '%s\n' {a..z} café >words
	start
	fails 2 '*"año" would be hidden as ANO*lang=es*' bogglec wordsearch sol año
	like "$(bogglec wordsearch sol año lang=es)" '*Ñ*'
	same "$(bogglec wordsearch tea café | listed | xargs)" 'tea café'
}

@test "the filler is of the words' own script, and folds as their language does" {
	start
	like "$(bogglec wordsearch кошка ёж слон size=9x9 | sed '/^$/,$d' | tr -d ' \n')" "$(repeat 81 '[КОШАЁЕЖСЛН]')"
	same "$(bogglec --json wordsearch Bär Straße lang=de | jq -c '[.words[].word]')" '["BAER","STRASSE"]'
	same "$(bogglec --json wordsearch niño lang=es | jq -c '[.words[].word]')" '["NIÑO"]'
}

@test "the filler obeys avoid=, as a dictionary or a file" {
	printf '%s\n' sat at >rude.txt
	start --dict words --dict rude=rude.txt
	like "$(bogglec wordsearch dog size=20x20 seed=1 | places at)" 'at *,*'
	same "$(bogglec wordsearch dog size=20x20 seed=1 avoid=rude | places at)" at
	same "$(bogglec wordsearch dog size=20x20 seed=1 avoid=rude.txt | places at)" at
	like "$(bogglec wordsearch cat avoid=rude size=20x20 | places at)" 'at +([0-9]),+([0-9]) +([A-Z])'
}

@test "a thousand words fit" {
	start --time-limit 100
	many_words 1000 >many.txt
	same "$(bogglec --timeout 0 wordsearch many.txt size=90x90 | listed)" "$(<many.txt)"
}

@test "a page fits A4 and Letter, its key rings each word, and a title or a word stays text" {
	needs xmllint
	start
	local title='<script>"A" & B</script>'
	bogglec wordsearch "o'clock" cat size=6x6 seed=1 --title "$title" --svg >page.svg
	bogglec wordsearch "o'clock" cat size=6x6 seed=1 --key --svg >key.svg
	same "$(xmllint --xpath 'concat(/*/@width, " ", /*/@height)' page.svg)" '186mm 255mm'
	same "$(xmllint --xpath 'string(//*[local-name() = "text"])' page.svg)" "$title"
	same "$(texts <key.svg | joined)" "$(bogglec wordsearch "o'clock" cat size=6x6 seed=1 | grep . | joined) seed=1"
	same "$(grep -c rotate page.svg) $(grep -c rotate key.svg)" '0 2'
	fails 2 '*title*not plain*' bogglec wordsearch cat --svg --title $'\e[2J'
}

@test "draw shows any board and path, as text or as a page" {
	needs xmllint
	start
	same "$(bogglec draw '[th]./e[n:2W]')" $'TH    .\nE     N:2W'
	same "$(bogglec draw ca/ts stac | xargs)" 'C 4 A 3 T 2 S 1'
	run -1 --separate-stderr bogglec draw ca/ts dog
	same "$stderr" 'bogglec: "dog" has no path to draw: not-on-board'
	bogglec draw '[th]./e[n:2W]' 'then' --svg --title 'a < b' >page.svg
	like "$(texts <page.svg | joined)" 'a &lt; b *TH*E*N*2W*'
	grep -q polyline page.svg
}
