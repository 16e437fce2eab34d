# Word lists as people have them. Each must load as the clean one does, or be refused by name.
# shellcheck disable=SC2016 # the backquotes are Markdown's
load helpers

digest() {
	echo DICTS | boggled --stdio --dict "$1" 2>load.log | sed -n '1s/.* digest=//p'
}

# holds LIST WORD...: exactly those words.
holds() {
	printf '%s\n' "${@:2}" >clean
	same "$(digest "$1")" "$(digest clean,lang=none)" || { digest "$1"; cat load.log; false; }
}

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
	for encoding in UTF-16 UTF-16LE UTF-16BE UTF-32 LATIN1; do
		printf 'cat\r\ndog\r\ncafé\r\n' | iconv -t "$encoding" >list
		holds list cat dog cafe
		gzip <list >packed
		holds packed cat dog cafe
	done
	printf 'żółw\nkoń\nbyło\n' | iconv -t ISO-8859-2 >list
	holds list,lang=pl,encoding=ISO-8859-2 żółw koń było
	refused 'line 1 is not UTF-8, and the encoding cannot be told; *encoding=*' ,lang=pl
	refused '*cannot be told*'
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

@test "JSON and Hunspell" {
	loads '["cat", "dog", "caf\\u00e9", "ice cream"]'
	loads '{"title": "pets", "words": [{"word": "cat"}, {"word": "dog"}, {"word": "café"}]}'
	loads '```json\n// pets\n["cat", "dog", "café"]\n```\n'
	loads '{"cat": 1, "dog": 1, "café": 1}'
	loads '{"data": {"words": {"cat": 1, "dog": 1, "café": 1}, "version": 2}, "status": "ok"}'
	printf '{"cat": "animal", "dog": ["pet", "hound"]}' >list
	refused 'the JSON object does not show where its words are*'
	loads '3\ncat/SM\ndog/SMG po:noun\ncafé\n'
	digest list
	like "$(<load.log)" '*Hunspell*stems only*'
	printf '["cat",\n"do' >list
	refused 'line 2: the JSON is broken or cut off*'
}

@test "what is not all letters is skipped and counted, never cut down" {
	loads "cat\nice cream\nbird's\ndog\nx-ray\nr2d2\nand/or\ncafé\ncat\n$(repeat 256 a)\n"
	digest list,lang=en
	same "$(<load.log)" 'dictionary list (lang=en) from list: UTF-8, a word on each line; 3 words kept, 1 repeats merged; 6 skipped: 5 not all letters, 1 too long'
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

@test "each language folds by its own table" {
	start --dict empty
	folds() { same "$(ask "DICT empty lang=$1" "LOOKUP $2" | sed -n 's/^OK word=\(.*\) .*/\1/p')" "$3"; }
	folds fr cœurÆĳçÉñø COEURAEIJCENO
	folds es añóü AÑOU
	folds de straßeÄöüé STRASSEAEOEUEE
	folds tr iıçğöşüâ İIÇĞÖŞÜA
	folds el λόγος ΛΟΓΟΣ
	folds he שָׁלוֹם שלומ
	folds pl żółć ŻÓŁĆ
	folds none $'i\xcc\x87' İ
	folds ru ёй ЁЙ
	folds ja がー がー
	folds ko $'\xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab' 한
	like "$(ask 'DICT empty lang=xx')" 'ERR usage lang must be en, fr, *ko or ja, not "xx"'
}

@test "accents= overrides the language, and Debian's names say it" {
	printf 'été\naño\n' | tee french spanish.txt >mine
	holds french ete ano
	holds spanish.txt ete año
	holds french,accents=keep été año
	holds mine,lang=pl,accents=strip ete ano
	digest french
	run -1 grep warning load.log
	digest mine
	like "$(<load.log)" '*warning: mine: 100% of the entries have letters outside A to Z*lang=*'
}

@test "boards and words fold as the list does" {
	printf 'Straße\nBär\n' >ngerman
	printf '한국어\n국어\n' >korean
	start --dict ngerman --dict korean
	converse <<-'END'
		> SOLVE stra/bäeß
		* STRASSE points=5
		* BAER points=1
		OK score=6 longest=STRASSE count=2
		> WORD board=한국/?말 dict=korean 한국어
		OK word=한국어 found=yes points=1 path=0,1,2
	END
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
