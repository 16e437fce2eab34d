#include "dict/load/details/side_file.h"

#include "dict/load/account.h"
#include "dict/load/list_file.h"
#include "proto/util/quote.h"

bool
side_file_read(
    const struct side_files *files, const char *path, enum list_role role, struct wordlist *list)
{
	const struct source source = { .path = path, .names = NAMES_KEEP };
	struct list_file file;

	*list = (struct wordlist){ files->dict->folding, .role = role };
	const bool ok = list_file_open(&file, &source, files->inputs, files->error) &&
	    list_file_collect(&file, &source, list, files->error);
	list_file_close(&file);
	account_note_warnings(list, path, files->notes);
	return ok;
}

void
side_file_note(const struct side_files *files, const char *gave, const char *path,
    struct text format, size_t words)
{
	buffer_printf(files->notes, "%s of %s from %s: %.*s; for %zu of its words\n", gave,
	    files->dict->name, quote_name(path).text, TEXT_ARGS(format), words);
	if (words == 0)
		buffer_printf(files->notes,
		    NOTE_WARNING
		    "%s: it adds no %s to the words of %s; check its form and language\n",
		    quote_name(path).text, gave, files->dict->name);
}
