AC_INIT([boggled], [1.0.0])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_SRCDIR([daemon/main.c])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

: "${CFLAGS=-O3 -g}"
: "${AR_FLAGS=cr}"
AC_SUBST([ARFLAGS], [$AR_FLAGS])
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_SED
AC_PROG_MKDIR_P

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([the pkg-config macros are missing; install pkg-config])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing; install pkg-config])])

dnl NEED(variable, module, Debian package)
AC_DEFUN([NEED], [PKG_CHECK_MODULES([$1], [$2], [], [AC_MSG_ERROR([$2 is missing; install $3])])])
NEED([EVENT], [libevent_core >= 2.1], [libevent-dev])
NEED([UTF8PROC], [libutf8proc], [libutf8proc-dev])
NEED([ZLIB], [zlib], [zlib1g-dev])
NEED([JANSSON], [jansson], [libjansson-dev])
NEED([XXHASH], [libxxhash >= 0.8], [libxxhash-dev])
AC_CHECK_LIB([xxhash], [XXH3_128bits_update_dispatch],
	[AC_CHECK_HEADER([xxh_x86dispatch.h],
		[AC_DEFINE([HAVE_XXH3_DISPATCH], [1], [Define if xxHash can choose AVX2 as it runs.])])])
AC_CHECK_HEADER([csv.h], [AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])])])
AS_IF([test -z "$CSV_LIBS"], [AC_MSG_ERROR([libcsv is missing; install libcsv-dev])])

dnl LINKS(what, headers, statements, if so, if not). A call that does not fit its prototype fails.
AC_DEFUN([LINKS], [
	AC_MSG_CHECKING([for $1])
	plain_CFLAGS=$CFLAGS
	CFLAGS="$CFLAGS -pthread -Werror=implicit-function-declaration"
	AC_LINK_IFELSE([AC_LANG_PROGRAM([m4_foreach_w([header], [$2], [@%:@include <header>
])], [$3;])], [found=yes], [found=no])
	CFLAGS=$plain_CFLAGS
	AC_MSG_RESULT([$found])
	AS_IF([test $found = yes], [$4], [$5])])

LINKS([iconv in the C library], [iconv.h], [iconv_open("", "")], [], [AC_SUBST([ICONV_LIBS], [-liconv])])
LINKS([BSD's functions in the C library], [sys/queue.h stdlib.h string.h unistd.h],
	[[struct item { TAILQ_ENTRY(item) entry; } *item, *next;
	TAILQ_HEAD(, item) list = { 0 };
	char text[8]; uid_t user; gid_t group;
	TAILQ_FOREACH_SAFE(item, &list, entry, next) arc4random_buf(text, strlcpy(text, "", 8));
	return getpeereid(0, &user, &group)]],
	[], [NEED([BSD], [libbsd-overlay >= 0.11], [libbsd-dev])])

dnl What proto/system.c chooses between. HAS(name, headers, statements) defines HAVE_NAME.
AC_DEFUN([HAS], [LINKS([$1], [$2], [$3],
	[AC_DEFINE(AS_TR_CPP([HAVE_$1]), [1], [Define if $1 can be used.])])])
HAS([reallocarray], [stdlib.h], [return !reallocarray(0, 1, 1)])
HAS([st_mtim], [sys/stat.h], [static struct stat status; return (int)status.st_mtim.tv_sec])
HAS([proc_pidinfo], [libproc.h], [return proc_pidinfo(0, PROC_PIDTASKINFO, 0, 0, 0)])
HAS([FIONWRITE], [sys/ioctl.h], [int count; return ioctl(0, FIONWRITE, &count)])
HAS([SO_NWRITE], [sys/socket.h], [return SO_NWRITE])

AC_ARG_ENABLE([linux-extras],
	[AS_HELP_STRING([--disable-linux-extras], [use none of Linux's own calls, and no /proc])],
	[], [enable_linux_extras=yes])
AS_IF([test "$enable_linux_extras" = no], [: "${with_systemd=no}"], [
	AC_DEFINE([TRY_PROC_FILES], [1], [Define to read /proc, where there is one.])
	HAS([MADV_HUGEPAGE], [sys/mman.h], [return madvise(0, 0, MADV_HUGEPAGE)])
	HAS([malloc_trim], [malloc.h], [return mallopt(M_TRIM_THRESHOLD, 0) + malloc_trim(0)])
	HAS([sched_getaffinity], [sched.h],
		[cpu_set_t set; sched_getaffinity(0, sizeof(set), &set); return CPU_COUNT(&set)])
	HAS([pthread_setname_np], [pthread.h], [return pthread_setname_np(pthread_self(), "")])
	HAS([pthread_cond_clockwait], [pthread.h], [static pthread_cond_t c; static pthread_mutex_t m;
		static struct timespec t; return pthread_cond_clockwait(&c, &m, CLOCK_MONOTONIC, &t)])
	HAS([TIOCOUTQ], [sys/ioctl.h], [int count; return ioctl(0, TIOCOUTQ, &count)])
	HAS([SO_PEERCRED], [sys/socket.h], [static struct ucred peer; return SO_PEERCRED + peer.pid])])
dnl For the tests: whether the extras are really there.
AC_SUBST([with_linux_extras], [no])
AS_IF([test "$enable_linux_extras" != no && test $found = yes], [with_linux_extras=yes])

dnl LINKER_TAKES(flag, if so, if not)
AC_DEFUN([LINKER_TAKES], [
	plain_LDFLAGS=$LDFLAGS
	LDFLAGS="$LDFLAGS $1"
	LINKS([the linker's $1], [], [return 0], [LDFLAGS=$plain_LDFLAGS; $2], [LDFLAGS=$plain_LDFLAGS; $3])])
LINKER_TAKES([-Wl,--wrap=unused],
	[AC_DEFINE([HAVE_LINKER_WRAP], [1], [Define if the tests can make allocations fail.]) linker_wraps=yes])
AM_CONDITIONAL([LINKER_WRAPS], [test "$linker_wraps" = yes])
LINKS([Mach-O libraries], [mach-o/dyld.h], [return (int)_dyld_image_count()], [has_dylibs=yes])
AM_CONDITIONAL([DYLIBS], [test "$has_dylibs" = yes])
AC_CHECK_TOOL([OBJCOPY], [objcopy])

AC_ARG_WITH([systemd],
	[AS_HELP_STRING([--without-systemd], [do not report readiness through libsystemd])],
	[], [with_systemd=check])
AS_IF([test "$with_systemd" != no],
	[PKG_CHECK_MODULES([SYSTEMD], [libsystemd], [with_systemd=yes],
		[AS_IF([test "$with_systemd" = yes],
			[AC_MSG_ERROR([libsystemd is missing; install libsystemd-dev])])
		with_systemd=no])])
AS_IF([test "$with_systemd" = yes],
	[AC_DEFINE([HAVE_LIBSYSTEMD], [1], [Define to tell systemd how the daemon is.])])
AC_ARG_WITH([ncurses],
	[AS_HELP_STRING([--without-ncurses], [have bogglec play go line by line, and not on a full screen])],
	[], [with_ncurses=check])
AS_IF([test "$with_ncurses" != no],
	[PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6], [with_ncurses=yes],
		[AS_IF([test "$with_ncurses" = yes],
			[AC_MSG_ERROR([ncursesw is missing; install libncurses-dev])])
		with_ncurses=no])])
AS_IF([test "$with_ncurses" = yes],
	[AC_DEFINE([HAVE_NCURSES], [1], [Define to play on a full screen.])])
AC_SUBST([with_ncurses])
AM_CONDITIONAL([WITH_SYSTEMD], [test "$with_systemd" = yes])
AC_SUBST([with_systemd])

AC_ARG_WITH([systemdsystemunitdir],
	[AS_HELP_STRING([--with-systemdsystemunitdir=DIR], [for the units @<:@PREFIX/lib/systemd/system@:>@])],
	[], [with_systemdsystemunitdir='${prefix}/lib/systemd/system'])
AC_SUBST([systemdsystemunitdir], [$with_systemdsystemunitdir])

AC_ARG_WITH([rundir],
	[AS_HELP_STRING([--with-rundir=DIR], [for boggled/socket @<:@/run, or else /var/run@:>@])],
	[], [AS_IF([test -d /run], [with_rundir=/run], [with_rundir=/var/run])])
AC_DEFINE_UNQUOTED([RUN_DIR], ["$with_rundir"], [The folder of boggled/socket.])
AC_SUBST([rundir], [$with_rundir])

dnl LISTS(option, variable, default, what is there)
AC_DEFUN([LISTS], [
	AC_ARG_WITH([$1], [AS_HELP_STRING([--with-$1=DIR], [$4 @<:@$3@:>@])], [], [with_$1=$3])
	AC_DEFINE_UNQUOTED([$2], ["$with_$1"], [The folder of $4.])])
LISTS([dictdir], [DICT_DIR], [/usr/share/dict], [plain word lists and scowl/])
LISTS([hunspelldir], [HUNSPELL_DIR], [/usr/share/hunspell], [Hunspell dictionaries])
LISTS([wordnetdir], [WORDNET_DIR], [/usr/share/wordnet], [WordNet])

dnl With SIMDe, the tests check the AVX-512 kernel on any processor.
AC_CHECK_HEADER([simde/x86/avx512.h], [AC_DEFINE([HAVE_SIMDE], [1], [Define to emulate AVX-512.])])

dnl Calls between the small files of a request's path are worth inlining.
AC_ARG_ENABLE([lto], [AS_HELP_STRING([--disable-lto], [do not optimise across files])],
	[], [enable_lto=yes])
AS_IF([test "$enable_lto" = yes], [
	AC_MSG_CHECKING([whether $CC optimises across files])
	plain_CFLAGS=$CFLAGS
	CFLAGS="$CFLAGS -Werror -flto=auto -ffat-lto-objects"
	AC_LINK_IFELSE([AC_LANG_PROGRAM([], [])],
		[AC_SUBST([LTO_CFLAGS], ["-flto=auto -ffat-lto-objects"])
		AC_SUBST([LTO_SECTIONS], ["-R '.gnu.lto_*' -R '.gnu.debuglto_*'"])], [enable_lto=no])
	CFLAGS=$plain_CFLAGS
	AC_MSG_RESULT([$enable_lto])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
