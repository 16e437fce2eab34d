# quickstart, on a PATH that has only mocks of the package managers and of the build.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

# mock NAME [COMMAND]
mock() {
	printf '#!/bin/sh\n%s\n' "${2:-exit 9}" >"bin/$1"
	chmod +x "bin/$1"
}

# machine MANAGER...: its configure notes the flags that it gets, and its make what it is asked.
# shellcheck disable=SC2016 # they are the mocks' variables
machine() {
	local tool
	rm -rf bin flags
	mkdir bin
	for tool in awk cat dirname env mkdir mkfifo mktemp rm tail; do ln -s "$(type -P "$tool")" bin; done
	for tool; do mock "$tool" '[ "$1" = --prefix ] && echo /opt/brew'; done
	mock make "echo \"\$*\" >$folder/made"
	mock configure "echo \"[\$CPPFLAGS] [\$LDFLAGS] [\$PKG_CONFIG_PATH]\" >$folder/flags"
	mv bin/configure .
	cp "$SOURCE/quickstart" .
}

quickstart() {
	env -u CPPFLAGS -u LDFLAGS -u PKG_CONFIG_PATH -u MAKE PATH="$folder/bin" ./quickstart "$@"
}

# The managers that the output has commands for.
named() {
	sed -n 's/^  to [a-z]*: *\([a-z]*\) .*/\1/p' <<<"$output" | xargs
}

@test "without apt it names the packages for the manager that is there, and tells the build where they are" {
	machine brew
	run -0 quickstart test
	like "$output" '*brew install *libcsv*brew install *bats-core*'
	same "$(named) $(<flags)" 'brew brew [-I/opt/brew/include] [-L/opt/brew/lib] [/opt/brew/opt/ncurses/lib/pkgconfig]'
	like "$(<made)" '* check'
	machine pkg
	run -0 quickstart test
	like "$output" '*pkg install *libcsv*pkg install *bats-core*'
	same "$(named) $(<flags)" 'pkg pkg [-I/usr/local/include] [-L/usr/local/lib] []'
	machine apk
	run -0 quickstart test
	like "$output" '*apk add *libbsd-dev*libcsv has no package*apk add *bats*'
	same "$(named) $(<flags)" 'apk apk [] [] []'
}

@test "with none it names them for all three, and a build that fails says where its log is" {
	machine
	run -0 quickstart packages clang
	same "$(named)" 'brew brew pkg pkg apk apk'
	like "$output" '*by their Debian names: clang'
	mock make
	run -2 quickstart test
	like "$output" '*make failed; the whole log is */.build/quickstart/log'
}

@test "with apt it installs just what is missing" {
	machine brew
	mock id 'echo 0'
	mock apt-get "echo \"\$*\" >$folder/asked"
	# shellcheck disable=SC2016
	mock dpkg-query 'case $4 in scowl | jq | clang) exit 1 ;; *) echo installed ;; esac'
	run -0 quickstart packages clang make
	same "$output" 'quickstart: installing scowl jq clang'
	same "$(<asked)" '-qq install -y --no-install-recommends scowl jq clang'
	mock id 'echo 1000'
	run -2 quickstart packages
	like "$output" '*there is no sudo; as root, run: apt-get install scowl jq'
}

@test "it solves a board with a daemon of its own" {
	machine apk
	mkdir -p .build/quickstart
	mock boggled "exec '$BUILD/boggled' --dict $folder/words \"\$@\""
	mv bin/boggled .build/quickstart
	ln -s "$BUILD/bogglec" .build/quickstart
	run -0 quickstart CA/TS
	like "$output" $'*\nACTS 1\n*\n9 words, 9 points; the longest is ACTS\n*  ./.build/quickstart/bogglec word *'
}
