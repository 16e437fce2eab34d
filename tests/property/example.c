/* Draws cases. They are made as text, so that a failure prints requests that repeat it. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "game/rules.h"
#include "proto/files/file.h"
#include "tests/property/property.h"
#include "verbs/dispatch.h"

enum { ASCII_LETTERS = 26, FIRST_HANGUL = 0xAC00 };

/* Q and U come early, so that the tile QU matters. Past Z come Korean syllables. */
static letter_t
letter_at(uint32_t index)
{
	return index < ASCII_LETTERS ? (letter_t) "AQUEBCDFGHIJKLMNOPRSTVWXYZ"[index]
	                             : FIRST_HANGUL + index;
}

static letter_t
draw_letter(struct example *example, uint32_t letters)
{
	/* In a large alphabet, a few letters from all over it must still meet often. */
	if (letters > ASCII_LETTERS && !one_in(example, 4))
		return letter_at(draw(example, 0, 5) * (letters - 1) / 5);
	return letter_at(draw(example, 0, letters - 1));
}

static void
draw_face(struct example *example, uint32_t letters)
{
	struct buffer *out = &example->board_text;
	const uint32_t place = draw(example, 0, 7);

	buffer_add_string(out, place == 0 ? "-" : "");
	if (one_in(example, 8))
		buffer_add_byte(out, '?');
	else
		for (uint32_t count = one_in(example, 2) ? 1 : draw(example, 2, 3); count > 0;
		     count--)
			buffer_add_rune(out, draw_letter(example, letters));
	buffer_add_string(out, place == 1 ? "-" : "");
}

static void
draw_bracketed(struct example *example, uint32_t letters, bool choices, bool bonuses)
{
	struct buffer *out = &example->board_text;

	buffer_add_byte(out, '[');
	draw_face(example, letters);
	while (choices && one_in(example, 3) && buffer_length(out) % 4 != 0) {
		buffer_add_byte(out, '|');
		draw_face(example, letters);
		choices = one_in(example, 2);
	}
	if (bonuses && one_in(example, 3))
		buffer_printf(out, ":%u", draw(example, 0, 9));
	if (bonuses && one_in(example, 2))
		buffer_printf(out, ":%u%c", draw(example, 2, 3), one_in(example, 2) ? 'L' : 'W');
	buffer_add_byte(out, ']');
}

static void
draw_board(struct example *example, const struct variety *variety, uint32_t letters, bool bonuses)
{
	const uint32_t rows = draw(example, variety->side_least, variety->side_most);
	const uint32_t columns = draw(example, variety->side_least, variety->side_most);
	const uint32_t odds = draw(example, 2, 12);
	const bool choices = one_in(example, 2);

	for (uint32_t cell = 1; cell <= rows * columns; cell++) {
		if (variety->any_tiles && one_in(example, odds))
			draw_bracketed(example, letters, choices, bonuses);
		else if (variety->any_tiles && one_in(example, 4 * odds))
			buffer_add_byte(
			    &example->board_text, choices && one_in(example, 2) ? '?' : '.');
		else
			buffer_add_rune(&example->board_text, draw_letter(example, letters));
		buffer_add_string(&example->board_text, cell % columns == 0 ? "/" : "");
	}
}

static const char *
pick(struct example *example, const char *const *choices, size_t count)
{
	return choices[draw(example, 0, (uint32_t)count - 1)];
}

static void
draw_rules(struct example *example, const struct variety *variety, bool bonuses)
{
	static const char *const keys[] = { "moves=4", "moves=8", "moves=line", "wrap=yes",
		"reuse=yes", "q=q", "q=qu", "points=5,1,0,7,+3", "points=2", "min=1", "min=2",
		"max=5", "lookup=no", "shared=double", "values=A3,Q0,U7", "directions=E,S,SE",
		"directions=W", "shared=first", "times=2,0.5,1.25,0,3.07",
		"directions=N,NE,S,SW,E" };
	static const char *const values[] = { "values=ruzzle", "values=blitz", "values=A2,E5,U1" };
	struct buffer *out = &example->rules_text;

	buffer_add_string(out,
	    variety->any_rules ? presets.each[draw(example, 0, (uint32_t)presets.count - 1)].name
	                       : "boggle");
	for (uint32_t count = variety->any_rules ? draw(example, 0, 4) : 0; count > 0; count--)
		buffer_printf(out, " %s", pick(example, keys, COUNT_OF(keys)));
	if (bonuses)
		buffer_printf(out, " %s", pick(example, values, COUNT_OF(values)));
}

/* Words from random walks are mostly on the board, or nearly. */
static void
draw_walked_word(struct example *example, uint32_t most, uint32_t letters, struct word *word)
{
	const struct board *board = &example->board;
	uint32_t row = draw(example, 0, board->rows - 1),
	         column = draw(example, 0, board->columns - 1);
	uint32_t down = 0, right = 0;

	for (uint32_t steps = draw(example, 1, most); steps > 0 && word->length < most; steps--) {
		const struct face *face = &board->tiles[row * board->columns + column]->face;
		face = face->other != NULL && one_in(example, 2) ? face->other : face;
		for (uint32_t i = 0; i < face->length; i++)
			word->letters[word->length++] =
			    face_is_wild(face) ? draw_letter(example, letters) : face->letters[i];
		if (down + right == 0 || example->rules.moves != MOVES_LINE) {
			down = draw(example, 0, 2);
			right = draw(example, 0, 2);
		}
		row = (row + down + board->rows - 1) % board->rows;
		column = (column + right + board->columns - 1) % board->columns;
	}
	word->length -= word->length > 1 && one_in(example, 6);
}

static int
compare_words(const struct word *a, const struct word *b)
{
	for (uint32_t i = 0; i < a->length && i < b->length; i++)
		if (a->letters[i] != b->letters[i])
			return a->letters[i] < b->letters[i] ? -1 : 1;
	return (int)a->length - (int)b->length;
}

void
example_add_word(struct example *example, const struct word *word)
{
	size_t at = example->count;

	while (at > 0 && compare_words(&example->words[at - 1], word) > 0)
		at--;
	if (word->length == 0 || (at > 0 && compare_words(&example->words[at - 1], word) == 0))
		return;
	CHECK(example, example->count < WORDS_MAX);
	memmove(
	    &example->words[at + 1], &example->words[at], (example->count++ - at) * sizeof(*word));
	example->words[at] = *word;
}

void
example_clear(struct example *example)
{
	struct error unused;

	work_begin_unlimited(&example->work);
	buffer_truncate(&example->board_text, 0);
	buffer_truncate(&example->rules_text, 0);
	example->count = 0;
	edits_free(example->lexicon.edits);
	example->lexicon = (struct lexicon){ .dict = &example->dict };
	language_find(TEXT("none"), &example->lexicon.folding.language, &unused);
	dict_free(&example->dict);
}

void
example_read_board(struct example *example)
{
	struct text rest = buffer_text(&example->rules_text), token, key, value;
	struct rules *rules = &example->rules;
	const struct folding folding = example->lexicon.folding;

	CHECK(example, text_token(&rest, &token) && rules_preset(rules, token, &example->work));
	while (text_token(&rest, &token) && text_option(token, &key, &value))
		CHECK(example,
		    rules_set(rules, (enum rule)text_choice(key, option_names, RULE_KEYS), value,
		        folding, &example->work));
	CHECK(example,
	    board_read(&example->board, buffer_text(&example->board_text),
	        (struct notation_options){ folding, rules->bare_q_is_qu }, &example->work));
	CHECK(example,
	    search_begin(
	        &example->search, &example->board, rules, &example->scratch, &example->work));
}

void
example_build(struct example *example)
{
	const char *words[WORDS_MAX];
	char bytes[WORD_BYTES_MAX];

	for (size_t i = 0; i < example->count; i++)
		words[i] =
		    arena_string(&example->work.arena, word_to_utf8(&example->words[i], bytes));
	CHECK(
	    example, trie_build(&example->dict.trie, words, example->count, NULL, &example->work));
}

void
example_draw(struct example *example, const struct variety *variety)
{
	const uint32_t letters = draw(example, variety->letters_least, variety->letters_most);
	const bool bonuses = variety->any_tiles && one_in(example, 2);

	example_clear(example);
	draw_rules(example, variety, bonuses);
	draw_board(example, variety, letters, bonuses);
	example_read_board(example);
	for (uint32_t i = 0; i < variety->words; i++) {
		struct word word = { .length = 0 };
		if (one_in(example, 3))
			for (uint32_t length = draw(example, 1, variety->word_most);
			     word.length < length;)
				word.letters[word.length++] = draw_letter(example, letters);
		else
			draw_walked_word(example, variety->word_most, letters, &word);
		example_add_word(example, &word);
	}
	example_build(example);
}

void
example_anchor(struct example *example)
{
	const uint32_t kind = draw(example, 0, 2), last = example->board.cells - 1;

	example->search.start = kind != 0 ? draw(example, 0, last) : ANY_CELL;
	example->search.through = kind != 1 ? draw(example, 0, last) : ANY_CELL;
}

static void
write_one_stat(struct buffer *out, struct service *service)
{
	buffer_printf(out, "* held value=%zu\n", (size_t)service->held);
}

static char list_path[] = "/tmp/boggled-property-XXXXXX";

static void
remove_list(void)
{
	unlink(list_path);
}

void
example_serve(struct example *example, struct service *service)
{
	static struct source source;
	static int fd = -1;
	const struct service_settings settings = { example->scratch.kernel, UINT64_MAX, UINT64_MAX,
		UINT64_MAX, &setting_names_plain, write_one_stat, .threads = 1 };

	source = source_empty();
	if (fd < 0) {
		fd = mkstemp(list_path);
		atexit(remove_list);
		CHECK(example,
		    file_write(fd, TEXT("word,count,definition\ndog,9,a pet\nEmu,3,a bird\n")));
	}
	source.name = "list";
	source.path = list_path;
	struct catalog *catalog = catalog_load(&(struct catalog_plan){ &source, .source_count = 1 },
	    (struct load_settings){ .note = NULL }, &example->work.error);
	CHECK(example,
	    catalog != NULL && service_init(service, &settings, catalog, &example->work.error));
}
