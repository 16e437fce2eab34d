AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir) -I$(srcdir)/daemon $(BSD_CFLAGS) $(EVENT_CFLAGS) \
	$(UTF8PROC_CFLAGS) $(ZLIB_CFLAGS) $(JANSSON_CFLAGS) $(XXHASH_CFLAGS) $(SYSTEMD_CFLAGS) \
	$(NCURSES_CFLAGS)
# Packing the fields of a path into a vector, only to store them, slows the scalar kernels.
AM_CFLAGS = -std=gnu11 -pthread -fno-tree-slp-vectorize $(LTO_CFLAGS) \
	-Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wmissing-prototypes -Wstrict-prototypes -Wvla

proto_libs = libproto.a $(BSD_LIBS) $(UTF8PROC_LIBS) $(ZLIB_LIBS) $(JANSSON_LIBS) $(CSV_LIBS)
engine_libs = libengine.a $(proto_libs) $(XXHASH_LIBS)

sbin_PROGRAMS = boggled
bin_PROGRAMS = bogglec
noinst_LIBRARIES = libproto.a libengine.a

libproto_a_SOURCES = \
	proto/address.c proto/address.h proto/bounds.h proto/choose.c proto/choose.h proto/error.c \
	proto/error.h proto/line.h proto/picture.c proto/picture.h proto/reply.c proto/reply.h \
	proto/schema.c proto/schema.def proto/schema.h proto/verdict.h proto/files/cells.c \
	proto/files/columns.c proto/files/decode.c proto/files/decode.h proto/files/file.c \
	proto/files/file.h proto/files/forms.c proto/files/json.c proto/files/json.h \
	proto/files/list.c proto/files/list.h proto/files/list_reader.c proto/files/list_reader.h \
	proto/files/reading.h proto/files/records.c proto/files/sheet.c proto/files/sheet.h \
	proto/util/buffer.c proto/util/buffer.h proto/util/clock.h proto/util/macros.h \
	proto/util/quote.c proto/util/quote.h proto/util/text.c proto/util/text.h

# All of the daemon below its sockets, so that tests and benchmarks can link it.
libengine_a_SOURCES = \
	daemon/base/arena.c daemon/base/arena.h daemon/base/bitmap.c daemon/base/bitmap.h \
	daemon/base/bits.h daemon/base/counter.h daemon/base/hash.h daemon/base/key_sort.c \
	daemon/base/key_sort.h daemon/base/log.c daemon/base/log.h daemon/base/named.c \
	daemon/base/named.h daemon/base/pages.c daemon/base/pages.h daemon/base/sort.c \
	daemon/base/sort.h daemon/base/thread.c daemon/base/thread.h daemon/base/work.c \
	daemon/base/work.h daemon/commands/add.c daemon/commands/best.c daemon/commands/board.c \
	daemon/commands/cells.c daemon/commands/define.c daemon/commands/dict.c \
	daemon/commands/dicts.c daemon/commands/draw.c daemon/commands/help.c \
	daemon/commands/lookup.c daemon/commands/ping.c daemon/commands/quit.c \
	daemon/commands/reload.c daemon/commands/remove.c daemon/commands/reset.c \
	daemon/commands/roll.c daemon/commands/rules.c daemon/commands/score.c \
	daemon/commands/solve.c daemon/commands/stats.c daemon/commands/strands.c \
	daemon/commands/table.c daemon/commands/table.h daemon/commands/tally.c \
	daemon/commands/version.c daemon/commands/word.c daemon/dict/added_tries.c \
	daemon/dict/added_tries.h daemon/dict/alphabet.c daemon/dict/alphabet.h daemon/dict/dict.c \
	daemon/dict/dict.h daemon/dict/edit_table.c daemon/dict/edit_table.h daemon/dict/edits.c \
	daemon/dict/edits.h daemon/dict/fold.c daemon/dict/fold.h daemon/dict/language.c \
	daemon/dict/language.h daemon/dict/lexicon.c daemon/dict/lexicon.h daemon/dict/library.c \
	daemon/dict/library.h daemon/dict/sort.c daemon/dict/sort.h daemon/dict/spell_many.c \
	daemon/dict/spell_many.h daemon/dict/trie.c daemon/dict/trie.h daemon/dict/word.c \
	daemon/dict/word.h daemon/dict/word_number.h daemon/dict/details/inflections.c \
	daemon/dict/details/inflections.h daemon/dict/details/ranks.c daemon/dict/details/ranks.h \
	daemon/dict/details/spelling.c daemon/dict/details/spelling.h \
	daemon/dict/details/word_texts.c daemon/dict/details/word_texts.h \
	daemon/dict/details/wordnet.c daemon/dict/details/wordnet.h daemon/dict/labels/english.c \
	daemon/dict/labels/french.c daemon/dict/labels/german.c daemon/dict/labels/labels.c \
	daemon/dict/labels/labels.h daemon/dict/labels/spanish.c daemon/dict/labels/tables.h \
	daemon/dict/load/build.c daemon/dict/load/build.h daemon/dict/load/fold_pairs.c \
	daemon/dict/load/fold_pairs.h daemon/dict/load/inputs.c daemon/dict/load/inputs.h \
	daemon/dict/load/list_file.c daemon/dict/load/list_file.h daemon/dict/load/load.c \
	daemon/dict/load/load.h daemon/dict/load/source.c daemon/dict/load/source.h \
	daemon/dict/load/word_set.c daemon/dict/load/word_set.h daemon/dict/load/word_store.c \
	daemon/dict/load/word_store.h daemon/dict/load/wordlist.c daemon/dict/load/wordlist.h \
	daemon/dict/load/cache/cache.c daemon/dict/load/cache/cache.h \
	daemon/dict/load/cache/folder.c daemon/dict/load/cache/folder.h \
	daemon/dict/load/cache/image.c daemon/dict/load/cache/image.h \
	daemon/dict/load/cache/trie_check.c daemon/dict/load/cache/trie_check.h \
	daemon/dict/load/details/definitions.c daemon/dict/load/details/definitions.h \
	daemon/dict/load/details/ranking.c daemon/dict/load/details/ranking.h \
	daemon/dict/load/details/scowl.c daemon/dict/load/details/scowl.h \
	daemon/dict/load/details/side_file.c daemon/dict/load/details/side_file.h \
	daemon/dict/load/details/spellings.c daemon/dict/load/details/spellings.h \
	daemon/dict/load/details/texts_builder.c daemon/dict/load/details/texts_builder.h \
	daemon/dict/load/hunspell/affixes.c daemon/dict/load/hunspell/affixes.h \
	daemon/dict/load/hunspell/forms.c daemon/dict/load/hunspell/forms.h \
	daemon/dict/load/hunspell/hunspell.c daemon/dict/load/hunspell/hunspell.h \
	daemon/game/board.c daemon/game/board.h daemon/game/grid.c daemon/game/grid.h \
	daemon/game/notation.c daemon/game/notation.h daemon/game/notation_scan.c \
	daemon/game/notation_scan.h daemon/game/notation_tile.c daemon/game/notation_tile.h \
	daemon/game/presets.c daemon/game/presets.h daemon/game/rule_lists.c \
	daemon/game/rule_lists.h daemon/game/rules.c daemon/game/rules.h daemon/game/score.c \
	daemon/game/score.h daemon/game/strand_rules.c daemon/game/strand_rules.h \
	daemon/generate/anneal.c daemon/generate/anneal.h daemon/generate/bag.c \
	daemon/generate/bag.h daemon/generate/dice.c daemon/generate/dice.h \
	daemon/generate/dice_file.c daemon/generate/dice_file.h daemon/generate/draft.c \
	daemon/generate/draft.h daemon/generate/evaluator.c daemon/generate/evaluator.h \
	daemon/generate/multipliers.c daemon/generate/multipliers.h daemon/generate/random.h \
	daemon/generate/roll.c daemon/generate/roll.h daemon/generate/plant/avoid.c \
	daemon/generate/plant/avoid.h daemon/generate/plant/deal.c daemon/generate/plant/deal.h \
	daemon/generate/plant/fillings.c daemon/generate/plant/fillings.h \
	daemon/generate/plant/long_word.c daemon/generate/plant/long_word.h \
	daemon/generate/plant/place.c daemon/generate/plant/place.h \
	daemon/generate/plant/planter.c daemon/generate/plant/planter.h \
	daemon/generate/plant/planting.c daemon/generate/plant/planting.h \
	daemon/generate/plant/refusals.c daemon/generate/plant/refusals.h \
	daemon/generate/plant/repeats.c daemon/generate/plant/repeats.h \
	daemon/generate/plant/strands.c daemon/generate/plant/strands.h daemon/referee/referee.c \
	daemon/referee/referee.h daemon/referee/round.c daemon/referee/round.h \
	daemon/search/coverage.c daemon/search/coverage.h daemon/search/depth_first.c \
	daemon/search/depth_first.h daemon/search/engine.h daemon/search/engine_table.c \
	daemon/search/engine_table.h daemon/search/graph.c daemon/search/graph.h \
	daemon/search/hits.c daemon/search/hits.h daemon/search/reach.c daemon/search/reach.h \
	daemon/search/search.c daemon/search/search.h daemon/search/selection.c \
	daemon/search/selection.h daemon/search/skill.c daemon/search/skill.h \
	daemon/search/solve.c daemon/search/solve.h daemon/search/totals.c daemon/search/totals.h \
	daemon/search/vertex_sets.c daemon/search/vertex_sets.h daemon/search/listing/found.c \
	daemon/search/listing/found.h daemon/search/listing/given_words.c \
	daemon/search/listing/given_words.h daemon/search/listing/order.c \
	daemon/search/listing/order.h daemon/search/listing/shortlist.c \
	daemon/search/listing/shortlist.h daemon/search/listing/solution.c \
	daemon/search/listing/solution.h daemon/search/strands/candidates.c \
	daemon/search/strands/candidates.h daemon/search/strands/cost.h \
	daemon/search/strands/cover.c daemon/search/strands/cover.h \
	daemon/search/strands/fillings.c daemon/search/strands/fillings.h \
	daemon/search/strands/islands.c daemon/search/strands/islands.h \
	daemon/search/strands/puzzle.h daemon/search/strands/solver.c \
	daemon/search/strands/solver.h daemon/search/trace/given_path.c \
	daemon/search/trace/given_path.h daemon/search/trace/letter_positions.c \
	daemon/search/trace/letter_positions.h daemon/search/trace/set_cells.c \
	daemon/search/trace/set_cells.h daemon/search/trace/set_path.c \
	daemon/search/trace/set_path.h daemon/search/trace/trace.c daemon/search/trace/trace.h \
	daemon/search/wave/avx2.h daemon/search/wave/choices.c daemon/search/wave/choices.h \
	daemon/search/wave/kernel.h daemon/search/wave/kernel_avx2.c \
	daemon/search/wave/kernel_avx512.c daemon/search/wave/kernel_portable.c \
	daemon/search/wave/kernel_portable_body.h daemon/search/wave/kernel_table.c \
	daemon/search/wave/kernel_table.h daemon/search/wave/kernel_windowed.c \
	daemon/search/wave/kernel_windowed.h daemon/search/wave/kernel_windowed_avx2.c \
	daemon/search/wave/lanes.c daemon/search/wave/lanes.h daemon/search/wave/wave.c \
	daemon/search/wave/wave.h daemon/search/wave/wave_words.c daemon/search/wave/wave_words.h \
	daemon/search/wave/wavefront.c daemon/search/wave/wavefront.h \
	daemon/search/wave/windowed.c daemon/search/wave/windowed.h daemon/service/command.h \
	daemon/service/dispatch.c daemon/service/dispatch.h daemon/service/edit_request.c \
	daemon/service/edit_request.h daemon/service/latency.h daemon/service/new_board.c \
	daemon/service/new_board.h daemon/service/own_games.c daemon/service/own_games.h \
	daemon/service/reply.c daemon/service/reply.h daemon/service/request.c \
	daemon/service/request.h daemon/service/request_context.c daemon/service/request_context.h \
	daemon/service/request_selection.c daemon/service/request_selection.h \
	daemon/service/request_words.c daemon/service/request_words.h daemon/service/service.c \
	daemon/service/service.h daemon/service/session.c daemon/service/session.h \
	daemon/service/shown.c daemon/service/shown.h

settings_sources = \
	daemon/arguments.c daemon/arguments.h daemon/cgroup.c daemon/cgroup.h daemon/config.c \
	daemon/config.h daemon/flags.c daemon/flags.h daemon/settings.c daemon/settings.h

server_sources = \
	daemon/main.c daemon/process.c daemon/process.h daemon/reload.c daemon/reload.h \
	daemon/server/accept.c daemon/server/accept.h daemon/server/connection.c \
	daemon/server/connection.h daemon/server/console.c daemon/server/console.h \
	daemon/server/listen.c daemon/server/listen.h daemon/server/loop.c daemon/server/loop.h \
	daemon/server/mailbox.c daemon/server/mailbox.h daemon/server/peer.c daemon/server/peer.h \
	daemon/server/pipeline.c daemon/server/pipeline.h daemon/server/server.c \
	daemon/server/server.h daemon/server/server_settings.h daemon/server/systemd.c \
	daemon/server/systemd.h daemon/server/timing.c daemon/server/timing.h \
	daemon/server/jobs/job.c daemon/server/jobs/job.h daemon/server/jobs/pool.c \
	daemon/server/jobs/pool.h daemon/server/jobs/reloader.c daemon/server/jobs/reloader.h \
	daemon/server/jobs/schedule.c daemon/server/jobs/schedule.h

boggled_SOURCES = $(settings_sources) $(server_sources)
boggled_LDADD = $(engine_libs) $(EVENT_LIBS)

bogglec_SOURCES = \
	client/arguments.c client/arguments.h client/flags.c client/flags.h client/help.c \
	client/help.h client/main.c client/commands/avoid.c client/commands/avoid.h \
	client/commands/best.c client/commands/board_argument.c client/commands/board_argument.h \
	client/commands/cells.c client/commands/check_words.c client/commands/check_words.h \
	client/commands/command.h client/commands/define.c client/commands/dicts.c \
	client/commands/draw.c client/commands/filler.c client/commands/filler.h \
	client/commands/judge.c client/commands/judge_formats.c client/commands/judge_formats.h \
	client/commands/lookup.c client/commands/ping.c client/commands/play.c \
	client/commands/reload.c client/commands/roll.c client/commands/score.c \
	client/commands/send.c client/commands/single_request.c client/commands/single_request.h \
	client/commands/solve.c client/commands/stats.c client/commands/strands.c \
	client/commands/table.c client/commands/table.h client/commands/tally.c \
	client/commands/word.c client/commands/wordsearch.c client/input/board_file.c \
	client/input/board_file.h client/input/file_rows.c client/input/file_rows.h \
	client/input/files.c client/input/files.h client/input/holes.c client/input/holes.h \
	client/input/judge_input.c client/input/judge_input.h client/input/lines.c \
	client/input/lines.h client/input/phrases.c client/input/phrases.h client/input/words.c \
	client/input/words.h client/net/connection.c client/net/connection.h \
	client/net/find_daemon.c client/net/find_daemon.h client/net/stream.c client/net/stream.h \
	client/output/columns.c client/output/columns.h client/output/draw.c client/output/draw.h \
	client/output/draw_round.c client/output/draw_round.h client/output/draw_strands.c \
	client/output/draw_strands.h client/output/draw_words.c client/output/draw_words.h \
	client/output/fail.c client/output/fail.h client/output/json.c client/output/json.h \
	client/output/new_board.c client/output/new_board.h client/output/output.c \
	client/output/output.h client/output/path.c client/output/path.h \
	client/output/prometheus.c client/output/prometheus.h client/output/style.h \
	client/output/tiles.c client/output/tiles.h client/output/pages/svg.c \
	client/output/pages/svg.h client/output/pages/svg_board.c client/output/pages/svg_board.h \
	client/output/pages/word_search.c client/output/pages/word_search.h client/play/by_lines.c \
	client/play/by_lines.h client/play/full_screen.c client/play/full_screen.h \
	client/play/review.c client/play/review.h client/play/round.c client/play/round.h \
	client/play/screen.c client/play/screen.h client/play/summary.c client/play/summary.h \
	client/play/turn.c client/play/turn.h client/play/view.c client/play/view.h
bogglec_LDADD = $(proto_libs)

# ---- Units, the config file, the manual and the package ----

systemdsystemunit_DATA = systemd/boggled.socket
nodist_systemdsystemunit_DATA = systemd/boggled.service
nodist_man_MANS = docs/bogglec.1 docs/boggled.conf.5 docs/boggled.8
completiondir = $(datadir)/bash-completion/completions
exampledir = $(docdir)/examples
dist_example_DATA = systemd/boggled.conf systemd/tcp.conf systemd/haproxy.cfg systemd/haproxy-tls.cfg
dist_doc_DATA = README.md CHANGELOG.md $(pages)

pages = \
	docs/architecture.md docs/daily-puzzle.md docs/games.md docs/operating.md \
	docs/performance.md docs/protocol.md docs/playing.md docs/puzzles.md docs/word-lists.md

templates = systemd/boggled.service.in docs/bogglec.1.in docs/boggled.conf.5.in docs/boggled.8.in
generated = $(nodist_systemdsystemunit_DATA) $(nodist_man_MANS)

# Without libsystemd the daemon sends no notices, so the unit must not wait for any.
if WITH_SYSTEMD
unit_edits = -e ''
else
unit_edits = -e 's/^Type=notify/Type=exec/' -e '/^WatchdogSec=/d'
endif

# `make install prefix=...` may name other paths than the last make did, so these are always checked.
$(generated): always
	@$(MKDIR_P) $(@D)
	@$(SED) -e 's|@bindir[@]|$(bindir)|g' -e 's|@sbindir[@]|$(sbindir)|g' \
		-e 's|@sysconfdir[@]|$(sysconfdir)|g' -e 's|@docdir[@]|$(docdir)|g' \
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

packaging = \
	systemd/debian/boggled.postinst systemd/debian/boggled.postrm systemd/debian/build \
	systemd/debian/control systemd/debian/copyright systemd/debian/rules \
	systemd/debian/source/format

deb: dist
	$(srcdir)/systemd/debian/build $(distdir).tar.gz $(PACKAGE_VERSION)

# ---- Tests ----

suite = \
	tests/answers.bats tests/board_files.bats tests/boards.bats tests/cache.bats \
	tests/client.bats tests/commands.bats tests/compatibility.bats tests/concurrency.bats \
	tests/daemon.bats tests/defaults.bats tests/docs.bats tests/framing.bats tests/games.bats \
	tests/generating.bats tests/helpers.bash tests/hunspell.bats tests/languages.bats \
	tests/layout.bats tests/play.bats tests/property.bats tests/puzzles.bats \
	tests/reloading.bats tests/stopping.bats tests/strands.bats tests/suite.bats \
	tests/systemd.bats tests/terminal.bats tests/watching.bats tests/wordlists.bats \
	tests/words.bats tests/wordsearch.bats tests/workers.bats

property_sources = \
	tests/property/allocation.c tests/property/cached_tries.c tests/property/edits.c \
	tests/property/emulated.c tests/property/engines.c tests/property/example.c \
	tests/property/expected.c tests/property/expected.h tests/property/generating.c \
	tests/property/interruptions.c tests/property/main.c tests/property/players.c \
	tests/property/property.h tests/property/reference.c tests/property/reference.h \
	tests/property/reply_shape.c tests/property/reply_shape.h tests/property/scheduling.c \
	tests/property/schema.c tests/property/selections.c tests/property/spelling.c \
	tests/property/strands.c

check_PROGRAMS = tests/property/property tests/bench/load
tests_property_property_SOURCES = $(property_sources) daemon/server/jobs/schedule.c
tests_property_property_CFLAGS = $(AM_CFLAGS) -Wno-psabi
tests_property_property_LDADD = $(engine_libs)
tests_property_property_LDFLAGS = \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=reallocarray,--wrap=aligned_alloc

# BATS_FLAGS='--filter stale' picks tests, and TESTS_ONLY='framing limits' their files.
check-local: all $(check_PROGRAMS)
	BUILD='$(abs_builddir)' WITH_SYSTEMD=$(with_systemd) WITH_NCURSES=$(with_ncurses) \
		BATS_FLAGS='$(BATS_FLAGS)' $(srcdir)/tests/run $(TESTS_ONLY)

# ---- Benchmarks and fuzzing ----

EXTRA_PROGRAMS = tests/bench/textbook tests/fuzz/fuzz
tests_bench_load_SOURCES = tests/bench/load.c
tests_bench_load_LDADD = $(proto_libs)
tests_bench_textbook_SOURCES = tests/bench/textbook.c
tests_bench_textbook_CFLAGS = $(AM_CFLAGS) -O3
tests_bench_textbook_LDADD = $(BSD_LIBS)
tests_fuzz_fuzz_SOURCES = tests/fuzz/fuzz.c tests/fuzz/fuzz.h tests/fuzz/lists.c \
	tests/property/reply_shape.c daemon/server/systemd.c $(settings_sources)
tests_fuzz_fuzz_LDADD = $(engine_libs)
tests_fuzz_fuzz_LDFLAGS = -fsanitize=fuzzer -Wl,--wrap=getaddrinfo

bench_tools = all tests/bench/load tests/bench/textbook

# Each script's first lines list the variables that it takes.
bench: $(bench_tools)
	BUILD='$(abs_builddir)' $(srcdir)/tests/bench/run

soak: $(bench_tools)
	BUILD='$(abs_builddir)' $(srcdir)/tests/bench/soak

fuzz:
	BUILD='$(abs_builddir)' $(srcdir)/tests/fuzz/run

clean-local:
	rm -rf fuzzing

.PHONY: always deb bench soak fuzz

CLEANFILES = $(generated) $(EXTRA_PROGRAMS)
EXTRA_DIST = quickstart systemd/boggled.socket client/completion.bash $(templates) $(packaging) $(suite) \
	tests/run tests/strands.awk tests/layout tests/package tests/release tests/compatibility \
	tests/bench/run tests/bench/soak tests/bench/common.bash tests/bench/solving.bash \
	tests/bench/serving.bash tests/bench/crowds.bash tests/bench/baseline.bash tests/bench/words.bash \
	tests/bench/kinds.bash tests/bench/puzzles.bash \
	tests/fuzz/run tests/fuzz/keywords
