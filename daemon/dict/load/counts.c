#include "dict/load/counts.h"

#include <stdlib.h>

enum { GROUP_DIGITS = 3, COUNT_BYTES_MAX = 64 };

static size_t
digits_from(struct text text, size_t at, int step)
{
	size_t count = 0;

	for (at += (size_t)step; at < text.length && ascii_is_digit(text_byte(text, at));
	     at += (size_t)step)
		count++;
	return count;
}

/* Whether the mark at that place could part thousands. */
static bool
may_group(struct text count, size_t at)
{
	const size_t before = digits_from(count, at, -1);

	return digits_from(count, at, 1) == GROUP_DIGITS && before > 0 && before <= GROUP_DIGITS &&
	    (before > 1 || count.at[at - 1] != '0');
}

void
counts_note(struct counts *counts, struct text count)
{
	uint64_t number = UINT64_MAX;

	if (!text_number(count, 0, SIZE_MAX, &number))
		for (size_t at = 0; at < count.length; at++) {
			counts->comma_is_decimal |= count.at[at] == ',' && !may_group(count, at);
			counts->dot_is_decimal |= count.at[at] == '.' && !may_group(count, at);
		}
	counts->first = counts->seen == 0 ? number : counts->first;
	counts->skip_or_repeat |= counts->first > 1 || number != counts->first + counts->seen;
	counts->seen++;
}

bool
counts_tell(const struct counts *counts)
{
	return counts->seen > 0 && !counts->are_ids &&
	    (counts->are_ranks || counts->skip_or_repeat);
}

double
counts_commonness(const struct counts *counts, struct text count)
{
	char plain[COUNT_BYTES_MAX] = "";

	for (size_t i = 0, length = 0; i < count.length && length + 1 < sizeof(plain); i++)
		if (count.at[i] == '.'
		        ? counts->dot_is_decimal
		        : count.at[i] == ',' && counts->comma_is_decimal && !counts->dot_is_decimal)
			plain[length++] = '.';
		else if (ascii_is_digit(text_byte(count, i)) || text_has(TEXT("+-eE"), count.at[i]))
			plain[length++] = count.at[i];
	return strtod(plain, NULL) * (counts->are_ranks ? -1 : 1);
}
