#include "client/commands/check_words.h"

#include "client/input/words.h"
#include "client/net/stream.h"
#include "client/output/columns.h"
#include "client/output/draw.h"
#include "client/output/fail.h"
#include "client/output/json.h"
#include "proto/bounds.h"
#include "proto/verdict.h"

struct checking {
	struct client *client;
	struct text board; /* empty, but for word */
	size_t next;
	bool needs_advice; /* the list has no definitions at all, and that is yet to be said */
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

	buffer_add_string(out, verb_schemas[checking->client->command->verb].name);
	buffer_add(out, buffer_text(&checking->client->options));
	buffer_add(out, TEXT(" -- "));
	word_add_to_request(out, word);
	return true;
}

static void
print_senses(struct checking *checking, const struct reply *reply, bool found)
{
	const struct text word = reply_field(reply->fields, FIELD_WORD);
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);)
		output_printf("%.*s %.*s\n", TEXT_ARGS(word), TEXT_ARGS(row.line));
	if (reply->data.length > 0)
		return;
	output_printf("%.*s -\n", TEXT_ARGS(word));
	if (!found)
		complain("%.*s is not in the dictionary", TEXT_ARGS(word));
	else if (checking->needs_advice)
		complain(
		    "%.*s has no definition; a list takes them from its own file, or from definitions=, such as /usr/share/wordnet",
		    TEXT_ARGS(word));
	checking->needs_advice &= !found;
}

static void
show(struct checking *checking, const struct reply *reply)
{
	const struct text fields = reply->fields;
	const bool found = text_is(reply_field(fields, FIELD_FOUND), "yes");
	const enum verb verb = checking->client->command->verb;

	client_note(checking->client, found ? STATUS_OK : STATUS_NO);
	if (checking->client->json) {
		json_print_reply(verb, reply);
		return;
	}
	if (verb == VERB_DEFINE) {
		print_senses(checking, reply, found);
		return;
	}
	buffer_add(output(), reply_field(fields, FIELD_WORD));
	buffer_add(output(), found ? TEXT(" YES") : TEXT(" NO"));
	if (verb == VERB_LOOKUP) {
		columns_print(fields, COLUMNS(FIELD_NONE));
		return;
	}
	buffer_add_byte(output(), ' ');
	columns_print(fields, found ? COLUMNS(FIELD_POINTS) : COLUMNS(FIELD_REASON));
	if (found && output_is_terminal())
		draw_path(checking->board, reply_field(fields, FIELD_PATH));
}

/* To the daemon these are errors; of a player's word, they are only a no. */
static void
show_refused(struct checking *checking, enum verdict verdict)
{
	struct buffer fields = { 0 };

	buffer_printf(&fields, "word=- found=no reason=%s", verdict_name(verdict));
	if (checking->client->command->verb == VERB_DEFINE)
		buffer_add_string(&fields, " count=0");
	show(checking, &(struct reply){ .ok = true, .fields = buffer_text(&fields) });
	buffer_free(&fields);
}

static void
report(const struct checking *checking, struct text word, const struct reply *reply)
{
	require_usable(reply);
	if (text_is(reply->code, "board"))
		require_ok(reply);
	if (checking->client->json)
		json_print_reply(checking->client->command->verb, reply);
	else
		output_printf("- - -\n");
	complain("%s: %.*s", quote(word).text, TEXT_ARGS(reply->message));
	client_note(checking->client, STATUS_ERROR);
}

static void
answer(void *context, struct text word, const struct reply *reply)
{
	const struct checking *checking = context;

	/* A word that is cut for the message may end within a character. */
	if (checking->client->count == 0 && word.length <= WORD_LETTERS_MAX &&
	    text_span_utf8(word) < word.length)
		report(checking, word,
		    &(struct reply){ .code = TEXT("input"),
		        .message =
		            TEXT("it is not UTF-8; name the input's encoding with --encoding") });
	else if (reply->ok)
		show(context, reply);
	else if (text_is(reply->code, "word"))
		show_refused(context, VERDICT_NOT_LETTERS);
	else if (text_is(reply->code, "limit") && word.length > WORD_LETTERS_MAX)
		show_refused(context, VERDICT_TOO_LONG);
	else
		report(context, word, reply);
}

void
check_words(struct client *client, struct text board, struct connection *connection)
{
	struct checking checking = { client, .board = board };
	const bool has_arguments = client->count > 0;
	struct stream stream = { connection, 1, has_arguments ? next_argument : NULL, request,
		answer, &checking, .unit = "words" };

	if (client->command->verb == VERB_DEFINE) {
		const struct reply reply = connection_ask(connection, "DICT show=senses");
		checking.needs_advice = text_is(reply_field(reply.fields, FIELD_SENSES), "no");
	}
	stream_run(&stream);
	if (stream.asked == 0)
		fail("usage",
		    "there is no word; give words as arguments, or as lines of standard input");
	connection_close(connection);
}
