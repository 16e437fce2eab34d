#include "base/named.h"

#include "proto/util/quote.h"

const struct named *
named_find(struct named_list list, struct text name)
{
	for (size_t i = 0; i < list.count; i++)
		if (text_is(name, list.each[i].name))
			return &list.each[i];
	return NULL;
}

bool
named_add(struct named_list *list, struct text name, struct text text, struct arena *arena)
{
	struct named *longer = arena_alloc(arena, (list->count + 1) * sizeof(*longer));
	const struct named copy = { arena_string(arena, name), arena_string(arena, text) };

	if (longer == NULL || copy.name == NULL || copy.text == NULL)
		return false;
	for (size_t i = 0; i < list->count; i++)
		longer[i] = list->each[i];
	longer[list->count] = copy;
	*list = (struct named_list){ longer, list->count + 1 };
	return true;
}

void
named_write(
    struct buffer *out, struct named_list first, struct named_list second, const char *other)
{
	const size_t named = first.count + second.count, count = named + (other != NULL);

	for (size_t i = 0; i < count; i++) {
		buffer_add_string(out, i == 0 ? "" : i + 1 < count ? ", " : " or ");
		if (i < first.count)
			buffer_add_string(out, first.each[i].name);
		else
			buffer_add_string(
			    out, i < named ? second.each[i - first.count].name : other);
	}
}

bool
named_refuse(const char *key, struct text value, struct named_list first, struct named_list second,
    const char *other, struct error *error)
{
	struct buffer names = { 0 };

	named_write(&names, first, second, other);
	error_format(error, ERROR_USAGE, "%s must be %.500s, not %s", key, buffer_string(&names),
	    quote(value).text);
	buffer_free(&names);
	return false;
}
