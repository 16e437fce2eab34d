/* roll and best. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/net/stream.h"
#include "client/output/json.h"
#include "client/output/output.h"
#include "proto/util/clock.h"

struct rolling {
	struct client *client;
	const char *seed;
	uint64_t made;
	struct buffer numbered;
};

struct progress {
	uint64_t started;
	struct buffer latest;
};

/* On a terminal the totals and the seed go beside the board; a pipe gets the board alone. */
static void
show_board(const struct client *client, struct text verb, const struct reply *reply)
{
	if (client->json) {
		json_print_reply(verb, reply);
		return;
	}
	if (!output_is_terminal()) {
		reply_print(reply->fields, "board");
		return;
	}
	output_printf("%.*s  %" PRIu64 " words, %" PRIu64 " points, seed=%.*s\n",
	    TEXT_ARGS(reply_field(reply->fields, "board")), reply_number(reply->fields, "count"),
	    reply_number(reply->fields, "score"), TEXT_ARGS(reply_field(reply->fields, "seed")));
}

static bool
next_seed(void *context, struct text *seed)
{
	struct rolling *rolling = context;
	const uint64_t rolls = rolling->client->rolls;

	if (rolling->made++ == (rolls > 0 ? rolls : 1))
		return false;
	buffer_truncate(&rolling->numbered, 0);
	buffer_add_string(&rolling->numbered, rolling->seed);
	if (rolls > 0)
		buffer_printf(&rolling->numbered, ".%" PRIu64, rolling->made);
	*seed = buffer_text(&rolling->numbered);
	return true;
}

static bool
request(void *context, struct text seed, struct buffer *out)
{
	const struct client *client = ((struct rolling *)context)->client;

	buffer_printf(
	    out, "ROLL%.*s seed=%.*s", TEXT_ARGS(buffer_text(&client->options)), TEXT_ARGS(seed));
	return true;
}

static void
answer(void *context, struct text seed, const struct reply *reply)
{
	struct client *client = ((struct rolling *)context)->client;

	if (client->rolls == 0 ||
	    (!text_is(reply->code, "unsatisfied") && !text_is(reply->code, "timeout")))
		reply_require_ok(reply);
	if (reply->ok || client->json)
		show_board(client, TEXT("ROLL"), reply);
	else
		output_printf("-\n");
	if (reply->ok)
		return;
	complain("seed %.*s: %.*s", TEXT_ARGS(seed), TEXT_ARGS(reply->message));
	client_note(client, STATUS_ERROR);
}

static void
run_roll(struct client *client)
{
	char chosen[SEED_BYTES_MAX];
	struct rolling rolling = { client,
		.seed = client->seed_key != NULL ? client->seed_key : chosen };
	struct connection connection;

	snprintf(chosen, sizeof(chosen), "%08" PRIx32 "%08" PRIx32, arc4random(), arc4random());
	connection_open(&connection, client);
	stream_run(&(struct stream){
	    &connection, 1, next_seed, request, answer, &rolling, .unit = "boards" });
	connection_close(&connection);
	buffer_free(&rolling.numbered);
}

static void
watch_progress(void *context, struct text line)
{
	struct progress *progress = context;
	struct row row;

	if (reply_next_row(&line, &row)) {
		buffer_truncate(&progress->latest, 0);
		buffer_printf(&progress->latest, "%" PRIu64 " points, %" PRIu64 " words: %s",
		    reply_number(row.fields, "score"), reply_number(row.fields, "count"),
		    quote_bare(row.head).text);
	}
	progress_show("%.1f s  %s", clock_seconds(clock_now() - progress->started),
	    buffer_string(&progress->latest));
}

static void
run_best(struct client *client)
{
	struct progress progress = { .started = clock_now() };
	struct connection connection;

	connection_open(&connection, client);
	connection.watch = watch_progress;
	connection.watcher = &progress;
	const struct reply reply =
	    connection_ask(&connection, "BEST%.*s", TEXT_ARGS(buffer_text(&client->options)));
	reply_require_ok(&reply);
	show_board(client, TEXT("BEST"), &reply);
	connection_close(&connection);
	buffer_free(&progress.latest);
}

const struct subcommand subcommand_roll = {
	.name = "roll",
	.synopsis = "[-n N] [key=value]...",
	.summary = "shake a board, perhaps one that meets conditions",
	.details = "Prints the board, ready for solve. -n N prints N, from the seeds S.1 to S.N.\n"
	           "  dice=NAME | size=RxC | shape=.xx./xxxx   seed=S   tries=N\n"
	           "  count=MIN-MAX  score=MIN-MAX  longest=N  with=WORD  cover=yes  avoid=DICT\n",
	.example = "bogglec roll seed=2030-01-31 count=100-150",
	.flags = "n",
	.run = run_roll,
};

const struct subcommand subcommand_best = {
	.name = "best",
	.synopsis = "[key=value]...",
	.summary = "search for the board with the highest score",
	.details = "Prints the best board that it finds, ready for solve.\n"
	           "  size=RxC | shape=.xx./xxxx | from=BOARD   goal=score|count   seed=S\n"
	           "  It stops at target=N, after tries=N, or after time=SECONDS.\n",
	.example = "bogglec best size=3x3 tries=20000",
	.flags = "",
	.is_open_ended = true,
	.run = run_best,
};
