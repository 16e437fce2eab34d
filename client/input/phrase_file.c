#include "client/input/phrase_file.h"

#include "client/output/fail.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

enum { FILE_MIB_MAX = 16 };

void
phrase_file_read(struct phrases *phrases, const char *path, const struct language_source *language)
{
	struct buffer contents = { 0 };
	struct decoded decoded;
	struct error error;

	if (!file_read(
	        strcmp(path, "-") == 0 ? NULL : path, FILE_MIB_MAX, &contents, NULL, &error) ||
	    !language_decode(&decoded, buffer_text(&contents), path, language, &error) ||
	    !phrases_add_text(phrases, decoded.text, &error))
		fail("input", "%s: %s", quote_name(path).text, error.text);
	if (phrases->clue_line > 0)
		complain(
		    "warning: %s: line %zu: took %s for the word and the rest for a clue, as on any line like it",
		    quote_name(path).text, phrases->clue_line,
		    quote(text_of(phrases->each[phrases->clued])).text);
	decode_free(&decoded);
	buffer_free(&contents);
}
