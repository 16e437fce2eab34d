# How common words are, how they are spelt, what they mean, and which are left.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

# ranks LIST WORD...: the rank of each.
ranks() {
	printf 'LOOKUP %s show=rank\n' "${@:2}" | boggled --stdio --dict "$1" 2>load.log | sed 's/.* rank=//' | xargs
}

# spelt LIST WORD...
spelt() {
	printf 'LOOKUP %s show=spelling\n' "${@:2}" | boggled --stdio --quiet --dict "$1" | sed 's/.* spelling=//' | joined
}

# senses LIST WORD: with a | between them.
senses() {
	echo "DEFINE $2" | boggled --stdio --dict "$1" 2>load.log | sed -n 's/^\* //p' | paste -s -d '|' -
}

write_counts() {
	printf '%s\n' 'cat 900' 'at 900' 'act 50' 'cats 7' 'zebra 8000' 'sat 3' >counts
}

write_wordnet() {
	mkdir wordnet
	touch wordnet/{index,data}.{noun,verb,adj,adv} wordnet/{noun,verb,adj,adv}.exc
	local part lemma gloss offset
	while read -r part lemma gloss; do
		offset=$(printf %08d "$(wc -c <"wordnet/data.$part")")
		echo "$offset 05 x 01 $lemma 0 000 | $gloss  " >>"wordnet/data.$part"
		echo "$lemma x 1 1 @ 1 0 $offset  " >>"wordnet/index.$part"
	done <<-'END'
		noun cat a pet; "the cat sat"
		noun box a case
		verb run go fast
		verb hop jump
		verb hope wish
		verb box fight
		adj happy glad
	END
	printf 'ran run\nhopping hop\n' >wordnet/verb.exc
	printf '%s\n' cat cats box boxes run ran runs hop hope hopping hoping happier emu >list
}

@test "a rank is one more than the words that are commoner, and the unranked are last and bonus" {
	write_counts
	start --dict words,ranks=counts,common=3
	converse <<-'END'
		> SOLVE CA/TS sort=rank show=tier,rank limit=5
		* CAT points=1 rank=1 tier=common
		* ACT points=1 rank=3 tier=common
		* CATS points=1 rank=4 tier=bonus
		* SAT points=1 rank=5 tier=bonus
		* ACTS points=1 rank=6 tier=bonus
		OK score=9 longest=ACTS count=9
		> SCORE CA/TS only=common
		OK score=2 longest=ACT count=2
		> SCORE CA/TS only=bonus common=1000 show=lengths
		OK score=5 longest=ACTS count=5 lengths=3:2,4:3
		> WORD board=CA/TS cats only=common
		OK word=CATS found=no reason=not-in-dict
		> WORD board=CA/TS cats common=4 show=spelling,rank,tier
		OK word=CATS found=yes points=1 path=0,1,2,3 rank=4 tier=common spelling=cats
		> TALLY board=CA/TS ann:cat,cats only=common words=yes show=rank
		* ann word=CAT points=1 status=unique rank=1
		* ann word=CATS points=0 status=not-in-dict
		OK missed=1
		> ADD cats tacs
		OK added=1
		> REMOVE act
		OK removed=1
		> SOLVE CA/TS only=common show=rank,spelling
		* CATS points=1 rank=1 spelling=cats
		* TACS points=1 rank=1 spelling=tacs
		* CAT points=1 rank=1 spelling=cat
		OK score=3 longest=CATS count=3
	END
}

@test "in a list with no ranks every word is common" {
	start
	same "$(ask 'LOOKUP suq show=rank,tier common=1' 'SCORE CA/TS only=bonus show=lengths')" \
		$'OK word=SUQ found=yes rank=1 tier=common\nOK score=0 longest=- count=0 lengths=-'
}

@test "a list's own counts rank it, however they are written" {
	own() {
		printf '%b' "$1" >list
		same "$(ranks list,lang=fr cat dog emu)" "$2"
	}
	own 'cat 987\ndog 1,204\nemu 12\n' '2 1 3'
	own '    5 cat\n   70 dog\n    5 emu\n' '2 1 2'
	own 'word;freq\ncat;0,5\ndog;1,204\nemu;12,75\n' '3 2 1'
	own 'word;count\ncat;987\ndog;1.204\nemu;1.000.000\n' '3 2 1'
	own 'cat\t1.204\ndog\t2e-3\nemu\t1.5\n' '2 3 1'
	own 'rank,word\n1,dog\n2,emu\n3,cat\n' '3 1 2'
	own 'word rank\ndog 1\nemu 20\ncat 300\n' '3 1 2'
	own 'id,word,count\n7,cat,1\n8,dog,n/a\n20,emu,5\n' '2 3 1'
	own 'word;count\ncat;987\ndog;1\xc2\xa0204\nemu;1\xe2\x80\xaf000\xe2\x80\xaf000\n' '3 2 1'
	own 'cat,2\nçat,90\ndog,50\nemu,60\n' '1 3 2'
	own '{"cat": 1.125, "dog": 20, "emu": 300}' '3 2 1'
	own '[{"word": "cat", "rank": 9}, {"word": "dog", "rank": 2}, {"word": "emu", "rank": 5}]' '3 1 2'
	own '1,cat\n2,dog\n3,emu\n' '1 1 1'
	own '1 cat\n2 dog\n3 emu\n' '1 1 1'
	own 'id,word\n40,cat\n9,dog\n77,emu\n' '1 1 1'
	own 'word,length\ncat,3\ndog,4\nemu,3\n' '1 1 1'
}

@test "ranks= may be repeated, or be SCOWL's folder, and a file that gives nothing says so" {
	write_counts
	printf '%s\n' Dog quit cat >first
	same "$(ranks words,ranks=first,ranks=counts cat dog at act suq)" '1 1 4 5 8'
	mkdir scowl
	echo cat >scowl/english-words.10
	echo dog >scowl/american-words.10
	printf '%s\n' act cat >scowl/english-words.9
	echo sat >scowl/english-words.100
	echo suq >scowl/english-upper.10
	same "$(ranks words,ranks=scowl act cat dog sat suq)" '1 1 3 4 5'
	echo zebra >other
	fails 1 '*other: it has no ranks for any word*' boggled --check --quiet --dict words,ranks=other
	same "$(ranks words,ranks=first,ranks=first cat suq)" '1 4'
	: >other
	fails 1 '*other: it is empty*' boggled --check --quiet --dict words,ranks=other
	fails 1 '*nowhere: No such file*' boggled --check --quiet --dict words,ranks=nowhere
	fails 1 '*.: the folder has no files such as english-words.35*' boggled --check --quiet --dict words,ranks=.
	fails 2 '*common= must be a rank, from 1, not "0"*' boggled --check --dict words,common=0
}

@test "the default list has SCOWL's ranks, and makes a daily puzzle with a bonus word" {
	[[ -d /usr/share/dict/scowl ]] || skip 'scowl is not installed'
	launch boggled --listen "$folder/socket"
	same "$(bogglec lookup show=tier the plastering ethmoids simooms | cut -d ' ' -f 3 | xargs)" 'common common bonus bonus'
	local board count
	board=$(bogglec roll only=common min=4 count=80-120 cover=yes with=sesquipedalian size=5x5 seed=1)
	count=$(bogglec solve only=common min=4 "$board" | wc -l)
	((count >= 80 && count <= 120))
	like "$(ask "CELLS only=common min=4 $board")" '*OK unused=0'
	like "$(bogglec word show=tier "$board" sesquipedalian)" '* YES 11 bonus'
}

@test "spellings are as the list has them: composed, in order, and each once" {
	printf '%b\n' côté cote 'co\xcc\x82te' côte coté œuf chat CHAT Chien >fr
	same "$(spelt fr,lang=fr cote oeuf chat chien)" 'cote,coté,côte,côté œuf CHAT,chat Chien'
	printf '%s\n' CAT DOG emu >capitals
	same "$(spelt capitals cat emu)" 'CAT emu'
	printf '%s\n' 'ice cream' x-ray >phrases
	same "$(spelt phrases,join=yes icecream xray)" 'ice_cream x-ray'
	printf '%s\n' ılık iyi İzmir >turkish
	same "$(spelt turkish ılık iyi izmir)" 'ılık iyi İzmir'
	printf '%s\n' 'COTE côte côté' 'CHAT chat' 'ETE été' >tanglet
	same "$(spelt tanglet,lang=fr cote chat)" 'côte,côté chat'
	printf 'SET UTF-8\nSFX N Y 1\nSFX N 0 en .\n' >de_DE.aff
	printf '2\nBär/N\nStraße\n' >de_DE.dic
	same "$(spelt de_DE.dic baeren strasse)" 'Bären Straße'
	printf '%s\n' côté >blocked
	same "$(spelt fr,lang=fr,block-exact=blocked cote)" 'cote,coté,côte'
}

@test "a list's own definitions serve, in any form, and never reach the wire as anything but a line" {
	own() {
		printf '%b' "$1" >list
		same "$(senses list cat)" "$2"
	}
	own 'cat: a pet\ndog: a friend\ncat: a whip\ncat: a pet\n' 'a pet|a whip'
	own 'CAT a small, furry pet [n -S]\nDOG a friend [n -S]\n' 'a small, furry pet [n -S]'
	own 'word,pos,definition\ncat,noun,a small, furry pet\ndog,noun,a friend\n' 'a small, furry pet'
	own 'cat\t7\ta small pet\ndog\t9\ta loyal friend\n' 'a small pet'
	own 'word,meaning\ncat,"a\r\nOK \\033[31mpet\xe2\x80\xa8\xe2\x80\xaeof\xc2\x85mine"\ndog,x\n' 'a OK \033[31mpet of mine'
	own '{"cat": "a\\npet\\u001b[2J", "dog": "a friend"}' 'a pet [2J'
	own '[{"word": "cat", "definitions": ["a pet", {"gloss": "a whip"}]}, {"word": "dog"}]' 'a pet|a whip'
}

@test "definitions= takes a table in their place" {
	given() {
		printf '%b' "$1" >table
		same "$(senses words,definitions=table cat)" "$2"
	}
	given 'cat,feline\ndog,canine\n' feline
	given 'cat: a pet\n' 'a pet'
	given 'Cat\tpet\nzebra\tstriped\n' pet
	given '{"cat": ["a pet", "a whip"], "dog": ["a friend"]}' 'a pet|a whip'
	fails 1 '*words: it has no definitions*' boggled --check --quiet --dict words,definitions=words
	fails 1 "*WordNet's folder: ./index.noun: No such file*" boggled --check --quiet --dict words,definitions=.
}

@test "WordNet's entries serve their inflections" {
	write_wordnet
	start --dict list,definitions=wordnet
	same "$(bogglec define cats boxes ran hopping hoping happier)" "$(
		cat <<-'END'
			CATS cat (noun): a pet
			BOXES box (noun): a case
			BOXES box (verb): fight
			RAN run (verb): go fast
			HOPPING hop (verb): jump
			HOPING hope (verb): wish
			HAPPIER happy (adjective): glad
		END
	)"
	converse <<-'END'
		> DEFINE emu
		OK word=EMU found=yes count=0
		> DEFINE happy
		OK word=HAPPY found=no count=0
		> ADD cat
		OK added=0
		> DEFINE cat
		* cat (noun): a pet
		OK word=CAT found=yes count=1
		> REMOVE cat
		OK removed=1
		> DEFINE cat
		OK word=CAT found=no count=0
		> DEFINE c4t
		ERR word ...
	END
	run -1 --separate-stderr bogglec define emu zzz
	same "$output" $'EMU -\nZZZ -'
	same "$(bogglec --json define ran)" '{"word":"RAN","found":true,"count":1,"senses":["run (verb): go fast"]}'
}

@test "so do those of Debian's wordnet-base" {
	[[ -d /usr/share/wordnet ]] || skip 'wordnet-base is not installed'
	printf '%s\n' cats ran was >list
	like "$(senses list,definitions=/usr/share/wordnet cats)" 'cat (noun): feline mammal*'
	like "$(senses list,definitions=/usr/share/wordnet ran)" 'run (verb): move fast*'
	same "$(senses list,definitions=/usr/share/wordnet was | tr '|' '\n' | cut -d : -f 1 | sort -u)" 'be (verb)'
}

@test "what is left: without the words that were found, by beginning, and by cell" {
	start
	converse <<-'END'
		> BOARD CA/TS
		OK ...
		> SCORE except=
		OK score=9 longest=ACTS count=9
		> SOLVE except=acts,Cast,CATS,dog,,c4t,scat,act,cat,sac show=lengths
		* SAT points=1
		* TAS points=1
		OK score=2 longest=SAT count=2 lengths=3:2
		> CELLS except=acts,cast,cats,scat,act,cat,sac
		* 0 tile=C starts=0 uses=0
		* 1 tile=A starts=0 uses=2
		* 2 tile=T starts=1 uses=2
		* 3 tile=S starts=1 uses=2
		OK unused=1
		> WORD cats except=cat,CATS
		OK word=CATS found=no reason=repeat
		> WORD dog except=dog
		OK word=DOG found=no reason=not-on-board
		> WORD tacs except=tacs lookup=no
		OK word=TACS found=no reason=repeat
		> SCORE prefix=ca
		OK score=3 longest=CAST count=3
		> SOLVE CAT/[C:3W]XX values=ruzzle start=0 paths=yes
		* CAT points=7 path=0,1,2
		OK score=7 longest=CAT count=1
		> SOLVE CAT/[C:3W]XX values=ruzzle through=3 paths=yes
		* CAT points=19 path=3,1,2
		OK score=19 longest=CAT count=1
		> SCORE start=4
		ERR usage start must be a whole number from 0 to 3, not "4"
		> SOLVE through=-1
		ERR usage ...
		> SOLVE show=rank,colour
		ERR usage show must be rank, tier, spelling or lengths, not "colour"
		> SCORE show=rank
		ERR usage ...
		> TALLY ann:cat show=rank
		ERR usage show= is for each word; give words=yes too
		> SOLVE seed=1
		ERR usage seed= is for an opponent; give skill= too
		> SOLVE skill=101
		ERR usage ...
	END
}

@test "an opponent finds its share of the words, the short and the common more often" {
	many_words 3000 | awk '{ print substr($0, 1, NR % 2 ? 3 : 5), (NR % 4 < 2 ? 90000 : 1) }' >list
	{ many_words 40000 | sed 's/$/zzzzzzzzzzzzzzz 50/'; } >>list
	start --dict list
	local all
	all=$(bogglec solve '???/???' except=@rude | wc -l)
	bogglec solve '???/???' skill=30 seed=a show=tier >low
	bogglec solve '???/???' skill=60 seed=a show=tier >high
	same "$(wc -l <low)" $(((all * 30 + 50) / 100))
	silent comm -23 <(sort low) <(sort high)
	same "$(bogglec solve '???/???' skill=30 seed=a show=tier)" "$(<low)"
	[[ $(bogglec solve '???/???' skill=30 seed=b show=tier) != "$(<low)" ]]
	(($(grep -c common low) > 3 * $(grep -c bonus low)))
	(($(grep -c '^[A-Z]\{3\} ' low) > 2 * $(grep -c '^[A-Z]\{5\} ' low)))
	same "$(bogglec solve '???/???' skill=30 seed=a show=tier prefix=a)" "$(grep ^A low)"
}

@test "DICT shows the weights that ROLL draws by, and ROLL the lengths of its words" {
	printf '%s\n' cat cats >list
	start --dict list
	converse <<-'END'
		> DICT show=letters
		OK dict=list words=2 lang=en letters=A2,C2,S1,T2
		> DICT empty show=letters
		OK dict=empty words=0 lang=en letters=-
	END
	like "$(bogglec roll size=2x2 with=cats show=lengths)" '??/?? 3:1,4:1'
}

@test "the client prints each shown field as a column, and types them in JSON" {
	write_counts
	printf '%s\n' çat >>words
	start --dict words,lang=fr,ranks=counts
	same "$(bogglec solve CA/TS sort=rank limit=1 paths=yes show=spelling,rank,lengths)" 'CAT 1 0,1,2 1 cat,çat'
	same "$(bogglec score CA/TS show=lengths)" '9 ACTS 9 3:5,4:4'
	same "$(bogglec word show=tier CA/TS cat)" 'CAT YES 1 common'
	same "$(bogglec lookup show=rank act zzz)" $'ACT YES 3\nZZZ NO'
	same "$(bogglec tally CA/TS ann:cat words=yes show=rank)" 'ann CAT 1 unique 1'
	same "$(bogglec --json solve CA/TS sort=rank limit=1 show=rank,tier,spelling,lengths)" \
		'{"score":9,"longest":"ACTS","count":9,"lengths":{"3":5,"4":4},"words":[{"word":"CAT","points":1,"rank":1,"tier":"common","spelling":["cat","çat"]}]}'
	like "$(bogglec --json score XX/XX show=lengths)" '*"lengths":{}}'
	echo cat >ann.txt
	same "$(bogglec tally CA/TS shared=keep -- only=ann.txt show=ann.txt)" $'only 1 1 0 0\nshow 1 1 0 0'
	like "$(bogglec --complete solve)" '*except=*skill=*'
}

@test "all of it comes from the cache, and follows any of its files through a reload" {
	write_wordnet
	echo çat >>list
	mkdir scowl
	echo emu >scowl/english-words.10
	local list=list,lang=fr,ranks=scowl,definitions=wordnet requests=('LOOKUP cat show=rank,spelling' 'DEFINE ran')
	boggled --check --quiet --cache cache --dict "$list"
	start --cache cache --dict "$list"
	grep -q 'came from the cache' "$log"
	same "$(ask "${requests[@]}")" $'OK word=CAT found=yes rank=2 spelling=cat,çat\n* run (verb): go fast\nOK word=RAN found=yes count=1'
	echo box >scowl/american-words.20
	like "$(ask RELOAD "${requests[@]}")" '* rank=3 *go fast*'
	edit 's/go fast/go soon/' wordnet/data.verb
	like "$(ask RELOAD "${requests[@]}")" '* rank=3 *go soon*'
}
