/*
 * bogglec-play: the helper that bogglec runs for `play`. This file gets a board for the round, and
 * plays it line by line if there can be no full screen.
 */
#include <sys/param.h>

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "client/input.h"
#include "client/play/play.h"
#include "client/request.h"
#include "proto/clock.h"
#include "proto/files/file.h"

/* ---- A round with a word on each line of standard input ---- */

/* Standard output has only results, unless it is a terminal. */
static void
show_board(const struct round *round)
{
	if (output_is_terminal())
		draw_board(round->board);
	else if (round->is_rolled)
		complain("the board is %.*s, from seed=%s", TEXT_ARGS(round->board), round->seed);
	if (!output_is_terminal() || !isatty(STDIN_FILENO))
		return;
	if (round->duration > 0)
		output_printf("The round lasts %g s. ", clock_seconds(round->duration));
	output_printf("Type a word on each line; Ctrl-D ends the round.\n");
}

static void
guess(struct round *round, struct text line)
{
	const struct answer answer = round_guess(round, text_trim_unicode(line));

	if (answer.kind == ANSWER_YES) {
		output_printf("%.*s YES %" PRIu64 "\n", TEXT_ARGS(answer.word),
		    round->found.each[round->found.count - 1].points);
	} else if (answer.kind == ANSWER_NO) {
		output_printf("%.*s NO %.*s\n", TEXT_ARGS(answer.word), TEXT_ARGS(answer.reason));
	} else {
		output_printf("- - -\n");
		complain("%s: %.*s", quote(line).text, TEXT_ARGS(answer.reason));
	}
}

/* Waits for input, but for no more than a second, so that the connection can be kept alive. */
static bool
is_input_ready(uint64_t time_left)
{
	struct pollfd input = { STDIN_FILENO, POLLIN, 0 };

	output_flush();
	return poll(&input, 1, (int)howmany(MIN(time_left, SECOND), MILLISECOND)) > 0;
}

static void
play_by_lines(struct round *round)
{
	const uint64_t end = round->duration > 0 ? clock_now() + round->duration : UINT64_MAX;
	struct input_lines input = { .ended = false };
	struct text line;

	show_board(round);
	for (uint64_t now = clock_now(); now < end; now = clock_now())
		if (input_lines_take(&input, &line))
			guess(round, line);
		else if (input.ended)
			break;
		else if (is_input_ready(end - now))
			input_lines_read(&input);
		else
			round_keep_alive(round);
	/* Half a word must not reach the shell. */
	if (!input.ended && isatty(STDIN_FILENO))
		tcflush(STDIN_FILENO, TCIFLUSH);
	input_lines_free(&input);
	round_finish(round);
	if (output_is_terminal()) {
		output_printf("\n");
		summary_print(round);
	} else if (round->has_opponent) {
		complain("the opponent found %" PRIu64 ", and scored %" PRIu64,
		    round->opponent_count, round->opponent_score);
	}
	output_printf(
	    "%" PRIu64 " %zu %" PRIu64 "\n", round->score, round->found.count, round->board_count);
}

/* ---- Setting up the round ---- */

#define ENOUGH_WORDS " only=common count=30-"
#define DURATION_DEFAULT (180 * SECOND)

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
	const struct reply reply = connection_ask_ok(connection, "RULES");

	if (text_is(reply_field(reply.fields, FIELD_RULE_FILL), "yes"))
		fail("usage",
		    "play cannot referee Strands; bogglec strands solves it, and roll with= makes it");
}

/*
 * Unless the user says how rich the board must be, it first asks for one with enough common words.
 */
static void
roll_board(struct connection *connection, struct board *board, const struct client *client,
    const char *seed)
{
	struct buffer avoiding = { 0 }, request = { 0 };
	struct reply reply = { .ok = false };

	client_add_options(client, TAKES(COUNT) | TAKES(SCORE) | TAKES(ONLY), &request);
	const bool is_default = buffer_length(&request) == 0;
	avoid_prepare(connection, client, "@offensive", &avoiding);
	buffer_truncate(&request, 0);
	buffer_printf(&request, "ROLL%.*s%s seed=%s", TEXT_ARGS(buffer_text(&client->options)),
	    buffer_string(&avoiding), seed);
	if (is_default)
		reply = connection_ask(connection, "%s" ENOUGH_WORDS, buffer_string(&request));
	if (!reply.ok)
		reply = connection_ask(connection, "%s", buffer_string(&request));
	require_ok(&reply);
	buffer_add(&board->text, reply_field(reply.fields, FIELD_BOARD));
	avoid_restore_dict(connection, buffer_text(&avoiding));
	buffer_free(&avoiding);
	buffer_free(&request);
}

/* Connects, and gives the connection its board: the one that was given, or a new one. */
static void
open_with_board(
    struct connection *connection, struct board *board, struct client *client, const char *seed)
{
	const bool is_given = board_is_given(client);
	struct buffer rolling = { 0 };

	client_add_options(client, PLAY_ROLL_OPTIONS, &rolling);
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
run_play(struct client *client)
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
	if (!play_full_screen(&round))
		play_by_lines(&round);
	round_free(&round);
	connection_close(&connection);
	buffer_free(&options);
	board_free(&board);
}

int
main(int argc, char **argv)
{
	static const struct command *const tables[] = { play_commands, NULL };
	struct client client;

	client_begin(&client, tables, argc, argv);
	run_play(&client);
	return client_end(&client);
}
