# The @ lists, and rude words: what the product shows with no option set.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

needs_list() {
	needs_file "${@/#//usr/share/}"
}

# tiers LIST WORD...: common, bonus or no, for each.
tiers() {
	printf 'LOOKUP %s show=tier\n' "${@:2}" | boggled --stdio --quiet --dict "$1" | sed 's/.*=//' | xargs
}

# all LIST TIER WORD...
all() {
	same "$(tiers "$1" "${@:3}")" "$(lines $(($# - 2)) "$2" | xargs)"
}

start_with_rude_words() {
	printf '%s\n' ass shit shits tit class hit hits sit this its >>words
	start
}

@test "@en is the default: no abbreviations, numerals or slurs, and everyday words are common" {
	needs_list dict/scowl
	same "$(echo DICTS | boggled --stdio --quiet)" "$(echo DICTS | boggled --stdio --quiet --dict @en)"
	all @en no stge attn irreg tsp cpu mph xvi iii kb london colour shit shitted niggers fucking
	all @en common oops online website laptop sushi yeah eaters uploads class grape title cocktail
	all @en bonus rort utes reis saree thous weest wheres evilest rape raped tits
	same "$(tiers @en,common=100000000 rape) $(tiers @en,common=10 laptop)" 'bonus bonus'
}

@test "a dialect has its own spellings and ranks" {
	needs_list dict/scowl
	same "$(tiers @en-GB colour color rort) $(tiers @en-AU rort)" 'common no bonus common'
	printf '%s\n' rort colour color >list
	same "$(tiers list,ranks=/usr/share/dict/scowl,common=1 rort colour color)" 'bonus bonus common'
	same "$(tiers list,ranks=/usr/share/dict/scowl,common=1,lang=en-AU rort colour color)" 'bonus common bonus'
	same "$(echo DICT | boggled --stdio --quiet --dict list,lang=en-gb)" 'OK dict=list words=3 lang=en-GB'
}

@test "an @ list has its language's inflections, or names its package" {
	local entry code word package
	for entry in de:Häusern:wngerman es:tengo:hunspell-es fr:chevaux:wfrench nl:huizen:wdutch pt:casas:wportuguese; do
		IFS=: read -r code word package <<<"$entry"
		run bogglec -d "@$code" lookup "$word"
		like "$output" "@(* YES|*install $package, *)"
	done
	fails 2 '*there is no list @xx; name a file, or one of @en @en-GB*' boggled --dict @xx
	fails 2 '*-d is given twice; *also=*' bogglec -d ./words -d ./words lookup cat
}

@test "each of four languages has its rude words, with their inflections" {
	needs_list dict/ngerman dict/french hunspell/es_ES.dic
	same "$(tiers @de Arschlöcher fickt Huren Haustür)" 'no no bonus common'
	same "$(tiers @es jodieron putas culos casas)" 'no no bonus common'
	same "$(tiers @fr enculés salopes bites maisons)" 'no no bonus common'
}

@test "a German Hunspell dictionary has its everyday compounds" {
	needs_list dict/ngerman hunspell/de_DE.dic
	all /usr/share/hunspell/de_DE.dic common Haustür Fußball Bahnhof
	all /usr/share/hunspell/de_DE.dic,compounds=no no Haustür Fußball
}

@test "also= merges lists of any form" {
	printf 'cat\ncolor\n' >us
	printf '["cat", "colour"]' >uk
	printf 'word,definition\nemu,a bird\n' >birds
	holds us,also=uk,also=birds cat color colour emu
	like "$(<load.log)" '*a word on each line; and from uk: UTF-8, a JSON list; and from birds: *4 words kept*'
	same "$(bogglec -d ./us,also=birds define emu)" 'EMU a bird'
	echo cat >blocked
	holds us,also=uk,block=blocked color colour
	: >uk
	fails 1 'boggled: uk: the list is empty*' boggled --check --dict us,also=uk
}

@test "in a list of one's own a rude word counts, but is a bonus and ranks last" {
	start_with_rude_words
	converse <<-'END'
		> SOLVE SH/IT sort=rank show=rank,tier
		* HITS points=1 rank=1 tier=common
		* THIS points=1 rank=1 tier=common
		* HIT points=1 rank=1 tier=common
		* ITS points=1 rank=1 tier=common
		* SIT points=1 rank=1 tier=common
		* SHIT points=1 rank=22 tier=bonus
		OK score=6 longest=HITS count=6
	END
	printf '%s\n' 'shit 900' 'cat 5' 'tit 7' >counts
	same "$(tiers words,ranks=counts shit tit cat dog)" 'bonus bonus common bonus'
	same "$(tiers words,block=@offensive shit shits tit class)" 'no no bonus common'
	echo cat >own
	same "$(tiers words,block=@rude,block=own shit tit class cat)" 'no no common no'
	same "$(tiers words,lang=pl,block=@rude shit)" common
	fails 1 '*no built-in list "@bad"; use @offensive or @rude' boggled --check --dict words,block=@bad
}

@test "except= takes a built-in list, and an opponent finds no rude word" {
	start_with_rude_words
	converse <<-'END'
		> BOARD SH/IT/TA/SS
		OK...
		> WORD shit except=hit,@offensive
		OK word=SHIT found=no reason=rude
		> WORD tit except=@offensive
		OK word=TIT found=yes...
		> WORD tit except=tit,@rude
		OK word=TIT found=no reason=rude
		> WORD hit except=@rude,hit
		OK word=HIT found=no reason=repeat
		> WORD tits except=@rude lookup=no
		OK word=TITS found=no reason=rude
	END
	rude() { ask "${@:2}" "SOLVE SH/IT/TA/SS $1" | grep -oE '^\* (SHIT|TIT|ASS)S?' | cut -c 3- | sort | cat <(echo -) - | joined; }
	same "$(rude '') $(rude except=@offensive) $(rude except=@rude) $(rude skill=100)" '- ASS SHIT SHITS TIT - ASS TIT - -'
	same "$(rude '' 'ADD tits') $(rude except=@rude 'ADD tits') $(rude skill=100 'ADD tits')" '- ASS SHIT SHITS TIT TITS - -'
}

# traced WORD < BOARDS: on how many.
traced() {
	sed "s/.*/WORD lookup=no board=& $1/" | over_unix | grep -c found=yes || true
}

@test "avoid= takes a built-in list, and in the client a file" {
	start
	local letters=letters=S,H,I,T,A,E
	(($(bogglec roll -n 100 seed=1 $letters | traced shit) > 10))
	bogglec roll -n 100 seed=1 $letters avoid=@offensive >boards
	same "$(traced shit <boards)" 0
	(($(traced ass <boards) > 10))
	same "$(bogglec roll -n 100 seed=1 $letters avoid=@rude | traced ass)" 0
	same "$(bogglec roll seed=1 avoid=none)" "$(bogglec roll seed=1)"
	printf 'tea\nhis*\n' >own.txt
	bogglec roll -n 30 seed=1 $letters avoid=@offensive,own.txt count=1- >boards
	same "$(traced tea <boards) $(traced his <boards) $(traced shit <boards) $(wc -l <boards)" '0 0 0 30'
	echo cat >own.txt
	same "$(bogglec best size=2x3 tries=500 avoid=own.txt | traced cat)" 0
	like "$(ask 'ROLL avoid=@bad' 'ROLL avoid=words,empty')" $'ERR usage *@offensive*\nERR usage *one dictionary*'
}

# rude_lines < PUZZLE: how often ASS or TIT can be read.
rude_lines() {
	sed '/^$/,$d' | tr -d ' ' | paste -sd / - | sed 's/.*/CELLS rules=wordsearch board=&/' |
		cat <(printf '%s\n' 'DICT empty' 'ADD ass tit') - | over_unix | awk -F '[ =]' '{ sum += $6 } END { print sum }'
}

@test "a word search's filler has no rude word, but a given word is always used" {
	start
	local seed options=(size=12x12 'letters=A,S,T,I,E,R')
	(($(bogglec wordsearch dog seed=1 "${options[@]}" avoid=none | rude_lines) > 0))
	for seed in {1..20}; do
		same "$(bogglec wordsearch dog "seed=$seed" "${options[@]}" | rude_lines)" 0
		same "$(bogglec wordsearch class "seed=$seed" "${options[@]}" | rude_lines)" 1
	done
	same "$(bogglec wordsearch grape lana ass | tail -n 3 | xargs)" 'grape lana ass'
}

# played OPTION...: the board.
played() {
	bogglec play "$@" </dev/null 2>&1 | sed -n 's/.*the board is \(.*\), from.*/\1/p'
}

@test "play makes a board with no offensive word, even from a tiny list" {
	start
	local seed letters=letters=S,H,I,T,C,A
	for seed in {1..10}; do played "seed=$seed" $letters tries=200; done >boards
	same "$(wc -l <boards) $(traced shit <boards)" '10 0'
	for seed in {1..20}; do played "seed=$seed" $letters tries=20 avoid=none; done >boards
	(($(traced shit <boards) > 0))
	echo cat >own.txt
	same "$(played seed=1 $letters avoid=own.txt count=1- | traced cat)" 0
	like "$(echo dog | bogglec play avoid=own.txt with=dog 2>&1)" '*DOG YES 1*'
	fails 2 '*play cannot referee Strands*' bogglec -r strands play
}

@test "with the default list, play's boards have 30 common words" {
	needs_list dict/scowl
	launch boggled --listen "$folder/socket"
	local day fewest
	fewest=$(for day in 2027-11-{01..30}; do played "seed=$day"; done | bogglec score only=common | cut -d ' ' -f 3 | sort -n | head -n 1)
	((fewest >= 30))
}

@test "a word's first sense is the one that a player means, or there is none" {
	needs_list dict/scowl wordnet/cntlist.rev
	launch boggled --listen "$folder/socket"
	first() { for word; do bogglec define "$word" | head -n 1 | cut -d : -f 1; done | joined; }
	same "$(first same does tell ate saw)" 'SAME same (adjective) DOES do (verb) TELL tell (verb) ATE eat (verb) SAW see (verb)'
	same "$(first who its at his)" 'WHO - ITS - AT - HIS -'
	same "$(first singed seed building)" 'SINGED singe (verb) SEED seed (noun) BUILDING building (noun)'
	run -1 grep -E '"|Department' < <(bogglec define alert does more)
	same "$(bogglec define oops 2>&1)" 'OOPS -'
	same "$(ask 'WORD board=merde/ except=@rude merde')" 'OK word=MERDE found=no reason=rude'
	like "$(bogglec define whales | head -n 1)" '*cetacean mammals*'
	like "$(bogglec define dolphin | head -n 1)" '*small toothed whales*'
	same "$(bogglec define bear | grep -n 'carnivorous or omnivorous' | cut -d : -f 1)" 1
	like "$(bogglec define tarts | head -n 1)" '*a small open pie*'
	same "$(ask 'DEFINE peter' 'DEFINE peter except=@rude' | grep -o 'count=.*' | xargs)" 'count=1 count=0'
	like "$(ask 'DEFINE peter except=cat')" 'ERR usage except must be @rude*'
	like "$(bogglec -d ./words define cat 2>&1)" '*has no definition; *definitions=*'
}

@test "a year of daily puzzles at each level: all different, within the level, and clean" {
	needs_list dict/scowl wordnet/cntlist.rev
	launch boggled --listen "$folder/socket"
	local level least most days=365
	! is_sanitized || days=40
	while read -r level least most; do
		bogglec puzzle "level=$level" --from 2030-01-01 --days "$days" </dev/null >"$level"
		same "$(awk -v least="$least" -v most="$most" '$3 >= least && $3 <= most { print $2 }' "$level" | sort -u | wc -l)" "$days"
	done <<<$'easy 20 35\nmedium 40 60\nhard 70 100'
	cut -d ' ' -f 2 easy medium hard >boards
	# A list that lacks no offensive word has just as many words without the rude ones.
	cat /usr/share/dict/scowl/english-words.[1-5]0 /usr/share/dict/scowl/english-words.35 | grep -ax '[a-z]*' >all.txt
	same "$(bogglec -d all.txt score min=1 except=@rude <boards)" "$(bogglec -d all.txt score min=1 <boards)"
	same "$(bogglec score min=4 only=common <boards | awk 'length($2) < 7' | wc -l)" 0
	bogglec --json puzzle level=hard --from 2030-01-01 --days 20 | jq -r '.required[], .bonus[] | .definition // empty' >senses
	(($(wc -l <senses) > 2000))
	run -1 grep -E 'sexual (intercourse|desire)|(obscene|offensive|disparaging) term' senses
}

@test "a clue from the dictionary does not give its word away" {
	needs_list dict/scowl wordnet/cntlist.rev
	launch boggled --listen "$folder/socket"
	same "$(bogglec wordsearch elephant cats list=clues | tail -n 2)" 'five-toed pachyderm
feline mammal usually having thick soft fur and no ability to roar: domestic ___; wildcats'
	fails 2 '*has a clue for "Gift"*' bogglec wordsearch Gift lang=de list=clues
}
