/* What several commands put in their requests: a board, the user's words, and words to avoid. */
#include "client/request.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "client/input.h"
#include "proto/files/file.h"

/* ---- The board ---- */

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
	client_join_arguments(client, count, &joined);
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
	const struct reply reply = connection_send(connection);

	if (!reply.ok && board->file != NULL)
		fail(quote_bare(reply.code).text, "%s: line %zu: %.*s",
		    quote_name(board->file).text, board_line_of_error(board, reply.message),
		    TEXT_ARGS(reply.message));
	require_ok(&reply);
	buffer_truncate(&board->text, 0);
	buffer_add(&board->text, reply_field(reply.fields, FIELD_BOARD));
}

/* ---- Commands that send one request ---- */

/* Sends the command's verb with its options, any more options, and the arguments. */
static struct reply
ask_verb(struct connection *connection, const struct client *client, const char *more,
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
	const char *more = draws && request->draw_options != NULL ? request->draw_options : "";
	struct connection connection;
	struct buffer store = { 0 };

	connection_open(&connection, &client->daemon);
	if (board != NULL)
		board_send(board, &connection);
	struct reply reply = ask_verb(&connection, client, more, request->arguments);
	/* An older daemon may not know those options. */
	if (more[0] != '\0' && text_is(reply.code, "usage"))
		reply = ask_verb(&connection, client, "", request->arguments);
	require_ok(&reply);
	if (client->json)
		json_print_reply(client->command->verb, &reply);
	else if (draws)
		request->draw(&(struct answered){ client, &connection,
		    board != NULL ? buffer_text(&board->text) : TEXT(""), request->arguments,
		    require_kept(reply, &store) });
	else
		request->print(&reply);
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

/* ---- Words and phrases ---- */

enum { WORD_BYTES_SENT = 4 * WORD_BYTES_MAX };

/*
 * What cannot be letters is sent as "-", which the daemon calls not-letters. A space is sent as a
 * hyphen, since a list with join=yes drops spaces, hyphens and apostrophes alike.
 */
void
word_add_to_request(struct buffer *out, struct text word)
{
	bool could_be_letters = word.length > 0, ascii = true, has_joints = false;

	for (size_t i = 0; i < word.length; i++) {
		const bool is_letter =
		    text_byte(word, i) >= 0x80 || ascii_is_letter(text_byte(word, i));
		ascii &= text_byte(word, i) < 0x80;
		has_joints |= !is_letter;
		could_be_letters &= is_letter || text_has(TEXT(" -'"), word.at[i]);
	}
	if (!could_be_letters || (!ascii && quote_first_unsafe(word) < word.length) ||
	    (has_joints && (word.length > WORD_BYTES_MAX || word.at[0] == '-')))
		word = TEXT("-");
	/* Cut a long word between characters, and leave it long enough to be refused. */
	size_t length = ascii && !has_joints ? WORD_LETTERS_MAX + 1 : WORD_BYTES_SENT;
	while (length < word.length && (text_byte(word, length) & 0xC0) == 0x80)
		length++;
	word = text_first(word, length < word.length ? length : word.length);
	for (struct text piece; text_split(&word, ' ', &piece);) {
		buffer_add(out, piece);
		buffer_add_string(out, word.at != NULL ? "-" : "");
	}
}

/* The first sense, with one space for each run of spaces and control characters; or NULL. */
static char *
clue_of(struct text definition)
{
	struct buffer clue = { 0 };
	bool is_after_gap = false;

	while (definition.length > 0 && definition.at[0] != LIST_NEXT_SENSE) {
		const int32_t rune = text_rune(&definition);
		const utf8proc_category_t kind = utf8proc_category(rune);
		const bool is_gap = kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_CC;
		if (!is_gap && is_after_gap && buffer_length(&clue) > 0)
			buffer_add_byte(&clue, ' ');
		if (!is_gap)
			buffer_add_rune(&clue, (uint32_t)rune);
		is_after_gap = is_gap;
	}
	require_buffer(&clue);
	char *copy = buffer_length(&clue) > 0 ? require_copy(buffer_text(&clue)) : NULL;
	buffer_free(&clue);
	return copy;
}

static void
add_phrase(struct phrases *phrases, struct text phrase, struct text definition)
{
	phrases->each = require_room(phrases->each, phrases->count, sizeof(*phrases->each));
	phrases->each[phrases->count++] =
	    (struct phrase){ require_copy(phrase), .clue = clue_of(definition) };
}

void
phrases_add_list(struct phrases *phrases, struct text list)
{
	struct text phrase;

	while (text_split(&list, ',', &phrase))
		if (text_trim_unicode(phrase).length > 0)
			add_phrase(phrases, text_trim_unicode(phrase), TEXT(""));
}

static bool
take_phrase(void *phrases, const struct list_entry *entry, struct error *error)
{
	(void)error;
	add_phrase(phrases, entry->word, entry->definition);
	return true;
}

struct list_reader
phrases_reader(
    struct phrases *phrases, const char *path, enum list_use use, struct list_options options)
{
	return (struct list_reader){ use, options, path, .joins_phrases = true, .take = take_phrase,
		.context = phrases };
}

void
phrase_free(struct phrase *phrase)
{
	free(phrase->written);
	free(phrase->clue);
	free(phrase->sense);
	free(phrase->folded);
}

void
phrases_free(struct phrases *phrases)
{
	for (size_t i = 0; i < phrases->count; i++)
		phrase_free(&phrases->each[i]);
	free(phrases->each);
}

void
phrase_close_up(struct buffer *out, struct text phrase)
{
	static const char *const joints[] = { " ", "-", "'", ".", "’", "‘", "‐", "‑", "–", "\u00A0",
		"\u00AD", "\u200C", "\u200D", "\u05BE", "\u05F3" };

	while (phrase.length > 0) {
		size_t i = 0;
		while (i < COUNT_OF(joints) && !text_skip(&phrase, text_of(joints[i])))
			i++;
		if (i == COUNT_OF(joints)) {
			buffer_add_byte(out, phrase.at[0]);
			phrase = text_after(phrase, 1);
		}
	}
}

void
phrase_add_to_request(struct buffer *out, struct text phrase)
{
	const size_t before = buffer_length(out);

	phrase_close_up(out, phrase);
	const struct text word = text_after(buffer_text(out), before);
	bool is_safe = word.length > 0 && word.length <= WORD_BYTES_MAX &&
	    quote_first_unsafe(word) == word.length;
	for (size_t i = 0; i < word.length; i++)
		is_safe &= text_byte(word, i) >= 0x80 || ascii_is_letter(text_byte(word, i));
	if (!is_safe) {
		buffer_truncate(out, before);
		buffer_add_byte(out, '-');
	}
}

/* ---- Words to avoid ---- */

/*
 * Adds the phrases to the connection's dictionary. One that is not letters is skipped, as no board
 * has it. "darn*" is added as "darn": a board without that has no word that begins so.
 */
static void
send_avoided_words(struct connection *connection, const struct phrases *phrases)
{
	for (size_t i = 0; i < phrases->count; i++) {
		struct text phrase = text_of(phrases->each[i].written);
		text_drop_end(&phrase, "*");
		buffer_add_string(&connection->out, "ADD -- ");
		phrase_add_to_request(&connection->out, phrase);
		const struct reply reply = connection_send(connection);
		if (!text_is(reply.code, "word"))
			require_ok(&reply);
	}
}

/* Sends the file's words to the "empty" dictionary, and appends dict= to name the earlier one. */
static void
send_avoided_file(struct connection *connection, const char *path, struct buffer *options)
{
	struct phrases phrases = { .each = NULL };
	struct buffer language = { 0 };

	const struct list_reader reader =
	    phrases_reader(&phrases, path, LIST_BLOCKED, (struct list_options){ 0 });
	input_read_list(&reader);
	const struct reply reply = connection_ask_ok(connection, "DICT");
	buffer_printf(options, " dict=%.*s", TEXT_ARGS(reply_field(reply.fields, FIELD_DICT)));
	buffer_add(&language, reply_field(reply.fields, FIELD_LANG));
	if (!text_is(
	        reply_field(reply.fields, FIELD_DICT), "empty")) /* which would forget accents= */
		connection_ask_ok(connection, "DICT empty lang=%s", buffer_string(&language));
	send_avoided_words(connection, &phrases);
	connection->has_words = true;
	phrases_free(&phrases);
	buffer_free(&language);
}

void
avoid_prepare(struct connection *connection, const struct client *client, const char *by_default,
    struct buffer *options)
{
	struct buffer lists = { 0 }, other = { 0 };
	struct text rest = text_of(client->avoid != NULL ? client->avoid : ""), item;

	if (text_is(rest, "none"))
		return;
	if (by_default != NULL)
		buffer_printf(&lists, ",%s", by_default);
	/* Items that are not @lists stay together, as a comma may be part of a file's name. */
	while (rest.length > 0 && text_split(&rest, ',', &item)) {
		const bool is_list = item.length > 0 && item.at[0] == '@' && !text_has(item, '.');
		buffer_printf(is_list ? &lists : &other, ",%.*s", TEXT_ARGS(item));
	}
	if (strpbrk(buffer_string(&other), "/.") != NULL) {
		send_avoided_file(connection, buffer_string(&other) + 1, options);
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

struct text
avoid_dict_option(struct text options)
{
	options = text_after(options, text_find(options, TEXT(" dict=")));
	if (options.length == 0)
		return options;
	return text_first(options, 1 + text_span_until(text_after(options, 1), TEXT(" ")));
}

void
avoid_restore_dict(struct connection *connection, struct text options)
{
	struct text name = avoid_dict_option(options);

	if (text_skip(&name, TEXT(" dict=")))
		connection_ask_ok(connection, "DICT -- %.*s", TEXT_ARGS(name));
}
