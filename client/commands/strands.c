#include "client/commands/board_argument.h"
#include "client/output/draw_strands.h"
#include "client/output/fail.h"
#include "client/output/json.h"

static void
print(const struct reply *reply)
{
	struct text word;
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);)
		while (text_split(&row.head, ',', &word))
			output_printf("%.*s%c", TEXT_ARGS(word), row.head.at != NULL ? ' ' : '\n');
}

static void
tell_of_gaps(struct client *client, const struct reply *reply)
{
	const bool is_complete = text_is(reply_field(reply->fields, FIELD_COMPLETE), "yes");

	if (reply->data.length == 0) {
		complain(is_complete
		        ? "there is no way to fill the board; check its letters, words= and with=, which must name any word that the dictionary lacks"
		        : "the search stopped early, and had found no way to fill the board; narrow it with words= or with=");
		client_note(client, STATUS_NO);
	} else if (!is_complete) {
		complain(
		    "the search stopped early, and these are the best so far; narrow it with words= or with=");
	}
}

/* STRANDS heeds only the rules of its own request; but the board is read under the connection's. */
static void
run(struct client *client)
{
	struct daemon_choice *daemon = &client->daemon;
	const bool has_rules_key = strcasestr(buffer_string(&daemon->rule_keys), " rules=") != NULL;
	struct connection connection;
	struct board board;

	daemon->preset = daemon->preset != NULL || has_rules_key ? daemon->preset : "strands";
	board_take(&board, client, SIZE_MAX);
	connection_open(&connection, daemon);
	board_send(&board, &connection);
	const struct reply reply = connection_ask(&connection, "STRANDS%s%s%s%s",
	    has_rules_key ? "" : " rules=", has_rules_key ? "" : daemon->preset,
	    buffer_string(&daemon->rule_keys), buffer_string(&client->options));
	require_ok(&reply);
	if (client->json)
		json_print_reply(VERB_STRANDS, &reply);
	else if (output_is_terminal())
		draw_strands(buffer_text(&board.text), &reply);
	else
		print(&reply);
	tell_of_gaps(client, &reply);
	connection_close(&connection);
	board_free(&board);
}

const struct subcommand subcommand_strands = {
	.name = "strands",
	.verb = VERB_STRANDS,
	.group = GROUP_SOLVING,
	.help_order = 4,
	.synopsis = "BOARD|-f FILE [words=N] [with=WORD,WORD] [limit=10]",
	.summary = "solve a Strands puzzle",
	.details =
	    "Prints the ways to fill the board with words, the likeliest first. Each line\n"
	    "begins with the spangram, which touches two opposite sides. words= counts that\n"
	    "too, and with= names words that you know. It exits 1 if there is no way.\n"
	    "On a terminal it draws the first.\n",
	.example = "bogglec strands QUIT/STAC words=2 limit=1",
	.flags = FLAG(FILE),
	.arguments_most = SIZE_MAX,
	.run = run,
};
