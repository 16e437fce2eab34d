/* The commands that make a board: roll and best. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/request.h"
#include "client/stream.h"
#include "client/terminal.h"
#include "proto/bounds.h"
#include "proto/clock.h"

/* Prints where the planted words lie. The data lines of BEST are only its progress. */
static void
print_paths(enum verb verb, const struct reply *reply)
{
	if (verb == VERB_ROLL)
		columns_print_rows(reply, COLUMNS(FIELD_PATH));
}

/*
 * A pipe gets the board alone. A terminal gets its totals and its seed too, and a drawing unless
 * the board is one of many.
 */
static void
print_new_board(enum verb verb, const struct reply *reply, bool json, bool is_alone)
{
	if (json) {
		json_print_reply(verb, reply);
		return;
	}
	if (!output_is_terminal()) {
		columns_print(reply->fields, COLUMNS(FIELD_BOARD));
		print_paths(verb, reply);
		return;
	}
	if (is_alone)
		draw_board(reply_field(reply->fields, FIELD_BOARD));
	output_printf("%.*s  %" PRIu64 " words, %" PRIu64 " points, seed=%.*s",
	    TEXT_ARGS(reply_field(reply->fields, FIELD_BOARD)),
	    reply_number(reply->fields, FIELD_COUNT), reply_number(reply->fields, FIELD_SCORE),
	    TEXT_ARGS(reply_field(reply->fields, FIELD_SEED)));
	columns_print(reply->fields, COLUMNS(FIELD_NONE));
	print_paths(verb, reply);
}

/* ---- roll: shakes boards until they meet the conditions ---- */

struct rolling {
	struct client *client;
	const char *seed;
	uint64_t made;
	struct buffer numbered;
};

/* The seed itself; or with -n, SEED.1, SEED.2 and so on. */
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
write_roll_request(void *context, struct text seed, struct buffer *out)
{
	const struct client *client = ((struct rolling *)context)->client;

	buffer_printf(
	    out, "ROLL%.*s seed=%.*s", TEXT_ARGS(buffer_text(&client->options)), TEXT_ARGS(seed));
	return true;
}

/* With -n, a seed that gives no board is reported, and the others go on. */
static void
show_roll(void *context, struct text seed, const struct reply *reply)
{
	struct client *client = ((struct rolling *)context)->client;

	if (client->rolls == 0 ||
	    (!text_is(reply->code, "unsatisfied") && !text_is(reply->code, "timeout")))
		require_ok(reply);
	if (reply->ok || client->json)
		print_new_board(VERB_ROLL, reply, client->json, client->rolls == 0);
	else
		output_printf("-\n");
	if (reply->ok)
		return;
	complain("seed %.*s: %.*s", TEXT_ARGS(seed), TEXT_ARGS(reply->message));
	client_raise_status(client, STATUS_ERROR);
}

static void
run_roll(struct client *client)
{
	char chosen[SEED_BYTES_MAX];
	struct rolling rolling = { client,
		.seed = client->seed_key != NULL ? client->seed_key : chosen };
	struct connection connection;

	snprintf(chosen, sizeof(chosen), "%08" PRIx32 "%08" PRIx32, arc4random(), arc4random());
	if (client->rolls > 1)
		client->daemon.jobs = JOBS_AUTO;
	connection_open(&connection, &client->daemon);
	avoid_prepare(&connection, client, NULL, &client->options);
	stream_run(&(struct stream){ &connection, client->daemon.jobs, next_seed,
	    write_roll_request, show_roll, &rolling, .unit = "boards" });
	connection_close(&connection);
	buffer_free(&rolling.numbered);
}

/* ---- best: searches for the richest board ---- */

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
warn_of_missed_target(const struct client *client, const struct reply *reply)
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

/* Prints the boards of limit=, the best first. They are the reply's last lines, the best last. */
static void
print_best_boards(const struct reply *reply, uint64_t limit)
{
	static struct row rows[BEST_LIMIT_MAX];
	size_t count = 0;
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);)
		rows[count++ % COUNT_OF(rows)] = row;
	for (size_t i = 0; i < count && i < limit; i++) {
		row = rows[(count - 1 - i) % COUNT_OF(rows)];
		output_printf("%.*s", TEXT_ARGS(row.head));
		if (output_is_terminal())
			output_printf("  %" PRIu64 " words, %" PRIu64 " points",
			    reply_number(row.fields, FIELD_COUNT),
			    reply_number(row.fields, FIELD_SCORE));
		output_printf("\n");
	}
}

static void
run_best(struct client *client)
{
	struct progress progress = { .started = clock_now() };
	struct connection connection;
	uint64_t limit;

	client->daemon.jobs = JOBS_AUTO;
	connection_open(&connection, &client->daemon);
	avoid_prepare(&connection, client, NULL, &client->options);
	connection.watch = watch_progress;
	connection.watcher = &progress;
	const struct reply reply =
	    connection_ask_ok(&connection, "BEST%.*s", TEXT_ARGS(buffer_text(&client->options)));
	if (!client->json &&
	    text_number(client_option(client, OPTION_LIMIT), 2, BEST_LIMIT_MAX, &limit))
		print_best_boards(&reply, limit);
	else
		print_new_board(VERB_BEST, &reply, client->json, true);
	warn_of_missed_target(client, &reply);
	connection_close(&connection);
	buffer_free(&progress.latest);
}

/* ---- The commands ---- */

const struct command making_commands[] = {
	{
	    .name = "roll",
	    .verb = VERB_ROLL,
	    .group = GROUP_MAKING,
	    .synopsis = "[-n N] [key=value]...",
	    .summary = "shake a board, to order",
	    .details =
	        "Prints the board, ready for solve. -n N prints N, from the seeds S.1 to S.N.\n"
	        "  dice=NAME|AAEEGN,ABBJOO,... | size=RxC | shape=.xx./xxxx   seed=S   tries=N\n"
	        "  count=MIN-MAX  score=MIN-MAX  longest=N  cover=yes  avoid=@rude|FILE|DICT\n"
	        "  with=WORD,WORD  once=yes  paths=yes  letters=E12,T9  multipliers=2L,3W\n"
	        "  only=common|bonus  show=lengths\n",
	    .example = "bogglec roll seed=2030-01-31 count=100-150",
	    .flags = FLAG(ROLLS),
	    .writes_seeds = true,
	    .run = run_roll,
	},
	{
	    .name = "best",
	    .verb = VERB_BEST,
	    .group = GROUP_MAKING,
	    .synopsis = "[key=value]...",
	    .summary = "seek the richest board",
	    .details =
	        "Prints the best board that it finds, ready for solve. limit=N prints the N best.\n"
	        "  size=RxC | shape=.xx./xxxx | from=BOARD   goal=score|count   seed=S\n"
	        "  dice=NAME|AAEEGN,ABBJOO,...  letters=E12,T9\n"
	        "  with=WORD,WORD  once=yes  avoid=@rude|FILE|DICT\n"
	        "  It stops at target=N, after tries=N, or after time=SECONDS.\n",
	    .example = "bogglec best size=3x3 tries=20000",
	    .is_open_ended = true,
	    .run = run_best,
	},
	{ .name = NULL },
};
