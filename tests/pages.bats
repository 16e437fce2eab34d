# Pages to print: word searches, daily puzzles and drawings, in SVG and in PDF.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

# texts < SVG
texts() {
	xmllint --xpath '//*[local-name() = "text"]/text()' -
}

needs_pdf() {
	needs rsvg-convert
	needs pdftotext
}

pages_of() {
	pdfinfo "$1" | awk '/^Pages/ { print $2 }'
}

# page_text PDF NUMBER
page_text() {
	pdftotext -f "$2" -l "$2" -layout "$1" - | tr -s ' \n' ' '
}

# faults < PDF: each word that is in the margin, or on top of another. Only the middle half of its
# height counts, as a font's own lines may be further apart than ours.
faults() {
	pdftotext -bbox - - | awk -F '"' '
		/<page/ { count = 0; pages++ }
		/<word/ {
			left[++count] = $2; right[count] = $6; words++
			top[count] = $4 + ($8 - $4) / 4; bottom[count] = $8 - ($8 - $4) / 4
			if ($2 < 33 || $6 > 562 || top[count] < 33 || bottom[count] > 758) print "page " pages " cuts off " $9
			for (i = 1; i < count; i++)
				if (!(left[i] > $6 - 1 || $2 > right[i] - 1 || top[i] > bottom[count] || top[count] > bottom[i])) print "page " pages " overlaps " $9
		}
		END { if (!words) print "there is no text" }'
}

@test "a page fits A4 and Letter, its key rings each word, and a title or a clue stays text" {
	needs xmllint
	start
	local text='<script>"A" & B</script>'
	printf '%s\n' "o'clock: $text" 'cat: a pet' 'sea cow: a dugong' >list.txt
	bogglec wordsearch list.txt size=6x6 seed=1 list=clues --title "$text" --instructions "$text" --svg >page.svg
	bogglec wordsearch list.txt size=6x6 seed=1 --key --svg >key.svg
	same "$(xmllint --xpath 'concat(/*/@width, " ", /*/@height)' page.svg)" '186mm 255mm'
	same "$(xmllint --xpath "count(//*[starts-with(text(), '$text')])" page.svg)" 3
	like "$(texts <key.svg | joined)" "Answers Find *show. $(bogglec wordsearch list.txt size=6x6 seed=1 | grep . | joined) seed=1"
	like "$(texts <page.svg | joined)" '* Name Date * 2. a pet*[(]3) 3. a dugong*[(]3,3) seed=1'
	run -1 grep clock page.svg
	same "$(grep -c rotate page.svg) $(grep -c rotate key.svg)" '0 3'
	fails 2 '*title*not plain*' bogglec wordsearch cat --svg --title $'\e[2J'
	fails 2 '*instruction*not plain*' bogglec wordsearch cat --svg --instructions $'\e[2J'
	fails 2 '*--pdf does not go with --svg*' bogglec wordsearch cat --svg --pdf
}

@test "a page has an arrow for each direction, and is in the words' language" {
	needs xmllint
	start
	same "$(bogglec wordsearch cat level=medium --svg | grep -c matrix)" 4
	like "$(bogglec wordsearch Bär Hund lang=de list=none --svg | texts | joined)" 'Name Datum Finde *Gesuchte Wörter: 2 *'
	same "$(bogglec wordsearch cat -n 3 --svg | xmllint --xpath 'count(/*/*[local-name() = "g"])' -)" 3
}

@test "words that run leftwards do so on the page" {
	start
	leftwards() { bogglec wordsearch "$@" size=1x3 --svg | grep -E '>(&#x202B;)?[ספר](&#x202C;)?<' | sort -t '"' -k 2,2nr | grep -oE '[ספר]' | tr -d '\n'; }
	same "$(leftwards ספר level=easy)" ספר
	same "$(leftwards ספר directions=W)" ספר
	same "$(leftwards ספר directions=E)" רפס
}

@test "--solve rings every place of every word" {
	start
	printf '%s\n' CAT AXA TAC >grid.txt
	run -1 bogglec wordsearch cat dog --solve grid.txt --svg
	same "$(grep -c rotate <<<"$output")" 4
	like "$(grep line-through <<<"$output")" '*>dog<*'
}

@test "one PDF has 30 different sheets with clues, and then their keys" {
	needs_pdf
	start
	printf '%s\n' 'otter: it <swims> & dives' 'heron: it wades' 'newt: it crawls' >list.txt
	mkdir scratch
	TMPDIR=$PWD/scratch bogglec wordsearch list.txt list=clues -n 30 seed=1 --pdf --key >class.pdf
	silent ls -A scratch
	same "$(pages_of class.pdf)" 60
	like "$(pdfinfo class.pdf)" '*Page size: *595.2* x 790.8*'
	like "$(page_text class.pdf 7)" 'Name Date * 1. it <swims> & dives*seed=1.7 7*'
	like "$(page_text class.pdf 37)" 'Answers * 1. otter it <swims> & dives*seed=1.7 7*'
	same "$(pdftotext -l 30 -layout class.pdf - | tr -cd '[:upper:]\f' | tr '\f' '\n' | sort -u | wc -l)" 30
	same "$(bogglec wordsearch list.txt -n 2 --pdf | pages_of -)" 2
	same "$(bogglec draw ca/ts cats --pdf | pages_of -)" 1
}

@test "nothing overlaps or is cut off, however long the words, the clues and the title" {
	needs_pdf
	printf '%s\n' {a..z} >words
	start
	local prose
	prose=$(repeat 12 'When mammoths WALK, memory wobbles. ')
	many_words 60 | sed "s/\$/: ${prose:0:100}/" >sixty.txt
	printf '%s\n' "otter: $(repeat 30 "$prose")" "$(repeat 20 wm): $(repeat 300 W)" >long.txt
	printf '%s\n' 'Eichhörnchen: Es sammelt Nüsse für den Winter' 'Möwe: Ein Vogel am Meer' >de.txt
	printf '%s\n' "щука: $(repeat 9 'Широкие мышцы южных щук. ')" 'ёж: Колючий лесной житель' >ru.txt
	printf '%s\n' "שלום: $(repeat 9 'מה שאומרים כשנפגשים ')" 'ספר: קוראים בו הרבה' >he.txt
	sheets() { bogglec wordsearch "$@" seed=1 --title "${prose:0:150}" --pdf --key | tee sheets.pdf | faults; }
	silent sheets sixty.txt
	same "$(pages_of sheets.pdf)" 2
	silent sheets sixty.txt list=clues "message=${prose:0:150}" --instructions "$prose"
	same "$(pdftotext sheets.pdf - | grep -o '(5)' | wc -l)" 120
	silent sheets sixty.txt pick=5 list=clues
	silent sheets long.txt list=clues
	silent sheets long.txt
	silent sheets de.txt list=clues lang=de accents=keep
	silent sheets ru.txt list=clues lang=ru
	silent sheets he.txt list=clues lang=he
}

@test "that check finds both kinds of fault" {
	needs_pdf
	like "$(rsvg-convert -f pdf <<<'<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="279mm">
		<text x="9" y="99">edge</text><text x="99" y="200">one</text><text x="105" y="203" font-size="20">two</text></svg>' | faults)" '*cuts off*edge*overlaps*'
}

@test "a PDF needs the converter, and a file to go to" {
	start
	fails 2 '*--pdf needs rsvg-convert; install librsvg2-bin*' env PATH=/nowhere "$BUILD/bogglec" wordsearch cat --pdf
	mkdir bin
	printf '#!/bin/sh\nexit 1\n' >bin/rsvg-convert
	chmod +x bin/rsvg-convert
	PATH=$PWD/bin:$PATH fails 2 '*rsvg-convert failed*' bogglec wordsearch cat --pdf
	TMPDIR=/nowhere fails 2 '*cannot make a folder in /nowhere*' bogglec wordsearch cat --pdf
	like "$(on_pty 'bogglec wordsearch cat --pdf' </dev/null)" '*cannot be shown on a terminal*'
}

@test "a daily sheet has the rules, the scoring and a blank for each required word, which its key fills in" {
	needs xmllint
	printf '%s\n' word,count cats,9 cast,9 act,9 scat,1 >ranked.csv
	start --dict ranked.csv,common=3
	local small=(size=2x2 'letters=C,A,T,S' count=3 longest=4 min=3 --from 2030-01-31)
	bogglec puzzle "${small[@]}" --svg >sheet.svg
	like "$(texts <sheet.svg | joined)" '2030-01-31 Name Date Find words of 3 letters or more *diagonally*no tile twice* 3 letters: 3 points 4 letters: 4 points each 3 words, 11 points. There is also 1 bonus word. 2030-01-31'
	same "$(grep -c '<path' sheet.svg)" 5
	like "$(bogglec puzzle "${small[@]}" --svg --key --title Friday | texts | joined)" 'Friday Answers * ACT 4 letters: 4 points each CAST CATS *bonus word: scat. 2030-01-31'
	like "$(bogglec -r ruzzle puzzle "${small[@]}" multipliers=3L --svg --instructions 'Go.' | texts | joined)" '* Date Go. *3L*'
}

@test "a month of hard sheets is a page each, and so are their keys" {
	needs_pdf
	needs_file /usr/share/dict/scowl
	launch boggled --listen "$folder/socket"
	bogglec puzzle level=hard --from 2030-01-01 --days 31 --pdf --key >month.pdf
	same "$(pages_of month.pdf)" 62
	silent faults <month.pdf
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
