/* The targets for the files that a dictionary comes from. */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "game/notation.h"
#include "load/cache.h"
#include "load/details.h"
#include "load/list_file.h"
#include "load/source.h"
#include "proto/files/file.h"
#include "search/solve.h"
#include "search/wavefront.h"
#include "tests/fuzz/fuzz.h"

static void
require_details(const struct dict *dict)
{
	struct ranks ranks = dict->ranks;

	REQUIRE(ranks_check(&ranks, dict->trie.size) &&
	    word_texts_check(&dict->spellings, " \t\n=") &&
	    word_texts_check(&dict->definitions, "\t"));
}

static void
require_dict(const struct wordlist *list, struct work *work)
{
	struct dict dict = { "list", .folding = list->folding };
	struct buffer notes = { 0 };
	const struct side_files files = { &dict, NULL, &notes, &work->error };
	uint32_t *nodes = calloc(list->count, sizeof(*nodes));

	REQUIRE(trie_build(&dict.trie, list->words, list->count, nodes, work) &&
	    spellings_build(&dict, list, nodes, &work->error) &&
	    ranks_load(&files, &(struct source){ .path = "list" }, list) &&
	    definitions_build(&files, NULL, list));
	for (size_t i = 0; i < list->count; i++)
		REQUIRE(trie_find_text(&dict.trie, text_of(list->words[i])) == nodes[i] &&
		    ranks_of(&dict.ranks, nodes[i]) - 1 < list->count);
	require_details(&dict);
	dict.folding.table = NULL;
	dict_free(&dict);
	free(nodes);
}

static void
require_sound(struct list_file *file, struct wordlist *list, bool skips_names)
{
	struct work work = { 0 };

	work_begin_unlimited(&work);
	if (!list_file_collect(file, list, &work.error) ||
	    !wordlist_end_file(list, skips_names, &work.error) ||
	    !wordlist_finish(list, &work.error))
		require_clean(text_of(work.error.text));
	else if (list->use != LIST_BLOCKED)
		require_dict(list, &work);
	require_clean(buffer_text(&list->format));
	wordlist_free(list);
}

static struct list_options
take_options(struct text *input)
{
	static const char *const columns[] = { NULL, NULL, "2", "word" };
	static const char *const encodings[] = { NULL, NULL, NULL, DECODE_LATIN1 };
	uint8_t form, more;

	take_folding(input, &form);
	take_folding(input, &more);
	return (struct list_options){ .format = (enum list_format)(form % FORMAT_HUNSPELL),
		.header = (enum list_header)(form / 8 % 3),
		.column = columns[form >> 6],
		.counts = more & 4 ? columns[more % 4] : NULL,
		.order = more & 4 ? NULL : columns[more % 4],
		.clues = columns[more / 16 % 4],
		.encoding = encodings[more >> 6],
		.skip = more / 8 % 2 };
}

/* Three bytes choose the options. What precedes a form feed, if there is one, is for fold=. */
void
fuzz_wordlist(struct text input)
{
	uint8_t choices;
	struct wordlist list = { .folding = take_folding(&input, &choices) };
	struct list_file file = { .path = choices % 2 ? "list" : "list.csv" };
	struct error error;
	struct text pairs;

	file.options = take_options(&input);
	list.folding.join = choices > 127;
	list.use = (enum list_use)(choices / 16 % 8 % (LIST_PLAYED + 1));
	if (text_has(input, '\f') && text_split(&input, '\f', &pairs) &&
	    !fold_pairs_parse(&list.folding, pairs, &error))
		require_clean(text_of(error.text));
	struct encoding encoding = { file.options.encoding, "encoding=" };
	buffer_add(&file.text, input);
	if (decode_file(&file.text, &encoding, &error)) {
		file.encoding = encoding.name;
		require_sound(&file, &list, choices % 3 == 0);
	} else {
		require_clean(text_of(error.text));
	}
	list_file_close(&file);
	free(list.folding.table);
}

/* The .aff, a form feed, and the .dic. */
void
fuzz_hunspell(struct text input)
{
	uint8_t choices;
	struct wordlist list = { .folding = take_folding(&input, &choices) };
	struct list_file file = { .path = "list", .encoding = DECODE_UTF8, .is_hunspell = true };
	struct text aff = TEXT("");

	list.folding.join = choices > 127;
	text_split(&input, '\f', &aff);
	buffer_add(&file.affixes, aff);
	buffer_add(&file.text, text_first(input, text_span_utf8(input)));
	require_sound(&file, &list, true);
}

static void
write_file(const char *stem, const char *extension, struct text text)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s.%s", stem, extension);
	const int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
	REQUIRE(fd >= 0 && file_write(fd, text));
	close(fd);
}

/* An index, data, exceptions and counts, with form feeds between; for each part of speech alike. */
void
fuzz_wordnet(struct text input)
{
	static const char *const words[] = { "A", "AB", "ABED", "ABING", "ABBS", "B", "BIES",
		"BY" };
	static const char *const parts[] = { "noun", "verb", "adj", "adv" };
	struct text index = TEXT(""), data = TEXT(""), exceptions = TEXT(""), line;
	struct wordnet *wordnet = wordnet_new(".");
	struct buffer senses = { 0 };
	struct work work = { 0 };

	text_split(&input, '\f', &index);
	text_split(&input, '\f', &data);
	text_split(&input, '\f', &exceptions);
	write_file("cntlist", "rev", input);
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		write_file("index", parts[i], index);
		write_file("data", parts[i], data);
		write_file(parts[i], "exc", exceptions);
	}
	work_begin_unlimited(&work);
	for (size_t i = 0; i < COUNT_OF(words); i++)
		wordnet_define(wordnet, text_of(words[i]), true, &senses, &work);
	for (struct text rest = buffer_text(&senses); text_split(&rest, '\n', &line);)
		require_clean(line);
	buffer_free(&senses);
	wordnet_free(wordnet);
}

static void
require_texts(const struct word_texts *texts, uint32_t node)
{
	struct text_cursor cursor = word_texts_of(texts, node);
	struct text text, line;

	while (word_texts_next(&cursor, &text))
		while (text_split(&text, '\n', &line))
			require_clean(line);
}

static void
require_searchable(const struct dict *dict)
{
	static struct scratch scratch;
	static const char *const boards[] = { "abc/абв/def", "?\?/?\?" };
	const struct lexicon lexicon = lexicon_of(dict);
	struct work work = { 0 };
	struct solution solution;
	struct search search;
	struct rules rules;
	struct board board;

	scratch.kernel = kernel_find(TEXT("auto"), &work.error);
	for (size_t i = 0; i < COUNT_OF(boards); i++) {
		work_begin_unlimited(&work);
		REQUIRE(rules_preset(&rules, TEXT("leetcode"), &work) &&
		    board_read(&board, text_of(boards[i]),
		        (struct notation_options){ dict->folding, false }, &work) &&
		    search_begin(&search, &board, &rules, &scratch, &work) &&
		    solve_words(&search, &lexicon,
		        &(struct listing){ ORDER_RANK, SCORE_MAX, false }, &solution));
		for (size_t j = 0; j < solution.count; j++) {
			require_clean(solution.words[j].word);
			require_texts(&dict->spellings, solution.words[j].number);
			require_texts(&dict->definitions, solution.words[j].number);
		}
	}
	arena_free(&work.arena);
}

/* Each three bytes of the input are a place in one of the parts, and a change. */
static void
change(struct text *parts, size_t count, struct text input)
{
	for (; input.length >= 3; input = text_after(input, 3)) {
		const struct text part = parts[text_byte(input, 0) % count];
		((uint8_t *)part.at)[(text_byte(input, 0) / count * 256 + text_byte(input, 1)) %
		    part.length] ^= text_byte(input, 2);
	}
}

static void
make_dict(struct dict *dict, bool is_wide)
{
	static const char *const words[] = { "AB", "ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "BAD",
		"FED", "АБВ", "ВАГДЕЖ", "ГДЕ" };
	struct word_texts *both[] = { &dict->spellings, &dict->definitions };
	uint32_t nodes[COUNT_OF(words)], ranks[100] = { 0, 1, 1, 3 };
	struct work work = { 0 };
	size_t count;

	work_begin_unlimited(&work);
	REQUIRE(trie_build(&dict->trie, words, is_wide ? COUNT_OF(words) : 5, nodes, &work) &&
	    dict->trie.size <= COUNT_OF(ranks) &&
	    ranks_build(&dict->ranks, ranks, dict->trie.size, 3, 0));
	for (size_t i = 0; i < COUNT_OF(both); i++) {
		struct texts_builder texts = { .start = 0 };
		for (size_t j = 0; j < 2; j++) {
			texts_write(&texts, TEXT("abç"));
			texts_give(&texts, nodes[j], texts_end(&texts));
		}
		REQUIRE(texts_finish(&texts, both[i], &count, &work.error));
	}
}

static bool
run_in_turn(bool (*first)(void *), bool (*second)(void *), void *context)
{
	if (!first(context))
		return false;
	return second(context);
}

/* The image is damaged before its checksums are taken, or after; whatever is then read must be
 * safe. */
void
fuzz_cache(struct text input)
{
	const uint8_t choices = input.length > 0 ? text_byte(input, 0) : 0;
	struct dict made = { .folding = { .language = language_default() },
		.digest = "0123456789abcdef0123456789abcdef" },
	            read = { .name = "" };
	char notes[] = "a note\n", inputs[32] = "";
	struct buffer head = { 0 }, read_notes = { 0 };
	struct text parts[IMAGE_PARTS];
	FILE *file = tmpfile();
	const int fd = fileno(file);

	input = text_after(input, input.length > 0);
	make_dict(&made, choices % 2 != 0);
	const struct trie *trie = &made.trie;
	struct text sources[] = { { (char *)trie->nodes, trie->size * sizeof(struct node) },
		{ (char *)trie->parents, trie->size * sizeof(uint32_t) },
		{ (char *)trie->alphabet.letters,
		    trie->alphabet.count * sizeof(struct alphabet_letter) },
		{ made.digest, DIGEST_DIGITS }, { notes, sizeof(notes) - 1 },
		{ (char *)made.spellings.block, made.spellings.bytes },
		{ (char *)made.definitions.block, made.definitions.bytes } };
	if (choices < 192)
		change(sources, COUNT_OF(sources), input);
	REQUIRE(image_write(parts, &head,
	    &(struct image_labels){
	        TEXT("key"), { inputs, (choices & 62) == 62 ? sizeof(inputs) : 0 }, sources[4] },
	    &made));
	if (choices >= 192)
		change(parts, IMAGE_PARTS, input);
	for (size_t i = 0; i < IMAGE_PARTS; i++)
		REQUIRE(file_write(fd, parts[i]));
	if (image_read(fd, TEXT("key"), run_in_turn, &read, &read_notes))
		require_searchable(&read);
	else
		REQUIRE(input.length >= 3 || (choices & 62) == 62);
	fclose(file);
	dict_free(&made);
	dict_free(&read);
	buffer_free(&head);
	buffer_free(&read_notes);
}
