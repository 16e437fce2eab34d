# bogglec wordsearch, as text and as JSON.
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

grid() {
	sed '/^$/,$d'
}

ZOO=(elephant giraffe kangaroo penguin dolphin cheetah octopus squirrel hedgehog flamingo zebra otter)

# A list with every letter, for the filler.
start_with_alphabet() {
	printf '%s\n' {a..z} >words
	start
}

listed() {
	sed '1,/^$/d'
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

@test "a seed gives the same puzzle with and without its key" {
	start
	bogglec wordsearch elephant cat dog seed=1 >puzzle
	same "$(grid <puzzle | awk '{ print NF }' | uniq -c | xargs)" '10 10'
	same "$(bogglec wordsearch elephant cat dog seed=1 --key | sed 's/ [0-9].*//')" "$(<puzzle)"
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
	fails 2 '*"papa" and "papá" would both be PAPA*' bogglec wordsearch papa papá lang=es
	fails 2 '*"none.txt" is a file, among other arguments*' bogglec wordsearch none.txt cat
	fails 2 '*has no option "min"*' bogglec wordsearch cat min=4
}

@test "an accent that English would drop needs lang=, unless the dictionary spells the word so" {
	printf '%s\n' {a..z} café >words
	start
	fails 2 '*"año" would be hidden as ANO*lang=es*' bogglec wordsearch sol año
	fails 2 '*"año" would be hidden as ANO*' bogglec wordsearch sol message='Feliz año'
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

# directions OPTION...: each direction over 30 seeds, and its count.
directions() {
	bogglec wordsearch "${ZOO[@]}" -n 30 seed=1 --key "$@" | awk '/,/ { print $3 }' | sort | uniq -c | awk '{ print $2, $1 }'
}

@test "each level has its directions, and at the default size a third of the words are diagonal" {
	start_with_alphabet
	local option
	same "$(directions level=easy | awk '$2 > 120 { print $1 }' | xargs)" 'E S'
	same "$(directions level=medium | awk '$2 > 60 { print $1 }' | xargs)" 'E NE S SE'
	same "$(directions level=hard | awk '$2 > 20 { print $1 }' | xargs)" 'E N NE NW S SE SW W'
	same "$(directions)" "$(directions level=hard)"
	same "$(directions level=easy directions=W)" 'W 360'
	for option in level=hard level=medium directions=E,S,SE overlap=no; do
		(($(directions "$option" | awk 'length($1) == 2 { sum += $2 } END { print sum }') >= 120))
	done
	fails 2 '*level must be easy, medium or hard*' bogglec wordsearch cat level=tough
}

@test "a cell is a letter with its marks, in the filler too" {
	printf '%s\n' किताब विद्यालय पानी हाथी >hindi.txt
	start --dict words --dict hindi=hindi.txt,lang=hi
	local option
	for option in lang=hi dict=hindi level=hard; do
		bogglec wordsearch किताब विद्यालय पानी "$option" size=12x12 seed=1 >puzzle
		same "$(grid <puzzle | tr ' ' '\n' | sort -u | joined)" 'क कि त ता द द् न नी प पा ब य या ल व वि'
		same "$(bogglec wordsearch --solve puzzle "$option" </dev/null | grep -c ,)" 3
	done
}

@test "accents=keep and case=lower change the grid, and not the list" {
	start_with_alphabet
	local one=(directions=E size=1x3)
	same "$(bogglec wordsearch Bär accents=keep "${one[@]}" | xargs)" 'B Ä R Bär'
	same "$(bogglec wordsearch Bär accents=keep lang=de case=lower "${one[@]}" | xargs)" 'b ä r Bär'
	same "$(bogglec wordsearch Işi lang=tr case=lower "${one[@]}" | xargs)" 'ı ş i Işi'
	echo rä >avoided.txt
	bogglec wordsearch Bär lang=de accents=keep size=9x9 directions=E avoid=avoided.txt | grid >puzzle
	grep -q 'B Ä R' puzzle
	run -1 grep 'R Ä' puzzle
}

@test "a clue is the list's own, or that of clues=, or the dictionary's" {
	printf '%s\n' 'newt: a small Newt, or eft' 'otter: from the dictionary' "$(echo {a..z} | tr -d ' '): every letter" >words
	start
	clues() { bogglec wordsearch "$@" | listed | paste -s -d '|' -; }
	printf 'Word,Clue\notter,"it swims,\n \e[2J and dives"\nnewt,\n' >table.csv
	same "$(clues table.csv list=clues)" 'it swims, [2J and dives|a small ___, or eft'
	like "$(clues table.csv list=clues --key)" 'otter +([0-9]),+([0-9]) +([A-Z]) it swims, *|newt * a small ___, or eft'
	same "$(clues table.csv)" 'otter|newt'
	same "$(bogglec wordsearch table.csv list=none size=6x6 | wc -l)" 6
	like "$(clues table.csv list=none --key)" 'otter *,*|newt *,*'
	printf 'French\tEnglish\nloutre\totter\ntriton\tnewt\n' >pairs.tsv
	same "$(clues pairs.tsv clues=french)" 'loutre|triton'
	same "$(clues pairs.tsv clues=2 column=1 header=yes)" 'otter|newt'
	printf 'otter, loutre\nnewt, triton\n' >typed.txt
	same "$(clues typed.txt clues=2)" 'loutre|triton'
	echo '{"otter": ["it swims", "it dives"], "heron": ["it wades in ponds"]}' >senses.json
	same "$(clues senses.json list=clues)" 'it swims|it wades in ponds'
	printf '%s\n' otter 'newt: it crawls' 'otter: it swims' >twice.txt
	same "$(clues twice.txt list=clues)" 'it swims|it crawls'
	fails 2 '*has a clue for "heron, coot"*' bogglec wordsearch otter heron coot list=clues
	fails 2 '*no column is headed "German"*' bogglec wordsearch pairs.tsv clues=German
	fails 2 '*name the same column*' bogglec wordsearch pairs.tsv column=1 clues=French
	fails 2 '*no clues in a column "2"*' bogglec wordsearch otter clues=2
}

@test "pick= takes so many words by the seed, and -n makes different puzzles that a seed gives again" {
	start_with_alphabet
	bogglec --json wordsearch "${ZOO[@]}" pick=4 -n 30 seed=s >puzzles
	same "$(jq '.words | length' puzzles | uniq -c | xargs)" '30 4'
	same "$(jq -r '.words[].written' puzzles | sort -u)" "$(printf '%s\n' "${ZOO[@]}" | sort)"
	same "$(jq .board puzzles | sort -u | wc -l)" 30
	same "$(bogglec --json wordsearch "${ZOO[@]}" pick=4 seed=s.7)" "$(sed -n 7p puzzles)"
	same "$(bogglec wordsearch cat size=1x3 -n 2 | sort | xargs)" 'C A T T A C cat cat'
	run -2 --separate-stderr bogglec wordsearch cat size=1x3 -n 3
	like "$stderr" '*only 2 different puzzles*'
	many_words 1500 >many.txt
	same "$(bogglec wordsearch many.txt pick=3 | listed | wc -l)" 3
	fails 2 '*1500 words*add pick=' bogglec wordsearch many.txt
	fails 2 '*pick must be a number from 1 to 2*' bogglec wordsearch cat dog pick=3
}

@test "the unused cells begin with the message, and overlap=no gives each word its own cells" {
	start_with_alphabet
	bogglec --json wordsearch "${ZOO[@]}" ant elephants overlap=no message="Well done, that's all!" -n 10 >puzzles
	same "$(jq -r '.unused_letters[:16]' puzzles | uniq -c | xargs)" '10 WELLDONETHATSALL'
	same "$(jq '[.words[].path[]] | length - (unique | length)' puzzles | sort -u)" 0
	same "$(jq '(.rows | add) as $cells | all(.words[]; .word == ([$cells[.path[]]] | add))' puzzles | sort -u)" true
	(($(bogglec --json wordsearch "${ZOO[@]}" size=10x10 seed=1 | jq '[.words[].path[]] | length - (unique | length)') > 0))
	same "$(bogglec wordsearch cat message="$(repeat 200 z)" | tr -cd Z | cut -c 1-200)" "$(repeat 200 Z)"
	same "$(bogglec wordsearch cat message='Hi, you' --key | tail -n 1)" 'Hi, you'
	fails 2 '*"4" cannot be hidden*' bogglec wordsearch cat message='class 4'
	fails 2 '*message= has no letters*' bogglec wordsearch cat message='?!'
	fails 2 '*need at least 10 cells*' bogglec wordsearch cat size=3x3 message=goodbye
}

@test "--solve gives the key of a puzzle that was printed, from the list that is given or from its own" {
	start_with_alphabet
	local made=("${ZOO[@]}" 'guinea pig' seed=3 'message=well done') key
	key=$(bogglec wordsearch "${made[@]}" --key | listed | sed '/^$/,$d')
	bogglec wordsearch "${made[@]}" --title Zoo --instructions 'Find all 13 of them.' case=lower >puzzle.txt
	bogglec wordsearch "${made[@]}" --key >key.txt
	bogglec wordsearch "${made[@]}" list=none | tr -d ' ' >closed.txt
	bogglec wordsearch "${made[@]}" list=none | tr ' ' , | sed 's/$/\r/' >sheet.csv
	bogglec wordsearch "${made[@]}" list=none | sed G >spaced.txt
	like "$(bogglec wordsearch --solve puzzle.txt </dev/null)" "$key"$'\n\nWELLDONE+([A-Z])'
	same "$(echo otter | bogglec wordsearch --solve puzzle.txt | grep ,)" "$(grep otter <<<"$key")"
	for file in puzzle.txt key.txt closed.txt sheet.csv spaced.txt; do
		like "$(bogglec wordsearch "${made[@]}" --solve "$file")" "$key"$'\n\nWELLDONE+([A-Z])'
	done
	bogglec wordsearch "${ZOO[@]}" pick=3 seed=1 list=none >picked.txt
	same "$(bogglec wordsearch "${ZOO[@]}" pick=3 seed=1 --solve picked.txt | grep -c ,)" 3
	fails 2 '*pick= needs the puzzle*seed=*' bogglec wordsearch "${ZOO[@]}" pick=3 --solve picked.txt
	edit '7s/ .$//' puzzle.txt
	fails 2 '*puzzle.txt: line 7: *' bogglec wordsearch --solve puzzle.txt </dev/null
}

@test "--solve has a line for each place of a word, and exits 1 if a word has none" {
	start
	printf '%s\n' 'C A T X' 'A . Y Z' 'T O O T' >grid.txt
	run -1 bogglec wordsearch cat dog toot z --solve grid.txt
	same "$output" $'cat 1,1 E\ncat 1,1 S\ndog -\ntoot 3,1 E\nz 2,4 E\n\nXY'
	same "$(bogglec wordsearch cat directions=S case=lower --solve - <grid.txt)" $'cat 1,1 S\n\natxyzoot'
	same "$(bogglec --json wordsearch cat dog --solve grid.txt | jq -c '[.words[].paths]')" '[[[0,1,2],[0,4,8]],[]]'
	fails 2 '*no words to find*' bogglec wordsearch --solve grid.txt </dev/null
}

@test "--solve finds what Exercism's cases expect" {
	needs_shared
	start
	local board word expected cases=0
	while read -r board word expected; do
		tr / '\n' <<<"$board" >grid.txt
		same "$(bogglec wordsearch "$word" --solve grid.txt </dev/null | awk 'NR == 1 { print $2 }')" "$expected"
		cases=$((cases + 1))
	done < <(jq -r '"\(.board | map(add + "/") | add) \(.word) \(.expect.ends[0] // ["-"] | map(tostring) | join(","))"' "$SHARED/cases/exercism.jsonl" | awk '$1 ~ "/.*/"')
	((cases > 30))
}

@test "a word of one cell goes an allowed way, and is not among the filler" {
	start
	like "$(bogglec wordsearch I cat directions=S --key | listed | head -n 1)" 'I *,* S'
	same "$(bogglec wordsearch 猫 大象 熊貓 size=6x6 seed=1 | grid | grep -o 猫 | wc -l)" 1
	fails 2 '*each word is one cell*letters=' bogglec wordsearch 日 月 火
	same "$(bogglec wordsearch 日 月 火 letters=山,川 | grid | tr ' ' '\n' | sort -u | wc -l)" 5
}
