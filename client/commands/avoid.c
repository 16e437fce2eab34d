#include "client/commands/avoid.h"

#include "client/input/phrases.h"
#include "client/output/fail.h"

/* What cannot be letters is on no board. Nor is a word if its beginning is not, as with "darn*". */
static void
add_words(struct connection *connection, const struct phrases *phrases)
{
	for (size_t i = 0; i < phrases->count; i++) {
		struct text phrase = text_of(phrases->each[i]);
		text_drop_end(&phrase, "*");
		buffer_add_string(&connection->out, "ADD -- ");
		phrase_add_to_request(&connection->out, phrase);
		const struct reply reply = connection_ask(connection, "%s", "");
		if (!text_is(reply.code, "word"))
			require_ok(&reply);
	}
}

/* The request must then name the dictionary that the connection had. */
static void
send_file(struct connection *connection, const char *path, struct buffer *options)
{
	struct phrases phrases = { .each = NULL };
	struct buffer language = { 0 };

	phrases_add_file(&phrases, path, LIST_BLOCKED, (struct list_options){ 0 });
	struct reply reply = connection_ask(connection, "DICT");
	require_ok(&reply);
	buffer_printf(options, " dict=%.*s", TEXT_ARGS(reply_field(reply.fields, FIELD_DICT)));
	buffer_add(&language, reply_field(reply.fields, FIELD_LANG));
	reply = connection_ask(connection, "DICT empty lang=%s", buffer_string(&language));
	require_ok(&reply);
	add_words(connection, &phrases);
	phrases_free(&phrases);
	buffer_free(&language);
}

void
avoid_prepare(struct connection *connection, const struct client *client, const char *unasked,
    struct buffer *options)
{
	struct buffer lists = { 0 }, other = { 0 };
	struct text rest = text_of(client->avoid != NULL ? client->avoid : ""), item;

	if (text_is(rest, "none"))
		return;
	if (unasked != NULL)
		buffer_printf(&lists, ",%s", unasked);
	/* A comma may also be part of a file's name. */
	while (rest.length > 0 && text_split(&rest, ',', &item))
		buffer_printf(
		    item.length > 0 && item.at[0] == '@' && !text_has(item, '.') ? &lists : &other,
		    ",%.*s", TEXT_ARGS(item));
	if (strpbrk(buffer_string(&other), "/.") != NULL) {
		send_file(connection, buffer_string(&other) + 1, options);
		buffer_add_string(&lists, ",empty");
	} else {
		buffer_add(&lists, buffer_text(&other));
	}
	if (buffer_length(&lists) > 0) {
		require_one_token(buffer_string(&lists) + 1);
		buffer_printf(options, " avoid=%s", buffer_string(&lists) + 1);
	}
	buffer_free(&lists);
	buffer_free(&other);
}

void
avoid_finish(struct connection *connection, struct text options)
{
	struct text option;

	while (text_token(&options, &option))
		if (text_skip(&option, TEXT("dict="))) {
			const struct reply reply =
			    connection_ask(connection, "DICT -- %.*s", TEXT_ARGS(option));
			require_ok(&reply);
		}
}
