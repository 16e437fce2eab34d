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
	read -r -a command <<<"$(configured CC) $(configured CFLAGS)"
	read -r -a flags < <(pkg-config --cflags --libs "${@:3}" boggled)
	"${command[@]}" -pthread -o "$1" "$2" "${flags[@]}"
}

setup_file() {
	export STAGE=$BATS_FILE_TMPDIR/stage
	MAKEFLAGS='' make -s -C "$BUILD" install DESTDIR="$STAGE"
	LIBRARIES=$(dirname "$(find "$STAGE" -name libboggled.so)")
	export LIBRARIES LD_LIBRARY_PATH=$LIBRARIES PKG_CONFIG_PATH=$LIBRARIES/pkgconfig PKG_CONFIG_SYSROOT_DIR=$STAGE
	compile "$STAGE/library" "$SOURCE/tests/library.c"
}

# example NUMBER: from the installed manual page.
example() {
	awk -v wanted="$1" '/^\.Ed/ { inside = 0 } inside; /^\.Bd/ { inside = ++count == wanted }' \
		"$(find "$STAGE" -name boggled.3)" | sed 's/\\e/\\/g'
}

# symbols NM'S FLAG...: their names, without versions.
symbols() {
	nm -P "$@" | awk 'NF > 1 { sub(/@.*/, "", $1); print $1 }' | sort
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
	same "$(LD_LIBRARY_PATH='' ./static words)" "$(./shared words)"
}

@test "the manual's example in Python runs, and has ten lines" {
	needs python3
	! is_sanitized || skip "Python has no sanitizer's runtime"
	example 2 >example.py
	same "$(python3 example.py words) $(grep -c '' example.py)" 'OK score=9 longest=ACTS count=9 10'
}

@test "it exports just what its header declares" {
	! is_sanitized || skip "a sanitizer adds symbols"
	local declared
	declared=$(grep -oE '\<boggled_[a-z_]+\(' "$(find "$STAGE" -name boggled.h)" | tr -d '(' | sort)
	same "$(symbols -D --defined-only "$LIBRARIES/libboggled.so")" "$declared"
	same "$(symbols -g --defined-only "$LIBRARIES/libboggled.a")" "$declared"
}

@test "it cannot log, exit or start a thread, and needs no libevent" {
	symbols -D --undefined-only "$LIBRARIES/libboggled.so" >used
	grep -qx malloc used
	run -1 grep -xE '(_?exit|errx?|warnx?|syslog|stderr|stdout|pthread_create|fork|dlopen|(ev|sd_).*)' used
}
