#include "client/input/language.h"

#include "client/output/output.h"
#include "proto/util/quote.h"

bool
language_decode(struct decoded *out, struct text bytes, const char *file,
    const struct language_source *language, struct error *error)
{
	struct decode_hints hints = { .mend = "save it as UTF-8" };
	const bool is_unicode = decode_text(out, bytes, &hints, error);

	if (is_unicode || !out->is_legacy)
		return is_unicode;
	decode_free(out);
	const char *code = language->code(language->context),
	           *legacy = decode_legacy_encoding(text_of(code));
	hints.legacy = legacy != NULL ? legacy : DECODE_LATIN1;
	if (!decode_text(out, bytes, &hints, error))
		return false;
	if (legacy == NULL)
		complain(
		    "warning: %s is not UTF-8, and was read as Latin-1, which may be wrong for lang=%s; save it as UTF-8",
		    quote_name(file).text, code);
	return true;
}
