#include "client/prove/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/output.h"
#include "proto/files/file.h"
#include "proto/system.h"

enum { JOURNAL_VERSION = 1, READ_BYTES = 1 << 16 };

static const char *const item_names[CLAIM_ITEMS] = { [CLAIM_REQUEST] = "request",
	[CLAIM_LANG] = "lang",
	[CLAIM_DIGEST] = "digest",
	[CLAIM_RULES] = "rules" };

const char *
claim_difference(const struct claim *one, const struct claim *other)
{
	for (size_t i = 0; i < CLAIM_ITEMS; i++)
		if (!text_equal(buffer_text(&one->items[i]), buffer_text(&other->items[i])))
			return item_names[i];
	return NULL;
}

void
claim_free(struct claim *claim)
{
	for (size_t i = 0; i < CLAIM_ITEMS; i++)
		buffer_free(&claim->items[i]);
}

static _Noreturn void
fail_system(const struct journal *journal, const char *action)
{
	fail("input", "cannot %s the journal %s: %s", action, quote_name(journal->path).text,
	    errno == EWOULDBLOCK ? "another proof is using it" : strerror(errno));
}

/* ---- Reading ---- */

static _Noreturn void
fail_line(const struct journal *journal, size_t line)
{
	fail("input", "%s is not a journal of bogglec prove, or is damaged at line %zu",
	    quote_name(journal->path).text, line);
}

/* Whether it can stand as one token of a line. */
static bool
is_token(struct text text)
{
	return text.length > 0 && quote_first_unsafe(text) == text.length && !text_has(text, ' ');
}

static void
read_heading(
    const struct journal *journal, json_t *heading, const struct claim *claim, struct buffer *bound)
{
	const json_int_t version = json_integer_value(json_object_get(heading, "journal"));
	const char *its_bound = json_string_value(json_object_get(heading, "bound"));

	if (version > JOURNAL_VERSION)
		fail("input", "the journal %s is from a later version of bogglec; use that",
		    quote_name(journal->path).text);
	if (version < 1 || its_bound == NULL || !is_token(text_of(its_bound)))
		fail_line(journal, 1);
	for (size_t i = 0; i < CLAIM_ITEMS; i++) {
		const char *item = json_string_value(json_object_get(heading, item_names[i]));
		if (item == NULL)
			fail_line(journal, 1);
		if (!text_equal(text_of(item), buffer_text(&claim->items[i])))
			fail("input",
			    "the journal %s is of another proof, whose %s is %s; give the same words, rules and options, or another file",
			    quote_name(journal->path).text, item_names[i], quote_name(item).text);
	}
	buffer_add_string(bound, its_bound);
}

static bool
read_part(json_t *entry, struct parts *parts, struct buffer *boards)
{
	const char *text;
	json_int_t score, count;
	struct error error;
	struct part part;
	json_t *list;

	if (json_unpack(entry, "{s:s, s:o}", "part", &text, "boards", &list) != 0 ||
	    !json_is_array(list))
		return false;
	if (!part_read(text_of(text), &part.number, &part.of, &error))
		return false;
	for (size_t i = 0; i < json_array_size(list); i++) {
		if (json_unpack(json_array_get(list, i), "{s:s, s:I, s:I}", "board", &text, "score",
		        &score, "count", &count) != 0)
			return false;
		if (!is_token(text_of(text)) || score < 0 || count < 0)
			return false;
		buffer_printf(boards, "* %s score=%" PRIu64 " count=%" PRIu64 "\n", text,
		    (uint64_t)score, (uint64_t)count);
	}
	return parts_add_earlier(parts, part);
}

static void
read_all(const struct journal *journal, struct buffer *contents)
{
	for (ssize_t count = 1; count > 0;) {
		char *room = require_memory(buffer_reserve(contents, READ_BYTES));
		count = read(journal->fd, room, READ_BYTES);
		if (count < 0)
			fail_system(journal, "read");
		buffer_commit(contents, room + count);
	}
}

/* Takes a line that has its newline, and parses it. NULL is for a line that is not JSON. */
static bool
next_entry(struct text *rest, json_t **entry)
{
	const size_t length = text_find(*rest, TEXT("\n"));

	if (length == rest->length)
		return false;
	*entry = json_loadb(rest->at, length, 0, NULL);
	*rest = text_after(*rest, length + 1);
	return true;
}

void
journal_open(struct journal *journal, const struct claim *claim, struct buffer *bound,
    struct parts *parts, struct buffer *boards)
{
	struct buffer contents = { 0 };
	json_t *entry;

	if (journal->path == NULL)
		return;
	journal->fd = system_open_locked(journal->path, O_RDWR | O_APPEND, 0666);
	if (journal->fd < 0)
		fail_system(journal, "open");
	read_all(journal, &contents);
	struct text rest = buffer_text(&contents);
	for (size_t line = 1; next_entry(&rest, &entry); line++) {
		if (line == 1)
			read_heading(journal, entry, claim, bound);
		else if (!read_part(entry, parts, boards))
			fail_line(journal, line);
		json_decref(entry);
		journal->has_heading = true;
	}
	if (!journal->has_heading && rest.length > 0)
		fail_line(journal, 1);
	if (!parts_sort_earlier(parts))
		fail("input", "the journal %s is damaged: two of its parts overlap",
		    quote_name(journal->path).text);
	/* A run that was killed may have written only some of its last line. */
	if (ftruncate(journal->fd, (off_t)(buffer_length(&contents) - rest.length)) != 0)
		fail_system(journal, "write");
	buffer_free(&contents);
}

/* ---- Writing ---- */

static json_t *
string_of(struct text text)
{
	return require_memory(json_stringn(text.at, text.length));
}

/* Writes the object, and frees it. */
static void
write_line(const struct journal *journal, json_t *object)
{
	char *text = require_memory(json_dumps(require_memory(object), JSON_COMPACT));
	const size_t length = strlen(text);

	text[length] = '\n';
	if (!file_write(journal->fd, (struct text){ text, length + 1 }))
		fail_system(journal, "write");
	free(text);
	json_decref(object);
}

void
journal_begin(struct journal *journal, const struct claim *claim, struct text bound)
{
	if (journal->path == NULL || journal->has_heading)
		return;
	json_t *heading = require_memory(
	    json_pack("{s:i, s:o}", "journal", JOURNAL_VERSION, "bound", string_of(bound)));
	for (size_t i = 0; i < CLAIM_ITEMS; i++)
		if (json_object_set_new(
		        heading, item_names[i], string_of(buffer_text(&claim->items[i]))) != 0)
			require_memory(NULL);
	write_line(journal, heading);
}

void
journal_add(const struct journal *journal, struct part part, struct text boards)
{
	struct buffer name = { 0 };
	struct row row;

	if (journal->path == NULL)
		return;
	json_t *list = require_memory(json_array());
	while (reply_next_row(&boards, &row)) {
		json_t *board = json_pack("{s:o, s:I, s:I}", "board", string_of(row.head), "score",
		    (json_int_t)reply_number(row.fields, FIELD_SCORE), "count",
		    (json_int_t)reply_number(row.fields, FIELD_COUNT));
		if (json_array_append_new(list, board) != 0)
			require_memory(NULL);
	}
	buffer_printf(&name, "%" PRIu64 "/%" PRIu64, part.number, part.of);
	require_buffer(&name);
	write_line(journal, json_pack("{s:s, s:o}", "part", buffer_string(&name), "boards", list));
	buffer_free(&name);
}

void
journal_close(const struct journal *journal)
{
	if (journal->path != NULL && close(journal->fd) != 0)
		fail_system(journal, "write");
}
