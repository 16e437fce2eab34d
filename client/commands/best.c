#include <inttypes.h>

#include "client/commands/command.h"
#include "client/output/fail.h"
#include "client/output/new_board.h"
#include "proto/util/clock.h"

struct progress {
	uint64_t started;
	struct buffer latest;
};

static void
watch_progress(void *context, struct text line)
{
	struct progress *progress = context;
	struct row row;

	if (reply_next_row(&line, &row)) {
		buffer_truncate(&progress->latest, 0);
		buffer_printf(&progress->latest, "%" PRIu64 " points, %" PRIu64 " words: %s",
		    reply_number(row.fields, FIELD_SCORE), reply_number(row.fields, FIELD_COUNT),
		    quote_bare(row.head).text);
	}
	progress_show("%.1f s  %s", clock_seconds(clock_now() - progress->started),
	    buffer_string(&progress->latest));
}

static void
run(struct client *client)
{
	struct progress progress = { .started = clock_now() };
	struct connection connection;

	connection_open(&connection, &client->daemon);
	connection.watch = watch_progress;
	connection.watcher = &progress;
	const struct reply reply =
	    connection_ask(&connection, "BEST%.*s", TEXT_ARGS(buffer_text(&client->options)));
	require_ok(&reply);
	new_board_print(VERB_BEST, &reply, client->json);
	connection_close(&connection);
	buffer_free(&progress.latest);
}

const struct subcommand subcommand_best = {
	.name = "best",
	.verb = VERB_BEST,
	.help_order = 60,
	.synopsis = "[key=value]...",
	.summary = "search for the board with the highest score",
	.details = "Prints the best board that it finds, ready for solve.\n"
	           "  size=RxC | shape=.xx./xxxx | from=BOARD   goal=score|count   seed=S\n"
	           "  It stops at target=N, after tries=N, or after time=SECONDS.\n",
	.example = "bogglec best size=3x3 tries=20000",
	.flags = "",
	.is_open_ended = true,
	.run = run,
};
