#include "load/scowl.h"

#include <sys/param.h>

#include <limits.h>
#include <stdio.h>

#include "dict/labels.h"
#include "dict/wordnet.h"
#include "proto/error.h"

enum {
	FILES_MAX = 256,
	EVERYDAY_LEVEL = 35,
	RARE_VARIANT_LEVEL = 50, /* the lowest for a rare spelling, such as SAREE for SARI */
	INFLECTION_LEVEL = 55,   /* above it are the inflections that nobody uses */
	OBSCURE_LEVEL = 60,
};

/* The spellings that each dialect takes. The first is for any other language too. */
static const struct dialect {
	const char *language, *usual, *rare;
} dialects[] = {
	{ "en", "english american variant_1", "variant_2 variant_3" },
	{ "en-GB", "english british british_z british_variant_1", "british_variant_2" },
	{ "en-CA", "english canadian canadian_variant_1", "canadian_variant_2" },
	{ "en-AU", "english australian australian_variant_1", "australian_variant_2" },
};

struct scowl_file {
	const char *name;
	uint8_t level;
	bool is_rare;
};

struct scowl_files {
	struct buffer names;
	struct scowl_file each[FILES_MAX]; /* sorted by level */
	size_t count;
};

/* ---- Files ---- */

static const struct dialect *
dialect_of(const struct language *language)
{
	for (size_t i = 0; i < COUNT_OF(dialects); i++)
		if (strcmp(dialects[i].language, language->name) == 0)
			return &dialects[i];
	return &dialects[0];
}

static bool
is_among(struct text wanted, const char *names)
{
	struct text name;

	for (struct text rest = text_of(names); text_token(&rest, &name);)
		if (text_equal(name, wanted))
			return true;
	return false;
}

/* Adds a file such as "american-words.35", if it is of the dialect and up to level `last`. */
static void
add_file(struct scowl_files *files, struct text name, const struct dialect *dialect, uint8_t last)
{
	struct text rest = name, spelling;
	uint64_t level;

	text_split(&rest, '-', &spelling);
	const bool is_rare = is_among(spelling, dialect->rare);
	if (!is_rare && !is_among(spelling, dialect->usual))
		return;
	if (!text_skip(&rest, TEXT("words.")))
		return;
	if (!text_number(rest, 1, last, &level) || files->count == FILES_MAX)
		return;
	if (is_rare)
		level = MAX(level, RARE_VARIANT_LEVEL);
	size_t at = files->count++;
	for (; at > 0 && files->each[at - 1].level > level; at--)
		files->each[at] = files->each[at - 1];
	files->each[at] = (struct scowl_file){ name.at, (uint8_t)level, is_rare };
}

/* Finds the language's files, up to level `last`. Free `names` whether or not it succeeds. */
static bool
find_files(struct scowl_files *files, const char *folder, const struct language *language,
    uint8_t last, struct inputs *inputs, struct error *error)
{
	struct text name;

	if (!inputs_list(inputs, folder, "*-words.[0-9]*", &files->names, error))
		return false;
	for (struct text rest = buffer_text(&files->names);
	     rest.length > 0 && text_split(&rest, '\0', &name);)
		add_file(files, name, dialect_of(language), last);
	if (files->count == 0)
		return FAIL(error, ERROR_DICT,
		    "%s: the folder has no files such as english-words.35; name SCOWL's, or a file",
		    quote_name(folder).text);
	return true;
}

static bool
collect_file(const char *folder, const struct scowl_file *file, struct inputs *inputs,
    struct wordlist *list, struct error *error)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", folder, file->name);
	struct list_file opened = { path, { FORMAT_LINES, .header = HEADER_NO },
		.usual_encoding = DECODE_LATIN1 };
	return list_file_read(&opened, LIST_RANKS, inputs, list, error);
}

bool
scowl_collect(const char *folder, struct inputs *inputs, struct wordlist *list, struct error *error)
{
	struct scowl_files files = { .count = 0 };
	bool ok =
	    find_files(&files, folder, list->folding.language, SCOWL_WORDS_LEVEL, inputs, error);

	for (size_t i = 0; ok && i < files.count; i++)
		ok = collect_file(folder, &files.each[i], inputs, list, error);
	buffer_truncate(&list->format, 0);
	buffer_printf(&list->format, "SCOWL's words up to level %d", SCOWL_WORDS_LEVEL);
	buffer_free(&files.names);
	return ok;
}

/* ---- Levels ---- */

/* Lowers the level of a plural or a tense, as it is about as common as its lemma. */
static uint8_t
level_by_lemma(const struct trie *trie, const uint8_t *levels, struct text word, uint8_t level)
{
	struct lemma_guess guess = { .next_rule = 0 };

	while (inflection_next_lemma(word, &guess)) {
		const uint8_t own = levels[trie_find_text(trie, guess.text)];
		if (guess.part != ADJECTIVE && guess.text.length > 2 && own != 0)
			level = MIN(level, MAX(own, EVERYDAY_LEVEL));
	}
	return level;
}

/*
 * Sets the levels of one file's words. The files come lowest first, so a word keeps the first level
 * that it gets. But one that is labelled as everyday may turn out to be commoner still.
 */
static void
set_levels(const struct dict *dict, const struct wordlist *list, const struct scowl_file *file,
    uint8_t *levels)
{
	const bool follows_lemmas = file->level > EVERYDAY_LEVEL &&
	    file->level <= INFLECTION_LEVEL && !file->is_rare &&
	    language_is(dict->folding.language, "en");
	const char *word;

	for (size_t at = 0; word_store_next_word(&list->store, &at, &word);) {
		const uint32_t node = trie_find_text(&dict->trie, text_of(word));
		if (node == TRIE_ROOT)
			continue;
		if (levels[node] == EVERYDAY_LEVEL)
			levels[node] = MIN(EVERYDAY_LEVEL, file->level);
		else if (levels[node] == 0 && follows_lemmas)
			levels[node] =
			    level_by_lemma(&dict->trie, levels, text_of(word), file->level);
		else if (levels[node] == 0)
			levels[node] = file->level;
	}
}

static void
set_labelled(const struct dict *dict, enum label label, uint8_t level, uint8_t *levels)
{
	struct labelled words = labelled_words(label, dict->folding);
	struct word word;

	while (label_next(&words, &word))
		levels[trie_find(&dict->trie, &word)] = level;
	/* The words that the dictionary lacks have all set this one. */
	levels[TRIE_ROOT] = 0;
}

bool
scowl_find_levels(const struct side_files *side, const char *folder, uint8_t last, uint8_t *levels)
{
	const struct dict *dict = side->dict;
	struct scowl_files files = { .count = 0 };
	bool ok =
	    find_files(&files, folder, dict->folding.language, last, side->inputs, side->error);

	set_labelled(dict, LABEL_OBSCURE, OBSCURE_LEVEL, levels);
	set_labelled(dict, LABEL_EVERYDAY, EVERYDAY_LEVEL, levels);
	for (size_t i = 0; ok && i < files.count; i++) {
		struct wordlist list = { dict->folding, .use = LIST_RANKS };
		ok = collect_file(folder, &files.each[i], side->inputs, &list, side->error);
		if (ok)
			set_levels(dict, &list, &files.each[i], levels);
		wordlist_free(&list);
	}
	buffer_free(&files.names);
	return ok;
}
