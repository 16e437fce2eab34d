#include "proto/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const error_names[ERROR_CODES] = {
	[ERROR_COMMAND] = "command",
	[ERROR_USAGE] = "usage",
	[ERROR_BOARD] = "board",
	[ERROR_NO_BOARD] = "no-board",
	[ERROR_WORD] = "word",
	[ERROR_DICT] = "dict",
	[ERROR_LIMIT] = "limit",
	[ERROR_TIMEOUT] = "timeout",
	[ERROR_UNSATISFIED] = "unsatisfied",
	[ERROR_DENIED] = "denied",
	[ERROR_BUSY] = "busy",
	[ERROR_FULL] = "full",
	[ERROR_INTERNAL] = "internal",
};

void
error_format(struct error *error, enum error_code code, const char *format, ...)
{
	va_list arguments;

	error->code = code;
	va_start(arguments, format);
	vsnprintf(error->text, sizeof(error->text), format, arguments);
	va_end(arguments);
}

void
error_prefix(struct error *error, const char *format, ...)
{
	const struct error cause = *error;
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(error->text, sizeof(error->text), format, arguments);
	va_end(arguments);
	strlcat(error->text, ": ", sizeof(error->text));
	strlcat(error->text, cause.text, sizeof(error->text));
}
