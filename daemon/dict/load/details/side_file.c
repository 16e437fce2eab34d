#include "dict/load/details/side_file.h"

#include "proto/util/quote.h"

bool
side_file_read(
    const struct side_files *files, struct list_file file, enum list_use use, struct wordlist *list)
{
	*list = (struct wordlist){ files->dict->folding, .use = use };
	bool ok = list_file_open(&file, use, files->inputs, files->error);
	if (ok)
		ok = list_file_collect(&file, list, files->error);
	list_file_close(&file);
	return ok;
}

bool
side_file_note(const struct side_files *files, const char *gave, const char *path,
    struct text format, size_t words)
{
	if (words == 0)
		return FAIL(files->error, ERROR_DICT,
		    "%s: it has no %s for any word of %s (read as %.*s); check its form and its language",
		    quote_name(path).text, gave, files->dict->name, TEXT_ARGS(format));
	buffer_printf(files->notes, "%s of %s from %s: %.*s; for %zu of its words\n", gave,
	    files->dict->name, quote_name(path).text, TEXT_ARGS(format), words);
	return true;
}
