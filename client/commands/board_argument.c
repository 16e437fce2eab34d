#include "client/commands/board_argument.h"

#include "client/input/files.h"
#include "client/output/fail.h"

bool
board_is_given(const struct client *client)
{
	return client->file != NULL || client->board_key != NULL || client->count > 0;
}

static void
take_arguments(struct board *board, struct client *client, size_t count)
{
	struct buffer joined = { 0 };

	if (count == 1)
		input_refuse_file_name(client->arguments[0], "a board", "board= for the board");
	for (size_t i = 0; i < count; i++)
		buffer_printf(&joined, "%s%s", i > 0 ? " " : "", client->arguments[i]);
	board_read_text(board, buffer_text(&joined));
	buffer_free(&joined);
	client->count -= count;
	memmove((void *)client->arguments, client->arguments + count,
	    (client->count + 1) * sizeof(char *));
}

void
board_take(struct board *board, struct client *client, size_t arguments_most)
{
	const size_t count = client->count < arguments_most ? client->count : arguments_most;
	const bool all_are_board = arguments_most == SIZE_MAX && count > 0;

	*board = (struct board){ .file = NULL };
	if ((client->file != NULL) + (client->board_key != NULL) + all_are_board > 1)
		fail("usage", "there are two boards; give one, or -f FILE");
	if (client->file != NULL)
		board_read_file(board, client->file);
	else if (client->board_key != NULL)
		board_read_text(board, text_of(client->board_key));
	else
		take_arguments(board, client, count);
	if (text_trim(buffer_text(&board->text)).length == 0)
		fail("usage", "%s needs a board, such as CA/TS, or -f FILE", client->command->name);
}

void
board_send(struct board *board, struct connection *connection)
{
	buffer_add(&connection->out, TEXT("BOARD -- "));
	buffer_add(&connection->out, buffer_text(&board->text));
	const struct reply reply = connection_ask(connection, "%s", "");

	if (!reply.ok && board->file != NULL)
		fail(quote_bare(reply.code).text, "%s: line %zu: %.*s",
		    quote_name(board->file).text, board_line_blamed(board, reply.message),
		    TEXT_ARGS(reply.message));
	require_ok(&reply);
	buffer_truncate(&board->text, 0);
	buffer_add(&board->text, reply_field(reply.fields, FIELD_BOARD));
}
