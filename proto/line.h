/* Which lines are requests. A client must know, to count the replies that it is owed. */
#ifndef PROTO_LINE_H
#define PROTO_LINE_H

#include "proto/util/text.h"

/* A line, already without its LF, less its BOM, CR and padding. */
static inline struct text
line_content(struct text line)
{
	text_skip(&line, TEXT("\xEF\xBB\xBF"));
	line.length -= line.length > 0 && line.at[line.length - 1] == '\r';
	return text_trim(line);
}

static inline bool
line_is_request(struct text content)
{
	return content.length > 0 && content.at[0] != '#';
}

/*
 * A web page can POST to loopback, and a server that skipped the bad lines would run the body.
 * A long URL can hide the request line, but then the Host header follows.
 */
static inline bool
line_looks_like_http(struct text content)
{
	const size_t size = sizeof("HTTP/1.1") - 1;

	if (content.length >= 5 && text_is(text_first(content, 5), "Host:"))
		return true;
	if (content.length < size)
		return false;
	const struct text end = text_after(content, content.length - size);
	return ascii_is_digit(text_byte(end, 7)) && end.at[6] == '.' &&
	    ascii_is_digit(text_byte(end, 5)) && text_is(text_first(end, 5), "HTTP/");
}

#endif
