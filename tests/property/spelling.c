/* The canonical form of boards, and the folding of letters. */
#include <utf8proc.h>

#include "tests/property/property.h"

static bool
is_same_tile(const struct tile *a, const struct tile *b)
{
	const struct face *x = &a->face, *y = &b->face;

	if (a->has_value != b->has_value || a->value != b->value ||
	    a->letter_multiplier != b->letter_multiplier ||
	    a->word_multiplier != b->word_multiplier)
		return false;
	for (; x != NULL && y != NULL; x = x->other, y = y->other)
		if (x->length != y->length || x->first_only != y->first_only ||
		    x->last_only != y->last_only ||
		    memcmp(x->letters, y->letters, x->length * sizeof(letter_t)) != 0)
			return false;
	return x == y;
}

static void
check_reads_back(struct example *example, struct text text, bool bare_q_is_qu)
{
	const struct board *board = &example->board;
	struct board again;

	CHECK(example,
	    board_read(&again, text,
	        (struct notation_options){ example->lexicon.folding, bare_q_is_qu },
	        &example->work));
	CHECK(example, again.rows == board->rows && again.columns == board->columns);
	for (uint32_t cell = 0; cell < board->cells; cell++)
		CHECK(example, is_same_tile(again.tiles[cell], board->tiles[cell]));
}

/* A square run of letters, which has a fast path of its own, in either case. */
static void
check_run(struct example *example, struct buffer *text)
{
	const char case_bit = one_in(example, 2) ? 0x20 : 0;

	for (struct text rest = buffer_text(&example->board_text); rest.length > 0;
	     rest = text_after(rest, 1))
		if (rest.at[0] != '/')
			buffer_add_byte(text, (char)(rest.at[0] | case_bit));
	check_reads_back(example, buffer_text(text), example->rules.bare_q_is_qu);
}

static void
check_sized(struct example *example, struct buffer *text)
{
	const char *separator = one_in(example, 2) ? "," : " ";

	buffer_printf(text, "%ux%u", example->board.rows, example->board.columns);
	for (uint32_t cell = 0; cell < example->board.cells; cell++) {
		buffer_add_string(text, separator);
		tile_write(example->board.tiles[cell], text);
	}
	check_reads_back(example, buffer_text(text), one_in(example, 2));
}

/* Plain boards are read by a short cut, which a space at the end keeps them from. */
static bool
check_short_cut(struct example *example, struct buffer *text)
{
	const struct notation_options notation = { example->lexicon.folding, one_in(example, 2) };
	const char *letters = one_in(example, 2) ? "aqu" : "AQU";
	const uint32_t columns = draw(example, 1, 4), rows = draw(example, 1, 4);
	const bool has_slashes = one_in(example, 2);
	struct board boards[2];
	bool read[2];

	for (uint32_t cell = 0; cell < rows * columns; cell++) {
		if (has_slashes && cell > 0 && cell % columns == 0)
			buffer_add_byte(text, '/');
		buffer_add_byte(text, (one_in(example, 20) ? "/uU" : letters)[draw(example, 0, 2)]);
	}
	for (size_t i = 0; i < 2; i++) {
		read[i] = board_read(&boards[i], buffer_text(text), notation, &example->work);
		buffer_add_byte(text, ' ');
	}
	CHECK(example, read[0] == read[1]);
	CHECK(example,
	    !read[0] || (boards[0].rows == boards[1].rows && boards[0].cells == boards[1].cells));
	for (uint32_t cell = 0; read[0] && cell < boards[0].cells; cell++)
		CHECK(example, boards[0].tiles[cell] == boards[1].tiles[cell]);
	buffer_truncate(text, 0);
	return read[0];
}

void
check_notation(struct example *example)
{
	struct buffer text = { 0 };
	int read = 0;

	for (int i = 0; i < 3000; i++) {
		example_draw(example, &(struct variety){ 1, 6, 3, 60, 1, 0, true, true });
		board_write(&example->board, &text);
		check_reads_back(example, buffer_text(&text), false);
		check_reads_back(example, buffer_text(&text), true);
		buffer_truncate(&text, 0);
		check_sized(example, &text);
		buffer_truncate(&text, 0);
		const uint32_t side = draw(example, 1, 7);
		example_draw(example, &(struct variety){ side, side, 3, 26, 1, 0, false, true });
		check_run(example, &text);
		buffer_truncate(&text, 0);
		read += check_short_cut(example, &text);
	}
	CHECK(example, read > 1000);
	buffer_free(&text);
}

static void
check_folds_to(
    struct example *example, struct folding folding, struct text text, const struct word *word)
{
	struct word again;

	CHECK(example, fold_word(folding, text, &again) == FOLD_OK && again.length == word->length);
	CHECK(example, memcmp(again.letters, word->letters, word->length * sizeof(letter_t)) == 0);
}

/* A folded word must fold to itself, or a reply could not be sent back; and so must its parts. */
static void
check_character(struct example *example, struct folding folding, uint32_t rune)
{
	char bytes[WORD_BYTES_MAX];
	int32_t parts[8];
	struct word word, decomposed = { .length = 0 };

	buffer_truncate(&example->board_text, 0);
	buffer_add_rune(&example->board_text, rune);
	if (fold_word(folding, buffer_text(&example->board_text), &word) != FOLD_OK)
		return;
	check_folds_to(example, folding, word_to_utf8(&word, bytes), &word);
	const utf8proc_ssize_t count = utf8proc_decompose_char(
	    (int32_t)rune, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
	for (utf8proc_ssize_t i = 0; i < count; i++)
		decomposed.letters[decomposed.length++] = (letter_t)parts[i];
	check_folds_to(example, folding, word_to_utf8(&decomposed, bytes), &word);
}

void
check_folding(struct example *example)
{
	static const char *const names[] = { "en", "es", "de", "tr", "el", "he", "none" };
	struct folding folding = { .language = NULL };

	for (size_t i = 0; i < 3 * COUNT_OF(names); i++) {
		folding.accents = (enum accents)(i % 3);
		buffer_truncate(&example->rules_text, 0);
		buffer_printf(&example->rules_text, "lang=%s, accents %zu", names[i / 3], i % 3);
		CHECK(example,
		    language_find(text_of(names[i / 3]), &folding.language, &example->work.error));
		for (uint32_t rune = 1; rune < 0x20000;
		     rune += rune < 0x3400 || rune > 0xD700 ? 1 : 97)
			check_character(example, folding, rune);
	}
}
