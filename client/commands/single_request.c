#include "client/commands/single_request.h"

#include "client/commands/board_argument.h"
#include "client/output/fail.h"
#include "client/output/json.h"

void
single_request_send(
    const struct client *client, struct board *board, const struct single_request *request)
{
	const enum verb verb = client->command->verb;
	const struct text arguments = request->arguments.length > 0 ? request->arguments : TEXT("");
	struct connection connection;

	connection_open(&connection, &client->daemon);
	if (board != NULL)
		board_send(board, &connection);
	const struct reply reply =
	    connection_ask(&connection, "%s%.*s -- %.*s", verb_schemas[verb].name,
	        TEXT_ARGS(buffer_text(&client->options)), TEXT_ARGS(arguments));
	require_ok(&reply);
	if (client->json)
		json_print_reply(verb, &reply);
	else if (request->draw != NULL && output_is_terminal())
		request->draw(board != NULL ? buffer_text(&board->text) : TEXT(""), &reply);
	else
		request->print(client, &reply);
	connection_close(&connection);
}

void
single_request_send_on_board(struct client *client, const struct single_request *request)
{
	struct board board;

	board_take(&board, client, SIZE_MAX);
	single_request_send(client, &board, request);
	board_free(&board);
}
