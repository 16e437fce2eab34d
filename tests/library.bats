# libboggled, as it is installed. It also runs under ThreadSanitizer.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

# The value of one of the build's variables.
configured() {
	sed -n "s/^$1 = //p" "$BUILD/Makefile"
}

# compile PROGRAM SOURCE [PKG-CONFIG'S FLAG]...: with the build's compiler, and so its sanitizers.
compile() {
	local command flags
	read -r -a command <<<"$(configured CC) $(configured CFLAGS) $(configured LDFLAGS)"
	read -r -a flags < <(pkg-config --cflags --libs "${@:3}" boggled)
	"${command[@]}" -pthread -o "$1" "$2" "${flags[@]}"
}

setup_file() {
	export STAGE=$BATS_FILE_TMPDIR/stage
	MAKEFLAGS='' "${MAKE:-make}" -s -C "$BUILD" install DESTDIR="$STAGE"
	LIBRARY=$(find "$STAGE" -name libboggled.so -o -name libboggled.dylib)
	LIBRARIES=$(dirname "$LIBRARY")
	export LIBRARY LIBRARIES {DY,}LD_LIBRARY_PATH="$LIBRARIES" PKG_CONFIG_PATH=$LIBRARIES/pkgconfig PKG_CONFIG_SYSROOT_DIR=$STAGE
	compile "$STAGE/library" "$SOURCE/tests/library.c"
}

# example NUMBER: from the installed manual page.
example() {
	awk -v wanted="$1" '/^\.Ed/ { inside = 0 } inside; /^\.Bd/ { inside = ++count == wanted }' \
		"$(find "$STAGE" -name boggled.3)" | sed 's/\\e/\\/g'
}

# symbols defined|used FILE: their names in C. musl adds _init and _fini to every library.
symbols() {
	local which=-gP prefix=
	[[ $2 != *.so ]] || which=-DgP
	[[ $LIBRARY == *.so ]] || prefix=_
	nm "$which" "$2" | awk -v kind="$1" 'NF > 1 && ($2 ~ /^[Uvw]$/ ? "used" : "defined") == kind { print $1 }' |
		sed "s/^$prefix//; s/@.*//; /^_init$/d; /^_fini$/d" | sort
}

@test "it scores, lists words with their paths, and judges one" { silent "$STAGE/library" boards; }
@test "it answers requests, and each solver has words of its own" { silent "$STAGE/library" requests; }
@test "a failure has its code and its text, and prints nothing" { silent "$STAGE/library" errors; }
@test "a call ends at its time limit, or when another thread cancels it" { silent "$STAGE/library" limits; }
@test "many threads share one dictionary" { silent "$STAGE/library" threads; }

@test "the manual's example in C runs, with the shared library and with the static one" {
	example 1 >example.c
	compile shared example.c
	same "$(./shared words | xargs)" 'ACTS 1 CAST 1 CATS 1 SCAT 1'
	fails 1 '*missing*' ./shared missing
	# The linker prefers the shared library, so it is shown only the static one.
	cp "$LIBRARIES/libboggled.a" .
	LIBRARY_PATH=$PWD compile static example.c --static --define-variable=libdir=/none
	same "$(LD_LIBRARY_PATH='' DYLD_LIBRARY_PATH='' ./static words)" "$(./shared words)"
}

@test "the manual's example in Python runs, and has ten lines" {
	needs python3
	[[ $LIBRARY == *.so ]] || skip "it loads the library by its ELF name"
	! is_sanitized || skip "Python has no sanitizer's runtime"
	example 2 >example.py
	same "$(python3 example.py words) $(grep -c '' example.py)" 'OK score=9 longest=ACTS count=9 10'
}

@test "it exports just what its header declares" {
	! is_sanitized || skip "a sanitizer adds symbols"
	local declared
	declared=$(grep -oE '[a-z_]+\(' "$(find "$STAGE" -name boggled.h)" | grep ^boggled_ | tr -d '(' | sort)
	same "$(symbols defined "$LIBRARY")" "$declared"
	same "$(symbols defined "$LIBRARIES/libboggled.a")" "$declared"
}

@test "it cannot log, exit or start a thread, and needs no libevent" {
	symbols used "$LIBRARY" >wanted
	grep -qx malloc wanted
	run -1 grep -xE '(_?exit|errx?|warnx?|syslog|(__)?std(err|out)p?|pthread_create|fork|dlopen|(ev|sd_).*)' wanted
}
