/* The target for the files of `wordsearch --solve`. */
#include "client/print/print.h"
#include "tests/fuzz/fuzz.h"

/* The grid is whole lines of the file. */
void
fuzz_printed(struct text input)
{
	const struct text grid = printed_find_grid(input);
	const size_t start = (size_t)(grid.at - input.at), end = start + grid.length;

	REQUIRE(start <= end && end <= input.length);
	REQUIRE(start == 0 || text_has(TEXT("\r\n"), input.at[start - 1]));
	REQUIRE(end == input.length || text_has(TEXT("\r\n"), input.at[end]));
}
