#include "client/commands/board_argument.h"
#include "client/commands/check_words.h"

static void
run(struct client *client)
{
	struct board board;
	struct connection connection;

	board_take(&board, client, 1);
	connection_open(&connection, &client->daemon);
	board_send(&board, &connection);
	check_words(client, buffer_text(&board.text), &connection);
	board_free(&board);
}

const struct subcommand subcommand_word = {
	.name = "word",
	.verb = VERB_WORD,
	.group = GROUP_PLAYING,
	.help_order = 2,
	.synopsis = "[key=value]... BOARD|-f FILE [WORD]...",
	.summary = "check players' words",
	.details = "Prints WORD YES POINTS or WORD NO REASON for each, and exits 1 after any NO.\n"
	           "All that follows the board is a word, whatever it looks like. With none, each\n"
	           "line of standard input is. On a terminal it draws the path.\n"
	           "  only=common|bonus  except=WORD,WORD  show=rank,tier,spelling\n",
	.example = "bogglec word min=4 CA/TS cats cat",
	.flags = FLAG(FILE),
	.arguments_most = SIZE_MAX,
	.arguments = ARGUMENTS_TEXT,
	.run = run,
};
