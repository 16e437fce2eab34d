#include "proto/choose.h"

#include "proto/util/buffer.h"
#include "proto/util/quote.h"

int
choose(const char *key, struct text value, const char *const *keywords, size_t count,
    struct error *error)
{
	const int choice = text_choice(value, keywords, count);
	struct buffer list = { 0 };

	if (choice >= 0)
		return choice;
	buffer_add_choices(&list, keywords, count);
	error_format(error, ERROR_USAGE, "%s must be %s, not %s", key, buffer_string(&list),
	    quote(value).text);
	buffer_free(&list);
	return -1;
}
