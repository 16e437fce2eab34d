#include "proto/files/literal.h"

enum { DEPTH_MAX = 64 };

struct translator {
	struct text rest;
	struct buffer *out;
	size_t depth;
	size_t opened_at[DEPTH_MAX]; /* where `out` has each open bracket */
};

static void
skip_space_and_comments(struct text *rest)
{
	while (rest->length > 0)
		if (text_skip(rest, TEXT("/*")))
			while (rest->length > 0 && !text_skip(rest, TEXT("*/")))
				*rest = text_after(*rest, 1);
		else if (text_skip(rest, TEXT("//")) || text_skip(rest, TEXT("#")))
			*rest = text_after(*rest, text_span_until(*rest, TEXT("\r\n")));
		else if (text_byte(*rest, 0) <= ' ')
			*rest = text_after(*rest, 1);
		else
			return;
}

static char
peek(struct text rest)
{
	skip_space_and_comments(&rest);
	return (char)(rest.length > 0 ? rest.at[0] : '\0');
}

static void
copy(struct translator *translator, size_t count)
{
	buffer_add(translator->out, text_first(translator->rest, count));
	translator->rest = text_after(translator->rest, count);
}

static bool
copy_string(struct translator *translator)
{
	struct text *rest = &translator->rest;
	const struct text quote = text_first(*rest, 1);

	text_skip(rest, quote);
	buffer_add_byte(translator->out, '"');
	while (!text_skip(rest, quote))
		if (rest->length < 2)
			return false;
		else if (text_skip(rest, TEXT("\\'")))
			buffer_add_byte(translator->out, '\'');
		else if (text_skip(rest, TEXT("\\x")))
			buffer_add_string(translator->out, "\\u00");
		else if (text_skip(rest, TEXT("\"")))
			buffer_add_string(translator->out, "\\\"");
		else
			copy(translator, rest->at[0] == '\\' ? 2 : 1);
	buffer_add_byte(translator->out, '"');
	return true;
}

/* A number, a keyword, a key without quotes, or the u before a string of Python's. */
static void
copy_name(struct translator *translator)
{
	static const char *const keywords[] = { "true", "false", "null", "none" };
	const struct text name = text_first(translator->rest,
	    1 + text_span_until(text_after(translator->rest, 1), TEXT(" \t\r\n,:)]}\"'")));
	const int keyword = text_choice(name, keywords, COUNT_OF(keywords));

	translator->rest = text_after(translator->rest, name.length);
	if (peek(translator->rest) == ':')
		buffer_printf(translator->out, "\"%.*s\"", TEXT_ARGS(name));
	else if (keyword >= 0)
		buffer_add_string(translator->out, keywords[keyword < 3 ? keyword : 2]);
	else if (!text_is(name, "u"))
		buffer_add(translator->out, name);
}

static char *
open_bracket(const struct translator *translator)
{
	return translator->out->bytes + translator->opened_at[translator->depth - 1];
}

/* Every bracket opens a list, until a colon shows that it is an object. */
static bool
copy_token(struct translator *translator)
{
	struct buffer *out = translator->out;
	const char c = translator->rest.at[0];

	if (c == '"' || c == '\'')
		return copy_string(translator);
	if (!text_has(TEXT("([{)]},:"), c)) {
		copy_name(translator);
		return true;
	}
	translator->rest = text_after(translator->rest, 1);
	if (text_has(TEXT("([{"), c)) {
		if (translator->depth == DEPTH_MAX)
			return false;
		translator->opened_at[translator->depth++] = buffer_length(out);
		buffer_add_byte(out, '[');
	} else if (text_has(TEXT(")]}"), c)) {
		buffer_add_byte(out, *open_bracket(translator) == '[' ? ']' : '}');
		translator->depth--;
	} else if (c == ':') {
		*open_bracket(translator) = '{';
		buffer_add_byte(out, c);
	} else if (!text_has(TEXT(")]}"), peek(translator->rest))) {
		buffer_add_byte(out, c);
	}
	return true;
}

bool
literal_to_json(struct text *rest, struct buffer *out)
{
	struct translator translator = { *rest, out, .depth = 0 };

	if (rest->length == 0 || !text_has(TEXT("([{"), rest->at[0]))
		return false;
	do {
		skip_space_and_comments(&translator.rest);
		if (translator.rest.length == 0 || !copy_token(&translator) || out->failed)
			return false;
	} while (translator.depth > 0);
	*rest = translator.rest;
	return true;
}
