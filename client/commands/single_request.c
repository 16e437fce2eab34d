#include "client/commands/single_request.h"

#include "client/output/json.h"
#include "client/output/output.h"

void
question_ask(const struct client *client, struct board *board, const struct question *question)
{
	const struct text arguments =
	    question->arguments.length > 0 ? question->arguments : TEXT("");
	struct link link;

	link_open(&link, client);
	if (board != NULL)
		board_send(board, &link);
	const struct reply reply = link_ask(&link, "%s%.*s -- %.*s", question->verb,
	    TEXT_ARGS(buffer_text(&client->options)), TEXT_ARGS(arguments));
	reply_require_ok(&reply);
	if (client->json)
		json_print_reply(text_of(question->verb), &reply);
	else if (question->draw != NULL && output_is_terminal())
		question->draw(board != NULL ? buffer_text(&board->text) : TEXT(""), &reply);
	else
		question->print(client, &reply);
	link_close(&link);
}

void
question_ask_of_board(struct client *client, const struct question *question)
{
	struct board board;

	board_take(&board, client, SIZE_MAX);
	question_ask(client, &board, question);
	board_free(&board);
}
