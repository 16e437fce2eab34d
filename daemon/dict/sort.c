#include "dict/sort.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool
is_strictly_sorted(const char *const *words, size_t count)
{
	for (size_t i = 1; i < count; i++)
		if (strcmp(words[i - 1], words[i]) >= 0)
			return false;
	return true;
}

size_t
sort_words(const char **words, size_t count)
{
	size_t kept = 1;

	if (is_strictly_sorted(words, count))
		return count;
	radixsort((const unsigned char **)words, (int)count, NULL, '\0');
	for (size_t i = 1; i < count; i++)
		if (strcmp(words[kept - 1], words[i]) != 0)
			words[kept++] = words[i];
	return kept;
}
