# The cache of built lists: it must be used, and never be stale or do harm.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

QUESTIONS=$'DICTS\nSOLVE min=1 sort=alpha paths=yes reuse=yes ??/\nROLL seed=1 size=3x3'

answers() {
	boggled --stdio --dict "$1" "${@:2}" <<<"$QUESTIONS" 2>load.log
}

# loads HOW LIST: with ./cache it answers as without, and HOW is "built" or "cached".
loads() {
	local wanted
	wanted=$(answers "$2")
	like "$wanted" '*OK board=*'
	same "$(answers "$2" --cache cache)" "$wanted"
	same "$(grep -q 'came from the cache' load.log && echo cached || echo built)" "$1"
}

# rewrite FILE SED-SCRIPT: in place, keeping its size and its time.
rewrite() {
	local before
	before=$(ls -li "$1")
	cp -p "$1" copy
	sed "$2" copy >"$1"
	touch -r copy "$1"
	same "$(ls -li "$1")" "$before"
	[[ ! $1 -nt copy && ! $1 -ot copy ]]
}

@test "a list is built once, privately, and its line of the log comes again" {
	printf '%s\n' żółw koń abcdefghijklmnopqrstuvwxyz 'a b' >list
	loads built list,lang=pl
	loads cached list,lang=pl
	grep -q '3 words kept; 1 skipped' load.log
	same "$(mode_of cache) $(mode_of cache/*)" 'drwx------ -rw-------'
	loads built list,lang=fr
	loads cached list,lang=pl
}

@test "a change in any file that went into it is seen, though its size and time stay" {
	local list=test.dic,block=rude,block-exact=exact,fold=pairs change
	printf '3\ncat/S\ndog/S\nemu/S\n' >test.dic
	echo dogs >rude
	echo emus >exact
	echo c:k >pairs
	printf 'SFX S Y 1\nSFX S 0 s\n' >test.aff
	loads built "$list"
	for change in test.dic:s/cat/cot/ test.aff:s/s$/z/ rude:s/s/z/ exact:s/s/z/ pairs:s/k/g/; do
		loads cached "$list"
		rewrite "${change%%:*}" "${change#*:}"
		loads built "$list"
	done
	same "$(find cache -type f | wc -l)" 1
	rm rude
	fails 1 '*rude: No such file*' boggled --check --cache cache --dict "$list"
}

@test "one from another program, or that others could have written, is rebuilt" {
	needs python3
	[[ $OSTYPE != darwin* ]] || skip "macOS does not run a program that has been edited"
	loads built words
	cp "$BUILD/boggled" .
	PATH=$PWD:$PATH loads cached words
	# Change the checksum of the sources that the copy was built from.
	local id
	id=$(sed 's/.*"\(.*\)"/\1/' "$BUILD/build_id.h")
	python3 -c 'import sys; sys.stdout.buffer.write(sys.stdin.buffer.read().replace(*map(str.encode, sys.argv[1:])))' \
		"$id" "${id/build/BUILD}" <"$BUILD/boggled" >boggled
	PATH=$PWD:$PATH loads built words
	loads built words
	chmod g+w cache/*
	loads built words
	loads cached words
}

@test "one that is damaged anywhere, or cut short, is rebuilt" {
	loads built words
	local file size at
	file=$(echo cache/*)
	size=$(wc -c <"$file")
	for ((at = 0; at < size; at += size / 12)); do
		printf 'Z\xff' | dd of="$file" bs=1 seek="$at" conv=notrunc 2>/dev/null
		loads built words
		resize "$at" "$file"
		loads built words
	done
	rm "$file"
	mkfifo "$file"
	loads built words
	loads cached words
}

@test "what happens to it later does not touch a running daemon, and a reload sees a change" {
	loads built words
	start --cache cache
	grep -q 'came from the cache' "$log"
	resize 0 cache/*
	same "$(ask 'SCORE cats')" 'OK score=9 longest=ACTS count=9'
	rewrite words s/dog/emu/
	same "$(ask 'ADD secret' RELOAD 'LOOKUP emu' | xargs)" 'OK added=1 OK count=2 OK word=EMU found=yes'
	loads cached words
}

@test "daemons may write it at once" {
	local daemon writers=()
	many_words 50000 >many
	for daemon in 1 2 3 4 5 6; do
		background boggled --check --quiet --cache cache --dict many
		writers+=("$child")
	done
	for daemon in "${writers[@]}"; do wait "$daemon"; done
	same "$(find cache -type f | wc -l)" 1
	boggled --check --cache cache --dict many 2>&1 | grep -q 'came from the cache'
}

@test "a folder that cannot be made, or a full disk, costs only time; and a pipe is not kept" {
	touch cache
	loads built words
	grep -q 'is not kept in the cache' load.log
	rm cache
	many_words 1000 >>words
	same "$(echo 'LOOKUP cat' | limited '-f 1' boggled --stdio --quiet --cache cache --dict words 2>&1)" 'OK word=CAT found=yes'
	boggled --check --quiet --cache cache --dict <(echo cat)
	silent find cache -type f
}

@test "it is bounded: what was used longest ago goes, and nothing that is not its own" {
	mkdir cache
	local i
	for i in {100..199}; do touch -t "200001010${i:1:1}0${i:2}" "cache/list-0000000000000$i.cache"; done
	mkdir cache/list-0000000000000001.cache
	touch -t 199001010000 cache/list-0000000000000001.cache cache/notes.txt cache/list-0000000000000000.cache.a1b2c3
	loads built words
	[[ -e cache/notes.txt && ! -e cache/list-0000000000000100.cache && ! -e cache/list-0000000000000000.cache.a1b2c3 ]]
	same "$(find cache -type f | wc -l)" 101
	resize $((600 << 20)) cache/list-0000000000000150.cache
	loads built words,lang=fr
	[[ ! -e cache/list-0000000000000150.cache ]]
	loads cached words,lang=fr
}

@test "a private daemon has the user's cache, unless it is told otherwise; others have none" {
	needs_no_daemon
	HOME=$PWD/home boggled --check --quiet --dict words
	printf '1\nURLPM\nXPRET\nGIAET\nXTNZY\nXOQRS\n1\nPRETTY\n' | bogglec judge algospot
	BOGGLED_CACHE=none bogglec -d ./words lookup cat
	[[ ! -e caches && ! -e home && ! -e none ]]
	bogglec -d ./words lookup cat
	BOGGLED_CACHE=own bogglec -d ./words lookup cat
	XDG_CACHE_HOME='' HOME=$PWD/home bogglec -d ./words lookup cat
	same "$(find . -name 'list-*' | sed 's|/[^/]*$||' | sort | xargs)" './caches/boggled ./home/.cache/boggled ./own'
	same "$(bogglec -d ./words score cats 2>&1)" '9 ACTS 9'
}
