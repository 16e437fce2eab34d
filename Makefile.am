AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir) -I$(srcdir)/daemon $(BSD_CFLAGS) $(EVENT_CFLAGS) \
	$(UTF8PROC_CFLAGS) $(ZLIB_CFLAGS) $(JANSSON_CFLAGS) $(XXHASH_CFLAGS) $(SYSTEMD_CFLAGS)
AM_CFLAGS = -std=gnu11 -pthread $(LTO_CFLAGS) -Wall -Wextra -Wconversion -Wshadow -Wformat=2 \
	-Wmissing-prototypes -Wstrict-prototypes -Wvla

proto_libs = libproto.a $(BSD_LIBS) $(UTF8PROC_LIBS) $(ZLIB_LIBS) $(JANSSON_LIBS) $(CSV_LIBS)
engine_libs = libengine.a $(proto_libs) $(XXHASH_LIBS)

sbin_PROGRAMS = boggled
bin_PROGRAMS = bogglec
noinst_LIBRARIES = libproto.a libengine.a

libproto_a_SOURCES = \
	proto/address.c proto/address.h proto/bounds.h proto/buffer.c proto/buffer.h \
	proto/choose.c proto/choose.h proto/clock.h proto/decode.c proto/decode.h proto/error.c \
	proto/error.h proto/file.c proto/file.h proto/line.h proto/quote.c proto/quote.h \
	proto/rule_keys.c proto/rule_keys.h proto/table.c proto/table.h proto/text.c proto/text.h \
	proto/verdict.h

# All of the daemon below its sockets, so that tests and benchmarks can link it.
libengine_a_SOURCES = \
	daemon/base/arena.c daemon/base/arena.h daemon/base/bits.h daemon/base/log.c \
	daemon/base/log.h daemon/base/work.c daemon/base/work.h \
	daemon/dict/alphabet.c daemon/dict/alphabet.h daemon/dict/dict.c daemon/dict/dict.h \
	daemon/dict/edits.c daemon/dict/edits.h daemon/dict/fold.c daemon/dict/form.c \
	daemon/dict/form.h daemon/dict/form_columns.c daemon/dict/form_json.c \
	daemon/dict/language.c daemon/dict/language.h daemon/dict/lexicon.c daemon/dict/lexicon.h \
	daemon/dict/library.c daemon/dict/library.h daemon/dict/sort.c daemon/dict/sort.h \
	daemon/dict/source.c daemon/dict/source.h daemon/dict/trie.c daemon/dict/trie.h \
	daemon/dict/wordlist.c daemon/dict/wordlist.h \
	daemon/game/bag.c daemon/game/bag.h daemon/game/board.c daemon/game/board.h \
	daemon/game/dice.c daemon/game/dice.h daemon/game/draft.c daemon/game/draft.h \
	daemon/game/grid.c daemon/game/grid.h daemon/game/notation.c daemon/game/notation.h \
	daemon/game/notation_scan.c daemon/game/notation_scan.h daemon/game/notation_tile.c \
	daemon/game/presets.c daemon/game/presets.h daemon/game/random.h daemon/game/rules.c \
	daemon/game/rules.h daemon/game/score.c daemon/game/score.h \
	daemon/search/best.c daemon/search/best.h daemon/search/coverage.c daemon/search/depth.c \
	daemon/search/depth.h daemon/search/graph.c daemon/search/graph.h daemon/search/kernel.c \
	daemon/search/kernel.h daemon/search/kernel_avx512.c daemon/search/kernel_portable.c \
	daemon/search/kernel_portable.h daemon/search/order.c daemon/search/places.c \
	daemon/search/places.h daemon/search/plant.c daemon/search/plant.h daemon/search/reach.c \
	daemon/search/reach.h daemon/search/referee.c daemon/search/referee.h \
	daemon/search/roll.c daemon/search/roll.h daemon/search/round.c daemon/search/round.h \
	daemon/search/search.c daemon/search/search.h daemon/search/solve.c daemon/search/solve.h \
	daemon/search/trace.c daemon/search/trace.h daemon/search/trace_check.c \
	daemon/search/trial.c daemon/search/trial.h daemon/search/wavefront.c \
	daemon/search/wavefront.h \
	daemon/commands/best.c daemon/commands/board.c daemon/commands/cells.c \
	daemon/commands/command.h daemon/commands/connection.c daemon/commands/dict.c \
	daemon/commands/dispatch.c daemon/commands/dispatch.h daemon/commands/edit.c \
	daemon/commands/help.c daemon/commands/making.c daemon/commands/making.h \
	daemon/commands/operate.c daemon/commands/reply.c daemon/commands/reply.h \
	daemon/commands/request.c daemon/commands/request.h daemon/commands/roll.c \
	daemon/commands/rules.c daemon/commands/service.c daemon/commands/service.h \
	daemon/commands/session.c daemon/commands/session.h daemon/commands/setting.c \
	daemon/commands/setting.h daemon/commands/solve.c daemon/commands/table.c \
	daemon/commands/tally.c daemon/commands/word.c

settings_sources = \
	daemon/flags.c daemon/flags.h daemon/options.c daemon/options.h

server_sources = \
	daemon/main.c daemon/process.c daemon/process.h \
	daemon/server/accept.c daemon/server/accept.h daemon/server/connection.c \
	daemon/server/connection.h daemon/server/console.c daemon/server/console.h \
	daemon/server/job.c daemon/server/job.h daemon/server/listen.c daemon/server/listen.h \
	daemon/server/loop.c daemon/server/loop.h daemon/server/mailbox.c daemon/server/mailbox.h \
	daemon/server/pipeline.c daemon/server/pool.c daemon/server/pool.h daemon/server/server.c \
	daemon/server/server.h daemon/server/systemd.c daemon/server/systemd.h \
	daemon/server/thread.c daemon/server/thread.h

boggled_SOURCES = $(settings_sources) $(server_sources)
boggled_LDADD = $(engine_libs) $(EVENT_LIBS) $(SYSTEMD_LIBS)

bogglec_SOURCES = \
	client/arguments.c client/board.c client/board.h client/board_file.c client/cells.c \
	client/client.h client/connect.c client/connect.h client/draw.c client/draw.h \
	client/help.c client/json.c client/json.h client/judge.c client/judge.h \
	client/judge_formats.c client/link.c client/link.h client/main.c client/operate.c \
	client/output.c client/output.h client/question.c client/question.h client/reply.c \
	client/reply.h client/roll.c client/score.c client/send.c client/sheet.c client/sheet.h \
	client/solve.c client/stream.c client/stream.h client/tally.c client/word.c
bogglec_LDADD = $(proto_libs)

pages =

suite =

property_sources =
