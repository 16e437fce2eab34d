#include "dict/library.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "proto/util/quote.h"

/* Loading needs several times the memory that it leaves in use, and glibc would keep it. */
static void
return_free_memory(void)
{
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}

static bool
load_all(struct library *library, const struct source *sources, size_t count,
    struct load_settings settings, struct error *error)
{
	struct source empty = source_empty();

	for (size_t i = 0; i < count; i++)
		if (sources[i].path == NULL)
			empty = sources[i];
		else if (!load_dict(
		             &library->dicts[library->count++], &sources[i], settings, error))
			return false;
	library->initial =
	    &library->dicts[count > 0 && sources[0].path != NULL ? 0 : library->count];
	return load_dict(&library->dicts[library->count++], &empty, settings, error);
}

struct library *
library_load(
    const struct source *sources, size_t count, struct load_settings settings, struct error *error)
{
	struct library *library = calloc(1, sizeof(*library) + (count + 1) * sizeof(struct dict));

	if (library == NULL) {
		(void)FAIL_NO_MEMORY(error);
		return NULL;
	}
	atomic_init(&library->references, 1);
	if (!load_all(library, sources, count, settings, error)) {
		library_release(library);
		return NULL;
	}
	return_free_memory();
	return library;
}

void
library_release(struct library *library)
{
	if (library == NULL || atomic_fetch_sub(&library->references, 1) > 1)
		return;
	for (size_t i = 0; i < library->count; i++)
		dict_free(&library->dicts[i]);
	arena_free(&library->memory);
	free(library);
	return_free_memory();
}

const struct dict *
library_find(const struct library *library, struct text name, struct error *error)
{
	struct buffer names = { 0 };

	for (size_t i = 0; i < library->count; i++)
		if (text_is(name, library->dicts[i].name))
			return &library->dicts[i];
	for (size_t i = 0; i < library->count; i++)
		buffer_printf(&names, "%s%s", i > 0 ? ", " : "", library->dicts[i].name);
	error_format(error, ERROR_DICT, "there is no dictionary %s; the daemon has %s",
	    quote(name).text, buffer_string(&names));
	buffer_free(&names);
	return NULL;
}
