AM_CPPFLAGS = -include config.h -I$(srcdir) -I$(srcdir)/daemon -I$(srcdir)/daemon/lib \
	$(BSD_CFLAGS) $(EVENT_CFLAGS) \
	$(UTF8PROC_CFLAGS) $(ZLIB_CFLAGS) $(JANSSON_CFLAGS) $(XXHASH_CFLAGS) $(SYSTEMD_CFLAGS) \
	$(NCURSES_CFLAGS)
# Packing the fields of a path into a vector, only to store them, slows the scalar kernels.
AM_CFLAGS = -std=gnu11 -pthread -fPIC -fvisibility=hidden -fno-tree-slp-vectorize $(LTO_CFLAGS) \
	-Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wmissing-prototypes -Wstrict-prototypes -Wvla

proto_needs = $(BSD_LIBS) $(ICONV_LIBS) $(UTF8PROC_LIBS) $(ZLIB_LIBS) $(JANSSON_LIBS) $(CSV_LIBS)
proto_libs = libproto.a $(proto_needs)
engine_libs = libengine.a $(proto_libs) $(XXHASH_LIBS)

sbin_PROGRAMS = boggled
bin_PROGRAMS = bogglec
noinst_LIBRARIES = libproto.a libengine.a

libproto_a_SOURCES = \
	proto/address.c proto/address.h proto/bounds.h proto/buffer.c proto/buffer.h proto/clock.h \
	proto/error.c proto/error.h proto/picture.c proto/picture.h proto/schema.def proto/system.c \
	proto/system.h proto/text.c proto/text.h proto/wire.c proto/wire.h proto/files/columns.c proto/files/file.c \
	proto/files/file.h proto/files/forms.c proto/files/header.c proto/files/list.c \
	proto/files/list.h proto/files/list_types.h proto/files/reading.c proto/files/reading.h \
	proto/files/records.c proto/files/sheet.c proto/files/sheet.h

base_sources = \
	daemon/lib/base/bits.c daemon/lib/base/bits.h daemon/lib/base/sort.c \
	daemon/lib/base/sort.h daemon/lib/base/work.c daemon/lib/base/work.h

dict_sources = \
	daemon/lib/dict/dict.c daemon/lib/dict/dict.h daemon/lib/dict/fold.c \
	daemon/lib/dict/fold.h daemon/lib/dict/labelled.h daemon/lib/dict/labelled_english.c \
	daemon/lib/dict/labelled_others.c daemon/lib/dict/labels.c daemon/lib/dict/labels.h \
	daemon/lib/dict/lexicon.c daemon/lib/dict/lexicon.h daemon/lib/dict/trie.c \
	daemon/lib/dict/trie.h daemon/lib/dict/wordnet.c daemon/lib/dict/wordnet.h

load_sources = \
	daemon/lib/load/affixes.c daemon/lib/load/affixes.h daemon/lib/load/cache.c \
	daemon/lib/load/cache.h daemon/lib/load/details.c daemon/lib/load/details.h \
	daemon/lib/load/hunspell.c daemon/lib/load/hunspell.h daemon/lib/load/image.c \
	daemon/lib/load/image.h daemon/lib/load/inputs.c daemon/lib/load/inputs.h \
	daemon/lib/load/list_file.c daemon/lib/load/list_file.h daemon/lib/load/load.c \
	daemon/lib/load/load.h daemon/lib/load/scowl.c daemon/lib/load/scowl.h \
	daemon/lib/load/source.c daemon/lib/load/source.h daemon/lib/load/wordlist.c \
	daemon/lib/load/wordlist.h

game_sources = \
	daemon/lib/game/board.c daemon/lib/game/board.h daemon/lib/game/grid.c \
	daemon/lib/game/grid.h daemon/lib/game/notation.c daemon/lib/game/notation.h \
	daemon/lib/game/rules.c daemon/lib/game/rules.h daemon/lib/game/score.c \
	daemon/lib/game/score.h daemon/lib/game/strand_rules.h

search_sources = \
	daemon/lib/search/condensed.c daemon/lib/search/condensed.h \
	daemon/lib/search/coverage.c daemon/lib/search/coverage.h \
	daemon/lib/search/depth_first.c daemon/lib/search/listing.c daemon/lib/search/listing.h \
	daemon/lib/search/positions.c daemon/lib/search/positions.h \
	daemon/lib/search/reach.c daemon/lib/search/referee.c daemon/lib/search/referee.h \
	daemon/lib/search/search.c daemon/lib/search/search.h daemon/lib/search/selection.c \
	daemon/lib/search/selection.h daemon/lib/search/set_paths.c daemon/lib/search/set_paths.h \
	daemon/lib/search/solve.c daemon/lib/search/solve.h daemon/lib/search/strands.c \
	daemon/lib/search/strands.h daemon/lib/search/trace.c daemon/lib/search/trace.h \
	daemon/lib/search/wavefront.c daemon/lib/search/wavefront.h daemon/lib/search/windowed.c \
	daemon/lib/search/kernels/avx2.c daemon/lib/search/kernels/avx512.c \
	daemon/lib/search/kernels/kernel.c daemon/lib/search/kernels/kernel.h \
	daemon/lib/search/kernels/lanes.h daemon/lib/search/kernels/portable.c \
	daemon/lib/search/kernels/portable_body.h

make_sources = \
	daemon/lib/make/anneal.c daemon/lib/make/anneal.h daemon/lib/make/avoided.c \
	daemon/lib/make/avoided.h daemon/lib/make/best.c daemon/lib/make/best.h daemon/lib/make/dice.c \
	daemon/lib/make/dice.h daemon/lib/make/draft.c daemon/lib/make/draft.h \
	daemon/lib/make/plant_strands.c daemon/lib/make/plant_strands.h daemon/lib/make/planter.c \
	daemon/lib/make/planter.h daemon/lib/make/planting.c daemon/lib/make/planting.h \
	daemon/lib/make/roll.c daemon/lib/make/roll.h

prove_sources = \
	daemon/lib/prove/bounds.c daemon/lib/prove/bounds.h daemon/lib/prove/prove.c \
	daemon/lib/prove/prove.h daemon/lib/prove/terms.c daemon/lib/prove/terms.h \
	daemon/lib/prove/tileset.c daemon/lib/prove/tileset.h

verbs_sources = \
	daemon/lib/verbs/context.c daemon/lib/verbs/context.h daemon/lib/verbs/dispatch.c \
	daemon/lib/verbs/dispatch.h daemon/lib/verbs/general.c daemon/lib/verbs/making.c \
	daemon/lib/verbs/reply.c daemon/lib/verbs/reply.h daemon/lib/verbs/request.c \
	daemon/lib/verbs/request.h daemon/lib/verbs/service.c daemon/lib/verbs/service.h \
	daemon/lib/verbs/session.c daemon/lib/verbs/session.h daemon/lib/verbs/solving.c \
	daemon/lib/verbs/words.c

# The library as the daemon and the tests link it, with its internal functions.
libengine_a_SOURCES = $(base_sources) $(dict_sources) $(load_sources) $(game_sources) \
	$(search_sources) $(make_sources) $(prove_sources) $(verbs_sources) daemon/lib/boggled.c

boggled_SOURCES = \
	daemon/connection.c daemon/connection.h daemon/crew.c daemon/crew.h \
	daemon/listen.c daemon/listen.h daemon/log.c \
	daemon/log.h daemon/mailbox.c daemon/mailbox.h daemon/main.c \
	daemon/pipeline.c daemon/pipeline.h daemon/reload.c daemon/reload.h daemon/schedule.c \
	daemon/schedule.h daemon/server.c daemon/server.h daemon/settings.c daemon/settings.h \
	daemon/stats.c daemon/stats.h daemon/systemd.c daemon/systemd.h daemon/thread.c \
	daemon/thread.h daemon/workers.c daemon/workers.h
boggled_LDADD = $(engine_libs) $(EVENT_LIBS) $(SYSTEMD_LIBS)

# A cache is good only for the build that wrote it, which is known by a checksum of the engine's
# sources, its configuration and the compiler's target.
daemon/reload.$(OBJEXT): build_id.h
build_id.h: config.h $(libproto_a_SOURCES) $(libengine_a_SOURCES)
	$(AM_V_GEN)sum=$$({ $(CC) $(CFLAGS) -dM -E - </dev/null; cat config.h; \
		cd $(srcdir) && cat $(libproto_a_SOURCES) $(libengine_a_SOURCES); } | cksum) && \
		echo "#define BUILD_ID \"build $$sum\"" >$@

# ---- The installed library, whose only symbols are those of boggled.h ----

if DYLIBS
soname = libboggled.1.dylib
linkname = libboggled.dylib
shared_flags = -dynamiclib -install_name '$(libdir)/$(soname)'
# This linker has made them local already.
make_hidden_local = :
else
soname = libboggled.so.1
linkname = libboggled.so
shared_flags = -shared -Wl,-soname,$(soname)
make_hidden_local = $(OBJCOPY) --localize-hidden $(LTO_SECTIONS)
endif
library_libs = $(proto_needs) $(XXHASH_LIBS)
library_objects = daemon/lib/boggled.$(OBJEXT) libengine.a libproto.a
include_HEADERS = daemon/lib/boggled.h
pkgconfigdir = $(libdir)/pkgconfig
nodist_pkgconfig_DATA = daemon/lib/boggled.pc

all-local: $(soname) libboggled.a

$(soname): $(library_objects)
	$(AM_V_CCLD)$(CCLD) $(AM_CFLAGS) $(CFLAGS) $(LDFLAGS) $(shared_flags) -o $@ \
		$(library_objects) $(library_libs) $(LIBS)

# One object, in which the hidden symbols can be made local.
libboggled.a: $(library_objects)
	$(AM_V_AR)$(CC) -r -nostdlib -fno-lto -o libboggled.o $(library_objects)
	$(AM_V_at)$(make_hidden_local) libboggled.o
	$(AM_V_at)rm -f $@ && $(AR) $(ARFLAGS) $@ libboggled.o && $(RANLIB) $@

install-exec-local: $(soname) libboggled.a
	$(MKDIR_P) '$(DESTDIR)$(libdir)'
	$(INSTALL_DATA) $(soname) libboggled.a '$(DESTDIR)$(libdir)'
	ln -sf $(soname) '$(DESTDIR)$(libdir)/$(linkname)'

# ---- The client, and the helper programs that it runs ----

pkglibexec_PROGRAMS = bogglec-play bogglec-print bogglec-prove
noinst_LIBRARIES += libclient.a
client_libs = libclient.a $(proto_libs)

libclient_a_SOURCES = \
	client/board_file.c client/board_file.h client/command.c client/command.h \
	client/connection.c client/connection.h client/helpers.c client/input.c client/input.h \
	client/output.c client/output.h client/programs.c client/programs.h client/request.c \
	client/request.h client/stream.c client/stream.h client/terminal.c client/terminal.h

bogglec_SOURCES = \
	client/admin.c client/judge.c client/main.c client/making.c client/solving.c client/words.c
bogglec_LDADD = $(client_libs)

bogglec_play_SOURCES = \
	client/play/main.c client/play/play.h client/play/round.c client/play/screen.c \
	client/play/screen.h client/play/view.c
bogglec_play_LDADD = $(client_libs) $(NCURSES_LIBS)

bogglec_print_SOURCES = \
	client/print/book.c client/print/book.h client/print/daily.c client/print/draw.c \
	client/print/finding.c client/print/main.c client/print/page.c client/print/page.h \
	client/print/print.h client/print/vocabulary.c client/print/worksheet.c \
	client/print/wordsearch.c
bogglec_print_LDADD = $(client_libs) $(XXHASH_LIBS)

bogglec_prove_SOURCES = \
	client/prove/journal.c client/prove/journal.h client/prove/lanes.c client/prove/lanes.h \
	client/prove/main.c client/prove/parts.c client/prove/parts.h
bogglec_prove_LDADD = $(client_libs)

# programs.c knows where the programs are installed. `make install prefix=...` may change that, so
# client/folders records the last folders, and the file is compiled again when they differ.
AM_CPPFLAGS += -DBIN_DIR='"$(bindir)"' -DSBIN_DIR='"$(sbindir)"' -DLIBEXEC_DIR='"$(pkglibexecdir)"'
client_folders = $(bindir) $(sbindir) $(pkglibexecdir)
client/programs.$(OBJEXT): client/folders
client/folders: always
	@$(MKDIR_P) $(@D)
	@echo '$(client_folders)' | cmp -s - $@ || echo '$(client_folders)' >$@
MOSTLYCLEANFILES = client/folders

# ---- Units, the config file, the manual and the package ----

systemdsystemunit_DATA = systemd/boggled.socket
nodist_systemdsystemunit_DATA = systemd/boggled.service
nodist_man_MANS = docs/bogglec.1 docs/boggled.3 docs/boggled.conf.5 docs/boggled.8
completiondir = $(datadir)/bash-completion/completions
exampledir = $(docdir)/examples
dist_example_DATA = systemd/boggled.conf systemd/tcp.conf systemd/haproxy.cfg systemd/haproxy-tls.cfg
dist_doc_DATA = README.md CHANGELOG.md $(pages)
picturedir = $(docdir)/docs/pictures
dist_picture_DATA = docs/pictures/page.svg docs/pictures/round.svg

pages = \
	docs/architecture.md docs/daily-puzzle.md docs/games.md docs/operating.md \
	docs/performance.md docs/protocol.md docs/playing.md docs/proving.md docs/puzzles.md \
	docs/word-lists.md

templates = systemd/boggled.service.in daemon/lib/boggled.pc.in docs/bogglec.1.in docs/boggled.3.in \
	docs/boggled.conf.5.in docs/boggled.8.in
generated = $(nodist_systemdsystemunit_DATA) $(nodist_pkgconfig_DATA) $(nodist_man_MANS)

# Without libsystemd the daemon sends no notices, so the unit must not wait for any.
if WITH_SYSTEMD
unit_edits =
else
unit_edits = -e 's/^Type=notify/Type=exec/' -e '/^WatchdogSec=/d'
endif

# `make install prefix=...` may name other paths than the last make did, so these are always checked.
$(generated): always
	@$(MKDIR_P) $(@D)
	@$(SED) -e 's|@bindir[@]|$(bindir)|g' -e 's|@sbindir[@]|$(sbindir)|g' \
		-e 's|@sysconfdir[@]|$(sysconfdir)|g' -e 's|@docdir[@]|$(docdir)|g' \
		-e 's|@libdir[@]|$(libdir)|g' -e 's|@includedir[@]|$(includedir)|g' \
		-e 's|@version[@]|$(PACKAGE_VERSION)|g' -e 's|@libs[@]|$(library_libs)|g' \
		-e 's|@pkglibexecdir[@]|$(pkglibexecdir)|g' -e 's|@rundir[@]|$(rundir)|g' \
		$(unit_edits) $(srcdir)/$@.in >$@.new
	@if cmp -s $@.new $@; then rm -f $@.new; else mv -f $@.new $@; fi
always:

config_file = $(DESTDIR)$(sysconfdir)/boggled.conf

# The config file is its owner's: never overwritten, and removed only if it was never edited.
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(sysconfdir)' '$(DESTDIR)$(completiondir)'
	test -e '$(config_file)' || $(INSTALL_DATA) $(srcdir)/systemd/boggled.conf '$(config_file)'
	$(INSTALL_DATA) $(srcdir)/client/completion.bash '$(DESTDIR)$(completiondir)/bogglec'

uninstall-local:
	if cmp -s $(srcdir)/systemd/boggled.conf '$(config_file)'; then rm -f '$(config_file)'; fi
	rm -f '$(DESTDIR)$(completiondir)/bogglec'
	rm -f '$(DESTDIR)$(libdir)'/$(soname) '$(DESTDIR)$(libdir)'/$(linkname) '$(DESTDIR)$(libdir)'/libboggled.a

packaging = \
	systemd/debian/boggled.postinst systemd/debian/boggled.postrm systemd/debian/build \
	systemd/debian/control systemd/debian/copyright systemd/debian/rules \
	systemd/debian/source/format systemd/debian/boggled.install \
	systemd/debian/libboggled1.install systemd/debian/libboggled-dev.install

deb: dist
	$(srcdir)/systemd/debian/build $(distdir).tar.gz $(PACKAGE_VERSION)

# ---- Tests ----

suite = \
	tests/answers.bats tests/board_files.bats tests/boards.bats tests/cache.bats \
	tests/client.bats tests/commands.bats tests/compatibility.bats tests/concurrency.bats \
	tests/daemon.bats tests/daily.bats tests/defaults.bats tests/docs.bats tests/framing.bats tests/games.bats \
	tests/generating.bats tests/helpers.bash tests/hunspell.bats tests/languages.bats \
	tests/layout.bats tests/library.bats tests/pages.bats \
	tests/play.bats tests/portable.bats tests/property.bats tests/proving.bats tests/puzzles.bats \
	tests/reloading.bats tests/stopping.bats tests/strands.bats tests/suite.bats \
	tests/systemd.bats tests/terminal.bats tests/watching.bats tests/wordlists.bats \
	tests/words.bats tests/wordsearch.bats tests/workers.bats

property_sources = \
	tests/property/cached_tries.c tests/property/edits.c \
	tests/property/emulated.c tests/property/engines.c tests/property/example.c \
	tests/property/expected.c tests/property/expected.h tests/property/generating.c \
	tests/property/interruptions.c tests/property/main.c tests/property/players.c \
	tests/property/property.h tests/property/proving.c \
	tests/property/reference.c tests/property/reference.h \
	tests/property/reply_shape.c tests/property/reply_shape.h tests/property/scheduling.c \
	tests/property/schema.c tests/property/selections.c tests/property/spelling.c \
	tests/property/strands.c

check_PROGRAMS = tests/property/property tests/bench/load
tests_property_property_SOURCES = $(property_sources) daemon/schedule.c
tests_property_property_CFLAGS = $(AM_CFLAGS) -Wno-psabi
tests_property_property_LDADD = $(engine_libs)
if LINKER_WRAPS
tests_property_property_SOURCES += tests/property/allocation.c
tests_property_property_LDFLAGS = \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=reallocarray,--wrap=aligned_alloc
endif

# BATS_FLAGS='--filter stale' picks tests, and TESTS_ONLY='framing limits' their files.
check-local: all $(check_PROGRAMS)
	BUILD='$(abs_builddir)' WITH_SYSTEMD=$(with_systemd) WITH_NCURSES=$(with_ncurses) \
		WITH_LINUX_EXTRAS=$(with_linux_extras) BATS_FLAGS='$(BATS_FLAGS)' \
		$(srcdir)/tests/run $(TESTS_ONLY)

# Other systems are compiled for, and other processors are run. Each script says what it needs.
check-portable:
	BUILD='$(abs_builddir)' $(srcdir)/tests/ports/systems $(SYSTEMS)

every-source: $(sbin_PROGRAMS) $(bin_PROGRAMS) $(pkglibexec_PROGRAMS) $(soname) $(check_PROGRAMS) \
	tests/bench/textbook tests/bench/library.$(OBJEXT) tests/library.$(OBJEXT) \
	$(tests_fuzz_fuzz_OBJECTS)

check-processors: all
	BUILD='$(abs_builddir)' $(srcdir)/tests/ports/processors $(PROCESSORS)

# ---- Benchmarks and fuzzing ----

EXTRA_PROGRAMS = tests/bench/library tests/bench/textbook tests/fuzz/fuzz
tests_bench_library_SOURCES = tests/bench/library.c
tests_bench_library_LDADD = $(soname)
tests_bench_library_DEPENDENCIES = $(soname)
tests_bench_load_SOURCES = tests/bench/load.c
tests_bench_load_LDADD = $(proto_libs)
tests_bench_textbook_SOURCES = tests/bench/textbook.c
tests_bench_textbook_CFLAGS = $(AM_CFLAGS) -O3
tests_fuzz_fuzz_SOURCES = tests/fuzz/fuzz.c tests/fuzz/fuzz.h tests/fuzz/lists.c \
	tests/fuzz/printed.c client/print/finding.c \
	tests/property/reply_shape.c daemon/log.c daemon/settings.c daemon/stats.c daemon/systemd.c \
	daemon/thread.c
tests_fuzz_fuzz_LDADD = libclient.a $(engine_libs) $(SYSTEMD_LIBS)
tests_fuzz_fuzz_LDFLAGS = -fsanitize=fuzzer

bench_tools = all tests/bench/library tests/bench/load tests/bench/textbook

# Each script's first lines list the variables that it takes.
bench: $(bench_tools)
	BUILD='$(abs_builddir)' $(srcdir)/tests/bench/run

soak: $(bench_tools)
	BUILD='$(abs_builddir)' $(srcdir)/tests/bench/soak

fuzz:
	BUILD='$(abs_builddir)' $(srcdir)/tests/fuzz/run

clean-local:
	rm -rf fuzzing ports

.PHONY: always every-source check-portable check-processors deb bench soak fuzz

CLEANFILES = build_id.h $(soname) libboggled.a libboggled.o $(generated) $(EXTRA_PROGRAMS)
EXTRA_DIST = quickstart docs/pictures/draw systemd/boggled.socket client/completion.bash $(templates) $(packaging) $(suite) \
	tests/run tests/library.c tests/strands.awk tests/layout tests/package tests/release tests/compatibility \
	tests/bench/run tests/bench/soak tests/bench/common.bash tests/bench/solving.bash \
	tests/bench/serving.bash tests/bench/crowds.bash tests/bench/baseline.bash tests/bench/words.bash \
	tests/bench/kinds.bash tests/bench/requests.awk tests/bench/puzzles.bash \
	tests/fuzz/run tests/fuzz/keywords tests/ports
