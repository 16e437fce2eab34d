#include "dict/load/list_file.h"

#include "dict/load/format.h"
#include "proto/files/decode.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

enum { FILE_MIB_MAX = 512 };

static bool
parse(struct wordlist *list, const struct source *source, struct text bytes, struct error *error)
{
	const struct decode_hints hints = { .encoding = source->encoding,
		.latin1 = source->folding.language->latin1,
		.mend = "save it as UTF-8, or name its encoding, as in FILE,encoding=ISO-8859-2" };
	struct decoded decoded;
	struct text line;
	bool ok = decode_text(&decoded, bytes, &hints, error);

	if (ok) {
		buffer_printf(&list->format, "%s, ", decoded.encoding);
		for (uint64_t i = 0; i < source->skip && text_line(&decoded.text, &line); i++)
			continue;
		ok = format_read(list, decoded.text, error);
	}
	decode_free(&decoded);
	return ok;
}

bool
list_file_parse(
    struct wordlist *list, const struct source *source, struct text bytes, struct error *error)
{
	*list = (struct wordlist){ .folding = source->folding };
	return parse(list, source, bytes, error) && wordlist_finish(list, source->names, error);
}

bool
list_file_load(struct wordlist *list, const struct source *source, struct error *error)
{
	struct buffer contents = { 0 };
	bool gzipped = false;

	*list = (struct wordlist){ .folding = source->folding };
	bool ok = file_read(source->path, FILE_MIB_MAX, &contents, &gzipped, error);
	buffer_add_string(&list->format, gzipped ? "gzip, " : "");
	ok = ok && parse(list, source, buffer_text(&contents), error);
	buffer_free(&contents);
	if (ok && wordlist_finish(list, source->names, error))
		return true;
	error_prefix(error, "%s", quote_name(source->path).text);
	return false;
}
