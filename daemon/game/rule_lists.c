#include "game/rule_lists.h"

#include <inttypes.h>
#include <stdlib.h>

#include "game/presets.h"
#include "proto/util/quote.h"

enum { VALUES_MAX = 256, TIMES_MAX = 1000000 };

static bool
read_amount(struct text digits, uint64_t *amount, struct work *work)
{
	return text_number(digits, 0, SCORE_MAX, amount) ||
	    WORK_FAIL(
	        work, ERROR_LIMIT, "%s is more than a score can be, 2^53", quote(digits).text);
}

static size_t
room_for_list(struct text list, size_t most)
{
	return list.length / 2 + 1 < most ? list.length / 2 + 1 : most;
}

bool
points_read(struct points *points, struct text list, struct work *work)
{
	uint64_t *by_length = WORK_NEW(work, uint64_t, room_for_list(list, WORD_LETTERS_MAX));
	struct text item;

	if (by_length == NULL)
		return false;
	*points = (struct points){ .by_length = by_length };
	for (struct text rest = list; text_split(&rest, ',', &item);) {
		points->stepped = rest.at == NULL && text_skip(&item, TEXT("+"));
		if (!text_is_digits(item) ||
		    (!points->stepped && points->count == WORD_LETTERS_MAX))
			return WORK_FAIL(work, ERROR_USAGE,
			    "points must be up to %d numbers, such as 0,0,1,1,2 or 0,0,1,+1, not %s",
			    WORD_LETTERS_MAX, quote(list).text);
		if (!read_amount(
		        item, points->stepped ? &points->step : &by_length[points->count++], work))
			return false;
	}
	return true;
}

static bool
read_hundredths(struct text text, uint64_t *hundredths)
{
	struct text whole;
	uint64_t decimals = 0;

	if (!text_split(&text, '.', &whole) || !text_number(whole, 0, TIMES_MAX, hundredths) ||
	    (text.at != NULL && (text.length > 2 || !text_number(text, 0, 99, &decimals))))
		return false;
	*hundredths = *hundredths * TIMES_ONE + decimals * (text.length == 1 ? 10 : 1);
	return true;
}

bool
times_read(struct times *times, struct text list, struct work *work)
{
	uint64_t *by_length = WORK_NEW(work, uint64_t, room_for_list(list, WORD_LETTERS_MAX));
	struct text item;
	uint64_t hundredths;

	if (by_length == NULL)
		return false;
	*times = (struct times){ by_length, 0 };
	for (struct text rest = list; text_split(&rest, ',', &item);) {
		if (times->count == WORD_LETTERS_MAX || !read_hundredths(item, &hundredths))
			return WORK_FAIL(work, ERROR_USAGE,
			    "times must be up to %d numbers from 0 to %d, with two decimals at most, such as 1,1,1.5,2, not %s",
			    WORD_LETTERS_MAX, TIMES_MAX, quote(list).text);
		by_length[times->count++] = hundredths;
	}
	times->count -= times->count == 1 && by_length[0] == TIMES_ONE;
	return true;
}

static bool
read_letter_value(
    struct letter_value *out, struct text item, struct folding folding, struct work *work)
{
	struct text digits = item;
	struct word word;

	if (item.length == 0 ||
	    fold_word(folding, fold_next_character(&digits), &word) != FOLD_OK ||
	    word.length != 1 || !text_is_digits(digits))
		return WORK_FAIL(work, ERROR_USAGE,
		    "values must be none, ruzzle, blitz, wordament, or single letters with numbers, "
		    "such as A1,B4, not %s",
		    quote(item).text);
	out->letter = word.letters[0];
	return read_amount(digits, &out->value, work);
}

static int
compare_letters(const void *a, const void *b)
{
	return (int)((const struct letter_value *)a)->letter -
	    (int)((const struct letter_value *)b)->letter;
}

static bool
list_values(struct values *values, struct text text, struct folding folding, struct work *work)
{
	struct letter_value *list =
	    WORK_NEW(work, struct letter_value, room_for_list(text, VALUES_MAX));
	struct text item;
	char bytes[4];

	if (list == NULL)
		return false;
	while (text_split(&text, ',', &item)) {
		if (values->count == VALUES_MAX)
			return WORK_FAIL(
			    work, ERROR_USAGE, "values= takes at most %d letters", VALUES_MAX);
		if (!read_letter_value(&list[values->count++], item, folding, work))
			return false;
	}
	qsort(list, values->count, sizeof(*list), compare_letters);
	for (uint32_t i = 1; i < values->count; i++)
		if (list[i].letter == list[i - 1].letter)
			return WORK_FAIL(work, ERROR_USAGE,
			    "values= has %.*s twice; give it one value",
			    (int)(letters_write(bytes, &list[i].letter, 1) - bytes), bytes);
	values->list = list;
	return true;
}

bool
values_read(struct values *values, struct text text, struct folding folding, struct work *work)
{
	*values = (struct values){ 0 };
	for (size_t i = 0; i < value_set_count; i++)
		if (text_is(text, value_sets[i].name))
			values->set = &value_sets[i];
	return values->set != NULL || text_is(text, "none") ||
	    list_values(values, text, folding, work);
}

void
points_write(const struct points *points, struct buffer *out)
{
	for (uint32_t i = 0; i < points->count; i++)
		buffer_printf(out, "%s%" PRIu64, i > 0 ? "," : "", points->by_length[i]);
	if (points->stepped)
		buffer_printf(out, "%s+%" PRIu64, points->count > 0 ? "," : "", points->step);
}

void
times_write(const struct times *times, struct buffer *out)
{
	if (times->count == 0)
		buffer_add_byte(out, '1');
	for (uint32_t i = 0; i < times->count; i++) {
		const uint64_t decimals = times->by_length[i] % TIMES_ONE;
		buffer_printf(out, "%s%" PRIu64, i > 0 ? "," : "", times->by_length[i] / TIMES_ONE);
		if (decimals > 0)
			buffer_printf(out, ".%" PRIu64, decimals / 10);
		if (decimals % 10 > 0)
			buffer_add_number(out, decimals % 10);
	}
}

void
values_write(const struct values *values, struct buffer *out)
{
	if (values->count == 0)
		buffer_add_string(out, values->set != NULL ? values->set->name : "none");
	for (uint32_t i = 0; i < values->count; i++) {
		buffer_add_string(out, i > 0 ? "," : "");
		buffer_add_rune(out, values->list[i].letter);
		buffer_add_number(out, values->list[i].value);
	}
}
