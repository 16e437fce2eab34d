/* The command `draw`: prints a board, and the path of a word on it. */
#include "client/print/print.h"
#include "client/request.h"
#include "client/terminal.h"

static void
print_drawing(const struct client *client, struct text board, const struct reply *reply)
{
	const struct text path = reply_field(reply->fields, FIELD_PATH);
	struct row row;

	if (client->flags & FLAG(SVG)) {
		svg_board_print(board, path, reply_field(reply->fields, FIELD_WORD), client->title);
		return;
	}
	if (client->title != NULL)
		output_printf("%s\n\n", client->title);
	if (!output_is_terminal())
		for (struct text data = reply->data; reply_next_row(&data, &row);)
			output_printf("%.*s\n", TEXT_ARGS(row.line));
	else if (path.length > 0)
		draw_path(board, path);
	else
		draw_board(board);
}

void
run_draw(struct client *client)
{
	struct connection connection;
	struct board board;

	board_take(&board, client, 1);
	if (client->count > 1)
		fail("usage", "draw takes a board and one word; see bogglec draw --help");
	connection_open(&connection, &client->daemon);
	board_send(&board, &connection);
	buffer_printf(&connection.out, "DRAW%s%s -- ", buffer_string(&client->options),
	    client->json || client_option(client, OPTION_PATHS).length > 0 ? "" : " paths=yes");
	if (client->count > 0)
		word_add_to_request(&connection.out, text_of(client->arguments[0]));
	const struct reply reply = connection_send(&connection);
	require_ok(&reply);
	if (client->json)
		json_print_reply(VERB_DRAW, &reply);
	else
		print_drawing(client, buffer_text(&board.text), &reply);
	const struct text reason = reply_field(reply.fields, FIELD_REASON);
	if (reason.length > 0 && client->count > 0) {
		complain("%s has no path to draw: %.*s", quote(text_of(client->arguments[0])).text,
		    TEXT_ARGS(reason));
		client_raise_status(client, STATUS_NO);
	}
	connection_close(&connection);
	board_free(&board);
}
