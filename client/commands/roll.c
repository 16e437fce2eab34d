#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/commands/avoid.h"
#include "client/net/stream.h"
#include "client/output/fail.h"
#include "client/output/new_board.h"
#include "proto/bounds.h"

struct rolling {
	struct client *client;
	const char *seed;
	uint64_t made;
	struct buffer numbered;
};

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
		require_ok(reply);
	if (reply->ok || client->json)
		new_board_print(VERB_ROLL, reply, client->json, client->rolls == 0);
	else
		output_printf("-\n");
	if (reply->ok)
		return;
	complain("seed %.*s: %.*s", TEXT_ARGS(seed), TEXT_ARGS(reply->message));
	client_note(client, STATUS_ERROR);
}

static void
run(struct client *client)
{
	char chosen[SEED_BYTES_MAX];
	struct rolling rolling = { client,
		.seed = client->seed_key != NULL ? client->seed_key : chosen };
	struct connection connection;

	snprintf(chosen, sizeof(chosen), "%08" PRIx32 "%08" PRIx32, arc4random(), arc4random());
	connection_open(&connection, &client->daemon);
	avoid_prepare(&connection, client, NULL, &client->options);
	stream_run(&(struct stream){
	    &connection, 1, next_seed, request, answer, &rolling, .unit = "boards" });
	connection_close(&connection);
	buffer_free(&rolling.numbered);
}

const struct subcommand subcommand_roll = {
	.name = "roll",
	.verb = VERB_ROLL,
	.group = GROUP_MAKING,
	.help_order = 1,
	.synopsis = "[-n N] [key=value]...",
	.summary = "shake a board, to order",
	.details = "Prints the board, ready for solve. -n N prints N, from the seeds S.1 to S.N.\n"
	           "  dice=NAME|AAEEGN,ABBJOO,... | size=RxC | shape=.xx./xxxx   seed=S   tries=N\n"
	           "  count=MIN-MAX  score=MIN-MAX  longest=N  cover=yes  avoid=@rude|FILE|DICT\n"
	           "  with=WORD,WORD  once=yes  paths=yes  letters=E12,T9  multipliers=2L,3W\n"
	           "  only=common|bonus  show=lengths\n",
	.example = "bogglec roll seed=2030-01-31 count=100-150",
	.flags = FLAG(ROLLS),
	.writes_seeds = true,
	.run = run,
};
