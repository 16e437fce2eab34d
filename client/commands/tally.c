#include <inttypes.h>
#include <unistd.h>

#include "client/commands/single_request.h"
#include "client/input/words.h"
#include "client/output/columns.h"
#include "client/output/draw.h"
#include "client/output/draw_round.h"
#include "client/output/fail.h"
#include "proto/files/file.h"

enum { MISSED_SHOWN = 10 };

static void
add_name(struct buffer *out, struct text name)
{
	if (!quote_is_visible(name) || text_span_until(name, TEXT(":,=")) < name.length)
		fail("usage",
		    "%s cannot be a player's name; write NAME=FILE or NAME:WORD,WORD, with no space, comma, : or = in the name",
		    quote(name).text);
	buffer_printf(out, " %.*s:", TEXT_ARGS(name));
}

/* FILE, NAME=FILE or NAME:WORD,WORD. A name has no slash, so ./a=b.txt is a file. */
static void
add_player(struct buffer *out, const char *argument)
{
	const size_t end = strcspn(argument, "=:/");
	const char *after = argument + end + (argument[end] != '\0');

	if (argument[end] == '\0' || argument[end] == '/') {
		add_name(out, file_stem(text_of(argument)));
		words_add_file(out, argument);
		return;
	}
	add_name(out, (struct text){ argument, end });
	if (argument[end] == '=' && strchr(after, ',') != NULL && access(after, F_OK) != 0)
		fail("input", "there is no file %s; for words, write NAME:WORD,WORD",
		    quote_name(after).text);
	if (argument[end] == ':' && strpbrk(after, "/.") != NULL && access(after, F_OK) == 0)
		fail("usage", "%s is the name of a file, not words; write NAME=FILE",
		    quote_name(after).text);
	if (argument[end] == '=')
		words_add_file(out, after);
	else
		words_add_list(out, text_of(after));
}

static void
print(const struct client *client, const struct reply *reply)
{
	struct text data = reply->data;
	struct row row;
	const bool by_word =
	    reply_next_row(&data, &row) && reply_field(row.fields, FIELD_STATUS).length > 0;

	(void)client;
	columns_print_rows(reply,
	    by_word ? COLUMNS(FIELD_WORD, FIELD_POINTS, FIELD_STATUS)
	            : COLUMNS(FIELD_SCORE, FIELD_ACCEPTED, FIELD_UNIQUE, FIELD_REJECTED));
}

static void
draw_missed(const struct answered *answered, const struct reply *claims)
{
	struct buffer *out = &answered->connection->out;
	struct row row;

	buffer_printf(out, "SOLVE limit=%d show=spelling", MISSED_SHOWN);
	client_add_options(answered->client, TAKES_SEARCH, out);
	buffer_add_string(out, " except=@rude,");
	for (struct text data = claims->data; reply_next_row(&data, &row);)
		if (text_is(reply_field(row.fields, FIELD_STATUS), "unique") ||
		    text_is(reply_field(row.fields, FIELD_STATUS), "shared"))
			buffer_printf(out, "%.*s,", TEXT_ARGS(reply_field(row.fields, FIELD_WORD)));
	const struct reply missed = connection_ask(answered->connection, "%s", "");
	require_ok(&missed);
	draw_round_missed(&missed);
}

/* With words=yes, the lines for each word are what was asked for. */
static void
draw(const struct answered *answered)
{
	struct buffer *out = &answered->connection->out, store = { 0 };

	if (text_is(client_option(answered->client, OPTION_WORDS), "yes")) {
		print(answered->client, &answered->reply);
		output_printf("Words that nobody found: %" PRIu64 ".\n",
		    reply_number(answered->reply.fields, FIELD_MISSED));
		return;
	}
	draw_board(answered->board);
	draw_round_standings(&answered->reply);
	buffer_add_string(out, "TALLY words=yes");
	client_add_options(answered->client, TAKES_SEARCH, out);
	const struct reply claims = require_kept(
	    connection_ask(answered->connection, " --%.*s", TEXT_ARGS(answered->arguments)),
	    &store);
	draw_round_words(&claims);
	draw_missed(answered, &claims);
	buffer_free(&store);
}

static void
run(struct client *client)
{
	struct buffer players = { 0 };
	struct board board;

	board_take(&board, client, 1);
	if (client->count == 0)
		fail("usage", "tally needs a file of words for each player, after the board");
	for (size_t i = 0; i < client->count; i++)
		add_player(&players, client->arguments[i]);
	require_memory(players.failed ? NULL : &players);
	single_request_send(
	    client, &board, &(struct single_request){ buffer_text(&players), print, .draw = draw });
	buffer_free(&players);
	board_free(&board);
}

const struct subcommand subcommand_tally = {
	.name = "tally",
	.verb = VERB_TALLY,
	.group = GROUP_PLAYING,
	.help_order = 3,
	.synopsis = "BOARD|-f FILE PLAYER... [words=yes]",
	.summary = "referee a round",
	.details = "A PLAYER is a FILE of words, NAME=FILE, or NAME:WORD,WORD.\n"
	           "Prints NAME SCORE ACCEPTED UNIQUE REJECTED for each; or, with words=yes,\n"
	           "NAME WORD POINTS STATUS for each word, and what show=rank,tier,spelling asks.\n"
	           "On a terminal: the standings, each player's words, and the best missed.\n",
	.example = "bogglec tally CA/TS ann:cat,cats bob:cat,dog",
	.flags = FLAG(FILE),
	.arguments_most = SIZE_MAX,
	.arguments = ARGUMENTS_PLAYERS,
	.run = run,
};
