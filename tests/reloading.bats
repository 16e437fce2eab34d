# Reading the lists and the config file again. It also runs under ThreadSanitizer.
# shellcheck disable=SC2154,SC2030,SC2031 # the helpers set variables, anew in each test
load helpers

start_configured() {
	printf '%s\n' chat chien >french
	printf '%s\n' 'dict = en=words' 'dict = fr=french' 'threads = 1' >config
	launch boggled --listen 0 --listen "$folder/socket" --config config "$@"
}

dict_names() {
	bogglec dicts | cut -d ' ' -f 1 | xargs
}

@test "RELOAD and SIGHUP read the lists again, and edits outlast them" {
	start
	open_tcp
	same "$(tell 'ADD mine') $(tell 'REMOVE cat')" 'OK added=1 OK removed=1'
	echo fresh >>words
	same "$(bogglec reload)" 2
	same "$(tell 'LOOKUP fresh')" 'OK word=FRESH found=yes'
	same "$(tell 'LOOKUP mine') $(tell 'LOOKUP cat')" 'OK word=MINE found=yes OK word=CAT found=no'
	same "$(tell 'SCORE cats')" 'OK score=8 longest=ACTS count=8'
	printf '%s\n' aa ab caa mine >>words
	same "$(bogglec reload)" 2
	same "$(tell 'SCORE cats') $(tell 'SCORE mine')" 'OK score=8 longest=ACTS count=8 OK score=1 longest=MINE count=1'
	echo newer >>words
	kill -HUP "$pid"
	eventually bogglec lookup newer
	like "$(tell RELOAD)" 'ERR denied *'
}

@test "a reload that fails keeps the old lists, and says why" {
	start
	: >words
	fails 2 'bogglec: reload failed, and the old lists still serve: words: the list is empty*' bogglec reload
	same "$(bogglec lookup cat) $(counter reloads) $(counter reloads.failed)" 'CAT YES 0 1'
	grep -q 'reload failed' "$log"
}

@test "reloads that wait are merged, and each is answered by one that began after it" {
	slow_list 0
	start --dict words --dict slow.dic --time-limit 0.001
	local i reloaders=()
	slow_list 2
	background ask RELOAD >first
	reloaders+=("$child")
	eventually has_loaded words 2
	echo fresh >words
	for i in 1 2 3 4; do
		# The PING is answered only once the RELOAD that came with it is waiting.
		printf '%s\n' PING RELOAD 'LOOKUP fresh' >requests
		background over_unix <requests >"later$i"
		reloaders+=("$child")
		eventually test -s "later$i"
	done
	wait "${reloaders[@]}"
	same "$(<first)" 'OK count=3'
	for i in 1 2 3 4; do same "$(xargs <"later$i")" 'OK OK count=3 OK word=FRESH found=yes'; done
	(($(counter reloads) < 5))
}

@test "a reload that meets a pipe or a device fails, and the next one works" {
	local file
	echo dog >rude
	echo cat >counts
	start --dict words,block=rude,ranks=counts
	for file in words rude counts; do
		mv "$file" kept
		mkfifo "$file"
		like "$(ask RELOAD)" "ERR dict reload failed*$file: it is a pipe or a device*"
		ln -sf /dev/zero "$file"
		like "$(ask RELOAD)" "ERR dict reload failed*$file: it is a pipe or a device*"
		mv kept "$file"
		same "$(ask RELOAD 'LOOKUP cat' | xargs)" 'OK count=2 OK word=CAT found=yes'
	done
}

@test "a RELOAD too long for an event loop is still checked" {
	start
	like "$(echo "RELOAD --$(repeat 200000 ' ') x" | over_unix) $(echo "RELOAD$(repeat 200000 ' ')--" | over_tcp)" 'ERR usage * ERR denied *'
	same "$(ask "RELOAD$(repeat 200000 ' ')--") $(counter reloads)" 'OK count=2 1'
}

@test "RELOAD and SIGHUP take the lists that the config file names now" {
	start_configured
	echo 'dict = more=words' >>config
	same "$(ask RELOAD) $(dict_names)" 'OK count=4 en fr more empty'
	edit /french/d config
	kill -HUP "$pid"
	eventually counter_is reloads 2
	same "$(dict_names)" 'en more empty'
	eventually grep -q 'warning: the dictionary fr is no longer served' "$log"
	same "$(grep -c warning "$log")" 1
}

@test "a connection keeps its dictionary by name, and gets ERR dict while that is gone" {
	start_configured
	local english french
	open_tcp
	english=$fd
	same "$(tell 'ADD mine')" 'OK added=1'
	open_tcp
	french=$fd
	same "$(tell 'DICT fr') $(tell 'ADD minou')" 'OK dict=fr words=2 lang=fr OK added=1'
	printf '%s\n' 'dict = fr=french' 'dict = en=words' 'threads = 1' >config
	same "$(ask RELOAD DICT | xargs)" 'OK count=3 OK dict=fr words=2 lang=fr'
	same "$(fd=$english tell DICT) $(fd=$french tell DICT)" 'OK dict=en words=16 lang=en OK dict=fr words=3 lang=fr'
	mv config both
	grep -v french both >config
	same "$(ask RELOAD)" 'OK count=2'
	local request
	for request in 'SCORE chat' 'LOOKUP chat' 'ADD x' DICT ROLL; do
		like "$(tell "$request")" 'ERR dict *choose one with DICT: there is no dictionary "fr"; the daemon has en, empty'
	done
	same "$(tell 'LOOKUP cat dict=en')" 'OK word=CAT found=yes'
	mv both config
	same "$(ask RELOAD) $(tell 'LOOKUP minou')" 'OK count=3 OK word=MINOU found=yes'
	edit /words/d config
	same "$(ask RELOAD)" 'OK count=2'
	same "$(fd=$english tell RESET) $(fd=$english tell DICT)" 'OK OK dict=fr words=2 lang=fr'
}

@test "a bad config file changes nothing, and says why" {
	start_configured
	echo fresh >>words
	printf '%s\n' 'dict = more=words' 'thread = 2' >>config
	like "$(ask RELOAD)" 'ERR dict reload failed, * config: line 5: unknown setting thread; did you mean threads?'
	edit 's/^thread =.*/dict = nope/' config
	like "$(ask RELOAD)" 'ERR dict reload failed, * nope: No such file*'
	same "$(dict_names) $(ask 'LOOKUP fresh') $(counter reloads.failed)" 'en fr empty OK word=FRESH found=no 2'
}

@test "a changed key that needs a restart is named, unless a flag overrides it" {
	start_configured --max-clients 50
	cp config before
	printf '%s\n' 'dict = words' 'threads = 2' 'time-limit = 99' 'max-clients = 7' >config
	same "$(ask RELOAD)" 'OK count=2 restart=threads,time-limit'
	grep -q 'warning: config: time-limit has changed, and needs a restart' "$log"
	like "$(ask 'SCORE cats time=50')" '*--time-limit of 10,*'
	run -0 --separate-stderr bogglec reload
	like "$output $stderr" '2 bogglec: warning: * need a restart: threads,time-limit'
	{ echo '# the same'; sed 's/ = /=/' before; } >config
	same "$(ask RELOAD)" 'OK count=3'
}

@test "lists that are given as flags stay, whatever the config file says" {
	start_configured --dict mine=words
	echo 'dict = more=words' >>config
	same "$(ask RELOAD) $(dict_names)" 'OK count=2 mine empty'
}

@test "a config file that cannot be read again leaves the lists that it last named, with a warning" {
	start_configured
	echo 'dict = more=words' >>config
	same "$(ask RELOAD)" 'OK count=4'
	rm config
	echo fresh >>words
	same "$(ask RELOAD 'LOOKUP fresh' | xargs)" 'OK count=4 OK word=FRESH found=yes'
	grep -q 'warning: config: cannot read the config file again: No such file' "$log"
	stop
	launch boggled --listen ./socket --config <(echo 'dict = piped=words')
	same "$(ask RELOAD) $(dict_names)" 'OK count=2 piped empty'
}

@test "as after --user" {
	needs_root
	chmod 1777 .
	start_configured --user nobody
	chmod 600 config
	same "$(ask RELOAD)" 'OK count=3'
	grep -q 'cannot read the config file again: Permission denied' "$log"
}
