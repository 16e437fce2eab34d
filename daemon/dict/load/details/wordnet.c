#include "dict/load/details/wordnet.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/bitmap.h"

enum part { NOUN, VERB, ADJECTIVE, ADVERB };
enum { LEMMA_BYTES_MAX = 80 };

static const struct {
	const char *file, *name;
} part_names[WORDNET_PARTS] = { { "noun", "noun" }, { "verb", "verb" }, { "adj", "adjective" },
	{ "adv", "adverb" } };

/* The regular inflections: a lemma with that ending loses so many letters, and gains others. */
static const struct inflection {
	enum part part;
	const char *ending;
	size_t lost;
	const char *gained;
} inflections[] = { { NOUN, "", 0, "s" }, { NOUN, "s", 0, "es" }, { NOUN, "x", 0, "es" },
	{ NOUN, "z", 0, "es" }, { NOUN, "ch", 0, "es" }, { NOUN, "sh", 0, "es" },
	{ NOUN, "man", 2, "en" }, { NOUN, "y", 1, "ies" }, { VERB, "", 0, "s" },
	{ VERB, "s", 0, "es" }, { VERB, "x", 0, "es" }, { VERB, "z", 0, "es" },
	{ VERB, "h", 0, "es" }, { VERB, "o", 0, "es" }, { VERB, "y", 1, "ies" },
	{ VERB, "y", 1, "ied" }, { VERB, "", 0, "ed" }, { VERB, "e", 0, "d" },
	{ VERB, "", 0, "ing" }, { VERB, "e", 1, "ing" }, { ADJECTIVE, "", 0, "er" },
	{ ADJECTIVE, "", 0, "est" }, { ADJECTIVE, "e", 0, "r" }, { ADJECTIVE, "e", 0, "st" },
	{ ADJECTIVE, "y", 1, "ier" }, { ADJECTIVE, "y", 1, "iest" } };

struct lemma {
	struct text text;
	struct text entry; /* the rest of its line in the index */
	size_t senses;     /* their offset, once they are written; until then, NO_TEXT */
};

struct reader {
	struct texts_builder *texts;
	const struct dict *dict;
	enum part part;
	const struct wordnet_part *files;
	struct lemma *lemmas; /* sorted */
	size_t count;
	struct bitmap irregular; /* the words that are among its exceptions */
};

static bool
read_lemmas(struct reader *reader)
{
	struct buffer lemmas = { 0 };
	struct lemma lemma = { .senses = NO_TEXT };

	/* The lines of the licence begin with spaces. */
	for (struct text rest = reader->files->index; text_line(&rest, &lemma.entry);)
		if (lemma.entry.length > 0 && lemma.entry.at[0] != ' ' &&
		    text_token(&lemma.entry, &lemma.text) && lemma.text.length <= LEMMA_BYTES_MAX)
			buffer_add(&lemmas, (struct text){ (const char *)&lemma, sizeof(lemma) });
	reader->lemmas = (void *)lemmas.bytes;
	reader->count = lemmas.end / sizeof(lemma);
	if (reader->count > 0)
		qsort(reader->lemmas, reader->count, sizeof(lemma), text_compare_at);
	return !lemmas.failed;
}

/* Without the examples that follow it. */
static struct text
gloss_at(struct text data, struct text offset)
{
	struct text line, fields;
	uint64_t at;

	if (offset.length != 8 || !text_number(offset, 0, data.length, &at))
		return TEXT("");
	data = text_after(data, at);
	if (!text_line(&data, &line) || !text_skip(&line, offset) ||
	    !text_split(&line, '|', &fields) || line.at == NULL)
		return TEXT("");
	const char *example = memmem(line.at, line.length, "; \"", 3);
	line = text_trim(example != NULL ? text_first(line, (size_t)(example - line.at)) : line);
	line.length -= line.length > 0 && line.at[line.length - 1] == ';';
	return line;
}

/* "cat (noun): feline mammal", for each sense */
static void
write_senses(const struct reader *reader, struct lemma *lemma)
{
	struct text token, piece;

	for (struct text rest = lemma->entry; text_token(&rest, &token);) {
		const struct text gloss = gloss_at(reader->files->data, token);
		if (gloss.length == 0)
			continue;
		for (struct text name = lemma->text; text_split(&name, '_', &piece);) {
			texts_write(reader->texts, piece);
			texts_write(reader->texts, TEXT(" "));
		}
		texts_write(reader->texts, TEXT("("));
		texts_write(reader->texts, text_of(part_names[reader->part].name));
		texts_write(reader->texts, TEXT("): "));
		texts_write(reader->texts, gloss);
		texts_end_line(reader->texts);
	}
	lemma->senses = texts_end(reader->texts);
	lemma->entry.length = 0;
}

/* The node of the word that is a stem and an ending; or TRIE_ROOT. */
static uint32_t
find(const struct reader *reader, struct text stem, struct text ending)
{
	char bytes[2 * LEMMA_BYTES_MAX];
	struct word word;

	if (stem.length > LEMMA_BYTES_MAX)
		return TRIE_ROOT;
	for (size_t i = 0; i < stem.length; i++)
		bytes[i] = (char)(stem.at[i] == '_' ? ' ' : stem.at[i]);
	memcpy(bytes + stem.length, ending.at, ending.length);
	return fold_word(reader->dict->folding, (struct text){ bytes, stem.length + ending.length },
	           &word) == FOLD_OK
	    ? trie_find(&reader->dict->trie, &word)
	    : TRIE_ROOT;
}

static void
define(const struct reader *reader, uint32_t node, struct lemma *lemma)
{
	if (node == TRIE_ROOT || lemma == NULL)
		return;
	if (lemma->entry.length > 0)
		write_senses(reader, lemma);
	texts_give(reader->texts, node, lemma->senses);
}

/* Each line is a form and its lemmas: "ran run". */
static void
define_irregular(struct reader *reader)
{
	struct text line, form, lemma;

	for (struct text rest = reader->files->exceptions; text_line(&rest, &line);) {
		const uint32_t node =
		    text_token(&line, &form) ? find(reader, form, TEXT("")) : TRIE_ROOT;
		reader->texts->owners.failed |= !bitmap_set(&reader->irregular, node, true);
		while (reader->count > 0 && text_token(&line, &lemma))
			define(reader, node,
			    bsearch(&lemma, reader->lemmas, reader->count, sizeof(struct lemma),
			        text_compare_at));
	}
}

/* HOPING is not from HOP, which has HOPPING. */
static bool
doubles_its_end(const struct reader *reader, struct text lemma, const char *gained)
{
	char ending[8];

	snprintf(ending, sizeof(ending), "%c%s", lemma.at[lemma.length - 1], gained);
	const uint32_t node = find(reader, lemma, text_of(ending));
	return node != TRIE_ROOT && bitmap_has(&reader->irregular, node) &&
	    find(reader, lemma, TEXT("e")) != TRIE_ROOT;
}

static void
define_regular(const struct reader *reader, struct lemma *lemma)
{
	const struct text text = lemma->text;

	/* Most that are so short are abbreviations, and WAS is no plural of WA. */
	if (text.length < 2 || (text.length == 2 && find(reader, text, TEXT("")) == TRIE_ROOT))
		return;
	for (const struct inflection *rule = inflections;
	     rule < inflections + COUNT_OF(inflections); rule++) {
		const struct text ending = text_of(rule->ending);
		if (rule->part != reader->part || text.length <= ending.length ||
		    !text_equal(text_after(text, text.length - ending.length), ending) ||
		    (rule->gained[0] == 's' && text.at[text.length - 1] == 's'))
			continue;
		const uint32_t node =
		    find(reader, text_first(text, text.length - rule->lost), text_of(rule->gained));
		if (node != TRIE_ROOT && !bitmap_has(&reader->irregular, node) &&
		    (ending.length > 0 || !doubles_its_end(reader, text, rule->gained)))
			define(reader, node, lemma);
	}
}

void
wordnet_parse(
    struct texts_builder *texts, const struct dict *dict, const struct wordnet_part *parts)
{
	struct reader readers[WORDNET_PARTS], *const end = readers + WORDNET_PARTS;

	for (enum part part = NOUN; part <= ADVERB; part++) {
		struct reader *reader = &readers[part];
		*reader = (struct reader){ texts, dict, part, .files = &parts[part] };
		texts->owners.failed |= !read_lemmas(reader);
		for (size_t i = 0; i < reader->count; i++)
			define(reader, find(reader, reader->lemmas[i].text, TEXT("")),
			    &reader->lemmas[i]);
	}
	for (struct reader *reader = readers; reader < end; reader++)
		define_irregular(reader);
	for (struct reader *reader = readers; reader < end; reader++) {
		for (size_t i = 0; i < reader->count; i++)
			define_regular(reader, &reader->lemmas[i]);
		free(reader->lemmas);
		bitmap_free(&reader->irregular);
	}
}

static bool
read_file(const struct side_files *files, const char *folder, const char *first, const char *second,
    struct buffer *contents)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s.%s", folder, first, second);
	if (inputs_read(files->inputs, path, contents, NULL, files->error))
		return true;
	error_prefix(files->error, "definitions= must be a file, or the whole of WordNet's folder");
	return false;
}

bool
wordnet_read(struct texts_builder *texts, const struct side_files *files, const char *folder)
{
	struct {
		struct buffer index, data, exceptions;
	} contents[WORDNET_PARTS] = { 0 };
	struct wordnet_part parts[WORDNET_PARTS];
	bool ok = true;

	for (size_t i = 0; i < WORDNET_PARTS && ok; i++) {
		const char *name = part_names[i].file;
		ok = read_file(files, folder, "index", name, &contents[i].index) &&
		    read_file(files, folder, "data", name, &contents[i].data) &&
		    read_file(files, folder, name, "exc", &contents[i].exceptions);
		parts[i] = (struct wordnet_part){ buffer_text(&contents[i].index),
			buffer_text(&contents[i].data), buffer_text(&contents[i].exceptions) };
	}
	if (ok)
		wordnet_parse(texts, files->dict, parts);
	for (size_t i = 0; i < WORDNET_PARTS; i++) {
		buffer_free(&contents[i].index);
		buffer_free(&contents[i].data);
		buffer_free(&contents[i].exceptions);
	}
	return ok;
}
