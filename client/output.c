/* What the client prints: results, the line of progress, errors, JSON and plain columns. */
#include "client/output.h"

#include <sys/ioctl.h>

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "proto/clock.h"
#include "proto/error.h"
#include "proto/files/file.h"
#include "proto/system.h"

enum { MESSAGE_BYTES = 2048, DEFAULT_WIDTH = 80 };

#define PROGRESS_DELAY (250 * MILLISECOND)
#define PROGRESS_INTERVAL (100 * MILLISECOND)

static struct {
	struct buffer pending;
	bool terminal;
	bool may_show_progress, showing_progress;
	uint64_t next_progress;
	void (*before_complaint)(void);
	bool fails_in_json;
} streams;

/* ---- Results and progress ---- */

static bool
is_dumb_terminal(void)
{
	const char *term = getenv("TERM");

	return term != NULL && strcmp(term, "dumb") == 0;
}

void
output_init(void)
{
	/* Our parent may have ignored SIGPIPE. With the default, `| head` ends us quietly. */
	signal(SIGPIPE, SIG_DFL);
	streams.terminal = isatty(STDOUT_FILENO);
	streams.may_show_progress = isatty(STDERR_FILENO) && !is_dumb_terminal();
	streams.next_progress = clock_now() + PROGRESS_DELAY;
	/*
	 * Fill each closed standard descriptor, or the daemon's socket would take its number. It is
	 * opened the wrong way round, so that using it still fails.
	 */
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
		if (fcntl(fd, F_GETFD) >= 0)
			continue;
		if (open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
			_exit(STATUS_ERROR);
	}
}

struct buffer *
output(void)
{
	return &streams.pending;
}

void
output_printf(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&streams.pending, format, arguments);
	va_end(arguments);
}

static size_t
width_of(int fd)
{
	struct winsize size;

	return ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : DEFAULT_WIDTH;
}

static void
clear_progress(void)
{
	if (streams.showing_progress)
		fputs("\r\033[K", stderr);
	streams.showing_progress = false;
}

void
progress_show(const char *format, ...)
{
	char line[MESSAGE_BYTES];
	va_list arguments;

	if (!streams.may_show_progress || clock_now() < streams.next_progress)
		return;
	va_start(arguments, format);
	vsnprintf(line, sizeof(line), format, arguments);
	va_end(arguments);
	/* Cut it between characters to fit, as a line that wraps cannot be wiped. */
	size_t length = strnlen(line, width_of(STDERR_FILENO) - 1);
	while (((uint8_t)line[length] & 0xC0) == 0x80)
		length--;
	fprintf(stderr, "\r%.*s\033[K", (int)length, line);
	streams.showing_progress = true;
	streams.next_progress = clock_now() + PROGRESS_INTERVAL;
}

static bool
write_pending(void)
{
	const struct text text = buffer_text(&streams.pending);

	if (streams.terminal && text.length > 0)
		clear_progress();
	buffer_consume(&streams.pending, text.length);
	return file_write(STDOUT_FILENO, text);
}

/* Writes what it can of the results, and exits with STATUS_ERROR. */
static _Noreturn void
exit_failed(void)
{
	write_pending();
	_exit(STATUS_ERROR);
}

void
output_flush(void)
{
	if (!streams.pending.failed && write_pending())
		return;
	const int cause = streams.pending.failed ? ENOMEM : errno;
	buffer_free(&streams.pending);
	complain("cannot write the results: %s", strerror(cause));
	exit_failed();
}

void
output_finish(void)
{
	clear_progress();
	output_flush();
	buffer_free(&streams.pending);
}

bool
output_is_terminal(void)
{
	return streams.terminal;
}

bool
output_has_colour(void)
{
	const char *no_colour = getenv("NO_COLOR");

	return streams.terminal && !is_dumb_terminal() &&
	    (no_colour == NULL || no_colour[0] == '\0');
}

size_t
output_width(void)
{
	return width_of(STDOUT_FILENO);
}

const char *
style(const char *escape)
{
	return output_has_colour() ? escape : "";
}

struct wrap
wrap_begin(size_t indent)
{
	return (struct wrap){ indent, indent, output_width() };
}

void
wrap_add(struct wrap *wrap, struct text item)
{
	const size_t needed = 1 + text_width(item);

	if (wrap->column > wrap->indent && wrap->column + needed >= wrap->width) {
		output_printf("\n%*s", (int)wrap->indent, "");
		wrap->column = wrap->indent;
	}
	output_printf(" %.*s", TEXT_ARGS(item));
	wrap->column += needed;
}

/* ---- JSON ---- */

json_t *
json_of_text(struct text text)
{
	json_t *string = json_stringn(text.at, text.length);

	return require_memory(string != NULL ? string : json_string(quote_bare(text).text));
}

static json_t *
numbers_of(struct text list)
{
	json_t *array = require_memory(json_array());
	struct text item;
	uint64_t number;

	while (text_split(&list, ',', &item) && text_number(item, 0, INT64_MAX, &number))
		json_array_append_new(array, require_memory(json_integer((json_int_t)number)));
	return array;
}

static json_t *
paths_of(struct text list)
{
	json_t *array = require_memory(json_array());
	struct text item;

	while (text_split(&list, '/', &item))
		json_array_append_new(array, numbers_of(item));
	return array;
}

static json_t *
strings_of(struct text list)
{
	json_t *array = require_memory(json_array());
	struct text item;

	while (text_split(&list, ',', &item))
		json_array_append_new(array, json_of_text(item));
	return array;
}

static void
set_member(json_t *object, struct text key, json_t *value)
{
	json_object_set_new(object, quote_bare(key).text, value);
}

static json_t *
counts_of(struct text list)
{
	json_t *object = require_memory(json_object());
	struct text item, key;
	uint64_t count;

	while (text_split(&list, ',', &item) && text_split(&item, ':', &key) &&
	    text_number(item, 0, INT64_MAX, &count))
		set_member(object, key, require_memory(json_integer((json_int_t)count)));
	return object;
}

/* A value that is not what its type says stays a string. */
static json_t *
value_of(enum field field, struct text value)
{
	const enum field_type type = field_schema(field)->type;
	uint64_t number;

	if (type == TYPE_YES_NO)
		return json_boolean(text_is(value, "yes"));
	if (type == TYPE_NUMBERS)
		return numbers_of(value);
	if (type == TYPE_PATHS)
		return paths_of(value);
	if (type == TYPE_STRINGS)
		return strings_of(value);
	if (type == TYPE_COUNTS)
		return counts_of(value);
	if (type == TYPE_NUMBER && text_number(value, 0, INT64_MAX, &number))
		return require_memory(json_integer((json_int_t)number));
	return json_of_text(value);
}

/* The fields that have another key in JSON go last. */
static void
set_fields(json_t *object, enum verb verb, struct text fields)
{
	struct text token, key, value;
	json_t *renamed = NULL;

	while (text_token(&fields, &token)) {
		if (!text_option(token, &key, &value))
			continue;
		const enum field field = field_find(verb, key);
		const char *json_key = field_schema(field)->json_key;
		if (json_key != NULL && renamed == NULL)
			renamed = require_memory(json_object());
		if (json_key != NULL)
			set_member(renamed, text_of(json_key), value_of(field, value));
		else
			set_member(object, key, value_of(field, value));
	}
	json_object_update(object, renamed);
	json_decref(renamed);
}

static json_t *
row_of(enum verb verb, struct row row)
{
	const enum field head = verb_schemas[verb].data[0];
	const bool is_line = field_schema(head)->type == TYPE_LINE;
	const char *json_key = field_schema(head)->json_key;
	json_t *first = value_of(head, is_line ? row.line : row.head);

	if (verb_schemas[verb].lists_strings)
		return first;
	json_t *object = require_memory(json_object());
	set_member(object, json_key != NULL ? text_of(json_key) : field_key(head), first);
	set_fields(object, verb, is_line ? TEXT("") : row.fields);
	return object;
}

json_t *
json_of_rows(enum verb verb, struct text data)
{
	json_t *list = require_memory(json_array());
	struct row row;

	while (reply_next_row(&data, &row))
		json_array_append_new(list, row_of(verb, row));
	return list;
}

static int
append_to_buffer(const char *bytes, size_t count, void *out)
{
	buffer_add(out, (struct text){ bytes, count });
	return 0;
}

void
json_print(json_t *object)
{
	output()->failed |=
	    json_dump_callback(object, append_to_buffer, output(), JSON_COMPACT) != 0;
	buffer_add_byte(output(), '\n');
	json_decref(object);
}

void
json_print_error(struct text code, struct text message)
{
	json_t *object = require_memory(json_object());

	set_member(object, TEXT("error"), json_of_text(code));
	set_member(object, TEXT("message"), json_of_text(message));
	json_print(object);
}

json_t *
json_of_reply(enum verb verb, const struct reply *reply)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	json_t *object = require_memory(json_object());

	set_fields(object, verb, reply->fields);
	if (schema->json_list != NULL && (reply->data.length > 0 || !schema->omits_empty_list))
		set_member(object, text_of(schema->json_list), json_of_rows(verb, reply->data));
	return object;
}

void
json_print_reply(enum verb verb, const struct reply *reply)
{
	if (reply->ok)
		json_print(json_of_reply(verb, reply));
	else
		json_print_error(reply->code, reply->message);
}

/* ---- Errors ---- */

void
output_before_complaint(void (*call)(void))
{
	streams.before_complaint = call;
}

/* The results so far go first, so that on a terminal a complaint stands where it belongs. */
void
complain(const char *format, ...)
{
	char message[MESSAGE_BYTES];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	if (streams.before_complaint != NULL)
		streams.before_complaint();
	write_pending();
	clear_progress();
	fprintf(stderr, "bogglec: %s\n", message);
}

void *
require_memory(void *allocated)
{
	if (allocated != NULL)
		return allocated;
	complain("out of memory");
	exit_failed();
}

char *
require_copy(struct text text)
{
	return require_memory(strndup(text.at, text.length));
}

/* The array doubles whenever its length is a power of two. */
void *
require_room(void *array, size_t count, size_t size)
{
	if ((count & (count - 1)) != 0)
		return array;
	return require_memory(reallocarray(array, 2 * count + 1, size));
}

void
require_buffer(const struct buffer *buffer)
{
	if (buffer->failed)
		require_memory(NULL);
}

void
fail_in_json(void)
{
	streams.fails_in_json = true;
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
	if (streams.fails_in_json)
		json_print_error(text_of(code), text_of(message));
	exit_failed();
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
	if (!reply_keep(&reply, store))
		require_memory(NULL);
	return reply;
}

void
require_usable(const struct reply *reply)
{
	if (text_is(reply->code, "usage") || text_is(reply->code, "dict") ||
	    text_is(reply->code, "command"))
		require_ok(reply);
}

/* ---- Plain columns ---- */

/* Prints the fields that show= asked for. They come last in a reply. */
static void
print_shown(struct text fields)
{
	static const enum field shown[] = { FIELDS_SHOWN, FIELD_LENGTHS };

	for (size_t i = 0; i < COUNT_OF(shown) && fields.length > 0; i++) {
		const struct text value = reply_field(fields, shown[i]);
		if (value.length > 0)
			output_printf(" %.*s", TEXT_ARGS(value));
	}
}

/* Fields keep their order, so one pass finds them all. */
void
columns_print(struct text fields, const enum field *columns)
{
	struct buffer *out = output();
	struct text value;

	for (; *columns != FIELD_NONE; columns++) {
		if (!reply_take_field(&fields, *columns, &value))
			fail("connection", "the daemon's reply has no %.*s=; is it boggled?",
			    TEXT_ARGS(field_key(*columns)));
		buffer_add(out, value);
		if (columns[1] != FIELD_NONE)
			buffer_add_byte(out, ' ');
	}
	print_shown(fields);
	buffer_add_byte(out, '\n');
}

void
columns_print_rows(const struct reply *reply, const enum field *columns)
{
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);) {
		buffer_add(output(), row.head);
		buffer_add_byte(output(), ' ');
		columns_print(row.fields, columns);
	}
}
