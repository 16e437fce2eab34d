# Word lists as people have them. Each must load as the clean one does, or be refused by name.
# shellcheck disable=SC2016 # the backquotes are Markdown's
load helpers

# loads FORMAT: printf makes the file, which must hold cat, dog and café.
loads() {
	# shellcheck disable=SC2059
	printf -- "$1" >list
	holds "list${2:-}" cat dog cafe
}

refused() {
	fails 1 "boggled: list: $1" boggled --check --dict "list${2:-}"
}

@test "line ends, case, order, repeats, padding, comments and titles" {
	loads 'cat\r\ndog\r\ncafé'
	loads 'dog\rCAT\rCafé\rcat\r'
	loads '\xef\xbb\xbf  cat\t\n\n\xc2\xa0dog\xc2\xa0\n# bird\ncafe\xcc\x81 # French\n\x1a'
	loads 'My word list, 2nd edition\n===\ncat\ndog\ncafé\n'
	loads 'Animals\n=======\n\ncat\ndog\ncafé\n'
	loads 'Animals\ncat\ndog\ncafé\n' ,skip=1
}

@test "encodings and gzip" {
	local encoding
	for encoding in UTF-16 UTF-16LE UTF-16BE UTF-32 UTF-32LE UTF-32BE LATIN1; do
		printf 'cat\r\ndog\r\ncafé\r\n' | iconv -t "$encoding" >list
		holds list cat dog cafe
		gzip <list >packed
		holds packed cat dog cafe
	done
	printf 'żółw\nkoń\nbyło\n' | iconv -t ISO-8859-2 >list
	holds list,lang=pl,encoding=ISO-8859-2 żółw koń było
	refused 'line 1 is not UTF-8, and the encoding cannot be told; *encoding=*' ,lang=pl
	refused '*cannot be told*'
	printf 'cat\ndogs' >list
	holds list,encoding=CP1258 cat dogs
	printf '\xfeak\n' >list
	holds list,lang=tr şak
	refused 'unknown encoding "klingon"*' ,encoding=klingon
}

@test "counts and definitions" {
	loads 'cat 120\ndog 1,204\ncafé 3\nice cream 7\n'
	loads '    120 cat\n     12 dog\n      3 café\n'
	loads 'CAT a small, furry animal [n -S]\nDOG a loyal one\nCAFE\nICE CREAM a dessert\n'
	loads 'cat a small animal\ndog a loyal animal\ncafé a place for coffee\n'
	loads 'CAT to hoist an anchor [v -S]\nDOG (a pet) [n -S]\nCAFE a place [n -S]\n'
	loads 'My list of words\ncat a small animal\ndog a loyal animal\ncafé a place for coffee\n'
	loads 'TWL word list\n\nCAT a pet\nDOG a pet\nCAFE a place\n'
	loads 'Word - Definition\nCat - small\nDog - loyal\nCafé - a place\n'
	printf 'out of the blue\non the house\nbreak a leg\nunder the weather\n' >list
	refused 'no entry is a word*'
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
	loads 'Cat\ndog, café, dog\n'
	loads "Cat\n$(repeat 3000 'dog, ')café\n"
	loads 'Animals: emu, cat, dog, café'
	loads 'cat\t9\n"\t8\ndog\t7\n"so\t6\ncafé\t5\n'
	printf 'cat,dog,bird,\nfish,ant,bee,\nrat,dog,owl,\nhen,fox,elk\n' >list
	refused '3 columns could each be the words*'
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
	refused 'the JSON object does not show where its words are*'
	loads '{"word": "cat", "id": 99999999999999999999}\n{"word": "dog"}\n{"word": "café"}\n'
	loads '{"3": ["cat", "dog"], "4": ["café"]}'
	loads '{"1": {"word": "cat"}, "2": {"word": "dog"}, "3": {"word": "café"}}'
	loads '[{"en": "cat", "word": "x"}, {"en": "dog"}, {"en": "café"}]' ,column=en
	loads '{"pets": ["cat", "dog", "café"], "wild": ["fox"]}' ,column=pets
	refused '*does not show where its words are; write column=*'
	refused '*does not show*' ,column=tame
	loads '[["x", "cat"], ["y", "dog"], ["z", "café"]]' ,column=2
	printf '["cat",\n"do' >list
	refused 'line 2: the JSON is broken or cut off*'
}

@test "lists from programs" {
	loads "# pets\nWORDS = {\n\t'cat',  # small\n\tu'dog', \"caf\\\\xe9\", 'it\\\\'s',\n}\n"
	loads "('cat', 'dog', 'café')"
	loads 'export const words: string[] = ["cat", /* "emu", */ "dog", "café"] as const;\nexport default words;\n'
	loads 'const words = new Set(["cat", "dog", "café"]);'
	loads "module.exports = {cat: true, dog: true, 'café': true};"
	loads 'cat = ["a pet"]\ndog = ["a pet"]\ncafé = ["a place"]\n'
}

@test "phrases do not hide a table or a glossary, and tags are not its words" {
	only_cat() { printf '%b' "$1" >list; holds list cat; }
	only_cat 'word,count\nice cream,4\ncat,1\nhot dog,2\n'
	only_cat 'ice cream\ta cold dessert\ncat\ta pet\nsea lion\ta seal\n'
	only_cat 'ice cream - a dessert\ncat - a pet\nsea lion - a seal\nhot dog - a snack\n'
	only_cat 'ice age\tN\ncat\tV\nwell-off\tA\n'
	like "$(<load.log)" '*warning: list: 2 of its 3 entries were skipped, such as line 1 "ice age", line 3 "well-off"; *'
	loads 'cat n: a pet\ndog n: a pet\ncafé n: a place\n'
	loads 'lemme;ortho;phon\nx;cat;y\nz;dog;w\nu;café;v\n'
}

@test "bullets, marks, a header of one column, and a second field on a few lines" {
	loads 'Pets\n* cat\n* dog\n* café\n'
	loads '1. cat - a pet\n2. dog - a pet\n3. café - a place\n'
	loads 'cat!\ndog\ncafé%%^\nC++\n'
	loads 'WORD\ndog\ncat\ncafé\n'
	loads 'word\ncafé\ncat\ndog\n'
	printf 'word\nletter\nbook\n' >list
	holds list word letter book
	loads 'CAFE café\nCAT\nDOG\nICE CREAM\nBYE BYE\n'
	loads 'cat\ndog\tloyal\ncafé\n'
	{ many_words 1000; echo 'yahoo!'; } >list
	same "$(echo 'LOOKUP yahoo' | boggled --stdio --quiet --dict list)" 'OK word=YAHOO found=no'
}

# warns PATTERN: of ./list, even when it is told to be quiet.
warns() {
	like "$(boggled --check --quiet --dict list 2>&1)" "boggled: warning: list: $1"
}

@test "two plausible readings are refused or warned of, and format= or column= settles them" {
	printf 'cat, dog\nfox, gnu\n' >list
	refused '2 columns could each be the words; write column= for the right one, or format=words for all'
	holds list,format=words cat dog fox gnu
	holds list,column=2 dog gnu
	refused 'column=3, but the table has only 2' ,column=3
	printf 'cat dog emu\nfox gnu hen\n' >list
	refused 'no entry is a word *line 1 "cat dog emu"*format=words*'
	holds list,format=words cat dog emu fox gnu hen
	holds list,column=3 emu hen
	holds list,format=table,column=1 cat fox
	printf 'en\tfr\ncat\tchat\ndog\tchien\n' >list
	warns 'column 1 was read, but column 2 looks like words too; write column=*'
	holds list,column=FR chat chien
	silent boggled --check --quiet --dict list,column=en
	refused 'no column is headed "de"*' ,column=de
	printf 'cat   dog\nfox   gnu\n' >list
	warns 'only the first word of each line was read*format=words*'
	printf 'cat\n\nemu: a bird\nfox\ngnu\n' >list
	warns '1 skipped line seems to hold words, such as line 3 "emu: a bird"; *format=table*'
	holds list,format=table cat emu fox gnu
	holds list,format=lines cat fox gnu
	refused 'it is not a list or an object of JSON*' ,format=json
	fails 2 '*column= is only for format=table and format=json*' boggled --dict list,format=words,column=1
}

@test "a list with counts warns of the commonest words that it loses as names" {
	{ many_words 10000 | sed 's/$/ 5/'; printf '%s\n' 'Paris 9' 'What 1,200' 'Aaaaa 5000' 'Hello 70'; } >list
	warns '3 entries with a capital were skipped as proper names, the commonest being "What", "Hello", "Paris"; *names=keep'
	silent boggled --check --quiet --dict list,names=keep
	sed -i 's/,//; s/ /,/; 1i word,rank' list
	warns '*the commonest being "Paris", "Hello", "What"*'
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
	holds list cat
}

@test "proper names are skipped only in a spelling list" {
	paris() { echo 'LOOKUP paris' | boggled --stdio --quiet --dict "$1" | sed 's/.*=//'; }
	{ many_words 9998; echo Paris; } >short
	{ many_words 9999; echo Paris; } >long
	tr '[:lower:]' '[:upper:]' <long >capitals
	same "$(paris short) $(paris long) $(paris capitals) $(paris long,lang=de)" 'yes no yes yes'
	same "$(paris short,names=skip) $(paris long,names=keep)" 'no yes'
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
	refused 'it is binary*'
	printf 'PK\3\4cat' >list
	refused 'it is a zip file*'
	printf 'café\ncaf\xc3' >list
	refused 'line 2 is cut off*'
	printf 'café\ncaf\xe9\n' >list
	refused 'line 2 is not UTF-8, though others are*'
	printf '\xff\xfec\0a\0t' >list
	refused 'line 1 is cut off*'
	many_words 5000 | gzip | head -c 3000 >list
	refused 'the gzip data is cut off*'
	{ echo cat | gzip; echo dog; } >list
	refused 'something else follows the gzip data*'
	truncate -s 600M list
	refused 'it holds more than the limit of 512 MiB*'
	: >empty.txt
	fails 1 'boggled: empty.txt: the list is empty*' boggled --check --dict empty.txt
}

@test "the size limit counts the bytes after gzip" {
	head -c 64M /dev/zero | gzip -1 >part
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

@test "Debian's lists" {
	local entry file lang word tried=0
	for entry in american-english-huge:en:plaster french:fr:cœur ngerman:de:Straße spanish:es:año; do
		IFS=: read -r file lang word <<<"$entry"
		[[ -r /usr/share/dict/$file ]] || continue
		like "$(printf 'DICT\nLOOKUP %s\n' "$word" | boggled --stdio --dict "/usr/share/dict/$file")" "*lang=$lang*found=yes"
		tried=$((tried + 1))
	done
	((tried > 0)) || skip "wamerican-huge is not installed"
}
