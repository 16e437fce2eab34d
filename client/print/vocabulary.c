/* The words of a word search: as they are written, as cells, with their clues; and the filler. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <utf8proc.h>

#include "client/input.h"
#include "client/print/print.h"

/* ---- Reading them ---- */

/* The file of words, or NULL. A lone argument is a file if it has a dot or a slash. */
static const char *
find_path(const struct client *client)
{
	const char *only = client->count == 1 ? client->arguments[0] : "";

	if (client->file != NULL && client->count > 0)
		fail("usage", "there are -f and words too; give one");
	if (strcmp(only, "-") == 0 || strpbrk(only, "/.") != NULL)
		return only;
	input_refuse_file_name(only, "a word", "a comma after it for the word");
	for (size_t i = 0; i < client->count; i++)
		if (strchr(client->arguments[i], '.') != NULL &&
		    access(client->arguments[i], F_OK) == 0)
			fail("usage",
			    "%s is a file, among other arguments; give one file, or only words",
			    quote(text_of(client->arguments[i])).text);
	return client->file;
}

/* Takes the words of message=, without their punctuation. */
static void
read_message(struct phrases *words, struct text message)
{
	struct buffer list = { 0 };

	while (message.length > 0) {
		const int32_t rune = text_rune(&message);
		const utf8proc_category_t kind = utf8proc_category(rune);
		if (kind == UTF8PROC_CATEGORY_ZS || rune == '\t')
			buffer_add_byte(&list, ',');
		else if (kind < UTF8PROC_CATEGORY_PC || kind > UTF8PROC_CATEGORY_PO)
			buffer_add_rune(&list, (uint32_t)rune);
	}
	require_buffer(&list);
	phrases_add_list(words, buffer_text(&list));
	if (words->count == 0)
		fail("usage", "message= has no letters; give it some, or leave it out");
	buffer_free(&list);
}

void
vocabulary_read(
    struct vocabulary *vocabulary, const struct client *client, const struct printed *printed)
{
	struct phrases *phrases = &vocabulary->phrases;
	struct list_reader reader =
	    phrases_reader(phrases, find_path(client), LIST_PHRASES, client->list);
	const bool is_given = reader.path != NULL || client->count > 0;

	if (!is_given && !input_is_device())
		reader.path = "-";
	if (reader.path != NULL)
		input_read_list(&reader);
	for (size_t i = 0; reader.path == NULL && i < client->count; i++)
		phrases_add_list(phrases, text_of(client->arguments[i]));
	if (!is_given && phrases->count == 0 && printed->lines_above_list > 0) {
		reader.path = client->grid;
		reader.options.skip += printed->lines_above_list;
		input_parse_list(&reader, buffer_text(&printed->contents));
	}
	if (phrases->count == 0)
		fail("usage", "there are no words to %s; give a file of them, or some as arguments",
		    client->grid != NULL ? "find" : "hide");
	if (client->own[OPTION_MESSAGE] != NULL)
		read_message(&vocabulary->message, text_of(client->own[OPTION_MESSAGE]));
}

void
vocabulary_free(struct vocabulary *vocabulary)
{
	phrases_free(&vocabulary->phrases);
	buffer_free(&vocabulary->filler);
	phrases_free(&vocabulary->message);
}

/* ---- Clues from the dictionary ---- */

enum { ENDING_BYTES_MAX = 3 };

static char *
fold_case(struct text text)
{
	uint8_t *folded = NULL;

	utf8proc_map((const uint8_t *)text.at, (utf8proc_ssize_t)text.length, &folded,
	    UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
	return require_memory(folded);
}

/* Whether the word is the stem, in any case, with an ending of at most that many bytes. */
static bool
has_stem(struct text word, struct text stem, size_t ending_most)
{
	char *whole = fold_case(word), *part = fold_case(stem);
	const bool has = text_starts(text_of(whole), text_of(part)) &&
	    strlen(whole) <= strlen(part) + ending_most;

	free(whole);
	free(part);
	return has;
}

static bool
differ_only_in_case(struct text a, struct text b)
{
	return has_stem(a, b, 0);
}

/* A sense must not give the word away. So WordNet's "cat (noun): " goes, and "cats" is a blank. */
static char *
clue_of_sense(struct text sense, struct text word)
{
	const size_t head = text_find(sense, TEXT("): ")), bracket = text_find(sense, TEXT(" ("));
	const bool has_lemma =
	    bracket < head && head < sense.length && !text_has(text_first(sense, bracket), ' ');
	const struct text lemma = has_lemma ? text_first(sense, bracket) : word;
	const size_t ending_most = lemma.length > 2 ? ENDING_BYTES_MAX : 0;
	struct buffer clue = { 0 };

	sense = text_after(sense, has_lemma ? head + strlen("): ") : 0);
	while (sense.length > 0) {
		const size_t letters = text_span_until(sense, TEXT(" !\"'(),-./:;?`"));
		const struct text piece = text_first(sense, letters > 0 ? letters : 1);
		const bool tells =
		    has_stem(piece, lemma, ending_most) || differ_only_in_case(piece, word);
		buffer_add(&clue, tells ? TEXT("___") : piece);
		sense = text_after(sense, piece.length);
	}
	require_buffer(&clue);
	char *copy = require_copy(buffer_text(&clue));
	buffer_free(&clue);
	return copy;
}

static void
look_up_clue(struct connection *connection, struct phrase *phrase)
{
	struct row row;

	buffer_add_string(&connection->out, "DEFINE except=@rude -- ");
	phrase_add_to_request(&connection->out, text_of(phrase->written));
	struct reply reply = connection_send(connection);
	if (text_is(reply.code, "word"))
		return; /* folding will say why */
	require_ok(&reply);
	if (reply_next_row(&reply.data, &row))
		phrase->sense = clue_of_sense(row.line, text_of(phrase->written));
}

/* Fails if clues= gave no clue at all, as the dictionary's are then not what the user wants. */
static void
check_clues_column(const struct phrases *phrases, const struct client *client)
{
	for (size_t i = 0; i < phrases->count; i++)
		if (phrases->each[i].clue != NULL)
			return;
	if (client->list.clues != NULL)
		fail("usage",
		    "the list has no clues in a column %s; correct clues=, or leave it out",
		    quote(text_of(client->list.clues)).text);
}

/* A word with no clue of its own gets the dictionary's. */
static void
require_clues(struct phrases *phrases)
{
	struct buffer lacking = { 0 };

	for (struct phrase *phrase = phrases->each; phrase < phrases->each + phrases->count;
	     phrase++)
		if (phrase->clue == NULL && phrase->sense != NULL)
			phrase->clue = require_copy(text_of(phrase->sense));
		else if (phrase->clue == NULL)
			buffer_printf(&lacking, "%s%s", buffer_length(&lacking) > 0 ? ", " : "",
			    phrase->written);
	if (buffer_length(&lacking) > 0)
		fail("word",
		    "neither the list nor the dictionary has a clue for %s; write \"word: clue\" on a line of a file, or name the column with clues=",
		    quote_long(buffer_text(&lacking)).text);
}

/* ---- Folding them ---- */

/* Returns the phrase as the daemon spells it on a board. It lasts until the next request. */
static struct text
fold(struct connection *connection, struct text phrase)
{
	buffer_add_string(&connection->out, "LOOKUP -- ");
	phrase_add_to_request(&connection->out, phrase);
	const struct reply reply = connection_send(connection);
	if (text_is(reply.code, "word"))
		fail("word",
		    "%s cannot be hidden or found, as it is not all letters; spell it out, or leave it out",
		    quote(phrase).text);
	require_ok(&reply);
	return reply_field(reply.fields, FIELD_WORD);
}

static void
fold_phrases(struct connection *connection, struct phrases *phrases)
{
	for (size_t i = 0; i < phrases->count; i++) {
		free(phrases->each[i].folded);
		phrases->each[i].folded =
		    require_copy(fold(connection, text_of(phrases->each[i].written)));
	}
}

/* Whether the dictionary has the phrase with those very accents, as an English one has café. */
static bool
is_spelt_so(struct connection *connection, const char *folded, struct text written)
{
	const struct reply reply =
	    connection_ask_ok(connection, "LOOKUP show=spelling -- %s", folded);
	struct text spelling;

	for (struct text rest = reply_field(reply.fields, FIELD_SPELLING);
	     text_split(&rest, ',', &spelling);)
		if (differ_only_in_case(spelling, written))
			return true;
	return false;
}

/* English is the default language, and it drops accents. AÑO must not be hidden as another word. */
static void
refuse_lost_accents(struct connection *connection, const struct phrases *phrases)
{
	struct buffer written = { 0 };

	for (size_t i = 0; i < phrases->count; i++) {
		const struct phrase *phrase = &phrases->each[i];
		buffer_truncate(&written, 0);
		phrase_close_up(&written, text_of(phrase->written));
		if (!text_is_ascii(buffer_text(&written)) &&
		    text_is_ascii(text_of(phrase->folded)) &&
		    !is_spelt_so(connection, phrase->folded, buffer_text(&written)))
			fail("word",
			    "%s would be hidden as %s, as English drops accents; add lang= with its language, such as lang=es, or lang=en; and accents=keep to keep every accent",
			    quote(text_of(phrase->written)).text, phrase->folded);
	}
	buffer_free(&written);
}

/* Two words that differ by more than their case, as papa and papá do, must not become one. */
static void
merge_repeat(struct phrase *first, struct phrase *repeat)
{
	struct buffer one = { 0 }, other = { 0 };

	phrase_close_up(&one, text_of(first->written));
	phrase_close_up(&other, text_of(repeat->written));
	if (!differ_only_in_case(buffer_text(&one), buffer_text(&other)))
		fail("word", "%s and %s would both be %s; add accents=keep, or leave one out",
		    quote(text_of(first->written)).text, quote(text_of(repeat->written)).text,
		    first->folded);
	if (first->clue == NULL && repeat->clue != NULL)
		first->clue = require_copy(text_of(repeat->clue));
	phrase_free(repeat);
	buffer_free(&one);
	buffer_free(&other);
}

static void
remove_repeats(struct phrases *phrases)
{
	json_t *indexes = require_memory(json_object());
	size_t kept = 0;

	for (size_t i = 0; i < phrases->count; i++) {
		struct phrase *phrase = &phrases->each[i];
		const json_t *index = json_object_get(indexes, phrase->folded);
		if (index != NULL) {
			merge_repeat(&phrases->each[json_integer_value(index)], phrase);
			continue;
		}
		json_object_set_new(
		    indexes, phrase->folded, require_memory(json_integer((json_int_t)kept)));
		phrases->each[kept++] = *phrase;
	}
	phrases->count = kept;
	json_decref(indexes);
}

size_t
count_cells(struct text folded)
{
	size_t count = 0;

	for (; folded.length > 0; count++)
		text_character(&folded);
	return count;
}

/* ---- The filler ---- */

/* The percentage of the words' letters that are not among these, rounded up. */
static size_t
percent_foreign(const struct phrases *phrases, struct text letters)
{
	size_t all = 0, foreign = 0;

	for (size_t i = 0; i < phrases->count; i++)
		for (struct text rest = text_of(phrases->each[i].folded); rest.length > 0; all++)
			foreign += text_find(letters, text_character(&rest)) == letters.length;
	return foreign > 0 ? (100 * foreign + all - 1) / all : 0;
}

/* A dictionary of Hindi, say, counts its vowel signs apart from their letters. */
static bool
has_marks(struct text letters)
{
	while (letters.length > 0)
		if (rune_combines((uint32_t)text_rune(&letters)))
			return true;
	return false;
}

static void
count_once_more(json_t *counts, struct text cell)
{
	char *key = require_copy(cell);
	const json_int_t so_far = json_integer_value(json_object_get(counts, key));

	json_object_set_new(counts, key, require_memory(json_integer(so_far + 1)));
	free(key);
}

/*
 * Writes the words' own cells with their counts, and for variety the same without their marks. One
 * that is a whole word is left out.
 */
static void
write_own_filler(const struct phrases *phrases, struct buffer *filler)
{
	json_t *counts = require_memory(json_object()), *count;
	const char *cell;

	for (size_t i = 0; i < phrases->count; i++)
		for (struct text rest = text_of(phrases->each[i].folded); rest.length > 0;) {
			const struct text whole = text_character(&rest);
			struct text marks = whole;
			text_rune(&marks);
			count_once_more(counts, whole);
			if (marks.length > 0)
				count_once_more(
				    counts, text_first(whole, whole.length - marks.length));
		}
	for (size_t i = 0; i < phrases->count; i++)
		json_object_del(counts, phrases->each[i].folded);
	buffer_truncate(filler, 0);
	json_object_foreach (counts, cell, count)
		buffer_printf(filler, "%s[%s]%" JSON_INTEGER_FORMAT,
		    buffer_length(filler) > 0 ? "," : "", cell, json_integer_value(count));
	json_decref(counts);
}

/* ---- All of that together ---- */

/* Sets the language and the filler to those of the connection's dictionary. */
static void
ask_dictionary(struct vocabulary *vocabulary, struct connection *connection)
{
	const struct reply reply = connection_ask_ok(connection, "DICT show=letters");
	const struct text letters = reply_field(reply.fields, FIELD_LETTERS);

	snprintf(vocabulary->language, sizeof(vocabulary->language), "%.*s",
	    TEXT_ARGS(reply_field(reply.fields, FIELD_LANG)));
	buffer_truncate(&vocabulary->filler, 0);
	buffer_add(&vocabulary->filler, text_is(letters, "-") ? TEXT("") : letters);
}

/* Goes over to the empty dictionary. The filler stays only if the language does. */
static void
use_language(struct vocabulary *vocabulary, const struct client *client,
    struct connection *connection, struct text language)
{
	buffer_printf(&connection->out, "DICT empty lang=%.*s", TEXT_ARGS(language));
	client_add_options(client, TAKES(ACCENTS), &connection->out);
	const struct reply reply = connection_send(connection);
	require_ok(&reply);
	if (!text_is(language, vocabulary->language))
		ask_dictionary(vocabulary, connection);
}

/*
 * The folding and the filler follow the dictionary. But they follow the phrases themselves if the
 * dictionary lacks their letters, or if lang= names another language.
 */
static void
fold_and_choose_filler(
    struct vocabulary *vocabulary, const struct client *client, struct connection *connection)
{
	const struct text asked = client_option(client, OPTION_LANG);
	const struct text language = asked.length > 0 ? asked : text_of(vocabulary->language);
	const bool has_accents = client_option(client, OPTION_ACCENTS).length > 0;
	struct phrases *phrases = &vocabulary->phrases;

	if (has_accents || !text_is(language, vocabulary->language))
		use_language(vocabulary, client, connection, language);
	fold_phrases(connection, phrases);
	const struct text filler = buffer_text(&vocabulary->filler);
	const size_t foreign = percent_foreign(phrases, filler);
	const bool needs_own_filler = foreign > 0 || has_marks(filler);
	if (asked.length == 0 && foreign > 50 && filler.length > 0) { /* it is another script */
		use_language(vocabulary, client, connection, TEXT("none"));
		fold_phrases(connection, phrases);
	}
	fold_phrases(connection, &vocabulary->message);
	if (asked.length == 0 && !has_accents && strcmp(vocabulary->language, "en") == 0) {
		refuse_lost_accents(connection, phrases);
		refuse_lost_accents(connection, &vocabulary->message);
	}
	remove_repeats(phrases);
	if (needs_own_filler)
		write_own_filler(phrases, &vocabulary->filler);
}

void
vocabulary_prepare(struct vocabulary *vocabulary, const struct client *client,
    struct connection *connection, bool wants_clues)
{
	const struct text asked = client_option(client, OPTION_LANG);
	struct phrases *phrases = &vocabulary->phrases;

	check_clues_column(phrases, client);
	ask_dictionary(vocabulary, connection);
	/* Another language's senses are no clues: a German Gift is no present. */
	const bool has_senses =
	    asked.length < 2 || strncasecmp(asked.at, vocabulary->language, 2) == 0;
	for (size_t i = 0; i < phrases->count && wants_clues && has_senses; i++)
		if (phrases->each[i].clue == NULL)
			look_up_clue(connection, &phrases->each[i]);
	fold_and_choose_filler(vocabulary, client, connection);
	if (wants_clues)
		require_clues(phrases);
	require_buffer(&vocabulary->filler);
}
