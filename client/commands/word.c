/* word and lookup. */
#include "client/input/board.h"
#include "client/net/stream.h"
#include "client/output/draw.h"
#include "client/output/json.h"
#include "client/output/output.h"
#include "proto/verdict.h"

struct checking {
	struct client *client;
	struct text verb;
	struct text board; /* empty, for lookup */
	size_t next;
};

static bool
next_argument(void *context, struct text *word)
{
	struct checking *checking = context;

	if (checking->next == checking->client->count)
		return false;
	*word = text_of(checking->client->arguments[checking->next++]);
	return true;
}

static bool
request(void *context, struct text word, struct buffer *out)
{
	const struct checking *checking = context;

	buffer_add(out, checking->verb);
	buffer_add(out, buffer_text(&checking->client->options));
	buffer_add(out, TEXT(" -- "));
	word_add_to_request(out, word);
	return true;
}

static void
show(const struct checking *checking, struct text fields)
{
	const bool found = text_is(reply_field(fields, "found"), "yes");

	client_note(checking->client, found ? STATUS_OK : STATUS_NO);
	if (checking->client->json) {
		json_print_reply(checking->verb, &(struct reply){ .ok = true, .fields = fields });
		return;
	}
	buffer_add(output(), reply_field(fields, "word"));
	buffer_add(output(), found ? TEXT(" YES") : TEXT(" NO"));
	buffer_add_byte(output(), checking->board.length > 0 ? ' ' : '\n');
	if (checking->board.length == 0)
		return;
	reply_print(fields, found ? "points" : "reason");
	if (found && output_is_terminal())
		draw_path(checking->board, reply_field(fields, "path"));
}

/* To the daemon these are errors; of a player's word, they are only a no. */
static void
show_refused(const struct checking *checking, enum verdict verdict)
{
	struct buffer fields = { 0 };

	buffer_printf(&fields, "word=- found=no reason=%s", verdict_name(verdict));
	show(checking, buffer_text(&fields));
	buffer_free(&fields);
}

static void
report(const struct checking *checking, struct text word, const struct reply *reply)
{
	reply_require_usable(reply);
	if (text_is(reply->code, "board"))
		reply_require_ok(reply);
	if (checking->client->json)
		json_print_reply(checking->verb, reply);
	else
		output_printf("- - -\n");
	complain("%s: %.*s", quote(word).text, TEXT_ARGS(reply->message));
	client_note(checking->client, STATUS_ERROR);
}

static void
answer(void *context, struct text word, const struct reply *reply)
{
	if (reply->ok)
		show(context, reply->fields);
	else if (text_is(reply->code, "word"))
		show_refused(context, VERDICT_NOT_LETTERS);
	else if (text_is(reply->code, "limit") && word.length > WORD_LETTERS_MAX)
		show_refused(context, VERDICT_TOO_LONG);
	else
		report(context, word, reply);
}

static void
check_words(struct checking *checking, struct connection *connection)
{
	const bool has_arguments = checking->client->count > 0;
	struct stream stream = { connection, 1, has_arguments ? next_argument : NULL, request,
		answer, checking, .unit = "words" };

	stream_run(&stream);
	if (stream.asked == 0)
		fail("usage",
		    "there is no word; give words as arguments, or as lines of standard input");
	connection_close(connection);
}

static void
run_word(struct client *client)
{
	struct board board;
	struct connection connection;

	board_take(&board, client, 1);
	connection_open(&connection, client);
	board_send(&board, &connection);
	check_words(
	    &(struct checking){ client, TEXT("WORD"), buffer_text(&board.text), 0 }, &connection);
	board_free(&board);
}

static void
run_lookup(struct client *client)
{
	struct connection connection;

	connection_open(&connection, client);
	check_words(&(struct checking){ client, TEXT("LOOKUP"), TEXT(""), 0 }, &connection);
}

const struct subcommand subcommand_word = {
	.name = "word",
	.synopsis = "[key=value]... BOARD|-f FILE [WORD]...",
	.summary = "check players' words on a board",
	.details = "Prints WORD YES POINTS or WORD NO REASON for each, and exits 1 after any NO.\n"
	           "All that follows the board is a word, whatever it looks like. With none, each\n"
	           "line of standard input is. On a terminal it draws the path.\n",
	.example = "bogglec word min=4 CA/TS cats cat",
	.flags = "f",
	.arguments_most = SIZE_MAX,
	.arguments = ARGUMENTS_TEXT,
	.run = run_word,
};

const struct subcommand subcommand_lookup = {
	.name = "lookup",
	.synopsis = "[WORD]...",
	.summary = "ask the dictionary alone",
	.details = "Prints WORD YES or WORD NO for each, and exits 1 after any NO. With no words,\n"
	           "each line of standard input is one.\n",
	.example = "bogglec lookup cats",
	.flags = "",
	.arguments_most = SIZE_MAX,
	.arguments = ARGUMENTS_TEXT,
	.run = run_lookup,
};
