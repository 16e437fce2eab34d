#include "client/output/draw.h"

#include "client/commands/board_argument.h"
#include "client/input/words.h"
#include "client/output/fail.h"
#include "client/output/svg_board.h"
#include "proto/util/quote.h"

/* Any word that can be traced is drawn, whether or not it would count. */
static struct reply
ask_path(struct connection *connection, struct client *client)
{
	buffer_printf(&connection->out, "WORD min=1 max=255 lookup=no%.*s -- ",
	    TEXT_ARGS(buffer_text(&client->options)));
	word_add_to_request(&connection->out, text_of(client->arguments[0]));
	const struct reply reply = connection_ask(connection, "%s", "");

	require_ok(&reply);
	if (!text_is(reply_field(reply.fields, FIELD_FOUND), "yes")) {
		complain("%s has no path to draw: %s", quote(text_of(client->arguments[0])).text,
		    quote_bare(reply_field(reply.fields, FIELD_REASON)).text);
		client_note(client, STATUS_NO);
	}
	return reply;
}

static void
run(struct client *client)
{
	struct reply reply = { .fields = TEXT("") };
	struct connection connection;
	struct board board;

	board_take(&board, client, 1);
	if (client->count > 1 || client->json)
		fail("usage",
		    "draw takes a board and one word, and no --json; see bogglec draw --help");
	if (client->count == 0 && client_option(client, OPTION_PATH).length > 0)
		fail("usage", "path= is for a word; give that too");
	connection_open(&connection, &client->daemon);
	board_send(&board, &connection);
	if (client->count > 0)
		reply = ask_path(&connection, client);
	const struct text path = reply_field(reply.fields, FIELD_PATH);
	if (client->title != NULL && !client->svg)
		output_printf("%s\n\n", client->title);
	if (client->svg)
		svg_board_print(buffer_text(&board.text), path,
		    path.length > 0 ? reply_field(reply.fields, FIELD_WORD) : TEXT(""),
		    client->title);
	else if (path.length > 0)
		draw_path(buffer_text(&board.text), path);
	else
		draw_board(buffer_text(&board.text));
	connection_close(&connection);
	board_free(&board);
}

const struct subcommand subcommand_draw = {
	.name = "draw",
	.verb = VERB_UNKNOWN,
	.options =
	    TAKES_RULE_KEYS | TAKES(RULES) | TAKES(DICT) | TAKES(TIME) | TAKES(BOARD) | TAKES(PATH),
	.help_order = 66,
	.synopsis = "BOARD|-f FILE [WORD] [path=0,1,2] [--title TEXT] [--svg]",
	.summary = "draw a board, and a word's path on it",
	.details =
	    "Prints the board in rows, with the steps of the word numbered; or with --svg, a page.\n"
	    "It exits 1 if the word cannot be traced.\n",
	.example = "bogglec draw CA/TS cats",
	.flags = "fst",
	.arguments_most = 2,
	.run = run,
};
