#include "dict/load/list_file.h"

#include <limits.h>
#include <stdio.h>

#include "dict/load/account.h"
#include "dict/load/formats/format.h"
#include "dict/load/hunspell/hunspell.h"
#include "proto/files/decode.h"
#include "proto/util/quote.h"

/* That of "de_DE.dic" or "de_DE.dic.gz", without the ending; else empty. */
static struct text
hunspell_base(const char *path)
{
	struct text base = text_of(path);

	if (base.length > 3 && text_is(text_after(base, base.length - 3), ".gz"))
		base.length -= 3;
	if (base.length > 4 && text_is(text_after(base, base.length - 4), ".dic"))
		return text_first(base, base.length - 4);
	return TEXT("");
}

static bool
read_affixes(struct list_file *file, struct text base, struct inputs *inputs, struct error *error)
{
	static const char *const endings[] = { ".aff", ".AFF", ".aff.gz" };
	char path[PATH_MAX];

	for (size_t i = 0; i < COUNT_OF(endings) && base.length > 0; i++) {
		snprintf(path, sizeof(path), "%.*s%s", TEXT_ARGS(base), endings[i]);
		file->has_affixes = inputs_exist(inputs, path);
		if (file->has_affixes)
			return inputs_read(inputs, path, &file->affixes, NULL, error);
	}
	return true;
}

bool
list_file_open(
    struct list_file *file, const struct source *source, struct inputs *inputs, struct error *error)
{
	struct text base = hunspell_base(source->path);

	*file = (struct list_file){ .is_hunspell = source->format == FORMAT_HUNSPELL };
	if (!inputs_read(inputs, source->path, &file->bytes, &file->gzipped, error))
		return false;
	if (!file->is_hunspell && (source->format != FORMAT_ANY || source->column != NULL))
		return true;
	if (file->is_hunspell && base.length == 0) {
		const char *dot = strrchr(source->path, '.');
		base = dot != NULL && strchr(dot, '/') == NULL
		    ? (struct text){ source->path, (size_t)(dot - source->path) }
		    : text_of(source->path);
	}
	if (!read_affixes(file, base, inputs, error))
		return false;
	file->is_hunspell |=
	    file->has_affixes || hunspell_is_dic(buffer_text(&file->bytes), source->skip);
	return true;
}

static bool
parse(const struct list_file *file, const struct source *source, struct wordlist *list,
    struct error *error)
{
	const struct decode_hints hints = { source->encoding,
		decode_legacy_encoding(text_of(list->folding.language->name)),
		list->role == ROLE_WORDS
		    ? "save it as UTF-8, or name its encoding, as in FILE,encoding=ISO-8859-2"
		    : "save it as UTF-8" };
	const struct text affixes = buffer_text(&file->affixes);
	struct decoded decoded;

	if (file->is_hunspell)
		return hunspell_read(list, buffer_text(&file->bytes),
		    file->has_affixes ? &affixes : NULL, source, &hints, error);
	bool ok = decode_text(&decoded, buffer_text(&file->bytes), &hints, error);
	buffer_printf(&list->format, "%s, ", decoded.encoding);
	ok = ok && format_read(list, decoded.text, source, error);
	decode_free(&decoded);
	return ok;
}

static bool
name_file(const struct source *source, struct error *error)
{
	error_prefix(error, "%s", quote_name(source->path).text);
	return false;
}

bool
list_file_collect(
    struct list_file *file, const struct source *source, struct wordlist *list, struct error *error)
{
	buffer_add_string(&list->format, file->gzipped ? "gzip, " : "");
	const bool parsed = parse(file, source, list, error);
	list_file_close(file);
	return (parsed && (!wordlist_failed(list) || FAIL_NO_MEMORY(error))) ||
	    name_file(source, error);
}

bool
list_file_read(
    struct list_file *file, const struct source *source, struct wordlist *list, struct error *error)
{
	return list_file_collect(file, source, list, error) &&
	    ((wordlist_finish(list, source->names, error) &&
	         account_check(list, source->names, error)) ||
	        name_file(source, error));
}

void
list_file_close(struct list_file *file)
{
	buffer_free(&file->bytes);
	buffer_free(&file->affixes);
}
