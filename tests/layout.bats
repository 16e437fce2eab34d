# The layout of the source.
load helpers

# breaks MESSAGE FILE LINE: a copy of the source, with that line at the top of that file, is refused.
breaks() {
	rm -rf daemon client proto
	cp -R "$SOURCE"/{daemon,client,proto} .
	chmod -R u+w .
	mkdir -p "$(dirname "$2")"
	echo "$3" | cat - "$SOURCE/$2" >"$2" 2>/dev/null || true
	run -1 "$SOURCE/tests/layout" .
	like "$output" "*$1*"
}

@test "includes point down the layers, and neither they nor calls run in a circle" {
	"$SOURCE/tests/layout" "$SOURCE" "$BUILD"
}

@test "the check of the layout finds each kind of fault" {
	breaks 'uses daemon/lib/verbs/reply.h, which is not below it' daemon/lib/search/solve.c '#include "verbs/reply.h"'
	breaks 'uses daemon/log.h, which is not below it' daemon/lib/load/load.c '#include "log.h"'
	breaks 'uses daemon/lib/dict/trie.h, which is not below it' client/main.c '#include "dict/trie.h"'
	breaks 'uses proto/files/file.h, which is not below it' proto/text.c '#include "proto/files/file.h"'
	breaks 'a circle of modules:*daemon/pipeline' daemon/pipeline.c '#include "connection.h"'
	breaks 'daemon/lib/base/work.c knows libevent' daemon/lib/base/work.c '#include <event2/event.h>'
	breaks 'reach.c tests a rule itself' daemon/lib/search/reach.c 'if (moves == MOVES_LINE)'
	breaks 'daemon/log.h does not begin by saying' daemon/log.h ''
	breaks 'daemon/misc is no layer' daemon/misc/a.c ''
}

@test "and a circle of calls that no include shows" {
	needs cc
	mkdir -p daemon/lib client proto
	echo 'void b(void); void a(void) { b(); }' >daemon/a.c
	printf '#include "proto/c.h"\nvoid a(void); void b(void) { a(); }\n' >daemon/b.c
	echo '/* c */' | tee proto/c.c >proto/c.h
	local file
	for file in daemon/a daemon/b proto/c; do cc -I. -c -o "$file.o" "$file.c"; done
	"$SOURCE/tests/layout" .
	run -1 "$SOURCE/tests/layout" . .
	like "$output" 'a circle of modules:*daemon/a*'
}
