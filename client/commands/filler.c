#include "client/commands/filler.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "client/commands/avoid.h"
#include "client/output/fail.h"

struct dictionary {
	char language[8];
	struct buffer letters; /* as letters= takes them; empty if it has none */
};

static void
ask_dictionary(struct connection *connection, struct dictionary *dictionary)
{
	const struct reply reply = connection_ask(connection, "DICT show=letters");

	require_ok(&reply);
	const struct text letters = reply_field(reply.fields, FIELD_LETTERS);
	snprintf(dictionary->language, sizeof(dictionary->language), "%.*s",
	    TEXT_ARGS(reply_field(reply.fields, FIELD_LANG)));
	buffer_truncate(&dictionary->letters, 0);
	buffer_add(&dictionary->letters, text_is(letters, "-") ? TEXT("") : letters);
}

static void
choose_empty(struct connection *connection, struct text language)
{
	const struct reply reply =
	    connection_ask(connection, "DICT empty lang=%.*s", TEXT_ARGS(language));

	require_ok(&reply);
}

static void
fold_phrases(struct connection *connection, const struct phrases *phrases, struct buffer *folded)
{
	buffer_truncate(folded, 0);
	for (size_t i = 0; i < phrases->count; i++) {
		buffer_add_string(&connection->out, "LOOKUP -- ");
		phrase_add_to_request(&connection->out, text_of(phrases->each[i]));
		const struct reply reply = connection_ask(connection, "%s", "");
		if (text_is(reply.code, "word"))
			fail("word",
			    "%s cannot be hidden, as it is not all letters; spell it out, or leave it out",
			    quote(text_of(phrases->each[i])).text);
		require_ok(&reply);
		buffer_printf(folded, "%s%.*s", i > 0 ? "," : "",
		    TEXT_ARGS(reply_field(reply.fields, FIELD_WORD)));
	}
}

static char *
fold_case(struct text text)
{
	uint8_t *folded = NULL;

	utf8proc_map((const uint8_t *)text.at, (utf8proc_ssize_t)text.length, &folded,
	    UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
	return require_memory(folded);
}

static bool
differ_only_in_case(struct text a, struct text b)
{
	char *first = fold_case(a), *second = fold_case(b);
	const bool same = strcmp(first, second) == 0;

	free(first);
	free(second);
	return same;
}

/* Whether the dictionary has the phrase with those very accents, as an English one has café. */
static bool
is_spelt_so(struct connection *connection, struct text word, struct text written)
{
	const struct reply reply =
	    connection_ask(connection, "LOOKUP show=spelling -- %.*s", TEXT_ARGS(word));
	struct text spelling;

	require_ok(&reply);
	for (struct text rest = reply_field(reply.fields, FIELD_SPELLING);
	     text_split(&rest, ',', &spelling);)
		if (differ_only_in_case(spelling, written))
			return true;
	return false;
}

/* English is the language if none was chosen, and then AÑO would be hidden as another word. */
static void
refuse_lost_accents(
    struct connection *connection, const struct phrases *phrases, struct text folded)
{
	struct buffer written = { 0 };
	struct text word;

	for (size_t i = 0; text_split(&folded, ',', &word); i++) {
		buffer_truncate(&written, 0);
		phrase_close_up(&written, text_of(phrases->each[i]));
		if (!text_is_ascii(buffer_text(&written)) && text_is_ascii(word) &&
		    !is_spelt_so(connection, word, buffer_text(&written)))
			fail("word",
			    "%s would be hidden as %.*s, as English drops accents; add lang= with its language, such as lang=es, or lang=en",
			    quote(text_of(phrases->each[i])).text, TEXT_ARGS(word));
	}
	buffer_free(&written);
}

static bool
list_has(struct text list, struct text wanted)
{
	struct text item;

	while (text_split(&list, ',', &item))
		if (text_equal(item, wanted))
			return true;
	return false;
}

static void
remove_repeats(struct phrases *phrases, struct buffer *folded)
{
	struct buffer kept = { 0 };
	struct text word;
	size_t count = 0;

	for (struct text rest = buffer_text(folded); text_split(&rest, ',', &word);)
		if (list_has(buffer_text(&kept), word))
			phrases_remove(phrases, count);
		else
			buffer_printf(&kept, "%s%.*s", count++ > 0 ? "," : "", TEXT_ARGS(word));
	buffer_free(folded);
	*folded = kept;
}

/* In a hundred of the words' letters, how many the dictionary lacks; but 1 if it is any at all. */
static size_t
percent_foreign(struct text folded, struct text letters)
{
	size_t all = 0, foreign = 0;

	while (folded.length > 0) {
		const struct text start = folded;
		if (text_rune(&folded) == ',')
			continue;
		all++;
		foreign += memmem(letters.at, letters.length, start.at,
		               start.length - folded.length) == NULL;
	}
	return foreign > 0 ? (100 * foreign + all - 1) / all : 0;
}

/* The daemon then counts their letters. */
static void
add_folded(struct connection *connection, struct text folded)
{
	struct text word;

	while (text_split(&folded, ',', &word)) {
		const struct reply reply =
		    connection_ask(connection, "ADD -- %.*s", TEXT_ARGS(word));
		require_ok(&reply);
	}
}

void
filler_prepare(struct connection *connection, const struct client *client, struct phrases *phrases,
    struct buffer *folded, struct buffer *options)
{
	const struct text language = client_option(client, OPTION_LANG),
	                  letters = client_option(client, OPTION_LETTERS);
	struct dictionary dictionary = { .language = "" };

	ask_dictionary(connection, &dictionary);
	if (language.length > 0 && !text_is(language, dictionary.language)) {
		choose_empty(connection, language);
		ask_dictionary(connection, &dictionary);
	}
	fold_phrases(connection, phrases, folded);
	const size_t foreign =
	    percent_foreign(buffer_text(folded), buffer_text(&dictionary.letters));
	const bool is_other_script =
	    language.length == 0 && foreign > 50 && buffer_length(&dictionary.letters) > 0;
	if (language.length == 0 && !is_other_script && strcmp(dictionary.language, "en") == 0)
		refuse_lost_accents(connection, phrases, buffer_text(folded));
	if (foreign > 0) {
		choose_empty(
		    connection, is_other_script ? TEXT("none") : text_of(dictionary.language));
		fold_phrases(connection, phrases, folded);
		add_folded(connection, buffer_text(folded));
		ask_dictionary(connection, &dictionary);
	}
	remove_repeats(phrases, folded);
	buffer_printf(options, " letters=%.*s",
	    TEXT_ARGS(letters.length > 0 ? letters : buffer_text(&dictionary.letters)));
	avoid_prepare(connection, client, "@rude", options);
	buffer_free(&dictionary.letters);
}
