#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/commands/avoid.h"
#include "client/commands/board_argument.h"
#include "client/output/fail.h"
#include "client/play/by_lines.h"
#include "client/play/full_screen.h"
#include "proto/util/clock.h"

#define ENOUGH_WORDS " only=common count=30-"
#define DURATION_DEFAULT (180 * SECOND)
#define ROLL_OPTIONS \
	((TAKES_NEW_BOARD & ~TAKES(SEED)) | TAKES(COUNT) | TAKES(SCORE) | TAKES(LONGEST) | \
	    TAKES(COVER) | TAKES(MULTIPLIERS))

/* The seed is the board's, if that is rolled, and the opponent's. */
static const char *
choose_seed(const struct client *client, char *room, size_t size)
{
	const time_t now = time(NULL);
	struct tm today;

	if (!(client->flags & FLAG(DAILY)))
		snprintf(room, size, "%08" PRIx32, arc4random());
	else if (client->seed_key != NULL || board_is_given(client))
		fail("usage", "--daily chooses the board; give it no seed= and no board");
	else
		strftime(room, size, "%Y-%m-%d", gmtime_r(&now, &today));
	return client->seed_key != NULL ? client->seed_key : room;
}

static void
refuse_strands(struct connection *connection)
{
	const struct reply reply = connection_ask(connection, "RULES");

	require_ok(&reply);
	if (text_is(reply_field(reply.fields, FIELD_RULE_FILL), "yes"))
		fail("usage",
		    "play cannot referee Strands; bogglec strands solves it, and roll with= makes it");
}

/* Unless the user has said how rich a board is wanted, it has enough common words if it can. */
static void
roll_board(struct connection *connection, struct board *board, const struct client *client,
    const char *seed)
{
	struct buffer avoiding = { 0 }, request = { 0 };
	struct reply reply = { .ok = false };

	client_add_options(client, TAKES(COUNT) | TAKES(SCORE) | TAKES(ONLY), &request);
	const bool is_left_to_us = buffer_length(&request) == 0;
	avoid_prepare(connection, client, "@offensive", &avoiding);
	buffer_truncate(&request, 0);
	buffer_printf(&request, "ROLL%.*s%s seed=%s", TEXT_ARGS(buffer_text(&client->options)),
	    buffer_string(&avoiding), seed);
	if (is_left_to_us)
		reply = connection_ask(connection, "%s" ENOUGH_WORDS, buffer_string(&request));
	if (!reply.ok)
		reply = connection_ask(connection, "%s", buffer_string(&request));
	require_ok(&reply);
	buffer_add(&board->text, reply_field(reply.fields, FIELD_BOARD));
	avoid_finish(connection, buffer_text(&avoiding));
	buffer_free(&avoiding);
	buffer_free(&request);
}

static void
open_with_board(
    struct connection *connection, struct board *board, struct client *client, const char *seed)
{
	const bool is_given = board_is_given(client);
	struct buffer rolling = { 0 };

	client_add_options(client, ROLL_OPTIONS, &rolling);
	if (client->avoid != NULL)
		buffer_add_string(&rolling, " avoid=");
	if (is_given && buffer_length(&rolling) > 0)
		fail("usage", "there is a board, and also%s for rolling one; give one or the other",
		    buffer_string(&rolling));
	if (is_given)
		board_take(board, client, SIZE_MAX);
	connection_open(connection, &client->daemon);
	refuse_strands(connection);
	if (is_given)
		board_send(board, connection);
	else
		roll_board(connection, board, client, seed);
	buffer_free(&rolling);
}

static void
run(struct client *client)
{
	char room[32];
	const char *seed = choose_seed(client, room, sizeof(room));
	const bool is_rolled = !board_is_given(client);
	struct buffer options = { 0 };
	struct connection connection;
	struct board board = { .file = NULL };

	if (client->json)
		fail("usage", "play has no --json; a program can use roll, word and solve");
	if (client->file != NULL && strcmp(client->file, "-") == 0)
		fail("usage",
		    "play reads your words from standard input; give the board another way");
	open_with_board(&connection, &board, client, seed);
	client_add_options(client, TAKES_SEARCH, &options);
	struct round round = { &connection, buffer_text(&board.text), buffer_string(&options), seed,
		is_rolled, client->flags & FLAG(SECONDS) ? client->duration : DURATION_DEFAULT,
		(client->flags & FLAG(AGAINST)) != 0, client->skill,
		.has_one_tier = client_option(client, OPTION_ONLY).length > 0 };
	round_begin(&round);
	if (!full_screen_play(&round))
		by_lines_play(&round);
	round_free(&round);
	connection_close(&connection);
	buffer_free(&options);
	board_free(&board);
}

const struct subcommand subcommand_play = {
	.name = "play",
	.verb = VERB_UNKNOWN,
	.options = TAKES_SEARCH | TAKES(BOARD) | TAKES(SEED) | ROLL_OPTIONS,
	.group = GROUP_PLAYING,
	.help_order = 1,
	.synopsis = "[BOARD | -f FILE | roll's options] [FLAG]...",
	.summary = "play a timed round",
	.details = "Find words before the time is up, and then see what you missed.\n"
	           "  --daily          today's board, the same for all who have your list\n"
	           "  --seconds N      the time: 180, or 0 for no end\n"
	           "  --against SKILL  an opponent, who finds that percentage of the words\n"
	           "Without a terminal it answers each line as word does, and ends with\n"
	           "SCORE COUNT OF.\n",
	.example = "echo cats | bogglec play CA/TS",
	.flags = FLAG(FILE) | FLAG(DAILY) | FLAG(SECONDS) | FLAG(AGAINST),
	.arguments_most = SIZE_MAX,
	.writes_seeds = true,
	.run = run,
};
