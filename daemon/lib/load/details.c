#include "load/details.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "dict/labels.h"
#include "load/scowl.h"
#include "proto/error.h"
#include "proto/files/file.h"
#include "proto/system.h"

/* ---- Building a struct word_texts ---- */

/* A word's text is compared with so many before it, to see whether it is a repeat. */
enum { COMPARED_MAX = 32 };

/* A word that has a text. */
struct owner {
	struct word_text text;
	uint32_t order; /* in which it was given, as qsort(3) is not stable */
};

static bool
is_spacing(int32_t rune)
{
	if (rune < 0xA0)
		return rune <= ' ' || rune >= 0x7F;
	const utf8proc_category_t kind = utf8proc_category(rune);
	return kind == UTF8PROC_CATEGORY_ZS || kind == UTF8PROC_CATEGORY_ZL ||
	    kind == UTF8PROC_CATEGORY_ZP;
}

/* Whether it is a control that could reverse the rest of a line on the screen. */
static bool
sets_direction(int32_t rune)
{
	return (rune >= 0x202A && rune <= 0x202E) || (rune >= 0x2066 && rune <= 0x2069);
}

/* Whether the text that is being written is empty, or ends with a space. */
static bool
is_between_words(const struct texts_builder *builder)
{
	const struct buffer *bytes = &builder->bytes;

	return bytes->end == builder->start || bytes->bytes[bytes->end - 1] == ' ';
}

/* How many bytes at the start are visible ASCII. */
static size_t
span_plain(struct text text)
{
	size_t at = 0;

	while (at < text.length && text_byte(text, at) > ' ' && text_byte(text, at) < 0x7F)
		at++;
	return at;
}

void
texts_write(struct texts_builder *builder, struct text text)
{
	while (text.length > 0) {
		const struct text plain = text_first(text, span_plain(text));
		buffer_add(&builder->bytes, plain);
		text = text_after(text, plain.length);
		if (text.length == 0)
			return;
		const struct text before = text;
		const int32_t rune = text_rune(&text);
		if (is_spacing(rune)) {
			if (!is_between_words(builder))
				buffer_add_byte(&builder->bytes, ' ');
		} else if (!sets_direction(rune)) {
			buffer_add(
			    &builder->bytes, text_first(before, before.length - text.length));
		}
	}
}

size_t
texts_end(struct texts_builder *builder)
{
	const size_t start = builder->start;

	if (builder->bytes.end == start)
		return NO_TEXT;
	/* Drop a space at the end. A text never begins with one, so something is left. */
	if (is_between_words(builder))
		builder->bytes.end--;
	buffer_add_byte(&builder->bytes, '\0');
	builder->start = builder->bytes.end;
	return start;
}

void
texts_give(struct texts_builder *builder, uint32_t node, size_t offset)
{
	const struct owner owner = { { node, (uint32_t)offset },
		(uint32_t)(builder->owners.end / sizeof(owner)) };

	if (offset != NO_TEXT)
		buffer_add(&builder->owners, (struct text){ (const char *)&owner, sizeof(owner) });
}

static int
compare_owners(const void *a, const void *b)
{
	const struct owner *first = a, *second = b;

	if (first->text.node != second->text.node)
		return first->text.node < second->text.node ? -1 : 1;
	return first->order < second->order ? -1 : 1;
}

static bool
is_repeat(const struct text_block *block, struct word_text text, const char *bytes)
{
	for (uint32_t back = 1; back <= block->count && back <= COMPARED_MAX; back++) {
		const struct word_text earlier = block->index[block->count - back];
		if (earlier.node != text.node)
			break;
		if (strcmp(bytes + earlier.offset, bytes + text.offset) == 0)
			return true;
	}
	return false;
}

/* Sorts the texts by word, and copies them into one block. It fails if memory has run out. */
static bool
make_block(struct texts_builder *builder, struct word_texts *texts, size_t *words)
{
	struct owner *owners = (void *)builder->owners.bytes;
	const size_t count = builder->owners.end / sizeof(*owners);

	if (builder->bytes.failed || builder->owners.failed)
		return false;
	if (count == 0)
		return true;
	struct text_block *block =
	    malloc(sizeof(*block) + count * sizeof(struct word_text) + builder->bytes.end);
	if (block == NULL)
		return false;
	qsort(owners, count, sizeof(*owners), compare_owners);
	block->count = 0;
	for (size_t i = 0; i < count; i++) {
		*words += i == 0 || owners[i].text.node != owners[i - 1].text.node;
		if (!is_repeat(block, owners[i].text, builder->bytes.bytes))
			block->index[block->count++] = owners[i].text;
	}
	const char *end =
	    text_put((char *)&block->index[block->count], buffer_text(&builder->bytes));
	*texts = (struct word_texts){ block, (size_t)(end - (const char *)block) };
	return true;
}

bool
texts_finish(
    struct texts_builder *builder, struct word_texts *texts, size_t *words, struct error *error)
{
	bool ok = true;

	*words = 0;
	if (builder->bytes.end >= INT32_MAX)
		ok = FAIL(error, ERROR_DICT, "its texts pass 2 GiB; use fewer");
	else if (!make_block(builder, texts, words))
		ok = FAIL_NO_MEMORY(error);

	buffer_free(&builder->bytes);
	buffer_free(&builder->owners);
	return ok;
}

/* ---- Spellings ---- */

/* A spelling that is neither the word's small letters nor its capitals. */
struct odd_spelling {
	const char *word;
	struct text text;
};

struct speller {
	struct dict *dict;
	struct texts_builder texts;
	struct buffer of_word; /* a struct text for each spelling of the current word */
};

static int
compare_odd(const void *a, const void *b)
{
	return strcmp(
	    ((const struct odd_spelling *)a)->word, ((const struct odd_spelling *)b)->word);
}

/* Collects the odd spellings, sorted by word, and returns their count. */
static size_t
gather_odd_spellings(const struct wordlist *list, struct buffer *out)
{
	struct detail detail;

	for (size_t at = 0; word_store_next_detail(&list->store, &at, &detail);)
		if (detail.kind == DETAIL_SPELLING) {
			const struct odd_spelling odd = { detail.word, detail.text };
			buffer_add(out, (struct text){ (const char *)&odd, sizeof(odd) });
		}
	const size_t count = out->end / sizeof(struct odd_spelling);
	if (count > 0)
		qsort(out->bytes, count, sizeof(struct odd_spelling), compare_odd);
	return count;
}

/* The case in which the list spells most of its words. That spelling need not be stored. */
static enum spelling_case
usual_case(const struct wordlist *list)
{
	size_t capital = 0;

	for (size_t i = 0; i < list->count; i++)
		capital += *word_store_cases(list->words[i]) == SPELT_CAPITAL;
	return capital > list->count / 2 ? SPELT_CAPITAL : SPELT_SMALL;
}

static void
add_spelling(struct speller *speller, struct text spelling)
{
	buffer_add(&speller->of_word, (struct text){ (const char *)&spelling, sizeof(spelling) });
}

/* Adds the word's plain spellings to `of_word`, and writes them all, sorted, with commas. */
static void
write_spellings(struct speller *speller, const char *folded, uint32_t node)
{
	char small[WORD_BYTES_MAX];
	struct word word;

	if (*word_store_cases(folded) & SPELT_SMALL) {
		word_from_utf8(&word, text_of(folded));
		add_spelling(
		    speller, spelling_plain(speller->dict->folding, &word, SPELT_SMALL, small));
	}
	if (*word_store_cases(folded) & SPELT_CAPITAL)
		add_spelling(speller, text_of(folded));
	struct text *each = (void *)speller->of_word.bytes;
	const size_t count = speller->of_word.end / sizeof(*each);
	if (count > 1)
		qsort(each, count, sizeof(*each), text_compare_at);
	for (size_t i = 0; i < count; i++)
		if (i == 0 || !text_equal(each[i - 1], each[i])) {
			texts_write(&speller->texts, i > 0 ? TEXT(",") : TEXT(""));
			texts_write(&speller->texts, each[i]);
		}
	texts_give(&speller->texts, node, texts_end(&speller->texts));
	speller->of_word.end = 0;
}

bool
spellings_build(
    struct dict *dict, const struct wordlist *list, const uint32_t *nodes, struct error *error)
{
	struct speller speller = { .dict = dict };
	struct buffer gathered = { 0 };
	const size_t count = gather_odd_spellings(list, &gathered);
	const struct odd_spelling *odd = (const void *)gathered.bytes;
	size_t next = 0, words;

	dict->usual_case = usual_case(list);
	for (size_t i = 0; i < list->count; i++) {
		for (; next < count; next++) {
			const int order = strcmp(odd[next].word, list->words[i]);
			if (order > 0)
				break;
			/* A spelling of an earlier word belongs to one that was blocked. */
			if (order == 0)
				add_spelling(&speller, odd[next].text);
		}
		if (speller.of_word.end > 0 ||
		    *word_store_cases(list->words[i]) != dict->usual_case)
			write_spellings(&speller, list->words[i], nodes[i]);
	}
	speller.texts.bytes.failed |= gathered.failed || speller.of_word.failed;
	buffer_free(&gathered);
	buffer_free(&speller.of_word);
	return texts_finish(&speller.texts, &dict->spellings, &words, error);
}

/* ---- Ranking ---- */

/*
 * Words are ranked from the commonest on. A tie is a group of words that get the same rank. A word
 * keeps the first rank that it gets.
 */

struct ranker {
	const struct side_files *files;
	struct list_options options; /* of the files of ranks= */
	uint32_t *by_node;
	uint32_t ranked;
	size_t met;    /* entries that are words of the list, whether or not they had a rank */
	uint32_t rank; /* of the tie that is being filled */
};

struct counted {
	double commonness;
	uint32_t node;
};

static void
begin_tie(struct ranker *ranker)
{
	ranker->rank = ranker->ranked + 1;
}

static void
give_rank(struct ranker *ranker, uint32_t node)
{
	if (node == TRIE_ROOT)
		return;
	ranker->met++;
	if (ranker->by_node[node] != 0)
		return;
	ranker->by_node[node] = ranker->rank;
	ranker->ranked++;
}

/* Puts all of the list's words that have no rank yet in the current tie. */
static void
rank_as_one_tie(struct ranker *ranker, const struct wordlist *list)
{
	const char *word;

	for (size_t at = 0; word_store_next_word(&list->store, &at, &word);)
		give_rank(ranker, trie_find_text(&ranker->files->dict->trie, text_of(word)));
}

static int
compare_counted(const void *a, const void *b)
{
	const double first = ((const struct counted *)a)->commonness,
	             second = ((const struct counted *)b)->commonness;

	return (first < second) - (first > second);
}

static bool
rank_by_counts(struct ranker *ranker, const struct wordlist *list)
{
	struct detail detail;
	size_t count = 0;

	if (list->counted == 0)
		return true;
	struct counted *each = reallocarray(NULL, list->counted, sizeof(*each));
	if (each == NULL)
		return FAIL_NO_MEMORY(ranker->files->error);
	for (size_t at = 0; word_store_next_detail(&list->store, &at, &detail);)
		if (detail.kind == DETAIL_COUNT) {
			memcpy(&each[count].commonness, detail.text.at, sizeof(double));
			each[count++].node =
			    trie_find_text(&ranker->files->dict->trie, text_of(detail.word));
		}
	qsort(each, count, sizeof(*each), compare_counted);
	for (size_t i = 0; i < count; i++) {
		if (i == 0 || each[i].commonness != each[i - 1].commonness)
			begin_tie(ranker);
		give_rank(ranker, each[i].node);
	}
	free(each);
	return true;
}

/* Ranks the words that a file of ranks= has counts for, and then its other words as one tie. */
static bool
rank_by_list(struct ranker *ranker, const char *path, struct wordlist *list)
{
	if (list->file.entries == 0)
		return FAIL(ranker->files->error, ERROR_DICT,
		    "%s: it is empty; put a word on each line, with its count if it has one",
		    quote_name(path).text);
	if (!rank_by_counts(ranker, list))
		return false;
	begin_tie(ranker);
	ranker->met = 0;
	rank_as_one_tie(ranker, list);
	if (list->counted == 0)
		buffer_add_string(&list->format, ", which all tie");
	return side_file_note(
	    ranker->files, "ranks", path, buffer_text(&list->format), ranker->met);
}

static bool
rank_by_file(struct ranker *ranker, const char *path)
{
	const struct list_file file = { path, .options = ranker->options };
	struct wordlist list;
	bool ok = side_file_read(ranker->files, file, LIST_RANKS, &list);

	if (ok)
		ok = rank_by_list(ranker, path, &list);
	wordlist_free(&list);
	return ok;
}

/*
 * Makes a tie of each of SCOWL's levels. If the dictionary's own words are SCOWL's, the levels also
 * decide which words are common.
 */
static bool
rank_by_scowl(struct ranker *ranker, const char *folder, const struct source *source)
{
	struct dict *dict = ranker->files->dict;
	uint8_t *levels = calloc(dict->trie.size, 1);
	bool is_used[UINT8_MAX + 1] = { false };

	if (levels == NULL)
		return FAIL_NO_MEMORY(ranker->files->error);
	const bool is_own = folder == source->path;
	const bool ok = scowl_find_levels(
	    ranker->files, folder, is_own ? SCOWL_WORDS_LEVEL : UINT8_MAX, levels);
	for (uint32_t node = 0; node < dict->trie.size; node++)
		is_used[levels[node]] = true;
	ranker->met = 0;
	for (uint32_t level = 1; level <= UINT8_MAX; level++) {
		begin_tie(ranker);
		for (uint32_t node = 0; is_used[level] && node < dict->trie.size; node++)
			if (levels[node] == level)
				give_rank(ranker, node);
		if (is_own && source->common == 0 && level == SCOWL_COMMON_LEVEL)
			dict->common = ranker->ranked;
	}
	free(levels);
	if (!ok)
		return false;
	return side_file_note(ranker->files, "ranks", folder, TEXT("SCOWL's levels"), ranker->met);
}

static bool
rank_all(struct ranker *ranker, const struct source *source, const struct wordlist *own)
{
	if (source->ranks.count == 0) {
		if (source->is_scowl)
			return rank_by_scowl(ranker, source->path, source);
		return rank_by_counts(ranker, own);
	}
	for (size_t i = 0; i < source->ranks.count; i++) {
		const char *path = source->ranks.each[i];
		bool ok;
		if (file_is_folder(path))
			ok = rank_by_scowl(ranker, path, source);
		else
			ok = rank_by_file(ranker, path);
		if (!ok)
			return false;
	}
	return true;
}

/*
 * Gives the rude words the last rank, and returns it; or 0 if there are none. It must run before
 * the other ranking, as a word keeps the first rank that it gets.
 */
static uint32_t
rank_rude_last(const struct dict *dict, uint32_t *by_node)
{
	struct labelled words = labelled_words(LABEL_RUDE, dict->folding);
	uint32_t nodes[LABELLED_MAX], count = 0;
	struct word word;

	while (count < LABELLED_MAX && label_next(&words, &word)) {
		const uint32_t node = trie_find(&dict->trie, &word);
		if (node != TRIE_ROOT && by_node[node] == 0) {
			by_node[node] = 1;
			nodes[count++] = node;
		}
	}
	const uint32_t rank = count > 0 ? dict->trie.words - count + 1 : 0;
	for (uint32_t i = 0; i < count; i++)
		by_node[nodes[i]] = rank;
	return rank;
}

/* In a list with no ranks of its own, all but the rude words tie for first. */
static void
rank_the_rest_first(struct ranker *ranker, uint32_t rude_rank)
{
	const uint32_t nodes = ranker->files->dict->trie.size;
	uint32_t *by_node = ranker->by_node;

	for (uint32_t node = 0; node < nodes; node++)
		by_node[node] += by_node[node] == 0;
	ranker->ranked = rude_rank - 1;
}

bool
ranks_load(const struct side_files *files, const struct source *source, const struct wordlist *own)
{
	struct dict *dict = files->dict;
	struct ranker ranker = { files,
		{ .counts = source->options.counts, .order = source->options.order },
		.by_node = calloc(dict->trie.size, sizeof(uint32_t)) };

	if (ranker.by_node == NULL)
		return FAIL_NO_MEMORY(files->error);
	const uint32_t rude = rank_rude_last(dict, ranker.by_node);
	bool ok = rank_all(&ranker, source, own);
	if (ok && ranker.ranked == 0 && rude > 0)
		rank_the_rest_first(&ranker, rude);
	if (ok && ranker.ranked + rude > 0) {
		if (!ranks_build(
		        &dict->ranks, ranker.by_node, dict->trie.size, ranker.ranked, rude))
			ok = FAIL_NO_MEMORY(files->error);
	}
	free(ranker.by_node);
	return ok;
}

/* ---- Definitions ---- */

/* Takes the definitions of the trie's words. It returns how many the list has, for any word. */
static size_t
take_from_list(struct texts_builder *texts, const struct trie *trie, const struct wordlist *list)
{
	struct detail detail;
	size_t count = 0;

	for (size_t at = 0; word_store_next_detail(&list->store, &at, &detail);) {
		if (detail.kind != DETAIL_DEFINITION)
			continue;
		const uint32_t node = trie_find_text(trie, text_of(detail.word));
		count++;
		if (node == TRIE_ROOT)
			continue;
		texts_write(texts, detail.text);
		texts_give(texts, node, texts_end(texts));
	}
	return count;
}

static bool
take_from_file(struct texts_builder *texts, const struct side_files *files, const char *path,
    struct buffer *format)
{
	struct wordlist list;
	bool ok =
	    side_file_read(files, (struct list_file){ .path = path }, LIST_DEFINITIONS, &list);

	if (ok) {
		const size_t count = take_from_list(texts, &files->dict->trie, &list);
		if (count == 0)
			ok = FAIL(files->error, ERROR_DICT,
			    "%s: it has no definitions; put a word, a tab and its definition on each line",
			    quote_name(path).text);
	}

	buffer_add(format, buffer_text(&list.format));
	wordlist_free(&list);
	return ok;
}

bool
definitions_build(const struct side_files *files, const char *path, const struct wordlist *own)
{
	struct texts_builder texts = { .start = 0 };
	struct buffer format = { 0 };
	struct error ignored;
	size_t words;
	bool ok = true;

	if (path == NULL)
		take_from_list(&texts, &files->dict->trie, own);
	else
		ok = take_from_file(&texts, files, path, &format);
	/* The builder must be freed even after an error, and the first error is the one to keep. */
	if (!texts_finish(&texts, &files->dict->definitions, &words, ok ? files->error : &ignored))
		ok = false;
	if (ok && path != NULL)
		ok = side_file_note(files, "definitions", path, buffer_text(&format), words);
	buffer_free(&format);
	return ok;
}
