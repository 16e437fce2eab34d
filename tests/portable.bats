# The build for any Unix. tests/ports has the checks of other systems and processors.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

LINUX_CALLS='accept4|eventfd|getrandom|madvise|malloc_trim|mallopt|memfd_create|pipe2|prctl|sched_getaffinity|sd_[a-z_]+'
LINUX_CALLS+='|setres[gu]id|pthread_(cond_clockwait|[a-z]+_np)'

# What the programs and the library take from Linux alone: calls, and files.
linux_uses() {
	local program
	for program in "$BUILD"/{boggled,bogglec,bogglec-play,bogglec-print,bogglec-prove,libboggled.a}; do
		nm -P -u "$program" | grep -E "^_?($LINUX_CALLS)[@ ]" || true
		LC_ALL=C grep -ao '/proc/self' "$program" || true
	done
}

@test "without Linux's extras there are none of its calls, and no /proc" {
	[[ $OSTYPE == linux* ]] || skip "this is not Linux"
	if has_linux_extras; then
		like "$(linux_uses)" '*sched_getaffinity*/proc/self*'
	else
		silent linux_uses
	fi
}

@test "only one module asks what the system has, and none asks its name" {
	local names='__(linux|APPLE|FreeBSD|NetBSD|OpenBSD|GLIBC|MACH)__' libraries='HAVE_(LIBSYSTEMD|NCURSES|XXH3_DISPATCH)'
	cd "$SOURCE"
	same "$(grep -rE --include='*.[ch]' "$names|HAVE_|TRY_PROC" daemon client proto | grep -vE "$libraries" |
		cut -d : -f 1 | sort -u | joined)" 'proto/system.c proto/system.h'
	same "$(cat proto/system.[ch] configure.ac | grep -cE "$names|host_os")" 0
}

@test "the client finds its daemon and helpers through PATH, a relative path or a link" {
	local client
	ln -s "$BUILD/bogglec" link
	ln -s "$BUILD" build
	for client in ./link build/bogglec link; do
		same "$(PATH=$PWD:/usr/bin:/bin "$client" -d ./words score CA/TS)" '9 ACTS 9'
		like "$(PATH=$PWD:/usr/bin:/bin "$client" -d ./words wordsearch cat dog --svg)" '*<svg*'
	done
}
