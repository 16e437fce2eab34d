/* The command `wordsearch`: hides the user's words and phrases in a grid. */
#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <utf8proc.h>

#include "client/input.h"
#include "client/print/print.h"
#include "client/request.h"
#include "proto/bounds.h"

/* ---- Folding the phrases, and choosing the letters that fill the other cells ---- */

struct dictionary {
	char language[8];
	struct buffer letters; /* as letters= takes them; empty if it has none */
};

/* Asks for the language and the letters of the connection's dictionary. */
static void
ask_dictionary(struct connection *connection, struct dictionary *dictionary)
{
	const struct reply reply = connection_ask_ok(connection, "DICT show=letters");
	const struct text letters = reply_field(reply.fields, FIELD_LETTERS);

	snprintf(dictionary->language, sizeof(dictionary->language), "%.*s",
	    TEXT_ARGS(reply_field(reply.fields, FIELD_LANG)));
	buffer_truncate(&dictionary->letters, 0);
	buffer_add(&dictionary->letters, text_is(letters, "-") ? TEXT("") : letters);
}

static void
use_empty_dictionary(struct connection *connection, struct text language)
{
	connection_ask_ok(connection, "DICT empty lang=%.*s", TEXT_ARGS(language));
}

/* Writes the phrases as the daemon spells them on a board, with commas between. */
static void
fold_phrases(struct connection *connection, const struct phrases *phrases, struct buffer *folded)
{
	buffer_truncate(folded, 0);
	for (size_t i = 0; i < phrases->count; i++) {
		buffer_add_string(&connection->out, "LOOKUP -- ");
		phrase_add_to_request(&connection->out, text_of(phrases->each[i]));
		const struct reply reply = connection_send(connection);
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
	    connection_ask_ok(connection, "LOOKUP show=spelling -- %.*s", TEXT_ARGS(word));
	struct text spelling;

	for (struct text rest = reply_field(reply.fields, FIELD_SPELLING);
	     text_split(&rest, ',', &spelling);)
		if (differ_only_in_case(spelling, written))
			return true;
	return false;
}

/* English is the default language, and it drops accents. AÑO must not be hidden as another word. */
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

/* The percentage of the words' letters that the dictionary lacks, rounded up. */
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

/* Adds the words to the connection's dictionary, so that the daemon counts their letters. */
static void
add_folded(struct connection *connection, struct text folded)
{
	struct text word;

	while (text_split(&folded, ',', &word))
		connection_ask_ok(connection, "ADD -- %.*s", TEXT_ARGS(word));
}

/*
 * Folds the phrases, and appends letters= and avoid= to the options of a request. Both the folding
 * and the letters follow the dictionary; but they follow the phrases themselves if the dictionary
 * lacks their letters, or if lang= names another language.
 *
 * It removes any phrase that folds like an earlier one, and changes the connection's dictionary.
 */
static void
fold_and_choose_filler(struct connection *connection, const struct client *client,
    struct phrases *phrases, struct buffer *folded, struct buffer *options)
{
	const struct text language = client_option(client, OPTION_LANG),
	                  letters = client_option(client, OPTION_LETTERS);
	struct dictionary dictionary = { .language = "" };

	ask_dictionary(connection, &dictionary);
	if (language.length > 0 && !text_is(language, dictionary.language)) {
		use_empty_dictionary(connection, language);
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
		use_empty_dictionary(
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

/* ---- Making the puzzle ---- */

enum {
	STEP_DIVISOR =
	    25,          /* sizes are tried in steps of the likely side divided by this, or of 1 */
	SMALL_STEPS = 6, /* after so many failures, the steps grow */
};

struct maker {
	struct client *client;
	struct connection connection;
	struct phrases phrases;
	struct buffer folded; /* the phrases as the daemon spells them, with commas between */
	struct buffer request, store;
	struct reply reply; /* the last that had a puzzle */
};

/* One argument is a file if it has a dot or a slash, as no word has. */
static void
read_phrases(struct phrases *phrases, const struct client *client)
{
	const char *only = client->count == 1 ? client->arguments[0] : "", *path = client->file;

	if (path != NULL && client->count > 0)
		fail("usage", "there are -f and words too; give one");
	if (strcmp(only, "-") == 0 || strpbrk(only, "/.") != NULL)
		path = only;
	else
		input_refuse_file_name(only, "a word", "a comma after it for the word");
	if (path == NULL && client->count == 0 && !isatty(STDIN_FILENO))
		path = "-";
	if (path != NULL)
		phrases_add_file(phrases, path, LIST_PHRASES, client->list);
	for (size_t i = 0; path == NULL && i < client->count; i++)
		phrases_add_list(phrases, text_of(client->arguments[i]));
	if (phrases->count == 0)
		fail("usage",
		    "there are no words to hide; give a file of them, or some as arguments");
	if (phrases->count > PLANTED_MAX)
		fail("limit", "there are %zu words; a word search can have %d", phrases->count,
		    PLANTED_MAX);
}

/*
 * Asks for a puzzle with that side; or for 0, with the size that the user gave. Returns false if
 * the words do not fit, and a larger board may be tried.
 */
static bool
try_size(struct maker *maker, size_t side)
{
	struct connection *connection = &maker->connection;

	buffer_add(&connection->out, buffer_text(&maker->request));
	if (side > 0)
		buffer_printf(&connection->out, " size=%zux%zu", side, side);
	const struct reply reply = connection_send(connection);
	if (side > 0 && side < BOARD_SIDE_MAX && text_is(reply.code, "unsatisfied"))
		return false;
	maker->reply = require_kept(reply, &maker->store);
	return true;
}

/* A side that most lists just fit: as long as any word, with a quarter more cells than letters. */
static size_t
likely_side(struct text folded)
{
	size_t letters = 0, side = 1;

	for (struct text word; text_split(&folded, ',', &word);)
		for (size_t length = 1; word.length > 0; length++, letters++) {
			text_rune(&word);
			side = MAX(side, length);
		}
	while (side < BOARD_SIDE_MAX && side * side * 4 < letters * 5)
		side++;
	return side;
}

/* Tries the likely side, and then smaller ones until one fails, or larger ones until one fits. */
static void
find_smallest(struct maker *maker)
{
	size_t side = likely_side(buffer_text(&maker->folded)), step = MAX(side / STEP_DIVISOR, 1);

	if (try_size(maker, side)) {
		while (side > step && try_size(maker, side - step))
			side -= step;
		return;
	}
	for (size_t failures = 1;; failures++) {
		side = MIN(side + step, BOARD_SIDE_MAX);
		if (try_size(maker, side))
			return;
		if (failures >= SMALL_STEPS)
			step *= 4;
	}
}

static void
begin_request(struct maker *maker)
{
	const struct client *client = maker->client;
	struct buffer *out = &maker->request;

	buffer_add_string(out, "ROLL once=yes paths=yes");
	fold_and_choose_filler(&maker->connection, client, &maker->phrases, &maker->folded, out);
	buffer_printf(out, " with=%.*s", TEXT_ARGS(buffer_text(&maker->folded)));
	client_add_options(client, TAKES(SIZE) | TAKES(SHAPE) | TAKES(TRIES) | TAKES(TIME), out);
	if (client->seed_key != NULL)
		buffer_printf(out, " seed=%s", client->seed_key);
	else
		buffer_printf(out, " seed=%08" PRIx32, arc4random());
}

/* A puzzle and its key are made by two commands, and they match only if the seed is the same. */
static void
advise_on_seed(const struct client *client, struct text seed)
{
	if (client->seed_key != NULL || !isatty(STDERR_FILENO))
		return;
	if (!(client->flags & FLAG(KEY)))
		complain("for this puzzle's key, add: --key seed=%.*s", TEXT_ARGS(seed));
	else
		complain(
		    "this is a new puzzle, of seed=%.*s; for an earlier one's key, give its seed=",
		    TEXT_ARGS(seed));
}

static struct text
path_of_word(const struct reply *reply, struct text word)
{
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);)
		if (text_equal(row.head, word) && reply_field(row.fields, FIELD_PATH).length > 0)
			return reply_field(row.fields, FIELD_PATH);
	fail("connection", "the daemon did not say where %s lies", quote(word).text);
}

static void
print_puzzle(const struct maker *maker)
{
	const struct client *client = maker->client;
	const struct reply *reply = &maker->reply;
	struct hidden_word *words = require_memory(calloc(maker->phrases.count, sizeof(*words)));
	const struct word_search puzzle = { reply_field(reply->fields, FIELD_BOARD), words,
		maker->phrases.count, client->title, reply_field(reply->fields, FIELD_SEED),
		(client->flags & FLAG(KEY)) != 0 };
	struct text list = buffer_text(&maker->folded), word;

	for (size_t i = 0; text_split(&list, ',', &word); i++) {
		words[i].written = text_of(maker->phrases.each[i]);
		words[i].path = path_of_word(reply, word);
	}
	if (client->flags & FLAG(SVG))
		word_search_print_svg(&puzzle);
	else
		word_search_print(&puzzle);
	advise_on_seed(client, puzzle.seed);
	free(words);
}

void
run_wordsearch(struct client *client)
{
	struct maker maker = { .client = client };

	if (client->daemon.preset != NULL)
		fail("usage", "wordsearch takes no -r; for other rules, use roll with=");
	client->daemon.preset = "wordsearch";
	read_phrases(&maker.phrases, client);
	connection_open(&maker.connection, &client->daemon);
	begin_request(&maker);
	if (client_option(client, OPTION_SIZE).length > 0 ||
	    client_option(client, OPTION_SHAPE).length > 0)
		try_size(&maker, 0);
	else
		find_smallest(&maker);
	if (client->json)
		json_print_reply(VERB_ROLL, &maker.reply);
	else
		print_puzzle(&maker);
	connection_close(&maker.connection);
	phrases_free(&maker.phrases);
	buffer_free(&maker.folded);
	buffer_free(&maker.request);
	buffer_free(&maker.store);
}
