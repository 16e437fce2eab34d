#include "dict/load/list_file.h"

#include <limits.h>
#include <stdio.h>

#include "dict/load/hunspell/hunspell.h"
#include "proto/util/quote.h"

static bool
name_file(const struct list_file *file, struct error *error)
{
	error_prefix(error, "%s", quote_name(file->path).text);
	return false;
}

/* A Hunspell dictionary's path without its ending: "de_DE.dic.gz" gives "de_DE". Else empty. */
static struct text
hunspell_base(const struct list_file *file)
{
	struct text base = text_of(file->path);
	const char *dot = strrchr(file->path, '.');

	text_drop_end(&base, ".gz");
	if (text_drop_end(&base, ".dic"))
		return base;
	if (file->options.format != FORMAT_HUNSPELL)
		return TEXT("");
	if (dot == NULL || strchr(dot, '/') != NULL)
		return text_of(file->path);
	return (struct text){ file->path, (size_t)(dot - file->path) };
}

/* Reads the .aff file beside it, if there is one. */
static bool
read_affixes(struct list_file *file, struct inputs *inputs, struct error *error)
{
	static const char *const endings[] = { ".aff", ".AFF", ".aff.gz" };
	const struct text base = hunspell_base(file);
	char path[PATH_MAX];

	for (size_t i = 0; i < COUNT_OF(endings) && base.length > 0; i++) {
		snprintf(path, sizeof(path), "%.*s%s", TEXT_ARGS(base), endings[i]);
		if (inputs_exist(inputs, path)) {
			file->is_hunspell = true;
			return inputs_read(inputs, path, &file->affixes, NULL, error);
		}
	}
	return true;
}

static bool
decode(struct list_file *file, enum list_use use, struct error *error)
{
	struct encoding encoding = { file->options.encoding,
		use == LIST_WORDS ? "encoding=" : NULL };
	const struct text bytes = buffer_text(&file->text);

	if (encoding.name == NULL && file->usual_encoding != NULL &&
	    text_span_utf8(bytes) < bytes.length)
		encoding.name = file->usual_encoding;
	if (!decode_file(&file->text, &encoding, error))
		return false;
	file->encoding = encoding.name;
	return true;
}

static bool
decode_hunspell(struct list_file *file, enum list_use use, struct error *error)
{
	if (file->options.encoding == NULL)
		file->options.encoding = hunspell_encoding(buffer_text(&file->affixes), file->set);
	file->usual_encoding = DECODE_LATIN1;
	return decode(file, use, error);
}

bool
list_file_open(
    struct list_file *file, enum list_use use, struct inputs *inputs, struct error *error)
{
	const bool is_open_form =
	    file->options.format == FORMAT_ANY && file->options.column == NULL;

	file->is_hunspell = file->options.format == FORMAT_HUNSPELL;
	if (!inputs_read(inputs, file->path, &file->text, &file->gzipped, error))
		return false;
	if ((file->is_hunspell || is_open_form) && !read_affixes(file, inputs, error))
		return false;
	if (!(file->is_hunspell ? decode_hunspell : decode)(file, use, error))
		return name_file(file, error);
	if (is_open_form && !file->is_hunspell)
		file->is_hunspell = hunspell_is_dic(buffer_text(&file->text), file->options.skip);
	return true;
}

static bool
take_entry(void *context, const struct list_entry *entry, struct error *error)
{
	struct wordlist *list = context;

	wordlist_add(list, entry, false);
	if (list->use == LIST_BLOCKED && !list->has_last && !wordlist_failed(list))
		return FAIL(error, ERROR_DICT,
		    "line %zu: %s is not all letters, and so blocks nothing; put one word on each line",
		    entry->line, quote(entry->word).text);
	return true;
}

static bool
read_entries(struct list_file *file, struct wordlist *list, struct error *error)
{
	const struct list_reader reader = { list->use, file->options, file->path,
		.joins_phrases = list->folding.join, .take = take_entry, .context = list,
		.account = &list->format };

	if (!file->is_hunspell)
		return list_read(&reader, buffer_text(&file->text), error);
	return hunspell_read(list,
	    &(struct hunspell_files){ buffer_text(&file->text), &file->affixes, file->encoding,
	        file->options.skip,
	        file->stems_only ||
	            (list->use != LIST_WORDS && buffer_length(&file->affixes) == 0) },
	    error);
}

bool
list_file_collect(struct list_file *file, struct wordlist *list, struct error *error)
{
	buffer_printf(&list->format, "%s%s, ", file->gzipped ? "gzip, " : "", file->encoding);
	bool ok = read_entries(file, list, error);
	list_file_close(file);
	if (ok && wordlist_failed(list))
		ok = FAIL_NO_MEMORY(error);
	return ok || name_file(file, error);
}

void
list_file_close(struct list_file *file)
{
	buffer_free(&file->text);
	buffer_free(&file->affixes);
}
