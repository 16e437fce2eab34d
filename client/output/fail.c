#include "client/output/fail.h"

#include <stdio.h>

#include "client/output/json.h"
#include "proto/util/quote.h"

static bool in_json;

void
fail_in_json(void)
{
	in_json = true;
}

void
fail(const char *code, const char *format, ...)
{
	char message[MESSAGE_BYTES];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	complain("%s", message);
	fail_already_told(code, message);
}

void
fail_already_told(const char *code, const char *message)
{
	if (in_json)
		json_print_error(text_of(code), text_of(message));
	output_exit_failed();
}

void
require_one_token(const char *word)
{
	const struct text text = text_of(word);

	if (quote_first_unsafe(text) < text.length || strpbrk(word, " \t") != NULL)
		fail("usage", "%s must be UTF-8 without spaces or control characters",
		    quote(text).text);
}

void
require_ok(const struct reply *reply)
{
	if (!reply->ok)
		fail(quote_bare(reply->code).text, "%.*s", TEXT_ARGS(reply->message));
}

struct reply
require_kept(struct reply reply, struct buffer *store)
{
	require_ok(&reply);
	require_memory(reply_keep(&reply, store) ? store : NULL);
	return reply;
}

void
require_usable(const struct reply *reply)
{
	if (text_is(reply->code, "usage") || text_is(reply->code, "dict") ||
	    text_is(reply->code, "command"))
		require_ok(reply);
}
