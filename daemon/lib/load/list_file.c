#include "load/list_file.h"

#include <limits.h>
#include <stdio.h>

#include "load/hunspell.h"
#include "proto/error.h"

bool
list_file_blame(const struct list_file *file, struct error *error)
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

/* Reads the .aff file beside a .dic, if there is one. */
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

/* Converts the text to UTF-8, and notes the encoding that it had. */
static bool
decode(struct list_file *file, enum list_use use, struct error *error)
{
	const struct text bytes = buffer_text(&file->text);

	if (file->is_hunspell) {
		if (file->options.encoding == NULL)
			file->options.encoding =
			    hunspell_encoding(buffer_text(&file->affixes), file->set);
		file->usual_encoding = DECODE_LATIN1;
	}
	struct encoding encoding = { file->options.encoding,
		use == LIST_WORDS ? "encoding=" : NULL };

	if (encoding.name == NULL && file->usual_encoding != NULL &&
	    text_span_utf8(bytes) < bytes.length)
		encoding.name = file->usual_encoding;
	if (!decode_file(&file->text, &encoding, error))
		return false;
	file->encoding = encoding.name;
	return true;
}

bool
list_file_open(
    struct list_file *file, enum list_use use, struct inputs *inputs, struct error *error)
{
	const bool detects_format =
	    file->options.format == FORMAT_ANY && file->options.column == NULL;

	file->is_hunspell = file->options.format == FORMAT_HUNSPELL;
	if (!inputs_read(inputs, file->path, &file->text, &file->gzipped, error))
		return false;
	if (file->is_hunspell || detects_format) {
		if (!read_affixes(file, inputs, error))
			return false;
	}
	if (!decode(file, use, error))
		return list_file_blame(file, error);
	if (detects_format && !file->is_hunspell)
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
	/* Only a file of the dictionary's own words is refused for lacking its .aff. */
	const bool does_without = list->use != LIST_WORDS && buffer_length(&file->affixes) == 0;
	const struct hunspell_files files = {
		.dic = buffer_text(&file->text),
		.aff = &file->affixes,
		.encoding = file->encoding,
		.skip = file->options.skip,
		.stems_only = file->stems_only || does_without,
	};
	return hunspell_read(list, &files, error);
}

bool
list_file_collect(struct list_file *file, struct wordlist *list, struct error *error)
{
	buffer_printf(&list->format, "%s%s, ", file->gzipped ? "gzip, " : "", file->encoding);
	bool ok = read_entries(file, list, error);
	list_file_close(file);
	if (ok && wordlist_failed(list))
		ok = FAIL_NO_MEMORY(error);
	if (!ok)
		return list_file_blame(file, error);
	return true;
}

void
list_file_close(struct list_file *file)
{
	buffer_free(&file->text);
	buffer_free(&file->affixes);
}

bool
list_file_read(struct list_file *file, enum list_use use, struct inputs *inputs,
    struct wordlist *list, struct error *error)
{
	if (!list_file_open(file, use, inputs, error)) {
		list_file_close(file);
		return false;
	}
	return list_file_collect(file, list, error);
}

/* ---- Side files ---- */

bool
side_file_read(
    const struct side_files *files, struct list_file file, enum list_use use, struct wordlist *list)
{
	*list = (struct wordlist){ files->dict->folding, .use = use };
	return list_file_read(&file, use, files->inputs, list, files->error);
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
