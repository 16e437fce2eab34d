#include <inttypes.h>

#include "client/commands/avoid.h"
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
tell_of_missed_target(const struct client *client, const struct reply *reply)
{
	const struct text target = client_option(client, OPTION_TARGET),
	                  stopped = reply_field(reply->fields, FIELD_STOPPED);
	const bool counts = text_is(client_option(client, OPTION_GOAL), "count");
	const uint64_t reached = reply_number(reply->fields, counts ? FIELD_COUNT : FIELD_SCORE);
	uint64_t wanted;

	if (text_number(target, 0, UINT64_MAX, &wanted) && reached < wanted)
		complain("missed target=%" PRIu64 ": the best board has %" PRIu64
		         " %s; raise %s=, or ask for less",
		    wanted, reached, counts ? "words" : "points",
		    text_is(stopped, "time") ? "time" : "tries");
}

static void
run(struct client *client)
{
	struct progress progress = { .started = clock_now() };
	struct connection connection;

	connection_open(&connection, &client->daemon);
	avoid_prepare(&connection, client, NULL, &client->options);
	connection.watch = watch_progress;
	connection.watcher = &progress;
	const struct reply reply =
	    connection_ask(&connection, "BEST%.*s", TEXT_ARGS(buffer_text(&client->options)));
	require_ok(&reply);
	new_board_print(VERB_BEST, &reply, client->json, true);
	tell_of_missed_target(client, &reply);
	connection_close(&connection);
	buffer_free(&progress.latest);
}

const struct subcommand subcommand_best = {
	.name = "best",
	.verb = VERB_BEST,
	.group = GROUP_MAKING,
	.help_order = 2,
	.synopsis = "[key=value]...",
	.summary = "seek the richest board",
	.details = "Prints the best board that it finds, ready for solve.\n"
	           "  size=RxC | shape=.xx./xxxx | from=BOARD   goal=score|count   seed=S\n"
	           "  dice=NAME|AAEEGN,ABBJOO,...  letters=E12,T9\n"
	           "  with=WORD,WORD  once=yes  avoid=@rude|FILE|DICT\n"
	           "  It stops at target=N, after tries=N, or after time=SECONDS.\n",
	.example = "bogglec best size=3x3 tries=20000",
	.is_open_ended = true,
	.run = run,
};
