#include "client/input/judge_input.h"

#include "client/output/fail.h"
#include "proto/files/decode.h"
#include "proto/util/quote.h"

enum { DICTIONARY_MAX = 1000000, WORDS_A_REQUEST = 4000 };

static bool
next_line(struct judge_input *input, struct text *line)
{
	while (text_line(&input->rest, line)) {
		input->line++;
		*line = decode_trim(*line);
		if (line->length > 0)
			return true;
	}
	return false;
}

static struct text
expect(struct judge_input *input, const char *what)
{
	struct text line;

	if (!next_line(input, &line))
		fail("input", "line %zu: the input is cut off; expected %s", input->line + 1, what);
	return line;
}

uint64_t
judge_input_number(struct judge_input *input, const char *what, uint64_t most)
{
	const struct text line = expect(input, what);
	uint64_t number;

	if (!text_number(line, 0, most, &number))
		fail("input", "line %zu: expected %s (up to %zu), not %s", input->line, what,
		    (size_t)most, quote(line).text);
	return number;
}

/* In capitals, as a "Qu" would be one tile. */
static bool
add_letters(struct judge_input *input, struct text line)
{
	char *out = require_memory(buffer_reserve(&input->requests, line.length));

	for (size_t i = 0; i < line.length; i++) {
		if (!ascii_is_letter(text_byte(line, i)))
			return false;
		*out++ = (char)ascii_upper(text_byte(line, i));
	}
	buffer_commit(&input->requests, out);
	return true;
}

void
judge_input_word(struct judge_input *input)
{
	const struct text line = expect(input, "a word");

	buffer_add_byte(&input->requests, ' ');
	if (line.length > WORD_LETTERS_MAX || !add_letters(input, line))
		fail("input", "line %zu: expected a word of up to %d letters from A to Z, not %s",
		    input->line, WORD_LETTERS_MAX, quote(line).text);
}

void
judge_input_board(struct judge_input *input, uint64_t side)
{
	buffer_add_byte(&input->requests, ' ');
	for (uint64_t row = 0; row < side; row++) {
		const struct text line = expect(input, "a row of the board");
		if (line.length != side || !add_letters(input, line))
			fail("input", "line %zu: expected a row of %zu letters, not %s",
			    input->line, (size_t)side, quote(line).text);
		buffer_add_byte(&input->requests, '/');
	}
	buffer_add_byte(&input->requests, '\n');
}

void
judge_input_dictionary(struct judge_input *input)
{
	const uint64_t count = judge_input_number(input, "the number of words", DICTIONARY_MAX);

	for (uint64_t i = 0; i < count; i++) {
		if (i % WORDS_A_REQUEST == 0)
			buffer_add(&input->requests, TEXT("ADD"));
		judge_input_word(input);
		if (i + 1 == count || (i + 1) % WORDS_A_REQUEST == 0)
			buffer_add_byte(&input->requests, '\n');
	}
}

void
judge_input_end(struct judge_input *input)
{
	struct text spare;

	if (next_line(input, &spare))
		fail("input", "line %zu: %s is past the end; is a count too small?", input->line,
		    quote(spare).text);
	require_memory(input->requests.failed ? NULL : input);
}
