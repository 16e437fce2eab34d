#include "client/commands/single_request.h"

#include "client/commands/board_argument.h"
#include "client/output/fail.h"
#include "client/output/json.h"

static struct reply
ask(struct connection *connection, const struct client *client, const char *more,
    struct text arguments)
{
	return connection_ask(connection, "%s%.*s %s -- %.*s",
	    verb_schemas[client->command->verb].name, TEXT_ARGS(buffer_text(&client->options)),
	    more, (int)arguments.length, arguments.length > 0 ? arguments.at : "");
}

void
single_request_send(
    const struct client *client, struct board *board, const struct single_request *request)
{
	const bool draws = request->draw != NULL && output_is_terminal() && !client->json;
	const char *more = draws && request->to_draw != NULL ? request->to_draw : "";
	struct connection connection;
	struct buffer store = { 0 };

	connection_open(&connection, &client->daemon);
	if (board != NULL)
		board_send(board, &connection);
	struct reply reply = ask(&connection, client, more, request->arguments);
	if (more[0] != '\0' && text_is(reply.code, "usage"))
		reply = ask(&connection, client, "", request->arguments);
	require_ok(&reply);
	if (client->json)
		json_print_reply(client->command->verb, &reply);
	else if (draws)
		request->draw(&(struct answered){ client, &connection,
		    board != NULL ? buffer_text(&board->text) : TEXT(""), request->arguments,
		    require_kept(reply, &store) });
	else
		request->print(client, &reply);
	connection_close(&connection);
	buffer_free(&store);
}

void
single_request_send_on_board(struct client *client, const struct single_request *request)
{
	struct board board;

	board_take(&board, client, SIZE_MAX);
	single_request_send(client, &board, request);
	board_free(&board);
}
