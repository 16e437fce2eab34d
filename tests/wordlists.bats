# Word lists as people have them. Each must load as the clean one does, or be refused by name.
# shellcheck disable=SC2016 # the backquotes are Markdown's
load helpers

# loads FORMAT [,OPTIONS]: printf makes the file, which must hold cat, dog and café.
loads() {
	# shellcheck disable=SC2059
	printf -- "$1" >list
	holds "list,lang=en${2:-}" cat dog cafe
}

refused() {
	fails 1 "boggled: list: $1" boggled --check --dict "list${2:-}"
}

# asks FORMAT PATTERN: printf makes the file, which must be refused so.
asks() {
	# shellcheck disable=SC2059
	printf -- "$1" >list
	refused "$2" ,lang=en
}

# ranked FORMAT [,OPTIONS]: dog must be the commonest, then cat, then emu.
ranked() {
	# shellcheck disable=SC2059
	printf -- "$1" >list
	holds "list${2:-}" cat dog emu
	same "$(printf 'LOOKUP %s show=rank\n' dog cat emu | boggled --stdio --quiet --dict "list${2:-}" | sed 's/.*=//' | xargs)" '1 2 3'
}

@test "line ends, case, order, repeats, padding, comments and titles" {
	loads 'cat\r\ndog\r\ncafé'
	loads 'dog\rCAT\rCafé\rcat\r'
	loads '\xef\xbb\xbf  cat\t\n\n\xc2\xa0dog\xc2\xa0\n# bird\ncafe\xcc\x81 # French\n\x1a'
	loads 'My word list, 2nd edition\n===\ncat\ndog\ncafé\n'
	loads 'Animals\n=======\n\ncat\ndog\ncafé\n'
	loads 'Animals\ncat\ndog\ncafé\n' ,skip=1
	asks 'Animals\n# tame\ncat\ndog\ncafé\n' 'line 1: "Animals" stands apart from the rest*'
}

@test "a BOM, else encoding=, else UTF-8; and gzip" {
	local encoding
	for encoding in UTF-8 UTF-16LE UTF-16BE UTF-32LE UTF-32BE; do
		printf 'cat\r\ndog\r\ncafé\r\n' | with_bom "$encoding" >list
		holds list,lang=en cat dog cafe
		gzip <list >packed
		holds packed,lang=en,encoding=KOI8-R cat dog cafe
	done
	for encoding in UTF-16LE UTF-16BE UTF-32BE ISO-8859-2 WINDOWS-1250; do
		printf 'żółw\nkoń\nbyło\n' | iconv -t "$encoding" >list
		holds "list,lang=pl,encoding=$encoding" żółw koń było
		refused 'line 1 is not UTF-8 text; *encoding=' ,lang=pl
	done
	asks 'cat\ncaf\xe9\n' 'line 2 is not UTF-8 text; *encoding='
	printf 'cat\ndogs' >list
	holds list,encoding=CP1258 cat dogs
	refused 'unknown encoding "klingon"*' ,encoding=klingon
	refused 'unknown encoding*' ,encoding=ASCII//IGNORE
	printf 'm\xe5nad\n' | tee swedish >swedish.txt
	holds swedish månad
	fails 1 '*swedish.txt: line 1 is not UTF-8*' boggled --check --dict swedish.txt
}

@test "counts and definitions" {
	loads 'cat 120\ndog 1,204\ncafé 3\nice cream 7\n'
	printf 'cat, 12\n\n' >list
	holds list cat
	loads '    120 cat\n     12 dog\n      3 café\n'
	loads 'CAT a small, furry animal [n -S]\nDOG a loyal one\nCAFE\nICE CREAM a dessert\n'
	loads 'cat a small animal\ndog a loyal animal\ncafé a place for coffee\n' ,format=glossary
	refused 'line 1: "cat a small animal" is not one word*format=glossary*'
	loads 'CAT to hoist an anchor [v -S]\nDOG (a pet) [n -S]\nCAFE a place [n -S]\n'
	loads 'TWL word list\n\nCAT a pet\nDOG a pet\nCAFE a place\n' ,header=yes
	refused 'line 1: *"TWL" could be a header*'
	loads 'Word - Definition\nCat - small\nDog - loyal\nCafé - a place\n'
	printf 'out of the blue\non the house\nbreak a leg\nunder the weather\n' >list
	refused 'line 1: *join=yes for phrases*'
	loads 'cat: small\ndog - loyal\ncafé: a place\nice cream: cold\n'
}

@test "columns" {
	loads 'word,count\ncat,1\n"dog",2\ncafé,3\nice cream,4\n'
	loads 'Word list;;\n;;\nRank;Word;Definition\n1;cat;"small; furry"\n2;dog;"two\nlines"\n3;café;\n'
	loads 'cat\ta small animal\ndog\tloyal\ncafé\tplace\n'
	loads 'Name,Uses\ncat,1\ndog,2\ncafé,3\n'
	loads 'word,count\ncat,unknown\ndog,2\ncafé,3\n'
	loads 'Details,Corpus\nword,count\ncat,1\ndog,2\ncafé,3\nTotal,6\n'
	printf 'word,count\n' >list
	refused 'the list is empty*'
	loads 'noun,cat\nnoun,dog\nnoun,café\n'
	loads '"cat"\n"dog"\n"café"\n'
	loads 'cat, dog, ice cream, café\n'
	loads 'Some words\ncat;dog;café'
	loads "$(repeat 3000 'dog, ')cat, café\n"
	asks 'Animals: cat, dog, café' 'line 1: "Animals" could be a word with its meaning, or a heading*'
	loads 'cat\t9\n"\t8\ndog\t7\n"so\t6\ncafé\t5\n'
	printf 'cat,dog,bird,\nfish,ant,bee,\nrat,dog,owl,\nhen,fox,elk\n' >list
	refused 'line 1: column 1 and column 2 could each be the words*'
	printf 'cat,1\ndog,"cut' >list
	refused 'line 2 opens a quote that never closes*'
}

@test "JSON" {
	loads '["cat", "dog", "caf\\u00e9", "ice cream"]'
	loads '{"title": "pets", "words": [{"word": "cat"}, {"word": "dog"}, {"word": "café"}]}'
	loads '```json\n// pets\n["cat", "dog", "café"]\n```\n'
	loads '{"cat": 1, "dog": 1, "café": 1}'
	loads '{"data": {"words": {"cat": 1, "dog": 1, "café": 1}, "version": 2}, "status": "ok"}'
	printf '{"cat": "animal", "dog": ["pet", "hound"]}' >list
	refused 'item 1: the key "cat" could be a word, or the name of a list*'
	loads '{"word": "cat", "id": 99999999999999999999}\n{"word": "dog"}\n{"word": "café"}\n'
	loads '{"3": ["cat", "dog"], "4": ["café"]}'
	loads '{"1": {"word": "cat"}, "2": {"word": "dog"}, "3": {"word": "café"}}'
	loads '[{"en": "cat", "word": "x"}, {"en": "dog"}, {"en": "café"}]' ,column=en
	loads '{"pets": ["cat", "dog", "café"], "wild": ["fox"]}' ,column=pets
	refused '*could be a word, or the name of a list; add column=*'
	refused 'no column is headed "tame"*' ,column=tame
	loads '[["x", "cat"], ["y", "dog"], ["z", "café"]]' ,column=2
	loads '[["word", "meaning"], ["cat", "a pet"], ["dog", "a pet"], ["café", "a place"]]'
	loads '[["kata", "x"], ["cat", 3], ["dog", 2], ["café", 1]]' ,header=yes
	loads '[["Cat"], ["dog", "a pet"], ["café", "a place"]]' ,header=no
	ranked '[["word", "count"], ["cat", 5], ["dog", 9], ["emu", 1]]'
	printf '["cat",\n"do' >list
	refused 'line 2: the JSON is broken or cut off*'
}

@test "lists from programs" {
	loads "# pets\nWORDS = {\n\t'cat',  # small\n\t'dog', \"caf\\\\u00e9\", 'it\\\\'s',\n}\n"
	loads "('cat', 'dog', 'café')"
	loads 'export const words: string[] = ["cat", /* "emu", */ "dog", "café"] as const;\nexport default words;\n'
	loads 'const words = new Set(["cat", "dog", "café"]);'
}

@test "phrases do not hide a table or a glossary, and tags are not its words" {
	loads 'word,count\nice cream,4\ncat,1\nhot dog,2\ndog,1\ncafé,1\n'
	loads 'ice cream\ta cold dessert\ncat\ta pet\ndog\ta pet\ncafé\ta place\n'
	loads 'ice cream - a dessert\ncat - a pet\ndog - a pet\ncafé - a place\n'
	loads 'ice age\tN\ncat\tV\ndog\tA\ncafé\tN\n'
	printf 'word,count\nice cream,4\ncat,1\nhot dog,2\n' >list
	holds list cat
	asks 'cat.n\ndog.n\nemu\n' '2 of its 3 entries are not all letters, such as "cat.n", on line 1; add format=*'
	holds list,format=lines emu
	loads 'lemme;ortho;phon\nx;cat;y\nz;dog;w\nu;café;v\n'
}

@test "bullets, marks, a header of one column, and a second field on a few lines" {
	loads 'Pets\n* cat\n* dog\n* café\n'
	loads '1. cat - a pet\n2. dog - a pet\n3. café - a place\n'
	loads 'cat!\ndog\ncafé%%^\nC++\n'
	loads 'WORD\ndog\ncat\ncafé\n'
	printf 'word\ncat\ndog\n' | tee list >list.csv
	holds list.csv cat dog
	holds list word cat dog
	holds list,header=yes cat dog
	holds list.csv,header=no word cat dog
	printf 'word\nletter\nbook\n' >list
	holds list word letter book
	loads 'CAFE café\nCAT\nDOG\nICE CREAM\n'
	loads 'cat\ndog\ta loyal pet\ncafé\n'
}

@test "where two readings fit it asks, and the option that it names settles it" {
	asks 'cat, dog\nfox, gnu\n' 'line 1: column 1 and column 2 could each be the words; add column= for the right one, or format=words for all'
	holds list,format=words cat dog fox gnu
	holds list,column=2 dog gnu
	refused 'column=3, but the table has only 2' ,column=3
	asks 'cat dog emu\nfox gnu hen\n' 'line 1: "cat dog emu" is not one word*format=words*'
	holds list,format=words cat dog emu fox gnu hen
	holds list,column=3 emu hen
	holds list,format=table,column=1 cat fox
	asks 'en\tfr\ncat\tchat\ndog\tchien\n' 'line 1: column 1 and column 2 could each be the words*'
	holds list,column=FR chat chien
	refused 'no column is headed "de"*' ,column=de
	asks 'cat   dog\nfox   gnu\n' '*could each be the words*format=words*'
	asks 'cat\nfox\ngnu\nhen\nemu, a bird\n' 'line 5: "emu, a bird" has more than a word*format=table*'
	holds list,format=table cat emu fox gnu hen
	holds list,format=lines cat fox gnu hen
	refused 'it is not a list or an object of JSON*' ,format=json
	fails 2 '*column= is only for format=table and format=json*' boggled --dict list,format=words,column=1
}

@test "no first word is lost as a header, and no header is kept as a word" {
	loads 'Wort;Häufigkeit\ncat;1\ndog;2\ncafé;3\n'
	loads 'Palabra\tFrecuencia\ncat\t1\ndog\t2\ncafé\t3\n'
	loads 'Lemma,SFI Rank,SFI\ncat,1,9\ndog,2,8\ncafé,3,7\n'
	loads 'cat,\ndog,2\ncafé,3\n' ,header=no
	refused 'line 1: "cat" lacks the columns of the other lines*header=no*'
	printf 'term,5\nword,4\ncat,3\n' >list
	holds list term word cat
	asks 'term,a period\ncat,a pet\ndog,a friend\n' 'line 1: *could be a header, or could be words; add header=yes or header=no'
	holds list,header=no term cat dog
	asks 'kata,jumlah\ncat,5\ndog,4\n' 'line 1: *could be a header*'
	holds list,header=yes cat dog
}

@test "counts are taken from a column that says what it is, or is the only one that could be" {
	ranked 'word,country,count\ncat,1,50\ndog,2,90\nemu,3,7\n'
	like "$(<load.log)" '*a table with commas, words in column 1 "word", counts in column 3 "count"; *'
	ranked 'Rang;Wort\n1;dog\n2;cat\n3;emu\n'
	ranked 'Frequency Rank\tWord\n20\tcat\n3\tdog\n100\temu\n'
	like "$(<load.log)" '*ranks in column 1 "Frequency Rank"*'
	ranked 'mot|fréquence\ncat|2,5\ndog|10\nemu|0,25\n'
	ranked '101\tdog\t900\n102\tcat\t50\n103\temu\t7\n'
	ranked 'word,a,b\ncat,2,50\ndog,1,90\nemu,3,7\n' ,counts=b
	ranked 'word,a,b\ncat,2,50\ndog,1,90\nemu,3,7\n' ,order=2
	refused 'line 1: it is not clear what the numbers in column 3 say; add counts=*order=*'
	holds list,counts=none cat dog emu
	asks 'word,count\ncat,5\ndog,many\nemu,4\n' 'line 3: "many" in column 2 is not a number*'
	asks 'word,count\ndog,1,204\nemu,4\n' 'line 2: it has more numbers than the other lines*'
	fails 2 '*counts= does not go with order=*' boggled --dict list,counts=1,order=2
	printf 'word,a,b\ncat,2,50\ndog,1,90\n' >counts
	same "$(echo 'LOOKUP dog show=rank' | boggled --stdio --quiet --dict words,ranks=counts,order=a)" 'OK word=DOG found=yes rank=1'
}

@test "a list's options may have spaces about them" {
	echo 'dict = words, lang=fr , names = keep' >config
	like "$(boggled --check --config config 2>&1)" 'dictionary words (lang=fr) from words: *'
}

@test "what is not all letters is skipped and counted, never cut down" {
	loads "cat\nice cream\nbird's\ndog\nx-ray\nr2d2\nand/or\ncafé\ncat\n$(repeat 256 a)\n"
	digest list,lang=en
	same "$(head -n 1 load.log)" 'dictionary list (lang=en) from list: UTF-8, a word on each line; 3 words kept, 1 repeats merged; 6 skipped: 5 not all letters, 1 too long'
	printf 'ice cream\nhot dog\nsea lion\ncat\n' >list
	refused '*is not one word, nor are most lines*'
	holds list,format=lines cat
}

@test "capitals mark names only in a known spelling list; a long one in mixed case needs names=" {
	paris() { echo 'LOOKUP paris' | boggled --stdio --quiet --dict "$1" | sed 's/.*=//'; }
	{ many_words 9998; echo Paris; } >short
	{ many_words 9999; echo Paris; } >list
	tr '[:lower:]' '[:upper:]' <list >capitals
	same "$(paris short) $(paris capitals) $(paris list,lang=de)" 'yes yes yes'
	same "$(paris short,names=skip) $(paris list,names=skip) $(paris list,names=keep)" 'no no yes'
	refused '1 of its 10000 entries begin with a capital*names=skip*names=keep*'
	{ many_words 9999; echo PARIS; } >list
	refused '*names=keep*'
}

@test "a missing, empty, binary, cut-off or huge file stops start-up with its name" {
	refused 'No such file or directory'
	mkdir list
	refused 'Is a directory'
	rmdir list
	printf '\n# nothing\n' >list
	refused 'the list is empty*'
	printf '12\n34\n' >list
	refused 'no entry is a word*'
	printf 'cat\n\0\1\2dog\n' >list
	refused 'line 2 is not UTF-8*'
	printf 'PK\3\4cat' >list
	refused 'it is a zip file*'
	printf 'café\ncaf\xc3' >list
	refused 'line 2 is not UTF-8*'
	printf 'café\ncaf\xe9\n' >list
	refused 'line 2 is not UTF-8*'
	printf '\xff\xfec\0a\0t' >list
	refused 'line 1 is not UTF-16LE text*'
	many_words 5000 | gzip | head -c 3000 >list
	refused 'the gzip data is cut off*'
	{ echo cat | gzip; echo dog; } >list
	refused 'something else follows the gzip data*'
	resize $((600 << 20)) list
	refused 'it holds more than the limit of 512 MiB*'
	: >empty.txt
	fails 1 'boggled: empty.txt: the list is empty*' boggled --check --dict empty.txt
}

@test "the size limit counts the bytes after gzip" {
	head -c $((64 << 20)) /dev/zero | gzip -1 >part
	cat part part part part part part part part part >list
	refused 'it holds more than the limit of 512 MiB*'
}

@test "a block list leaves its words out, and the digest is of the words alone" {
	printf 'CAT\ndög\n' >rude
	printf 'cat\ndog\nemu\nant\n' >list
	holds list,block=rude ant emu
	fails 1 'boggled: nope: No such file*' boggled --check --dict list,block=nope
	start --dict empty --dict a=list,block=rude,lang=fr
	converse <<-'END'
		> DICT
		OK dict=empty words=0 lang=en
		> DICTS
		* a words=2 lang=fr skipped=2 digest=145e9c1434acdd6f8402dfece3ccb384
		* empty words=0 lang=en skipped=0 digest=99aa06d3014798d86001c324468d497f
		OK count=2
	END
}

@test "a block list may have several words on a line and prefixes; an exact one heeds the spelling" {
	printf '%s\n' cat emu dog darn darned dare Tee tee TEE Bus café >list
	printf 'cat\nemu, dog\ndarn*\ndarne*\n' >rude
	holds list,block=rude dare tee bus cafe
	printf 'cat, emu\ndog, bus\n' >rude
	holds list,block=rude darn darned dare tee cafe
	printf 'TEE\ntee\nbus\nda*\nCa*\ncafe\xcc\x81\n' >exact
	holds list,block-exact=exact cat emu dog tee bus
	echo Tee >>exact
	holds list,block-exact=exact cat emu dog bus
}

@test "every line of a block list blocks something, or is an error" {
	printf '%s\n' cat dog emu hen fox >list
	printf 'cat\ndog;emu\nhen\n' >rude
	holds list,block=rude fox
	for line in 'dog emu' 'dog.' 'd0g' 'dog/emu'; do
		printf 'cat\n%s\nhen\n' "$line" >rude
		fails 1 "boggled: rude: line 2: \"$line\" is not all letters, and so blocks nothing*" boggled --check --dict list,block=rude
	done
}

@test "Debian's lists and Tanglet's load with no option" {
	local entry file lang word tried=0
	for entry in american-english-huge:en:plaster french:fr:cœur ngerman:de:Straße spanish:es:año; do
		IFS=: read -r file lang word <<<"$entry"
		[[ -r /usr/share/dict/$file ]] || continue
		like "$(printf 'DICT\nLOOKUP %s\n' "$word" | boggled --stdio --dict "/usr/share/dict/$file")" "*lang=$lang*found=yes"
		tried=$((tried + 1))
	done
	for file in /usr/share/tanglet/gamedata/{en,fr}/words; do
		[[ ! -r $file ]] || silent boggled --check --quiet --dict "$file"
	done
	((tried > 0)) || skip "wamerican-huge is not installed"
}
