#include "proto/files/list_reader.h"

#include "proto/choose.h"
#include "proto/util/quote.h"

static bool
set_column(const char **column, struct text key, const char *value, struct error *error)
{
	*column = value;
	if (strcmp(value, "0") == 0)
		return FAIL(error, ERROR_USAGE,
		    "columns are numbered from 1; write %.*s=1 for the first", TEXT_ARGS(key));
	return true;
}

static bool
set_one(struct list_options *options, struct text key, const char *value, struct error *error)
{
	static const char *const formats[] = { "lines", "words", "glossary", "table", "json",
		"hunspell" };
	static const char *const headers[] = { "yes", "no" };

	if (text_is(key, "format")) {
		options->format = (enum list_format)(
		    1 + choose("format", text_of(value), formats, COUNT_OF(formats), error));
		return options->format != FORMAT_ANY;
	}
	if (text_is(key, "header")) {
		options->header = (enum list_header)(
		    1 + choose("header", text_of(value), headers, COUNT_OF(headers), error));
		return options->header != HEADER_ANY;
	}
	if (text_is(key, "skip"))
		return text_number(text_of(value), 0, UINT32_MAX, &options->skip) ||
		    FAIL(error, ERROR_USAGE, "skip= must be a count of lines, not %s",
		        quote(text_of(value)).text);
	if (text_is(key, "encoding")) {
		options->encoding = value;
		return true;
	}
	if (text_is(key, "column"))
		return set_column(&options->column, key, value, error);
	return set_column(
	    text_is(key, "counts") ? &options->counts : &options->order, key, value, error);
}

bool
list_set_option(
    struct list_options *options, struct text key, const char *value, struct error *error)
{
	if (!set_one(options, key, value, error))
		return false;
	if (options->counts != NULL && options->order != NULL)
		return FAIL(error, ERROR_USAGE, "counts= does not go with order=; give one");
	if (options->column != NULL && options->format != FORMAT_ANY &&
	    options->format != FORMAT_TABLE && options->format != FORMAT_JSON)
		return FAIL(error, ERROR_USAGE,
		    "column= is only for format=table and format=json; leave one of them out");
	return true;
}
