AC_INIT([boggled], [1.0.0])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_SRCDIR([daemon/main.c])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

: "${CFLAGS=-O3 -g}"
: "${AR_FLAGS=cr}"
AC_SUBST([ARFLAGS], [$AR_FLAGS])
AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AC_PROG_SED
AC_PROG_MKDIR_P

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([the pkg-config macros are missing; install pkg-config])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing; install pkg-config])])

dnl NEED(variable, module, Debian package)
AC_DEFUN([NEED], [PKG_CHECK_MODULES([$1], [$2], [], [AC_MSG_ERROR([$2 is missing; install $3])])])
NEED([EVENT], [libevent_core >= 2.1], [libevent-dev])
NEED([BSD], [libbsd-overlay >= 0.11], [libbsd-dev])
NEED([UTF8PROC], [libutf8proc], [libutf8proc-dev])
NEED([ZLIB], [zlib], [zlib1g-dev])
NEED([JANSSON], [jansson], [libjansson-dev])
NEED([XXHASH], [libxxhash >= 0.8], [libxxhash-dev])
AC_CHECK_LIB([xxhash], [XXH3_128bits_update_dispatch],
	[AC_CHECK_HEADER([xxh_x86dispatch.h], [AC_DEFINE([HAVE_XXH3_DISPATCH])])])
AC_CHECK_HEADER([csv.h], [AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])])])
AS_IF([test -z "$CSV_LIBS"], [AC_MSG_ERROR([libcsv is missing; install libcsv-dev])])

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
		[AC_SUBST([LTO_CFLAGS], ["-flto=auto -ffat-lto-objects"])], [enable_lto=no])
	CFLAGS=$plain_CFLAGS
	AC_MSG_RESULT([$enable_lto])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
