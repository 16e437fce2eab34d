#include "dict/wordnet.h"

#include <sys/param.h>

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "dict/labels.h"
#include "proto/error.h"
#include "proto/files/file.h"

/* ---- Inflections ---- */

/* A word with that ending may be a form of a lemma with the other ending. */
static const struct rule {
	enum part_of_speech part;
	const char *ending, *lemma_ending;
} rules[] = {
	{ NOUN, "S", "" },
	{ NOUN, "SES", "S" },
	{ NOUN, "XES", "X" },
	{ NOUN, "ZES", "Z" },
	{ NOUN, "CHES", "CH" },
	{ NOUN, "SHES", "SH" },
	{ NOUN, "MEN", "MAN" },
	{ NOUN, "IES", "Y" },
	{ VERB, "S", "" },
	{ VERB, "SES", "S" },
	{ VERB, "XES", "X" },
	{ VERB, "ZES", "Z" },
	{ VERB, "HES", "H" },
	{ VERB, "OES", "O" },
	{ VERB, "IES", "Y" },
	{ VERB, "IED", "Y" },
	{ VERB, "ED", "E" },
	{ VERB, "ED", "" },
	{ VERB, "ING", "E" },
	{ VERB, "ING", "" },
	{ ADJECTIVE, "ER", "E" },
	{ ADJECTIVE, "EST", "E" },
	{ ADJECTIVE, "ER", "" },
	{ ADJECTIVE, "EST", "" },
	{ ADJECTIVE, "IER", "Y" },
	{ ADJECTIVE, "IEST", "Y" },
};

/* BOSS is no plural of BOS, nor BING a form of BE. */
static bool
is_plausible(const struct rule *rule, struct text stem)
{
	if (strcmp(rule->ending, "S") == 0)
		return stem.length > 1 && stem.at[stem.length - 1] != 'S';
	return stem.length >= (strcmp(rule->ending, "ING") == 0 ? 2 : 1);
}

bool
inflection_next_lemma(struct text word, struct lemma_guess *guess)
{
	while (guess->next_rule < COUNT_OF(rules) && word.length < sizeof(guess->bytes)) {
		const struct rule *rule = &rules[guess->next_rule++];
		const struct text own = text_of(rule->lemma_ending);
		struct text stem = word;
		if (!text_drop_end(&stem, rule->ending))
			continue;
		if (!is_plausible(rule, stem))
			continue;
		memcpy(guess->bytes, stem.at, stem.length);
		memcpy(guess->bytes + stem.length, own.at, own.length);
		guess->part = rule->part;
		guess->text = (struct text){ guess->bytes, stem.length + own.length };
		guess->ending = text_of(rule->ending);
		return true;
	}
	return false;
}

/* ---- WordNet's files ---- */

enum {
	FILE_MIB_MAX = 128,
	LEMMA_BYTES_MAX = 80,
	READINGS_MAX = 16,
	OFFSET_DIGITS = 8,
	FORMS_OF_PER_LEMMA = 4, /* so one form is taken to have a quarter of its lemma's uses */
	SENSE_EFFORT = 300,
};

static const struct {
	const char *file, *name;
	const char *key_types; /* its digits in a sense key */
} parts[PARTS_OF_SPEECH] = {
	{ "noun", "noun", "1" },
	{ "verb", "verb", "2" },
	{ "adj", "adjective", "35" },
	{ "adv", "adverb", "4" },
};

/* A file whose lines are found by their first word. */
struct table {
	struct buffer bytes;
	struct buffer lines; /* a struct text for each, sorted */
};

struct wordnet {
	pthread_mutex_t lock;
	atomic_bool is_read;
	struct table index[PARTS_OF_SPEECH];     /* a lemma, and the offsets of its senses */
	struct table irregular[PARTS_OF_SPEECH]; /* a form and its lemmas: "ran run" */
	struct buffer data[PARTS_OF_SPEECH];     /* a sense on each line, at its offset */
	struct table uses;                       /* how often each sense came in a corpus */
	char folder[];
};

/* The first word of a line, by which it is found. */
static struct text
key_of(struct text line)
{
	size_t length = 0;

	while (length < line.length && line.at[length] != ' ' && line.at[length] != '%')
		length++;
	return text_first(line, length);
}

static int
compare_keys(const void *a, const void *b)
{
	return text_compare(key_of(*(const struct text *)a), key_of(*(const struct text *)b));
}

static bool
read_file(const struct wordnet *wordnet, const char *stem, const char *extension,
    struct buffer *bytes, struct error *error)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s.%s", wordnet->folder, stem, extension);
	buffer_free(bytes);
	if (file_read(path, (struct file_limits){ FILE_MIB_MAX, true }, bytes, NULL, error))
		return true;
	error_prefix(error, "%s", quote_name(path).text);
	error->code = ERROR_DICT;
	return false;
}

static bool
read_table(const struct wordnet *wordnet, const char *stem, const char *extension,
    struct table *table, struct error *error)
{
	struct text line, last = TEXT("");
	bool is_sorted = true;

	if (!read_file(wordnet, stem, extension, &table->bytes, error))
		return false;
	buffer_free(&table->lines);
	for (struct text rest = buffer_text(&table->bytes); text_line(&rest, &line); last = line) {
		buffer_add(&table->lines, (struct text){ (const char *)&line, sizeof(line) });
		is_sorted &= compare_keys(&last, &line) <= 0;
	}
	if (table->lines.failed)
		return FAIL_NO_MEMORY(error);
	if (!is_sorted)
		qsort(table->lines.bytes, table->lines.end / sizeof(line), sizeof(line),
		    compare_keys);
	return true;
}

/* Reads every file. cntlist.rev is optional, as some copies of WordNet lack it. */
static bool
read_all(struct wordnet *wordnet, struct error *error)
{
	char uses[PATH_MAX];

	for (size_t i = 0; i < PARTS_OF_SPEECH; i++) {
		if (!read_table(wordnet, "index", parts[i].file, &wordnet->index[i], error))
			return false;
		if (!read_table(wordnet, parts[i].file, "exc", &wordnet->irregular[i], error))
			return false;
		if (!read_file(wordnet, "data", parts[i].file, &wordnet->data[i], error))
			return false;
	}
	snprintf(uses, sizeof(uses), "%s/cntlist.rev", wordnet->folder);
	if (access(uses, F_OK) != 0)
		return true;
	return read_table(wordnet, "cntlist", "rev", &wordnet->uses, error);
}

bool
wordnet_read(struct wordnet *wordnet, struct error *error)
{
	pthread_mutex_lock(&wordnet->lock);
	if (!wordnet->is_read)
		wordnet->is_read = read_all(wordnet, error);
	const bool is_read = wordnet->is_read;
	pthread_mutex_unlock(&wordnet->lock);
	return is_read;
}

struct wordnet *
wordnet_new(const char *folder)
{
	const size_t size = strlen(folder) + 1;
	struct wordnet *wordnet = calloc(1, sizeof(*wordnet) + size);

	if (wordnet == NULL)
		return NULL;
	pthread_mutex_init(&wordnet->lock, NULL);
	memcpy(wordnet->folder, folder, size);
	return wordnet;
}

static void
table_free(struct table *table)
{
	buffer_free(&table->bytes);
	buffer_free(&table->lines);
}

void
wordnet_free(struct wordnet *wordnet)
{
	if (wordnet == NULL)
		return;
	for (size_t i = 0; i < PARTS_OF_SPEECH; i++) {
		table_free(&wordnet->index[i]);
		table_free(&wordnet->irregular[i]);
		buffer_free(&wordnet->data[i]);
	}
	table_free(&wordnet->uses);
	pthread_mutex_destroy(&wordnet->lock);
	free(wordnet);
}

/* The lines of a table that have one key. */
struct rows {
	const struct text *each; /* NULL if there are none */
	size_t count;
};

static struct rows
table_find(const struct table *table, struct text key)
{
	const struct text *lines = (const void *)table->lines.bytes;
	const size_t count = table->lines.end / sizeof(*lines);
	size_t low = 0, high = count;

	while (low < high) {
		const size_t middle = (low + high) / 2;
		if (text_compare(key_of(lines[middle]), key) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	while (high < count && text_equal(key_of(lines[high]), key))
		high++;
	return (struct rows){ high > low ? lines + low : NULL, high - low };
}

/* ---- Which lemmas a word is a form of ---- */

/* One way to read a word: SAW is the noun "saw", or a form of the verb "see". */
struct reading {
	enum part_of_speech part;
	struct text entry; /* the lemma's line of the index */
	uint64_t weight;   /* how likely it is that a player means this one */
};

struct readings {
	struct reading each[READINGS_MAX]; /* the greatest weight first */
	size_t count;
};

/* Writes the text in small letters, into a buffer of LEMMA_BYTES_MAX. A longer one gives "". */
static struct text
small_letters(struct text text, char *bytes)
{
	text.length = text.length <= LEMMA_BYTES_MAX ? text.length : 0;
	for (size_t i = 0; i < text.length; i++)
		bytes[i] = (char)(text.at[i] | (ascii_is_letter(text_byte(text, i)) ? 0x20 : 0));
	return (struct text){ bytes, text.length };
}

/* Takes the next `count` fields of a line. It fails if there are fewer. */
static bool
take_fields(struct text *rest, struct text *fields, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (!text_token(rest, &fields[i]))
			return false;
	return true;
}

/*
 * How often the lemma's commonest sense is used. A line is "tell%2:32:04:: 1 196": a key whose
 * first digit is the part of speech, the number of the sense, and the count.
 */
static uint64_t
uses_of(const struct wordnet *wordnet, struct text lemma, enum part_of_speech part)
{
	enum { KEY, SENSE, COUNT, FIELDS };
	const struct rows rows = table_find(&wordnet->uses, lemma);
	struct text fields[FIELDS];
	uint64_t most = 0, count;

	for (size_t i = 0; i < rows.count; i++) {
		struct text rest = text_after(rows.each[i], lemma.length);
		if (!take_fields(&rest, fields, FIELDS))
			continue;
		if (fields[KEY].length < 2 ||
		    !text_has(text_of(parts[part].key_types), fields[KEY].at[1]))
			continue;
		if (text_number(fields[COUNT], 0, UINT32_MAX, &count))
			most = MAX(most, count);
	}
	return most;
}

/*
 * Adds a reading, if WordNet has the lemma and the reading is new. Each use of the lemma adds
 * `share` to its weight. Readings of equal weight keep their order.
 */
static void
add_reading(const struct wordnet *wordnet, struct readings *readings, struct text lemma,
    enum part_of_speech part, uint64_t share)
{
	const struct rows rows = table_find(&wordnet->index[part], lemma);

	if (lemma.length == 0 || rows.each == NULL || readings->count == READINGS_MAX)
		return;
	const struct text entry = rows.each[0];
	for (size_t i = 0; i < readings->count; i++)
		if (readings->each[i].entry.at == entry.at)
			return;
	const uint64_t weight = share * uses_of(wordnet, lemma, part);
	size_t at = readings->count++;
	for (; at > 0 && readings->each[at - 1].weight < weight; at--)
		readings->each[at] = readings->each[at - 1];
	readings->each[at] = (struct reading){ part, entry, weight };
}

/* Whether the lemma doubles its last letter before the ending: HOPING is not from HOP. */
static bool
doubles_last_letter(
    const struct wordnet *wordnet, struct text lemma, const struct lemma_guess *guess)
{
	char form[LEMMA_BYTES_MAX + 8], ending[LEMMA_BYTES_MAX];

	snprintf(form, sizeof(form), "%.*s%c%.*s", TEXT_ARGS(lemma), lemma.at[lemma.length - 1],
	    TEXT_ARGS(small_letters(guess->ending, ending)));
	return table_find(&wordnet->irregular[guess->part], text_of(form)).count > 0;
}

/*
 * Whether the verb has an irregular form. If so, a word in -ED is more likely from another verb:
 * SINGED is from SINGE, not SING.
 */
static bool
has_irregular_past(const struct wordnet *wordnet, struct text lemma)
{
	char line_end[LEMMA_BYTES_MAX + 8];
	const struct text all = buffer_text(&wordnet->irregular[VERB].bytes);

	snprintf(line_end, sizeof(line_end), " %.*s\n", TEXT_ARGS(lemma));
	return text_find(all, text_of(line_end)) < all.length;
}

/* Adds the lemmas of which the word is a regular inflection. `small` is it in small letters. */
static void
add_regular(
    const struct wordnet *wordnet, struct readings *readings, struct text word, struct text small)
{
	struct lemma_guess guess = { .next_rule = 0 };
	char bytes[LEMMA_BYTES_MAX];

	while (inflection_next_lemma(word, &guess)) {
		const struct text lemma = small_letters(guess.text, bytes);
		/* A noun of two letters is mostly a symbol, and HIS is no plural of HI. */
		if (lemma.length < (guess.part == NOUN ? 3 : 2) ||
		    table_find(&wordnet->index[guess.part], lemma).count == 0 ||
		    table_find(&wordnet->irregular[guess.part], small).count > 0 ||
		    doubles_last_letter(wordnet, lemma, &guess))
			continue;
		const bool is_unlikely =
		    text_is(guess.ending, "ed") && has_irregular_past(wordnet, lemma);
		add_reading(wordnet, readings, lemma, guess.part, is_unlikely ? 0 : 1);
	}
}

static bool
has_label(struct text word, enum label label)
{
	struct word letters;

	word_from_utf8(&letters, word);
	return label_has(label, (struct folding){ .language = language_default() }, &letters);
}

/* Reads the word as a lemma itself, as an irregular form, and as a regular form. */
static void
find_readings(const struct wordnet *wordnet, struct readings *readings, struct text word)
{
	char bytes[LEMMA_BYTES_MAX];
	const struct text small = small_letters(word, bytes);
	struct text lemma;

	if (small.length == 0)
		return;
	for (enum part_of_speech part = has_label(word, LABEL_NO_NOUN) ? VERB : NOUN;
	     part <= ADVERB; part++)
		add_reading(wordnet, readings, small, part, FORMS_OF_PER_LEMMA);
	for (enum part_of_speech part = NOUN; part <= ADVERB; part++) {
		const struct rows rows = table_find(&wordnet->irregular[part], small);
		for (size_t i = 0; i < rows.count; i++)
			for (struct text rest = text_after(rows.each[i], small.length);
			     text_token(&rest, &lemma);)
				add_reading(wordnet, readings, lemma, part, 1);
	}
	add_regular(wordnet, readings, word, small);
}

/* ---- Senses ---- */

/* A line of a data file: "02121620 05 n 02 cat 0 true_cat 0 003 @ ... | feline mammal". */
struct sense {
	struct text subject; /* 05 is animals */
	struct text rest;    /* from the first synonym on, up to the gloss */
	struct text gloss;
};

/* Finds the sense at an offset in a data file. It fails if the offset or the line is malformed. */
static bool
find_sense(struct text data, struct text offset, struct sense *sense)
{
	struct text line, fields[3]; /* the subject, the type, and the count of synonyms */
	uint64_t at;

	if (offset.length != OFFSET_DIGITS || !text_number(offset, 0, data.length, &at))
		return false;
	data = text_after(data, (size_t)at);
	if (!text_line(&data, &line))
		return false;
	if (!text_skip(&line, offset))
		return false;
	if (!text_split(&line, '|', &sense->rest) || line.at == NULL)
		return false;
	if (!take_fields(&sense->rest, fields, COUNT_OF(fields)))
		return false;
	sense->subject = fields[0];
	sense->gloss = line;
	return true;
}

/* Whether the sense has the lemma in small letters, and so not as "Same", "DOE" or "WHO". */
static bool
has_in_small_letters(const struct sense *sense, struct text lemma)
{
	struct text synonym;

	for (struct text rest = sense->rest; text_token(&rest, &synonym);)
		if (text_equal(text_first(synonym, text_span_until(synonym, TEXT("("))), lemma))
			return true;
	return false;
}

/* Whether it is a unit of measure or time, and the lemma is short for it, as "sec" is. */
static bool
is_abbreviation(const struct sense *sense, struct text lemma)
{
	struct text rest = sense->rest, full;

	if (!text_is(sense->subject, "23") && !text_is(sense->subject, "28"))
		return false;
	if (!text_token(&rest, &full))
		return false;
	return lemma.length <= 3 && full.length > lemma.length && full.at[0] == lemma.at[0];
}

/* Whether one of its ";u" pointers leads to a kind of usage that gives offence. */
static bool
is_labelled_coarse(const struct wordnet *wordnet, const struct sense *sense)
{
	static const char *const kinds[] = { "obscenity", "ethnic_slur", "disparagement" };
	struct text rest = sense->rest, token, offset, kind;
	struct sense usage;

	while (text_token(&rest, &token)) {
		if (!text_equal(token, TEXT(";u")))
			continue;
		if (!text_token(&rest, &offset))
			break;
		if (!find_sense(buffer_text(&wordnet->data[NOUN]), offset, &usage))
			continue;
		if (text_token(&usage.rest, &kind) &&
		    text_choice(kind, kinds, COUNT_OF(kinds)) >= 0)
			return true;
	}
	return false;
}

/*
 * Cuts the examples off a gloss. An example is in quotes, after a semicolon or the like. Other
 * quotes belong to the gloss.
 */
static struct text
without_examples(struct text gloss)
{
	bool in_quotes = false;

	for (size_t i = 0; i < gloss.length; i++) {
		if (gloss.at[i] != '"')
			continue;
		const struct text before = text_trim(text_first(gloss, i));
		in_quotes = !in_quotes;
		if (in_quotes && before.length > 0 &&
		    text_has(TEXT(";:,.)"), before.at[before.length - 1]))
			gloss = before;
	}
	text_drop_end(&gloss, "e.g.");
	while (gloss.length > 0 && text_has(TEXT(";:,( "), gloss.at[gloss.length - 1]))
		gloss.length--;
	return text_trim(gloss);
}

/* WordNet labels few of its senses, so a gloss about sex or an insult counts too. */
static bool
is_coarse(const struct wordnet *wordnet, const struct sense *sense)
{
	static const char *const signs[] = { "sexual intercourse", "sexual desire",
		"sexual interest", "sexual pleasure", "sexual impropriety", "sexual relation",
		"sexual act", "sexually attr", "sexually arous", "have sex", "erotic", "penis",
		"genital organ", "genitals", "genitalia", "vagina", "prostitut", "masturbat",
		"obscene term", "vulgar term", "vulgar slang", "offensive term", "offensive name",
		"sometimes offensive", "disparaging term", "derogatory term", "ethnic slur" };
	const struct text gloss = without_examples(sense->gloss);

	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (text_find(gloss, text_of(signs[i])) < gloss.length)
			return true;
	return is_labelled_coarse(wordnet, sense);
}

/* Writes a line such as "cat (noun): feline mammal", unless it would not be safe to send. */
static void
write_sense(struct buffer *out, const struct reading *reading, struct text gloss)
{
	const struct text lemma = key_of(reading->entry);

	if (gloss.length == 0 || text_has(gloss, '\t') ||
	    quote_first_unsafe(gloss) < gloss.length || !quote_is_visible(lemma))
		return;
	for (size_t i = 0; i < lemma.length; i++)
		buffer_add_byte(out, (char)(lemma.at[i] == '_' ? ' ' : lemma.at[i]));
	buffer_printf(out, " (%s): %.*s\n", parts[reading->part].name, TEXT_ARGS(gloss));
}

/*
 * Writes the sense in which a noun is an animal, and returns its gloss; or NULL. It is the first
 * that is named by the lemma, as the dolphin is, and the dolphinfish is not; or else the first of
 * all.
 */
static const char *
write_animal(struct buffer *out, const struct wordnet *wordnet, const struct reading *reading)
{
	const struct text lemma = key_of(reading->entry);
	struct sense sense, best = { .gloss = { NULL, 0 } };
	struct text offset, name;

	for (struct text rest = reading->entry;
	     reading->part == NOUN && text_token(&rest, &offset);) {
		if (!find_sense(buffer_text(&wordnet->data[NOUN]), offset, &sense) ||
		    !text_is(sense.subject, "05"))
			continue;
		const bool is_named = text_token(&sense.rest, &name) && text_equal(name, lemma);
		best = is_named || best.gloss.at == NULL ? sense : best;
		if (is_named)
			break;
	}
	if (best.gloss.at != NULL)
		write_sense(out, reading, without_examples(best.gloss));
	return best.gloss.at;
}

/* Writes either the coarse senses of a reading, or all the others, but for one that is `written`.
 */
static bool
write_senses(struct buffer *out, const struct wordnet *wordnet, const struct reading *reading,
    bool coarse, const char *written, struct work *work)
{
	const struct text lemma = key_of(reading->entry);
	struct sense sense;
	struct text offset;

	for (struct text rest = reading->entry; text_token(&rest, &offset);) {
		if (!work_spend(work, SENSE_EFFORT))
			return false;
		if (!find_sense(buffer_text(&wordnet->data[reading->part]), offset, &sense))
			continue;
		if (has_in_small_letters(&sense, lemma) && !is_abbreviation(&sense, lemma) &&
		    is_coarse(wordnet, &sense) == coarse && sense.gloss.at != written)
			write_sense(out, reading, without_examples(sense.gloss));
	}
	return true;
}

bool
wordnet_define(struct wordnet *wordnet, struct text word, bool with_coarse, struct buffer *out,
    struct work *work)
{
	struct readings readings = { .count = 0 };

	if (!wordnet->is_read) {
		if (!work_require_worker(work))
			return false;
		if (!wordnet_read(wordnet, &work->error))
			return false;
	}
	find_readings(wordnet, &readings, word);
	const char *animal = NULL;
	const size_t animal_readings =
	    readings.count > 0 && has_label(word, LABEL_ANIMAL) ? readings.count : 0;
	for (size_t i = 0; i < animal_readings && animal == NULL; i++)
		animal = write_animal(out, wordnet, &readings.each[i]);
	for (size_t i = 0; i < readings.count; i++)
		if (!write_senses(out, wordnet, &readings.each[i], false, animal, work))
			return false;
	/* The coarse senses come last. */
	for (size_t i = 0; i < readings.count && with_coarse; i++)
		if (!write_senses(out, wordnet, &readings.each[i], true, animal, work))
			return false;
	if (out->failed)
		return FAIL_NO_MEMORY(&work->error);
	return true;
}
