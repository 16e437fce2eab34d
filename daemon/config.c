#include "config.h"

#include <xxhash.h>

#include "proto/files/decode.h"
#include "proto/files/file.h"

enum { CONFIG_MIB_MAX = 1 };

struct parser {
	struct settings *settings;
	struct error *error;
	size_t line_of[FLAGS_MAX];
};

/* A # begins a comment at the start of a line or after a space, but not within quotes. */
static struct text
bare_value(struct text value)
{
	struct text rest = value, inside;

	if (value.length > 0 && text_has(TEXT("\"'"), value.at[0])) {
		rest = text_after(value, 1);
		text_split(&rest, value.at[0], &inside);
		if (rest.at != NULL &&
		    (rest.length == 0 || text_equal(text_first(text_trim(rest), 1), TEXT("#"))))
			return inside;
	}
	for (size_t i = 0; i < value.length; i++)
		if (value.at[i] == '#' && (i == 0 || ascii_is_blank(text_byte(value, i - 1))))
			return decode_trim(text_first(value, i));
	return value;
}

static bool
take_line(struct parser *parser, struct text line, size_t number)
{
	struct text value = line, key;

	if (!text_split(&value, '=', &key) || value.at == NULL)
		return FAIL(parser->error, ERROR_USAGE, "%s is not a setting; write key = value",
		    quote(line).text);
	const int index = flag_find(decode_trim(key), "", parser->error);
	if (index < 0)
		return false;
	const struct flag *flag = &flags[index];
	if (flag->flag_only)
		return FAIL(parser->error, ERROR_USAGE, "%s is only a flag; write --%s", flag->key,
		    flag->key);
	if (!flag->repeats && parser->line_of[index] != 0)
		return FAIL(parser->error, ERROR_USAGE, "%s is also set on line %zu; keep one",
		    flag->key, parser->line_of[index]);
	parser->line_of[index] = number;
	if (parser->settings->given[index])
		return true;
	value = bare_value(decode_trim(value));
	uint64_t *hash = &parser->settings->config_hashes[index];
	*hash = XXH3_64bits_withSeed(value.at, value.length, *hash);
	return flag_apply(flag, parser->settings, value, "", parser->error);
}

static bool
take_lines(struct parser *parser, struct text text)
{
	struct text line;

	for (size_t number = 1; text_line(&text, &line); number++) {
		line = decode_trim(line);
		if (line.length > 0 && line.at[0] != '#' && !take_line(parser, line, number)) {
			error_prefix(parser->error, "line %zu", number);
			return false;
		}
	}
	return true;
}

bool
config_parse(struct settings *settings, struct buffer *contents, struct error *error)
{
	struct parser parser = { settings, .error = error };

	if (!decode_file(contents, &(struct encoding){ .name = NULL }, error))
		return false;
	return take_lines(&parser, buffer_text(contents));
}

bool
config_read(struct settings *settings, bool only_regular, struct error *error)
{
	struct buffer contents = { 0 };
	const bool ok =
	    file_read(settings->config, (struct file_limits){ CONFIG_MIB_MAX, only_regular },
	        &contents, NULL, error) &&
	    config_parse(settings, &contents, error);

	buffer_free(&contents);
	if (!ok)
		error_prefix(error, "%s", quote_name(settings->config).text);
	return ok;
}
